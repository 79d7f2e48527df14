package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
)

// A table is the rows under one header, or under none.
type table struct {
	header  row
	rows    []row
	columns [][]string // the filled cells of each, titles aside
}

func newTable(header row, rows []row) table {
	t := table{header: header, rows: rows}
	untitled := without(rows, func(r row) bool { return len(r.filled) == 1 && isTitle(r.filled[0]) })
	if len(untitled) == 0 {
		untitled = rows
	}
	for _, r := range untitled {
		for column, cell := range r.cells {
			if column == len(t.columns) {
				t.columns = append(t.columns, nil)
			}
			if cell != "" {
				t.columns[column] = append(t.columns[column], cell)
			}
		}
	}
	return t
}

// A layout is the columns, from 0, that make up a name.
type layout struct {
	parts      []int
	givenFirst bool    // so a Chinese name is turned round
	spare      *layout // for a row that has nothing in the parts
}

func (l layout) name(r row) string {
	var parts []string
	for _, column := range l.parts {
		if r.cell(column) != "" {
			parts = append(parts, r.cell(column))
		}
	}
	switch {
	case len(parts) == 0 && l.spare != nil:
		return l.spare.name(r)
	case !every(parts, isChinese):
		return strings.Join(parts, " ")
	case l.givenFirst:
		slices.Reverse(parts)
	}
	return strings.Join(parts, "")
}

// find returns the column of a heading or a number.
func (t table) find(column string) (int, error) {
	n, err := strconv.Atoi(column)
	switch {
	case err == nil && n >= 1 && n <= max(len(t.columns), len(t.header.cells)):
		return n - 1, nil
	case err == nil:
		return 0, message.New("roster.no-column", message.Int(n), message.Int(len(t.columns)))
	case t.header.columnOf(column) >= 0:
		return t.header.columnOf(column), nil
	case len(t.header.filled) == 0:
		return 0, message.New("roster.no-header", message.Quote(column))
	}
	return 0, message.New("roster.no-heading", message.Quote(column), message.Int(t.header.line),
		message.Quote(t.header.text))
}

// layouts returns where the names are: in several places if lists stand side by side.
func (t table) layouts(opts Options, level int) ([]layout, error) {
	var asked layout
	for _, column := range opts.NameColumns {
		at, err := t.find(column)
		if err != nil {
			return nil, err
		}
		asked.parts = append(asked.parts, at)
	}
	if len(asked.parts) > 0 {
		return []layout{asked}, nil
	}
	if headed := t.byHeadings(); len(headed) > 0 {
		return headed, nil
	}
	return t.byContent(opts, level)
}

// byHeadings takes the first column of each role. A heading of names that comes
// again starts another list.
func (t table) byHeadings() []layout {
	var lists []map[role]int
	for column, cell := range t.header.cells {
		its := roleOf(cell)
		if its <= other || column >= len(t.columns) || len(t.columns[column]) == 0 {
			continue
		}
		if !isCertain(cell) && !most(t.columns[column], startsAsName) { // "Student" may stand over numbers
			continue
		}
		if len(lists) == 0 {
			lists = append(lists, map[role]int{})
		}
		last := lists[len(lists)-1]
		if first, taken := last[its]; !taken {
			last[its] = column
		} else if t.header.cells[first] == cell {
			lists = append(lists, map[role]int{its: column})
		}
	}
	var layouts []layout
	for _, roles := range lists {
		layouts = append(layouts, t.layoutOf(roles))
	}
	return layouts
}

// layoutOf prefers a column of whole names. Beside only a given or a family name
// that it does not hold, a column headed "Name" is the missing part.
func (t table) layoutOf(roles map[role]int) layout {
	of := func(r role) int {
		if column, ok := roles[r]; ok {
			return column
		}
		return -1
	}
	whole, given, family := of(wholeName), of(givenName), of(familyName)
	isPart := whole >= 0 && (given < 0) != (family < 0) && !most(t.rows, func(r row) bool {
		return strings.Contains(r.cell(whole), r.cell(max(given, family)))
	})
	switch {
	case isPart && given < 0:
		whole, given = -1, whole
	case isPart:
		whole, family = -1, whole
	case whole < 0 && given < 0:
		given = of(nickname)
	}
	parts := layout{parts: []int{given, family, of(secondFamilyName)}, givenFirst: true}
	if whole < 0 {
		return parts
	}
	return layout{parts: []int{whole}, spare: &parts}
}

