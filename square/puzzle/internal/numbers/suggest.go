package numbers

import (
	"errors"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// Suggest gives a refusal the nearest totals, the plainest kind, a wider bound and the methods that work.
func (r Request) Suggest(err error, order int, works func(Request) bool) {
	e, ok := errors.AsType[*unmet.Error](err)
	if !ok {
		return
	}
	with := func(change func(*Request)) bool {
		changed := r
		change(&changed)
		return works(changed)
	}
	e.Methods = slices.DeleteFunc(slices.Clone(e.Methods), func(m square.Method) bool {
		return !with(func(n *Request) { n.Method = m })
	})
	if e.About != unmet.Sum && e.About != unmet.Kind && e.About != unmet.Bounds {
		return
	}
	sumWorks := func(sum square.Number) bool { return with(func(n *Request) { n.Sum = &sum }) }
	if len(e.Sums) > 0 {
		e.Sums = slices.DeleteFunc(e.Sums, func(sum square.Number) bool { return !sumWorks(sum) })
	} else if r.Sum != nil && !r.Sum.IsBlank() {
		e.Sums = r.nearestSums(order, sumWorks)
	}
	if least := r.bounds().Lo; e.About == unmet.Bounds && r.MultipleOf != nil && !least.IsBlank() {
		for _, steps := range []int{order * order, 2 * order * order, 8 * order * order} {
			most := exact.Ceil(least.Div(r.multiple())).Add(exact.Int(steps)).Mul(r.multiple())
			if with(func(n *Request) { n.Max = &most }) {
				e.Max = &most
				break
			}
		}
	}
	if e.Key == noTableSquare { // another kind would work only by leaving the times tables
		return
	}
	for kind := problem.Whole; kind <= problem.Fraction; kind++ {
		if kind != r.Kind && with(func(n *Request) { n.Kind = kind }) {
			e.Kinds = []uint8{uint8(kind)}
			break
		}
	}
}

// nearestSums returns the nearest total below and above that works: a multiple
// if one was asked for, in tenths for decimals, and otherwise whole.
func (r Request) nearestSums(order int, works func(square.Number) bool) (sums []square.Number) {
	unit := r.multiple()
	if !r.isDiscrete() && r.kind() == problem.Decimal {
		unit = square.Frac(1, 10)
	}
	for _, step := range []square.Number{unit.Neg(), unit} {
		sum := exact.Floor(r.Sum.Div(unit)).Mul(unit).Add(step)
		if step != unit {
			sum = exact.Ceil(r.Sum.Div(unit)).Mul(unit).Add(step)
		}
		if r.isDiscrete() {
			sum = r.totals(order).Clamp(sum)
		}
		// Every nth total has a progression. Those that fail in between do so at once.
		for tries := 0; tries <= order && sum.Cmp(*r.Sum) == step.Sign(); tries++ {
			changed := r
			changed.Sum = &sum
			if _, err := changed.Resolve(order); err == nil {
				if works(sum) {
					sums = append(sums, sum)
				}
				break
			}
			sum = sum.Add(step)
		}
	}
	return sums
}
