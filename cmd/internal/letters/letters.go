// Package letters solves and checks grids whose cells hold linear expressions, such as 2x+1.
package letters

import (
	"cmp"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// MaxLetters is the most different letters in a problem that is to be solved or checked.
const MaxLetters = 52

// A blank, and a total that is not stated, are letters too, above all that can be typed.
const (
	firstBlank rune = 0xF0000 + iota*0x1000
	anyTotal
)

// trial is the value of the cell that a search is about to fill. Below all other letters, it stays free.
const trial rune = 1

// A Problem is a grid with expressions, and its rules.
type Problem struct {
	Letters []rune // that were typed, in order

	rules    puzzle.Rules
	cells    []expr.Expr
	total    expr.Expr
	lines    []square.Line
	order    int
	notation square.Notation
}

// New reads the labels of a grid as expressions. The sum, unless it is 0, stands for that of the rules.
// The lines must be added, and the order at most puzzle.MaxOrder.
func New(g *square.Grid, rules puzzle.Rules, sum expr.Expr) (*Problem, error) {
	p := &Problem{rules: rules, total: sum, order: g.Order(), notation: g.Notation(), Letters: sum.Letters()}
	switch {
	case rules.Sum != nil:
		p.total = constant(*rules.Sum)
	case sum.IsZero():
		p.total = expr.Letter(anyTotal)
	}
	for _, line := range lines.RuleOf(false, rules.NoDiagonals).Lines(p.order) {
		p.lines = append(p.lines, square.Line{Kind: square.LineKind(line.Kind), Index: line.Index})
	}
	for i, x := range g.Cells() {
		e, label := expr.Letter(firstBlank+rune(i)), g.Label(exact.CellAt(p.order, i))
		if !x.IsBlank() {
			e = constant(x)
		} else if label != "" {
			var err error
			if e, err = expr.Parse(label); err != nil {
				return nil, err
			}
			p.Letters = append(p.Letters, e.Letters()...)
		}
		if p.notation == square.Fractions && strings.ContainsAny(label, ".,") {
			p.notation = square.Decimals
		}
		p.cells = append(p.cells, e)
	}
	slices.Sort(p.Letters)
	p.Letters = slices.Compact(p.Letters)
	return p, nil
}

func constant(x square.Number) expr.Expr { return expr.Constant(x.Rat()) }

// number returns a blank for an expression that has a letter.
func number(e expr.Expr) square.Number {
	if !e.IsConstant() {
		return square.Blank()
	}
	return square.FromRat(e.Constant())
}

// lastLetter is 0 for a number.
func lastLetter(e expr.Expr) rune { return slices.Max(append(e.Letters(), 0)) }

// isOpen reports whether an expression depends on a blank, or on a total that is not stated.
func isOpen(e expr.Expr) bool { return lastLetter(e) >= firstBlank }

func (p *Problem) indexes(line square.Line) (cells []int) {
	for _, c := range line.Cells(p.order) {
		cells = append(cells, c.Row*p.order+c.Col)
	}
	return cells
}

func (p *Problem) sum(cells []expr.Expr, line square.Line) (total expr.Expr) {
	for _, i := range p.indexes(line) {
		total = total.Add(cells[i])
	}
	return total
}

// Grid labels the cells that have letters, and leaves those blank that are open.
func (p *Problem) Grid(cells []expr.Expr) *square.Grid {
	numbers, labels := make([]square.Number, len(cells)), make([]string, len(cells))
	for i, e := range cells {
		if numbers[i] = number(e); !e.IsConstant() && !isOpen(e) {
			labels[i] = p.spell(e)
		}
	}
	return exact.Grid(numbers, p.notation).WithLabels(labels)
}

func (p *Problem) spell(e expr.Expr) string {
	switch {
	case e.IsConstant():
		return number(e).Text(p.notation)
	case exact.IsDecimal(p.notation):
		return e.InDecimals()
	}
	return e.Textbook()
}

var signs = strings.NewReplacer("+", " + ", "-", " − ")

// Phrase sets an expression as in a sentence: 2x − 1.
func (p *Problem) Phrase(e expr.Expr) message.Math {
	if text, negative := strings.CutPrefix(p.spell(e), "-"); negative {
		return message.Math("−" + signs.Replace(text))
	}
	return message.Math(signs.Replace(p.spell(e)))
}

// WithNotation returns the same problem, with its numbers written in another way.
func (p Problem) WithNotation(in square.Notation) *Problem {
	p.notation = in
	return &p
}

// Notation returns how the numbers are written.
func (p *Problem) Notation() square.Notation { return p.notation }

// Values gives some letters in terms of the others, which are free.
type Values map[rune]expr.Expr

// In returns an expression in terms of the free letters.
func (v Values) In(e expr.Expr) expr.Expr {
	for _, letter := range e.Letters() {
		if value, ok := v[letter]; ok {
			e = e.With(letter, value)
		}
	}
	return e
}

// equate takes it that a = b, and reports false if that cannot be. It solves for
// the last letter, so blanks are given in terms of typed letters where they can be.
func (v Values) equate(a, b expr.Expr) bool {
	zero := v.In(a.Sub(b))
	if zero.IsConstant() {
		return zero.IsZero()
	}
	letter, value := solveFor(zero)
	for other, e := range v {
		v[other] = e.With(letter, value)
	}
	v[letter] = value
	return true
}

// solveFor returns the last letter of an expression, and the value for it that makes that 0.
func solveFor(zero expr.Expr) (letter rune, value expr.Expr) {
	letter = lastLetter(zero)
	c := zero.Coefficient(letter)
	return letter, expr.Letter(letter).Sub(zero.Times(c.Inv(c)))
}

func (v Values) inAll(cells []expr.Expr) []expr.Expr {
	all := make([]expr.Expr, len(cells))
	for i, e := range cells {
		all[i] = v.In(e)
	}
	return all
}

// eliminate gives every one of some lines the total. It returns nil if they cannot all have it.
func (p *Problem) eliminate(use []square.Line) Values {
	v := Values{}
	for _, line := range use {
		if !v.equate(p.sum(p.cells, line), p.total) {
			return nil
		}
	}
	return v
}

// clashingLines returns lines that cannot all have the total, none of which can be spared.
func (p *Problem) clashingLines() []square.Line {
	use := slices.Clone(p.lines)
	blanks := func(line square.Line) int { return len(p.gaps(p.cells, line)) }
	slices.SortStableFunc(use, func(a, b square.Line) int { return cmp.Compare(blanks(a), blanks(b)) })
	for i := len(use) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(use), i, i+1); p.eliminate(fewer) == nil {
			use = fewer
		}
	}
	return slices.DeleteFunc(slices.Clone(p.lines), func(line square.Line) bool { return !slices.Contains(use, line) })
}

