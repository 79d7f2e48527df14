package roster

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A table is the rows of a list that have anything in them.
type table struct {
	rows [][]string
	// Commas always have a space after them, as in "Lee, Ann" but in no saved CSV.
	typedCommas bool
}

// A layoutError is a fault of the list itself, whatever its encoding.
type layoutError string

func (e layoutError) Error() string { return string(e) }

var errTooMany = layoutError(fmt.Sprintf("the list is past the limit of %d names", MaxNames))

// topRows is how far down a list its header may stand.
const topRows = 30

func tableOf(text string) (table, error) {
	text = strings.Map(plainRune, norm.NFC.String(text))
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.Trim(first, `"`), "sep=") {
		text = rest
	}
	var lines []string
	for line := range strings.Lines(text) {
		if !strings.ContainsFunc(line, isAlphanumeric) && !strings.ContainsAny(line, "?\"\ufffd") || strings.HasPrefix(line, "```") {
			continue
		}
		if len(line) > maxLine {
			return table{}, layoutError(fmt.Sprintf("the line %s is past the limit of 64 KB: put one name on each line", quote(line)))
		}
		if lines = append(lines, strings.TrimSuffix(line, "\n")); len(lines) > MaxNames+topRows {
			return table{}, errTooMany
		}
	}
	separator := separatorOf(lines)
	if separator == '\t' {
		tabulate(lines)
	}
	t := table{typedCommas: separator == ','}
	for _, row := range split(lines, separator) {
		for i, cell := range row {
			t.typedCommas = t.typedCommas && (i == 0 || cell == "" || cell[0] == ' ')
		}
		if slices.ContainsFunc(row, func(cell string) bool { return tidy(cell) != "" }) {
			t.rows = append(t.rows, row)
		}
	}
	return t, nil
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func plainRune(r rune) rune {
	switch {
	case r == '，':
		return ','
	case r == '；':
		return ';'
	case r != '\n' && r != '\t' && unicode.IsSpace(r):
		return ' '
	case r >= '\u00ad' && unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// separatorOf returns the separator that most lines have. Commas also stand
// within names, so they count for less; a list with none is one column of tabs.
func separatorOf(lines []string) rune {
	best, most := '\t', 0
	for _, separator := range "\t;|," {
		count := 0
		for _, line := range lines {
			quoted := false
			if strings.ContainsFunc(strings.TrimSpace(line), func(r rune) bool {
				quoted = quoted != (r == '"')
				return r == separator && !quoted
			}) {
				count++
			}
		}
		if count > most && (separator != ',' || count > 2*most) {
			best, most = separator, count
		}
	}
	return best
}

// tabulate puts tabs between columns that are lined up with spaces under a
// header: two or more spaces, or in Chinese even one.
func tabulate(lines []string) {
	for _, gap := range []string{"  ", " "} {
		columns := func(line string) []string {
			return slices.DeleteFunc(strings.Split(line, gap), func(cell string) bool { return strings.TrimSpace(cell) == "" })
		}
		if slices.ContainsFunc(lines[:min(len(lines), topRows)], func(line string) bool {
			return !strings.Contains(line, "\t") && (gap != " " || !isASCII(line)) && headerOf(columns(line)).known > 1 && roleOf(line) == unknown
		}) {
			for i, line := range lines {
				lines[i] = strings.Join(columns(line), "\t")
			}
			return
		}
	}
}

// split reads lines as CSV. Typed text may have quotes that CSV forbids; then
// each line is taken by itself, so that a stray quote swallows no others.
func split(lines []string, separator rune) [][]string {
	read := func(text io.Reader) ([][]string, error) {
		r := csv.NewReader(text)
		r.Comma, r.FieldsPerRecord = separator, -1
		return r.ReadAll()
	}
	rows, err := read(strings.NewReader(strings.Join(lines, "\n")))
	if err == nil {
		return rows
	}
	for _, line := range lines {
		row, err := read(strings.NewReader(line))
		if err != nil {
			row = [][]string{strings.Split(line, string(separator))}
		}
		rows = append(rows, row...)
	}
	return rows
}

// tidy returns a cell with single spaces, and no quotes around it.
func tidy(cell string) string {
	cell = strings.Join(strings.Fields(cell), " ")
	if inner := strings.Trim(cell, `"`); len(inner) == len(cell)-2 && cell[0] == '"' && !strings.Contains(inner, `"`) {
		return strings.TrimSpace(inner)
	}
	return cell
}

// cellAt returns a tidy cell, which is empty past the end of the row.
func cellAt(row []string, col int) string {
	if col < 0 || col >= len(row) {
		return ""
	}
	return tidy(row[col])
}
