package puzzle

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"example.com/magicsquare.git/square"
)

// A rangeSearch solves any problem, in exact numbers. It fills the unknowns in
// turn, each from the range that the equations still allow it.
type rangeSearch struct {
	*algebra
	equations []equation
	ranges    []interval
	hopeless  bool
	turns     []turn
	nodeCost  int // of one bound, counted in a listSearch's nodes

	// The search under way:
	ctx    context.Context
	nodes  int
	values func(unknown int, in interval) iter.Seq[square.Number]
	found  func([]square.Number) bool
	ledger *ledger
	answer []square.Number
	left   []square.Number // each equation's value, less the terms filled in
}

// A turn is an unknown and the equations that it is in.
type turn struct {
	unknown int
	bounds  []bound
}

type bound struct {
	equation      int
	coef, inverse square.Number
	later         interval // what the terms of later turns can add up to
}

func newRangeSearch(p problem) *rangeSearch {
	s := &rangeSearch{algebra: newAlgebra(p, allLines), nodeCost: 3}
	s.equations = slices.Clone(s.lines)
	for _, e := range s.solved {
		if e != nil {
			s.equations = append(s.equations, *e)
		}
	}
	bounds := p.bounds()
	if isLarge(bounds.lo) || isLarge(bounds.hi) || slices.ContainsFunc(s.lines, func(e equation) bool { return isLarge(e.value) }) {
		s.nodeCost = 600
	}
	s.hopeless = p.clashOfRules() != nil || s.clash() != nil || bounds.empty() ||
		p.rules.Kind.isDiscrete() && slices.ContainsFunc(s.equations, equation.unevenly) ||
		p.tooFewNumbers() || !s.narrowRanges(bounds)
	if !s.hopeless {
		s.planTurns()
	}
	return s
}

// bounds narrows those of the rules, for different integers with a known total:
// the greatest is what is left when all the others are as small as can be.
func (p problem) bounds() interval {
	bounds, all := p.rules.bounds(), p.statedTotal().Mul(whole(p.n))
	if !p.rules.Distinct || !p.rules.Kind.isDiscrete() {
		return bounds
	}
	others := len(p.cells) - 1
	apart := whole(others * (others - 1) / 2)
	return bounds.meet(bounds.times(whole(others)).plus(interval{apart, apart.Neg()}).from(all).integers())
}

// tooFewNumbers reports whether different integers cannot stay within the
// bounds, or reach the total within them.
func (p problem) tooFewNumbers() bool {
	if !p.rules.Distinct || !p.rules.Kind.isDiscrete() {
		return false
	}
	totals, total := totalsWithin(p.rules.bounds(), p.n), p.statedTotal()
	return totals.empty() || !total.IsBlank() && !totals.has(total)
}

// totalsWithin bounds the total of a square of different integers.
func totalsWithin(bounds interval, order int) interval {
	half := square.Frac(int64(order*order-1), 2)
	return interval{bounds.lo.Add(half), bounds.hi.Sub(half)}.times(whole(order))
}

// narrowRanges lets each equation bound each of its unknowns by the others,
// and reports false if that leaves one no value.
func (s *rangeSearch) narrowRanges(bounds interval) bool {
	s.ranges = slices.Repeat([]interval{bounds}, len(s.gaps))
	if len(s.gaps) > 0 && s.gaps[0] == unknownTotal {
		s.ranges[0] = bounds.times(whole(s.n))
	}
	const rounds = 8 // fractions could go on narrowing for ever
	for range rounds {
		before := slices.Clone(s.ranges)
		for _, e := range s.equations {
			if !s.narrowBy(e) {
				return false
			}
		}
		if slices.Equal(before, s.ranges) {
			break
		}
	}
	return true
}

func (s *rangeSearch) narrowBy(e equation) bool {
	later := make([]interval, len(e.terms)+1)
	for i, t := range slices.Backward(e.terms) {
		later[i] = later[i+1].plus(s.ranges[t.unknown].times(t.coef))
	}
	var earlier interval
	for i, t := range e.terms {
		r := s.ranges[t.unknown].meet(earlier.plus(later[i+1]).from(e.value).times(one.Div(t.coef)))
		if s.rules.Kind.isDiscrete() {
			r = r.integers()
		}
		if r.empty() {
			return false
		}
		s.ranges[t.unknown], earlier = r, earlier.plus(r.times(t.coef))
	}
	return true
}

