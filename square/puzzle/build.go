package puzzle

import (
	"context"
	"errors"
	"slices"

	"example.com/magicsquare.git/square"
)

// maxSearchedOrder is the largest at which Build looks for numbers that are no progression.
const maxSearchedOrder = 40

// Build returns one magic square of the given numbers, and whether the seed
// had a part in it. Where a progression serves, the order may be anything that
// square.New takes. What cannot be built gives an *UnmetError.
func Build(ctx context.Context, order int, numbers Numbers, seed uint64) (g *square.Grid, byChance bool, err error) {
	g, byChance, err = build(ctx, order, numbers, seed)
	if e, ok := errors.AsType[*UnmetError](err); ok && !e.Proved && seed != fallbackSeed {
		g, byChance, err = build(ctx, order, numbers, fallbackSeed)
	}
	if e, ok := errors.AsType[*UnmetError](err); ok {
		numbers.suggest(e, order, func(changed Numbers) bool {
			_, _, err := build(ctx, order, changed, fallbackSeed)
			return err == nil
		})
	}
	if ctx.Err() != nil {
		return nil, false, ctx.Err()
	}
	return g, byChance, err
}

func build(ctx context.Context, order int, numbers Numbers, seed uint64) (*square.Grid, bool, error) {
	s, err := numbers.resolve(order)
	if err != nil {
		return nil, false, err
	}
	if s.lattices != nil && (s.method == square.Auto || order < 3 || order > maxSearchedOrder) {
		for _, l := range slices.Backward(s.lattices[0]) {
			if p, ok := l.progression(); ok {
				s.progression = &p
			}
		}
	}
	switch {
	case s.progression != nil:
		g, err := square.New(order, square.Options{Method: s.method, Numbers: *s.progression, Seed: seed})
		if err != nil {
			return nil, false, err
		}
		return g.WithNotation(s.in), s.method == square.Random, nil
	case s.list != nil && order > MaxOrder:
		return nil, false, unmet(AboutNumbers, "past order %d, listed numbers must rise in equal steps", MaxOrder)
	case order > maxSearchedOrder:
		return nil, false, unmet(AboutSum, "past order %d, the total must be one that a progression of %s has", maxSearchedOrder, numbers.kind().plural())
	}
	st := stock{supply: s, ctx: ctx, rng: jobRandom(seed, order), demand: 1, seen: map[digest]bool{}}
	for cells := range st.all {
		return gridOf(cells, s.in), true, nil
	}
	return nil, false, st.whyEmpty()
}
