package render

import (
	"cmp"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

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
