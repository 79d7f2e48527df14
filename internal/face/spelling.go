package face

import (
	"strings"

	"example.com/magicsquare.git/internal/message"
)

const (
	digits  = "0123456789"
	noBreak = "\u00a0"
)

func endsInDigit(text string) bool { return strings.TrimRight(text, digits) != text }

// String spells the face on one line, as a sentence carries it.
func (f Face) String() string {
	spelling := ""
	for _, part := range f {
		if part.Kind == Fraction && endsInDigit(spelling) {
			spelling += " "
		}
		spelling += part.Text
		if part.Kind == Fraction {
			spelling += "/" + part.Below
		}
	}
	return spelling
}

// In spells the face with a language's decimal mark and signs.
func (f Face) In(language string) string { return message.Math(f.String()).In(language) }

// Local returns the face with a language's decimal mark and signs.
func (f Face) Local(language string) Face {
	local := make(Face, len(f))
	for i, part := range f {
		local[i] = Part{part.Kind, message.Math(part.Text).In(language), part.Below}
	}
	return local
}

// Read returns one of the product's own sentences as parts: those of the faces
// that are spelt in it, with its words as text between them. It is never for a
// user's text, where "3/4" may be a date. A fraction one space after a digit is part
// of a mixed number: no sentence sets two numbers side by side.
func Read(sentence string) Face {
	var f Face
	start := 0 // of what is in no part yet
	for bar := range len(sentence) {
		if sentence[bar] != '/' {
			continue
		}
		before, after := sentence[start:bar], sentence[bar+1:]
		words, rest := strings.TrimRight(before, digits), strings.TrimLeft(after, digits)
		if words != before && rest != after && !cutsDecimal(words, rest) {
			f = append(f.withText(withoutTie(words)), Part{Fraction, before[len(words):], after[:len(after)-len(rest)]})
			start = len(sentence) - len(rest)
		}
	}
	return f.withText(sentence[start:])
}

// cutsDecimal reports whether the digits between two texts belong to a decimal, as in 1.5/3 and 3/1.5.
func cutsDecimal(before, after string) bool {
	whole, places := strings.TrimRight(before, ".,"), strings.TrimLeft(after, ".,")
	return whole != before && endsInDigit(whole) || places != after && strings.IndexAny(places, digits) == 0
}

// withoutTie drops the space that joins a whole number to the fraction after it.
func withoutTie(words string) string {
	if whole := strings.TrimSuffix(strings.TrimSuffix(words, " "), noBreak); endsInDigit(whole) {
		return whole
	}
	return words
}

// Tie forbids a line break within the mixed numbers of a sentence.
func Tie(sentence string) string {
	if AllText(sentence) {
		return sentence
	}
	words := strings.Split(sentence, " ")
	var tied strings.Builder
	for i, word := range words {
		switch rest := strings.TrimLeft(word, digits); {
		case i == 0:
		case rest != word && strings.HasPrefix(rest, "/") && endsInDigit(words[i-1]):
			tied.WriteString(noBreak)
		default:
			tied.WriteString(" ")
		}
		tied.WriteString(word)
	}
	return tied.String()
}

func (f Face) withText(text string) Face {
	if text == "" {
		return f
	}
	return append(f, Part{Text: text})
}

// AllText reports whether Read is sure to find nothing but text in a sentence.
func AllText(sentence string) bool { return !strings.Contains(sentence, "/") }
