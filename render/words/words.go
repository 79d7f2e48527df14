// Package words puts rules, steps and verdicts into sentences, in each of the
// product's languages.
package words

import "example.com/magicsquare.git/internal/message"

// A Language is a BCP 47 tag exactly as [Languages] lists it: "de", not "de-DE". The zero value is English.
type Language string

// English is the language that the others are translated from.
const English Language = message.English

// A Key names a sentence in the language files.
type Key string

// Languages lists the languages, English first.
func Languages() []Language {
	var all []Language
	for _, tag := range message.Languages() {
		all = append(all, Language(tag))
	}
	return all
}

// String returns the language's tag.
func (l Language) String() string {
	if l == "" {
		l = English
	}
	return string(l)
}

// Say returns a sentence with its values in place of {1}, {2} and so on. They are
// copied as they are, so a user's own "{1}" stays text. An unknown language speaks English.
func (l Language) Say(key Key, values ...string) string {
	return message.Say(string(l), message.Key(key), values...)
}
