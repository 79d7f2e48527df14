package puzzle

import (
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// A ClashReason is a way for a grid to have no answer.
type ClashReason uint8

// The reasons. Each comment tells what its Clash holds.
const (
	ClashClue    ClashReason = iota // the clue Value, in Cells[0], breaks Rule
	ClashListed                     // Value, one of the numbers to use, breaks Rule
	ClashNumbers                    // the numbers to use make each line Value, not Want
	ClashTotal                      // Lines[0] adds up to Value, not Want, which is the rule or the total of Lines[1]
	ClashCentre                     // a 3×3 square that totals Want has Value in its centre, which breaks Rule, or with no Rule the clue
	ClashLine                       // no numbers that the rules allow make Value, which Lines[0] lacks
	ClashLines                      // Lines cannot all have the total
	ClashForced                     // Lines force Value into Cells[0], which breaks Rule
	ClashTwins                      // Lines force Cells[0] and Cells[1] to be equal
)

// A Clash is a short proof that a grid has no answer.
type Clash struct {
	Reason      ClashReason
	Lines       []square.Line
	Cells       []square.Cell
	Value, Want square.Number
	Rule        Rule
	Rules       Rules // that the grid was solved under
}

// clash returns the plainest reason that it finds, or nil.
func (p problem) clash() *Clash {
	for _, find := range []func() *Clash{p.clashOfRules, p.clashOfTotals, p.clashOfCentre, p.clashOfLines, p.clashOfReach} {
		if c := find(); c != nil {
			c.Rules = p.rules
			return c
		}
	}
	return nil
}

func (p problem) clashOfRules() *Clash {
	if i, broken := newLedger(p.rules).takeAll(p.rules.Numbers); broken != 0 {
		return &Clash{Reason: ClashListed, Value: p.rules.Numbers[i], Rule: broken}
	}
	if i, broken := newLedger(p.rules).takeAll(p.cells); broken != 0 {
		return &Clash{Reason: ClashClue, Cells: []square.Cell{cellAt(p.n, i)}, Value: p.cells[i], Rule: broken}
	}
	if len(p.rules.Numbers) > 0 && p.rules.Sum != nil {
		if total := sumOf(p.rules.Numbers).Div(whole(p.n)); total != *p.rules.Sum {
			return &Clash{Reason: ClashNumbers, Value: total, Want: *p.rules.Sum}
		}
	}
	return nil
}

// total returns the stated total, else that of the first full line, else a blank.
func (p problem) total() (total square.Number, shownBy []square.Line) {
	total = p.statedTotal()
	for line := 0; line < linear.Lines(p.n) && total.IsBlank(); line++ {
		if sum, gaps := p.known(line); gaps == 0 {
			return sum, []square.Line{p.line(line)}
		}
	}
	return total, nil
}

func (p problem) clashOfTotals() *Clash {
	want, shownBy := p.total()
	for line := range linear.Lines(p.n) {
		if sum, gaps := p.known(line); gaps == 0 && sum != want {
			return &Clash{Reason: ClashTotal, Lines: append([]square.Line{p.line(line)}, shownBy...), Value: sum, Want: want}
		}
	}
	return nil
}

func (p problem) clashOfCentre() *Clash {
	total, _ := p.total()
	if p.n != 3 || total.IsBlank() {
		return nil
	}
	c := &Clash{Reason: ClashCentre, Value: total.Div(whole(3)), Want: total}
	if clue := p.cells[4]; clue == c.Value {
		return nil
	} else if !clue.IsBlank() {
		return c
	}
	l := newLedger(p.rules)
	l.takeAll(p.cells)
	if c.Rule = l.take(c.Value); c.Rule == 0 {
		return nil
	}
	return c
}

// clashOfLines names only lines that the clash cannot do without. It drops
// those with the most gaps first, since the others are easier to check.
func (p problem) clashOfLines() *Clash {
	c := newAlgebra(p, allLines).clash()
	if c == nil {
		return nil
	}
	use := allLines
	for gaps := p.n; gaps >= 0; gaps-- {
		for line := linear.Lines(p.n) - 1; line >= 0; line-- {
			if _, has := p.known(line); has != gaps {
				continue
			}
			if shorter := newAlgebra(p, use&^(1<<line)).clash(); shorter != nil {
				c, use = shorter, use&^(1<<line)
			}
		}
	}
	for line := range linear.Lines(p.n) {
		if use>>line&1 != 0 {
			c.Lines = append(c.Lines, p.line(line))
		}
	}
	return c
}

// clash returns what elimination shows, without the lines.
func (a *algebra) clash() *Clash {
	if !a.consistent {
		return &Clash{Reason: ClashLines}
	}
	l := newLedger(a.rules)
	l.takeAll(a.cells)
	for unknown, cell := range a.gaps {
		x := a.forced(unknown)
		if cell == unknownTotal || x.IsBlank() {
			continue
		}
		if broken := l.take(x); broken != 0 {
			return &Clash{Reason: ClashForced, Cells: []square.Cell{cellAt(a.n, cell)}, Value: x, Rule: broken}
		}
	}
	if a.rules.Distinct || len(l.sorted) > 0 && !hasRepeats(l.sorted) {
		if first, second, ok := a.twins(); ok {
			return &Clash{Reason: ClashTwins, Cells: []square.Cell{cellAt(a.n, first), cellAt(a.n, second)}}
		}
	}
	return nil
}

func hasRepeats(sorted []square.Number) bool {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return true
		}
	}
	return false
}

func (p problem) clashOfReach() *Clash {
	total, _ := p.total()
	l := newLedger(p.rules)
	l.takeAll(p.cells)
	unused := l.unused()
	for line := 0; line < linear.Lines(p.n) && !total.IsBlank(); line++ {
		known, gaps := p.known(line)
		if gaps == 0 {
			continue
		}
		lack, reach := total.Sub(known), p.rules.bounds().times(whole(gaps))
		if len(unused) > 0 {
			reach = interval{sumOf(unused[:gaps]), sumOf(unused[len(unused)-gaps:])}
		}
		if !reach.has(lack) || !p.rules.Kind.has(lack) || gaps == 2 && len(unused) > 0 && len(pairsMaking(lack, unused)) == 0 {
			return &Clash{Reason: ClashLine, Lines: []square.Line{p.line(line)}, Value: lack}
		}
	}
	return nil
}

// pairsMaking lists the different pairs of sorted numbers that have a given sum.
func pairsMaking(sum square.Number, numbers []square.Number) [][2]square.Number {
	var pairs [][2]square.Number
	for lo, hi := 0, len(numbers)-1; lo < hi; {
		order := numbers[lo].Add(numbers[hi]).Cmp(sum)
		if order == 0 {
			pairs = append(pairs, [2]square.Number{numbers[lo], numbers[hi]})
		}
		if order > 0 {
			hi--
		} else {
			lo++
		}
	}
	return slices.Compact(pairs)
}
