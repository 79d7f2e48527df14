package request

import (
	"context"
	"errors"
	"slices"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/cmd/internal/request/internal/squares"
	"example.com/magicsquare.git/cmd/internal/request/internal/worksheets"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// makeCommand is the main command, which shows squares or else sets puzzles as worksheets.
type makeCommand struct{ *job.Job }

func (c makeCommand) run(ctx context.Context) error {
	format, err := c.MainFormat(render.Text, job.AnyFormat)
	if err != nil {
		return err
	}
	in, err := c.read(ctx, format)
	if err != nil {
		return err
	}
	c.Subject = c.subjectOf(in, format)
	styled := c.Has(option.SideBySide) || c.Subject == option.Squares && (c.StylesFigure() || hasLetters(in))
	if err := c.SetTargets(format, styled); err != nil {
		return err
	}
	if err := c.Prepare(in.Orders()); err != nil {
		return err
	}
	// What is for people to read shows typed letters. Formats for programs write them as blanks.
	forReaders := !format.IsText() || slices.Contains([]render.Format{render.HTML, render.LaTeX, render.Markdown}, format)
	if forReaders && c.Subject != option.NewPuzzles {
		for i, r := range in.Readings {
			in.Grids[len(c.Famous)+i] = c.Reader().Drawn(r)
		}
	}
	if err := squares.Transform(c.Job, in.Grids); err != nil {
		return err
	}
	if c.Subject == option.Squares {
		return squares.Show(ctx, c.Job, in.Grids)
	}
	return worksheets.Show(ctx, c.Job, in)
}

// read stops at a grid far too large for a page. One nearer the size is read, so that layout can say what would fit.
func (c makeCommand) read(ctx context.Context, format render.Format) (input.Subject, error) {
	const leastType, roomy = 4, 300 // points; an order past what any usual paper holds
	if c.MediumOf(format, c.StylesFigure()) != output.Paper || c.AsksForPuzzles() {
		return c.ReadInput(ctx, 0)
	}
	in, err := c.ReadInput(ctx, max(int(min(c.Sheet.Paper.Width, c.Sheet.Paper.Height)/leastType), roomy))
	r, _ := errors.AsType[*option.Refusal](err)
	if e, ok := errors.AsType[*square.ReadError](err); ok && r != nil && e.Reason == square.PastOrder {
		r.Advice, r.Or = nil, message.Key("or.heat")
	}
	return in, err
}

func hasLetters(in input.Subject) bool {
	return slices.ContainsFunc(in.Readings, func(r square.Reading) bool { return r.Grid.Labels() != nil })
}

// subjectOf takes a grid with gaps for a puzzle if it is to have rules, a key or a page.
func (c makeCommand) subjectOf(in input.Subject, format render.Format) option.Subject {
	hasExpression := func(g *square.Grid) bool { return input.FirstExpression(g) != "" }
	gaps := in.HasGaps() && !slices.ContainsFunc(in.Grids, hasExpression)
	// A grid of nothing but letters is a diagram.
	onlyLetters := hasLetters(in) && !slices.ContainsFunc(in.Grids, func(g *square.Grid) bool {
		return g.Blanks() < g.Order()*g.Order()
	})
	asPuzzle := c.MediumOf(format, c.StylesFigure() || onlyLetters) == output.Paper || c.TreatsAsPuzzle()
	switch {
	case len(in.Puzzles) > 0:
		return option.KnownPuzzles
	case gaps && asPuzzle:
		return option.OwnGrids
	case !gaps && c.AsksForPuzzles():
		return option.NewPuzzles
	}
	return option.Squares
}
