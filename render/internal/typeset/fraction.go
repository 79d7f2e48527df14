package typeset

import (
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
)

// The proportions of a stacked fraction, in ems.
const (
	barThickness = 0.06
	barOverhang  = 0.06 // past the wider of the two numbers, each side
	barGap       = 0.16 // from the middle of the bar to the digits
	fractionSide = 0.08 // clear space beside the bar
)

// A fraction is the places of a stacked fraction's parts.
type fraction struct {
	num, den scene.Point
	bar      scene.Box
}

// stack lays out a fraction from the left end of the middle of its bar.
func stack(ink scene.Ink, num, den string, at scene.Point) fraction {
	width := barWidth(ink.Face, num, den) * ink.Size
	centred := func(text string) float64 { return at.X + (width-ink.Face.Width(text)*ink.Size)/2 }
	return fraction{
		num: scene.Point{X: centred(num), Y: at.Y - barGap*ink.Size},
		den: scene.Point{X: centred(den), Y: at.Y + (barGap+2*axis(ink.Face))*ink.Size},
		bar: scene.Box{Rect: scene.Rect{X: at.X, Y: at.Y - barThickness*ink.Size/2, W: width, H: barThickness * ink.Size}, Fill: ink.Color},
	}
}

func barWidth(face *fonts.Face, num, den string) float64 {
	return max(face.Width(num), face.Width(den)) + 2*barOverhang
}

func stackHeight(face *fonts.Face) float64 { return 2 * (barGap + 2*axis(face)) }

// axis is the height of the middle of a digit, in ems.
func axis(face *fonts.Face) float64 { return middleOf(face.Glyph('0')) }

// minusAxis is the height of the minus sign, with which a bar lines up.
func minusAxis(face *fonts.Face) float64 { return middleOf(face.Glyph('−')) }

func middleOf(g fonts.Glyph) float64 { return -(g.Top + g.Bottom) / 2 }
