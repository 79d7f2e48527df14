package puzzle

import (
	"errors"
	"slices"

	"example.com/magicsquare.git/square"
)

// A supply is a request for numbers, found free of conflicts. Exactly one of
// progression, list, date and lattices is set.
type supply struct {
	n      int
	in     square.Notation
	method square.Method
	open   bool // nothing was said about the numbers

	progression *square.Progression
	list        []square.Number // sorted, and no progression
	date        *Date
	lattices    [][]lattice // groups to draw from, the friendliest first
}

func (s supply) constructed() bool { return s.method != square.Auto && s.method != square.Random }

func (nums Numbers) limits() Rules {
	return Rules{Sum: nums.Sum, Kind: nums.Kind, Min: nums.Min, Max: nums.Max}
}

func (nums Numbers) isOpen() bool {
	return nums.limits().isZero() && nums.Start == nil && nums.Step == nil && len(nums.List) == 0 && nums.Date == nil
}

func (nums Numbers) notation() square.Notation {
	switch {
	case nums.Kind == Fraction:
		return square.Fractions
	case nums.Kind == Decimal || nums.Notation == square.Decimals:
		return square.Decimals
	}
	return square.Fractions
}

func (nums Numbers) resolve(order int) (supply, error) {
	s := supply{n: order, in: nums.notation(), method: nums.Method, open: nums.isOpen()}
	if err := checkMethod(nums.Method, order); err != nil {
		return s, err
	}
	rules := nums.limits()
	rules.Numbers = nums.List
	if err := rules.validate(order); err != nil {
		return s, err
	}
	var err error
	switch {
	case nums.Date != nil:
		s.date, err = nums.Date, nums.checkDate(s)
	case len(nums.List) > 0:
		err = s.takeList(nums)
	case s.open || nums.Start != nil || nums.Step != nil:
		s.progression, err = nums.progression(order)
	default:
		if s.lattices, err = nums.lattices(order); err == nil && s.constructed() {
			err = s.takeProgression(nums)
		}
	}
	return s, err
}

func checkMethod(method square.Method, order int) error {
	_, err := method.For(order)
	if err == nil {
		return nil
	}
	e := impossible(AboutMethod, "%v", err)
	if orderErr, ok := errors.AsType[*square.OrderError](err); ok {
		if e.wrapped, e.Methods = orderErr, orderErr.Others; len(e.Methods) == 0 {
			e.About = AboutOrder
		}
	}
	return e
}

func (nums Numbers) progression(order int) (*square.Progression, error) {
	p := square.Progression{Start: one, Step: one}
	steps := square.Int(int64(order)*int64(order) - 1)
	if nums.Start != nil {
		p.Start = *nums.Start
	}
	if nums.Step != nil {
		p.Step = *nums.Step
	}
	if nums.Sum != nil {
		// The first term and the last add up to twice the mean.
		ends := nums.Sum.Mul(square.Frac(2, int64(order)))
		if nums.Start == nil {
			p.Start = ends.Sub(p.Step.Mul(steps)).Div(whole(2))
		} else if nums.Step == nil && order > 1 {
			p.Step = ends.Sub(p.Start).Sub(p.Start).Div(steps)
		}
	}
	switch {
	case p.Start.IsBlank() || p.Step.IsBlank():
		return nil, impossible(AboutStep, "the start or the step is a blank, not a number")
	case p.Step.Sign() == 0 && nums.Step == nil:
		return nil, impossible(AboutSum, "that start and that total would make every number the same")
	case p.Step.Sign() == 0:
		return nil, impossible(AboutStep, "a step of 0 would make every number the same")
	}
	last, _ := steps.Int64()
	return &p, nums.agree([]square.Number{p.Start, p.Term(min(1, last)), p.Term(last)}, p.Sum(order))
}

// agree checks numbers that are settled, and their total, against the limits.
func (nums Numbers) agree(numbers []square.Number, total square.Number) error {
	in := nums.notation()
	for _, x := range numbers {
		switch nums.limits().bars(x) {
		case RuleKind:
			return impossible(AboutKind, "the square would hold %s, which is not among the %s", x.Text(in), nums.Kind.plural())
		case RuleMin:
			return impossible(AboutBounds, "the square would hold %s, which is less than %s", x.Text(in), nums.Min.Text(in))
		case RuleMax:
			return impossible(AboutBounds, "the square would hold %s, which is greater than %s", x.Text(in), nums.Max.Text(in))
		}
	}
	if nums.Sum != nil && *nums.Sum != total {
		e := impossible(AboutSum, "these numbers make each line total %s, not %s", total.Text(in), nums.Sum.Text(in))
		e.Sums = []square.Number{total}
		return e
	}
	return nil
}

func (s *supply) takeList(nums Numbers) error {
	if _, ok := commonDenominator(nums.List); !ok {
		return tooFine(AboutNumbers)
	}
	list := sorted(nums.List)
	if err := nums.agree(list, sumOf(list).Div(whole(s.n))); err != nil {
		return err
	}
	p, even := progressionOf(list)
	if nums.Step != nil && *nums.Step == p.Step.Neg() || nums.Step == nil && nums.Start != nil && *nums.Start != p.Start {
		p = square.Progression{Start: list[len(list)-1], Step: p.Step.Neg()}
	}
	switch {
	case nums.Start != nil && (!even || *nums.Start != p.Start), nums.Step != nil && (!even || *nums.Step != p.Step && s.n > 1):
		return impossible(AboutStep, "the listed numbers do not have that start and step")
	case even:
		s.progression = &p
	case s.constructed():
		return s.needsProgression("the listed numbers are not one")
	default:
		s.list = slices.Clone(list)
	}
	return nil
}

// progressionOf reports whether sorted numbers rise in equal steps.
func progressionOf(list []square.Number) (square.Progression, bool) {
	p := square.Progression{Start: list[0], Step: one}
	if len(list) > 1 {
		p.Step = list[1].Sub(list[0])
	}
	for k := 2; k < len(list); k++ {
		if list[k] != list[k-1].Add(p.Step) {
			return p, false
		}
	}
	return p, p.Step.Sign() > 0
}

// takeProgression puts a progression within the lattices in their place.
func (s *supply) takeProgression(nums Numbers) error {
	for _, l := range slices.Concat(s.lattices...) {
		if p, ok := l.progression(); ok {
			s.progression, s.lattices = &p, nil
			return nil
		}
	}
	e := s.needsProgression("none of " + nums.kind().plural() + " was found with that total")
	e.About, e.Proved = AboutSum, false
	return e
}

func (s supply) needsProgression(why string) *UnmetError {
	e := impossible(AboutMethod, "the %v method takes only a progression, and %s", s.method, why)
	e.Methods = []square.Method{square.Random}
	return e
}
