package figure

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/picture"
)

func (f *figure) isMagic() bool {
	return f.totals.lines != nil && f.grid.Blanks() == 0 && len(f.totals.off()) == 0
}

func (f *figure) name() string {
	n := strconv.Itoa(f.grid.Order())
	switch {
	case f.solved != nil:
		return f.Say("figure.name.answer", n)
	case f.instruction != "":
		return f.Say("figure.name.puzzle", n)
	case f.isMagic():
		return f.Say("figure.name.magic", n)
	case f.least.IsBlank() && f.shown != nil:
		return f.Say("figure.name.texts", n)
	}
	return f.Say("figure.name.grid", n)
}

// describe returns the alt text of a picture: its name and title, what it shows, and its caption.
func describe(l picture.Look, name string, shown []string) string {
	first := l.Say("figure.alt.name", name)
	if l.Title != "" {
		first = l.Say("figure.alt.titled", name, l.Title)
	}
	sentences := slices.Concat([]string{first}, shown, l.DescribeIndices())
	if l.Heat {
		sentences = append(sentences, l.Say("figure.alt.heat"))
	}
	if l.Caption != "" {
		sentences = append(sentences, l.Say("figure.alt.caption", l.Caption))
	}
	return l.Sentences(sentences...)
}

// describe says what the square holds, and what is marked on it.
func (f *figure) describe() (sentences []string) {
	say, least, greatest := f.Say, f.face(f.least).String(), f.face(f.greatest).String()
	switch {
	case f.instruction != "" && f.solved == nil:
		sentences = append(sentences, strings.Split(f.instruction, "\n")...)
	case f.isMagic() && f.Lines != lines.Rule{}:
		goal := f.Lines.Goal(message.Text(f.face(f.totals.want).String()))
		sentences = append(sentences, say("figure.alt.goal", goal.In(f.String())))
	case f.isMagic():
		sentences = append(sentences, say("figure.alt.total", f.face(f.totals.want).String()))
	}
	if f.solved != nil && f.remark != "" {
		sentences = append(sentences, say("figure.alt.name", strings.TrimRight(f.remark, ".。")))
	}
	rows := f.DescribeFaces(f.grid.Order(), f.faceAt)
	if f.Numerals == Dots {
		rows = f.DescribeRows(f.grid)
	}
	if rows != nil {
		sentences = append(sentences, rows...)
	} else if !f.least.IsBlank() {
		sentences = append(sentences, say("figure.alt.range", least, greatest))
	}
	if f.Numerals == Dots {
		sentences = append(sentences, say("figure.alt.dots"))
	}
	if places := f.highlightedPlaces(); len(places) > 0 {
		sentences = append(sentences, say("figure.alt.highlight", f.listFew(places)))
	}
	if f.Sums {
		sentences = append(sentences, f.describeTotals())
	}
	if f.Path && !f.least.IsBlank() {
		sentences = append(sentences, say("figure.alt.path", least, greatest))
	}
	for i, s := range sentences {
		sentences[i] = face.Plain(s)
	}
	return sentences
}

func (f *figure) highlightedPlaces() (places []string) {
	for _, h := range f.Highlights {
		for _, p := range h.Places {
			places = append(places, f.placeName(p))
		}
	}
	return places
}

// placeName counts rows and columns as the picture does.
func (f *figure) placeName(p Place) string { return p.shifted(f.Indices.Shown(0) - 1).In(f.String()) }

func (f *figure) describeTotals() string {
	var off []string
	for _, i := range f.totals.off() {
		line := f.placeName(Place{Line: f.totals.lines[i]})
		off = append(off, f.Say("figure.alt.line", line, f.totalFace(f.totals.sums[i]).String()))
	}
	if len(off) == 0 {
		return f.Say("figure.alt.sums")
	}
	return f.Say("figure.alt.off", f.face(f.totals.want).String(), f.listFew(off))
}

// listFew lists the first few places, and counts the rest.
func (f *figure) listFew(places []string) string {
	const most = 8
	if rest := len(places) - most; rest > 1 {
		places = append(places[:most], f.Say("figure.alt.more", strconv.Itoa(rest)))
	}
	return strings.Join(places, f.Say("list.semicolon"))
}
