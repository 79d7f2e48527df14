// Package finite solves a grid whose gaps take their numbers from a short list, by striking out candidates
// and trying the rest.
//
// It knows a number only by its place in the list, its slot, and by its parts, each of which must add up to the same
// on every line. Among sums the one part is the number. Among products they are the exponents of its primes.
package finite

import (
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// MaxSlots is the most numbers that a problem may offer.
const MaxSlots = 2048

// A Problem is the gaps of a grid, and what they may hold.
type Problem struct {
	*linear.Layout
	Gaps   []int
	Supply []int // how many gaps each slot may fill
	Parts  []Part
}

// A Part is something that adds up along a line.
type Part struct {
	Of    []int64 // for each slot
	Clues []int64 // for each line, what its clues add up to
	Total Range
}

// A Range is the integers from Lo to Hi.
type Range struct{ Lo, Hi int64 }

func (r Range) meet(s Range) Range { return Range{max(r.Lo, s.Lo), min(r.Hi, s.Hi)} }

func (r Range) empty() bool { return r.Lo > r.Hi }

// Work is counted in steps of a few instructions, of which so many make a node.
const stepsPerNode = 12
