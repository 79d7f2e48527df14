package request

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// explain turns an error of the library, which knows no options, into one that
// names the option at fault and settings that would work. Others pass through.
func (j *job) explain(err error) error {
	if _, worded := errors.AsType[*Error](err); worded || err == nil {
		return err
	}
	refusal := &Error{Cause: err.Error(), Err: err}
	if e, ok := errors.AsType[*square.OrderError](err); ok {
		j.explainOrder(refusal, e)
	} else if e, ok := errors.AsType[*puzzle.UnmetError](err); ok {
		j.explainUnmet(refusal, e)
	} else if e, ok := errors.AsType[*render.FitError](err); ok {
		j.explainFit(refusal, e)
	} else if e, ok := errors.AsType[*fonts.CharacterError](err); ok {
		j.explainCharacter(refusal, e)
	} else {
		return err
	}
	j.keepToCommand(refusal)
	return refusal
}

// suggest adds a setting to try, for each value that is not zero.
func suggest[T comparable](e *Error, option Name, spell func(T) string, values ...T) {
	var zero T
	for _, v := range values {
		if v != zero {
			e.Try = append(e.Try, Setting{option, spell(v)})
		}
	}
}

func (j *job) explainOrder(refusal *Error, e *square.OrderError) {
	refusal.Option, refusal.Reason = OptOrder, Unmet
	if len(e.Others) == 0 {
		suggest(refusal, OptOrder, strconv.Itoa, 3, 4)
		return
	}
	refusal.Option = OptMethod
	others := slices.DeleteFunc(slices.Clone(e.Others), func(m square.Method) bool { return m == square.Random && j.command == Steps })
	suggest(refusal, OptMethod, square.Method.String, others...)
	for order := e.Order + 1; order <= e.Order+4; order++ {
		if _, err := e.Method.For(order); err == nil {
			suggest(refusal, OptOrder, strconv.Itoa, order)
			break
		}
	}
}

func (j *job) explainUnmet(refusal *Error, e *puzzle.UnmetError) {
	refusal.Reason = Unmet
	refusal.Option = map[puzzle.Subject]Name{
		puzzle.AboutOrder: OptOrder, puzzle.AboutLevel: OptLevel, puzzle.AboutBlanks: OptBlanks, puzzle.AboutCount: OptCount,
		puzzle.AboutSum: OptSum, puzzle.AboutNumbers: OptNumbers, puzzle.AboutKind: OptKind, puzzle.AboutBounds: j.firstOf(OptMax, OptMin),
		puzzle.AboutStep: j.firstOf(OptStep, OptStart), puzzle.AboutDate: OptDate, puzzle.AboutMethod: OptMethod,
		puzzle.AboutTask: OptTask, puzzle.AboutGrid: OptGrid,
	}[e.About]
	if e.About == puzzle.AboutOrder && j.subject != squares {
		refusal.Advice = fmt.Sprintf("give an order from 3 to %d", puzzle.MaxOrder)
	}
	if e.About == puzzle.AboutCount && j.copies > 1 && !j.same {
		refusal.Option, refusal.Advice = j.countOption(), "fewer copies; --same gives all of them the same puzzles"
		if e.Count == 0 {
			refusal.Advice = "try " + refusal.Advice
		}
	}
	for _, sum := range e.Sums {
		refusal.Try = append(refusal.Try, Setting{OptSum, sum.Text(j.numbers.Notation)})
	}
	suggest(refusal, OptKind, puzzle.Kind.String, e.Kinds...)
	suggest(refusal, OptBlanks, strconv.Itoa, e.Blanks...)
	suggest(refusal, OptLevel, puzzle.Level.String, e.Levels...)
	suggest(refusal, OptMethod, square.Method.String, e.Methods...)
	suggest(refusal, OptCount, strconv.Itoa, e.Count)
}

