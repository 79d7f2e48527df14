// Package job is what all commands share: a request's options and inputs, its limits and
// notation, the files and notes that it has so far, and the wording of its refusals.
package job

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/terms"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// An Env is all that a request can reach outside itself.
type Env struct {
	// Read returns the input that an option's value names; "-" is standard input.
	Read func(from option.Name, name string) ([]byte, error)
	// Terminal says that standard input is a person, who is not to be kept
	// waiting for an input that the request can do without.
	Terminal bool
	// Piped says that standard input is a pipe or a file, which may hold something.
	Piped bool
	// Progress, if not nil, is told how many puzzles are made.
	Progress func(done, total int)
	Limits   Limits
}

// A Result is what every command gives. Its files are not written yet.
type Result struct {
	Files []output.File
	Notes []string // for standard error, in the request's language
	// No is the verdict that a grid is not magic, not right or not solvable.
	No bool
	// Shortfall, if not nil, says that the files hold less than was asked for.
	Shortfall *option.Refusal
}

// A Job is what the commands share: the options, the inputs and the result so far.
type Job struct {
	option.Situation
	Env    Env
	Result Result
	terms  *terms.List // of --questions, once read
	AsRead []string    // the notes on how grids were read
	// Advise, if not nil, adds a command's own fixes to a refusal of the library's.
	Advise func(*option.Refusal)

	// Of the numbers that --fractions or --places has been applied to:
	MetFraction bool
	longest     square.Number // it has the most decimal places
}

// New starts a job, with its own copy of the values.
func New(v *option.Values, env Env) *Job {
	return &Job{Situation: option.Situation{Values: *v}, Env: env}
}

// Prepare takes the steps that come before every command's work, once its
// subject and targets are known. The inputs' orders, if any, become the job's.
func (j *Job) Prepare(inputOrders []int) error {
	font, err := j.Reader().Font()
	if err != nil {
		return err
	}
	j.Figure.Font = font
	if err := cmp.Or(j.readTerms(), j.settleOrders(inputOrders)); err != nil {
		return err
	}
	if err := cmp.Or(j.CheckNeeds(), j.CheckTexts()); err != nil {
		return err
	}
	j.fitToPaper()
	return nil
}

// Reader reads the inputs that the options name.
func (j *Job) Reader() input.Reader { return input.Reader{Values: &j.Values, Open: j.Env.Read} }

// ReadInput reads the IDs or the grid that the options give, if any, and tells how. It stops
// at a grid past maxOrder, if that is not 0.
func (j *Job) ReadInput(ctx context.Context, maxOrder int) (input.Subject, error) {
	if j.AsksForPuzzles() {
		maxOrder = puzzle.MaxOrder
	}
	in, err := j.Reader().Given(ctx, maxOrder)
	j.ShowReadings(ctx, in.Readings)
	return in, err
}

// ShowReadings tells what the reader made of the grids.
func (j *Job) ShowReadings(ctx context.Context, readings []square.Reading) {
	j.AsRead = input.Report(ctx, readings, j.Figure.Language)
	j.Result.Notes = append(j.Result.Notes, j.AsRead...)
}

// DrawSeed draws a seed unless one was given: short, since people retype it.
func (j *Job) DrawSeed() {
	if !j.Has(option.Seed) {
		j.Seed = rand.Uint64N(1e9)
	}
}

// ReportSeed tells how to repeat a run that used chance.
func (j *Job) ReportSeed() {
	j.Sheet.Seed = &j.Seed
	if !j.Has(option.Seed) {
		j.Note("note.seed", strconv.FormatUint(j.Seed, 10))
	}
}
