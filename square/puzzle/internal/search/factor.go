package search

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// A factorSearch fills the gaps for one product. Unless that is 0, elimination leaves a few gaps
// free and gives the others as roots. It cannot settle every sign, so each line is multiplied out too.
type factorSearch struct {
	*algebra
	product square.Number           // a blank for any but 0, until a line is full
	turns   []int                   // the unknowns, in the order of filling
	choices map[int][]square.Number // by cell, the smallest first; none if they are too many

	open bool // the last run met a free gap that has no choices

	// The search under way:
	ctx    context.Context
	nodes  int
	values func(cell int) []square.Number
	found  func([]square.Number) bool
	usage  *problem.Usage
	answer []square.Number
	known  []square.Number // the product of each line so far
	left   []int           // its gaps
}

func newFactorSearch(p problem.Problem, product square.Number) (s *factorSearch, possible bool) {
	s = &factorSearch{product: product, choices: map[int][]square.Number{}}
	if !product.IsBlank() {
		p.Rules.Sum = &product
	}
	var sizes map[int][]square.Number
	if s.wantsZero() {
		s.algebra = &algebra{Problem: p, gaps: p.Gaps(), solved: make([]*equation, len(p.Gaps()))}
		p.Plan(s.gaps)
	} else {
		s.algebra = newAlgebra(p, allLines)
		hopeless := s.clash() != nil
		if !hopeless && p.Rules.Kind.IsDiscrete() && len(p.Rules.Numbers) == 0 {
			sizes, hopeless = divisors(p, product)
		}
		if hopeless {
			return nil, false
		}
	}
	allowed, finite := s.allowedNumbers()
	for unknown, cell := range s.gaps {
		if cell == unknownTotal {
			continue
		}
		s.turns = append(s.turns, unknown)
		if own, ok := sizes[cell]; ok && s.solved[unknown] == nil {
			s.choices[cell] = s.withSigns(own)
		} else if finite {
			s.choices[cell] = allowed
		}
	}
	slices.SortStableFunc(s.turns, func(a, b int) int { return cmp.Compare(s.place(a), s.place(b)) })
	return s, true
}

func (s *factorSearch) wantsZero() bool { return s.product == square.Number{} }

// allowedNumbers lists all that the rules allow, if they are few enough.
func (s *factorSearch) allowedNumbers() (numbers []square.Number, finite bool) {
	const most = 1 << 16
	bounds := s.Rules.Bounds()
	switch width, small := bounds.Hi.Sub(bounds.Lo).Int64(); {
	case len(s.Rules.Numbers) > 0:
		return s.withSigns(s.Rules.Numbers), true
	case small && width < most && (width == 0 || s.Rules.Kind.IsDiscrete()):
		numbers = exact.Terms(square.Progression{Start: bounds.Lo, Step: exact.One}, int(max(width+1, 0)))
		return s.withSigns(numbers), true
	}
	return nil, false
}

// smallNumbers lists the clues, the product, and some allowed numbers near 0: fractions too, if integers are few.
func (s *factorSearch) smallNumbers(count int) []square.Number {
	bounds, step := s.Rules.Bounds(), exact.One
	for !s.Rules.Kind.IsDiscrete() && bounds.Finite() && bounds.Lo != bounds.Hi &&
		bounds.Hi.Sub(bounds.Lo).Cmp(step.Mul(exact.Int(count))) < 0 {
		step = step.Div(exact.Int(2))
	}
	start := exact.Floor(size(bounds.Clamp(square.Number{})).Div(step)).Mul(step)
	numbers := exact.Terms(square.Progression{Start: start, Step: step}, count+1)
	return s.withSigns(slices.DeleteFunc(append(slices.Concat(numbers, s.Cells), s.product), square.Number.IsBlank))
}

// withSigns returns those of some numbers and their negatives that a gap may hold, the smallest first.
func (s *factorSearch) withSigns(numbers []square.Number) (signed []square.Number) {
	sizes := make([]square.Number, len(numbers))
	for i, x := range numbers {
		sizes[i] = size(x)
	}
	for _, x := range slices.Compact(exact.Sorted(sizes)) {
		for _, y := range []square.Number{x, x.Neg()} {
			if s.Rules.Bars(y) == 0 && (y.Sign() != 0 || s.wantsZero()) {
				signed = append(signed, y)
			}
		}
	}
	return slices.Compact(signed)
}

func size(x square.Number) square.Number { return x.Mul(exact.Int(x.Sign())) }

