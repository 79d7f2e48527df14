package job

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/fontfile"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Refuse turns an error of the library, which knows no options, into a refusal that
// names the option at fault and settings that would work. Other errors pass through.
func (j *Job) Refuse(err error) error {
	if err == nil || errors.As(err, new(*option.Refusal)) {
		return err
	}
	r := &option.Refusal{Cause: message.Of(err)}
	if e, ok := errors.AsType[*square.OrderError](err); ok {
		j.blameOrder(r, e)
	} else if e, ok := errors.AsType[*puzzle.UnmetError](err); ok {
		j.blameUnmet(r, e)
	} else if e, ok := errors.AsType[*render.FitError](err); ok {
		j.blameMisfit(r, e)
	} else if e, ok := errors.AsType[*fonts.CharacterError](err); ok {
		j.blameCharacter(r, e)
	} else if errors.As(err, new(*fontfile.LicenceError)) {
		r.Option, r.Reason, r.Tip = option.Font, option.Conflict, message.Key("fonts.licence.fix")
	} else {
		return err
	}
	if j.Advise != nil {
		j.Advise(r)
	}
	r.Try = slices.DeleteFunc(r.Try, func(s option.Setting) bool { return !j.Command.Takes(s.Name) })
	if r.Fix() == nil && r.Option != "" {
		r.Tip = message.New("fix.change", r.Option)
	}
	return r
}

// Suggest adds a setting to try, for each value that is not zero.
func Suggest[T comparable](r *option.Refusal, name option.Name, spell func(T) string, values ...T) {
	var zero T
	for _, v := range values {
		if v != zero {
			r.Try = append(r.Try, option.Setting{Name: name, Value: spell(v)})
		}
	}
}

// mostMethods is how many a refusal suggests.
const mostMethods = 3

func (j *Job) totalOption() option.Name {
	if j.Numbers.Multiply {
		return option.Product
	}
	return option.Sum
}

func (j *Job) blameOrder(r *option.Refusal, e *square.OrderError) {
	r.Option, r.Reason = option.Order, option.Unmet
	if len(e.Others) == 0 {
		Suggest(r, option.Order, strconv.Itoa, 3, 4)
		return
	}
	r.Option = option.Method
	Suggest(r, option.Method, square.Method.String, e.Others[:min(len(e.Others), mostMethods)]...)
	for order := e.Order + 1; order <= e.Order+8; order++ {
		if _, err := e.Method.For(order); err == nil {
			Suggest(r, option.Order, strconv.Itoa, order)
			break
		}
	}
}

func (j *Job) blameUnmet(r *option.Refusal, e *puzzle.UnmetError) {
	r.Reason = option.Unmet
	r.Option = map[puzzle.Subject]option.Name{
		puzzle.AboutOrder: option.Order, puzzle.AboutLevel: option.Level, puzzle.AboutBlanks: option.Blanks,
		puzzle.AboutCount: option.Count, puzzle.AboutSum: j.totalOption(),
		puzzle.AboutNumbers: cmp.Or(j.FirstOf(option.Numbers, option.Start, option.Step, option.Sum, option.Min,
			option.Max, option.NumberKind, option.MultipleOf, option.Method, option.Date), option.Numbers),
		puzzle.AboutKind: option.NumberKind, puzzle.AboutDate: option.Date, puzzle.AboutMethod: option.Method,

		puzzle.AboutTask: cmp.Or(j.FirstOf(option.Task, option.Cards, option.Topic, option.Questions), option.Task),
		puzzle.AboutGrid: j.FirstOf(option.Famous, option.Grid), puzzle.AboutMultiple: option.MultipleOf,
		puzzle.AboutBounds: j.FirstOf(option.Max, option.Min), puzzle.AboutStep: j.FirstOf(option.Step, option.Start),
	}[e.About]
	if e.About == puzzle.AboutNumbers && j.Numbers.Multiply { // which takes a list and bounds
		r.Option = cmp.Or(j.FirstOf(option.Start, option.Step, option.MultipleOf, option.Date, option.NumberKind,
			option.Method), r.Option)
	}
	if e.About == puzzle.AboutOrder {
		j.offerOrder(r)
	}
	if e.About == puzzle.AboutCount && j.Copies > 1 && !j.Same {
		r.Option, r.Or = j.CountOption(), message.Key("or.fewer-copies")
	}
	for _, sum := range e.Sums {
		Suggest(r, j.totalOption(), strings.Clone, sum.Text(j.Numbers.Notation))
	}
	j.blameBound(r, e)
	Suggest(r, option.NumberKind, puzzle.Kind.String, e.Kinds...)
	Suggest(r, option.Blanks, strconv.Itoa, e.Blanks...)
	Suggest(r, option.Level, puzzle.Level.String, e.Levels...)
	Suggest(r, option.Method, square.Method.String, e.Methods[:min(len(e.Methods), mostMethods)]...)
	Suggest(r, option.Count, strconv.Itoa, e.Count)
}

