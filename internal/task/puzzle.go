package task

import (
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/square"
)

// A Puzzle is what a task reads of a puzzle.Puzzle.
type Puzzle struct {
	Clues, Answer *square.Grid
	Sum           *square.Number // nil if the total is not given
	Lines         lines.Rule
	Level         Level

	Questions, Definitions []string
}

func (p Puzzle) number(x square.Number) message.Value { return phrase.Number(x, p.Clues.Notation()) }

// rowTotal returns what a row of a full grid makes.
func (p Puzzle) rowTotal(g *square.Grid, row int) square.Number {
	return lines.Total(p.Lines.Operation, g.AppendRow(nil, row))
}

// total returns what every line of the answer makes.
func (p Puzzle) total() message.Value {
	if p.Sum != nil {
		return p.number(*p.Sum)
	}
	return p.number(p.rowTotal(p.Answer, 0))
}

// setClues gives a puzzle its clues, in the notation of its answer.
func (p *Puzzle) setClues(cells []square.Number) { p.Clues = exact.Grid(cells, p.Answer.Notation()) }

func (p Puzzle) byOperation(sum, product message.Key) message.Key {
	if p.Lines.Multiplies() {
		return product
	}
	return sum
}

// numbersOn returns those of a line of a grid.
func numbersOn(g *square.Grid, line lines.Line) []square.Number {
	numbers := make([]square.Number, g.Order())
	for k := range numbers {
		row, col := line.Cell(g.Order(), k)
		numbers[k] = g.At(square.Cell{Row: row, Col: col})
	}
	return numbers
}

// totalOf returns what a line of the clues makes.
func (p Puzzle) totalOf(line lines.Line) square.Number {
	return lines.Total(p.Lines.Operation, numbersOn(p.Clues, line))
}

// linesOff returns the total that most rows and columns of full clues have, and the lines that miss it.
// Of totals that are as common it takes the middle one, which two cells that change places leave.
func (p Puzzle) linesOff() (usual square.Number, off []lines.Line) {
	n := p.Clues.Order()
	all, totals, count := p.Lines.Lines(n), make([]square.Number, 2*n), map[square.Number]int{}
	for i := range totals {
		totals[i] = p.totalOf(all[i])
		count[totals[i]]++
	}
	usual = exact.Sorted(totals)[n]
	for _, total := range totals {
		if count[total] > count[usual] {
			usual = total
		}
	}
	return usual, slices.DeleteFunc(all, func(line lines.Line) bool { return p.totalOf(line) == usual })
}

// CommonTotal returns what every line of the answer makes, or a blank if they differ.
func (p Puzzle) CommonTotal() square.Number {
	p.Clues = p.Answer
	if usual, off := p.linesOff(); len(off) == 0 {
		return usual
	}
	return square.Blank()
}

// accepts reports whether every line of a full grid has one total, which is the puzzle's if it gives one.
func (p Puzzle) accepts(answer *square.Grid) bool {
	p.Answer = answer
	total := p.CommonTotal()
	return !total.IsBlank() && (p.Sum == nil || *p.Sum == total)
}

// UsualTotal returns what most lines of the answer make.
func (p Puzzle) UsualTotal() square.Number {
	p.Clues = p.Answer
	usual, _ := p.linesOff()
	return usual
}

// operand brackets a negative number or term that follows a sign.
func operand(text string, follows bool) string {
	if follows && strings.HasPrefix(text, "-") {
		return "(" + text + ")"
	}
	return text
}

// math words an expression or a sum that is written in ASCII.
func math(text string) message.Math { return message.Math(face.Math(text).String()) }
