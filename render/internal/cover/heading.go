package cover

import (
	"regexp"
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/glyph"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// fitBox sets a heading in even, close lines, as large as a box holds and no larger than
// its style. It cuts a word only to stay legible, and reports false if even that fails.
func fitBox(style typeset.Style, text string, width, height float64) (typeset.Paragraph, bool) {
	text = strings.TrimSpace(text)
	if tied := tiePhrases(text); 0.45*style.WidestWord(tied) <= width { // worth smaller type, up to a point
		text = tied
	}
	style.Size = max(style.Size*min(1, width/style.WidestWord(text)), leastType)
	for ; ; style.Size = max(0.97*style.Size, leastType) {
		if closeUp(style.Wrap(text, width), style.Size).Height() <= height {
			return closeUp(style.Balance(text, width), style.Size), true
		}
		if style.Size == leastType {
			return nil, false
		}
	}
}

// tiePhrases forbids a break inside a run of Chinese, where it may part a word, and after a number.
func tiePhrases(text string) string {
	const wordJoiner = "\u2060"
	return regexp.MustCompile(`[0-9]?\p{Han}+`).ReplaceAllStringFunc(text, func(phrase string) string {
		return strings.Join(strings.Split(phrase, ""), wordJoiner)
	})
}

// closeUp takes out the leading that large type does not need, as far as its accents and tails allow.
func closeUp(lines typeset.Paragraph, size float64) typeset.Paragraph {
	for i, line := range lines {
		ink := inkOf(line.At(0, 0))
		lines[i].Ascent, lines[i].Descent = max(0.84*size, 0.06*size-ink.Y), max(0.24*size, ink.Bottom())
	}
	return lines
}

// addBold adds a heading. The embedded Chinese has no bold, and keeps the text around it
// regular, so a line is drawn round large type that should have been bold.
func (w *wrap) addBold(items []scene.Item) {
	for _, item := range items {
		text, ok := item.(scene.Text)
		stroke := scene.Stroke{Width: text.Size / 30, Color: text.Color}
		isBold := ok && strings.HasSuffix(text.Face.Name(), "-Bold")
		if ok && w.Fonts == (fonts.Set{}) && !isBold && stroke.Width >= leastLine {
			outline := glyph.Path(text)
			outline.Fill, outline.Stroke = scene.Color{}, stroke
			w.page.Add(outline)
		}
		w.page.Add(item)
	}
}
