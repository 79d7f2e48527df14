package render

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

// SheetOptions say how puzzles are set as worksheets.
type SheetOptions struct {
	Paper Paper
	// PerPage is up to MaxPerPage. With 0, a sheet takes the fewest pages on
	// which cells are at least 12 mm.
	PerPage int
	Title   string
	// Instruction replaces the sentence that sets the task. The rules are
	// printed all the same.
	Instruction string
	Names       []string // of the pupils: the first has copy 1
	Language    words.Language
	Font        *fonts.Face
	Key         Key
	Seed        *uint64 // shown in the key
	NoIDs       bool
	Totals      bool // an empty box at the end of every line
	Duplex      bool // blank pages, so that each sheet and the key start a new leaf
	LargePrint  bool
	Example     *puzzle.Puzzle // worked out at the start of each sheet
	Same        int            // print all the puzzles as one sheet, this many times, with one key
	DPI         float64        // of a page as a picture; 0 is 150
}

// A Worksheet is the pages for the pupils and those for the teacher.
type Worksheet struct {
	Sheets *Document
	Key    *Document // nil with NoKey
	All    *Document // the sheets, then the key
}

// Worksheets lays out a sheet for each copy among the puzzles, and their key.
// What would not be legible gives a *FitError, with settings that work.
func Worksheets(ctx context.Context, puzzles []puzzle.Puzzle, opts SheetOptions) (Worksheet, error) {
	if err := checkPrintable(puzzles, opts.Example, opts.PerPage, opts.Key); err != nil {
		return Worksheet{}, err
	}
	paper, voice := opts.Paper.orA4(), newVoice(opts.Language, opts.Font)
	texts := []userText{{AboutText, "the instruction", opts.Instruction}}
	for _, name := range opts.Names {
		texts = append(texts, userText{AboutNames, "a name", name})
	}
	doc, err := newPrintedDocument(paper, opts.DPI, voice, opts.Title, texts...)
	if err != nil {
		return Worksheet{}, err
	}
	job, err := newSheetJob(ctx, voice, puzzles, opts)
	if err != nil {
		return Worksheet{}, err
	}
	plan, err := job.plan(ctx, paper, opts.PerPage)
	if err != nil {
		return Worksheet{}, offerSettings(err, paper, opts.PerPage, opts.Key, func(paper Paper, perPage int) error {
			_, err := job.plan(ctx, paper, perPage)
			return err
		})
	}
	doc.Title = job.title
	return plan.documents(doc), nil
}

// A sheetJob is what is to be printed, on any paper.
type sheetJob struct {
	SheetOptions
	title        string
	set, example *block.Set
	sheets       []pupilSheet
	longest      int // the most puzzles on one sheet
}

// A pupilSheet is the pages that one pupil gets.
type pupilSheet struct {
	block.Range
	number int // finds it in the key; 0 if the key has only one
	name   string
}

func newSheetJob(ctx context.Context, voice block.Voice, puzzles []puzzle.Puzzle, opts SheetOptions) (*sheetJob, error) {
	switch {
	case opts.Same < 0:
		return nil, fmt.Errorf("a sheet cannot be printed %d times", opts.Same)
	case opts.Same > MaxPages:
		return nil, pastMaxPages()
	}
	job := &sheetJob{SheetOptions: opts}
	byCopy := func(p, q puzzle.Puzzle) int { return cmp.Compare(max(p.Copy, 1), max(q.Copy, 1)) }
	if !slices.IsSortedFunc(puzzles, byCopy) {
		puzzles = slices.SortedStableFunc(slices.Values(puzzles), byCopy)
	}
	job.deal(puzzles)
	if len(opts.Names) > max(len(job.sheets), job.sheets[len(job.sheets)-1].number) {
		return nil, &FitError{About: AboutNames, Cause: fmt.Sprintf("there are %d names, but puzzles for only %d", len(opts.Names), len(job.sheets))}
	}
	if len(job.sheets) > MaxPages {
		return nil, pastMaxPages()
	}
	job.title = cmp.Or(opts.Title, voice.Say("sheet.title"))
	if opts.Title == "" && job.longest == 1 {
		job.title = voice.Say("sheet.title.one")
	}
	var err error
	if job.set, err = block.Survey(ctx, voice, puzzles, !opts.NoIDs); err == nil && opts.Example != nil {
		job.example, err = surveyExample(ctx, voice, *opts.Example)
	}
	return job, err
}

// deal shares the puzzles, which are in order of copy, among the pupils.
func (job *sheetJob) deal(puzzles []puzzle.Puzzle) {
	add := func(from, to, pupil, number int) {
		sheet := pupilSheet{Range: block.Range{From: from, To: to, First: 1}, number: number}
		if pupil <= len(job.Names) {
			sheet.name = job.Names[pupil-1]
		}
		job.sheets, job.longest = append(job.sheets, sheet), max(job.longest, to-from)
	}
	for pupil := range job.Same {
		add(0, len(puzzles), pupil+1, 0)
	}
	for from := 0; job.Same == 0 && from < len(puzzles); {
		number, to := max(puzzles[from].Copy, 1), from+1
		for to < len(puzzles) && max(puzzles[to].Copy, 1) == number {
			to++
		}
		add(from, to, number, number)
		from = to
	}
	if len(job.sheets) == 1 && job.sheets[0].number == 1 {
		job.sheets[0].number = 0
	}
	for i := 0; job.longest == 1 && i < len(job.sheets); i++ {
		job.sheets[i].First = 0
	}
}

func (plan *sheetPlan) documents(doc scene.Document) Worksheet {
	doc.Pages, doc.Page = plan.pages, plan.page
	if plan.key == nil {
		return Worksheet{Sheets: &Document{doc}, All: &Document{doc}}
	}
	key, all := doc, doc
	key.Title, key.Pages, key.Page = plan.key.title, len(plan.key.pages), plan.key.page
	all.Pages, all.Page = doc.Pages+key.Pages, func(i int) scene.Page {
		if i < doc.Pages {
			return doc.Page(i)
		}
		return key.Page(i - doc.Pages)
	}
	return Worksheet{&Document{doc}, &Document{key}, &Document{all}}
}
