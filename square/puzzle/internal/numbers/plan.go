// Package numbers chooses the numbers that a request asks for, and finds magic squares of them.
package numbers

import (
	"cmp"
	"errors"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// A Request is puzzle.Numbers, and the square of puzzle.Spec.From.
type Request struct {
	Start, Step, Sum, Min, Max, MultipleOf *square.Number

	List     []square.Number
	Kind     problem.Kind
	Notation square.Notation
	Date     *Date
	Method   square.Method
	From     *square.Grid
	Lines    lines.Rule

	Among []int64    // if set, the only numbers to use, in rising order
	Level task.Level // that the numbers are to suit, where it has a say in more than their unit
}

// A Plan is a request at one order, found free of conflicts. Unless the request
// has a Date or isSpecial, one of progression, list and lattices is set; a construction may have lattices too.
type Plan struct {
	Request
	Order int

	progression *square.Progression
	list        []square.Number // sorted, and no progression
	lattices    [][]lattice     // groups to draw from, the friendliest first
	preferred   *lattice        // to spread over before those
	products    []productSet    // the friendliest first
}

// isConstructed reports whether the method gives just one square of a progression.
func (r Request) isConstructed() bool { return r.Method != square.Auto && r.Method != square.Random }

// IsPinned reports whether the request fixes where numbers stand, so that a square may not be turned.
func (r Request) IsPinned() bool { return r.From != nil || r.Date != nil || r.isConstructed() }

// isSpecial reports whether the squares are of products, of expressions, or of a task's own numbers.
func (r Request) isSpecial() bool {
	return r.From == nil && (r.Lines.Multiplies() || r.Kind == problem.Algebra || r.Among != nil)
}

// isSettled reports whether the request leaves no choice of numbers, or of their places.
func (r Request) isSettled() bool {
	return r.IsPinned() || r.Start != nil || r.Step != nil || len(r.List) > 0
}

// Wishing returns the request with what a task wishes, if it leaves that open.
func (r Request) Wishing(w task.Wish, level task.Level) Request {
	plain := r.MultipleOf == nil && r.Sum == nil && r.kind() == problem.Whole
	switch {
	case r.isSettled() || r.signed():
		return r
	case w.Among != nil && (r.Kind == problem.AnyKind || r.Kind == problem.Whole):
		r.Among = slices.DeleteFunc(w.Among, func(v int64) bool {
			return r.Limits().Bars(square.Int(v)) != 0 || !square.Int(v).Div(r.multiple()).IsInt()
		})
	case r.Max != nil && w.Max != nil:
		r.Max = new(slices.MinFunc([]square.Number{*r.Max, *w.Max}, square.Number.Cmp))
	case plain:
		r.Min, r.Max = cmp.Or(r.Min, w.Min), cmp.Or(r.Max, w.Max)
	}
	r.Level = level
	return r
}

// Limits returns the rules that each square must keep, the list aside.
func (r Request) Limits() problem.Rules {
	return problem.Rules{Sum: r.Sum, Kind: r.Kind, Min: r.Min, Max: r.Max}
}

// IsOpen reports whether nothing was said about the numbers.
func (r Request) IsOpen() bool {
	return r.Limits().IsZero() && r.Start == nil && r.Step == nil && r.MultipleOf == nil && len(r.List) == 0 &&
		r.Date == nil
}

// WantsNegatives reports whether the request asks for integers, or implies them.
func (r Request) WantsNegatives() bool { return r.kind() == problem.Integer }

// Spelling returns the notation of the squares.
func (r Request) Spelling() square.Notation {
	switch {
	case r.From != nil:
		return r.From.Notation()
	case r.Kind == problem.Algebra:
		return square.Algebra
	case r.Kind == problem.Decimal && !exact.IsDecimal(r.Notation):
		return square.Decimals
	case r.Kind == problem.Fraction && exact.IsDecimal(r.Notation):
		return square.Fractions
	}
	return r.Notation
}

func (r Request) text(x square.Number) message.Math { return message.Math(x.Text(r.Spelling())) }

// Resolve refuses a request that plainly has no square of an order.
func (r Request) Resolve(order int) (Plan, error) {
	p, rules := Plan{Request: r, Order: order}, r.Limits()
	rules.Numbers = r.List
	err := cmp.Or(checkMethod(r.Method, order), rules.Check(order))
	switch {
	case err != nil:
	case r.MultipleOf != nil && (r.MultipleOf.IsBlank() || r.MultipleOf.Sign() <= 0):
		err = unmet.Impossible(unmet.Multiple, "multiple.not-positive")
	case r.MultipleOf != nil && !r.Kind.Has(*r.MultipleOf):
		err = unmet.Impossible(unmet.Kind, "unmet.hold-kind", r.text(*r.MultipleOf), r.Kind)
	case r.isSpecial() && r.Lines.Multiplies():
		err = p.takeProducts()
	case r.Kind == problem.Algebra:
		err = p.checkAlgebra()
	case r.Among != nil:
	case r.Date != nil:
		err = p.checkDate()
	case len(r.List) > 0:
		err = p.takeList()
	case r.IsOpen() || r.Start != nil || r.Step != nil:
		err = p.takeStartAndStep()
	default:
		p.lattices, err = r.chooseLattices(order)
		if err == nil && r.isConstructed() {
			err = p.takeProgression()
		}
	}
	return p, err
}

func checkMethod(method square.Method, order int) error {
	_, err := method.For(order)
	if err == nil {
		return nil
	}
	e := unmet.Impossible(unmet.Method, "unmet.because", message.Of(err))
	if orderErr, ok := errors.AsType[*square.OrderError](err); ok {
		e.Methods = orderErr.Others
		if len(e.Methods) == 0 {
			e.About = unmet.Order
		}
	}
	return e
}

func (p *Plan) takeStartAndStep() error {
	run := square.Progression{Start: p.multiple(), Step: p.multiple()}
	steps := square.Int(int64(p.Order)*int64(p.Order) - 1)
	if p.Start != nil {
		run.Start = *p.Start
	}
	if p.Step != nil {
		run.Step = *p.Step
	}
	if p.Sum != nil {
		// The first term and the last add up to twice the mean.
		ends := p.Sum.Mul(square.Frac(2, int64(p.Order)))
		if p.Start == nil {
			run.Start = ends.Sub(run.Step.Mul(steps)).Div(exact.Int(2))
		} else if p.Step == nil && p.Order > 1 {
			run.Step = ends.Sub(run.Start).Sub(run.Start).Div(steps)
		}
	}
	switch {
	case run.Start.IsBlank() || run.Step.IsBlank():
		return unmet.Impossible(unmet.Step, "unmet.blank-step")
	case run.Step.Sign() == 0 && p.Step == nil:
		return unmet.Impossible(unmet.Sum, "unmet.no-spread")
	case run.Step.Sign() == 0:
		return unmet.Impossible(unmet.Step, "unmet.zero-step")
	}
	last, _ := steps.Int64()
	p.progression = &run
	return p.agree([]square.Number{run.Start, run.Term(min(1, last)), run.Term(last)}, run.Sum(p.Order))
}

// agree checks numbers that are settled, and their total, against the limits.
func (r Request) agree(numbers []square.Number, total square.Number) error {
	for _, x := range numbers {
		if r.MultipleOf != nil && !x.Div(*r.MultipleOf).IsInt() {
			return unmet.Impossible(unmet.Multiple, "multiple.hold", r.text(x), r.text(*r.MultipleOf))
		}
		if !r.Kind.Has(x) {
			return unmet.Impossible(unmet.Kind, "unmet.hold-kind", r.text(x), r.Kind)
		}
	}
	barred := func(key message.Key, x, bound square.Number) error {
		e := unmet.Impossible(unmet.Bounds, key, r.text(x), r.text(bound))
		e.Barred = &x
		return e
	}
	switch sorted, last := exact.Sorted(numbers), len(numbers)-1; {
	case last < 0:
	case r.Min != nil && sorted[0].Cmp(*r.Min) < 0:
		return barred("unmet.hold-below", sorted[0], *r.Min)
	case r.Max != nil && sorted[last].Cmp(*r.Max) > 0:
		return barred("unmet.hold-above", sorted[last], *r.Max)
	}
	if r.Sum != nil && *r.Sum != total {
		e := unmet.Impossible(unmet.Sum, "unmet.other-total", r.text(total), r.text(*r.Sum))
		e.Sums = []square.Number{total}
		return e
	}
	return nil
}

func (p *Plan) takeList() error {
	if err := problem.CheckDenominators(unmet.Numbers, p.List); err != nil {
		return err
	}
	list := exact.Sorted(p.List)
	if err := p.agree(list, exact.Sum(list).Div(exact.Int(p.Order))); err != nil {
		return err
	}
	run, even := exact.ProgressionOf(list)
	if p.Step != nil && *p.Step == run.Step.Neg() || p.Step == nil && p.Start != nil && *p.Start != run.Start {
		run = square.Progression{Start: list[len(list)-1], Step: run.Step.Neg()}
	}
	switch {
	case p.Start != nil && (!even || *p.Start != run.Start),
		p.Step != nil && (!even || *p.Step != run.Step && p.Order > 1):
		return unmet.Impossible(unmet.Step, "unmet.list-step")
	case even:
		p.progression = &run
	case p.isConstructed():
		return p.needsProgression("unmet.method.list")
	default:
		p.list = slices.Clone(list)
	}
	return nil
}

func firstProgression(lattices []lattice) *square.Progression {
	for _, l := range lattices {
		if p, ok := l.progression(); ok {
			return &p
		}
	}
	return nil
}

// takeProgression finds a progression within the lattices.
func (p *Plan) takeProgression() error {
	p.progression = firstProgression(slices.Concat(p.lattices...))
	if p.progression != nil {
		return nil
	}
	e := p.needsProgression("unmet.method.total")
	e.About, e.Proved = unmet.Sum, false
	return e
}

func (r Request) needsProgression(key message.Key) *unmet.Error {
	e := unmet.Impossible(unmet.Method, key, message.Text(r.Method.String()), r.sort())
	e.Methods = []square.Method{square.Random}
	return e
}
