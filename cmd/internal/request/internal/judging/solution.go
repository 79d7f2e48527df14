package judging

import (
	"context"
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Solution is what `solve` finds of one grid, and what it says of that.
type Solution struct {
	puzzle.Solution
	Summary, Steps []string // sentences
	cut            bool     // --all met more answers than it lists

	unknowns  map[string]json.RawMessage // in the first answer
	general   []expr.Expr                // every answer, if only typed letters stay free
	inGeneral *square.Grid               // the same, if it is to be shown in place of the answers
}

// Shown returns the grids that the summary speaks of.
func (s Solution) Shown() []*square.Grid {
	if s.inGeneral != nil {
		return []*square.Grid{s.inGeneral}
	}
	return s.Answers
}

func (c solveCommand) summarise(s Solution, clues *square.Grid) []string {
	var said []string
	switch {
	case !s.Assumed:
	case !s.Rules.Multiply:
		said = append(said, c.Say("solve.assumed", strconv.Itoa(clues.Order()*clues.Order())))
	case s.Rules.Kind == puzzle.Whole:
		said = append(said, c.Say("solve.assumed.whole"))
	default:
		said = append(said, c.Say("solve.assumed.positive"))
	}
	count := strconv.Itoa(len(s.Answers))
	switch {
	case s.Result == puzzle.None && s.Clash != nil:
		return append(said, c.Say("solve.none"), c.Figure.Language.Clash(s.Clash, clues.Notation()))
	case s.Result == puzzle.None:
		return append(said, c.Say("solve.none"))
	case s.Result == puzzle.Undecided && len(s.Answers) == 0:
		return append(said, c.Say("solve.undecided"), c.Say("solve.undecided.none"))
	case s.Result == puzzle.Undecided && c.Hint: // which shows no answer
		return append(said, c.Say("solve.undecided"))
	case s.Result == puzzle.Undecided:
		return append(said, c.Say("solve.undecided"), c.Say("solve.undecided.one"))
	case c.Hint && s.Result == puzzle.One:
		return said
	case c.Hint:
		return append(said, c.Say("solve.not-unique"))
	case s.Result == puzzle.One:
		return append(said, c.oneAnswer(s.Answers[0], s.Rules))
	case s.Result == puzzle.Infinite:
		return append(said, c.Say("solve.infinite"))
	case s.cut:
		return append(said, c.Say("solve.at-least", count))
	case c.AllAnswers:
		return append(said, c.Say("solve.all", count))
	}
	return append(said, c.Say("solve.several"))
}

func (c solveCommand) oneAnswer(answer *square.Grid, rules puzzle.Rules) string {
	rule := lines.RuleOf(rules.Multiply, rules.NoDiagonals)
	key := map[lines.Rule]message.Key{
		lines.RuleOf(false, false): "solve.one", lines.RuleOf(false, true): "solve.one.no-diagonals",
		lines.RuleOf(true, false): "solve.one.product", lines.RuleOf(true, true): "solve.one.product.no-diagonals",
	}[rule]
	return c.SayOf(key, phrase.Number(lines.Total(rule.Operation, answer.AppendRow(nil, 0)), answer.Notation()))
}

// proved gives the answer of a puzzle that its own task solves, and not the lines alone.
func (c solveCommand) proved(p puzzle.Puzzle) (Solution, error) {
	if err := c.NotatePuzzle(&p); err != nil {
		return Solution{}, err
	}
	t, set := task.Of(p.Task), asked.Of(p)
	s := Solution{Solution: puzzle.Solution{Result: puzzle.One, Complete: true, Rules: p.Rules}}
	if c.Explain || c.Hint {
		for _, step := range t.Work(set) {
			s.Steps = append(s.Steps, sentence(c.Job, step))
		}
	}
	if c.Hint {
		s.Steps = s.Steps[:min(len(s.Steps), 1)]
		return s, nil
	}
	s.Answers, s.Steps = []*square.Grid{p.Answer}, c.Numbered(s.Steps)
	if p.Clues.Blanks() > 0 {
		s.Summary = []string{c.oneAnswer(p.Answer, p.Rules)}
	}
	c.addRemark(&s, p)
	return s, nil
}

// addRemark adds what a puzzle's key says besides its grid, such as the values of its letters.
func (c solveCommand) addRemark(s *Solution, p puzzle.Puzzle) {
	t := task.Of(p.Task)
	switch remark := t.Remark(asked.Of(p)); {
	case remark == nil:
	case p.Clues.Labels() != nil:
		s.Summary = append(s.Summary, c.SayOf("letters.values", remark))
	default:
		s.Summary = append(s.Summary, sentence(c.Job, remark))
	}
	if t.Save != nil {
		var saved task.Saved
		t.Save(asked.Of(p), &saved)
		s.unknowns = saved.Unknowns
	}
}

// addSteps adds the steps to a solution, after any that led to the clues: all of them,
// or for a hint those up to the first that fills a cell, in place of the answers.
func (c solveCommand) addSteps(ctx context.Context, s *Solution, clues *square.Grid, rules puzzle.Rules,
	earlier []string) error {
	explanation, err := puzzle.Explain(ctx, clues, rules)
	if err != nil {
		return err
	}
	language, in := c.Figure.Language, clues.Notation()
	if !c.Hint {
		s.Steps = c.Numbered(append(earlier, language.Steps(explanation.Steps, in)...))
		if !explanation.Finished && s.Result == puzzle.One {
			s.Steps = append(s.Steps, c.Say("solve.by-search"))
		}
		return nil
	}
	s.Steps = language.Steps(explanation.Hint(), in)
	switch gap := slices.Index(clues.Cells(), square.Blank()); {
	case gap < 0:
		s.Steps = []string{c.Say("solve.full")}
	case len(s.Steps) == 0 && s.Result == puzzle.One:
		cell := square.Cell{Row: gap / clues.Order(), Col: gap % clues.Order()}
		s.Steps = []string{c.Say("solve.reveal", language.Cell(cell), language.Number(s.Answers[0].At(cell), in))}
	case len(s.Steps) == 0:
		s.Steps = []string{c.Say("solve.stuck")}
	}
	s.Answers = nil
	return nil
}

func (s Solution) writeText(ctx context.Context, j *job.Job, w io.Writer, format render.Format) error {
	var prose []string
	write := func(ctx context.Context, w io.Writer, g *square.Grid) error {
		return render.WriteGrid(ctx, w, g, format)
	}
	if format == render.Text {
		prose, write = slices.Concat(s.Summary, s.Steps), j.WriteAligned
	}
	if err := output.WriteLines(w, prose...); err != nil {
		return err
	}
	for i, answer := range s.Shown() {
		if i > 0 || len(prose) > 1 {
			if err := output.WriteLines(w, ""); err != nil {
				return err
			}
		}
		if err := write(ctx, w, answer); err != nil {
			return err
		}
	}
	return nil
}
