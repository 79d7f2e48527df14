// Package raster paints a scene as pixels, and writes them as PNG or GIF.
//
// Every picture is painted in bands, so that none is held whole. gg turns paths
// and glyphs into masks; this package lays masks and rectangles on the bands.
package raster

import (
	"context"
	"image"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// The most that a band holds.
const (
	bandPixels = 1 << 19
	bandRows   = 256
)

// bandBacklog is the finished bands that a painter may have waiting.
const bandBacklog = 8

// A picture is a page made ready to paint. Painters share it.
type picture struct {
	size       image.Point
	scale      pixel.Scale
	background scene.Color
	model      model
	layers     []layer
	glyphs     *glyphCache
}

// A layer is one item of the page.
type layer struct {
	bounds image.Rectangle
	paint  func(*painter)
}

func newPicture(page scene.Page, scale pixel.Scale, m model, glyphs *glyphCache) *picture {
	pic := &picture{size: scale.Size(page), scale: scale, background: page.Background, model: m, glyphs: glyphs}
	for _, item := range page.Items {
		pic.layers = append(pic.layers, layer{scale.Around(item.Bounds()), prepare(item, scale)})
	}
	return pic
}

// prepare does the work on an item that all bands share.
func prepare(item scene.Item, scale pixel.Scale) func(*painter) {
	switch item := item.(type) {
	case scene.Box:
		box := scale.Box(item.Rect, scene.Point{})
		return func(p *painter) { p.fill(p.brush(item.Fill), box) }
	case scene.Text:
		text := []byte(item.Text)
		return func(p *painter) { p.write(p.glyphsFor(item.Ink), scale.Point(item.At), text) }
	case scene.Path:
		outline := flatten(item.Segments, scale)
		lines := strokeOf(outline, item, scale)
		return func(p *painter) {
			p.fillShape(outline, item.Fill)
			p.strokeShape(lines, scale.Of(item.Stroke.Width), item.Stroke.Color)
		}
	case scene.Cells:
		return snapCells(item, scale).paint
	}
	return func(*painter) {}
}

// bandSize is whole rows or, of a very wide picture, a piece of one.
func (pic *picture) bandSize() image.Point {
	return image.Pt(min(pic.size.X, bandPixels), max(1, min(bandPixels/pic.size.X, bandRows, pic.size.Y)))
}

func (pic *picture) bands() int {
	size := pic.bandSize()
	return divideUp(pic.size.X, size.X) * divideUp(pic.size.Y, size.Y)
}

// band returns the area of band i, in reading order.
func (pic *picture) band(i int) image.Rectangle {
	size := pic.bandSize()
	across := divideUp(pic.size.X, size.X)
	corner := image.Pt(i%across*size.X, i/across*size.Y)
	return image.Rectangle{corner, corner.Add(size)}.Intersect(image.Rectangle{Max: pic.size})
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// A painter paints one band after another, on one goroutine.
type painter struct {
	canvas
	ctx       context.Context
	pic       *picture
	masker    masker
	glyphSets map[scene.Ink]*glyphSet

	row         scene.CellRow
	columnFills []uint8
}

func newPainter(ctx context.Context, pic *picture) *painter {
	return &painter{canvas: newCanvas(pic.model), ctx: ctx, pic: pic, glyphSets: map[scene.Ink]*glyphSet{}}
}

// paint leaves band i on the canvas.
func (p *painter) paint(i int) {
	p.reset(p.pic.band(i), p.pic.background)
	for _, l := range p.pic.layers {
		if l.bounds.Overlaps(p.area) {
			l.paint(p)
		}
	}
}
