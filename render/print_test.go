package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomonobold"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func TestParsePaper(t *testing.T) {
	for text, want := range map[string]struct {
		name          string
		width, height float64
	}{
		"a4": {"a4", 595.28, 841.89}, "Letter": {"letter", 612, 792}, "a5": {"a5", 419.53, 595.28},
		"b5": {"b5", 498.90, 708.66}, "A3": {"a3", 841.89, 1190.55}, "legal": {"legal", 612, 1008},
		"6x9in": {"6x9in", 432, 648}, "148x210mm": {"a5", 419.53, 595.28}, "5.5 × 8.5 in": {"5.5x8.5in", 396, 612},
		"10cmx15cm": {"100x150mm", 283.46, 425.20}, "360x576pt": {"5x8in", 360, 576},
	} {
		got, err := ParsePaper(text)
		if err != nil || got.String() != want.name || math.Hypot(got.Width-want.width, got.Height-want.height) > 0.01 {
			t.Errorf("%q gives %v (%.2f×%.2f), %v; want %v", text, got, got.Width, got.Height, err, want)
		}
	}
	for _, text := range []string{"", "a9", "6x9", "6in", "x9in", "0x0in", "-6x9in", "1x9in", "6x201in", "nanx9in",
		"infxinfmm", "6x9x3in"} {
		if paper, err := ParsePaper(text); err == nil {
			t.Errorf("%q gives %v", text, paper)
		}
	}
	if got := (Paper{}).Landscape().Landscape().String(); got != "297x210mm" {
		t.Errorf("A4 on its side is %s", got)
	}
}

