package exact

import (
	"slices"

	"example.com/magicsquare.git/square"
)

// A Scale writes numbers as small integers k, each standing for Origin + k·Unit.
// Lines are equally long, so a square is magic just when its integers are.
type Scale struct{ Origin, Unit square.Number }

// MaxIndex bounds a scale's integers, so that no sum or equation overflows.
const MaxIndex = 1 << 40

// ScaleOf returns the coarsest scale that holds the given sorted numbers, from
// 0 up, and their integers. It fails if those would pass MaxIndex.
func ScaleOf(numbers []square.Number) (Scale, []int64, bool) {
	s, indexes := Scale{numbers[0], One}, make([]int64, 0, len(numbers))
	if next := slices.IndexFunc(numbers, func(x square.Number) bool { return x != s.Origin }); next > 0 {
		s.Unit = numbers[next].Sub(s.Origin)
	}
	for len(indexes) < len(numbers) {
		x := numbers[len(indexes)]
		switch k, ok := s.Index(x); {
		case ok:
			indexes = append(indexes, k)
		case s.steps(x).IsInt():
			return s, nil, false
		default: // start again with a finer unit, which at least doubles every integer
			s.Unit, indexes = s.Unit.Div(s.steps(x).Denominator()), indexes[:0]
		}
	}
	return s, indexes, true
}

func (s Scale) steps(x square.Number) square.Number {
	if s.Unit == One {
		return x.Sub(s.Origin)
	}
	return x.Sub(s.Origin).Div(s.Unit)
}

// Index returns x's integer, if it has one.
func (s Scale) Index(x square.Number) (int64, bool) {
	k, ok := s.steps(x).Int64()
	return k, ok && -MaxIndex <= k && k <= MaxIndex
}

// Number returns what k stands for.
func (s Scale) Number(k int64) square.Number {
	if s.Unit == One {
		return s.Origin.Add(square.Int(k))
	}
	return s.Origin.Add(s.Unit.Mul(square.Int(k)))
}

// Numbers returns what each integer stands for.
func (s Scale) Numbers(indexes []int64) []square.Number {
	numbers := make([]square.Number, len(indexes))
	for i, k := range indexes {
		numbers[i] = s.Number(k)
	}
	return numbers
}
