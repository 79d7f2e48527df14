package typeset

import (
	"iter"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

// LargestNumber is the size of a digit or two, as a share of the cell.
const LargestNumber = 0.5

// tallest is the share of a cell that a stacked fraction may take.
const tallest = 0.72

// NumberSize returns the largest size at which every number of the grids sits
// well in a cell of side 1, even in the given weight. Multiply it by the pitch.
func NumberSize(set fonts.Set, w fonts.Weight, grids ...*square.Grid) float64 {
	const across = 0.78 // of the cell, for the widest number
	font := set.Digits(w)
	size := LargestNumber
	for _, g := range grids {
		if at := facesOf(g, message.English); at != nil {
			size = min(size, FaceSize(set, w, everyFace(g.Order(), at)))
			continue
		}
		for x, in := range face.Extremes(g) {
			f := face.Of(x, in)
			width := cellWidth(font, f)
			switch { // a bar needs more air than a digit
			case f[0].Kind == face.Fraction:
				width += fractionSide
			case f.Stacked() && f[0].Text != face.Minus:
				width += 2 * fractionSide
			}
			if f.Stacked() {
				size = min(size, tallest/stackHeight(font))
			}
			size = min(size, across/width)
		}
	}
	return size
}

// FaceSize is NumberSize for any faces.
func FaceSize(set fonts.Set, w fonts.Weight, faces iter.Seq[face.Face]) float64 {
	const across = 0.8
	size, style := LargestNumber, Style{Fonts: set, Size: 1, Weight: w}
	for f := range faces {
		size = min(size, across/style.Tight(f).Width)
		if f.Stacked() {
			size = min(size, tallest/stackHeight(set.Digits(w)))
		}
	}
	return size
}

// everyFace yields the face of each cell of a grid of order n.
func everyFace(n int, at func(square.Cell) face.Face) iter.Seq[face.Face] {
	return func(yield func(face.Face) bool) {
		for i := range n * n {
			if !yield(at(exact.CellAt(n, i))) {
				return
			}
		}
	}
}

// facesOf returns the faces of a grid's cells if any is more than a number, and else nil.
func facesOf(g *square.Grid, language string) func(square.Cell) face.Face {
	if g.Labels() == nil && g.Notation() != square.Algebra {
		return nil
	}
	return func(c square.Cell) face.Face { return face.At(g, c).Local(language) }
}

// A Look is how one cell is drawn. A zero Fill leaves it clear, and a zero Ink
// hides its number.
type Look struct {
	Fill, Ink scene.Color
	Weight    fonts.Weight
}

// A Grid is a grid of numbers to set, each centred in its cell.
type Grid struct {
	Numbers *square.Grid
	// Face, if not nil, gives what each cell shows in place of its number or label, in any of the fonts.
	// Every cell is asked once before any is drawn, and then again by several goroutines.
	Face        func(square.Cell) face.Face
	Origin      scene.Point
	Pitch       float64
	Rule, Frame scene.Stroke
	Fonts       fonts.Set
	Language    string  // whose decimal mark and signs the numbers and labels take
	Size        float64 // of the numbers; 0 leaves them out
	Looks       []Look  // at least one, and at most 256
	// Choose sets each cell of row r to an index into Looks; they start as 0.
	// It may be nil. Several goroutines may call it, each with its own scratch
	// space, which it returns.
	Choose func(r int, looks []uint8, scratch []int64) []int64
}

// Cells returns the grid as an item of a scene.
func (g Grid) Cells() scene.Cells {
	set := &gridSetter{Grid: g}
	set.cells = scene.Cells{Origin: g.Origin, Order: g.Numbers.Order(), Pitch: g.Pitch, Rule: g.Rule, Frame: g.Frame}
	filled := slices.ContainsFunc(g.Looks, func(l Look) bool { return l.Fill.A > 0 })
	for _, look := range g.Looks {
		if filled {
			set.cells.Fills = append(set.cells.Fills, look.Fill)
		}
		if g.Size > 0 {
			set.pens = append(set.pens, set.penFor(look))
		}
	}
	if set.Face == nil {
		set.Face = facesOf(g.Numbers, g.Language)
	}
	if set.Face != nil && g.Size > 0 {
		set.addInks()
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
	p := &pen{Ink: ink, index: uint8(len(s.cells.Inks))}
	p.minus, p.drop = ink.Face.Width(face.Minus)*s.Size, axis(ink.Face)*s.Size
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
		case s.Face != nil:
			s.setFace(row, s.Looks[look], s.Face(square.Cell{Row: r, Col: c}), centre)
		case whole && face.BareWholes(s.Numbers.Notation()):
			p.integer(row, row.Scratch[c], centre)
		default:
			at := square.Cell{Row: r, Col: c}
			p.number(row, s.Numbers.At(at), s.Numbers.NotationAt(at), s.Language, centre)
		}
	}
}

func (p *pen) number(row *scene.CellRow, x square.Number, in square.Notation, language string, centre scene.Point) {
	if v, whole := x.Int64(); whole && face.BareWholes(in) {
		p.integer(row, v, centre)
	} else if !x.IsBlank() {
		p.face(row, face.Of(x, in).Local(language), centre)
	}
}

// integer is a faster way to set the face of a whole number.
func (p *pen) integer(row *scene.CellRow, v int64, centre scene.Point) {
	start, width := len(row.Text), 0.0
	row.Text = face.AppendWhole(row.Text, v)
	digits := row.Text[start:]
	if v < 0 {
		digits, width = digits[len(face.Minus):], p.minus
	}
	for _, digit := range digits {
		width += p.digits[digit-'0']
	}
	p.label(row, start, centre.Plus(-width/2, p.drop))
}

func (p *pen) text(row *scene.CellRow, text string, at scene.Point) {
	start := len(row.Text)
	row.Text = append(row.Text, text...)
	p.label(row, start, at)
}

// label places the row's text from start to its end.
func (p *pen) label(row *scene.CellRow, start int, at scene.Point) {
	row.Labels = append(row.Labels, scene.Label{At: at, Ink: p.index, Start: int32(start), End: int32(len(row.Text))})
}

func (s *gridSetter) style(look Look) Style {
	return Style{Fonts: s.Fonts, Size: s.Size, Weight: look.Weight, Color: look.Ink}
}

// addInks adds one for each font that the faces need, in the colour of each look.
func (s *gridSetter) addInks() {
	used := map[fonts.Weight][]*fonts.Face{}
	for _, look := range s.Looks {
		if used[look.Weight] == nil {
			for f := range everyFace(s.cells.Order, s.Face) {
				for _, t := range s.style(look).Tight(f).texts {
					used[look.Weight] = withOnce(used[look.Weight], t.Face)
				}
			}
		}
		for _, font := range used[look.Weight] {
			s.cells.Inks = withOnce(s.cells.Inks, scene.Ink{Face: font, Size: s.Size, Color: look.Ink})
		}
	}
}

func withOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (s *gridSetter) setFace(row *scene.CellRow, look Look, f face.Face, centre scene.Point) {
	style := s.style(look)
	line := style.Tight(f)
	origin := centre.Plus(-line.Width/2, style.Axis())
	for _, t := range line.texts {
		p := pen{index: uint8(slices.Index(s.cells.Inks, t.Ink))}
		p.text(row, t.Text, origin.Plus(t.At.X, t.At.Y))
	}
	for _, bar := range line.bars {
		bar.X, bar.Y = bar.X+origin.X, bar.Y+origin.Y
		row.Bars = append(row.Bars, bar)
	}
}
