package steps

import (
	"iter"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// A construction is one method at one order, and the way it is to be shown.
type construction struct {
	Options
	order   int
	result  *square.Grid
	walks   bool // it is a Siamese walk, up or down
	hasRuns bool // it walks, by cells or by blocks

	// Unless it is too large to draw:
	board    board       // empty
	typeSize float64     // of the numbers, in cells
	reach    scene.Point // from the middle of a cell to where an arrow may start, in cells
}

// The numbers' share of their usual size: less where arrows join neighbours.
const (
	typeShare           = 0.88
	typeShareAmidArrows = 0.78
)

func newConstruction(order int, opts Options) (*construction, error) {
	c := &construction{Options: opts, order: order}
	// The least square of a method tells what kind of steps it has.
	sample, err := square.Steps(nearestOrder(c.Method, 1, 1), c.Method)
	if err != nil {
		return nil, fit.Refuse(fit.AboutMethod, "draw.steps.none", message.Of(err))
	}
	for step := range sample {
		c.walks = c.walks || step.Action == square.WalkStart
		c.hasRuns = c.hasRuns || c.walks || step.Action == square.LayBlock
	}
	if c.ByRun && !c.hasRuns {
		return nil, fit.Refuse(fit.AboutMethod, "draw.steps.runs", message.Text(c.Method.String()))
	}
	if c.Letters && (c.Method != square.YangHui || order == 1) {
		return nil, fit.Refuse(fit.AboutMethod, "draw.steps.letters", message.Text(c.Method.String()), message.Int(order))
	}
	result, err := square.New(order, square.Options{Method: c.Method, Numbers: c.Numbers})
	if err != nil {
		return nil, err
	}
	c.result = result.WithNotation(c.Notation)
	if order <= mostCellsAcross {
		share := typeShare
		if c.hasRuns {
			share = typeShareAmidArrows
		}
		c.board, c.typeSize = c.emptyBoard(), typeset.NumberSize(c.Fonts, fonts.Bold, c.result)*share
		c.reach = c.numberReach()
	}
	return c, nil
}

// steps works the steps out, which takes long at a large order, and is only for
// one within square.MaxStepsOrder.
func (c *construction) steps() iter.Seq[square.Step] {
	steps, _ := square.Steps(c.order, c.Method)
	return steps
}

// nearestOrder returns the first order that a method takes, counting up or down from n.
func nearestOrder(method square.Method, n, by int) int {
	for ; ; n += by {
		if _, err := method.For(n); err == nil {
			return n
		}
	}
}

// numberReach returns half the room that the largest number takes, with a little air.
func (c *construction) numberReach() scene.Point {
	w, h := c.NumberBox(c.result)
	return scene.Pt(w*c.typeSize/2+0.06, h*c.typeSize/2+0.09)
}

// smallestType returns the size, in cells, by which a board is judged legible.
// Indices only count up, so they can be read a little smaller than its numbers.
func (c *construction) smallestType() float64 {
	if c.Indices == picture.NoIndices {
		return c.typeSize
	}
	return min(c.typeSize, 1.2*picture.IndexSize(c.typeSize))
}

// across returns the width of a board with its indices, in cells.
func (c *construction) across() float64 {
	const pitch = 10 // so small that rounding up errs on the safe side
	left, _ := c.IndexRoom(c.order, pitch, c.typeSize)
	return float64(c.board.side) + 2*left/pitch
}

func (c *construction) isOneDiagram() bool { return c.walks && c.View == Diagram }

// groups gathers the steps that share a picture.
func (c *construction) groups() [][]square.Step {
	var groups [][]square.Step
	for step := range c.steps() {
		if last := len(groups) - 1; last >= 0 && c.joins(groups[last], step) {
			groups[last] = append(groups[last], step)
		} else {
			groups = append(groups, []square.Step{step})
		}
	}
	return groups
}

func (c *construction) joins(group []square.Step, step square.Step) bool {
	alike := step.Action == group[0].Action
	switch {
	case c.View == Diagram:
		return c.walks || alike
	case c.walks:
		return c.ByRun && step.Action != square.WalkBlocked
	}
	return c.ByRun && alike && len(group) < c.order/2
}

// wrapped returns the cell of the square that one outside it stands for.
func (c *construction) wrapped(cell square.Cell) square.Cell {
	return square.Cell{Row: (cell.Row + c.order) % c.order, Col: (cell.Col + c.order) % c.order}
}

func (c *construction) inside(cell square.Cell) bool {
	return min(cell.Row, cell.Col) >= 0 && max(cell.Row, cell.Col) < c.order
}
