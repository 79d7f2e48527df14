package web

import (
	"errors"
	"fmt"
	"html"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web/internal/call"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

func planOf(t *testing.T, fields string) plan {
	t.Helper()
	return ask[plan](t, "/page/plan", fields, http.StatusOK)
}

func previewOf(t *testing.T, fields string, page int) preview {
	t.Helper()
	return ask[preview](t, "/page/preview?page="+strconv.Itoa(page), fields, http.StatusOK)
}

// fetch posts a plan's texts to one of its addresses.
func (p plan) fetch(t *testing.T, address string) *httptest.ResponseRecorder {
	t.Helper()
	texts := url.Values{}
	for _, text := range p.Texts {
		texts.Add(text[0], text[1])
	}
	w := send(address, texts.Encode())
	if w.Code != http.StatusOK {
		t.Fatalf("%s: status %d: %.200s", address, w.Code, w.Body)
	}
	return w
}

func TestEveryPresetHasAThumbnailAPreviewAndItsDownloads(t *testing.T) {
	thumbnails := map[string]string{}
	for _, preset := range presets() {
		fields := "seed=1&preset=" + preset.name
		thumbnail := ask[preview](t, "/page/thumbnail?"+fields, "", http.StatusOK).Pictures[0]
		if other, ok := thumbnails[thumbnail]; ok || words.English.Say(preset.label()) == string(preset.label()) {
			t.Errorf("%s has no name, or the thumbnail of %s", preset.name, other)
		}
		thumbnails[thumbnail] = preset.name
		if p := previewOf(t, fields, 1); p.Alt == "" || strings.Contains(strings.Join(p.Notes, ""), "--") {
			t.Errorf("%s: described as %q, with notes %q", preset.name, p.Alt, p.Notes)
		}
		p := planOf(t, fields)
		if !preset.popular {
			continue // the others share their products
		}
		for _, d := range p.Downloads {
			if d.Paged {
				d.URL += "&page=1"
			}
			if header := p.fetch(t, d.URL).Header(); !strings.Contains(header.Get("Content-Disposition"), d.Name) {
				t.Errorf("%s is named %s, and has %v", d.URL, d.Name, header)
			}
		}
	}
}

func TestSheetsAndKeyComeAloneOrTogether(t *testing.T) {
	const fields = "preset=class&copies=8&seed=1&key=worked"
	pages := func(more string) []string { return previewOf(t, fields+more, everyPage).Pictures }
	both, sheets, key := pages(""), pages("&part=sheets"), pages("&part=key")
	if len(sheets) != 8 || len(both) != 8+len(key) || !slices.Equal(both[:8], sheets) {
		t.Errorf("%d sheets and %d pages of key are not the %d pages of both", len(sheets), len(key), len(both))
	}
	if last := previewOf(t, fields+"&part=key", 99); last.Page != len(key) || last.Pictures[0] != key[len(key)-1] {
		t.Errorf("page 99 of the key is page %d", last.Page)
	}
	if old := planOf(t, "key=none&seed=1").Address; !strings.Contains(old, "part=sheets") {
		t.Errorf("a bookmark with no key became %s", old)
	}
}

func TestTheNextVolumeRepeatsNoAnswer(t *testing.T) {
	fields, seen := url.Values{"preset": {"book"}, "section": {"3:easy:12"}, "seed": {"1"}}, map[string]bool{}
	for volume := range 3 {
		p := planOf(t, fields.Encode())
		saved := p.fetch(t, p.Saved).Body
		fields.Add("exclude", saved.String())
		puzzles, err := puzzle.Read(t.Context(), saved.Bytes())
		if err != nil {
			t.Fatal(err)
		}
		for _, one := range puzzles {
			seen[fmt.Sprint(exact.Sorted(one.Answer.Cells()))] = true
		}
		if len(seen) != 12*(volume+1) || strings.Contains(p.Address, "exclude") {
			t.Fatalf("%d answers in %d volumes, the last at %s", len(seen), volume+1, p.Address)
		}
	}
}

func TestASheetHasALanguageOfItsOwn(t *testing.T) {
	for fields, want := range map[string]string{"lang=en&sheet-lang=zh-Hant": "魔方陣",
		"lang=zh-Hans&sheet-lang=en": "Magic",
		"lang=zh-Hans":               "幻方"} {
		if got := previewOf(t, fields, 1).Alt; !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", fields, got)
		}
	}
}

