package words

import (
	"strings"

	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/square"
)

// Number writes x for a sentence, with a true minus sign and a decimal point.
// [Language.Number] has the language's own decimal mark.
func Number(x square.Number, in square.Notation) string { return string(phrase.Number(x, in)) }

// Number writes x for a sentence, with a true minus sign and the language's decimal mark.
func (l Language) Number(x square.Number, in square.Notation) string {
	return phrase.Number(x, in).In(string(l))
}

// List joins items as in "3, 5 and 7". Semicolons part numbers that have a decimal comma.
func (l Language) List(items []string) string { return message.Join(string(l), "list.and", items) }

// clauses joins statements, which not every language does as it joins nouns.
func (l Language) clauses(items []string) (text string) {
	for i, item := range items {
		switch i {
		case 0:
			text = item
		case len(items) - 1:
			text = l.Say("step.clause.last", text, item)
		default:
			text = l.Say("step.clause.next", text, item)
		}
	}
	return text
}

// Sentences joins sentences into a paragraph.
func (l Language) Sentences(sentences ...string) string {
	return strings.Join(sentences, l.Say("sentence.space"))
}

// Line names a line within a sentence, as in "row 2".
func (l Language) Line(line square.Line) string {
	return lines.Line{Kind: lines.Kind(line.Kind), Index: line.Index}.In(string(l))
}

func (l Language) lineList(all []square.Line) string {
	names := make([]string, len(all))
	for i, line := range all {
		names[i] = l.Line(line)
	}
	return l.List(names)
}

// Cell names a cell within a sentence, as in "row 2, column 3".
func (l Language) Cell(c square.Cell) string { return phrase.Cell(c).In(string(l)) }
