package square

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Notation is a way to write numbers that are not whole.
type Notation uint8

// The notations.
const (
	Fractions Notation = iota // 3/8
	Decimals                  // 0.375; a number with no finite decimal stays a fraction
)

// MaxDigits is the most digits that ParseNumber takes.
const MaxDigits = 100

// The errors that ParseNumber wraps.
var (
	ErrNotNumber     = errors.New("is not a number")
	ErrTooManyDigits = fmt.Errorf("is past the limit of %d digits for a number", MaxDigits)
)

// String writes x as a whole number or a fraction, and a blank as "_".
func (x Number) String() string { return x.Text(Fractions) }

// Text writes x in the given notation, and a blank as "_".
func (x Number) Text(in Notation) string { return string(x.Append(nil, in)) }

// Append appends x.Text(in) to dst.
func (x Number) Append(dst []byte, in Notation) []byte {
	switch {
	case x.den == 0:
		return strconv.AppendInt(dst, x.num, 10)
	case x.IsBlank():
		return append(dst, '_')
	}
	if in == Decimals {
		if out, ok := x.appendDecimal(dst); ok {
			return out
		}
	}
	if x.isLarge() {
		return append(dst, x.large.Value()...)
	}
	dst = append(strconv.AppendInt(dst, x.num, 10), '/')
	return strconv.AppendInt(dst, x.den, 10)
}

// appendDecimal appends x if it has a finite decimal form.
func (x Number) appendDecimal(dst []byte) ([]byte, bool) {
	const manyPlaces = 1e17 // long division by any divisor of it fits an int64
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
func (x Number) AppendJSON(dst []byte, in Notation) []byte {
	switch {
	case x.IsBlank():
		return append(dst, "null"...)
	case x.den == 0 && abs(x.num) <= 1<<53:
		return x.Append(dst, in)
	}
	return append(x.Append(append(dst, '"'), in), '"')
}

var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-+]?)(?:(?:(\d+) +)?(\d+)/(\d+)|(\d+\.?\d*|\.\d+)(?:[eE]([-+]?\d+))?)$`)
})

// ParseNumber reads a number as people type it: 12, -5, −5, 0.25, 1e3, 3/8,
// 1 1/2, 1½, or the same in full-width digits. Leading zeros mean nothing.
// It also tells which notation was used; a whole number gives Fractions.
func ParseNumber(text string) (Number, Notation, error) {
	x, in, err := parseNumber(text)
	if err != nil {
		return Blank(), Fractions, fmt.Errorf("%s %w", excerpt(text), err)
	}
	return x, in, nil
}

// parseShort reads the usual spellings, of up to 18 digits, without allocating.
func parseShort(text string) (x Number, in Notation, ok bool) {
	digits, negative := strings.CutPrefix(text, "-")
	if len(digits) > 18 || digits == "" {
		return x, in, false
	}
	var num, den int64 = 0, 1
	var mark byte
	for i := range len(digits) {
		switch c := digits[i]; {
		case c >= '0' && c <= '9' && mark == '/':
			den = den*10 + int64(c-'0')
		case c >= '0' && c <= '9':
			if num = num*10 + int64(c-'0'); mark == '.' {
				den *= 10
			}
		case mark != 0 || i == 0 || i == len(digits)-1:
			return x, in, false
		case c == '.':
			mark, in = c, Decimals
		case c == '/':
			mark, den = c, 0
		default:
			return x, in, false
		}
	}
	if negative {
		num = -num
	}
	if den <= 1 {
		return Number{num: num}, in, den == 1
	}
	return reduced(num, den), in, true
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func parseNumber(text string) (Number, Notation, error) {
	if x, in, ok := parseShort(text); ok {
		return x, in, nil
	}
	if strings.Contains(text, ",") || !strings.ContainsFunc(text, unicode.IsNumber) {
		return Number{}, 0, ErrNotNumber
	}
	digits := 0
	for _, r := range text {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	if digits > MaxDigits {
		return Number{}, 0, ErrTooManyDigits
	}
	m := numberPattern().FindStringSubmatch(plainSpelling(text))
	if m == nil {
		return Number{}, 0, ErrNotNumber
	}
	sign, whole, num, den, decimal, exponent := m[1], m[2], m[3], m[4], m[5], m[6]
	var x Number
	in := Fractions
	if decimal == "" {
		x = fromDigits(whole).Add(fromDigits(num).Div(fromDigits(den)))
	} else {
		shift, err := strconv.Atoi(exponent)
		if exponent != "" && (err != nil || shift < -MaxDigits || shift > MaxDigits) {
			return Number{}, 0, ErrTooManyDigits
		}
		before, after, _ := strings.Cut(decimal, ".")
		if max(len(before)+shift, 1)+max(len(after)-shift, 0) > MaxDigits {
			return Number{}, 0, ErrTooManyDigits
		}
		if shift -= len(after); shift < 0 {
			x, in = fromDigits(before+after).Div(fromDigits("1"+strings.Repeat("0", -shift))), Decimals
		} else {
			x = fromDigits(before + after + strings.Repeat("0", shift))
		}
	}
	if x.IsBlank() {
		return Number{}, 0, ErrNotNumber
	}
	if sign == "-" {
		x = x.Neg()
	}
	return x, in, nil
}

// fromDigits reads a run of decimal digits; an empty one is 0.
func fromDigits(digits string) Number {
	if v, err := strconv.ParseInt("0"+digits, 10, 64); err == nil {
		return Int(v)
	}
	v, _ := new(big.Int).SetString(digits, 10)
	return FromRat(new(big.Rat).SetInt(v))
}

// plainSpelling rewrites typographic and full-width characters in ASCII.
// Superscripts are left alone: 3² is not 32.
func plainSpelling(text string) string {
	var b strings.Builder
	for _, r := range strings.TrimSpace(text) {
		switch {
		case r == '−' || r == '–' || r == '‐' || r == '‑' || r == '﹣':
			b.WriteByte('-')
		case r == '⁄' || r == '∕':
			b.WriteByte('/')
		case r >= '！' && r <= '～':
			b.WriteRune(r - '！' + '!')
		case r >= '¼' && r <= '¾' || r >= '⅐' && r <= '⅞':
			if s := b.String(); s != "" && s[len(s)-1] >= '0' && s[len(s)-1] <= '9' {
				b.WriteByte(' ')
			}
			b.WriteString(strings.ReplaceAll(norm.NFKD.String(string(r)), "⁄", "/"))
		case unicode.IsSpace(r):
			b.WriteByte(' ')
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// excerpt quotes the start of a user's text for a message.
func excerpt(text string) string { return strconv.Quote(shortened(text)) }

func shortened(text string) string {
	const most = 24
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
