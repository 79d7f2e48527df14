package square

import (
	"errors"
	"strings"

	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square/internal/cell"
	"example.com/magicsquare.git/square/internal/typed"
)

// MaxInput is the most bytes that Read takes.
const MaxInput = 64 << 20

// ReadOptions says how to read grids. The zero value reads any.
type ReadOptions struct {
	Encoding string // a WHATWG label; if empty, Unicode, Windows-1252, GBK or Big5
	MaxOrder int    // if not 0, reading stops at a larger grid
	// AsTyped makes the text of every cell its label, number or not. Only an
	// empty cell or _ has none, and nothing is taken for a title, a heading or a total.
	AsTyped bool
}

// A Reading is a grid as it was read.
type Reading struct {
	Grid *Grid
	// Total is the one total that was written beside or under its lines, or else a blank.
	Total Number
	// Notes tell of all that was skipped, or taken for something else. A clean grid has none.
	Notes []Note
}

// A Note is a sentence that can be worded in a language, as a [ReadError] can. It prints in English.
type Note interface{ In(language string) string }

type note struct{ Note }

func (n note) String() string { return n.In(message.English) }

// Read reads one or more grids as people type them and as spreadsheets and programs
// write them: rows of cells between spaces, tabs, commas, semicolons or pipes; nested
// lists; LaTeX, wiki or HTML tables; or JSON objects with "cells". Titles, labels and
// totals around a grid are left out, with a note. A grid's notation writes its
// numbers as they were typed.
//
// A letter, or a linear expression such as 2x+1, is the label of a blank cell.
//
// A text that may be two different grids is refused. Every error is a *ReadError.
func Read(data []byte, opts ReadOptions) ([]Reading, error) {
	grammar := typed.Expressions
	if opts.AsTyped {
		grammar = typed.AnyText
	} else if opts.Encoding == "" && len(data) <= MaxInput {
		if g := readLarge(data, opts.MaxOrder); g != nil {
			return []Reading{{Grid: g, Total: Blank(), Notes: []Note{}}}, nil
		}
	}
	tables, err := readTables(data, opts, grammar)
	if err != nil {
		return nil, err
	}
	return mapped(tables, readingOf), nil
}

func readTables(data []byte, opts ReadOptions, grammar typed.Grammar) ([]typed.Table, error) {
	if len(data) > MaxInput {
		return nil, &ReadError{Reason: TooLarge}
	}
	texts, err := textsOf(data, opts.Encoding)
	if err != nil {
		return nil, err
	}
	tables, fault := typed.Read(texts, grammar, max(opts.MaxOrder, 0))
	if fault != nil {
		return nil, readErrorOf(fault)
	}
	return tables, nil
}

// textsOf returns the texts that data may stand for.
func textsOf(data []byte, label string) (texts []string, err error) {
	var named decode.Encoding
	var readings []decode.Reading
	if label != "" {
		named, err = decode.Parse(label)
	}
	if err == nil {
		readings, err = decode.Readings(data, named)
	}
	if e, ok := errors.AsType[*decode.FormatError](err); ok {
		return nil, &ReadError{Reason: NotText, Grid: 1, Text: e.Format}
	}
	if err != nil {
		return nil, &ReadError{Reason: NotText, Text: label, wording: message.Of(err)}
	}
	for start, format := range map[string]string{"<svg": "SVG", "<?xml": "SVG, XML"} {
		if strings.HasPrefix(readings[0].Text, start) {
			return nil, &ReadError{Reason: NotText, Grid: 1, Text: format}
		}
	}
	if strings.Contains(readings[0].Text, "\x00") {
		return nil, &ReadError{Reason: NotText, Grid: 1, Text: "binary"}
	}
	return mapped(readings, func(r decode.Reading) string { return r.Text }), nil
}

// ReadCells reads a grid from a text for each cell, in reading order. The cells
// settle each other, as in a file: beside 0.5, "1,600" is 1600. An error is a *ReadError.
func ReadCells(texts []string) (Reading, error) {
	table, fault := typed.ReadCells(texts)
	if fault != nil {
		return Reading{}, readErrorOf(fault)
	}
	return readingOf(table), nil
}

// ReadGrids is Read for a caller that wants only the grids, in the notation Fractions or Decimals.
// A letter is a plain blank, and an expression is refused.
func ReadGrids(data []byte) ([]*Grid, error) {
	tables, err := readTables(data, ReadOptions{}, typed.Numbers)
	if err != nil {
		return nil, err
	}
	return mapped(tables, func(t typed.Table) *Grid {
		g := gridOf(t)
		g.notation = g.notation.plainFor(g.cells)
		return g
	}), nil
}

// ParseGrid is ReadGrids for a text that holds exactly one grid, such as
// "8 1 6; 3 5 7; 4 9 _".
func ParseGrid(text string) (*Grid, error) {
	grids, err := ReadGrids([]byte(text))
	if err != nil {
		return nil, err
	}
	if len(grids) > 1 {
		return nil, &ReadError{Reason: SeveralGrids, Got: len(grids), Want: 1}
	}
	return grids[0], nil
}

func readingOf(t typed.Table) Reading {
	g := gridOf(t)
	if g.labels == nil && g.Blanks() > 0 { // bare letters
		g.labels = t.Labels()
	}
	return Reading{g, numberOf(t.Total), mapped(t.Notes, func(n typed.Note) Note { return note{n} })}
}

func gridOf(t typed.Table) *Grid {
	g, size := &Grid{order: t.Order()}, t.Order()*t.Order()
	room := min(size, spelling.Most)
	seen := spellings{make([]Number, 0, room), make([]Notation, 0, room)}
	g.cells = storeOf(size, func(yield func(Number) bool) {
		t.Cells()(func(v cell.Value) bool { return yield(seen.add(v)) })
	})
	g.notation = seen.notation()
	if t.Grammar() != typed.Numbers {
		g.labels = t.Labels()
	}
	return g
}
