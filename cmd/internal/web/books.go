package web

import (
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web/internal/call"
	"example.com/magicsquare.git/render/words"
)

// book has the command's own sections, unless the form is to choose them.
func book(chosen bool) product {
	covered := func(f form) bool { return f.part() == coverPart }
	p := product{command: option.Book, formats: onPaper, reroll: "web.new-puzzles",
		parts: []part{interiorPart, coverPart}, rows: []row{
			{titleControl(), plain(option.Author, "web.author").orElse("web.optional")},
			{plain(option.Paper, "web.paper").offering("6x9in", "8x10in"), plain(option.Key, "web.key")},
			{plain(option.Stock, "web.stock"), plain(option.Theme, "web.theme").except("heat").when(covered)},
			{plain(option.Blurb, "web.blurb").as(areaWidget).orElse("web.optional").when(covered)},
			{plain(option.Press, "web.press")},
			{plain(option.Exclude, "web.volumes").as(volumesWidget).hinted("web.volumes.hint")},
		}, folded: []group{
			{"web.group.front", []row{
				{plain(option.Subtitle, "web.subtitle").orElse("web.optional"), languageControl()},
				{plain(option.Copyright, "web.copyright").as(areaWidget).orElse("web.optional")},
				{plain(option.Introduction, "web.introduction").as(areaWidget).orElse("web.optional")},
				{plain(option.AboutAuthor, "web.about-author").as(areaWidget).orElse("web.optional")},
			}},
			{"web.group.puzzles", []row{
				{perPageControl(), plain(call.FirstNumber, "web.first-number").orElse("web.automatic")},
				{plain("large-print", "web.large-print")},
				{plain("no-ids", "web.no-ids")},
				{seedControl()},
			}},
		}}
	if chosen {
		p.rows = slices.Insert(p.rows, 0, row{plain(option.Section, "web.sections").as(sectionsWidget)})
		p.folded[1].rows = slices.Insert(p.folded[1].rows, 0, row{kindControl()}, notationRow())
	}
	return p
}

// A section is a value of the option, in the pieces that the page has a control for.
type section struct{ order, what, count, flags, name string }

func sectionOf(text string) (s section) {
	text, s.name, _ = strings.Cut(text, ",name=")
	text, s.flags, _ = strings.Cut(text, ",")
	s.order, text, _ = strings.Cut(text, ":")
	s.what, s.count, _ = strings.Cut(text, ":")
	return s
}

func (s section) String() string {
	text := s.order + ":" + s.what + ":" + s.count
	if s.flags != "" {
		text += "," + s.flags
	}
	if s.name != "" {
		text += ",name=" + s.name
	}
	return text
}

type sectionView struct {
	words.Language
	Orders, Whats, Flags []choiceView
	Count, Name          string
}

func (s section) view(l words.Language) sectionView {
	v := sectionView{Language: l, Orders: viewChoices(l, orderControl(10), s.order), Count: s.count, Name: s.name}
	tasks := plain(option.Task, "").except("fill")
	if slices.Contains(tasks.choices, s.what) {
		v.Whats = append(viewChoices(l, plain(option.Level, ""), ""), viewChoices(l, tasks, s.what)...)
	} else {
		v.Whats = append(viewChoices(l, plain(option.Level, ""), s.what), viewChoices(l, tasks, "")...)
	}
	for _, c := range []struct {
		flags string
		label words.Key
	}{
		{"", "web.section.usual"}, {"vary", "web.section.vary"}, {"kind=integer", "web.kind.integer"},
		{"kind=decimal", "web.kind.decimal"}, {"kind=fraction", "web.kind.fraction"},
		{"kind=algebra", "web.kind.algebra"},
		{"multiply", "web.section.multiply"}, {"no-diagonals", "web.section.no-diagonals"},
	} {
		v.Flags = append(v.Flags, choiceView{c.flags, l.Say(c.label), c.flags == s.flags})
	}
	if !slices.ContainsFunc(v.Flags, func(c choiceView) bool { return c.Chosen }) {
		v.Flags = append(v.Flags, choiceView{s.flags, s.flags, true})
	}
	return v
}
