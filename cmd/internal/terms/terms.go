// Package terms reads a teacher's two columns, terms and their definitions, from text, CSV or a workbook.
// Every row that has anything in it is used, or is reported.
package terms

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/magicsquare.git/cmd/internal/workbook"
	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
)

// The limits of a list.
const (
	maxBytes = 1 << 20
	maxRows  = 99  // so that a definition's number has two digits
	maxText  = 400 // characters in a cell
)

// A List is what a file holds, in its order.
type List struct {
	Pairs []Pair
	Spare []string        // definitions with no term
	Notes []message.Value // what was read, and how
}

// A Pair is a term with its definition.
type Pair struct{ Term, Definition string }

// Read returns a list of at least one pair, in which no term and no definition stands twice.
func Read(data []byte, encoding decode.Encoding) (*List, error) {
	l := new(List)
	rows, err := l.rowsOf(data, encoding)
	if err != nil {
		return nil, err
	}
	rows = l.withoutNumbers(l.withoutHeadings(rows))
	if len(rows) > maxRows {
		return nil, message.New("terms.too-many", message.Int(maxRows))
	}
	seen := [2]map[string]int{{}, {}}
	for _, r := range rows {
		if err := check(r, seen); err != nil {
			return nil, err
		}
		if r.Cells[0] == "" {
			l.Spare = append(l.Spare, r.Cells[1])
		} else {
			l.Pairs = append(l.Pairs, Pair{r.Cells[0], r.Cells[1]})
		}
	}
	if l.Pairs == nil {
		return nil, message.New("terms.none")
	}
	l.Notes = append(l.Notes, message.New("terms.read", message.Int(len(l.Pairs)), message.Int(len(l.Spare)),
		message.Quote(l.Pairs[0].Term), message.Quote(l.Pairs[0].Definition)))
	return l, nil
}

// check refuses a row that is no pair, or that repeats a text. seen holds the line of each text, by column.
func check(r workbook.Row, seen [2]map[string]int) error {
	line := message.Int(r.Number)
	switch {
	case len(r.Cells) > 2:
		return message.New("terms.columns", line, message.Int(len(r.Cells)))
	case len(r.Cells) < 2:
		return message.New("terms.no-definition", line, message.Quote(r.Cells[0]))
	}
	for i, text := range r.Cells {
		// Case tells terms such as Co and CO apart.
		if earlier := seen[i][text]; earlier > 0 && text != "" {
			key := [...]message.Key{"terms.twice", "terms.definition-twice"}[i]
			return message.New(key, message.Quote(text), message.Int(earlier), line)
		}
		if utf8.RuneCountInString(text) > maxText {
			return message.New("terms.long", line, message.Int(maxText))
		}
		seen[i][text] = r.Number
	}
	return nil
}

// tidy returns rows with single spaces, and without the empty cells at their ends or an empty column before them.
func tidy(rows []workbook.Row) []workbook.Row {
	indent := math.MaxInt
	for i := range rows {
		cells := rows[i].Cells
		for k, cell := range cells {
			cells[k] = strings.Join(strings.Fields(norm.NFC.String(cell)), " ")
			if cells[k] != "" {
				indent = min(indent, k)
			}
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		rows[i].Cells = cells
	}
	rows = slices.DeleteFunc(rows, func(r workbook.Row) bool { return len(r.Cells) == 0 })
	for i := range rows {
		rows[i].Cells = rows[i].Cells[indent:]
		if cells := rows[i].Cells; len(cells) > 2 { // tabs that only align it
			rest := slices.DeleteFunc(cells[1:], func(cell string) bool { return cell == "" })
			rows[i].Cells = cells[:1+len(rest)]
		}
	}
	return rows
}
