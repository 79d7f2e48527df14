package render

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

// mostFirstNumber is the highest number that a book's first puzzle may have.
const mostFirstNumber = 1_000_000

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
}

// Book lays out a book for print on demand: title and copyright pages,
// contents, rules, the puzzles and their solutions. Each run of puzzles of one
// order, level and task is a section. What would not be legible gives a
// *FitError, with settings that work.
func Book(ctx context.Context, puzzles []puzzle.Puzzle, opts BookOptions) (*Document, error) {
	if err := checkPrintable(puzzles, opts.Example, opts.PerPage, opts.Key); err != nil {
		return nil, err
	}
	if opts.FirstNumber < 0 || opts.FirstNumber > mostFirstNumber {
		return nil, fmt.Errorf("the first puzzle's number must be from 1 to %d, not %d", mostFirstNumber, opts.FirstNumber)
	}
	paper, voice := opts.Paper.orA4(), newVoice(opts.Language, opts.Font)
	opts.Title, opts.FirstNumber = cmp.Or(opts.Title, voice.Say("book.title")), max(opts.FirstNumber, 1)
	doc, err := newPrintedDocument(paper, opts.DPI, voice, opts.Title, userText{AboutText, "the subtitle", opts.Subtitle},
		userText{AboutText, "the author's name", opts.Author}, userText{AboutText, "the copyright text", opts.Copyright})
	if err != nil {
		return nil, err
	}
	job, err := newBookJob(ctx, voice, puzzles, opts)
	if err != nil {
		return nil, err
	}
	plan, err := job.plan(ctx, paper, opts.PerPage)
	if err != nil {
		return nil, offerSettings(err, paper, opts.PerPage, opts.Key, func(paper Paper, perPage int) error {
			_, err := job.plan(ctx, paper, perPage)
			return err
		})
	}
	doc.Author, doc.Pages, doc.Page = opts.Author, len(plan.pages), plan.page
	return &Document{doc}, nil
}

// A bookJob is what is to be printed, at any trim size.
type bookJob struct {
	BookOptions
	voice    block.Voice
	sections []bookSection
	example  *block.Set
}

// A bookSection is puzzles of one order, level and task.
type bookSection struct {
	*block.Set
	all  block.Range
	name string
}

func newBookJob(ctx context.Context, voice block.Voice, puzzles []puzzle.Puzzle, opts BookOptions) (*bookJob, error) {
	job := &bookJob{BookOptions: opts, voice: voice}
	alike := func(p, q puzzle.Puzzle) bool {
		return p.Clues.Order() == q.Clues.Order() && p.Level == q.Level && p.Task == q.Task
	}
	for from := 0; from < len(puzzles); {
		to := from + 1
		for to < len(puzzles) && alike(puzzles[from], puzzles[to]) {
			to++
		}
		if 2*len(job.sections) > MaxPages {
			return nil, pastMaxPages()
		}
		set, err := block.Survey(ctx, voice, puzzles[from:to], !opts.NoIDs)
		if err != nil {
			return nil, err
		}
		job.sections = append(job.sections, bookSection{set, block.Range{To: to - from, First: opts.FirstNumber + from}, bookSectionName(voice, puzzles[from])})
		from = to
	}
	example := opts.Example
	if example == nil {
		example = bookExample(puzzles)
	}
	var err error
	job.example, err = surveyExample(ctx, voice, *example)
	return job, err
}

func bookSectionName(voice block.Voice, p puzzle.Puzzle) string {
	size, sort := fmt.Sprintf("%d×%[1]d", p.Clues.Order()), voice.Level(p.Level)
	switch p.Task {
	case puzzle.Mistake:
		sort = voice.Say("book.mistake")
	case puzzle.Arrange:
		sort = voice.Say("book.arrange")
	}
	if sort == "" {
		return size
	}
	return voice.Say("book.section", size, sort)
}

// numbers names the section's puzzles, as in "Puzzles 21–60".
func (s bookSection) numbers() string {
	if s.all.To == 1 {
		return s.Say("sheet.puzzle", strconv.Itoa(s.all.First))
	}
	return s.Say("book.puzzles", strconv.Itoa(s.all.First), strconv.Itoa(s.all.First+s.all.To-1))
}
