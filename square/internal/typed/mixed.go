package typed

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// mixedPairs lists the cells that may make a mixed number, such as 1 1/2, with the next.
func (r reader) mixedPairs(row []cell) []int {
	var pairs []int
	for i := 0; i+1 < len(row); i++ {
		whole, part := row[i], row[i+1]
		if whole.after != ' ' || part.at != whole.end+1 || !isProperFraction(r.raw(part)) {
			continue
		}
		if digits := strings.TrimLeft(r.raw(whole), "+-"); isDigits(digits) && digits != "0" {
			pairs = append(pairs, i)
		}
	}
	return pairs
}

func isProperFraction(text string) bool {
	if num, den, ok := strings.Cut(strings.Replace(text, "⁄", "/", 1), "/"); ok {
		return isDigits(num) && isDigits(den) && (len(num) < len(den) || len(num) == len(den) && num < den)
	}
	r, size := utf8.DecodeRuneInString(text)
	return size == len(text) && (r >= '¼' && r <= '¾' || r >= '⅐' && r <= '⅞')
}

// joined returns row with each of the pairs as one cell.
func joined(row []cell, pairs []int) []cell {
	out := make([]cell, 0, len(row)-len(pairs))
	for i := 0; i < len(row); i++ {
		c := row[i]
		if len(pairs) > 0 && pairs[0] == i {
			i++
			c.end, c.after, pairs = row[i].end, row[i].after, pairs[1:]
		}
		out = append(out, c)
	}
	return out
}

// withMixedNumbers joins mixed numbers: all of them in a row whose cells have
// another separator, and else as many as leave n cells. Where that leaves a
// choice, it returns two ways to make it.
func (r reader) withMixedNumbers(rows [][]cell, n int) [][][]cell {
	early, late := slices.Clone(rows), slices.Clone(rows)
	choice := false
	for i, row := range rows {
		extra := len(row) - n
		spaces := countFunc(row[:len(row)-1], func(c cell) bool { return c.after == ' ' })
		if spaces == 0 || extra <= 0 && spaces == len(row)-1 {
			continue
		}
		pairs := r.mixedPairs(row)
		if spaces < len(row)-1 && spaces == len(pairs) || extra > len(pairs) {
			extra = len(pairs)
		}
		if extra > 0 {
			early[i], late[i] = joined(row, pairs[:extra]), joined(row, pairs[len(pairs)-extra:])
			choice = choice || extra < len(pairs)
		}
	}
	if choice {
		return [][][]cell{early, late}
	}
	return [][][]cell{early}
}
