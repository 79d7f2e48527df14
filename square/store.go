package square

import (
	"iter"
	"math"
	"slices"
)

// A store is a list of numbers and blanks. Most grids hold only small
// integers, and those take a sixth of the room of a Number.
type store struct {
	small   []int32
	numbers []Number // in place of small, if that cannot hold them all
}

const smallBlank = math.MinInt32

// storeOf copies a list of a known length.
func storeOf(length int, list iter.Seq[Number]) store {
	s := store{small: make([]int32, 0, length)}
	for x := range list {
		switch {
		case s.numbers != nil:
			s.numbers = append(s.numbers, x)
		case x.IsBlank():
			s.small = append(s.small, smallBlank)
		case x.den == 0 && abs(x.num) <= math.MaxInt32:
			s.small = append(s.small, int32(x.num))
		default:
			s = store{numbers: append(s.appendTo(make([]Number, 0, length), 0, s.length()), x)}
		}
	}
	return s
}

func (s *store) length() int { return len(s.small) + len(s.numbers) }

func (s *store) at(i int) Number {
	switch {
	case s.numbers != nil:
		return s.numbers[i]
	case s.small[i] == smallBlank:
		return Blank()
	}
	return Number{num: int64(s.small[i])}
}

// appendTo appends the numbers from first up to end.
func (s *store) appendTo(dst []Number, first, end int) []Number {
	dst = slices.Grow(dst, end-first)
	for i := first; i < end; i++ {
		dst = append(dst, s.at(i))
	}
	return dst
}

func (s *store) all() iter.Seq2[int, Number] {
	return func(yield func(int, Number) bool) {
		for i := 0; i < s.length() && yield(i, s.at(i)); {
			i++
		}
	}
}
