package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
)

// A draft is what came of one try at making a puzzle of an answer.
type draft struct {
	Puzzle        // with no Clues if the try failed
	key    digest // of its clues, or for Arrange its numbers
	answer digest
	blanks int // the most that the try reached
}

// A setter makes puzzles of one sort from answers. It is for one goroutine.
type setter struct {
	task   Task
	in     square.Notation
	limits Rules // that a planted mistake keeps to
	digger digger
}

func newSetter(ctx context.Context, spec Spec, s supply, g goal) *setter {
	return &setter{spec.Task, s.in, spec.Numbers.limits(), digger{ctx: ctx, n: s.n, goal: g, board: deduce.NewBoard(s.n)}}
}

func (s *setter) set(rng *rand.Rand, answer []square.Number) (d draft) {
	g, clues := s.digger.goal, slices.Clone(answer)
	if g.style.total {
		d.Rules.Sum = new(sumOf(answer[:s.digger.n]))
	}
	if g.style.list {
		d.Rules.Numbers = slices.SortedFunc(slices.Values(answer), square.Number.Cmp)
	}
	switch s.task {
	case Mistake:
		s.plantMistake(rng, clues)
	case Arrange:
		clues = emptyProblem(s.digger.n, nil).cells
	default:
		var gaps []int
		if gaps, d.blanks = s.digger.dig(rng, answer, d.Rules.Numbers); gaps == nil {
			return d
		}
		for _, cell := range gaps {
			clues[cell] = square.Blank()
		}
	}
	d.Task, d.Level, d.Clues, d.Answer = s.task, g.level, gridOf(clues, s.in), gridOf(answer, s.in)
	d.key, d.answer = identity(s.task, clues, d.Rules), digestOf(answer)
	return d
}

// identity is the same for two puzzles that would look the same.
func identity(task Task, clues []square.Number, rules Rules) digest {
	if task == Arrange {
		return digestOf(sorted(rules.Numbers))
	}
	return digestOf(clues)
}

// plantMistake moves one cell a few steps. Its row and its column are then the
// only wrong ones, so no other cell can mend the square.
func (s *setter) plantMistake(rng *rand.Rand, cells []square.Number) {
	list := sorted(cells)
	unit, least := one, list[0]
	if sc, _, ok := scaleOf(list); ok {
		unit = sc.unit
	}
	const tries = 20 // after which a number out of bounds has to do
	for try := 0; ; try++ {
		cell, steps := rng.IntN(len(cells)), whole(1+rng.IntN(3))
		if rng.IntN(2) == 0 {
			steps = steps.Neg()
		}
		x := cells[cell].Add(unit.Mul(steps))
		if try == tries || s.limits.bars(x) == 0 && x.Sign() >= least.Sign() {
			cells[cell] = x
			return
		}
	}
}
