package typed

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"example.com/magicsquare.git/square/internal/cell"
	"example.com/magicsquare.git/square/internal/notation"
)

// A line is a line of the input, with a count of what it holds. The count is the
// same in every way to part it, so that no way can succeed by skipping a row.
type line struct {
	grammar      Grammar
	number       int
	typed        string
	text         string // without the label and the total
	label, total string
	ruled        bool // a border follows it
	prose        bool // a sentence, a sum, a question's number, R's "[,1]", or a line that starts "Total"

	// Of the pieces between marks of any kind. A slip is no cell, and no word either: "1l", "2x" or "-".
	numbers, blanks, letters, slips, words uint16
	startsWithCell                         bool
}

var patterns = sync.OnceValue(func() (p struct{ label, lead, heading, sum *regexp.Regexp }) {
	const row = `(?:(?i:row ?|r)\d+|第 ?[\d一二三四五六七八九十]+ ?(?:行|橫?列))(?: *[:,;\t]| +)|\[\d+,\]`
	const question = `(?:\d+|[a-zA-Z]|[ivx]+)[):] |Q\d+[.):] |\((?:[a-z]|[ivx]+)\) `
	p.label = regexp.MustCompile(`^(?:` + row + `|` + question + `)`)
	p.lead = regexp.MustCompile(`^(?:[^|;]*:|\d+\.) +`)
	p.heading = regexp.MustCompile(`^(?:\[,\d+\]|\(\d+\)$|\d\d?[.)]$|\W*(?:(?i:totals?|sums?)\b|合[计計]|[总總幻]?和))`)
	p.sum = regexp.MustCompile(`\d(?:[+×*÷]| [+×*÷/] )\d`)
	return p
})

// lineOf takes off a line the quotes that a spreadsheet puts round a row typed in
// one cell, a label such as "Row 2:" or "b)", and a total after "=".
func lineOf(from notation.Line, g Grammar) line {
	text := strings.Trim(from.Text, " ")
	l := line{grammar: g, number: from.Number, typed: text}
	if len(text) > 2 && text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 {
		text = text[1 : len(text)-1]
	}
	switch g {
	case AnyText:
		l.text = text
		l.countPieces()
		return l
	case Expressions:
		text = cell.CloseUp(text)
	}
	if head := text[:min(len(text), 24)]; len(text) < 4 || strings.Trim(head, "0123456789 \t,;|.-/_") != "" {
		if label := patterns().label.FindString(head); !strings.HasPrefix(label, "(") || strings.Count(text, "(") == 1 {
			l.label, text = strings.TrimFunc(label, notation.IsMark), strings.TrimLeft(text[len(label):], " ")
		}
		l.prose = patterns().heading.MatchString(head)
	}
	// Any lead is a label before a framed row, and one with a colon before a whole grid.
	if strings.ContainsAny(text, "|;") && strings.ContainsAny(text[:min(len(text), 24)], ":.") {
		lead := patterns().lead.FindString(text[:min(len(text), 24)])
		if rest := text[len(lead):]; lead != "" &&
			(isFramed(rest) || strings.Contains(lead, ":") && isWholeGrid(rest)) {
			l.label, text = strings.TrimSpace(lead), rest
		}
	}
	l.text, l.total = cutTotal(text)
	l.countPieces()
	l.prose = l.prose || l.words > 0 && (strings.HasSuffix(text, ".") || strings.HasSuffix(text, "。")) || l.isSum()
	return l
}

// isSum reports whether a line is a calculation, such as 8 + 1 + 6 = 15.
func (l line) isSum() bool {
	return l.total != "" && patterns().sum.MatchString(l.text[:min(len(l.text), sample)])
}

func isFramed(text string) bool { return len(text) > 1 && text[0] == '|' && text[len(text)-1] == '|' }

// isWholeGrid reports whether a line has rows of three pieces or more between semicolons.
func isWholeGrid(text string) bool {
	_, rest, _ := strings.Cut(text, ";")
	second, _, ok := strings.Cut(rest[:min(len(rest), 1<<12)], ";")
	return ok && len(strings.FieldsFunc(second, notation.IsMark)) > 2
}