func TestEverySquareOfAFigureCanBePicked(t *testing.T) {
	for fields, want := range map[string][]int{"famous=luoshu&highlight=": {3}, "order=3&highlight=&sums=true": {3},
		"order=3&highlight=&symmetries=true": {3, 3, 3, 3, 3, 3, 3, 3}, "order=4&highlight=diagonals": {4},
		"order=7&highlight=r1c1,r2c3,r4c4,r6c7": {7}, "order=5&highlight=&path=true": {5},
		"order=7&title=Hi&theme=heat": {7}, "famous=luoshu&beside=mars": {3, 5},
		"famous=franklin&indices=0": {8}, "order=3&symmetries=true": {3, 3, 3, 3, 3, 3, 3, 3}} {
		var orders []int
		for _, g := range previewOf(t, "preset=figure&"+fields, 1).Grids {
			if g.Left > 0 && g.Top > 0 && g.Left+g.Width < 1 && g.Top+g.Height < 1 {
				orders = append(orders, g.Order)
			}
		}
		if !slices.Equal(orders, want) {
			t.Errorf("%s: squares of %v", fields, orders)
		}
	}
}

// sample returns a value that a user might give to a control, or none.
func sample(c control, rng *rand.Rand) string {
	typed := map[string]string{"picked": "r1c1", "grid": "2 7 6; 9 5 1; 4 3 8", "date": "2012-03-14", "cells": "r2",
		"size": "900", "numbers": "1..9"}
	switch {
	case c.isPrivate():
		return ""
	case c.option == option.Order:
		return c.choices[rng.IntN(2)]
	case c.option == option.Section:
		return "4:easy:2"
	case c.widget == menuWidget && (c.blank == "" || rng.IntN(4) == 0):
		return c.choices[rng.IntN(len(c.choices))]
	case c.widget == menuWidget, rng.IntN(8) > 0 && c.option != option.Seed:
		return ""
	case c.option == option.SideBySide: // which needs several squares
		return ""
	case c.widget == switchWidget:
		return "true"
	case typed[c.field()] != "":
		return typed[c.field()]
	}
	return "2"
}

func TestFormsSendOnlyWhatAppliesAndComeBackFromTheirAddress(t *testing.T) {
	rng, made := rand.New(rand.NewPCG(1, 2)), 0
	for range 10 {
		for _, preset := range presets() {
			if !preset.popular {
				continue
			}
			fields := url.Values{presetField: {preset.name}}
			for _, c := range preset.product.controls() {
				fields.Set(c.field(), sample(c, rng))
			}
			f := formOf(fields, words.English)
			if parts := preset.product.parts; parts != nil {
				f = f.with(call.PartField, string(parts[rng.IntN(len(parts))]))
			}
			_, err := f.preview(t.Context(), 1, nil)
			if err == nil {
				made++
			} else if refusal, ok := errors.AsType[*option.Refusal](err); !ok || refusal.Reason == option.Inapplicable {
				t.Errorf("%s: %v", f.address(), err)
			}
			address, _ := url.Parse(f.address())
			if again := formOf(address.Query(), words.English); !reflect.DeepEqual(again.plan(), f.plan()) {
				t.Errorf("%s:\n%v\n%v", address, f.plan(), again.plan())
			}
		}
	}
	if made < 25 {
		t.Errorf("only %d forms made anything", made)
	}
}

