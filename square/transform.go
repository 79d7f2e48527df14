package square

import (
	"fmt"
	"slices"

	"example.com/magicsquare.git/internal/spelling"
)

// A Transform is a change that leaves a magic square magic.
type Transform uint8

// The transforms. The first eight are the symmetries of a square.
const (
	Identity      Transform = iota
	Rotate90                // clockwise
	Rotate180               // a half turn
	Rotate270               // clockwise
	Mirror                  // left and right change places
	Flip                    // top and bottom change places
	Transpose               // over the diagonal from the top left
	AntiTranspose           // over the other diagonal
	Complementary           // each number is taken from the sum of the least and the greatest: its complement
)

// A motion says where a cell of the new grid is found in the old one: count its
// row from the bottom, or its column from the right, and then exchange the two.
type motion struct{ fromBottom, fromRight, exchange bool }

var transforms = [...]struct {
	name string
	motion
}{
	Identity:      {"identity", motion{}},
	Rotate90:      {"rotate90", motion{fromRight: true, exchange: true}},
	Rotate180:     {"rotate180", motion{fromBottom: true, fromRight: true}},
	Rotate270:     {"rotate270", motion{fromBottom: true, exchange: true}},
	Mirror:        {"mirror", motion{fromRight: true}},
	Flip:          {"flip", motion{fromBottom: true}},
	Transpose:     {"transpose", motion{exchange: true}},
	AntiTranspose: {"anti-transpose", motion{true, true, true}},
	Complementary: {"complement", motion{}},
}

// String returns the transform's name on the command line.
func (t Transform) String() string {
	if int(t) >= len(transforms) {
		return fmt.Sprintf("Transform(%d)", uint8(t))
	}
	return transforms[t].name
}

// Transformed returns the grid turned, flipped or complemented. A grid from New
// stays a formula. Labels move with their cells, and a complement has none.
// A value that is no transform changes nothing.
func (g *Grid) Transformed(t Transform) *Grid {
	other := *g
	switch {
	case t == Identity || t > Complementary:
	case t == Complementary && g.ranks != nil:
		other.numbers, other.labels = Progression{g.numbers.Term(g.size() - 1), Int(0).Sub(g.numbers.Step)}, nil
	case t == Complementary:
		other.cells, other.labels = storeOf(g.cells.length(), slices.Values(complements(g.Cells()))), nil
	case g.ranks != nil && g.labels == nil:
		other.ranks = transforms[t].formula(g.ranks, g.order)
	default:
		cells := make([]Number, g.size())
		other.labels = slices.Clone(g.labels)
		var typed []Notation
		for i := range cells {
			from := transforms[t].source(g.order, i/g.order, i%g.order)
			cells[i] = g.At(from)
			if g.labels != nil {
				other.labels[i] = g.Label(from)
			}
			if spelling.HasExceptions(g.notation) {
				typed = append(typed, g.NotationAt(from))
			}
		}
		other.cells, other.ranks = storeOf(len(cells), slices.Values(cells)), nil
		if typed != nil { // a spelling of one cell's own moves with it
			other.notation = spelling.Keep(g.notation, cells, typed)
		}
	}
	return &other
}

func (m motion) source(n, row, col int) Cell {
	if m.fromBottom {
		row = n - 1 - row
	}
	if m.fromRight {
		col = n - 1 - col
	}
	if m.exchange {
		row, col = col, row
	}
	return Cell{Row: row, Col: col}
}

func (m motion) formula(old formula, n int) formula {
	return func(dst []int64, row, col int) {
		switch {
		case m.exchange:
			for i := range dst {
				from := m.source(n, row, col+i)
				old(dst[i:i+1], from.Row, from.Col)
			}
		case m.fromRight:
			from := m.source(n, row, col+len(dst)-1)
			old(dst, from.Row, from.Col)
			slices.Reverse(dst)
		default:
			old(dst, n-1-row, col)
		}
	}
}

func complements(cells []Number) []Number {
	out := slices.DeleteFunc(slices.Clone(cells), Number.IsBlank)
	if len(out) == 0 {
		return cells
	}
	ends := slices.MinFunc(out, Number.Cmp).Add(slices.MaxFunc(out, Number.Cmp))
	out = out[:0]
	for _, x := range cells {
		out = append(out, ends.Sub(x))
	}
	return out
}
