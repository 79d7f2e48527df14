package printtest

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/sheet"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func TestSheetsTakeTheFewestPagesThatLeaveRoomToWrite(t *testing.T) {
	for _, c := range []struct {
		order, count int
		paper        string
		large        bool
		want         []int // puzzles on each page
	}{
		{4, 1, "a4", false, []int{1}}, {4, 6, "a4", false, []int{6}}, {4, 6, "letter", false, []int{6}},
		{3, 12, "a4", false, []int{12}},
		{3, 16, "a4", false, []int{8, 8}}, {5, 6, "a4", false, []int{6}}, {6, 6, "a4", false, []int{4, 2}},
		{4, 6, "a5", false, []int{4, 2}},
		{4, 6, "a4", true, []int{4, 2}}, {10, 2, "a4", false, []int{1, 1}},
	} {
		set := sheetOf(t, sample{order: c.order, count: c.count}.puzzles(), sheet.Job{Paper: paperNamed(t, c.paper),
			LargePrint: c.large})
		var got []int
		for i := range set.Sheets.Pages {
			grids := gridsOf(set.Sheets.Page(i))
			if got = append(got, len(grids)); grids[0].Pitch < 12*paper.MM {
				t.Errorf("%+v: cells are %.1f mm", c, grids[0].Pitch/paper.MM)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestEveryPerPageFitsTheUsualPapers(t *testing.T) {
	puzzles := sample{order: 4, count: 24, list: true, level: puzzle.Medium}.puzzles()
	for _, name := range paper.Names() {
		for _, size := range []paper.Size{paperNamed(t, name), paperNamed(t, name).Landscape()} {
			for perPage := 1; perPage <= paper.MaxPerPage; perPage++ {
				set := sheetOf(t, puzzles, sheet.Job{Paper: size, PerPage: perPage})
				if got := len(gridsOf(set.Sheets.Page(0))); got != perPage {
					t.Errorf("%v has %d to a page, want %d", size, got, perPage)
				}
			}
		}
	}
}

func TestTheKeyOfAClassSetTakesFivePages(t *testing.T) {
	names := slices.Repeat([]string{"Zoë O’Brien-Papadopoulos", "欧阳珺瑄"}, 15)
	for _, numbers := range []square.Progression{{}, {Start: square.Int(-120), Step: square.Int(7)},
		{Start: square.Frac(1, 12), Step: square.Frac(1, 12)}} {
		puzzles := sample{order: 4, count: 6, copies: 30, numbers: numbers}.puzzles()
		a4, letter := paperNamed(t, "a4"), paperNamed(t, "letter")
		papers := []paper.Size{a4, letter, a4.Landscape()}
		if numbers.Start != square.Int(-120) { // nine grids of those are wider than Letter
			papers = append(papers, letter.Landscape())
		}
		for _, size := range papers {
			for _, language := range words.Languages() {
				key := sheetOf(t, puzzles, sheet.Job{Paper: size, Locale: block.NewLocale(language, nil),
					Names: names, Seed: new(uint64(1 << 63))}).Key
				if key.Pages > 5 {
					t.Errorf("%v on %s in %v: %d pages", numbers, size, language, key.Pages)
				}
			}
		}
	}
}

// outlineOf names each page by a text that it has, or "-" if it is blank.
func outlineOf(d scene.Document, marks ...string) string {
	var outline []string
	for i := range d.Pages {
		text := textOf(d.Page(i))
		if k := slices.IndexFunc(marks, func(mark string) bool { return strings.Contains(text, mark) }); k >= 0 {
			outline = append(outline, marks[k])
		} else if text == "" {
			outline = append(outline, "-")
		} else {
			outline = append(outline, "?")
		}
	}
	return strings.Join(outline, " ")
}

func TestWhoGetsWhichPages(t *testing.T) {
	two := sample{order: 3, count: 3, copies: 2}.puzzles()
	shuffled := []puzzle.Puzzle{two[3], two[0], two[1], two[4], two[5], two[2]}
	names := []string{"Ana", "Bo"}
	for _, c := range []struct {
		puzzles []puzzle.Puzzle
		opts    sheet.Job
		want    string
	}{
		{two, sheet.Job{}, "Ana Bo key"},
		{shuffled, sheet.Job{}, "Ana Bo key"},
		{two, sheet.Job{Key: answers.None}, "Ana Bo"},
		{two, sheet.Job{Duplex: true}, "Ana - Bo - key"},
		{two, sheet.Job{Duplex: true, PerPage: 2}, "Ana Ana Bo Bo key"},
		{two, sheet.Job{Duplex: true, PerPage: 1}, "Ana Ana Ana - Bo Bo Bo - key"},
		{two[:3], sheet.Job{Same: 3}, "Ana Bo ? key"},
	} {
		c.opts.Names = names
		set := sheetOf(t, c.puzzles, c.opts)
		if got := outlineOf(set.All, "key", "Ana", "Bo "); strings.Join(strings.Fields(got), " ") != c.want {
			t.Errorf("%+v: got %q, want %q", c.opts, got, c.want)
		}
		if (c.opts.Key == answers.None) != (set.Key.Pages == 0) {
			t.Errorf("%+v: the key has %d pages", c.opts, set.Key.Pages)
		}
	}
}

func TestWhatSheetsAndKeysSay(t *testing.T) {
	fill := sample{order: 4, count: 2, copies: 2, level: puzzle.Medium, list: true}.puzzles()
	id := fill[0].ID()
	mixed := slices.Concat(sample{order: 3, count: 1, level: puzzle.Easy}.puzzles(),
		sample{order: 4, count: 1, task: puzzle.Mistake, bounded: true}.puzzles())
	for _, c := range []struct {
		puzzles            []puzzle.Puzzle
		opts               sheet.Job
		sheet, key, hidden []string
	}{
		{fill, sheet.Job{Names: []string{"Ana"}, Seed: new(uint64(77))},
			[]string{"Name", "Class", "Date", "Ana", "Medium · Sheet 1",
				"add up to 34. Each number from 1 to 16 must appear once.", id},
			[]string{"Sheet 1 Ana", "Sheet 2", "Seed 77"}, []string{"Seed"}},
		{fill, sheet.Job{NoIDs: true, Title: `<b>&"{nb}\ 3/4`, Instruction: "Due on 1/2."},
			[]string{`<b>&"{nb}\ 3/4`, "Due on 1/2. Fill in the gaps", "add up to 34. Each number from 1 to 16"},
			[]string{`<b>&"{nb}\ 3/4`}, []string{id, "ID"}},
		{mixed, sheet.Job{}, []string{"the total shown",
			"1 Easy Total 15 Fill in the gaps. 2 Total 34 Correct the one wrong number. Use fractions or whole " +
				"numbers from 1 to 16. No number may appear twice."},
			[]string{"4 should be 2."}, nil},
		{mixed, sheet.Job{Key: answers.Worked}, nil, []string{"row 1 and column 2 make 36",
			"row 1, column 2, so the 4 there should be 2."}, nil},
		{sample{order: 3, count: 1, task: puzzle.Arrange, noSum: true}.puzzles(), sheet.Job{Key: answers.Worked},
			[]string{"Place the numbers", "the same total. Each number from 1 to 9"},
			[]string{"turns and flips count too", "45 ÷ 3 = 15"}, []string{"Total 15"}},
		{[]puzzle.Puzzle{{Clues: sample{order: 3, count: 1, task: puzzle.Arrange}.puzzle(0).Clues,
			Answer: mixed[0].Answer}}, sheet.Job{}, nil, []string{"One of several answers."}, nil},
		{sample{order: 3, count: 1, noAnswer: true}.puzzles(), sheet.Job{}, nil, []string{"No answer found."}, nil},
	} {
		set := sheetOf(t, c.puzzles, c.opts)
		page, key := textOf(set.Sheets.Page(0)), textOf(set.Key.Page(0))
		for text, wants := range map[string][]string{page: c.sheet, key: c.key} {
			for _, want := range wants {
				if !strings.Contains(text, want) {
					t.Errorf("no %q in %q", want, text)
				}
			}
		}
		for _, secret := range c.hidden {
			if strings.Contains(page, secret) {
				t.Errorf("%q is in %q", secret, page)
			}
		}
	}
}

func TestLargePrint(t *testing.T) {
	puzzles := slices.Concat(sample{order: 3, count: 4, list: true, vary: true, level: puzzle.Easy}.puzzles(),
		sample{order: 5, count: 2, bounded: true}.puzzles())
	for _, key := range []answers.Kind{answers.Plain, answers.Worked} {
		for _, doc := range []scene.Document{sheetOf(t, puzzles, sheet.Job{LargePrint: true, Key: key}).All,
			bookOf(t, puzzles, book.Job{LargePrint: true, Key: key})} {
			for i := range doc.Pages {
				for _, item := range itemsOf(doc.Page(i)) {
					if text, ok := item.(scene.Text); ok && (text.Size < 12 || text.Size < 16 &&
						strings.Contains(text.Text, "appear")) {
						t.Errorf("page %d has %q in %.1f pt", i+1, text.Text, text.Size)
					}
				}
			}
		}
	}
}

func TestALongIDIsPrintedWhole(t *testing.T) {
	puzzles := sample{order: 12, count: 1, vary: true, bounded: true}.puzzles()
	text := textOf(sheetOf(t, puzzles, sheet.Job{}).Sheets.Page(0))
	if _, id, _ := strings.Cut(text, "Puzzle ID "); !strings.Contains(id, "- ") ||
		strings.ReplaceAll(id, "- ", "-") != puzzles[0].ID() {
		t.Errorf("got %q, want %s over several lines", id, puzzles[0].ID())
	}
}

func TestChinesePagesHaveNoEnglish(t *testing.T) {
	var puzzles []puzzle.Puzzle
	for i, task := range []puzzle.Task{puzzle.Fill, puzzle.Mistake, puzzle.Arrange} {
		puzzles = append(puzzles,
			sample{order: 3 + i, count: 3, task: task, level: puzzle.Level(4 - i), list: true, bounded: i == 0,
				noSum: i > 0}.puzzles()...)
	}
	for _, kind := range kindsOfPuzzle(t)[1:] { // the first has a teacher's English, and algebra has the letter a
		if kind[0].Rules.Kind != puzzle.Algebra {
			puzzles = append(puzzles, kind[0])
		}
	}
	for _, language := range []words.Language{"zh-Hans", "zh-Hant"} {
		for _, key := range []answers.Kind{answers.Plain, answers.Worked} {
			set := sheetOf(t, puzzles, sheet.Job{Locale: block.NewLocale(language, nil), Key: key, NoIDs: true,
				Example: &puzzles[0], Seed: new(uint64(1)), Duplex: true})
			for _, doc := range []scene.Document{set.All,
				bookOf(t, puzzles, book.Job{Locale: block.NewLocale(language, nil), Key: key, NoIDs: true,
					Seed: new(uint64(1))})} {
				for i := range doc.Pages {
					page := doc.Page(i)
					if text := textOf(page) + page.Description; strings.ContainsAny(text, "aeiou{}") {
						t.Errorf("%v, page %d: %s", language, i+1, text)
					}
				}
			}
		}
	}
}

func TestAPageIsTheSameEachTime(t *testing.T) {
	puzzles := sample{order: 4, count: 6, copies: 2, list: true, vary: true}.puzzles()
	for _, doc := range []scene.Document{sheetOf(t, puzzles, sheet.Job{Key: answers.Worked,
		Example: &puzzles[0]}).All, bookOf(t, puzzles, book.Job{})} {
		for i := range doc.Pages {
			first := doc.Page(i)
			before := textOf(first)
			if again := doc.Page(i); textOf(again) != before || textOf(first) != before ||
				!reflect.DeepEqual(first.Links, again.Links) {
				t.Errorf("page %d changes", i+1)
			}
		}
	}
}

func TestALoneKeyFollowsItsSheet(t *testing.T) {
	for count := 1; count <= 6; count++ {
		set := sheetOf(t, sample{order: 4, count: count}.puzzles(), sheet.Job{PerPage: count})
		clues, answers := gridsOf(set.Sheets.Page(0)), gridsOf(set.Key.Page(0))
		if len(answers) != count {
			t.Fatalf("%d answers to %d puzzles", len(answers), count)
		}
		for i, answer := range answers {
			newRow := func(grids []scene.Cells) bool { return i > 0 && grids[i].Origin.Y > grids[i-1].Origin.Y }
			if newRow(answers) != newRow(clues) || answer.Pitch < 0.8*clues[i].Pitch {
				t.Errorf("answer %d of %d is at %v, its puzzle at %v", i+1, count, answer.Bounds(), clues[i].Bounds())
			}
		}
	}
}

func TestABookShowsItsSeedOnlyOnTheCopyrightPage(t *testing.T) {
	doc := bookOf(t, sample{order: 3, count: 2}.puzzles(), book.Job{Seed: new(uint64(77))})
	for i := range doc.Pages {
		if shown := strings.Contains(textOf(doc.Page(i)), "Seed 77"); shown != (i == 1) {
			t.Errorf("page %d shows the seed: %v", i+1, shown)
		}
	}
}

func TestTheLengthOfAWorkedKeyIsJudgedALittleShort(t *testing.T) {
	puzzles := slices.Concat(sample{order: 3, count: 2000, level: puzzle.Easy}.puzzles(),
		sample{order: 4, count: 100, level: puzzle.Easy}.puzzles())
	set, err := card.Measure(t.Context(), english, puzzles, card.Extras{})
	if err != nil {
		t.Fatal(err)
	}
	after := func(pages int) error {
		styles, key := english.Styles(paper.A4, false), answers.New(set, answers.Worked)
		return answers.CheckLength(t.Context(), pages, styles, paper.A4.Printable(), key)
	}
	pages := sheetOf(t, puzzles, sheet.Job{Key: answers.Worked, NoIDs: true}).Key.Pages
	if err := after(fit.MaxPages - pages); err != nil {
		t.Errorf("a key of %d pages is judged longer: %v", pages, err)
	}
	if after(fit.MaxPages-pages*2/3+1) == nil { // the judge leaves out the room that is lost at the foot of a page
		t.Errorf("a key of %d pages is judged much shorter", pages)
	}
}
