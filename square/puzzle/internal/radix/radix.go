// Package radix packs values into one large number, each with a base of its
// own, so that no bit is wasted; and spells that number for people to type.
package radix

import (
	"math/big"
	"math/bits"
	"slices"
)

// maxBits bounds a natural number that is read.
const maxBits = 2048

// A Writer collects values, for a Reader to return in the same order.
type Writer struct{ digits []digit }

type digit struct {
	value, base uint64
	bits        *big.Int // or this, in base bits
}

// Digit writes a value from 0 to base-1.
func (w *Writer) Digit(value, base int64) {
	// Digits merge for as long as a word holds them.
	if len(w.digits) > 0 {
		last := &w.digits[len(w.digits)-1]
		if over, both := bits.Mul64(last.base, uint64(base)); over == 0 && last.bits == nil {
			last.value, last.base = last.value+last.base*uint64(value), both
			return
		}
	}
	w.digits = append(w.digits, digit{value: uint64(value), base: uint64(base)})
}

// Flag writes a bit, and returns it.
func (w *Writer) Flag(set bool) bool {
	if set {
		w.Digit(1, 2)
	} else {
		w.Digit(0, 2)
	}
	return set
}

// Natural writes the size of v, ignoring its sign: its length, then its bits.
func (w *Writer) Natural(v *big.Int) {
	length := int64(v.BitLen())
	for rest, more := length, true; more; rest /= 8 {
		w.Digit(rest%8, 8)
		more = w.Flag(rest >= 8)
	}
	if length > 1 {
		low := new(big.Int).Abs(v)
		w.digits = append(w.digits, digit{base: uint64(length - 1), bits: low.SetBit(low, int(length-1), 0)})
	}
}

func (w *Writer) number() *big.Int {
	var all, small big.Int
	for _, d := range slices.Backward(w.digits) {
		if d.bits != nil {
			all.Add(all.Lsh(&all, uint(d.base)), d.bits)
			continue
		}
		all.Mul(&all, small.SetUint64(d.base))
		all.Add(&all, small.SetUint64(d.value))
	}
	return &all
}

// A Reader returns the values of a Writer, given the same bases.
type Reader struct {
	rest   big.Int
	broken bool
}

// Digit reads a value from 0 to base-1.
func (r *Reader) Digit(base int64) int64 {
	var value big.Int
	r.rest.QuoRem(&r.rest, big.NewInt(base), &value)
	return value.Int64()
}

// Flag reads a bit.
func (r *Reader) Flag() bool { return r.Digit(2) == 1 }

// Natural reads a number from 0 up.
func (r *Reader) Natural() *big.Int {
	var length int64
	for place, more := int64(1), true; more; place *= 8 {
		length += place * r.Digit(8)
		more = r.Flag()
		if length > maxBits || place > maxBits {
			r.broken = true
			return new(big.Int)
		}
	}
	if length <= 1 {
		return big.NewInt(length)
	}
	top, low := new(big.Int).Lsh(big.NewInt(1), uint(length-1)), new(big.Int)
	r.rest.QuoRem(&r.rest, top, low)
	return top.Add(top, low)
}

// Done reports whether all was read, and made sense.
func (r *Reader) Done() bool { return !r.broken && r.rest.Sign() == 0 }
