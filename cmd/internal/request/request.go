// Package request runs a command for the command line and the page alike: it
// reads the inputs, refuses options that cannot apply, does the work, and
// returns files that are ready to be written.
package request

import (
	"context"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request/internal/books"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/cmd/internal/request/internal/judging"
	"example.com/magicsquare.git/cmd/internal/request/internal/squares"
)

type (
	// An Env is all that a request can reach outside itself.
	Env = job.Env
	// Limits are bounds on its work.
	Limits = job.Limits
	// A Result is what every command gives.
	Result = job.Result
	// A Verdict is what `check` finds of one grid.
	Verdict = judging.Verdict
	// A Solution is what `solve` finds of one.
	Solution = judging.Solution
)

// MaxAnswers is the most answers that --all lists.
const MaxAnswers = judging.MaxAnswers

// Run does the work of any command but Web. What is wrong with the request is an
// *option.Refusal, from Run or from writing a file. A refusal comes with the notes on
// how grids were read, which may explain it.
func Run(ctx context.Context, v *option.Values, env Env) (Result, error) {
	j := job.New(v, env)
	var err error
	switch v.Command {
	case option.Steps:
		err = squares.Steps(ctx, j)
	case option.Check:
		_, err = judging.Check(ctx, j)
	case option.Solve:
		_, err = judging.Solve(ctx, j)
	case option.Book:
		err = books.Make(ctx, j)
	default:
		err = makeCommand{j}.run(ctx)
	}
	if err != nil {
		return Result{Notes: j.AsRead}, j.Refuse(err)
	}
	j.NoteIdleLanguage()
	return j.Result, nil
}

// Check runs `check`, and also returns its verdicts.
func Check(ctx context.Context, v *option.Values, env Env) (Result, []Verdict, error) {
	j := job.New(v, env)
	verdicts, err := judging.Check(ctx, j)
	return j.Result, verdicts, j.Refuse(err)
}

// Solve runs `solve`, and also returns its solutions.
func Solve(ctx context.Context, v *option.Values, env Env) (Result, []Solution, error) {
	j := job.New(v, env)
	solutions, err := judging.Solve(ctx, j)
	return j.Result, solutions, j.Refuse(err)
}
