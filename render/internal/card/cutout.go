package card

import (
	"math"
	"strings"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square/puzzle"
)

// drawCutOuts sets a puzzle's numbers, in rising order, as cards of the size of its cells, between dashed lines.
func (c *card) drawCutOuts(page *scene.Page, p puzzle.Puzzle, x, y float64) {
	grid := c.Clues(p, x, y, c.side)
	cells := scene.Cells{Origin: grid.Origin, Order: p.Clues.Order(), Pitch: grid.Pitch}
	const dash = 7 // points, with its gap
	length := float64(cells.Order) * cells.Pitch
	dashes := math.Round(length / dash)
	lines := scene.Path{Stroke: scene.Stroke{Width: block.Hairline, Color: block.Black}}
	for k := range cells.Order + 1 {
		across := float64(k) * cells.Pitch
		for i := range int(dashes) + 1 {
			from, to := max(float64(i)-0.27, 0)*length/dashes, min(float64(i)+0.27, dashes)*length/dashes
			lines.Polyline(cells.Origin.Plus(from, across), cells.Origin.Plus(to, across))
			lines.Polyline(cells.Origin.Plus(across, from), cells.Origin.Plus(across, to))
		}
	}
	page.Add(lines)
	style := c.At(grid.Size)
	for i, number := range exact.Sorted(p.Rules.Numbers) {
		f := face.Of(number, p.Clues.Notation()).Local(c.String())
		middle := cells.Cell(i/cells.Order, i%cells.Order).Centre()
		page.Add(style.CentredFace(f, middle)...)
		// Once it is cut out, a 6 needs a line under it to tell it from a 9.
		if text := f.String(); strings.Trim(text, "0689") == "" && strings.ContainsAny(text, "69") {
			width, thickness := style.Face(f).Width, max(style.Size/22, block.Hairline)
			page.Add(block.Rule(middle.X-width/2, middle.Y+0.48*style.Size, width, thickness, block.Black))
		}
	}
}
