package cover

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/glyph"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// drawSpine letters the title above the ribbon and the author below it, and notes what it has to leave off.
func (w *wrap) drawSpine() {
	if w.Pages < leastLetteredPages {
		w.notes = append(w.notes, w.Say("cover.spine.few", strconv.Itoa(leastLetteredPages)))
		return
	}
	const rounding = 0.05 // of the numbers in a file
	area := w.spine.Inset(foldClearance + rounding)
	top, bottom := w.spine.Y+w.margin, w.spine.Bottom()-w.margin
	upper := scene.Rect{X: area.X, Y: top, W: area.W, H: w.ribbon.Y - w.em - top}
	lower := scene.Rect{X: area.X, Y: top, W: area.W, H: bottom - top}.Below(w.ribbon.Bottom() + w.em)
	style, title, subtitle := w.verbatim(2.6, w.ink).Bold(), w.Title, strings.TrimSpace(w.Subtitle)
	size := w.sizeOnSpine(style, title, upper)
	if size < leastType {
		w.notes = append(w.notes, w.Say("cover.spine.no-title", strconv.Itoa(leastType)))
		return
	}
	// The subtitle tells volumes apart on a shelf, but may not halve the title.
	if both := block.JoinLabels(title, subtitle); w.sizeOnSpine(style, both, upper) >= max(leastType, size/2) {
		title = both
	} else {
		w.notes = append(w.notes, w.Say("cover.spine.no-subtitle"))
	}
	size = w.letter(style, title, upper)
	if w.letter(w.verbatim(0, w.light).Sized(max(0.75*size, leastType)), w.Author, lower) == 0 {
		w.notes = append(w.notes, w.Say("cover.spine.no-author", strconv.Itoa(leastType)))
	}
}

// sizeOnSpine returns the size, up to the style's, at which a text fits down an area.
func (w *wrap) sizeOnSpine(style typeset.Style, text string, area scene.Rect) float64 {
	// A wide spine keeps more air than the press asks for.
	room := min(area.W, max(0.55*w.spine.W, 1.5*leastType))
	unit := inkOf(downwards(style.Sized(100), text, scene.Point{}))
	if unit.H == 0 {
		return style.Size
	}
	return min(style.Size, 100*room/unit.W, 100*area.H/unit.H)
}

// letter sets a text down the middle of an area, and returns its size, or 0 if that would be too small.
func (w *wrap) letter(style typeset.Style, text string, area scene.Rect) float64 {
	style.Size = w.sizeOnSpine(style, text, area)
	if style.Size < leastType {
		return 0
	}
	middle := inkOf(downwards(style, text, scene.Point{})).Centre()
	w.page.Add(downwards(style, text, area.Centre().Plus(-middle.X, -middle.Y))...)
	return style.Size
}

// downwards sets a text from a point on its axis, to read from top to bottom.
// Chinese characters stand upright, as on any Chinese spine; the rest lies on its side.
func downwards(style typeset.Style, text string, at scene.Point) []scene.Item {
	var items []scene.Item
	runs, _ := style.Fonts.Runs(strings.Join(strings.Fields(text), " "), style.Weight) // it has been checked
	for _, run := range runs {
		ink := scene.Ink{Face: run.Face, Size: style.Size, Color: style.Color}
		for rest := run.Text; rest != ""; {
			piece := rest
			if i := strings.IndexFunc(rest, isHan); i > 0 {
				piece = rest[:i]
			} else if i == 0 {
				piece = string([]rune(rest)[0])
			}
			length := run.Face.Width(piece) * style.Size
			if strings.ContainsFunc(piece, isHan) {
				const rise = 0.88 // from the baseline to the top of the character's square
				items = append(items, scene.Text{At: at.Plus(-length/2, rise*style.Size), Ink: ink, Text: piece})
			} else {
				items = append(items, glyph.Turned(scene.Text{At: at.Plus(-style.Axis(), 0), Ink: ink, Text: piece}))
			}
			at, rest = at.Plus(0, length), rest[len(piece):]
		}
	}
	return items
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func inkOf(items []scene.Item) (ink scene.Rect) {
	for _, item := range items {
		switch bounds := item.Bounds(); {
		case ink.H == 0:
			ink = bounds
		case bounds.H > 0:
			ink = ink.Union(bounds)
		}
	}
	return ink
}
