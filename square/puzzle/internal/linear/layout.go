// Package linear treats the lines of a square as equations in its gaps.
// Cells are numbered in reading order, and lines as lines.Rule lists them.
package linear

import (
	"math/bits"
	"slices"
	"sync"

	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square"
)

// MaxOrder is the largest order that is solved. Its lines have a bit each in a uint64.
const (
	MaxOrder = 20
	MaxLines = 2*MaxOrder + 2
)

// A Layout is the lines that a rule gives a square of one order, as tables. It never changes.
type Layout struct {
	Order   int
	Lines   []Line
	Through []uint64 // for each cell, a bit for each of its lines

	linesOf [][4]uint8 // the same as a list, filled up with noLine
}

const noLine = MaxLines

// A Line is the cells that must make the total.
type Line struct {
	Name  square.Line
	Cells []int
}

type layoutKey struct {
	rule  lines.Rule
	order int
}

var layouts sync.Map // by layoutKey

// LayoutOf returns the layout of a rule at an order from 1 to MaxOrder.
func LayoutOf(rule lines.Rule, order int) *Layout {
	if known, ok := layouts.Load(layoutKey{rule, order}); ok {
		return known.(*Layout)
	}
	l := &Layout{Order: order, Through: make([]uint64, order*order),
		linesOf: slices.Repeat([][4]uint8{{noLine, noLine, noLine, noLine}}, order*order)}
	for i, line := range rule.Lines(order) {
		cells := make([]int, order)
		for k := range cells {
			row, col := line.Cell(order, k)
			cells[k] = row*order + col
			l.linesOf[cells[k]][bits.OnesCount64(l.Through[cells[k]])] = uint8(i)
			l.Through[cells[k]] |= 1 << i
		}
		l.Lines = append(l.Lines, Line{square.Line{Kind: square.LineKind(line.Kind), Index: line.Index}, cells})
	}
	layouts.Store(layoutKey{rule, order}, l)
	return l
}
