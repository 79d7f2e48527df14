// Package words holds every sentence of a sheet, a figure, an explanation or
// the local page, in each language.
//
// A language is one file in the lang folder, named by its BCP 47 tag. Each of
// its lines is "key = sentence", where {1}, {2} and so on stand for values.
package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:embed lang
var files embed.FS

// A Language is a BCP 47 tag from Languages. The zero value is English.
type Language string

// English is the language that the others are translated from.
const English Language = "en"

// A Key names a sentence in the language files.
type Key string

var catalogs = sync.OnceValue(func() map[Language]func() map[Key]string {
	all := map[Language]func() map[Key]string{}
	entries, _ := fs.ReadDir(files, "lang") // embedded: cannot fail
	for _, entry := range entries {
		all[Language(strings.TrimSuffix(entry.Name(), ".txt"))] = sync.OnceValue(func() map[Key]string {
			text, _ := files.ReadFile("lang/" + entry.Name())
			return parse(string(text))
		})
	}
	return all
})

// parse reads a language file. Quotes around a sentence keep the spaces at its ends.
func parse(text string) map[Key]string {
	catalog := map[Key]string{}
	for line := range strings.Lines(text) {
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
	return catalog
}

// Languages lists the languages, English first.
func Languages() []Language {
	var others []Language
	for l := range catalogs() {
		if l != English {
			others = append(others, l)
		}
	}
	slices.Sort(others)
	return append([]Language{English}, others...)
}

// String returns the language's tag.
func (l Language) String() string {
	if l == "" {
		l = English
	}
	return string(l)
}

// Say returns a sentence with its values filled in. The values are copied as
// they are, so a user's own "{1}" stays text. An unknown language speaks English.
func (l Language) Say(key Key, values ...string) string {
	catalog, ok := catalogs()[l]
	if !ok {
		catalog = catalogs()[English]
	}
	sentence, ok := catalog()[key]
	if !ok {
		return string(key)
	}
	if len(values) == 0 {
		return sentence
	}
	var b strings.Builder
	for i := 0; i < len(sentence); i++ {
		if sentence[i] == '{' && i+2 < len(sentence) && sentence[i+2] == '}' {
			if k := int(sentence[i+1] - '1'); k < len(values) {
				b.WriteString(values[k])
				i += 2
				continue
			}
		}
		if sentence[i] == ' ' && isHan(utf8.DecodeLastRuneInString(b.String())) && isHan(utf8.DecodeRuneInString(upNext(sentence[i+1:], values))) {
			continue // Chinese spaces out a value that is a number, but not one that is a word
		}
		b.WriteByte(sentence[i])
	}
	return b.String()
}

// upNext returns the value that the rest of a sentence starts with, or else that rest.
func upNext(rest string, values []string) string {
	if len(rest) > 2 && rest[0] == '{' && rest[2] == '}' && int(rest[1]-'1') < len(values) {
		return values[rest[1]-'1']
	}
	return rest
}

func isHan(r rune, _ int) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }
