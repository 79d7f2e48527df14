// Package judging runs `check` and `solve`, and returns their findings both typed and in words.
package judging

import (
	"errors"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// prepareText prepares `check` or `solve`, which write only text.
func prepareText(j *job.Job, in input.Subject, writes func(render.Format) bool) error {
	format, err := j.MainFormat(render.Text, writes)
	if err != nil {
		return err
	}
	j.Subject, j.Targets = option.OwnGrids, []output.Target{j.Target(output.Main, format, false)}
	if j.Has(option.ID) {
		j.Subject = option.KnownPuzzles
	}
	return j.Prepare(in.Orders())
}

func reportOn(g *square.Grid, rules puzzle.Rules) (*square.Report, error) {
	report, err := square.Check(g, square.CheckOptions{Sum: rules.Sum, Numbers: rules.Numbers,
		Distinct: rules.Distinct, Multiply: rules.Multiply, NoDiagonals: rules.NoDiagonals})
	if err != nil {
		return nil, uncheckable(err)
	}
	return &report, nil
}

func uncheckable(err error) error {
	if errors.As(err, new(*square.BlankError)) {
		return &option.Refusal{Option: option.Grid, Reason: option.Missing, Cause: message.Of(err),
			Tip: message.Key("fix.fill-in")}
	}
	return &option.Refusal{Option: option.Grid, Reason: option.PastLimit, Cause: message.Of(err)}
}

// sentence words a value with a capital letter.
func sentence(j *job.Job, v message.Value) string { return message.Capital(j.InWords(v)) }

// makePlain spells the faces in some sentences as plain text.
func makePlain(sentences []string) {
	for i, s := range sentences {
		sentences[i] = face.Plain(s)
	}
}
