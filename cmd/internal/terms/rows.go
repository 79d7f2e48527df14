package terms

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/workbook"
	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
)

// rowsOf returns the rows of a text, or of the sheet of a workbook that was open.
func (l *List) rowsOf(data []byte, encoding decode.Encoding) ([]workbook.Row, error) {
	if len(data) > maxBytes {
		return nil, message.New("terms.too-large", message.Int(maxBytes>>20))
	}
	if workbook.Is(data) {
		sheets, err := workbook.Read(data)
		if err != nil {
			return nil, err
		}
		sheet := sheets[max(slices.IndexFunc(sheets, func(s workbook.Sheet) bool { return s.Open }), 0)]
		if len(sheets) > 1 {
			l.Notes = append(l.Notes, message.New("terms.sheet", message.Quote(sheet.Name)))
		}
		return tidy(sheet.Rows), nil
	}
	// The choice among old encodings is made for names, and does not serve sentences.
	readings, err := decode.Readings(data, encoding)
	switch {
	case err != nil:
		return nil, err
	case len(readings) > 1 && hasNonASCIIRun(readings[0].Text):
		return nil, message.New("terms.encoding")
	case len(readings) > 1 || encoding == "" && readings[0].Encoding != decode.UTF8:
		l.Notes = append(l.Notes, message.New("terms.read-as", message.Text(readings[0].Encoding)))
	}
	return splitRows(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(readings[0].Text)), nil
}

// hasNonASCIIRun reports whether a text has four letters in a row that are not ASCII, as no Western one does.
func hasNonASCIIRun(text string) bool {
	runs := strings.FieldsFunc(text, func(r rune) bool { return r < utf8.RuneSelf })
	return slices.ContainsFunc(runs, func(run string) bool { return utf8.RuneCountInString(run) >= 4 })
}

// splitRows returns the rows of a text, by the way that gives most of them two cells: as a table with tabs, semicolons,
// bars or commas; or as typed lines, which part at their first colon, dash, equals sign or run of spaces.
func splitRows(text string) (best []workbook.Row) {
	most, isTabbed := -1, false
	consider := func(rows []workbook.Row, winsTie func(rows []workbook.Row) bool) bool {
		rows, pairs := tidy(rows), 0
		for _, r := range rows {
			pairs += [...]int{0, 0, 2, 1}[min(len(r.Cells), 3)]
		}
		better := pairs > most || pairs == most && winsTie != nil && winsTie(rows)
		if better {
			best, most = rows, pairs
		}
		return better
	}
	for _, separator := range "\t;|," {
		if consider(table(text, separator), nil) {
			isTabbed = separator == '\t' && most > 0
		}
	}
	// In "Vacuole: a sac, full of sap" the colon parts a word from its definition. In "7 - 3,four" the comma does.
	partsWordsSooner := func(rows []workbook.Row) bool {
		return slices.EqualFunc(rows, best, func(r, other workbook.Row) bool {
			return len(r.Cells[0]) <= len(other.Cells[0]) && utf8.RuneCountInString(onlyLetters(r.Cells[0])) > 1
		})
	}
	for _, separator := range []string{": ", "：", " - ", " – ", " — ", " = ", "- ", "  ", "，"} {
		var rows []workbook.Row
		for i, line := range strings.Split(text, "\n") {
			cells := strings.SplitN(line, " = ", 2)
			if len(cells) < 2 || onlyLetters(cells[0]) != "" { // in "7 - 3 = 4" and "12 : 4 = 3" a sign parts nothing
				cells = strings.SplitN(line, separator, 2)
			}
			rows = append(rows, workbook.Row{Number: i + 1, Cells: cells})
		}
		if !isTabbed && (len(best) == 0 || !isWideTable(best)) {
			consider(rows, partsWordsSooner)
		}
	}
	return best
}

func onlyLetters(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

// isWideTable reports whether all rows but the first have one number of cells, and more than two.
func isWideTable(rows []workbook.Row) bool {
	width := len(rows[len(rows)-1].Cells)
	return width > 2 && !slices.ContainsFunc(rows[1:], func(r workbook.Row) bool { return len(r.Cells) != width })
}

// table returns no rows if the text is no well-formed table, since a quote that is left open would swallow some.
func table(text string, separator rune) (rows []workbook.Row) {
	for _, lazy := range []bool{false, true} {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lazy
		reader.TrimLeadingSpace, rows = separator != '\t', nil
		for {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return rows
			}
			if err != nil || lazy && strings.Contains(strings.Join(cells, ""), "\n") {
				break
			}
			line, _ := reader.FieldPos(0)
			rows = append(rows, workbook.Row{Number: line, Cells: cells})
		}
	}
	return nil
}
