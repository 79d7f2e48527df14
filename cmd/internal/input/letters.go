package input

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// FirstExpression returns the first label of a grid that is more than a letter, or "".
func FirstExpression(g *square.Grid) string {
	for _, label := range g.Labels() {
		if utf8.RuneCountInString(label) > 1 {
			return label
		}
	}
	return ""
}

// ExpressionAt returns what a cell is worth, and false for a blank. Its label counts if hasAlgebra.
func ExpressionAt(g *square.Grid, cell square.Cell, hasAlgebra bool) (expr.Expr, bool) {
	switch x := g.At(cell); {
	case x.IsBlank():
		e, err := expr.Parse(g.Label(cell))
		return e, hasAlgebra && err == nil
	case g.Notation() == square.Algebra:
		return expr.Unpack(x.Rat()), true
	default:
		return expr.Constant(x.Rat()), true
	}
}

// HasClues reports whether a typed grid is that of a puzzle, cell for cell.
func HasClues(g *square.Grid, p puzzle.Puzzle) bool {
	if g.Order() != p.Clues.Order() {
		return false
	}
	for i := range g.Order() * g.Order() {
		cell := exact.CellAt(g.Order(), i)
		typed, isTyped := ExpressionAt(g, cell, true)
		clue, isClue := ExpressionAt(p.Clues, cell, task.Of(p.Task).LabelsAreClues)
		if isTyped != isClue || isClue && !typed.Equal(clue) {
			return false
		}
	}
	return true
}

// questionsIn returns the puzzles of the IDs in a text, if all are of questions, whose cells are no grid to read.
func questionsIn(ctx context.Context, data []byte) (puzzles []puzzle.Puzzle) {
	for line := range strings.Lines(string(data)) {
		if id, ok := strings.CutPrefix(line, IDLabel); ok {
			p, err := puzzle.FromID(ctx, strings.TrimSpace(id))
			if t := task.Of(p.Task); err != nil || t.Prove == nil || !t.IDHoldsAnswer {
				return nil
			}
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

// gridOf makes plain blanks of the letters of a grid that has no expression.
func (r Reader) gridOf(reading square.Reading) *square.Grid {
	if r.Has(option.AsTyped) || FirstExpression(reading.Grid) != "" {
		return reading.Grid
	}
	return reading.Grid.WithLabels(nil)
}

// refuseExpressions keeps them from being taken for the blanks of a puzzle.
func (r Reader) refuseExpressions(name string, readings []square.Reading) error {
	setsPuzzles := r.AsksForPuzzles() || r.TreatsAsPuzzle()
	if r.Has(option.AsTyped) || r.Command != option.Book && (r.Command != option.Make || !setsPuzzles) {
		return nil
	}
	at := slices.IndexFunc(readings, func(r square.Reading) bool { return FirstExpression(r.Grid) != "" })
	if at < 0 {
		return nil
	}
	cause := message.New("expr.no-puzzle", message.Quote(FirstExpression(readings[at].Grid)))
	return unreadable(option.Grid, name, cause, "fix.expression")
}

// Drawn returns a grid with the letters that a page or a picture shows. Among numbers, a bare
// letter that stands several times is a blank, such as x, and no name for one.
func (r Reader) Drawn(reading square.Reading) *square.Grid {
	g, uses := reading.Grid, map[string]int{}
	if r.gridOf(reading) == g || g.Blanks() == g.Order()*g.Order() {
		return g
	}
	labels := g.Labels()
	for _, label := range labels {
		uses[label]++
	}
	for i, label := range labels {
		if uses[label] > 1 {
			labels[i] = ""
		}
	}
	return g.WithLabels(labels)
}

// mayBeOne reports whether a letter may have been typed for one that comes before it in Unicode.
func mayBeOne(later, earlier rune) bool {
	return unicode.ToLower(later) == unicode.ToLower(earlier) ||
		unicode.Is(unicode.Cyrillic, later) && unicode.Is(unicode.Latin, earlier)
}

var scientific = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\d.]+e[-+]\d+`) })

// doubtLetters refuses 2e-2 where e is an unknown, and notes unknowns that differ only in their case or their script.
func (r Reader) doubtLetters(name string, data []byte, readings []square.Reading) error {
	for i, reading := range readings {
		if r.Has(option.AsTyped) || FirstExpression(reading.Grid) == "" && !r.Has(option.Unknowns) {
			continue
		}
		letters := slices.Concat([]rune(strings.Join(reading.Grid.Labels(), "")), r.Unknowns)
		letters = slices.DeleteFunc(letters, func(c rune) bool { return !unicode.IsLetter(c) })
		letters = slices.Compact(slices.Sorted(slices.Values(letters)))
		if number := scientific().Find(data); number != nil && slices.Contains(letters, 'e') {
			cause := message.New("expr.scientific", message.Quote(string(number)))
			return unreadable(option.Grid, name, cause, "fix.not-e")
		}
		for k, a := range letters {
			if at := slices.IndexFunc(letters[:k], func(b rune) bool { return mayBeOne(a, b) }); at >= 0 {
				both := message.Texts([]string{fmt.Sprintf("%#U", letters[at]), fmt.Sprintf("%#U", a)})
				readings[i].Notes = append(readings[i].Notes, message.New("taken.two-letters", both[0], both[1]))
			}
		}
	}
	return nil
}
