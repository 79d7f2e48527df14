package web

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/words"
)

func TestARefusalNamesItsFieldAndEachFixWorks(t *testing.T) {
	for _, c := range []struct{ fields, field, english, fix string }{
		{"sum=25", "sum", "its centre would be 25/3.", "Total of each line: 24"},
		{"sum=lots", "sum", `"lots" is not a number. Write a number`, "Total of each line: Automatic"},
		{"level=expert", "level", "There is no expert level at order 3.", "Size: 4 × 4"},
		{"count=0", "count", "less than 1", "Puzzles per pupil: 1"},
		{"count=1&level=easy,medium", "count", "“Puzzles per pupil” is 1", "Puzzles per pupil: 2"},
		{"count=100&copies=400", "copies", "limit of 2000", "Pupils: 1"},
		{"title=%F0%9F%8E%83", "title", "U+1F383", ""},
		{"preset=terms&questions=a:+b", "questions", "9", ""},
		{"level=easy,hard&pupil=Al&pupil-level=easy&pupil=Bo", "level", "a single level", "Level: Hard"},
		{"pupil=Al&pupil-level=&pupil=Cy&pupil-level=expert", "names", `"Cy": there is no`, "Pupils on Expert: Hard"},
		{"preset=rows&order=6", "max", "36 different", "Size: 3 × 3"},
		{"preset=expressions&order=6", "order", "3 to 5 only. Give a smaller order.", "Size: 5 × 5"},
		{"preset=figure&method=siamese", "method", "odd order", "Size: 5 × 5"},
		{"preset=figure&size=99999", "size", "pixels", "Width in pixels: Automatic"},
		{"preset=figure&size=0", "size", "less than 1", "Width in pixels: Automatic"},
		{"preset=figure&cells=r9&picked=r1c1", "cells", "no row 9", "Leave “Also highlight” empty"},
		{"preset=figure&grid=1+2%0A3+4%0A%0A5+6%0A7+8", "side-by-side", "several pictures",
			"Put your own squares side by side"},
		{"preset=famous&grid=1+2%0A3+4%0A%0A5+6%0A7+8", "side-by-side", "several pictures", ""},
		{"preset=book&exclude=no", "exclude", "“Save the puzzles”", ""},
		{"preset=figure&date=2003-02-01", "date", "2003", ""},
		{"preset=book&section=4:easy:2&section=3:expert:2", "section", "Section 2: There is no expert", "Level: Hard"},
		{"preset=book&section=3:expert:2", "section", "no expert", "Size: 4 × 4"},
	} {
		for _, l := range []words.Language{words.English, "zh-Hans"} {
			fields, _ := url.ParseQuery(c.fields + "&seed=1&lang=" + l.String())
			got := ask[problem](t, "/page/preview?page=1", fields.Encode(), http.StatusBadRequest)
			labelled := func(x fix) bool { return x.Label == c.fix }
			exact := strings.Contains(got.Message, c.english) &&
				(c.fix == "" || slices.ContainsFunc(got.Fixes, labelled))
			if l != words.English { // Chinese has every number that English has, and none of its words.
				lost := func(n string) bool { return !strings.Contains(got.Message, n) }
				exact = !slices.ContainsFunc(regexp.MustCompile(`\d+`).FindAllString(c.english, -1), lost) &&
					!regexp.MustCompile(`[a-z]+ [a-z]+|--`).MatchString(got.Message)
			}
			if got.Field != c.field || got.Summary == "" || !exact {
				t.Errorf("%s in %v: %+v", c.fields, l, got)
			}
			for _, x := range got.Fixes {
				if p := formOf(fields, l).with(x.Field, x.Values...).plan(); l == words.English {
					p.fetch(t, p.Downloads[0].URL)
				}
			}
		}
	}
}

func TestFlagsGiveWayToLabels(t *testing.T) {
	for text, want := range map[string]string{
		"add --count 6 to fill it":      "add “Puzzles per pupil: 6” to fill it",
		"such as --task fill.":          "such as “Task: Fill the gaps”.",
		"change --max or add --same.":   "change “Largest number” or add “Give everyone the same puzzles”.",
		`"--max 3" is not --a --number`: `"--max 3" is not --a --number`,
	} {
		if got := withLabels(text, words.English, nil); got != want {
			t.Error(got)
		}
	}
	notes := strings.Join(previewOf(t, "numbers=1..9", 1).Notes, "")
	if !strings.Contains(notes, "“Largest number: 20” in place of “Exactly these numbers”") {
		t.Error(notes)
	}
}
