package message

import (
	"errors"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestEveryLanguageSaysEverything(t *testing.T) {
	placeholders := func(sentence string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(sentence, -1))))
	}
	english := catalogs()[English]()
	for _, l := range Languages() {
		catalog := catalogs()[l]()
		for key, sentence := range english {
			if other, ok := catalog[key]; !ok || !slices.Equal(placeholders(other), placeholders(sentence)) {
				t.Errorf("%v: %s is missing, or takes other values than %q", l, key, sentence)
			}
		}
		for key, sentence := range catalog {
			if _, ok := english[key]; !ok {
				t.Errorf("%v: %s is not in English", l, key)
			}
			for _, choice := range regexp.MustCompile(`\{(\d)\|([^}]*)\}?`).FindAllStringSubmatch(sentence, -1) {
				closed := strings.HasSuffix(choice[0], "}") && !strings.Contains(choice[2], "{")
				if !closed || strings.Count(choice[2], "|") != 1 || !strings.Contains(english[key], "{"+choice[1]) {
					t.Errorf("%v: %s has the malformed choice %s", l, key, choice[0])
				}
			}
		}
	}
}

func TestAWordAgreesWithItsCount(t *testing.T) {
	for language, want := range map[string]string{"en": "bab", "de": "bab", "es": "bab", "fr": "aab", "zh-Hans": "bbb"} {
		got := ""
		for _, count := range []string{"0", "1", "21"} {
			word, _ := cutPiece(language, "{2|a|b}", []string{"1", count})
			got += word
		}
		if got != want {
			t.Errorf("%s: %s, want %s", language, got, want)
		}
	}
}

// A key is a string literal whose first word is that of some English key.
func TestEveryKeyInTheSourceHasASentence(t *testing.T) {
	english := catalogs()[English]()
	families := map[string]bool{}
	for key := range maps.Keys(english) {
		family, _, _ := strings.Cut(string(key), ".")
		families[family] = true
	}
	shape, found := regexp.MustCompile(`^([a-z]+)\.[a-z0-9.-]*[a-z0-9]$`), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			text, _ := strconv.Unquote(literal)
			if m := shape.FindStringSubmatch(text); m != nil && families[m[1]] && !isFileName(text) {
				if found++; english[Key(text)] == "" {
					t.Errorf("%s: no sentence for %s", path, text)
				}
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("%d keys found: %v", found, err)
	}
}

func isFileName(text string) bool {
	return slices.Contains([]string{".pdf", ".png", ".svg", ".gif", ".json", ".html", ".js", ".css", ".txt", ".csv"},
		filepath.Ext(text))
}

func TestAMessageIsWordedWhenItsLanguageIsKnown(t *testing.T) {
	m := New("cell", Int(2), Either[Value](Key("level.easy"), Quote("a\n"), Of(fs.ErrNotExist)))
	if got, want := m.Error(), `row 2, column Easy, "a\n", or file does not exist`; got != want {
		t.Errorf("%s, want %s", got, want)
	}
	if got := Of(m).In("zh-Hans"); !strings.Contains(got, "第 2 行") || strings.Contains(got, "Easy") {
		t.Error(got)
	}
	if !errors.Is(New("cell", Of(fs.ErrNotExist)), fs.ErrNotExist) {
		t.Error("the error among the values is not wrapped")
	}
}

func TestNumbersAndListsFollowTheLanguage(t *testing.T) {
	sum, decimals, wholes := Math("1.5 × 4 ÷ 2."), []Math{"1", "2", "2.5"}, []Math{"1", "2", "3"}
	for language, want := range map[string]string{
		"en": "1.5 × 4 ÷ 2. 1, 2, or 2.5. 1, 2, 3",
		"de": "1,5 · 4 : 2. 1; 2 oder 2,5. 1, 2, 3",
		"es": "1,5 × 4 : 2. 1; 2 o 2,5. 1, 2, 3",
		"fr": "1,5 × 4 ÷ 2. 1\u00a0; 2 ou 2,5. 1, 2, 3",
	} {
		if got := sum.In(language) + " " + Either(decimals...).In(language) + ". " + List(wholes...).In(language); got != want {
			t.Errorf("%s: %q, want %q", language, got, want)
		}
	}
	if got := Capital("¿él?") + Capital(""); got != "¿Él?" {
		t.Error(got)
	}
}
