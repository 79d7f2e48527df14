package square

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/magicsquare.git/square/internal/cell"
)

// This file keeps numbers as they were typed.

// maxSpelt is how many numbers, from the first, can keep a spelling of their own.
const maxSpelt = 64 * 64

// NotationOf returns a notation that writes each of the numbers as typed[i] does,
// and any other in the manner that suits most of them.
func NotationOf(numbers []Number, typed []Notation) Notation {
	if !slices.ContainsFunc(typed, func(in Notation) bool { return in != Fractions }) && !shareDenominator(numbers) {
		return Fractions
	}
	var manners []Notation
	// Programs print 8.0 for 8, so that alone asks for no places.
	floats := true
	for i, x := range numbers[:min(len(numbers), maxSpelt)] {
		own := typed[i].of(x, i)
		floats = floats && (x.IsBlank() || x.IsInt() && (own == Places(1) || own <= Decimals))
		if !x.IsBlank() && (own != Fractions || !x.IsInt()) && !slices.Contains(manners, own) {
			manners = append(manners, own)
		}
	}
	if floats && slices.Contains(manners, Places(1)) {
		return Decimals
	}
	best, fewest := Fractions, maxSpelt+1
	for _, in := range rivals(numbers, manners) {
		if misses := len(in.exceptions(numbers, typed)); misses < fewest {
			best, fewest = in, misses
		}
	}
	return best.Keeping(numbers, typed)
}

// rivals lists the manners to choose from, given those that were typed. Of two that suit as many
// numbers the first is better: 8/12 shows a wish for twelfths, and 1/12 none for lowest terms.
func rivals(numbers []Number, typed []Notation) (all []Notation) {
	const most = 8
	slices.SortFunc(typed, func(a, b Notation) int { return int(b>>styleBits) - int(a>>styleBits) })
	mixed := slices.ContainsFunc(typed, func(in Notation) bool { return in&Mixed != 0 })
	if !mixed && shareDenominator(numbers) {
		all = append(all, Over(slices.MaxFunc(numbers, Number.Cmp).den))
	}
	for _, in := range typed[:min(len(typed), most)] {
		if mixed && in&Decimals == 0 {
			all = append(all, in|Mixed)
		}
		all = append(all, in)
	}
	for _, plain := range []Notation{Mixed, Fractions, Decimals} {
		if slices.ContainsFunc(typed, func(in Notation) bool { return in&styles == plain }) {
			all = append(slices.DeleteFunc(all, func(in Notation) bool { return in == plain }), plain)
		}
	}
	return all
}

// shareDenominator reports whether there are three numbers or more, all fractions over one denominator.
func shareDenominator(numbers []Number) bool {
	count, den := 0, int64(0)
	for _, x := range numbers {
		if x.IsBlank() {
			continue
		}
		if x.den < 2 || den != 0 && x.den != den {
			return false
		}
		count, den = count+1, x.den
	}
	return count > 2
}

// Keeping returns in's manner, except that each of the numbers is written as typed[i] writes it.
// A number with two spellings takes the first, but see [Grid.NotationAt]. Only the first 4,096 count.
// Spellings that differ from the manner stay in memory; after 262,144 in one process, new ones are not kept.
func (in Notation) Keeping(numbers []Number, typed []Notation) Notation {
	in &= manner
	return in | keep(in.exceptions(numbers, typed))<<mannerBits
}

// Spelt lists the numbers that may be written otherwise than in the notation's manner, in no fixed order.
func (in Notation) Spelt() (numbers []Number) {
	kept.RLock()
	defer kept.RUnlock()
	if i := int(in>>mannerBits) - 1; i >= 0 && i < len(kept.lists) {
		for at := range kept.lists[i] {
			numbers = append(numbers, at.x)
		}
	}
	return numbers
}

// plainFor returns Decimals if that gives the numbers back in the style that in writes them, and else Fractions.
func (in Notation) plainFor(numbers store) Notation {
	if in <= Decimals {
		return in
	}
	plain := Fractions
	for i, x := range numbers.all() {
		switch own := in.of(x, i) & Decimals; {
		case x.IsBlank():
		case own == Decimals:
			plain = Decimals
		case strings.Contains(x.Text(Decimals), "."):
			return Fractions
		}
	}
	return plain
}

// An exception is a number that was typed in another manner than its notation's.
type exception struct {
	occurrence
	in Notation
}

type occurrence struct {
	x    Number
	cell int // in reading order, if an earlier one spelt x differently; else 0
}

func (in Notation) exceptions(numbers []Number, typed []Notation) (found []exception) {
	if !slices.ContainsFunc(typed, func(own Notation) bool { return own != in }) {
		return nil
	}
	first := map[Number]Notation{}
	var a, b []byte
	for i, x := range numbers[:min(len(numbers), maxSpelt)] {
		e := exception{occurrence{x, i}, typed[i].of(x, i)}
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

// of returns the manner in which a number is written in a cell.
func (in Notation) of(x Number, cell int) Notation {
	if in <= manner {
		return in
	}
	kept.RLock()
	defer kept.RUnlock()
	if i := int(in>>mannerBits) - 1; i < len(kept.lists) {
		for _, at := range [...]occurrence{{x, cell}, {x, 0}} {
			if own, ok := kept.lists[i][at]; ok {
				return own
			}
		}
	}
	return in & manner
}

// kept interns lists of exceptions, so that a Notation can name one and still be an integer.
// Nothing tells when a list is done with, so there is a bound on them all.
var kept struct {
	sync.RWMutex
	lists []map[occurrence]Notation
	names map[string]Notation
	size  int
}

// keep returns the name of a list, from 1. It is 0 if the list is empty or there is no room.
func keep(list []exception) Notation {
	const room = 1 << 18
	if len(list) == 0 {
		return 0
	}
	var text strings.Builder
	manners := map[occurrence]Notation{}
	for _, e := range list {
		fmt.Fprintln(&text, e.x, e.cell, e.in)
		manners[e.occurrence] = e.in
	}
	kept.Lock()
	defer kept.Unlock()
	if kept.names == nil {
		kept.names = map[string]Notation{}
	}
	if kept.names[text.String()] == 0 && kept.size+len(list) <= room {
		kept.lists, kept.size = append(kept.lists, manners), kept.size+len(list)
		kept.names[text.String()] = Notation(len(kept.lists))
	}
	return kept.names[text.String()]
}

// spellings records numbers as they are read. Past the first of them, it takes only those
// that are not typed as whole numbers, so that a long run of these hides no decimals.
type spellings struct {
	numbers []Number
	typed   []Notation
}

// add records a cell, and returns its number.
func (s *spellings) add(v cell.Value) Number {
	x := numberOf(v)
	if len(s.typed) < maxSpelt-1 || len(s.typed) < maxSpelt && !x.IsInt() {
		s.numbers, s.typed = append(s.numbers, x), append(s.typed, mannerOf(v, x))
	}
	return x
}

func (s spellings) notation() Notation { return NotationOf(s.numbers, s.typed) }

// mannerOf returns the plainest manner that writes a cell's number, x, as it was typed.
func mannerOf(v cell.Value, x Number) Notation {
	plain, exact := Fractions, Over(int64(v.Size))
	switch {
	case v.Spelling&cell.Decimal != 0:
		plain, exact = Decimals, Places(int(v.Size))
	case v.Mixed:
		plain, exact = Mixed, Mixed|exact
	}
	var a, b [48]byte
	if plain == exact || string(x.Append(a[:0], plain)) == string(x.Append(b[:0], exact)) {
		return plain
	}
	return exact
}
