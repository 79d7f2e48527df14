package option

import (
	"slices"

	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Values are the typed values of a command's settings. What was not given is zero.
type Values struct {
	Command Command
	given   map[Name][]string // as typed

	Orders    []int
	Numbers   puzzle.Numbers
	Typed     []square.Number   // the numbers among them that keep their spelling
	spellings []square.Notation // of each of those
	Fractions FractionStyle
	Places    int
	Distinct  bool
	Seed      uint64

	Blanks, Count, Copies int
	Levels                []puzzle.Level
	Task                  puzzle.Task
	Topic                 puzzle.Topic
	HideTotal             bool
	Same, Example         bool
	Encoding              decode.Encoding

	Format  render.Format
	Follows bool // an earlier run's text stands before this one's
	Page    int
	// History is the file of --exclude that --save names too, if there is one. Only the caller can tell.
	History string

	Sheet     render.SheetOptions // its paper and DPI serve every page
	landscape bool

	figureValues
	stepValues
	bookValues
	solveValues
}

// Parse checks each setting by itself and returns their values. Its errors are of type *Refusal.
func Parse(command Command, settings []Setting) (*Values, error) {
	v := &Values{Command: command, given: map[Name][]string{}}
	options := table(v)
	for _, s := range settings {
		o, ok := find(options, s.Name)
		if !ok {
			return nil, Unknown(command, s.Name.Flag())
		}
		if err := v.take(o, s.Value); err != nil {
			return nil, err
		}
	}
	v.settleNotation()
	v.Numbers.Multiply = v.Has(Multiply, Product)
	switch { // what only one task takes implies that
	case v.Has(Task):
	case v.Has(Topic, Questions):
		v.Task = puzzle.Questions
	case v.Has(Cards):
		v.Task = puzzle.Arrange
	}
	if v.landscape {
		v.Sheet.Paper = v.Sheet.Paper.Landscape()
	}
	return v, nil
}

func (v *Values) take(o Option, text string) error {
	if o.Commands&v.Command == 0 {
		return o.misplaced(v.Command)
	}
	switch given := v.Texts(o.Name); {
	case len(given) == 0:
	case given[len(given)-1] == text && (!o.Repeatable || o.Name == Grid): // a file named twice is read once
		return nil
	case !o.Repeatable:
		return &Refusal{Option: o.Name, Reason: Conflict, Tip: message.Key("fix.once"),
			Cause: message.New("flag.twice", o.Name, message.Quote(v.Text(o.Name)), message.Quote(text))}
	}
	if err := o.set(text); err != nil {
		return o.refuse(v.Command, err)
	}
	// A switch that is turned off is as good as absent.
	if on, _ := parseSwitch(text); on || o.Kind != Switch {
		v.given[o.Name] = append(v.given[o.Name], text)
	}
	return nil
}

// Has reports whether any of the options was given.
func (v *Values) Has(names ...Name) bool { return v.FirstOf(names...) != "" }

// FirstOf returns the first of the options that was given, or "".
func (v *Values) FirstOf(names ...Name) Name {
	if i := slices.IndexFunc(names, func(n Name) bool { return len(v.given[n]) > 0 }); i >= 0 {
		return names[i]
	}
	return ""
}

// Texts returns each value of an option as it was typed.
func (v *Values) Texts(name Name) []string { return v.given[name] }

// Text returns an option's value as it was typed, or "" if it was not given.
func (v *Values) Text(name Name) string {
	if !v.Has(name) {
		return ""
	}
	return v.given[name][0]
}

// InputEncoding returns the encoding named for a grid or for orders. Beside a list of names
// it is the list's alone: the others may come from echo, or from another run.
func (v *Values) InputEncoding() decode.Encoding {
	if v.Has(Names) {
		return ""
	}
	return v.Encoding
}

// AsksForPuzzles reports whether an option was given that turns a square into puzzles.
func (v *Values) AsksForPuzzles() bool {
	return v.Has(Blanks, Level, LevelColumn, Task, Section, Topic, Questions) ||
		v.Has(HideTotal, Cards) && !v.Has(Grid, ID)
}

// FirstRule returns the first option given that sets a rule for a grid of the user's, or "".
func (v *Values) FirstRule() Name {
	return v.FirstOf(Start, Step, Sum, Numbers, NumberKind, Min, Max, Distinct, Product, Multiply, NoDiagonals)
}

// TreatsAsPuzzle reports whether an option was given that makes a puzzle of the user's grid with gaps.
func (v *Values) TreatsAsPuzzle() bool {
	return v.FirstRule() != "" || v.Has(Key, KeyOutput, Save, Copies, Names, Letters)
}

// StylesFigure reports whether an option was given that only a figure shows.
// With a paper, the size is that of the page, and does not count.
func (v *Values) StylesFigure() bool {
	return slices.ContainsFunc(All(), func(o Option) bool {
		return o.styles && v.Has(o.Name) && (o.Name != Size || !v.Has(Paper))
	})
}

// NeedsOrder reports whether the command lacks an order that nothing implies.
func (v *Values) NeedsOrder() bool {
	return v.Command.Operand() == Order && len(v.Orders) == 0 && !v.Has(Grid, ID, Questions, Famous, Numbers, Date)
}

// WithOrders returns a copy of the values for each of the orders in turn.
func (v Values) WithOrders(follows bool, texts ...string) (*Values, error) {
	v.Orders, v.Follows = nil, follows
	o, _ := find(table(&v), Order)
	for _, text := range texts {
		if err := o.set(text); err != nil {
			return nil, o.refuse(v.Command, err)
		}
	}
	return &v, nil
}

// IsText reports whether the command gives nothing but text on standard
// output, so that the results of several runs can follow one another.
func (v *Values) IsText() bool {
	return v.Format.IsText() && !v.Has(Output, KeyOutput, Save) && (v.Format != render.JSON || !v.AsksForPuzzles())
}
