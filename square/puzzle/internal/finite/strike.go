package finite

import "math/bits"

// propagate strikes out candidates until nothing more follows. It reports false if that leaves no answer.
func (s *Search) propagate() bool {
	var unmatched uint64
	for counted := false; ; {
		switch {
		case len(s.single) > 0:
			gap := s.single[len(s.single)-1]
			if s.single = s.single[:len(s.single)-1]; !s.fill(gap) {
				return false
			}
		case s.dirty != 0:
			line := bits.TrailingZeros64(s.dirty)
			fits := s.bound(line)
			s.dirty, unmatched, counted = s.dirty&^(1<<line), unmatched|1<<line, false
			if !fits {
				return s.blame(1 << line)
			}
		case !counted && s.scarce:
			if counted = true; !s.share() {
				return false
			}
		case unmatched != 0:
			line := bits.TrailingZeros64(unmatched)
			if unmatched &^= 1 << line; !s.match(line) {
				return s.blame(1 << line)
			}
		default:
			return true
		}
	}
}

// blame adds to the trouble of some lines, and returns false.
func (s *Search) blame(lines uint64) bool {
	for ; lines != 0; lines &= lines - 1 {
		s.trouble[bits.TrailingZeros64(lines)]++
	}
	return false
}

// recount notes that a gap may have lost candidates, and reports whether it has any.
func (s *Search) recount(gap int) bool {
	size := int16(s.of(gap).size())
	if size != s.sizes[gap] {
		s.sizes[gap], s.dirty = size, s.dirty|s.through[gap]
		if size == 1 {
			s.single = append(s.single, gap)
		}
	}
	return size > 0
}

// fill gives a gap its one candidate. If that is the last of its slot, the other gaps lose it.
func (s *Search) fill(gap int) bool {
	slot := s.of(gap).first()
	s.slots[gap] = int16(slot)
	if s.left[slot]--; s.left[slot] > 0 {
		return true
	}
	s.steps -= 3 * len(s.Gaps)
	for other, filled := range s.slots {
		if candidates := s.of(other); filled < 0 && candidates.has(slot) {
			candidates.remove(slot)
			if !s.recount(other) {
				return s.blame(s.through[other])
			}
		}
	}
	return true
}

// bound keeps each part of a line's gaps, and of the total, within what the others can make up.
func (s *Search) bound(line int) bool {
	gaps := s.onLine[line]
	for p := 0; p < len(s.Parts); p++ {
		sorting, clues := &s.sortings[p], s.Parts[p].Clues[line]
		sum := Range{clues, clues}
		for i, gap := range gaps {
			s.ranges[i] = sorting.bounds(s.of(gap))
			sum.Lo, sum.Hi = sum.Lo+s.ranges[i].Lo, sum.Hi+s.ranges[i].Hi
		}
		s.steps -= 8 + len(gaps)*(4+len(s.scratch[0]))
		total := s.totals[p].meet(sum)
		if total.empty() {
			return false
		}
		if total != s.totals[p] {
			s.totals[p], s.dirty = total, 1<<len(s.Lines)-1
		}
		again := false
		for i, gap := range gaps {
			r := s.ranges[i]
			if to := r.meet(Range{total.Lo - sum.Hi + r.Hi, total.Hi - sum.Lo + r.Lo}); to != r {
				s.steps -= 30
				sorting.narrow(s.of(gap), to)
				if again = true; !s.recount(gap) {
					return false
				}
			}
		}
		if again {
			p = -1
		}
	}
	return true
}

// match keeps, on a line with two or three open gaps, only the candidates that some others complete.
func (s *Search) match(line int) bool {
	var key uint64
	for p, total := range s.totals {
		if total.Lo != total.Hi {
			return true
		}
		key = keyOf(key, total.Lo-s.Parts[p].Clues[line])
	}
	var gaps [3]int
	open := 0
	for _, gap := range s.onLine[line] {
		switch slot := s.slots[gap]; {
		case slot >= 0:
			key -= s.index.keys[slot]
		case open == len(gaps):
			return true
		default:
			gaps[open], open = gap, open+1
		}
	}
	if open < 2 {
		return true
	}
	for _, kept := range s.scratch {
		clear(kept)
	}
	if open == 2 {
		s.matchPairs(key, gaps[0], gaps[1])
	} else {
		s.matchTriples(key, gaps)
	}
	others := s.dirty
	for i, gap := range gaps[:open] {
		if s.of(gap).keep(s.scratch[i]); !s.recount(gap) {
			return false
		}
	}
	s.dirty = s.dirty&^(1<<line) | others
	return true
}

func (s *Search) matchPairs(key uint64, first, second int) {
	s.steps -= 3 * int(s.sizes[first])
	partners := s.of(second)
	for a := range s.of(first).all() {
		if b := s.index.find(key-s.index.keys[a], partners); b >= 0 && (a != b || s.left[a] > 1) {
			s.scratch[0].add(a)
			s.scratch[1].add(b)
		}
	}
}

func (s *Search) matchTriples(key uint64, gaps [3]int) {
	for i := range gaps {
		j, k := (i+1)%3, (i+2)%3
		if s.sizes[gaps[j]] > s.sizes[gaps[k]] {
			j, k = k, j
		}
		seconds, thirds := s.of(gaps[j]), s.of(gaps[k])
		for a := range s.of(gaps[i]).all() {
			if s.scratch[i].has(a) {
				continue
			}
			for b := range seconds.all() {
				s.steps -= 3
				c := s.index.find(key-s.index.keys[a]-s.index.keys[b], thirds)
				if c >= 0 && (a != b && a != c || s.left[a] > 1) && (b != c || s.left[b] > 1) {
					s.scratch[i].add(a)
					s.scratch[j].add(b)
					s.scratch[k].add(c)
					break
				}
			}
		}
	}
}
