package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/magicsquare.git/internal/message"
)

// An entry is a row's name as it stands in the list.
type entry struct {
	row
	name, level string
}

func readRows(all []row, opts Options) (*List, error) {
	if len(all) > maxRows {
		return nil, errTooMany
	}
	l := &List{}
	var rows []row
	for _, r := range all {
		switch {
		case len(r.filled) == 0:
		case markupLine().MatchString(r.text):
			l.leave(r, "roster.left.no-name")
		default:
			rows = append(rows, r)
		}
	}
	entries, err := l.entriesOf(rows, opts)
	if err != nil {
		return nil, err
	}
	spaced := slices.ContainsFunc(entries, func(e entry) bool { return len(chineseNames(e.name)) > 2 })
	var labelled []entry
	for _, e := range entries {
		bare := withoutLabels(e.name)
		if bare != e.name {
			labelled = append(labelled, e)
		}
		names := namesIn(bare, spaced)
		if len(names) == 0 {
			l.leave(e.row, "roster.left.no-name")
		}
		for _, name := range names {
			l.Pupils = append(l.Pupils, Pupil{name, e.line, e.level})
		}
		if len(l.Pupils) > MaxNames {
			return nil, errTooMany
		}
	}
	if len(l.Pupils) == 0 {
		return nil, message.New("roster.empty")
	}
	if len(labelled) > 0 {
		l.note("roster.labels", message.Int(labelled[0].line), message.Quote(labelled[0].name))
	}
	slices.SortStableFunc(l.LeftOut, func(a, b Line) int { return cmp.Compare(a.Number, b.Number) })
	return l, nil
}

// entriesOf reads each header's table, and leaves out the titles among the names.
func (l *List) entriesOf(rows []row, opts Options) ([]entry, error) {
	var entries []entry
	if slices.Contains(opts.NameColumns, EveryCell) {
		if len(opts.NameColumns) > 1 || opts.LevelColumn != "" {
			return nil, message.New("roster.all-alone")
		}
		return l.everyCell(rows), nil
	}
	above, tables := l.tablesOf(rows, opts)
	for _, r := range above {
		entries = append(entries, entry{row: r, name: wordsOf(r)})
	}
	for _, t := range tables {
		its, err := l.readTable(t, opts)
		if err != nil {
			return nil, err
		}
		entries = append(entries, its...)
	}
	// A row that has a level is no title, though it may be a group.
	var titles, names []entry
	for _, e := range entries {
		if e.level == "" && isTitle(e.name) {
			titles = append(titles, e)
		} else {
			names = append(names, e)
		}
	}
	if len(titles) > len(names) { // then they are the names, as in a list of groups
		return entries, nil
	}
	for _, e := range titles {
		l.leave(e.row, "roster.left.title")
	}
	return names, nil
}

// everyCell takes each cell for a name, but for a row of titles, and numbers beside names.
func (l *List) everyCell(rows []row) (entries []entry) {
	isNumber := func(cell string) bool { return !strings.ContainsFunc(cell, unicode.IsLetter) }
	noted := false
	for _, r := range rows {
		names := without(r.filled, isNumber)
		switch {
		case len(names) == 0:
			names = r.filled
		case len(names) > 1 && every(names, isTitle):
			l.leave(r, "roster.left.title")
			continue
		case len(names) < len(r.filled) && !noted:
			l.note("roster.labels", message.Int(r.line), message.Quote(r.text))
			noted = true
		}
		for _, name := range names {
			entries = append(entries, entry{row: r, name: name})
		}
	}
	return entries
}

// tablesOf parts the rows at their headers. A lone heading says nothing of columns,
// so it starts no table. above is the pupils before the first header.
func (l *List) tablesOf(rows []row, opts Options) (above []row, tables []table) {
	headers := headersOf(rows, opts)
	var header row
	var body []row
	for i, r := range rows {
		_, isHeader := slices.BinarySearch(headers, i)
		switch {
		case isHeader:
			l.leave(r, "roster.left.header")
			l.chineseHeader = l.chineseHeader || slices.ContainsFunc(r.filled, func(cell string) bool {
				return strings.ContainsFunc(cell, isHan) && isHeading(cell)
			})
			if len(r.filled) == 1 && !opts.namedIn(r) {
				continue
			}
			if header.line == 0 {
				above = body
			} else if len(body) > 0 {
				tables = append(tables, newTable(header, body))
			}
			header, body = r, nil
		case len(headers) > 0 && i < headers[0] && isPreamble(r):
			l.leave(r, "roster.left.title")
		default:
			body = append(body, r)
		}
	}
	if len(body) > 0 {
		tables = append(tables, newTable(header, body))
	}
	return above, tables
}

func (l *List) readTable(t table, opts Options) (entries []entry, err error) {
	level := -1
	if opts.LevelColumn != "" {
		if level, err = t.find(opts.LevelColumn); err != nil {
			return nil, err
		}
	}
	layouts, err := t.layouts(opts, level)
	if err != nil {
		return nil, err
	}
	if len(layouts) > 1 && level >= 0 {
		return nil, message.New("roster.side-by-side", message.Int(t.rows[0].line))
	}
	l.leaveColumns(t, layouts, level)

	for _, r := range t.rows {
		switch {
		case slices.ContainsFunc(layouts, func(lay layout) bool { return lay.name(r) != "" }):
		case len(r.filled) == 1 && isWord(r.cells[0]) && !isPreamble(r): // a name added outside its column
			entries = append(entries, entry{row: r, name: r.cells[0]})
		default:
			l.leave(r, "roster.left.no-name")
		}
	}
	for _, lay := range layouts {
		for _, r := range t.rows {
			switch name := lay.name(r); {
			case name == "":
			case len(r.cells) > 1 && isSummary(name) && (len(r.filled) < len(t.header.filled) || isWholeName(name)),
				!isWord(name) && isSummary(r.filled[0]):
				l.leave(r, "roster.left.summary")
			default:
				entries = append(entries, entry{r, name, r.cell(level)})
			}
		}
	}
	if len(layouts) == 1 {
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.line, b.line) })
	}
	return entries, nil
}

// wordsOf joins a row's words, for want of knowing which are the name.
func wordsOf(r row) string {
	return strings.Join(without(r.filled, func(cell string) bool { return !startsAsName(cell) }), " ")
}

func (l *List) leaveColumns(t table, layouts []layout, level int) {
	used := map[int]bool{level: true}
	for _, lay := range layouts {
		for _, column := range lay.parts {
			used[column] = true
		}
	}
	for column, cells := range t.columns {
		if used[column] || len(cells) == 0 {
			continue
		}
		left := Column{column + 1, cmp.Or(t.header.cell(column), cells[0]), most(cells, isLevel)}
		if !slices.ContainsFunc(l.Columns, func(c Column) bool { return c.Number == left.Number && c.Text == left.Text }) {
			l.Columns = append(l.Columns, left)
		}
	}
}

func (l *List) checkNames() error {
	for _, p := range l.Pupils {
		if isGarbled(p.Name) {
			return message.New("roster.garbled", message.Int(p.Line), message.Quote(p.Name))
		}
	}
	return nil
}
