// Package typeset measures and places text and numbers for the layouts.
package typeset

import (
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
)

// A Style is how a text is set.
type Style struct {
	Fonts  fonts.Set
	Size   float64
	Weight fonts.Weight
	Color  scene.Color
	// Stack sets "3/8" as a stacked fraction. It is not for users' own text.
	Stack bool
}

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Bold returns the style in bold.
func (s Style) Bold() Style {
	s.Weight = fonts.Bold
	return s
}

// Check returns a *fonts.CharacterError if a text cannot be printed. A layout
// checks users' texts before it sets them, since setting leaves such characters out.
func Check(set fonts.Set, texts ...string) error {
	for _, text := range texts {
		if _, err := set.Runs(text, fonts.Regular); err != nil {
			return err
		}
	}
	return nil
}

// The room that a line takes above and below its baseline, in ems. It holds
// the stacked accents of Vietnamese.
const (
	ascent  = 1.02
	descent = 0.30
)

// A Line is a measured text, ready to place.
type Line struct {
	Width, Ascent, Descent float64
	texts                  []scene.Text // placed from an origin of 0, 0
	bars                   []scene.Box
}

// Line sets a text on one line.
func (s Style) Line(text string) Line {
	line := Line{Ascent: ascent * s.Size, Descent: descent * s.Size}
	for s.Stack {
		before, num, den, after, found := cutFraction(text)
		if !found {
			break
		}
		line.addText(s, before)
		line.addFraction(s, num, den)
		text = after
	}
	line.addText(s, text)
	return line
}

// Height returns the distance from this line's baseline to the next one's.
func (l Line) Height() float64 { return l.Ascent + l.Descent }

// At places the line with its baseline starting at the given point.
func (l Line) At(x, baseline float64) []scene.Item {
	items := make([]scene.Item, 0, len(l.texts)+len(l.bars))
	for _, t := range l.texts {
		t.At = scene.Point{X: t.At.X + x, Y: t.At.Y + baseline}
		items = append(items, t)
	}
	for _, b := range l.bars {
		b.X, b.Y = b.X+x, b.Y+baseline
		items = append(items, b)
	}
	return items
}

// Centred sets a number or a short label with the middle of its digits at a point.
func (s Style) Centred(text string, at scene.Point) []scene.Item {
	line := s.Line(text)
	return line.At(at.X-line.Width/2, at.Y+s.Axis())
}

// Axis returns the height of the middle of a digit above the baseline.
func (s Style) Axis() float64 { return axis(s.Fonts.Digits(s.Weight)) * s.Size }

// width is Line(text).Width, without the work of setting a plain text.
func (s Style) width(text string) float64 {
	if s.isPlain(text) && (!s.Stack || !strings.Contains(text, "/")) {
		return s.Fonts.Digits(s.Weight).Width(text) * s.Size
	}
	return s.Line(text).Width
}

// isPlain reports whether a text is printable ASCII and minus signs in the
// embedded faces, and so all in the face of the digits.
func (s Style) isPlain(text string) bool {
	for _, r := range text {
		if r < ' ' || r > '~' && r != '−' {
			return false
		}
	}
	return s.Fonts.Own == nil
}

func (l *Line) addText(s Style, text string) {
	var runs []fonts.Run
	if text != "" && s.isPlain(text) {
		runs = []fonts.Run{{Face: s.Fonts.Digits(s.Weight), Text: text}}
	} else {
		runs, _ = s.Fonts.Runs(text, s.Weight) // see Check
	}
	for _, run := range runs {
		l.texts = append(l.texts, scene.Text{At: scene.Point{X: l.Width}, Ink: scene.Ink{Face: run.Face, Size: s.Size, Color: s.Color}, Text: run.Text})
		l.Width += run.Face.Width(run.Text) * s.Size
	}
}

func (l *Line) addFraction(s Style, num, den string) {
	ink := scene.Ink{Face: s.Fonts.Digits(s.Weight), Size: s.Size, Color: s.Color}
	left, middle := l.Width+fractionSide*s.Size, -minusAxis(ink.Face)*s.Size
	f := stack(ink, num, den, scene.Point{X: left, Y: middle})
	l.texts = append(l.texts, scene.Text{At: f.num, Ink: ink, Text: num}, scene.Text{At: f.den, Ink: ink, Text: den})
	l.bars = append(l.bars, f.bar)
	l.Width = f.bar.Right() + fractionSide*s.Size
	reach := (stackHeight(ink.Face)/2 + 0.15) * s.Size
	l.Ascent, l.Descent = max(l.Ascent, reach-middle), max(l.Descent, reach+middle)
}

// cutFraction finds the first "digits/digits" in a text.
func cutFraction(text string) (before, num, den, after string, found bool) {
	const digits = "0123456789"
	for i := range len(text) {
		if text[i] != '/' {
			continue
		}
		before, after = strings.TrimRight(text[:i], digits), strings.TrimLeft(text[i+1:], digits)
		if num, den = text[len(before):i], text[i+1:len(text)-len(after)]; num != "" && den != "" {
			return before, num, den, after, true
		}
	}
	return "", "", "", "", false
}
