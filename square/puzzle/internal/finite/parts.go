package finite

import (
	"math/bits"
	"slices"
)

// A sorting orders the slots by one part, so that a set's bounds in it are quick to find and to narrow.
type sorting struct {
	of          []int64
	rising      bool    // the slots are in its order already
	values      []int64 // the values of the part
	below, from []set   // for each value and one more, the slots under it, and the others
}

func newSorting(of []int64) sorting {
	o := sorting{of: of, rising: slices.IsSorted(of), values: slices.Compact(slices.Sorted(slices.Values(of)))}
	o.below = make([]set, len(o.values)+1)
	for i := range o.below {
		o.below[i] = newSet(len(of))
	}
	for slot, v := range of {
		at, _ := slices.BinarySearch(o.values, v)
		o.below[at+1].add(slot)
	}
	for at, below := range o.below {
		from := newSet(len(of))
		for i := range below {
			below[i] |= o.below[max(at-1, 0)][i]
			from[i] = ^below[i]
		}
		o.from = append(o.from, from)
	}
	return o
}

// bounds takes a set that is not empty.
func (o *sorting) bounds(s set) Range {
	if o.rising {
		return Range{o.of[s.first()], o.of[s.last()]}
	}
	lo, hi := 0, len(o.values)-1
	for !s.meets(o.below[lo+1]) {
		lo++
	}
	for !s.meets(o.from[hi]) {
		hi--
	}
	return Range{o.values[lo], o.values[hi]}
}

func (o *sorting) narrow(s set, to Range) {
	lo, _ := slices.BinarySearch(o.values, to.Lo)
	past, _ := slices.BinarySearch(o.values, to.Hi+1)
	s.keep(o.from[lo])
	s.keep(o.below[past])
}

// An index finds a slot by its key, a hash of its parts that adds as they do. Should two keys be equal by chance,
// it only strikes out less, since the bounds on each part decide whether a line is right.
type index struct {
	keys       []uint64
	head, next []int16 // chains of slots with the same low bits, each ending in -1
}

// keyOf joins one more part to a key.
func keyOf(key uint64, part int64) uint64 { return key*0x9e3779b97f4a7c15 + uint64(part) }

func newIndex(parts []Part, slots int) index {
	x := index{make([]uint64, slots), slices.Repeat([]int16{-1}, 8<<bits.Len(uint(slots))), make([]int16, slots)}
	for slot := range slots {
		for _, part := range parts {
			x.keys[slot] = keyOf(x.keys[slot], part.Of[slot])
		}
		head := &x.head[x.keys[slot]&uint64(len(x.head)-1)]
		x.next[slot], *head = *head, int16(slot)
	}
	return x
}

// find returns a slot of s that has the key, or -1.
func (x *index) find(key uint64, s set) int {
	slot := int(x.head[key&uint64(len(x.head)-1)])
	for slot >= 0 && (x.keys[slot] != key || !s.has(slot)) {
		slot = int(x.next[slot])
	}
	return slot
}
