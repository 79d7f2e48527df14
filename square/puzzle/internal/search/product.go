package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// A productSearch solves any problem of products, with a factorSearch for each product that is possible.
type productSearch []*factorSearch

func newProductSearch(p problem.Problem) searcher {
	var s productSearch
	if ObviousClash(p) != nil {
		return s
	}
	for _, product := range possibleProducts(p) {
		if f, ok := newFactorSearch(p, product); ok {
			s = append(s, f)
		}
	}
	return s
}

// listedProducts returns the products that a row of the listed numbers may have.
func listedProducts(p problem.Problem) []square.Number {
	return exact.Roots(lines.Total(lines.Product, p.Rules.Numbers), int64(p.Order))
}

// PositiveProduct returns the product that the lines force if every number is positive, or a blank.
func PositiveProduct(p problem.Problem) square.Number {
	if total, _ := p.Total(); !total.IsBlank() || slices.Contains(p.Cells, square.Number{}) {
		return total
	}
	a := newAlgebra(p, allLines)
	roots, _ := a.forced(len(a.gaps) - 1)
	return append(roots, square.Blank())[0]
}

// possibleProducts has a blank for any product but 0.
func possibleProducts(p problem.Problem) []square.Number {
	var zero square.Number
	products := []square.Number{square.Blank(), zero}
	if len(p.Rules.Numbers) > 0 {
		products = listedProducts(p)
	}
	if total, _ := p.Total(); !total.IsBlank() {
		products = []square.Number{total}
		if len(p.Rules.Numbers) > 0 && !slices.Contains(listedProducts(p), total) {
			return nil
		}
	}
	return slices.DeleteFunc(products, func(product square.Number) bool {
		if product != zero {
			return slices.Contains(p.Cells, zero)
		}
		return !p.Allows(make([]square.Number, p.Order)) // a 0 in every row
	})
}

func (s productSearch) exhaust(ctx context.Context, nodes int, found func([]square.Number) bool) bool {
	complete := true
	for _, f := range s {
		if !f.run(ctx, nodes/len(s), found, func(cell int) []square.Number { return f.choices[cell] }) {
			return false
		}
		complete = complete && !f.open
	}
	return complete
}

// sample tries ever more of the smallest numbers, in turn and shuffled.
func (s productSearch) sample(ctx context.Context, nodes int, found func([]square.Number) bool) {
	const rounds = 24
	rng, more := rand.New(rand.NewPCG(0, 0)), true
	take := func(cells []square.Number) bool {
		more = found(cells)
		return more
	}
	for _, f := range s {
		for round := 0; round < rounds && more; round++ {
			count := 3 << (round / 3)
			small := f.smallNumbers(count)
			f.run(ctx, nodes/rounds/len(s), take, func(cell int) []square.Number {
				choices, finite := f.choices[cell]
				if !finite {
					choices = small
				}
				kept := min(len(choices), 2*count)
				// The largest lets a line make a large product of small numbers.
				if choices = slices.Concat(choices[:kept], choices[max(kept, len(choices)-1):]); round%3 > 0 {
					rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
				}
				return choices
			})
		}
	}
}

func (s productSearch) endless(ctx context.Context, answers []*square.Grid) bool {
	return slices.ContainsFunc(s, func(f *factorSearch) bool {
		isOwn := func(g *square.Grid) bool {
			product, _ := f.With(g.Cells()).Known(0)
			return product == f.product || f.product.IsBlank() && product.Sign() != 0
		}
		return (f.wantsZero() || slices.ContainsFunc(answers, isOwn)) && f.endless(ctx)
	})
}
