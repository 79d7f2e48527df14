package message

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Value is anything that can be worded in a language, given by its tag. The
// library's own error types are values.
type Value interface{ In(language string) string }

// A Key names a sentence of the catalogue. As a Value it is that sentence.
type Key string

// In returns the sentence.
func (k Key) In(language string) string { return Say(language, k) }

// Text is a Value that reads the same in every language.
type Text string

// In returns the text.
func (t Text) In(string) string { return string(t) }

// Texts returns each string as a Text.
func Texts(texts []string) []Text {
	all := make([]Text, len(texts))
	for i, text := range texts {
		all[i] = Text(text)
	}
	return all
}

// Int is a count, an order or a position.
func Int(n int) Text { return Text(strconv.Itoa(n)) }

// Quote shows a user's text: cut short, and with no control characters.
func Quote(text string) Text {
	const most = 60
	if letters := []rune(text[:min(len(text), 4*most+4)]); len(letters) > most {
		text = string(letters[:most]) + "…"
	}
	return Text(strconv.Quote(text))
}

// A Message is a sentence with its values. As an error it speaks English.
type Message struct {
	Key    Key
	Values []Value
}

// New returns the message of a key and the values for {1}, {2} and so on.
func New(key Key, values ...Value) *Message { return &Message{key, values} }

// In words the message.
func (m *Message) In(language string) string {
	return Say(language, m.Key, inWords(language, m.Values)...)
}

func (m *Message) Error() string { return m.In(English) }

// Unwrap returns the errors among the values, so that New wraps as %w does.
func (m *Message) Unwrap() []error {
	var wrapped []error
	for _, v := range m.Values {
		if err, ok := v.(error); ok {
			wrapped = append(wrapped, err)
		}
	}
	return wrapped
}

// Of returns an error as a Value. One that is not from the catalogue, such as
// the operating system's, keeps its own words.
func Of(err error) Value {
	var v Value
	if errors.As(err, &v) {
		return v
	}
	return foreign{err}
}

type foreign struct{ error }

func (f foreign) In(string) string { return f.Error() }

func (f foreign) Unwrap() error { return f.error }

// List parts values with commas.
func List[V Value](values ...V) Value { return list[V]{"", values} }

// Joined is Join for values.
func Joined[V Value](last Key, values ...V) Value { return list[V]{last, values} }

// Either joins one or more alternatives, as in "a, b, or c".
func Either[V Value](values ...V) Value {
	if len(values) > 2 {
		return list[V]{"list.or.last", values}
	}
	return list[V]{"list.or", values}
}

type list[V Value] struct {
	last   Key
	values []V
}

func (l list[V]) In(language string) string {
	return Join(language, l.last, inWords(language, l.values))
}

func inWords[V Value](language string, values []V) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.In(language)
	}
	return texts
}

// Join parts items by commas, or by semicolons where those would mislead.
// If last is not empty, that sentence joins the last one to the rest.
func Join(language string, last Key, items []string) string {
	comma, end := separator(language, items), len(items)-1
	if last == "" || end < 1 {
		return strings.Join(items, comma)
	}
	return Say(language, last, strings.Join(items[:end], comma), items[end])
}

// Capital starts a sentence with a capital letter, which in Spanish may follow ¿ or ¡.
func Capital(sentence string) string {
	rest := strings.TrimLeft(sentence, "¿¡")
	_, size := utf8.DecodeRuneInString(rest)
	return sentence[:len(sentence)-len(rest)] + strings.ToUpper(rest[:size]) + rest[size:]
}
