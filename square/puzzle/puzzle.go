// Package puzzle solves, explains, rates and makes magic square puzzles.
//
// A [Puzzle] is a grid of clues and the [Rules] printed beside it. [Generate]
// makes puzzles that have exactly one answer under exactly those rules, at a
// [Level] set by the techniques that a person needs. [Solve] and [Explain]
// work on any grid, and [Build] fills a square with numbers of your choice.
// A puzzle is kept as a short ID ([Puzzle.ID], [FromID]) or as JSON ([Write], [Read]).
//
// Arithmetic is exact. Every search is bounded by a count of its steps, never
// by the clock, so equal requests give equal results on every machine.
package puzzle

import (
	"fmt"

	"example.com/magicsquare.git/square"
)

// The limits of a request.
const (
	MaxOrder = 20     // of a puzzle, and of a grid to solve
	MaxCount = 100000 // puzzles in one batch
)

// A Puzzle is a grid and all that a solver is told about it.
type Puzzle struct {
	Task  Task
	Level Level
	Rules Rules
	// Clues is the grid as printed, and carries the notation. It is full for
	// Mistake, and differs from Answer in one cell. It is empty for Arrange.
	Clues *square.Grid
	// Answer is nil for an adopted puzzle with no known answer. For Arrange,
	// and for an adopted puzzle with several, it is one of them.
	Answer *square.Grid
	Copy   int // which pupil's sheet it is on, from 1
}

// A Task is what a puzzle asks for.
type Task uint8

// The tasks.
const (
	Fill    Task = iota // fill the gaps
	Mistake             // find the one wrong cell
	Arrange             // place the given numbers; any magic arrangement is right
)

// Tasks lists the tasks.
func Tasks() []Task { return []Task{Fill, Mistake, Arrange} }

// String returns the task's name on the command line and in JSON.
func (t Task) String() string { return name("Task", t, "fill", "mistake", "arrange") }

// A Level tells which techniques a puzzle needs: those of its level finish
// it, and those of the level below do not.
type Level uint8

// The levels.
const (
	Unrated Level = iota // no level's techniques finish it, or none was asked for
	Easy
	Medium
	Hard
	Expert
)

// Levels lists the levels from Easy up.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// String returns the level's name on the command line and in JSON.
func (l Level) String() string {
	return name("Level", l, "unrated", "easy", "medium", "hard", "expert")
}

// A Kind is a sort of number.
type Kind uint8

// The kinds. Each includes those before it, AnyKind aside.
const (
	AnyKind  Kind = iota
	Whole         // 0, 1, 2 and so on
	Integer       // negatives too
	Decimal       // any number with a finite decimal form
	Fraction      // any rational number
)

// Kinds lists the kinds, AnyKind aside.
func Kinds() []Kind { return []Kind{Whole, Integer, Decimal, Fraction} }

// String returns the kind's name on the command line and in JSON.
func (k Kind) String() string {
	return name("Kind", k, "any", "whole", "integer", "decimal", "fraction")
}

func (k Kind) has(x square.Number) bool {
	switch k {
	case Whole:
		return x.IsInt() && x.Sign() >= 0
	case Integer:
		return x.IsInt()
	case Decimal:
		_, finite := x.Rat().FloatPrec()
		return finite
	}
	return true
}

func (k Kind) isDiscrete() bool { return k == Whole || k == Integer }

// plural names the kind in an error, as in "no square of whole numbers".
func (k Kind) plural() string {
	return name("Kind", k, "numbers", "whole numbers", "integers", "decimals", "fractions")
}

func name[E ~uint8](typeName string, value E, names ...string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, uint8(value))
	}
	return names[value]
}

// gridOf wraps cells that are known to number a square.
func gridOf(cells []square.Number, in square.Notation) *square.Grid {
	g, _ := square.FromCells(cells)
	if in == g.Notation() {
		return g
	}
	return g.WithNotation(in)
}

func cellAt(order, index int) square.Cell {
	return square.Cell{Row: index / order, Col: index % order}
}

func whole(v int) square.Number { return square.Int(int64(v)) }
