package message

import (
	"slices"
	"strings"
)

// Math is a number, a sum or an expression, spelt with a decimal point, × and ÷.
// It is for reading: what must be typed again, such as a flag, is Text.
type Math string

// In writes it with the decimal mark and the signs of the language's classrooms.
func (m Math) In(language string) string {
	if !strings.ContainsAny(string(m), ".×÷") {
		return string(m)
	}
	var b strings.Builder
	for i, r := range m {
		switch {
		case r == '.' && betweenDigits(string(m), i):
			b.WriteString(Say(language, "sign.point"))
		case r == '×':
			b.WriteString(Say(language, "sign.times"))
		case r == '÷':
			b.WriteString(Say(language, "sign.divide"))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// HasDecimalComma reports whether a language writes 0,5 for a half.
func HasDecimalComma(language string) bool { return Say(language, "sign.point") == "," }

// separator returns what parts some items in a list. Where a comma marks decimals, that is a
// semicolon if an item has one, or is an equation, whose result would run into the next.
func separator(language string, items []string) string {
	isMath := func(item string) bool {
		for i := range len(item) {
			if item[i] == '=' || item[i] == ',' && betweenDigits(item, i) {
				return true
			}
		}
		return false
	}
	if slices.ContainsFunc(items, isMath) && HasDecimalComma(language) {
		return Say(language, "list.semicolon")
	}
	return Say(language, "list.comma")
}

func betweenDigits(text string, i int) bool {
	return i > 0 && i+1 < len(text) && text[i-1]-'0' <= 9 && text[i+1]-'0' <= 9
}
