package render

import (
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// The most rows that alt text reads out, and the most lines or cells that it names.
const (
	altRows   = 10
	altPlaces = 8
)

func (f *figure) isMagic() bool {
	return f.totals.lines != nil && f.grid.Blanks() == 0 && len(f.totals.off()) == 0
}

func (f *figure) name() string {
	n := strconv.Itoa(f.grid.Order())
	switch {
	case f.solved != nil:
		return f.Language.Say("figure.name.answer", n)
	case f.instruction != "":
		return f.Language.Say("figure.name.puzzle", n)
	case f.isMagic():
		return f.Language.Say("figure.name.magic", n)
	}
	return f.Language.Say("figure.name.grid", n)
}

// describe returns the figure's alt text.
func (f *figure) describe() string {
	say := f.Language.Say
	number := func(x square.Number) string { return words.Number(x, f.grid.Notation()) }
	sentences := []string{say("figure.alt.name", f.name())}
	if f.Title != "" {
		sentences[0] = say("figure.alt.titled", f.name(), f.Title)
	}
	switch {
	case f.instruction != "":
		sentences = append(sentences, f.instruction)
	case f.isMagic():
		sentences = append(sentences, say("figure.alt.total", number(f.totals.want)))
	}
	if f.grid.Order() <= altRows {
		sentences = append(sentences, describeRows(f.Language, f.grid))
	} else if !f.least.IsBlank() {
		sentences = append(sentences, say("figure.alt.range", number(f.least), number(f.greatest)))
	}
	if f.Theme == Heat {
		sentences = append(sentences, say("figure.alt.heat"))
	}
	if places := f.highlightedPlaces(); len(places) > 0 {
		sentences = append(sentences, say("figure.alt.highlight", f.some(places)))
	}
	if f.sums {
		sentences = append(sentences, f.describeTotals())
	}
	if f.path && !f.least.IsBlank() {
		sentences = append(sentences, say("figure.alt.path", number(f.least), number(f.greatest)))
	}
	return f.Language.Sentences(sentences...)
}

func describeRows(l words.Language, g *square.Grid) string {
	var rows []string
	for r := range g.Order() {
		var cells []string
		for _, x := range g.AppendRow(nil, r) {
			if x.IsBlank() {
				cells = append(cells, l.Say("figure.alt.blank"))
			} else {
				cells = append(cells, words.Number(x, g.Notation()))
			}
		}
		rows = append(rows, strings.Join(cells, l.Say("list.comma")))
	}
	return l.Say("figure.alt.rows", strings.Join(rows, l.Say("figure.alt.semicolon")))
}

func (f *figure) highlightedPlaces() []string {
	var places []string
	for _, h := range f.highlights {
		for _, l := range h.Lines {
			places = append(places, f.Language.Line(l))
		}
		for _, c := range h.Cells {
			places = append(places, f.Language.Cell(c))
		}
	}
	return places
}

func (f *figure) describeTotals() string {
	var off []string
	for _, i := range f.totals.off() {
		off = append(off, f.Language.Say("figure.alt.line", f.Language.Line(f.totals.lines[i]), f.totalText(i)))
	}
	if len(off) == 0 {
		return f.Language.Say("figure.alt.sums")
	}
	return f.Language.Say("figure.alt.off", words.Number(f.totals.want, f.grid.Notation()), f.some(off))
}

// some lists the first few places, and counts the rest.
func (f *figure) some(places []string) string {
	if rest := len(places) - altPlaces; rest > 1 {
		places = append(places[:altPlaces], f.Language.Say("figure.alt.more", strconv.Itoa(rest)))
	}
	return strings.Join(places, f.Language.Say("figure.alt.semicolon"))
}
