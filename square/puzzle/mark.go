package puzzle

import (
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// A Marking is the verdict on a pupil's grid.
type Marking struct {
	Right   bool
	Changed []square.Cell // clues that were altered or left out
	Empty   []square.Cell // gaps that are still blank
	// Wrong is the entries that differ from the answer. For Arrange, which has
	// many, it is those that are not among the numbers, or are used too often.
	Wrong []square.Cell
	Lines []square.Line // full lines that miss the total
}

// Mark checks an attempt. Any grid that does the task and obeys the printed
// rules is right, whether or not it is p.Answer.
func (p Puzzle) Mark(attempt *square.Grid) (Marking, error) {
	task, err := newProblem(p.Clues, p.Rules)
	if err != nil {
		return Marking{}, err
	}
	n := task.n
	if attempt == nil || attempt.Order() != n {
		return Marking{}, impossible(AboutGrid, "the puzzle is %d×%[1]d, and the grid to mark is not", n)
	}
	answer := slices.Repeat([]square.Number{square.Blank()}, n*n)
	if p.Answer != nil && p.Answer.Order() == n && p.Task != Arrange {
		answer = p.Answer.Cells()
	}
	for i, x := range answer {
		if p.Task == Mistake && x != task.cells[i] {
			task.cells[i] = square.Blank()
		}
	}
	tried := problem{n: n, cells: attempt.Cells(), rules: p.Rules}
	if _, ok := commonDenominator(tried.cells); !ok {
		return Marking{}, tooFine(AboutGrid)
	}
	if task.accepts(tried.cells) {
		return Marking{Right: true}, nil
	}
	m := task.markCells(tried.cells, answer)
	total := tried.statedTotal()
	if total.IsBlank() {
		total = sumOf(answer[:n])
	}
	if total.IsBlank() {
		total, _ = tried.total()
	}
	for line := range linear.Lines(n) {
		if sum, gaps := tried.known(line); gaps == 0 && sum != total {
			m.Lines = append(m.Lines, task.line(line))
		}
	}
	return m, nil
}

// markCells judges by the answer, and by the rules where that is blank.
func (p problem) markCells(attempt, answer []square.Number) (m Marking) {
	l := newLedger(p.rules)
	l.takeAll(p.cells)
	for i, x := range attempt {
		switch cell := cellAt(p.n, i); {
		case !p.cells[i].IsBlank():
			if x != p.cells[i] {
				m.Changed = append(m.Changed, cell)
			}
		case x.IsBlank():
			m.Empty = append(m.Empty, cell)
		case answer[i].IsBlank() && l.take(x) != 0, !answer[i].IsBlank() && x != answer[i]:
			m.Wrong = append(m.Wrong, cell)
		}
	}
	return m
}
