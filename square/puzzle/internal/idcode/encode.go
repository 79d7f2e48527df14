package idcode

import (
	"math/big"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
	"example.com/magicsquare.git/square/puzzle/internal/radix"
)

// The versions name the layouts. Printed IDs must open
// for ever: a new layout takes a new version. The first is used wherever it holds the puzzle.
const (
	versionA = iota + 1
	versionC // no ID has a B, which passes for an 8
)

// How many of task.All each version has room for.
const tasksA, tasksC = 3, 16

// A Puzzle is what an ID holds.
type Puzzle struct {
	Task uint8 // its place in task.All
	problem.Problem
	Level  task.Level // if its task cannot work that out
	Labels []string   // expressions in x and y, on blank cells
}

// IsFirstVersion reports whether the first release could hold a task under some rules.
func IsFirstVersion(taskIndex uint8, r problem.Rules) bool {
	return taskIndex < tasksA && r.Lines == lines.Rule{} && r.Kind != problem.Algebra
}

// The ways in which an ID writes the numbers of the grid and the list.
const (
	formNormal = iota // from 1..n², with the total, if any, to match
	formScaled        // as steps from the least
	formSpelt         // each on its own
	forms
)

// Encode returns the ID of a puzzle. It is empty if none holds it.
func Encode(p Puzzle) string {
	w := writer{Problem: p.Problem}
	if IsFirstVersion(p.Task, p.Rules) {
		w.Digit(int64(p.Task), tasksA)
		w.grid(p.Task)
		return w.Text(versionA)
	}
	w.Digit(int64(p.Task), tasksC)
	w.Digit(int64(p.Level), levels)
	w.Flag(p.Rules.Lines.NoDiagonals)
	w.Flag(p.Rules.Lines.Multiplies())
	if w.Flag(p.Rules.Kind == problem.Algebra) {
		w.Rules.Kind = problem.AnyKind
		w.expressions = true
	}
	w.grid(p.Task)
	if w.Flag(p.Labels != nil) {
		w.labels(p.Labels)
	}
	if w.unfit {
		return ""
	}
	return w.Text(versionC)
}

const levels = int64(task.Expert + 1)

// labelLetters are those of the expressions in labels.
var labelLetters = []rune("xy")

func (w *writer) labels(labels []string) {
	for _, cell := range w.Gaps() {
		e, err := expr.Parse(labels[cell])
		for _, letter := range labelLetters {
			if c := e.Coefficient(letter); w.Flag(c.Sign() != 0) {
				w.spell(square.FromRat(c))
			}
			e = e.With(letter, expr.Expr{})
		}
		w.spell(square.FromRat(e.Constant()))
		w.unfit = w.unfit || err != nil || !e.IsConstant()
	}
}

func (w *writer) terms(clues []square.Number) {
	all := slices.Clone(clues)
	if w.Flag(w.Rules.Sum != nil) {
		all = append(all, *w.Rules.Sum)
	}
	w.unfit, w.Rules.Sum = len(w.Rules.Numbers) > 0 || len(clues) == 0, nil // the total is among the values
	for term := 0; term < terms && !w.unfit; term++ {
		coefficients := make([]square.Number, len(all))
		for i, x := range all {
			packed, ok := x.Int64()
			coefficients[i], w.unfit = square.Int(expr.Coefficients(packed)[term]), w.unfit || !ok
		}
		w.form(coefficients, nil)
		for _, c := range coefficients {
			w.value(c)
		}
	}
}

// terms counts those of an expression in square.Algebra.
const terms = 3

func (w *writer) grid(taskIndex uint8) {
	if usual := int64(w.Order - 3); usual >= 0 && usual < 4 {
		w.Digit(usual, 5)
	} else {
		w.Digit(4, 5)
		w.Digit(int64(w.Order-1), 20)
	}
	w.Flag(exact.IsDecimal(w.Notation))
	w.limits()
	clues := slices.DeleteFunc(slices.Clone(w.Cells), square.Number.IsBlank)
	if task.Of(taskIndex).Deduced || !w.Flag(len(clues) == len(w.Cells)) {
		for _, x := range w.Cells {
			w.Flag(x.IsBlank())
		}
	}
	if w.expressions {
		w.terms(clues)
	} else {
		w.numbers(clues, exact.Sorted(w.Rules.Numbers))
	}
}

