// Package board answers the page's check-and-solve tab: it reads the grid, adds up its lines, and runs check or solve.
package board

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/cmd/internal/web/internal/call"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A question is what the check-and-solve tab asks about its grid.
type question string

const (
	askHint   question = "hint"
	askAnswer question = "answer"
	askKey    question = "key" // of the ID
)

// A Judgement is all that the tab shows.
type Judgement struct {
	Cells     []string    `json:"cells"`
	Clues     []string    `json:"clues"`           // that an answer starts from
	ID        string      `json:"id"`              // of the printed puzzle that the grid is an attempt at
	Rules     string      `json:"rules"`           // of that puzzle
	Notes     []string    `json:"notes,omitempty"` // on how the grid and the rules were read
	Sum       string      `json:"sum,omitempty"`   // that was pasted beside its lines
	Totals    []lineTotal `json:"totals"`
	Marks     []Mark      `json:"marks,omitempty"`
	Standing  Standing    `json:"standing"`
	Sentences []string    `json:"sentences,omitempty"`
	Steps     []string    `json:"steps,omitempty"`
	Answers   [][]string  `json:"answers,omitempty"`
	Command   string      `json:"command"`
}

// A Mark points out a cell that is likely to be wrong.
type Mark struct {
	Row    int    `json:"row"` // from 1
	Column int    `json:"column"`
	Should string `json:"should,omitempty"`
}

// A gridQuery is one question about a grid being answered, by running check or solve.
type gridQuery struct {
	Judgement
	language words.Language
	grid     *square.Grid
	rules    []option.Setting
	printed  *puzzle.Puzzle // that the ID brought back
	tally
	hasUnknowns bool // in the total, or by name
}

// Judge answers the tab's fields, under the rules that were typed unless an ID brings its own.
// Its notes may name flags.
func Judge(ctx context.Context, fields url.Values, rules call.Call, l words.Language) (Judgement, error) {
	q := gridQuery{language: l}
	err := q.answer(ctx, fields, rules)
	return q.Judgement, err
}

func (q *gridQuery) answer(ctx context.Context, fields url.Values, rules call.Call) (err error) {
	wanted := question(fields.Get("ask"))
	q.Standing = Open
	// A pasted square brings its own size, and leaves behind the rules that were another's.
	pasted, pasteErr := pastedGrid(fields.Get(string(option.Grid)))
	if pasteErr == nil && fields.Has("cell") {
		rules = rules.Without(option.Sum)
		if len(pasted.Grid.Cells()) != len(fields["cell"]) {
			rules = rules.Without(option.Numbers)
		}
	}
	if err := q.readRules(ctx, strings.TrimSpace(fields.Get(string(option.ID))), rules); err != nil {
		return err
	}
	var reading square.Reading
	switch {
	case wanted == askKey && q.printed == nil:
		return &option.Refusal{Option: option.ID, Cause: message.Key("server.no-id"), Advice: message.Key("fix.id")}
	case fields.Has(string(option.Grid)):
		reading, err = pasted, pasteErr
	case q.printed != nil && (call.IsOn(fields.Get("opening")) || !fields.Has("cell")):
		reading = q.opened(fields["cell"])
	default:
		reading, err = typedGrid(fields["cell"], q.language)
	}
	if err != nil {
		return err
	}
	q.grid = reading.Grid
	// A pupil's answer is pasted over its puzzle, but a grid of another size is a new one.
	if q.printed != nil && q.printed.Clues.Order() != q.grid.Order() {
		fields.Del(string(option.ID))
		*q = gridQuery{language: q.language}
		return q.answer(ctx, fields, rules)
	}
	q.tell(reading)
	if q.goal == nil {
		q.aimAtCommonTotal(q.grid, q.isAlgebra())
	}
	switch {
	case wanted == askHint:
		err = q.hint(ctx)
	case wanted == askAnswer, wanted == askKey:
		err = q.showAnswer(ctx)
	case q.printed == nil || q.isAttempted(): // to mark the bare clues could give the answer away
		err = q.check(ctx)
	}
	q.Cells, q.Totals = CellTexts(q.grid, q.language), q.totals(q.grid, q.isAlgebra(), q.language)
	q.Clues = q.Cells
	if q.printed != nil {
		q.Clues, q.ID = CellTexts(q.clues(), q.language), q.printed.ID()
		q.Rules = face.Plain(q.language.Instruction(*q.printed))
	}
	return err
}

