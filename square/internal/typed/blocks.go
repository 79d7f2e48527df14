package typed

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// read returns the tables that the page's dialects agree on.
func (p *page) read() ([]Table, *Fault) {
	in := func(d dialect) ([]Table, *Fault) { return reader{p, d}.tables() }
	usual, farFetched := p.dialects()
	tables, fault := agree(usual, in)
	if fault == nil || fault.Reason == Ambiguous || len(farFetched) == 0 {
		return tables, fault
	}
	tables, other := agree(farFetched, in)
	if other != nil && other.Reason != Ambiguous {
		return nil, likelier(fault, other)
	}
	return tables, other
}

// runs yields the stretches of lines between those of the given kinds,
// leaving out any that has no full row.
func runs(lines []line, between ...lineKind) iter.Seq[[]line] {
	return func(yield func([]line) bool) {
		first, full := 0, false
		for i := 0; i <= len(lines); i++ {
			if i < len(lines) && !slices.Contains(between, lines[i].kind) {
				full = full || lines[i].kind == fullRow
				continue
			}
			if full && !yield(lines[first:i]) {
				return
			}
			first, full = i+1, false
		}
	}
}

// tables reads every stretch of rows that prose leaves.
func (r reader) tables() ([]Table, *Fault) {
	all, fault := readEach(runs(r.lines, prose), r.section)
	if fault != nil || len(all) > 0 {
		return all, fault
	}
	if !slices.ContainsFunc(r.lines, func(l line) bool { return l.kind == prose }) {
		if rows := r.rowsOf(r.lines); len(rows) > 2 && isSquare(rows) {
			return []Table{r.table(rows)}, nil
		}
	}
	return nil, &Fault{Reason: NoGrid, Text: strings.TrimSpace(r.text), misfit: farthest}
}

func readEach(parts iter.Seq[[]line], read func([]line) ([]Table, *Fault)) ([]Table, *Fault) {
	var all []Table
	for lines := range parts {
		tables, fault := read(lines)
		if fault != nil {
			fault.Before += len(all)
			return nil, fault
		}
		if all = append(all, tables...); len(all) > maxTables {
			return nil, &Fault{Reason: TooLarge, Before: maxTables}
		}
	}
	return all, nil
}

// section reads rows with no prose among them. Empty lines may part grids, or
// only space out the rows of one; so may a spreadsheet's empty rows.
func (r reader) section(lines []line) ([]Table, *Fault) {
	whole := func(yield func([]line) bool) { yield(lines) }
	cuts := []iter.Seq[[]line]{runs(lines, gap)}
	blocks, spacedOut := 0, true
	for block := range cuts[0] {
		blocks++
		spacedOut = spacedOut && len(block) == 1
	}
	if blocks > 1 {
		if cuts = append(cuts, whole); spacedOut {
			slices.Reverse(cuts)
		}
	}
	if slices.ContainsFunc(lines, func(l line) bool { return l.kind == emptyRow }) {
		cuts = append(cuts, runs(lines, gap, emptyRow))
	}
	if r.rowEnd != 0 && len(lines) > 1 {
		cuts = append(cuts, func(yield func([]line) bool) {
			for i, l := range lines {
				if l.kind == fullRow && !yield(lines[i:i+1]) {
					return
				}
			}
		})
	}
	var nearest *Fault
	for _, cut := range cuts {
		tables, fault := readEach(cut, r.block)
		if fault == nil && len(tables) > 1 && slices.ContainsFunc(tables, func(t Table) bool { return t.Order() == 2 && (t.oneLine || r.rowEnd != 0) }) {
			continue // these are more likely rows of four
		}
		if fault == nil || fault.Reason == Ambiguous || fault.Before >= maxTables {
			return tables, fault
		}
		nearest = likelier(nearest, fault)
	}
	if nearest == nil {
		nearest = r.diagnose(r.rowsOf(lines))
	}
	return nil, nearest
}

// block reads the lines of one grid.
func (r reader) block(lines []line) ([]Table, *Fault) {
	rows := r.rowsOf(lines)
	if len(rows) > maxLines {
		return nil, &Fault{Reason: TooLarge, misfit: farthest}
	}
	tries := [][][]cell{rows}
	if body, surely := r.underHeader(lines, rows); body != nil {
		if tries = append(tries, body); surely {
			slices.Reverse(tries)
		}
	}
	for _, rows := range tries {
		var found []Table
		for _, shape := range r.shapes(rows) {
			if t := r.table(shape.rows); r.readable(t) && (len(found) == 0 || !found[0].equal(t)) {
				t.oneLine = shape.oneLine
				found = append(found, t)
			}
		}
		if len(found) > 1 {
			return nil, &Fault{Reason: Ambiguous, Readings: found[:2]}
		}
		if len(found) == 1 {
			return found, nil
		}
	}
	var nearest *Fault
	for _, rows := range tries {
		nearest = likelier(nearest, r.diagnose(rows))
	}
	return nil, nearest
}

// underHeader returns the rows after the first, if that may be a header: the
// top of a Markdown table, letters over the columns, or the order. It is
// surely one if it is ruled off and has no numbers.
func (r reader) underHeader(lines []line, rows [][]cell) (body [][]cell, surely bool) {
	for len(lines) > 0 && lines[0].kind == gap {
		lines = lines[1:]
	}
	if len(lines) < 2 || len(rows) < 2 {
		return nil, false
	}
	if lines[0].ruled && (!lines[1].ruled || len(lines) == 2) {
		return rows[1:], lines[0].numbers == 0
	}
	first := slices.IndexFunc(rows, hasContent)
	if first < 0 || first+2 >= len(rows) {
		return nil, false
	}
	top, body := withoutMargins(rows[first]), rows[first+1:]
	order := strconv.Itoa(countFunc(body, hasContent))
	switch r.join(top) {
	case order, order + " " + order, order + " x " + order, order + " × " + order, order + " X " + order:
		return body, false
	}
	if len(top) > 1 && isLetter(r.raw(top[0])) && r.isSequence(top) {
		return body, false
	}
	return nil, false
}

func (r reader) table(rows [][]cell) Table {
	t := Table{rows: rows, text: r.text, numbers: r.numbers, decimal: '.'}
	if r.decimal == '.' || len(rows) == 0 {
		return t
	}
	// A point groups digits only where something shows the comma to be the
	// decimal mark: a number with one, or semicolons between the cells.
	hasComma := func(c cell) bool { return strings.Contains(r.raw(c), ",") }
	if len(rows[0]) > 1 && rows[0][0].after == ';' || slices.ContainsFunc(rows, func(row []cell) bool { return slices.ContainsFunc(row, hasComma) }) {
		t.decimal = ','
	}
	return t
}

func (r reader) readable(t Table) bool {
	for text := range t.Cells() {
		if !r.isCell(text) {
			return false
		}
	}
	return true
}

func (r reader) isCell(spelling string) bool {
	return spelling == "" || isDigits(spelling) || isPlain(spelling) || r.numbers.Valid(spelling)
}

func (r reader) raw(c cell) string { return r.text[c.at:c.end] }

// join writes the start of a row with single spaces, for a comparison or a message.
func (r reader) join(row []cell) string {
	const most = 20
	var texts []string
	for _, c := range row[:min(len(row), most)] {
		texts = append(texts, cmp.Or(r.raw(c), "_"))
	}
	return strings.Join(texts, " ")
}
