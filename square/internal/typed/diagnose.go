package typed

import (
	"cmp"
	"slices"
)

// diagnose says why rows make no square: the first cell that cannot be read,
// else the first row of another length, else the count of rows.
func (r reader) diagnose(rows [][]cell) *Fault {
	b := boxOf(rows)
	if b.bottom == 0 {
		return &Fault{Reason: NoGrid}
	}
	if !isSquare(rows) {
		rows = rows[b.top:b.bottom]
	}
	if len(rows) > 1 {
		rows = r.withMixedNumbers(rows, len(rows))[0]
	}
	width := usualWidth(rows)
	var unreadable, ragged *Fault
	misfit := 0
	t := r.table(rows)
	for i, row := range rows {
		for j, c := range row {
			if !r.isCell(t.spelling(c)) {
				if misfit++; unreadable == nil {
					unreadable = r.badCell(rows, i, j)
				}
			}
		}
		_, end := extent(row)
		misfit += 2 * (max(len(rows)-len(row), 0) + max(end-len(rows), 0))
		switch {
		case ragged != nil || end == 0:
		case len(row) < width && len(row) < b.right:
			ragged = &Fault{Reason: ShortRow, Row: i + 1, Col: len(row) + 1, Text: r.join(row), Got: len(row), Want: width}
		case end > width:
			extra := width + slices.IndexFunc(row[width:], func(c cell) bool { return !c.empty() })
			ragged = &Fault{Reason: LongRow, Row: i + 1, Col: extra + 1, Text: r.raw(row[extra]), Got: end, Want: width}
		}
	}
	fault := cmp.Or(unreadable, ragged)
	if fault == nil {
		if columns := b.right - b.left; columns != len(rows) {
			width = columns
		}
		fault = &Fault{Reason: NotSquare, Row: len(rows), Col: width, Text: r.join(rows[len(rows)-1]), Got: len(rows), Want: width}
	}
	if fault.misfit = misfit; width == 1 && r.commaInside {
		fault.misfit = farthest - 1 // the commas part the cells after all
	}
	return fault
}

// badCell places a cell of a square typed on one line as if it were folded.
func (r reader) badCell(rows [][]cell, row, col int) *Fault {
	text := unwrap(r.raw(rows[row][col]))
	if n := root(len(rows[0])); len(rows) == 1 && n*n == len(rows[0]) {
		row, col = col/n, col%n
	}
	return &Fault{Reason: BadCell, Row: row + 1, Col: col + 1, Text: text}
}

// usualWidth returns the length that the rows are meant to have: the commonest,
// with a lean towards the one that makes a square.
func usualWidth(rows [][]cell) int {
	votes := map[int]int{}
	width := len(rows)
	for _, row := range rows {
		if hasContent(row) {
			votes[len(row)]++
		}
	}
	votes[width] *= 2
	for _, row := range rows {
		if votes[len(row)] > votes[width] {
			width = len(row)
		}
	}
	return width
}
