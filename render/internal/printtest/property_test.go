package printtest

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/sheet"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

var rounds = flag.Int("layouts", 120, "how many random worksheets to check, and half as many books")

// tryOffers lays out a document, and each one that a refusal offers in its place.
func tryOffers(t *testing.T, size paper.Size, perPage int, lay func(paper.Size, int) error) (refused bool) {
	t.Helper()
	err := lay(size, perPage)
	var unfit *fit.Error
	if !errors.As(err, &unfit) {
		if err != nil {
			t.Error(err)
		}
		return false
	}
	t.Logf("%v on %v", err, size)
	if unfit.PerPage == 0 && unfit.Paper == "" && perPage == 0 && size.Width*size.Height < 1e6 {
		t.Errorf("%v: it offers nothing", err)
	}
	if unfit.PerPage > 0 {
		if err := lay(size, unfit.PerPage); err != nil {
			t.Errorf("with %d to a page, as offered: %v", unfit.PerPage, err)
		}
	}
	if unfit.Paper != "" {
		if err := lay(paperNamed(t, unfit.Paper), perPage); err != nil {
			t.Errorf("on %s, as offered: %v", unfit.Paper, err)
		}
	}
	return true
}

func countGrids(d scene.Document) int {
	count, caption := 0, regexp.QuoteMeta(words.Language(d.Language).Say("key.before", "N"))
	before := regexp.MustCompile(strings.NewReplacer(" ", " ?", "N", `\d+`).Replace(caption))
	for i := range d.Pages {
		page := d.Page(i)
		for _, grid := range gridsOf(page) {
			if grid.Frame.Color == block.Black { // those to try things out in are grey
				count++
			}
		}
		if before.MatchString(textOf(page)) {
			count-- // an example's second grid
		}
	}
	return count
}

func TestSheetsOfEveryShapeAreFitToPrint(t *testing.T) {
	t.Parallel()
	refused := 0
	for seed := range uint64(*rounds) {
		c := chance{rand.New(rand.NewPCG(seed, 1))}
		copies := pick(c, 1, 1, 2, 5)
		var puzzles []puzzle.Puzzle
		for range pick(c, 1, 1, 1, 2, 3) {
			sample := c.sample()
			sample.copies = copies
			puzzles = append(puzzles, sample.puzzles()...)
		}
		if seed%2 == 0 { // the first pupil has another level
			puzzles[0].Level = (puzzles[0].Level + 1) % (puzzle.Expert + 1)
		}
		opts := sheet.Job{Title: c.text(), Instruction: c.text(), Locale: block.NewLocale(c.language(), c.font()),
			Key: pick(c, answers.Plain, answers.Worked, answers.None), NoIDs: c.oneIn(4),
			Totals: c.oneIn(4), Duplex: c.oneIn(4), LargePrint: c.oneIn(5), Example: c.example(),
			Seed: pick(c, nil, new(c.Uint64())), NoLevel: seed%3 == 0, Strip: seed%5 == 0}
		if copies == 1 {
			opts.Same = c.IntN(3)
		}
		for range c.IntN(copies + 1) {
			opts.Names = append(opts.Names, c.text())
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if tryOffers(t, c.size(), c.perPage(), func(size paper.Size, perPage int) error {
				opts.Paper, opts.PerPage = size, perPage
				return sheetFault(t, puzzles, opts)
			}) {
				refused++
			}
		})
	}
	if refused > *rounds/2 {
		t.Errorf("%d of %d were refused", refused, *rounds)
	}
}

func sheetFault(t *testing.T, puzzles []puzzle.Puzzle, opts sheet.Job) error {
	set, err := laySheets(t, puzzles, opts)
	if err != nil {
		return err
	}
	margins := scene.Rect{W: opts.Paper.Width, H: opts.Paper.Height}.Inset(12 * paper.MM)
	for i := range set.All.Pages {
		if err := pageFault(set.All.Page(i), margins); err != nil {
			return fmt.Errorf("page %d on %v: %w", i+1, opts.Paper, err)
		}
	}
	want := len(puzzles) * max(opts.Same, 1)
	if opts.Example != nil {
		want += max(opts.Same, puzzles[len(puzzles)-1].Copy)
	}
	if got := countGrids(set.Sheets); got != want {
		return fmt.Errorf("the sheets have %d grids, want %d", got, want)
	}
	if opts.Key != answers.None && countGrids(set.Key) != len(puzzles) {
		return fmt.Errorf("the key has %d grids, want %d", countGrids(set.Key), len(puzzles))
	}
	return nil
}

func TestBooksOfEveryShapeAreFitToPrint(t *testing.T) {
	t.Parallel()
	refused := 0
	for seed := range uint64(*rounds / 2) {
		c := chance{rand.New(rand.NewPCG(seed, 2))}
		var puzzles []puzzle.Puzzle
		for range pick(c, 1, 2, 3) {
			puzzles = append(puzzles, c.sample().puzzles()...)
		}
		opts := book.Job{Title: c.text(), Subtitle: c.text(), Author: c.text(),
			Copyright: c.text() + "\n\n" + c.text(), Locale: block.NewLocale(c.language(), c.font()),
			FirstNumber: pick(c, 0, 95, 999_990), Key: pick(c, answers.Plain, answers.Worked, answers.None),
			NoIDs: c.oneIn(4), LargePrint: c.oneIn(5),
			Example: c.example(), Seed: pick(c, nil, new(c.Uint64()))}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if tryOffers(t, c.size(), c.perPage(), func(size paper.Size, perPage int) error {
				opts.Paper, opts.PerPage = size, perPage
				return bookFault(t, puzzles, opts)
			}) {
				refused++
			}
		})
	}
	if refused > *rounds/4 {
		t.Errorf("%d of %d were refused", refused, *rounds/2)
	}
}

func bookFault(t *testing.T, puzzles []puzzle.Puzzle, opts book.Job) error {
	doc, err := layBook(t, puzzles, opts)
	if err != nil {
		return err
	}
	if doc.Pages%2 == 1 {
		return fmt.Errorf("it has %d pages", doc.Pages)
	}
	for i := range doc.Pages {
		page := doc.Page(i)
		if i == 0 { // the emblem's line crosses its tiles
			page.Items = slices.DeleteFunc(page.Items, func(item scene.Item) bool {
				path,
					ok := item.(scene.Path)
				return ok && len(path.Segments) != 10
			})
		}
		if err := pageFault(page, bookMargins(page, i, 0.6*paper.Inch)); err != nil {
			return fmt.Errorf("page %d on %v: %w", i+1, opts.Paper, err)
		}
	}
	want := 2*len(puzzles) + 1
	if opts.Key == answers.None {
		want -= len(puzzles)
	}
	if got := countGrids(doc); got != want {
		return fmt.Errorf("it has %d grids, want %d", got, want)
	}
	return nil
}

// bookMargins returns the part of page i that is clear of the binding and the trim.
func bookMargins(page scene.Page, i int, inner float64) scene.Rect {
	const outer = 12 * paper.MM
	margins := scene.Rect{X: inner, Y: outer, W: page.Width - inner - outer, H: page.Height - 2*outer}
	if i%2 == 1 {
		margins.X = outer
	}
	return margins
}
