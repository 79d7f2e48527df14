package spelling

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Keep returns in's manner, except that each of the numbers is written as typed[i] writes it.
// A number with two spellings takes the first, but see [At]. Only the first [Most] count.
// Spellings that differ from the manner stay in memory; after 262,144 in one process, new ones are not kept.
func Keep[X Number[X, N], N ~uint64](in N, numbers []X, typed []N) N {
	in &= manner
	return in | intern(exceptions(in, numbers, typed))<<mannerBits
}

// Exceptions lists the numbers that may be written otherwise than in the notation's manner, in no fixed order.
func Exceptions[X Number[X, N], N ~uint64](in N) (numbers []X) {
	for at := range listOf[X](in) {
		numbers = append(numbers, at.x)
	}
	return numbers
}

// An exception is a number that was typed in another manner than its notation's.
type exception[X comparable, N ~uint64] struct {
	occurrence[X]
	in N
}

type occurrence[X comparable] struct {
	x    X
	cell int // in reading order, if an earlier one spelt x differently; else 0
}

func exceptions[X Number[X, N], N ~uint64](in N, numbers []X, typed []N) (found []exception[X, N]) {
	if !slices.ContainsFunc(typed, func(own N) bool { return own != in }) {
		return nil
	}
	first := map[X]N{}
	var a, b []byte
	for i, x := range numbers[:min(len(numbers), Most)] {
		e := exception[X, N]{occurrence[X]{x, i}, At(typed[i], x, i)}
		usual, met := first[x]
		if !met {
			usual, e.cell, first[x] = in, 0, e.in
		}
		a, b = x.Append(a[:0], e.in), x.Append(b[:0], usual)
		if string(a) != string(b) {
			found = append(found, e)
		}
	}
	return found
}

// At returns the manner in which a number is written in a cell.
func At[X comparable, N ~uint64](in N, x X, cell int) N {
	if in <= manner {
		return in
	}
	list := listOf[X](in)
	for _, at := range [...]occurrence[X]{{x, cell}, {x, 0}} {
		if own, ok := list[at]; ok {
			return own
		}
	}
	return in & manner
}

// listOf returns the exceptions that a notation names, if any. They never change.
func listOf[X comparable, N ~uint64](in N) (list map[occurrence[X]]N) {
	kept.RLock()
	defer kept.RUnlock()
	if i := int(in>>mannerBits) - 1; i >= 0 && i < len(kept.lists) {
		list, _ = kept.lists[i].(map[occurrence[X]]N)
	}
	return list
}

// kept interns lists of exceptions, so that a notation can name one and still be an integer.
// Nothing tells when a list is done with, so there is a bound on them all.
var kept struct {
	sync.RWMutex
	lists []any // each a map[occurrence[X]]N
	names map[string]int
	size  int
}

// intern returns the name of a list, from 1. It is 0 if the list is empty or there is no room.
func intern[X comparable, N ~uint64](list []exception[X, N]) N {
	const room = 1 << 18
	if len(list) == 0 {
		return 0
	}
	var text strings.Builder
	manners := map[occurrence[X]]N{}
	for _, e := range list {
		fmt.Fprintln(&text, e.x, e.cell, e.in)
		manners[e.occurrence] = e.in
	}
	kept.Lock()
	defer kept.Unlock()
	if kept.names == nil {
		kept.names = map[string]int{}
	}
	if kept.names[text.String()] == 0 && kept.size+len(list) <= room {
		kept.lists, kept.size = append(kept.lists, manners), kept.size+len(list)
		kept.names[text.String()] = len(kept.lists)
	}
	return N(kept.names[text.String()])
}
