package linear

import (
	"math/bits"
	"slices"
)

// urgency weighs a line by how many gaps it has left.
var urgency = [MaxOrder + 1]int{0, 1 << 20, 1000, 300, 150, 90, 60, 45, 35, 28, 23, 19, 16, 14, 12, 10, 9, 8, 7, 6, 5}

// Plan reorders gaps so that filling them in turn completes lines early, which
// is what lets a search give up early.
func (l *Layout) Plan(gaps []int) {
	var left, weight [MaxLines + 1]int
	weigh := func(line uint8) {
		// A diagonal crosses every row and column, so it wins a tie.
		if weight[line] = 8 * urgency[left[line]]; int(line) >= 2*l.Order {
			weight[line] += urgency[left[line]]
		}
	}
	for _, cell := range gaps {
		for _, line := range l.linesOf[cell] {
			if line != noLine {
				left[line]++
				weigh(line)
			}
		}
	}
	for next := range gaps {
		best, most := next, 0
		for i := next; i < len(gaps) && most < urgency[1]; i++ {
			on := &l.linesOf[gaps[i]]
			if score := weight[on[0]] + weight[on[1]] + weight[on[2]] + weight[on[3]]; score > most {
				best, most = i, score
			}
		}
		gaps[next], gaps[best] = gaps[best], gaps[next]
		for _, line := range l.linesOf[gaps[next]] {
			if line != noLine {
				left[line]--
				weigh(line)
			}
		}
	}
}

// A System is integer equations, one for each line. A row holds some columns
// of constants, then a coefficient for each unknown.
type System struct {
	Rows      [][]int64
	Constants int

	storage []int64
}

// Reset gives s an unknown for each gap, in the storage that it has. The coefficient
// is 1 in the lines through the gap. A negative gap stands for the total: -1 in every line.
func (s *System) Reset(l *Layout, gaps []int, constants int) {
	count, width := len(l.Lines), constants+len(gaps)
	all := slices.Grow(s.storage[:0], count*width)[:count*width]
	clear(all)
	rows := slices.Grow(s.Rows[:0], count)[:count]
	for line := range rows {
		rows[line] = all[line*width : (line+1)*width]
	}
	for i, cell := range gaps {
		if cell < 0 {
			for _, row := range rows {
				row[constants+i] = -1
			}
			continue
		}
		for lines := l.Through[cell]; lines != 0; lines &= lines - 1 {
			rows[bits.TrailingZeros64(lines)][constants+i] = 1
		}
	}
	*s = System{rows, constants, all}
}

// Reduce eliminates unknowns from the last to the first, without fractions.
// For each unknown it returns the row that gives it in terms of earlier free
// unknowns, with a positive coefficient, or nil if it is free itself. The
// other rows, returned as spare, have only constants left.
//
// Rows and columns alone are totally unimodular, and only the diagonals and the
// total are added to them, so coefficients stay small.
func (s *System) Reduce() (pivots, spare [][]int64) {
	rows := s.Rows
	pivots = make([][]int64, len(rows[0])-s.Constants)
	used := 0
	for unknown := len(pivots) - 1; unknown >= 0; unknown-- {
		col := s.Constants + unknown
		best := smallest(rows[used:], col)
		if best < 0 {
			continue
		}
		rows[used], rows[used+best] = rows[used+best], rows[used]
		pivot := rows[used][:col+1]
		if pivot[col] < 0 {
			multiply(pivot, -1)
		}
		if pivot[col] != 1 {
			simplify(pivot)
		}
		for i, row := range rows {
			if row[col] != 0 && i != used {
				cancel(row, pivot)
			}
		}
		pivots[unknown] = rows[used]
		used++
	}
	for unknown, row := range pivots {
		if row != nil && row[s.Constants+unknown] != 1 {
			simplify(row)
		}
	}
	return pivots, rows[used:]
}

// smallest returns the row with the least coefficient other than 0, or -1.
func smallest(rows [][]int64, col int) int {
	best, least := -1, int64(0)
	for i, row := range rows {
		if size := max(row[col], -row[col]); size == 1 {
			return i
		} else if size != 0 && (best < 0 || size < least) {
			best, least = i, size
		}
	}
	return best
}

// cancel clears the column of row in which pivot ends.
func cancel(row, pivot []int64) {
	last := len(pivot) - 1
	factor, lead := row[last], pivot[last]
	if lead != 1 {
		multiply(row, lead)
	}
	for i, a := range pivot {
		row[i] -= factor * a
	}
	if lead != 1 {
		simplify(row)
	}
}

func simplify(row []int64) {
	if common := GCD(row); common > 1 {
		for i := range row {
			row[i] /= common
		}
	}
}

func multiply(row []int64, factor int64) {
	for i := range row {
		row[i] *= factor
	}
}

// GCD returns the greatest common divisor of some integers; 0 if all are 0.
func GCD(values []int64) int64 {
	var common int64
	for _, v := range values {
		for v = max(v, -v); v != 0; {
			common, v = v, common%v
		}
		if common == 1 {
			break
		}
	}
	return common
}
