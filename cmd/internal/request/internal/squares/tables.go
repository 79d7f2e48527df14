package squares

import (
	"cmp"
	"context"
	"io"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// writeGrid writes a grid as text. Only HTML has a place for the words of its look.
func writeGrid(ctx context.Context, w io.Writer, t output.Target, g *square.Grid, look render.Look) error {
	if t.Format == render.HTML {
		return render.WriteHTML(ctx, w, g, look)
	}
	return render.WriteGrid(ctx, w, g, t.Format)
}

// noteDates warns, once, of a fraction on its way to a spreadsheet. A mixed number is read rightly.
func noteDates(j *job.Job, t output.Target, grids ...*square.Grid) {
	if t.Format != render.CSV && t.Format != render.TSV {
		return
	}
	example, places := "", 0
	for _, g := range grids {
		for x, in := range face.Extremes(g) {
			if x.IsInt() && face.BareWholes(in) {
				continue
			}
			places = max(places, job.PlacesOf(x))
			text := x.Text(in)
			if example == "" && strings.Contains(text, "/") && strings.Trim(text, "-/0123456789") == "" {
				example = text
			}
		}
	}
	var note string
	switch {
	case example == "":
		return
	case places > option.MaxPlaces || j.Has(option.Fractions) || j.Numbers.Kind == puzzle.Fraction:
		note = j.Say("note.dates.endless", example)
	default:
		decimals := option.Setting{Name: option.Places, Value: strconv.Itoa(max(places, 1))}
		note = j.Say("note.dates", example, decimals.String())
	}
	if t.Role == output.Main || j.Main().Format != t.Format {
		j.Result.Notes = append(j.Result.Notes, note)
	}
}

// PuzzleTables writes the puzzles or their key in a format that holds only grids. HTML has their rules in its caption.
func PuzzleTables(j *job.Job, t output.Target, puzzles []puzzle.Puzzle) output.Series {
	grids := make([]*square.Grid, len(puzzles))
	for i, p := range puzzles {
		grids[i] = p.Clues
		if t.Role == output.Key {
			grids[i] = cmp.Or(p.Answer, p.Clues)
		}
	}
	noteDates(j, t, grids...)
	return t.Texts(len(puzzles), j.Follows, func(ctx context.Context, w io.Writer, i int) error {
		order := strconv.Itoa(grids[i].Order())
		name, caption := j.Say("figure.name.puzzle", order), face.Plain(j.Figure.Language.Instruction(puzzles[i]))
		if t.Role == output.Key {
			name, caption = j.Say("figure.name.magic", order), j.Say("figure.solution")
		}
		look := lookOf(j, i, "")
		look.Title, look.Caption = cmp.Or(look.Title, name), strings.TrimSpace(caption+"\n"+look.Caption)
		return writeGrid(ctx, w, t, grids[i], look)
	})
}
