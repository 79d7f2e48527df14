// Package card sets puzzles on a page, each as a card: its number and total, its
// grid, and its own rules.
//
// A [Set] measures its puzzles once, for the most room that any of them needs.
// Layouts are fitted to that worst case, so the number of pages is known, and
// every page is known to fit, before one is made.
package card

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Set is puzzles that are set alike, under one instruction.
type Set struct {
	block.Locale
	Puzzles []puzzle.Puzzle

	Tasks       []*task.Task // those that the puzzles set, in the order of task.All
	HidesTotal  bool         // some puzzle does not give its total
	SharedLevel string       // its name, if all puzzles have the same and it is to be shown
	Instruction string       // the task, and all the rules that do not stand with a grid

	wording
	lists
	fields                block.Samples // the text of each puzzle's, joined
	fieldCount            int
	mixedLevels           bool
	sheets                []Range
	ruled                 []puzzle.Puzzle // those whose rules differ from the one before, with their numbers sorted
	orders                [puzzle.MaxOrder + 1]orderNeeds
	leastOrder, mostOrder int

	ids *idList // nil if they are left off
}

// Extras are what a set shows besides its puzzles and their rules.
type Extras struct {
	IDs, Levels bool
	// Sheets share out all the puzzles. With them, a rule that holds at the same
	// places on each is stated once, by those puzzles' numbers.
	Sheets []Range
}

// orderNeeds are what the puzzles of one order ask of a layout.
type orderNeeds struct {
	size              float64 // of numbers, as a share of the cell; 0 if no puzzle has this order
	clueSize, topSize float64 // the same of labels that are clues, and of those above what is written; 0 for none
	wide              bool    // what is written needs more room than a number
	banked            bool    // some puzzle's numbers must be listed, so for evenness all are
	stacked           bool    // some are fractions
	low, high         int64   // integers between these have been allowed for
}

// Measure returns the set of one or more puzzles, which have been checked.
func Measure(ctx context.Context, locale block.Locale, puzzles []puzzle.Puzzle, with Extras) (*Set, error) {
	s := &Set{Locale: locale, Puzzles: puzzles, Tasks: TasksOf(puzzles), leastOrder: puzzle.MaxOrder,
		sheets: with.Sheets}
	var numbers []square.Number
	for i, p := range puzzles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.mixedLevels = s.mixedLevels || with.Levels && p.Level != puzzles[0].Level
		s.allowFor(p.Clues.WithLabels(nil), p.Clues.Notation())
		if err := s.allowForTexts(p); err != nil {
			return nil, err
		}
		if p.Answer != nil {
			s.allowFor(p.Answer, p.Clues.Notation())
		}
		numbers = append(numbers[:0], p.Rules.Numbers...)
		slices.SortFunc(numbers, square.Number.Cmp)
		p.Rules.Numbers = numbers
		if i == 0 || !sameRules(p, s.ruled[len(s.ruled)-1]) {
			s.ruled, numbers = append(s.ruled, p), nil
		}
	}
	if with.Levels && !s.mixedLevels {
		s.SharedLevel = s.Level(puzzles[0].Level)
	}
	s.measureRules(false, false)
	if with.IDs {
		return s, s.measureIDs(ctx)
	}
	return s, nil
}

// WithStrips returns the set with a bank to cross off for every puzzle that lists its numbers, or nil if none does.
func (s *Set) WithStrips() *Set { return s.withBanks(false) }

// WithCards is WithStrips, with cards to cut out in place of each bank.
func (s *Set) WithCards() *Set { return s.withBanks(true) }

func (s *Set) withBanks(cards bool) *Set {
	if !slices.ContainsFunc(s.ruled, func(p puzzle.Puzzle) bool { return len(p.Rules.Numbers) > 0 }) {
		return nil
	}
	with := *s
	with.measureRules(true, cards)
	return &with
}

// TasksOf lists the tasks that puzzles set, in the order of task.All.
func TasksOf(puzzles []puzzle.Puzzle) []*task.Task {
	return slices.DeleteFunc(slices.Clone(task.All), func(t *task.Task) bool {
		return !slices.ContainsFunc(puzzles, func(p puzzle.Puzzle) bool { return task.Of(p.Task) == t })
	})
}

// Each does a job for the index of every puzzle, on all cores.
func (s *Set) Each(ctx context.Context, job func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	workers := min(runtime.GOMAXPROCS(0), len(s.Puzzles))
	for first := range workers {
		group.Go(func() (err error) {
			for i := first; i < len(s.Puzzles) && err == nil; i += workers {
				err = cmp.Or(job(i), ctx.Err())
			}
			return err
		})
	}
	return group.Wait()
}

// allowFor makes room for the numbers of one more grid.
func (s *Set) allowFor(g *square.Grid, in square.Notation) {
	n := g.Order()
	o := &s.orders[n]
	known := o.size > 0
	if !known {
		*o = orderNeeds{size: math.Inf(1), low: 1}
		s.leastOrder, s.mostOrder = min(s.leastOrder, n), max(s.mostOrder, n)
	}
	for x := range g.Extremes() {
		if v, whole := x.Int64(); !whole || !face.BareWholes(in) {
			known = false
			o.stacked = o.stacked || face.Of(x, in).Stacked()
		} else if v < o.low || v > o.high {
			known = false
			o.low, o.high = min(o.low, v), max(o.high, v)
		}
	}
	if !known {
		o.size = min(o.size, typeset.NumberSize(s.Fonts, fonts.Bold, g.WithNotation(in)))
	}
}

// MostOrder returns the largest order among the puzzles.
func (s *Set) MostOrder() int { return s.mostOrder }

// SideFor returns the side of a grid in which, at every order, the cells and
// their numbers are at least as large as given.
func (s *Set) SideFor(cell, number float64) float64 { return s.SideForFractions(cell, cell, number) }

// SideForFractions is SideFor, with a larger cell for the orders that have stacked fractions.
func (s *Set) SideForFractions(cell, stackedCell, number float64) float64 {
	side := 0.0
	for n, o := range s.orders {
		if o.size > 0 {
			side = max(side, block.Side(n, max(cell, number/o.size)))
		}
		if o.stacked {
			side = max(side, block.Side(n, stackedCell))
		}
	}
	return side
}

// Clues returns a puzzle's grid without its labels, in a frame that fills the square at x, y.
func (s *Set) Clues(p puzzle.Puzzle, x, y, side float64) typeset.Grid {
	n := p.Clues.Order()
	return s.Grid(p.Clues.WithLabels(nil), x, y, side, s.orders[n].size*block.Pitch(n, side))
}
