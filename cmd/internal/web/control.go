package web

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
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
	volumesWidget  widget = "volumes"
)

// A control puts one option of the request's table on the page.
type control struct {
	option  option.Name
	alias   string // its field's name, if the option has another control too
	widget  widget
	label   words.Key
	hint    words.Key // under it
	blank   words.Key // what it means when left empty
	choices []string
	applies func(form) bool // nil for always
	implies option.Name     // a switch that is on whenever this control is set
}

func (c control) field() string { return cmp.Or(c.alias, string(c.option)) }

// plain is a switch, a menu of the option's choices, or a line of text: what the table of options implies.
func plain(name option.Name, label words.Key) control {
	o, _ := option.Lookup(name)
	c := control{option: name, widget: lineWidget, label: label, choices: o.Choices}
	switch {
	case o.Kind == option.Switch:
		c.widget = switchWidget
	case len(c.choices) > 0:
		c.widget = menuWidget
	case o.Kind == option.Integer:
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

func (c control) except(choices ...string) control {
	c.choices = slices.DeleteFunc(slices.Clone(c.choices), func(other string) bool {
		return slices.Contains(choices, other)
	})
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

func not(holds func(form) bool) func(form) bool { return func(f form) bool { return !holds(f) } }

func both(a, b func(form) bool) func(form) bool { return func(f form) bool { return a(f) && b(f) } }

func (c control) implying(name option.Name) control {
	c.implies = name
	return c
}

// isPrivate reports whether the control's value is kept out of the address.
func (c control) isPrivate() bool { return c.widget == namesWidget || c.widget == volumesWidget }

// span lists the whole numbers from first to last.
func span(first, last int) []string {
	var all []string
	for i := first; i <= last; i++ {
		all = append(all, strconv.Itoa(i))
	}
	return all
}

// choiceName words a choice. One that has no words, as from an address typed by hand, stands for itself.
func choiceName(l words.Language, name option.Name, choice string) string {
	if n, err := strconv.Atoi(choice); err == nil && name == option.Order {
		return fmt.Sprintf("%d × %[1]d", n)
	}
	if levels := strings.Split(choice, ","); len(levels) > 1 && name == option.Level {
		return l.Say("web.level.rising", choiceName(l, name, levels[0]), choiceName(l, name, levels[len(levels)-1]))
	}
	if name == option.Lang && slices.Contains(words.Languages(), words.Language(choice)) {
		return words.Language(choice).Say("language")
	}
	if key := choiceWords(name, choice); l.Say(key) != string(key) {
		return l.Say(key)
	}
	return message.Math(choice).In(l.String())
}

// choiceWords finds the sentence for a choice: web.OPTION.CHOICE in the catalogue, unless it is listed here.
func choiceWords(name option.Name, choice string) words.Key {
	irregular := map[string]words.Key{
		"6x9in": "web.paper.6x9", "8x10in": "web.paper.8x10", "1.5s": "web.pace.slow", "0.3s": "web.pace.fast",
		"r1": "web.highlight.row", "c1": "web.highlight.column", oneOfEach: "web.highlight.each",
		"ring1": "web.highlight.ring", "broken2": "web.highlight.broken",
		"rotate90": "web.transform.right", "rotate180": "web.transform.half", "rotate270": "web.transform.left",
	}
	if name == option.Level || name == option.Famous {
		return words.Key(string(name) + "." + choice)
	}
	if name == option.Indices {
		return map[string]words.Key{"0": "web.indices.zero", "1": "web.indices.one"}[choice]
	}
	return cmp.Or(irregular[choice], words.Key("web."+string(name)+"."+choice))
}
