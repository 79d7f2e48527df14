package render

import (
	"cmp"
	"context"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/sheet"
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
	// Instruction stands above the task and the rules, which are printed all the same.
	Instruction string
	Names       []string // of the pupils: the first has copy 1
	Language    words.Language
	Font        *fonts.Face
	Key         Key
	Seed        *uint64 // shown in the key
	NoIDs       bool
	NoLevel     bool // leave the level off the pupils' sheets; the key keeps it
	// Strip prints every puzzle's numbers to cross off, by puzzle.ListNumbers. Without it, the
	// puzzles that list their numbers have a strip if that costs none of them its place on the page.
	Strip bool
	// Cards prints the numbers of puzzles to arrange as cards to cut out.
	// With Duplex, every page then has a blank back.
	Cards      bool
	Totals     bool // an empty box at the end of every line
	Duplex     bool // blank pages, so that each sheet and the key start a new leaf
	LargePrint bool
	Example    *puzzle.Puzzle // worked out at the start of each sheet
	// Examples are for a class of several levels. A sheet shows, in place of
	// Example, the one that has the level of its hardest puzzle.
	Examples []puzzle.Puzzle
	Same     int     // print all the puzzles as one sheet, this many times, with one key
	DPI      float64 // of a page as a picture; 0 is 150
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
	locale := block.NewLocale(opts.Language, opts.Font)
	doc, err := newPrinted(opts.Paper, opts.DPI, locale, opts.Title)
	if err := cmp.Or(checkPuzzles(puzzles, opts.Example, opts.PerPage, opts.Key), err, opts.check(locale)); err != nil {
		return Worksheet{}, publicError(err)
	}
	if opts.Cards && slices.ContainsFunc(puzzles, func(p puzzle.Puzzle) bool {
		return !task.Of(p.Task).AnyArrangement || len(p.Rules.Numbers) != p.Clues.Order()*p.Clues.Order()
	}) {
		return Worksheet{}, message.New("print.cards")
	}
	if opts.Strip {
		puzzles, err = puzzle.ListNumbers(puzzles)
		if err != nil {
			return Worksheet{}, err
		}
	}
	sheets, key, err := sheet.Lay(ctx, doc, sheet.Job{
		Locale: locale, Puzzles: puzzles, Example: opts.Example, Examples: opts.Examples,
		Key: answers.Kind(opts.Key), Seed: opts.Seed,
		Paper: opts.Paper.size(), PerPage: opts.PerPage, Same: opts.Same,
		Title: opts.Title, Instruction: opts.Instruction, Names: opts.Names,
		NoIDs: opts.NoIDs, NoLevel: opts.NoLevel, Strip: opts.Strip, Cards: opts.Cards,
		Totals: opts.Totals, Duplex: opts.Duplex, LargePrint: opts.LargePrint,
	})
	switch {
	case err != nil:
		return Worksheet{}, publicError(err)
	case opts.Key == NoKey:
		return Worksheet{Sheets: &Document{sheets}, All: &Document{sheets}}, nil
	}
	all := sheets
	all.Pages, all.Page = sheets.Pages+key.Pages, func(i int) scene.Page {
		if i < sheets.Pages {
			return sheets.Page(i)
		}
		return key.Page(i - sheets.Pages)
	}
	return Worksheet{&Document{sheets}, &Document{key}, &Document{all}}, nil
}

func (o SheetOptions) check(locale block.Locale) error {
	switch {
	case o.Same < 0:
		return message.New("print.same", message.Int(o.Same))
	case o.Same > MaxPages:
		return paper.PastMaxPages()
	}
	return cmp.Or(checkExamples(o.Examples...), paper.Instruction.Check(locale.Fonts, o.Instruction),
		paper.Name.Check(locale.Fonts, o.Names...))
}
