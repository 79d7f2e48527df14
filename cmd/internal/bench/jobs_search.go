package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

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
		run, err := l.gecodeNormal(4, make([]int, 16))
		if err == nil {
			err = areAllOfOrderFour(run.answers)
		}
		return sample{time: run.took}, err
	}}
	if _, err := l.versus("Count and list all 7,040 squares of 1..16", own,
		peer.onlyIf(l.hasGecode()).against(faster(20))); err != nil {
		return err
	}
	// There is no census ten times the size, so the growth is that of a partial one.
	r, err := measure(l.lister(5, 10_000))
	if err != nil {
		return err
	}
	if err := l.grown("List 10,000 → 100,000 squares of 1..25, in process", r, 10, l.lister(5, 100_000)); err != nil {
		return err
	}
	_, err = l.budgeted("`solve --order 5 --all`, to its cap of 100,000", l.listToCap(), budget{time: 2 * time.Second})
	return err
}

// listToCap times the command, which writes its answers and then fails, since they are not all.
func (l *lab) listToCap() contender {
	line := []string{"sh", "-c", "./magicsquare solve --order 5 --all -o own.json; test $? -ne 0"}
	return l.program(product, line, "own.json", func(file string) error {
		var found struct{ Answers [][][]int }
		if err := readJSON(file, &found); err != nil {
			return err
		}
		different := map[string]bool{}
		for _, rows := range found.Answers {
			if isMagic(slices.Concat(rows...), 5) {
				different[fmt.Sprint(rows)] = true
			}
		}
		if len(different) != 100_000 {
			return fmt.Errorf("%d different magic squares", len(different))
		}
		return nil
	})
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
			run, err := l.gecodeNormal(p.Order, slices.Concat(p.Cells...))
			if err != nil {
				return s, err
			}
			s.time += run.took
			if !run.complete || len(run.answers) != 1 || !slices.Equal(run.answers[0], slices.Concat(p.Answer...)) {
				return s, fmt.Errorf("the answers to %v are %v, says Gecode", p.Cells, run.answers)
			}
		}
		return s, nil
	}}
	r, err := l.versus("Prove 200 hard 5×5 and 6×6 unique, in process", l.prover(puzzles),
		peer.atMost(1).onlyIf(l.hasGecode()).against(faster(30)))
	if err != nil {
		return err
	}
	if puzzles, err = l.hardPuzzles(1000); err != nil {
		return err
	}
	return l.grown("Prove 200 → 2,000 puzzles", r, 10, l.prover(puzzles))
}
