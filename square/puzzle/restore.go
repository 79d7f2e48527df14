package puzzle

import (
	"context"
	"errors"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
)

// A restorer makes a puzzle from an ID or a file fit to be trusted: it checks
// the answer or finds it, and works out the level. It is for one goroutine.
type restorer struct {
	boards [MaxOrder + 1]*deduce.Board
}

func (r *restorer) restore(ctx context.Context, p Puzzle) (Puzzle, error) {
	pr, err := newProblem(p.Clues, p.Rules)
	if err != nil {
		return Puzzle{}, err
	}
	if p.Task == Mistake {
		if pr.cells = pr.withoutMistake(); pr.cells == nil {
			return Puzzle{}, errors.New("its grid does not have just one wrong cell")
		}
	}
	if p.Answer != nil && !pr.accepts(p.Answer.Cells()) {
		return Puzzle{}, errors.New("its answer does not fit its clues and rules")
	}
	if r.boards[pr.n] == nil {
		r.boards[pr.n] = deduce.NewBoard(pr.n)
	}
	claimed, level := p.Level, pr.rate(r.boards[pr.n])
	// With an answer in hand, a level is proof that there is no other.
	if p.Answer == nil || level == Unrated && claimed != Unrated {
		s := pr.solve(ctx, SolveOptions{Limit: 2, Nodes: defaultNodes})
		switch {
		case ctx.Err() != nil:
			return Puzzle{}, ctx.Err()
		case s.Result != One && (claimed != Unrated || p.Task == Mistake):
			return Puzzle{}, errors.New("it does not have just one answer under its rules")
		case s.Result != One:
			level = Unrated
		}
		if p.Answer == nil && len(s.Answers) > 0 {
			p.Answer = s.Answers[0]
		}
	}
	if p.Level = level; p.Task != Fill {
		p.Level = Unrated
	}
	return p, nil
}

// withoutMistake returns a full grid with its wrong cell blanked, or nil unless
// just one row and one column are wrong.
func (p problem) withoutMistake() []square.Number {
	if p.n < 3 || slices.ContainsFunc(p.cells, square.Number.IsBlank) {
		return nil
	}
	totals := make([]square.Number, 2*p.n)
	for line := range totals {
		totals[line], _ = p.known(line)
	}
	usual := totals[2]
	if totals[0] == totals[1] {
		usual = totals[0]
	}
	var wrong []int
	for line, total := range totals {
		if total != usual {
			wrong = append(wrong, line)
		}
	}
	if len(wrong) != 2 || wrong[0] >= p.n || wrong[1] < p.n {
		return nil
	}
	cells := slices.Clone(p.cells)
	cells[wrong[0]*p.n+wrong[1]-p.n] = square.Blank()
	return cells
}
