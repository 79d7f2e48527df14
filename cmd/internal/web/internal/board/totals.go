package board

import (
	"slices"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// A Standing says how a line or a grid is doing. It is a class in the style sheet.
type Standing string

// The standings.
const (
	Open  Standing = "open" // too early to say
	Right Standing = "right"
	Wrong Standing = "wrong"
)

type lineTotal struct {
	Text     string   `json:"text"`
	Standing Standing `json:"standing"`
	Spoken   string   `json:"spoken"`
}

// A tally is how the lines of a board are added up or multiplied, and the total that they are held to.
type tally struct {
	rule lines.Rule
	goal *expr.Expr // nil while no line can be right or wrong
}

func (t *tally) aimAt(total square.Number, in square.Notation) {
	switch {
	case total.IsBlank():
		t.goal = nil
	case in == square.Algebra:
		t.goal = new(expr.Unpack(total.Rat()))
	default:
		t.goal = new(expr.Constant(total.Rat()))
	}
}

// soFar returns what the filled cells of a line make, and counts them. A letter
// is a blank if isAlgebra is false. Expressions are never multiplied.
func (t tally) soFar(g *square.Grid, line lines.Line, isAlgebra bool) (total expr.Expr, filled int) {
	if t.rule.Multiplies() {
		total = expr.Constant(exact.One.Rat())
	}
	for k := range g.Order() {
		row, col := line.Cell(g.Order(), k)
		switch e, ok := input.ExpressionAt(g, square.Cell{Row: row, Col: col}, isAlgebra && !t.rule.Multiplies()); {
		case !ok:
			continue
		case t.rule.Multiplies():
			total = total.Times(e.Constant())
		default:
			total = total.Add(e)
		}
		filled++
	}
	return total, filled
}

// totals works out every line, in the order of square.Lines. A line with gaps shows what it has
// so far. One that the value of a letter may still make right is open.
func (t tally) totals(g *square.Grid, isAlgebra bool, l words.Language) []lineTotal {
	var totals []lineTotal
	for _, line := range t.rule.Lines(g.Order()) {
		sum, filled := t.soFar(g, line, isAlgebra)
		total := lineTotal{Text: face.Plain(face.Math(sum.Textbook()).In(l.String())), Standing: Open}
		if sum.IsConstant() {
			total.Text = l.Number(square.FromRat(sum.Constant()), g.Notation())
		}
		spoken := words.Key("web.total.open")
		switch {
		case filled < g.Order() || t.goal == nil:
		case sum.Equal(*t.goal):
			total.Standing, spoken = Right, "web.total.right"
		case sum.Sub(*t.goal).IsConstant():
			total.Standing, spoken = Wrong, "web.total.wrong"
		}
		total.Spoken = l.Say(spoken, line.In(l.String()), total.Text)
		if filled == 0 {
			total = lineTotal{Standing: Open}
		}
		totals = append(totals, total)
	}
	return totals
}

// aimAtCommonTotal takes for the goal the total that more than half of the full lines have, if one is.
func (t *tally) aimAtCommonTotal(g *square.Grid, isAlgebra bool) {
	var full []expr.Expr
	votes := map[string]int{}
	for _, line := range t.rule.Lines(g.Order()) {
		if total, filled := t.soFar(g, line, isAlgebra); filled == g.Order() {
			full = append(full, total)
			votes[total.String()]++
		}
	}
	if i := slices.IndexFunc(full, func(e expr.Expr) bool { return 2*votes[e.String()] > len(full) }); i >= 0 {
		t.goal = &full[i]
	}
}
