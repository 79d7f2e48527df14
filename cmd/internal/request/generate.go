package request

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// gatherPuzzles makes, adopts or takes the request's puzzles.
func (j *job) gatherPuzzles(ctx context.Context) error {
	if err := j.readNames(); err != nil {
		return err
	}
	var err error
	switch j.subject {
	case freshPuzzles:
		err = j.generate(ctx)
	case ownPuzzles:
		err = j.adopt(ctx)
	}
	if err != nil {
		return err
	}
	// Ready-made puzzles can only be repeated, unless they came as copies.
	saved := j.puzzles[len(j.puzzles)-1].Copy
	switch {
	case saved <= 1 && j.copies > 1:
		j.sheet.Same = j.copies
	case j.copies > 0 && j.copies != max(saved, 1):
		return &Error{Option: j.firstOf(OptNames, OptCopies), Reason: Conflict, Advice: "ask for as many as were saved",
			Cause: fmt.Sprintf("%d copies are asked for, but %d were saved", j.copies, saved)}
	}
	return j.checkCount(len(j.puzzles) * max(j.sheet.Same, 1))
}

func (j *job) generate(ctx context.Context) error {
	parts, err := j.parts()
	if err != nil {
		return err
	}
	j.drawSeed()
	spec := puzzle.Spec{Parts: parts, Copies: j.copies, Task: j.task, Numbers: j.numbers, Seed: j.seed, Unlike: j.command == Book, Progress: j.env.Progress}
	if j.same {
		spec.Copies = 1
	}
	switch len(j.grids) {
	case 0:
	case 1:
		spec.From = j.grids[0]
	default:
		return &Error{Option: OptGrid, Reason: Conflict, Cause: fmt.Sprintf("puzzles are made from one square, and the input has %d", len(j.grids)), Advice: "give just one"}
	}
	if err := j.checkRoom(ctx, spec); err != nil {
		return err
	}
	if spec.Exclude, err = j.readExcluded(ctx); err != nil {
		return err
	}
	batch, err := puzzle.Generate(ctx, spec)
	if err != nil {
		return err
	}
	j.puzzles = batch.Puzzles
	j.reportSeed()
	if batch.Reused {
		j.note("note.answers-reused")
	}
	if j.command == Make && j.sheet.PerPage > 1 && len(batch.Puzzles) == max(spec.Copies, 1) && !j.has(OptCount) {
		j.note("note.one-puzzle", strconv.Itoa(j.sheet.PerPage))
	}
	if batch.Answers < len(batch.Puzzles) && spec.From == nil {
		j.note("note.answers-repeat", strconv.Itoa(len(batch.Puzzles)), strconv.Itoa(batch.Answers))
	}
	return nil
}

// parts lists the puzzles of one copy. Several levels share the count, the easier first.
func (j *job) parts() ([]puzzle.Part, error) {
	if j.command == Book {
		return j.sections, nil
	}
	levels := j.levels
	if len(levels) == 0 {
		levels = []puzzle.Level{puzzle.Unrated}
		if j.task == puzzle.Fill && j.blanks == 0 {
			levels[0] = puzzle.Easy
		}
	}
	count := cmp.Or(j.count, len(levels))
	if count < len(levels) {
		return nil, &Error{Option: OptCount, Reason: Conflict, Try: []Setting{{OptCount, strconv.Itoa(len(levels))}},
			Cause: fmt.Sprintf("--count %d is too few for %d levels", count, len(levels))}
	}
	var parts []puzzle.Part
	for _, order := range j.orders {
		for i, level := range levels {
			share := (count + len(levels) - 1 - i) / len(levels)
			parts = append(parts, puzzle.Part{Order: order, Level: level, Blanks: j.blanks, Count: share})
		}
	}
	return parts, nil
}

// adopt solves the user's own puzzles, and warns of those that are faulty.
func (j *job) adopt(ctx context.Context) error {
	if err := j.checkCount(len(j.grids)); err != nil {
		return err
	}
	for i, g := range j.grids {
		rules, err := j.rules(ctx, g.Order())
		if err != nil {
			return err
		}
		p, solution, err := puzzle.Adopt(ctx, j.spelt(g), rules)
		if err != nil {
			return err
		}
		j.puzzles = append(j.puzzles, p)
		switch number := strconv.Itoa(i + 1); solution.Result {
		case puzzle.None:
			j.note("note.no-answer", number)
		case puzzle.Several, puzzle.Infinite:
			j.note("note.several-answers", number)
		case puzzle.Undecided:
			j.note("note.undecided", number)
		case puzzle.One:
		}
	}
	return nil
}

// example makes a puzzle to show worked out: like the first, but giving away
// no answer. If there is none such, a plain one of the same size will do.
func (j *job) example(ctx context.Context) (*puzzle.Puzzle, error) {
	const largest = 5 // that has a solution short enough to read
	first := j.puzzles[0]
	plain := puzzle.Spec{Task: first.Task, Seed: j.seed + 1, Exclude: j.puzzles, Unlike: true,
		Parts: []puzzle.Part{{Order: min(max(first.Clues.Order(), 3), largest), Count: 1}}}
	if first.Task == puzzle.Fill {
		plain.Parts[0].Level = puzzle.Easy
	}
	alike := plain
	if j.subject == freshPuzzles && !j.has(OptDate) {
		alike.Numbers = j.numbers
		alike.Numbers.Method = square.Auto
	}
	if j.command != Book && first.Level != puzzle.Unrated {
		alike.Parts = slices.Clone(plain.Parts)
		alike.Parts[0].Level = min(first.Level, puzzle.Medium)
	}
	batch, err := puzzle.Generate(ctx, alike)
	if err != nil {
		batch, err = puzzle.Generate(ctx, plain)
	}
	if err != nil {
		return nil, err
	}
	return &batch.Puzzles[0], nil
}
