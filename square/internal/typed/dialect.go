package typed

import (
	"slices"
	"strings"
)

// A dialect is one way to take the punctuation. In all of them spaces part
// cells, and two other separators in a row hold an empty cell between them.
type dialect struct {
	rowEnd       byte // ends a row within a line, or 0
	decimal      byte // the decimal mark; the other of '.' and ',' may group digits
	commaInside  bool // a comma between digits belongs to the number
	spaceInside  bool // so does a space before three digits
	tabsAsSpaces bool
}

// parts tells the characters that may part cells.
var parts = [256]bool{' ': true, '\t': true, ',': true, ';': true, '|': true}

// dialects lists the ways to read p that could give different results. The
// far-fetched ones count only if none of the usual ones works.
func (p *page) dialects() (usual, farFetched []dialect) {
	has := func(test func(text string) bool) bool {
		return slices.ContainsFunc(p.lines, func(l line) bool { return l.kind >= emptyRow && test(p.textOf(l)) })
	}
	holds := func(part string) bool { return has(func(text string) bool { return strings.Contains(text, part) }) }

	usual = []dialect{{decimal: '.'}}
	innerComma := has(hasInnerComma)
	if innerComma && !has(hasBareComma) {
		usual = append(usual, dialect{decimal: ',', commaInside: true}, dialect{decimal: '.', commaInside: true})
	}
	if innerComma && holds(`"`) || !innerComma && holds(";") && holds(".") {
		usual = append(usual, dialect{decimal: ','})
	}
	tabs, semicolons, slashes := holds("\t"), holds(";"), holds(" / ")
	spaces, commas, pipes := holds(" "), holds(","), holds("|")
	for _, d := range usual {
		if semicolons && (tabs || spaces || commas || pipes) {
			usual = append(usual, dialect{rowEnd: ';', decimal: d.decimal, commaInside: d.commaInside})
		}
		if slashes {
			farFetched = append(farFetched, dialect{rowEnd: '/', decimal: d.decimal, commaInside: d.commaInside})
		}
		if spaces && (tabs || semicolons || commas || pipes) {
			d.spaceInside = true
			farFetched = append(farFetched, d)
		}
	}
	if tabs {
		for _, d := range usual {
			d.tabsAsSpaces = true
			farFetched = append(farFetched, d)
		}
	}
	return usual, farFetched
}

func hasInnerComma(text string) bool {
	for i := 1; i+1 < len(text); i++ {
		if text[i] == ',' && isDigit(text[i-1]) && isDigit(text[i+1]) {
			return true
		}
	}
	return false
}

// hasBareComma reports whether a comma parts two cells with no space after it,
// which nobody does who also writes commas within numbers.
func hasBareComma(text string) bool {
	for i := range len(text) - 1 {
		if next := text[i+1]; text[i] == ',' && next != ' ' && next != '\t' && (i == 0 || !isDigit(text[i-1]) || !isDigit(next)) {
			return true
		}
	}
	return false
}

// A reader reads a page in one dialect.
type reader struct {
	*page
	dialect
}

// rowsOf splits lines into rows of cells.
func (r reader) rowsOf(lines []line) [][]cell {
	var rows [][]cell
	for _, l := range lines {
		if l.kind == gap {
			continue
		}
		if r.framed && r.text[l.at] == '|' && l.end-l.at > 1 && r.text[l.end-1] == '|' {
			l.at, l.end = l.at+1, l.end-1
		}
		cells, first := r.split(l), 0
		for i, c := range cells {
			if i+1 < len(cells) && c.after != r.rowEnd {
				continue
			}
			// Nothing after the last row end, or between two, is no row.
			if (i > first || !c.empty()) && len(rows) <= maxLines {
				rows = append(rows, cells[first:i+1:i+1])
			}
			first = i + 1
		}
	}
	return rows
}

func (r reader) split(l line) []cell {
	cells := make([]cell, 0, l.cells+l.words+1)
	text := r.text[:l.end]
	open := true // no cell has come since the last separator
	for at := l.at; at < l.end; {
		switch c := text[at]; {
		case c == ' ' || c == '\t' && r.tabsAsSpaces:
			at++
		case parts[c] || c == '/' && r.rowEnd == '/':
			if open {
				cells = append(cells, cell{at: at, end: at})
			}
			cells[len(cells)-1].after, open = c, true
			at++
		default:
			end := uint32(r.cellEnd(text, int(at)))
			cells = append(cells, cell{at, end, ' '})
			if text[at:end] == `""` {
				cells[len(cells)-1].end = at
			}
			at, open = end, false
		}
	}
	if open {
		cells = append(cells, cell{l.end, l.end, ' '})
	}
	return cells
}

// cellEnd returns the end of the cell that starts at text[at].
func (r reader) cellEnd(text string, at int) int {
	end := at + 1
	if text[at] == '"' {
		end += strings.IndexByte(text[end:], '"') + 1
	}
	for ; end < len(text); end++ {
		c := text[end]
		if !parts[c] {
			continue
		}
		rest := text[end+1:]
		digits := 0
		for digits < min(len(rest), 4) && (r.commaInside || r.spaceInside) && isDigit(rest[digits]) {
			digits++
		}
		inside := c == ',' && r.commaInside && digits > 0 || c == ' ' && r.spaceInside && digits == 3
		if !inside || !isDigit(text[end-1]) {
			break
		}
	}
	return end
}
