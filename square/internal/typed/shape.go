package typed

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A shape is a square that some rows may be meant as.
type shape struct {
	rows    [][]cell
	oneLine bool
}

// shapes lists the squares that rows may be meant as.
func (r reader) shapes(rows [][]cell) []shape {
	var found []shape
	full := slices.DeleteFunc(slices.Clone(rows), func(row []cell) bool { return !hasContent(row) })
	if len(full) == 0 {
		return nil
	}
	// Grouped digits would swallow a whole line of three-digit numbers.
	grouping := r.spaceInside || r.commaInside && r.decimal == '.'
	if len(rows) == 1 && len(rows[0]) == 1 {
		if r.dialect != (dialect{decimal: '.'}) {
			return nil
		}
		return []shape{{rows, true}}
	}
	for _, joined := range r.withMixedNumbers(rows, len(full)) {
		for _, square := range framings(joined) {
			found = append(found, shape{rows: square})
			if inner := r.underLabels(square); inner != nil {
				found = append(found, shape{rows: inner})
			}
		}
	}
	switch {
	case len(found) > 0 || grouping:
	case len(rows) == 1 || len(full) == 1 && len(withoutMargins(full[0])) >= 9:
		found = r.foldings(full[0])
	case len(full) >= 9 && !r.commaInside && r.rowEnd == 0:
		found = foldedColumn(full)
	}
	return found
}

func hasContent(row []cell) bool {
	return slices.ContainsFunc(row, func(c cell) bool { return !c.empty() })
}

func countFunc[T any](items []T, test func(T) bool) int {
	count := 0
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

// extent returns the first cell of a row that is not empty, and the one after the last.
func extent(row []cell) (first, end int) {
	for end = len(row); end > 0 && row[end-1].empty(); {
		end--
	}
	for first < end && row[first].empty() {
		first++
	}
	return first, end
}

func withoutMargins(row []cell) []cell {
	first, end := extent(row)
	return row[first:end]
}

func isSquare(rows [][]cell) bool {
	return !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) != len(rows) })
}

// A box bounds what is not empty in some rows. bottom and right are past its ends.
type box struct {
	top, bottom, left, right int
	narrowest                int // the length of the shortest row that is not empty
}

func boxOf(rows [][]cell) box {
	b := box{top: len(rows), left: math.MaxInt, narrowest: math.MaxInt}
	for i, row := range rows {
		if first, end := extent(row); end > 0 {
			b = box{min(b.top, i), i + 1, min(b.left, first), max(b.right, end), min(b.narrowest, len(row))}
		}
	}
	return b
}

// framings lists the squares that come of taking each empty margin, and the
// empty rows inside, either for blanks or for nothing.
func framings(rows [][]cell) [][][]cell {
	b := boxOf(rows)
	if b.right > b.narrowest {
		return nil
	}
	full := slices.DeleteFunc(slices.Clone(rows), func(row []cell) bool { return !hasContent(row) })
	// An empty row too short for the grid is only an empty line.
	wide := slices.DeleteFunc(slices.Clone(rows), func(row []cell) bool { return len(row) < b.right })
	b = boxOf(wide)
	var found [][][]cell
	for _, kept := range [][][]cell{wide, wide[b.top:], wide[:b.bottom], wide[b.top:b.bottom], full} {
		for _, left := range []int{0, b.left} {
			n := len(kept)
			right := left + n
			// One separator at the end of each row is a habit, not a margin.
			habit := right == b.narrowest-1 && n == len(rows) && left == 0 && b.top == 0 && b.bottom == n
			if right < b.right || right != b.right && right != b.narrowest && !habit ||
				slices.ContainsFunc(kept, func(row []cell) bool { return len(row) < right }) {
				continue
			}
			square := make([][]cell, n)
			for i, row := range kept {
				square[i] = row[left:right]
			}
			same := func(other [][]cell) bool {
				return len(other) == n && &other[0][0] == &square[0][0] && &other[n-1][0] == &square[n-1][0]
			}
			// A few clues close together are no tiny grid.
			tiny := n < 3 && (n == 1 || len(found) > 0 || len(rows) > n)
			if !tiny && !slices.ContainsFunc(found, same) {
				found = append(found, square)
			}
		}
	}
	return found
}

// underLabels returns the square inside one whose first row and column count
// off the others, as a data frame's do.
func (r reader) underLabels(square [][]cell) [][]cell {
	if len(square) < 4 || !square[0][0].empty() || !r.isSequence(square[0][1:]) {
		return nil
	}
	var labels []cell
	var inner [][]cell
	for _, row := range square[1:] {
		labels, inner = append(labels, row[0]), append(inner, row[1:])
	}
	if !r.isSequence(labels) {
		return nil
	}
	return inner
}

// isSequence reports whether cells count up from 0, 1 or A.
func (r reader) isSequence(cells []cell) bool {
	for _, label := range []func(int) string{
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(i + 1) },
		func(i int) string { return string(rune('A' + i)) },
	} {
		i := 0
		for i < len(cells) && strings.EqualFold(unwrap(r.raw(cells[i])), label(i)) {
			i++
		}
		if i == len(cells) {
			return true
		}
	}
	return false
}

// foldings lists the squares that one row of n² cells may be.
func (r reader) foldings(row []cell) []shape {
	_, end := extent(row)
	for _, cells := range [][]cell{row, row[:max(end, len(row)-1)], withoutMargins(row)} {
		var found []shape
		fold := func(cells []cell) {
			if n := root(len(cells)); n > 1 && n*n == len(cells) && partedEvenly(cells, n) {
				found = append(found, shape{slices.Collect(slices.Chunk(cells, n)), true})
			}
		}
		pairs := r.mixedPairs(cells)
		fold(cells)
		if len(pairs) > 0 {
			fold(joined(cells, pairs))
		}
		if extra := len(cells) - root(len(cells))*root(len(cells)); len(found) == 0 && extra < len(pairs) {
			fold(joined(cells, pairs[:extra]))
			fold(joined(cells, pairs[len(pairs)-extra:]))
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func root(count int) int { return int(math.Sqrt(float64(count))) }

// partedEvenly reports whether one separator stands within all the rows of n
// cells. If not, the line has rows of its own, and they are not these.
func partedEvenly(cells []cell, n int) bool {
	for i, c := range cells {
		if (i+1)%n != 0 && c.after != cells[0].after {
			return false
		}
	}
	return true
}

// foldedColumn returns the square of n² rows of one cell.
func foldedColumn(rows [][]cell) []shape {
	n := root(len(rows))
	if b := boxOf(rows); n*n != len(rows) || b.right-b.left != 1 {
		return nil
	}
	cells := make([]cell, len(rows))
	for i, row := range rows {
		cells[i] = withoutMargins(row)[0]
	}
	return []shape{{slices.Collect(slices.Chunk(cells, n)), true}}
}
