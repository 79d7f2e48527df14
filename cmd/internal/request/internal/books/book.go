// Package books plans a book's sections, fills them, and delivers its interior and its cover.
package books

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/magicsquare.git/cmd/internal/example"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/cmd/internal/request/internal/worksheets"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

// bookCommand sets puzzles as a book, or gives them a picture each for a publisher to set.
type bookCommand struct{ *job.Job }

// Make runs `book`.
func Make(ctx context.Context, j *job.Job) error {
	c := bookCommand{j}
	c.Advise = blameSection
	format, err := c.MainFormat(render.PDF, job.AnyFormat)
	if err != nil {
		return err
	}
	if err := c.SetTargets(format, false); err != nil {
		return err
	}
	b, err := c.newBook(ctx)
	if err != nil {
		return err
	}
	if c.Main().Medium == output.Figure {
		c.preparePictures()
	}
	if err := b.fill(ctx); err != nil {
		return err
	}
	var interior *render.Document
	if c.Writes(output.Paper) {
		if interior, err = b.set(ctx); err != nil {
			return err
		}
	}
	set := worksheets.PuzzleSet{Job: c.Job, Puzzles: b.puzzles()}
	set.Layout = func(context.Context, output.Target, []puzzle.Puzzle) (*render.Document, error) {
		return interior, nil
	}
	if err := set.DeliverAll(ctx); err != nil || interior == nil {
		return err
	}
	c.Result.Notes = append(c.Result.Notes, interior.Notes()...)
	return c.deliverCover(interior, set.Puzzles)
}

// bookOptions gathers those of the book's options that it shares with sheets and figures.
func (c bookCommand) bookOptions() render.BookOptions {
	book, sheet := c.Book, c.Sheet
	book.Title, book.Language, book.Font = c.Figure.Title, c.Figure.Language, c.Figure.Font
	book.Paper, book.PerPage, book.DPI, book.LargePrint = sheet.Paper, sheet.PerPage, sheet.DPI, sheet.LargePrint
	book.Key, book.NoIDs, book.Seed = sheet.Key, sheet.NoIDs, sheet.Seed
	return book
}

// draft returns the options of a trial layout, which need not have a length that can be bound.
func draft(opts render.BookOptions) render.BookOptions {
	opts.Press, opts.NoIDs = false, opts.NoIDs || opts.Press
	return opts
}

func (c bookCommand) setPuzzles(ctx context.Context, _ output.Target,
	puzzles []puzzle.Puzzle) (*render.Document, error) {
	opts := c.bookOptions()
	opts.Press = false // these are only a sample
	return render.Book(ctx, puzzles, opts)
}

// set lays out the book.
func (b *book) set(ctx context.Context) (*render.Document, error) {
	if b.isDefault {
		b.leaveOutUnfit(ctx)
	}
	if err := b.findExamples(ctx); err != nil {
		return nil, err
	}
	if b.isDefault {
		b.shorten(ctx)
	}
	doc, err := render.BookOfSections(ctx, b.parts(nil), b.bookOptions())
	switch e, ok := errors.AsType[*render.FitError](err); {
	case ok && e.About == render.AboutCount && b.Book.Press:
		return nil, b.refuseLength(ctx, e)
	case ok && e.About == render.AboutPerPage:
		return nil, cmp.Or(b.findCrowded(ctx), err)
	}
	return doc, err
}

// findExamples makes some for each section, and an easy one for the rules: of the usual sort, if the book has that.
func (b *book) findExamples(ctx context.Context) error {
	shown, taught := b.puzzles(), example.Shown{}
	for _, s := range b.sections {
		shown = append(shown, s.spares...)
	}
	for _, s := range b.sections {
		if err := s.findExamples(ctx, shown, taught); err != nil {
			return err
		}
		shown = append(shown, s.spares[:min(len(s.spares), 1)]...)
	}
	usual := func(s *section) bool {
		return task.Of(s.Puzzles[0].Task).Deduced && asked.Rule(s.Puzzles[0]) == lines.Rule{}
	}
	plain := slices.IndexFunc(b.sections, func(s *section) bool {
		return usual(s) && s.Puzzles[0].Rules.Kind != puzzle.Algebra
	})
	if plain < 0 && slices.ContainsFunc(b.sections, usual) {
		return nil // the layout has one of plain numbers
	}
	s := b.sections[max(plain, 0)]
	models := slices.DeleteFunc(slices.Clone(s.Puzzles), func(p puzzle.Puzzle) bool {
		return p.Task != s.Puzzles[0].Task || p.Clues.Order() != s.Puzzles[0].Clues.Order()
	})
	for i := range models {
		models[i].Level = puzzle.Unrated
	}
	b.Book.Example = s.Examples().Like(ctx, models, append(shown, s.spares...))
	return s.NotateExample(b.Book.Example)
}

// findCrowded refuses the first section whose own number to a page is too many.
func (b *book) findCrowded(ctx context.Context) error {
	for i, part := range b.parts(nil) {
		opts := draft(b.bookOptions())
		if opts.PerPage, part.PerPage = part.PerPage, 0; opts.PerPage == 0 {
			continue
		}
		if _, err := render.BookOfSections(ctx, []render.BookSection{part}, opts); err != nil {
			return b.sections[i].blame(err)
		}
	}
	return nil
}

// preparePictures makes the pictures fit for print, and gives each answer one beside its puzzle's.
func (c bookCommand) preparePictures() {
	const printDPI = 300
	if !c.Has(option.Theme) {
		c.Figure.Theme = render.Print
	}
	if !c.Has(option.Size, option.Cell, option.Scale) {
		c.Figure.Scale = cmp.Or(c.Sheet.DPI, printDPI) / 72
	}
	if !c.Has(option.KeyOutput) && c.Sheet.Key != render.NoKey {
		answers := c.Main().Suffixed("-answer")
		answers.Role = output.Key
		c.Targets = append(c.Targets, answers)
	}
}
