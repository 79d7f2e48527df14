package render

import (
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

// outlines draws round the highlights where a fill cannot tell them apart: in
// print, each with its own dashes, and on a heat map, whose fills are taken.
func (f *figure) outlines(grid scene.Cells) []scene.Item {
	if f.Theme != Print && f.Theme != Heat {
		return nil
	}
	var items []scene.Item
	for i, h := range f.highlights {
		width := max(min(1, grid.Pitch/24), grid.Pitch/40)
		path := scene.Path{Stroke: scene.Stroke{Width: width, Color: f.ink}}
		if f.Theme == Heat {
			hues := [...]uint32{0xe8112d, 0x000000, 0xff8c00, 0xe040e0, 0x0050ff}
			if width = grid.Pitch / 26; len(grid.Inks) == 0 { // with no numbers to avoid, it can be bold
				width = max(1.5, width, grid.Pitch*float64(grid.Order)/600)
			}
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
	room := grid.Bounds().Inset(min(width, grid.Bounds().W/2))
	within := func(x, y float64) scene.Point {
		return scene.Point{X: min(max(x, room.X), room.Right()), Y: min(max(y, room.Y), room.Bottom())}
	}
	around := func(a, b square.Cell) {
		area := grid.Cell(a.Row, a.Col).Union(grid.Cell(b.Row, b.Col)).Inset(inset)
		from, to := within(area.X, area.Y), within(area.Right(), area.Bottom())
		path.RoundedRect(scene.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}, radius)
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
			path.MoveTo(within(from.X, from.Y))
			path.LineTo(within(to.X, to.Y))
		}
	}
	for _, c := range h.Cells {
		around(c, c)
	}
}
