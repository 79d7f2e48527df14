// Package typed finds the grids in a text that people typed, pasted or saved.
//
// The rules, each in its own file:
//
//   - grammar.go: a cell holds an expression only if the text gives no grid otherwise.
//   - line.go: a line of cells is a row, even with a slip in it.
//   - reader.go: any other line is skipped, unless the grid needs it.
//   - ways.go: of the ways to take the punctuation, the first that gives squares of cells is right.
//   - edges.go: labels, totals and empty margins are left out where that leaves a square.
//   - shape.go: mixed numbers are joined, and n² cells in a line are folded, where that makes one.
//   - fault.go: if no way gives a square, the one that came nearest says what is wrong.
//
// All that is left out, or taken for something else, is told in a note.
package typed

import (
	"cmp"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/internal/cell"
	"example.com/magicsquare.git/square/internal/notation"
)

// The limits of an input.
const (
	maxTables = 100_000
	maxLines  = 2_000_000
	maxRun    = 30_000  // rows, or lines of text, without a break; the largest grid takes under half
	maxColumn = 1 << 17 // lines of one cell each, which may be a square of order 362
	maxCells  = 1 << 20 // in a line
)

// A Table is a square of cells.
type Table struct {
	Total cell.Value // that every line was given, in a margin or after "="; if none, not a Number
	Notes []Note

	rows     []row
	mark     cell.Mark
	spelling cell.Spelling // of all its cells
	negated  bool          // a number in brackets is negative, as in accounts
	folded   bool          // from n² cells in a line or a column
}

// A row is the cells of a line, or of a part of one.
type row struct {
	*line
	notation.Row
	total string // after "="
}

// Order returns the number of cells along a side.
func (t Table) Order() int { return len(t.rows) }

// Cells yields the cells in reading order.
func (t Table) Cells() iter.Seq[cell.Value] {
	return func(yield func(cell.Value) bool) {
		for _, r := range t.rows {
			for _, text := range r.Cells {
				if !yield(t.read(text)) {
					return
				}
			}
		}
	}
}

func (t *Table) read(text string) cell.Value {
	v := t.Grammar().read(text, t.mark)
	if t.negated && v.Spelling&cell.Bracketed != 0 {
		v.Big = new(big.Rat).Neg(v.Rat())
	}
	return v
}

func (t Table) equal(u Table) bool {
	return slices.EqualFunc(t.rows, u.rows, func(a, b row) bool {
		return slices.EqualFunc(a.Cells, b.Cells, func(x, y string) bool { return t.read(x).Equal(u.read(y)) })
	}) && (t.Grammar() == Numbers || slices.Equal(t.Labels(), u.Labels()))
}

// Read returns the tables in an input that may stand for several texts: those that
// give tables must agree. It stops at the first whose order is past maxOrder, if that is not 0.
func Read(texts []string, g Grammar, maxOrder int) ([]Table, *Fault) {
	return inGrammar(g, len(texts[0]), func(g Grammar) ([]Table, *Fault) {
		return agree(texts, func(text string) ([]Table, *Fault) { return readText(text, g, maxOrder) })
	})
}

func readText(text string, g Grammar, maxOrder int) ([]Table, *Fault) {
	if strings.Count(text, "\n") > maxLines {
		return nil, &Fault{Reason: TooLarge}
	}
	isJSON := notation.IsJSON(text)
	r := reader{grammar: g, maxOrder: min(cmp.Or(maxOrder, 1<<14), 1<<14), exact: isJSON || g == AnyText}
	if !isJSON {
		notation.Lines(text)(r.take)
	} else if near, ok := notation.JSON(text, r.take); !ok {
		return nil, &Fault{Reason: BadJSON, Before: len(r.tables), Text: near}
	}
	r.finish()
	if r.fault == nil && len(r.tables) == 0 {
		r.fault = &Fault{Reason: NoGrid, Text: strings.TrimSpace(text)}
	}
	if f := r.fault; f != nil {
		lacksRows := f.Reason == NoGrid || f.Reason == NotSquare && f.Got < f.Want
		if i := slices.IndexFunc(r.skipped, line.isSum); i >= 0 && lacksRows {
			f.Cause = message.New("read.sum", message.Int(r.skipped[i].number), message.Quote(r.skipped[i].typed))
		}
		return nil, f
	}
	last := &r.tables[len(r.tables)-1]
	last.Notes = append(last.Notes, skippedNotes(r.skipped)...)
	return r.tables, nil
}

// ReadCells returns the table of a text for each of its cells, in reading order.
func ReadCells(texts []string) (Table, *Fault) {
	n := root(len(texts))
	if n == 0 || n*n != len(texts) {
		return Table{}, &Fault{Reason: NotSquare, Got: 1, Want: len(texts), Text: join(texts)}
	}
	tables, fault := inGrammar(Expressions, len(texts), func(g Grammar) ([]Table, *Fault) {
		var t Table
		for cells := range slices.Chunk(texts, n) {
			t.rows = append(t.rows, row{line: &line{grammar: g}, Row: notation.Row{Cells: cells}})
		}
		t, fault := t.settled(0)
		return []Table{t}, fault
	})
	return tables[0], fault
}

// settled reads the cells of a table, to find its decimal mark and any cell at
// fault. The tables before it settle a mark that its own cells leave open.
func (t Table) settled(before cell.Spelling) (Table, *Fault) {
	t.mark = cell.Point
	if t.Grammar() == AnyText {
		return t, nil
	}
	var bare, bracketed, negative bool
	for v := range t.Cells() {
		if v.Kind == cell.Unreadable || v.Kind == cell.TooLong {
			return t, badCell(t.rows)
		}
		t.spelling |= v.Spelling
		if v.Num != 0 || v.Big != nil && v.Big.Sign() != 0 {
			bare, bracketed = bare || v.Spelling&cell.Bracketed == 0, bracketed || v.Spelling&cell.Bracketed != 0
			negative = negative || v.Num < 0 || v.Big != nil && v.Big.Sign() < 0
		}
	}
	const shows = cell.ShowsPoint | cell.ShowsComma
	if t.spelling&shows == 0 {
		t.spelling |= before & shows
	}
	mark, sure := t.spelling.Mark()
	// Semicolons part the cells where the decimal mark is a comma.
	if !sure || t.rows[0].Mark == ";" && t.spelling&(shows|cell.DoubtfulPoint) == cell.DoubtfulPoint {
		other := t
		t.mark, other.mark = cell.Point, cell.Comma
		if t.spelling&cell.DoubtfulComma != 0 {
			t, other = other, t
		}
		return t, &Fault{Reason: Ambiguous, Readings: []Table{t, other}}
	}
	t.mark = mark
	if bare && bracketed && !negative {
		other := t
		other.negated = true
		return t, &Fault{Reason: Ambiguous, Readings: []Table{t, other}}
	}
	t.noteSpelling(cell.Grouped, "taken.grouped")
	t.noteSpelling(cell.Bracketed, "taken.bracketed")
	return t, nil
}
