// Package dig chooses which cells of an answer to blank, for a puzzle of a given level.
package dig

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// A Digger blanks cells of an answer, one at a time, as long as the goal's
// techniques can still bring them all back.
type Digger struct {
	ctx    context.Context
	n      int
	goal   Goal
	layout *linear.Layout
	board  *deduce.Board

	rng    *rand.Rand
	values []int64 // the answer, on a scale
	total  int64
	gaps   []int // by rising value
	unused []int64
	checks int       // left in the budget
	stalls [][][]int // by cell, sets of gaps among which the techniques have failed to bring it back

	negatives []int // cells, of which one must be a gap
	opening   []int // the cells of a row or column that is to have just one gap
}

// New returns a digger for answers of order n. It is for one goroutine at a time.
func New(ctx context.Context, rule lines.Rule, n int, goal Goal) *Digger {
	return &Digger{ctx: ctx, n: n, goal: goal, layout: linear.LayoutOf(rule, n), board: deduce.NewBoard(rule, n)}
}

// An Aim narrows a Goal for one puzzle. The zero value takes any.
type Aim struct {
	Blanks   int  // to reach if it can
	Effort   int  // to come near, with exactly those blanks
	Typical  bool // others will have to match its effort, so that must be no rare one
	Negative bool // a gap is to hide a negative number, if the answer has any
}

// A Pattern is the gaps of a puzzle, and the effort that its steps take.
type Pattern struct {
	Gaps   []int
	Effort int
}

// Dig returns a pattern that meets the goal, or none, and the most gaps that it had at any
// time. list is the answer's numbers in rising order, if they are given.
func (d *Digger) Dig(rng *rand.Rand, answer, list []square.Number, aim Aim) (best Pattern, most int) {
	const tries = 3
	if !d.load(rng, answer, list, aim) {
		return Pattern{}, 0
	}
	var found []Pattern
	for range tries {
		p, reached := d.search(aim)
		most = max(most, reached)
		if p.Gaps == nil {
			break
		}
		found = append(found, p)
		if !aim.Typical && aim.isMet(p) {
			return p, most
		}
	}
	if found == nil {
		return Pattern{}, most
	}
	slices.SortStableFunc(found, func(p, q Pattern) int { return aim.miss(p) - aim.miss(q) })
	if aim.Typical {
		return found[(len(found)-1)/2], most
	}
	return found[0], most
}

func (a Aim) miss(p Pattern) int { return max(p.Effort-a.Effort, a.Effort-p.Effort) }

func (a Aim) isMet(p Pattern) bool { return a.Effort == 0 || a.miss(p) <= a.Effort/16 }

// search spends one budget of checks on finding a pattern.
func (d *Digger) search(aim Aim) (best Pattern, most int) {
	span := d.goal.Blanks
	target := cmp.Or(aim.Blanks, span.Least+d.rng.IntN(span.Most-span.Least+1))
	if aim.Effort > 0 {
		span.Least = target
	}
	d.gaps, d.checks = d.gaps[:0], min(16*len(d.values), 600)
	if d.goal.opens {
		d.opening = d.layout.Lines[d.rng.IntN(2*d.n)].Cells
	}
	var before []int
	for restored := -1; d.checks > 0 && d.ctx.Err() == nil; d.checks-- {
		d.sweep(target, restored)
		if len(d.gaps) < len(before) {
			d.gaps = append(d.gaps[:0], before...)
		} else if len(d.gaps) >= span.Least && (len(d.gaps) > len(best.Gaps) || aim.Effort > 0) && d.qualifies() {
			p := Pattern{d.gaps, d.effort()}
			if p.Effort > 0 && (len(p.Gaps) > len(best.Gaps) || aim.miss(p) < aim.miss(best)) {
				best = Pattern{slices.Clone(p.Gaps), p.Effort}
			}
		}
		most = max(most, len(d.gaps))
		if len(best.Gaps) == target && aim.isMet(best) || most == 0 {
			break
		}
		// Wander among the patterns of this size: give a clue back, and dig elsewhere.
		before = append(before[:0], d.gaps...)
		i := d.rng.IntN(len(d.gaps))
		restored, d.gaps = d.gaps[i], slices.Delete(d.gaps, i, i+1)
	}
	return best, most
}

func (d *Digger) load(rng *rand.Rand, answer, list []square.Number, aim Aim) bool {
	d.rng, d.values, d.total, d.negatives = rng, make([]int64, len(answer)), 0, d.negatives[:0]
	d.stalls = make([][][]int, len(answer))
	for cell, x := range answer {
		if aim.Negative && x.Sign() < 0 {
			d.negatives = append(d.negatives, cell)
		}
	}
	if !d.goal.Given.List {
		return true
	}
	sc, _, ok := exact.ScaleOf(list)
	for i := 0; i < len(answer) && ok; i++ {
		d.values[i], _ = sc.Index(answer[i])
		if i < d.n {
			d.total += d.values[i]
		}
	}
	return ok
}

// sweep tries each clue once, until there are enough gaps. It starts with those
// whose row and column have the fewest, which spreads the gaps over the grid.
func (d *Digger) sweep(target, spare int) {
	const gapWeight, noise = 4, 9
	var rows, cols [linear.MaxOrder]int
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
func (d *Digger) mostInLine(gaps int) int {
	most := (gaps+d.n-1)/d.n + 1 + d.n/8
	if 2*gaps <= d.n*d.n {
		return min(most, d.n-1)
	}
	return most
}

// blank makes a cell a gap, if the puzzle can bear it.
func (d *Digger) blank(cell int) bool {
	if slices.Contains(d.opening, cell) && d.gapsAmong(d.opening) > 0 {
		return false
	}
	at := 0
	for at < len(d.gaps) && d.values[d.gaps[at]] < d.values[cell] {
		at++
	}
	d.gaps = slices.Insert(d.gaps, at, cell)
	d.checks--
	if d.goal.Level != deduce.Unrated && d.recovers(cell) || d.goal.Level == deduce.Unrated && d.unique() {
		return true
	}
	d.gaps = slices.Delete(d.gaps, at, at+1)
	return false
}
