package books

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/example"
	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/cmd/internal/request/internal/worksheets"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square/puzzle"
)

// A section is one part of a book. It is a job of its own, whose options are its flags and those that it inherits.
type section struct {
	worksheets.PuzzleSet
	index  int
	asked  option.BookSection
	in     input.Subject
	spares []puzzle.Puzzle // for its opening page to teach with
}

func (b *book) newSection(ctx context.Context, index int, asked option.BookSection) (*section, error) {
	s := &section{index: index, asked: asked}
	s.PuzzleSet = worksheets.PuzzleSet{Job: job.New(&option.Values{Command: option.Book}, b.Env), Layout: b.setPuzzles}
	inherited := b.inherited
	for {
		err := b.settle(ctx, s, inherited)
		if err == nil {
			break
		}
		r, ok := errors.AsType[*option.Refusal](err)
		if !ok || len(without(inherited, r.Option)) == len(inherited) || !b.passOver(s, err) {
			return nil, s.blame(err)
		}
		inherited = without(inherited, r.Option)
	}
	if s.Subject != option.NewPuzzles || asked.Sets(option.Seed) {
		return s, nil
	}
	// Each section has a seed of its own, and keeps it when others are added after it.
	seed := option.Setting{Name: option.Seed, Value: strconv.FormatUint(b.Seed+uint64(index)<<40, 10)}
	return s, b.settle(ctx, s, append(without(inherited, option.Seed), seed))
}

func without(settings []option.Setting, name option.Name) []option.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s option.Setting) bool { return s.Name == name })
}

// settle gives a section its values and its input, and refuses the first option that can have no effect on it.
func (b *book) settle(ctx context.Context, s *section, inherited []option.Setting) error {
	v, err := b.InSection(s.asked, inherited)
	if err != nil {
		return err
	}
	s.Situation = option.Situation{Values: *v, Targets: b.Targets}
	if s.in, err = b.read(ctx, s); err != nil {
		return err
	}
	s.Orders = s.in.Orders()
	switch chosen := s.asked.Count > 0; {
	case len(s.in.Puzzles) > 0 && !s.in.HasGaps():
		s.Subject = option.KnownPuzzles
	case s.in.HasGaps() && chosen:
		return &option.Refusal{Option: option.Grid, Reason: option.Conflict,
			Cause: message.New("need.new", option.Section), Tip: message.New("fix.without", option.Grid)}
	case s.in.HasGaps():
		s.Subject = option.OwnGrids
	case chosen:
		s.Subject, s.Orders = option.NewPuzzles, append(s.Orders, s.asked.Order)
	default:
		return &option.Refusal{Option: option.Section, Reason: option.Missing, Cause: message.Key("missing.puzzles"),
			Try: []option.Setting{aSection}, Or: message.Key("or.saved-file")}
	}
	if s.Subject == option.KnownPuzzles && s.asked.Count > 0 { // its level and task choose among the saved puzzles
		return s.Without(option.Level, option.Task).CheckNeeds()
	}
	return s.CheckNeeds()
}

// read returns what a section's files hold.
func (b *book) read(ctx context.Context, s *section) (all input.Subject, err error) {
	for _, name := range s.Texts(option.Grid) {
		in, known := b.files[name]
		if !known {
			data, err := b.Env.Read(option.Grid, name)
			if err != nil {
				return all, err
			}
			in, err = s.Reader().ParseWithRules(ctx, name, data, puzzle.MaxOrder)
			b.ShowReadings(ctx, in.Readings)
			if err != nil {
				return all, err
			}
			b.files[name] = in
		}
		all.Grids, all.Puzzles = append(all.Grids, in.Grids...), append(all.Puzzles, in.Puzzles...)
	}
	return all, nil
}

func (s *section) part() puzzle.Part {
	part := puzzle.Part{Order: s.asked.Order, Blanks: s.Blanks, Count: s.asked.Count}
	if len(s.Levels) > 0 {
		part.Level = s.Levels[0]
	} else if s.Subject == option.NewPuzzles && s.Blanks == 0 && !s.Has(option.Questions) {
		part.Level = s.UsualLevel()
	}
	return part
}

