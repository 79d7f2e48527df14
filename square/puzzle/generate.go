package puzzle

import (
	"context"
	"errors"
	"slices"
)

// Generate makes puzzles. Each has exactly one answer under its Rules (Arrange
// aside) and exactly the level and blanks asked for. Answers repeat only when
// there are too few, and then evenly. If any of that cannot be had, it makes
// none and returns an *UnmetError. The same Spec gives the same Batch.
func Generate(ctx context.Context, spec Spec) (Batch, error) {
	spec, err := spec.normalized()
	if err != nil {
		return Batch{}, err
	}
	spec.Progress = forwardOnly(spec.Progress)
	batch, err := newRun(ctx, spec, fullPatience).all()
	// Suggestions are tried with the fallback seed, so with this second run
	// they hold for every seed.
	if short, ok := errors.AsType[*shortfall](err); ok && !short.certain && spec.Seed != fallbackSeed {
		spec.Seed = fallbackSeed
		batch, err = newRun(ctx, spec, fullPatience).all()
	}
	if err != nil && ctx.Err() == nil {
		err = adviser{ctx, spec}.advise(err)
	}
	if ctx.Err() != nil {
		return Batch{}, ctx.Err()
	}
	return batch, err
}

const fallbackSeed = 0x6d61676963

// forwardOnly hides from a caller that a run may start a part again.
func forwardOnly(progress func(done, total int)) func(done, total int) {
	reported := 0
	return func(done, total int) {
		if progress != nil && done > reported {
			reported = done
			progress(done, total)
		}
	}
}

// normalized fills in the defaults, and refuses what no search need be made for.
func (spec Spec) normalized() (Spec, error) {
	switch {
	case spec.Task > Arrange:
		return spec, impossible(AboutTask, "%v is not a task", spec.Task)
	case len(spec.Parts) == 0:
		return spec, impossible(AboutCount, "no puzzles were asked for")
	case spec.Copies < 0:
		return spec, impossible(AboutCount, "there cannot be %d copies", spec.Copies)
	}
	if err := spec.checkFrom(); err != nil {
		return spec, err
	}
	spec.Copies, spec.Parts = max(spec.Copies, 1), slices.Clone(spec.Parts)
	total := 0
	for i := range spec.Parts {
		part := &spec.Parts[i]
		if spec.From != nil && part.Order == 0 {
			part.Order = spec.From.Order()
		}
		if part.Count == 0 {
			part.Count = 1
		}
		if err := spec.checkPart(*part); err != nil {
			err.Part = i
			return spec, err
		}
		if total += min(part.Count, MaxCount+1) * min(spec.Copies, MaxCount+1); total > MaxCount {
			return spec, unmet(AboutCount, "that is past the limit of %d puzzles", MaxCount)
		}
	}
	return spec, nil
}

func (spec Spec) checkFrom() error {
	if spec.From == nil {
		return nil
	}
	p, err := newProblem(spec.From, Rules{})
	switch {
	case err != nil:
		return err
	case !spec.Numbers.isOpen() || spec.Numbers.Method != 0:
		return impossible(AboutNumbers, "a square of your own brings its own numbers and needs no method")
	case spec.From.Blanks() > 0:
		return impossible(AboutGrid, "the square to make puzzles from has blanks already")
	case !p.accepts(p.cells):
		return impossible(AboutGrid, "the square to make puzzles from is not magic")
	}
	return nil
}

func (spec Spec) checkPart(part Part) *UnmetError {
	switch {
	case part.Order > MaxOrder:
		return pastMaxOrder(part.Order)
	case part.Order < 3:
		return impossible(AboutOrder, "a puzzle has order 3 or more, not %d", part.Order)
	case spec.From != nil && spec.From.Order() != part.Order:
		return impossible(AboutOrder, "the square to make puzzles from has order %d, not %d", spec.From.Order(), part.Order)
	case part.Level > Expert:
		return impossible(AboutLevel, "%v is not a level", part.Level)
	case part.Count < 0:
		return impossible(AboutCount, "there cannot be %d puzzles", part.Count)
	case part.Blanks < 0:
		return impossible(AboutBlanks, "there cannot be %d blanks", part.Blanks)
	case spec.Task != Fill && part.Level != Unrated:
		return impossible(AboutTask, "the task %v has no levels", spec.Task)
	case spec.Task != Fill && part.Blanks != 0:
		return impossible(AboutTask, "the task %v has no blanks to choose", spec.Task)
	}
	return nil
}

func (spec Spec) total() (total int) {
	for _, part := range spec.Parts {
		total += part.Count * spec.Copies
	}
	return total
}

// demand counts the puzzles of one order.
func (spec Spec) demand(order int) (total int) {
	for _, part := range spec.Parts {
		if part.Order == order {
			total += part.Count * spec.Copies
		}
	}
	return total
}

// singleUse reports whether each answer may serve only once.
func (spec Spec) singleUse() bool { return spec.Unlike || spec.Task == Arrange }

// goals lists the ways to make a part, in the order in which to try them.
func (spec Spec) goals(part Part) (goals []goal) {
	switch spec.Task {
	case Mistake:
		return []goal{{style: totalOnly}}
	case Arrange:
		return []goal{{style: totalAndList}}
	}
	levels := []Level{max(part.Level, Easy)}
	if part.Level == Unrated && part.Blanks > 0 {
		levels = append(Levels(), Unrated)
	}
	for _, level := range levels {
		blanks, offered := usualBlanks(part.Order, level)
		if part.Blanks > 0 {
			blanks = span{part.Blanks, part.Blanks}
		}
		if level == Unrated {
			offered = part.Order <= mostUnratedOrder
		}
		for _, st := range styles(part.Order, level) {
			if offered && blanks.least >= fewestBlanks(part.Order, level) && blanks.least <= mostBlanks(part.Order, level, st) {
				goals = append(goals, goal{level, st, blanks, part.Blanks == 0})
			}
		}
	}
	return goals
}
