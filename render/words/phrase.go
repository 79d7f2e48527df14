package words

import (
	"strconv"
	"strings"

	"example.com/magicsquare.git/square"
)

// Number writes x for a sentence, with a true minus sign.
func Number(x square.Number, in square.Notation) string {
	return strings.Replace(x.Text(in), "-", "−", 1)
}

// List joins items as in "3, 5 and 7".
func (l Language) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return l.Say("list.and", strings.Join(items[:last], l.Say("list.comma")), items[last])
}

// Sentences joins sentences into a paragraph.
func (l Language) Sentences(sentences ...string) string {
	return strings.Join(sentences, l.Say("sentence.space"))
}

// Line names a line within a sentence, as in "row 2".
func (l Language) Line(line square.Line) string {
	key := [...]Key{square.Row: "line.row", square.Column: "line.column", square.Diagonal: "line.diagonal", square.AntiDiagonal: "line.anti-diagonal"}
	return l.Say(key[int(line.Kind)%len(key)], strconv.Itoa(line.Index+1))
}

// Cell names a cell within a sentence, as in "row 2, column 3".
func (l Language) Cell(c square.Cell) string {
	return l.Say("cell", strconv.Itoa(c.Row+1), strconv.Itoa(c.Col+1))
}

// capital starts a sentence with a capital letter.
func capital(sentence string) string {
	for i := range sentence {
		if i > 0 {
			return strings.ToUpper(sentence[:i]) + sentence[i:]
		}
	}
	return strings.ToUpper(sentence)
}
