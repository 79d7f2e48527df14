package render

import (
	"math"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// figureSumsOrders is the largest order whose lines a figure adds up.
const figureSumsOrders = 200

// figureTotals are the totals of a grid's lines.
type figureTotals struct {
	lines  []square.Line
	totals []square.Number // blank where a line has a gap
	want   square.Number   // blank if no line is full
}

// addUpLines measures the lines against the stated total, or else against the
// one that most of them have. It gives up, and returns no lines, on totals too
// long to show: unlike denominators multiply without end.
func addUpLines(g *square.Grid, stated *square.Number) figureTotals {
	tooLong := func(x square.Number) bool {
		_, short := x.Denominator().Int64()
		return !short && len(x.String()) > 3*square.MaxDigits
	}
	n := g.Order()
	t := figureTotals{lines: square.Lines(n), totals: make([]square.Number, 2*n+2)}
	var row []square.Number
	for r := range n {
		row = g.AppendRow(row[:0], r)
		for c, x := range row {
			t.totals[r], t.totals[n+c] = t.totals[r].Add(x), t.totals[n+c].Add(x)
		}
		t.totals[2*n], t.totals[2*n+1] = t.totals[2*n].Add(row[r]), t.totals[2*n+1].Add(row[n-1-r])
		if slices.ContainsFunc(t.totals, tooLong) {
			return figureTotals{}
		}
	}
	if t.want = t.commonest(); stated != nil {
		t.want = *stated
	} else if len(t.off()) > 0 {
		if report, err := square.Check(g, square.CheckOptions{}); err == nil {
			t.want = report.Sum // so that both settle a tie alike
		}
	}
	return t
}

func (t figureTotals) commonest() square.Number {
	best, votes := square.Blank(), map[square.Number]int{}
	for _, total := range t.totals {
		if !total.IsBlank() {
			votes[total]++
		}
	}
	for _, total := range t.totals {
		if votes[total] > votes[best] {
			best = total
		}
	}
	return best
}

func (t figureTotals) isOff(i int) bool { return !t.totals[i].IsBlank() && t.totals[i] != t.want }

func (t figureTotals) off() []int {
	var off []int
	for i := range t.totals {
		if t.isOff(i) {
			off = append(off, i)
		}
	}
	return off
}

func (f *figure) totalText(i int) string {
	if f.totals.totals[i].IsBlank() {
		return "?"
	}
	return words.Number(f.totals.totals[i], f.grid.Notation())
}

// totalsBox returns the room that any total takes at a size of 1, with the box
// that would mark it.
func (f *figure) totalsBox() (w, h float64) {
	style := f.prose(1).Bold()
	for i := range f.totals.totals {
		line := style.Line(f.totalText(i))
		w, h = max(w, line.Width+0.6), max(h, line.Height())
	}
	return w, h
}

// totalsSize returns the size of the totals, in cells.
func (f *figure) totalsSize() float64 {
	w, _ := f.totalsBox()
	return min(0.34, 0.94/w, typeset.NumberSize(f.fonts, fonts.Regular, f.grid)*0.85)
}

// totalsLead is the room for the arrow from a line to its total, in cells.
const totalsLead = 0.36

func (f *figure) totalsMargins(pitch float64) (beside, below float64) {
	w, h := f.totalsBox()
	size := f.totalsSize()
	return math.Ceil((totalsLead+w*size)*pitch) + 1, math.Ceil((totalsLead+h*size)*pitch) + 1
}

// drawTotals puts each total past the end of its line: rows to the right,
// columns below, and the diagonals at the two lower corners.
func (f *figure) drawTotals(grid scene.Cells) []scene.Item {
	w, h := f.totalsBox()
	size, lead, frame := f.totalsSize()*grid.Pitch, totalsLead*grid.Pitch, grid.Bounds()
	w, h = w*size, h*size
	var items []scene.Item
	for i, line := range f.totals.lines {
		end, way := cellCentre(grid, square.Cell{Row: line.Index, Col: line.Index}), scene.Point{}
		switch line.Kind {
		case square.Row:
			end.X, way.X = frame.Right(), 1
		case square.Column:
			end.Y, way.Y = frame.Bottom(), 1
		case square.Diagonal:
			end, way = scene.Point{X: frame.Right(), Y: frame.Bottom()}, scene.Point{X: 1, Y: 1}
		case square.AntiDiagonal:
			end, way = scene.Point{X: frame.X, Y: frame.Bottom()}, scene.Point{X: -1, Y: 1}
		}
		past := func(x, y float64) scene.Point { return scene.Point{X: end.X + way.X*x, Y: end.Y + way.Y*y} }
		style, centre := f.prose(size), past(lead+w/2, lead+h/2)
		pen := arrowPen{Stroke: scene.Stroke{Width: max(0.75, grid.Pitch/60), Color: f.muted}, head: lead * 0.3}
		switch {
		case f.totals.isOff(i):
			box := scene.Path{Fill: f.tint(f.wrong), Stroke: scene.Stroke{Width: pen.Width, Color: f.wrong}}
			box.RoundedRect(rectAround(centre, w, h).Inset(pen.Width/2), size/4)
			items = append(items, box)
			style.Weight, style.Color, pen.Color = fonts.Bold, legibleOn(box.Fill, f.wrong), f.wrong
		case f.totals.totals[i].IsBlank():
			style.Color = f.muted
		default:
			style.Color = f.accent
		}
		items = append(items, pen.arrow(past(lead*0.22, lead*0.22), past(lead*0.88, lead*0.88))...)
		items = append(items, style.Centred(f.totalText(i), centre)...)
	}
	return items
}
