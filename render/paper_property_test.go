package render

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square/puzzle"
)

var paperRounds = flag.Int("layouts", 120, "how many random worksheets to check, and half as many books")

// paperTry lays out a document, and each one that a refusal offers in its place.
func paperTry(t *testing.T, paper Paper, perPage int, lay func(Paper, int) error) (refused bool) {
	t.Helper()
	err := lay(paper, perPage)
	var unfit *FitError
	if !errors.As(err, &unfit) {
		if err != nil {
			t.Error(err)
		}
		return false
	}
	t.Logf("%v on %v", err, paper)
	if unfit.PerPage == 0 && unfit.Paper == "" && perPage == 0 && paper.Width*paper.Height < 1e6 {
		t.Errorf("%v: it offers nothing", err)
	}
	if unfit.PerPage > 0 {
		if err := lay(paper, unfit.PerPage); err != nil {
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

func paperCountGrids(d *Document) int {
	count := 0
	for i := range d.Pages() {
		count += len(paperGrids(d.scene.Page(i)))
	}
	return count
}

func TestSheetsOfEveryShapeAreFitToPrint(t *testing.T) {
	t.Parallel()
	refused := 0
	for seed := range uint64(*paperRounds) {
		c := paperChance{rand.New(rand.NewPCG(seed, 1))}
		copies := paperPick(c, 1, 1, 2, 5)
		var puzzles []puzzle.Puzzle
		for range paperPick(c, 1, 1, 1, 2, 3) {
			sample := c.sample()
			sample.copies = copies
			puzzles = append(puzzles, sample.puzzles()...)
		}
		opts := SheetOptions{Title: c.text(), Instruction: c.text(), Language: c.language(), Font: c.font(), Key: paperPick(c, Keys()...), NoIDs: c.oneIn(4),
			Totals: c.oneIn(4), Duplex: c.oneIn(4), LargePrint: c.oneIn(5), Example: c.example(), Seed: paperPick(c, nil, new(c.Uint64()))}
		if copies == 1 {
			opts.Same = c.IntN(3)
		}
		for range c.IntN(copies + 1) {
			opts.Names = append(opts.Names, c.text())
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if paperTry(t, c.paper(), c.perPage(), func(paper Paper, perPage int) error {
				opts.Paper, opts.PerPage = paper, perPage
				return sheetFault(t, puzzles, opts)
			}) {
				refused++
			}
		})
	}
	if refused > *paperRounds/2 {
		t.Errorf("%d of %d were refused", refused, *paperRounds)
	}
}

func sheetFault(t *testing.T, puzzles []puzzle.Puzzle, opts SheetOptions) error {
	sheet, err := Worksheets(t.Context(), puzzles, opts)
	if err != nil {
		return err
	}
	margins := scene.Rect{W: opts.Paper.Width, H: opts.Paper.Height}.Inset(12 * millimetre)
	for i := range sheet.All.Pages() {
		if err := paperFault(sheet.All.scene.Page(i), margins); err != nil {
			return fmt.Errorf("page %d on %v: %w", i+1, opts.Paper, err)
		}
	}
	want := len(puzzles) * max(opts.Same, 1)
	if opts.Example != nil {
		want += max(opts.Same, puzzles[len(puzzles)-1].Copy)
	}
	if got := paperCountGrids(sheet.Sheets); got != want {
		return fmt.Errorf("the sheets have %d grids, want %d", got, want)
	}
	if opts.Key != NoKey && paperCountGrids(sheet.Key) != len(puzzles) {
		return fmt.Errorf("the key has %d grids, want %d", paperCountGrids(sheet.Key), len(puzzles))
	}
	return nil
}

func TestBooksOfEveryShapeAreFitToPrint(t *testing.T) {
	t.Parallel()
	refused := 0
	for seed := range uint64(*paperRounds / 2) {
		c := paperChance{rand.New(rand.NewPCG(seed, 2))}
		var puzzles []puzzle.Puzzle
		for range paperPick(c, 1, 2, 3) {
			puzzles = append(puzzles, c.sample().puzzles()...)
		}
		opts := BookOptions{Title: c.text(), Subtitle: c.text(), Author: c.text(), Copyright: c.text() + "\n\n" + c.text(), Language: c.language(), Font: c.font(),
			FirstNumber: paperPick(c, 0, 95, 999_990), Key: paperPick(c, Keys()...), NoIDs: c.oneIn(4), LargePrint: c.oneIn(5),
			Example: c.example(), Seed: paperPick(c, nil, new(c.Uint64()))}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if paperTry(t, c.paper(), c.perPage(), func(paper Paper, perPage int) error {
				opts.Paper, opts.PerPage = paper, perPage
				return bookFault(t, puzzles, opts)
			}) {
				refused++
			}
		})
	}
	if refused > *paperRounds/4 {
		t.Errorf("%d of %d were refused", refused, *paperRounds/2)
	}
}

func bookFault(t *testing.T, puzzles []puzzle.Puzzle, opts BookOptions) error {
	book, err := Book(t.Context(), puzzles, opts)
	if err != nil {
		return err
	}
	if book.Pages()%2 == 1 {
		return fmt.Errorf("it has %d pages", book.Pages())
	}
	for i := range book.Pages() {
		page := book.scene.Page(i)
		if i == 0 { // the emblem's line crosses its tiles
			page.Items = slices.DeleteFunc(page.Items, func(item scene.Item) bool { path, ok := item.(scene.Path); return ok && len(path.Segments) != 10 })
		}
		if err := paperFault(page, bookMargins(page, i, 0.6*inch)); err != nil {
			return fmt.Errorf("page %d on %v: %w", i+1, opts.Paper, err)
		}
	}
	want := 2*len(puzzles) + 1
	if opts.Key == NoKey {
		want -= len(puzzles)
	}
	if got := paperCountGrids(book); got != want {
		return fmt.Errorf("it has %d grids, want %d", got, want)
	}
	return nil
}

// bookMargins returns the part of page i that is clear of the binding and the trim.
func bookMargins(page scene.Page, i int, inner float64) scene.Rect {
	const outer = 12 * millimetre
	margins := scene.Rect{X: inner, Y: outer, W: page.Width - inner - outer, H: page.Height - 2*outer}
	if i%2 == 1 {
		margins.X = outer
	}
	return margins
}
