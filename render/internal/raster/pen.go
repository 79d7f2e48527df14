package raster

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"example.com/magicsquare.git/render/internal/scene"
)

const (
	// tileWidth is the most that gg draws at once. Its rasteriser searches a list
	// of the edges in a row at every step, so wide or crowded rows take it an age.
	tileWidth = 512
	// crowd is the length of line, in pixels, that gg strokes at once.
	crowd = 1024
	// guard is a border round a tile, since gg goes wrong next to negative coordinates.
	guard = 2
)

// A pen has gg draw shapes on a tile, and lifts them off as masks.
type pen struct {
	gg     *gg.Context
	sheet  *image.RGBA // clear between shapes
	corner scene.Point // of the sheet, in the picture
	lifted mask
	near   []line
}

// begin readies a sheet that holds the tile.
func (p *pen) begin(tile image.Rectangle) {
	need := image.Rectangle{Max: tile.Inset(-guard).Size()}
	if p.sheet == nil || !need.In(p.sheet.Rect) {
		if p.sheet != nil {
			need = need.Union(p.sheet.Rect)
		}
		p.sheet = image.NewRGBA(image.Rect(0, 0, (need.Dx()+31)&^31, (need.Dy()+31)&^31))
		p.gg = gg.NewContextForRGBA(p.sheet)
		p.gg.SetRGB(1, 1, 1)
	}
	// gg rounds towards 0 to a 64th of a pixel.
	p.corner = scene.Point{X: float64(tile.Min.X-guard) - 1.0/128, Y: float64(tile.Min.Y-guard) - 1.0/128}
}

func (p *pen) moveTo(to scene.Point) { p.gg.MoveTo(to.X-p.corner.X, to.Y-p.corner.Y) }
func (p *pen) lineTo(to scene.Point) { p.gg.LineTo(to.X-p.corner.X, to.Y-p.corner.Y) }

// lift returns the tile's mask, good until the next, and clears what was drawn.
func (p *pen) lift(tile, drawn image.Rectangle) *mask {
	origin := tile.Min.Sub(image.Pt(guard, guard))
	area := tile.Intersect(drawn)
	p.lifted = mask{Pix: slices.Grow(p.lifted.Pix[:0], area.Dx()*area.Dy()), Stride: area.Dx(), Rect: area}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.sheet.Pix[p.sheet.PixOffset(area.Min.X-origin.X, y-origin.Y):][:4*area.Dx()]
		for alpha := 3; alpha < len(row); alpha += 4 {
			p.lifted.Pix = append(p.lifted.Pix, row[alpha])
		}
	}
	dirty := drawn.Sub(origin).Inset(-1).Intersect(p.sheet.Rect)
	for y := dirty.Min.Y; y < dirty.Max.Y; y++ {
		clear(p.sheet.Pix[p.sheet.PixOffset(dirty.Min.X, y):][:4*dirty.Dx()])
	}
	return &p.lifted
}

// fill returns the mask of a shape that reaches at most a pixel past the tile.
func (p *pen) fill(s shape, tile image.Rectangle) *mask {
	p.begin(tile)
	for _, polygon := range s {
		p.moveTo(polygon[0])
		for _, to := range polygon[1:] {
			p.lineTo(to)
		}
	}
	p.gg.Fill()
	return p.lift(tile, s.bounds())
}

// maskOf returns a small shape's mask, to keep.
func (p *pen) maskOf(s shape) *mask {
	m := *p.fill(s, s.bounds())
	m.Pix = slices.Clone(m.Pix)
	return &m
}

// stroke returns the mask of the lines within a tile.
func (p *pen) stroke(lines []line, width float64, tile image.Rectangle) *mask {
	const shortest = 0.16 // in pixels; gg drops a shorter step
	p.begin(tile)
	p.gg.SetLineWidth(width)
	view := windowOn(tile, width/2+1)
	var drawn extent
	var end, at scene.Point // of the last line, and of what gg has of it
	waiting := 0.0
	for _, whole := range lines {
		l, shows := view.cutLine(whole)
		if !shows {
			continue
		}
		starts := waiting == 0 || l.from != end
		if starts {
			at = l.from
			p.moveTo(at)
			drawn.add(at)
		}
		end = l.to
		step := math.Abs(end.X-at.X) + math.Abs(end.Y-at.Y)
		if step < shortest && !starts {
			continue
		}
		if at = end; step < shortest { // a dot
			at = scene.Point{X: l.from.X + shortest, Y: l.from.Y}
		}
		p.lineTo(at)
		drawn.add(at)
		if waiting += step + 1; waiting > crowd {
			p.gg.Stroke()
			waiting = 0
		}
	}
	p.gg.Stroke()
	return p.lift(tile, drawn.pixels(width/2+1))
}

// eachTile divides the part of an area that lies in the band.
func (p *painter) eachTile(area image.Rectangle, do func(tile image.Rectangle)) {
	area = area.Intersect(p.area)
	for x := area.Min.X; x < area.Max.X && p.ctx.Err() == nil; x += tileWidth {
		do(image.Rect(x, area.Min.Y, min(x+tileWidth, area.Max.X), area.Max.Y))
	}
}

func (p *painter) fillShape(s shape, color scene.Color) {
	if color.A == 0 {
		return
	}
	s = windowOn(p.area, 1).cutShape(s)
	p.eachTile(s.bounds(), func(tile image.Rectangle) {
		p.stamp(p.pen.fill(windowOn(tile, 1).cutShape(s), tile), image.Point{}, p.brush(color))
	})
}

// strokeShape makes one mask of all the lines, so that a translucent stroke is
// no darker where it crosses itself.
func (p *painter) strokeShape(lines []line, width float64, color scene.Color) {
	if width <= 0 || color.A == 0 {
		return
	}
	var reach extent
	view, near := windowOn(p.area, width/2+1), p.pen.near[:0]
	for _, whole := range lines {
		if l, shows := view.cutLine(whole); shows {
			near = append(near, l)
			reach.add(l.from)
			reach.add(l.to)
		}
	}
	p.pen.near = near
	p.eachTile(reach.pixels(width/2+1), func(tile image.Rectangle) {
		p.stamp(p.pen.stroke(near, width, tile), image.Point{}, p.brush(color))
	})
}
