package puzzle

import "example.com/magicsquare.git/square"

// A Technique is one way of reasoning.
type Technique uint8

// The techniques, from the easiest. Each comment tells what its Step holds.
const (
	// LastGap: Lines[0] has one gap.
	LastGap Technique = iota

	// FullLine: Lines[0] is full, and gives the Total.
	FullLine
	// AllNumbers: the numbers to use add up to Value, which Order rows share.
	AllNumbers
	// OnePair: only one pair of unused numbers completes Lines[0]. With Value,
	// one of the two, in Cell, Lines[1] could not be completed. There is no
	// Lines[1] if the two are equal.
	OnePair
	// Crossing: Lines[0] and Lines[1] have two gaps each and share one. Only
	// one number is in a pair that completes the first and in one for the second.
	Crossing

	// SharedGap: the one gap of Lines[0], Cell, is on Lines[1], which has one more.
	SharedGap
	// CentreFromTotal: the centre of a 3×3 square is a third of the Total.
	CentreFromTotal
	// TotalFromCentre: the Total of a 3×3 square is three times its centre, Value.
	TotalFromCentre
	// Halfway: in a 3×3 square Group[0] is halfway between Group[1] and Group[2].
	Halfway
	// Quartet: in a 4×4 square the four cells of Group add up to the Total.
	Quartet
	// OnlyPlace: none of Lines can be completed with the number that is filled
	// in, and they cover every other gap.
	OnlyPlace
	// Strike: Lines[0] cannot be completed with any of Struck in Cell, given
	// what was struck out since the last entry. That leaves Candidates.
	Strike

	// Suppose: Value in Cell forces Chain, after which Lines[0] cannot be
	// completed. That leaves Candidates.
	Suppose
)

// Level returns the first level that uses t.
func (t Technique) Level() Level {
	switch {
	case t == LastGap:
		return Easy
	case t < SharedGap:
		return Medium
	case t < Suppose:
		return Hard
	}
	return Expert
}

// A Step is one deduction. Its Technique tells which fields matter.
type Step struct {
	Technique Technique
	Fills     []Entry       // what it writes in; some steps only prepare the next
	Total     square.Number // of every line; blank while that is unknown
	Order     int           // of the square

	Lines      []LineState
	Cell       square.Cell
	Value      square.Number
	Group      []Entry // with the step's own entry made
	Candidates []square.Number
	Struck     []square.Number
	Chain      []Link
}

// An Entry is a number in a cell.
type Entry struct {
	Cell  square.Cell
	Value square.Number
}

// A LineState is a line as it stands when a step looks at it.
type LineState struct {
	Line  square.Line
	Known []square.Number
	Gaps  int
	Lack  square.Number      // the total less Known; blank while the total is unknown
	Pairs [][2]square.Number // for OnePair and Crossing, the unused pairs that make Lack
}

// A Link is an entry that a line forces, under a supposition.
type Link struct {
	Line square.Line
	Entry
}
