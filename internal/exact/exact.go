// Package exact is arithmetic on exact numbers: rounding, lists, intervals, and scales of machine integers.
package exact

import (
	"math/big"
	"slices"

	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square"
)

// One is the number 1.
var One = square.Int(1)

// Int is square.Int for a count.
func Int(v int) square.Number { return square.Int(int64(v)) }

// OrBlank returns a blank for nil.
func OrBlank(x *square.Number) square.Number {
	if x == nil {
		return square.Blank()
	}
	return *x
}

// Floor rounds down, and leaves a blank as it is.
func Floor(x square.Number) square.Number {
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

// Ceil rounds up, and leaves a blank as it is.
func Ceil(x square.Number) square.Number { return Floor(x.Neg()).Neg() }

// IsLarge reports whether arithmetic on x leaves the machine's integers.
func IsLarge(x square.Number) bool {
	_, small := x.Mul(x.Denominator()).Int64()
	_, smallDenominator := x.Denominator().Int64()
	return !x.IsBlank() && (!small || !smallDenominator)
}

// MaxDenominatorBits bounds the common denominator of a problem. Unrelated
// denominators multiply, and each sum of such fractions would take milliseconds.
const MaxDenominatorBits = 1000

// CommonDenominator fails if that would pass MaxDenominatorBits.
func CommonDenominator(lists ...[]square.Number) (square.Number, bool) {
	common := One
	for _, list := range lists {
		for _, x := range list {
			if x.IsInt() || x.IsBlank() {
				continue
			}
			common = common.Mul(x.Mul(common).Denominator())
			if IsLarge(common) && common.Rat().Num().BitLen() > MaxDenominatorBits {
				return common, false
			}
		}
	}
	return common, true
}

// Sum adds numbers up.
func Sum(numbers []square.Number) square.Number {
	var sum square.Number
	for _, x := range numbers {
		sum = sum.Add(x)
	}
	return sum
}

// Sorted returns numbers in rising order: the same slice if they already are.
func Sorted(numbers []square.Number) []square.Number {
	if slices.IsSortedFunc(numbers, square.Number.Cmp) {
		return numbers
	}
	numbers = slices.Clone(numbers)
	slices.SortFunc(numbers, square.Number.Cmp)
	return numbers
}

// Terms lists the first terms of a progression.
func Terms(p square.Progression, count int) []square.Number {
	numbers := make([]square.Number, count)
	for k := range numbers {
		numbers[k] = p.Term(int64(k))
	}
	return numbers
}

// HasRepeats reports whether a number stands twice.
func HasRepeats(sorted []square.Number) bool {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return true
		}
	}
	return false
}

// ProgressionOf reports whether sorted numbers rise in equal steps.
func ProgressionOf(list []square.Number) (square.Progression, bool) {
	p := square.Progression{Start: list[0], Step: One}
	if len(list) > 1 {
		p.Step = list[1].Sub(list[0])
	}
	for k := 2; k < len(list); k++ {
		if list[k] != list[k-1].Add(p.Step) {
			return p, false
		}
	}
	return p, p.Step.Sign() > 0
}

// PairsMaking lists the different pairs of sorted numbers that have a given sum.
func PairsMaking(sum square.Number, numbers []square.Number) [][2]square.Number {
	var pairs [][2]square.Number
	for lo, hi := 0, len(numbers)-1; lo < hi; {
		order := numbers[lo].Add(numbers[hi]).Cmp(sum)
		if order == 0 {
			pairs = append(pairs, [2]square.Number{numbers[lo], numbers[hi]})
		}
		if order > 0 {
			hi--
		} else {
			lo++
		}
	}
	return slices.Compact(pairs)
}

// Grid wraps cells that are known to number a square.
func Grid(cells []square.Number, in square.Notation) *square.Grid {
	g, _ := square.FromCells(cells)
	if in == g.Notation() {
		return g
	}
	return g.WithNotation(in)
}

// IsDecimal reports whether a notation writes decimals, to any number of places.
func IsDecimal(in square.Notation) bool {
	plain, _ := spelling.Manner(in)
	return plain == square.Decimals
}

// CellAt returns the cell at an index in reading order.
func CellAt(order, index int) square.Cell {
	return square.Cell{Row: index / order, Col: index % order}
}

// Reordered returns the cells of a square with its rows and columns in the given orders.
func Reordered[T any](cells []T, rows, columns []int) []T {
	out := make([]T, 0, len(cells))
	for _, row := range rows {
		for _, col := range columns {
			out = append(out, cells[row*len(rows)+col])
		}
	}
	return out
}

// CubeRoot returns the rational number whose cube x is, or a blank.
func CubeRoot(x square.Number) square.Number {
	if x.IsBlank() {
		return x
	}
	return append(Roots(x, 3), square.Blank())[0]
}
