package roster

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/magicsquare.git/internal/message"
)

// A row is a line of a list. In a plain list it has one cell.
type row struct {
	line   int
	text   string
	cells  []string
	filled []string // the cells that are not empty
}

func newRow(line int, text string, cells []string) row {
	r := row{line: line, cells: make([]string, len(cells))}
	for i, cell := range cells {
		r.cells[i] = tidy(cell)
		if r.cells[i] != "" {
			r.filled = append(r.filled, r.cells[i])
		}
	}
	r.text = cmp.Or(strings.ReplaceAll(strings.TrimSpace(text), typedComma, ","), strings.Join(r.filled, ", "))
	return r
}

// cell is empty outside the row.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// tidy returns a cell with single spaces, nothing invisible, and no quotes around it.
func tidy(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if r >= '\u00ad' && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, cell)
	cell = strings.Join(strings.Fields(norm.NFC.String(strings.ReplaceAll(cell, typedComma, ","))), " ")
	if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
		if inner := cell[1 : len(cell)-1]; !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
			return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
		}
	}
	return cell
}

// rowsOf reads a text as a table if half of its lines are parted into cells, or a
// header is. Otherwise it is a plain list.
func rowsOf(text string, opts Options) ([]row, error) {
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u2028", "\n",
		"\u2029", "\n", "\x00", "", "\x1a", "", "，", ",", "；", ";", "\u00a0", " ", "\u3000", " ").Replace(text)
	isControl := func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }
	if strings.ContainsFunc(text, isControl) || markupStart().MatchString(text) {
		return nil, message.New("roster.save-again", message.Key("roster.not-text"))
	}
	lines, err := linesOf(text)
	if err != nil {
		return nil, err
	}
	if !splitsAtSpacedCommas(lines, opts) {
		text = spacedComma().ReplaceAllString(text, typedComma+"$1")
		lines, _ = linesOf(text) // as many as before, and none longer
	}
	separator := separatorOf(lines)
	if separator == 0 {
		return aligned(lines), nil
	}
	table := splitCells(text, lines, separator)
	headers := headersOf(table, opts)
	if separator == ',' && len(headers) > 0 {
		splitShortRows(table[headers[0]:])
	}
	parted := func(r row) bool { return len(r.cells) > 1 }
	if 2*count(table, parted) >= len(table) || len(opts.columns()) > 0 ||
		slices.ContainsFunc(headers, func(at int) bool { return parted(table[at]) }) {
		return table, nil
	}
	return aligned(lines), nil
}

// linesOf returns the lines that are not empty, as rows with no cells.
func linesOf(text string) ([]row, error) {
	var lines []row
	number, widest := 0, 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > maxLine {
			return nil, message.New("roster.long-line", message.Int(number), message.Int(maxLine>>10))
		}
		if strings.Trim(line, ",;\t\n ") == "" {
			continue
		}
		for _, separator := range separators {
			widest = max(widest, strings.Count(line, string(separator))+1)
		}
		lines = append(lines, row{line: number, text: line})
		if len(lines) > maxRows || len(lines)*widest > maxCells {
			return nil, errTooMany
		}
	}
	return lines, nil
}

var errTooMany = message.New("roster.too-many", message.Int(MaxNames), message.Int(maxCells))

const separators = "\t;|,"

// separatorOf returns the separator that most lines have outside quotes, or 0.
// Commas also stand within names, so they count for half.
func separatorOf(lines []row) rune {
	best, highest := rune(0), 0
	for _, separator := range separators {
		n := count(lines, func(r row) bool {
			quoted := false
			return strings.ContainsFunc(strings.TrimSpace(r.text), func(c rune) bool {
				quoted = quoted != (c == '"')
				return c == separator && !quoted
			})
		})
		if n > highest && (separator != ',' || n > 2*highest) {
			best, highest = separator, n
		}
	}
	return best
}

// splitCells reads a text as CSV. Typed text may have stray quotes or ditto marks: then
// each line is taken by itself, so that they swallow no others.
func splitCells(text string, lines []row, separator rune) []row {
	if rows, ok := readCSV(text, separator); ok {
		return rows
	}
	var rows []row
	for _, r := range lines {
		cells := strings.Split(r.text, string(separator))
		if one, ok := readCSV(r.text, separator); ok && len(one) == 1 {
			cells = one[0].cells
		}
		rows = append(rows, newRow(r.line, r.text, cells))
	}
	return rows
}