// cutTotal cuts a number off a row after its only "=" or arrow. Straight after a comma, "=" starts a cell.
func cutTotal(text string) (cells, total string) {
	for _, sign := range [...]string{"=", "→", "->"} {
		cells, total, ok := strings.Cut(text, sign)
		if ok && cells != "" && !strings.ContainsAny(cells[len(cells)-1:], ",;|\t"+notation.Boundary) &&
			cell.Read(total, cell.Point).Kind == cell.Number {
			return strings.TrimRight(cells, " "), strings.TrimSpace(total)
		}
	}
	return text, ""
}

const sample = 1 << 8 // of a longer line, this many bytes tell its kind

func (l *line) countPieces() {
	isEnd := func(r rune) bool { return notation.IsMark(r) || r == '"' || r == ']' }
	for piece := range strings.FieldsFuncSeq(l.text[:min(len(l.text), sample)], isEnd) {
		l.count(piece)
	}
}

func (l *line) count(piece string) {
	if l.grammar.isExpression(piece, cell.Value{}) && !cell.IsLetter(piece) {
		piece = "0" // it shows a row as a number does
	}
	if piece[0] == '(' || piece[0] == '[' || piece[len(piece)-1] == ')' {
		piece = strings.Trim(piece, "()[") // a cell in brackets may hold spaces
	}
	switch kind := cell.Read(piece, cell.Point).Kind; {
	case kind == cell.Number || kind == cell.TooLong:
		l.numbers++
	case cell.IsLetter(piece):
		l.letters++
	case kind == cell.Blank:
		l.blanks++
	case piece == "/" || piece == "=": // may end a row
	case strings.ContainsFunc(piece, unicode.IsLetter) && !strings.ContainsFunc(piece, unicode.IsDigit):
		l.words++
	default:
		l.slips++
	}
	l.startsWithCell = l.startsWithCell || l.cells() > 0 && l.words == 0
}

func (l line) cells() int     { return int(l.numbers + l.blanks) }
func (l line) pieces() int    { return l.cells() + int(l.letters+l.slips+l.words) }
func (l line) isGap() bool    { return l.text == "" }
func (l line) isFilled() bool { return l.pieces() > 0 }

// boxes counts the cells of a line that has marks stronger than spaces. It is 0 for any other.
func (l line) boxes() int {
	for _, mark := range [...]string{notation.Boundary, "|", "\t", ";", ","} {
		if n := strings.Count(strings.Trim(l.text, "|"), mark); n > 1 || n == 1 && !strings.HasSuffix(l.text, mark) {
			return n + 1
		}
	}
	return 0
}

func (l line) width() int { return cmp.Or(l.boxes(), l.pieces()) }

// isRow reports whether a line is a row wherever it stands: it holds only cells, or
// it starts with one, and has three for every word and more than one for every slip.
func (l line) isRow() bool {
	if l.words+l.slips == 0 {
		return !l.prose && !cell.IsLetter(l.text) && (l.pieces() > 1 || !l.grammar.isExpression(l.text, cell.Value{}))
	}
	return !l.prose && l.cells() > int(l.slips) && l.cells() >= int(3*l.words) &&
		(l.startsWithCell || isWholeGrid(l.text))
}

// hasFewWords reports whether a line may be a row with a fault or a label: fewer than half its cells are words.
func (l line) hasFewWords() bool {
	first, _, _ := strings.Cut(l.text, " ")
	return !l.prose && l.width() > max(2*int(l.words), 2) && !strings.HasSuffix(first, ":")
}

// alike reports whether a line is laid out like another. A title fills only one box.
func (l line) alike(other line) bool {
	isStrong := func(r rune) bool { return r != ' ' && notation.IsMark(r) }
	return !l.prose && l.boxes() == other.boxes() && l.width() == other.width() &&
		(l.boxes() == 0 || strings.ContainsFunc(strings.TrimFunc(l.text, notation.IsMark), isStrong))
}

// continues reports whether a line carries on a list of numbers in a sentence.
func (l line) continues(sentence line) bool {
	list, brokenOff := strings.CutSuffix(sentence.text, ",")
	return brokenOff && strings.Contains(list, ", ") && cell.IsDigits(list[len(list)-1:]) && l.isFilled()
}
