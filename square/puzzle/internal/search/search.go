// Package search finds the answers of a problem within a budget of work, or a short proof that it has none.
package search

import (
	"context"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// DefaultNodes is a budget of a second or two of work.
const DefaultNodes = 40_000_000

// Found is what a search came to.
type Found struct {
	Answers  []*square.Grid
	Complete bool // there are no others
	Endless  bool // there are infinitely many
}

// Find looks for one answer more than the limit, to know if that is all. Its budget is in nodes, each about the
// work of trying one listed number.
//
// A direct search, which follows the elimination of the lines, settles most grids at once.
// What it leaves goes to the techniques, and then to short searches in turn.
func Find(ctx context.Context, p problem.Problem, limit, nodes int) Found {
	const firstNodes = 30_000
	var f Found
	s := newSearcher(p)
	f.Complete = s.exhaust(ctx, min(nodes, firstNodes), func(cells []square.Number) bool {
		f.Answers = append(f.Answers, p.With(cells).Grid())
		return len(f.Answers) <= limit
	})
	if f.Complete {
		return f
	}
	if limit == 2 {
		limit = 1 // a third answer would only show that two are not all
	}
	if len(f.Answers) <= limit {
		if only := byTechniques(p); only.Complete {
			return only
		}
		rest := newFinder(ctx, p, s, f.Answers, limit)
		rest.persist(nodes)
		f = rest.Found
	}
	f.Endless = !f.Complete && len(f.Answers) > 0 && s.endless(ctx, f.Answers)
	return f
}

func byTechniques(p problem.Problem) Found {
	if only := deduce.Work(p).Answer; only != nil {
		return Found{Answers: []*square.Grid{p.With(only).Grid()}, Complete: true}
	}
	return Found{}
}

// Exhaust visits every answer once, and reports whether it got through.
func Exhaust(ctx context.Context, p problem.Problem, nodes int, found func([]square.Number) bool) bool {
	s := newSearcher(p)
	if !p.Adds() {
		if offered := newOfferSearch(p, s); offered != nil && offered.whole {
			return offered.run(ctx, nodes, found)
		}
	}
	return s.exhaust(ctx, nodes, found)
}

// A searcher looks for the answers of one problem.
type searcher interface {
	// exhaust visits every answer once, and reports whether it got through.
	exhaust(ctx context.Context, nodes int, found func([]square.Number) bool) bool
	// sample looks here and there, which is quicker where answers are many.
	sample(ctx context.Context, nodes int, found func([]square.Number) bool)
	// offer lists numbers for the gaps, if a few will do.
	offer() (offer, bool)
	// endless reports whether a problem with these answers, 1 or more, is sure to have infinitely many.
	endless(ctx context.Context, answers []*square.Grid) bool
}

func newSearcher(p problem.Problem) searcher {
	if !p.Adds() {
		return newProductSearch(p)
	}
	if len(p.Rules.Numbers) == 0 && p.Rules.Distinct && p.Rules.Kind.IsDiscrete() {
		// The bounds may leave just enough different numbers, which are then as good as listed.
		if bounds := narrowBounds(p); bounds.Hi.Sub(bounds.Lo) == exact.Int(len(p.Cells)-1) {
			p.Rules.Numbers = exact.Terms(square.Progression{Start: bounds.Lo, Step: exact.One}, len(p.Cells))
		}
	}
	if scaled, ok := p.Scaled(); ok {
		return &listSearch{scaled}
	}
	return newRangeSearch(p)
}
