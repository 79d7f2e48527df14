package option

import (
	"errors"
	"fmt"
	"strings"

	"example.com/magicsquare.git/cmd/internal/famous"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// The names of the options of figures.
const (
	Size       Name = "size"
	Cell       Name = "cell"
	Scale      Name = "scale"
	Theme      Name = "theme"
	Caption    Name = "caption"
	Highlight  Name = "highlight"
	Sums       Name = "sums"
	Path       Name = "path"
	Indices    Name = "indices"
	Alt        Name = "alt"
	Famous     Name = "famous"
	Transform  Name = "transform"
	Symmetries Name = "symmetries"
	SideBySide Name = "side-by-side"
	Label      Name = "label"
	Numerals   Name = "numerals"
	AsTyped    Name = "as-typed"
)

// figureValues are the values of those options.
type figureValues struct {
	Figure render.FigureOptions // its title, language and font serve every layout
	Alt    bool

	Famous     []famous.Square
	Transforms []square.Transform
	Labels     []string
}

func figureOptions(v *Values) []Option {
	f := &v.Figure
	transforms := []square.Transform{square.Rotate90, square.Rotate180, square.Rotate270, square.Mirror, square.Flip,
		square.Transpose, square.AntiTranspose, square.Complementary}
	return group("Figures",
		row(Famous, "NAME", Make, "a square from history: {choices}",
			choices(&v.Famous, famous.All), without(ID)).repeatable(),
		row(Transform, "T", Make, "change the square; several apply in order: {choices}",
			choices(&v.Transforms, transforms), givenSquares).repeatable(),
		row(Symmetries, "", Make, "show the square's eight turns and flips", toggle(new(bool)), onlySquares),
		row(SideBySide, "", Make, "put all the squares in one figure; a puzzle stands beside its answer",
			toggle(new(bool)), asFigure).styling(),
		row(Label, "TEXT", Make, "a label under each square of a figure, in order",
			appended(&v.Labels, func(text string) (string, error) { return text, nil }).of(Prose),
			asFigure).repeatable().styling(),
		row(Numerals, "N", Make, "how numbers are written: {choices}",
			choice(&f.Numerals, []render.Numerals{render.Arabic, render.Chinese, render.Dots}), spelt).styling(),
		row(AsTyped, "", Make, "draw each cell of --grid as its text, number or not",
			toggle(&f.AsTyped), beside(Grid), asFigure, onlySquares, without(Numerals, Fractions, Places)).styling(),
		row(Size, "PX", drawing, "the exact width; or a canvas, such as 1200x630",
			value{set: v.setSize}, sized).styling(),
		row(Cell, "PX", drawing, "the side of a cell",
			parsed(&f.Cell, parsePixels).of(Integer), asFigure, without(Size, Paper)).styling(),
		row(Scale, "X", drawing, "multiply the pixels, keeping the geometry",
			measure(&f.Scale, 0.1, 32), asFigure, without(Paper)).styling(),
		row(Theme, "T", drawing, "{choices}", choice(&f.Theme, render.Themes()), themedCover, themed).styling(),
		row("background", "COLOUR", drawing, "a colour, such as ivory or #fff8e7, or transparent",
			value{set: v.setBackground}, onCover, coloured).styling(),
		row("ink", "COLOUR", drawing, "the colour of numbers and lines",
			parsed(&f.Ink, render.ParseColor), onCover, coloured).styling(),
		row("accent", "COLOUR", drawing, "the colour of paths, arrows and totals",
			parsed(&f.Accent, render.ParseColor), onCover, coloured, accented).styling(),
		row(Caption, "TEXT", drawing, "a caption under the figure", text(&f.Caption), captioned).styling(),
		row(Highlight, "WHAT", Make,
			"tint r2, c3, r2c3, r2c2-r4c4, =13, odd, even, diagonals, ring2 or broken3; r2:gold chooses the colour",
			appended(&f.Highlights, parseHighlight), asFigure).repeatable().styling(),
		row(Sums, "", Make, "put each line's total in the margin", toggle(&f.Sums), marksTotals).styling(),
		row(Path, "", Make, "draw the line from the smallest number to the largest",
			toggle(&f.Path), asFigure).styling(),
		row(Indices, "N", Make|Steps, "number the rows and columns, from 0 or from 1",
			choice(&f.Indices, []render.Indices{render.FromZero, render.FromOne}), marked).styling(),
		row(Alt, "", Make|Steps, "print alt text for the picture", toggle(&v.Alt), mainDrawn),
	)
}

// What the options of figures need.
var (
	asFigure    = needs("need.figure", "fix.figure", func(s *Situation) bool { return s.Writes(output.Figure) })
	marksTotals = needs(asFigure.cause, "fix.figure-or-totals", asFigure.met)
	// A handout takes the marks of a figure too.
	marked    = captioned.or(func(s *Situation) bool { return onPaper.met(s) && s.Subject == Construction })
	captioned = asFigure.or((*Situation).inHTML)
	titled    = drawn.or((*Situation).inHTML)
	coloured  = asFigure.or(func(s *Situation) bool { return s.Has(Cover) })
	onCover   = needs("need.cover-colour", "fix.cover-colour", func(s *Situation) bool {
		return s.Command != Book || coloured.met(s)
	})
	// Chinese numerals are text too.
	spelt = asFigure.or(func(s *Situation) bool {
		return s.Figure.Numerals != render.Dots && s.Subject == Squares && s.Main().Format != render.JSON
	})
	onlySquares  = needs("need.squares", "fix.leave-out", func(s *Situation) bool { return s.Subject == Squares })
	givenSquares = needs("need.given", "fix.leave-out", func(s *Situation) bool {
		return s.Subject == Squares || s.Has(Grid, Famous) && s.Subject != KnownPuzzles
	})
	// Pages take the theme that they have anyway, and a handout any.
	themed = needs("need.theme", asFigure.tip, func(s *Situation) bool {
		return coloured.met(s) || onPaper.met(s) && (s.Figure.Theme == render.Print || s.Subject == Construction)
	})
	themedCover = onCover.or(themed.met)
	sized       = needs("need.size", "fix.size", func(s *Situation) bool {
		if !s.Has(Paper) {
			return asFigure.met(s)
		}
		return s.Main().Format == render.PNG && s.Figure.Height == 0 && !s.Has(DPI)
	})
	accented = needs("need.accent", "fix.accent", func(s *Situation) bool {
		return s.Command != Make || s.Figure.Path || s.Figure.Sums || s.Has(Highlight, KeyOutput) ||
			s.Has(SideBySide) && s.Subject != Squares
	})
)

// choices is choice for an option that may be repeated.
func choices[T fmt.Stringer](list *[]T, all []T) value {
	return appended(list, func(text string) (T, error) { return choose(all, text) }).offering(namesOf(all))
}

func (v *Values) setSize(text string) (err error) {
	width, height, canvas := cutTimes(withoutPx(text))
	v.Figure.Size, err = parsePixels(width)
	if err == nil && canvas {
		v.Figure.Height, err = parsePixels(height)
	}
	return err
}

func withoutPx(text string) string { return strings.TrimSuffix(text, "px") }

func parsePixels(text string) (int, error) {
	pixels, err := parseInteger(withoutPx(text), 1, render.MaxPixels)
	if r, ok := errors.AsType[*Refusal](err); ok && r.Reason == Unreadable {
		r.Advice = message.Key("fix.pixels")
	}
	return pixels, err
}

// parseHighlight offers the signs that "13" or "=1,5" lacks.
func parseHighlight(text string) (render.Highlight, error) {
	h, err := render.ParseHighlight(text)
	if err == nil {
		return h, nil
	}
	r, places := &Refusal{Cause: message.Of(err)}, strings.Split(text, ",")
	for i, place := range places {
		if _, err := render.ParseHighlight(place); err != nil {
			places[i] = "=" + strings.TrimSpace(place)
		}
	}
	signed := strings.Join(places, ",")
	if _, err := render.ParseHighlight(signed); err == nil {
		r.Try = []Setting{{Value: signed}}
	}
	return h, r
}

func (v *Values) setBackground(text string) (err error) {
	v.Figure.Transparent = strings.EqualFold(text, "transparent") || strings.EqualFold(text, "none")
	if !v.Figure.Transparent {
		v.Figure.Background, err = render.ParseColor(text)
	}
	return err
}
