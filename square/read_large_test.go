package square_test

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/square"
)

// A named encoding keeps a text from the short cut for large squares of integers.
func TestLargeSquaresAreReadAsAnyOther(t *testing.T) {
	const n = 32
	rng := rand.New(rand.NewPCG(1, 2))
	eachRow := func(change func(r int, row []string)) func([][]string) {
		return func(rows [][]string) {
			for r, row := range rows {
				change(r, row)
			}
		}
	}
	one := func(text string) func([][]string) { return func(rows [][]string) { rows[n/2][n/3] = text } }
	header := func(rows [][]string) {
		for c := range n {
			rows[0][c] = strconv.Itoa(c)
		}
	}
	totals := eachRow(func(_ int, row []string) {
		sum := 0
		for _, text := range row[:n-1] {
			v, _ := strconv.Atoi(text)
			sum += v
		}
		row[n-1] = strconv.Itoa(sum)
	})
	for name, c := range map[string]struct {
		order  int // 0 if it is refused
		change func([][]string)
	}{
		"plain": {n, one("7")}, "zeros": {n, one("-007")}, "blank": {n, one("_")}, "decimal": {n, one("0.5")},
		"least": {n, one("-2147483648")}, "long": {n, one("21474836470")}, "slip": {0, one("1l")},
		"short row": {0, func(rows [][]string) { rows[3] = rows[3][1:] }},
		"labels": {n - 1, func(rows [][]string) {
			header(rows)
			eachRow(func(r int, row []string) { row[0] = strconv.Itoa(r) })(rows)
			rows[0][0] = "no"
		}},
		"totals": {n - 1, func(rows [][]string) { totals(rows); header(rows) }},
	} {
		for _, marks := range [][2]string{{" ", "\n"}, {"   ", "\r\n"}, {",", "\r\n"}, {"\t", "\n"}} {
			rows, lines := make([][]string, n), make([]string, n)
			for i := range n * n {
				rows[i/n] = append(rows[i/n], strconv.Itoa(rng.IntN(2e6)-1e6))
			}
			c.change(rows)
			for r, row := range rows {
				lines[r] = strings.Join(row, marks[0])
			}
			text := []byte(strings.Join(lines, marks[1]))
			got, err := square.Read(text, square.ReadOptions{})
			want, wantErr := square.Read(text, square.ReadOptions{Encoding: "utf-8"})
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(err, wantErr) {
				t.Errorf("%s with %q: the two readings differ (%v, %v)", name, marks, err, wantErr)
			}
			if (err != nil) != (c.order == 0) || err == nil && got[0].Grid.Order() != c.order {
				t.Errorf("%s with %q: not read at order %d (%v)", name, marks, c.order, err)
			}
		}
	}
}
