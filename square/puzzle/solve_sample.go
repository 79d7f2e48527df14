package puzzle

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
)

// sample makes short searches among random values, from ever wider spreads.
// Without bounds, a wide enough spread all but surely avoids every repeat.
func (s *rangeSearch) sample(ctx context.Context, nodes int, found func([]square.Number) bool) {
	if s.hopeless || len(s.rules.Numbers) > 0 {
		return
	}
	rng, more, probe := rand.New(rand.NewPCG(0, 0)), true, 0
	for _, t := range s.turns {
		probe += 8 * s.nodeCost * (len(t.bounds) + 1)
	}
	s.ctx = ctx
	s.found = func(cells []square.Number) bool {
		more = found(cells)
		return false
	}
	for round := 0; more && ctx.Err() == nil && (nodes > 0 || round < 64 && s.unbounded()); round++ {
		spread := int64(len(s.cells)) << (round % 64 / 3)
		near := s.typical(round%2 == 1, spread)
		s.values = func(unknown int, in interval) iter.Seq[square.Number] {
			if s.gaps[unknown] == unknownTotal {
				return s.randomTotals(rng, in, near, spread, round < 8)
			}
			return s.randomValues(rng, in, near, spread)
		}
		s.nodes = probe
		s.run()
		nodes -= probe - s.nodes + 20*len(s.cells)
	}
}

// typical returns the number near which to sample: the mean of a line, or else
// a clue, or on request a number well clear of the bounds.
func (s *rangeSearch) typical(roomy bool, spread int64) square.Number {
	bounds, room := s.rules.bounds(), square.Int(spread*int64(len(s.cells)))
	switch total := s.statedTotal(); {
	case !total.IsBlank():
		return total.Div(whole(s.n))
	case !roomy || s.unbounded():
		return slices.MaxFunc(append([]square.Number{one}, s.cells...), square.Number.Cmp)
	case bounds.lo.IsBlank():
		return bounds.hi.Sub(room)
	case bounds.hi.IsBlank():
		return bounds.lo.Add(room)
	}
	return bounds.lo.Add(bounds.hi).Div(whole(2))
}

// randomTotals offers totals near n times the given mean. Round ones, which are
// multiples of n, tend to give answers without fractions.
func (s *rangeSearch) randomTotals(rng *rand.Rand, in interval, mean square.Number, spread int64, round bool) iter.Seq[square.Number] {
	n := whole(s.n)
	if !round {
		return s.randomValues(rng, in, mean.Mul(n), spread)
	}
	return func(yield func(square.Number) bool) {
		for x := range s.randomValues(rng, in.times(one.Div(n)), mean, 2) {
			if !yield(x.Mul(n)) {
				return
			}
		}
	}
}

// randomValues offers a few numbers within some steps of the given one. Where
// the kind allows, steps shrink until the interval has room for them.
func (s *rangeSearch) randomValues(rng *rand.Rand, in interval, near square.Number, spread int64) iter.Seq[square.Number] {
	perUnit, finer := one, whole(2)
	if s.rules.Kind == Decimal {
		finer = whole(10)
	}
	if !s.rules.Kind.isDiscrete() && in.finite() {
		need := ceil(square.Int(spread / 4).Add(one).Div(in.hi.Sub(in.lo)))
		for perUnit.Cmp(need) < 0 {
			perUnit = perUnit.Mul(finer)
			s.nodes -= s.nodeCost
		}
	}
	steps := in.times(perUnit).integers()
	middle := steps.clamp(floor(near.Mul(perUnit)))
	steps = steps.meet(interval{middle.Sub(square.Int(spread / 2)), middle.Add(square.Int(spread/2 + 1))})
	width, _ := steps.hi.Sub(steps.lo).Int64()
	return func(yield func(square.Number) bool) {
		for range min(width+1, 4) {
			if !yield(steps.lo.Add(square.Int(rng.Int64N(width + 1))).Div(perUnit)) {
				return
			}
		}
	}
}

func (s *rangeSearch) unbounded() bool {
	bounds := s.rules.bounds()
	return bounds.lo.IsBlank() && bounds.hi.IsBlank()
}

func (s *rangeSearch) endless(ctx context.Context, answers int) bool {
	switch {
	case len(s.rules.Numbers) > 0 || s.countable():
		return false
	case s.unbounded():
		return s.hasFreedom()
	case !s.rules.Kind.isDiscrete() && answers > 1:
		return true // nearly all squares between two answers are answers
	case s.rules.Sum != nil || s.rules.bounds().finite():
		return false
	}
	// With one bound, add to an answer any multiple of a square that is 0 at
	// the clues and never crosses 0 elsewhere.
	total := whole(6)
	ray := problem{n: s.n, cells: slices.Clone(s.cells), rules: Rules{Kind: Whole, Sum: &total}}
	for i, x := range ray.cells {
		ray.cells[i] = x.Sub(x)
	}
	return len(ray.solve(ctx, SolveOptions{Limit: 1, Nodes: defaultNodes / 8}).Answers) > 0
}
