package example

import (
	"context"
	"slices"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square/puzzle"
)

// Shown is the techniques that a book has had an example of.
type Shown map[puzzle.Technique]bool

// ForSection makes puzzles for a book's opening pages to teach with: a few like each sort among some
// puzzles, whose answers are like none of the others'. It looks for each technique that is not yet shown.
func (c Chooser) ForSection(ctx context.Context, puzzles, others []puzzle.Puzzle, shown Shown) []puzzle.Puzzle {
	var examples []puzzle.Puzzle
	for rest := puzzles; len(rest) > 0; {
		var like, unlike []puzzle.Puzzle
		for _, p := range rest {
			first := rest[0]
			if p.Clues.Order() == first.Clues.Order() && p.Level == first.Level && p.Task == first.Task &&
				asked.Rule(p) == asked.Rule(first) && p.Rules.Kind == first.Rules.Kind {
				like = append(like, p)
			} else {
				unlike = append(unlike, p)
			}
		}
		examples, rest = append(examples, c.withNewTechniques(ctx, like, others, shown)...), unlike
	}
	return examples
}

// withNewTechniques makes puzzles like some others, for a few rounds, until they use all that those are first to need.
func (c Chooser) withNewTechniques(ctx context.Context, like, others []puzzle.Puzzle, shown Shown) []puzzle.Puzzle {
	const rounds = 60
	var examples []puzzle.Puzzle
	perRound, mostStudied := 6, 200
	if like[0].Level >= puzzle.Hard { // these take long to make and to explain, and each uses many techniques
		perRound = 3
	}
	spec, wanted := c.specLike(like[0], others), Shown{}
	if task.Of(spec.Task).Deduced {
		spec.Parts[0].Count = perRound
		for i := 0; i < len(like) && like[0].Level > puzzle.Easy; i += 1 + len(like)/mostStudied {
			used, _ := techniquesOf(ctx, like[i])
			for _, t := range slices.DeleteFunc(used, func(t puzzle.Technique) bool { return shown[t] }) {
				wanted[t], shown[t] = true, true
			}
		}
	}
	for _, spec.Numbers = range c.numbers(like) {
		for round := uint64(0); round < rounds && (examples == nil || len(wanted) > 0); round++ {
			spec.Seed = c.Seed + 1 + round
			batch, err := puzzle.Generate(ctx, spec)
			if err != nil || batch.Reused {
				break
			}
			for _, p := range batch.Puzzles {
				used, _ := techniquesOf(ctx, p)
				if round == 0 || slices.ContainsFunc(used, func(t puzzle.Technique) bool { return wanted[t] }) {
					examples = append(examples, p)
				}
				for _, t := range used {
					delete(wanted, t)
				}
			}
		}
		if examples != nil {
			break
		}
	}
	return examples
}
