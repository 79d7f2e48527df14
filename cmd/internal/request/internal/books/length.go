package books

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request/internal/job"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/press"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

// countsOf returns how many puzzles each of some sections has, or is to have.
func countsOf(sections []*section) []int {
	counts := make([]int, len(sections))
	for i, s := range sections {
		counts[i] = max(len(s.Puzzles), s.asked.Count)
	}
	return counts
}

// evenly returns so many of the puzzles, in order, spread from the first to the last. Past their number, they repeat.
func evenly(puzzles []puzzle.Puzzle, count int) []puzzle.Puzzle {
	chosen := make([]puzzle.Puzzle, count)
	for i := range chosen {
		chosen[i] = puzzles[(2*i+1)*len(puzzles)/(2*count)]
	}
	return chosen
}

// pagesWith returns how many pages the book has with other counts, before any filling: 0 if it cannot be set.
func (b *book) pagesWith(ctx context.Context, opts render.BookOptions, counts []int) int {
	doc, err := render.BookOfSections(ctx, b.parts(counts), draft(opts))
	if err != nil {
		return 0
	}
	return doc.Pages()
}

// countsFor scales the sections' counts together, in steps of a unit, until the book's pages are
// within a range. It returns nil if it finds no such counts.
func (b *book) countsFor(ctx context.Context, opts render.BookOptions, least, most, unit int) []int {
	const mostTries, firstTry = 10, 600 // puzzles, which are soon set
	asked := countsOf(b.sections)
	scale := min(1, firstTry/float64(sum(asked)))
	var before []int
	for range mostTries {
		counts, owed := make([]int, len(asked)), 0.0
		for i, count := range asked { // what one section gains by rounding, the next gives back
			owed += float64(scale * float64(count)) // rounded before the sum, on every machine
			counts[i] = unit * max(int(math.Round(owed/float64(unit))), 1)
			owed -= float64(counts[i])
		}
		if slices.Equal(counts, before) && slices.Max(counts) == unit && scale < 1 { // there can be no fewer
			break
		}
		before = counts
		pages := b.pagesWith(ctx, opts, counts)
		if pages == 0 { // a thinner book has a narrower gutter, and so more room
			pages = 3 * most
		}
		if pages >= least && pages <= most {
			return counts
		}
		scale *= float64(least+most) / 2 / float64(pages)
	}
	return nil
}

// leaveOutUnfit drops the sections whose puzzles the page is too small for, unless that is all of them.
// It tries them with IDs, so that the press gets the same ones.
func (b *book) leaveOutUnfit(ctx context.Context) {
	var kept []*section
	var names []message.Text
	for i, part := range b.parts(nil) {
		opts := render.BookOptions{Paper: b.Sheet.Paper, LargePrint: b.Sheet.LargePrint, Key: b.Sheet.Key,
			Language: b.Figure.Language, FirstNumber: 100}
		_, err := render.BookOfSections(ctx, []render.BookSection{part}, opts)
		if e, ok := errors.AsType[*render.FitError](err); ok && e.About == render.AboutPaper {
			names = append(names, message.Text(part.Name))
		} else {
			kept = append(kept, b.sections[i])
		}
	}
	if kept != nil && names != nil {
		b.sections = kept
		b.Note("book.note.left-out", message.List(names...).In(b.Figure.Language.String()))
	}
}

// shorten thins the sections of a book that would run long, as it does on a small page. It stays thick enough
// to letter its spine. The publisher's text and the IDs are not counted, so that they change no puzzle.
func (b *book) shorten(ctx context.Context) {
	const least, most = 102, 124
	opts := render.BookOptions{Paper: b.Sheet.Paper, LargePrint: b.Sheet.LargePrint, Key: b.Sheet.Key,
		Language: b.Figure.Language, PerPage: b.Sheet.PerPage, Example: b.Book.Example, NoIDs: true}
	if pages := b.pagesWith(ctx, opts, nil); pages > 0 && pages <= most {
		return
	}
	for _, unit := range []int{12, 4, 2, 1} { // the more pages are full, the better
		if counts := b.countsFor(ctx, opts, least, most, unit); counts != nil {
			for i, s := range b.sections {
				s.Puzzles = evenly(s.Puzzles, min(counts[i], len(s.Puzzles)))
			}
			return
		}
	}
}

// countsToBind returns counts for about as many pages as can be bound.
// It leaves a margin, as other puzzles have other hints.
func (b *book) countsToBind(ctx context.Context, most int) []int {
	return b.countsFor(ctx, b.bookOptions(), most*92/100, most*98/100, 1)
}

// mostPages returns how many pages can be bound as a book with these options.
func mostPages(opts render.BookOptions) int {
	return press.MostPages(opts.Paper.Width, opts.Stock == render.Cream)
}

// refuseLength refuses a book that is too short or too long to bind, with counts that work.
func (b *book) refuseLength(ctx context.Context, cause error) error {
	opts := b.bookOptions()
	least, most := press.LeastPages, mostPages(opts)
	if sum(countsOf(b.sections)) < most && b.pagesWith(ctx, opts, nil) < least {
		return b.offerCounts(message.Of(cause), b.countsFor(ctx, opts, least, least+4, 1), "book.fix.longer")
	}
	return b.offerCounts(message.Of(cause), b.countsToBind(ctx, most), "book.fix.shorter")
}

func (b *book) offerCounts(cause message.Value, counts []int, advice message.Key) error {
	r := &option.Refusal{Option: option.Section, Reason: option.NoFit, Cause: cause, Advice: advice}
	fromFile := func(s *section) bool { return s.Subject != option.NewPuzzles }
	switch {
	case counts == nil || b.isDefault:
	case slices.ContainsFunc(b.sections, fromFile):
		r.Tip = message.New("book.fix.count", message.Int(sum(counts)))
	default:
		flags := make([]string, len(counts))
		for i, s := range b.sections {
			flags[i] = s.asked.With(option.Setting{Name: option.Count, Value: strconv.Itoa(counts[i])}).Setting().String()
		}
		r.Tip = message.New("fix.try", message.Text(strings.Join(flags, " ")))
	}
	return r
}

// checkPressLength refuses a book that is far too long to bind from a few puzzles of each
// section, before time goes into making them all.
func (b *book) checkPressLength(ctx context.Context, fresh []*section) error {
	const worthChecking, sample = 2000, 24
	total := sum(countsOf(b.sections))
	if !b.Book.Press || total < worthChecking {
		return nil
	}
	for _, s := range fresh {
		defer func(untried job.Job) { *s.Job, s.Puzzles = untried, nil }(*s.Job)
		part := s.part()
		part.Count, s.Env.Progress = min(part.Count, sample), nil
		if err := s.generateUnlike(ctx, part, nil); err != nil {
			return err
		}
	}
	most := mostPages(b.bookOptions())
	if counts := b.countsToBind(ctx, most); counts != nil && total > sum(counts)*5/4 {
		cause := message.New("book.press.many", message.Int(total), message.Int(most))
		return b.offerCounts(cause, counts, "book.fix.shorter")
	}
	return nil
}
