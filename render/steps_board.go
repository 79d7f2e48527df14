package render

import (
	"iter"
	"maps"

	"example.com/magicsquare.git/square"
)

// A stepBoard is the square with the cells around it that the steps use, and
// the numbers that stand there. Its cells are counted as the square's are.
type stepBoard struct {
	corner square.Cell // the top left one
	side   int
	ranks  map[square.Cell]int64
	where  map[int64]square.Cell
}

func boardFor(n int, steps iter.Seq[square.Step]) stepBoard {
	first, last := square.Cell{}, square.Cell{Row: n - 1, Col: n - 1}
	reach := func(c square.Cell) {
		first = square.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
		last = square.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
	}
	for step := range steps {
		reach(step.Aim)
		for _, p := range step.Places {
			reach(p.Cell)
		}
	}
	return stepBoard{corner: first, side: max(last.Row-first.Row, last.Col-first.Col) + 1}
}

// after returns the board once the steps are carried out.
func (b stepBoard) after(steps ...square.Step) stepBoard {
	where := make(map[int64]square.Cell, len(b.where)+1)
	maps.Copy(where, b.where)
	for _, step := range steps {
		for _, p := range step.Places {
			where[p.Rank] = p.Cell
		}
	}
	b.where, b.ranks = where, make(map[square.Cell]int64, len(where))
	for rank, c := range where {
		b.ranks[c] = rank
	}
	return b
}

// cells lists the board's cells in reading order.
func (b stepBoard) cells() []square.Cell {
	cells := make([]square.Cell, b.side*b.side)
	for i := range cells {
		cells[i] = square.Cell{Row: b.corner.Row + i/b.side, Col: b.corner.Col + i%b.side}
	}
	return cells
}
