package puzzle

import (
	"math/bits"
	"testing"

	"example.com/magicsquare.git/square/puzzle/internal/deduce"
)

func TestMostEasyBlanksIsExact(t *testing.T) {
	for n := 3; n <= 4; n++ {
		board, most := deduce.NewBoard(n), 0
		for pattern := range uint(1) << (n * n) {
			p := deduce.Puzzle{TotalGiven: true}
			for ; pattern != 0; pattern &= pattern - 1 {
				p.Gaps = append(p.Gaps, bits.TrailingZeros(pattern))
			}
			if len(p.Gaps) > most && board.Solve(p, deduce.Easy) != 0 {
				most = len(p.Gaps)
			}
		}
		if most != mostEasyBlanks(n) {
			t.Errorf("order %d: %d blanks", n, most)
		}
	}
}

func TestTheLevelBelowFails(t *testing.T) {
	for n := 3; n <= 6; n++ {
		for _, level := range Levels()[1:min(n, 4)] {
			batch, err := Generate(t.Context(), Spec{Parts: []Part{{Order: n, Level: level, Count: 10}}})
			if err != nil {
				t.Fatal(err)
			}
			for _, p := range batch.Puzzles {
				outline, _ := problem{n: n, cells: p.Clues.Cells(), rules: p.Rules}.outline()
				if board := deduce.NewBoard(n); board.Solve(outline, int(level-1)) != 0 || board.Solve(outline, int(level)) == 0 {
					t.Errorf("%v is not %v", p.Clues, level)
				}
			}
		}
	}
}
