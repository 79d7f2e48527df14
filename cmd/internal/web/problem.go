package web

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// A problem is an error as the page shows it: in its language, with no flags.
type problem struct {
	Field   string `json:"field,omitempty"`   // of the control at fault
	Summary string `json:"summary,omitempty"` // which names that
	Message string `json:"message"`
	Fixes   []fix  `json:"fixes,omitempty"`
	Row     int    `json:"row,omitempty"` // of the cell at fault, from 1
	Column  int    `json:"column,omitempty"`
}

func problemOf(err error, l words.Language) problem {
	e, inForm := errors.AsType[*formError](err)
	refusal, ok := errors.AsType[*option.Refusal](err)
	if !ok {
		return problem{Message: sentence(message.Of(err), l)}
	}
	p, cause := problem{Field: string(refusal.Option)}, unblamed(refusal.Cause)
	if inForm {
		p.Field, p.Fixes = e.control.field(), e.fixes
		cause = message.Text(e.class.withoutLines(cause.In(l.String()), l.String()))
	}
	p.Message = sentence(cause, l)
	if inForm && e.control.label != "" {
		p.Summary = l.Say("web.stuck", l.Say(e.control.label))
	}
	if refusal.Advice != nil {
		p.Message = l.Sentences(p.Message, sentence(refusal.Advice, l))
	}
	if refusal.Section > 0 {
		p.Message = l.Say("web.error.in-section", strconv.Itoa(refusal.Section), p.Message)
	}
	if e, ok := errors.AsType[*square.ReadError](err); ok {
		p.Row, p.Column = e.Row, e.Col
	}
	return p
}

// sentence words a cause or a piece of advice for the page, which has labels in place of flags and files.
func sentence(v message.Value, l words.Language) string {
	return asSentence(withLabels(unblamed(v).In(l.String()), l, nil), l)
}

// unblamed drops the name of what is at fault, since the message stands beside it.
func unblamed(v message.Value) message.Value {
	if blamed, ok := v.(option.Blamed); ok {
		return blamed.Cause
	}
	return v
}

func asSentence(text string, l words.Language) string {
	if last, _ := utf8.DecodeLastRuneInString(text); !unicode.Is(unicode.Sentence_Terminal, last) {
		text = l.Say("web.error.sentence", text)
	}
	return message.Capital(text)
}

// word puts the form's labels in a run's notes.
func (f form) word(notes []string) []string {
	worded := []string{}
	for _, note := range notes {
		worded = append(worded, asSentence(withLabels(note, f.language, f.inUse()), f.language))
	}
	return worded
}

// flagInText matches a user's words, which stand in quotes, or else a flag and what may be its value.
var flagInText = regexp.MustCompile(`"[^"]*"|--([a-z][a-z-]*)(?:[ =](-?\d(?:[\d./]*\d)?|[A-Za-z-]+))?`)

// withLabels puts the label of its control in place of each flag in a text.
func withLabels(text string, l words.Language, preferred []control) string {
	return flagInText.ReplaceAllStringFunc(text, func(found string) string {
		m := flagInText.FindStringSubmatch(found)
		o, known := option.Lookup(option.Name(m[1]))
		if !known {
			return found
		}
		label, value := labelOf(o.Name, l, preferred), m[2]
		isValue := slices.Contains(o.Choices, value) ||
			o.Kind != option.Switch && strings.ContainsAny(value, "0123456789") ||
			o.Name == option.Unknowns && value != ""
		if isValue {
			return l.Say("web.error.label", l.Say("web.fix", label, choiceName(l, o.Name, value)))
		}
		return l.Say("web.error.label", label) + strings.TrimPrefix(found, o.Name.Flag())
	})
}

// labelOf returns the label of an option's control or, if it has none, the name of its field.
func labelOf(name option.Name, l words.Language, controls []control) string {
	for _, p := range []product{worksheet(), figure(), construction(), book(true), {rows: ruleRows()}} {
		controls = append(controls, p.controls()...)
	}
	if i := slices.IndexFunc(controls, func(c control) bool { return c.option == name }); i >= 0 {
		return l.Say(controls[i].label)
	}
	if name == option.Save {
		return l.Say("web.download.saved")
	}
	return string(name)
}
