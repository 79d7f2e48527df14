package main

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A request is what a person might give to solve: clues and rules.
type request struct {
	clues *square.Grid
	rules puzzle.Rules
}

// String gives the request as arguments of solve.
func (r request) String() string {
	var b strings.Builder
	note := func(given bool, format string, values ...any) {
		if given {
			fmt.Fprintf(&b, format+" ", values...)
		}
	}
	note(r.rules.Multiply, "--multiply")
	note(r.rules.NoDiagonals, "--no-diagonals")
	note(r.rules.Sum != nil && r.rules.Multiply, "--product %v", r.rules.Sum)
	note(r.rules.Sum != nil && !r.rules.Multiply, "--sum %v", r.rules.Sum)
	note(r.rules.Kind != puzzle.AnyKind, "--kind %v", r.rules.Kind)
	note(r.rules.Min != nil, "--min %v", r.rules.Min)
	note(r.rules.Max != nil, "--max %v", r.rules.Max)
	note(r.rules.Distinct, "--distinct")
	note(r.rules.Numbers != nil, "--numbers %q", strings.Trim(fmt.Sprint(r.rules.Numbers), "[]"))
	return fmt.Sprintf("%son %q", &b, r.clues)
}

// requests returns a seeded set of them. The orders from 4 to 12 take turns, and one in seven is of products.
func requests(ctx context.Context, count int, seed uint64) (all []request, err error) {
	for i := range count {
		rng, order := rand.New(rand.NewPCG(seed, uint64(i))), 4+i%9
		rules := puzzle.Rules{Multiply: i%7 == 6, NoDiagonals: rng.IntN(5) == 0}
		var cells []int64
		if rules.Multiply {
			cells = productSquare(rng, order)
		} else if cells, err = sumSquare(ctx, rng, order); err != nil {
			return nil, err
		}
		all = append(all, pose(rng, order, cells, rules))
	}
	return all, nil
}

// sumSquare returns a square of 1..n², or of different numbers with a slightly greater total, or with repeats.
func sumSquare(ctx context.Context, rng *rand.Rand, order int) ([]int64, error) {
	cells, extra := make([]int64, order*order), 0
	switch rng.IntN(5) {
	case 0:
		for range order + rng.IntN(2*order) {
			weight := 1 + rng.Int64N(9)
			for _, cell := range transversal(rng, order) {
				cells[cell] += weight
			}
		}
		return cells, nil
	case 1, 2:
		extra = 1 + rng.IntN(2*order)
	}
	total := square.Progression{}.Sum(order).Add(square.Int(int64(extra)))
	g, _, err := puzzle.Build(ctx, order,
		puzzle.Numbers{Sum: &total, Min: new(square.Int(1)), Kind: puzzle.Whole, Method: square.Random}, rng.Uint64())
	if err != nil {
		return nil, err
	}
	for i, x := range g.Cells() {
		cells[i], _ = x.Int64()
	}
	return cells, nil
}

// productSquare multiplies transversals by small primes, and keeps the try with the fewest repeats.
func productSquare(rng *rand.Rand, order int) (best []int64) {
	const largest = 1000
	primes, factors := []int64{2, 2, 2, 3, 3, 5, 7, 11, 13}, order+rng.IntN(2*order)
	for range 200 {
		cells := slices.Repeat([]int64{1}, order*order)
		for range factors {
			prime, chosen := primes[rng.IntN(len(primes))], transversal(rng, order)
			if !slices.ContainsFunc(chosen, func(cell int) bool { return cells[cell]*prime > largest }) {
				for _, cell := range chosen {
					cells[cell] *= prime
				}
			}
		}
		if different(cells) > different(best) {
			best = cells
		}
	}
	return best
}

func different(values []int64) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

// transversal picks cells so that each row, column and diagonal has one.
func transversal(rng *rand.Rand, order int) []int {
	for {
		cells, down, up := rng.Perm(order), 0, 0
		for row, col := range cells {
			cells[row] = row*order + col
			if col == row {
				down++
			}
			if col == order-1-row {
				up++
			}
		}
		if down == 1 && up == 1 {
			return cells
		}
	}
}

