package square

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/spelling"
)

// A Grid is a square table of numbers and blanks, magic or not. It never
// changes, so it is safe for concurrent use.
//
// A grid from New is a formula: it computes rows on demand and stores none.
type Grid struct {
	order    int
	notation Notation

	cells  store    // a stored grid, in reading order
	labels []string // in reading order; nil if no cell has one

	ranks   formula // a built grid: which term of numbers stands in each cell
	numbers Progression
}

// FromCells returns the grid with the given cells, in reading order.
func FromCells(cells []Number) (*Grid, error) {
	n := int(math.Sqrt(float64(len(cells))))
	if n == 0 || n*n != len(cells) {
		return nil, fmt.Errorf("%d cells do not make a square", len(cells))
	}
	return &Grid{order: n, cells: storeOf(len(cells), slices.Values(cells))}, nil
}

// Order returns the number of cells along a side.
func (g *Grid) Order() int { return g.order }

// Notation returns how the grid's numbers are to be written.
func (g *Grid) Notation() Notation { return g.notation }

// NotationAt returns how one cell is to be written. It differs in effect from
// Notation only where one number was typed in two ways, such as 1/2 and 0.5.
func (g *Grid) NotationAt(c Cell) Notation {
	if !spelling.HasExceptions(g.notation) {
		return g.notation
	}
	return spelling.At(g.notation, g.At(c), c.Row*g.order+c.Col)
}

// WithNotation returns the same grid, to be written in another notation.
func (g *Grid) WithNotation(in Notation) *Grid {
	other := *g
	other.notation = in
	return &other
}

// WithLabels returns the same grid, with a text to show in place of the number or blank of each cell
// whose label is not empty, such as "2x+1" or "A". They are in reading order. Nil removes them all.
func (g *Grid) WithLabels(labels []string) *Grid {
	other := *g
	other.labels = nil
	if slices.ContainsFunc(labels, func(label string) bool { return label != "" }) {
		other.labels = make([]string, g.size())
		copy(other.labels, labels)
	}
	return &other
}

// Labels returns a copy of the label of every cell, or nil if none has one.
func (g *Grid) Labels() []string { return slices.Clone(g.labels) }

// Label returns the text that a cell shows in place of its number, or "".
func (g *Grid) Label(c Cell) string {
	if g.labels == nil || min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= g.order {
		return ""
	}
	return g.labels[c.Row*g.order+c.Col]
}

// Ranks returns a built square with its numbers replaced by 1..n², the least by
// 1. It reports false for a grid that was not built from a progression.
func (g *Grid) Ranks() (*Grid, bool) {
	if g.ranks == nil {
		return nil, false
	}
	numbers := Progression{Start: Int(1), Step: Int(1)}
	if g.numbers.Step.Sign() < 0 {
		numbers = Progression{Start: Int(g.size()), Step: Int(-1)}
	}
	return &Grid{order: g.order, ranks: g.ranks, numbers: numbers}, true
}

// At returns the number in a cell, and a blank outside the grid.
func (g *Grid) At(c Cell) Number {
	switch {
	case min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= g.order:
		return Blank()
	case g.ranks == nil:
		return g.cells.at(c.Row*g.order + c.Col)
	}
	return g.numbers.Term(g.ranks.at(c.Row, c.Col))
}

// AppendRow appends row r, counted from 0, to dst.
func (g *Grid) AppendRow(dst []Number, r int) []Number {
	switch {
	case r < 0 || r >= g.order:
		return dst
	case g.ranks == nil:
		return g.cells.appendTo(dst, r*g.order, (r+1)*g.order)
	}
	dst = slices.Grow(dst, g.order)
	var buffer [256]int64
	for col := 0; col < g.order; col += len(buffer) {
		ranks := buffer[:min(len(buffer), g.order-col)]
		g.ranks(ranks, r, col)
		for _, k := range ranks {
			dst = append(dst, g.numbers.Term(k))
		}
	}
	return dst
}

