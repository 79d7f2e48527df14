// Package task holds all that differs from one task to another, a file for each.
// The generator, sheets, books, the page, JSON and IDs read it here, and name no task.
package task

import (
	"encoding/json"
	"math/rand/v2"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// All lists the tasks by their value as a puzzle.Task. IDs hold that value, so a new task goes last.
var All = []*Task{
	&fill,
	&mistake,
	&arrange,
	&judge,
	&unknown,
	&questions,
}

// Of returns the description of a puzzle.Task. A value that is no task gets that of the first.
func Of[T ~uint8](t T) *Task {
	if int(t) >= len(All) {
		return All[0]
	}
	return All[t]
}

// A Task is one thing that a puzzle can ask for. An empty key means that there is nothing to say.
type Task struct {
	Name string // on the command line and in JSON

	// Graded puzzles have a level, up to Hardest.
	Graded  bool
	Hardest Level
	// Deduced puzzles are graded by the techniques, and have a choice of blanks. Their worked key is the steps
	// of puzzle.Explain, each marked in its cell. One that is Unrated may have several answers, or none.
	Deduced bool
	// Products and Expressions say that its lines may be multiplied, and its cells be algebra.
	Products, Expressions bool
	// AnyArrangement puzzles list their numbers, and every magic square of those is right. So the numbers alone
	// tell two puzzles apart, and marking ignores Answer.
	AnyArrangement bool
	// IDHoldsAnswer in place of the clues, which are an empty grid.
	IDHoldsAnswer bool

	// What the sheet asks. Ask and AskEach take lines.Rule.Goal.
	Ask, AskEach  message.Key // above one puzzle, and above several
	Short         message.Key // beside a puzzle, where tasks are mixed
	Section       message.Key // in the name of a book's section, in place of the level
	BookRule      message.Key // in a book's rules
	BookRuleAlone message.Key // the same, in a book with no other task
	// Total tells the levels at which the total is given. It is nil if all do, or the task is Deduced.
	Total func(Level) bool
	// Fields returns what the solver writes besides cells. With those, no total is asked for. It may be nil.
	Fields func(Puzzle) []Field
	// LabelsAreClues says that nothing is written in a cell that has a label.
	LabelsAreClues bool
	// TotalBoxes asks for a box at the end of each line.
	TotalBoxes bool

	// What the key shows.
	Legend       message.Key // once in any key
	WorkedLegend message.Key // once in a worked key
	TextRemark   message.Key // under each answer in plain text
	// Remark returns what the grid of a puzzle's Answer does not show, or nil.
	Remark func(Puzzle) message.Value
	// Work returns the steps to a puzzle's Answer. It is nil for a Deduced task.
	Work func(Puzzle) []message.Value

	// Wish returns the numbers that suit a puzzle, for a request that leaves the choice open. It may be nil.
	Wish func(Request, Level, int) Wish
	// Integers reports whether the answer must hold only those. It may be nil.
	Integers func(Request) bool
	// Suits reports whether an answer makes a good puzzle. It is nil if all do.
	Suits func(answer []square.Number) bool
	// Pose gives clues to a puzzle that has its answer, and reports whether that answer made one.
	Pose func(p *Puzzle, rng *rand.Rand, with Tools) bool
	// Gaps returns the clues with a blank in each cell that is the solver's to write. Marking keeps the others.
	Gaps func(Puzzle) *square.Grid

	// A puzzle from an ID or a file has an Answer that is missing or not yet trusted. A task has one of these:
	// FindGaps is Gaps for such a puzzle, whose lines and rules then prove its answer.
	FindGaps func(Puzzle) (*square.Grid, error)
	// Prove gives it its Answer and Level, by reasoning of the task's own.
	Prove func(p *Puzzle) error

	// Save adds to a puzzle's JSON what follows from it. It may be nil.
	Save func(Puzzle, *Saved)

	// Read takes a solver's reply that is no grid. If it is nil, the reply gives the gaps by letter.
	Read func(p Puzzle, text string) (Reply, bool)
}

// A Level is numbered and described as puzzle.Level is.
type Level uint8

// The levels.
const (
	Unrated Level = iota
	Easy
	Medium
	Hard
	Expert
)

// Saved are the fields of a puzzle's JSON that only some tasks have, and that reading works out afresh.
type Saved struct {
	Unknowns map[string]json.RawMessage `json:"unknowns,omitempty"`
	Magic    *bool                      `json:"magic,omitempty"`
}

// A Field is a place for part of an answer: a line after its text, or a box to tick before it.
type Field struct {
	Text message.Value
	Tick bool
}

// A Reply is the grid that a solver's words amount to, or else whether they are right.
type Reply struct {
	Grid  *square.Grid
	Right bool
}

// A Request is what a puzzle.Spec says of a task.
type Request struct {
	Topic              Topic
	Terms, Definitions []string
	Min, Max           *square.Number
}

// A Wish is the bounds of an answer's numbers, or a list of them in rising order. The zero value wishes nothing.
type Wish struct {
	Min, Max *square.Number
	Among    []int64
}

// Asks returns the key of what a sheet asks of a puzzle, alone or with others.
func (t *Task) Asks(p Puzzle, several bool) message.Key {
	switch {
	case p.Definitions != nil:
		return "task.terms"
	case several:
		return t.AskEach
	}
	return t.Ask
}

// Mixed is Ask for a sheet of several tasks.
const Mixed message.Key = "task.any"

// Tools are what the generator does for a task, with the answer in hand.
type Tools struct {
	Request
	// Heads is true for about half of a sheet's puzzles, in no pattern.
	Heads bool
	// Dig returns the cells to blank for the level and number of blanks asked for, or nil.
	Dig func() []int
	// Choosy says to hold out for a good puzzle. If not, those have run short.
	Choosy bool
	// Allows reports whether x is of the kind and within the bounds asked for.
	Allows func(x square.Number) bool
}

func never(Level) bool { return false }

func noRemark(Puzzle) message.Value { return nil }

func printedGaps(p Puzzle) *square.Grid { return p.Clues }

func findPrintedGaps(p Puzzle) (*square.Grid, error) { return p.Clues, nil }
