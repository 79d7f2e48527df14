package puzzle

import (
	"math/big"
	"slices"

	"example.com/magicsquare.git/square"
)

// A scale writes numbers as small integers k, each standing for origin + k·unit.
// Lines are equally long, so a square is magic just when its integers are.
type scale struct{ origin, unit square.Number }

// maxIndex bounds a scale's integers, so that no sum or equation overflows.
const maxIndex = 1 << 40

var one = square.Int(1)

// scaleOf returns the coarsest scale that holds the given sorted numbers, from
// 0 up, and their integers. It fails if those would pass maxIndex.
func scaleOf(numbers []square.Number) (scale, []int64, bool) {
	s := scale{numbers[0], one}
	span := numbers[len(numbers)-1].Sub(s.origin)
	if span.Sign() != 0 {
		s.unit = span
	}
	for _, x := range numbers {
		steps := s.steps(x)
		if steps.IsInt() {
			continue
		}
		s.unit = s.unit.Div(steps.Denominator())
		if _, ok := s.index(numbers[len(numbers)-1]); !ok {
			return s, nil, false
		}
	}
	indexes := make([]int64, len(numbers))
	for i, x := range numbers {
		indexes[i], _ = s.index(x)
	}
	return s, indexes, true
}

func (s scale) steps(x square.Number) square.Number {
	if s.unit == one {
		return x.Sub(s.origin)
	}
	return x.Sub(s.origin).Div(s.unit)
}

// index returns x's integer, if it has one.
func (s scale) index(x square.Number) (int64, bool) {
	k, ok := s.steps(x).Int64()
	return k, ok && -maxIndex <= k && k <= maxIndex
}

func (s scale) number(k int64) square.Number {
	if s.unit == one {
		return s.origin.Add(square.Int(k))
	}
	return s.origin.Add(s.unit.Mul(square.Int(k)))
}

func (s scale) numbers(indexes []int64) []square.Number {
	numbers := make([]square.Number, len(indexes))
	for i, k := range indexes {
		numbers[i] = s.number(k)
	}
	return numbers
}

// commonDenominator fails if that would pass maxDenominatorBits.
func commonDenominator(lists ...[]square.Number) (square.Number, bool) {
	common := one
	for _, list := range lists {
		for _, x := range list {
			if x.IsInt() || x.IsBlank() {
				continue
			}
			common = common.Mul(x.Mul(common).Denominator())
			if isLarge(common) && common.Rat().Num().BitLen() > maxDenominatorBits {
				return common, false
			}
		}
	}
	return common, true
}

// isLarge reports whether arithmetic on x leaves the machine's integers.
func isLarge(x square.Number) bool {
	_, small := x.Mul(x.Denominator()).Int64()
	_, smallDenominator := x.Denominator().Int64()
	return !x.IsBlank() && (!small || !smallDenominator)
}

// floor leaves a blank as it is, and so does ceil.
func floor(x square.Number) square.Number {
	if x.IsInt() || x.IsBlank() {
		return x
	}
	num, numOK := x.Mul(x.Denominator()).Int64()
	if den, denOK := x.Denominator().Int64(); numOK && denOK {
		return square.Int(num/den + num>>63) // Go rounds towards 0
	}
	r := x.Rat()
	return square.FromRat(r.SetInt(new(big.Int).Div(r.Num(), r.Denom())))
}

func ceil(x square.Number) square.Number { return floor(x.Neg()).Neg() }

func sumOf(numbers []square.Number) square.Number {
	var sum square.Number
	for _, x := range numbers {
		sum = sum.Add(x)
	}
	return sum
}

// sorted returns numbers in rising order: the same slice if they already are.
func sorted(numbers []square.Number) []square.Number {
	if slices.IsSortedFunc(numbers, square.Number.Cmp) {
		return numbers
	}
	numbers = slices.Clone(numbers)
	slices.SortFunc(numbers, square.Number.Cmp)
	return numbers
}

func terms(p square.Progression, count int) []square.Number {
	numbers := make([]square.Number, count)
	for k := range numbers {
		numbers[k] = p.Term(int64(k))
	}
	return numbers
}

func orBlank(x *square.Number) square.Number {
	if x == nil {
		return square.Blank()
	}
	return *x
}
