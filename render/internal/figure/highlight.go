package figure

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// A Highlight is places in one colour, which is zero for the next of the theme's.
type Highlight struct {
	Places []Place
	Color  scene.Color
}

// The order of a figure's looks.
const (
	plainLook = iota
	solvedLook
	firstHighlightLook // one for each highlight, and then their crossings
)

func (f *figure) fillByHighlights(grid *typeset.Grid) {
	grid.Looks = []typeset.Look{{Ink: f.Ink}}
	if f.solved == nil && len(f.Highlights) == 0 {
		return
	}
	// Only a heat map has many more cells than a million.
	n := f.grid.Order()
	chosen := make([]uint8, n*n)
	all := []typeset.Look{plainLook: grid.Looks[0], solvedLook: f.CellLook(f.Tint(f.AccentHue), f.Accent, fonts.Bold)}
	for c := range f.solved {
		chosen[c.Row*n+c.Col] = solvedLook
	}
	for i, h := range f.Highlights {
		fill := theme.PaintOver(f.Paper, h.Color, f.Marker(f.markerIndex(i)))
		all = append(all, f.CellLook(fill, f.Ink, fonts.Bold))
	}
	for i, h := range f.Highlights {
		all = f.overlay(h, uint8(firstHighlightLook+i), chosen, all)
	}
	grid.Looks, grid.Choose = all, picture.Choose(chosen)
}

// overlay gives the cells of h its own look. Where it crosses another
// highlight the two colours mix, for as long as there are looks to spare.
func (f *figure) overlay(h Highlight, own uint8, chosen []uint8, all []typeset.Look) []typeset.Look {
	n := f.grid.Order()
	over := map[uint8]uint8{plainLook: own, solvedLook: own, own: own}
	for _, p := range h.Places {
		for c := range p.cells(f.grid) {
			look := &chosen[c.Row*n+c.Col]
			if _, known := over[*look]; !known && len(all) < 256 {
				mixed := uint8(len(all))
				all = append(all, f.CellLook(f.crossing(all[*look].Fill, all[own].Fill), f.Ink, fonts.Bold))
				over[*look], over[mixed] = mixed, mixed
			}
			*look = cmp.Or(over[*look], own)
		}
	}
	return all
}

// markerIndex counts the highlights before i that take the theme's colours.
func (f *figure) markerIndex(i int) int {
	turn := 0
	for _, h := range f.Highlights[:i] {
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
	return theme.Blend(theme.Blend(a, b, 0.5), f.Ink, 0.1)
}

// outlines draws round the highlights where a fill cannot tell them apart: in
// print, each with its own dashes, and on a heat map, whose fills are taken.
func (f *figure) outlines(grid scene.Cells) []scene.Item {
	if !f.Colourless && !f.Heat {
		return nil
	}
	var items []scene.Item
	for i, h := range f.Highlights {
		width := max(min(1, grid.Pitch/24), grid.Pitch/40)
		path := scene.Path{Stroke: scene.Stroke{Width: width, Color: f.Ink}}
		if f.Heat {
			hues := [...]uint32{0xe8112d, 0x000000, 0xff8c00, 0xe040e0, 0x0050ff}
			width = grid.Pitch / 26
			if len(grid.Inks) == 0 { // with no numbers to avoid, it can be bold
				width = max(1.5, width, grid.Pitch*float64(grid.Order)/600)
			}
			usual := theme.Hex(hues[f.markerIndex(i)%len(hues)])
			path.Stroke = scene.Stroke{Width: width, Color: theme.PaintOver(f.Paper, h.Color, usual)}
		} else {
			for _, length := range [][]float64{nil, {4, 3}, {0.01, 2.2}, {7, 2.5, 0.01, 2.5}}[i%4] {
				path.Dash = append(path.Dash, length*width)
			}
		}
		for _, p := range h.Places {
			f.trace(p, &path, grid, width)
		}
		if len(path.Segments) == 0 {
			continue
		}
		if f.Heat {
			casing := scene.Stroke{Width: width * 1.9, Color: scene.Grey(0xff)}
			items = append(items, scene.Path{Segments: path.Segments, Stroke: casing})
		}
		items = append(items, path)
	}
	return items
}

// trace adds the outline of a place to a path: inside its cells if they have room
// for a stroke of the given width, and else around them.
func (f *figure) trace(p Place, path *scene.Path, grid scene.Cells, width float64) {
	roomy := grid.Pitch >= 12*width
	inset, radius := grid.Pitch*0.06, grid.Pitch*0.1
	if !roomy {
		inset, radius = -width, 0
	}
	room := grid.Bounds().Inset(min(width, grid.Bounds().W/2))
	within := func(at scene.Point) scene.Point {
		return scene.Pt(min(max(at.X, room.X), room.Right()), min(max(at.Y, room.Y), room.Bottom()))
	}
	around := func(a, b square.Cell, inset float64) {
		area := grid.Cell(a.Row, a.Col).Union(grid.Cell(b.Row, b.Col)).Inset(inset)
		from, to := within(scene.Pt(area.X, area.Y)), within(scene.Pt(area.Right(), area.Bottom()))
		path.RoundedRect(scene.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}, radius)
	}
	switch {
	case p.Kind == Block || p.Kind == ring:
		from, to := p.corners(grid.Order)
		around(from, to, inset)
		if p.Kind == ring && to.Row-from.Row > 1 {
			around(from, to, grid.Pitch-inset)
		}
	case p.Kind == OnLine && (p.Line.Kind == square.Row || p.Line.Kind == square.Column):
		cells := p.Line.Cells(grid.Order)
		around(cells[0], cells[grid.Order-1], inset)
	case roomy || p.byNumber():
		for c := range p.cells(f.grid) {
			around(c, c, inset)
		}
	default: // a diagonal, in one stroke to each edge that it meets
		cells := slices.Collect(p.cells(f.grid))
		for first, i := 0, 1; i <= len(cells); i++ {
			if i == len(cells) || max(cells[i].Col-cells[i-1].Col, cells[i-1].Col-cells[i].Col) > 1 {
				path.Polyline(within(picture.Middle(grid, cells[first])), within(picture.Middle(grid, cells[i-1])))
				first = i
			}
		}
	}
}

// shareHighlights leaves each figure the places that it has, and refuses one that none has.
// A puzzle has the numbers of its answer too, so that both take the same options.
func shareHighlights(figures []*figure, highlights []Highlight) error {
	largest := 0
	for _, f := range figures {
		f.Highlights, largest = nil, max(largest, f.grid.Order())
		for _, h := range highlights {
			f.Highlights = append(f.Highlights, Highlight{Color: h.Color})
		}
	}
	for i, h := range highlights {
		for _, p := range h.Places {
			found := false
			for _, f := range figures {
				if !slices.Contains(f.Highlights[i].Places, p) && p.isIn(f.grid) {
					f.Highlights[i].Places = append(f.Highlights[i].Places, p)
				}
				found = found || slices.Contains(f.Highlights[i].Places, p) || f.other != nil && p.isIn(f.other)
			}
			if !found {
				return p.missing(largest)
			}
		}
	}
	return nil
}
