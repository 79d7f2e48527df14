package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// sample makes short searches among random values, from ever wider spreads.
// Without bounds, a wide enough spread all but surely avoids every repeat.
func (s *rangeSearch) sample(ctx context.Context, nodes int, found func([]square.Number) bool) {
	if s.hopeless || len(s.Rules.Numbers) > 0 {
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
		spread := int64(len(s.Cells)) << (round % 64 / 3)
		near := s.typical(round%2 == 1, spread)
		s.values = func(unknown int, in exact.Interval) values {
			if s.gaps[unknown] == unknownTotal {
				return s.randomTotals(rng, in, near, spread, round < 8)
			}
			return s.randomValues(rng, in, near, spread)
		}
		s.nodes = probe
		s.run()
		nodes -= probe - s.nodes + 20*len(s.Cells)
	}
}

// typical returns the number near which to sample: the mean of a line, or else
// a clue, or on request a number well clear of the bounds.
func (s *rangeSearch) typical(roomy bool, spread int64) square.Number {
	bounds, room := s.Rules.Bounds(), square.Int(spread*int64(len(s.Cells)))
	switch total := s.StatedTotal(); {
	case !total.IsBlank():
		return total.Div(exact.Int(s.Order))
	case !roomy || s.unbounded():
		return slices.MaxFunc(append([]square.Number{exact.One}, s.Cells...), square.Number.Cmp)
	case bounds.Lo.IsBlank():
		return bounds.Hi.Sub(room)
	case bounds.Hi.IsBlank():
		return bounds.Lo.Add(room)
	}
	return bounds.Lo.Add(bounds.Hi).Div(exact.Int(2))
}

// randomTotals offers totals near n times the given mean. Round ones, which are
// multiples of n, tend to give answers without fractions.
func (s *rangeSearch) randomTotals(rng *rand.Rand, in exact.Interval, mean square.Number, spread int64,
	round bool) values {
	n := exact.Int(s.Order)
	if !round {
		return s.randomValues(rng, in, mean.Mul(n), spread)
	}
	return func(yield func(square.Number) bool) {
		for x := range s.randomValues(rng, in.Times(exact.One.Div(n)), mean, 2) {
			if !yield(x.Mul(n)) {
				return
			}
		}
	}
}

// randomValues offers a few numbers within some steps of the given one. Where
// the kind allows, steps shrink until the interval has room for them.
func (s *rangeSearch) randomValues(rng *rand.Rand, in exact.Interval, near square.Number, spread int64) values {
	perUnit, finer := exact.One, exact.Int(2)
	if s.Rules.Kind == problem.Decimal {
		finer = exact.Int(10)
	}
	if !s.Rules.Kind.IsDiscrete() && in.Finite() {
		need := exact.Ceil(square.Int(spread / 4).Add(exact.One).Div(in.Hi.Sub(in.Lo)))
		for perUnit.Cmp(need) < 0 {
			perUnit = perUnit.Mul(finer)
			s.nodes -= s.nodeCost
		}
	}
	steps := in.Times(perUnit).Integers()
	middle := steps.Clamp(exact.Floor(near.Mul(perUnit)))
	steps = steps.Meet(exact.Between(middle.Sub(square.Int(spread/2)), middle.Add(square.Int(spread/2+1))))
	width, _ := steps.Hi.Sub(steps.Lo).Int64()
	return func(yield func(square.Number) bool) {
		for range min(width+1, 4) {
			if !yield(steps.Lo.Add(square.Int(rng.Int64N(width + 1))).Div(perUnit)) {
				return
			}
		}
	}
}

func (s *rangeSearch) unbounded() bool {
	bounds := s.Rules.Bounds()
	return bounds.Lo.IsBlank() && bounds.Hi.IsBlank()
}

func (s *rangeSearch) endless(ctx context.Context, answers []*square.Grid) bool {
	switch {
	case len(s.Rules.Numbers) > 0 || s.countable():
		return false
	case s.unbounded():
		return s.hasFreedom()
	case !s.Rules.Kind.IsDiscrete() && len(answers) > 1:
		return true // nearly all squares between two answers are answers
	case s.Rules.Sum != nil || s.Rules.Bounds().Finite():
		return false
	}
	return hasRay(ctx, s.Problem) // with one bound, any multiple of it can be added to an answer
}

// hasRay reports whether some square of sums, not all zeros, is 0 at the clues and below 0 nowhere.
func hasRay(ctx context.Context, p problem.Problem) bool {
	ray := asSums(p, slices.Clone(p.Cells), problem.Rules{Kind: problem.Whole, Sum: new(exact.Int(6))})
	for i, x := range ray.Cells {
		ray.Cells[i] = x.Sub(x)
	}
	return len(Find(ctx, ray, 0, DefaultNodes/8).Answers) > 0
}
