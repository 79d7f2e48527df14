package render

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/render/internal/typeset"
)

// setTitle sets a title on two lines at most if it can, and else small.
func setTitle(style typeset.Style, title string, width float64) typeset.Paragraph {
	least := style.Size * 0.72
	if lines, ok := style.Fit(title, width, 2, least); ok {
		return lines
	}
	return style.Sized(least).Balance(title, width)
}

// setClauses breaks a caption after its punctuation if that takes no more lines
// than breaking it anywhere, and leaves none of them very short.
func setClauses(style typeset.Style, text string, width float64) typeset.Paragraph {
	balanced := style.Balance(tieNumbers(text), width)
	var lines typeset.Paragraph
	for rest := text; rest != ""; {
		end := 0
		for i, r := range rest {
			after := i + utf8.RuneLen(r)
			pause := strings.ContainsRune("，；：。", r) || strings.ContainsRune(",;:.?", r) && strings.HasPrefix(rest[after:], " ")
			if (pause || after == len(rest)) && style.Line(rest[:after]).Width <= width {
				end = after
			}
		}
		if end == 0 || len(lines) == len(balanced) {
			return balanced
		}
		lines, rest = append(lines, style.Line(rest[:end])), strings.TrimSpace(rest[end:])
	}
	if slices.ContainsFunc(lines, func(l typeset.Line) bool { return l.Width < lines.Width()/3 }) {
		return balanced
	}
	return lines
}

// tieNumbers keeps each number on one line with the word after it.
func tieNumbers(text string) string {
	var b strings.Builder
	previous := ' '
	for _, r := range text {
		if r == ' ' && unicode.IsDigit(previous) {
			r = '\u00a0'
		}
		b.WriteRune(r)
		previous = r
	}
	return b.String()
}
