package books

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request/internal/worksheets"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

// defaultSections make the book that is not told what to hold. Their counts fill pages of four or of six.
var defaultSections = []struct {
	name message.Key
	text string
}{
	{"book.default.start", "3:easy:24"},
	{"book.default.four", "4:easy:36,vary"},
	{"book.default.total", "3:medium:24"},
	{"book.default.mistake", "4:mistake:24"},
	{"book.default.pairs", "4:medium:36,vary"},
	{"book.default.negative", "4:easy:24,min=-12,max=20"},
	{"book.default.empty", "3:arrange:12"},
	{"book.default.letter", "3:unknown:24,level=medium"},
	{"book.default.three", "3:hard:24"},
	{"book.default.product", "3:easy:12,multiply"},
	{"book.default.five", "5:medium:24,vary"},
	{"book.default.hard", "4:hard:36,vary"},
	{"book.default.expert", "4:expert:24,vary"},
	{"book.default.last", "5:expert:12,vary"},
}

// A book is the sections of one request.
type book struct {
	bookCommand
	sections  []*section
	isDefault bool

	inherited []option.Setting         // the puzzle flags given outside any section
	files     map[string]input.Subject // each is read once
	// passed has, for an inherited option, why each section that has no use for it has none.
	passed map[option.Name][]*option.Refusal
}

// newBook reads the sections' inputs, and refuses what can have no effect.
func (c bookCommand) newBook(ctx context.Context) (*book, error) {
	b := &book{bookCommand: c, files: map[string]input.Subject{}, passed: map[option.Name][]*option.Refusal{}}
	seeded, grids := c.Has(option.Seed), c.Texts(option.Grid)
	c.DrawSeed()
	b.inherited = c.HandDown()
	asked, err := b.askedSections(grids)
	if err != nil {
		return nil, err
	}
	var orders []int
	c.Subject = option.KnownPuzzles
	for i, part := range asked {
		s, err := b.newSection(ctx, i, part)
		if err != nil {
			return nil, err
		}
		b.sections, orders = append(b.sections, s), append(orders, s.Orders...)
		if s.Subject == option.NewPuzzles {
			c.Subject = option.NewPuzzles
		}
	}
	if c.Subject == option.NewPuzzles {
		if c.Sheet.Seed = &c.Seed; !seeded {
			c.ReportSeed()
		}
	}
	return b, cmp.Or(b.checkInherited(), c.Prepare(orders))
}

// askedSections returns those of --section; or else one for each file; or else the default book's.
func (b *book) askedSections(files []string) (asked []option.BookSection, err error) {
	if len(b.Sections) > 0 {
		return b.Sections, nil
	}
	for _, name := range files {
		asked = append(asked, option.BookSection{Own: []option.Setting{{Name: option.Grid, Value: name}}})
	}
	if asked != nil {
		b.inherited = without(b.inherited, option.Grid)
		return asked, nil
	}
	for _, s := range b.inherited {
		if !slices.Contains([]option.Name{option.Seed, option.PerPage, option.Strip}, s.Name) {
			return nil, &option.Refusal{Option: s.Name, Reason: option.Inapplicable, Or: message.Key("fix.leave-out"),
				Cause: message.New("book.need.section", s.Name, option.Section), Try: []option.Setting{aSection}}
		}
	}
	b.isDefault = true
	for _, usual := range defaultSections {
		s, _ := option.ParseSection(usual.text) // cannot fail
		s.Name = b.Say(usual.name)
		asked = append(asked, s)
	}
	return asked, nil
}

var aSection = option.Setting{Name: option.Section, Value: "4:easy:20"}

// passOver notes that a section has no use for the inherited option that a refusal blames. It reports
// false if the refusal is about anything else.
func (b *book) passOver(s *section, err error) bool {
	r, ok := errors.AsType[*option.Refusal](err)
	if !ok || s.asked.Sets(r.Option) || !s.Has(r.Option) ||
		r.Reason != option.Inapplicable && r.Option != option.Strip {
		return false
	}
	r.Section = s.index + 1
	b.passed[r.Option] = append(b.passed[r.Option], r)
	return true
}

