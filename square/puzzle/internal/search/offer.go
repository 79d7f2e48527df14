package search

import (
	"context"
	"math/big"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/finite"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// An offer is a short list of numbers for the gaps, from which package finite can fill them.
type offer struct {
	numbers []square.Number // rising; listed ones as often as they are unused
	whole   bool            // no answer has any other
	parts   []part
}

// A part is something in a number that adds up along a line: for sums its place on a scale,
// and for products the exponent of a prime.
type part struct {
	of    func(square.Number) int64
	total finite.Range
}

var anyTotal = finite.Range{Lo: -exact.MaxIndex << 8, Hi: exact.MaxIndex << 8}

// offer gives the integers that the lines leave, if those are few. Otherwise it gives some around the clues.
func (s *rangeSearch) offer() (offer, bool) {
	if s.hopeless || len(s.Rules.Numbers) > 0 || !s.hasFreedom() {
		return offer{}, false
	}
	var ends []square.Number
	for unknown, r := range s.ranges {
		if s.gaps[unknown] != unknownTotal {
			ends = append(ends, r.Lo, r.Hi)
		}
	}
	clues := slices.DeleteFunc(slices.Clone(s.Cells), square.Number.IsBlank)
	ends, total := exact.Sorted(ends), s.StatedTotal()
	in := exact.Between(ends[0], ends[len(ends)-1])
	whole := s.Rules.Kind.IsDiscrete() && in.Finite() && in.Hi.Sub(in.Lo).Cmp(exact.Int(finite.MaxSlots)) < 0
	perUnit, _ := exact.CommonDenominator(clues, []square.Number{total})
	if !whole {
		near, room := exact.Sorted(append(clues, s.typical(false, 0))), exact.Int(2*len(s.Cells)).Div(perUnit)
		bounds := s.Rules.Bounds()
		in = bounds.Meet(exact.Between(bounds.Clamp(near[0]).Sub(room), bounds.Clamp(near[len(near)-1]).Add(room)))
	}
	steps := in.Times(perUnit).Integers()
	scale := exact.Scale{Origin: steps.Lo.Div(perUnit), Unit: exact.One.Div(perUnit)}
	last, small := steps.Hi.Sub(steps.Lo).Int64()
	offScale := func(x square.Number) bool { _, ok := scale.Index(x); return !ok }
	if !small || last < 0 || last >= finite.MaxSlots || slices.ContainsFunc(clues, offScale) {
		return offer{}, false
	}
	totals := exact.Point(total)
	if total.IsBlank() {
		totals = s.ranges[0]
	}
	numbers := exact.Terms(square.Progression{Start: scale.Origin, Step: scale.Unit}, int(last)+1)
	return offer{numbers, whole, []part{sumPart(scale, s.Order, totals)}}, true
}

func sumPart(scale exact.Scale, order int, totals exact.Interval) part {
	p := part{func(x square.Number) int64 { k, _ := scale.Index(x); return k }, anyTotal}
	others := exact.Point(scale.Origin.Mul(exact.Int(1 - order)))
	if lo, ok := scale.Index(totals.Plus(others).Lo); ok {
		p.total.Lo = lo
	}
	if hi, ok := scale.Index(totals.Plus(others).Hi); ok {
		p.total.Hi = hi
	}
	return p
}

func (s *listSearch) offer() (offer, bool) {
	total := s.Scale.Number(s.Total).Add(s.Scale.Origin.Mul(exact.Int(s.Order - 1)))
	return offer{s.Scale.Numbers(s.Unused), true, []part{sumPart(s.Scale, s.Order, exact.Point(total))}}, !s.Hopeless
}

// offer gives only positive numbers: those listed, else the divisors of the product, else the smallest
// that have no prime but those of the clues and a few more.
func (s productSearch) offer() (offer, bool) {
	at := slices.IndexFunc(s, func(f *factorSearch) bool { return f.product.IsBlank() || f.product.Sign() > 0 })
	if at < 0 {
		return offer{}, false
	}
	p := s[at].Problem
	product, listed := PositiveProduct(p), len(p.Rules.Numbers) > 0
	known := slices.DeleteFunc(slices.Concat(p.Cells, p.Rules.Numbers, []square.Number{product}), square.Number.IsBlank)
	if product.IsBlank() {
		known = append(known, exact.Int(2))
		if p.Rules.Distinct {
			known = append(known, exact.Int(3*5*7*11*13))
		}
	}
	primes, ok := primesOf(known)
	unfit := func(x square.Number) bool { return x.Sign() <= 0 || !listed && !x.IsInt() }
	if !ok || len(primes) == 0 || slices.ContainsFunc(known, unfit) {
		return offer{}, false
	}
	var o offer
	for _, prime := range primes {
		of, total := func(x square.Number) int64 { return int64(exponent(x, prime)) }, anyTotal
		if !product.IsBlank() {
			total = finite.Range{Lo: of(product), Hi: of(product)}
		}
		o.parts = append(o.parts, part{of, total})
	}
	if listed {
		o.numbers, o.whole = p.Usage().Unused(), true
		return o, true
	}
	bounds, most := p.Rules.Bounds(), finite.MaxSlots
	if product.IsBlank() {
		bounds, most = bounds.Meet(exact.Between(exact.One, square.Int(exact.MaxIndex))), 256+2*len(p.Cells)
	}
	o.numbers, o.whole = smallestMadeOf(primes, o.parts, bounds.Hi, most)
	o.whole = o.whole && !product.IsBlank() && len(s) == 1 && p.Rules.Kind.IsDiscrete() && s[at].barsNegatives()
	return o, true
}

// smallestMadeOf lists so many products of primes, as far as their totals and a bound allow.
// It reports whether those are all.
func smallestMadeOf(primes []*big.Int, parts []part, bound square.Number, most int) ([]square.Number, bool) {
	numbers, all := []square.Number{exact.One}, true
	tooGreat := func(x square.Number) bool { return !bound.IsBlank() && x.Cmp(bound) > 0 }
	for i, prime := range primes {
		factor, multiples := square.FromRat(new(big.Rat).SetInt(prime)), slices.Clone(numbers)
		for power := int64(0); power < parts[i].total.Hi && len(multiples) > 0; power++ {
			for k, x := range multiples {
				multiples[k] = x.Mul(factor)
			}
			multiples = slices.DeleteFunc(multiples, tooGreat)
			if numbers = exact.Sorted(append(numbers, multiples...)); len(numbers) > most {
				numbers, all, bound = numbers[:most], false, numbers[most-1]
			}
		}
	}
	return numbers, all
}

// An offerSearch fills the gaps from an offer.
type offerSearch struct {
	*finite.Search
	problem problem.Problem
	numbers []square.Number // by slot
	whole   bool
}

// newOfferSearch returns nil if a searcher has nothing to offer.
func newOfferSearch(p problem.Problem, from searcher) *offerSearch {
	o, ok := from.offer()
	if !ok {
		return nil
	}
	s, f, usage := &offerSearch{problem: p, whole: o.whole}, finite.Problem{Layout: p.Layout, Gaps: p.Gaps()}, p.Usage()
	supply := len(f.Gaps)
	if p.Rules.Distinct || len(p.Rules.Numbers) > 0 {
		supply = 1
	}
	for _, x := range o.numbers {
		switch {
		case usage.Take(x) != 0:
		case len(s.numbers) > 0 && x == s.numbers[len(s.numbers)-1]:
			f.Supply[len(f.Supply)-1]++
		default:
			s.numbers, f.Supply = append(s.numbers, x), append(f.Supply, supply)
		}
	}
	if len(f.Gaps) == 0 || len(s.numbers) == 0 {
		return nil
	}
	for _, part := range o.parts {
		counted := finite.Part{Total: part.total, Clues: make([]int64, len(p.Lines))}
		for _, x := range s.numbers {
			counted.Of = append(counted.Of, part.of(x))
		}
		for i, line := range p.Lines {
			for _, cell := range line.Cells {
				if x := p.Cells[cell]; !x.IsBlank() {
					counted.Clues[i] += part.of(x)
				}
			}
		}
		f.Parts = append(f.Parts, counted)
	}
	s.Search = finite.NewSearch(&f)
	return s
}

// run reports whether every answer in the offer has been found, by it or an earlier run.
func (s *offerSearch) run(ctx context.Context, nodes int, found func([]square.Number) bool) bool {
	answer := slices.Clone(s.problem.Cells)
	return s.Run(ctx, nodes, func(slots []int) bool {
		for i, cell := range s.Gaps {
			answer[cell] = s.numbers[slots[i]]
		}
		return found(answer)
	})
}
