package block

import (
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// strokes returns the lines for a grid of the given side.
func strokes(side float64) (rule, frame scene.Stroke) {
	width := min(max(side/240, Hairline), 1.1)
	return scene.Stroke{Width: width, Color: Black}, scene.Stroke{Width: 2.4 * width, Color: Black}
}

// sideOf returns a side, frame included, that gives cells of at least a pitch.
func sideOf(order int, pitch float64) float64 {
	inside := float64(order) * pitch
	_, frame := strokes(inside + 3)
	return inside + frame.Width
}

// Pitch returns the side of a cell, in a grid whose frame fills a given side.
func Pitch(order int, side float64) float64 {
	_, frame := strokes(side)
	return (side - frame.Width) / float64(order)
}

// Grid returns plain numbers in a frame that fills the square at x, y.
func (v Voice) Grid(numbers *square.Grid, x, y, side, size float64) typeset.Grid {
	rule, frame := strokes(side)
	return typeset.Grid{Numbers: numbers, Origin: scene.Point{X: x + frame.Width/2, Y: y + frame.Width/2},
		Pitch: Pitch(numbers.Order(), side), Rule: rule, Frame: frame, Fonts: v.Fonts, Size: size, Looks: []typeset.Look{{Ink: Black}}}
}

func (s *Set) clueGrid(p puzzle.Puzzle, x, y, side float64) typeset.Grid {
	n := p.Clues.Order()
	return s.Grid(p.Clues, x, y, side, s.orders[n].size*Pitch(n, side))
}

// answerGrid returns the answer, with what differs from the clues in bold on a
// tint. An arrangement has no clues to differ from.
func (s *Set) answerGrid(p puzzle.Puzzle, x, y, side float64) typeset.Grid {
	grid := s.clueGrid(p, x, y, side)
	if p.Answer == nil {
		return grid
	}
	grid.Numbers = p.Answer.WithNotation(p.Clues.Notation())
	if p.Task == puzzle.Arrange {
		return grid
	}
	grid.Looks = append(grid.Looks, typeset.Look{Fill: Tint, Ink: Black, Weight: fonts.Bold})
	grid.Choose = func(r int, looks []uint8, scratch []int64) []int64 {
		for c := range looks {
			if cell := (square.Cell{Row: r, Col: c}); p.Clues.At(cell) != p.Answer.At(cell) {
				looks[c] = 1
			}
		}
		return scratch
	}
	return grid
}

// drawTotalBoxes puts an empty box at the end of every line, within reach of
// the grid, and an arrowhead that points to it along the line.
func drawTotalBoxes(page *scene.Page, grid scene.Cells, reach float64) {
	const boxShare = 0.72
	frame, side := grid.Bounds(), reach*boxShare
	out := reach - side/2
	add := func(from, heading scene.Point) {
		centre := scene.Point{X: from.X + heading.X*out, Y: from.Y + heading.Y*out}
		page.Add(Outline(scene.Rect{X: centre.X - side/2, Y: centre.Y - side/2, W: side, H: side}, side/5),
			arrowhead(from, heading, reach-side))
	}
	for i := range grid.Order {
		middle := grid.Cell(i, i).Centre()
		add(scene.Point{X: frame.Right(), Y: middle.Y}, scene.Point{X: 1})
		add(scene.Point{X: middle.X, Y: frame.Bottom()}, scene.Point{Y: 1})
	}
	add(scene.Point{X: frame.Right(), Y: frame.Bottom()}, scene.Point{X: 1, Y: 1})
	add(scene.Point{X: frame.Right(), Y: frame.Y}, scene.Point{X: 1, Y: -1})
}

// arrowhead returns a triangle in the middle of a gap.
func arrowhead(from, heading scene.Point, gap float64) scene.Path {
	size := gap * 0.24
	middle := scene.Point{X: from.X + heading.X*gap/2, Y: from.Y + heading.Y*gap/2}
	if heading.X != 0 && heading.Y != 0 {
		size *= 0.707
	}
	corner := func(along, across float64) scene.Point {
		return scene.Point{X: middle.X + (along*heading.X-across*heading.Y)*size, Y: middle.Y + (along*heading.Y+across*heading.X)*size}
	}
	path := scene.Path{Fill: Soft}
	path.MoveTo(corner(1, 0))
	path.LineTo(corner(-1, 1.1))
	path.LineTo(corner(-1, -1.1))
	path.Close()
	return path
}
