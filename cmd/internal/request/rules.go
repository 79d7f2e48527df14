package request

import (
	"context"
	"fmt"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// ruleOptions are those that set rules for a grid of the user's.
func ruleOptions() []Name {
	return []Name{OptStart, OptStep, OptSum, OptNumbers, OptKind, OptMin, OptMax, OptDistinct}
}

func (j *job) hasRules() bool { return j.has(ruleOptions()...) }

// rules returns what the number options demand of a grid of the user's.
func (j *job) rules(ctx context.Context, order int) (puzzle.Rules, error) {
	n := j.numbers
	rules := puzzle.Rules{Sum: n.Sum, Numbers: n.List, Kind: n.Kind, Min: n.Min, Max: n.Max, Distinct: j.distinct}
	if n.List != nil && len(n.List) != order*order {
		return rules, &Error{Option: OptNumbers, Reason: Conflict, Advice: "list one number for every cell, the filled ones too",
			Cause: fmt.Sprintf("--numbers lists %d, but the %d×%[2]d square has %d cells", len(n.List), order, order*order)}
	}
	if !j.has(OptStart, OptStep) {
		return rules, nil
	}
	if err := pastLimit(OptStart, "the count of numbers", order*order, MaxListed); err != nil {
		return rules, err
	}
	// Any square of the progression holds just its numbers.
	filled, _, err := puzzle.Build(ctx, order, n, 0)
	if err == nil {
		rules.Numbers = slices.SortedFunc(slices.Values(filled.Cells()), square.Number.Cmp)
	}
	return rules, err
}

// spelt returns a typed grid in the notation of the number options, if they have one.
func (j *job) spelt(g *square.Grid) *square.Grid {
	typedFraction := func(x square.Number) bool { return !x.IsBlank() && !x.IsInt() && g.Notation() == square.Fractions }
	if j.numbers.Notation == square.Decimals && !slices.ContainsFunc(g.Cells(), typedFraction) {
		return g.WithNotation(square.Decimals)
	}
	return g
}
