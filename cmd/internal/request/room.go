package request

import (
	"cmp"
	"context"
	"slices"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

func (j *job) checkCount(puzzles int) error {
	return pastLimit(j.countOption(), "the number of puzzles", puzzles, cmp.Or(j.env.Limits.Puzzles, puzzle.MaxCount))
}

// countOption is the option to blame for too many puzzles.
func (j *job) countOption() Name {
	return cmp.Or(j.firstOf(OptSection, OptCopies, OptNames, OptGrid), OptCount)
}

// checkRoom refuses puzzles that the outputs cannot hold, before time goes into
// making them. It rehearses a long run with a few stand-ins.
func (j *job) checkRoom(ctx context.Context, spec puzzle.Spec) error {
	const longRun, standIns = 200, 4
	each, copies := 0, max(j.copies, 1)
	for _, part := range spec.Parts {
		each += part.Count
	}
	if err := j.checkCount(each * copies); err != nil || !drawn.holds(j) {
		return err
	}
	perPage := cmp.Or(j.sheet.PerPage, render.MaxPerPage)
	if least := copies * ((each + perPage - 1) / perPage); onPaper.holds(j) && least > j.pageLimit() {
		return pastLimit(j.countOption(), "the least number of pages", least, j.pageLimit())
	}
	if j.same || each*copies <= longRun {
		return nil
	}
	few := spec
	few.Parts, few.Copies, few.Progress = slices.Clone(spec.Parts), 1, nil
	for i := range few.Parts {
		few.Parts[i].Count = min(few.Parts[i].Count, standIns)
	}
	batch, err := puzzle.Generate(ctx, few)
	if err != nil {
		return ctx.Err() // any other failure is the real run's to explain
	}
	trial := *j
	trial.puzzles, trial.result = spread(batch.Puzzles, few.Parts, spec.Parts, copies), Result{}
	return trial.deliverPuzzles(ctx)
}

// spread repeats the puzzles of some short parts to fill the copies of longer ones.
func spread(puzzles []puzzle.Puzzle, short, long []puzzle.Part, copies int) []puzzle.Puzzle {
	var all []puzzle.Puzzle
	for number := range copies {
		first := 0
		for i, part := range long {
			for k := range part.Count {
				p := puzzles[first+k%short[i].Count]
				p.Copy = number + 1
				all = append(all, p)
			}
			first += short[i].Count
		}
	}
	return all
}
