package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/internal/arrange"
	"example.com/magicsquare.git/square/puzzle/internal/place"
)

// A listSearch solves a problem whose numbers are listed, in machine integers.
type listSearch struct {
	place.Problem
	scale    scale
	hopeless bool // the list breaks the rules, lacks a clue or gives no fit total
}

// newListSearch fails if no scale holds the problem's numbers.
func newListSearch(p problem) (*listSearch, bool) {
	sc, list, ok := scaleOf(sorted(p.rules.Numbers))
	if !ok {
		return nil, false
	}
	s := &listSearch{scale: sc, Problem: place.Problem{Order: p.n, Cells: make([]int64, len(p.cells))}}
	for _, v := range list {
		s.Total += v
	}
	s.hopeless = s.Total%int64(p.n) != 0
	s.Total /= int64(p.n)
	if sum := p.rules.Sum; sum != nil && *sum != sc.number(s.Total).Add(sc.origin.Mul(whole(p.n-1))) {
		s.hopeless = true
	}
	if p.rules.limitsCells() {
		if _, broken := newLedger(p.rules).takeAll(p.rules.Numbers); broken != 0 {
			s.hopeless = true
		}
	}
	for i, x := range p.cells {
		if s.Cells[i] = place.Gap; x.IsBlank() {
			continue
		}
		v, onScale := sc.index(x)
		at, listed := slices.BinarySearch(list, v)
		if !onScale || !listed {
			s.hopeless = true
			continue
		}
		s.Cells[i], list = v, slices.Delete(list, at, at+1)
	}
	s.Unused = list
	return s, true
}

func (s *listSearch) exhaust(ctx context.Context, nodes int, found func([]square.Number) bool) bool {
	answer := make([]square.Number, len(s.Cells))
	return s.hopeless || place.Search(ctx, s.Problem, nodes, func(cells []int64) bool {
		for i, v := range cells {
			answer[i] = s.scale.number(v)
		}
		return found(answer)
	})
}

func (s *listSearch) sample(ctx context.Context, nodes int, found func([]square.Number) bool) {
	cells := slices.Clone(s.Cells)
	var gaps []int
	for i, v := range cells {
		if v == place.Gap {
			cells[i], gaps = s.Unused[len(gaps)], append(gaps, i)
		}
	}
	rng := rand.New(rand.NewPCG(0, 0))
	const rounds = 4
	for range rounds {
		// A move weighs a swap with every other gap, each at half a node's cost.
		moves := 2 * nodes / rounds / (len(gaps) + 1)
		if ctx.Err() != nil || arrange.Complete(cells, s.Order, gaps, rng, moves) && !found(s.scale.numbers(cells)) {
			return
		}
	}
}

func (*listSearch) endless(context.Context, int) bool { return false }
