package request

import (
	"context"
	"io"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// showSquares delivers built squares, or the user's grids as they are.
func (j *job) showSquares(ctx context.Context) error {
	if len(j.grids) == 0 {
		if err := j.buildSquares(ctx); err != nil {
			return err
		}
	}
	t := j.targets[0]
	if t.medium == plainText {
		return j.deliver(t, j.textsOf(len(j.grids), t, func(ctx context.Context, w io.Writer, i int) error {
			return render.WriteGrid(ctx, w, j.grids[i], t.format)
		}))
	}
	return j.deliver(t, picturesOf(len(j.grids), t, func(i int) (*render.Document, error) {
		if t.medium == figure {
			return render.Figure(j.grids[i], j.figure)
		}
		return render.Poster(j.grids[i], render.PosterOptions{
			Paper: j.sheet.Paper, DPI: j.sheet.DPI, Title: j.figure.Title, Language: j.figure.Language, Font: j.figure.Font,
		})
	}))
}

func (j *job) buildSquares(ctx context.Context) error {
	j.drawSeed()
	anyByChance := false
	for _, order := range j.orders {
		g, byChance, err := puzzle.Build(ctx, order, j.numbers, j.seed)
		if err != nil {
			return err
		}
		j.grids, anyByChance = append(j.grids, g), anyByChance || byChance
	}
	if anyByChance {
		j.reportSeed()
	}
	return nil
}

// showSteps delivers the construction of a square.
func (j *job) showSteps(ctx context.Context) error {
	if len(j.orders) > 1 {
		return &Error{Option: OptOrder, Reason: Conflict, Cause: "a file holds the steps of one order", Advice: "give just one"}
	}
	t, order := j.targets[0], j.orders[0]
	numbers, err := j.progression(ctx, order)
	if err != nil {
		return err
	}
	opts := render.StepsOptions{
		Look: j.figure.Look, Method: j.numbers.Method, Numbers: numbers, Notation: j.numbers.Notation,
		View: j.view, ByRun: j.stride == byRun, Pace: j.pace,
	}
	if j.inFrames() {
		opts.View = render.Frames
	}
	var doc *render.Document
	switch t.medium {
	case plainText:
		return j.deliver(t, j.textsOf(1, t, func(_ context.Context, w io.Writer, _ int) error {
			return render.WriteSteps(w, order, opts, t.format)
		}))
	case figure:
		doc, err = render.Steps(order, opts)
	case paper:
		doc, err = render.Handout(order, opts, j.sheet.Paper, j.sheet.DPI)
	}
	if err != nil {
		return err
	}
	return j.deliver(t, pagesOf(doc, t))
}

// progression returns the numbers that the options put into a constructed square.
func (j *job) progression(ctx context.Context, order int) (square.Progression, error) {
	numbers := j.numbers
	var err error
	if numbers.Method, err = numbers.Method.For(order); err != nil || numbers.Method == square.Random {
		return square.Progression{}, err // the layout refuses a method without steps
	}
	filled, _, err := puzzle.Build(ctx, order, numbers, 0)
	if err != nil {
		return square.Progression{}, err
	}
	// Two cells, beside the same two of the square of 1..n², give the start and step.
	plain, err := square.New(order, square.Options{Method: numbers.Method})
	if err != nil {
		return square.Progression{}, err
	}
	a, b, step := square.Cell{}, square.Cell{Col: 1}, square.Int(1)
	if order > 1 {
		step = filled.At(a).Sub(filled.At(b)).Div(plain.At(a).Sub(plain.At(b)))
	}
	return square.Progression{Start: filled.At(a).Sub(step.Mul(plain.At(a).Sub(square.Int(1)))), Step: step}, nil
}
