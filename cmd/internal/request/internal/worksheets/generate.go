package worksheets

import (
	"context"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/example"
	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Gather makes, adopts or takes the puzzles. The spec says what is particular to sheets or books.
func (s *PuzzleSet) Gather(ctx context.Context, in input.Subject, spec puzzle.Spec) error {
	if s.Subject == option.NewPuzzles {
		return s.generate(ctx, in.Grids, spec)
	}
	if err := s.CheckCount(len(in.Puzzles) + len(in.Grids)); err != nil {
		return err
	}
	lacksQuestions := func(p puzzle.Puzzle) bool { return p.Task == puzzle.Questions && p.Questions == nil }
	if slices.ContainsFunc(in.Puzzles, lacksQuestions) {
		return &option.Refusal{Option: option.ID, Reason: option.Inapplicable, Cause: message.Key("id.only-answer"),
			Advice: message.Key("fix.saved-questions")}
	}
	s.Puzzles = in.Puzzles
	return s.adopt(ctx, in.Grids)
}

func (s *PuzzleSet) generate(ctx context.Context, from []*square.Grid, spec puzzle.Spec) error {
	s.DrawSeed()
	spec.Task, spec.Numbers, spec.Seed, spec.Progress = s.Task, s.Numbers, s.Seed, s.Env.Progress
	spec.HideTotal, spec.Topic = s.HideTotal, s.Topic
	if err := s.TakeTerms(&spec); err != nil {
		return err
	}
	if !s.Same {
		spec.Copies = s.Copies
	}
	if len(from) > 1 {
		return &option.Refusal{Option: option.Grid, Reason: option.Conflict, Advice: message.Key("fix.just-one"),
			Cause: message.New("conflict.squares", message.Int(len(from)))}
	}
	if len(from) == 1 {
		spec.From = from[0]
	}
	if err := s.CheckLength(ctx, spec); err != nil {
		return err
	}
	excluded, err := s.Reader().Excluded(ctx)
	if err != nil {
		return err
	}
	spec.Exclude, spec.Unlike = slices.Concat(spec.Exclude, excluded), spec.Unlike || s.variesFromHistory()
	if s.class != nil {
		spec.Levels, s.Advise = s.class.levelsToMake(s.Same), s.adviseOnLevels
	}
	batch, examples, err := s.Examples().Generate(ctx, spec)
	if err != nil {
		return err
	}
	s.Puzzles, s.Sheet.Examples = batch.Puzzles, examples
	s.noteBatch(batch, spec)
	if s.class != nil && s.Same {
		s.Puzzles = s.class.share(batch.Puzzles, spec.Levels)
	}
	return nil
}

// Examples chooses worked examples under the set's options.
func (s *PuzzleSet) Examples() example.Chooser { return example.Chooser{Situation: &s.Situation} }

// adopt solves the user's own puzzles, and warns of those that are faulty.
func (s *PuzzleSet) adopt(ctx context.Context, grids []*square.Grid) error {
	warnings := map[puzzle.Result]message.Key{
		puzzle.None: "note.no-answer", puzzle.Undecided: "note.undecided",
		puzzle.Several: "note.several-answers", puzzle.Infinite: "note.several-answers",
	}
	for i, g := range grids {
		if s.Numbers.Kind == puzzle.Algebra {
			kind := option.Setting{Name: option.NumberKind, Value: puzzle.Algebra.String()}
			return option.LeaveOut(kind.Name, message.New("need.typed-algebra", kind))
		}
		p, err := s.WithRules(ctx, g)
		if err != nil {
			return err
		}
		p, solution, err := puzzle.Adopt(ctx, p.Clues, p.Rules)
		if err != nil {
			return err
		}
		s.Puzzles = append(s.Puzzles, p)
		if solution.Result != puzzle.One {
			s.Note(warnings[solution.Result], strconv.Itoa(i+1))
		}
	}
	return nil
}

// UsualLevel returns the level of a sheet that asks for none.
func (s *PuzzleSet) UsualLevel() puzzle.Level {
	switch t := task.Of(s.Task); {
	case t.Deduced && s.HideTotal:
		return puzzle.Medium
	case t.Graded:
		return puzzle.Easy
	}
	return puzzle.Unrated
}
