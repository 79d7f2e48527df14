package square

import "iter"

// A tally counts how often each number of a list is used. For a list of k,
// the numbers 1..k are its own, and all others are strays.
type tally struct {
	own    []bool           // which of those are used
	other  map[Number]int32 // every use but the first of an own number
	strays int              // how many different ones there are
}

func tallyOf(numbers store) tally {
	t := tally{own: make([]bool, numbers.length())}
	strays := 0
	for _, x := range numbers.all() {
		if !t.owns(x) {
			strays++
		}
	}
	t.other = make(map[Number]int32, min(strays, 1<<20))
	for _, x := range numbers.all() {
		if t.owns(x) && !t.own[x.num-1] {
			t.own[x.num-1] = true
		} else {
			t.other[x]++
		}
	}
	for x := range t.other {
		if !t.owns(x) {
			t.strays++
		}
	}
	return t
}

func (t tally) owns(x Number) bool { return x.den == 0 && x.num >= 1 && x.num <= int64(len(t.own)) }

func (t tally) count(x Number) int32 {
	if t.owns(x) && t.own[x.num-1] {
		return 1 + t.other[x]
	}
	return t.other[x]
}

// all yields each number with its count, in no fixed order.
func (t tally) all() iter.Seq2[Number, int32] {
	return func(yield func(Number, int32) bool) {
		for i, used := range t.own {
			if x := Int(int64(i + 1)); used && !yield(x, 1+t.other[x]) {
				return
			}
		}
		for x, count := range t.other {
			if !t.owns(x) && !yield(x, count) {
				return
			}
		}
	}
}

// absent lists the numbers of 1..k that are not used.
func (t tally) absent() []Number {
	var absent []Number
	for i, used := range t.own {
		if !used {
			absent = append(absent, Int(int64(i+1)))
		}
	}
	return absent
}
