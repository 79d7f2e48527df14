package request

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// An Env is all that a request can reach outside itself.
type Env struct {
	// Read returns the input that an option's value names; "-" is standard input.
	Read func(option Name, name string) ([]byte, error)
	// Terminal says that standard input is a person, who is not to be kept
	// waiting for an input that the request can do without.
	Terminal bool
	// Progress, if not nil, is told how many puzzles are made.
	Progress func(done, total int)
	Limits   Limits
}

// Limits are bounds on work below the library's own. Zero sets none.
type Limits struct{ Order, Puzzles, Pages, Pixels, Answers int }

// A Result is a request's outcome. Its files are not written yet.
type Result struct {
	Files []File
	Notes []string // for standard error, in the request's language
	// No is the verdict that a grid is not magic, not right or not solvable.
	No bool
	// Shortfall, if not nil, says that the files hold less than was asked for.
	Shortfall *Error
}

// A File is one output.
type File struct {
	Option Name   // that it answers to: OptOutput, OptKeyOutput, OptSave or OptAlt
	Path   string // empty for standard output
	Format render.Format
	Pages  int // in the whole of which it is part: pages, puzzles or steps
	Write  func(context.Context, io.Writer) error
}

// A subject is what a request is about.
type subject uint8

const (
	squares      subject = iota // built or typed, and shown as they are
	freshPuzzles                // to be generated
	ownPuzzles                  // typed grids with blanks, to be given rules and a key
	knownPuzzles                // saved, or brought back by ID
)

// A job is a request being run.
type job struct {
	Request
	env     Env
	subject subject
	targets []target // the main output, then the key's if it has its own

	grids   []*square.Grid
	puzzles []puzzle.Puzzle
	result  Result
}

// Run does the work of the request. What is wrong with the request is an *Error,
// from Run or from writing a file.
func (r *Request) Run(ctx context.Context, env Env) (Result, error) {
	j := &job{Request: *r, env: env}
	if err := j.run(ctx); err != nil {
		return Result{}, j.explain(err)
	}
	return j.result, nil
}

func (j *job) run(ctx context.Context) error {
	if j.NeedsOrder() && len(j.orders) == 0 {
		return &Error{Option: OptOrder, Reason: Missing, Cause: "no order was given", Advice: "give the side of the square, as in `" + j.command.Invocation() + " 5`"}
	}
	if err := j.readSubject(ctx); err != nil {
		return err
	}
	for _, stage := range []func() error{j.plan, j.settleOrders, j.checkOptions, j.readFont} {
		if err := stage(); err != nil {
			return err
		}
	}
	switch {
	case j.command == Steps:
		return j.showSteps(ctx)
	case j.command == Check:
		return j.check(ctx)
	case j.command == Solve:
		return j.solve(ctx)
	case j.subject == squares:
		return j.showSquares(ctx)
	}
	return j.showPuzzles(ctx)
}

func (j *job) say(key words.Key, values ...string) string {
	return j.figure.Language.Say(key, values...)
}

func (j *job) note(key words.Key, values ...string) {
	j.result.Notes = append(j.result.Notes, j.say(key, values...))
}

// drawSeed draws a seed unless one was given: short, since people retype it.
func (j *job) drawSeed() {
	if !j.has(OptSeed) {
		j.seed = rand.Uint64N(1e9)
	}
}

// reportSeed tells how to repeat a run that used chance.
func (j *job) reportSeed() {
	j.sheet.Seed = &j.seed
	if !j.has(OptSeed) {
		j.note("note.seed", strconv.FormatUint(j.seed, 10))
	}
}

// pastLimit refuses an amount that is over a limit, if there is one.
func pastLimit(option Name, what string, amount, limit int) error {
	if limit == 0 || amount <= limit {
		return nil
	}
	return &Error{Option: option, Reason: PastLimit, Advice: "ask for less, or split the work into several runs", Cause: fmt.Sprintf("%s, %d, is past the limit of %d", what, amount, limit)}
}

func (j *job) pageLimit() int { return cmp.Or(j.env.Limits.Pages, render.MaxPages) }
