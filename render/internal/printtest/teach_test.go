package printtest

import (
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/sheet"
	"example.com/magicsquare.git/square/puzzle"
)

func made(t testing.TB, copies int, parts ...puzzle.Part) []puzzle.Puzzle {
	t.Helper()
	batch, err := puzzle.Generate(t.Context(), puzzle.Spec{Parts: parts, Copies: copies, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return batch.Puzzles
}

func textOfAll(d scene.Document) (text string) {
	for i := range d.Pages {
		text += textOf(d.Page(i)) + " "
	}
	return text
}

func wantCounts(t *testing.T, text string, counts map[string]int) {
	t.Helper()
	for phrase, want := range counts {
		if got := strings.Count(text, phrase); got != want {
			t.Errorf("%q comes %d times, want %d, in %q", phrase, got, want, text)
		}
	}
}

func TestTheSheetsOfAClassHaveTheSameTips(t *testing.T) {
	sheets := sheetOf(t, made(t, 12, puzzle.Part{Order: 4, Level: puzzle.Hard, Count: 6}), sheet.Job{}).Sheets
	wantCounts(t, textOfAll(sheets), map[string]int{"four corners also make the total": 12})
	for i := range 12 {
		if got, want := gridsOf(sheets.Page(i))[5].Bounds(), gridsOf(sheets.Page(0))[5].Bounds(); got != want {
			t.Errorf("sheet %d has a grid at %v, the first at %v", i+1, got, want)
		}
	}
}

func TestABookExplainsMarksOnce(t *testing.T) {
	puzzles := slices.Concat(sample{order: 4, count: 2, task: puzzle.Mistake}.puzzles(),
		sample{order: 3, count: 2, task: puzzle.Arrange}.puzzles(),
		sample{order: 3, count: 2}.puzzles(), sample{order: 4, count: 2}.puzzles())
	text := textOfAll(bookOf(t, puzzles, book.Job{Key: answers.Worked}))
	_, solutions, _ := strings.Cut(text, "Part 4")
	wantCounts(t, solutions, map[string]int{"the step that fills it": 1})
}

func TestAMixedSheetStatesARuleOnce(t *testing.T) {
	puzzles := slices.Concat(sample{order: 4, count: 2, level: puzzle.Easy}.puzzles(),
		sample{order: 4, count: 4, level: puzzle.Medium, list: true}.puzzles())
	wantCounts(t, textOfAll(sheetOf(t, puzzles, sheet.Job{Totals: true, PerPage: 6}).Sheets),
		map[string]int{"must appear": 1, "Puzzles 3–6: Each number from 1 to 16": 1, "where its arrow points": 1})
}

func TestAStripCostsNoPuzzleItsPlaceUnlessAskedFor(t *testing.T) {
	const strip = "1 2 3 4 5 6 7 8 9"
	for _, c := range []struct {
		count         int
		asked         bool
		strips, pages int
	}{{6, false, 6, 1}, {9, false, 0, 1}, {9, true, 9, 2}} {
		sheets := sheetOf(t, sample{order: 4, count: c.count, list: true}.puzzles(),
			sheet.Job{Strip: c.asked, NoIDs: true}).Sheets
		if got := strings.Count(textOfAll(sheets), strip); got != c.strips || sheets.Pages != c.pages {
			t.Errorf("%+v: %d strips on %d pages", c, got, sheets.Pages)
		}
	}
}

func TestEachLevelOfAClassIsSetAsIfAlone(t *testing.T) {
	var class []puzzle.Puzzle
	parts := []puzzle.Part{{Order: 4, Level: puzzle.Easy, Count: 6}, {Order: 3, Level: puzzle.Hard, Count: 6},
		{Order: 4, Level: puzzle.Medium, Count: 6}}
	for i, part := range parts {
		for _, p := range made(t, 1, part) {
			p.Copy = i + 1
			class = append(class, p)
		}
	}
	examples := []puzzle.Puzzle{class[12], class[6]}
	job := sheet.Job{NoLevel: true, Names: []string{"Ana", "Bo", "Cy"}, PerPage: 6, Examples: examples}
	set := sheetOf(t, class, job)
	for i := range parts {
		job.Names = nil
		page, alone := set.Sheets.Page(i), sheetOf(t, class[6*i:][:6], job).Sheets.Page(0)
		_, text, _ := strings.Cut(textOf(page), "Fill in")
		if !strings.HasSuffix(textOf(alone), "Fill in"+text) ||
			gridsOf(page)[5].Bounds() != gridsOf(alone)[5].Bounds() {
			t.Errorf("sheet %d has %q, but alone %q", i+1, textOf(page), textOf(alone))
		}
		if first := gridsOf(page)[0]; (len(gridsOf(page)) > 6) != (i > 0) || first.Order != parts[i].Order {
			t.Errorf("sheet %d has not its own example", i+1)
		}
		wantCounts(t, textOf(page)+page.Description, map[string]int{"Easy": 0, "Medium": 0, "Hard": 0})
	}
	wantCounts(t, textOfAll(set.Key),
		map[string]int{"Sheet 1 Ana · Easy": 1, "Sheet 2 Bo · Hard": 1, "Sheet 3 Cy · Medium": 1})
}

func TestTheKeyKeepsTheLevelsThatASheetLeavesOff(t *testing.T) {
	easy, hard := sample{order: 4, count: 2, level: puzzle.Easy}, sample{order: 4, count: 1, level: puzzle.Hard}
	for _, kind := range []answers.Kind{answers.Plain, answers.Worked} {
		job := sheet.Job{NoLevel: true, Key: kind}
		mixed := sheetOf(t, append(easy.puzzles(), hard.puzzles()...), job)
		wantCounts(t, textOfAll(mixed.Sheets), map[string]int{"Easy": 0, "Hard": 0})
		wantCounts(t, textOfAll(mixed.Key), map[string]int{"Easy": 2, "Hard": 1})
		wantCounts(t, textOfAll(sheetOf(t, easy.puzzles(), job).All), map[string]int{"Easy": 1})
	}
}

func TestAnExampleShowsItsHardestStepOnALabelledGrid(t *testing.T) {
	for _, example := range made(t, 1, puzzle.Part{Order: 4, Level: puzzle.Expert, Count: 4}) {
		sheets := sheetOf(t, sample{order: 4, count: 2}.puzzles(), sheet.Job{Example: &example}).Sheets
		for i := range sheets.Pages {
			if err := pageFault(sheets.Page(i), paperNamed(t, "a4").Printable()); err != nil {
				t.Error(err)
			}
		}
		text := textOfAll(sheets)
		wantCounts(t, text, map[string]int{"column row 1 1 row 2 2 row 3 3 row 4 4": 2, "Shaded steps": 1,
			"Just before step": 1})
		if !strings.Contains(strings.ReplaceAll(text, "\u00a0", " "), "Suppose row") {
			t.Errorf("no supposition in %q", text)
		}
	}
}

func TestAdviceThatLeavesNoRoomGoesOnAPageBefore(t *testing.T) {
	job := sheet.Job{Paper: paperNamed(t, "3x4in"), Key: answers.None}
	sheets := sheetOf(t, made(t, 1, puzzle.Part{Order: 3, Level: puzzle.Hard, Count: 6}), job).Sheets
	if got := outlineOf(sheets, "Tips:", "Fill in"); !strings.HasPrefix(got, "Tips: Fill in Fill in") {
		t.Errorf("the pages are %s", got)
	}
}

func TestAWorkedKeyShrinksALittleToSaveAPage(t *testing.T) {
	batch, err := puzzle.Generate(t.Context(), puzzle.Spec{Task: puzzle.Unknown, Seed: 1,
		Parts: []puzzle.Part{{Order: 3, Level: puzzle.Medium, Count: 6}}})
	if err != nil {
		t.Fatal(err)
	}
	if pages := sheetOf(t, batch.Puzzles, sheet.Job{Key: answers.Worked}).Key.Pages; pages != 1 {
		t.Errorf("the key has %d pages", pages)
	}
}
