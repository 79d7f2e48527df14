package request

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A verdict is the outcome of checking one grid.
type verdict struct {
	good  bool
	lines []string
	json  []byte
}

// check judges each grid, by itself or as the answer to a puzzle.
func (j *job) check(ctx context.Context) error {
	if len(j.puzzles) > 1 && len(j.puzzles) != len(j.grids) {
		return &Error{Option: OptID, Reason: Conflict, Advice: "give one --id for all the grids, or one for each",
			Cause: fmt.Sprintf("there are %d IDs for %d grids", len(j.puzzles), len(j.grids))}
	}
	verdicts := make([]verdict, len(j.grids))
	for i, g := range j.grids {
		var err error
		if len(j.puzzles) > 0 {
			verdicts[i], err = j.mark(g, j.puzzles[i%len(j.puzzles)])
		} else {
			verdicts[i], err = j.judge(ctx, g)
		}
		if err != nil {
			return err
		}
		j.result.No = j.result.No || !verdicts[i].good
	}
	t := j.targets[0]
	return j.deliver(t, j.textsOf(len(verdicts), t, func(_ context.Context, w io.Writer, i int) error {
		if t.format == render.JSON {
			return writeLines(w, string(verdicts[i].json))
		}
		return writeLines(w, verdicts[i].lines...)
	}))
}

func (j *job) judge(ctx context.Context, g *square.Grid) (verdict, error) {
	rules, err := j.rules(ctx, g.Order())
	if err != nil {
		return verdict{}, err
	}
	return j.report(j.spelt(g), rules)
}

func (j *job) report(g *square.Grid, rules puzzle.Rules) (verdict, error) {
	report, err := square.Check(g, square.CheckOptions{Sum: rules.Sum, Numbers: rules.Numbers, Distinct: rules.Distinct})
	if err != nil {
		return verdict{}, &Error{Option: OptGrid, Reason: Missing, Cause: err.Error(), Err: err, Advice: "fill it in, or let `magicsquare solve` do so"}
	}
	v := verdict{good: report.Magic}
	if j.targets[0].format == render.JSON {
		v.json, err = json.Marshal(report)
	} else {
		v.lines = j.figure.Language.Report(report)
	}
	return v, err
}

// mark judges a pupil's answer. The JSON of a full one also has the fields of a plain check.
func (j *job) mark(attempt *square.Grid, p puzzle.Puzzle) (verdict, error) {
	marking, err := p.Mark(attempt)
	if err != nil {
		return verdict{}, &Error{Option: OptID, Reason: Conflict, Cause: err.Error(), Err: err, Advice: "check that the ID is that of this grid"}
	}
	v := verdict{json: []byte(`{"magic":false}`)}
	if attempt.Blanks() == 0 {
		if v, err = j.report(attempt, p.Rules); err != nil {
			return v, err
		}
	}
	v.good, v.lines = marking.Right, j.figure.Language.Marking(marking)
	if j.targets[0].format != render.JSON {
		return v, nil
	}
	fields, err := json.Marshal(struct {
		Right     bool       `json:"right"`
		Changed   []position `json:"changed"`
		Incorrect []position `json:"incorrect"`
		Empty     []position `json:"empty"`
	}{marking.Right, positions(marking.Changed), positions(marking.Wrong), positions(marking.Empty)})
	if err == nil {
		fields[0] = ',' // joins the two objects
		v.json = append(v.json[:len(v.json)-1], fields...)
	}
	return v, err
}

// A position is a cell in JSON, counted from 1.
type position struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

func positions(cells []square.Cell) []position {
	all := []position{}
	for _, c := range cells {
		all = append(all, position{c.Row + 1, c.Col + 1})
	}
	return all
}
