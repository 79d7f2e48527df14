package square

import (
	"errors"
	"fmt"
	"strings"

	"example.com/magicsquare.git/square/internal/typed"
)

// MaxInput is the most bytes that ReadGrids takes.
const MaxInput = typed.MaxBytes

// ReadGrids reads one or more grids as people type them and as spreadsheets and
// programs save them: rows of cells between spaces, tabs, commas, semicolons or
// pipes, nested lists, or JSON objects with "cells". Titles and sentences
// around the grids are skipped. A grid typed with decimals has the
// notation Decimals.
//
// Of the ways to read a text, only those that give squares count. If two
// different ones do, it is refused. Every error is a *ReadError.
func ReadGrids(data []byte) ([]*Grid, error) {
	tables, fault := typed.Read(data, typedNumbers{})
	if fault != nil {
		return nil, readErrorOf(fault)
	}
	grids, err := gridsOf(tables)
	if err != nil {
		return nil, err
	}
	return grids, nil
}

// typedNumbers counts a number that is too long as valid, so that it is
// refused for its length rather than taken for a word.
type typedNumbers struct{}

func (typedNumbers) Valid(text string) bool {
	_, _, err := parseNumber(text)
	return !errors.Is(err, ErrNotNumber)
}

func (typedNumbers) Equal(a, b string) bool {
	if a == b {
		return true
	}
	x, _, errA := parseNumber(a)
	y, _, errB := parseNumber(b)
	return errA == nil && errB == nil && x == y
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

func gridsOf(tables []typed.Table) ([]*Grid, *ReadError) {
	grids := make([]*Grid, len(tables))
	for i, t := range tables {
		n := t.Order()
		g := &Grid{order: n, cells: make([]Number, 0, n*n)}
		var seen spellings
		for text := range t.Cells() {
			x := Blank()
			if text != "" {
				var in Notation
				var err error
				if x, in, err = parseNumber(text); err != nil {
					at := len(g.cells)
					return nil, &ReadError{Reason: LongNumber, Grid: i + 1, Row: at/n + 1, Col: at%n + 1, Text: shortened(text)}
				}
				seen.add(x, in)
			}
			g.cells = append(g.cells, x)
		}
		g.notation, grids[i] = seen.notation(), g
	}
	return grids, nil
}

// spellings records how some numbers were written.
type spellings struct {
	decimal  bool
	fraction bool // one that could have been a decimal
}

func (s *spellings) add(x Number, in Notation) {
	switch {
	case in == Decimals:
		s.decimal = true
	case !s.fraction && x.den != 0:
		s.fraction = strings.Contains(x.Text(Decimals), ".")
	}
}

// notation returns Decimals if it gives the numbers back as they were written.
func (s spellings) notation() Notation {
	if s.decimal && !s.fraction {
		return Decimals
	}
	return Fractions
}

// A ReadReason is why a text gave no grid.
type ReadReason uint8

// The reasons, each with the fields of ReadError that it sets.
const (
	NoGrid       = ReadReason(typed.NoGrid)    // Text is how the input starts, if it is not empty
	NotText      = ReadReason(typed.NotText)   // Text names the kind of file
	TooLarge     = ReadReason(typed.TooLarge)  // more than MaxInput bytes, 100,000 grids or 2 million lines
	BadJSON      = ReadReason(typed.BadJSON)   // Text is near the fault
	BadCell      = ReadReason(typed.BadCell)   // Text, at Row and Col, is no number and no blank
	ShortRow     = ReadReason(typed.ShortRow)  // Row, which is Text, has Got cells of Want
	LongRow      = ReadReason(typed.LongRow)   // Text, at Row and Col, is past the end of a row of Want
	NotSquare    = ReadReason(typed.NotSquare) // there are Got rows of Want cells; Text is the last
	Ambiguous    = ReadReason(typed.Ambiguous) // Readings holds two grids that it could be
	LongNumber   = Ambiguous + 1               // Text, at Row and Col, has more than MaxDigits
	SeveralGrids = Ambiguous + 2               // ParseGrid found Got grids
)

// A ReadError says why a text gave no grid, and where.
type ReadError struct {
	Reason    ReadReason
	Grid      int    // which grid of the input, from 1; 0 for the whole of it
	Row, Col  int    // within that grid, from 1; 0 where they do not apply
	Text      string // shortened to fit a message
	Got, Want int
	Readings  []*Grid
}

func readErrorOf(f *typed.Fault) *ReadError {
	readings, err := gridsOf(f.Readings)
	if err != nil {
		err.Grid = f.Before + 1
		return err
	}
	if f.Reason == typed.TooLarge {
		return &ReadError{Reason: TooLarge}
	}
	return &ReadError{ReadReason(f.Reason), f.Before + 1, f.Row, f.Col, shortened(f.Text), f.Got, f.Want, readings}
}

func (e *ReadError) Error() string {
	if e.Grid > 1 {
		return fmt.Sprintf("grid %d: %s", e.Grid, e.cause())
	}
	return e.cause()
}

func (e *ReadError) cause() string {
	cell := fmt.Sprintf("row %d, column %d: %q", e.Row, e.Col, e.Text)
	switch e.Reason {
	case NotText:
		return fmt.Sprintf("the input is not plain text (%s): save the grid as CSV, or type it", e.Text)
	case TooLarge:
		return "the input is past the limit of 64 MB, 100,000 grids or 2 million lines"
	case BadJSON:
		return fmt.Sprintf(`the JSON is broken or has no "cells", near %q`, e.Text)
	case BadCell:
		return cell + " is neither a number nor a blank"
	case LongNumber:
		return cell + " " + ErrTooManyDigits.Error()
	case ShortRow:
		return fmt.Sprintf("row %d (%q) ends after column %d of %d: write _ for a blank", e.Row, e.Text, e.Got, e.Want)
	case LongRow:
		return fmt.Sprintf("%s is past the end of a row of %d", cell, e.Want)
	case NotSquare:
		return fmt.Sprintf("the grid is %d×%d (rows × columns), which is not a square; its last row is %q", e.Got, e.Want, e.Text)
	case Ambiguous:
		return "the grid can be read in two ways; type the one that you mean:\n  " + strings.Join(e.Excerpts(), "\n  ")
	case SeveralGrids:
		return fmt.Sprintf("the input holds %d grids, not one", e.Got)
	}
	if e.Text == "" {
		return "the input is empty: there is no grid to read"
	}
	return fmt.Sprintf("found no row of numbers in the input, which starts %q", e.Text)
}

// Excerpts writes each of the Readings on a line, as Grid.String does. Of a
// large one it gives the size, and the cells from where the two first differ.
func (e *ReadError) Excerpts() []string {
	const wholeOrder, shown = 8, 8
	from := 0
	if len(e.Readings) == 2 {
		for a, b := e.Readings[0].cells, e.Readings[1].cells; from+1 < min(len(a), len(b)) && a[from] == b[from]; {
			from++
		}
	}
	return mapped(e.Readings, func(g *Grid) string {
		if g.order <= wholeOrder {
			return g.String()
		}
		cells := mapped(g.cells[from:min(from+shown, len(g.cells))], func(x Number) string { return x.Text(g.notation) })
		return fmt.Sprintf("%d×%d: … %s …", g.order, g.order, strings.Join(cells, " "))
	})
}
