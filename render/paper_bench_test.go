package render

import (
	"slices"
	"testing"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func paperMakePages(d *Document) {
	for i := range d.Pages() {
		d.scene.Page(i)
	}
}

func BenchmarkThousandSheets(b *testing.B) {
	puzzles := paperSample{order: 4, count: 6000, level: puzzle.Medium, list: true}.puzzles()
	for _, p := range puzzles {
		slices.SortFunc(p.Rules.Numbers, square.Number.Cmp) // as they are saved
	}
	b.ReportAllocs()
	for b.Loop() {
		paperMakePages(sheetOf(b, puzzles, SheetOptions{PerPage: 6, Key: NoKey}).All)
	}
}

func BenchmarkClassSet(b *testing.B) {
	puzzles := paperSample{order: 4, count: 6, copies: 30, level: puzzle.Medium, list: true}.puzzles()
	b.ReportAllocs()
	for b.Loop() {
		paperMakePages(sheetOf(b, puzzles, SheetOptions{}).All)
	}
}

func BenchmarkMostPuzzlesOnSheets(b *testing.B) {
	puzzles := paperSample{order: 3, count: puzzle.MaxCount, vary: true}.puzzles()
	b.ReportAllocs()
	for b.Loop() {
		paperMakePages(sheetOf(b, puzzles, SheetOptions{PerPage: MaxPerPage, Paper: paperNamed(b, "a3"), Key: NoKey}).All)
	}
}

func BenchmarkBookOfFiveHundred(b *testing.B) {
	var puzzles []puzzle.Puzzle
	for i, level := range puzzle.Levels() {
		puzzles = append(puzzles, paperSample{order: 3 + i, count: 125, level: level, list: true, vary: i == 0}.puzzles()...)
	}
	b.ReportAllocs()
	for b.Loop() {
		paperMakePages(bookOf(b, puzzles, BookOptions{Paper: paperNamed(b, "6x9in")}))
	}
}

func BenchmarkWorkedKey(b *testing.B) {
	puzzles := paperSample{order: 4, count: 1500, level: puzzle.Easy}.puzzles()
	b.ReportAllocs()
	for b.Loop() {
		sheetOf(b, puzzles, SheetOptions{Key: Worked})
	}
}
