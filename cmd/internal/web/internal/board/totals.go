package board

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// This file reads the grid of the check-and-solve tab, and adds up its lines.

var decimalComma = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d),(\d)`) })

// typedGrid reads one text for each cell, in reading order. Where the language has a decimal comma,
// and no cell a point, 1,125 is a decimal.
func typedGrid(texts []string, l words.Language) (square.Reading, error) {
	if err := checkBoard(int(math.Ceil(math.Sqrt(float64(len(texts)))))); err != nil {
		return square.Reading{}, err
	}
	if message.HasDecimalComma(l.String()) && !strings.Contains(strings.Join(texts, ""), ".") {
		texts = slices.Clone(texts)
		for i, text := range texts {
			texts[i] = decimalComma().ReplaceAllString(text, "$1.$2")
		}
	}
	reading, err := square.ReadCells(texts)
	if err != nil {
		return reading, unreadableGrid(err)
	}
	return reading, nil
}

// pastedGrid reads a whole grid in any form that the command reads.
func pastedGrid(text string) (square.Reading, error) {
	readings, err := square.Read([]byte(text), square.ReadOptions{MaxOrder: puzzle.MaxOrder})
	if e, ok := errors.AsType[*square.ReadError](err); ok && e.Reason == square.PastOrder && e.Got > 0 {
		return square.Reading{}, checkBoard(e.Got)
	}
	if len(readings) > 1 {
		err = &square.ReadError{Reason: square.SeveralGrids, Got: len(readings), Want: 1}
	}
	if err != nil {
		return square.Reading{}, unreadableGrid(err)
	}
	return readings[0], nil
}

func unreadableGrid(err error) error {
	return &option.Refusal{Option: option.Grid, Cause: message.Of(err)}
}

func checkBoard(order int) error {
	if order <= puzzle.MaxOrder {
		return nil
	}
	return &option.Refusal{Option: option.Grid, Reason: option.PastLimit,
		Cause: message.New("server.large-grid", message.Int(order), message.Int(puzzle.MaxOrder))}
}

// gridText writes a grid on one line, as the command reads it: as JSON, if its
// last row and column would otherwise be taken for totals.
func gridText(g *square.Grid) string {
	text := g.String()
	if again, err := pastedGrid(text); err == nil && again.Grid.Order() == g.Order() && again.Notes == nil {
		return text
	}
	var cells []string
	for i, x := range g.Cells() {
		cell := exact.CellAt(g.Order(), i)
		if label := g.Label(cell); label != "" {
			cells = append(cells, strconv.Quote(label))
		} else {
			cells = append(cells, string(x.AppendJSON(nil, g.NotationAt(cell))))
		}
	}
	return `{"cells": [` + strings.Join(cells, ",") + "]}"
}

// CellTexts returns what the page shows in each cell.
func CellTexts(g *square.Grid, l words.Language) []string {
	var texts []string
	for i := range g.Order() * g.Order() {
		texts = append(texts, face.Plain(face.At(g, exact.CellAt(g.Order(), i)).In(l.String())))
	}
	return texts
}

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
