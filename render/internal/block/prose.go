package block

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"example.com/magicsquare.git/render/internal/typeset"
)

const noBreakSpace = '\u00a0'

// Prose wraps the product's own sentences. A short sum stays on one line, a
// number stays with its word, and the last line is more than one word.
func Prose(style typeset.Style, text string, width float64) typeset.Paragraph {
	if first, rest, ok := strings.Cut(text, "\n"); ok {
		return append(Prose(style, first, width), Prose(style, rest, width)...)
	}
	if line := style.Line(text); text != "" && line.Width <= width {
		return typeset.Paragraph{line}
	}
	return style.WrapEnding(bindNumbers(bindSums(style, text, 0.6*width)), width, min(6*style.Size, width/3))
}

// LinePerSentence ends a line after each of the product's own sentences.
func LinePerSentence(text string) string {
	var sentences []string
	for state := -1; text != ""; {
		var sentence string
		sentence, text, state = uniseg.FirstSentenceInString(text, state)
		sentences = append(sentences, strings.TrimSpace(sentence))
	}
	return strings.Join(sentences, "\n")
}

// bindSums forbids breaks within each sum that is no wider than most. A wider
// equation breaks before an equals sign, if it can.
func bindSums(style typeset.Style, text string, most float64) string {
	bind := func(sum string) bool {
		fits := style.Line(sum).Width <= most
		if fits {
			text = strings.Replace(text, sum, strings.ReplaceAll(sum, " ", string(noBreakSpace)), 1)
		}
		return fits
	}
	isOther := func(r rune) bool {
		return !strings.ContainsRune("0123456789.,/()−+×·÷:= \u00a0\u2060", r) && !isItalic(r)
	}
	for run := range strings.FieldsFuncSeq(text, isOther) {
		sum := strings.Trim(run, ".,: \u00a0")
		if !strings.ContainsAny(sum, "=+") || bind(sum) {
			continue
		}
		for side := range strings.SplitSeq(strings.ReplaceAll(sum, " = ", "\n= "), "\n") {
			bind(side)
		}
	}
	return text
}

// isItalic reports whether r is a small letter of algebra. Unicode has its h elsewhere.
func isItalic(r rune) bool { return r >= '𝑎' && r <= '𝑧' || r == 'ℎ' }

// bindNumbers forbids a break between a word and a number or an arrow, as in
// "row 2", and within a Chinese ordinal, as in "第 2 行".
func bindNumbers(text string) string {
	runes := []rune(text)
	for i := 1; i < len(runes)-1; i++ {
		before, after := runes[i-1], runes[i+1]
		word := unicode.IsLetter(before) && !unicode.Is(unicode.Han, before)
		number := (unicode.IsDigit(after) || after == '−') && !startsSum(runes[i+1:]) || after == '↘' || after == '↙'
		if runes[i] == ' ' && (word && number || isOrdinal(runes[:i])) {
			runes[i] = noBreakSpace
		}
	}
	return string(runes)
}

// startsSum reports whether a text's first number is bound to what follows it.
func startsSum(text []rune) bool {
	isOther := func(r rune) bool { return !strings.ContainsRune("0123456789.,/−", r) && !isItalic(r) }
	end := slices.IndexFunc(text, isOther)
	return end >= 0 && text[end] == noBreakSpace
}

// isOrdinal reports whether a text ends in "第" or as "第 12" does.
func isOrdinal(text []rune) bool {
	return strings.HasSuffix(strings.TrimRight(string(text), "0123456789\u00a0"), "第")
}
