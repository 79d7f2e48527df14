package figure

import (
	"math"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// fillByHeat colours each cell by where its number lies between the least and
// the greatest. The looks are the ramp, a blank, and the ramp in bold for the
// cells that an answer fills, at half as many levels.
func (f *figure) fillByHeat(shown *typeset.Grid) {
	const blank, bold = theme.HeatLevels, theme.HeatLevels + 1
	var all []typeset.Look
	for level := range theme.HeatLevels {
		all = append(all, typeset.Look{Fill: theme.HeatColor(level), Ink: theme.StrongestOn(theme.HeatColor(level))})
	}
	if f.grid.Blanks() > 0 || f.solved != nil {
		all = append(all, f.CellLook(f.Shade(0.08), f.Ink, fonts.Regular))
	}
	for level := 0; f.solved != nil && level < theme.HeatLevels; level += 2 {
		all = append(all, typeset.Look{Fill: all[level].Fill, Ink: all[level].Ink, Weight: fonts.Bold})
	}
	grid, least, greatest := f.grid, f.least, f.greatest
	if ranks, built := grid.Ranks(); built { // the same colours, without the arithmetic of fractions
		n := int64(grid.Order())
		grid, least, greatest = ranks, square.Int(1), square.Int(n*n)
	}
	perUnit := 0.0
	if span := greatest.Sub(least).Float64(); span > 0 {
		perUnit = (theme.HeatLevels - 0.001) / span
	}
	lowest, _ := least.Int64()
	_, narrow := greatest.Sub(least).Int64()
	narrow = narrow && least == square.Int(lowest) && f.solved == nil
	shown.Looks, shown.Choose = all, func(r int, looks []uint8, scratch []int64) []int64 {
		scratch, whole := grid.AppendInts(scratch[:0], r)
		if whole && narrow {
			for c, v := range scratch[:len(looks)] {
				looks[c] = uint8(float64(v-lowest) * perUnit)
			}
			return scratch
		}
		for c := range looks {
			cell := square.Cell{Row: r, Col: c}
			x := grid.At(cell)
			looks[c] = uint8(min(x.Sub(least).Float64()*perUnit, theme.HeatLevels-1))
			if x.IsBlank() {
				looks[c] = blank
			} else if f.solved[cell] {
				looks[c] = bold + looks[c]/2
			}
		}
		return scratch
	}
}

// heatLegend is the ramp between its two ends, for a map without numbers. A
// thumbnail has none, nor has a map of a pixel a cell, which is all data, unless it is one of several.
func (f *figure) heatLegend(width, pitch float64) picture.Drawing {
	if width < 240 || pitch == 1 && f.typeSize > 0 || f.least.IsBlank() {
		return picture.Drawing{}
	}
	style := f.Prose(max(11, math.Round(width/36)))
	least, greatest := style.Face(f.face(f.least)), style.Face(f.face(f.greatest))
	space := style.Size / 2
	bar := math.Floor(min(width/2, width-2*(max(least.Width, greatest.Width)+space)))
	if bar < width/5 {
		return picture.Drawing{}
	}
	middle := math.Round(style.Size*0.4 + max(least.Height(), greatest.Height())*0.7)
	thickness := math.Round(style.Size * 0.4)
	height := middle + math.Ceil(max(least.Descent, greatest.Descent)+style.Axis())
	return picture.Drawing{W: width, H: height, At: func(corner scene.Point) []scene.Item {
		left, y := corner.X+math.Floor((width-bar)/2), corner.Y+middle
		baseline := y + style.Axis()
		items := append(least.At(left-space-least.Width, baseline), greatest.At(left+bar+space, baseline)...)
		for level := range theme.HeatLevels {
			// Each band runs to the end, so that no seam shows between two.
			from := math.Floor(bar * float64(level) / theme.HeatLevels)
			band := scene.Rect{X: left + from, Y: y - thickness, W: bar - from, H: 2 * thickness}
			items = append(items, scene.Box{Rect: band, Fill: theme.HeatColor(level)})
		}
		return items
	}}
}
