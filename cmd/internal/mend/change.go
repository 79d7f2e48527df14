package mend

import (
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
)

// A change gives some options new values, in place of all that they had, and leaves others out.
type change struct {
	set   []option.Setting
	drop  []option.Name
	steps []step // that it was built up from, in turn
}

// A step is one fix, and the refusal that it answers.
type step struct {
	fix     change
	refusal *option.Refusal
}

func set(name option.Name, value string) change {
	return change{set: []option.Setting{{Name: name, Value: value}}}
}

func drop(name option.Name) change { return change{drop: []option.Name{name}} }

func has(settings []option.Setting, name option.Name) bool {
	return slices.ContainsFunc(settings, func(s option.Setting) bool { return s.Name == name })
}

func (c change) touches(name option.Name) bool {
	return has(c.set, name) || slices.Contains(c.drop, name)
}

func (c change) apply(settings []option.Setting) []option.Setting {
	kept := slices.DeleteFunc(slices.Clone(settings), func(s option.Setting) bool { return c.touches(s.Name) })
	return append(kept, c.set...)
}

// then returns the change that does c, and next after it.
func (c change) then(next change) change {
	c.set, c.drop = next.apply(c.set), append(slices.DeleteFunc(slices.Clone(c.drop), next.touches), next.drop...)
	return c
}

// otherCauses lists what else the change mends in some settings, and not what only its own parts brought about.
func (c change) otherCauses(first *option.Refusal, settings []option.Setting) (causes []message.Value) {
	told := map[string]bool{first.Error(): true}
	for _, step := range c.steps {
		if r := step.refusal; !told[r.Error()] && (has(settings, r.Option) || !has(c.set, r.Option)) {
			told[r.Error()], causes = true, append(causes, r.Cause)
		}
	}
	return causes
}

// flags spells the new values.
func (c change) flags() message.Text {
	flags := make([]string, len(c.set))
	for i, s := range c.set {
		flags[i] = s.String()
	}
	return message.Text(strings.Join(flags, " "))
}

// word offers each of the changes to some settings, and then perhaps a phrase.
func word(changes []change, settings []option.Setting, phrase message.Value) message.Value {
	var tries, fixes []message.Value
	for _, c := range changes {
		dropped := slices.DeleteFunc(slices.Clone(c.drop), func(name option.Name) bool { return !has(settings, name) })
		switch {
		case len(dropped) == 0:
			tries = append(tries, c.flags())
		case len(c.set) == 0:
			fixes = append(fixes, message.New("fix.without", all(dropped)))
		default:
			fixes = append(fixes, message.New("fix.try-without", c.flags(), all(dropped)))
		}
	}
	if phrase != nil {
		tries = append(tries, phrase)
	}
	if tries != nil {
		fixes = slices.Insert(fixes, 0, message.Value(message.New("fix.try", message.Either(tries...))))
	}
	whole := fixes[0]
	for _, fix := range fixes[1:] {
		whole = message.New("fix.or", whole, fix)
	}
	return whole
}

func all(names []option.Name) message.Value {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return message.New("list.and", message.List(names[:last]...), names[last])
}
