package square

import (
	"fmt"
	"slices"

	"example.com/magicsquare.git/internal/lines"
)

// A Property is something that a square has beyond, or short of, being magic.
type Property uint8

// The properties. All but Multiplicative need the rows and columns to have one
// sum, and all of those but Normal, SemiMagic and Franklin need the diagonals too.
const (
	Normal         Property = iota // holds 1..n², each once
	SemiMagic                      // rows and columns have one total, but a diagonal does not
	Associative                    // cells opposite each other through the centre all have one total
	Pandiagonal                    // the broken diagonals have the lines' total too
	MostPerfect                    // all 2×2 blocks have one total, as do all pairs n/2 apart on a diagonal
	Bordered                       // from order 5, each inner square is magic too, down to order 3 or 4
	Bimagic                        // still magic when every number is squared
	Franklin                       // the bent diagonals, in all four directions and wrapping round, have the rows' total
	Multiplicative                 // every line has one product: not 0, nor past 200 digits unless Multiply
)

// String names p as JSON does.
func (p Property) String() string {
	names := [...]string{"normal", "semi-magic", "associative", "pandiagonal", "most-perfect",
		"bordered", "bimagic", "franklin", "multiplicative"}
	if int(p) >= len(names) {
		return fmt.Sprintf("Property(%d)", p)
	}
	return names[p]
}

// findProperties stays quick on huge grids since each test stops at the first line or cell that fails it.
func (c *checker) findProperties(used tally) {
	if !c.Multiply {
		c.Properties = c.propertiesOfSums(used)
	}
	if c.Order < 3 || !c.Multiply && !isShort(productOf(c.cellsOf(lines.Line{}))) {
		return
	}
	if product := c.common(productOf); product.Sign() != 0 {
		c.Properties, c.Product = append(c.Properties, Multiplicative), product
	}
}

// isShort reports whether a product is worth telling unasked. Every line of a
// huge Latin square has the same one, of thousands of digits.
func isShort(product Number) bool { return !product.IsBlank() && len(product.String()) <= 2*MaxDigits }

func (c *checker) propertiesOfSums(used tally) []Property {
	g, n, sum := c.g, c.Order, c.Totals[0].Total
	if slices.ContainsFunc(c.Totals[:2*n], func(t LineTotal) bool { return t.Total != sum }) {
		return nil
	}
	magic := sumOf(c.cellsOf(lines.Line{Kind: lines.Diagonal})) == sum &&
		sumOf(c.cellsOf(lines.Line{Kind: lines.AntiDiagonal})) == sum
	telling := magic && n >= 3 // below order 3 the rest would hold, but say nothing
	pair := sum.Mul(Frac(2, int64(n)))
	var has []Property
	for p, holds := range [...]bool{
		Normal:      len(used.absent()) == 0,
		SemiMagic:   !magic,
		Associative: telling && isAssociative(g, pair),
		Pandiagonal: telling && isPandiagonal(g, sum),
		MostPerfect: telling && isMostPerfect(g, pair),
		Bordered:    telling && isBordered(g, pair),
		Bimagic:     telling && !c.common(sumOfSquares).IsBlank(),
		Franklin:    hasBentDiagonals(g, sum),
	} {
		if holds {
			has = append(has, Property(p))
		}
	}
	return has
}

// common returns the total that all rows, columns and diagonals have, or else
// a blank. The diagonals go first, as they alone tell a Latin square apart.
func (c *checker) common(total func([]Number) Number) Number {
	first := total(c.cellsOf(lines.Line{Kind: lines.Diagonal}))
	for _, line := range slices.Backward(lines.Rule{}.Lines(c.Order)) {
		if first.IsBlank() || total(c.cellsOf(line)) != first {
			return Blank()
		}
	}
	return first
}

// wrapped returns a cell of a stored grid whose opposite edges are joined.
func (g *Grid) wrapped(row, col int) Number { return g.cells.at(row%g.order*g.order + col%g.order) }

func isAssociative(g *Grid, pair Number) bool {
	for i, j := 0, g.cells.length()-1; i <= j; i, j = i+1, j-1 {
		if g.cells.at(i).Add(g.cells.at(j)) != pair {
			return false
		}
	}
	return true
}

func isPandiagonal(g *Grid, sum Number) bool {
	for start := range g.order {
		var falling, rising Number
		for row := range g.order {
			falling = falling.Add(g.wrapped(row, start+row))
			rising = rising.Add(g.wrapped(row, start+g.order-row))
		}
		if falling != sum || rising != sum {
			return false
		}
	}
	return true
}

func isMostPerfect(g *Grid, pair Number) bool {
	if g.order%4 != 0 {
		return false
	}
	half, block := g.order/2, pair.Add(pair)
	for i, x := range g.cells.all() {
		row, col := i/g.order, i%g.order
		if x.Add(g.wrapped(row+half, col+half)) != pair ||
			x.Add(g.wrapped(row, col+1)).Add(g.wrapped(row+1, col)).Add(g.wrapped(row+1, col+1)) != block {
			return false
		}
	}
	return true
}

// isBordered tests a magic square. A ring leaves a magic square inside it just
// when each line that crosses it loses the same total.
func isBordered(g *Grid, pair Number) bool {
	for low, high := 0, g.order-1; high-low >= 4; low, high = low+1, high-1 {
		for k := low; k <= high; k++ {
			across := k
			if k == low || k == high {
				across = low + high - k
			}
			if g.wrapped(low, k).Add(g.wrapped(high, across)) != pair ||
				g.wrapped(k, low).Add(g.wrapped(across, high)) != pair {
				return false
			}
		}
	}
	return g.order >= 5
}

// hasBentDiagonals tests the V shapes that go diagonally to the middle of the square and turn back.
func hasBentDiagonals(g *Grid, sum Number) bool {
	n := g.order
	if n < 4 || n%2 == 1 {
		return false
	}
	for start := range n {
		var down, up, right, left Number
		for k := range n {
			depth := min(k, n-1-k)
			down, up = down.Add(g.wrapped(start+depth, k)), up.Add(g.wrapped(start+n-depth, k))
			right, left = right.Add(g.wrapped(k, start+depth)), left.Add(g.wrapped(k, start+n-depth))
		}
		if [...]Number{down, up, right, left} != [...]Number{sum, sum, sum, sum} {
			return false
		}
	}
	return true
}
