package web

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web/internal/call"
	"example.com/magicsquare.git/render/words"
)

// A fix is a change to one field, with which the form was seen to work.
type fix struct {
	Field  string   `json:"field"`
	Values []string `json:"values"`
	Label  string   `json:"label"`
}

// A formError is a refusal of a form, with the field at fault and the fixes.
type formError struct {
	error
	class   class
	control control
	fixes   []fix
}

func (e *formError) Unwrap() error { return e.error }

// The search for fixes stops at either of these.
const (
	mostFixes = 4
	mendTime  = 4 * time.Second
)

// mend tries the changes that might answer a refusal, the nearest first, and keeps those that do.
func (f form) mend(ctx context.Context, err error) error {
	r, ok := errors.AsType[*option.Refusal](err)
	if !ok {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, mendTime)
	defer cancel()
	e := &formError{error: err, class: f.class}
	tried := f.try(ctx, e, slices.Concat(f.easedLevels(), f.suggested(r), f.guessed(r)), nil)
	if len(e.fixes) == 0 && r.Reason != option.Unreadable && r.Reason != option.Unprintable {
		var others []fix
		for _, c := range f.inUse() {
			others = append(others, f.undone(c)...)
		}
		f.try(ctx, e, others, tried)
	}
	e.control = f.blamed(r, e.fixes)
	return e
}

// try adds the candidates that work. One that is refused for its own value gives way to what that refusal suggests.
func (f form) try(ctx context.Context, e *formError, candidates, tried []fix) []fix {
	deadline, _ := ctx.Deadline() // under WebAssembly no timer fires while this runs
	inTime := func() bool { return ctx.Err() == nil && time.Now().Before(deadline) }
	for i := 0; i < len(candidates) && len(e.fixes) < mostFixes && inTime(); i++ {
		x := candidates[i]
		same := func(y fix) bool { return y.Field == x.Field && slices.Equal(y.Values, x.Values) }
		if same(fix{Field: x.Field, Values: f.values[x.Field]}) || slices.ContainsFunc(tried, same) {
			continue
		}
		tried = append(tried, x)
		changed := f.with(x.Field, x.Values...)
		_, err := changed.preview(ctx, 1, nil)
		if err == nil {
			e.fixes = append(e.fixes, x)
		} else if r, ok := errors.AsType[*option.Refusal](err); ok {
			candidates = slices.Insert(candidates, i+1,
				slices.DeleteFunc(changed.suggested(r), func(y fix) bool { return y.Field != x.Field })...)
		}
	}
	return tried
}

// easedLevels gives the pupils who have the hardest level of their own the one below it.
func (f form) easedLevels() []fix {
	o, _ := option.Lookup(option.Level)
	levels, hardest := slices.Clone(f.values[levelsField]), 0
	for _, level := range levels {
		hardest = max(hardest, slices.Index(o.Choices, level))
	}
	if hardest == 0 {
		return nil
	}
	from, to := o.Choices[hardest], o.Choices[hardest-1]
	for i := range levels {
		if levels[i] == from {
			levels[i] = to
		}
	}
	l := f.language
	return []fix{{levelsField, levels, l.Say("web.names.ease", choiceName(l, o.Name, from), choiceName(l, o.Name, to))}}
}

// suggested returns the refusal's own suggestions, for the controls that the form has.
func (f form) suggested(r *option.Refusal) (fixes []fix) {
	for _, s := range nearestLevelFirst(r.SectionTry, f.section(r.Section).what) {
		fixes = append(fixes, f.inSection(r.Section, s)...)
	}
	for _, s := range nearestLevelFirst(r.Try, f.text(option.Level)) {
		if r.Reason != option.Unreadable && s.Name != option.Section {
			fixes = append(fixes, f.set(s.Name, s.Value)...)
		}
	}
	return fixes
}

// nearestLevelFirst orders a refusal's settings so, since it lists levels from the easiest.
func nearestLevelFirst(settings []option.Setting, asked string) []option.Setting {
	o, _ := option.Lookup(option.Level)
	distance := func(s option.Setting) int {
		if s.Name != option.Level {
			return 0
		}
		steps := slices.Index(o.Choices, s.Value) - slices.Index(o.Choices, asked)
		return max(steps, -steps)
	}
	return slices.SortedStableFunc(slices.Values(settings), func(a, b option.Setting) int {
		return distance(a) - distance(b)
	})
}

