package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func solve(t *testing.T, clues *square.Grid, rules puzzle.Rules, opts puzzle.SolveOptions) puzzle.Solution {
	t.Helper()
	s, err := puzzle.Solve(t.Context(), clues, rules, opts)
	if err != nil {
		t.Fatalf("%v: %v", clues, err)
	}
	for _, answer := range s.Answers {
		if m, _ := (puzzle.Puzzle{Clues: clues, Rules: s.Rules}).Mark(answer); !m.Right || !isMagic(answer, rules.Sum) {
			t.Fatalf("%v is no answer to %v", answer, clues)
		}
	}
	return s
}

func spelt(grids []*square.Grid) (texts []string) {
	for _, g := range grids {
		texts = append(texts, g.String())
	}
	slices.Sort(texts)
	return texts
}

const huge = "1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"

func TestSolveResults(t *testing.T) {
	type rules = puzzle.Rules
	for _, c := range []struct {
		clues   string
		rules   rules
		want    puzzle.Result
		answers string
	}{
		{"_ _ 1 _; _ 4 _ _; 2 _ _ _; _ _ _ 3", rules{Numbers: upTo(16)}, puzzle.Several,
			"11 8 1 14; 15 4 5 10; 2 9 16 7; 6 13 12 3|15 8 1 10; 11 4 5 14; 2 13 12 7; 6 9 16 3"},
		{"-4 -7 _; _ -5 _; -6 _ -6", rules{}, puzzle.One, "-4 -7 -4; -5 -5 -5; -6 -3 -6"},
		{"-4 -7 _; _ -5 _; -6 _ -6", rules{Distinct: true}, puzzle.None, ""},
		{"3/8 _ _; _ _ 1/4; _ _ _", rules{Sum: num("1")}, puzzle.One, "3/8 1/6 11/24; 5/12 1/3 1/4; 5/24 1/2 7/24"},
		{"0.5 _ _; _ _ 0.25; _ _ _", rules{Sum: num("1"), Kind: puzzle.Decimal}, puzzle.None, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Sum: num("25"), Kind: puzzle.Whole}, puzzle.None, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Sum: num("25")}, puzzle.Infinite, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Kind: puzzle.Whole, Distinct: true}, puzzle.Infinite, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Kind: puzzle.Integer, Max: num("-3")}, puzzle.Infinite, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Kind: puzzle.Decimal, Min: num("0"), Max: num("0.01"), Distinct: true},
			puzzle.Infinite, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Sum: num("3"), Min: num("1")}, puzzle.One, "1 1 1; 1 1 1; 1 1 1"},
		{"_ _ _; _ 5 _; _ _ _", rules{Kind: puzzle.Whole}, puzzle.Several, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Kind: puzzle.Whole, Max: num("7"), Distinct: true}, puzzle.None, ""},
		{"_ _ _; _ _ _; _ _ _", rules{Kind: puzzle.Whole, Sum: num("3" + huge[1:]), Distinct: true}, puzzle.Several,
			""},
		{"_ 1 _; _ _ _; _ _ _", rules{Numbers: list("1 2 3 " + huge + "1 " + huge + "2 " + huge + "3 2" + huge[1:] +
			"1 2" + huge[1:] + "2 2" + huge[1:] + "3")}, puzzle.Several, ""},
		{"_", rules{}, puzzle.Infinite, ""},
		{"_", rules{Sum: num("7")}, puzzle.One, "7"},
		{"_", rules{Numbers: list("7")}, puzzle.One, "7"},
		{"7", rules{}, puzzle.One, "7"},
		{"_ _; _ _", rules{Numbers: upTo(4)}, puzzle.None, ""},
		{"_ _; _ _", rules{Distinct: true}, puzzle.None, ""},
		{"_ _; _ _", rules{Kind: puzzle.Integer, Sum: num("5")}, puzzle.None, ""},
		{"3 _; _ _", rules{}, puzzle.One, "3 3; 3 3"},
		{strings.Repeat("_ ", 36), rules{Numbers: upTo(36)}, puzzle.Several, ""},
		{strings.Repeat("_ ", 49), rules{Kind: puzzle.Whole, Min: num("1"), Max: num("49"), Distinct: true},
			puzzle.Several, ""},
		{"7 " + strings.Repeat("_ ", 399), rules{Numbers: upTo(400)}, puzzle.Several, ""},
		{strings.Repeat("_ ", 400), rules{Distinct: true}, puzzle.Infinite, ""},
		{strings.Repeat("_ ", 400), rules{Kind: puzzle.Whole, Distinct: true}, puzzle.Infinite, ""},
	} {
		s := solve(t, grid(c.clues), c.rules, puzzle.SolveOptions{})
		got := strings.Join(spelt(s.Answers), "|")
		if s.Result != c.want || c.answers != "" && (got != c.answers || !s.Complete) {
			t.Errorf("%.40s under %+v: %v with %q, want %v with %q", c.clues, c.rules, s.Result, got, c.want, c.answers)
		}
	}
}

