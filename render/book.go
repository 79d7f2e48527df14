package render

import (
	"cmp"
	"context"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

// BookOptions say how puzzles are set as a book.
type BookOptions struct {
	Paper Paper // the trim size
	// PerPage is up to MaxPerPage. With 0, each section has up to six, as many
	// as leave cells of 12 mm.
	PerPage                 int
	Title, Subtitle, Author string
	Copyright               string // the text of the copyright page; line ends are kept
	FirstNumber             int    // of the first puzzle; 0 is 1
	Language                words.Language
	Font                    *fonts.Face
	Key                     Key
	Seed                    *uint64 // shown on the copyright page
	NoIDs                   bool
	LargePrint              bool
	Example                 *puzzle.Puzzle // worked out in the rules; nil is an easy 3×3
	DPI                     float64        // of a page as a picture; 0 is 150

	// Introduction and AboutAuthor each make a chapter. A blank line ends a paragraph.
	Introduction, AboutAuthor string
	// Press keeps to the rules of Amazon KDP for an interior: it has no links,
	// bookmarks, metadata, IDs or seed, and no line under 0.75 pt. A book a little
	// under 24 pages is filled; one of a length that cannot be bound gives a *FitError.
	Press bool
	Stock Stock // the thicker cream binds fewer pages
}

// A BookSection is one part of a book.
type BookSection struct {
	// Name heads the section. Without one, each run of puzzles of one order,
	// level and task is a section of its own, named after those.
	Name    string
	Puzzles []puzzle.Puzzle
	// Examples are like the puzzles, but not in the book. The opening page shows
	// each technique that it teaches on one of them, if any uses it.
	Examples []puzzle.Puzzle
	PerPage  int  // 0 follows the book's
	Strip    bool // puzzles that list their numbers get them to cross off, whatever room that takes
}

// Book lays out a book: title and copyright pages, contents, rules, the puzzles,
// hints to the hard ones, and solutions. Each run of puzzles of one order, level
// and task is a section. What would not be legible gives a *FitError, with
// settings that work.
func Book(ctx context.Context, puzzles []puzzle.Puzzle, opts BookOptions) (*Document, error) {
	return BookOfSections(ctx, []BookSection{{Puzzles: puzzles}}, opts)
}

// BookOfSections is Book with sections of the caller's choosing.
func BookOfSections(ctx context.Context, sections []BookSection, opts BookOptions) (*Document, error) {
	locale := block.NewLocale(opts.Language, opts.Font)
	var puzzles []puzzle.Puzzle
	var parts []book.Section
	var faults []error
	for _, s := range sections {
		puzzles, parts = append(puzzles, s.Puzzles...), append(parts, book.Section(s))
		faults = append(faults, s.check(locale))
	}
	doc, err := newPrinted(opts.Paper, opts.DPI, locale, cmp.Or(opts.Title, locale.Say("book.title")))
	faults = slices.Insert(faults, 0, checkPuzzles(puzzles, opts.Example, opts.PerPage, opts.Key), err,
		opts.check(locale))
	if err := cmp.Or(faults...); err != nil {
		return nil, publicError(err)
	}
	return newDocument(book.Lay(ctx, doc, book.Job{
		Locale: locale, Sections: parts, Example: opts.Example, Key: answers.Kind(opts.Key), Seed: opts.Seed,
		Paper: opts.Paper.size(), PerPage: opts.PerPage, FirstNumber: max(opts.FirstNumber, 1),
		Title: doc.Title, Subtitle: opts.Subtitle, Author: opts.Author, Copyright: opts.Copyright,
		Introduction: opts.Introduction, AboutAuthor: opts.AboutAuthor,
		NoIDs: opts.NoIDs, LargePrint: opts.LargePrint, Press: opts.Press, Cream: opts.Stock == Cream,
	}))
}

func (s BookSection) check(locale block.Locale) error {
	return cmp.Or(checkPuzzles(s.Puzzles, nil, s.PerPage, Answers), paper.Essay.Check(locale.Fonts, s.Name),
		checkExamples(s.Examples...))
}

func (o BookOptions) check(locale block.Locale) error {
	const mostFirstNumber = 1_000_000
	if o.FirstNumber < 0 || o.FirstNumber > mostFirstNumber {
		return message.New("print.first-number", message.Int(mostFirstNumber), message.Int(o.FirstNumber))
	}
	return cmp.Or(paper.Subtitle.Check(locale.Fonts, o.Subtitle), paper.Author.Check(locale.Fonts, o.Author),
		paper.Copyright.Check(locale.Fonts, o.Copyright),
		paper.Essay.Check(locale.Fonts, o.Introduction, o.AboutAuthor))
}
