package typeset

import (
	"iter"
	"slices"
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
func (s Style) Wrap(text string, width float64) Paragraph { return s.WrapEnding(text, width, 0) }

// WrapEnding is Wrap for one paragraph. It brings words down to a last line that is narrower
// than least, as long as the line above stays the longer.
func (s Style) WrapEnding(text string, width, least float64) Paragraph {
	lines := s.breakLines(text, width)
	for n := len(lines); n > 1 && s.width(lines[n-1]) < least; {
		words := slices.Collect(wordsOf(lines[n-2]))
		down := words[len(words)-1]
		above, last := strings.TrimSuffix(lines[n-2], down), down+lines[n-1]
		if s.width(trimEnd(above)) < s.width(last) {
			break
		}
		lines[n-2], lines[n-1] = above, last
	}
	var set Paragraph
	for _, line := range lines {
		set = append(set, s.Line(trimEnd(line)))
	}
	return set
}

// breakLines returns the text of each line, with the spaces at its end.
func (s Style) breakLines(text string, width float64) (lines []string) {
	if s.Stack {
		text = face.Tie(text)
	}
	length, used := 0, 0.0 // of the line so far, in bytes and in points
	end := func() {
		lines, text = append(lines, text[:length]), text[length:]
		length, used = 0, 0
	}
	add := func(piece string, visible, whole float64) {
		if length > 0 && used+visible > width+1e-6 {
			end()
		}
		length, used = length+len(piece), used+whole
	}
	for word := range wordsOf(text) {
		bare := trimEnd(word)
		if visible := s.width(bare); visible <= width+1e-6 {
			add(word, visible, visible+s.width(word[len(bare):]))
		} else {
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				w := s.width(letters.Str())
				add(letters.Str(), w, w)
			}
		}
		if length == len(text) || uniseg.HasTrailingLineBreakInString(word) {
			end()
		}
	}
	return lines
}

func trimEnd(line string) string { return strings.TrimRight(line, " \r\n") }

// wordsOf cuts a text wherever a line may end.
func wordsOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start, rest, state := text, text, -1; rest != ""; {
			_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			word := start[:len(start)-len(rest)]
			if rest != "" && staysWith(word, rest) {
				continue
			}
			if start = rest; !yield(word) {
				return
			}
		}
	}
}

// staysWith forbids some breaks that Unicode allows: inside a range such as 33–36, between a
// number and the word that it is joined to, as in 3×3-Quadrat, and inside « French quotes ».
func staysWith(word, rest string) bool {
	isDigit := func(text string, i int) bool { return i >= 0 && text[i]-'0' <= 9 }
	if after, closes := strings.CutPrefix(rest, "»"); closes && strings.HasSuffix(word, " ") {
		return after == "" || strings.ContainsAny(after[:1], " \r\n.,;:!?)") // else it opens a German one
	}
	return strings.HasSuffix(word, "-") && isDigit(word, len(word)-2) ||
		strings.HasSuffix(word, "–") && isDigit(rest, 0) || word == "« "
}

// WidestWord returns the least width at which no word of a text is cut.
func (s Style) WidestWord(text string) (widest float64) {
	for word := range wordsOf(text) {
		widest = max(widest, s.width(trimEnd(word)))
	}
	return widest
}

// Balance is Wrap with the lines made as even as they can be, for headings and
// captions, so that no word is left alone on the last one.
func (s Style) Balance(text string, width float64) Paragraph {
	best := s.Wrap(text, width)
	if len(best) < 2 {
		return best
	}
	for narrow := s.WidestWord(text); width-narrow > s.Size; {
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
