package printtest

import (
	"regexp"
	"slices"
	"testing"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/sheet"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// classroomPuzzles returns sheets that between them have every task and technique, decimals, products and quotients.
func classroomPuzzles(t *testing.T) [][]puzzle.Puzzle {
	sheets := kindsOfPuzzle(t)
	decimals := puzzle.Numbers{Kind: puzzle.Decimal}
	quarters := puzzle.Numbers{Start: new(square.Frac(1, 4)), Step: new(square.Frac(1, 4)), Notation: square.Decimals}
	one := func(order int, level puzzle.Level) []puzzle.Part {
		return []puzzle.Part{{Order: order, Level: level, Count: 1}}
	}
	for _, spec := range []puzzle.Spec{
		{Numbers: decimals, Parts: []puzzle.Part{{Order: 3, Level: puzzle.Hard, Count: 4}}},
		{Numbers: quarters, Parts: []puzzle.Part{{Order: 4, Level: puzzle.Expert, Count: 3}}},
		{Numbers: quarters, Parts: one(7, puzzle.Medium)},
		{Numbers: quarters, Parts: one(3, 0), Task: puzzle.Arrange},
		{Numbers: decimals, Parts: one(3, 0), Task: puzzle.Mistake},
		{Numbers: decimals, Parts: one(3, puzzle.Easy), Task: puzzle.Judge},
		{Numbers: decimals, Parts: one(3, puzzle.Easy), Task: puzzle.Questions},
		{Parts: one(3, puzzle.Easy), Task: puzzle.Questions, Topic: puzzle.Products},
		{Parts: one(3, puzzle.Easy), Task: puzzle.Questions, Topic: puzzle.Quotients},
	} {
		batch, err := puzzle.Generate(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		sheets = append(sheets, batch.Puzzles)
	}
	return sheets
}

func TestEveryLanguageFitsAndKeepsToItsOwnSigns(t *testing.T) {
	t.Parallel()
	const (
		unfilled   = `[{}|]`
		pointed    = unfilled + `|\d\.\d|\d,\d+, [−(]?\d|\d, [−(]?\d+,\d|= −?\d+, [−(]?\d` // or a comma that could be a decimal's
		colonAfter = `|÷|\d: [−(]?\d+(,\d+)? [+−×·:=]`                                     // or one that could divide
	)
	signs := map[words.Language]struct{ shows, never string }{
		"de": {`\d,\d.* · .* : `, pointed + colonAfter + `| × `},
		"es": {`\d,\d.* × .* : `, pointed + colonAfter},
		"fr": {`\d,\d.* × .* ÷ `, pointed + `|\d : [−(]?\d+(,\d+)? [+−×÷=]`},
	}
	sheets := classroomPuzzles(t)
	for _, language := range words.Languages() {
		own, ok := signs[language]
		if !ok {
			own.shows, own.never = `\d\.\d.* × .* ÷ `, unfilled+`|\d,\d`
		}
		locale, never, all := block.NewLocale(language, nil), regexp.MustCompile(own.never), ""
		read := func(page scene.Page) {
			page.Items = itemsOf(page)
			text := textOf(page)
			if at := never.FindStringIndex(text); at != nil {
				t.Errorf("%v: %q", language, text[max(at[0]-40, 0):min(at[1]+20, len(text))])
			}
			all += text
		}
		for _, puzzles := range sheets {
			job := sheet.Job{Locale: locale, Key: answers.Worked, Strip: true, Cards: puzzles[0].Task == puzzle.Arrange}
			doc := sheetOf(t, puzzles, job).All
			for i := range doc.Pages {
				page := doc.Page(i)
				if err := pageFault(page, paper.A4.Printable()); err != nil {
					t.Errorf("%v: %v", language, err)
				}
				read(page)
			}
		}
		doc := bookOf(t, slices.Concat(sheets[len(sheets)-9:]...), book.Job{Locale: locale})
		for i := range doc.Pages {
			read(doc.Page(i))
		}
		if !regexp.MustCompile(own.shows).MatchString(all) {
			t.Errorf("%v: no page has %s", language, own.shows)
		}
	}
}
