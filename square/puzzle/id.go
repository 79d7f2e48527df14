package puzzle

import (
	"math/big"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/radix"
)

// idVersion names the layout that ID writes, which docs/puzzles.md sets out.
// Printed IDs must open for ever: a new layout takes a new version.
const idVersion = 1

// The ways in which an ID writes the numbers of the grid and the list.
const (
	formNormal = iota // from 1..n², with the total, if any, to match
	formScaled        // as steps from the least
	formSpelt         // each on its own
	forms
)

// ID returns a code that holds the puzzle itself: task, rules, clues and
// notation. FromID brings it back. It is empty if p has no fit clues and rules.
func (p Puzzle) ID() string {
	shown := p.Clues
	if p.Task == Arrange && p.Answer != nil {
		shown = p.Answer // so that the key comes back as it was printed
	}
	pr, err := newProblem(shown, p.Rules)
	if err != nil || p.Task > Arrange {
		return ""
	}
	w := idWriter{problem: pr}
	w.Digit(int64(p.Task), 3)
	if usual := int64(pr.n - 3); usual >= 0 && usual < 4 {
		w.Digit(usual, 5)
	} else {
		w.Digit(4, 5)
		w.Digit(int64(pr.n-1), 20)
	}
	w.Flag(pr.in == square.Decimals)
	w.limits()
	clues := slices.DeleteFunc(slices.Clone(pr.cells), square.Number.IsBlank)
	if p.Task == Fill || !w.Flag(len(clues) == len(pr.cells)) {
		for _, x := range pr.cells {
			w.Flag(x.IsBlank())
		}
	}
	w.numbers(clues, sorted(p.Rules.Numbers))
	return w.Text(idVersion)
}

type idWriter struct {
	radix.Writer
	problem
	scale scale
	size  int64 // of the scale; 0 for formSpelt
}

func (w *idWriter) limits() {
	if !w.Flag(w.rules.limitsCells()) {
		return
	}
	w.Digit(int64(w.rules.Kind), 5)
	w.Flag(w.rules.Distinct)
	for _, bound := range []*square.Number{w.rules.Min, w.rules.Max} {
		if w.Flag(bound != nil) {
			w.spell(*bound)
		}
	}
}

func (w *idWriter) spell(x square.Number) {
	r := x.Rat()
	w.Flag(r.Sign() < 0)
	w.Natural(r.Num())
	if w.Flag(!r.IsInt()) {
		w.Natural(r.Denom())
	}
}

func (w *idWriter) numbers(clues, list []square.Number) {
	form := w.form(clues, list)
	if w.Flag(w.rules.Sum != nil) && form != formNormal {
		w.spell(*w.rules.Sum)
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
func (w *idWriter) form(clues, list []square.Number) int {
	w.scale, w.size = scale{one, one}, int64(len(w.cells))
	all := slices.Concat(list, clues)
	outside := func(x square.Number) bool {
		k, ok := w.scale.index(x)
		return !ok || k < 0 || k >= w.size
	}
	normalSum := w.rules.Sum == nil || *w.rules.Sum == square.Progression{}.Sum(w.n)
	if normalSum && !slices.ContainsFunc(all, outside) && !hasRepeats(list) {
		w.Digit(formNormal, forms)
		return formNormal
	}
	if len(all) > 0 {
		if sc, indexes, ok := scaleOf(sorted(all)); ok {
			w.scale, w.size = sc, slices.Max(indexes)+1
			w.Digit(formScaled, forms)
			w.spell(sc.origin)
			if w.Flag(sc.unit != one) {
				w.spell(sc.unit)
			}
			w.Natural(big.NewInt(w.size))
			return formScaled
		}
	}
	w.size = 0
	w.Digit(formSpelt, forms)
	return formSpelt
}

func (w *idWriter) value(x square.Number) {
	if w.size == 0 {
		w.spell(x)
		return
	}
	k, _ := w.scale.index(x)
	w.Digit(k, w.size)
}

// maxSieve bounds, per cell, a scale whose steps are ticked off one by one.
const maxSieve = 6

// list writes different numbers that lie close together as a tick for each step
// of the scale, up to where the rest must all be in or all be out.
func (w *idWriter) list(list []square.Number) {
	if !w.Flag(w.size > 0 && w.size <= maxSieve*int64(len(list)) && !hasRepeats(list)) {
		for _, x := range list {
			w.value(x)
		}
		return
	}
	for k := int64(0); len(list) > 0 && int64(len(list)) < w.size-k; k++ {
		if w.Flag(list[0] == w.scale.number(k)) {
			list = list[1:]
		}
	}
}

// picks returns each clue's place among the numbers not yet picked, if all have one.
func picks(clues, left []square.Number) (places []int, ok bool) {
	places = make([]int, len(clues))
	for i, x := range clues {
		if places[i] = slices.Index(left, x); places[i] < 0 {
			return nil, false
		}
		left = slices.Delete(left, places[i], places[i]+1)
	}
	return places, true
}
