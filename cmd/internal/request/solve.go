package request

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// MaxAnswers is the most answers that --all lists.
const MaxAnswers = 100000

// A solved grid is what `solve` has to say of one.
type solved struct {
	puzzle.Solution
	cut     bool     // --all met more answers than it lists
	summary []string // sentences
	steps   []string
}

func (j *job) solve(ctx context.Context) error {
	problems, err := j.problems(ctx)
	if err != nil {
		return err
	}
	t := j.targets[0]
	all := make([]solved, len(problems))
	for i, p := range problems {
		if all[i], err = j.solveOne(ctx, p); err != nil {
			return err
		}
		if t.format != render.Text && t.format != render.JSON {
			j.result.Notes = slices.Concat(j.result.Notes, all[i].summary, all[i].steps)
		}
	}
	return j.deliver(t, j.textsOf(len(all), t, func(ctx context.Context, w io.Writer, i int) error {
		if t.format == render.JSON {
			return all[i].writeJSON(w)
		}
		return all[i].writeText(ctx, w, t.format)
	}))
}

// problems lists the grids to solve, each with its rules.
func (j *job) problems(ctx context.Context) ([]puzzle.Puzzle, error) {
	if len(j.puzzles) > 0 {
		if option := j.firstOf(ruleOptions()...); option != "" {
			return nil, &Error{Option: option, Reason: Inapplicable, Cause: option.Flag() + " cannot change the rules of a saved puzzle", Advice: "leave it out"}
		}
		return j.puzzles, j.checkCount(len(j.puzzles))
	}
	if order := slices.Max(j.orders); order > puzzle.MaxOrder {
		return nil, &Error{Option: OptOrder, Reason: PastLimit, Advice: "`magicsquare check` takes a full grid of any order",
			Cause: fmt.Sprintf("order %d is past the limit of %d for solving", order, puzzle.MaxOrder)}
	}
	if len(j.grids) == 0 {
		if order := j.orders[0]; order < 1 {
			return nil, &square.OrderError{Order: order}
		}
		empty, _ := square.FromCells(slices.Repeat([]square.Number{square.Blank()}, j.orders[0]*j.orders[0])) // a square number of them
		j.grids = append(j.grids, empty)
	}
	var problems []puzzle.Puzzle
	for _, g := range j.grids {
		rules, err := j.rules(ctx, g.Order())
		if err != nil {
			return nil, err
		}
		problems = append(problems, puzzle.Puzzle{Clues: j.spelt(g), Rules: rules})
	}
	return problems, j.checkCount(len(problems))
}

func (j *job) solveOne(ctx context.Context, p puzzle.Puzzle) (solved, error) {
	clues, most := gaps(p), cmp.Or(j.env.Limits.Answers, MaxAnswers)
	opts := puzzle.SolveOptions{AssumeNormal: j.subject != knownPuzzles}
	if j.all {
		opts.Limit = most
	}
	solution, err := puzzle.Solve(ctx, clues, p.Rules, opts)
	if err != nil {
		return solved{}, err
	}
	s := solved{Solution: solution, cut: j.all && !solution.Complete && solution.Result == puzzle.Several}
	s.summary = j.summarise(s, clues)
	switch {
	case s.Result == puzzle.None:
		j.result.No = true
	case s.Result == puzzle.Undecided:
		j.result.Shortfall = &Error{Reason: Unmet, Cause: "the search used up its budget", Advice: "give more clues or rules, such as --sum or --numbers"}
	case s.cut:
		cause := fmt.Sprintf("there are more answers than the limit of %d", most)
		if len(s.Answers) < most {
			cause = fmt.Sprintf("the search used up its budget after %d answers", len(s.Answers))
		}
		j.result.Shortfall = &Error{Option: OptAll, Reason: PastLimit, Cause: cause, Advice: "give more clues or rules"}
	}
	if (j.explains || j.hint) && s.Result != puzzle.None {
		err = j.reason(ctx, &s, clues)
	}
	return s, err
}

