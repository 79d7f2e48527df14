package finite

import (
	"math/bits"

	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// mostPressing returns the open gap with the fewest candidates for its share of its lines' trouble, or -1.
func (s *Search) mostPressing() int {
	var shares [linear.MaxLines]int
	for line, gaps := range s.onLine {
		open := 0
		for _, gap := range gaps {
			if s.slots[gap] < 0 {
				open++
			}
		}
		shares[line] = 64 * s.trouble[line] / max(open, 1)
	}
	best, bestSize, bestTrouble := -1, 1, 0
	for gap, size := range s.sizes {
		if s.slots[gap] >= 0 {
			continue
		}
		trouble := 0
		for lines := s.through[gap]; lines != 0; lines &= lines - 1 {
			trouble += shares[bits.TrailingZeros64(lines)]
		}
		if trouble*bestSize > bestTrouble*int(size) {
			best, bestSize, bestTrouble = gap, int(size), trouble
		}
	}
	return best
}

// A manner is how one run picks candidates. No one manner suits every grid, so each run draws its own.
type manner struct {
	follows  bool // the last answer, since others tend to differ from it by a small exchange
	draws    int  // how many candidates to compare
	boldness int  // how much it prefers numbers far from the mean
}

// likeliest picks the candidate to try first. Among products it is any.
func (s *Search) likeliest(gap int) int {
	if s.manner.follows && len(s.answer) > 0 && s.of(gap).has(s.answer[gap]) {
		return s.answer[gap]
	}
	s.pool = s.pool[:0]
	for slot := range s.of(gap).all() {
		s.pool = append(s.pool, slot)
	}
	s.steps -= len(s.pool) + len(s.Gaps)
	draw := func() int { return s.pool[s.rng.IntN(len(s.pool))] }
	best := draw()
	if len(s.Parts) > 1 {
		return best
	}
	cost := s.costAt(gap, s.pool[len(s.pool)/2])
	for range s.manner.draws {
		if slot := draw(); cost.of(s.Parts[0].Of[slot]) < cost.of(s.Parts[0].Of[best]) {
			best = slot
		}
	}
	return best
}

// A cost is a parabola about the mean of the numbers that are still to be placed.
// Its products are rounded one by one, lest some machines fuse them with a sum and choose differently.
type cost struct{ mean, curve, pull float64 }

func (c cost) of(value int64) float64 {
	x := float64(value) - c.mean
	return x * (float64(c.curve*x) - c.pull)
}

// costAt estimates how much rarer answers become with each number in a gap. What k gaps add up to is spread about
// k means, like a bell, so a number costs the square of what it leaves each line off that, over k. But if numbers are
// scarce, one far from the mean is best used early: those left are then more alike, and complete lines more often.
func (s *Search) costAt(gap, middle int) cost {
	part, n := &s.Parts[0], int64(s.Order)
	placed, open := s.placed()
	total := min(max((placed+int64(open)*part.Of[middle])/n, s.totals[0].Lo), s.totals[0].Hi)
	c := cost{mean: float64(n*total-placed) / float64(open)}
	if s.scarce {
		c.curve = -float64(s.manner.boldness*len(s.Lines)) / float64(open)
	}
	for lines := s.through[gap]; lines != 0; lines &= lines - 1 {
		line := bits.TrailingZeros64(lines)
		off, gaps := float64(total-part.Clues[line]), 0
		for _, other := range s.onLine[line] {
			if slot := s.slots[other]; slot >= 0 {
				off -= float64(part.Of[slot])
			} else {
				off, gaps = off-c.mean, gaps+1
			}
		}
		others := float64(max(gaps-1, 1))
		c.curve, c.pull = c.curve+1/others, c.pull+2*off/others
	}
	return c
}
