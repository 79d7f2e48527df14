package typed

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cell is a stretch of a page's text, empty if nothing stands between two separators.
type cell struct {
	at, end uint32
	after   byte // the separator that follows it
}

func (c cell) empty() bool { return c.at == c.end }

func isDigit(b byte) bool { return b-'0' <= 9 }

func isDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// isPlain reports whether text is digits, with at most a minus before them and
// a point among them. Most cells are, and need no closer look.
func isPlain(text string) bool {
	whole, places, hasPlaces := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	return isDigits(whole) && (!hasPlaces || isDigits(places))
}

// isLetter reports whether text is one letter that may name an unknown. Most
// Chinese characters are words, so only those used as such names count.
func isLetter(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size == len(text) && size > 0 &&
		(unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) || strings.ContainsRune("甲乙丙丁戊己庚辛", r))
}

// spell returns a cell in the form that Table.Cells promises. Text that is
// neither a blank nor a number stays as it is.
func spell(text string, decimal byte) string {
	if isDigits(text) || decimal == '.' && isPlain(text) {
		return text
	}
	text = unwrap(text)
	if isBlank(text) {
		return ""
	}
	if !strings.ContainsAny(text, ", '") && (decimal == '.' || !strings.Contains(text, ".")) {
		return text
	}
	whole, places, hasPlaces := strings.Cut(text, string(decimal))
	whole = ungrouped(whole)
	if hasPlaces {
		return whole + "." + places
	}
	return whole
}

// unwrap removes quotes, a spreadsheet's marks for text, and Markdown's emphasis.
func unwrap(text string) string {
	if text == "" || isDigit(text[0]) || text[0] == '-' {
		return text
	}
	if text == "=" || strings.HasPrefix(text, `="`) {
		text = text[1:]
	}
	for _, mark := range []string{`"`, "'", "**", "*", "`", "$"} {
		if len(text) >= 2*len(mark) && strings.HasPrefix(text, mark) && strings.HasSuffix(text, mark) {
			text = strings.TrimSpace(text[len(mark) : len(text)-len(mark)])
		}
	}
	return strings.TrimPrefix(text, "'")
}

func isBlank(text string) bool {
	if text != "" && isDigit(text[len(text)-1]) {
		return false
	}
	switch text {
	case "", ".", "*", `\_`, "null", "None", "nil", "NaN", "nan", "NA", "&nbsp;":
		return true
	}
	r, size := utf8.DecodeRuneInString(text)
	return strings.Trim(text, "_") == "" || strings.Trim(text, "?") == "" || isLetter(text) ||
		size == len(text) && (r >= '■' && r <= '◿' || strings.ContainsRune("×·•☐⬜☆★口", r))
}

// ungrouped removes the marks from a whole number written in groups of three
// digits, and returns any other text as it is.
func ungrouped(text string) string {
	digits := strings.TrimLeft(text, "+-")
	first := strings.IndexAny(digits, ",. '")
	if first < 1 || first > 3 || digits[0] == '0' || !isDigits(digits[:first]) {
		return text
	}
	mark := digits[first : first+1]
	for group := range strings.SplitSeq(digits[first+1:], mark) {
		if len(group) != 3 || !isDigits(group) {
			return text
		}
	}
	return strings.ReplaceAll(text, mark, "")
}
