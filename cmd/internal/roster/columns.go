package roster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A profile counts the cells of a column by what they look like.
type profile struct {
	col                int
	lettered, nameLike int
	whole              int // more than one word, or Chinese character
	surnames           int // one Chinese character that is a family name
	different          int
}

func profileOf(rows [][]string, col int) profile {
	p := profile{col: col}
	seen := map[string]bool{}
	for _, row := range rows {
		cell := withoutLabels(cellAt(row, col))
		if strings.ContainsFunc(cell, unicode.IsLetter) {
			p.lettered++
		}
		if !isNameLike(cell) {
			continue
		}
		p.nameLike++
		seen[cell] = true
		switch chinese, several := isChinese(cell), utf8.RuneCountInString(cell) > 1; {
		case strings.Contains(cell, " "), chinese && several:
			p.whole++
		case chinese && strings.Contains(surnames, cell):
			p.surnames++
		}
	}
	p.different = len(seen)
	return p
}

func (p profile) holdsWholeNames() bool { return 2*p.whole > p.nameLike }
func (p profile) holdsSurnames() bool   { return 2*p.surnames > p.nameLike }

// isVaried tells names from a column of classes or houses.
func (p profile) isVaried() bool { return 2*p.different > p.nameLike || p.nameLike < 4 }

func isNameLike(cell string) bool {
	const answers = " m f male female boy girl yes no y n true false present absent 男 女 是 否 "
	return strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsLetter(r) || r == '?' }) &&
		!strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsDigit(r) || r == '@' }) &&
		!strings.Contains(answers, " "+strings.ToLower(cell)+" ") && !strings.HasSuffix(cell, "班")
}

// unheadedNames finds the names in a table with no header by the look of its columns.
func (t table) unheadedNames() ([]string, error) {
	rows := t.rows
	for len(rows) > 1 && isTitleRow(rows[0], rows[len(rows)/2]) {
		rows = rows[1:]
	}
	if headings := filled(rows[0]); len(headings) > 1 {
		switch others := len(slices.DeleteFunc(slices.Clone(headings), func(h string) bool { return roleOf(h) != other })); {
		case others == len(headings) || others > 1 && len(rows) == 1:
			return nil, layoutError(`the list has no column of names: put the heading "Name" over it`)
		case others > 1:
			rows = rows[1:] // a header, though its word for names is a new one
		}
	}
	if len(rows) == 1 {
		if names := namesInRow(rows[0]); len(names) > 0 {
			return names, nil
		}
	}
	columns, err := nameColumns(rows, t.typedCommas)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, row := range rows {
		var parts []string
		for _, p := range columns {
			if cell := withoutLabels(cellAt(row, p.col)); cell != "" {
				parts = append(parts, cell)
			}
		}
		switch {
		case isChinese(strings.Join(parts, "")):
			names = append(names, strings.Join(parts, ""))
		case t.typedCommas:
			if next := cellAt(row, columns[0].col+1); len(columns) == 1 && isNameLike(next) {
				parts = append(parts, next)
			}
			names = append(names, strings.Join(parts, ", "))
		default:
			names = append(names, strings.Join(parts, " "))
		}
	}
	return names, nil
}

// isTitleRow reports whether row has one cell, unlike the typical row of a table, and is no pupil with one name.
func isTitleRow(row, typical []string) bool {
	cells := filled(row)
	return len(cells) == 1 && (isTitle(cells[0]) && !isTitle(filled(typical)[0]) ||
		len(filled(typical)) > 1 && (strings.Count(cells[0], " ") > 2 || !isNameLike(cells[0])))
}

func filled(row []string) []string {
	var cells []string
	for _, cell := range row {
		if cell = tidy(cell); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// namesInRow returns the cells of a list typed on one line, or nil if they are one pupil's.
func namesInRow(row []string) []string {
	cells := filled(row)
	if slices.ContainsFunc(cells, func(cell string) bool { return !isNameLike(cell) }) {
		return nil
	}
	whole := func(col int) bool { return profileOf([][]string{cells}, col).holdsWholeNames() }
	if len(cells) > 2 || len(cells) == 2 && whole(0) && whole(1) {
		return cells
	}
	return nil
}

// nameColumns returns the columns that make up a name, in the order to join them.
func nameColumns(rows [][]string, typedCommas bool) ([]profile, error) {
	const widest = 50
	var columns []profile
	var fallback profile
	for col := range min(len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) })), widest) {
		p := profileOf(rows, col)
		if 2*p.nameLike >= len(rows) && (p.isVaried() || p.holdsSurnames()) {
			columns = append(columns, p)
		}
		if p.nameLike+p.lettered > fallback.nameLike+fallback.lettered {
			fallback = p
		}
	}
	switch {
	case len(columns) == 0:
		return []profile{fallback}, nil // such as "Pupil 1", or seat numbers
	case len(columns) == 1:
		return columns, nil
	}
	first, second := columns[0], columns[1]
	switch {
	case second.holdsSurnames() && !first.holdsSurnames():
		return []profile{second, first}, nil
	case !first.holdsWholeNames() && len(columns) == 3 && columns[2].col == first.col+2 && !columns[2].holdsWholeNames():
		return columns, nil
	case !first.holdsWholeNames(), typedCommas && !second.holdsWholeNames():
		return columns[:2], nil
	case second.holdsWholeNames() && second.different == second.nameLike:
		row := rows[len(rows)/2]
		return nil, layoutError(fmt.Sprintf(`columns %d (%s) and %d (%s) both look like names: put the heading "Name" over each one to use`,
			first.col+1, quote(cellAt(row, first.col)), second.col+1, quote(cellAt(row, second.col))))
	}
	return columns[:1], nil
}
