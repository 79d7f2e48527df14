package card

import (
	"math"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// A bank is a box of the numbers to use, in rows and columns.
type bank struct {
	style              typeset.Style
	across, down, edge float64 // the room for one number, and around them all
}

// newBank returns a bank for numbers that at size 1 are no larger than widest.
func newBank(style typeset.Style, widest typeset.Line) bank {
	em := style.Size
	return bank{style, (widest.Width + 0.65) * em, (1.3*widest.Height() - 0.4) * em, 0.3 * em}
}

// rows returns how many rows hold count numbers: 0 if none would.
func (b bank) rows(count int, width float64) int {
	columns := int((width-2*b.edge)/b.across + 1e-9)
	if columns < 1 {
		return 0
	}
	return block.DivideUp(count, columns)
}

func (b bank) height(count int, width float64) float64 {
	rows := b.rows(count, width)
	if rows == 0 {
		return math.Inf(1)
	}
	return float64(rows)*b.down + 2*b.edge
}

// width returns the least width at which count numbers fit a height.
func (b bank) width(count int, height float64) float64 {
	rows := max(int((height-2*b.edge)/b.down), 1)
	return float64(block.DivideUp(count, rows))*b.across + 2*b.edge
}

// draw spreads numbers evenly over an area that is large enough. They are in
// rising order, which tells nothing of their places.
func (b bank) draw(page *scene.Page, numbers []square.Number, in square.Notation, language string, area scene.Rect) {
	rows := b.rows(len(numbers), area.W)
	columns := block.DivideUp(len(numbers), rows)
	page.Add(block.Outline(area, b.style.Size/2.5))
	inside := area.Inset(b.edge)
	across, down := inside.W/float64(columns), inside.H/float64(rows)
	for i, x := range exact.Sorted(numbers) {
		at := scene.Pt(inside.X+(float64(i%columns)+0.5)*across, inside.Y+(float64(i/columns)+0.5)*down)
		if i/columns == rows-1 {
			at.X += float64(rows*columns-len(numbers)) * across / 2
		}
		page.Add(b.style.CentredFace(face.Of(x, in).Local(language), at)...)
	}
}
