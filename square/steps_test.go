package square_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/square"
)

func stepsOf(t *testing.T, n int, m square.Method) []square.Step {
	t.Helper()
	steps, err := square.Steps(n, m)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(steps)
}

// replay carries steps out, and fails if one writes over a number.
func replay(t *testing.T, steps []square.Step) map[square.Cell]int64 {
	t.Helper()
	board, where := map[square.Cell]int64{}, map[int64]square.Cell{}
	for i, step := range steps {
		for _, p := range step.Places {
			if from, moved := where[p.Rank]; moved {
				delete(board, from)
			}
		}
		for _, p := range step.Places {
			if old, taken := board[p.Cell]; taken {
				t.Fatalf("step %d (%v) puts rank %d on rank %d at %v", i+1, step.Action, p.Rank, old, p.Cell)
			}
			board[p.Cell], where[p.Rank] = p.Rank, p.Cell
		}
	}
	return board
}

func TestStepsReplayToTheFormula(t *testing.T) {
	for _, m := range square.Methods() {
		for n := 1; n <= 62; n++ {
			if _, err := square.Steps(n, m); errors.Is(err, square.ErrNoSteps) {
				break
			}
			g, err := square.New(n, square.Options{Method: m})
			if err != nil {
				continue
			}
			board := replay(t, stepsOf(t, n, m))
			if len(board) != n*n {
				t.Fatalf("%v %d: the steps write %d numbers", m, n, len(board))
			}
			for c, rank := range board {
				if g.At(c) != square.Int(rank+1) {
					t.Fatalf("%v %d: the steps put %d at %v, and the formula %v", m, n, rank+1, c, g.At(c))
				}
			}
		}
	}
}

func TestStepsNameTheirRules(t *testing.T) {
	for _, c := range []struct {
		n    int
		m    square.Method
		want string
	}{
		{3, square.Siamese, "[start wrap wrap blocked move move blocked wrap wrap]"},
		{3, square.YangHui, "[diamond fold-rows fold-columns close-up]"},
		{5, square.YangHui, "[diamond fold-rows fold-columns]"},
		{4, square.Auto, "[count mark-diagonals swap-opposites]"},
		{6, square.Auto, "[quarter quarter quarter quarter mark-columns swap-halves]"},
	} {
		var actions []square.Action
		for _, step := range stepsOf(t, c.n, c.m) {
			actions = append(actions, step.Action)
		}
		if got := fmt.Sprintf("%v", actions); got != c.want {
			t.Errorf("%v %d: got %s, want %s", c.m, c.n, got, c.want)
		}
	}
	if got := fmt.Sprint(stepsOf(t, 10, square.LUX)[1].Letters); got != "[LLLLL LLLLL LLULL UULUU XXXXX]" {
		t.Errorf("the letters of order 10 are %s", got)
	}
}

func TestMarkedCellsAreThoseThatSwap(t *testing.T) {
	for _, n := range []int{4, 6, 8, 10, 14} {
		steps := stepsOf(t, n, square.Auto)
		marked, swapped := steps[len(steps)-2].Marked, steps[len(steps)-1].Places
		if len(marked) != len(swapped) ||
			slices.ContainsFunc(swapped, func(p square.Place) bool { return !slices.Contains(marked, p.Cell) }) {
			t.Errorf("order %d marks %v, and swaps %v", n, marked, swapped)
		}
	}
}

func TestRefusedSteps(t *testing.T) {
	if _, err := square.Steps(5, square.Random); !errors.Is(err, square.ErrNoSteps) {
		t.Errorf("random: got %v", err)
	}
	for _, m := range []square.Method{square.PandiagonalMethod, square.MostPerfectMethod} {
		_, err := square.Steps(4, m)
		if !errors.Is(err, square.ErrNoSteps) || !strings.Contains(err.Error(), m.String()) {
			t.Errorf("%v: got %v", m, err)
		}
	}
	var wrongOrder *square.OrderError
	if _, err := square.Steps(4, square.Siamese); !errors.As(err, &wrongOrder) {
		t.Errorf("siamese 4: got %v", err)
	}
	if _, err := square.Steps(square.MaxStepsOrder+2, square.Auto); err == nil {
		t.Error("an order past the limit has steps")
	}
}

func ExampleSteps() {
	steps, _ := square.Steps(3, square.Siamese)
	for step := range steps {
		if p := step.Places[0]; p.Rank < 4 {
			fmt.Println(p.Rank+1, p.Cell, step.Action)
		}
	}
	// Output:
	// 1 {0 1} start
	// 2 {2 2} wrap
	// 3 {1 0} wrap
	// 4 {2 0} blocked
}
