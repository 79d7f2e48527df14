package square

import (
	"fmt"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/internal/typed"
)

// A ReadReason is why a text gave no grid.
type ReadReason uint8

// The reasons, each with the fields of ReadError that it sets.
const (
	NoGrid       = ReadReason(typed.NoGrid)       // Text is how the input starts, if it is not empty
	NotText      = ReadReason(typed.NotText)      // Text names the kind of file
	TooLarge     = ReadReason(typed.TooLarge)     // the input, a line of it or a run of lines is past a limit
	BadJSON      = ReadReason(typed.BadJSON)      // Text is near the fault
	BadCell      = ReadReason(typed.BadCell)      // Text, at Row and Col, is no number and no blank
	ShortRow     = ReadReason(typed.ShortRow)     // Row, which is Text, has Got cells of Want
	LongRow      = ReadReason(typed.LongRow)      // Text, at Row and Col, is past the end of a row of Want
	NotSquare    = ReadReason(typed.NotSquare)    // there are Got rows of Want cells; Text is the last
	Ambiguous    = ReadReason(typed.Ambiguous)    // Readings holds two grids that it could be
	LongNumber   = ReadReason(typed.LongNumber)   // Text, at Row and Col, has more than MaxDigits
	SeveralGrids = ReadReason(typed.SeveralGrids) // ParseGrid found Got grids
	PastOrder    = ReadReason(typed.PastOrder)    // the order is past Want; it is Got, if that is not 0
)

// A ReadError says why a text gave no grid, and where.
type ReadError struct {
	Reason    ReadReason
	Grid      int    // which grid of the input, from 1; 0 for the whole of it
	Row, Col  int    // within that grid, from 1; 0 where they do not apply
	Text      string // shortened to fit a message
	Got, Want int
	Readings  []*Grid

	wording message.Value // where the fields above do not say it all
}

func readErrorOf(f *typed.Fault) *ReadError {
	e := &ReadError{
		Reason: ReadReason(f.Reason), Grid: f.Before + 1, Row: f.Row, Col: f.Col,
		Text: shortened(f.Text), Got: f.Got, Want: f.Want, Readings: mapped(f.Readings, gridOf),
	}
	switch {
	case e.Reason == TooLarge:
		return &ReadError{Reason: TooLarge, wording: f.Limit}
	case f.Cause != nil:
		e.wording = f.Cause
	case f.NotLinear != nil:
		where := message.New("cell", message.Int(e.Row), message.Int(e.Col))
		e.wording = message.New("expr.in-cell", where, message.Of(f.NotLinear))
	case f.Missing > 0:
		e.wording = message.New("read.few-rows", e.cause(), message.Int(f.Want-f.Missing), message.Int(f.Want))
	}
	return e
}

func (e *ReadError) Error() string { return e.In(message.English) }

// In words the error in one of words.Languages, such as "fr". Any other tag gives English.
func (e *ReadError) In(language string) string {
	if e.Grid > 1 {
		return message.New("read.in-grid", message.Int(e.Grid), e.cause()).In(language)
	}
	return e.cause().In(language)
}

func (e *ReadError) cause() message.Value {
	if e.wording != nil {
		return e.wording
	}
	row, got, want := message.Int(e.Row), message.Int(e.Got), message.Int(e.Want)
	text, cell := message.Quote(e.Text), message.New("cell", row, message.Int(e.Col))
	switch e.Reason {
	case NotText:
		return message.New("read.not-text", message.Text(e.Text))
	case TooLarge:
		return message.Key("read.too-large")
	case BadJSON:
		return message.New("read.bad-json", text)
	case BadCell:
		return message.New("read.bad-cell", cell, text)
	case LongNumber:
		return message.New("read.long-number", cell, text, message.Int(MaxDigits))
	case ShortRow:
		return message.New("read.short-row", message.New("line.row", row), text, got, want)
	case LongRow:
		return message.New("read.long-row", cell, text, want)
	case NotSquare:
		return message.New("read.not-square", got, want, text)
	case Ambiguous:
		return message.New("read.ambiguous", message.Text("\n  "+strings.Join(e.Excerpts(), "\n  ")))
	case SeveralGrids:
		return message.New("read.several", got)
	case PastOrder:
		return message.New("read.past-order", want)
	}
	if e.Text == "" {
		return message.Key("read.empty")
	}
	return message.New("read.no-grid", text)
}

// Excerpts writes each of the Readings on a line, as Grid.String does. Of a
// large one it gives the size, and the cells from where the two first differ.
func (e *ReadError) Excerpts() []string {
	const wholeOrder, shown = 8, 8
	from := 0
	if len(e.Readings) == 2 {
		a, b := e.Readings[0].cells, e.Readings[1].cells
		for from+1 < min(a.length(), b.length()) && a.at(from) == b.at(from) {
			from++
		}
	}
	return mapped(e.Readings, func(g *Grid) string {
		if g.order <= wholeOrder {
			return g.String()
		}
		part := g.cells.appendTo(nil, from, min(from+shown, g.cells.length()))
		cells := mapped(part, func(x Number) string { return x.Text(g.notation) })
		return fmt.Sprintf("%d×%d: … %s …", g.order, g.order, strings.Join(cells, " "))
	})
}
