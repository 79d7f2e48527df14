// Package worksheets makes or takes a set of puzzles, and delivers it as sheets, keys,
// text and JSON. Each section of a book is such a set too.
package worksheets

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

// Show delivers the main command's puzzles: a sheet for each copy, and their key.
func Show(ctx context.Context, j *job.Job, in input.Subject) error {
	s := &PuzzleSet{Job: j}
	s.Layout = s.setSheets
	list, err := s.readClass()
	if err != nil {
		return err
	}
	parts, err := s.parts()
	if err != nil {
		return err
	}
	if err := s.Gather(ctx, in, puzzle.Spec{Parts: parts}); err != nil {
		return err
	}
	// Ready-made puzzles can only be repeated, unless they came as copies.
	copies := max(s.Puzzles[len(s.Puzzles)-1].Copy, 1)
	switch {
	case copies == 1 && s.Copies > 1:
		s.Sheet.Same = s.Copies
	case s.Copies > 0 && s.Copies != copies:
		return &option.Refusal{Option: s.FirstOf(option.Names, option.Copies), Reason: option.Conflict,
			Cause:  message.New("conflict.saved-copies", message.Int(s.Copies), message.Int(copies)),
			Advice: message.Key("fix.saved-copies")}
	}
	if err := s.CheckCount(len(s.Puzzles) * max(s.Sheet.Same, 1)); err != nil {
		return err
	}
	if s.Example && !s.Examples().Complete(ctx, &s.Sheet, s.Puzzles) {
		s.Note("note.no-example")
	}
	if s.Sheet.Cards && !s.Sheet.Duplex {
		s.Note("note.cards")
	}
	s.inCopies = copies > 1 || s.Sheet.Same > 1
	if err := s.Dress(); err != nil {
		return err
	}
	err = s.DeliverAll(ctx)
	if list != nil { // last, so that a long list pushes no other note out of a reply's headers
		s.Result.Notes = append(s.Result.Notes, list.Report(s.Figure.Language.String())...)
	}
	return err
}

// readClass reads the class list, if there is one. It sets the number of copies, and may set their levels.
func (s *PuzzleSet) readClass() (*roster.List, error) {
	if !s.Has(option.Names) {
		return nil, nil
	}
	list, err := s.Reader().Names(s.Writes(output.Paper))
	if err != nil {
		return nil, err
	}
	s.Sheet.Names, s.Copies = list.Names(), len(list.Pupils)
	if s.Has(option.LevelColumn) {
		s.class = &class{pupils: list.Pupils}
		s.class.levels, err = s.Reader().Levels(list.Pupils)
	}
	if i := slices.IndexFunc(list.Columns, func(c roster.Column) bool { return c.Levels }); i >= 0 && s.Has(option.Level) {
		number := strconv.Itoa(list.Columns[i].Number)
		s.Note("roster.unused-levels", number, string(message.Quote(list.Columns[i].Text)),
			option.Setting{Name: option.LevelColumn, Value: number}.String(), option.Level.Flag())
	}
	return list, err
}

// parts lists the puzzles of one copy. Several levels share the count, the easier first.
func (s *PuzzleSet) parts() ([]puzzle.Part, error) {
	levels := s.Levels
	if len(levels) == 0 {
		levels = []puzzle.Level{puzzle.Unrated}
		if s.Blanks == 0 {
			levels[0] = s.UsualLevel()
		}
	}
	count := cmp.Or(s.Count, len(levels))
	if count < len(levels) {
		return nil, &option.Refusal{Option: option.Count, Reason: option.Conflict,
			Cause: message.New("conflict.few-for-levels", option.Count, message.Int(count), message.Int(len(levels))),
			Try:   []option.Setting{{Name: option.Count, Value: strconv.Itoa(len(levels))}}}
	}
	var parts []puzzle.Part
	for _, order := range s.Orders {
		for i, level := range levels {
			share := (count + len(levels) - 1 - i) / len(levels)
			parts = append(parts, puzzle.Part{Order: order, Level: level, Blanks: s.Blanks, Count: share})
		}
	}
	return parts, nil
}

func (s *PuzzleSet) setSheets(ctx context.Context, t output.Target,
	puzzles []puzzle.Puzzle) (*render.Document, error) {
	sheet := s.Sheet
	sheet.Title, sheet.Language, sheet.Font = s.Figure.Title, s.Figure.Language, s.Figure.Font
	// A page as a picture comes with its key only on request.
	if t.Format != render.PDF && !s.Has(option.Key, option.KeyOutput) {
		sheet.Key = render.NoKey
	}
	if sheet.Cards && slices.ContainsFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Task != puzzle.Arrange }) {
		return nil, option.LeaveOut(option.Cards, message.Key("print.cards"))
	}
	pages, err := render.Worksheets(ctx, puzzles, sheet)
	switch {
	case t.Role == output.Key:
		return pages.Key, err
	case s.Has(option.KeyOutput):
		return pages.Sheets, err
	}
	return pages.All, err
}
