// Package arrange finds a magic arrangement of given integers by local search.
// It is quick wherever arrangements are plentiful, and proves nothing when it fails.
package arrange

import "math/rand/v2"

// Magic permutes cells, n² integers whose sum n divides, until they are a magic
// square in reading order. It reports false if that takes more than the given
// number of moves. Any arrangement can come up.
func Magic(cells []int64, n int, rng *rand.Rand, moves int) bool {
	s := search{n: n, cells: cells, rng: rng, rows: make([]int64, n), cols: make([]int64, n)}
	for moves > 0 {
		s.restart()
		for range min(moves, 12*n*n*n) {
			if s.solved() {
				return true
			}
			s.move()
			moves--
		}
	}
	return s.solved()
}

// search holds by how much each line exceeds the total.
type search struct {
	n          int
	cells      []int64
	rng        *rand.Rand
	rows, cols []int64
	down, up   int64
}

func (s *search) restart() {
	s.rng.Shuffle(len(s.cells), func(i, j int) { s.cells[i], s.cells[j] = s.cells[j], s.cells[i] })
	var total int64
	for _, v := range s.cells {
		total += v
	}
	total /= int64(s.n)
	s.down, s.up = -total, -total
	for i := range s.n {
		s.rows[i], s.cols[i] = -total, -total
	}
	for i, v := range s.cells {
		s.add(i/s.n, i%s.n, v)
	}
}

func (s *search) add(r, c int, v int64) {
	s.rows[r] += v
	s.cols[c] += v
	if r == c {
		s.down += v
	}
	if r+c == s.n-1 {
		s.up += v
	}
}

func (s *search) solved() bool {
	for i := range s.n {
		if s.rows[i] != 0 || s.cols[i] != 0 {
			return false
		}
	}
	return s.down == 0 && s.up == 0
}

// move takes a cell of a wrong line and swaps it with the partner that leaves
// the least error. Now and then it does so even for the worse, to leave a dead end.
func (s *search) move() {
	r, c := s.wrongCell()
	i := r*s.n + c
	best, least, ties := i, int64(0), 0
	for r2 := range s.n {
		for c2 := range s.n {
			j := r2*s.n + c2
			if s.cells[j] == s.cells[i] {
				continue
			}
			switch cost := s.cost(r, c, r2, c2, s.cells[j]-s.cells[i]); {
			case ties == 0 || cost < least:
				best, least, ties = j, cost, 1
			case cost == least:
				if ties++; s.rng.IntN(ties) == 0 {
					best = j
				}
			}
		}
	}
	if least > 0 && s.rng.IntN(s.n*s.n/2) != 0 {
		return
	}
	gain := s.cells[best] - s.cells[i]
	s.add(r, c, gain)
	s.add(best/s.n, best%s.n, -gain)
	s.cells[i], s.cells[best] = s.cells[best], s.cells[i]
}

func (s *search) wrongCell() (r, c int) {
	for {
		r, c = s.rng.IntN(s.n), s.rng.IntN(s.n)
		if s.rows[r] != 0 || s.cols[c] != 0 || r == c && s.down != 0 || r+c == s.n-1 && s.up != 0 {
			return r, c
		}
	}
}

// cost is the change in error when the first cell gains what the second loses.
func (s *search) cost(r, c, r2, c2 int, gain int64) int64 {
	var cost int64
	if r != r2 {
		cost += worsening(s.rows[r], gain) + worsening(s.rows[r2], -gain)
	}
	if c != c2 {
		cost += worsening(s.cols[c], gain) + worsening(s.cols[c2], -gain)
	}
	return cost + diagonalCost(s.down, gain, r == c, r2 == c2) + diagonalCost(s.up, gain, r+c == s.n-1, r2+c2 == s.n-1)
}

func diagonalCost(excess, gain int64, gains, loses bool) int64 {
	switch {
	case gains == loses:
		return 0
	case gains:
		return worsening(excess, gain)
	}
	return worsening(excess, -gain)
}

func worsening(excess, gain int64) int64 {
	return max(excess+gain, -excess-gain) - max(excess, -excess)
}
