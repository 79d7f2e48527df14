package square

import (
	"fmt"
	"iter"

	"example.com/magicsquare.git/internal/message"
)

// A Method is a way to build a magic square.
type Method uint8

// The methods.
const (
	Auto          Method = iota // Siamese, Complement or Strachey, by order
	Siamese                     // odd orders: up and right from the top row
	SiameseBottom               // odd orders: down and right from the bottom row
	YangHui                     // odd orders: a slanted diamond, folded in
	Complement                  // multiples of 4
	Strachey                    // other even orders: four Siamese quarters
	LUX                         // other even orders: Conway's 2×2 blocks
	Random                      // any order: one of very many, chosen by a seed

	// The first three bear the name of the Property that they give.

	PandiagonalMethod // orders from 4 that are odd or multiples of 4
	MostPerfectMethod // multiples of 4
	BorderedMethod    // orders from 3: rings round a core of order 3 or 4
	Composite         // products of two orders from 3: a magic square of magic squares
	Lozenge           // odd orders: Conway's diamond of odd numbers
)

// A formula fills dst with the ranks, from 0 to n²-1, of the cells of one row
// from a given column on. It needs no other row, so huge squares stream.
type formula func(dst []int64, row, col int)

func (f formula) at(row, col int) int64 {
	var rank [1]int64
	f(rank[:], row, col)
	return rank[0]
}

// An orderSet is the orders that a construction takes.
type orderSet struct {
	refusal message.Key // of any other order
	has     func(n int) bool
}

var (
	oddOrders        = orderSet{"square.needs-odd", func(n int) bool { return n%2 == 1 }}
	doublyEvenOrders = orderSet{"square.needs-doubly-even", func(n int) bool { return n%4 == 0 }}
	singlyEvenOrders = orderSet{"square.needs-singly-even", func(n int) bool { return n%4 == 2 }}
	allOrders        = orderSet{has: func(int) bool { return true }}

	pandiagonalOrders = orderSet{"square.needs-pandiagonal", func(n int) bool { return n >= 4 && n%4 != 2 }}
	mostPerfectOrders = orderSet{"square.needs-most-perfect", doublyEvenOrders.has}
	borderedOrders    = orderSet{"square.needs-three", func(n int) bool { return n >= 3 }}
	compositeOrders   = orderSet{"square.needs-product", func(n int) bool { return blocksAcross(n) > 0 }}
)

type construction struct {
	name   string
	orders orderSet
	build  func(n int, seed uint64) formula
	steps  func(n int) iter.Seq[Step] // the same square by hand; nil if there is no such way
}

// constructions lists every method. The first that takes an order is its default.
var constructions = [...]construction{
	Auto:          {"auto", allOrders, nil, nil},
	Siamese:       {"siamese", oddOrders, unseeded(siamese), siameseSteps},
	SiameseBottom: {"siamese-bottom", oddOrders, unseeded(siameseBottom), siameseBottomSteps},
	YangHui:       {"yanghui", oddOrders, unseeded(yangHui), yangHuiSteps},
	Complement:    {"complement", doublyEvenOrders, unseeded(complement), complementSteps},
	Strachey:      {"strachey", singlyEvenOrders, unseeded(strachey), stracheySteps},
	LUX:           {"lux", singlyEvenOrders, unseeded(lux), luxSteps},
	Random:        {"random", allOrders, random, nil},

	PandiagonalMethod: {"pandiagonal", pandiagonalOrders, unseeded(pandiagonal), nil},
	MostPerfectMethod: {"most-perfect", mostPerfectOrders, unseeded(mostPerfect), nil},
	BorderedMethod:    {"bordered", borderedOrders, unseeded(bordered), borderedSteps},
	Composite:         {"composite", compositeOrders, unseeded(composite), compositeSteps},
	Lozenge:           {"lozenge", oddOrders, unseeded(lozenge), lozengeSteps},
}

func unseeded(build func(n int) formula) func(int, uint64) formula {
	return func(n int, _ uint64) formula { return build(n) }
}

// Methods lists the methods, Auto aside.
func Methods() []Method {
	var all []Method
	for m := Auto + 1; int(m) < len(constructions); m++ {
		all = append(all, m)
	}
	return all
}

// String returns the method's name on the command line.
func (m Method) String() string {
	if int(m) >= len(constructions) {
		return fmt.Sprintf("Method(%d)", m)
	}
	return constructions[m].name
}

// For returns the method that builds the given order: m itself, or the default
// in place of Auto. If m cannot, the error is an *OrderError.
func (m Method) For(order int) (Method, error) {
	if int(m) >= len(constructions) {
		return m, fmt.Errorf("%v is not a method", m)
	}
	if order < 1 || order == 2 || order > MaxOrder {
		return m, &OrderError{Order: order, Method: m}
	}
	var able []Method
	for _, other := range Methods() {
		if !constructions[other].orders.has(order) {
			continue
		}
		if m == other || m == Auto {
			return other, nil
		}
		able = append(able, other)
	}
	return m, &OrderError{Order: order, Method: m, Others: able}
}
