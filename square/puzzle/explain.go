package puzzle

import (
	"context"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// An Explanation is a worked solution, as far as the techniques go.
type Explanation struct {
	Level    Level // of the hardest step; Unrated if not Finished
	Steps    []Step
	Finished bool // the steps reach an answer, which proves it the only one
}

// Hint returns the first steps, up to the first that writes a number in.
func (e Explanation) Hint() []Step {
	for i, s := range e.Steps {
		if len(s.Fills) > 0 {
			return e.Steps[:i+1]
		}
	}
	return e.Steps
}

// Explain solves a grid as a person would, always by the easiest technique that
// makes progress. It stops short of any step that would break a rule.
func Explain(ctx context.Context, clues *square.Grid, rules Rules) (Explanation, error) {
	p, err := newProblem(clues, rules)
	if err != nil {
		return Explanation{}, err
	}
	if err := ctx.Err(); err != nil {
		return Explanation{}, err
	}
	e, _ := p.explain()
	return e, nil
}

// explain also returns the answer, if it finishes.
func (p problem) explain() (Explanation, []square.Number) {
	if p.clashOfRules() != nil || p.clashOfTotals() != nil {
		return Explanation{}, nil
	}
	outline, sc := p.outline()
	n := narrator{problem: p, scale: sc, total: orBlank(p.rules.Sum), ledger: newLedger(p.rules)}
	n.cells = slices.Clone(p.cells)
	n.ledger.takeAll(p.cells)
	board := deduce.NewBoard(p.n)
	board.Record = n.record
	level := Level(board.Solve(outline, deduce.Expert))
	if !p.accepts(n.cells) {
		return Explanation{Steps: n.steps}, nil
	}
	return Explanation{Level: level, Steps: n.steps, Finished: true}, n.cells
}

// outline puts a problem as package deduce takes it. The listed numbers are
// left out if they cannot serve: off any scale, or at odds with the clues.
func (p problem) outline() (deduce.Puzzle, scale) {
	outline := deduce.Puzzle{TotalGiven: p.rules.Sum != nil}
	for cell, x := range p.cells {
		if x.IsBlank() {
			outline.Gaps = append(outline.Gaps, cell)
		}
	}
	if len(p.rules.Numbers) == 0 {
		return outline, scale{}
	}
	s, ok := newListSearch(p)
	if !ok || s.hopeless {
		return outline, scale{}
	}
	outline.Cells, outline.Unused, outline.Total = s.Cells, s.Unused, s.Total
	return outline, s.scale
}

// rate returns the level of a problem that is known to have an answer.
func (p problem) rate(board *deduce.Board) Level {
	outline, _ := p.outline()
	if len(outline.Gaps) == 0 {
		return Unrated
	}
	return Level(board.Solve(outline, deduce.Expert))
}

// A narrator follows the moves on its own copy of the grid, and turns each
// into a step in exact numbers.
type narrator struct {
	problem
	scale  scale
	total  square.Number
	ledger *ledger
	steps  []Step
}

func (n *narrator) record(m deduce.Move) bool {
	s := Step{Technique: Technique(m.Technique), Order: n.n, Cell: cellAt(n.n, m.Cell),
		Candidates: n.scale.numbers(m.Candidates), Struck: n.scale.numbers(m.Struck)}
	n.look(&s, m)
	for _, f := range m.Fills {
		x := n.valueOf(s, m, f)
		if n.ledger.take(x) != 0 {
			return false
		}
		n.cells[f.Cell], s.Fills = x, append(s.Fills, Entry{cellAt(n.n, f.Cell), x})
	}
	for _, cell := range m.Group {
		s.Group = append(s.Group, Entry{cellAt(n.n, cell), n.cells[cell]})
	}
	s.Total = n.total
	n.steps = append(n.steps, s)
	return true
}

// look notes what a step sees before it writes anything.
func (n *narrator) look(s *Step, m deduce.Move) {
	switch s.Technique {
	case FullLine:
		n.total, _ = n.known(m.Lines[0])
	case AllNumbers:
		s.Value, n.total = sumOf(n.rules.Numbers), n.statedTotal()
	case TotalFromCentre:
		s.Value, n.total = n.cells[m.Cell], n.cells[m.Cell].Mul(whole(3))
	case OnePair:
		s.Value = n.scale.number(m.Value)
	case Suppose:
		s.Value = n.scale.number(m.Value)
		before := slices.Clone(n.cells)
		defer copy(n.cells, before)
		n.cells[m.Cell] = s.Value
		for _, link := range m.Chain {
			n.cells[link.Cell] = n.scale.number(link.Value)
			s.Chain = append(s.Chain, Link{n.line(link.Line), Entry{cellAt(n.n, link.Cell), n.cells[link.Cell]}})
		}
	}
	for _, line := range m.Lines {
		state := n.state(line)
		if state.Gaps == 2 && (s.Technique == OnePair || s.Technique == Crossing) {
			state.Pairs = pairsMaking(state.Lack, n.ledger.unused())
		}
		s.Lines = append(s.Lines, state)
	}
}

func (n *narrator) state(line int) LineState {
	state := LineState{Line: n.line(line)}
	for cell := range linear.Cells(n.n, line) {
		if x := n.cells[cell]; !x.IsBlank() {
			state.Known = append(state.Known, x)
		}
	}
	state.Gaps, state.Lack = n.n-len(state.Known), n.total.Sub(sumOf(state.Known))
	return state
}

// valueOf works out an entry: by the step's own arithmetic, unless it comes from the list.
func (n *narrator) valueOf(s Step, m deduce.Move, f deduce.Entry) square.Number {
	var others square.Number
	for _, cell := range m.Group {
		if cell != f.Cell {
			others = others.Add(n.cells[cell])
		}
	}
	switch s.Technique {
	case LastGap:
		return s.Lines[0].Lack
	case SharedGap:
		return sumOf(s.Lines[0].Known).Sub(sumOf(s.Lines[1].Known))
	case CentreFromTotal:
		return n.total.Div(whole(3))
	case Quartet:
		return n.total.Sub(others)
	case Halfway:
		if f.Cell == m.Group[0] {
			return others.Div(whole(2))
		}
		return n.cells[m.Group[0]].Mul(whole(3)).Sub(others)
	}
	return n.scale.number(f.Value)
}
