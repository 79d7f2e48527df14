// Package message is the catalogue of every sentence that the product says, and
// the form in which a sentence travels until its language is known.
//
// A language is a folder in lang, named by its BCP 47 tag. Each line of its
// files is "key = sentence", where {1}, {2} and so on stand for values, and
// {1|cell|cells} for the word that agrees with the count in value 1.
package message

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	bcp47 "golang.org/x/text/language"
)

//go:embed lang
var files embed.FS

// English is the language that the others are translated from.
const English = "en"

// catalogs holds each language's sentences, which are read when first needed.
var catalogs = sync.OnceValue(func() map[string]func() map[Key]string {
	all := map[string]func() map[Key]string{}
	folders, _ := fs.ReadDir(files, "lang") // embedded: cannot fail
	for _, folder := range folders {
		all[folder.Name()] = sync.OnceValue(func() map[Key]string { return load(folder.Name()) })
	}
	return all
})

// load reads a language. Quotes around a sentence keep the spaces at its ends.
func load(language string) map[Key]string {
	catalog := map[Key]string{}
	_ = fs.WalkDir(files, "lang/"+language, func(path string, _ fs.DirEntry, _ error) error {
		text, _ := files.ReadFile(path) // a folder has none
		for line := range strings.Lines(string(text)) {
			key, sentence, ok := strings.Cut(line, "=")
			if !ok || strings.HasPrefix(key, "#") {
				continue
			}
			sentence = strings.TrimSpace(sentence)
			if len(sentence) > 1 && sentence[0] == '"' && sentence[len(sentence)-1] == '"' {
				sentence = sentence[1 : len(sentence)-1]
			}
			catalog[Key(strings.TrimSpace(key))] = sentence
		}
		return nil
	})
	return catalog
}

// Languages lists the tags of the languages, English first.
func Languages() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(catalogs())), func(tag string) bool { return tag == English })
	return append([]string{English}, others...)
}

// Say returns a sentence with its values filled in. The values are copied as
// they are, so a user's own "{1}" stays text. An unknown language speaks English.
func Say(language string, key Key, values ...string) string {
	if catalogs()[language] == nil {
		language = English
	}
	sentence, ok := catalogs()[language]()[key]
	if !ok {
		return string(key)
	}
	if len(values) == 0 {
		return sentence
	}
	var b strings.Builder
	for sentence != "" {
		piece, rest := cutPiece(language, sentence, values)
		if sentence[0] != ' ' || !betweenHan(language, b.String(), rest, values) {
			b.WriteString(piece)
		}
		sentence = rest
	}
	return b.String()
}

// cutPiece takes the value or the choice of words that a sentence starts with,
// or else its first character.
func cutPiece(language, sentence string, values []string) (piece, rest string) {
	if len(sentence) > 2 && sentence[0] == '{' && int(sentence[1]-'1') < len(values) {
		value := values[sentence[1]-'1']
		choice, rest, _ := strings.Cut(sentence[2:], "}")
		one, other, isChoice := strings.Cut(strings.TrimPrefix(choice, "|"), "|")
		switch {
		case !isChoice:
			return value, rest
		case isOne(language, value):
			return one, rest
		}
		return other, rest
	}
	_, size := utf8.DecodeRuneInString(sentence)
	return sentence[:size], sentence[size:]
}

// isOne reports whether a count takes the singular, as 0 does in French.
func isOne(language, count string) bool {
	n, err := strconv.Atoi(count)
	return err == nil && n >= 0 && plural.Cardinal.MatchPlural(bcp47.Make(language), n, 0, 0, 0, 0) == plural.One
}

// betweenHan reports whether a space would part two Chinese characters. Chinese
// spaces out a value that is a number, but not one that is a word.
func betweenHan(language, before, rest string, values []string) bool {
	isHan := func(r rune, _ int) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }
	next, _ := cutPiece(language, rest, values)
	return isHan(utf8.DecodeLastRuneInString(before)) && isHan(utf8.DecodeRuneInString(next))
}
