package figure

import (
	"math"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// The knots of the Lo Shu, in cells.
const (
	mostDots  = 10
	dotRadius = 0.041
	dotPitch  = 0.107 // of nine in a line
	dotType   = 0.2   // the size of type that is as easy to read
)

func checkDots(g *square.Grid) error {
	const largest = 12
	if g.Order() > largest {
		return fit.Refuse(fit.AboutNumerals, "draw.numerals.order", message.Int(largest))
	}
	for _, x := range g.Cells() {
		if v, _ := x.Int64(); !x.IsBlank() && (!x.IsInt() || v < 1 || v > mostDots) {
			shown := message.Math(x.Text(g.Notation()))
			return fit.Refuse(fit.AboutNumerals, "draw.numerals.dots", shown, message.Int(mostDots))
		}
	}
	return nil
}

// drawDots draws each number as so many knots on a cord: open if it is odd, and filled if it is even.
func (f *figure) drawDots(grid typeset.Grid, cells scene.Cells) (items []scene.Item) {
	radius, width := dotRadius*cells.Pitch, max(0.5, cells.Pitch/80)
	looks := make([]uint8, cells.Order)
	for row := range cells.Order {
		if grid.Choose != nil {
			grid.Choose(row, looks, nil)
		}
		for col, look := range looks {
			cell := square.Cell{Row: row, Col: col}
			count, ok := f.grid.At(cell).Int64()
			if !ok || f.grid.Label(cell) != "" {
				continue
			}
			ink := grid.Looks[look].Ink
			cord := scene.Path{Stroke: scene.Stroke{Width: width, Color: ink}}
			dots := cord
			if count%2 == 0 {
				dots.Fill = ink
			}
			knots, ties := knotsOf(int(count))
			sin, cos := math.Sincos(facing(cell, cells.Order))
			for i, k := range knots {
				x, y := k.X*cells.Pitch, k.Y*cells.Pitch
				knots[i] = picture.Middle(cells, cell).Plus(x*cos-y*sin, x*sin+y*cos)
				dots.RoundedRect(knots[i].Around(2*radius, 2*radius), radius)
			}
			for _, tie := range ties {
				from, to := knots[tie[0]], knots[tie[1]]
				cord.Polyline(from.Towards(to, radius), to.Towards(from, radius))
			}
			if len(ties) > 0 {
				items = append(items, cord)
			}
			items = append(items, dots)
		}
	}
	return items
}

// knotsOf returns the knots of a number as they lie in the top row, about the middle of the
// cell, and which are tied. Five is a cross, any other odd number a line, and an even one a loop.
func knotsOf(count int) (knots []scene.Point, ties [][2]int) {
	const wide = 0.19
	if count == 5 {
		return []scene.Point{{}, {X: wide}, {Y: wide}, {X: -wide}, {Y: -wide}}, [][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}}
	}
	for i := range count {
		switch half := count / 2; {
		case count%2 == 1 || count == 2:
			apart := min(wide, 8*dotPitch/float64(count-1))
			knots = append(knots, scene.Point{X: (float64(i) - float64(count-1)/2) * apart})
		case i < half:
			knots = append(knots, scene.Pt((float64(i)-float64(half-1)/2)*wide, -wide/2))
		default:
			knots = append(knots, scene.Pt(knots[count-1-i].X, wide/2))
		}
		if i > 0 {
			ties = append(ties, [2]int{i - 1, i})
		}
	}
	if count%2 == 0 && count > 2 {
		ties = append(ties, [2]int{count - 1, 0})
	}
	return knots, ties
}

// facing returns the angle, in eighths of a turn, that turns a cell's knots to face the middle of the square.
func facing(c square.Cell, order int) float64 {
	const eighth = math.Pi / 4
	x, y := float64(2*c.Col+1-order), float64(order-1-2*c.Row)
	return math.Round(math.Atan2(x, y)/eighth) * eighth
}