func (j *job) summarise(s solved, clues *square.Grid) []string {
	var lines []string
	if s.Assumed {
		lines = append(lines, j.say("solve.assumed", strconv.Itoa(clues.Order()*clues.Order())))
	}
	count := strconv.Itoa(len(s.Answers))
	switch {
	case s.Result == puzzle.None && s.Clash != nil:
		return append(lines, j.say("solve.none"), j.figure.Language.Clash(s.Clash, clues.Notation()))
	case s.Result == puzzle.None:
		return append(lines, j.say("solve.none"))
	case s.Result == puzzle.Undecided:
		return append(lines, j.say("solve.undecided"))
	case j.hint && s.Result == puzzle.One:
		return lines
	case j.hint:
		return append(lines, j.say("solve.not-unique"))
	case s.Result == puzzle.One:
		return append(lines, j.say("solve.one", words.Number(s.Answers[0].Total(square.Line{}), clues.Notation())))
	case s.Result == puzzle.Infinite:
		return append(lines, j.say("solve.infinite"))
	case s.cut:
		return append(lines, j.say("solve.at-least", count))
	case j.all:
		return append(lines, j.say("solve.all", count))
	}
	return append(lines, j.say("solve.several"))
}

// reason adds the steps to a solution: all of them, or for a hint those up to
// the first that fills a cell, in place of the answers.
func (j *job) reason(ctx context.Context, s *solved, clues *square.Grid) error {
	explanation, err := puzzle.Explain(ctx, clues, s.Rules)
	if err != nil {
		return err
	}
	language, in := j.figure.Language, clues.Notation()
	if !j.hint {
		s.steps = j.reasoning(explanation.Steps, in)
		if !explanation.Finished && s.Result == puzzle.One {
			s.steps = append(s.steps, j.say("solve.by-search"))
		}
		return nil
	}
	for _, step := range explanation.Hint() {
		s.steps = append(s.steps, language.Step(step, in))
	}
	switch gap := slices.Index(clues.Cells(), square.Blank()); {
	case gap < 0:
		s.steps = []string{j.say("solve.full")}
	case len(s.steps) == 0 && s.Result == puzzle.One:
		cell := square.Cell{Row: gap / clues.Order(), Col: gap % clues.Order()}
		s.steps = []string{j.say("solve.reveal", language.Cell(cell), words.Number(s.Answers[0].At(cell), in))}
	case len(s.steps) == 0:
		s.steps = []string{j.say("solve.stuck")}
	}
	s.Answers = nil
	return nil
}

// reasoning words the steps as a numbered list.
func (j *job) reasoning(steps []puzzle.Step, in square.Notation) []string {
	var lines []string
	for i, step := range steps {
		lines = append(lines, j.say("text.step", strconv.Itoa(i+1), j.figure.Language.Step(step, in)))
	}
	return lines
}

func (s solved) writeText(ctx context.Context, w io.Writer, format render.Format) error {
	var prose []string
	if format == render.Text {
		prose = slices.Concat(s.summary, s.steps)
	}
	if err := writeLines(w, prose...); err != nil {
		return err
	}
	for i, answer := range s.Answers {
		if i > 0 || len(prose) > 1 {
			if err := writeLines(w, ""); err != nil {
				return err
			}
		}
		if err := render.WriteGrid(ctx, w, answer, format); err != nil {
			return err
		}
	}
	return nil
}

func (s solved) writeJSON(w io.Writer) error {
	out := struct {
		Result   string            `json:"result"`
		Count    int               `json:"count"`
		Complete *bool             `json:"complete,omitempty"`
		Assumed  bool              `json:"assumed,omitempty"`
		Summary  []string          `json:"summary,omitempty"`
		Steps    []string          `json:"steps,omitempty"`
		Answers  []json.RawMessage `json:"answers"`
	}{s.Result.String(), len(s.Answers), nil, s.Assumed, s.summary, s.steps, []json.RawMessage{}}
	if s.cut {
		out.Complete = new(false)
	}
	for _, answer := range s.Answers {
		out.Answers = append(out.Answers, rowsJSON(answer))
	}
	return json.NewEncoder(w).Encode(out)
}

func rowsJSON(g *square.Grid) []byte {
	text := []byte("[[")
	for i, x := range g.Cells() {
		switch {
		case i%g.Order() > 0:
			text = append(text, ',')
		case i > 0:
			text = append(text, "],["...)
		}
		text = x.AppendJSON(text, g.Notation())
	}
	return append(text, "]]"...)
}
