package finite

import (
	"iter"
	"math/bits"
)

// A set has a bit for each of its slots.
type set []uint64

func newSet(slots int) set { return make(set, (slots+63)/64) }

func (s set) has(slot int) bool { return s[slot>>6]>>(slot&63)&1 != 0 }
func (s set) add(slot int)      { s[slot>>6] |= 1 << (slot & 63) }
func (s set) remove(slot int)   { s[slot>>6] &^= 1 << (slot & 63) }

func (s set) size() (size int) {
	for _, word := range s {
		size += bits.OnesCount64(word)
	}
	return size
}

// first returns the least slot of a set that is not empty.
func (s set) first() int {
	i := 0
	for s[i] == 0 {
		i++
	}
	return i<<6 + bits.TrailingZeros64(s[i])
}

// last returns the greatest slot of a set that is not empty.
func (s set) last() int {
	i := len(s) - 1
	for s[i] == 0 {
		i--
	}
	return i<<6 + bits.Len64(s[i]) - 1
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s set) meets(t set) bool {
	for i, word := range s {
		if word&t[i] != 0 {
			return true
		}
	}
	return false
}

// keep leaves in s only what t has too.
func (s set) keep(t set) {
	for i, word := range t {
		s[i] &= word
	}
}