func TestSolveCounts(t *testing.T) {
	for _, c := range []struct {
		order int
		rules puzzle.Rules
		want  int
	}{
		{3, puzzle.Rules{Numbers: upTo(9)}, 8},
		{4, puzzle.Rules{Numbers: upTo(16)}, 7040},
		{3, puzzle.Rules{Numbers: list("5/36 7/36 1/18 5/18 1/12 1/9 2/9 1/6 1/4")}, 8},
		{3, puzzle.Rules{Kind: puzzle.Whole, Min: num("1"), Max: num("25"), Distinct: true}, 8 * 180},
		{4, puzzle.Rules{Kind: puzzle.Whole, Min: num("1"), Sum: num("34"), Distinct: true}, 7040},
	} {
		s := solve(t, emptyGrid(c.order), c.rules, puzzle.SolveOptions{Limit: c.want})
		if len(slices.Compact(spelt(s.Answers))) != c.want || !s.Complete {
			t.Errorf("order %d, %+v: %d answers, complete %v; want %d", c.order, c.rules, len(s.Answers), s.Complete,
				c.want)
		}
	}
	s := solve(t, emptyGrid(3), puzzle.Rules{Numbers: upTo(9)}, puzzle.SolveOptions{Limit: 7})
	if len(s.Answers) != 7 || s.Complete {
		t.Errorf("7 of 8 answers: got %d, complete %v", len(s.Answers), s.Complete)
	}
}

// randomClues blanks a square, and now and then spoils a clue.
func randomClues(rng *rand.Rand, cells []square.Number, blanks int) *square.Grid {
	cells = slices.Clone(cells)
	order := rng.Perm(len(cells))
	if i, j := order[0], order[len(order)-1]; rng.IntN(4) == 0 {
		cells[i], cells[j] = cells[j], cells[i]
	}
	for _, cell := range order[:blanks] {
		cells[cell] = square.Blank()
	}
	return gridOf(cells)
}

// randomSquare adds two squares, which gives repeats and uneven steps, and
// with a large factor leaves the solver's faster paths.
func randomSquare(rng *rand.Rand, n int, factor square.Number) []square.Number {
	a, _ := square.New(n, square.Options{Method: square.Random, Seed: rng.Uint64()})
	b, _ := square.New(n, square.Options{Method: square.Random, Seed: rng.Uint64()})
	cells := a.Cells()
	for i, x := range b.Cells() {
		cells[i] = cells[i].Add(x.Mul(factor))
	}
	return cells
}

func TestSolveListsAgainstPlain(t *testing.T) {
	rng, results := rand.New(rand.NewPCG(1, 1)), map[puzzle.Result]int{}
	for i := range 1500 {
		n := 3 + i%3
		cells := randomSquare(rng, n, list("0 0 0 1 -1 1/2 7 1000 10000000000000")[rng.IntN(9)])
		clues, numbers := randomClues(rng, cells, rng.IntN(n)+3*n-2), sortedCells(gridOf(cells))
		sum := gridOf(cells).Total(square.Line{})
		want := plainAnswers(clues, &sum, numbers, false, -1)
		s := solve(t, clues, puzzle.Rules{Numbers: numbers}, puzzle.SolveOptions{Limit: 100000})
		if !s.Complete || !slices.Equal(spelt(s.Answers), want) || int(s.Result) != min(len(want), 2) {
			t.Fatalf("%v with %v: %v %q, want %q", clues, numbers, s.Result, spelt(s.Answers), want)
		}
		results[s.Result]++
	}
	if min(results[puzzle.None], results[puzzle.One], results[puzzle.Several]) < 100 {
		t.Errorf("the cases are lopsided: %v", results)
	}
}

func TestSolveRangesAgainstPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 600 {
		n := 3 + i%2
		cells := randomSquare(rng, n, square.Number{})
		clues := randomClues(rng, cells, 5+rng.IntN(n+1))
		rules := puzzle.Rules{Kind: puzzle.Integer, Min: num("1"), Max: new(square.Int(int64(n*n + rng.IntN(3)))),
			Distinct: rng.IntN(2) == 0}
		if rng.IntN(2) == 0 {
			rules.Sum = new(square.Progression{}.Sum(n))
		}
		most, _ := rules.Max.Int64()
		want := plainAnswers(clues, rules.Sum, upTo(int(most)), !rules.Distinct, -1)
		s := solve(t, clues, rules, puzzle.SolveOptions{Limit: 100000})
		if !s.Complete || !slices.Equal(spelt(s.Answers), want) {
			t.Fatalf("%v to %d, %+v: %q, want %q", clues, most, rules, spelt(s.Answers), want)
		}
	}
}

func TestSolveLinesAgainstPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 600 {
		n := 3 + i%4
		cells := randomSquare(rng, n, square.Frac(1, 3))
		clues, rules := randomClues(rng, cells, 1+rng.IntN(3*n)), puzzle.Rules{}
		if rng.IntN(2) == 0 {
			rules.Sum = new(gridOf(cells).Total(square.Line{}))
		}
		s := solve(t, clues, rules, puzzle.SolveOptions{})
		if want := plainResult(clues, rules.Sum); s.Result != want || (want == puzzle.None) != (s.Clash != nil) {
			t.Fatalf("%v, total %v: %v with clash %v, want %v", clues, rules.Sum, s.Result, s.Clash, want)
		}
		rules.Distinct = true
		if s := solve(t, clues, rules, puzzle.SolveOptions{}); s.Result == puzzle.Undecided {
			t.Fatalf("%v with no repeats is undecided", clues)
		}
	}
}

func TestAssumeNormal(t *testing.T) {
	for _, c := range []struct {
		clues   string
		rules   puzzle.Rules
		want    puzzle.Result
		assumed bool
	}{
		{"8 1 _; _ _ _; _ _ _", puzzle.Rules{}, puzzle.One, true},
		{"8 1 6; _ _ _; _ _ _", puzzle.Rules{}, puzzle.One, false},
		{"1 _ _; _ _ _; _ _ _", puzzle.Rules{}, puzzle.None, true},
		{"8 10 _; _ _ _; _ _ _", puzzle.Rules{}, puzzle.Infinite, false},
		{"8 8 _; _ _ _; _ _ _", puzzle.Rules{}, puzzle.Infinite, false},
		{"8 1 _; _ _ _; _ _ _", puzzle.Rules{Kind: puzzle.Fraction}, puzzle.Infinite, false},
	} {
		s := solve(t, grid(c.clues), c.rules, puzzle.SolveOptions{AssumeNormal: true})
		if s.Result != c.want || s.Assumed != c.assumed || s.Assumed != (len(s.Rules.Numbers) == 9) {
			t.Errorf("%s: %v, assumed %v", c.clues, s.Result, s.Assumed)
		}
	}
}

func TestOutOfBudgetIsUndecided(t *testing.T) {
	s := solve(t, emptyGrid(6), puzzle.Rules{Numbers: upTo(36)}, puzzle.SolveOptions{Nodes: 10})
	if s.Result != puzzle.Undecided || s.Complete {
		t.Errorf("%v, complete %v", s.Result, s.Complete)
	}
}

func TestTechniquesSettleWhatTheBudgetCannot(t *testing.T) {
	p := generate(t, spec(20, puzzle.Medium, 64, 1)).Puzzles[0]
	s := solve(t, p.Clues, p.Rules, puzzle.SolveOptions{Nodes: 1})
	if s.Result != puzzle.One || s.Answers[0].String() != p.Answer.String() {
		t.Errorf("%v: %v", p.Clues, s.Result)
	}
}

func TestSolveRefuses(t *testing.T) {
	var fine []string
	for i := range 16 {
		fine = append(fine, fmt.Sprintf("1/%s%d", huge[:90], 10+i))
	}
	for _, c := range []struct {
		clues *square.Grid
		rules puzzle.Rules
		about puzzle.Subject
	}{
		{nil, puzzle.Rules{}, puzzle.AboutGrid},
		{new(square.Grid), puzzle.Rules{}, puzzle.AboutGrid},
		{grid(strings.Join(fine, " ")), puzzle.Rules{}, puzzle.AboutGrid},
		{emptyGrid(21), puzzle.Rules{}, puzzle.AboutOrder},
		{emptyGrid(3), puzzle.Rules{Numbers: upTo(8)}, puzzle.AboutNumbers},
		{emptyGrid(1), puzzle.Rules{Numbers: list("_")}, puzzle.AboutNumbers},
		{emptyGrid(3), puzzle.Rules{Kind: 9}, puzzle.AboutKind},
		{emptyGrid(3), puzzle.Rules{Sum: num("_")}, puzzle.AboutSum},
		{emptyGrid(3), puzzle.Rules{Min: num("2"), Max: num("1")}, puzzle.AboutBounds},
	} {
		_, err := puzzle.Solve(t.Context(), c.clues, c.rules, puzzle.SolveOptions{})
		if e := unmet(t, err); e.About != c.about {
			t.Errorf("%v: about %d, want %d", e, e.About, c.about)
		}
		if _, err := puzzle.Explain(t.Context(), c.clues, c.rules); err == nil {
			t.Errorf("%+v was explained", c.rules)
		}
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, solving := puzzle.Solve(ctx, emptyGrid(6), puzzle.Rules{Numbers: upTo(36)}, puzzle.SolveOptions{Limit: 100000})
	_, generating := puzzle.Generate(ctx, spec(20, puzzle.Medium, 0, 100000))
	_, _, building := puzzle.Build(ctx, 4, puzzle.Numbers{Sum: num("35")}, 0)
	for _, err := range []error{solving, generating, building} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the error is %v", err)
		}
	}
}
