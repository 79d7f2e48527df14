package letters

import (
	"math/big"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/square"
)

// A Working is the steps that a pupil would take, until no letter is left or none applies.
type Working struct {
	Steps []message.Value
	Hint  int // how many of them it takes to fill a cell or find a letter; 0 if they never do
	// Rest is the grid after them, with a label wherever a letter is left, and Total its total or a blank.
	Rest            *square.Grid
	Total           square.Number
	InNumbers, Full bool // no letter is left; no blank is
}

type worker struct {
	*Problem
	Working
	cells []expr.Expr
	total expr.Expr
}

// Work solves a problem that has an answer, one line or two at a time.
func (p *Problem) Work() Working {
	w := worker{Problem: p, cells: slices.Clone(p.cells), total: p.total}
	isTyped := func(e expr.Expr) bool { return hasLetter(e) && !isOpen(e) }
	for {
		w.InNumbers = !isTyped(w.total) && !slices.ContainsFunc(w.cells, isTyped)
		if w.InNumbers || !w.findTotal() && !w.equateLine() && !w.fillLine() && !w.useCentre() && !w.compareLines() {
			break
		}
	}
	w.Rest, w.Total, w.Full = p.Grid(w.cells), number(w.total), !slices.ContainsFunc(w.cells, isOpen)
	return w.Working
}

func (w *worker) say(key message.Key, values ...message.Value) bool {
	w.Steps = append(w.Steps, message.New(key, values...))
	return true
}

// found is say for a step that is enough for a hint.
func (w *worker) found(key message.Key, values ...message.Value) bool {
	if w.Hint == 0 {
		w.Hint = len(w.Steps) + 1
	}
	return w.say(key, values...)
}

func name(line square.Line) message.Value {
	return lines.Line{Kind: lines.Kind(line.Kind), Index: line.Index}
}

func (w *worker) cell(i int) message.Value { return phrase.Cell(exact.CellAt(w.order, i)) }

// operand brackets an expression that has a sign in it.
func (w *worker) operand(e expr.Expr) message.Math {
	if text := w.Phrase(e); !strings.ContainsAny(string(text), "+−") {
		return text
	}
	return "(" + w.Phrase(e) + ")"
}

// known adds up the cells of a line that are not blank.
func (w *worker) known(line square.Line) (total expr.Expr) {
	for _, i := range w.indexes(line) {
		if !isOpen(w.cells[i]) {
			total = total.Add(w.cells[i])
		}
	}
	return total
}

// signedTerms writes the cells of a line that are known, with a sign before each.
func (w *worker) signedTerms(line square.Line, sign message.Math) (text message.Math) {
	for _, i := range w.indexes(line) {
		if !isOpen(w.cells[i]) {
			text += " " + sign + " " + w.operand(w.cells[i])
		}
	}
	return text
}

func (w *worker) addition(line square.Line) message.Math {
	return w.signedTerms(line, "+")[len(" + "):]
}

// findTotal prefers a line that has no letter.
func (w *worker) findTotal() bool {
	hasGaps := func(line square.Line) bool { return len(w.gaps(w.cells, line)) > 0 }
	full := slices.DeleteFunc(slices.Clone(w.lines), hasGaps)
	if !isOpen(w.total) || len(full) == 0 {
		return false
	}
	line := slices.MinFunc(full, func(a, b square.Line) int {
		return len(w.sum(w.cells, a).Letters()) - len(w.sum(w.cells, b).Letters())
	})
	w.total = w.sum(w.cells, line)
	return w.say("letters.step.total", name(line), w.addition(line), w.Phrase(w.total))
}

// solve puts in the value of a letter that makes two sides equal, and writes it.
func (w *worker) solve(left, right expr.Expr) message.Value {
	letter, value := solveFor(left.Sub(right))
	v := Values{letter: value}
	w.cells, w.total = v.inAll(w.cells), v.In(w.total)
	return w.Equations(v)
}

func (w *worker) equateLine() bool {
	for _, line := range w.lines {
		if sum, total := w.sum(w.cells, line), w.total; !isOpen(sum) && hasLetter(sum.Sub(total)) {
			return w.found("letters.step.equation", name(line), w.Phrase(sum), w.Phrase(total), w.solve(sum, total))
		}
	}
	return false
}

func (w *worker) fillLine() bool {
	for _, line := range w.lines {
		if gaps := w.gaps(w.cells, line); len(gaps) == 1 && !isOpen(w.total) {
			subtraction := w.operand(w.total) + w.signedTerms(line, "−")
			w.cells[gaps[0]] = w.total.Sub(w.known(line))
			return w.found("letters.step.gap", w.cell(gaps[0]), name(line), subtraction, w.Phrase(w.cells[gaps[0]]))
		}
	}
	return false
}

func (w *worker) useCentre() bool {
	const centre = 4
	switch {
	case w.order != 3 || w.rules.NoDiagonals || isOpen(w.total) && isOpen(w.cells[centre]):
		return false
	case isOpen(w.cells[centre]):
		w.cells[centre] = w.total.Times(big.NewRat(1, 3))
		return w.found("letters.step.centre", w.operand(w.total), w.Phrase(w.cells[centre]))
	}
	thrice, total := w.cells[centre].Times(big.NewRat(3, 1)), w.total
	if isOpen(total) {
		w.total = thrice
		return w.say("letters.step.thrice", w.operand(w.cells[centre]), w.Phrase(thrice))
	}
	return hasLetter(thrice.Sub(total)) &&
		w.found("letters.step.centre-equation", w.Phrase(thrice), w.Phrase(total), w.solve(thrice, total))
}

// compareLines takes a line with one gap, and another through that gap: the rest of each have one sum.
func (w *worker) compareLines() bool {
	for _, a := range w.lines {
		shared := w.gaps(w.cells, a)
		for _, b := range w.lines {
			if len(shared) != 1 || a == b || !slices.Contains(w.indexes(b), shared[0]) {
				continue
			}
			left, right := w.known(a), w.known(b)
			switch others := slices.DeleteFunc(w.gaps(w.cells, b), func(i int) bool { return i == shared[0] }); {
			case len(others) == 0 && hasLetter(left.Sub(right)):
				return w.found("letters.step.shared", name(a), name(b), w.Phrase(left), w.Phrase(right),
					w.solve(left, right))
			case len(others) == 1:
				subtraction := w.addition(a) + w.signedTerms(b, "−")
				w.cells[others[0]] = left.Sub(right)
				return w.found("letters.step.shared-gap", name(a), name(b), w.cell(others[0]), subtraction,
					w.Phrase(w.cells[others[0]]))
			}
		}
	}
	return false
}