func readCSV(text string, separator rune) (rows []row, ok bool) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	swallows := func(cell string) bool {
		return strings.Contains(cell, "\n") && strings.HasSuffix(cell, string(separator))
	}
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if err != nil || slices.ContainsFunc(cells, swallows) {
			return rows, err == io.EOF
		}
		if line, _ := reader.FieldPos(0); strings.TrimSpace(strings.Join(cells, "")) != "" {
			rows = append(rows, newRow(line, text[start:reader.InputOffset()], cells))
		}
	}
}

// typedComma stands for the comma of "Lee, Ann" while a text is parted.
const typedComma = "\x01"

var (
	spacedComma = pattern(`,( +\pL)`)
	bareComma   = pattern(`,[^ \n]`)
	suffix      = pattern(`, ([js]r|ii|iii|iv)\b`)
)

// splitsAtSpacedCommas reports whether even a comma before a space and a letter parts
// cells, as it does in no saved CSV: under a header that is typed so, in lines of
// three or more words, and where columns are numbered and no other comma makes any.
func splitsAtSpacedCommas(lines []row, opts Options) bool {
	withCommas := without(lines, func(r row) bool { return !strings.Contains(r.text, ",") })
	typed := without(withCommas, func(r row) bool { return bareComma().MatchString(r.text) })
	several := count(typed, func(r row) bool {
		return count(strings.Split(suffix().ReplaceAllString(r.text, ""), ","), startsAsName) > 2
	})
	titled := func(r row) bool { return isTitle(strings.TrimSpace(r.text)) || isHeading(r.text) }
	numbered := count(opts.columns(), isPosition) > 0
	return several > 0 && 2*several >= len(lines)-count(lines, titled) ||
		numbered && len(typed) == len(withCommas) ||
		slices.ContainsFunc(typed, func(r row) bool {
			r = newRow(0, "", strings.Split(r.text, ","))
			return len(r.filled) > 1 && (opts.namedIn(r) || isHeader(r, row{}, every(r.filled, isHeading)))
		})
}

// splitShortRows parts a row such as "1, Ann" at every comma, if only then it is as long as its header.
func splitShortRows(table []row) {
	width := len(table[0].cells)
	for i, r := range table {
		if len(r.cells) >= width || len(r.cells) == 1 && strings.IndexFunc(r.text, unicode.IsLetter) == 0 {
			continue
		}
		if again, _ := readCSV(r.text, ','); len(again) == 1 && len(again[0].cells) == width {
			table[i] = newRow(r.line, r.text, again[0].cells)
		}
	}
}

// aligned returns a plain list, or the table whose columns are lined up with spaces
// under a header: two or more spaces, or in Chinese even one. With no header it takes three, in most lines.
func aligned(lines []row) []row {
	rows := make([]row, len(lines))
	var header row
	var gap string
	const wideGap = "   "
	inColumns := most(lines, func(r row) bool { return strings.Contains(strings.TrimSpace(r.text), wideGap) })
	split := func(text, gap string) row { return newRow(0, text, strings.Split(text, gap)) }
	for i, r := range lines {
		rows[i] = newRow(r.line, r.text, []string{strings.Trim(r.text, ",;\t\n ")})
		for _, try := range []string{"  ", " "} {
			if gap != "" || i > 30 || roleOf(r.text) != unknown || try == " " && !strings.ContainsFunc(r.text, isHan) {
				continue
			}
			if h := split(r.text, try); count(h.filled, isHeading) > 1 && slices.ContainsFunc(h.filled, isCertain) {
				header, gap = h, try
			}
		}
		if gap == "" {
			if inColumns {
				rows[i] = newRow(r.line, r.text, split(r.text, wideGap).filled)
			}
			continue
		}
		// Cells beyond the header's come of spaces within the name.
		cells, at := split(r.text, gap).filled, slices.IndexFunc(header.filled, isCertain)
		if end := at + 1 + len(cells) - len(header.filled); end > at+1 {
			cells = slices.Replace(cells, at, end, strings.Join(cells[at:end], " "))
		}
		rows[i] = newRow(r.line, r.text, cells)
	}
	return rows
}
