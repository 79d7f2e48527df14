package task

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// Gaps may carry letters, in reading order: A to Z, then AA, AB and so on.

// Letter returns that of a gap, counted from 0.
func Letter(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return Letter(i/26-1) + Letter(i%26)
}

// Lettered returns a grid with its letter as the label of each blank.
func Lettered(g *square.Grid) *square.Grid {
	cells := g.Cells()
	labels, count := make([]string, len(cells)), 0
	for i, x := range cells {
		if x.IsBlank() {
			labels[i] = Letter(count)
			count++
		}
	}
	return g.WithLabels(labels)
}

// byLabel gives the answer of each gap that has a label.
func byLabel(p Puzzle) message.Value {
	var answers []message.Value
	for i, label := range p.Clues.Labels() {
		if label != "" {
			answers = append(answers, equals(math(label), p.number(p.Answer.At(exact.CellAt(p.Answer.Order(), i)))))
		}
	}
	if answers == nil {
		return nil
	}
	return message.List(answers...)
}

// equals words an equation that no line break parts.
func equals(left, right message.Value) message.Value {
	const noBreak = message.Text("\u00a0")
	return message.New("equals", left, noBreak, right)
}

var assignment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([A-Za-z]+)\s*[=:]`) })

// readAssignments reads a reply such as "x = 3, y = 1/2" into the text after each name.
func readAssignments(text string) (values map[string]string, ok bool) {
	text = width.Fold.String(text)
	names, texts := assignment().FindAllStringSubmatch(text, -1), assignment().Split(text, -1)
	values = map[string]string{}
	for i, name := range names {
		values[strings.ToUpper(name[1])] = withoutPunctuation(texts[i+1])
	}
	return values, len(names) > 0 && len(values) == len(names) && strings.TrimSpace(texts[0]) == ""
}

// withoutPunctuation takes off an item of a list the marks around it, and any language's "and" after it.
func withoutPunctuation(item string) string {
	for _, language := range message.Languages() {
		item = strings.TrimSuffix(item, message.Say(language, "list.and", "", ""))
	}
	return strings.Trim(item, ",;.|、。 \t\r\n")
}

// ReadByLetter reads a reply that gives some gaps by letter, as labels on the clues.
func ReadByLetter(p Puzzle, text string) (Reply, bool) {
	values, ok := readAssignments(text)
	labels := Lettered(p.Clues).Labels()
	for i, letter := range labels {
		labels[i] = values[letter]
		delete(values, letter)
	}
	return Reply{Grid: p.Clues.WithLabels(labels)}, ok && len(values) == 0
}
