package square

import (
	"bytes"
	"math/big"
	"strconv"

	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/spelling"
)

// A Notation is a way to write numbers: one of the constants, or what [Places] or [Over] returns.
//
// One that was read, as by [Read] or [ReadList], also writes each of the first 4,096 numbers as it was typed.
// Do not save it: those spellings are held in this process, which keeps no new ones after 262,144.
type Notation uint64

// The plain notations.
const (
	Fractions Notation = spelling.Fractions // 3/8
	Decimals  Notation = spelling.Decimals  // 0.375; a number with no finite decimal stays a fraction
	Mixed     Notation = spelling.Mixed     // 1 3/8
	// Algebra writes a number as the expression in a and b, with whole coefficients under 5,000, whose
	// value it is when a is 10⁴ and b is 10⁸: 20003 is 2a+3. Adding such numbers collects their terms.
	Algebra Notation = spelling.Algebra
)

// Places returns Decimals with zeros added up to n places, as in 0.40 and 1.00.
// A number that needs more has more: none is rounded.
func Places(n int) Notation { return spelling.Sized(Decimals, int64(min(n, MaxDigits))) }

// Over returns Fractions over a denominator below 2³², as in 8/12 and 12/12, for each
// number that can have it. Mixed|Over(12) gives 1 2/12.
func Over(denominator int64) Notation { return spelling.Sized(Fractions, denominator) }

// String writes x as a whole number or a fraction, and a blank as "_". To write it
// as its grid does, in decimals or algebra, give [Grid.Notation] to [Number.Text].
func (x Number) String() string { return x.Text(Fractions) }

// Text writes x in the given notation, and a blank as "_".
func (x Number) Text(in Notation) string { return string(x.Append(nil, in)) }

// Append appends x.Text(in) to dst.
func (x Number) Append(dst []byte, in Notation) []byte {
	switch {
	case x.den == 0 && in <= Mixed:
		return strconv.AppendInt(dst, x.num, 10)
	case x.IsBlank():
		return append(dst, '_')
	}
	plain, size := spelling.Manner(spelling.At(in, x, 0))
	if plain == Algebra {
		return append(dst, expr.Unpack(x.Rat()).Textbook()...)
	}
	if plain != Decimals {
		return x.appendFraction(dst, plain == Mixed, size)
	}
	out, ok := x.appendDecimal(dst)
	if !ok {
		return x.appendFraction(dst, false, 0)
	}
	_, places, hasPoint := bytes.Cut(out[len(dst):], []byte("."))
	if size > 0 && !hasPoint {
		out = append(out, '.')
	}
	for range size - int64(len(places)) {
		out = append(out, '0')
	}
	return out
}

// appendFraction appends x over a denominator if it can have that one, and else in lowest terms.
func (x Number) appendFraction(dst []byte, mixed bool, over int64) []byte {
	if mixed && !x.IsInt() {
		r := x.Rat()
		if whole := FromRat(r.SetInt(new(big.Int).Quo(r.Num(), r.Denom()))); whole.Sign() != 0 {
			dst = append(whole.appendFraction(dst, false, 0), ' ')
			x = x.Sub(whole).Mul(Int(int64(x.Sign())))
		}
	}
	if over > 0 && (!mixed || !x.IsInt()) {
		if above := x.Mul(Int(over)); above.IsInt() {
			return strconv.AppendInt(append(above.appendFraction(dst, false, 0), '/'), over, 10)
		}
	}
	switch {
	case x.isLarge():
		return append(dst, x.large.Value()...)
	case x.den == 0:
		return strconv.AppendInt(dst, x.num, 10)
	}
	return strconv.AppendInt(append(strconv.AppendInt(dst, x.num, 10), '/'), x.den, 10)
}

// appendDecimal appends x if it has a finite decimal form.
func (x Number) appendDecimal(dst []byte) ([]byte, bool) {
	const manyPlaces = 1e17 // long division by any divisor of it fits an int64
	if x.den == 0 {
		return strconv.AppendInt(dst, x.num, 10), true
	}
	if x.isLarge() || manyPlaces%x.den != 0 {
		r := x.Rat()
		places, exact := r.FloatPrec()
		if !exact {
			return dst, false
		}
		return append(dst, r.FloatString(places)...), true
	}
	if x.num < 0 {
		dst = append(dst, '-')
	}
	dst = append(strconv.AppendInt(dst, abs(x.num)/x.den, 10), '.')
	for rest := abs(x.num) % x.den; rest != 0; rest = rest * 10 % x.den {
		dst = append(dst, byte('0'+rest*10/x.den))
	}
	return dst, true
}

// MarshalJSON writes a blank as null, a whole number within ±2^53 as a JSON
// number, and any other as a string such as "3/8".
func (x Number) MarshalJSON() ([]byte, error) { return x.AppendJSON(nil, Fractions), nil }

// AppendJSON appends x as MarshalJSON writes it, but in the given notation.
// A whole number is a JSON number even where text has 1.00 or 12/12.
func (x Number) AppendJSON(dst []byte, in Notation) []byte {
	switch {
	case x.IsBlank():
		return append(dst, "null"...)
	case x.den == 0 && abs(x.num) <= 1<<53 && in != Algebra:
		return x.Append(dst, Fractions)
	}
	return append(x.Append(append(dst, '"'), in), '"')
}
