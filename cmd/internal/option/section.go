package option

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square/puzzle"
)

// sectionName is the one flag of a section that is no option.
const sectionName Name = "name"

// A BookSection is a value of --section. The zero value stands for the puzzles of a file, as they come.
type BookSection struct {
	Order, Count int
	Name         string
	Own          []Setting // its level or task, and its flags
	text         string
}

// In names the section as it was typed.
func (s BookSection) In(string) string { return Setting{Section, s.text}.String() }

// Sets reports whether the section has its own value for an option.
func (s BookSection) Sets(name Name) bool {
	return slices.ContainsFunc(s.Own, func(own Setting) bool { return own.Name == name })
}

// With returns the section with another order, count or value of a flag.
func (s BookSection) With(to Setting) BookSection {
	switch to.Name {
	case Order:
		s.Order, _ = strconv.Atoi(to.Value)
	case Count:
		s.Count, _ = strconv.Atoi(to.Value)
	default:
		s = s.Without(to.Name)
		s.Own = append(s.Own, to)
	}
	return s
}

// Without returns the section with no value of its own for an option.
func (s BookSection) Without(name Name) BookSection {
	s.Own = slices.DeleteFunc(slices.Clone(s.Own), func(own Setting) bool { return own.Name == name })
	return s
}

// Setting spells the section.
func (s BookSection) Setting() Setting {
	what, flags := "", ""
	for _, own := range s.Own {
		switch {
		case own.Name == Task, own.Name == Level && !s.Sets(Task):
			what = own.Value + ":"
		case own.Value == "":
			flags += "," + string(own.Name)
		default:
			flags += "," + string(own.Name) + "=" + own.Value
		}
	}
	if s.Name != "" {
		flags += "," + string(sectionName) + "=" + s.Name
	}
	return Setting{Section, strconv.Itoa(s.Order) + ":" + what + strconv.Itoa(s.Count) + flags}
}

// nextFlag finds the comma before a flag: a letter follows it at once, or a word and "=" do. So a
// value may hold commas, as in "name=Warm, easy" and "numbers=1,2,4".
var nextFlag = regexp.MustCompile(`,(?:-*[A-Za-z]| +-*[A-Za-z][A-Za-z-]* *=)`)

// ParseSection reads ORDER:WHAT:COUNT[,FLAG=VALUE…]. Values.InSection checks the flags.
func ParseSection(text string) (s BookSection, err error) {
	s.text = text
	head, flags, more := strings.Cut(text, ",")
	fields := strings.Split(head, ":")
	if len(fields) == 2 { // the task is the book's
		fields = []string{fields[0], "", fields[1]}
	}
	if len(fields) != 3 {
		return s, notLike("book.section.form", text, "4:hard:40")
	}
	s.Order, err = parseOrder(fields[0])
	if err == nil && fields[1] != "" {
		err = s.setWhat(fields[1])
	}
	if err == nil {
		s.Count, err = parseInteger(fields[2], 1, puzzle.MaxCount)
	}
	for more && err == nil {
		flag := flags
		at := nextFlag.FindStringIndex(flags)
		if more = at != nil; more {
			flag, flags = flags[:at[0]], flags[at[0]+1:]
		}
		err = s.addFlag(flag)
	}
	return s, err
}

func (s *BookSection) setWhat(what string) error {
	if level, err := choose(puzzle.Levels(), what); err == nil {
		s.Own = []Setting{{Level, level.String()}}
	} else if t, err := choose(puzzle.Tasks(), what); err == nil {
		s.Own = []Setting{{Task, t.String()}}
	} else {
		return notAChoice(what, slices.Concat(namesOf(puzzle.Levels()), namesOf(puzzle.Tasks())))
	}
	return nil
}