// checkInherited refuses a flag that no section has a use for.
func (b *book) checkInherited() error {
	for _, setting := range b.inherited {
		name, passed := setting.Name, b.passed[setting.Name]
		open := len(slices.DeleteFunc(slices.Clone(b.sections), func(s *section) bool { return s.asked.Sets(name) }))
		switch {
		case open == 0:
			return option.LeaveOut(name, message.New("book.need.inherited", name))
		case len(passed) == open:
			passed[0].Section = 0
			return passed[0]
		}
	}
	return nil
}

// noteInherited tells which sections a flag has passed over.
func (b *book) noteInherited() {
	for _, setting := range b.inherited {
		var parts []message.Text
		for _, r := range b.passed[setting.Name] {
			parts = append(parts, message.Int(r.Section))
		}
		if parts != nil {
			b.Note("book.note.passed", setting.Name.Flag(), b.InWords(message.List(parts...)))
		}
	}
}

// fill gives every section its puzzles. Those from files come first, so that no new one repeats their answers.
func (b *book) fill(ctx context.Context) error {
	excluded, err := b.Reader().Excluded(ctx)
	if err != nil {
		return err
	}
	var fresh []*section
	var all puzzle.Spec
	for _, s := range b.sections {
		if s.Subject == option.NewPuzzles {
			fresh, all.Parts = append(fresh, s), append(all.Parts, s.part())
		}
	}
	if err := b.takeSaved(ctx); err != nil {
		return err
	}
	whole := worksheets.PuzzleSet{Job: b.Job, Layout: b.setPuzzles}
	if fresh != nil {
		if err := b.checkPressLength(ctx, fresh); err != nil {
			return err
		}
		if err := whole.CheckLength(ctx, all); err != nil {
			return err
		}
	}
	excluded, total, done := append(excluded, b.puzzles()...), sum(countsOf(fresh)), 0
	// Those with the least choice go first, lest another take one of their few answers.
	slices.SortStableFunc(fresh, func(s, t *section) int { return s.freedom() - t.freedom() })
	for _, s := range fresh {
		if report := b.Env.Progress; report != nil {
			s.Env.Progress = func(made, _ int) { report(done+made, total) }
		}
		if err := s.generateUnlike(ctx, s.part(), excluded); err != nil {
			return err
		}
		excluded, done = slices.Concat(excluded, s.spares, s.Puzzles), done+len(s.Puzzles)
	}
	for _, s := range b.sections {
		if err := b.dress(s); err != nil {
			return err
		}
	}
	if err := cmp.Or(b.checkInherited(), b.CheckCount(len(b.puzzles()))); err != nil {
		return err
	}
	b.noteInherited()
	return nil
}

// dress gives a section's puzzles their strips and notation, and passes its notes on.
func (b *book) dress(s *section) error {
	err := s.Dress()
	if b.passOver(s, err) {
		s.Sheet.Strip = false
		err = s.Dress()
	}
	if err == nil {
		err = s.CheckNotation()
	}
	if err != nil && !b.passOver(s, err) {
		return s.blame(err)
	}
	for _, note := range s.Result.Notes {
		if len(b.sections) > 1 {
			note = b.Say("flag.at-fault", b.Say("book.part", strconv.Itoa(s.index+1)), note)
		}
		b.Result.Notes = append(b.Result.Notes, note)
	}
	return nil
}

func (b *book) puzzles() (all []puzzle.Puzzle) {
	for _, s := range b.sections {
		all = append(all, s.Puzzles...)
	}
	return all
}

// parts returns the sections for layout: as they are, or stretched or thinned to some counts.
func (b *book) parts(counts []int) []render.BookSection {
	parts := make([]render.BookSection, len(b.sections))
	for i, s := range b.sections {
		parts[i] = render.BookSection{Name: s.asked.Name, Puzzles: s.Puzzles, Examples: s.spares, Strip: s.Sheet.Strip}
		if s.asked.Sets(option.PerPage) {
			parts[i].PerPage = s.Sheet.PerPage
		}
		if counts != nil {
			parts[i].Puzzles = evenly(s.Puzzles, counts[i])
		}
	}
	return parts
}
