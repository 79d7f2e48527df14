// Package input reads what the options name: grids, puzzles, class lists and fonts.
// What cannot be read is an *option.Refusal that blames the file.
package input

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Reader reads the inputs of one request.
type Reader struct {
	*option.Values
	// Open returns the content that an option's value names; "-" is standard input.
	Open func(from option.Name, name string) ([]byte, error)
}

// IDLabel starts the line that holds a puzzle's ID in text, in every language.
const IDLabel = "ID: "

// A Subject is what --grid or --id gives: grids, or else puzzles with their rules.
type Subject struct {
	Grids    []*square.Grid
	Puzzles  []puzzle.Puzzle
	Readings []square.Reading // how each grid that was typed was read; those come last
}

// Orders lists the order of each grid or puzzle.
func (in Subject) Orders() []int {
	var orders []int
	for _, g := range in.Grids {
		orders = append(orders, g.Order())
	}
	for _, p := range in.Puzzles {
		orders = append(orders, p.Clues.Order())
	}
	return orders
}

// HasGaps reports whether any of the grids has a blank.
func (in Subject) HasGaps() bool {
	return slices.ContainsFunc(in.Grids, func(g *square.Grid) bool { return g.Blanks() > 0 })
}

// Given reads the IDs or the grid that the options give, if any. A maxOrder of 0 sets no limit.
func (r Reader) Given(ctx context.Context, maxOrder int) (Subject, error) {
	switch {
	case r.Has(option.ID) && r.Has(option.Grid):
		return Subject{}, &option.Refusal{Option: option.ID, Reason: option.Conflict,
			Cause: message.New("conflict.id-and-grid", option.ID), Advice: message.Key("fix.only-one")}
	case r.Has(option.Grid, option.Famous):
		return r.grids(ctx, maxOrder)
	}
	puzzles, err := r.IDs(ctx)
	return Subject{Puzzles: puzzles}, err
}

// grids returns the famous squares, and then what the files hold.
func (r Reader) grids(ctx context.Context, maxOrder int) (all Subject, err error) {
	for _, s := range r.Famous {
		all.Grids = append(all.Grids, s.Grid())
	}
	for _, name := range r.Texts(option.Grid) {
		data, err := r.Open(option.Grid, name)
		if err != nil {
			return Subject{}, err
		}
		in, err := r.ParseWithRules(ctx, name, data, maxOrder)
		if err != nil {
			return Subject{}, err
		}
		all.Grids, all.Puzzles = append(all.Grids, in.Grids...), append(all.Puzzles, in.Puzzles...)
		all.Readings = append(all.Readings, in.Readings...)
		if len(all.Grids) > 0 && len(all.Puzzles) > 0 {
			return Subject{}, unreadable(option.Grid, name, message.New("input.mixed"), "fix.only-one")
		}
	}
	return all, nil
}

