package finite

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A Search goes depth first, and strikes out candidates at every node. Chance has a part in its choices, so a
// run that is stuck is best cut short and followed by another, which keeps what the first has learnt.
type Search struct {
	*Problem
	sortings []sorting
	index    index
	onLine   [][]int // the gaps of each line
	through  []uint64
	scarce   bool  // the supply limits what the gaps may hold
	trouble  []int // for each line, how often it has failed
	answer   []int // the last one found
	rng      *rand.Rand

	states []*state // one for each depth; the first lasts from run to run
	*state
	dirty   uint64 // lines whose gaps have lost candidates
	single  []int  // gaps that are down to one candidate, and not yet filled
	scratch [3]set
	ranges  []Range
	pool    []int // the slots that open gaps may take, rising, each as often as it is left

	ctx    context.Context
	manner manner
	steps  int
	found  func(slots []int) bool
}

// A state is what is known at one node.
type state struct {
	candidates []uint64 // a set for each gap
	sizes      []int16
	slots      []int16 // for each gap, or -1 while it is open
	left       []int16 // of each slot's supply
	totals     []Range // of each part
}

func (s *state) copy(from *state) {
	s.candidates = append(s.candidates[:0], from.candidates...)
	s.sizes = append(s.sizes[:0], from.sizes...)
	s.slots = append(s.slots[:0], from.slots...)
	s.left = append(s.left[:0], from.left...)
	s.totals = append(s.totals[:0], from.totals...)
}

// NewSearch prepares to search a problem. It must have a gap and a slot.
func NewSearch(p *Problem) *Search {
	s := &Search{Problem: p, index: newIndex(p.Parts, len(p.Supply)), onLine: make([][]int, len(p.Lines)),
		scarce: slices.Min(p.Supply) < len(p.Gaps), trouble: slices.Repeat([]int{1}, len(p.Lines)),
		rng: rand.New(rand.NewPCG(1, 1)), ranges: make([]Range, p.Order), state: new(state)}
	for i := range s.scratch {
		s.scratch[i] = newSet(len(p.Supply))
	}
	for _, part := range p.Parts {
		s.sortings, s.totals = append(s.sortings, newSorting(part.Of)), append(s.totals, part.Total)
	}
	all := newSet(len(p.Supply))
	for slot, supply := range p.Supply {
		all.add(slot)
		s.left = append(s.left, int16(supply))
	}
	for gap, cell := range p.Gaps {
		s.candidates, s.sizes, s.slots = append(s.candidates, all...), append(s.sizes, 0), append(s.slots, -1)
		s.through = append(s.through, p.Through[cell])
		for lines := p.Through[cell]; lines != 0; lines &= lines - 1 {
			line := bits.TrailingZeros64(lines)
			s.onLine[line] = append(s.onLine[line], gap)
		}
		s.recount(gap)
	}
	s.dirty, s.states = 1<<len(p.Lines)-1, []*state{s.state}
	for range p.Gaps {
		s.states = append(s.states, new(state))
	}
	return s
}

// Run calls found with the slots of each answer, until that returns false, ctx ends or the nodes are used up.
// It reports whether every answer has now been found, by it or by an earlier run. Two runs may find the same one,
// and none may follow one that got through.
func (s *Search) Run(ctx context.Context, nodes int, found func(slots []int) bool) bool {
	s.ctx, s.steps, s.found, s.state = ctx, nodes*stepsPerNode, found, s.states[0]
	s.manner = manner{follows: s.rng.IntN(2) == 0, draws: 4 << s.rng.IntN(4), boldness: s.rng.IntN(5)}
	return s.explore(0)
}

// explore reports whether to go on.
func (s *Search) explore(depth int) bool {
	for s.propagate() {
		gap := s.mostPressing()
		if gap < 0 {
			s.answer = s.answer[:0]
			for _, slot := range s.slots {
				s.answer = append(s.answer, int(slot))
			}
			return s.found(s.answer)
		}
		s.steps -= 40 + len(s.candidates) + 4*len(s.Gaps)
		if s.steps < 0 || s.ctx.Err() != nil {
			return false
		}
		slot := s.likeliest(gap)
		s.state = s.states[depth+1]
		s.copy(s.states[depth])
		s.choose(gap, slot)
		if !s.explore(depth + 1) {
			return false
		}
		s.state, s.dirty, s.single = s.states[depth], 0, s.single[:0]
		s.of(gap).remove(slot)
		s.recount(gap)
	}
	return true
}

// of returns the candidates of a gap.
func (s *Search) of(gap int) set {
	words := len(s.scratch[0])
	return s.candidates[gap*words : (gap+1)*words]
}

func (s *Search) choose(gap, slot int) {
	clear(s.of(gap))
	s.of(gap).add(slot)
	s.recount(gap)
}