// pose blanks a square and tosses for each rule that the square keeps. One time in four it then spoils the clues.
func pose(rng *rand.Rand, order int, cells []int64, rules puzzle.Rules) request {
	rules.Kind = []puzzle.Kind{puzzle.Whole, puzzle.Whole, puzzle.Integer, puzzle.AnyKind}[rng.IntN(4)]
	var shift int64
	if rules.Multiply {
		rules.Kind, rules.Min = puzzle.Whole, new(square.Int(1))
	} else if rules.Kind == puzzle.Integer {
		shift = rng.Int64N(slices.Max(cells))
	}
	numbers := make([]square.Number, len(cells))
	for i, v := range cells {
		numbers[i] = square.Int(v - shift)
	}
	sorted := slices.SortedFunc(slices.Values(numbers), square.Number.Cmp)
	if rng.IntN(2) == 0 {
		rules.Sum = new(square.FromRat(plainTotal(numbers[:order], rules.Multiply)))
	}
	if rng.IntN(3) == 0 {
		rules.Numbers = sorted
	}
	if rng.IntN(3) > 0 && rules.Min == nil {
		rules.Min = &sorted[0]
	}
	if rng.IntN(3) > 0 {
		rules.Max = new(sorted[len(sorted)-1].Add(square.Int(rng.Int64N(2) * rng.Int64N(int64(len(cells))))))
	}
	rules.Distinct = rng.IntN(4) > 0 && different(cells) == len(cells)

	places, kept := rng.Perm(len(cells)), len(cells)*rng.IntN(7)/8
	if rng.IntN(4) == 0 {
		a, b := places[0], places[1+rng.IntN(len(cells)-1)]
		numbers[a], numbers[b] = numbers[b], numbers[a]
	}
	for _, cell := range places[kept:] {
		numbers[cell] = square.Blank()
	}
	clues, _ := square.FromCells(numbers) // order² of them
	return request{clues, rules}
}

func plainTotal(line []square.Number, multiply bool) *big.Rat {
	total := line[0].Rat()
	for _, x := range line[1:] {
		if multiply {
			total.Mul(total, x.Rat())
		} else {
			total.Add(total, x.Rat())
		}
	}
	return total
}

// lines lists the cells of each line that must have the total.
func (r request) lines() (all [][]int) {
	n := r.clues.Order()
	line := func(first, step int) {
		cells := make([]int, n)
		for k := range cells {
			cells[k] = first + k*step
		}
		all = append(all, cells)
	}
	for i := range n {
		line(i*n, 1)
		line(i, n)
	}
	if !r.rules.NoDiagonals {
		line(0, n+1)
		line(n-1, n-1)
	}
	return all
}

// totals returns the stated total, and that of each full line.
func (r request) totals(cells []square.Number) (totals []square.Number) {
	if r.rules.Sum != nil {
		totals = append(totals, *r.rules.Sum)
	}
	for _, line := range r.lines() {
		var numbers []square.Number
		for _, cell := range line {
			numbers = append(numbers, cells[cell])
		}
		if !slices.Contains(numbers, square.Blank()) {
			totals = append(totals, square.FromRat(plainTotal(numbers, r.rules.Multiply)))
		}
	}
	return totals
}

// accepts checks an answer without the solver's help.
func (r request) accepts(answer []square.Number) bool {
	keeps := func(clue, x square.Number) bool {
		return !x.IsBlank() && (clue.IsBlank() || clue == x) && (x.IsInt() || r.rules.Kind == puzzle.AnyKind)
	}
	if !slices.EqualFunc(r.clues.Cells(), answer, keeps) {
		return false
	}
	sorted := slices.SortedFunc(slices.Values(answer), square.Number.Cmp)
	least, greatest := sorted[0], sorted[len(sorted)-1]
	return len(slices.Compact(r.totals(answer))) == 1 &&
		(r.rules.Kind != puzzle.Whole || least.Sign() >= 0) &&
		(r.rules.Min == nil || r.rules.Min.Cmp(least) <= 0) && (r.rules.Max == nil || r.rules.Max.Cmp(greatest) >= 0) &&
		(r.rules.Numbers == nil || slices.Equal(sorted, r.rules.Numbers)) &&
		(!r.rules.Distinct || len(slices.Compact(sorted)) == len(answer))
}
