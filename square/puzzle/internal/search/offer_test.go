package search

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// A plainCase is a small problem in machine integers, where 0 is a gap or an unknown total.
type plainCase struct {
	order              int
	rule               lines.Rule
	cells, list        []int64
	total, least, most int64
	distinct           bool
}

// turns orders the gaps, each time taking those of the line that has the fewest left. With each go the lines that
// it completes; the first turn has no gap, and the lines that are full already.
func (c plainCase) turns() (gaps []int, completed [][][]int) {
	var open [][]int
	for _, line := range c.rule.Lines(c.order) {
		var cells []int
		for k := range c.order {
			row, col := line.Cell(c.order, k)
			cells = append(cells, row*c.order+col)
		}
		open = append(open, cells)
	}
	left := func(line []int) []int {
		return slices.DeleteFunc(slices.Clone(line), func(cell int) bool {
			return c.cells[cell] != 0 || slices.Contains(gaps, cell)
		})
	}
	for {
		slices.SortFunc(open, func(a, b []int) int { return len(left(a)) - len(left(b)) })
		full := slices.IndexFunc(open, func(line []int) bool { return len(left(line)) > 0 })
		if full < 0 {
			return gaps, append(completed, open)
		}
		gaps, completed, open = append(gaps, left(open[full])[0]), append(completed, open[:full]), open[full:]
	}
}

// answers tries every number in every gap, and looks only at full lines.
func (c plainCase) answers() (all []string) {
	gaps, completed := c.turns()
	cells, left := slices.Clone(c.cells), make([]int, 32)
	for v := c.least; v <= c.most; v++ {
		if left[v] = len(cells); c.distinct {
			left[v] = 1
		}
		if c.list != nil {
			left[v] = min(left[v], len(slices.DeleteFunc(slices.Clone(c.list), func(x int64) bool { return x != v })))
		}
	}
	for _, clue := range cells {
		if left[clue]--; clue != 0 && left[clue] < 0 {
			return nil
		}
	}
	var fill func(turn int, total int64)
	fill = func(turn int, total int64) {
		for _, line := range completed[turn] {
			sum, product := int64(0), int64(1)
			for _, cell := range line {
				sum, product = sum+cells[cell], product*cells[cell]
			}
			if c.rule.Multiplies() {
				sum = product
			}
			if total != 0 && sum != total {
				return
			}
			total = sum
		}
		if turn == len(gaps) {
			all = append(all, fmt.Sprint(cells))
			return
		}
		for v := c.least; v <= c.most; v++ {
			if left[v] > 0 {
				cells[gaps[turn]], left[v] = v, left[v]-1
				fill(turn+1, total)
				left[v]++
			}
		}
	}
	fill(0, c.total)
	slices.Sort(all)
	return all
}

func (c plainCase) problem() problem.Problem {
	p := problem.Empty(c.order, problem.Rules{Lines: c.rule, Kind: problem.Whole, Distinct: c.distinct,
		Min: new(square.Int(c.least)), Max: new(square.Int(c.most)), Numbers: numbersOf(c.list)})
	if c.total != 0 {
		p.Rules.Sum = new(square.Int(c.total))
	}
	for cell, v := range c.cells {
		if v != 0 {
			p.Cells[cell] = square.Int(v)
		}
	}
	return p
}

// randomCase joins two squares of few values, or takes one of 1..n². It tosses for each rule, and may spoil a cell.
func randomCase(rng *rand.Rand) plainCase {
	c := plainCase{order: 3 + rng.IntN(2), rule: lines.RuleOf(rng.IntN(3) == 0, rng.IntN(3) == 0)}
	g, _ := square.New(c.order, square.Options{Method: square.Random, Seed: rng.Uint64()})
	n, fold := int64(c.order), rng.IntN(3) == 0 || c.rule.Multiplies()
	for _, x := range g.Cells() {
		v, _ := x.Int64()
		switch high, low := (v-1)/n, (v-1)%n; {
		case c.rule.Multiplies():
			v = []int64{1, 2, 4, 8}[high] * []int64{1, 3, 1, 3}[low]
		case fold:
			v = 1 + high + low
		}
		c.cells = append(c.cells, v)
	}
	if rng.IntN(2) == 0 {
		c.total, _ = lines.Total(c.rule.Operation, numbersOf(c.cells[:n])).Int64()
	}
	if rng.IntN(3) == 0 {
		c.list = slices.Sorted(slices.Values(c.cells))
	}
	c.least, c.most, c.distinct = 1+rng.Int64N(8)/7, slices.Max(c.cells)+rng.Int64N(4), !fold && rng.IntN(4) > 0
	if rng.IntN(5) == 0 {
		c.cells[rng.IntN(len(c.cells))]++
	}
	for _, cell := range rng.Perm(len(c.cells))[:2*c.order-2+rng.IntN(4)] {
		c.cells[cell] = 0
	}
	return c
}

// Runs that are cut short must find, between them, just the answers that there are.
func TestOffersAgreeWithAPlainSolver(t *testing.T) {
	rng, counts := rand.New(rand.NewPCG(7, 8)), map[int]int{}
	for range 5000 {
		c := randomCase(rng)
		p := c.problem()
		s := newOfferSearch(p, newSearcher(p))
		if s == nil {
			continue
		}
		var got []string
		keep := func(cells []square.Number) bool {
			got = append(got, fmt.Sprint(cells))
			return true
		}
		for nodes := 20; !s.run(t.Context(), nodes, keep); {
			nodes *= 4
		}
		slices.Sort(got)
		got, want := slices.Compact(got), c.answers()
		isWrong := func(answer string) bool { _, ok := slices.BinarySearch(want, answer); return !ok }
		if s.whole && len(got) != len(want) || slices.ContainsFunc(got, isWrong) {
			t.Fatalf("%+v: %d answers, want %d", c, len(got), len(want))
		}
		counts[min(len(want), 2)]++
	}
	if counts[0] < 100 || counts[1] < 500 || counts[2] < 500 {
		t.Errorf("too few cases with no answer, one or several: %v", counts)
	}
}

// People ask these, and a search in a fixed order is lost in each.
func TestRoomyRequestsHaveSeveralAnswers(t *testing.T) {
	different := func(total, least, most int) problem.Rules {
		given := func(v int) *square.Number {
			if v == 0 {
				return nil
			}
			return new(exact.Int(v))
		}
		return problem.Rules{Kind: problem.Whole, Distinct: true, Sum: given(total), Min: given(least), Max: given(most)}
	}
	for _, p := range []problem.Problem{
		problem.Empty(5, different(66, 1, 0)), problem.Empty(6, different(119, 1, 42)),
		problem.Empty(7, different(176, 1, 0)), problem.Empty(9, different(0, 0, 100)),
		parse(t, "56 19 _ _ 40 20 _ 2; 30 _ _ _ 44 _ _ 10; 36 3 63 _ _ 61 _ 27; 1 37 8 _ _ _ _ _; _ 22 _ _ _ _ 33 _;"+
			"17 _ 24 6 _ _ 45 9; 35 _ 31 _ 16 _ 4 _; 32 50 38 47 _ 5 _ _", different(260, 0, 0)),
	} {
		a := Find(t.Context(), p, 2, DefaultNodes/8).Answers
		if len(a) < 2 || !p.Accepts(a[0].Cells()) || !p.Accepts(a[1].Cells()) || a[0].String() == a[1].String() {
			t.Errorf("%v under %+v: %v", p.Grid(), p.Rules, a)
		}
	}
}