// isAlgebra reports whether the letters on the board are more than blanks.
func (q *gridQuery) isAlgebra() bool {
	return input.FirstExpression(q.grid) != "" || q.hasUnknowns ||
		q.printed != nil && q.printed.Rules.Kind == puzzle.Algebra
}

// blanks counts the cells that are still to be filled.
func (q *gridQuery) blanks() int {
	blanks := q.grid.Blanks()
	for _, label := range q.grid.Labels() {
		if label != "" && q.isAlgebra() {
			blanks--
		}
	}
	return blanks
}

// tell shows how a grid was read. A total pasted beside a puzzle's lines is its total, unless it has another.
func (q *gridQuery) tell(reading square.Reading) {
	for _, note := range reading.Notes {
		q.Notes = append(q.Notes, note.In(q.language.String()))
	}
	if q.printed == nil && q.goal == nil && !reading.Total.IsBlank() && q.grid.Blanks() > 0 && !q.rule.Multiplies() {
		q.aimAt(reading.Total, q.grid.Notation())
		q.Sum = reading.Total.Text(q.grid.Notation())
		q.rules = append(q.rules, option.Setting{Name: option.Sum, Value: q.Sum})
		q.Notes = append(q.Notes, q.language.Say("taken.total", q.language.Number(reading.Total, q.grid.Notation())))
	}
}

// passOn adds a run's notes on what was typed, but not its indented copy of the grid, which the board shows.
func (q *gridQuery) passOn(notes []string) {
	for _, note := range notes {
		isGrid := note == q.language.Say("taken.grid") || strings.HasPrefix(note, " ")
		if q.printed == nil && !isGrid && !slices.Contains(q.Notes, note) {
			q.Notes = append(q.Notes, note)
		}
	}
}

// readRules takes the rules of the ID's puzzle or, without one, those typed.
func (q *gridQuery) readRules(ctx context.Context, id string, typed call.Call) error {
	if id == "" {
		return q.takeRules(typed)
	}
	p, err := input.FromID(ctx, id)
	if err != nil {
		return err
	}
	q.printed, q.rules = &p, ruleSettings(p.Rules, p.Clues.Notation())
	q.rule = asked.Rule(p)
	q.aimAt(asked.Total(p), p.Clues.Notation())
	return nil
}

// takeRules reads the typed rules. The page has one field for the total, which may be a product.
func (q *gridQuery) takeRules(typed call.Call) error {
	if total := typed.Value(option.Sum); total != "" && typed.Value(option.Multiply) != "" {
		typed = typed.Without(option.Sum).With(option.Product, total)
	}
	q.rules = typed.Settings
	v, err := option.Parse(option.Check, q.rules)
	if err != nil {
		return err
	}
	q.rule = lines.RuleOf(v.Numbers.Multiply, v.Numbers.NoDiagonals)
	q.hasUnknowns = !v.SumInLetters.IsZero() || len(v.Unknowns) > 0
	if q.aimAt(exact.OrBlank(v.Numbers.Sum), square.Fractions); !v.SumInLetters.IsZero() {
		q.goal = &v.SumInLetters
	}
	return nil
}

// ruleSettings states a puzzle's rules as the options of solve.
func ruleSettings(rules puzzle.Rules, in square.Notation) []option.Setting {
	var c call.Call
	total := option.Sum
	if rules.Multiply {
		c, total = c.With(option.Multiply, "true"), option.Product
	}
	if rules.NoDiagonals {
		c = c.With(option.NoDiagonals, "true")
	}
	for i, x := range []*square.Number{rules.Sum, rules.Min, rules.Max} {
		if x != nil {
			c = c.With([]option.Name{total, option.Min, option.Max}[i], x.Text(in))
		}
	}
	var list []string
	for _, x := range rules.Numbers {
		list = append(list, x.Text(in))
	}
	if len(list) > 0 {
		c = c.With(option.Numbers, strings.Join(list, " "))
	}
	if rules.Kind != puzzle.AnyKind {
		c = c.With(option.NumberKind, rules.Kind.String())
	}
	if rules.Distinct {
		c = c.With(option.Distinct, "true")
	}
	return c.Settings
}

