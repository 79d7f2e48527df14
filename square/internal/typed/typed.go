// Package typed finds square tables in text that people typed or saved.
//
// A comma may part cells or mark decimals, a semicolon may part cells or end a
// row, and an empty column may be blanks or a margin. So the text is read in
// each dialect that it could be in, and the readings that give squares are
// kept. What a number is worth is left to the caller.
package typed

import (
	"iter"
	"math"
	"slices"
)

// Numbers is what the caller knows about the text of a number.
type Numbers interface {
	Valid(text string) bool
	Equal(a, b string) bool
}

// A Table is a square of cells.
type Table struct {
	rows    [][]cell
	text    string
	numbers Numbers
	decimal byte // the decimal mark
	oneLine bool // folded from n² cells in a line
}

// Order returns the number of cells along a side.
func (t Table) Order() int { return len(t.rows) }

// Cells yields the cells in reading order: "" for a blank, and a number with a
// decimal point and no grouping of digits.
func (t Table) Cells() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, row := range t.rows {
			for _, c := range row {
				if !yield(t.spelling(c)) {
					return
				}
			}
		}
	}
}

func (t Table) spelling(c cell) string { return spell(t.text[c.at:c.end], t.decimal) }

func (t Table) equal(u Table) bool {
	return slices.EqualFunc(t.rows, u.rows, func(a, b []cell) bool {
		return slices.EqualFunc(a, b, func(x, y cell) bool { return t.numbers.Equal(t.spelling(x), u.spelling(y)) })
	})
}

// A Reason is a kind of Fault.
type Reason uint8

// The reasons. The package square documents what each one carries.
const (
	NoGrid Reason = iota
	NotText
	TooLarge
	BadJSON
	BadCell
	ShortRow
	LongRow
	NotSquare
	Ambiguous
)

// A Fault is why a text gave no tables.
type Fault struct {
	Reason    Reason
	Before    int // how many tables were read before it
	Row, Col  int // from 1
	Text      string
	Got, Want int
	Readings  []Table

	misfit int // how far the text is from a square, in the dialect that was tried
}

// A misfit counts 1 for each unreadable cell, and 2 for each too many or too few.
const (
	nearlySquare = 4
	farthest     = math.MaxInt // no rows at all
)

// likelier returns the fault of the reading that came nearer to working.
func likelier(a, b *Fault) *Fault {
	if a == nil || b.Before > a.Before || b.Before == a.Before && b.misfit < a.misfit {
		return b
	}
	return a
}

// The limits of an input.
const (
	MaxBytes  = 64 << 20
	maxTables = 100000
	maxLines  = 2e6
)

// Read returns the tables in data.
func Read(data []byte, numbers Numbers) ([]Table, *Fault) {
	if len(data) > MaxBytes {
		return nil, &Fault{Reason: TooLarge}
	}
	texts, fault := decode(data)
	if fault != nil {
		return nil, fault
	}
	return agree(texts, func(text string) ([]Table, *Fault) {
		if startsWithObject(text) {
			return readJSON(text, numbers)
		}
		return readText(text, numbers)
	})
}

// agree reads in each of several ways, and returns what those that work agree on.
func agree[Way any](ways []Way, read func(Way) ([]Table, *Fault)) ([]Table, *Fault) {
	var agreed []Table
	var nearest *Fault
	for _, way := range ways {
		tables, fault := read(way)
		switch {
		case fault != nil && fault.Reason == Ambiguous:
			return nil, fault
		case fault != nil:
			nearest = likelier(nearest, fault)
		case agreed == nil:
			agreed = tables
		default:
			if fault := difference(agreed, tables); fault != nil {
				return nil, fault
			}
		}
	}
	if agreed == nil {
		return nil, nearest
	}
	return agreed, nil
}

// difference returns the first table that two readings give differently, as a fault.
func difference(a, b []Table) *Fault {
	for i := range max(len(a), len(b)) {
		x, y := a[min(i, len(a)-1)], b[min(i, len(b)-1)]
		if !x.equal(y) {
			return &Fault{Reason: Ambiguous, Before: i, Readings: []Table{x, y}}
		}
	}
	return nil
}

func readText(text string, numbers Numbers) ([]Table, *Fault) {
	p := page{text: unbracket(Plain(text)), numbers: numbers}
	if fault := p.classify(); fault != nil {
		return nil, fault
	}
	tables, fault := p.read()
	// Words among the numbers make a line a title, unless the grid needs it.
	// The rows that are left may even fold or shrink into a smaller square.
	if fault != nil && fault.Reason == Ambiguous || !p.admitDoubtful() {
		return tables, fault
	}
	tolerance := nearlySquare
	if fault != nil {
		tolerance = max(tolerance, fault.misfit)
	} else if slices.ContainsFunc(tables, func(t Table) bool { return t.oneLine }) {
		tolerance = farthest
	}
	if _, slip := p.read(); slip != nil && slip.misfit <= tolerance {
		return nil, slip
	}
	return tables, fault
}
