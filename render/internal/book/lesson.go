package book

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A lessonKey names a technique in the catalogue, and tells how it goes.
type lessonKey struct{ name, text words.Key }

// lessonKeys has the lesson of each technique. Two that are one idea share it.
var lessonKeys = map[puzzle.Technique]lessonKey{
	puzzle.LastGap:         {"book.lesson.gap", "book.lesson.gap.text"},
	puzzle.FullLine:        {"book.lesson.full", "book.lesson.full.text"},
	puzzle.AllNumbers:      {"book.lesson.all", "book.lesson.all.text"},
	puzzle.OnePair:         {"book.lesson.pair", "book.lesson.pair.text"},
	puzzle.Crossing:        {"book.lesson.crossing", "book.lesson.crossing.text"},
	puzzle.SharedGap:       {"book.lesson.shared", "book.lesson.shared.text"},
	puzzle.CentreFromTotal: {"book.lesson.centre", "book.lesson.centre.text"},
	puzzle.TotalFromCentre: {"book.lesson.centre", "book.lesson.centre.text"},
	puzzle.Halfway:         {"book.lesson.halfway", "book.lesson.halfway.text"},
	puzzle.Quartet:         {"book.lesson.quartet", "book.lesson.quartet.text"},
	puzzle.OnlyPlace:       {"book.lesson.place", "book.lesson.place.text"},
	puzzle.Strike:          {"book.lesson.strike", "book.lesson.strike.text"},
	puzzle.Suppose:         {"book.lesson.suppose", "book.lesson.suppose.text"},
}

// numberLessons tell how to fill a last gap with each kind of number.
var numberLessons = map[words.Key]words.Key{
	"book.numbers.negative": "book.lesson.negative.text", "book.numbers.fraction": "book.lesson.fraction.text",
	"book.numbers.decimal": "book.lesson.decimal.text", "book.numbers.algebra": "book.lesson.algebra.text",
}

// lessonOf returns the lesson of a technique, as the section uses it.
func (s *section) lessonOf(t puzzle.Technique) lessonKey {
	switch p := s.Puzzles[0]; {
	case t == puzzle.LastGap && numberLessons[s.numberKind] != "":
		return lessonKey{s.numberKind, numberLessons[s.numberKind]}
	case t == puzzle.LastGap && p.Rules.Multiply:
		return lessonKey{"book.lesson.divide", "book.lesson.divide.text"}
	case t == puzzle.CentreFromTotal && p.Rules.Multiply:
		return lessonKey{"book.lesson.centre", "tip.center.product"}
	}
	return lessonKeys[t]
}

// A lesson is a technique, as a section's opening page teaches it.
type lesson struct {
	lessonKey
	figure *answers.Key // nil if no example uses the technique
}

// A hint is how a hard puzzle starts, and the hardest technique that it goes on to need.
type hint struct {
	start string
	later lessonKey // zero if the start is as hard
}

// study works out the section's puzzles, for their hints and for what it has to teach.
func (s *section) study(ctx context.Context, withHints bool, taught map[lessonKey]bool) error {
	examples := slices.DeleteFunc(slices.Clone(s.given.Examples), func(p puzzle.Puzzle) bool {
		const general = 5 // from this order up, all squares have the same techniques
		sameOrder := min(p.Clues.Order(), general) == min(s.MostOrder(), general)
		sameLevel := p.Level == s.level || s.level == puzzle.Unrated
		return p.Answer == nil || !sameOrder || !sameLevel || !alikeInRules(p, s.Puzzles[0])
	})
	used, hints := make([][]puzzle.Technique, len(s.Puzzles)), make([]hint, len(s.Puzzles))
	err := s.Each(ctx, func(i int) error {
		p := s.Puzzles[i]
		hinted := withHints && p.Level >= puzzle.Hard && p.Answer != nil
		switch t := task.Of(p.Task); {
		case !t.Deduced && hinted && !t.TotalBoxes: // to add up a first line is no help
			if steps := t.Work(asked.Of(p)); len(steps) > 1 { // a lone step would be the answer
				hints[i].start = steps[0].In(s.String())
			}
			return nil
		case !t.Deduced || p.Level == puzzle.Easy && i > 0: // easy ones all go the same way
			return nil
		}
		e, err := puzzle.Explain(ctx, p.Clues, p.Rules)
		used[i] = techniquesOf(e.Steps)
		if hinted && len(e.Steps) > 0 {
			hints[i] = s.newHint(p, e)
		}
		return err
	})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(hints, func(h hint) bool { return h.start != "" }) {
		s.hints = hints
	}
	return s.chooseLessons(ctx, slices.Concat(used...), examples, taught)
}

