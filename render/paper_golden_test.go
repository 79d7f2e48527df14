package render

import (
	"slices"
	"testing"

	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func TestPagesMatchTheirGoldens(t *testing.T) {
	const dpi = 60
	class := sheetOf(t, paperSample{order: 4, count: 6, copies: 7, level: puzzle.Medium, list: true}.puzzles(),
		SheetOptions{DPI: dpi, Names: []string{"Nguyễn Thị Hường", "欧阳珺瑄"}, Seed: new(uint64(2026))})
	small := paperSample{order: 3, count: 5, level: puzzle.Easy, vary: true}.puzzles()
	young := sheetOf(t, small[1:], SheetOptions{DPI: dpi, Totals: true, Example: &small[0], NoIDs: true})
	twelfths := square.Progression{Start: square.Frac(-1, 4), Step: square.Frac(1, 12)}
	chinese := sheetOf(t, slices.Concat(paperSample{order: 3, count: 2, numbers: twelfths, list: true, noSum: true, level: puzzle.Medium}.puzzles(),
		paperSample{order: 3, count: 1, task: puzzle.Mistake}.puzzles()), SheetOptions{DPI: dpi, Language: "zh-Hant", Key: Worked, Paper: Paper{}.Landscape(), NoIDs: true})
	book := bookOf(t, bookSample(), BookOptions{DPI: dpi, Paper: paperNamed(t, "6x9in"), Title: "Magic Squares for Rainy Days", Subtitle: "38 puzzles", NoIDs: true})
	for name, page := range map[string]*Document{
		"sheet-class": class.Sheets.Page(0), "sheet-class-key": class.Key.Page(0), "sheet-young": young.Sheets.Page(0),
		"sheet-chinese": chinese.Sheets.Page(0), "sheet-chinese-key": chinese.Key.Page(0),
		"book-title": book.Page(0), "book-contents": book.Page(2), "book-puzzles": book.Page(11), "book-solutions": book.Page(20),
	} {
		rendertest.Golden(t, name, written(t, page, PNG))
	}
}
