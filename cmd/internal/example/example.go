// Package example chooses the puzzle that a sheet or a book shows worked out.
package example

import (
	"cmp"
	"context"
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Chooser chooses examples within the options of a request.
type Chooser struct{ *option.Situation }

// Generate makes a batch. For a class it chooses each level's example as it reaches the first
// sheet of that level, and keeps it off the rest, so that it too stays the same when a pupil is added.
func (c Chooser) Generate(ctx context.Context, spec puzzle.Spec) (batch puzzle.Batch, examples []puzzle.Puzzle,
	err error) {
	if !c.Example || spec.Copies == 0 && spec.Levels == nil {
		batch, err = puzzle.Generate(ctx, spec)
		return batch, nil, err
	}
	class := spec
	for i := range max(len(spec.Levels), 1) {
		start := class
		start.Copies, start.Progress = 1, nil
		if spec.Levels != nil {
			start.Levels = spec.Levels[:i+1]
		}
		if i == 0 || slices.Index(spec.Levels, spec.Levels[i]) == i {
			examples = append(examples, c.forLastSheet(ctx, start)...)
			class.Exclude = slices.Concat(spec.Exclude, examples)
		}
	}
	batch, err = puzzle.Generate(ctx, class)
	if err != nil || batch.Reused { // the class needs every answer that there is
		batch, err = puzzle.Generate(ctx, spec)
		return batch, nil, err
	}
	return batch, examples, nil
}

// forLastSheet returns an example for a spec's last sheet whose exclusion changes none of its sheets, or none.
func (c Chooser) forLastSheet(ctx context.Context, spec puzzle.Spec) []puzzle.Puzzle {
	const tries = 4
	batch, err := puzzle.Generate(ctx, spec)
	if err != nil {
		return nil // the run itself will say why
	}
	others, excluded := slices.Clip(batch.Puzzles), spec.Exclude
	for range tries {
		example := c.Like(ctx, SheetOf(batch.Puzzles, max(len(spec.Levels), 1)), others)
		if example == nil {
			break
		}
		spec.Exclude, others = slices.Concat(excluded, []puzzle.Puzzle{*example}), append(others, *example)
		again, _ := puzzle.Generate(ctx, spec)
		if slices.EqualFunc(again.Puzzles, batch.Puzzles, same) {
			return []puzzle.Puzzle{*example}
		}
	}
	return nil
}

func same(p, q puzzle.Puzzle) bool { return p.ID() == q.ID() && slices.Equal(p.Questions, q.Questions) }

// Complete finds an example for each level of sheet that has none yet, and reports whether all have one.
func (c Chooser) Complete(ctx context.Context, opts *render.SheetOptions, puzzles []puzzle.Puzzle) bool {
	done, missing := map[puzzle.Level]bool{}, false
	for _, p := range opts.Examples {
		done[p.Level] = true
	}
	for rest := puzzles; len(rest) > 0; {
		size := 1
		for size < len(rest) && rest[size].Copy == rest[0].Copy {
			size++
		}
		sheet, level := rest[:size], hardest(rest[:size]).Level
		rest = rest[size:]
		if done[level] {
			continue
		}
		done[level] = true
		switch example := c.Like(ctx, sheet, puzzles); {
		case example == nil:
			missing = true
		case example.Level == level:
			opts.Examples = append(opts.Examples, *example)
		default:
			opts.Example = example
		}
	}
	return !missing
}

func hardest(sheet []puzzle.Puzzle) puzzle.Puzzle {
	return slices.MaxFunc(sheet, func(p, q puzzle.Puzzle) int { return cmp.Compare(p.Level, q.Level) })
}

// SheetOf returns the puzzles of one copy.
func SheetOf(puzzles []puzzle.Puzzle, number int) []puzzle.Puzzle {
	return slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool { return p.Copy != number })
}

// Like makes a puzzle to show worked out: one like the hardest of a sheet, whose answer is like
// none of the others'. It returns nil if the sheet's numbers have no such puzzle.
func (c Chooser) Like(ctx context.Context, sheet, others []puzzle.Puzzle) *puzzle.Puzzle {
	spec := c.specLike(hardest(sheet), others)
	for _, spec.Numbers = range c.numbers(sheet) {
		if example := c.search(ctx, spec, sheet); example != nil {
			return example
		}
	}
	return nil
}

// specLike asks for a few puzzles like a model, or for one if there is no technique to look for.
func (c Chooser) specLike(model puzzle.Puzzle, others []puzzle.Puzzle) puzzle.Spec {
	const largest, candidates = 5, 12 // the largest order has a solution short enough to read
	part := puzzle.Part{Order: min(max(model.Clues.Order(), 3), largest)}
	if task.Of(model.Task).Graded {
		part.Level = max(model.Level, puzzle.Easy)
	}
	if task.Of(model.Task).Deduced {
		part.Count = candidates
	}
	return puzzle.Spec{Task: model.Task, HideTotal: c.HideTotal, Topic: c.Topic, Exclude: others,
		Parts: []puzzle.Part{part}}
}

