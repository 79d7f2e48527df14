package numbers

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// drawAmong returns a square of different numbers of s.Among, or nil. Those are too far apart to be
// arranged by exchanges, so it fills one cell after another, and takes back what leads nowhere.
func (s *Source) drawAmong(_ int, rng *rand.Rand) []square.Number {
	const totals, nodes = 24, 4000
	if len(s.Among) < s.Order*s.Order {
		return nil
	}
	p := placing{Layout: linear.LayoutOf(lines.Rule{}, s.Order), rng: rng, among: s.Among,
		order: rng.Perm(s.Order * s.Order)}
	p.Plan(p.order)
	for range totals {
		middle := s.Among[len(s.Among)/4+rng.IntN(len(s.Among)/3)]
		total, ok := cmp.Or(s.Sum, new(square.Int(middle*int64(s.Order)))).Int64()
		p.cells, p.total, p.nodes = make([]int64, len(p.order)), total, nodes*(s.Order-2)*(s.Order-2)
		if ok && p.fill(0) {
			return exact.Scale{Unit: exact.One}.Numbers(p.cells)
		}
	}
	return nil
}

// noTableSquare says that drawAmong found nothing.
const noTableSquare = "unmet.no-table-square"

// tightestOnAmong names what to blame if drawAmong finds nothing.
func (p Plan) tightestOnAmong() unmet.Subject {
	const largestOrder = 5 // at which the times tables give a square
	switch {
	case p.Order > largestOrder:
		return unmet.Order
	case p.Sum != nil:
		return unmet.Sum
	case p.MultipleOf != nil:
		return unmet.Multiple
	}
	return unmet.Bounds
}

// A placing is a square of positive integers that is being filled. Its gaps hold 0.
type placing struct {
	*linear.Layout
	rng          *rand.Rand
	among, cells []int64
	order        []int
	total        int64
	nodes        int
}

func (p *placing) fill(done int) bool {
	if done == len(p.order) {
		return true
	}
	cell, least, most := p.order[done], p.among[0], p.among[len(p.among)-1]
	low, high := least, most
	for through := p.Through[cell]; through != 0; through &= through - 1 {
		lack, others := p.total, int64(-1)
		for _, c := range p.Lines[bits.TrailingZeros64(through)].Cells {
			lack -= p.cells[c]
			if p.cells[c] == 0 {
				others++
			}
		}
		low, high = max(low, lack-others*most), min(high, lack-others*least)
	}
	from, _ := slices.BinarySearch(p.among, low)
	to, _ := slices.BinarySearch(p.among, high+1)
	for k, start := 0, p.rng.IntN(max(to-from, 1)); k < to-from && p.nodes > 0; k++ {
		if v := p.among[from+(start+k)%(to-from)]; !slices.Contains(p.cells, v) {
			p.cells[cell], p.nodes = v, p.nodes-1
			if p.fill(done + 1) {
				return true
			}
		}
	}
	p.cells[cell] = 0
	return false
}
