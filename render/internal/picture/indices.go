package picture

import (
	"math"
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// Indices say whether rows and columns are numbered, and from what.
type Indices uint8

// The numberings, which package render publishes.
const (
	NoIndices Indices = iota
	FromZero
	FromOne
)

// Shown returns the number of a row or column that is counted from 0: as the
// picture has it, or as people count if it has none.
func (in Indices) Shown(index int) int {
	if in == FromZero {
		return index
	}
	return index + 1
}

// indexStyle is smaller and paler than the numbers in the cells, which an index must not be taken for.
func (l Look) indexStyle(pitch, typeSize float64) typeset.Style {
	return l.Style(pitch*IndexSize(typeSize), l.Muted)
}

// IndexSize returns the size of the indices beside numbers of the given size, both in cells.
func IndexSize(typeSize float64) float64 { return min(0.27, max(0.2, typeSize*0.8)) }

// IndexRoom returns the room that the indices take to the left of a square and above it.
func (l Look) IndexRoom(order int, pitch, typeSize float64) (left, top float64) {
	if l.Indices == NoIndices {
		return 0, 0
	}
	style := l.indexStyle(pitch, typeSize)
	width := style.Line(strconv.Itoa(l.Indices.Shown(order - 1))).Width
	return math.Ceil(width + style.Size*indexGap), math.Ceil(2*style.Axis() + style.Size*indexGap)
}

// indexGap parts an index from the frame, in ems.
const indexGap = 0.55

// DrawIndices numbers the rows of a grid to the left of a corner, and its columns above it.
func (l Look) DrawIndices(grid scene.Cells, corner scene.Point, typeSize float64) (items []scene.Item) {
	style := l.indexStyle(grid.Pitch, typeSize)
	gap := style.Size * indexGap
	for i := 0; i < grid.Order && l.Indices != NoIndices; i++ {
		line, middle := style.Line(strconv.Itoa(l.Indices.Shown(i))), grid.Cell(i, i).Centre()
		items = append(items, line.At(middle.X-line.Width/2, corner.Y-gap)...)
		items = append(items, line.At(corner.X-gap-line.Width, middle.Y+style.Axis())...)
	}
	return items
}

// DescribeIndices returns what an alt text says of the indices, if there are any.
func (l Look) DescribeIndices() []string {
	if l.Indices == NoIndices {
		return nil
	}
	return []string{l.Say("figure.alt.indices", strconv.Itoa(l.Indices.Shown(0)))}
}
