package main

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

const gecodeName = "MiniZinc, Gecode's solve time"

func (l *lab) hasGecode() bool {
	solvers, err := l.output(words("minizinc --solvers"))
	return err == nil && strings.Contains(string(solvers), "Gecode") && l.installed("MiniZinc", "minizinc", "--version")
}

// gecode returns every answer, and the time that Gecode says its search took.
// Starting MiniZinc and compiling the model are not in that.
func (l *lab) gecode(order int, clues []int) (answers [][]int, took time.Duration, err error) {
	list, _ := json.Marshal(clues) // integers always do
	out, err := l.output(words("minizinc --solver gecode --all-solutions --statistics peers/magic.mzn -D n=%d;clues=%s",
		order, list))
	if err != nil {
		return nil, 0, err
	}
	for line := range strings.Lines(string(out)) {
		if answer := []int(nil); json.Unmarshal([]byte(line), &answer) == nil {
			answers = append(answers, answer)
		}
	}
	found := regexp.MustCompile(`(?s)==========.*solveTime=([\d.e+-]+)\n`).FindSubmatch(out)
	if found == nil {
		return nil, 0, fmt.Errorf("no finished search in MiniZinc's output:\n%.1000s", out)
	}
	seconds, err := strconv.ParseFloat(string(found[1]), 64)
	return answers, time.Duration(seconds * float64(time.Second)), err
}

func countSquares(l *lab) error {
	own := l.product(words("solve --order 4 --numbers 1..16 --all"), "own.json", func(file string) error {
		var found struct{ Answers [][][]int }
		if err := readJSON(file, &found); err != nil {
			return err
		}
		var answers [][]int
		for _, rows := range found.Answers {
			answers = append(answers, slices.Concat(rows...))
		}
		return areAllOfOrderFour(answers)
	})
	peer := contender{name: gecodeName, once: func() (sample, error) {
		answers, took, err := l.gecode(4, make([]int, 16))
		if err == nil {
			err = areAllOfOrderFour(answers)
		}
		return sample{time: took}, err
	}}
	if _, err := l.versus("Count and list all 7,040 squares of 1..16", own,
		peer.onlyIf(l.hasGecode()).against(faster(20))); err != nil {
		return err
	}
	// There is no census ten times the size, so the growth is that of a partial one.
	r, err := measure(l.lister(5, 704))
	if err != nil {
		return err
	}
	return l.grown("List 704 → 7,040 squares of 1..25, in process", r, 10, l.lister(5, 7040))
}

// oneToSquare is the rule that a square holds 1..n².
func oneToSquare(order int) (rules puzzle.Rules) {
	for i := range order * order {
		rules.Numbers = append(rules.Numbers, square.Int(int64(i+1)))
	}
	return rules
}

// lister times the library's solver on an empty grid, until it has so many answers.
func (l *lab) lister(order, count int) contender {
	return contender{name: product, once: func() (s sample, err error) {
		empty, start := gridOf([][]int{make([]int, order*order)}), time.Now()
		solution, err := puzzle.Solve(l.ctx, empty, oneToSquare(order),
			puzzle.SolveOptions{Limit: count, Nodes: math.MaxInt32})
		s.time = time.Since(start)
		different := map[string]bool{}
		for _, g := range solution.Answers {
			var cells []int
			for _, x := range g.Cells() {
				cells = append(cells, int(x.Float64()))
			}
			if isMagic(cells, order) {
				different[g.String()] = true
			}
		}
		if err == nil && len(different) != count {
			err = fmt.Errorf("the solver lists %d different magic squares, not %d", len(different), count)
		}
		return s, err
	}}
}

// hardPuzzles returns so many of order 5 and of order 6.
func (l *lab) hardPuzzles(each int) (all []savedPuzzle, err error) {
	for order := 5; order <= 6 && err == nil; order++ {
		var some []savedPuzzle
		some, err = l.save(words("%d --level hard --count %d --seed 1", order, each), "saved.json")
		all = append(all, some...)
	}
	return all, err
}

// prover times the library's solver in this process, on one core, under the rule 1..n².
func (l *lab) prover(puzzles []savedPuzzle) contender {
	return contender{name: product, once: func() (s sample, err error) {
		for _, p := range puzzles {
			clues, rules := gridOf(p.Cells), oneToSquare(p.Order)
			start := time.Now()
			solution, err := puzzle.Solve(l.ctx, clues, rules, puzzle.SolveOptions{})
			s.time += time.Since(start)
			if err != nil {
				return s, err
			}
			if solution.Result != puzzle.One || solution.Answers[0].String() != gridOf(p.Answer).String() {
				return s, fmt.Errorf("the solver finds %v answers to %v", solution.Result, clues)
			}
		}
		return s, nil
	}}
}

func provePuzzles(l *lab) error {
	puzzles, err := l.hardPuzzles(100)
	if err != nil {
		return err
	}
	peer := contender{name: gecodeName, once: func() (s sample, err error) {
		for _, p := range puzzles {
			answers, took, err := l.gecode(p.Order, slices.Concat(p.Cells...))
			if err != nil {
				return s, err
			}
			s.time += took
			if len(answers) != 1 || !slices.Equal(answers[0], slices.Concat(p.Answer...)) {
				return s, fmt.Errorf("the answers to %v are %v, says Gecode", p.Cells, answers)
			}
		}
		return s, nil
	}}
	r, err := l.versus("Prove 200 hard 5×5 and 6×6 unique, in process", l.prover(puzzles),
		peer.atMost(1).onlyIf(l.hasGecode()).against(faster(10)))
	if err != nil {
		return err
	}
	if puzzles, err = l.hardPuzzles(1000); err != nil {
		return err
	}
	return l.grown("Prove 200 → 2,000 puzzles", r, 10, l.prover(puzzles))
}
