// Package spelling keeps numbers as they were typed, within a square.Notation.
// Package square imports it, so its type parameters stand for square.Number (X) and square.Notation (N).
package spelling

// Number is square.Number.
type Number[X any, N ~uint64] interface {
	comparable
	IsBlank() bool
	IsInt() bool
	Int64() (int64, bool)
	Denominator() X
	Append(dst []byte, in N) []byte
}

// The styles, which square names as its plain notations.
const (
	Fractions = iota
	Decimals
	Mixed
	Algebra
)

// From its lowest bit, a notation holds a style, its places or denominator, and the name of its exceptions.
// The first two are its manner.
const (
	styleBits  = 2
	mannerBits = styleBits + 32

	styles = 1<<styleBits - 1
	manner = 1<<mannerBits - 1
)

// Most is how many numbers, from the first, can keep a spelling of their own.
const Most = 64 * 64

// Sized returns a style with its places or denominator, or without if that is not from 0 to 2³²−1.
func Sized[N ~uint64](style N, size int64) N {
	if size < 0 || size > manner>>styleBits {
		return style
	}
	return style | N(size)<<styleBits
}

// Manner returns a notation's style, and its places or denominator, or 0.
func Manner[N ~uint64](in N) (style N, size int64) {
	return in & styles, int64(in & manner >> styleBits)
}

// HasExceptions reports whether a notation may write some number otherwise than in its manner.
func HasExceptions[N ~uint64](in N) bool { return in > manner }

// Plain returns a notation without its exceptions.
func Plain[N ~uint64](in N) N { return in & manner }
