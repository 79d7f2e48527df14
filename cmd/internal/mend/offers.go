package mend

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
)

// offers returns the changes that a refusal's fix speaks of.
func offers(r *option.Refusal, settings []option.Setting) (changes []change) {
	for _, s := range r.Try {
		changes = append(changes, set(s.Name, s.Value))
	}
	for _, s := range r.SectionTry {
		changes = append(changes, inSection(settings, r.Section, func(b option.BookSection) option.BookSection {
			return b.With(s)
		})...)
	}
	if changes != nil || r.Or != nil {
		return append(changes, meaning(r.Or, r.Option)...)
	}
	return meaning(cmp.Or(r.Tip, r.Advice), r.Option)
}

// meaning returns the changes that a sentence of the catalogue asks for: none, if it leaves the choice to its reader.
func meaning(sentence message.Value, blamed option.Name) []change {
	key, _ := sentence.(message.Key)
	if m, ok := sentence.(*message.Message); ok {
		key = m.Key
	}
	leave, figure := drop(blamed), set(option.Output, "figure.png").then(drop(option.Paper))
	puzzles := []change{set(option.Level, "easy"), set(option.Blanks, "6")}
	switch key {
	case "fix.leave-out", "fix.leave-one-out", "fix.only-one", "fix.add-that", "fix.without", "fix.change",
		"fix.other-command", "fix.no-strip", "fix.no-order", "fix.still", "fix.numbering", "fix.numbered", "fix.dpi",
		"fix.size", "book.fix.numbers":
		return []change{leave}
	}
	return map[message.Key][]change{
		"fix.chance":           {leave, set(option.Method, "random")},
		"fix.puzzles":          puzzles,
		"fix.new":              append(puzzles, leave),
		"fix.drawn":            {set(option.Output, "square.png"), set(option.Output, "square.pdf")},
		"fix.key-place":        {set(option.KeyOutput, "key.txt")},
		"fix.worked":           {set(option.KeyOutput, "key.pdf"), set(option.KeyOutput, "key.txt")},
		"fix.names":            {set(option.Output, "sheet.pdf"), set(option.Paper, "a4")},
		"fix.paper":            {set(option.Output, "sheet.pdf"), set(option.Paper, "a4")},
		"fix.figure":           {figure},
		"fix.figure-or-totals": {figure},
		"fix.accent":           {set(option.Path, "true"), set(option.Sums, "true")},
		"fix.animation":        {set(option.Output, "how.gif")},
		"fix.series":           {set(option.View, "panels"), set(option.Output, "how.gif")},
		"fix.diamond":          {set(option.Method, "yanghui")},
		"fix.several":          {set(option.Symmetries, "true")},
		"fix.cover-colour":     {set(option.Cover, "cover.pdf"), leave},
		"or.png":               {set(option.Output, "square.png")},
		"or.heat":              {set(option.Output, "square.png").then(set(option.Theme, "heat"))},
		"or.pdf":               {set(blamed, string(blamed)+".pdf")},
		"or.together":          {set(blamed, string(blamed)+".pdf"), set(option.SideBySide, "true")},
		"or.fewer-copies":      {set(option.Same, "true")},
	}[key]
}

// omissions returns what may answer a refusal though it does not say so, the least drastic first: to do without
// the option at fault, a choice of numbers, or any other option.
func omissions(r *option.Refusal, settings []option.Setting) (changes []change) {
	inputs := []option.Name{option.Grid, option.ID, option.Names}
	leaveOut := func(name option.Name) {
		if !slices.Contains([]option.Name{option.Order, option.Output, option.Seed, option.Lang}, name) {
			changes = append(changes, drop(name))
		}
	}
	if !slices.Contains(inputs, r.Option) {
		leaveOut(r.Option)
	}
	for _, o := range option.All() {
		without := func(b option.BookSection) option.BookSection { return b.Without(o.Name) }
		changes = append(changes, inSection(settings, r.Section, without)...)
		if r.Reason != option.Inapplicable && o.ChoosesNumbers() {
			leaveOut(o.Name)
		}
	}
	for _, s := range settings {
		if !slices.Contains(inputs, s.Name) {
			leaveOut(s.Name)
		}
	}
	for _, name := range inputs {
		leaveOut(name)
	}
	return changes
}

// nextOrders returns the orders beside that of a request which cannot be made or laid out.
func nextOrders(r *option.Refusal, settings []option.Setting) (changes []change) {
	if r.Reason != option.Unmet && r.Reason != option.NoFit {
		return nil
	}
	for _, step := range []int{1, -1} {
		changes = append(changes, inSection(settings, r.Section, func(b option.BookSection) option.BookSection {
			return b.With(option.Setting{Name: option.Order, Value: strconv.Itoa(b.Order + step)})
		})...)
		for _, s := range settings {
			if order, _ := strconv.Atoi(s.Value); s.Name == option.Order && order+step >= 3 {
				changes = append(changes, set(option.Order, strconv.Itoa(order+step)))
			}
		}
	}
	return changes
}

// inSection returns the change that edits a book's section, from 1, if there is one and that alters it.
func inSection(settings []option.Setting, number int, edit func(option.BookSection) option.BookSection) []change {
	sections := slices.DeleteFunc(slices.Clone(settings), func(s option.Setting) bool { return s.Name != option.Section })
	if number < 1 || number > len(sections) {
		return nil
	}
	b, _ := option.ParseSection(sections[number-1].Value) // it has been read before
	if sections[number-1] = edit(b).Setting(); sections[number-1] == b.Setting() {
		return nil
	}
	return []change{{set: sections}}
}