// IDs brings back the puzzles of --id.
func (r Reader) IDs(ctx context.Context) ([]puzzle.Puzzle, error) {
	var puzzles []puzzle.Puzzle
	for _, id := range r.Texts(option.ID) {
		p, err := FromID(ctx, id)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// FromID brings back a printed puzzle, or refuses the ID.
func FromID(ctx context.Context, id string) (puzzle.Puzzle, error) {
	p, err := puzzle.FromID(ctx, id)
	if err != nil {
		return p, &option.Refusal{Option: option.ID, Cause: option.ID.Blame(message.Of(err)),
			Advice: message.Key("fix.id")}
	}
	return p, nil
}

// Parse reads saved puzzles or, if the data are none, grids.
func (r Reader) Parse(ctx context.Context, name string, data []byte, maxOrder int) (in Subject, err error) {
	saved, err := puzzle.Read(ctx, data)
	if errors.Is(err, puzzle.ErrNotSaved) {
		in.Readings, err = r.readGrids(name, data, maxOrder)
		for _, reading := range in.Readings {
			in.Grids = append(in.Grids, r.gridOf(reading))
		}
		return in, err
	}
	if err == nil && len(saved) == 0 {
		err = message.New("input.no-puzzles")
	}
	if err != nil {
		return Subject{}, unreadable(option.Grid, name, err, "fix.as-saved")
	}
	return Subject{Puzzles: saved}, nil
}

// ParseWithRules is Parse, but gives puzzles that were written as text
// their rules again, unless the options give others.
func (r Reader) ParseWithRules(ctx context.Context, name string, data []byte, maxOrder int) (Subject, error) {
	if r.Command == option.Solve {
		if questions := questionsIn(ctx, data); questions != nil {
			return Subject{Puzzles: questions}, nil
		}
	}
	in, err := r.Parse(ctx, name, data, maxOrder)
	// The line of an ID was skipped as text, so it left a note.
	if len(in.Grids) == 0 || r.FirstRule() != "" || len(in.Readings[len(in.Readings)-1].Notes) == 0 {
		return in, err
	}
	if texts, err := decode.Readings(data, r.InputEncoding()); err == nil {
		if puzzles := printedPuzzles(ctx, texts[0].Text, in.Grids); puzzles != nil {
			return Subject{Puzzles: puzzles}, nil
		}
	}
	return in, nil
}

// printedPuzzles reads the ID under each grid. It returns nil unless every grid still matches its ID.
func printedPuzzles(ctx context.Context, text string, grids []*square.Grid) []puzzle.Puzzle {
	var puzzles []puzzle.Puzzle
	for line := range strings.Lines(text) {
		id, ok := strings.CutPrefix(line, IDLabel)
		if !ok {
			continue
		}
		p, err := puzzle.FromID(ctx, strings.TrimSpace(id))
		if err != nil || len(puzzles) == len(grids) || !HasClues(grids[len(puzzles)], p) {
			return nil
		}
		puzzles = append(puzzles, AsTyped(p, grids[len(puzzles)]))
	}
	if len(puzzles) != len(grids) {
		return nil
	}
	return puzzles
}

// listEncoding returns the encoding named for a list. Of a list of names and one of terms, it is not for one in UTF-8.
func (r Reader) listEncoding(data []byte) decode.Encoding {
	if r.Has(option.Names) && r.Has(option.Questions) && utf8.Valid(data) {
		return ""
	}
	return r.Encoding
}

// unreadable blames an input for an error in reading it.
func unreadable(from option.Name, name string, err error, advice message.Key) *option.Refusal {
	cause := option.Blamed{Name: option.Input(name), Cause: message.Of(err)}
	return &option.Refusal{Option: from, Cause: cause, Advice: advice}
}

// Excluded reads the puzzles of --exclude.
func (r Reader) Excluded(ctx context.Context) ([]puzzle.Puzzle, error) {
	var excluded []puzzle.Puzzle
	for _, name := range r.Texts(option.Exclude) {
		saved, err := r.Earlier(ctx, name)
		if err != nil {
			return nil, err
		}
		excluded = append(excluded, saved...)
	}
	return excluded, nil
}

// Earlier reads one file of --exclude. A history starts empty.
func (r Reader) Earlier(ctx context.Context, name string) ([]puzzle.Puzzle, error) {
	data, err := r.Open(option.Exclude, name)
	if err != nil || len(data) == 0 && name == r.History {
		return nil, err
	}
	saved, err := puzzle.Read(ctx, data)
	if err != nil {
		return nil, unreadable(option.Exclude, name, err, "fix.saved-file")
	}
	return saved, nil
}

// AsTyped gives the puzzle of an ID the notation of a grid that was typed with it, if that is more than an ID holds.
func AsTyped(p puzzle.Puzzle, g *square.Grid) puzzle.Puzzle {
	if in := g.Notation(); in > square.Decimals {
		p.Clues = p.Clues.WithNotation(in)
		if p.Answer != nil {
			p.Answer = p.Answer.WithNotation(in)
		}
	}
	return p
}
