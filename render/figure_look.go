package render

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"unicode/utf8"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// A Look is what all figures have in common: size, colours and words.
// The zero value is a light figure in English, at a size that suits it.
type Look struct {
	// Size is the exact width in pixels. With Height too, the figure is
	// centred on a canvas of that shape.
	Size, Height int
	// Cell is the exact side of a cell in pixels.
	Cell int
	// Scale, from 0.1 to 100, multiplies the pixels and keeps the geometry; 0 stands for 1.
	Scale float64

	Theme Theme
	// Background, Ink and Accent replace the theme's colours unless they are
	// zero. Text is darkened or lightened where its contrast would be under 4.5:1.
	Background, Ink, Accent color.NRGBA
	// Transparent leaves the background unpainted.
	Transparent bool

	Title, Caption string
	Language       words.Language
	Font           *fonts.Face // nil for the embedded faces
}

// The most characters in a figure's title and caption.
const (
	figureTitleLimit   = 200
	figureCaptionLimit = 1000
)

func (l Look) validate() error {
	switch {
	case int(l.Theme) >= len(themeNames):
		return fmt.Errorf("%v is not a theme", l.Theme)
	case l.Language != "" && !slices.Contains(words.Languages(), l.Language):
		return fmt.Errorf("%.40q is not one of the languages", string(l.Language))
	case min(l.Size, l.Height, l.Cell) < 0:
		return errors.New("a size in pixels cannot be negative")
	case l.Scale != 0 && !(l.Scale >= 0.1 && l.Scale <= 100):
		return &FitError{About: AboutSize, Cause: fmt.Sprintf("a scale of %v is not between 0.1 and 100", l.Scale)}
	case utf8.RuneCountInString(l.Title) > figureTitleLimit:
		return &FitError{About: AboutTitle, Cause: fmt.Sprintf("the title is past the limit of %d characters", figureTitleLimit)}
	case utf8.RuneCountInString(l.Caption) > figureCaptionLimit:
		return &FitError{About: AboutText, Cause: fmt.Sprintf("the caption is past the limit of %d characters", figureCaptionLimit)}
	}
	return typeset.Check(fonts.Set{Own: l.Font}, l.Title, l.Caption)
}

// A studio is a valid Look with its colours and fonts worked out: what every
// part of a figure draws with.
type studio struct {
	Look
	palette
	fonts   fonts.Set
	onPaper bool // lengths are points, not pixels
}

func newStudio(l Look) (studio, error) {
	if err := l.validate(); err != nil {
		return studio{}, err
	}
	l.Scale = cmp.Or(l.Scale, 1)
	return studio{Look: l, palette: l.palette(), fonts: fonts.Set{Own: l.Font}}, nil
}

func (s studio) background() scene.Color {
	if s.Transparent {
		return scene.Color{}
	}
	return s.paper
}

func (s studio) style(size float64, c scene.Color) typeset.Style {
	return typeset.Style{Fonts: s.fonts, Size: size, Color: c}
}

// prose is the style of the program's own sentences, whose fractions are stacked.
func (s studio) prose(size float64) typeset.Style {
	style := s.style(size, s.ink)
	style.Stack = true
	return style
}

// numberBox returns the room that any number of a grid takes at a size of 1, even in bold.
func (s studio) numberBox(g *square.Grid) (w, h float64) {
	for x := range g.Extremes() {
		box := scene.Rect{}
		for _, item := range s.prose(1).Bold().Centred(words.Number(x, g.Notation()), scene.Point{}) {
			box = box.Union(item.Bounds())
		}
		w, h = max(w, box.W), max(h, box.H)
	}
	return w, h
}

// lookOn returns the look of a cell with the given fill, which may be zero.
func (s studio) lookOn(fill, ink scene.Color, weight fonts.Weight) typeset.Look {
	return typeset.Look{Fill: fill, Ink: legibleOn(cmp.Or(fill, s.paper), ink), Weight: weight}
}

// rules returns the lines of a grid, in whole pixels. Both are odd or both
// even, so that one origin puts them all on the pixel grid.
func (s studio) rules(pitch float64) (rule, frame scene.Stroke) {
	width := float64(max(1, int(pitch/56)))
	heavier := 2 * float64(max(1, int(pitch/100)))
	switch {
	case s.onPaper:
		width, heavier = s.hairline(), min(pitch/36, 1)
	case pitch < 24:
		heavier = 0
	}
	return scene.Stroke{Width: width, Color: s.rule}, scene.Stroke{Width: width + heavier, Color: s.ink}
}

// hairline is the width of the thinnest line.
func (s studio) hairline() float64 {
	if s.onPaper {
		return 0.6
	}
	return 1
}
