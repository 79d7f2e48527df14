package idcode

import (
	"math/big"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
	"example.com/magicsquare.git/square/puzzle/internal/radix"
)

// Decode undoes Encode. The rules that it returns have not been checked.
func Decode(id string) (p Puzzle, err error) {
	digits, version, err := radix.Parse(id)
	if err != nil {
		return p, err
	}
	r := reader{Reader: digits}
	switch version {
	case versionA:
		p.Task = uint8(r.Digit(tasksA))
		r.grid(p.Task)
	case versionC:
		p.Task, p.Level = uint8(r.Digit(tasksC)), task.Level(r.Digit(levels))
		noDiagonals, multiply := r.Flag(), r.Flag()
		r.Rules.Lines, r.expressions = lines.RuleOf(multiply, noDiagonals), r.Flag()
		r.grid(p.Task)
		if r.Flag() {
			p.Labels = r.labels()
		}
	}
	switch {
	case version > versionC || int(p.Task) >= len(task.All):
		return p, message.New("id.version")
	case !r.Done() || r.broken:
		return p, message.New("id.no-puzzle")
	}
	p.Problem = r.Problem
	return p, nil
}

func (r *reader) labels() []string {
	labels := make([]string, len(r.Cells))
	for _, cell := range r.Gaps() {
		var e expr.Expr
		for _, letter := range labelLetters {
			if r.Flag() {
				e = e.Add(expr.Term(r.spelt().Rat(), letter))
			}
		}
		labels[cell] = e.Add(expr.Constant(r.spelt().Rat())).Textbook()
	}
	return labels
}

func (r *reader) terms(clues []int) {
	all, place := make([]square.Number, len(clues)), exact.One
	if r.Flag() {
		all = append(all, square.Number{})
		r.Rules.Sum = &all[len(clues)]
	}
	for range terms {
		r.form()
		for i := range all {
			all[i] = all[i].Add(r.value().Mul(place))
		}
		place = place.Mul(exact.Int(expr.Base))
	}
	for i, cell := range clues {
		r.Cells[cell] = all[i]
	}
	r.Rules.Kind, r.Notation = problem.Algebra, square.Algebra
}

func (r *reader) grid(taskIndex uint8) {
	order := 3 + int(r.Digit(5))
	if order == 7 {
		order = 1 + int(r.Digit(20))
	}
	r.Problem = problem.Empty(order, r.Rules)
	if r.Flag() {
		r.Notation = square.Decimals
	}
	r.limits()
	full := !task.Of(taskIndex).Deduced && r.Flag()
	var clues []int
	for cell := range r.Cells {
		if full || !r.Flag() {
			clues = append(clues, cell)
		}
	}
	if r.expressions {
		r.terms(clues)
	} else {
		r.numbers(clues)
	}
}

// A reader undoes a writer, method by method.
type reader struct {
	*radix.Reader
	problem.Problem
	scale exact.Scale
	size  int64

	expressions, broken bool
}

func (r *reader) limits() {
	if !r.Flag() {
		return
	}
	r.Rules.Kind = problem.Kind(r.Digit(5))
	r.Rules.Distinct = r.Flag()
	for _, bound := range []**square.Number{&r.Rules.Min, &r.Rules.Max} {
		if r.Flag() {
			*bound = new(r.spelt())
		}
	}
}

func (r *reader) spelt() square.Number {
	negative, num, den := r.Flag(), r.Natural(), big.NewInt(1)
	if negative {
		num.Neg(num)
	}
	if r.Flag() {
		den = r.Natural()
	}
	if den.Sign() == 0 {
		r.broken = true
		return exact.One
	}
	return square.FromRat(new(big.Rat).SetFrac(num, den))
}

func (r *reader) numbers(clues []int) {
	form := r.form()
	if r.Flag() {
		r.Rules.Sum = new(square.Progression{}.Sum(r.Order))
		if form != formNormal {
			*r.Rules.Sum = r.spelt()
		}
	}
	next := r.value
	if r.Flag() {
		r.Rules.Numbers = exact.Terms(square.Progression{}, len(r.Cells))
		if form != formNormal {
			r.list(r.Rules.Numbers)
		}
		if left := slices.Clone(r.Rules.Numbers); r.Flag() {
			next = func() square.Number {
				at := int(r.Digit(int64(len(left))))
				x := left[at]
				left = slices.Delete(left, at, at+1)
				return x
			}
		}
	}
	for _, cell := range clues {
		r.Cells[cell] = next()
	}
}

func (r *reader) form() int64 {
	r.scale, r.size = exact.Scale{Origin: exact.One, Unit: exact.One}, 0
	form := r.Digit(forms)
	switch form {
	case formNormal:
		r.size = int64(len(r.Cells))
	case formScaled:
		r.scale.Origin = r.spelt()
		if r.Flag() {
			r.scale.Unit = r.spelt()
		}
		size := r.Natural()
		r.size = size.Int64()
		if !size.IsInt64() || r.size == 0 || r.scale.Unit.Sign() <= 0 {
			r.size, r.broken = 1, true
		}
	}
	return form
}

func (r *reader) value() square.Number {
	if r.size == 0 {
		return r.spelt()
	}
	return r.scale.Number(r.Digit(r.size))
}

func (r *reader) list(list []square.Number) {
	if !r.Flag() {
		for i := range list {
			list[i] = r.value()
		}
		r.broken = r.broken || !slices.IsSortedFunc(list, square.Number.Cmp)
		return
	}
	r.broken = r.broken || r.size < int64(len(list)) || r.size > maxTicksPerCell*int64(len(list))
	for k := int64(0); len(list) > 0 && !r.broken; k++ {
		if int64(len(list)) == r.size-k || r.Flag() {
			list[0], list = r.scale.Number(k), list[1:]
		}
	}
}