// byContent finds the names among the columns of words. One is the names; two are
// joined, unless they look like two lists; more are unclear.
func (t table) byContent(opts Options, level int) ([]layout, error) {
	words := t.wordColumns(level)
	whole := func(i int) bool { return most(t.columns[words[i]], isWholeName) }
	allWhole := func(i int) bool { return every(t.columns[words[i]], isWholeName) }
	surnames := func(i int) bool { return most(t.columns[words[i]], isChineseSurname) }
	// After the name, a column that repeats a few values holds houses or teachers.
	for n := len(words); n > 1 && repeats(t.columns[words[n-1]]) && !surnames(n-1) && (n > 2 || allWhole(0)); n-- {
		words = words[:n-1]
	}
	oneRow := every(t.columns, func(cells []string) bool { return len(cells) <= 1 && every(cells, isWord) })
	switch {
	case len(words) == 0 && len(t.header.filled) > 1:
		return nil, &UnclearError{Message: message.New("roster.no-names-column", message.Int(t.header.line))}
	case len(words) == 0: // such as "Pupil 1", or seat numbers
		first := slices.IndexFunc(t.columns, func(cells []string) bool { return most(cells, startsAsName) })
		if first < 0 {
			first = slices.IndexFunc(t.columns, func(cells []string) bool { return len(cells) > 0 })
		}
		return []layout{{parts: []int{first}}}, nil
	case len(words) == 1:
		return []layout{{parts: words}}, nil
	case oneRow && (len(words) > 2 || whole(0) && whole(1)): // a list typed along one line
		var each []layout
		for column := range t.columns {
			each = append(each, layout{parts: []int{column}})
		}
		return each, nil
	case words[1] > words[0]+1 && len(t.columns[words[0]+1]) > 0, // as in a register in two numbered halves
		slices.ContainsFunc(t.rows, func(r row) bool { return isTitle(r.cell(words[0])) && isTitle(r.cell(words[1])) }):
		return nil, t.unclear(words, opts)
	case len(words) == 2 && (surnames(0) || surnames(1)):
		return []layout{{parts: words, givenFirst: !surnames(0)}}, nil
	case len(words) == 2 && allWhole(0) && !whole(1) && !oneRow && !most(t.columns[words[0]], isChinese):
		return []layout{{parts: words[:1]}}, nil
	case len(words) > 2, whole(0) && whole(1), allWhole(0), allWhole(1) && repeats(t.columns[words[0]]),
		every(t.columns[words[0]], isChinese):
		return nil, t.unclear(words, opts)
	}
	return []layout{{parts: words}}, nil
}

// wordColumns passes over numbers, addresses, answers such as M and F, and, beside
// other words, those all in small letters.
func (t table) wordColumns(level int) []int {
	var words, capitalised []int
	for column, cells := range t.columns {
		if column == level || len(cells) == 0 || 2*count(cells, isWord) < len(cells) || areAnswers(cells) {
			continue
		}
		words = append(words, column)
		if all := strings.Join(cells, ""); all != strings.ToLower(all) || !strings.ContainsFunc(all, unicode.IsLower) {
			capitalised = append(capitalised, column)
		}
	}
	if len(capitalised) > 0 {
		return capitalised
	}
	return words
}

// unclear offers every cell, the columns joined, and the first two by themselves.
func (t table) unclear(words []int, opts Options) error {
	var numbers, samples []string
	for _, column := range words {
		numbers, samples = append(numbers, strconv.Itoa(column+1)), append(samples, t.columns[column][0])
	}
	refusal := &UnclearError{Message: message.New("roster.columns", message.Int(len(words)), quoteSome(samples))}
	if len(numbers) > 3 { // more than a name has parts
		numbers = numbers[:2]
	}
	for _, columns := range [][]string{{EveryCell}, numbers, numbers[:1], numbers[1:2]} {
		if columns[0] != EveryCell || opts.LevelColumn == "" {
			refusal.Choices = append(refusal.Choices, Options{opts.Encoding, columns, opts.LevelColumn})
		}
	}
	return refusal
}

func repeats(cells []string) bool {
	return len(cells) >= 3 && 2*len(slices.Compact(slices.Sorted(slices.Values(cells)))) <= len(cells)
}

// areAnswers needs more than "No", which is also a name.
func areAnswers(cells []string) bool {
	const answers = " m f male female boy girl yes no y n true false present absent 男 女 是 否 " +
		"h hombre mujer sí g garçon fille masculin féminin oui non w männlich weiblich ja nein "
	isAnswer := func(cell string) bool {
		return isLevel(cell) || strings.Contains(answers, " "+strings.ToLower(cell)+" ")
	}
	return every(cells, isAnswer) && !every(cells, func(cell string) bool { return cell == "No" })
}

// isWholeName reports whether a cell has several words, or Chinese characters.
func isWholeName(cell string) bool {
	cell = withoutLabels(cell)
	return strings.Contains(cell, " ") || isChinese(cell) && utf8.RuneCountInString(cell) > 1
}

func isChineseSurname(cell string) bool {
	first, size := utf8.DecodeRuneInString(cell)
	return size == len(cell) && decode.IsSurname(first)
}