// call starts a run of a command on the ID's puzzle, or else on the rules.
func (q *gridQuery) call(command option.Command, byID bool) call.Call {
	c := call.Call{Command: command, Settings: q.rules}
	if byID {
		c.Settings = []option.Setting{{Name: option.ID, Value: q.printed.ID()}}
	}
	if !byID || command == option.Check {
		c = c.With(option.Grid, gridText(q.grid))
	}
	if q.language != words.English {
		c = c.With(option.Lang, q.language.String())
	}
	return c
}

func (q *gridQuery) check(ctx context.Context) error {
	blanks := q.blanks()
	if q.printed == nil && blanks > 0 {
		if blanks < len(q.grid.Cells()) {
			q.Sentences = []string{q.language.Say("web.check.gaps", strconv.Itoa(blanks))}
		}
		if !q.isAlgebra() && slices.ContainsFunc(q.grid.Labels(), func(label string) bool { return label != "" }) {
			q.Sentences = append(q.Sentences, q.language.Say("web.check.letter"))
		}
		return nil
	}
	c := q.call(option.Check, q.printed != nil)
	values, env, err := c.Prepare()
	if err != nil {
		return err
	}
	result, verdicts, err := request.Check(ctx, values, env)
	if err != nil {
		return err
	}
	q.passOn(result.Notes)
	v := verdicts[0]
	q.Command, q.Sentences = c.CommandLine(), v.Sentences
	switch {
	case v.Marking != nil:
		for _, cell := range slices.Concat(v.Marking.Changed, v.Marking.Wrong) {
			q.Marks = append(q.Marks, Mark{Row: cell.Row + 1, Column: cell.Col + 1})
		}
	case v.InLetters != nil:
		q.goal = &v.InLetters.Total
		if s := v.InLetters.Suspect; s != nil {
			should := face.Math(s.Should.Textbook()).In(q.language.String())
			q.Marks = []Mark{{s.Cell.Row + 1, s.Cell.Col + 1, face.Plain(should)}}
		}
	default:
		q.aimAt(v.Report.Sum, v.Report.Notation)
		for _, s := range v.Report.Suspects {
			q.Marks = append(q.Marks, Mark{s.Cell.Row + 1, s.Cell.Col + 1, q.language.Number(s.Should, v.Report.Notation)})
		}
	}
	switch {
	case v.Good:
		q.Standing = Right
	case v.InLetters != nil && v.InLetters.Only != nil: // it depends on the letters
	case v.Marking != nil && blanks == 0 && len(v.Marking.Empty) > 0 && len(q.Marks) == 0: // they have no values yet
	case blanks == 0 || len(q.Marks) > 0:
		q.Standing = Wrong
	default: // unfinished, with nothing wrong so far
		q.Sentences = []string{q.language.Say("web.check.gaps", strconv.Itoa(blanks))}
	}
	return nil
}

// solve answers a printed puzzle as it was printed, but hints from where the solver has got to.
func (q *gridQuery) solve(ctx context.Context, detail option.Name) error {
	byID := q.printed != nil && (detail == option.Explain || task.Of(q.printed.Task).Prove != nil ||
		input.HasClues(q.grid, *q.printed))
	if !byID && q.grid.Blanks() == 0 && !q.hasUnknowns {
		// A full grid has nothing to solve, unless it is wrong and has zeros, which solve takes for blanks.
		err := q.check(ctx)
		if err != nil || q.Standing != Wrong || q.printed != nil || !slices.Contains(q.grid.Cells(), square.Int(0)) {
			return err
		}
		q.Standing, q.Marks, q.goal = Open, nil, nil
	}
	c := q.call(option.Solve, byID).With(detail, "true")
	values, env, err := c.Prepare()
	if err != nil {
		return err
	}
	result, solutions, err := request.Solve(ctx, values, env)
	if err != nil {
		return err
	}
	q.passOn(result.Notes)
	solved := solutions[0]
	q.Command, q.Sentences, q.Steps = c.CommandLine(), solved.Summary, solved.Steps
	if detail == option.Hint {
		q.Sentences, q.Steps = slices.Concat(solved.Steps, solved.Summary), nil
	}
	for _, answer := range solved.Shown() {
		q.Answers = append(q.Answers, CellTexts(answer, q.language))
	}
	if solved.Result == puzzle.None {
		q.Standing = Wrong
	}
	return nil
}