func (p *Problem) gaps(cells []expr.Expr, line square.Line) []int {
	return slices.DeleteFunc(p.indexes(line), func(i int) bool { return !isOpen(cells[i]) })
}

// typed leaves out the values of blanks and of the total.
func (p *Problem) typed(v Values) Values {
	own := Values{}
	for _, letter := range p.Letters {
		if value, ok := v[letter]; ok {
			own[letter] = value
		}
	}
	return own
}

// ValuesIn returns what the letters are in an answer.
func (p *Problem) ValuesIn(answer *square.Grid) Values {
	v := Values{}
	for i, x := range answer.Cells() {
		if !isOpen(p.cells[i]) {
			v.equate(p.cells[i], constant(x))
		}
	}
	v.equate(p.total, constant(answer.Total(square.Line{})))
	return p.typed(v)
}

// Names names one line or more.
func Names(all []square.Line) message.Value {
	var names []message.Value
	for _, line := range all {
		names = append(names, name(line))
	}
	return phrase.And(names...)
}

// Equations writes values as in "x = 2 and y = −1". There must be one at least.
func (p *Problem) Equations(v Values) message.Value {
	var all []message.Math
	for _, letter := range p.Letters {
		if value, ok := v[letter]; ok {
			all = append(all, message.Math(letter)+" = "+p.Phrase(value))
		}
	}
	return phrase.And(all...)
}

// Free names the letters that have no value, as in "a, b and c". It is nil if there is none.
func (p *Problem) Free(v Values) message.Value {
	var free []message.Math
	for _, letter := range p.Letters {
		if _, ok := v[letter]; !ok {
			free = append(free, message.Math(letter))
		}
	}
	if free == nil {
		return nil
	}
	return phrase.And(free...)
}
