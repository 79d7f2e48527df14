package square

import "iter"

// A tally counts how often each number of a list is used. For a list of k,
// the numbers 1..k are its own, and all others are strays.
type tally struct {
	own   []int32
	other map[Number]int32
}

func tallyOf(numbers []Number) tally {
	t := tally{own: make([]int32, len(numbers))}
	strays := 0
	for _, x := range numbers {
		if !t.owns(x) {
			strays++
		}
	}
	t.other = make(map[Number]int32, min(strays, 1<<20))
	for _, x := range numbers {
		if t.owns(x) {
			t.own[x.num-1]++
		} else {
			t.other[x]++
		}
	}
	return t
}

func (t tally) owns(x Number) bool { return x.den == 0 && x.num >= 1 && x.num <= int64(len(t.own)) }

func (t tally) count(x Number) int32 {
	if t.owns(x) {
		return t.own[x.num-1]
	}
	return t.other[x]
}

// all yields each number with its count, in no fixed order.
func (t tally) all() iter.Seq2[Number, int32] {
	return func(yield func(Number, int32) bool) {
		for i, count := range t.own {
			if count > 0 && !yield(Int(int64(i+1)), count) {
				return
			}
		}
		for x, count := range t.other {
			if !yield(x, count) {
				return
			}
		}
	}
}

// strays counts the different numbers outside 1..k.
func (t tally) strays() int { return len(t.other) }

// absent lists the numbers of 1..k that are not used.
func (t tally) absent() []Number {
	var absent []Number
	for i, count := range t.own {
		if count == 0 {
			absent = append(absent, Int(int64(i+1)))
		}
	}
	return absent
}
