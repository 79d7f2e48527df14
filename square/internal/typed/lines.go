package typed

import (
	"regexp"
	"strings"
	"sync"
)

// A page is a text whose lines are sorted into kinds. The kinds are the same
// in every dialect, so that no reading can succeed by skipping a row.
type page struct {
	text    string
	numbers Numbers
	lines   []line
	framed  bool // rows stand between pipes, as in Markdown
}

type line struct {
	at, end uint32
	kind    lineKind
	ruled   bool // a line of dashes follows it
	// Counts of its pieces, between separators of any kind.
	cells, numbers, words uint32
	startsWithCell        bool
}

type lineKind uint8

const (
	gap      lineKind = iota // empty
	prose                    // a title, a heading, the rules or an ID
	emptyRow                 // separators only
	fullRow
)

func (p *page) textOf(l line) string { return p.text[l.at:l.end] }

// classify fills in p.lines.
func (p *page) classify() *Fault {
	at := 0
	for text := range strings.Lines(p.text) {
		l := p.trimmed(at, at+len(text))
		at += len(text)
		var before *line
		if len(p.lines) > 0 {
			before = &p.lines[len(p.lines)-1]
		}
		switch text = p.textOf(l); {
		case text == "":
			if before == nil || before.kind == gap {
				continue
			}
		case isRule(text):
			if before != nil {
				before.ruled = true
			}
			continue
		case before != nil && before.kind == prose && runsOn(p.textOf(*before), text):
			l.kind = prose
		default:
			l = p.sorted(l)
		}
		if len(p.lines) == maxLines {
			return &Fault{Reason: TooLarge}
		}
		p.lines = append(p.lines, l)
	}
	p.framed = p.isFramed()
	return nil
}

var rowLabel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?i:row|r) ?\d+|第 ?[\d一二三四五六七八九十]+ ?(?:行|橫?列)) *[:,;\t]`)
})

// trimmed returns a line without the spaces at its ends, a label such as
// "Row 2:", or the quotes that a spreadsheet puts round a row typed in one cell.
func (p *page) trimmed(at, end int) line {
	end = at + len(strings.TrimRight(p.text[at:end], " \n"))
	text := strings.TrimLeft(p.text[at:end], " ")
	if text != "" && (text[0]|0x20 == 'r' || strings.HasPrefix(text, "第")) {
		text = text[len(rowLabel().FindString(text)):]
	}
	at = end - len(text)
	if len(text) > 2 && text[0] == '"' && strings.IndexByte(text[1:], '"') == len(text)-2 {
		at, end = at+1, end-1
	}
	return line{at: uint32(at), end: uint32(end)}
}

// isRule reports whether text is a horizontal line of a drawn table.
func isRule(text string) bool {
	return strings.Trim(text, "-=+|: \t") == "" && (strings.Contains(text, "--") || strings.Contains(text, "==") ||
		strings.ContainsAny(text, "+:") || strings.Contains(text, "-") && strings.Contains(text, "|")) ||
		len(text) > 4 && strings.Trim(text, "_") == ""
}

// runsOn reports whether text carries on a list of numbers in a sentence.
func runsOn(sentence, text string) bool {
	end := len(sentence) - 1
	brokenOff := end > 0 && sentence[end] == ',' && isDigit(sentence[end-1]) && strings.Contains(sentence, ", ")
	return brokenOff || len(text) > 1 && strings.HasSuffix(text, ".") && isDigit(text[len(text)-2]) && !strings.ContainsAny(text, "; ")
}

// sorted counts the pieces of a line, and tells its kind from them.
func (p *page) sorted(l line) line {
	text := p.textOf(l)
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < 128 && parts[r] || r == '"' }) {
		switch {
		case isDigits(piece) || isPlain(piece) || p.numbers.Valid(spell(piece, '.')) || p.numbers.Valid(spell(piece, ',')):
			l.numbers++
			l.cells++
		case piece == "/": // may end a row
		case spell(piece, '.') == "":
			l.cells++
		default:
			l.words++
		}
		l.startsWithCell = l.startsWithCell || l.words == 0
	}
	sentence := strings.HasSuffix(text, ".") || strings.HasSuffix(text, "。")
	switch {
	case l.cells+l.words == 0:
		l.kind = emptyRow
	case l.words == 0 && !isLetter(text), l.startsWithCell && l.numbers >= 5*max(l.words, 1) && !sentence:
		l.kind = fullRow
	default:
		l.kind = prose
	}
	return l
}

func (p *page) isFramed() bool {
	framed := false
	for _, l := range p.lines {
		if text := p.textOf(l); l.kind >= emptyRow && strings.Contains(text, "|") {
			if framed = len(text) > 1 && text[0] == '|' && text[len(text)-1] == '|'; !framed {
				break
			}
		}
	}
	return framed
}

// admitDoubtful makes rows of the lines of prose that may be rows with a slip
// in them, and reports whether there were any.
func (p *page) admitDoubtful() bool {
	alone := !p.hasRows()
	admitted := false
	for i, l := range p.lines {
		if l.kind != prose {
			continue
		}
		neighbours, asLong, boxedAlike := 0, false, false
		for _, j := range []int{i - 1, i + 1} {
			if j >= 0 && j < len(p.lines) && p.lines[j].kind == fullRow {
				neighbours++
				asLong = asLong || p.lines[j].cells+p.lines[j].words == l.cells+l.words
				boxedAlike = boxedAlike || sameBoxes(p.textOf(l), p.textOf(p.lines[j]))
			}
		}
		mostlyNumbers := l.numbers > 0 && l.cells > l.words
		if boxedAlike && l.numbers > 0 || neighbours == 2 && (asLong || l.startsWithCell) || asLong && (l.startsWithCell || mostlyNumbers) ||
			(alone || neighbours > 0) && l.startsWithCell && mostlyNumbers || alone && l.numbers >= 3*l.words && mostlyNumbers {
			p.lines[i].kind, admitted = fullRow, true
		}
	}
	return admitted
}

// sameBoxes reports whether text has as many separators as row, and unlike a
// title fills more than one of the boxes between them.
func sameBoxes(text, row string) bool {
	for _, separator := range []string{"\t", ",", ";", "|"} {
		if strings.Count(text, separator) == strings.Count(row, separator) && strings.Contains(strings.Trim(text, separator+" "), separator) {
			return true
		}
	}
	return false
}

func (p *page) hasRows() bool {
	for _, l := range p.lines {
		if l.kind == fullRow {
			return true
		}
	}
	return false
}
