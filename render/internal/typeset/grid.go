package typeset

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

const minus = "−"

// NumberSize returns the largest size at which every number of the grids sits
// well in a cell of side 1, even in the given weight. Multiply it by the pitch.
func NumberSize(set fonts.Set, w fonts.Weight, grids ...*square.Grid) float64 {
	const (
		largest = 0.5  // for a digit or two
		across  = 0.78 // of the cell, for the widest number
		down    = 0.72 // of the cell, for a stacked fraction
	)
	face := set.Digits(w)
	size := largest
	for _, g := range grids {
		for x := range g.Extremes() {
			sign, num, den := spell(x, g.Notation())
			width := face.Width(num)
			if den != "" {
				width = barWidth(face, num, den) + fractionSide
				size = min(size, down/stackHeight(face))
			}
			size = min(size, across/(width+face.Width(sign)))
		}
	}
	return size
}

// spell splits x into its sign, its digits and, for a fraction, its denominator.
func spell(x square.Number, in square.Notation) (sign, num, den string) {
	text, negative := strings.CutPrefix(x.Text(in), "-")
	if negative {
		sign = minus
	}
	num, den, _ = strings.Cut(text, "/")
	return sign, num, den
}

// A Look is how one cell is drawn. A zero Fill leaves it clear, and a zero Ink
// hides its number.
type Look struct {
	Fill, Ink scene.Color
	Weight    fonts.Weight
}

// A Grid is a grid of numbers to set, each centred in its cell.
type Grid struct {
	Numbers     *square.Grid
	Origin      scene.Point
	Pitch       float64
	Rule, Frame scene.Stroke
	Fonts       fonts.Set
	Size        float64 // of the numbers; 0 leaves them out
	Looks       []Look  // at least one, and at most 256
	// Choose sets each cell of row r to an index into Looks; they start as 0.
	// It may be nil. Several goroutines may call it, each with its own scratch
	// space, which it returns.
	Choose func(r int, looks []uint8, scratch []int64) []int64
}

// Cells returns the grid as an item of a scene.
func (g Grid) Cells() scene.Cells {
	set := &gridSetter{Grid: g, cells: scene.Cells{Origin: g.Origin, Order: g.Numbers.Order(), Pitch: g.Pitch, Rule: g.Rule, Frame: g.Frame}}
	filled := slices.ContainsFunc(g.Looks, func(l Look) bool { return l.Fill.A > 0 })
	for _, look := range g.Looks {
		if filled {
			set.cells.Fills = append(set.cells.Fills, look.Fill)
		}
		if g.Size > 0 {
			set.pens = append(set.pens, set.penFor(look))
		}
	}
	cells := set.cells
	cells.Row = set.row
	return cells
}

type gridSetter struct {
	Grid
	cells scene.Cells
	pens  []*pen // by look; nil hides the number
}

// A pen is an ink with the measurements that every label needs.
type pen struct {
	scene.Ink
	index  uint8
	digits [10]float64
	minus  float64
	drop   float64 // from the middle of a cell to the baseline
}

func (s *gridSetter) penFor(look Look) *pen {
	if look.Ink.A == 0 {
		return nil
	}
	ink := scene.Ink{Face: s.Fonts.Digits(look.Weight), Size: s.Size, Color: look.Ink}
	if i := slices.IndexFunc(s.pens, func(p *pen) bool { return p != nil && p.Ink == ink }); i >= 0 {
		return s.pens[i]
	}
	p := &pen{Ink: ink, index: uint8(len(s.cells.Inks)), minus: ink.Face.Width(minus) * s.Size, drop: axis(ink.Face) * s.Size}
	for d := range p.digits {
		p.digits[d] = ink.Face.Glyph('0'+rune(d)).Advance * s.Size
	}
	s.cells.Inks = append(s.cells.Inks, ink)
	return p
}

func (s *gridSetter) row(r int, row *scene.CellRow) {
	n := s.cells.Order
	row.Labels, row.Text, row.Bars = row.Labels[:0], row.Text[:0], row.Bars[:0]
	row.Fills = slices.Grow(row.Fills[:0], n)[:n]
	clear(row.Fills)
	if s.Choose != nil {
		row.Scratch = s.Choose(r, row.Fills, row.Scratch)
	}
	if s.Size > 0 {
		s.label(r, row)
	}
	if len(s.cells.Fills) == 0 {
		row.Fills = row.Fills[:0]
	}
}

func (s *gridSetter) label(r int, row *scene.CellRow) {
	var whole bool
	row.Scratch, whole = s.Numbers.AppendInts(row.Scratch[:0], r)
	for c, look := range row.Fills {
		p, centre := s.pens[look], s.cells.Cell(r, c).Centre()
		switch {
		case p == nil:
		case whole:
			p.integer(row, row.Scratch[c], centre)
		default:
			p.number(row, s.Numbers.At(square.Cell{Row: r, Col: c}), s.Numbers.Notation(), centre)
		}
	}
}

func (p *pen) integer(row *scene.CellRow, v int64, centre scene.Point) {
	start, width := len(row.Text), 0.0
	if v < 0 {
		row.Text, width, v = append(row.Text, minus...), p.minus, -v
	}
	first := len(row.Text)
	row.Text = strconv.AppendInt(row.Text, v, 10)
	for _, digit := range row.Text[first:] {
		width += p.digits[digit-'0']
	}
	at := scene.Point{X: centre.X - width/2, Y: centre.Y + p.drop}
	row.Labels = append(row.Labels, scene.Label{At: at, Ink: p.index, Start: int32(start), End: int32(len(row.Text))})
}

func (p *pen) number(row *scene.CellRow, x square.Number, in square.Notation, centre scene.Point) {
	if x.IsBlank() {
		return
	}
	if v, ok := x.Int64(); ok {
		p.integer(row, v, centre)
		return
	}
	sign, num, den := spell(x, in)
	if den == "" {
		p.text(row, sign+num, scene.Point{X: centre.X - p.Face.Width(sign+num)*p.Size/2, Y: centre.Y + p.drop})
		return
	}
	left := centre.X - barWidth(p.Face, num, den)*p.Size/2
	if sign != "" {
		lead := p.minus + fractionSide*p.Size
		left += lead / 2
		p.text(row, sign, scene.Point{X: left - lead, Y: centre.Y + minusAxis(p.Face)*p.Size})
	}
	f := stack(p.Ink, num, den, scene.Point{X: left, Y: centre.Y})
	p.text(row, num, f.num)
	p.text(row, den, f.den)
	row.Bars = append(row.Bars, f.bar)
}

func (p *pen) text(row *scene.CellRow, text string, at scene.Point) {
	start := len(row.Text)
	row.Text = append(row.Text, text...)
	row.Labels = append(row.Labels, scene.Label{At: at, Ink: p.index, Start: int32(start), End: int32(len(row.Text))})
}
