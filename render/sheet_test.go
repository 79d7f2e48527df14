package render

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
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
		{4, 1, "a4", false, []int{1}}, {4, 6, "a4", false, []int{6}}, {4, 6, "letter", false, []int{6}}, {3, 12, "a4", false, []int{12}},
		{3, 16, "a4", false, []int{8, 8}}, {5, 6, "a4", false, []int{6}}, {6, 6, "a4", false, []int{4, 2}}, {4, 6, "a5", false, []int{4, 2}},
		{4, 6, "a4", true, []int{4, 2}}, {10, 2, "a4", false, []int{1, 1}},
	} {
		sheet := sheetOf(t, paperSample{order: c.order, count: c.count}.puzzles(), SheetOptions{Paper: paperNamed(t, c.paper), LargePrint: c.large})
		var got []int
		for i := range sheet.Sheets.Pages() {
			grids := paperGrids(sheet.Sheets.scene.Page(i))
			if got = append(got, len(grids)); grids[0].Pitch < 12*millimetre {
				t.Errorf("%+v: cells are %.1f mm", c, grids[0].Pitch/millimetre)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestEveryPerPageFitsTheUsualPapers(t *testing.T) {
	puzzles := paperSample{order: 4, count: 24, list: true, level: puzzle.Medium}.puzzles()
	for _, name := range Papers() {
		for _, paper := range []Paper{paperNamed(t, name), paperNamed(t, name).Landscape()} {
			for perPage := 1; perPage <= MaxPerPage; perPage++ {
				sheet := sheetOf(t, puzzles, SheetOptions{Paper: paper, PerPage: perPage})
				if got := len(paperGrids(sheet.Sheets.scene.Page(0))); got != perPage {
					t.Errorf("%v has %d to a page, want %d", paper, got, perPage)
				}
			}
		}
	}
}

func TestTheKeyOfAClassSetTakesFivePages(t *testing.T) {
	names := slices.Repeat([]string{"Zoë O’Brien-Papadopoulos", "欧阳珺瑄"}, 15)
	for _, numbers := range []square.Progression{{}, {Start: square.Int(-120), Step: square.Int(7)}, {Start: square.Frac(1, 12), Step: square.Frac(1, 12)}} {
		puzzles := paperSample{order: 4, count: 6, copies: 30, numbers: numbers}.puzzles()
		a4, letter := paperNamed(t, "a4"), paperNamed(t, "letter")
		papers := []Paper{a4, letter, a4.Landscape()}
		if numbers.Start != square.Int(-120) { // nine grids of those are wider than Letter
			papers = append(papers, letter.Landscape())
		}
		for _, paper := range papers {
			for _, language := range words.Languages() {
				key := sheetOf(t, puzzles, SheetOptions{Paper: paper, Language: language, Names: names, Seed: new(uint64(1 << 63))}).Key
				if key.Pages() > 5 {
					t.Errorf("%v on %s in %v: %d pages", numbers, paper, language, key.Pages())
				}
			}
		}
	}
}

// sheetOutline names each page by a text that it has, or "-" if it is blank.
func sheetOutline(d *Document, marks ...string) string {
	var outline []string
	for i := range d.Pages() {
		text := paperText(d.scene.Page(i))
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
	two := paperSample{order: 3, count: 3, copies: 2}.puzzles()
	shuffled := []puzzle.Puzzle{two[3], two[0], two[1], two[4], two[5], two[2]}
	names := []string{"Ana", "Bo"}
	for _, c := range []struct {
		puzzles []puzzle.Puzzle
		opts    SheetOptions
		want    string
	}{
		{two, SheetOptions{}, "Ana Bo key"},
		{shuffled, SheetOptions{}, "Ana Bo key"},
		{two, SheetOptions{Key: NoKey}, "Ana Bo"},
		{two, SheetOptions{Duplex: true}, "Ana - Bo - key"},
		{two, SheetOptions{Duplex: true, PerPage: 2}, "Ana Ana Bo Bo key"},
		{two, SheetOptions{Duplex: true, PerPage: 1}, "Ana Ana Ana - Bo Bo Bo - key"},
		{two[:3], SheetOptions{Same: 3}, "Ana Bo ? key"},
	} {
		c.opts.Names = names
		sheet := sheetOf(t, c.puzzles, c.opts)
		if got := sheetOutline(sheet.All, "key", "Ana", "Bo "); strings.Join(strings.Fields(got), " ") != c.want {
			t.Errorf("%+v: got %q, want %q", c.opts, got, c.want)
		}
		if c.opts.Key == NoKey != (sheet.Key == nil) || sheet.Key != nil && sheet.Sheets.Pages()+sheet.Key.Pages() != sheet.All.Pages() {
			t.Errorf("%+v: the parts do not make the whole", c.opts)
		}
	}
}

func TestWhatSheetsAndKeysSay(t *testing.T) {
	fill := paperSample{order: 4, count: 2, copies: 2, level: puzzle.Medium, list: true}.puzzles()
	id := fill[0].ID()
	mixed := slices.Concat(paperSample{order: 3, count: 1, level: puzzle.Easy}.puzzles(), paperSample{order: 4, count: 1, task: puzzle.Mistake, bounded: true}.puzzles())
	for _, c := range []struct {
		puzzles            []puzzle.Puzzle
		opts               SheetOptions
		sheet, key, hidden []string
	}{
		{fill, SheetOptions{Names: []string{"Ana"}, Seed: new(uint64(77))},
			[]string{"Name", "Class", "Date", "Ana", "Medium · Sheet 1", "add up to 34. Each number from 1 to 16 must appear once.", id},
			[]string{"Sheet 1 Ana", "Sheet 2", "Seed 77"}, []string{"Seed"}},
		{fill, SheetOptions{NoIDs: true, Title: `<b>&"{nb}\ 3/4`, Instruction: "Due on 1/2."},
			[]string{`<b>&"{nb}\ 3/4`, "Due on 1/2. Each number from 1 to 16", "Total 34"}, []string{`<b>&"{nb}\ 3/4`}, []string{id, "ID", "Fill in"}},
		{mixed, SheetOptions{}, []string{"the total shown", "1 Easy Total 15 Fill in the gaps. 2 Total 34 Correct the one wrong number. Use fractions or whole numbers from 1 to 16. No number may appear twice."},
			[]string{"4 should be 2."}, nil},
		{mixed, SheetOptions{Key: Worked}, nil, []string{"row 1 and column 2 make 36", "row 1, column 2, so the 4 there should be 2."}, nil},
		{paperSample{order: 3, count: 1, task: puzzle.Arrange, noSum: true}.puzzles(), SheetOptions{Key: Worked},
			[]string{"Place the numbers", "the same total. Each number from 1 to 9"}, []string{"turns and flips count too", "45 ÷ 3 = 15"}, []string{"Total 15"}},
		{[]puzzle.Puzzle{{Clues: paperSample{order: 3, count: 1, task: puzzle.Arrange}.puzzle(0).Clues, Answer: mixed[0].Answer}}, SheetOptions{}, nil, []string{"One of several answers."}, nil},
		{paperSample{order: 3, count: 1, noAnswer: true}.puzzles(), SheetOptions{}, nil, []string{"No answer found."}, nil},
	} {
		sheet := sheetOf(t, c.puzzles, c.opts)
		page, key := paperText(sheet.Sheets.scene.Page(0)), paperText(sheet.Key.scene.Page(0))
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
	puzzles := slices.Concat(paperSample{order: 3, count: 4, list: true, vary: true, level: puzzle.Easy}.puzzles(), paperSample{order: 5, count: 2, bounded: true}.puzzles())
	for _, key := range []Key{Answers, Worked} {
		for _, doc := range []*Document{sheetOf(t, puzzles, SheetOptions{LargePrint: true, Key: key}).All, bookOf(t, puzzles, BookOptions{LargePrint: true, Key: key})} {
			for i := range doc.Pages() {
				for _, item := range paperItems(doc.scene.Page(i)) {
					if text, ok := item.(scene.Text); ok && (text.Size < 12 || text.Size < 16 && strings.Contains(text.Text, "appear")) {
						t.Errorf("page %d has %q in %.1f pt", i+1, text.Text, text.Size)
					}
				}
			}
		}
	}
}

func TestALongIDIsPrintedWhole(t *testing.T) {
	puzzles := paperSample{order: 12, count: 1, vary: true, bounded: true}.puzzles()
	text := paperText(sheetOf(t, puzzles, SheetOptions{}).Sheets.scene.Page(0))
	if _, id, _ := strings.Cut(text, "Puzzle ID "); !strings.Contains(id, "- ") || strings.ReplaceAll(id, "- ", "-") != puzzles[0].ID() {
		t.Errorf("got %q, want %s over several lines", id, puzzles[0].ID())
	}
}

func TestChinesePagesHaveNoEnglish(t *testing.T) {
	var puzzles []puzzle.Puzzle
	for i, task := range puzzle.Tasks() {
		puzzles = append(puzzles, paperSample{order: 3 + i, count: 3, task: task, level: puzzle.Level(4 - i), list: true, bounded: i == 0, noSum: i > 0}.puzzles()...)
	}
	for _, language := range words.Languages()[1:] {
		for _, key := range []Key{Answers, Worked} {
			sheet := sheetOf(t, puzzles, SheetOptions{Language: language, Key: key, NoIDs: true, Example: &puzzles[0], Seed: new(uint64(1)), Duplex: true})
			for _, doc := range []*Document{sheet.All, bookOf(t, puzzles, BookOptions{Language: language, Key: key, NoIDs: true, Seed: new(uint64(1))})} {
				for i := range doc.Pages() {
					page := doc.scene.Page(i)
					if text := paperText(page) + page.Description; strings.ContainsAny(text, "aeiou{}") {
						t.Errorf("%v, page %d: %s", language, i+1, text)
					}
				}
			}
		}
	}
}

func TestAPageIsTheSameEachTime(t *testing.T) {
	puzzles := paperSample{order: 4, count: 6, copies: 2, list: true, vary: true}.puzzles()
	for _, doc := range []*Document{sheetOf(t, puzzles, SheetOptions{Key: Worked, Example: &puzzles[0]}).All, bookOf(t, puzzles, BookOptions{})} {
		for i := range doc.Pages() {
			first := doc.scene.Page(i)
			before := paperText(first)
			if again := doc.scene.Page(i); paperText(again) != before || paperText(first) != before || !reflect.DeepEqual(first.Links, again.Links) {
				t.Errorf("page %d changes", i+1)
			}
		}
	}
}

func TestPrintingRefusesBadInput(t *testing.T) {
	good := paperSample{order: 3, count: 2}.puzzles()
	large, _ := square.New(21, square.Options{})
	for want, puzzles := range map[string][]puzzle.Puzzle{
		"no puzzles":           nil,
		"puzzle 2 has no grid": {good[0], {}},
		"has order 21":         {{Clues: large}},
		"another order":        {{Clues: good[0].Clues, Answer: large}},
		"unknown task":         {{Clues: good[0].Clues, Task: 9}},
		"limit of 100000":      slices.Repeat(good, puzzle.MaxCount/2+1),
	} {
		_, sheetErr := Worksheets(t.Context(), puzzles, SheetOptions{})
		_, bookErr := Book(t.Context(), puzzles, BookOptions{})
		if !strings.Contains(fmt.Sprint(sheetErr), want) || !strings.Contains(fmt.Sprint(bookErr), want) {
			t.Errorf("got %v and %v, want %q", sheetErr, bookErr, want)
		}
	}
	for want, opts := range map[string]SheetOptions{
		"from 1 to 12 puzzles":    {PerPage: 13},
		"not a kind of key":       {Key: 3},
		"-1 times":                {Same: -1},
		"10000 pages":             {Same: 1 << 30},
		"2 names":                 {Names: []string{"Ana", "Bo"}},
		"U+05E9":                  {Names: []string{"ש"}},
		"name is too long":        {Names: []string{strings.Repeat("Ana ", 1000)}},
		"title is too long":       {Title: strings.Repeat("x", 100000)},
		"instruction is too long": {Instruction: strings.Repeat("Think. ", 1500)},
		"example has no grid":     {Example: &puzzle.Puzzle{}},
		"each side of a page":     {Paper: Paper{Width: 500}},
	} {
		if _, err := Worksheets(t.Context(), good, opts); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for want, opts := range map[string]BookOptions{
		"first puzzle's number":      {FirstNumber: -1},
		"copyright text is too long": {Copyright: strings.Repeat("©\n", 200)},
		"U+1F600":                    {Author: "😀"},
	} {
		if _, err := Book(t.Context(), good, opts); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPastTheLimitOfPages(t *testing.T) {
	puzzles := slices.Repeat(paperSample{order: 3, count: 1}.puzzles(), MaxPages)
	if sheet := sheetOf(t, puzzles, SheetOptions{PerPage: 1, Key: NoKey, NoIDs: true}); sheet.All.Pages() != MaxPages {
		t.Errorf("%d pages", sheet.All.Pages())
	}
	_, sheetErr := Worksheets(t.Context(), puzzles, SheetOptions{PerPage: 1, NoIDs: true})
	_, bookErr := Book(t.Context(), puzzles, BookOptions{PerPage: 1, NoIDs: true})
	for _, err := range []error{sheetErr, bookErr} {
		if unfit := new(FitError); !errors.As(err, &unfit) || unfit.About != AboutCount || unfit.PerPage != MaxPerPage {
			t.Errorf("got %#v", err)
		}
	}
}

func TestTheForecastOfAWorkedKeyIsALittleShort(t *testing.T) {
	puzzles := slices.Concat(paperSample{order: 3, count: 2000, level: puzzle.Easy}.puzzles(), paperSample{order: 4, count: 100, level: puzzle.Easy}.puzzles())
	voice, room := newVoice("", nil), Paper{}.orA4().printable()
	set, err := block.Survey(t.Context(), voice, puzzles, false)
	if err != nil {
		t.Fatal(err)
	}
	least, err := set.LeastWorkedPages(t.Context(), voice.Kit(1, false), room.W, room.H)
	if pages := sheetOf(t, puzzles, SheetOptions{Key: Worked, NoIDs: true}).Key.Pages(); err != nil || least > pages || least < pages*7/10 {
		t.Errorf("forecast at least %d pages (%v), and it took %d", least, err, pages)
	}
}

func TestALoneKeyFollowsItsSheet(t *testing.T) {
	for count := 1; count <= 6; count++ {
		sheet := sheetOf(t, paperSample{order: 4, count: count}.puzzles(), SheetOptions{PerPage: count})
		clues, answers := paperGrids(sheet.Sheets.scene.Page(0)), paperGrids(sheet.Key.scene.Page(0))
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

func TestAnUnknownLanguageIsRefusedOnPaper(t *testing.T) {
	_, err := Worksheets(t.Context(), paperSample{order: 3, count: 1}.puzzles(), SheetOptions{Language: "xx"})
	if !strings.Contains(fmt.Sprint(err), "not one of the languages") {
		t.Errorf("got %v", err)
	}
}

func TestABookShowsItsSeedOnlyOnTheCopyrightPage(t *testing.T) {
	book := bookOf(t, paperSample{order: 3, count: 2}.puzzles(), BookOptions{Seed: new(uint64(77))})
	for i := range book.Pages() {
		if shown := strings.Contains(paperText(book.scene.Page(i)), "Seed 77"); shown != (i == 1) {
			t.Errorf("page %d shows the seed: %v", i+1, shown)
		}
	}
}

func TestPrintingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	puzzles := paperSample{order: 3, count: 2}.puzzles()
	_, sheetErr := Worksheets(ctx, puzzles, SheetOptions{})
	_, bookErr := Book(ctx, puzzles, BookOptions{})
	if !errors.Is(sheetErr, context.Canceled) || !errors.Is(bookErr, context.Canceled) {
		t.Errorf("got %v and %v", sheetErr, bookErr)
	}
}
