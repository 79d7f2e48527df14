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

	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
)

// The limits of a request.
const (
	MaxOrder = 20     // of a puzzle, and of a grid to solve
	MaxCount = 100000 // puzzles in one batch
)

// A Puzzle is a grid and all that a solver is told about it.
// Save it with [Write] or [Puzzle.ID]: encoding/json would leave out its grids.
type Puzzle struct {
	Task  Task
	Level Level
	Rules Rules
	// Clues is the grid as printed, and carries the notation. It is full for
	// Mistake, and differs from Answer in one cell. It is empty for Arrange and Questions. Its
	// labels are the expressions of Unknown, the short questions of Questions, or the letters of the gaps.
	Clues *square.Grid
	// Answer is nil for an adopted puzzle with no known answer. For Arrange,
	// and for an adopted puzzle with several, it is one of them. For Judge it is Clues, magic or not.
	Answer *square.Grid
	Copy   int    // which pupil's sheet it is on, from 1
	Name   string // of that pupil, if known. Only Write keeps it; sheets print render.SheetOptions.Names.

	// Questions has one for each cell in reading order, or is nil. With Definitions, which
	// are numbered from 1, each is a term, and its cell takes the number of its definition.
	Questions, Definitions []string
}

// inner returns the puzzle as its task reads it.
func (p Puzzle) inner() task.Puzzle {
	return task.Puzzle{Clues: p.Clues, Answer: p.Answer, Sum: p.Rules.Sum, Lines: p.Rules.inner().Lines,
		Level: task.Level(p.Level), Questions: p.Questions, Definitions: p.Definitions}
}

// A Task is what a puzzle asks for.
type Task uint8

// The tasks.
const (
	Fill      Task = iota // fill the gaps
	Mistake               // find the one wrong cell
	Arrange               // place the given numbers; any magic arrangement is right
	Judge                 // say whether a full grid is magic
	Unknown               // find the value of the letters in some cells
	Questions             // answer a question for each cell
)

// Tasks lists the tasks.
func Tasks() []Task {
	all := make([]Task, len(task.All))
	for i := range all {
		all[i] = Task(i)
	}
	return all
}

func (t Task) exists() bool { return int(t) < len(task.All) }

// String returns the task's name on the command line and in JSON.
func (t Task) String() string {
	if !t.exists() {
		return name("Task", t)
	}
	return task.Of(t).Name
}

// A Level tells which techniques a puzzle needs: those of its level finish
// it, and those of the level below do not. Judge, Unknown and Questions have levels of their own.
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

func name[E ~uint8](typeName string, value E, names ...string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, uint8(value))
	}
	return names[value]
}