type writer struct {
	radix.Writer
	problem.Problem
	scale exact.Scale
	size  int64 // of the scale; 0 for formSpelt

	expressions, unfit bool
}

func (w *writer) limits() {
	if !w.Flag(w.Rules.LimitsCells()) {
		return
	}
	w.Digit(int64(w.Rules.Kind), 5)
	w.Flag(w.Rules.Distinct)
	for _, bound := range []*square.Number{w.Rules.Min, w.Rules.Max} {
		if w.Flag(bound != nil) {
			w.spell(*bound)
		}
	}
}

func (w *writer) spell(x square.Number) {
	r := x.Rat()
	w.Flag(r.Sign() < 0)
	w.Natural(r.Num())
	if w.Flag(!r.IsInt()) {
		w.Natural(r.Denom())
	}
}

func (w *writer) numbers(clues, list []square.Number) {
	form := w.form(clues, list)
	if w.Flag(w.Rules.Sum != nil) && form != formNormal {
		w.spell(*w.Rules.Sum)
	}
	if w.Flag(len(list) > 0) {
		if form != formNormal {
			w.list(list)
		}
		if places, listed := picks(clues, slices.Clone(list)); w.Flag(listed) {
			for i, at := range places {
				w.Digit(int64(at), int64(len(list)-i))
			}
			return
		}
	}
	for _, x := range clues {
		w.value(x)
	}
}

// form chooses and writes the form, and the scale that goes with it.
func (w *writer) form(clues, list []square.Number) int {
	w.scale, w.size = exact.Scale{Origin: exact.One, Unit: exact.One}, int64(len(w.Cells))
	all := slices.Concat(list, clues)
	outside := func(x square.Number) bool {
		k, ok := w.scale.Index(x)
		return !ok || k < 0 || k >= w.size
	}
	normalSum := w.Rules.Sum == nil || *w.Rules.Sum == square.Progression{}.Sum(w.Order)
	if normalSum && !slices.ContainsFunc(all, outside) && !exact.HasRepeats(list) {
		w.Digit(formNormal, forms)
		return formNormal
	}
	if len(all) > 0 {
		if sc, indexes, ok := exact.ScaleOf(exact.Sorted(all)); ok {
			w.scale, w.size = sc, slices.Max(indexes)+1
			w.Digit(formScaled, forms)
			w.spell(sc.Origin)
			if w.Flag(sc.Unit != exact.One) {
				w.spell(sc.Unit)
			}
			w.Natural(big.NewInt(w.size))
			return formScaled
		}
	}
	w.size = 0
	w.Digit(formSpelt, forms)
	return formSpelt
}

func (w *writer) value(x square.Number) {
	if w.size == 0 {
		w.spell(x)
		return
	}
	k, _ := w.scale.Index(x)
	w.Digit(k, w.size)
}

// maxTicksPerCell bounds a scale whose steps are ticked off one by one.
const maxTicksPerCell = 6

func (w *writer) list(list []square.Number) {
	if !w.Flag(w.size > 0 && w.size <= maxTicksPerCell*int64(len(list)) && !exact.HasRepeats(list)) {
		for _, x := range list {
			w.value(x)
		}
		return
	}
	for k := int64(0); len(list) > 0 && int64(len(list)) < w.size-k; k++ {
		if w.Flag(list[0] == w.scale.Number(k)) {
			list = list[1:]
		}
	}
}

// picks returns each clue's place among the numbers not yet picked, if all have one.
func picks(clues, left []square.Number) (places []int, ok bool) {
	places = make([]int, len(clues))
	for i, x := range clues {
		places[i] = slices.Index(left, x)
		if places[i] < 0 {
			return nil, false
		}
		left = slices.Delete(left, places[i], places[i]+1)
	}
	return places, true
}
