package square

import (
	"cmp"
	"maps"
	"slices"
)

const (
	maxSuspects     = 3
	maxSpoiledLines = 2*maxSuspects + 2
)

// An excess tells by how much each wrong line is over its total.
type excess map[Line]Number

// findSuspects looks for the smallest slip that explains the wrong lines.
// A wrong cell puts its row and its column off by the same amount, so it
// stands where they cross.
func (r *Report) findSuspects(g *Grid) {
	r.Suspects, r.Swapped, r.OtherSwaps = nil, false, 0
	if len(r.Wrong) == 0 || len(r.Wrong) > maxSpoiledLines {
		return
	}
	over := excess{}
	var rows, cols []int
	for _, t := range r.Wrong {
		over[t.Line] = t.Total.Sub(r.Sum)
		switch t.Line.Kind {
		case Row:
			rows = append(rows, t.Line.Index)
		case Column:
			cols = append(cols, t.Line.Index)
		}
	}
	if swaps := over.swaps(g, rows, cols); len(swaps) > 0 {
		r.Suspects, r.Swapped, r.OtherSwaps = likeliestSwap(g, r.Sum, swaps), true, len(swaps)-1
		return
	}
	// Enough changes mend any grid, so only a few count as an explanation.
	if slips := over.crossings(g, rows, cols); len(slips) <= min(maxSuspects, (g.order+1)/2) && over.mendedBy(slips, g.order) {
		r.Suspects = slips
	}
}

// crossings corrects the cells where a wrong row and a wrong column cross, if
// they are off by as much, or if one of them has to hold every slip.
func (over excess) crossings(g *Grid, rows, cols []int) []Suspect {
	var slips []Suspect
	for _, row := range rows {
		for _, col := range cols {
			cell, across, down := Cell{row, col}, over[Line{Row, row}], over[Line{Column, col}]
			switch is := g.At(cell); {
			case across == down || len(rows) == 1:
				slips = append(slips, Suspect{cell, is, is.Sub(down)})
			case len(cols) == 1:
				slips = append(slips, Suspect{cell, is, is.Sub(across)})
			}
		}
	}
	return slips
}

// swaps lists the exchanges of two cells that mend the lines. An exchange
// within a row leaves all rows right, so then it may be in any of them.
func (over excess) swaps(g *Grid, rows, cols []int) [][]Suspect {
	var found [][]Suspect
	try := func(a, b Cell) {
		if swap := []Suspect{{a, g.At(a), g.At(b)}, {b, g.At(b), g.At(a)}}; over.mendedBy(swap, g.order) {
			found = append(found, swap)
		}
	}
	switch {
	case len(rows) == 2 && len(cols) == 2:
		try(Cell{rows[0], cols[0]}, Cell{rows[1], cols[1]})
		try(Cell{rows[0], cols[1]}, Cell{rows[1], cols[0]})
	case len(rows) == 0 && len(cols) == 2:
		for row := range g.order {
			try(Cell{row, cols[0]}, Cell{row, cols[1]})
		}
	case len(rows) == 2 && len(cols) == 0:
		for col := range g.order {
			try(Cell{rows[0], col}, Cell{rows[1], col})
		}
	}
	return found
}

// likeliestSwap prefers the exchange that makes most cells the complements of
// their opposites again, as they are in most squares that people copy.
func likeliestSwap(g *Grid, sum Number, swaps [][]Suspect) []Suspect {
	pair := sum.Mul(Frac(2, int64(g.order)))
	gain := func(swap []Suspect) (pairs int) {
		for _, s := range swap {
			switch pair.Sub(g.At(Cell{g.order - 1 - s.Cell.Row, g.order - 1 - s.Cell.Col})) {
			case s.Should:
				pairs++
			case s.Is:
				pairs--
			}
		}
		return pairs
	}
	return slices.MaxFunc(swaps, func(a, b []Suspect) int { return cmp.Compare(gain(a), gain(b)) })
}

// mendedBy reports whether the corrections leave no line off.
func (over excess) mendedBy(corrections []Suspect, order int) bool {
	left := maps.Clone(over)
	for _, s := range corrections {
		lines := []Line{{Row, s.Cell.Row}, {Column, s.Cell.Col}}
		if s.Cell.Row == s.Cell.Col {
			lines = append(lines, Line{Kind: Diagonal})
		}
		if s.Cell.Row+s.Cell.Col == order-1 {
			lines = append(lines, Line{Kind: AntiDiagonal})
		}
		for _, l := range lines {
			left[l] = left[l].Add(s.Should.Sub(s.Is))
		}
	}
	maps.DeleteFunc(left, func(_ Line, by Number) bool { return by.Sign() == 0 })
	return len(left) == 0
}