// AppendInts is a faster AppendRow for a row of integers. It reports false,
// and appends nothing, unless the row is full, int64 holds all of it and the grid has no labels.
func (g *Grid) AppendInts(dst []int64, r int) ([]int64, bool) {
	if r < 0 || r >= g.order || g.labels != nil {
		return dst, false
	}
	out := slices.Grow(dst, g.order)[:len(dst)+g.order]
	row := out[len(dst):]
	if g.ranks == nil {
		for c := range row {
			x := g.cells.at(r*g.order + c)
			if x.den != 0 {
				return dst, false
			}
			row[c] = x.num
		}
		return out, true
	}
	start, step, last := g.numbers.Start, g.numbers.Step, g.numbers.Term(g.size()-1)
	if start.den|step.den|last.den != 0 {
		return dst, false
	}
	g.ranks(row, r, 0)
	// Each term lies between two int64s, so a product that wraps wraps back.
	for c, k := range row {
		row[c] = start.num + k*step.num
	}
	return out, true
}

func (g *Grid) size() int64 { return int64(g.order) * int64(g.order) }

// Cells returns a copy of all the cells, in reading order.
func (g *Grid) Cells() []Number {
	cells := make([]Number, 0, g.size())
	for r := range g.order {
		cells = g.AppendRow(cells, r)
	}
	return cells
}

// Blanks counts the empty cells.
func (g *Grid) Blanks() int {
	count := 0
	for _, x := range g.cells.all() {
		if x.IsBlank() {
			count++
		}
	}
	return count
}

// Total adds up a line. It is blank if the line has a gap.
func (g *Grid) Total(l Line) Number {
	var total Number
	for _, c := range l.Cells(g.order) {
		total = total.Add(g.At(c))
	}
	return total
}

// Sum returns what every line adds up to. It is blank if they differ, or if the grid has
// a gap. For a grid from New it visits no cells. For a product, see [Check].
func (g *Grid) Sum() Number {
	if g.ranks != nil {
		return g.numbers.Sum(g.order)
	}
	sum := g.Total(Line{Kind: Diagonal})
	for _, l := range Lines(g.order) {
		if g.Total(l) != sum {
			return Blank()
		}
	}
	return sum
}

// Extremes yields numbers of the grid, among them the least, the greatest and
// the longest to write. It lets a writer size the cells of a huge built
// square without visiting them all.
func (g *Grid) Extremes() iter.Seq[Number] {
	return func(yield func(Number) bool) {
		if g.ranks == nil {
			for _, x := range g.cells.all() {
				if !x.IsBlank() && !yield(x) {
					return
				}
			}
			return
		}
		// Terms one period apart differ by an integer, so they share a
		// denominator, and the longest of them is the first or the last. If
		// the period is long, it is enough to meet one term near each end that
		// does not cancel, and runs of those that do are far shorter than this.
		const window = 4096
		period, ok := g.numbers.Step.Denominator().Int64()
		if !ok {
			period = window
		}
		for k := range min(period, window, (g.size()+1)/2) {
			if !yield(g.numbers.Term(k)) || !yield(g.numbers.Term(g.size()-1-k)) {
				return
			}
		}
	}
}

// String writes the grid on one line, as in "8 1 6; 3 5 7; 4 9 _". Commas part mixed numbers.
func (g *Grid) String() string {
	cells, between := make([]string, 0, g.size()), " "
	for i, x := range g.Cells() {
		cells = append(cells, x.Text(spelling.At(g.notation, x, i)))
		if g.labels != nil {
			cells[i] = cmp.Or(g.labels[i], cells[i])
		}
		if strings.Contains(cells[i], " ") {
			between = ", "
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, max(g.order, 1)) {
		rows = append(rows, strings.Join(row, between))
	}
	return strings.Join(rows, "; ")
}
