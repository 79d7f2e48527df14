package puzzle

import (
	"context"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
)

// Adopt makes a puzzle of a grid of your own: solved, rated, and with the rules
// that its sheet must print. Those are the given rules and, where needed, two more:
//
//   - the numbers 1..n², if SolveOptions.AssumeNormal would assume them; they
//     then come with the total, and give way to it if it is enough;
//   - the total, if hiding it would be all that lifts a nearly full grid above Easy.
//
// The Solution tells whether the puzzle is sound. Its Level is Unrated unless so.
func Adopt(ctx context.Context, clues *square.Grid, rules Rules) (Puzzle, Solution, error) {
	s, err := Solve(ctx, clues, rules, SolveOptions{AssumeNormal: true})
	if err != nil {
		return Puzzle{}, s, err
	}
	p := problem{clues.Order(), clues.Cells(), s.Rules, clues.Notation()}
	if s.Assumed && len(s.Answers) > 0 {
		p.rules.Sum = new(s.Answers[0].Total(square.Line{}))
		bare := problem{p.n, p.cells, Rules{Sum: p.rules.Sum}, p.in}
		if board := deduce.NewBoard(p.n); bare.rate(board) != Unrated && bare.rate(board) == p.rate(board) {
			p = bare
		}
	}
	if s.Result == One && p.rules.Sum == nil && clues.Blanks() < fewestBlanks(p.n, Medium) {
		p.rules.Sum = new(s.Answers[0].Total(square.Line{}))
	}
	s.Rules, s.Assumed = p.rules, s.Assumed && len(p.rules.Numbers) > 0
	return p.puzzle(s), s, nil
}

// puzzle returns a solved problem as a puzzle to fill.
func (p problem) puzzle(s Solution) Puzzle {
	puzzle := Puzzle{Rules: p.rules, Clues: gridOf(p.cells, p.in), Copy: 1}
	if len(s.Answers) > 0 {
		puzzle.Answer = s.Answers[0]
	}
	if s.Result == One {
		puzzle.Level = p.rate(deduce.NewBoard(p.n))
	}
	return puzzle
}
