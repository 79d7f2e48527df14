package block

import (
	"strings"

	"example.com/magicsquare.git/render/internal/typeset"
)

// Specimens are texts with all their digits made the widest one. Few differ,
// and whatever holds each of them holds the texts that they stand for.
type specimens struct {
	digit rune
	seen  map[string]bool
	last  string
}

func (s *specimens) add(text string) {
	if text != "" && text != s.last {
		s.seen[widen(text, s.digit)], s.last = true, text
	}
}

func (s *specimens) any() bool { return len(s.seen) > 0 }

// line returns an empty line as wide, as high and as deep as any specimen.
func (s *specimens) line(style typeset.Style) typeset.Line {
	most := style.Line("")
	for text := range s.seen {
		line := style.Line(text)
		most.Width, most.Ascent, most.Descent = max(most.Width, line.Width), max(most.Ascent, line.Ascent), max(most.Descent, line.Descent)
	}
	return most
}

// height returns the most room that a specimen takes when it is wrapped.
func (s *specimens) height(style typeset.Style, width float64) float64 {
	most := 0.0
	for text := range s.seen {
		most = max(most, Prose(style, text, width).Height())
	}
	return most
}

// Widest returns a text with each digit replaced by the widest one.
func (v Voice) Widest(text string) string { return widen(text, v.widestDigit()) }

func widen(text string, digit rune) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return digit
		}
		return r
	}, text)
}

func (v Voice) widestDigit() rune {
	widest, most := '0', 0.0
	for _, digit := range "0123456789" {
		if width := v.at(1).Line(string(digit)).Width; width > most {
			widest, most = digit, width
		}
	}
	return widest
}
