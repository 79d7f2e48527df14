package render

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// A Highlight picks out lines and cells in one colour.
type Highlight struct {
	Lines []square.Line
	Cells []square.Cell
	Color color.NRGBA // zero for the next of the theme's own
}

// ParseHighlight reads a row ("r2"), a column ("c3"), a cell ("r2c3"),
// "diagonal", "anti-diagonal" or "diagonals", or several with commas between.
// A colour may follow a colon, as in "r1,r3:gold".
func ParseHighlight(text string) (Highlight, error) {
	var h Highlight
	places, colour, coloured := strings.Cut(text, ":")
	for place := range strings.SplitSeq(places, ",") {
		if !h.add(strings.ToLower(strings.TrimSpace(place))) {
			return Highlight{}, fmt.Errorf("%.40q is not a row (r2), a column (c3), a cell (r2c3), diagonal, anti-diagonal or diagonals; rows and columns count from 1", place)
		}
	}
	if coloured {
		var err error
		if h.Color, err = ParseColor(colour); err != nil {
			return Highlight{}, err
		}
	}
	return h, nil
}

func (h *Highlight) add(place string) bool {
	index := func(digits string) (int, bool) {
		v, err := strconv.ParseUint(digits, 10, 31)
		return int(v) - 1, err == nil && v > 0
	}
	before, after, hasC := strings.Cut(place, "c")
	before, hasR := strings.CutPrefix(before, "r")
	row, isRow := index(before)
	col, isCol := index(after)
	switch {
	case place == "diagonals":
		h.Lines = append(h.Lines, square.Line{Kind: square.Diagonal}, square.Line{Kind: square.AntiDiagonal})
	case place == "diagonal":
		h.Lines = append(h.Lines, square.Line{Kind: square.Diagonal})
	case place == "anti-diagonal" || place == "antidiagonal":
		h.Lines = append(h.Lines, square.Line{Kind: square.AntiDiagonal})
	case hasR && isRow && isCol:
		h.Cells = append(h.Cells, square.Cell{Row: row, Col: col})
	case hasR && isRow && !hasC:
		h.Lines = append(h.Lines, square.Line{Kind: square.Row, Index: row})
	case !hasR && before == "" && isCol:
		h.Lines = append(h.Lines, square.Line{Kind: square.Column, Index: col})
	default:
		return false
	}
	return true
}

// The most highlights in a figure, and the most lines and cells in them all.
const (
	highlightLimit       = 100
	highlightPlacesLimit = 2000
)

func checkHighlights(highlights []Highlight, n int) error {
	refuse := func(format string, values ...any) error {
		return &FitError{About: AboutHighlight, Cause: fmt.Sprintf(format, values...)}
	}
	places := 0
	for _, h := range highlights {
		places += len(h.Lines) + len(h.Cells)
		for _, l := range h.Lines {
			if l.Kind > square.AntiDiagonal || l.Index < 0 || l.Index >= n {
				return refuse("a square of order %d has no %v to highlight", n, l)
			}
		}
		for _, c := range h.Cells {
			if min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= n {
				return refuse("a square of order %d has no cell in row %d, column %d to highlight", n, c.Row+1, c.Col+1)
			}
		}
	}
	if len(highlights) > highlightLimit || places > highlightPlacesLimit {
		return refuse("a figure takes at most %d highlights, with %d lines and cells in all", highlightLimit, highlightPlacesLimit)
	}
	return nil
}

func cloneHighlights(highlights []Highlight) []Highlight {
	var clones []Highlight
	for _, h := range highlights {
		if len(h.Lines)+len(h.Cells) > 0 {
			clones = append(clones, Highlight{slices.Clone(h.Lines), slices.Clone(h.Cells), h.Color})
		}
	}
	return clones
}

