package figure

import (
	"math"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/numeral"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// largestSums is the largest order whose lines a figure adds up.
const largestSums = 200

// totals are those of a grid's lines.
type totals struct {
	lines []square.Line
	sums  []square.Number // blank where a line has a gap
	want  square.Number   // blank if no line is full
}

// addUp measures the lines against the stated total, or else against the
// one that most of them have. It gives up, and returns no lines, on totals too
// long to show: unlike denominators multiply without end.
func addUp(g *square.Grid, stated *square.Number, rule lines.Rule) totals {
	tooLong := func(x square.Number) bool {
		_, short := x.Denominator().Int64()
		return (!short || rule.Multiplies()) && len(x.String()) > 3*square.MaxDigits
	}
	var t totals
	for _, l := range rule.Lines(g.Order()) {
		line := square.Line{Kind: square.LineKind(l.Kind), Index: l.Index}
		cells := line.Cells(g.Order())
		sum := g.At(cells[0])
		for _, cell := range cells[1:] {
			sum = lines.With(rule.Operation, sum, g.At(cell))
			if tooLong(sum) {
				return totals{}
			}
		}
		t.lines, t.sums = append(t.lines, line), append(t.sums, sum)
	}
	t.want = t.commonest()
	if stated != nil {
		t.want = *stated
	} else if len(t.off()) > 0 {
		opts := square.CheckOptions{Multiply: rule.Multiplies(), NoDiagonals: rule.NoDiagonals}
		if report, err := square.Check(g, opts); err == nil {
			t.want = report.Sum // so that both settle a tie alike
		}
	}
	return t
}

func (t totals) commonest() square.Number {
	best, votes := square.Blank(), map[square.Number]int{}
	for _, total := range t.sums {
		if !total.IsBlank() {
			votes[total]++
		}
	}
	for _, total := range t.sums {
		if votes[total] > votes[best] {
			best = total
		}
	}
	return best
}

func (t totals) isOff(i int) bool { return !t.sums[i].IsBlank() && t.sums[i] != t.want }

func (t totals) off() (off []int) {
	for i := range t.sums {
		if t.isOff(i) {
			off = append(off, i)
		}
	}
	return off
}

func (f *figure) totalFace(total square.Number) face.Face {
	if total.IsBlank() {
		return face.Face{{Text: "?"}}
	}
	if v, whole := total.Int64(); whole && f.Numerals == Chinese {
		return face.Face{{Text: numeral.Chinese(v, f.String())}}
	}
	return f.face(total)
}

// A margin is how the totals are set.
type margin struct {
	w, h float64 // the room that any total takes at a size of 1, with the box that would mark it
	size float64 // in cells
}

func (m margin) union(o margin) margin {
	return margin{max(m.w, o.w), max(m.h, o.h), min(m.size, o.size)}
}

// measureTotals leaves room for the total that is wanted too, which a puzzle's answer will show.
func (f *figure) measureTotals() margin {
	m := margin{size: min(0.34, typeset.NumberSize(f.Fonts, fonts.Regular, f.grid)*0.85)}
	for _, total := range append([]square.Number{f.totals.want}, f.totals.sums...) {
		line := f.Prose(1).Bold().Face(f.totalFace(total))
		m = m.union(margin{line.Width + 0.6, line.Height(), 0.94 / (line.Width + 0.6)})
	}
	return m
}

// totalsLead is the room for the arrow from a line to its total, in cells.
const totalsLead = 0.36

func (f *figure) totalsMargins(pitch float64) (beside, below float64) {
	m := f.margin
	return math.Ceil((totalsLead+m.w*m.size)*pitch) + 1, math.Ceil((totalsLead+m.h*m.size)*pitch) + 1
}

// drawTotals puts each total past the end of its line: rows to the right,
// columns below, and the diagonals at the two lower corners.
func (f *figure) drawTotals(grid scene.Cells) []scene.Item {
	size, lead, frame := f.margin.size*grid.Pitch, totalsLead*grid.Pitch, grid.Bounds()
	w, h := f.margin.w*size, f.margin.h*size
	var items []scene.Item
	for i, line := range f.totals.lines {
		end, way := picture.Middle(grid, square.Cell{Row: line.Index, Col: line.Index}), scene.Point{}
		switch line.Kind {
		case square.Row:
			end.X, way.X = frame.Right(), 1
		case square.Column:
			end.Y, way.Y = frame.Bottom(), 1
		case square.Diagonal:
			end, way = scene.Pt(frame.Right(), frame.Bottom()), scene.Pt(1, 1)
		case square.AntiDiagonal:
			end, way = scene.Pt(frame.X, frame.Bottom()), scene.Pt(-1, 1)
		}
		past := func(x, y float64) scene.Point { return end.Plus(way.X*x, way.Y*y) }
		style, centre := f.Prose(size), past(lead+w/2, lead+h/2)
		arrows := picture.ArrowStyle{HeadLength: lead * 0.3}
		arrows.Width, arrows.Color = max(0.75, grid.Pitch/60), f.Muted
		switch {
		case f.totals.isOff(i):
			box := scene.Path{Fill: f.Tint(f.Wrong), Stroke: scene.Stroke{Width: arrows.Width, Color: f.Wrong}}
			box.RoundedRect(centre.Around(w, h).Inset(arrows.Width/2), size/4)
			items = append(items, box)
			style.Weight, style.Color, arrows.Color = fonts.Bold, theme.LegibleOn(box.Fill, f.Wrong), f.Wrong
		case f.totals.sums[i].IsBlank():
			style.Color = f.Muted
		default:
			style.Color = f.Accent
		}
		items = append(items, arrows.Arrow(past(lead*0.22, lead*0.22), past(lead*0.88, lead*0.88))...)
		items = append(items, style.CentredFace(f.totalFace(f.totals.sums[i]), centre)...)
	}
	return items
}
