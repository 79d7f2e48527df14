package job

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
)

// Deliver adds the files that a series makes: the piece that --page chooses,
// one for each piece if the name has %d, or one for them all.
func (j *Job) Deliver(s output.Series) error {
	if err := cmp.Or(j.CheckNotation(), j.CheckPieces(s.Target, s.Count, s.Whole != nil)); err != nil {
		return err
	}
	firstNumber := max(j.Book.FirstNumber, 1)
	if s.Medium == output.Paper {
		firstNumber = 1
	}
	from, to := 0, s.Count
	if j.choosesPiece(s.Target) {
		from, to = j.Page-1, j.Page
	}
	switch {
	case to > s.Count:
		return &option.Refusal{Option: option.Page, Reason: option.PastLimit,
			Cause: message.New("output.past-last", option.Page, message.Int(j.Page)),
			Try:   []option.Setting{{Name: option.Page, Value: strconv.Itoa(s.Count)}}}
	case j.choosesPiece(s.Target) || s.IsNumbered() || s.Whole == nil:
		for i := from; i < to; i++ {
			j.add(s.File(i, firstNumber+i))
		}
	default:
		j.add(output.File{Target: s.Target, Pages: s.Count, Write: s.Whole})
	}
	if j.Alt && s.Role == output.Main {
		return j.deliverAlt(s, from)
	}
	return nil
}

// choosesPiece reports whether --page applies. A key that has a picture for each puzzle follows the choice of one.
func (j *Job) choosesPiece(t output.Target) bool {
	return j.Page > 0 && (t.Role == output.Main || t.Medium == output.Figure)
}

// CheckPieces refuses more pictures than the limit, or than the target's name can tell apart.
func (j *Job) CheckPieces(t output.Target, count int, oneFileHoldsAll bool) error {
	if t.Medium == output.Text {
		return nil
	}
	if err := PastLimit(option.Count, "limit.pages", count, j.Env.Limits.Pages); err != nil {
		return err
	}
	if count == 1 || oneFileHoldsAll || t.IsNumbered() || j.choosesPiece(t) || j.Has(option.SideBySide) {
		return nil
	}
	if filepath.Ext(t.Path) == "" {
		t.Path = "picture" + t.Format.Extensions()[0]
	}
	file := pathOptions[t.Role]
	or := message.Key("or.pdf")
	if j.Command == option.Make && t.Medium == output.Figure {
		or = "or.together"
	}
	return &option.Refusal{Option: file, Reason: option.Conflict, Or: or,
		Cause: message.New("output.one-picture", message.Text(t.Format.String())),
		Try:   []option.Setting{{Name: file, Value: t.Suffixed("-%d").Path}, {Name: option.Page, Value: "1"}}}
}

// NoteIdleLanguage says so if --lang has had nothing to word. That is no refusal, since scripts rely on such runs.
func (j *Job) NoteIdleLanguage() {
	hasWords := func(f output.File) bool {
		if f.Format == render.JSON {
			return j.Command == option.Steps || j.Command == option.Solve
		}
		return !f.Format.IsText() || f.Format == render.Text || f.Format == render.HTML
	}
	if j.Has(option.Lang) && !j.Has(option.Numerals) && len(j.Result.Notes) == 0 &&
		!slices.ContainsFunc(j.Result.Files, hasWords) {
		j.Note("note.no-words", option.Lang.Flag())
	}
}

func (j *Job) add(file output.File) {
	write := file.Write
	file.Write = func(ctx context.Context, w io.Writer) error { return j.Refuse(write(ctx, w)) }
	j.Result.Files = append(j.Result.Files, file)
}

// deliverAlt prints the description of each picture that was delivered.
func (j *Job) deliverAlt(s output.Series, first int) error {
	lines := make([]string, len(j.Result.Files))
	if s.Path == "" {
		if j.Has(option.Format, option.Output) {
			return &option.Refusal{Option: option.Alt, Reason: option.Conflict,
				Cause: message.New("output.alt", option.Alt), Tip: message.Key("fix.alt")}
		}
		j.Result.Files = nil
	}
	for i := range lines {
		doc, err := s.Picture(first + i)
		if err != nil {
			return err
		}
		lines[i] = doc.Alt()
	}
	write := func(_ context.Context, w io.Writer) error { return output.WriteLines(w, lines...) }
	j.add(output.File{Target: output.Target{Role: output.Alt, Format: render.Text}, Pages: 1, Write: write})
	return nil
}
