package puzzle

import (
	"context"
	"slices"

	"example.com/magicsquare.git/square"
)

// SolveOptions bound a search. The zero value tells none, one and several apart.
type SolveOptions struct {
	Limit int // answers to return; 0 means 2
	Nodes int // the budget, in numbers tried; 0 means a second or two of work
	// AssumeNormal solves with the numbers 1..n² when no rule is given, the
	// lines alone leave infinitely many answers, and the clues fit.
	AssumeNormal bool
}

// A Result tells how many answers a grid has.
type Result uint8

// The results.
const (
	None      Result = iota // proved
	One                     // proved
	Several                 // at least two
	Infinite                // proved
	Undecided               // fewer than two were found within the budget
)

// String returns the result's name in JSON.
func (r Result) String() string {
	return name("Result", r, "none", "one", "several", "infinite", "undecided")
}

// A Solution is what Solve found.
type Solution struct {
	Result   Result
	Answers  []*square.Grid // for Infinite, at most two
	Complete bool           // Answers holds them all
	Rules    Rules          // as used
	Assumed  bool           // Rules is 1..n², by AssumeNormal
	Clash    *Clash         // why there is none, if a short reason exists
}

const (
	defaultNodes   = 40_000_000
	nodesPerAnswer = 2000
)

// Solve finds the ways to fill the blanks of a grid.
//
// Given budget enough, it decides every grid whose rules list the numbers,
// every grid of integers between two bounds, and every grid of fractions with
// no bounds. Other rules may leave it Undecided. Unfit input gives an *UnmetError.
func Solve(ctx context.Context, clues *square.Grid, rules Rules, opts SolveOptions) (Solution, error) {
	p, err := newProblem(clues, rules)
	if err != nil {
		return Solution{}, err
	}
	if opts.Limit <= 0 {
		opts.Limit = 2
	}
	opts.Limit = min(opts.Limit, 1<<30)
	if opts.Nodes <= 0 {
		opts.Nodes = defaultNodes + nodesPerAnswer*min(opts.Limit, 2*MaxCount)
	}
	s := p.solve(ctx, opts)
	if opts.AssumeNormal && s.Result == Infinite && rules.isZero() {
		p.rules.Numbers = terms(square.Progression{}, len(p.cells))
		if _, broken := newLedger(p.rules).takeAll(p.cells); broken == 0 {
			s = p.solve(ctx, opts)
			s.Assumed = true
		}
	}
	if s.Result == None {
		s.Clash = p.clash()
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	return s, nil
}

// A searcher looks for the answers of one problem.
type searcher interface {
	// exhaust visits every answer once, and reports whether it got through.
	exhaust(ctx context.Context, nodes int, found func([]square.Number) bool) bool
	// sample looks here and there, which is quicker where answers are many.
	sample(ctx context.Context, nodes int, found func([]square.Number) bool)
	// endless reports whether a problem with this many answers, 1 or more,
	// is sure to have infinitely many.
	endless(ctx context.Context, answers int) bool
}

func (p problem) searcher() searcher {
	if len(p.rules.Numbers) == 0 {
		p.rules.Numbers = p.impliedNumbers()
	}
	if len(p.rules.Numbers) > 0 {
		if s, ok := newListSearch(p); ok {
			return s
		}
	}
	return newRangeSearch(p)
}

// impliedNumbers lists the numbers when the bounds leave just enough different ones.
func (p problem) impliedNumbers() []square.Number {
	bounds := p.bounds()
	if !p.rules.Distinct || !p.rules.Kind.isDiscrete() || bounds.hi.Sub(bounds.lo) != whole(len(p.cells)-1) {
		return nil
	}
	return terms(square.Progression{Start: bounds.lo, Step: one}, len(p.cells))
}

func (p problem) solve(ctx context.Context, opts SolveOptions) Solution {
	answers, complete, endless := p.findAnswers(ctx, opts)
	s := Solution{Result: Undecided, Rules: p.rules, Complete: complete && len(answers) <= opts.Limit}
	switch {
	case endless:
		s.Result, opts.Limit = Infinite, min(opts.Limit, 2)
	case len(answers) > 1:
		s.Result = Several
	case complete && len(answers) == 1:
		s.Result = One
	case complete:
		s.Result = None
	}
	s.Answers = answers[:min(len(answers), opts.Limit)]
	return s
}

// findAnswers looks for one answer more than the limit, to know if that is all.
// A short exhaustive search settles nearly every grid. A large one yields sooner
// to the techniques, or with few clues to sampling; what remains gets the full search.
func (p problem) findAnswers(ctx context.Context, opts SolveOptions) (answers []*square.Grid, complete, endless bool) {
	s := p.searcher()
	exhaust := func(nodes int) (all []*square.Grid, complete bool) {
		complete = s.exhaust(ctx, nodes, func(cells []square.Number) bool {
			all = append(all, gridOf(cells, p.in))
			return len(all) <= opts.Limit
		})
		return all, complete
	}
	answers, complete = exhaust(opts.Nodes/50 + 1)
	if complete || len(answers) > opts.Limit {
		return answers, complete, false
	}
	if len(answers) < 2 {
		if _, only := p.explain(); only != nil {
			return []*square.Grid{gridOf(only, p.in)}, true, false
		}
		s.sample(ctx, opts.Nodes/2, func(cells []square.Number) bool {
			if len(answers) == 0 || !slices.Equal(answers[0].Cells(), cells) {
				answers = append(answers, gridOf(cells, p.in))
			}
			return len(answers) < 2
		})
	}
	if endless = len(answers) > 0 && s.endless(ctx, len(answers)); endless || len(answers) >= max(opts.Limit, 2) {
		return answers, false, endless
	}
	if all, complete := exhaust(opts.Nodes); complete || len(all) > len(answers) {
		return all, complete, false
	}
	return answers, false, false
}
