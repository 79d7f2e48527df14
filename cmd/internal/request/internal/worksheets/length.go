package worksheets

import (
	"cmp"
	"context"

	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

// CheckLength refuses a run that its outputs cannot hold, before time goes into
// making its puzzles. It errs on the side of the run: layout has the last word.
func (s *PuzzleSet) CheckLength(ctx context.Context, spec puzzle.Spec) error {
	copies, count := max(s.Copies, 1), 0
	for _, part := range spec.Parts {
		count += copies * part.Count
	}
	if err := s.CheckCount(count); err != nil {
		return err
	}
	t, limit := s.Main(), cmp.Or(s.Env.Limits.Pages, render.MaxPages)
	if t.Medium != output.Paper {
		return s.CheckPieces(t, count, false)
	}
	perPage := cmp.Or(s.Sheet.PerPage, render.MaxPerPage)
	least := max(copies, count/perPage)
	if least <= limit && count > limit && !s.Same && s.Sheet.Key != render.Worked {
		least = max(least, s.estimatePages(ctx, t, spec, largeSample))
	}
	pages := least
	if least <= limit && count*mostWorkedPages > limit && !s.Same && s.Sheet.Key == render.Worked {
		pages = max(least, s.estimateWorked(ctx, spec, limit))
	}
	if err := job.PastLimit(s.CountOption(), "limit.least-pages", pages, limit); err != nil {
		return err
	}
	return s.CheckPieces(t, least, t.HoldsPages())
}

const (
	smallSample     = 24
	largeSample     = 144 // puzzles, which fill their pages at any usual number to a page
	mostWorkedPages = 10  // for one puzzle
)

// estimateWorked returns a number of pages that the output with a worked key will take at least. Such answers are
// slow to make, so a few decide what is far from the limit. They vary in length, so each estimate has a margin.
func (s *PuzzleSet) estimateWorked(ctx context.Context, spec puzzle.Spec, limit int) int {
	t := s.Main()
	for _, key := range s.Targets {
		if key.Role == output.Key && key.Medium == output.Paper {
			t = key
		}
	}
	rough := s.estimatePages(ctx, t, spec, smallSample) * 4 / 5
	if rough > limit || rough < limit/2 {
		return rough
	}
	return s.estimatePages(ctx, t, spec, largeSample) * 9 / 10
}

// estimatePages measures how many pages the first puzzles of each long part add, and scales that up.
func (s *PuzzleSet) estimatePages(ctx context.Context, t output.Target, spec puzzle.Spec, first int) (pages int) {
	defer func(names []string) { s.Sheet.Names = names }(s.Sheet.Names)
	s.Sheet.Names = nil
	for _, part := range spec.Parts {
		count := max(s.Copies, 1) * part.Count
		if count < 10*first {
			continue
		}
		part.Count = first
		spec.Parts, spec.Copies, spec.Progress = []puzzle.Part{part}, 0, nil
		batch, err := puzzle.Generate(ctx, spec)
		if err != nil {
			break // the run itself will say why
		}
		one, _ := s.Layout(ctx, t, batch.Puzzles[:1])
		all, _ := s.Layout(ctx, t, batch.Puzzles)
		if one != nil && all != nil {
			pages += count * (all.Pages() - one.Pages() - 1) / first // one may be a blank
		}
	}
	return pages
}
