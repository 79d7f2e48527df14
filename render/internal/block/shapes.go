package block

import (
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// Hairline is the thinnest line that survives a photocopier.
const Hairline = 0.5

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

func ruleWidth(side float64) float64  { return min(max(side/240, Hairline), 1.1) }
func frameWidth(side float64) float64 { return 2.4 * ruleWidth(side) }

// Side returns that of a grid, frame included, whose cells have at least a pitch.
func Side(order int, pitch float64) float64 {
	inside := float64(order) * pitch
	return inside + frameWidth(inside+3)
}

// Pitch returns the side of a cell, in a grid whose frame fills a given side.
func Pitch(order int, side float64) float64 { return (side - frameWidth(side)) / float64(order) }

// Grid returns plain numbers of a size, in a frame that fills the square at x, y.
func (l Locale) Grid(numbers *square.Grid, x, y, side, size float64) typeset.Grid {
	frame := frameWidth(side)
	return typeset.Grid{
		Numbers: numbers, Origin: scene.Pt(x+frame/2, y+frame/2), Pitch: Pitch(numbers.Order(), side),
		Rule: scene.Stroke{Width: ruleWidth(side), Color: Black}, Frame: scene.Stroke{Width: frame, Color: Black},
		Fonts: l.Fonts, Language: l.String(), Size: size, Looks: []typeset.Look{{Ink: Black}},
	}
}
