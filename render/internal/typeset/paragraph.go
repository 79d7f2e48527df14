package typeset

import (
	"strings"

	"github.com/rivo/uniseg"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/render/internal/scene"
)

// An Align is where a line sits in the width it is given.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// A Paragraph is a text broken into lines.
type Paragraph []Line

// Wrap breaks a text at its line ends, and to fit a width where Unicode allows:
// between words, and between Chinese characters but not before their
// punctuation. A word wider than the width is cut. No text gives no lines.
func (s Style) Wrap(text string, width float64) Paragraph {
	if s.Stack {
		text = face.Tie(text)
	}
	var lines Paragraph
	var line strings.Builder
	used := 0.0
	end := func() {
		lines = append(lines, s.Line(strings.TrimRight(line.String(), " \r\n")))
		line.Reset()
		used = 0
	}
	add := func(piece string, visible, whole float64) {
		if line.Len() > 0 && used+visible > width+1e-6 {
			end()
		}
		line.WriteString(piece)
		used += whole
	}
	for state := -1; text != ""; {
		var word string
		var forced bool
		word, text, forced, state = firstWord(text, state)
		bare := strings.TrimRight(word, " \r\n")
		if visible := s.width(bare); visible <= width+1e-6 {
			add(word, visible, visible+s.width(word[len(bare):]))
		} else {
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				w := s.width(letters.Str())
				add(letters.Str(), w, w)
			}
		}
		if forced {
			end()
		}
	}
	return lines
}

// firstWord cuts a text where a line may first end, which is not inside a range such as 33–36,
// nor between a number and the word that it is joined to, as in 3×3-Quadrat.
func firstWord(text string, state int) (word, rest string, forced bool, next int) {
	word, rest, forced, next = uniseg.FirstLineSegmentInString(text, state)
	isDigit := func(text string, i int) bool { return i >= 0 && i < len(text) && text[i]-'0' <= 9 }
	joined := strings.HasSuffix(word, "-") && isDigit(word, len(word)-2) && rest != ""
	if joined || strings.HasSuffix(word, "–") && isDigit(rest, 0) {
		_, rest, forced, next = uniseg.FirstLineSegmentInString(rest, next)
	}
	return text[:len(text)-len(rest)], rest, forced, next
}

// Balance is Wrap with the lines made as even as they can be, for headings and
// captions, so that no word is left alone on the last one.
func (s Style) Balance(text string, width float64) Paragraph {
	best := s.Wrap(text, width)
	if len(best) < 2 {
		return best
	}
	// No narrower than the longest word, which would be cut.
	narrow := 0.0
	for rest, state := text, -1; rest != ""; {
		var word string
		word, rest, _, state = firstWord(rest, state)
		narrow = max(narrow, s.width(strings.TrimSpace(word)))
	}
	for width-narrow > s.Size {
		middle := (width + narrow) / 2
		if lines := s.Wrap(text, middle); len(lines) > len(best) {
			narrow = middle
		} else {
			best, width = lines, middle
		}
	}
	return best
}

// Fit balances a text in at most the given number of lines, shrinking it as far
// as the least size if need be. It reports false if even that is too large.
func (s Style) Fit(text string, width float64, lines int, leastSize float64) (Paragraph, bool) {
	if s.Sized(min(leastSize, s.Size)).Line(text).Width > width*float64(lines+1) {
		return nil, false
	}
	for len(s.Wrap(text, width)) > lines {
		if s.Size <= leastSize {
			return nil, false
		}
		s.Size = max(s.Size*0.93, leastSize)
	}
	return s.Balance(text, width), true
}

// Width returns the width of the longest line.
func (p Paragraph) Width() float64 {
	width := 0.0
	for _, l := range p {
		width = max(width, l.Width)
	}
	return width
}

// Height returns the room that the lines take.
func (p Paragraph) Height() float64 {
	height := 0.0
	for _, l := range p {
		height += l.Height()
	}
	return height
}

// At places the paragraph in a column with the given top left corner and width.
func (p Paragraph) At(x, top, width float64, align Align) []scene.Item {
	var items []scene.Item
	for _, l := range p {
		items = append(items, l.At(x+(width-l.Width)*float64(align)/2, top+l.Ascent)...)
		top += l.Height()
	}
	return items
}
