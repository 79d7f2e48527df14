package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/place"
)

// A goal is the sort of puzzle to make from an answer.
type goal struct {
	level  Level // Unrated: one answer, which no level's techniques reach
	style  style
	blanks span
	brief  bool // no entry may take long to explain
}

// A digger blanks cells of an answer, one at a time, as long as the goal's
// techniques can still bring them all back.
type digger struct {
	ctx   context.Context
	n     int
	goal  goal
	board *deduce.Board

	rng    *rand.Rand
	values []int64 // the answer, on a scale
	total  int64
	gaps   []int // by rising value
	unused []int64
	checks int // left in the budget
}

// dig returns the gaps of a puzzle that meets the goal, or nil, and the most
// gaps that it had at any time.
func (d *digger) dig(rng *rand.Rand, answer, list []square.Number) (gaps []int, most int) {
	if !d.load(rng, answer, list) {
		return nil, 0
	}
	target := d.goal.blanks.least + rng.IntN(d.goal.blanks.most-d.goal.blanks.least+1)
	var before []int
	for restored := -1; d.checks > 0 && d.ctx.Err() == nil; d.checks-- {
		d.sweep(target, restored)
		if len(d.gaps) < len(before) {
			d.gaps = append(d.gaps[:0], before...)
		} else if len(d.gaps) >= max(d.goal.blanks.least, len(gaps)+1) && d.qualifies() {
			gaps = slices.Clone(d.gaps)
		}
		if most = max(most, len(d.gaps)); len(gaps) == target || most == 0 {
			break
		}
		// Wander among the patterns of this size: give a clue back, and dig elsewhere.
		before = append(before[:0], d.gaps...)
		i := rng.IntN(len(d.gaps))
		restored, d.gaps = d.gaps[i], slices.Delete(d.gaps, i, i+1)
	}
	return gaps, most
}

func (d *digger) load(rng *rand.Rand, answer, list []square.Number) bool {
	d.rng, d.gaps, d.checks = rng, d.gaps[:0], min(16*len(answer), 600)
	d.values, d.total = make([]int64, len(answer)), 0
	if !d.goal.style.list {
		return true
	}
	sc, _, ok := scaleOf(list)
	for i := 0; i < len(answer) && ok; i++ {
		if d.values[i], _ = sc.index(answer[i]); i < d.n {
			d.total += d.values[i]
		}
	}
	return ok
}

// sweep tries each clue once, until there are enough gaps. It starts with those
// whose row and column have the fewest, which spreads the gaps over the grid.
func (d *digger) sweep(target, spare int) {
	const gapWeight, noise = 4, 9
	var rows, cols [MaxOrder]int
	type clue struct{ cell, row, col, noise int }
	clues := make([]clue, 0, len(d.values))
	for _, cell := range d.rng.Perm(len(d.values)) {
		if row, col := cell/d.n, cell%d.n; slices.Contains(d.gaps, cell) {
			rows[row]++
			cols[col]++
		} else if cell != spare {
			clues = append(clues, clue{cell, row, col, d.rng.IntN(noise)})
		}
	}
	mostInLine := d.mostInLine(target)
	for len(d.gaps) < target && len(clues) > 0 {
		best, least := 0, 1<<30
		for i, c := range clues {
			if crowd := gapWeight*(rows[c.row]+cols[c.col]) + c.noise; crowd < least {
				best, least = i, crowd
			}
		}
		c := clues[best]
		clues[best], clues = clues[len(clues)-1], clues[:len(clues)-1]
		if max(rows[c.row], cols[c.col]) < mostInLine && d.blank(c.cell) {
			rows[c.row]++
			cols[c.col]++
		}
	}
}

// mostInLine is a little over a line's fair share of gaps, and short of the
// whole line while most cells are clues.
func (d *digger) mostInLine(gaps int) int {
	most := (gaps+d.n-1)/d.n + 1 + d.n/8
	if 2*gaps <= d.n*d.n {
		return min(most, d.n-1)
	}
	return most
}

// blank makes a cell a gap, if the puzzle can bear it.
func (d *digger) blank(cell int) bool {
	at := 0
	for at < len(d.gaps) && d.values[d.gaps[at]] < d.values[cell] {
		at++
	}
	d.gaps = slices.Insert(d.gaps, at, cell)
	d.checks--
	if d.goal.level != Unrated && d.solve(d.goal.style, d.goal.level) != Unrated ||
		d.goal.level == Unrated && d.unique() {
		return true
	}
	d.gaps = slices.Delete(d.gaps, at, at+1)
	return false
}

func (d *digger) listUnused() []int64 {
	d.unused = d.unused[:0]
	for _, cell := range d.gaps {
		d.unused = append(d.unused, d.values[cell])
	}
	return d.unused
}

func (d *digger) outline(st style) deduce.Puzzle {
	p := deduce.Puzzle{Cells: d.values, Gaps: d.gaps, Total: d.total, TotalGiven: st.total}
	if st.list {
		p.Unused = d.listUnused()
	}
	return p
}

func (d *digger) solve(st style, upTo Level) Level {
	return Level(d.board.Solve(d.outline(st), int(upTo)))
}

func (d *digger) unique() bool {
	const tries, cost = 4000, 12
	p := place.Problem{Order: d.n, Cells: slices.Clone(d.values), Unused: d.listUnused(), Total: d.total}
	for _, cell := range d.gaps {
		p.Cells[cell] = place.Gap
	}
	d.checks -= cost
	answers := 0
	return place.Search(d.ctx, p, tries, func([]int64) bool {
		answers++
		return answers < 2
	})
}

// qualifies reports whether the gaps are spread out, and need both the goal's
// level and its list of numbers.
func (d *digger) qualifies() bool {
	var down, right int
	for _, cell := range d.gaps {
		down += min(max(2*(cell/d.n)-d.n+1, -1), 1)
		right += min(max(2*(cell%d.n)-d.n+1, -1), 1)
	}
	if lean := max(down, -down, right, -right); lean > max(2, len(d.gaps)/4) {
		return false
	}
	if d.goal.level == Unrated {
		return d.solve(d.goal.style, Expert) == Unrated
	}
	return d.solve(d.goal.style, d.goal.level) == d.goal.level &&
		(!d.goal.style.list || d.solve(totalOnly, d.goal.level) == Unrated) &&
		(!d.goal.brief || d.goal.level < Hard || d.isBrief())
}

// isBrief reports whether Explain would take few steps from each entry to the next.
func (d *digger) isBrief() bool {
	const mostSteps = 4
	steps, p := 0, d.outline(d.goal.style)
	p.Gaps = slices.Sorted(slices.Values(d.gaps))
	d.board.Record = func(m deduce.Move) bool {
		if steps++; len(m.Fills) > 0 {
			steps = 0
		}
		return steps < mostSteps
	}
	defer func() { d.board.Record = nil }()
	d.checks -= mostSteps
	return d.board.Solve(p, deduce.Expert) != 0
}
