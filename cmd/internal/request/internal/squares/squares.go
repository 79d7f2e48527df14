// Package squares shows grids as figures, posters and tables, and the steps that build them.
package squares

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/numeral"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A squareSet is the squares of one request.
type squareSet struct {
	*job.Job
	grids []*square.Grid
}

// Show delivers the user's grids as they are or, if there are none, the squares that it builds.
func Show(ctx context.Context, j *job.Job, grids []*square.Grid) error {
	s := squareSet{j, grids}
	if len(s.grids) == 0 {
		if err := s.build(ctx); err != nil {
			return err
		}
	}
	for i, g := range s.grids {
		notated, err := s.Notate(puzzle.Rules{}, g)
		if err != nil {
			return err
		}
		s.grids[i] = notated[0]
	}
	s.Advise = s.offerPicture
	t, groups := s.Main(), s.exhibits()
	switch {
	case t.Medium != output.Text:
		series, err := pictures(s.Job, t, groups)
		if err != nil {
			return err
		}
		return s.Deliver(series)
	// Asked last, since any other refusal is a use for the language.
	case s.Has(option.Lang) && t.Format != render.HTML && s.Figure.Numerals != render.Chinese:
		return option.LeaveOut(option.Lang, message.New("need.words", option.Lang))
	}
	all := slices.Concat(groups...)
	for i, e := range all {
		if s.Figure.Numerals == render.Chinese {
			labels, refusal := numeral.Labels(e.Grid, s.Figure.Language.String())
			if refusal != nil {
				return &option.Refusal{Option: option.Numerals, Cause: refusal,
					Tip: message.New("fix.without", option.Numerals)}
			}
			all[i].Grid = e.Grid.WithLabels(labels)
		}
	}
	noteDates(s.Job, t, s.grids...)
	return s.Deliver(t.Texts(len(all), s.Follows, func(ctx context.Context, w io.Writer, i int) error {
		return writeGrid(ctx, w, t, all[i].Grid, lookOf(s.Job, i, all[i].caption))
	}))
}

// exhibits returns each square, or its eight symmetries.
func (s squareSet) exhibits() (groups [][]exhibit) {
	for i, g := range s.grids {
		e := exhibit{Panel: render.Panel{Grid: g}}
		if i < len(s.Famous) && len(s.Transforms) == 0 { // or its caption would not be true
			e.Label, e.caption = s.Say(s.Famous[i].Label), s.Say(s.Famous[i].Caption)
		}
		group := []exhibit{e}
		if s.Has(option.Symmetries) {
			group = nil
			for t, name := range []string{
				cmp.Or(e.Label, s.Say("figure.identity")),
				s.Say("figure.rotated", "90"), s.Say("figure.rotated", "180"), s.Say("figure.rotated", "270"),
				s.Say("figure.mirror"), s.Say("figure.flip"),
				s.Say("figure.transpose"), s.Say("figure.anti-transpose"),
			} {
				turned := g.Transformed(square.Transform(t))
				group = append(group, exhibit{render.Panel{Grid: turned, Label: name}, name})
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// Transform changes the grids in place, as --transform says.
func Transform(j *job.Job, grids []*square.Grid) error {
	for _, t := range j.Transforms {
		for i, g := range grids {
			if t == square.Complementary && (g.Labels() != nil || j.Numbers.Multiply) {
				return &option.Refusal{Option: option.Transform, Reason: option.Conflict,
					Cause: message.Key("conflict.complement"),
					Tip:   message.New("fix.without", option.Setting{Name: option.Transform, Value: t.String()})}
			}
			grids[i] = g.Transformed(t)
		}
	}
	return nil
}

func (s *squareSet) build(ctx context.Context) error {
	s.DrawSeed()
	anyByChance := false
	for _, order := range s.Orders {
		g, byChance, err := puzzle.Build(ctx, order, s.Numbers, s.Seed)
		if err != nil {
			return err
		}
		s.grids, anyByChance = append(s.grids, g), anyByChance || byChance
	}
	if anyByChance {
		s.ReportSeed()
	}
	return Transform(s.Job, s.grids)
}

// offerPicture points from a page that is too small to a figure, and from a figure to a heat map.
func (s squareSet) offerPicture(r *option.Refusal) {
	e, ok := errors.AsType[*render.FitError](r)
	switch {
	case !ok:
	case s.Main().Medium == output.Figure:
		if s.Figure.Theme != render.Heat && (e.Size > s.Figure.Size || e.Cell > s.Figure.Cell || e.Order > 0) {
			job.Suggest(r, option.Theme, render.Theme.String, render.Heat)
		}
	case r.Or == nil:
		r.Or = message.Key("or.png")
		if _, err := render.Figure(s.grids[0], render.FigureOptions{}); err != nil {
			r.Or = message.Key("or.heat")
		}
	}
}
