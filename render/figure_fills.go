package render

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// figureLooks are the Looks and Choose of a typeset.Grid.
type figureLooks struct {
	all    []typeset.Look
	choose func(r int, looks []uint8, scratch []int64) []int64
}

// The order of a figure's looks.
const (
	plainLook = iota
	solvedLook
	firstHighlightLook // one for each highlight, and then their crossings
)

func (f *figure) looks() figureLooks {
	if f.Theme == Heat {
		return f.heatLooks()
	}
	all := []typeset.Look{{Ink: f.ink}}
	if f.solved == nil && len(f.highlights) == 0 {
		return figureLooks{all: all}
	}
	// Only a heat map has many more cells than a million.
	n := f.grid.Order()
	chosen := make([]uint8, n*n)
	all = append(all, f.lookOn(f.tint(f.accentHue), f.accent, fonts.Bold))
	for c := range f.solved {
		chosen[c.Row*n+c.Col] = solvedLook
	}
	for i := range f.highlights {
		all = append(all, f.lookOn(f.highlightFill(i), f.ink, fonts.Bold))
	}
	for i, h := range f.highlights {
		all = f.overlay(h, uint8(firstHighlightLook+i), chosen, all)
	}
	return figureLooks{all, func(r int, looks []uint8, scratch []int64) []int64 {
		copy(looks, chosen[r*n:])
		return scratch
	}}
}

// overlay gives the cells of h its own look. Where it crosses another
// highlight the two colours mix, for as long as there are looks to spare.
func (f *figure) overlay(h Highlight, own uint8, chosen []uint8, all []typeset.Look) []typeset.Look {
	n := f.grid.Order()
	over := map[uint8]uint8{plainLook: own, solvedLook: own, own: own}
	for _, c := range h.cells(n) {
		look := &chosen[c.Row*n+c.Col]
		if _, known := over[*look]; !known && len(all) < 256 {
			mixed := uint8(len(all))
			all = append(all, f.lookOn(f.crossing(all[*look].Fill, all[own].Fill), f.ink, fonts.Bold))
			over[*look], over[mixed] = mixed, mixed
		}
		*look = cmp.Or(over[*look], own)
	}
	return all
}

func (h Highlight) cells(n int) []square.Cell {
	cells := slices.Clone(h.Cells)
	for _, l := range h.Lines {
		cells = append(cells, l.Cells(n)...)
	}
	return cells
}

// highlightFill returns the colour of highlight i: its own, or the next of the
// theme's, of which the first follows a chosen accent.
func (f *figure) highlightFill(i int) scene.Color {
	turn := f.highlightTurn(i)
	usual := f.marker(turn)
	if turn == 0 && f.Accent.A > 0 {
		usual = blend(f.paper, f.accentHue, 0.35)
	}
	return paintOver(f.paper, f.highlights[i].Color, usual)
}

// highlightTurn counts the highlights before i that take the theme's colours.
func (f *figure) highlightTurn(i int) int {
	turn := 0
	for _, h := range f.highlights[:i] {
		if h.Color.A == 0 {
			turn++
		}
	}
	return turn
}

// crossing returns the fill where two highlights meet: between them, and a little stronger.
func (f *figure) crossing(a, b scene.Color) scene.Color {
	if a == b {
		return a
	}
	return blend(blend(a, b, 0.5), f.ink, 0.1)
}