// freedom is 0 for a section whose numbers are fixed, 1 if they are only bounded, and 2 if they are open.
func (s *section) freedom() int {
	switch {
	case s.Has(option.Grid, option.Date, option.Numbers, option.Start, option.Step, option.Questions):
		return 0
	case s.Has(option.Sum, option.Product, option.Max):
		return 1
	}
	return 2
}

// generateUnlike makes the puzzles of a part, whose answers are like none of some others'.
func (s *section) generateUnlike(ctx context.Context, part puzzle.Part, others []puzzle.Puzzle) error {
	// Small products are few, so the smallest is set aside to teach with.
	setAside := s.Numbers.Multiply && task.Of(s.Task).Deduced && s.freedom() == 2
	if setAside {
		part.Count++
	}
	err := s.Gather(ctx, s.in, puzzle.Spec{Parts: []puzzle.Part{part}, Unlike: true, Exclude: others})
	// Where the steps differ little, the effort is in the arithmetic. Squares that may not be magic keep their order.
	size := func(p puzzle.Puzzle) float64 { return math.Abs(asked.Total(p).Float64()) }
	hasNone := func(p puzzle.Puzzle) bool { return asked.Total(p).IsBlank() }
	if (s.Numbers.Multiply || !task.Of(s.Task).Deduced) && !slices.ContainsFunc(s.Puzzles, hasNone) {
		slices.SortStableFunc(s.Puzzles, func(p, q puzzle.Puzzle) int { return cmp.Compare(size(p), size(q)) })
	}
	if setAside && err == nil {
		s.spares, s.Puzzles = s.Puzzles[:1:1], s.Puzzles[1:]
	}
	return s.blame(err)
}

// findExamples makes puzzles like the section's, and unlike all those of the book.
func (s *section) findExamples(ctx context.Context, all []puzzle.Puzzle, taught example.Shown) error {
	if s.spares == nil || s.spares[0].Level > puzzle.Easy {
		s.spares = append(s.spares, s.Examples().ForSection(ctx, s.Puzzles, all, taught)...)
	}
	for i := range s.spares {
		if err := s.NotateExample(&s.spares[i]); err != nil {
			return err
		}
	}
	return nil
}

// blame turns an error into a refusal that names the section. What would work in place of
// the section's own settings is offered as a change to those.
func (s *section) blame(err error) error {
	if err == nil {
		return nil
	}
	var tries []option.Setting
	s.Advise = func(r *option.Refusal) {
		tries = slices.Clone(r.Try) // before those that no book takes are dropped
		if e, ok := errors.AsType[*puzzle.UnmetError](r); ok && e.About == puzzle.AboutCount && e.Count == 0 {
			r.Advice = message.Key("book.fix.numbers")
		}
		blameSection(r)
	}
	err = s.Refuse(err)
	r, ok := errors.AsType[*option.Refusal](err)
	if !ok || s.asked.Count == 0 {
		return err
	}
	if tries == nil {
		tries = r.Try
	}
	r.Section, r.Cause, r.Try = s.index+1, option.Blamed{Name: s.asked, Cause: r.Cause}, nil
	phrases := map[option.Name]message.Key{
		option.Order: "section.order", option.Level: "section.level", option.Count: "section.count",
	}
	var fixes []message.Value
	for _, try := range tries {
		switch key, inHead := phrases[try.Name]; {
		case inHead:
			r.SectionTry, fixes = append(r.SectionTry, try), append(fixes, message.New(key, message.Text(try.Value)))
		case s.asked.Sets(try.Name) || s.asked.Sets(r.Option) && try.Name != option.Paper:
			r.SectionTry, fixes = append(r.SectionTry, try), append(fixes, message.Text(string(try.Name)+"="+try.Value))
		case option.Book.Takes(try.Name):
			r.Try = append(r.Try, try)
		}
	}
	if len(fixes) > 0 {
		if r.Tip = message.New("fix.in-section", message.Either(fixes...)); r.Try != nil {
			r.Or = message.New("book.or.in-section", message.Either(fixes...))
		}
	}
	if r.Option != "" && (s.asked.Sets(r.Option) || !option.Book.Takes(r.Option)) {
		r.Option = option.Section
	}
	return r
}

// blameSection blames --section for an option that a book takes only there, such as the order or the count.
func blameSection(r *option.Refusal) {
	if r.Option != "" && !option.Book.Takes(r.Option) {
		r.Option = option.Section
	}
}