// search returns the most instructive of a spec's puzzles that best fit the sheet's tips, or nil if
// it has none. It makes more of them, for a few rounds, until one fits in full.
func (c Chooser) search(ctx context.Context, spec puzzle.Spec, sheet []puzzle.Puzzle) *puzzle.Puzzle {
	const size, rounds = 48, 8
	var sample, candidates []puzzle.Puzzle
	for i := 0; i < len(sheet); i += 1 + len(sheet)/size {
		sample = append(sample, sheet[i])
	}
	tips, best := tipsOf(ctx, sample...), usesOtherFact
	for round := uint64(0); round < rounds && best < fitsTips; round++ {
		spec.Seed = c.Seed + 1 + round
		batch, err := puzzle.Generate(ctx, spec)
		if err != nil || batch.Reused {
			break
		}
		for _, p := range batch.Puzzles {
			switch f := fitOf(ctx, p, sample, tips); {
			case f > best:
				best, candidates = f, []puzzle.Puzzle{p}
			case f == best:
				candidates = append(candidates, p)
			}
		}
	}
	return mostInstructive(ctx, candidates, sample)
}

// A fit is how well an example agrees with the tips of a sheet.
type fit int

const (
	usesOtherFact fit = iota // it uses a fact that is no tip
	showsNoTip               // it shows none of the tips
	fitsTips                 // it shows a tip, if there is one, and no other fact
)

func fitOf(ctx context.Context, example puzzle.Puzzle, sheet []puzzle.Puzzle, tips []string) fit {
	switch own := tipsOf(ctx, example); {
	case len(own) == 0 && len(tips) > 0:
		return showsNoTip
	case len(own) > 0 && !slices.Equal(tipsOf(ctx, append(slices.Clip(sheet), example)...), tips):
		return usesOtherFact
	}
	return fitsTips
}

func tipsOf(ctx context.Context, puzzles ...puzzle.Puzzle) []string {
	tips, _ := words.English.Tips(ctx, puzzles...) // drawing the sheet reports any error
	return tips
}

// numbers lists what an example may hold, the most like the sheet first: the numbers asked
// for, no larger than the sheet's; any between the sheet's, or down to 0; and those asked for.
func (c Chooser) numbers(sheet []puzzle.Puzzle) []puzzle.Numbers {
	model, asked := sheet[0], c.Numbers
	asked.Method, asked.Date, asked.Notation = square.Auto, nil, model.Clues.Notation()
	asked.Multiply, asked.NoDiagonals = model.Rules.Multiply, model.Rules.NoDiagonals
	if model.Rules.Kind == puzzle.Algebra {
		asked.Kind = puzzle.Algebra
	}
	switch t := task.Of(model.Task); {
	case model.Definitions != nil: // only the user has more of those
		return nil
	case asked.Multiply || asked.Kind == puzzle.Algebra || t.Graded && !t.Deduced: // bounds would tell little of these
		anyTotal := asked
		anyTotal.Sum = nil
		return []puzzle.Numbers{asked, anyTotal}
	}
	seen := []square.Number{{}}
	for _, p := range sheet {
		seen = append(seen, slices.DeleteFunc(cmp.Or(p.Answer, p.Clues).Cells(), square.Number.IsBlank)...)
	}
	seen = exact.Sorted(seen)
	capped := asked
	capped.Max = cmp.Or(asked.Max, &seen[len(seen)-1])
	between := puzzle.Numbers{Min: cmp.Or(asked.Min, &seen[0]), Max: capped.Max, Kind: asked.Kind,
		MultipleOf: asked.MultipleOf, Notation: asked.Notation, NoDiagonals: asked.NoDiagonals}
	if scale, _, ok := exact.ScaleOf(seen); ok {
		between.MultipleOf = cmp.Or(asked.MultipleOf, &scale.Unit)
	}
	if c.Subject != option.NewPuzzles || c.Has(option.Grid) { // whose numbers no flag describes
		wider := between
		wider.Max = asked.Max
		return []puzzle.Numbers{between, wider}
	}
	if c.Command == option.Book { // which may well have used up the small numbers
		return []puzzle.Numbers{capped, asked, between}
	}
	return []puzzle.Numbers{capped, between, asked}
}

// mostInstructive returns the candidate that shows most of what the sheet needs, in the fewest steps.
// A technique counts for each puzzle that needs it, and for far more if it is of a higher level.
func mostInstructive(ctx context.Context, candidates, sheet []puzzle.Puzzle) *puzzle.Puzzle {
	needs := map[puzzle.Technique]int{}
	for _, p := range sheet {
		used, _ := techniquesOf(ctx, p)
		for _, t := range used {
			needs[t] += 1 << (4 * t.Level())
		}
	}
	var best *puzzle.Puzzle
	bestWorth, bestSteps := -1, 0
	for i, p := range candidates {
		used, steps := techniquesOf(ctx, p)
		worth := 0
		for _, t := range used {
			worth += needs[t]
		}
		if worth > bestWorth || worth == bestWorth && steps < bestSteps {
			best, bestWorth, bestSteps = &candidates[i], worth, steps
		}
	}
	return best
}

func techniquesOf(ctx context.Context, p puzzle.Puzzle) (used []puzzle.Technique, steps int) {
	e, _ := puzzle.Explain(ctx, p.Clues, p.Rules) // a puzzle that has no steps needs no technique
	for _, step := range e.Steps {
		used = append(used, step.Technique)
	}
	slices.Sort(used)
	return slices.Compact(used), len(e.Steps)
}
