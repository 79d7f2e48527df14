package square

import (
	"fmt"
	"iter"

	"example.com/magicsquare.git/internal/message"
)

// MaxStepsOrder is the largest order whose steps are listed.
const MaxStepsOrder = 1001

// A Step is one stage in building a square by hand. Carrying out the Places of
// every step, in order, gives the square that New builds.
type Step struct {
	Action Action
	// Places are the numbers that the step writes or moves, all at once.
	Places []Place
	// Aim is where the diagonal move of a Siamese walk leads: outside the
	// square if it wraps, and not the cell written if that one is taken.
	Aim Cell
	// Marked are the cells that the step picks out for the next one.
	Marked []Cell
	// Letters are the rows of the LUX method's table, when the step changes it.
	Letters []string
}

// A Place says where a number now stands, which may be outside the square for
// a time. The number is the Term of that Rank in the square's Progression.
type Place struct {
	Rank int64
	Cell Cell
}

// An Action is the kind of a step.
type Action uint8

// The actions.
const (
	WalkStart   Action = iota // the first number of a Siamese walk
	WalkOn                    // a diagonal move
	WalkWrap                  // the same, off one edge and in at the opposite one
	WalkBlocked               // a step up or down, as the diagonal cell is taken

	LayDiamond  // write all the numbers slantwise
	FoldRows    // swap what sticks out above and below
	FoldColumns // swap what sticks out left and right
	CloseUp     // at order 3, push the four tips in

	LayInOrder    // write all the numbers in reading order
	MarkDiagonals // of each 4×4 block
	SwapOpposites // each marked number with the one across the centre

	LayQuarter  // a Siamese square of half the order
	MarkColumns // the cells that change halves
	SwapHalves  // each marked number with the one in the other half

	LayLetters  // one to each 2×2 block
	SwapLetters // the middle L with the U below
	LayBlock    // four numbers, in the pattern of the block's letter

	LayCore   // the middle numbers, as a magic square of order 3 or 4
	LayRing   // the small numbers of the next ring out
	CloseRing // the complement of each, facing it

	NumberBlocks // Marked has the top left cell of each block, in the order that they are filled
	LayPattern   // the first block, as a magic square
	CopyPattern  // the next block likewise

	LayLozenge // every other number, along one slanting line of the diamond
	CarryOn    // one such line, with the numbers left out, past the edge of the square
	WrapIn     // each number outside to the opposite side
)

var actionNames = [...]string{
	WalkStart: "start", WalkOn: "move", WalkWrap: "wrap", WalkBlocked: "blocked",
	LayDiamond: "diamond", FoldRows: "fold-rows", FoldColumns: "fold-columns", CloseUp: "close-up",
	LayInOrder: "count", MarkDiagonals: "mark-diagonals", SwapOpposites: "swap-opposites",
	LayQuarter: "quarter", MarkColumns: "mark-columns", SwapHalves: "swap-halves",
	LayLetters: "letters", SwapLetters: "swap-letters", LayBlock: "block",
	LayCore: "core", LayRing: "ring", CloseRing: "close-ring",
	NumberBlocks: "number-blocks", LayPattern: "pattern", CopyPattern: "copy-pattern",
	LayLozenge: "lozenge", CarryOn: "carry-on", WrapIn: "wrap-in",
}

// String names the action as JSON does.
func (a Action) String() string {
	if int(a) >= len(actionNames) {
		return fmt.Sprintf("Action(%d)", a)
	}
	return actionNames[a]
}

// ErrNoSteps is the error of Steps for the Random method. That for any other
// method without steps wraps it.
var ErrNoSteps error = message.New("square.no-steps")

// Steps yields the steps by which a method builds a square. They follow the
// rules as a person would, and share nothing with the formulas behind New.
//
// An order that the method does not take gives an *OrderError.
func Steps(order int, method Method) (iter.Seq[Step], error) {
	method, err := method.For(order)
	switch {
	case err != nil:
		return nil, err
	case method == Random:
		return nil, ErrNoSteps
	case constructions[method].steps == nil:
		return nil, message.New("square.only-formula", message.Text(method.String()), message.Of(ErrNoSteps))
	case order > MaxStepsOrder:
		return nil, message.New("square.many-steps", message.Int(order), message.Int(MaxStepsOrder))
	}
	return constructions[method].steps(order), nil
}

// swapPlaces exchanges the numbers in pairs of cells. It asks partner only about
// the first half of marked, which must hold one cell of each pair.
func swapPlaces(marked []Cell, partner func(Cell) Cell, rank func(Cell) int64) []Place {
	places := make([]Place, 0, len(marked))
	for _, a := range marked[:len(marked)/2] {
		b := partner(a)
		places = append(places, Place{rank(a), b}, Place{rank(b), a})
	}
	return places
}
