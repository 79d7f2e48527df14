package puzzle

import (
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// Rules are what a sheet tells the solver, besides that all rows, columns and
// both diagonals have one total. The zero value adds nothing to that.
type Rules struct {
	Sum      *square.Number  // the total of every line
	Numbers  []square.Number // the n² numbers of the full square, clues included
	Kind     Kind
	Min, Max *square.Number // bounds on every cell
	Distinct bool           // no number stands twice
}

// A Rule is one of the rules that a single number can break.
type Rule uint8

// The rules, named after their fields in Rules.
const (
	RuleNumbers Rule = iota + 1
	RuleKind
	RuleMin
	RuleMax
	RuleDistinct
)

func (r Rules) isZero() bool {
	return r.Sum == nil && len(r.Numbers) == 0 && !r.limitsCells()
}

func (r Rules) limitsCells() bool {
	return r.Kind != AnyKind || r.Min != nil || r.Max != nil || r.Distinct
}

// bars returns the rule that keeps x out of every cell, or 0.
func (r Rules) bars(x square.Number) Rule {
	switch {
	case !r.Kind.has(x):
		return RuleKind
	case r.Min != nil && x.Cmp(*r.Min) < 0:
		return RuleMin
	case r.Max != nil && x.Cmp(*r.Max) > 0:
		return RuleMax
	}
	return 0
}

// A ledger holds numbers to the rules as they are written into a grid.
type ledger struct {
	rules  Rules
	sorted []square.Number // rules.Numbers
	used   []int           // at the first copy of each, how many copies are taken
	seen   map[square.Number]bool
}

func newLedger(rules Rules) *ledger {
	l := &ledger{rules: rules, sorted: sorted(rules.Numbers), used: make([]int, len(rules.Numbers))}
	if rules.Distinct {
		l.seen = map[square.Number]bool{}
	}
	return l
}

// take uses up x, unless that breaks a rule, which it returns.
func (l *ledger) take(x square.Number) Rule {
	if broken := l.rules.bars(x); broken != 0 {
		return broken
	}
	if l.seen[x] {
		return RuleDistinct
	}
	if len(l.sorted) > 0 {
		first, ok := slices.BinarySearchFunc(l.sorted, x, square.Number.Cmp)
		if !ok || first+l.used[first] == len(l.sorted) || l.sorted[first+l.used[first]] != x {
			return RuleNumbers
		}
		l.used[first]++
	}
	if l.seen != nil {
		l.seen[x] = true
	}
	return 0
}

// giveBack undoes take.
func (l *ledger) giveBack(x square.Number) {
	delete(l.seen, x)
	if first, ok := slices.BinarySearchFunc(l.sorted, x, square.Number.Cmp); ok {
		l.used[first]--
	}
}

// takeAll takes the numbers among cells, and returns the first cell that
// breaks a rule, if one does.
func (l *ledger) takeAll(cells []square.Number) (cell int, broken Rule) {
	for i, x := range cells {
		if x.IsBlank() {
			continue
		}
		if broken := l.take(x); broken != 0 {
			return i, broken
		}
	}
	return 0, 0
}

// unused lists the rules' numbers that are still to be placed, in rising order.
func (l *ledger) unused() []square.Number {
	var left []square.Number
	for i := 0; i < len(l.sorted); {
		skip := l.used[i]
		for x := l.sorted[i]; i < len(l.sorted) && l.sorted[i] == x; i++ {
			if skip--; skip < 0 {
				left = append(left, x)
			}
		}
	}
	return left
}

// A problem is a grid and rules that are fit to be solved.
type problem struct {
	n     int
	cells []square.Number
	rules Rules
	in    square.Notation
}

// maxDenominatorBits bounds the common denominator of a problem. Unrelated
// denominators multiply, and each sum of such fractions would take milliseconds.
const maxDenominatorBits = 1000

func newProblem(clues *square.Grid, rules Rules) (problem, error) {
	if clues == nil || clues.Order() == 0 {
		return problem{}, impossible(AboutGrid, "there is no grid")
	}
	n := clues.Order()
	if n > MaxOrder {
		return problem{}, pastMaxOrder(n)
	}
	if err := rules.validate(n); err != nil {
		return problem{}, err
	}
	p := problem{n, clues.Cells(), rules, clues.Notation()}
	if _, ok := commonDenominator(p.cells, rules.Numbers); !ok {
		return problem{}, tooFine(AboutGrid)
	}
	return p, nil
}

func pastMaxOrder(order int) *UnmetError {
	return unmet(AboutOrder, "order %d is past the limit of %d for a puzzle", order, MaxOrder)
}

func tooFine(about Subject) *UnmetError {
	return unmet(about, "the fractions' common denominator is past the limit of %d digits", maxDenominatorBits*3/10)
}

func (r Rules) validate(order int) error {
	blank := func(x *square.Number) bool { return x != nil && x.IsBlank() }
	switch {
	case r.Kind > Fraction:
		return impossible(AboutKind, "%v is not a kind of number", r.Kind)
	case blank(r.Sum):
		return impossible(AboutSum, "the total is a blank, not a number")
	case blank(r.Min) || blank(r.Max):
		return impossible(AboutBounds, "a bound is a blank, not a number")
	case r.Min != nil && r.Max != nil && r.Min.Cmp(*r.Max) > 0:
		return impossible(AboutBounds, "the least number allowed is greater than the greatest")
	case len(r.Numbers) != 0 && len(r.Numbers) != order*order:
		return impossible(AboutNumbers, "the %d×%[1]d square takes %d numbers, not %d", order, order*order, len(r.Numbers))
	case slices.ContainsFunc(r.Numbers, square.Number.IsBlank):
		return impossible(AboutNumbers, "the list of numbers has a blank in it")
	}
	return nil
}

// known adds up the numbers on a line, and counts its gaps.
func (p problem) known(line int) (sum square.Number, gaps int) {
	for cell := range linear.Cells(p.n, line) {
		if x := p.cells[cell]; x.IsBlank() {
			gaps++
		} else {
			sum = sum.Add(x)
		}
	}
	return sum, gaps
}

// statedTotal returns the total that the rules give or imply, or a blank.
func (p problem) statedTotal() square.Number {
	switch {
	case p.rules.Sum != nil:
		return *p.rules.Sum
	case len(p.rules.Numbers) > 0:
		return sumOf(p.rules.Numbers).Div(whole(p.n))
	}
	return square.Blank()
}

// accepts reports whether a grid is full, keeps the clues and obeys the rules.
func (p problem) accepts(answer []square.Number) bool {
	if len(answer) != len(p.cells) {
		return false
	}
	for i, x := range answer {
		if x.IsBlank() || x != p.cells[i] && !p.cells[i].IsBlank() {
			return false
		}
	}
	full := problem{n: p.n, cells: answer}
	total, _ := full.known(0)
	if p.rules.Sum != nil && total != *p.rules.Sum {
		return false
	}
	for line := range linear.Lines(p.n) {
		if sum, _ := full.known(line); sum != total {
			return false
		}
	}
	_, broken := newLedger(p.rules).takeAll(answer)
	return broken == 0
}

func (p problem) line(index int) square.Line {
	if index >= 2*p.n {
		return square.Line{Kind: square.Diagonal + square.LineKind(index-2*p.n)}
	}
	return square.Line{Kind: square.LineKind(index / p.n), Index: index % p.n}
}