func TestPosterRefusesBadInput(t *testing.T) {
	g, _ := square.New(3, square.Options{})
	for want, opts := range map[string]PosterOptions{
		"each side of a page": {Paper: Paper{math.NaN(), 500}},
		"dots to the inch":    {DPI: -1},
		"title is too long":   {Title: strings.Repeat("long ", 500)},
		"U+1F600":             {Title: "😀"},
	} {
		if _, err := Poster(g, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, empty := range []*square.Grid{nil, {}} {
		if _, err := Poster(empty, PosterOptions{}); err == nil {
			t.Error("no grid makes a poster")
		}
	}
}

func smallPuzzles(t *testing.T, count int) []puzzle.Puzzle {
	t.Helper()
	batch, err := puzzle.Generate(t.Context(), puzzle.Spec{Parts: []puzzle.Part{{Order: 3, Blanks: 3, Count: count}}})
	if err != nil {
		t.Fatal(err)
	}
	return batch.Puzzles
}

func TestTheSheetsAndTheKeyMakeTheWhole(t *testing.T) {
	for _, key := range Keys() {
		w, err := Worksheets(t.Context(), smallPuzzles(t, 3), SheetOptions{Key: key, PerPage: 1, Duplex: true})
		if err != nil || (w.Key == nil) != (key == NoKey) {
			t.Fatalf("%v: got %v, %v", key, w, err)
		}
		outline := func(d *Document) (pages []string) {
			for i := 0; d != nil && i < d.Pages(); i++ {
				pages = append(pages, d.Page(i).Alt())
			}
			return pages
		}
		if got, want := outline(w.All), append(outline(w.Sheets), outline(w.Key)...); !slices.Equal(got, want) {
			t.Errorf("%v: got %q, want %q", key, got, want)
		}
	}
}

func TestEveryOptionReachesThePages(t *testing.T) {
	puzzles, seen := smallPuzzles(t, 3), map[string]any{}
	differs := func(opts any, d *Document, err error) {
		var out bytes.Buffer
		if err != nil || d.Write(t.Context(), &out, PDF) != nil {
			t.Fatalf("%+v: not written: %v", opts, err)
		}
		result := fmt.Sprint(d.Size()) + out.String()
		if other, ok := seen[result]; ok {
			t.Errorf("%+v gives the same as %+v", opts, other)
		}
		seen[result] = opts
	}
	font, _ := fonts.Parse(gomonobold.TTF)
	for _, opts := range []SheetOptions{
		{}, {Paper: Paper{500, 700}}, {PerPage: 1}, {Title: "A"}, {Instruction: "A"}, {Names: []string{"A"}},
		{Language: "zh-Hans"}, {Font: font}, {Key: Worked}, {Key: NoKey}, {Seed: new(uint64(1))}, {NoIDs: true},
		{Totals: true}, {Duplex: true}, {LargePrint: true}, {Example: &puzzles[0]}, {Same: 2}, {DPI: 50},
	} {
		w, err := Worksheets(t.Context(), puzzles, opts)
		differs(opts, w.All, err)
	}
	for _, opts := range []BookOptions{
		{}, {Paper: Paper{500, 700}}, {PerPage: 1}, {Title: "A"}, {Subtitle: "A"}, {Author: "A"}, {Copyright: "A"},
		{FirstNumber: 2}, {Language: "zh-Hans"}, {Font: font}, {Key: Worked}, {Key: NoKey}, {Seed: new(uint64(1))},
		{NoIDs: true}, {LargePrint: true}, {Example: &puzzles[0]}, {DPI: 50},
	} {
		d, err := Book(t.Context(), puzzles, opts)
		differs(opts, d, err)
	}
}

func TestPrintingRefusesInEveryLanguage(t *testing.T) {
	good, long := smallPuzzles(t, 2), strings.Repeat("long ", 1000)
	large, _ := square.New(99, square.Options{})
	second := func(_ any, err error) error { return err }
	for _, err := range []error{
		second(Worksheets(t.Context(), nil, SheetOptions{})),
		second(Worksheets(t.Context(), []puzzle.Puzzle{{Clues: large}}, SheetOptions{})),
		second(Worksheets(t.Context(), good, SheetOptions{Names: []string{long}})),
		second(Worksheets(t.Context(), good, SheetOptions{Paper: Paper{200, 200}, PerPage: 2})),
		second(Book(t.Context(), good, BookOptions{Subtitle: long})),
		second(Book(t.Context(), good, BookOptions{FirstNumber: -1})),
		second(Poster(large, PosterOptions{Paper: Paper{300, 300}})),
	} {
		for _, language := range words.Languages()[1:] {
			got := message.Of(err).In(string(language))
			hasLatin := strings.HasPrefix(string(language), "zh") && regexp.MustCompile(`[a-z]{3}`).MatchString(got)
			if got == err.Error() || hasLatin || strings.Contains(got, "{") {
				t.Errorf("%v: %s", language, got)
			}
		}
	}
}

func TestPrintingRefusesBadInput(t *testing.T) {
	good := smallPuzzles(t, 2)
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
	puzzles := slices.Repeat(smallPuzzles(t, 1), MaxPages)
	most, err := Worksheets(t.Context(), puzzles, SheetOptions{PerPage: 1, Key: NoKey, NoIDs: true})
	if err != nil || most.All.Pages() != MaxPages {
		t.Errorf("got %v, %v", most, err)
	}
	_, sheetErr := Worksheets(t.Context(), puzzles, SheetOptions{PerPage: 1, NoIDs: true})
	_, bookErr := Book(t.Context(), puzzles, BookOptions{PerPage: 1, NoIDs: true})
	for _, err := range []error{sheetErr, bookErr} {
		unfit, ok := errors.AsType[*FitError](err)
		if !ok || unfit.About != AboutCount || unfit.PerPage != MaxPerPage {
			t.Errorf("got %#v", err)
		}
	}
}

func TestAnUnknownLanguageIsRefusedOnPaper(t *testing.T) {
	_, err := Worksheets(t.Context(), smallPuzzles(t, 1), SheetOptions{Language: "xx"})
	if !strings.Contains(fmt.Sprint(err), "not one of the languages") {
		t.Errorf("got %v", err)
	}
}

func TestPrintingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	puzzles := smallPuzzles(t, 2)
	_, sheetErr := Worksheets(ctx, puzzles, SheetOptions{})
	_, bookErr := Book(ctx, puzzles, BookOptions{})
	if !errors.Is(sheetErr, context.Canceled) || !errors.Is(bookErr, context.Canceled) {
		t.Errorf("got %v and %v", sheetErr, bookErr)
	}
}
