package raster

import (
	"image"
	"slices"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// snappedCells are a scene.Cells made ready to paint.
type snappedCells struct {
	scene.Cells
	rules     []image.Rectangle
	lattice   pixel.Lattice
	edges     []int // the first pixel of each column, and the end of the last
	pixelWide bool  // every column is one pixel wide
	opaque    bool  // every fill is
}

func snapCells(cells scene.Cells, scale pixel.Scale) *snappedCells {
	s := &snappedCells{Cells: cells, lattice: scale.Lattice(cells), pixelWide: true, opaque: cells.Opaque()}
	s.rules, s.edges = s.lattice.Rules(), make([]int, cells.Order+1)
	for i := range s.edges {
		s.edges[i] = s.lattice.X.Edge(i)
		s.pixelWide = s.pixelWide && s.edges[i] == s.edges[0]+i
	}
	return s
}

func (s *snappedCells) paint(p *painter) {
	first, last := s.lattice.Y.Cells(p.area.Min.Y, p.area.Max.Y)
	if len(s.Fills) > 0 {
		s.paintFills(p, first, last)
	}
	p.fill(p.brush(s.Rule.Color), s.rules...)
	p.fill(p.brush(s.Frame.Color), s.lattice.Frame()...)
	if len(s.Inks) > 0 {
		s.paintLabels(p, first, last)
	}
}

func (s *snappedCells) paintFills(p *painter, first, last int) {
	var solids [256][4]byte
	brushes := make([]*brush, len(s.Fills))
	for i, fill := range s.Fills {
		brushes[i] = p.brush(fill)
		solids[i] = brushes[i].solid
	}
	for r := first; r <= last; r++ {
		area := image.Rect(s.edges[0], s.lattice.Y.Edge(r), s.edges[s.Order], s.lattice.Y.Edge(r+1)).Intersect(p.area)
		if area.Empty() {
			continue
		}
		s.Row(r, &p.row)
		if s.opaque {
			p.solidStripes(area, s.spread(p, area), &solids)
		} else {
			p.stripes(area, s.spread(p, area), brushes)
		}
	}
}

// spread returns the fill of each column of pixels in an area of the current row.
func (s *snappedCells) spread(p *painter, area image.Rectangle) []uint8 {
	if s.pixelWide {
		return p.row.Fills[area.Min.X-s.edges[0] : area.Max.X-s.edges[0]]
	}
	p.columnFills = slices.Grow(p.columnFills[:0], area.Dx())[:area.Dx()]
	col := 0
	for i := range p.columnFills {
		for s.edges[col+1] <= area.Min.X+i {
			col++
		}
		p.columnFills[i] = p.row.Fills[col]
	}
	return p.columnFills
}

func (s *snappedCells) paintLabels(p *painter, first, last int) {
	glyphSets := make([]*glyphSet, len(s.Inks))
	for i, ink := range s.Inks {
		glyphSets[i] = p.glyphsFor(ink)
	}
	for r := first; r <= last; r++ {
		s.Row(r, &p.row)
		for _, label := range p.row.Labels {
			p.write(glyphSets[label.Ink], s.lattice.Label(r, label.At), p.row.Text[label.Start:label.End])
		}
		for _, bar := range p.row.Bars {
			p.fill(p.brush(bar.Fill), s.lattice.Bar(r, bar.Rect))
		}
	}
}
