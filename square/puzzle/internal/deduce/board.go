// Package deduce solves a puzzle as a person does, by the easiest technique
// that makes progress.
//
// Every technique is sound, so a puzzle that it finishes has no other answer.
// Every technique is also monotone: knowing more cells never spoils a deduction.
// So whether a level finishes a puzzle does not depend on the order of the steps.
//
// The techniques that use only the lines depend on where the gaps are, and not
// on the numbers. Without a list of numbers the integers here may be anything.
package deduce

import (
	"math/bits"
	"slices"

	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// MaxListed is the most gaps with which the unused numbers are consulted.
const MaxListed = 64

// A Puzzle is a square of integers from 0 to 2^40, some of them hidden.
type Puzzle struct {
	Cells      []int64 // not read at the gaps
	Gaps       []int
	Unused     []int64 // in rising order; nil if the numbers are not listed
	Total      int64   // needed with Unused, even if not given
	TotalGiven bool
}

// A set holds unused numbers, a bit for each copy.
type set = uint64

// A Board works on puzzles of one order and one rule on lines, one after another.
type Board struct {
	// Record, if set, is told each move before it is made, and makes the board
	// choose the moves that are shortest to explain. It returns whether to go on.
	Record func(Move) bool

	techniques []technique // those that hold for its lines
	rule       lines.Rule
	n          int
	through    []uint64
	cells      []int64
	open       []bool
	gaps       []int
	left       int
	lines      []line
	total      int64
	totalKnown bool
	stopped    bool // by Record, or by a number that is not to be had

	unused  []int64 // in store; nil if they are not consulted
	store   [MaxListed]int64
	numbers [MaxListed]int64 // by bit
	byValue bool             // each number is its own bit, so that pairs are found for a whole set at once
	free    set
	copies  []set // by value, for small values

	candidates
	trial
}

type line struct {
	cells  []int
	gaps   int
	places uint32 // where the gaps are
	lack   int64
}

// NewBoard returns a board for squares of order n.
func NewBoard(rule lines.Rule, n int) *Board {
	layout := linear.LayoutOf(rule, n)
	b := &Board{rule: rule, n: n, through: layout.Through, cells: make([]int64, n*n), open: make([]bool, n*n),
		lines: make([]line, len(layout.Lines)), copies: make([]set, max(256, n*n))}
	b.techniques = slices.DeleteFunc(slices.Clone(techniques), func(t technique) bool { return !t.serves(rule, n) })
	for i := range b.lines {
		b.lines[i].cells = layout.Lines[i].Cells
	}
	return b
}

// Solve applies the techniques up to a level. It returns the highest level
// that it needed, or Unrated if it did not fill every gap.
func (b *Board) Solve(p Puzzle, upTo Level) Level {
	b.load(p)
	needed := Easy
	for b.left > 0 && !b.stopped {
		level := b.step(upTo)
		if level == Unrated {
			return Unrated
		}
		needed = max(needed, level)
	}
	if b.stopped {
		return Unrated
	}
	return needed
}

// Stalls applies the techniques up to a level until they fill one cell, and then returns
// nil. If they stall before that, it returns the gaps that are left.
func (b *Board) Stalls(p Puzzle, upTo Level, cell int) []int {
	for b.load(p); b.open[cell]; {
		if b.step(upTo) == Unrated {
			return slices.DeleteFunc(slices.Clone(p.Gaps), func(gap int) bool { return !b.open[gap] })
		}
	}
	return nil
}

// step makes progress, and returns the level that that took; Unrated if it is stuck.
func (b *Board) step(upTo Level) Level {
	var lacking needs
	if !b.totalKnown {
		lacking |= total
	}
	if b.unused == nil {
		lacking |= list
	}
	for i := range b.techniques {
		if t := &b.techniques[i]; t.level <= upTo && t.needs&lacking == 0 && t.find(b) {
			return t.level
		}
	}
	return Unrated
}

func (b *Board) load(p Puzzle) {
	b.gaps, b.left, b.total, b.totalKnown, b.stopped = p.Gaps, len(p.Gaps), p.Total, p.TotalGiven, false
	b.told = nil
	b.list(p.Unused)
	copy(b.cells, p.Cells)
	clear(b.open)
	for i := range b.lines {
		l := &b.lines[i]
		l.gaps, l.places, l.lack = 0, 0, p.Total
		for _, cell := range l.cells {
			l.lack -= b.cells[cell]
		}
	}
	for _, cell := range p.Gaps {
		b.toggle(cell)
	}
}

// list gives each unused number a bit, in rising order.
func (b *Board) list(unused []int64) {
	for _, v := range b.unused {
		if v < int64(len(b.copies)) {
			b.copies[v] = 0
		}
	}
	b.unused, b.free = nil, 0
	if len(unused) == 0 || len(unused) > MaxListed {
		return
	}
	b.unused, b.byValue = append(b.store[:0], unused...), unused[len(unused)-1] < MaxListed
	for i := 1; i < len(unused); i++ {
		b.byValue = b.byValue && unused[i-1] < unused[i]
	}
	for bit, v := range unused {
		if b.byValue {
			bit = int(v)
		}
		b.numbers[bit], b.free = v, b.free|1<<bit
		if v < int64(len(b.copies)) {
			b.copies[v] |= 1 << bit
		}
	}
}

// toggle empties a full cell, or fills an empty one with what b.cells holds.
func (b *Board) toggle(cell int) {
	b.open[cell] = !b.open[cell]
	change, v := 1, b.cells[cell]
	if !b.open[cell] {
		change, v = -1, -v
	}
	lines := b.through[cell]
	// A row counts places by column; every other line counts them by row.
	row := bits.TrailingZeros64(lines)
	for place := cell - row*b.n; lines != 0; lines, place = lines&(lines-1), row {
		l := &b.lines[bits.TrailingZeros64(lines)]
		l.gaps += change
		l.places ^= 1 << place
		l.lack += v
	}
}

// fill writes v into a gap for good.
func (b *Board) fill(cell int, v int64) {
	if b.unused != nil {
		have := b.copiesOf(v) & b.free
		b.free &^= lowest(have)
		b.stopped = b.stopped || have == 0
	}
	b.cells[cell] = v
	b.toggle(cell)
	b.left--
}

func (b *Board) copiesOf(v int64) set {
	if uint64(v) < uint64(len(b.copies)) {
		return b.copies[v]
	}
	if v < 0 || v > b.unused[len(b.unused)-1] {
		return 0
	}
	return b.searchCopies(v)
}

func (b *Board) searchCopies(v int64) (copies set) {
	for i, _ := slices.BinarySearch(b.unused, v); i < len(b.unused) && b.unused[i] == v; i++ {
		copies |= 1 << i
	}
	return copies
}

func lowest(s set) set { return s & -s }

// least returns the least number of a set that is not empty.
func (b *Board) least(s set) int64 { return b.numbers[bits.TrailingZeros64(s)] }

func (b *Board) greatest(s set) int64 { return b.numbers[bits.Len64(s)-1] }

// single reports whether s holds copies of one number only.
func (b *Board) single(s set) bool { return s != 0 && b.least(s) == b.greatest(s) }

// values lists the different numbers in s.
func (b *Board) values(s set) []int64 {
	var values []int64
	for ; s != 0; s &^= b.copiesOf(b.least(s)) {
		values = append(values, b.least(s))
	}
	return values
}

// gap returns the line's first gap.
func (l *line) gap() int { return l.cells[bits.TrailingZeros32(l.places)] }

// others returns the first two gaps of the line besides cell, as far as it has them.
func (l *line) others(cell int) (gaps [2]int) {
	count := 0
	for places := l.places; places != 0 && count < 2; places &= places - 1 {
		if gap := l.cells[bits.TrailingZeros32(places)]; gap != cell {
			gaps[count] = gap
			count++
		}
	}
	return gaps
}
