package squares

import (
	"context"
	"io"
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// stepsCommand shows how a method builds a square.
type stepsCommand struct{ *job.Job }

// Steps runs `steps`.
func Steps(ctx context.Context, j *job.Job) error {
	c := stepsCommand{j}
	format, err := c.MainFormat(render.Text, func(f render.Format) bool { return job.IsProse(f) || !f.IsText() })
	if err != nil {
		return err
	}
	// Steps on a paper are always a handout.
	t := c.Target(output.Main, format, c.StylesFigure() && !c.Has(option.Paper))
	c.Subject, c.Targets = option.Construction, []output.Target{t}
	c.Advise = func(r *option.Refusal) {
		if c.Letters && r.Option == option.Method && r.Reason == option.NoFit {
			r.Tip = message.Key("fix.diamond")
		}
		for _, m := range square.Methods() {
			setting := option.Setting{Name: option.Method, Value: m.String()}
			r.Try = slices.DeleteFunc(r.Try, func(s option.Setting) bool { return s == setting && !hasSteps(m) })
		}
	}
	if err := c.Prepare(nil); err != nil {
		return err
	}
	if len(c.Orders) > 1 {
		return &option.Refusal{Option: option.Order, Reason: option.Conflict, Cause: message.Key("conflict.orders"),
			Tip: message.Key("fix.just-one")}
	}
	order := c.Orders[0]
	opts, err := c.options(ctx, order)
	if err != nil {
		return err
	}
	var doc *render.Document
	switch t.Medium {
	case output.Text:
		return c.Deliver(t.Texts(1, c.Follows, func(_ context.Context, w io.Writer, _ int) error {
			return render.WriteSteps(w, order, opts, t.Format)
		}))
	case output.Figure:
		doc, err = render.Steps(order, opts)
	case output.Paper:
		doc, err = render.Handout(order, opts, c.Sheet.Paper, c.Sheet.DPI)
	}
	if err != nil {
		return err
	}
	return c.Deliver(t.Pages(doc, c.CheckPixels))
}

func (c stepsCommand) options(ctx context.Context, order int) (opts render.StepsOptions, err error) {
	numbers := c.Numbers
	opts = render.StepsOptions{Look: c.Figure.Look, Method: numbers.Method, Notation: numbers.Notation,
		View: c.View, ByRun: c.Stride == option.ByRun, Letters: c.Letters, Pace: c.Pace}
	if c.InFrames() {
		opts.View = render.Frames
	}
	numbers.Method, err = numbers.Method.For(order)
	if err == nil && hasSteps(numbers.Method) { // the layout refuses any other
		opts.Numbers, err = numbers.Progression(ctx, order)
	}
	if err == nil && c.Has(option.Fractions, option.Places) {
		// Every term has a denominator that the first two have between them.
		terms := []square.Number{opts.Numbers.Term(0), opts.Numbers.Term(min(int64(order)-1, 1))}
		opts.Notation, err = c.NotationFor(terms)
	}
	return opts, err
}

func hasSteps(m square.Method) bool {
	for order := 3; order <= square.MaxStepsOrder; order++ {
		if _, err := m.For(order); err == nil {
			_, err = square.Steps(order, m)
			return err == nil
		}
	}
	return false
}
