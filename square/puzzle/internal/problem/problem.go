// Package problem is a grid with its rules, and what it takes for numbers to obey them.
package problem

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// A Problem is a grid and rules that are fit to be solved.
type Problem struct {
	*linear.Layout
	Cells    []square.Number
	Rules    Rules
	Notation square.Notation
}

// New refuses a grid or rules that are unfit.
func New(clues *square.Grid, rules Rules) (Problem, error) {
	if clues == nil || clues.Order() == 0 {
		return Problem{}, unmet.Impossible(unmet.Grid, "unmet.no-grid")
	}
	if err := cmp.Or(CheckOrder(clues.Order()), rules.Check(clues.Order())); err != nil {
		return Problem{}, err
	}
	p := Problem{linear.LayoutOf(rules.Lines, clues.Order()), clues.Cells(), rules, clues.Notation()}
	return p, CheckDenominators(unmet.Grid, p.Cells, rules.Numbers)
}

// CheckOrder refuses an order that is too large for a puzzle.
func CheckOrder(order int) error {
	if order > linear.MaxOrder {
		return unmet.New(unmet.Order, "unmet.large-order", message.Int(order), message.Int(linear.MaxOrder))
	}
	return nil
}

// Empty returns the problem with no clues.
func Empty(order int, rules Rules) Problem {
	cells := slices.Repeat([]square.Number{square.Blank()}, order*order)
	return Problem{Layout: linear.LayoutOf(rules.Lines, order), Cells: cells, Rules: rules}
}

// With returns the problem with other cells.
func (p Problem) With(cells []square.Number) Problem {
	p.Cells = cells
	return p
}

// Grid returns the cells as a grid.
func (p Problem) Grid() *square.Grid { return exact.Grid(p.Cells, p.Notation) }

// Gaps lists the blank cells.
func (p Problem) Gaps() (gaps []int) {
	for cell, x := range p.Cells {
		if x.IsBlank() {
			gaps = append(gaps, cell)
		}
	}
	return gaps
}

// Usage returns what the clues have used up, as far as they keep the rules.
func (p Problem) Usage() *Usage {
	u, _, _ := NewUsage(p.Rules, p.Cells)
	return u
}

// Allows reports whether some numbers keep the rules on cells.
func (p Problem) Allows(cells []square.Number) bool {
	_, _, broken := NewUsage(p.Rules, cells)
	return broken == 0
}

// Adds reports whether lines are added, as all linear reasoning needs.
func (p Problem) Adds() bool { return p.Rules.Lines.Operation == lines.Sum }

// Known returns what the numbers on a line make, and counts its gaps.
func (p Problem) Known(line int) (total square.Number, gaps int) {
	if !p.Adds() {
		total = exact.One
	}
	for _, cell := range p.Lines[line].Cells {
		if x := p.Cells[cell]; x.IsBlank() {
			gaps++
		} else {
			total = lines.With(p.Rules.Lines.Operation, total, x)
		}
	}
	return total, gaps
}

// StatedTotal returns the total that the rules give or imply, or a blank.
func (p Problem) StatedTotal() square.Number {
	if p.Rules.Sum == nil {
		return p.ListedTotal()
	}
	return *p.Rules.Sum
}

// ListedTotal returns a row's share of the sum of the listed numbers, or a blank.
func (p Problem) ListedTotal() square.Number {
	if len(p.Rules.Numbers) == 0 || !p.Adds() {
		return square.Blank()
	}
	return exact.Sum(p.Rules.Numbers).Div(exact.Int(p.Order))
}

// Total returns the stated total, else that of the first full line, else a blank.
func (p Problem) Total() (total square.Number, shownBy []square.Line) {
	total = p.StatedTotal()
	for line := 0; line < len(p.Lines) && total.IsBlank(); line++ {
		if known, gaps := p.Known(line); gaps == 0 {
			return known, []square.Line{p.Lines[line].Name}
		}
	}
	return total, nil
}

// LinesOff lists the full lines that miss a total.
func (p Problem) LinesOff(total square.Number) (off []int) {
	for line := range p.Lines {
		if known, gaps := p.Known(line); gaps == 0 && known != total {
			off = append(off, line)
		}
	}
	return off
}

// Keeps reports whether a grid is full and keeps the clues.
func (p Problem) Keeps(answer []square.Number) bool {
	return slices.EqualFunc(p.Cells, answer, func(clue, x square.Number) bool {
		return !x.IsBlank() && (x == clue || clue.IsBlank())
	})
}

// Accepts reports whether a grid is full, keeps the clues and obeys the rules.
func (p Problem) Accepts(answer []square.Number) bool {
	if !p.Keeps(answer) {
		return false
	}
	total, _ := p.With(answer).Known(0)
	return (p.Rules.Sum == nil || total == *p.Rules.Sum) && p.With(answer).LinesOff(total) == nil && p.Allows(answer)
}