func TestNamesReachNoAddress(t *testing.T) {
	p := planOf(t, "preset=class&pupil=Zelda&pupil=Yusuf")
	all := p.Address + p.Title + p.Command + send("/?preset=class&names=Zelda&pupil=Zelda", "").Body.String()
	for _, d := range p.Downloads {
		all += d.URL + d.Name
	}
	if strings.Contains(all, "Zelda") || len(p.Texts) != 1 ||
		!strings.Contains(p.Address, "copies=2&") {
		t.Errorf("%+v", p)
	}
}

func TestRareOptionsAreFoldedUnlessSet(t *testing.T) {
	for address, want := range map[string]bool{"/": false, "/?preset=figure&seed=1&size=1200": false,
		"/?sum=30": true} {
		if got := strings.Contains(send(address, "").Body.String(), "<details open>"); got != want {
			t.Errorf("%s: open is %v", address, got)
		}
	}
}

func TestThePageSpeaksTheChosenOrTheBrowsersLanguage(t *testing.T) {
	for _, c := range [][3]string{
		{"/", "", "en"}, {"/", "it-CH, zh-CN;q=0.8, en;q=0.5", "zh-Hans"}, {"/", "zh-TW,zh;q=0.9", "zh-Hant"},
		{"/", "zh-Hant-HK", "zh-Hant"}, {"/", "en-GB,zh", "en"}, {"/?lang=zh-Hans", "en", "zh-Hans"},
		{"/?lang=xx", "zh-HK", "zh-Hant"}, {"/", "fr-CH, en", "fr"}, {"/", "de-AT", "de"}, {"/", "ca, es-419", "es"},
	} {
		page := html.UnescapeString(send(c[0], "", "Accept-Language", c[1]).Body.String())
		if !strings.Contains(page, `<html lang="`+c[2]+`">`) ||
			!strings.Contains(page, words.Language(c[2]).Say("web.preset.class")) {
			t.Errorf("%q: %.60s", c, page)
		}
	}
}

func TestAPointThatMayPartThousandsIsNoted(t *testing.T) {
	for language, want := range map[string]int{"de": 1, "en": 0} {
		notes := previewOf(t, "preset=figure&start=2.000&lang="+language, 1).Notes
		if strings.Count(strings.Join(notes, ""), "2000") != want {
			t.Errorf("%s: %q", language, notes)
		}
	}
}

func TestControlsAreOptionsWithWordsForEveryChoice(t *testing.T) {
	for _, preset := range presets() {
		for _, c := range preset.product.controls() {
			if o, _ := option.Lookup(c.option); o.Commands&preset.product.command == 0 {
				t.Errorf("%s: its command has no option %s", preset.name, c.option)
			}
			for _, choice := range c.choices {
				if choiceName(words.English, c.option, choice) == choice && c.option != option.PerPage {
					t.Errorf("%s=%s has no words", c.option, choice)
				}
			}
		}
	}
}

func TestTemplatesSayOnlyWhatHasASentence(t *testing.T) {
	names, _ := fs.Glob(templateFiles, "templates/*.html")
	found := 0
	for _, name := range names {
		text, _ := templateFiles.ReadFile(name)
		for _, m := range regexp.MustCompile(`\.Say "([^"]+)"`).FindAllStringSubmatch(string(text), -1) {
			if found++; words.English.Say(words.Key(m[1])) == m[1] {
				t.Errorf("%s: no sentence for %s", name, m[1])
			}
		}
	}
	if found == 0 {
		t.Error("no sentences found")
	}
}

func TestBothPartsOfABookHaveOneSpine(t *testing.T) {
	for _, p := range []part{interiorPart, coverPart} {
		notes := previewOf(t, "preset=book&section=3:easy:4&seed=1&stock=cream&part="+string(p), 1).Notes
		if !strings.Contains(strings.Join(notes, "\n"), "on cream paper") {
			t.Errorf("%s: %q", p, notes)
		}
	}
}
