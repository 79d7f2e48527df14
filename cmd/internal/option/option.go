// Package option is the one table of options behind the flags, the help,
// completion, the reference, and the page's form and routes. It reads their
// values, knows what each needs to have an effect, and refuses the rest.
package option

import (
	"slices"
	"strings"
	"sync"
)

// An Option is one row of the table.
type Option struct {
	Name       Name
	Short      string  // a one-letter flag, if it has one
	Commands   Command // the set that takes it
	Repeatable bool
	value

	// These are for people to read. Nothing else depends on them.
	Group       string
	Placeholder string // stands for the value; a switch has none
	help        string

	needs  []need
	styles bool // given for a PDF of a square, it asks for the figure alone and not a page
}

var unbound = sync.OnceValue(func() []Option { return table(new(Values)) })

// All returns the table, in the order of the help. The caller must not change it.
func All() []Option { return unbound() }

// Lookup finds an option by name.
func Lookup(name Name) (Option, bool) { return find(All(), name) }

func find(options []Option, name Name) (Option, bool) {
	if i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name }); i >= 0 {
		return options[i], true
	}
	return Option{}, false
}

// Help says in one sentence what the option does.
func (o Option) Help() string {
	return strings.Replace(o.help, "{choices}", strings.Join(o.Choices, ", "), 1)
}

// ChoosesNumbers reports whether the option has a say in which numbers a square holds.
func (o Option) ChoosesNumbers() bool {
	_, found := find(numberOptions(new(Values)), o.Name)
	return found || o.Name == Method
}

func row(name Name, placeholder string, commands Command, help string, v value, needs ...need) Option {
	return Option{Name: name, Placeholder: placeholder, Commands: commands, help: help, value: v, needs: needs}
}

func (o Option) short(letter string) Option {
	o.Short = letter
	return o
}

func (o Option) repeatable() Option {
	o.Repeatable = true
	return o
}

func (o Option) styling() Option {
	o.styles = true
	return o
}

func group(heading string, options ...Option) []Option {
	for i := range options {
		options[i].Group = heading
	}
	return options
}

// A Command is a kind of request. Commands combine, with |, into sets.
type Command uint8

// The commands.
const (
	Make Command = 1 << iota // a square or puzzles; it has no name of its own
	Steps
	Check
	Solve
	Book
	Web
)

// Commands lists the commands.
func Commands() []Command { return []Command{Make, Steps, Check, Solve, Book, Web} }

// String returns the word that selects the command.
func (c Command) String() string {
	return map[Command]string{Steps: "steps", Check: "check", Solve: "solve", Book: "book", Web: "web"}[c]
}

// Invocation returns the program's name and the command's.
func (c Command) Invocation() string {
	if c == Make {
		return "magicsquare"
	}
	return "magicsquare " + c.String()
}

// Operand returns the option that a bare word after the command sets, or "".
func (c Command) Operand() Name {
	return map[Command]Name{Make: Order, Steps: Order, Check: Grid, Solve: Grid}[c]
}

// Options lists the options that the command takes, in the order of the help.
func (c Command) Options() []Option {
	return slices.DeleteFunc(slices.Clone(All()), func(o Option) bool { return o.Commands&c == 0 })
}

// Takes reports whether the command has an option.
func (c Command) Takes(name Name) bool {
	o, _ := Lookup(name)
	return o.Commands&c != 0
}