// figureLooks are the Looks and Choose of a typeset.Grid.
type figureLooks struct {
	all    []typeset.Look
	choose func(r int, looks []uint8, scratch []int64) []int64
}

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
	all = append(all, f.lookOn(f.tint(f.accentGiven), f.accent, fonts.Bold))
	for c := range f.solved {
		chosen[c.Row*n+c.Col] = 1
	}
	first := len(all)
	for i := range f.highlights {
		all = append(all, f.lookOn(f.highlightFill(i), f.ink, fonts.Bold))
	}
	for i, h := range f.highlights {
		// Where highlights cross, their colours mix, for as long as looks are left.
		own, last := uint8(first+i), len(all)
		over := map[uint8]uint8{0: own, 1: own, own: own}
		for _, c := range h.cells(n) {
			under := chosen[c.Row*n+c.Col]
			if _, known := over[under]; !known {
				switch {
				case int(under) >= last:
					over[under] = under
				case len(all) < 256:
					over[under] = uint8(len(all))
					all = append(all, f.lookOn(f.crossing(all[under].Fill, all[own].Fill), f.ink, fonts.Bold))
				default:
					over[under] = own
				}
			}
			chosen[c.Row*n+c.Col] = over[under]
		}
	}
	return figureLooks{all, func(r int, looks []uint8, scratch []int64) []int64 {
		copy(looks, chosen[r*n:])
		return scratch
	}}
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
		usual = blend(f.paper, f.accentGiven, 0.35)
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

// outlines draws round the highlights where a fill cannot tell them apart: in
// print, each with its own dashes, and on a heat map, whose fills are taken.
func (f *figure) outlines(grid scene.Cells) []scene.Item {
	if f.Theme != Print && f.Theme != Heat {
		return nil
	}
	var items []scene.Item
	for i, h := range f.highlights {
		width := max(1, grid.Pitch/40)
		path := scene.Path{Stroke: scene.Stroke{Width: width, Color: f.ink}}
		if f.Theme == Heat {
			hues := [...]uint32{0xe8112d, 0x000000, 0xff8c00, 0xe040e0, 0x0050ff}
			width = max(1.5, grid.Pitch/24, grid.Pitch*float64(grid.Order)/600)
			path.Stroke = scene.Stroke{Width: width, Color: paintOver(f.paper, h.Color, hexColor(hues[f.highlightTurn(i)%len(hues)]))}
		} else {
			for _, length := range [][]float64{nil, {4, 3}, {0.01, 2.2}, {7, 2.5, 0.01, 2.5}}[i%4] {
				path.Dash = append(path.Dash, length*width)
			}
		}
		h.trace(&path, grid, width)
		if f.Theme == Heat {
			casing := scene.Stroke{Width: width * 1.9, Color: scene.Grey(0xff)}
			items = append(items, scene.Path{Segments: path.Segments, Stroke: casing})
		}
		items = append(items, path)
	}
	return items
}

// trace adds the outline of h to a path: inside its cells if they have room
// for a stroke of the given width, and else around them.
func (h Highlight) trace(path *scene.Path, grid scene.Cells, width float64) {
	last, roomy := grid.Order-1, grid.Pitch >= 12*width
	inset, radius := grid.Pitch*0.06, grid.Pitch*0.1
	if !roomy {
		inset, radius = -width, 0
	}
	around := func(a, b square.Cell) {
		path.RoundedRect(grid.Cell(a.Row, a.Col).Union(grid.Cell(b.Row, b.Col)).Inset(inset), radius)
	}
	for _, l := range h.Lines {
		cells := l.Cells(grid.Order)
		switch {
		case l.Kind == square.Row || l.Kind == square.Column:
			around(cells[0], cells[last])
		case roomy:
			for _, c := range cells {
				around(c, c)
			}
		default:
			from, to := cellCentre(grid, cells[0]), cellCentre(grid, cells[last])
			path.MoveTo(from)
			path.LineTo(to)
		}
	}
	for _, c := range h.Cells {
		around(c, c)
	}
}
