package search

import (
	"context"
	"hash/maphash"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// A finder gathers the answers of one problem from several searches, each of which may find any again.
type finder struct {
	problem.Problem
	Found
	ctx      context.Context
	searcher searcher
	offered  *offerSearch
	limit    int

	turns [][]int // the turns and flips that keep the clues: for each cell, the one that it is taken from
	seen  map[uint64][]*square.Grid
	seed  maphash.Seed
}

// newFinder goes on from what a first search found.
func newFinder(ctx context.Context, p problem.Problem, s searcher, first []*square.Grid, limit int) *finder {
	f := &finder{Problem: p, ctx: ctx, searcher: s, limit: limit, seen: map[uint64][]*square.Grid{},
		seed: maphash.MakeSeed()}
	places := exact.Grid(exact.Terms(square.Progression{Step: exact.One}, len(p.Cells)), p.Notation)
	for turn := square.Rotate90; turn <= square.AntiTranspose; turn++ {
		var from []int
		for _, place := range places.Transformed(turn).Cells() {
			from = append(from, int(place.Float64()))
		}
		if slices.Equal(turned(p.Cells, from), p.Cells) {
			f.turns = append(f.turns, from)
		}
	}
	for _, g := range first {
		f.take(g.Cells())
	}
	return f
}

func turned(cells []square.Number, from []int) []square.Number {
	out := make([]square.Number, len(cells))
	for cell := range out {
		out[cell] = cells[from[cell]]
	}
	return out
}

func (f *finder) wantsMore() bool {
	return !f.Complete && len(f.Answers) <= f.limit && f.ctx.Err() == nil
}

// take adds an answer and its turns, and reports whether to go on.
func (f *finder) take(cells []square.Number) bool {
	if f.add(cells) {
		for _, from := range f.turns {
			f.add(turned(cells, from))
		}
	}
	return len(f.Answers) <= f.limit
}

// add reports whether an answer is new.
func (f *finder) add(cells []square.Number) bool {
	var key uint64
	for _, x := range cells {
		key = 31*key + maphash.Comparable(f.seed, x)
	}
	if slices.ContainsFunc(f.seen[key], func(g *square.Grid) bool { return slices.Equal(g.Cells(), cells) }) {
		return false
	}
	g := f.With(cells).Grid()
	f.Answers, f.seen[key] = append(f.Answers, g), append(f.seen[key], g)
	return true
}

// persist gives each search ever larger shares of the budget. The direct one is the quicker at small orders and with
// few gaps, so once it yields a few answers, it alone lists the rest.
func (f *finder) persist(nodes int) {
	const few = 3
	f.offered = newOfferSearch(f.Problem, f.searcher)
	usual := min(nodes, DefaultNodes)
	whole := f.offered != nil && f.offered.whole
	_, listed := f.searcher.(*listSearch)
	for round, share := range []int{usual / 200, usual / 16, nodes / 2} {
		switch {
		case round > 0 && whole && !listed: // the other direct searches are too slow to rival the offer's
			f.searchOffer(nodes)
			return
		case !whole && f.wantsMore():
			f.searcher.sample(f.ctx, share/2, f.take)
		}
		f.searchOffer(share)
		if f.wantsMore() && len(f.Answers) > 1 && f.searcher.endless(f.ctx, f.Answers) {
			break
		}
		yield := 0
		if f.wantsMore() {
			f.Complete = f.searcher.exhaust(f.ctx, share, func(cells []square.Number) bool {
				yield++
				return f.take(cells) && yield < few
			})
		}
		if yield == few && f.wantsMore() {
			f.Complete = f.searcher.exhaust(f.ctx, nodes, f.take)
		}
		if yield == few || !f.wantsMore() {
			break
		}
	}
}

// searchOffer makes ever longer runs, since the time that one takes to find an answer is mostly luck.
func (f *finder) searchOffer(nodes int) {
	for run := 20 * len(f.Cells) * f.Order; nodes > 0 && f.offered != nil && f.wantsMore(); run += run / 4 {
		if f.offered.run(f.ctx, min(run, nodes), f.take) {
			f.Complete, f.offered = f.offered.whole, nil
		}
		nodes -= run
	}
}
