package request

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// readSubject loads the grids and puzzles that the request names.
func (j *job) readSubject(ctx context.Context) error {
	if j.has(OptID) && j.has(OptGrid) && j.command != Check {
		return &Error{Option: OptID, Reason: Conflict, Cause: "--id and a grid each give a puzzle", Advice: "give only one of them"}
	}
	for _, id := range j.given[OptID] {
		p, err := puzzle.FromID(ctx, id)
		if err != nil {
			return &Error{Option: OptID, Reason: Unreadable, Cause: "--id: " + err.Error(), Err: err, Advice: "copy the ID again from the foot of the sheet"}
		}
		j.puzzles = append(j.puzzles, p)
	}
	name := j.Text(OptGrid)
	arranging := j.command == Solve && j.has(OptNumbers) && name == ""
	if name == "" {
		if j.command&judging == 0 || j.command == Solve && j.has(OptOrder, OptID) || arranging && j.env.Terminal {
			return nil
		}
		name = "-"
	}
	data, err := j.env.Read(OptGrid, name)
	if err != nil || arranging && len(bytes.TrimSpace(data)) == 0 {
		return err
	}
	switch err := j.readGrids(ctx, data); {
	case errors.As(err, new(*square.ReadError)):
		return unreadable(OptGrid, name, err, `type a row to a line, as in "8 1 6", with _ for a blank`)
	case err != nil:
		return unreadable(OptGrid, name, err, "give the file as --save wrote it")
	}
	return nil
}

func (j *job) readGrids(ctx context.Context, data []byte) error {
	saved, err := puzzle.Read(ctx, data)
	if errors.Is(err, puzzle.ErrNotSaved) {
		if j.grids, err = square.ReadGrids(data); err == nil && j.command != Check && !j.hasRules() {
			if j.puzzles = printedPuzzles(ctx, data, j.grids); j.puzzles != nil {
				j.grids = nil
			}
		}
		return err
	}
	if err == nil && len(saved) == 0 {
		return errors.New("it holds no puzzles")
	}
	if j.command != Check {
		j.puzzles = saved
		return err
	}
	for _, p := range saved {
		j.grids = append(j.grids, p.Clues)
	}
	return err
}

// printedPuzzles recovers the rules of puzzles that were written as text, from
// the ID under each. It returns nil unless every grid still matches its ID.
func printedPuzzles(ctx context.Context, text []byte, grids []*square.Grid) []puzzle.Puzzle {
	var puzzles []puzzle.Puzzle
	for line := range bytes.Lines(text) {
		id, ok := bytes.CutPrefix(line, []byte(idLabel))
		if !ok {
			continue
		}
		p, err := puzzle.FromID(ctx, string(bytes.TrimSpace(id)))
		if err != nil || len(puzzles) == len(grids) || !slices.Equal(p.Clues.Cells(), grids[len(puzzles)].Cells()) {
			return nil
		}
		puzzles = append(puzzles, p)
	}
	if len(puzzles) != len(grids) {
		return nil
	}
	return puzzles
}

// settleOrders works out the order where other inputs imply it, and holds it to the limit.
func (j *job) settleOrders() error {
	var implied []int
	for _, g := range j.grids {
		implied = append(implied, g.Order())
	}
	for _, p := range j.puzzles {
		implied = append(implied, p.Clues.Order())
	}
	for _, s := range j.sections {
		implied = append(implied, s.Order)
	}
	switch count := len(j.numbers.List); {
	case len(implied) > 0:
		if i := slices.IndexFunc(implied, func(n int) bool { return len(j.orders) > 0 && n != j.orders[0] }); i >= 0 {
			return &Error{Option: OptOrder, Reason: Conflict, Advice: "leave the order out",
				Cause: fmt.Sprintf("the order is given as %d, but the grid is %d×%[2]d", j.orders[0], implied[i])}
		}
		j.orders = implied
	case len(j.orders) > 0:
	case j.has(OptDate):
		j.orders = []int{4}
	case count > 0:
		side := int(math.Sqrt(float64(count)))
		if side*side != count {
			return &Error{Option: OptNumbers, Reason: Conflict, Cause: fmt.Sprintf("%d numbers do not fill a square", count),
				Advice: fmt.Sprintf("list %d or %d of them", side*side, (side+1)*(side+1))}
		}
		j.orders = []int{side}
	default:
		return &Error{Option: OptSection, Reason: Missing, Cause: "the book has no puzzles", Try: []Setting{{OptSection, "4:easy:20"}}, Advice: "--grid with a saved file"}
	}
	return pastLimit(OptOrder, "the order", slices.Max(j.orders), j.env.Limits.Order)
}

func (j *job) readFont() error {
	if !j.has(OptFont) {
		return nil
	}
	data, err := j.env.Read(OptFont, j.Text(OptFont))
	if err != nil {
		return err
	}
	if j.figure.Font, err = fonts.Parse(data); err != nil {
		return unreadable(OptFont, j.Text(OptFont), err, "give a single TrueType font: a .ttf file")
	}
	return nil
}

// readNames loads the pupils' names, which set the number of copies.
func (j *job) readNames() error {
	if !j.has(OptNames) {
		return nil
	}
	data, err := j.env.Read(OptNames, j.Text(OptNames))
	if err != nil {
		return err
	}
	if j.sheet.Names, err = roster.Read(data, j.encoding); err != nil {
		return unreadable(OptNames, j.Text(OptNames), err, "give one name to a line, or a CSV with a column of names")
	}
	if count := len(j.sheet.Names); j.has(OptCopies) && j.copies != count {
		return &Error{Option: OptCopies, Reason: Conflict, Try: []Setting{{OptCopies, strconv.Itoa(count)}}, Advice: "leave it out",
			Cause: fmt.Sprintf("--copies is %d, but there are %d names", j.copies, count)}
	}
	j.copies = len(j.sheet.Names)
	return nil
}

func (j *job) readExcluded(ctx context.Context) ([]puzzle.Puzzle, error) {
	var excluded []puzzle.Puzzle
	for _, name := range j.given[OptExclude] {
		data, err := j.env.Read(OptExclude, name)
		if err != nil {
			return nil, err
		}
		saved, err := puzzle.Read(ctx, data)
		if err != nil {
			return nil, unreadable(OptExclude, name, err, "give a file that --save wrote")
		}
		excluded = append(excluded, saved...)
	}
	return excluded, nil
}

// unreadable blames an input for an error in reading it.
func unreadable(option Name, name string, err error, advice string) error {
	if name = quote(name); name == `"-"` {
		name = "standard input"
	}
	refusal := &Error{Option: option, Reason: Unreadable, Cause: name + ": " + err.Error(), Advice: advice, Err: err}
	// These causes end with their own fix.
	if e, ok := errors.AsType[*square.ReadError](err); ok && slices.Contains([]square.ReadReason{square.NotText, square.ShortRow, square.Ambiguous}, e.Reason) {
		refusal.Advice = ""
	}
	if doubt, ok := errors.AsType[*roster.DoubtError](err); ok {
		refusal.Advice = "if no reading is right, save the list as CSV UTF-8"
		for _, reading := range doubt.Readings {
			refusal.Try = append(refusal.Try, Setting{OptEncoding, reading.Encoding.String()})
		}
	}
	return refusal
}