// run reports whether it tried all the values that it was offered for the free gaps.
func (s *factorSearch) run(ctx context.Context, nodes int, found func([]square.Number) bool,
	values func(cell int) []square.Number) bool {
	s.ctx, s.nodes, s.found, s.values, s.open = ctx, nodes, found, values, false
	s.usage, s.answer, s.known, s.left = s.Usage(), slices.Clone(s.Cells), s.known[:0], s.left[:0]
	for line := range s.Lines {
		known, gaps := s.Known(line)
		s.known, s.left = append(s.known, known), append(s.left, gaps)
	}
	return s.fill(0, s.product)
}

func (s *factorSearch) fill(depth int, product square.Number) bool {
	if depth == len(s.turns) {
		return s.found(s.answer)
	}
	for _, x := range s.candidates(s.turns[depth], product) {
		if !s.try(depth, x, product) {
			return false
		}
	}
	return true
}

func (s *factorSearch) candidates(unknown int, product square.Number) []square.Number {
	cell := s.gaps[unknown]
	for through := s.Through[cell]; through != 0 && !product.IsBlank(); through &= through - 1 {
		if line := bits.TrailingZeros64(through); s.left[line] == 1 && s.known[line].Sign() != 0 {
			return []square.Number{product.Div(s.known[line])}
		}
	}
	e := s.solved[unknown]
	if e == nil {
		_, finite := s.choices[cell]
		s.open = s.open || !finite
		return s.values(cell)
	}
	power, last := e.value, len(e.terms)-1
	for _, t := range e.terms[:last] {
		coef, _ := t.coef.Int64()
		power = power.Mul(exact.Pow(s.answer[s.gaps[t.unknown]], -coef))
		s.charge(power)
	}
	lead, _ := e.terms[last].coef.Int64()
	if lead > 1 {
		s.nodes -= largeCost / 8
	}
	return exact.Roots(power, lead)
}

// largeCost is that of arithmetic on numbers beyond the machine's, in a listSearch's nodes.
const largeCost = 2000

func (s *factorSearch) charge(x square.Number) {
	if s.nodes -= 3; exact.IsLarge(x) {
		s.nodes -= largeCost
	}
}

func (s *factorSearch) try(depth int, x, product square.Number) bool {
	if s.charge(x); s.nodes < 0 || s.ctx.Err() != nil {
		return false
	}
	if s.usage.Take(x) != 0 {
		return true
	}
	defer s.usage.GiveBack(x)
	cell, fits := s.gaps[s.turns[depth]], true
	s.answer[cell] = x
	for through := s.Through[cell]; through != 0; through &= through - 1 {
		line := bits.TrailingZeros64(through)
		before := s.known[line]
		defer func() { s.known[line], s.left[line] = before, s.left[line]+1 }()
		s.known[line], s.left[line] = before.Mul(x), s.left[line]-1
		s.charge(s.known[line])
		switch {
		case s.left[line] == 0 && product.IsBlank():
			product = s.known[line]
		case s.left[line] == 0:
			fits = fits && s.known[line] == product
		case product.Sign() != 0 && s.Rules.Kind.IsDiscrete():
			s.charge(product)
			fits = fits && product.Div(s.known[line]).IsInt()
		}
	}
	return !fits || s.fill(depth+1, product)
}

// endless reports whether one answer is sure to give infinitely many.
func (s *factorSearch) endless(ctx context.Context) bool {
	bounds := s.Rules.Bounds()
	switch {
	case len(s.Rules.Numbers) > 0 || bounds.Finite() && (s.Rules.Kind.IsDiscrete() || bounds.Lo == bounds.Hi):
		return false
	case s.wantsZero(): // with 0 in every other gap, some gap may hold anything
		return slices.ContainsFunc(s.gaps, func(cell int) bool {
			for through := s.Through[cell]; through != 0; through &= through - 1 {
				if known, gaps := s.Known(bits.TrailingZeros64(through)); gaps == 1 && known.Sign() != 0 {
					return false
				}
			}
			return true
		})
	case !bounds.Hi.IsBlank() || bounds.Lo.Sign() < 0:
		return false
	case !s.Rules.Kind.IsDiscrete() && bounds.Lo.Sign() == 0:
		return s.hasFreedom()
	}
	// The powers of a new prime may follow any square of whole numbers that is 0 at the clues.
	return s.product.IsBlank() && hasRay(ctx, s.Problem)
}
