// Package block sets the pieces that worksheets and books share: a page's worth
// of puzzles, rows of answers, and worked solutions.
//
// A [Set] surveys its puzzles once, for the most room that any of them needs.
// Layouts are fitted to that worst case, so the number of pages is known, and
// every page is known to fit, before one is made.
package block

import (
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
)

// MM is a millimetre, in points.
const MM = 72 / 25.4

// Hairline is the thinnest line that survives a photocopier.
const Hairline = 0.5

// The inks. Pages are printed and copied in black.
var (
	Black = scene.Grey(0)
	Soft  = scene.Grey(80)
	Faint = scene.Grey(150)
	Tint  = scene.Grey(228)
	White = scene.Grey(255)
)

// A Voice is the language and the faces of a document.
type Voice struct {
	words.Language
	Fonts fonts.Set
}

// A Kit is the sizes that a document is set at.
type Kit struct {
	Voice
	Em    float64 // of running text
	Least float64 // of any type

	leastNumber, roomyNumber float64 // in a puzzle's cell; the least holds for its rules too
	roomyCell, largestCell   float64
	keyNumber, keyCell       float64 // what an answer is given where the page allows
}

// Kit returns the sizes for a page whose type is scale times that of A4.
func (v Voice) Kit(scale float64, largePrint bool) Kit {
	k := Kit{Voice: v, Em: max(11.5*scale, 9), Least: 7, leastNumber: 7, roomyNumber: 13,
		roomyCell: 12 * MM, largestCell: 40 * MM * scale * scale, keyNumber: 7, keyCell: 17}
	if largePrint {
		k.Em, k.Least = max(k.Em, 16), 12
		k.leastNumber, k.roomyNumber, k.roomyCell = 16, 22, 18*MM
		k.keyNumber, k.keyCell = 14, 30
	}
	k.largestCell = max(k.largestCell, k.roomyCell)
	return k
}

// Text returns the style for the product's own words, at a multiple of Em.
func (k Kit) Text(ems float64) typeset.Style { return k.at(max(ems*k.Em, k.Least)) }

// RulesText returns the style for a puzzle's rules, which are never smaller than its clues may be.
func (k Kit) RulesText(ems float64) typeset.Style { return k.at(max(ems*k.Em, k.leastNumber)) }

// Verbatim returns the style for a user's text, in which "3/4" may be a date.
func (k Kit) Verbatim(ems float64) typeset.Style {
	style := k.Text(ems)
	style.Stack = false
	return style
}

func (v Voice) at(size float64) typeset.Style {
	return typeset.Style{Fonts: v.Fonts, Size: size, Color: Black, Stack: true}
}

// Quiet returns a style in grey, for what the eye should pass over.
func Quiet(style typeset.Style) typeset.Style {
	style.Color = Soft
	return style
}

// Rule returns a level line that hangs from y.
func Rule(x, y, width, thickness float64, color scene.Color) scene.Box {
	return scene.Box{Rect: scene.Rect{X: x, Y: y, W: width, H: thickness}, Fill: color}
}

// Outline returns a box with round corners, drawn inside area.
func Outline(area scene.Rect, radius float64) scene.Path {
	path := scene.Path{Stroke: scene.Stroke{Width: 0.6, Color: Soft}}
	path.RoundedRect(area.Inset(path.Stroke.Width/2), radius)
	return path
}

// Pages returns how many pages hold count things.
func Pages(count, perPage int) int { return (count + perPage - 1) / perPage }
