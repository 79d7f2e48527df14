package render

import (
	"math"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A drawing is a measured part of a figure, ready to place by its top left corner.
type drawing struct {
	w, h float64
	at   func(corner scene.Point) []scene.Item
}

// stackDrawings sets drawings one under another, centred, with a gap between.
func stackDrawings(gap float64, parts ...drawing) drawing {
	var whole drawing
	for _, part := range parts {
		whole.w, whole.h = max(whole.w, part.w), whole.h+part.h+gap
	}
	whole.h -= gap
	whole.at = func(corner scene.Point) []scene.Item {
		var items []scene.Item
		for _, part := range parts {
			items = append(items, part.at(scene.Point{X: corner.X + math.Floor((whole.w-part.w)/2), Y: corner.Y})...)
			corner.Y += part.h + gap
		}
		return items
	}
	return whole
}

// rowOfDrawings sets drawings side by side, with their tops level.
func rowOfDrawings(gap float64, parts ...drawing) drawing {
	var whole drawing
	for _, part := range parts {
		whole.w, whole.h = whole.w+part.w+gap, max(whole.h, part.h)
	}
	whole.w -= gap
	whole.at = func(corner scene.Point) []scene.Item {
		var items []scene.Item
		for _, part := range parts {
			items = append(items, part.at(corner)...)
			corner.X += part.w + gap
		}
		return items
	}
	return whole
}

func centredText(text typeset.Paragraph, width float64) drawing {
	return drawing{width, math.Ceil(text.Height()), func(corner scene.Point) []scene.Item { return text.At(corner.X, corner.Y, width, typeset.Centre) }}
}

// besideBoard sets a legend to the right of a board, level with its middle.
func besideBoard(board, legend drawing, gap float64) drawing {
	space := drawing{0, math.Floor(max(0, board.h-legend.h) / 2), func(scene.Point) []scene.Item { return nil }}
	return rowOfDrawings(gap, board, stackDrawings(0, space, legend))
}
