package square

// complement counts in reading order, and backwards in the marked cells.
func complement(n int) formula {
	last := int64(n*n - 1)
	return func(dst []int64, row, col int) {
		for i := range dst {
			dst[i] = int64(row*n + col + i)
			// The diagonals of a 4×4 block are where its row and column are
			// both outer or both inner.
			if (row+1)&2 == (col+i+1)&2 {
				dst[i] = last - dst[i]
			}
		}
	}
}

// strachey raises four Siamese quarters by multiples of m², then exchanges
// some cells between the top and bottom halves.
func strachey(n int) formula {
	m := n / 2
	k := m / 2
	quarter := siamese(m)
	raise := [2][2]int{{0, 2}, {3, 1}}
	return func(dst []int64, row, col int) {
		quarter(dst, row%m, col) // its columns repeat every m
		first := 0
		if row%m == k {
			first = 1
		}
		for i := range dst {
			c, half, side := col+i, row/m, 0
			if c >= first && c < first+k || c > n-k {
				half = 1 - half
			}
			if c >= m {
				side = 1
			}
			dst[i] += int64(raise[half][side] * m * m)
		}
	}
}

// lux visits its blocks in Siamese order.
func lux(n int) formula { return luxOver(n, siamese(n/2)) }

// luxOver fills 2×2 blocks in the order of any magic square of half the side.
func luxOver(n int, blocks formula) formula {
	k := n / 4
	letterL, letterU, letterX := [2][2]int64{{3, 0}, {1, 2}}, [2][2]int64{{0, 3}, {1, 2}}, [2][2]int64{{0, 3}, {2, 1}}
	return func(dst []int64, row, col int) {
		if len(dst) == 0 {
			return
		}
		r, first := row/2, col/2
		blocks(dst[:(col+len(dst)-1)/2-first+1], r, first)
		// Spread the blocks from the right, so that none is overwritten unread.
		for i := len(dst) - 1; i >= 0; i-- {
			c := (col + i) / 2
			letter := &letterL
			switch {
			case r > k+1:
				letter = &letterX
			case r == k && c == k, r == k+1 && c != k:
				letter = &letterU
			}
			dst[i] = 4*dst[c-first] + letter[row&1][(col+i)&1]
		}
	}
}
