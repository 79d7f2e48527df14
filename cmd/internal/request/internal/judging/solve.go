package judging

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// MaxAnswers is the most answers that --all lists.
const MaxAnswers = 100000

// A problem is a grid to solve, with its rules.
type problem struct {
	puzzle.Puzzle
	letters lettering
}

// solveCommand finds the answers of each grid.
type solveCommand struct{ *job.Job }

// Solve runs `solve`.
func Solve(ctx context.Context, j *job.Job) ([]Solution, error) {
	c := solveCommand{j}
	in, err := c.read(ctx)
	if e, ok := errors.AsType[*square.ReadError](err); ok && e.Reason == square.PastOrder && e.Got > 0 {
		return nil, pastSolving(e.Got)
	}
	if err != nil {
		return nil, err
	}
	if err := prepareText(c.Job, in, render.Format.IsText); err != nil {
		return nil, err
	}
	problems, err := c.problems(ctx, in)
	if err != nil {
		return nil, err
	}
	t, all := c.Main(), make([]Solution, len(problems))
	for i, p := range problems {
		all[i], err = c.solve(ctx, p, puzzle.SolveOptions{AssumeNormal: len(in.Puzzles) == 0})
		if err != nil {
			return nil, err
		}
		makePlain(all[i].Summary)
		makePlain(all[i].Steps)
		if !job.IsProse(t.Format) {
			c.Result.Notes = slices.Concat(c.Result.Notes, all[i].Summary, all[i].Steps)
		}
	}
	return all, c.Deliver(t.Texts(len(all), false, func(ctx context.Context, w io.Writer, i int) error {
		if t.Format == render.JSON {
			return all[i].writeJSON(w)
		}
		return all[i].writeText(ctx, c.Job, w, t.Format)
	}))
}

// read takes standard input if no option gives a grid. Listed numbers need none.
func (c solveCommand) read(ctx context.Context) (input.Subject, error) {
	arranging := c.Has(option.Numbers)
	if c.Env.Piped && c.Has(option.Order) && !c.Has(option.Grid, option.ID) {
		c.Note("solve.note.unread", option.Order.Flag())
	}
	if c.Has(option.Grid, option.ID, option.Order) || arranging && c.Env.Terminal {
		return c.Reader().Given(ctx, puzzle.MaxOrder)
	}
	data, err := c.Env.Read(option.Grid, "-")
	if err != nil || arranging && len(bytes.TrimSpace(data)) == 0 {
		return input.Subject{}, err
	}
	return c.Reader().ParseWithRules(ctx, "-", data, puzzle.MaxOrder)
}

// problems lists the grids to solve, each with its rules.
func (c solveCommand) problems(ctx context.Context, in input.Subject) ([]problem, error) {
	rule, order := c.FirstRule(), slices.Max(c.Orders)
	switch {
	case len(in.Puzzles) > 0 && rule != "":
		return nil, option.LeaveOut(rule, message.New("need.unsaved", rule))
	case order > puzzle.MaxOrder:
		return nil, pastSolving(order)
	case order < 1:
		return nil, &square.OrderError{Order: order}
	case len(in.Puzzles)+len(in.Grids) == 0:
		empty, _ := square.FromCells(slices.Repeat([]square.Number{square.Blank()}, order*order)) // a square number
		in.Grids = append(in.Grids, empty)
	}
	var problems []problem
	for _, saved := range in.Puzzles {
		problems = append(problems, problem{Puzzle: saved})
	}
	for i, g := range in.Grids {
		p, err := c.WithRules(ctx, g)
		if err != nil {
			return nil, err
		}
		if i < len(in.Readings) {
			g = in.Readings[i].Grid
			p = c.asMeant(p, &in.Readings[i])
		}
		if p.Rules.Kind == puzzle.Algebra { // which says only what the letters are
			p.Rules.Kind = puzzle.AnyKind
		}
		l, err := letteringOf(c.Job, g, p)
		if err != nil {
			return nil, err
		}
		problems = append(problems, problem{p, l})
	}
	c.ShowReadings(ctx, in.Readings)
	repeats := func(p problem) bool { return p.letters.repeated != "" }
	if i := slices.IndexFunc(problems, repeats); i >= 0 && !c.Numbers.Multiply {
		letter := problems[i].letters.repeated
		flag := option.Setting{Name: option.Unknowns, Value: string(c.Unknowns) + letter}
		c.Note("letters.repeated", letter, flag.String())
	}
	return problems, c.CheckCount(len(problems))
}

func pastSolving(order int) error {
	return &option.Refusal{Option: option.Order, Reason: option.PastLimit, Tip: message.Key("fix.check"),
		Cause: message.New("limit.solving", message.Int(order), message.Int(puzzle.MaxOrder))}
}

