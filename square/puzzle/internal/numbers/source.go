package numbers

import (
	"context"
	"iter"
	"math/rand/v2"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/seeded"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// A Demand says how the squares of a Source will be used. It holds nothing that grows with a
// class, so that a longer class starts with the same squares.
type Demand struct {
	Count  int  // how many a sheet takes
	Sheets int  // how many to allow for
	Vary   bool // go on to other numbers when the preferred ones have no more
	// ByNumbers makes squares alike when they hold the same numbers. Otherwise
	// they are alike when one is a turn or flip of the other.
	ByNumbers bool
	Suits     func([]square.Number) bool // if set, which squares to prefer
	Variant   uint64                     // sources that differ in this give other squares for one seed
	Seen      Seen                       // none is given that is like these; nil for a set of its own
}

// Seen holds the squares that were excluded or have been given.
type Seen map[Digest]bool

// Exclude adds a square to d.Seen.
func (d Demand) Exclude(g *square.Grid) { d.Seen[d.likeness(g.Cells(), g.Order())] = true }

func (d Demand) likeness(cells []square.Number, order int) Digest {
	if d.ByNumbers {
		return DigestOf(exact.Sorted(cells))
	}
	return DigestUpToSymmetry(cells, order)
}

// A Source finds the squares of a plan, no two of them alike.
type Source struct {
	Plan
	Demand
	Proved bool // if it ran out, there are no more

	ctx    context.Context
	seed   uint64
	rng    *rand.Rand
	given  int
	spread *spread // nil once it has run dry

	pull    func() ([]square.Number, bool)
	stop    func()
	yield   func([]square.Number) bool
	stopped bool
}

// NewSource returns a source, to be closed once Next has been called.
func NewSource(ctx context.Context, plan Plan, demand Demand, seed uint64) *Source {
	s := &Source{Plan: plan, Demand: demand, ctx: ctx, seed: seed,
		rng: seeded.Random(seed, plan.Order+int(demand.Variant)<<8)}
	if s.Seen == nil {
		s.Seen = Seen{}
	}
	if plan.preferred != nil {
		s.spread = newSpread(plan.Request, *plan.preferred, demand)
	}
	return s
}

// Next returns another square, if there is one. While a spread lasts, it suits the slot.
func (s *Source) Next(slot Slot) ([]square.Number, bool) {
	const mostWidenings = 4
	for widenings := 0; s.spread != nil; widenings++ {
		// 3×3 squares with two negatives may be few at any one size. A class that may turn them keeps to that size.
		turns := s.Sheets > 1 && !s.Vary && !s.IsPinned()
		s.spread.held = turns && s.Order == 3 && s.spread.negatives && s.given >= s.Count
		cells, choosy := s.draw(slot), s.spread.negatives || s.Suits != nil
		switch {
		case cells != nil:
			return cells, true
		case widenings < mostWidenings && !s.spread.held && s.spread.widen():
		case choosy && s.given > 0 && !s.Vary: // a turn of a good square is better than a poor one
			return nil, false
		case choosy:
			s.Suits, s.spread.negatives = nil, false
			clear(s.spread.drawn)
		default:
			s.spread = nil
		}
	}
	if s.pull == nil {
		s.pull, s.stop = iter.Pull(s.all)
	}
	return s.pull()
}

// draw returns a new square for a slot, or nil if the range seems to have no more.
func (s *Source) draw(slot Slot) []square.Number {
	const page = 12 // puzzles that should differ in more than a shift
	tries, from := int64(96), s.spread
	if s.Order == 3 {
		tries = 512
	}
	from.recent = from.recent[max(len(from.recent)-min(s.Count, page)+1, 0):]
	for try := int64(0); try < tries && s.ctx.Err() == nil; try++ {
		var values []int64
		switch slack := Whole * try * try / (tries * tries); {
		case s.isConstructed():
			values = from.constructed(s.rng, s.Method, slot.Place, slack)
		case s.Order == 3:
			values = from.three(s.rng, slot.Place, slack)
		default:
			values = from.larger(s.rng, slot, slack)
		}
		if values == nil {
			continue
		}
		cells := from.Numbers(values)
		// 3×3 squares are few, so two variants may well draw the same one. They turn it differently.
		if s.Order == 3 && !s.isConstructed() {
			cells = Turned(cells, 3, int((uint64(DigestOf(cells))+s.seed+s.Variant)%Symmetries))
		}
		common, _ := exact.CommonDenominator(cells)
		if common == from.Unit.Denominator() && (s.Suits == nil || s.Suits(cells)) && s.admit(cells) {
			from.recent = append(from.recent, shapeOf(values))
			if _, ok := from.models[slot.Place]; !ok && s.Order == 3 {
				from.models[slot.Place] = values[len(values)/2]
			}
			return cells
		}
	}
	return nil
}

// Close ends the search.
func (s *Source) Close() {
	if s.stop != nil {
		s.stop()
	}
}

// admit counts a square as given if it is new, and reports whether it was.
func (s *Source) admit(cells []square.Number) bool {
	if s.Lines.NoDiagonals && !s.IsPinned() && !s.loosen(cells) {
		return false
	}
	key := s.likeness(cells, s.Order)
	if s.Seen[key] {
		return false
	}
	s.Seen[key] = true
	s.given++
	return true
}

// loosen makes a magic square one whose diagonals are of no help, by shuffling its rows and columns. A 3×3
// total need then be no multiple of three, so it first adds to one cell of each line what that lacks.
// It reports whether the numbers still keep the request.
func (s *Source) loosen(cells []square.Number) bool {
	n := s.Order
	if lack := exact.OrBlank(s.Sum).Sub(exact.Sum(cells[:n])); s.lattices != nil && lack.Sign() > 0 {
		for i := range n {
			cells[i*n+i] = cells[i*n+i].Add(lack)
		}
		if sorted := exact.Sorted(cells); exact.HasRepeats(sorted) || s.Limits().Bars(sorted[n*n-1]) != 0 {
			return false
		}
	}
	copy(cells, exact.Reordered(cells, s.rng.Perm(n), s.rng.Perm(n)))
	return true
}

// WhyEmpty explains a source that has no square at all.
func (s *Source) WhyEmpty() *unmet.Error {
	switch {
	case s.Date != nil:
		return unmet.Impossible(unmet.Date, "unmet.no-birthday", *s.Date)
	case s.Among != nil:
		return unmet.New(s.tightestOnAmong(), noTableSquare, message.Int(s.Order))
	case s.lattices != nil && s.lattices[0][0].sum != nil:
		return unmet.New(unmet.Sum, "unmet.total-not-found", message.Int(s.Order))
	case s.lattices != nil:
		return unmet.New(unmet.Bounds, "unmet.bounds-not-found", message.Int(s.Order))
	case s.Proved:
		return unmet.Impossible(unmet.Numbers, "unmet.no-arrangement")
	}
	return unmet.New(unmet.Numbers, "unmet.arrangement-not-found")
}
