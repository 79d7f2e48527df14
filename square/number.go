package square

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"unique"
)

// A Number is an exact whole number, decimal or fraction of any size, or a
// blank. The zero value is 0. Equal numbers are ==, so they serve as map keys.
//
// Arithmetic never overflows. A blank operand, or division by zero, gives a blank.
type Number struct {
	// Lowest terms, with den 0 for a whole number and -1 for a blank.
	// num is never math.MinInt64, so it can always be negated.
	num, den int64
	// A number too large for num and den is held as interned text instead,
	// which keeps the type comparable. den is then 1.
	large unique.Handle[string]
}

// Int returns the whole number v.
func Int(v int64) Number {
	if v == math.MinInt64 {
		return FromRat(new(big.Rat).SetInt64(v))
	}
	return Number{num: v}
}

// Frac returns the fraction num/den.
func Frac(num, den int64) Number { return Int(num).Div(Int(den)) }

// Blank returns the content of an empty cell.
func Blank() Number { return Number{den: -1} }

// FromRat returns the number equal to r.
func FromRat(r *big.Rat) Number {
	if num, den := r.Num(), r.Denom(); num.BitLen() < 64 && den.BitLen() < 64 {
		return reduced(num.Int64(), den.Int64())
	}
	return Number{den: 1, large: unique.Make(r.RatString())}
}

// reduced returns num/den in lowest terms; den must be positive.
func reduced(num, den int64) Number {
	g := gcd(abs(num), den)
	if g == den {
		return Number{num: num / g}
	}
	return Number{num: num / g, den: den / g}
}

// IsBlank reports whether x is a blank.
func (x Number) IsBlank() bool { return x.den < 0 }

func (x Number) isLarge() bool { return x.den == 1 }

// IsInt reports whether x is an integer.
func (x Number) IsInt() bool { return x.den == 0 || x.isLarge() && x.Rat().IsInt() }

// Int64 returns x, and whether it is an integer of at most 63 bits.
func (x Number) Int64() (int64, bool) { return x.num, x.den == 0 }

// Rat returns x as a new big.Rat. A blank gives 0.
func (x Number) Rat() *big.Rat {
	if x.isLarge() {
		r, _ := new(big.Rat).SetString(x.large.Value())
		return r
	}
	return big.NewRat(x.num, max(x.den, 1))
}

// Denominator returns the denominator of x in lowest terms: 1 for an integer.
func (x Number) Denominator() Number {
	if x.isLarge() {
		return FromRat(new(big.Rat).SetInt(x.Rat().Denom()))
	}
	return Number{num: max(x.den, 1)}
}

// Float64 returns a float close to x, for drawing. A blank gives 0.
func (x Number) Float64() float64 {
	if x.isLarge() {
		f, _ := x.Rat().Float64()
		return f
	}
	return float64(x.num) / float64(max(x.den, 1))
}

// Sign returns -1, 0 or 1 as x is negative, zero or positive. A blank gives 0.
func (x Number) Sign() int {
	if x.isLarge() {
		return x.Rat().Sign()
	}
	return cmp.Compare(x.num, 0)
}

// Cmp returns -1, 0 or 1 as x is less than, equal to or greater than y.
// A blank is less than every number.
func (x Number) Cmp(y Number) int {
	switch {
	case x.den == y.den && !x.isLarge():
		return cmp.Compare(x.num, y.num)
	case x.IsBlank() || y.IsBlank():
		return cmp.Compare(x.den, y.den)
	}
	if a, b, _, ok := overOneDenominator(x, y); ok {
		return cmp.Compare(a, b)
	}
	return x.Rat().Cmp(y.Rat())
}

// Neg returns -x.
func (x Number) Neg() Number {
	if x.isLarge() {
		r := x.Rat()
		return FromRat(r.Neg(r))
	}
	x.num = -x.num
	return x
}

// Add returns x + y.
func (x Number) Add(y Number) Number {
	if x.den|y.den == 0 {
		if sum, ok := add64(x.num, y.num); ok {
			return Number{num: sum}
		}
	}
	if x.IsBlank() || y.IsBlank() {
		return Blank()
	}
	if a, b, den, ok := overOneDenominator(x, y); ok {
		if sum, ok := add64(a, b); ok {
			return reduced(sum, den)
		}
	}
	r := x.Rat()
	return FromRat(r.Add(r, y.Rat()))
}

// Sub returns x - y.
func (x Number) Sub(y Number) Number { return x.Add(y.Neg()) }

// Mul returns x × y.
func (x Number) Mul(y Number) Number {
	if x.IsBlank() || y.IsBlank() {
		return Blank()
	}
	if !x.isLarge() && !y.isLarge() {
		num, numOK := mul64(x.num, y.num)
		den, denOK := mul64(max(x.den, 1), max(y.den, 1))
		if numOK && denOK {
			return reduced(num, den)
		}
	}
	r := x.Rat()
	return FromRat(r.Mul(r, y.Rat()))
}

// Div returns x / y.
func (x Number) Div(y Number) Number {
	switch {
	case y.Sign() == 0:
		return Blank()
	case y.isLarge():
		r := y.Rat()
		return x.Mul(FromRat(r.Inv(r)))
	}
	return x.Mul(reduced(max(y.den, 1)*int64(y.Sign()), abs(y.num)))
}

// overOneDenominator writes x and y as a/den and b/den, if int64 holds them.
func overOneDenominator(x, y Number) (a, b, den int64, ok bool) {
	if x.isLarge() || y.isLarge() {
		return 0, 0, 0, false
	}
	xd, yd := max(x.den, 1), max(y.den, 1)
	a, aOK := mul64(x.num, yd)
	b, bOK := mul64(y.num, xd)
	den, ok = mul64(xd, yd)
	return a, b, den, aOK && bOK && ok
}

func add64(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (a^sum)&(b^sum) >= 0 && sum != math.MinInt64
}

func mul64(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	return a * b, hi == 0 && lo <= math.MaxInt64
}

func abs(v int64) int64 { return max(v, -v) }

func gcd(a, b int64) int64 {
	for b > 1 {
		a, b = b, a%b
	}
	if b == 1 {
		return 1
	}
	return a
}
