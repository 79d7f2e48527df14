package board

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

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
	if again, err := pastedGrid(text); err == nil && len(again.Notes) == 0 && again.Grid.String() == text {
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