func techniquesOf(steps []puzzle.Step) (used []puzzle.Technique) {
	for _, step := range steps {
		if !slices.Contains(used, step.Technique) {
			used = append(used, step.Technique)
		}
	}
	return used
}

func byLevel(a, b puzzle.Technique) int { return cmp.Compare(a.Level(), b.Level()) }

func (s *section) newHint(p puzzle.Puzzle, e puzzle.Explanation) hint {
	first := e.Steps[0]
	first.Unused = nil // which the puzzle shows
	h := hint{start: s.Step(first, p.Clues.Notation())}
	if hardest := slices.MaxFunc(techniquesOf(e.Steps), byLevel); byLevel(hardest, first.Technique) > 0 {
		h.later = s.lessonOf(hardest)
	}
	return h
}

// chooseLessons takes the techniques that no earlier section has taught. If there are none, it goes
// over the hardest again. A technique is in used once for each puzzle that needs it.
func (s *section) chooseLessons(ctx context.Context, used []puzzle.Technique, examples []puzzle.Puzzle,
	taught map[lessonKey]bool) error {
	uses := map[puzzle.Technique]int{}
	for _, t := range used {
		uses[t]++
	}
	slices.Sort(used)
	used = slices.Compact(used)
	for _, t := range used {
		if key := s.lessonOf(t); !taught[key] {
			s.lessons, taught[key] = append(s.lessons, lesson{lessonKey: key}), true
		}
	}
	if s.lessons == nil && used != nil {
		again := slices.MaxFunc(used, func(a, b puzzle.Technique) int { return cmp.Or(byLevel(a, b), uses[a]-uses[b]) })
		s.lessons = []lesson{{lessonKey: s.lessonOf(again)}}
	}
	return s.illustrate(ctx, examples)
}

// isOfKind reports whether a number shows what sets the section's apart.
func (s *section) isOfKind(x square.Number) bool {
	return !x.IsInt() || x.Sign() < 0 && s.numberKind == "book.numbers.negative"
}

// illustrate gives each lesson the clearest step that the examples have: one that is soon
// told, early in its puzzle, and that relies on no pencil marks.
// The example with the fewest steps is kept whole.
func (s *section) illustrate(ctx context.Context, examples []puzzle.Puzzle) (err error) {
	const perEarlierStep, offTopic = 12, 1000 // as so many more letters to read
	steps, shortest := make([][]puzzle.Step, len(examples)), 0
	for i, p := range examples {
		if !task.Of(p.Task).Deduced {
			continue
		}
		e, err := puzzle.Explain(ctx, p.Clues, p.Rules)
		if err != nil {
			return err
		}
		if steps[i] = e.Steps; len(steps[i]) < len(steps[shortest]) {
			shortest = i
		}
	}
	if len(examples) > 0 {
		if s.example, err = answers.NewExample(ctx, s.Locale, examples[shortest]); err != nil {
			return err
		}
	}
	for n, l := range s.lessons {
		least, example, upTo := math.MaxInt, 0, 0
		for i, p := range examples {
			for k, step := range steps[i] {
				if s.lessonOf(step.Technique) != l.lessonKey || len(step.Notes) > 0 {
					continue
				}
				cost := len(s.Step(step, p.Clues.Notation())) + perEarlierStep*k
				if l.name == s.numberKind && !slices.ContainsFunc(step.Lines[0].Known, s.isOfKind) {
					cost += offTopic
				}
				if cost < least {
					least, example, upTo = cost, i, k+1
				}
			}
		}
		if upTo == 0 {
			continue
		}
		figure, err := answers.NewLesson(ctx, s.Locale, examples[example], steps[example][:upTo])
		if err != nil {
			return err
		}
		s.lessons[n].figure = figure
	}
	return nil
}
