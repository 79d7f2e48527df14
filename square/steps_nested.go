package square

import (
	"iter"
	"strings"
)

// usualCells returns where the steps of the default method leave each rank.
func usualCells(n int) []Cell {
	_, steps := usual(n)
	cells := make([]Cell, n*n)
	for step := range steps(n) {
		for _, p := range step.Places {
			cells[p.Rank] = p.Cell
		}
	}
	return cells
}

// placesFrom counts on from a rank through cells, which are counted from a corner.
func placesFrom(first int, corner Cell, cells []Cell) []Place {
	places := make([]Place, len(cells))
	for i, c := range cells {
		places[i] = Place{int64(first + i), Cell{corner.Row + c.Row, corner.Col + c.Col}}
	}
	return places
}

func compositeSteps(n int) iter.Seq[Step] {
	across := blocksAcross(n)
	side := n / across
	corner := func(block Cell) Cell { return Cell{block.Row * side, block.Col * side} }
	return func(yield func(Step) bool) {
		blocks := usualCells(across)
		if !yield(Step{Action: NumberBlocks, Marked: mapped(blocks, corner)}) {
			return
		}
		pattern, action := usualCells(side), LayPattern
		for turn, block := range blocks {
			if !yield(Step{Action: action, Places: placesFrom(turn*side*side, corner(block), pattern)}) {
				return
			}
			action = CopyPattern
		}
	}
}

// borderedSteps works outwards from the core.
func borderedSteps(n int) iter.Seq[Step] {
	centred := func(side int, cells []Cell) []Place {
		return placesFrom((n*n-side*side)/2, Cell{(n - side) / 2, (n - side) / 2}, cells)
	}
	return func(yield func(Step) bool) {
		core := coreOrder(n)
		if !yield(Step{Action: LayCore, Places: centred(core, usualCells(core))}) {
			return
		}
		for side := core + 2; side <= n; side += 2 {
			cells := halfRing(side)
			across := centred(side, mapped(cells, func(c Cell) Cell { return facing(side, c) }))
			for i := range across {
				across[i].Rank = int64(n*n-1) - across[i].Rank
			}
			if !yield(Step{Action: LayRing, Places: centred(side, cells)}) ||
				!yield(Step{Action: CloseRing, Places: across}) {
				return
			}
		}
	}
}

// facing returns the cell straight across a ring, or diagonally across from a corner.
func facing(side int, c Cell) Cell {
	end := side - 1
	if c.Row == 0 || c.Row == end {
		c.Row = end - c.Row
	}
	if c.Col == 0 || c.Col == end {
		c.Col = end - c.Col
	}
	return c
}

// halfRing lists the cells of a ring that take its small numbers, least first.
func halfRing(side int) []Cell {
	end, middle := side-1, side/2
	var cells []Cell
	if side%2 == 1 {
		for i := 1; i < middle; i++ {
			cells = append(cells, Cell{end - i, 0}, Cell{end, i})
		}
		cells = append(cells, Cell{end, middle}, Cell{0, 0}, Cell{middle, end}, Cell{0, end})
		for i := 1; i < middle; i++ {
			cells = append(cells, Cell{middle - i, end}, Cell{0, middle + i})
		}
		return cells
	}
	// After the top corners, each number goes to the top, bottom, left or right,
	// in the first column or row that has none.
	sides := "BBBLRRTL"
	if side%4 == 0 {
		sides = "BBBBTTLRRLRL"
	}
	cells = []Cell{{0, 0}, {0, end}}
	row, col := 1, 1
	for _, to := range sides + strings.Repeat("TBBTLRRL", (side-6)/4) {
		switch to {
		case 'T':
			cells, col = append(cells, Cell{0, col}), col+1
		case 'B':
			cells, col = append(cells, Cell{end, col}), col+1
		case 'L':
			cells, row = append(cells, Cell{row, 0}), row+1
		case 'R':
			cells, row = append(cells, Cell{row, end}), row+1
		}
	}
	return cells
}
