// Package linear treats the lines of a square as equations in its gaps.
//
// Cells are numbered in reading order. Lines are numbered as square.Lines
// lists them: rows, columns, the diagonal, the anti-diagonal.
package linear

import "iter"

// MaxLines is the number of lines at the largest order that is solved.
const MaxLines = 42

// Lines counts the lines of a square of order n.
func Lines(n int) int { return 2*n + 2 }

// Stride returns a line's first cell and the distance from each to the next.
func Stride(n, line int) (first, step int) {
	switch {
	case line < n:
		return line * n, 1
	case line < 2*n:
		return line - n, n
	case line == 2*n:
		return 0, n + 1
	}
	return n - 1, n - 1
}

// Cells yields the cells of a line.
func Cells(n, line int) iter.Seq[int] {
	return func(yield func(int) bool) {
		first, step := Stride(n, line)
		for k := range n {
			if !yield(first + k*step) {
				return
			}
		}
	}
}

// Through returns the lines through a cell, a bit for each.
func Through(n, cell int) uint64 {
	row, col := cell/n, cell%n
	lines := uint64(1)<<row | 1<<(n+col)
	if row == col {
		lines |= 1 << (2 * n)
	}
	if row+col == n-1 {
		lines |= 1 << (2*n + 1)
	}
	return lines
}
