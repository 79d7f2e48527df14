package square

import (
	"bytes"
	"math"
)

// leastLargeOrder is past what people type.
const leastLargeOrder = 32

// readLarge reads a large square of small integers that has nothing around it, as programs write them, and
// returns nil for any other input. The full reader gives the same grid, but holds the text of every cell.
func readLarge(data []byte, maxOrder int) *Grid {
	top, _, _ := bytes.Cut(data, []byte("\n"))
	mark := byte(' ')
	if i := bytes.IndexAny(top, ",\t"); i >= 0 {
		mark = top[i]
	}
	const widest = 1 << 17 // bytes in a row: more than the largest square in MaxInput needs
	cells, ok := appendIntegers(nil, top[:min(len(top), widest)], mark)
	n := len(cells)
	if !ok || n < leastLargeOrder || n*n > len(data)/2 || maxOrder > 0 && n > maxOrder {
		return nil
	}
	cells = make([]int32, 0, n*n)
	for line := range bytes.Lines(data) {
		before := len(cells)
		if before == n*n || len(line) > widest {
			return nil
		}
		if cells, ok = appendIntegers(cells, line, mark); !ok || len(cells) != before+n {
			return nil
		}
	}
	if len(cells) != n*n || mayHaveEdges(cells[n:2*n], cells[2*n:3*n]) {
		return nil
	}
	return &Grid{order: n, cells: store{small: cells}}
}

// appendIntegers appends the cells of a line, if they are integers with one mark, or else spaces, between them.
func appendIntegers(cells []int32, line []byte, mark byte) ([]int32, bool) {
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	for at := 0; ; at++ {
		for mark == ' ' && at < len(line) && line[at] == ' ' {
			at++
		}
		sign, value := int64(1), int64(0)
		if at < len(line) && line[at] == '-' {
			sign, at = -1, at+1
		}
		first := at
		for ; at < len(line) && at-first < 10 && line[at]-'0' <= 9; at++ {
			value = 10*value + int64(line[at]-'0')
		}
		if at == first || value > math.MaxInt32 || at < len(line) && line[at] != mark {
			return cells, false
		}
		if cells = append(cells, int32(sign*value)); at == len(line) {
			return cells, true
		}
	}
}

// mayHaveEdges reports whether two inner rows leave it open that a smaller square is meant. That
// needs labels on the left, which count up, or totals on the right, which are all the same or all right.
func mayHaveEdges(upper, lower []int32) bool {
	last, sum := len(upper)-1, int64(0)
	for _, x := range upper[:last] {
		sum += int64(x)
	}
	return lower[0] == upper[0]+1 || lower[last] == upper[last] || sum == int64(upper[last])
}