func (j *job) explainFit(refusal *Error, e *render.FitError) {
	refusal.Reason = NoFit
	refusal.Option = map[render.Subject]Name{
		render.AboutOrder: OptOrder, render.AboutSize: j.firstOf(OptCell, OptSize, OptScale, OptDPI, OptOrder), render.AboutPaper: OptPaper,
		render.AboutPerPage: OptPerPage, render.AboutCount: OptCount, render.AboutTitle: OptTitle, render.AboutNames: OptNames,
		render.AboutText:      j.firstOf(OptCaption, OptInstruction, OptCopyright, OptSubtitle, OptAuthor),
		render.AboutHighlight: OptHighlight, render.AboutMethod: OptMethod,
	}[e.About]
	suggest(refusal, OptPerPage, strconv.Itoa, e.PerPage)
	suggest(refusal, OptPaper, strings.Clone, e.Paper)
	suggest(refusal, OptSize, strconv.Itoa, e.Size)
	suggest(refusal, OptCell, strconv.Itoa, e.Cell)
	suggest(refusal, OptOrder, strconv.Itoa, j.orderAtMost(e.Order))
	if j.command == Make && asFigure.holds(j) && j.subject == squares && j.figure.Theme != render.Heat && (e.Size > j.figure.Size || e.Cell > j.figure.Cell || e.Order > 0) {
		refusal.Try = append(refusal.Try, Setting{OptTheme, render.Heat.String()})
	}
	switch {
	case e.About == render.AboutTitle || e.About == render.AboutText || e.About == render.AboutNames:
		refusal.Advice = "a shorter text"
	case e.About == render.AboutCount:
		refusal.Advice = "fewer puzzles in each run"
	case j.command == Make && j.subject == squares && onPaper.holds(j):
		refusal.Advice = "a PNG, as with -o square.png"
		if _, err := render.Figure(j.grids[0], render.FigureOptions{}); err != nil {
			refusal.Advice += " --theme heat"
		}
	}
	if len(refusal.Try) == 0 && refusal.Advice != "" {
		refusal.Advice = "try " + refusal.Advice
	}
}

// orderAtMost returns the largest order up to a bound that the method takes, or 0.
func (j *job) orderAtMost(order int) int {
	for ; order > 0 && !j.has(OptGrid, OptID); order-- {
		if _, err := j.numbers.Method.For(order); err == nil {
			return order
		}
	}
	return 0
}

func (j *job) explainCharacter(refusal *Error, e *fonts.CharacterError) {
	refusal.Reason, refusal.Option = Unprintable, j.firstOf(OptNames)
	for _, name := range []Name{OptTitle, OptCaption, OptInstruction, OptSubtitle, OptAuthor, OptCopyright} {
		if strings.ContainsRune(j.Text(name), e.Character) {
			refusal.Option = name
		}
	}
	if refusal.Option != "" {
		refusal.Cause = refusal.Option.Flag() + ": " + refusal.Cause
	}
	refusal.Advice = "leave it out, or give --font with a TrueType font that has it"
	if e.NeedsShaping || e.Character >= '\uFFFD' || e.Character < ' ' {
		refusal.Advice = "leave it out, or write it another way"
	}
}

// keepToCommand drops suggestions that the command does not take. In a book,
// the sections stand for orders, levels and counts.
func (j *job) keepToCommand(refusal *Error) {
	taken := func(name Name) bool {
		option, ok := Lookup(name)
		return !ok || option.Commands&j.command != 0
	}
	if !taken(refusal.Option) && j.command == Book {
		refusal.Option = OptSection
	}
	var inSections []string
	refusal.Try = slices.DeleteFunc(refusal.Try, func(s Setting) bool {
		if !taken(s.Name) && j.command == Book {
			inSections = append(inSections, string(s.Name)+" "+s.Value)
		}
		return !taken(s.Name)
	})
	if len(inSections) > 0 && len(refusal.Try) == 0 {
		refusal.Advice = "in --section, try " + either(inSections)
	}
	if refusal.Hint() == "" && refusal.Option != "" {
		refusal.Advice = "change " + refusal.Option.Flag() + ", or leave it out"
	}
}
