package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func ExampleGenerate() {
	batch, err := puzzle.Generate(context.Background(), puzzle.Spec{
		Parts:  []puzzle.Part{{Order: 4, Level: puzzle.Easy, Blanks: 6}, {Order: 4, Level: puzzle.Hard, Blanks: 10}},
		Copies: 2,
		Seed:   1,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range batch.Puzzles {
		fmt.Printf("copy %d: %v, %d blanks, total %v, %d numbers listed\n", p.Copy, p.Level, p.Clues.Blanks(),
			p.Rules.Sum, len(p.Rules.Numbers))
	}
	// Output:
	// copy 1: easy, 6 blanks, total 34, 0 numbers listed
	// copy 1: hard, 10 blanks, total 34, 16 numbers listed
	// copy 2: easy, 6 blanks, total 34, 0 numbers listed
	// copy 2: hard, 10 blanks, total 34, 16 numbers listed
}

func ExamplePuzzle_Mark() {
	ctx := context.Background()
	batch, err := puzzle.Generate(ctx, puzzle.Spec{Parts: []puzzle.Part{{Order: 3, Blanks: 4}}})
	if err != nil {
		log.Fatal(err)
	}
	p := batch.Puzzles[0]
	s, err := puzzle.Solve(ctx, p.Clues, p.Rules, puzzle.SolveOptions{})
	if err != nil {
		log.Fatal(err)
	}
	solved, _ := p.Mark(s.Answers[0])
	untouched, _ := p.Mark(p.Clues)
	fmt.Println(s.Result, solved.Right, untouched.Right, len(untouched.Empty))
	// Output: one true false 4
}

func ExampleBuild() {
	g, _, err := puzzle.Build(context.Background(), 3, puzzle.Numbers{Sum: new(square.Int(30))}, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Order(), g.Sum())
	// Output: 3 30
}

func ExampleSolve() {
	clues, err := square.ParseGrid("3/8 _ _; _ _ 1/4; _ _ _")
	if err != nil {
		log.Fatal(err)
	}
	s, err := puzzle.Solve(context.Background(), clues, puzzle.Rules{Sum: new(square.Int(1))}, puzzle.SolveOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Result, s.Answers)
	// Output: one [3/8 1/6 11/24; 5/12 1/3 1/4; 5/24 1/2 7/24]
}

func ExampleExplain() {
	clues, err := square.ParseGrid("_ 1 6; 3 5 7; 4 9 _")
	if err != nil {
		log.Fatal(err)
	}
	e, err := puzzle.Explain(context.Background(), clues, puzzle.Rules{Sum: new(square.Int(15))})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range e.Steps { // render/words puts a step in a sentence
		fmt.Println(step.Lines[0].Line, "takes", step.Fills[0].Value)
	}
	fmt.Println(e.Level)
	// Output:
	// row 1 takes 8
	// row 3 takes 2
	// easy
}

func ExampleFromID() {
	p, err := puzzle.FromID(context.Background(), "a3xx tfit hm72")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.ID(), p.Level)
	fmt.Println(p.Clues)
	fmt.Println(p.Answer)
	// Output:
	// A3XX-TF1T-HM72 easy
	// 6 1 _; _ 5 3; 2 _ 4
	// 6 1 8; 7 5 3; 2 9 4
}

func ExampleUnmetError() {
	_, _, err := puzzle.Build(context.Background(), 3, puzzle.Numbers{Sum: new(square.Int(25))}, 0)
	if e, ok := errors.AsType[*puzzle.UnmetError](err); ok {
		fmt.Println(e)
		fmt.Println("try", e.Sums, "or", e.Kinds[0])
	}
	// Output:
	// no 3×3 square of whole numbers totals 25: its centre would be 25/3
	// try [24 27] or fraction
}
