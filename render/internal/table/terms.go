package table

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square"
)

// terms are the numbers of a large built square, as integers over one denominator. Two of one
// sign that differ by an integer are written alike, but for their first run of digits.
type terms struct {
	ranks              *square.Grid
	least, step        int64
	denominator        uint64
	reciprocal         uint64    // just over 2⁶³ ÷ denominator, since a product is far quicker than a quotient
	largestApart       int64     // in size, of those that no pattern writes: below 1, or with a spelling of their own
	positive, negative []pattern // by remainder
}

// A pattern writes a number whose whole part w is at least 1: a prefix, the digits of w·times + plus, and a suffix.
type pattern struct {
	times, plus   uint32
	prefix        [8]byte
	suffix        [24]byte // with the separator
	before, after uint8    // their lengths
	column        uint8    // where the digits end, if the cell is padded
}

const (
	mostPatterns = 1 << 14
	longestTerm  = 48 // a prefix, 14 digits and a suffix
	widestTerm   = 32
	largestTerm  = 1e14 // up to which the reciprocal is exact, and JSON quotes no integer
)

var padding = [widestTerm]byte(bytes.Repeat([]byte(" "), widestTerm))

// termsOf returns nil unless patterns can write a grid, and would save time.
func termsOf(g *square.Grid, l Layout) *terms {
	ranks, built := g.Ranks()
	size, in := int64(g.Order())*int64(g.Order()), spelling.Plain(g.Notation())
	if !built || size < 64 || g.Labels() != nil || in == square.Algebra || l.width > widestTerm {
		return nil
	}
	ends := slices.SortedFunc(g.Extremes(), square.Number.Cmp)
	least, most := ends[0], ends[len(ends)-1]
	step := most.Sub(least).Div(square.Int(size - 1))
	common := step.Denominator().Mul(least.Mul(step.Denominator()).Denominator())
	fits := true
	scaled := func(x square.Number) int64 {
		v, ok := x.Mul(common).Int64()
		fits = fits && ok && max(v, -v) < largestTerm
		return v
	}
	denominator := scaled(square.Int(1))
	t := &terms{ranks: ranks, least: scaled(least), step: scaled(step), denominator: uint64(denominator)}
	areNatural := denominator == 1 && t.least >= 0 && face.BareWholes(in) // which appendShort writes sooner
	if scaled(most); !fits || areNatural || denominator > min(mostPatterns, size/16) {
		return nil
	}
	t.reciprocal, t.largestApart = 1<<63/t.denominator+1, denominator-1
	for _, x := range spelling.Exceptions[square.Number](g.Notation()) {
		if v, ok := x.Mul(common).Int64(); ok && x.Cmp(least) >= 0 && x.Cmp(most) <= 0 {
			t.largestApart = max(t.largestApart, v, -v)
		}
	}
	for rest := range denominator {
		x := square.Frac(denominator+rest, denominator)
		next := x.Add(square.Int(1))
		positive, ok := patternOf(l, l.number(x, nil, in), l.number(next, nil, in))
		negative, negativeOK := patternOf(l, l.number(x.Neg(), nil, in), l.number(next.Neg(), nil, in))
		if !ok || !negativeOK {
			return nil
		}
		t.positive, t.negative = append(t.positive, positive), append(t.negative, negative)
	}
	return t
}

// patternOf compares the texts of two numbers whose whole parts are 1 and 2.
func patternOf(l Layout, one, two []byte) (p pattern, ok bool) {
	const digits = "0123456789"
	cut := func(text []byte) (prefix []byte, value uint64, suffix []byte) {
		start := bytes.IndexAny(text, digits)
		suffix = bytes.TrimLeft(text[start:], digits)
		value, _ = strconv.ParseUint(string(text[start:len(text)-len(suffix)]), 10, 64)
		return text[:start], value, suffix
	}
	prefix, first, suffix := cut(one)
	_, second, _ := cut(two)
	p.column = uint8(max(l.width-len(suffix), 0))
	suffix = append(suffix, l.betweenCells...)
	p.times, p.plus = uint32(second-first), uint32(2*first-second)
	p.before, p.after = uint8(copy(p.prefix[:], prefix)), uint8(copy(p.suffix[:], suffix))
	return p, second-first <= mostPatterns && len(prefix) <= len(p.prefix) && len(suffix) <= len(p.suffix)
}

// appendTerms appends the cells of some ranks while patterns can write them, and returns those left.
// Each store is of a fixed size, and the next overwrites what was too much.
func (f *formatter) appendTerms(dst []byte, ranks []int64) (out []byte, rest []int64) {
	const room = 96 // for any one cell's stores
	t, digits, at := f.terms, quads(), len(dst)
	dst = slices.Grow(dst, len(ranks)*longestTerm+room)
	dst = dst[:cap(dst)]
	for i, rank := range ranks {
		v, patterns := t.least+(rank-1)*t.step, t.positive
		if v < 0 {
			v, patterns = -v, t.negative
		}
		whole, _ := bits.Mul64(2*uint64(v), t.reciprocal)
		p := &patterns[uint64(v)-whole*t.denominator]
		value := whole*uint64(p.times) + uint64(p.plus)
		if v <= t.largestApart || value >= largestTerm {
			return dst[:at], ranks[i:]
		}
		to := (*[room]byte)(dst[at:])
		*(*[widestTerm]byte)(to[:]) = padding
		var end int // of the digits
		if value < 1e8 {
			low := eightDigits(digits, uint32(value))
			unused := bits.TrailingZeros64(low) / 8
			end = max(int(p.before)+8-unused, int(p.column))
			*(*[8]byte)(to[(end-8+unused-int(p.before))&63:]) = p.prefix
			binary.LittleEndian.PutUint64(to[(end-8+unused)&63:], (low|zeros)>>(8*unused&63))
		} else {
			high := eightDigits(digits, uint32(value/1e8))
			unused := bits.TrailingZeros64(high) / 8
			end = max(int(p.before)+16-unused, int(p.column))
			*(*[8]byte)(to[(end-16+unused-int(p.before))&63:]) = p.prefix
			binary.LittleEndian.PutUint64(to[(end-16+unused)&63:], (high|zeros)>>(8*unused&63))
			binary.LittleEndian.PutUint64(to[(end-8)&63:], eightDigits(digits, uint32(value%1e8))|zeros)
		}
		*(*[24]byte)(to[end&63:]) = p.suffix
		at += end + int(p.after)
	}
	return dst[:at], nil
}