func (s *BookSection) addFlag(flag string) error {
	const longestName = 80
	word, value, _ := strings.Cut(flag, "=")
	switch name, value := Name(strings.TrimLeft(strings.TrimSpace(word), "-")), strings.TrimSpace(value); {
	case name == "":
		return notLike("book.section.form", s.text, "4:hard:40,max=30")
	case name != sectionName:
		s.Own = append(s.Own, Setting{name, value})
	case s.Name != "" || value == "" || utf8.RuneCountInString(value) > longestName:
		return &Refusal{Cause: message.New("book.section.name", message.Int(longestName)),
			Try: []Setting{{Value: "4:hard:40,name=Tough"}}}
	default:
		s.Name = strings.Join(strings.Fields(value), " ")
	}
	return nil
}

// sectionFlags lists the options that a section may set for itself: those that choose and dress its puzzles.
func sectionFlags() []Name {
	var v Values
	wholeBook := []Name{Key, KeyOutput, Save, Exclude, "no-ids"}
	names := []Name{Level, Blanks, Date, Vary, Strip, PerPage}
	for _, o := range slices.Concat(squareOptions(&v), numberOptions(&v), puzzleOptions(&v)) {
		if o.Commands&Book != 0 && !slices.Contains(wholeBook, o.Name) && !slices.Contains(names, o.Name) {
			names = append(names, o.Name)
		}
	}
	return names
}

// HandDown takes from a book's values the settings that its sections inherit, and returns those.
func (v *Values) HandDown() (settings []Setting) {
	v.given = maps.Clone(v.given)
	v.Sheet.Strip, v.Letters = false, false // which would dress the puzzles of every section
	for _, name := range sectionFlags() {
		for _, text := range v.given[name] {
			settings = append(settings, Setting{name, text})
		}
		delete(v.given, name)
	}
	return settings
}

// Without returns the situation as it would be had some options not been given.
func (s Situation) Without(names ...Name) *Situation {
	s.given = maps.Clone(s.given)
	maps.DeleteFunc(s.given, func(name Name, _ []string) bool { return slices.Contains(names, name) })
	return &s
}

// InSection returns the values of a section: its own settings, and those inherited that they do not replace.
func (v *Values) InSection(s BookSection, inherited []Setting) (*Values, error) {
	allowed := sectionFlags()
	for _, own := range s.Own {
		if !slices.Contains(allowed, own.Name) {
			return nil, s.refuseFlag(own.Name, allowed)
		}
	}
	inherited = slices.DeleteFunc(slices.Clone(inherited), func(other Setting) bool { return s.Sets(other.Name) })
	in, err := Parse(Make|Book, append(inherited, s.Own...))
	if err != nil {
		return nil, err
	}
	in.Command, in.Figure, in.Page, in.Sheet.Key = Book, v.Figure, v.Page, v.Sheet.Key
	if len(in.Levels) > 1 {
		return nil, &Refusal{Option: Section, Reason: Conflict, Cause: message.Key("book.section.levels"),
			Tip: message.Key("fix.just-one")}
	}
	t := task.Of(in.Task)
	if s.Count > 0 && !s.Sets(Task) && (t.Deduced && !in.Has(Level, Blanks) || !t.Graded && in.Has(Level)) {
		return nil, &Refusal{Option: Section, Reason: Inapplicable, Tip: message.Key("fix.section-level"),
			Cause: message.New("need.section-level", Section)}
	}
	if most := 3*s.Order*s.Order/2 + 4; in.Has(Vary) && s.Order > 3 { // 3×3 squares vary unasked
		in.Numbers.Max, _ = in.parseBound(strconv.Itoa(most))
	}
	return in, nil
}

func (s BookSection) refuseFlag(name Name, allowed []Name) error {
	names := []string{string(sectionName)}
	for _, other := range allowed {
		names = append(names, string(other))
	}
	r := &Refusal{Option: Section, Cause: message.New("book.section.flag", message.Quote(string(name))),
		Tip: message.New("fix.choose", message.Either(message.Texts(names)...))}
	if near, ok := nearest(string(name), names); Book.Takes(name) {
		r.Tip = message.New("book.section.outside", name)
	} else if ok {
		r.Tip = message.New("fix.meant", message.Text(near))
	}
	return r
}
