package deduce

// A Technique is numbered, and described, as in package puzzle.
type Technique uint8

// The techniques.
const (
	LastGap Technique = iota
	FullLine
	AllNumbers
	OnePair
	Crossing
	SharedGap
	CentreFromTotal
	TotalFromCentre
	Halfway
	Quartet
	OnlyPlace
	Strike
	Suppose
)

// A Move is the outline of a step. Its integers mean something only for the
// techniques that consult the unused numbers.
type Move struct {
	Technique  Technique
	Fills      []Entry
	Lines      []int
	Cell       int
	Value      int64
	Group      []int
	Candidates []int64
	Struck     []int64
	Chain      []Link
}

// An Entry is a number in a cell.
type Entry struct {
	Cell  int
	Value int64
}

// A Link is the last gap of a line, filled under a supposition.
type Link struct {
	Line int
	Entry
}

// tell builds a move only if there is someone to tell it to.
func (b *Board) tell(move func() Move) {
	if b.Record != nil && !b.stopped {
		b.stopped = !b.Record(move())
	}
}