// offerOrder says what orders the numbers or the task take, and offers the nearest.
func (j *Job) offerOrder(r *option.Refusal) {
	const algebraic, small = 5, 4 // the largest orders
	order, most := slices.Max(append([]int{3}, j.Orders...)), puzzle.MaxOrder
	switch {
	case j.Has(option.Grid) && len(j.Orders) == 2 && j.Orders[0] != j.Orders[1]: // a grid's, and then a section's
		Suggest(r, option.Order, strconv.Itoa, j.Orders[0])
	case j.Numbers.Date != nil:
		order = small
	case j.Numbers.Kind == puzzle.Algebra && order > 3:
		most, r.Advice = algebraic, message.Key("fix.smaller-order") // the cause has the limit
	case j.Numbers.Multiply || j.Task == puzzle.Questions:
		most, r.Advice = small, message.New("fix.puzzle-order", message.Int(small))
	case j.Subject != option.Squares:
		r.Advice = message.New("fix.puzzle-order", message.Int(most))
	}
	if order = min(order, most); !slices.Contains(j.Orders, order) && !j.Has(option.Grid, option.Famous) {
		Suggest(r, option.Order, strconv.Itoa, order)
	}
}

// blameBound tells the bound that a number is past from the other, and offers to move it, or else the numbers.
func (j *Job) blameBound(r *option.Refusal, e *puzzle.UnmetError) {
	spell := func(x *square.Number) string { return x.Text(j.Numbers.Notation) }
	if least := j.Numbers.Min; e.Barred == nil || least == nil || e.Barred.Cmp(*least) >= 0 {
		Suggest(r, option.Max, spell, cmp.Or(e.Barred, e.Max))
		return
	}
	r.Option = option.Min
	if step := j.Numbers.Step; (step == nil || step.Sign() > 0) && !j.Has(option.Sum, option.Numbers, option.Date) {
		Suggest(r, option.Start, spell, j.Numbers.Min)
	}
	Suggest(r, option.Min, spell, e.Barred)
}

func (j *Job) blameMisfit(r *option.Refusal, e *render.FitError) {
	r.Reason = option.NoFit
	r.Option = map[render.Subject]option.Name{
		render.AboutOrder: option.Order, render.AboutPaper: option.Paper, render.AboutPerPage: option.PerPage,
		render.AboutCount: option.Count, render.AboutTitle: option.Title, render.AboutNames: option.Names,
		render.AboutHighlight: option.Highlight, render.AboutMethod: option.Method,
		render.AboutNumerals: option.Numerals,
		render.AboutSize:     j.FirstOf(option.Cell, option.Size, option.Scale, option.DPI, option.Order),
		render.AboutText: j.FirstOf(option.Label, option.Caption, option.Instruction, option.Copyright, option.Subtitle,
			option.Author),
	}[e.About]
	Suggest(r, option.PerPage, strconv.Itoa, e.PerPage)
	Suggest(r, option.Paper, strings.Clone, e.Paper)
	Suggest(r, option.Size, strconv.Itoa, e.Size)
	Suggest(r, option.Cell, strconv.Itoa, e.Cell)
	Suggest(r, option.Order, strconv.Itoa, j.orderAtMost(e.Order))
	switch e.About {
	case render.AboutTitle, render.AboutText, render.AboutNames:
		r.Or = message.Key("or.shorter")
	case render.AboutCount:
		r.Or = message.Key("or.fewer-puzzles")
	}
}

// orderAtMost returns the largest order up to a bound that the method takes, or 0.
func (j *Job) orderAtMost(order int) int {
	for ; order > 0 && !j.Has(option.Grid, option.ID, option.Famous); order-- {
		if _, err := j.Numbers.Method.For(order); err == nil {
			return order
		}
	}
	return 0
}

// blameCharacter finds the text that holds a character which no font has.
func (j *Job) blameCharacter(r *option.Refusal, e *fonts.CharacterError) {
	r.Reason = option.Unprintable
	for _, o := range option.All() {
		isPrinted := o.Kind == option.Prose || o.Name == option.Section // which may hold a name
		if isPrinted && strings.ContainsRune(strings.Join(j.Texts(o.Name), ""), e.Character) {
			r.Option, r.Cause = o.Name, o.Name.Blame(r.Cause)
			break
		}
	}
	r.Advice = message.Key("fix.rewrite")
	if input.FontWouldHelp(e) {
		r.Tip = message.Key("fix.font")
	}
}