// asMeant gives a typed puzzle the total that was written beside its lines, if it has no other.
// If it is full but not magic, its zeros are blanks, since nothing else is left to solve. Each gets a note.
func (c solveCommand) asMeant(p puzzle.Puzzle, r *square.Reading) puzzle.Puzzle {
	if !c.Has(option.Sum, option.Product, option.Multiply) && !r.Total.IsBlank() {
		p.Rules.Sum = &r.Total
		r.Notes = append(r.Notes, message.New("taken.total", message.Math(r.Total.Text(p.Clues.Notation()))))
	}
	cells := p.Clues.Cells()
	if p.Clues.Blanks() > 0 || !c.SumInLetters.IsZero() || !slices.Contains(cells, square.Int(0)) {
		return p
	}
	if report, err := reportOn(p.Clues, p.Rules); err != nil || report.Magic {
		return p
	}
	for i, x := range cells {
		if x == square.Int(0) {
			cells[i] = square.Blank()
		}
	}
	g, _ := square.FromCells(cells) // as many as before
	p.Clues = g.WithNotation(p.Clues.Notation())
	r.Grid, r.Notes = p.Clues, append(r.Notes, message.Key("taken.zeros"))
	return p
}

func (c solveCommand) solve(ctx context.Context, p problem, opts puzzle.SolveOptions) (Solution, error) {
	if task.Of(p.Task).Prove != nil {
		return c.proved(p.Puzzle)
	}
	clues, l := task.Of(p.Task).Gaps(asked.Of(p.Puzzle)), p.letters
	if c.AllAnswers {
		opts.Limit = cmp.Or(c.Env.Limits.Answers, MaxAnswers)
	}
	search := func(rules puzzle.Rules, opts puzzle.SolveOptions) (puzzle.Solution, error) {
		if l.isAlgebra {
			return l.Solve(ctx, rules, opts)
		}
		return puzzle.Solve(ctx, clues, rules, opts)
	}
	found, err := search(p.Rules, opts)
	if err == nil && !c.Hint {
		found.Answers, err = friendliestFirst(found, search)
	}
	if err == nil && !l.isAlgebra && clues.Blanks() == len(clues.Cells()) {
		leadWithBuilt(ctx, found)
	}
	if err != nil {
		return Solution{}, err
	}
	grids, err := c.Notate(p.Rules, append(found.Answers, clues)...)
	if err != nil {
		return Solution{}, err
	}
	found.Answers, clues = grids[:len(found.Answers)], grids[len(found.Answers)]
	s := Solution{Solution: found, cut: c.AllAnswers && !found.Complete && found.Result == puzzle.Several}
	s.Summary = c.summarise(s, clues)
	if l.Problem != nil {
		if c.Has(option.Fractions, option.Places) {
			l.Problem = l.WithNotation(clues.Notation())
		}
		c.addLetters(&s, l)
	} else if p.Answer != nil && p.Clues.Labels() != nil && s.Result == puzzle.One && !c.Hint {
		c.addRemark(&s, p.Puzzle)
	}
	switch {
	case s.Result == puzzle.None:
		c.Result.No = true
		return s, nil
	case s.Result == puzzle.Undecided:
		c.Result.Shortfall = &option.Refusal{Reason: option.Unmet, Cause: message.Key("search.budget"),
			Tip: narrowing(s.Rules, c.Has(option.Sum))}
	case s.cut:
		cause := message.New("limit.answers", message.Int(opts.Limit))
		if len(s.Answers) < opts.Limit {
			cause = message.New("search.budget-after", message.Int(len(s.Answers)))
		}
		c.Result.Shortfall = &option.Refusal{Option: option.AllAnswers, Reason: option.PastLimit, Cause: cause,
			Advice: message.Key("fix.more-rules")}
	}
	switch {
	case !c.Explain && !c.Hint:
	case l.isAlgebra:
		err = c.workLetters(ctx, &s, l)
	default:
		err = c.addSteps(ctx, &s, clues, s.Rules, nil)
	}
	return s, err
}

// narrowing says what would shorten a search, of all that it was not given. A list implies every other rule.
func narrowing(r puzzle.Rules, hasSum bool) message.Value {
	if len(r.Numbers) > 0 {
		return message.Key("fix.more-clues")
	}
	total := option.Sum
	if r.Multiply {
		total = option.Product
	}
	given := map[option.Name]bool{total: hasSum || r.Sum != nil, option.Max: r.Max != nil,
		option.Min: r.Min != nil || r.Kind == puzzle.Whole}
	missing := slices.DeleteFunc([]option.Name{total, option.Min, option.Max, option.Numbers},
		func(name option.Name) bool { return given[name] })
	return message.New("fix.other-rules", message.Either(missing...))
}
