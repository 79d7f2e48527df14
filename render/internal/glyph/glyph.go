// Package glyph gives every back end the same outlines for a character.
package glyph

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/magicsquare.git/fonts"
)

// Em returns the font units to an em.
func Em(face *fonts.Face) float64 { return float64(face.Font().UnitsPerEm()) }

// Outline returns closed contours of lines and quadratic curves, to be filled by
// the non-zero rule. The raw value of each coordinate is in font units, from the
// origin on the baseline, with y growing downwards.
func Outline(face *fonts.Face, r rune) sfnt.Segments {
	index := face.Glyph(r).Index
	if index == 0 {
		return nil
	}
	// It cannot fail: a glyph that does not load has an index of 0.
	outline, _ := face.Font().LoadGlyph(nil, index, fixed.Int26_6(Em(face)), nil)
	// sfnt makes a contour of one control point a curve with no start.
	for len(outline) > 0 && outline[0].Op != sfnt.SegmentOpMoveTo {
		outline = outline[1:]
	}
	return outline
}
