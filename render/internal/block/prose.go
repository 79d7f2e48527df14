package block

import (
	"strings"
	"unicode"

	"example.com/magicsquare.git/render/internal/typeset"
)

const noBreakSpace = '\u00a0'

// Prose wraps the product's own sentences. A short sum stays on one line, a
// number stays with its word, and the last line is more than one short word.
func Prose(style typeset.Style, text string, width float64) typeset.Paragraph {
	if line := style.Line(text); text != "" && line.Width <= width {
		return typeset.Paragraph{line}
	}
	text = bindNumbers(bindSums(style, text, 0.6*width))
	lines, least := style.Wrap(text, width), min(3.5*style.Size, width/8)
	if len(lines) > 1 && lines[len(lines)-1].Width < least {
		if narrower := style.Wrap(text, lines.Width()-least); len(narrower) == len(lines) {
			return narrower
		}
	}
	return lines
}

// bindSums forbids breaks within each sum that is no wider than most.
func bindSums(style typeset.Style, text string, most float64) string {
	isOther := func(r rune) bool { return !strings.ContainsRune("0123456789./()−+×÷= ", r) }
	for run := range strings.FieldsFuncSeq(text, isOther) {
		sum := strings.Trim(run, ". ")
		if strings.ContainsAny(sum, "=+") && style.Line(sum).Width <= most {
			text = strings.Replace(text, sum, strings.ReplaceAll(sum, " ", string(noBreakSpace)), 1)
		}
	}
	return text
}

// bindNumbers forbids a break between a word and a number or an arrow, as in
// "row 2", and within a Chinese ordinal, as in "第 2 行".
func bindNumbers(text string) string {
	runes := []rune(text)
	for i := 1; i < len(runes)-1; i++ {
		before, after := runes[i-1], runes[i+1]
		word := unicode.IsLetter(before) && !unicode.Is(unicode.Han, before)
		if runes[i] == ' ' && (word && (unicode.IsDigit(after) || after == '↘' || after == '↙') || isOrdinal(runes[:i])) {
			runes[i] = noBreakSpace
		}
	}
	return string(runes)
}

// isOrdinal reports whether a text ends in "第" or as "第 12" does.
func isOrdinal(text []rune) bool {
	return strings.HasSuffix(strings.TrimRight(string(text), "0123456789\u00a0"), "第")
}
