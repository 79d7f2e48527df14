package raster

import (
	"image"
	"slices"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// A block is a scene.Cells made ready to paint.
type block struct {
	scene.Cells
	lattice pixel.Lattice
	edges   []int // the first pixel of each column, and the end of the last
	onePer  bool  // every column is one pixel wide
	opaque  bool  // every fill is
}

func newBlock(cells scene.Cells, scale pixel.Scale) *block {
	b := &block{Cells: cells, lattice: scale.Lattice(cells), edges: make([]int, cells.Order+1), onePer: true, opaque: cells.Opaque()}
	for i := range b.edges {
		b.edges[i] = b.lattice.X.Edge(i)
		b.onePer = b.onePer && b.edges[i] == b.edges[0]+i
	}
	return b
}

func (b *block) paint(p *painter) {
	first, last := b.lattice.Y.Cells(p.area.Min.Y, p.area.Max.Y)
	if b.Row != nil && len(b.Fills) > 0 {
		b.paintFills(p, first, last)
	}
	if b.lattice.Ruled() {
		b.paintRules(p, first, last)
	}
	for _, side := range b.lattice.Frame() {
		p.fill(side, p.brush(b.Frame.Color))
	}
	if b.Row != nil && len(b.Inks) > 0 {
		b.paintLabels(p, first, last)
	}
}

func (b *block) paintFills(p *painter, first, last int) {
	var solids [256][4]byte
	brushes := make([]*brush, len(b.Fills))
	for i, fill := range b.Fills {
		brushes[i] = p.brush(fill)
		solids[i] = brushes[i].solid
	}
	for r := first; r <= last; r++ {
		area := image.Rect(b.edges[0], b.lattice.Y.Edge(r), b.edges[b.Order], b.lattice.Y.Edge(r+1)).Intersect(p.area)
		if area.Empty() {
			continue
		}
		switch b.Row(r, &p.row); {
		case len(p.row.Fills) == 0:
		case b.opaque:
			p.solidStripes(area, b.spread(p, area), &solids)
		default:
			p.stripes(area, b.spread(p, area), brushes)
		}
	}
}

// spread returns the fill of each column of pixels in an area of the current row.
func (b *block) spread(p *painter, area image.Rectangle) []uint8 {
	if b.onePer {
		return p.row.Fills[area.Min.X-b.edges[0] : area.Max.X-b.edges[0]]
	}
	p.looks = slices.Grow(p.looks[:0], area.Dx())[:area.Dx()]
	col := 0
	for i := range p.looks {
		for b.edges[col+1] <= area.Min.X+i {
			col++
		}
		p.looks[i] = p.row.Fills[col]
	}
	return p.looks
}

// paintRules paints no pixel twice, since a rule may be translucent.
func (b *block) paintRules(p *painter, first, last int) {
	ink, whole := p.brush(b.Rule.Color), b.lattice.Area()
	left, right := b.lattice.X.Cells(p.area.Min.X, p.area.Max.X)
	for r := first; r <= last; r++ {
		top, bottom := whole.Min.Y, whole.Max.Y
		if r > 0 {
			var above int
			above, top = b.lattice.Y.Rule(r)
			p.fill(image.Rect(whole.Min.X, above, whole.Max.X, top), ink)
		}
		if r < b.Order-1 {
			bottom, _ = b.lattice.Y.Rule(r + 1)
		}
		for c := max(left, 1); c <= right && top < p.area.Max.Y && bottom > p.area.Min.Y; c++ {
			from, to := b.lattice.X.Rule(c)
			p.fill(image.Rect(from, top, to, bottom), ink)
		}
	}
}

func (b *block) paintLabels(p *painter, first, last int) {
	types := make([]*typeCase, len(b.Inks))
	for i, ink := range b.Inks {
		types[i] = p.typeFor(ink)
	}
	for r := first; r <= last; r++ {
		b.Row(r, &p.row)
		for _, label := range p.row.Labels {
			p.write(types[label.Ink], b.lattice.Label(r, label.At), p.row.Text[label.Start:label.End])
		}
		for _, bar := range p.row.Bars {
			p.fill(b.lattice.Bar(r, bar.Rect), p.brush(bar.Fill))
		}
	}
}
