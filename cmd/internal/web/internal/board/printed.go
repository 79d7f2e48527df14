package board

import (
	"context"
	"slices"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
)

// This file is the part of the check-and-solve tab that needs a printed puzzle, whose clues and answer are known.

// clues returns those of the printed puzzle, with nothing in the cells that are to be typed in.
func (q *gridQuery) clues() *square.Grid {
	if task.Of(q.printed.Task).LabelsAreClues {
		return q.printed.Clues
	}
	return q.printed.Clues.WithLabels(nil)
}

// opened returns the board as an ID opens it: the clues, and what was typed if that is plainly an attempt at them.
func (q *gridQuery) opened(typed []string) square.Reading {
	clues := CellTexts(q.clues(), q.language)
	attempt, err := typedGrid(typed, q.language)
	if err != nil || len(typed) != len(clues) {
		return square.Reading{Grid: q.clues()}
	}
	cells, lead := slices.Clone(typed), 0 // the clues that were typed, less those that were typed over
	for i, clue := range clues {
		cell := exact.CellAt(attempt.Grid.Order(), i)
		entry, isTyped := input.ExpressionAt(attempt.Grid, cell, true)
		given, _ := input.ExpressionAt(q.clues(), cell, true)
		switch {
		case clue == "":
		case !isTyped:
			cells[i] = clue
		case entry.Equal(given):
			lead++
		default:
			lead--
		}
	}
	if reading, err := typedGrid(cells, q.language); err == nil && lead > 0 && !slices.Equal(cells, clues) {
		return reading
	}
	return square.Reading{Grid: q.clues()}
}

// isAttempted reports whether the board holds a printed puzzle, and more than its clues.
func (q *gridQuery) isAttempted() bool {
	return q.printed != nil && !slices.Equal(CellTexts(q.grid, q.language), CellTexts(q.clues(), q.language))
}

// hint points to the first entry that is wrong, if there is one: no step leads on from it.
func (q *gridQuery) hint(ctx context.Context) error {
	if q.isAttempted() {
		if err := q.check(ctx); err != nil || q.Standing == Right {
			return err
		}
	}
	if len(q.Marks) == 0 {
		q.Standing = Open
		return q.solve(ctx, option.Hint)
	}
	first, l := q.Marks[0], q.language
	at := (first.Row-1)*q.grid.Order() + first.Column - 1
	q.Marks = q.Marks[:1]
	cell := exact.CellAt(q.grid.Order(), at)
	q.Sentences = []string{l.Say("web.check.look-again", l.Cell(cell), CellTexts(q.grid, q.language)[at])}
	return nil
}

// showAnswer gives the answer, and beside it the marking of any attempt.
func (q *gridQuery) showAnswer(ctx context.Context) error {
	if err := q.solve(ctx, option.Explain); err != nil || !q.isAttempted() {
		return err
	}
	return q.check(ctx)
}