// section returns a book's section by its number from 1, or else an empty one.
func (f form) section(number int) section {
	if all := f.values[string(option.Section)]; number >= 1 && number <= len(all) {
		return sectionOf(all[number-1])
	}
	return section{}
}

// guessed returns what may help though the refusal does not say so: the field as it was, the next sizes, the usual.
func (f form) guessed(r *option.Refusal) (fixes []fix) {
	for _, c := range f.inUse() {
		if c.option == r.Option && r.Reason != option.Unprintable {
			fixes = append(fixes, f.undone(c)...)
		}
	}
	if r.Option == option.Output { // which the page names, for one picture
		return f.set(option.SideBySide, "true")
	}
	if r.Reason != option.Unmet && r.Reason != option.NoFit {
		return fixes
	}
	order, _ := strconv.Atoi(cmp.Or(f.section(r.Section).order, f.text(option.Order)))
	usual, _ := strconv.Atoi(f.initial.Get(string(option.Order)))
	for _, next := range []int{order + 1, order - 1, usual} {
		if s := (option.Setting{Name: option.Order, Value: strconv.Itoa(next)}); next >= 3 {
			fixes = slices.Concat(fixes, f.set(s.Name, s.Value), f.inSection(r.Section, s))
		}
	}
	return fixes
}

func (f form) set(name option.Name, value string) []fix {
	for _, c := range f.inUse() {
		if c.option == name {
			return []fix{c.set(f.language, value)}
		}
	}
	return nil
}

func (c control) set(l words.Language, value string) fix {
	label := l.Say("web.fix", l.Say(c.label), choiceName(l, c.option, value))
	switch {
	case c.widget == switchWidget && call.IsOn(value):
		label = l.Say(c.label)
	case c.widget == switchWidget:
		label = l.Say("web.fix.off", l.Say(c.label))
	case value == "" && c.widget != menuWidget && c.blank != "web.automatic":
		label = l.Say("web.fix.empty", l.Say(c.label))
	case value == "":
		label = l.Say("web.fix", l.Say(c.label), l.Say(c.blank))
	}
	return fix{c.field(), []string{value}, label}
}

// undone empties a control or, if it must have a value, gives it the preset's. Longer texts are left alone.
func (f form) undone(c control) []fix {
	switch {
	case len(f.filled(c)) == 0 || c.option == option.Seed:
	case c.widget == switchWidget, c.blank != "" && c.widget != areaWidget && !c.isPrivate():
		return []fix{c.set(f.language, "")}
	case c.widget == menuWidget, c.widget == countWidget:
		return []fix{c.set(f.language, f.initial.Get(c.field()))}
	}
	return nil
}

// inSection changes the size, the level or the count of a book's section, from 1.
func (f form) inSection(number int, to option.Setting) []fix {
	s, l := f.section(number), f.language
	if s == (section{}) {
		return nil
	}
	var label words.Key
	switch to.Name {
	case option.Order:
		s.order, label = to.Value, "web.order"
	case option.Level:
		s.what, label = to.Value, "web.level"
	case option.Count:
		s.count, label = to.Value, "web.section.count"
	default:
		return nil
	}
	values := slices.Clone(f.values[string(option.Section)])
	values[number-1] = s.String()
	return []fix{{string(option.Section), values, l.Say("web.fix", l.Say(label), choiceName(l, to.Name, to.Value))}}
}

// blamed returns the control at fault. Where the option has several, or none, the fixes tell.
func (f form) blamed(r *option.Refusal, fixes []fix) control {
	mends := func(c control) bool {
		return slices.ContainsFunc(fixes, func(x fix) bool { return x.Field == c.field() })
	}
	owns := func(c control) bool {
		return c.option == r.Option || r.Option == option.Output && c.option == option.SideBySide
	}
	controls := f.inUse()
	for _, suspect := range []func(control) bool{
		func(c control) bool { return owns(c) && mends(c) },
		func(c control) bool { return owns(c) && len(f.filled(c)) > 0 },
		func(c control) bool { return owns(c) && (c.isPrivate() || len(fixes) == 0) },
		func(c control) bool { return len(fixes) > 0 && c.field() == fixes[0].Field },
	} {
		if i := slices.IndexFunc(controls, suspect); i >= 0 {
			return controls[i]
		}
	}
	return control{}
}
