package block

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Set is puzzles that are set alike, under one instruction.
type Set struct {
	Voice
	Puzzles []puzzle.Puzzle

	mixedTasks, mixedLevels bool
	hidesTotal              bool     // some puzzle does not give its total
	totalPhrase             string   // ends the instruction
	sharedRules             []string // stated once, in the instruction
	orders                  [puzzle.MaxOrder + 1]orderGauge
	leastOrder, mostOrder   int

	// Stand-ins for every text that is set with a puzzle or with an answer.
	totals, notes, bankNumbers, answerTotals, remarks specimens
	bankCount                                         int

	ids      *idList      // nil if they are left off
	rivalled map[int]bool // the puzzles that have more answers than the one given
	workings []working
}

// An orderGauge is how large the numbers of one order may be set.
type orderGauge struct {
	size      float64 // as a share of the cell; 0 if no puzzle has this order
	banked    bool    // some puzzle's numbers must be listed, so for evenness all are
	stacked   bool    // some are fractions
	low, high int64   // integers between these have been allowed for
}

// largestNumber is the size of a digit or two, as a share of the cell.
const largestNumber = 0.5

// Check returns an error for a puzzle that cannot be drawn.
func Check(p puzzle.Puzzle) error {
	switch {
	case p.Clues == nil || p.Clues.Order() < 1:
		return errors.New("has no grid")
	case p.Clues.Order() > puzzle.MaxOrder:
		return fmt.Errorf("has order %d, past the limit of %d for a puzzle", p.Clues.Order(), puzzle.MaxOrder)
	case p.Answer != nil && p.Answer.Order() != p.Clues.Order():
		return errors.New("has an answer of another order")
	case !slices.Contains(puzzle.Tasks(), p.Task):
		return errors.New("has an unknown task")
	}
	return nil
}

// Survey measures puzzles: at least one, and all passed by Check.
func Survey(ctx context.Context, voice Voice, puzzles []puzzle.Puzzle, ids bool) (*Set, error) {
	s := &Set{Voice: voice, Puzzles: puzzles, leastOrder: puzzle.MaxOrder}
	digit := voice.widestDigit()
	for _, kind := range []*specimens{&s.totals, &s.notes, &s.bankNumbers, &s.answerTotals, &s.remarks} {
		*kind = specimens{digit: digit, seen: map[string]bool{}}
	}
	var ruled []puzzle.Puzzle // those whose rules differ from the one before, with their numbers sorted
	var numbers []square.Number
	for i, p := range puzzles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.mixedTasks = s.mixedTasks || p.Task != puzzles[0].Task
		s.mixedLevels = s.mixedLevels || p.Level != puzzles[0].Level
		s.gauge(p.Clues, p.Clues.Notation())
		if p.Answer != nil {
			s.gauge(p.Answer, p.Clues.Notation())
		}
		s.answerTotals.add(answerTotal(p))
		s.remarks.add(s.remark(i))
		numbers = append(numbers[:0], p.Rules.Numbers...)
		slices.SortFunc(numbers, square.Number.Cmp)
		if p.Rules.Numbers = numbers; i == 0 || !sameRules(p, ruled[len(ruled)-1]) {
			ruled, numbers = append(ruled, p), nil
		}
	}
	s.surveyRules(ruled)
	if ids {
		return s, s.surveyIDs(ctx)
	}
	return s, nil
}

// each does a job for the index of every puzzle, on all cores.
func (s *Set) each(ctx context.Context, job func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	workers := min(runtime.GOMAXPROCS(0), len(s.Puzzles))
	for first := range workers {
		group.Go(func() (err error) {
			for i := first; i < len(s.Puzzles) && err == nil; i += workers {
				err = cmp.Or(job(ctx, i), ctx.Err())
			}
			return err
		})
	}
	return group.Wait()
}

// gauge allows for the numbers of one more grid.
func (s *Set) gauge(g *square.Grid, in square.Notation) {
	n := g.Order()
	o := &s.orders[n]
	if o.size == 0 {
		*o = orderGauge{size: math.Inf(1), low: 1}
		s.leastOrder, s.mostOrder = min(s.leastOrder, n), max(s.mostOrder, n)
	}
	known := !math.IsInf(o.size, 1)
	for x := range g.Extremes() {
		if v, whole := x.Int64(); !whole {
			known = false
			o.stacked = o.stacked || strings.Contains(x.Text(in), "/")
		} else if v < o.low || v > o.high {
			known = false
			o.low, o.high = min(o.low, v), max(o.high, v)
		}
	}
	if !known {
		o.size = min(o.size, typeset.NumberSize(s.Fonts, fonts.Bold, g.WithNotation(in)))
	}
}

// sideFor returns the side of a grid in which, at every order, the cells and
// their numbers are at least as large as given.
func (s *Set) sideFor(cell, number float64) float64 {
	side := 0.0
	for n, o := range s.orders {
		if o.size > 0 {
			side = max(side, sideOf(n, max(cell, number/o.size)))
		}
	}
	return side
}

// snug is how much larger a number may be in an answer's cell than in a puzzle's.
const snug = 1.15

// snugSide is sideFor, for answers.
func (s *Set) snugSide(cell, number float64) float64 {
	return s.sideFor(max(cell, number/largestNumber), number/snug)
}