// planTurns puts each unknown that is not free straight after the last that it depends on.
func (s *rangeSearch) planTurns() {
	place := func(unknown int) int {
		switch e := s.solved[unknown]; {
		case e == nil:
			return 2 * unknown
		case len(e.terms) == 1:
			return -1
		default:
			return 2*e.terms[len(e.terms)-2].unknown + 1
		}
	}
	s.turns = make([]turn, len(s.gaps))
	for unknown := range s.turns {
		s.turns[unknown].unknown = unknown
	}
	for i, e := range s.equations {
		for _, t := range e.terms {
			s.turns[t.unknown].bounds = append(s.turns[t.unknown].bounds, bound{equation: i, coef: t.coef, inverse: one.Div(t.coef)})
		}
	}
	slices.SortStableFunc(s.turns, func(a, b turn) int { return cmp.Compare(place(a.unknown), place(b.unknown)) })
	later := make([]interval, len(s.equations))
	for _, t := range slices.Backward(s.turns) {
		for i, b := range t.bounds {
			t.bounds[i].later = later[b.equation]
			later[b.equation] = later[b.equation].plus(s.ranges[t.unknown].times(b.coef))
		}
	}
}

// run reports whether it tried all the values that s.values offered.
func (s *rangeSearch) run() bool {
	s.ledger, s.answer, s.left = newLedger(s.rules), slices.Clone(s.cells), s.left[:0]
	s.ledger.takeAll(s.cells)
	for _, e := range s.equations {
		s.left = append(s.left, e.value)
	}
	return s.fill(0)
}

func (s *rangeSearch) fill(depth int) bool {
	if depth == len(s.turns) {
		return s.found(s.answer)
	}
	t := s.turns[depth]
	in := s.ranges[t.unknown]
	for _, b := range t.bounds {
		in = in.meet(b.later.from(s.left[b.equation]).times(b.inverse))
	}
	switch s.nodes -= s.nodeCost * len(t.bounds); {
	case in.empty():
		return true
	case in.finite() && in.lo == in.hi:
		return s.try(depth, in.lo)
	}
	for x := range s.values(t.unknown, in) {
		if !s.try(depth, x) {
			return false
		}
	}
	return true
}

func (s *rangeSearch) try(depth int, x square.Number) bool {
	if s.nodes -= s.nodeCost; s.nodes < 0 || s.ctx.Err() != nil {
		return false
	}
	t := s.turns[depth]
	if cell := s.gaps[t.unknown]; cell != unknownTotal {
		if s.ledger.take(x) != 0 {
			return true
		}
		defer s.ledger.giveBack(x)
		s.answer[cell] = x
	}
	for _, b := range t.bounds {
		s.left[b.equation] = s.left[b.equation].Sub(x.Mul(b.coef))
	}
	more := s.fill(depth + 1)
	for _, b := range t.bounds {
		s.left[b.equation] = s.left[b.equation].Add(x.Mul(b.coef))
	}
	return more
}

// countable reports whether each free unknown has finitely many values to try.
func (s *rangeSearch) countable() bool {
	stepwise := s.rules.Kind.isDiscrete() || len(s.rules.Numbers) > 0
	for unknown, r := range s.ranges {
		if s.solved[unknown] == nil && (!r.finite() || !stepwise && r.lo != r.hi) {
			return false
		}
	}
	return true
}

func (s *rangeSearch) exhaust(ctx context.Context, nodes int, found func([]square.Number) bool) bool {
	if s.hopeless || !s.countable() {
		return s.hopeless
	}
	listed := slices.Compact(slices.Clone(sorted(s.rules.Numbers)))
	s.ctx, s.nodes, s.found = ctx, nodes, found
	s.values = func(_ int, in interval) iter.Seq[square.Number] {
		if len(listed) > 0 {
			first, _ := slices.BinarySearchFunc(listed, in.lo, square.Number.Cmp)
			end, _ := slices.BinarySearchFunc(listed, in.hi, square.Number.Cmp)
			return slices.Values(listed[first:min(end+1, len(listed))])
		}
		return func(yield func(square.Number) bool) {
			for x := ceil(in.lo); x.Cmp(in.hi) <= 0 && yield(x); {
				x = x.Add(one)
			}
		}
	}
	return s.run()
}
