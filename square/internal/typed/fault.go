package typed

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/internal/cell"
	"example.com/magicsquare.git/square/internal/notation"
)

// A Reason is a kind of Fault.
type Reason uint8

// The reasons. The package square documents what each one carries.
const (
	NoGrid Reason = iota
	NotText
	TooLarge
	BadJSON
	BadCell
	ShortRow
	LongRow
	NotSquare
	Ambiguous
	LongNumber
	SeveralGrids
	PastOrder
)

// A Fault is why a text gave no tables.
type Fault struct {
	Reason    Reason
	Before    int // how many tables were read before it
	Row, Col  int // from 1
	Text      string
	Got, Want int
	Missing   int // rows, besides a short one
	Readings  []Table
	NotLinear error         // if a bad cell is algebra of another kind
	Limit     message.Value // that was passed, if it is not one of the whole input
	Cause     message.Value // a skipped line that was likely meant as a missing row

	misfit int // how many pieces are unreadable, too many or too few, in the way that was tried
}

// isFinal reports whether trying other ways would only hide the fault.
func (f *Fault) isFinal() bool {
	return f.Reason == Ambiguous || f.Reason == TooLarge || f.Reason == PastOrder
}

// likelier returns the fault of the reading that came nearer to working.
func likelier(a, b *Fault) *Fault {
	if a == nil || b.Before > a.Before || b.Before == a.Before && b.misfit < a.misfit {
		return b
	}
	return a
}

// badCell names the first cell that cannot be read, if there is one.
func badCell(rows []row) *Fault {
	const enough = 1 << 10
	var fault *Fault
	for i, r := range rows {
		for j, text := range r.Cells {
			reason := BadCell
			switch r.grammar.read(text, cell.Point).Kind {
			case cell.Number, cell.Blank:
				continue
			case cell.TooLong:
				reason = LongNumber
			}
			fault = cmp.Or(fault, &Fault{Reason: reason, Row: i + 1, Col: j + 1, Text: cell.Unwrap(text)})
			fault.misfit += max(len(strings.FieldsFunc(text[:min(len(text), enough)], notation.IsMark)), 1)
			if fault.misfit > enough {
				return fault
			}
		}
	}
	return fault
}

// diagnose says why rows make no square: the first cell that cannot be read,
// else the first row of another length, else the count of rows.
func diagnose(rows []row, w way) *Fault {
	b := boxOf(rows)
	rows = rows[b.top:b.bottom]
	if g := rows[0].grammar; len(rows) > 3 && g != AnyText && g.areLabels(trimmed(rows[0].Cells)) &&
		g.areLabels(gather(rows[1:], row.first)) {
		rows = columns(rows[1:], 1, math.MaxInt)
	}
	if b = boxOf(rows); b.bottom == 0 {
		return &Fault{Reason: NotSquare, Row: len(rows), Got: len(rows), Text: "_", misfit: math.MaxInt}
	}
	if len(rows) > 1 {
		rows = withMixedNumbers(rows, len(rows))[0].rows
	}
	width := usualWidth(rows)
	var ragged *Fault
	misfit := max(len(rows)-width, width-len(rows))
	for i, r := range rows {
		first, end := extent(r.Cells[min(width, len(r.Cells)):])
		switch {
		case !r.isFilled():
		case len(r.Cells) < min(width, b.right):
			misfit += width - len(r.Cells)
			ragged = cmp.Or(ragged, &Fault{Reason: ShortRow, Row: i + 1, Col: len(r.Cells) + 1, Text: join(r.Cells),
				Got: len(r.Cells), Want: width, Missing: max(b.right-b.left-len(rows), 0)})
		case end > 0:
			misfit += end
			ragged = cmp.Or(ragged, &Fault{Reason: LongRow, Row: i + 1, Col: width + first + 1,
				Text: r.Cells[width+first], Got: width + end, Want: width})
		}
	}
	if columns := b.right - b.left; ragged == nil && columns != len(rows) {
		width = columns
	}
	last := join(rows[len(rows)-1].Cells)
	fault := cmp.Or(badCell(rows), ragged,
		&Fault{Reason: NotSquare, Row: len(rows), Col: width, Text: last, Got: len(rows), Want: width})
	fault.misfit += misfit
	if b.right == 1 && (w.CommaInside || w.RowEnd != "") {
		fault.misfit = math.MaxInt // the marks part the cells after all
	}
	return fault
}

// usualWidth returns the length that the rows are meant to have: the one that makes a
// square if the longest has it, else the commonest, else the nearest to a square.
func usualWidth(rows []row) int {
	votes := map[int]int{}
	var widths []int
	for _, r := range rows {
		if r.isFilled() {
			votes[len(r.Cells)]++
			widths = append(widths, len(r.Cells))
		}
	}
	if slices.Max(widths) == len(rows) {
		return len(rows)
	}
	n := max(len(rows), 3)
	return slices.MinFunc(widths, func(a, b int) int {
		return cmp.Or(votes[b]-votes[a], max(a-n, n-a)-max(b-n, n-b), b-a)
	})
}

// join writes the start of a row with single spaces, for a comparison or a message.
func join(cells []string) string {
	const most = 20
	var texts []string
	for _, text := range cells[:min(len(cells), most)] {
		texts = append(texts, cmp.Or(text, "_"))
	}
	return strings.Join(texts, " ")
}
