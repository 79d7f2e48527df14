// Package square builds, reads and checks magic squares of exact numbers.
//
// A magic square is a grid whose rows, columns and two diagonals all have the
// same total. [New] builds one of any order but 2, from 1..n² or from any
// other arithmetic [Progression]. [ParseGrid] and [Read] take a grid from text,
// and [Check] judges it. For a square of a given total, or of any list of
// numbers, see Build in package puzzle.
package square

import (
	"example.com/magicsquare.git/internal/message"
)

// MaxOrder is the largest order that New builds.
const MaxOrder = 30000

// Options choose among the squares of one order. The zero value gives the
// square of 1..n² that Octave and MATLAB call magic(n).
type Options struct {
	Method  Method
	Numbers Progression
	Seed    uint64 // which square the Random method gives
}

// A Progression is the numbers Start, Start+Step, Start+2·Step and so on.
// The zero value stands for 1, 2, 3 and so on. Otherwise set both: neither has a default.
type Progression struct{ Start, Step Number }

func (p Progression) orDefault() Progression {
	if p == (Progression{}) {
		return Progression{Int(1), Int(1)}
	}
	return p
}

// Term returns the number k steps from the start.
func (p Progression) Term(k int64) Number {
	p = p.orDefault()
	return p.Start.Add(p.Step.Mul(Int(k)))
}

// Sum returns the total of each line in a magic square of p's first order² terms.
func (p Progression) Sum(order int) Number {
	n := int64(order)
	return p.Term(0).Add(p.Term(n*n - 1)).Mul(Frac(n, 2))
}

// New builds a magic square. An order that has none, or that the method does
// not take, gives an *OrderError.
func New(order int, opts Options) (*Grid, error) {
	method, err := opts.Method.For(order)
	if err != nil {
		return nil, err
	}
	numbers := opts.Numbers.orDefault()
	if numbers.Start.IsBlank() || numbers.Step.Sign() == 0 {
		return nil, message.New("square.same-numbers",
			message.Text(numbers.Start.String()), message.Text(numbers.Step.String()))
	}
	return &Grid{order: order, numbers: numbers, ranks: constructions[method].build(order, opts.Seed)}, nil
}

// An OrderError says that a method builds no square of some order.
type OrderError struct {
	Order  int
	Method Method
	Others []Method // the methods that take Order; none if no square has it
}

func (e *OrderError) Error() string { return e.In(message.English) }

// In words the error in one of words.Languages, such as "fr". Any other tag gives English.
func (e *OrderError) In(language string) string {
	order := message.Int(e.Order)
	switch {
	case e.Order < 1:
		return message.New("square.no-order", order).In(language)
	case e.Order == 2:
		return message.Say(language, "square.order-two")
	case e.Order > MaxOrder:
		return message.New("square.large-order", order, message.Int(MaxOrder)).In(language)
	}
	return message.New(constructions[e.Method].orders.refusal, message.Text(e.Method.String()), order).In(language)
}
