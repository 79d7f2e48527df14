package finite

// share looks at all the open gaps together. They need as many numbers as they are, and those must make up what the
// rows lack. A number that they cannot do without, and that only one gap can take, goes there.
func (s *Search) share() bool {
	some, several, needed := s.scratch[0], s.scratch[1], s.scratch[2]
	clear(some)
	clear(several)
	clear(needed)
	open := 0
	for gap, slot := range s.slots {
		if slot < 0 {
			open++
			for i, word := range s.of(gap) {
				several[i] |= some[i] & word
				some[i] |= word
			}
		}
	}
	s.steps -= len(s.candidates) + 3*some.size()
	s.pool = s.pool[:0]
	for slot := range some.all() {
		for range s.left[slot] {
			s.pool = append(s.pool, slot)
		}
	}
	switch {
	case len(s.pool) < open:
		return false
	case len(s.pool) == open:
		copy(needed, some)
	case open > 0 && len(s.Parts) == 1 && s.sortings[0].rising && !s.weigh(open, needed):
		return false
	}
	for i := range needed {
		needed[i] &^= several[i]
	}
	for slot := range needed.all() {
		for gap, filled := range s.slots {
			if filled < 0 && s.of(gap).has(slot) {
				s.choose(gap, slot)
			}
		}
	}
	return true
}

// weigh compares what the rows lack with the smallest and the greatest numbers of the pool. If either comes close,
// it narrows the total and the candidates, and notes the numbers without which they would pass it.
func (s *Search) weigh(open int, needed set) bool {
	part, n, pool := &s.Parts[0], int64(s.Order), s.pool
	placed, _ := s.placed()
	sum := Range{placed, placed}
	smallest, greatest := pool[:open], pool[len(pool)-open:]
	for i := range open {
		sum.Lo, sum.Hi = sum.Lo+part.Of[smallest[i]], sum.Hi+part.Of[greatest[i]]
	}
	total := s.totals[0].meet(Range{-floor(-sum.Lo, n), floor(sum.Hi, n)})
	if total.empty() {
		return false
	}
	if total != s.totals[0] {
		s.totals[0], s.dirty = total, 1<<len(s.Lines)-1
	}
	over, under := n*total.Hi-sum.Lo, sum.Hi-n*total.Lo
	for i := range open {
		if part.Of[pool[open]]-part.Of[smallest[i]] > over {
			needed.add(smallest[i])
		}
		if part.Of[greatest[i]]-part.Of[pool[len(pool)-open-1]] > under {
			needed.add(greatest[i])
		}
	}
	to := Range{part.Of[greatest[0]] - under, part.Of[smallest[open-1]] + over}
	if to.Lo <= part.Of[pool[0]] && to.Hi >= part.Of[pool[len(pool)-1]] {
		return true
	}
	s.steps -= 30 * open
	for gap, slot := range s.slots {
		if slot < 0 {
			if s.sortings[0].narrow(s.of(gap), to); !s.recount(gap) {
				return false
			}
		}
	}
	return true
}

func floor(a, n int64) int64 { return (a - (a%n+n)%n) / n }

// placed adds up the first part of the clues and the filled gaps, and counts the open gaps.
func (s *Search) placed() (sum int64, open int) {
	for _, clues := range s.Parts[0].Clues[:s.Order] {
		sum += clues
	}
	for _, slot := range s.slots {
		if slot >= 0 {
			sum += s.Parts[0].Of[slot]
		} else {
			open++
		}
	}
	return sum, open
}
