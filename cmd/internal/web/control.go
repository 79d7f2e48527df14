package web

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/render/words"
)

// A widget is how a control looks. The templates know it by name.
type widget string

const (
	menuWidget     widget = "menu"
	countWidget    widget = "count"
	lineWidget     widget = "line"
	areaWidget     widget = "area"
	switchWidget   widget = "switch"
	namesWidget    widget = "names"
	sectionsWidget widget = "sections"
)

// A control puts one option of the request's table on the page.
type control struct {
	option  request.Name
	alias   string // its field's name, if the option has another control too
	widget  widget
	label   words.Key
	hint    words.Key // under it
	blank   words.Key // what it means when left empty
	choices []string
	applies func(form) bool // nil for always
}

func (c control) field() string { return cmp.Or(c.alias, string(c.option)) }

// plain is a switch, a menu of the option's choices, or a line of text: what the table of options implies.
func plain(name request.Name, label words.Key) control {
	option, _ := request.Lookup(name)
	c := control{option: name, widget: lineWidget, label: label, choices: option.Choices()}
	switch {
	case option.IsSwitch():
		c.widget = switchWidget
	case len(c.choices) > 0:
		c.widget = menuWidget
	case option.Placeholder == "N":
		c.widget = countWidget
	}
	return c
}

func (c control) as(w widget) control {
	c.widget = w
	return c
}

func (c control) named(alias string) control {
	c.alias = alias
	return c
}

// offering adds to the control's choices.
func (c control) offering(choices ...string) control {
	c.widget, c.choices = menuWidget, slices.Concat(c.choices, choices)
	return c
}

func (c control) except(choice string) control {
	c.choices = slices.DeleteFunc(slices.Clone(c.choices), func(other string) bool { return other == choice })
	return c
}

func (c control) hinted(hint words.Key) control {
	c.hint = hint
	return c
}

func (c control) orElse(blank words.Key) control {
	c.blank = blank
	return c
}

// when limits the control to the forms where its option has an effect. In
// others it is hidden and not sent, since the request would refuse it.
func (c control) when(applies func(form) bool) control {
	c.applies = applies
	return c
}

// span lists the whole numbers from first to last.
func span(first, last int) []string {
	var all []string
	for i := first; i <= last; i++ {
		all = append(all, strconv.Itoa(i))
	}
	return all
}

// choiceName words a choice. One that has no words, as from an address typed by hand, stands for itself.
func choiceName(l words.Language, option request.Name, choice string) string {
	if n, err := strconv.Atoi(choice); err == nil && option == request.OptOrder {
		return fmt.Sprintf("%d × %[1]d", n)
	}
	if levels := strings.Split(choice, ","); len(levels) > 1 && option == request.OptLevel {
		return l.Say("web.level.rising", choiceName(l, option, levels[0]), choiceName(l, option, levels[len(levels)-1]))
	}
	if key, ok := choiceWords(option)[choice]; ok {
		return l.Say(key)
	}
	return choice
}

func choiceWords(option request.Name) map[string]words.Key {
	type names = map[string]words.Key
	switch option {
	case request.OptLevel:
		return names{"easy": "level.easy", "medium": "level.medium", "hard": "level.hard", "expert": "level.expert"}
	case request.OptKind:
		return names{"whole": "web.kind.whole", "integer": "web.kind.integer", "decimal": "web.kind.decimal", "fraction": "web.kind.fraction"}
	case request.OptTask:
		return names{"fill": "web.task.fill", "mistake": "web.task.mistake", "arrange": "web.task.arrange"}
	case request.OptKey:
		return names{"answers": "web.key.answers", "worked": "web.key.worked", "none": "web.key.none"}
	case request.OptPaper:
		return names{"a4": "web.paper.a4", "a5": "web.paper.a5", "a3": "web.paper.a3", "b5": "web.paper.b5",
			"letter": "web.paper.letter", "legal": "web.paper.legal", "6x9in": "web.paper.6x9", "8x10in": "web.paper.8x10"}
	case request.OptMethod:
		return names{"siamese": "web.method.siamese", "siamese-bottom": "web.method.siamese-bottom", "yanghui": "web.method.yanghui",
			"complement": "web.method.complement", "strachey": "web.method.strachey", "lux": "web.method.lux", "random": "web.method.random"}
	case request.OptTheme:
		return names{"light": "web.theme.light", "dark": "web.theme.dark", "print": "web.theme.print", "heat": "web.theme.heat"}
	case request.OptHighlight:
		return names{"diagonals": "web.highlight.diagonals", "r1": "web.highlight.row", "c1": "web.highlight.column", oneOfEach: "web.highlight.each"}
	case request.OptView:
		return names{"diagram": "web.view.diagram", "panels": "web.view.panels", animationView: "web.view.animation", handoutView: "web.view.handout"}
	case "by":
		return names{"move": "web.by.move", "run": "web.by.run"}
	case "pace":
		return names{"1.5s": "web.pace.slow", "0.3s": "web.pace.fast"}
	case "background":
		return names{"transparent": "web.background.transparent"}
	}
	return nil
}
