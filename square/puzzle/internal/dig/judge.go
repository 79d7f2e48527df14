package dig

import (
	"slices"

	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
	"example.com/magicsquare.git/square/puzzle/internal/place"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

func (d *Digger) listUnused() []int64 {
	d.unused = d.unused[:0]
	for _, cell := range d.gaps {
		d.unused = append(d.unused, d.values[cell])
	}
	return d.unused
}

func (d *Digger) outline(given Given) deduce.Puzzle {
	p := deduce.Puzzle{Cells: d.values, Gaps: d.gaps, Total: d.total, TotalGiven: given.Total}
	if given.List {
		p.Unused = d.listUnused()
	}
	return p
}

func (d *Digger) solve(given Given, upTo deduce.Level) deduce.Level {
	return d.board.Solve(d.outline(given), upTo)
}

// recovers reports whether the techniques bring back the newest gap, and so, as before it, all the others.
// More gaps never help them, so they are not tried where they have stalled on fewer.
func (d *Digger) recovers(cell int) bool {
	var isGap [linear.MaxOrder * linear.MaxOrder]bool
	for _, gap := range d.gaps {
		isGap[gap] = true
	}
	for _, stall := range d.stalls[cell] {
		if !slices.ContainsFunc(stall, func(gap int) bool { return !isGap[gap] }) {
			return false
		}
	}
	left := d.board.Stalls(d.outline(d.goal.Given), d.goal.Level, cell)
	if left != nil {
		d.stalls[cell] = append(d.stalls[cell], left)
	}
	return left == nil
}

func (d *Digger) unique() bool {
	const tries, cost = 4000, 12
	p := problem.Scaled{Layout: d.layout, Cells: slices.Clone(d.values), Unused: d.listUnused(), Total: d.total}
	for _, cell := range d.gaps {
		p.Cells[cell] = problem.Gap
	}
	d.checks -= cost
	answers := 0
	return place.Search(d.ctx, p, tries, func([]int64) bool {
		answers++
		return answers < 2
	})
}

// qualifies reports whether the gaps are spread out, open as the goal says, and need both
// its level and its list of numbers.
func (d *Digger) qualifies() bool {
	var down, right int
	for _, cell := range d.gaps {
		down += min(max(2*(cell/d.n)-d.n+1, -1), 1)
		right += min(max(2*(cell%d.n)-d.n+1, -1), 1)
	}
	if lean := max(down, -down, right, -right); lean > max(2, len(d.gaps)/4) {
		return false
	}
	if len(d.negatives) > 0 && d.gapsAmong(d.negatives) == 0 || d.goal.opens && d.gapsAmong(d.opening) == 0 {
		return false
	}
	if d.goal.Level == deduce.Unrated {
		return d.solve(d.goal.Given, deduce.Expert) == deduce.Unrated
	}
	return d.solve(d.goal.Given, d.goal.Level) == d.goal.Level &&
		(!d.goal.Given.List || d.solve(totalOnly, d.goal.Level) == deduce.Unrated)
}

func (d *Digger) gapsAmong(cells []int) (count int) {
	for _, cell := range cells {
		if slices.Contains(d.gaps, cell) {
			count++
		}
	}
	return count
}

// effort weighs the steps that Explain would take. Each counts by its level, and more for every
// further line that it consults, or if its own line waits on other entries. It returns 0 if the
// goal is a brief one and an entry takes too many steps.
func (d *Digger) effort() (effort int) {
	const mostSteps, perLevel = 4, 3
	if d.goal.Level == deduce.Unrated {
		return len(d.gaps)
	}
	steps, p := 0, d.outline(d.goal.Given)
	p.Gaps = slices.Sorted(slices.Values(d.gaps))
	d.board.Record = func(m deduce.Move) bool {
		effort += perLevel*int(m.Technique.Level()) + max(len(m.Lines)-1, 0) + len(m.Chain)
		if m.Technique == deduce.LastGap && d.gapsAmong(d.layout.Lines[m.Lines[0]].Cells) > 1 {
			effort++
		}
		steps++
		if len(m.Fills) > 0 {
			steps = 0
		}
		return steps < mostSteps || !d.goal.brief
	}
	defer func() { d.board.Record = nil }()
	d.checks -= mostSteps
	if d.board.Solve(p, deduce.Expert) == deduce.Unrated {
		return 0
	}
	return effort
}
