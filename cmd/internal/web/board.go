package web

import (
	"fmt"
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// This file reads the grid of the check-and-solve tab, and adds up its lines.

// typedGrid reads one text for each cell, in reading order.
func typedGrid(texts []string) (*square.Grid, error) {
	order := 0
	for order*order < len(texts) {
		order++
	}
	if err := checkBoard(order); err != nil {
		return nil, err
	}
	cells, notation := make([]square.Number, len(texts)), square.Fractions
	for i, text := range texts {
		if cells[i] = square.Blank(); strings.Trim(text, " \t\u3000_?？.xX□") == "" {
			continue
		}
		x, in, err := square.ParseNumber(strings.Replace(text, ",", ".", 1))
		if err != nil {
			shown := []rune(text)
			return nil, unreadableGrid(&square.ReadError{Reason: square.BadCell, Row: i/order + 1, Col: i%order + 1, Text: string(shown[:min(len(shown), 20)])})
		}
		if cells[i] = x; in == square.Decimals {
			notation = in
		}
	}
	g, err := square.FromCells(cells)
	if err != nil {
		return nil, unreadableGrid(err)
	}
	return g.WithNotation(notation), nil
}

// pastedGrid reads a whole grid in any form that the command reads.
func pastedGrid(text string) (*square.Grid, error) {
	g, err := square.ParseGrid(text)
	if err != nil {
		return nil, unreadableGrid(err)
	}
	return g, checkBoard(g.Order())
}

func unreadableGrid(err error) error {
	return &request.Error{Option: request.OptGrid, Reason: request.Unreadable, Cause: err.Error(), Err: err}
}

func checkBoard(order int) error {
	if order <= puzzle.MaxOrder {
		return nil
	}
	return &request.Error{Option: request.OptGrid, Reason: request.PastLimit, Cause: fmt.Sprintf("order %d is past the page's limit of %d", order, puzzle.MaxOrder)}
}

// gridText writes a grid on one line, as the command reads it.
func gridText(g *square.Grid) string {
	var rows []string
	for cells := range slices.Chunk(g.Cells(), g.Order()) {
		texts := make([]string, len(cells))
		for i, x := range cells {
			if texts[i] = "_"; !x.IsBlank() {
				texts[i] = x.Text(g.Notation())
			}
		}
		rows = append(rows, strings.Join(texts, " "))
	}
	return strings.Join(rows, "; ")
}

// cellTexts returns what the page shows in each cell.
func cellTexts(g *square.Grid) []string {
	var texts []string
	for _, x := range g.Cells() {
		text := ""
		if !x.IsBlank() {
			text = words.Number(x, g.Notation())
		}
		texts = append(texts, text)
	}
	return texts
}

// A standing says how a line or a grid is doing. It is a class in the style sheet.
type standing string

const (
	open  standing = "open" // too early to say
	right standing = "right"
	wrong standing = "wrong"
)

type lineTotal struct {
	Text     string   `json:"text"`
	Standing standing `json:"standing"`
	Spoken   string   `json:"spoken"`
}

// totalsOf adds up every line, in the order of square.Lines. A line with gaps
// shows what it has so far. With a blank goal no line is right or wrong.
func totalsOf(g *square.Grid, goal square.Number, l words.Language) []lineTotal {
	var totals []lineTotal
	for _, line := range square.Lines(g.Order()) {
		sum, filled := square.Int(0), 0
		for _, cell := range line.Cells(g.Order()) {
			if x := g.At(cell); !x.IsBlank() {
				sum, filled = sum.Add(x), filled+1
			}
		}
		t, spoken := lineTotal{Text: words.Number(sum, g.Notation()), Standing: open}, words.Key("web.total.open")
		switch {
		case filled < g.Order() || goal.IsBlank():
		case sum == goal:
			t.Standing, spoken = right, "web.total.right"
		default:
			t.Standing, spoken = wrong, "web.total.wrong"
		}
		if t.Spoken = l.Say(spoken, l.Line(line), t.Text); filled == 0 {
			t = lineTotal{Standing: open}
		}
		totals = append(totals, t)
	}
	return totals
}

// commonTotal returns the total that more than half of the full lines have, or a blank.
func commonTotal(g *square.Grid) square.Number {
	votes, full := map[square.Number]int{}, 0
	for _, line := range square.Lines(g.Order()) {
		if total := g.Total(line); !total.IsBlank() {
			votes[total]++
			full++
		}
	}
	for total, count := range votes {
		if 2*count > full {
			return total
		}
	}
	return square.Blank()
}
