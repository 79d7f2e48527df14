// Package request is what the command line and the local page share: one table
// of options, one typed request, its validation, and running it.
//
// Parse turns settings into a Request. Run reads its inputs, refuses options that
// cannot apply, does the work, and returns files that are ready to be written.
package request

import (
	"fmt"
	"slices"
	"time"

	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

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

// A Request is the typed values of some settings.
type Request struct {
	command Command
	given   map[Name][]string // as typed

	orders    []int
	numbers   puzzle.Numbers
	fractions bool // some number was typed as a fraction
	distinct  bool
	seed      uint64

	blanks, count, copies int
	levels                []puzzle.Level
	task                  puzzle.Task
	sections              []puzzle.Part
	same                  bool
	encoding              roster.Encoding

	format  render.Format
	follows bool
	page    int
	alt     bool

	figure    render.FigureOptions
	sheet     render.SheetOptions
	book      render.BookOptions
	landscape bool
	view      render.View
	stride    stride
	pace      time.Duration

	all, explains, hint bool
}

// Parse checks each setting by itself and returns the request that they make.
// Its errors are of type *Error.
func Parse(command Command, settings []Setting) (*Request, error) {
	r := &Request{command: command, given: map[Name][]string{}}
	for _, s := range settings {
		if err := r.set(s); err != nil {
			return nil, err
		}
	}
	if r.fractions || r.numbers.Kind == puzzle.Fraction {
		r.numbers.Notation = square.Fractions
	}
	if r.numbers.Kind == puzzle.Decimal {
		r.numbers.Notation = square.Decimals
	}
	return r, nil
}

func (r *Request) set(s Setting) error {
	option, ok := Lookup(s.Name)
	if !ok {
		return Unknown(r.command, s.Name.Flag())
	}
	if option.Commands&r.command == 0 {
		return option.misplaced(r.command)
	}
	if earlier := r.given[s.Name]; len(earlier) > 0 && !option.Repeatable {
		if earlier[0] == s.Value {
			return nil
		}
		return &Error{Option: s.Name, Reason: Conflict, Advice: "give it once",
			Cause: fmt.Sprintf("%s is given twice, as %s and as %s", s.Name.Flag(), quote(earlier[0]), quote(s.Value))}
	}
	if err := option.value.set(r, s.Value); err != nil {
		return option.refuse(err)
	}
	// A switch that is turned off is as good as absent.
	if on, _ := parseSwitch(s.Value); on || !option.IsSwitch() {
		r.given[s.Name] = append(r.given[s.Name], s.Value)
	}
	return nil
}

// has reports whether any of the options was given.
func (r *Request) has(names ...Name) bool { return r.firstOf(names...) != "" }

func (r *Request) firstOf(names ...Name) Name {
	if i := slices.IndexFunc(names, func(n Name) bool { return len(r.given[n]) > 0 }); i >= 0 {
		return names[i]
	}
	return ""
}

// Text returns an option's value as it was typed, or "" if it was not given.
func (r *Request) Text(name Name) string {
	if !r.has(name) {
		return ""
	}
	return r.given[name][0]
}

// NeedsOrder reports whether the request lacks an order that nothing implies.
func (r *Request) NeedsOrder() bool {
	return r.command&(Make|Steps) != 0 && !r.has(OptOrder, OptGrid, OptID, OptNumbers, OptDate)
}

// WithOrders returns a copy of the request for each of the orders in turn. If
// its text follows an earlier one's, it is parted from that.
func (r *Request) WithOrders(follows bool, texts ...string) (*Request, error) {
	other := *r
	other.orders, other.follows = nil, follows
	option, _ := Lookup(OptOrder)
	for _, text := range texts {
		if err := option.value.set(&other, text); err != nil {
			return nil, option.refuse(err)
		}
	}
	return &other, nil
}

// IsText reports whether the request gives nothing but text on standard
// output, so that the results of several can follow one another.
func (r *Request) IsText() bool {
	return r.format.IsText() && !r.has(OptOutput, OptKeyOutput, OptSave) && (r.format != render.JSON || !r.asksForPuzzles())
}

func (r *Request) asksForPuzzles() bool { return r.has(OptBlanks, OptLevel, OptTask, OptSection) }
