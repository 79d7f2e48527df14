package puzzle

import (
	"slices"

	"example.com/magicsquare.git/square"
)

// symmetries counts the turns and flips of a square. Number 0 leaves it as it is.
const symmetries = 8

// source returns the cell that a symmetry brings to a given one.
func source(n, symmetry, cell int) int {
	row, col := cell/n, cell%n
	if symmetry&1 != 0 {
		row = n - 1 - row
	}
	if symmetry&2 != 0 {
		col = n - 1 - col
	}
	if symmetry&4 != 0 {
		row, col = col, row
	}
	return row*n + col
}

func turned[T any](cells []T, n, symmetry int) []T {
	out := make([]T, len(cells))
	for cell := range out {
		out[cell] = cells[source(n, symmetry, cell)]
	}
	return out
}

// A digest stands for a list of numbers. Two lists that shared one by chance,
// once in 2^64, would cost a run one candidate and nothing more.
type digest uint64

func digestOf(cells []square.Number) digest {
	var h uint64
	mix := func(v uint64) {
		h += v + 0x9e3779b97f4a7c15
		h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
		h = (h ^ h>>27) * 0x94d049bb133111eb
		h ^= h >> 31
	}
	var buffer [24]byte
	for _, x := range cells {
		v, small := x.Int64()
		if mix(uint64(v)); !small {
			for _, c := range x.Append(buffer[:0], square.Fractions) {
				mix(uint64(c) << 56)
			}
		}
	}
	return digest(h)
}

// essence is the same for a square and all its turns and flips.
func essence(cells []square.Number, n int) digest {
	first := 0
	for symmetry := 1; symmetry < symmetries; symmetry++ {
		for cell := range cells {
			if order := cells[source(n, symmetry, cell)].Cmp(cells[source(n, first, cell)]); order < 0 {
				first = symmetry
				break
			} else if order > 0 {
				break
			}
		}
	}
	return digestOf(turned(cells, n, first))
}

// contents is the same for all arrangements of the same numbers.
func contents(cells []square.Number, _ int) digest {
	return digestOf(slices.SortedFunc(slices.Values(cells), square.Number.Cmp))
}
