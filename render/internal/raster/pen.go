package raster

import (
	"image"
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
	lifted mask        // good until the next shape
	near   stroke
}

// begin readies a sheet and an empty mask for the tile.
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
	size := tile.Dx() * tile.Dy()
	p.lifted = mask{Pix: slices.Grow(p.lifted.Pix[:0], size)[:size], Stride: tile.Dx(), Rect: tile}
	clear(p.lifted.Pix)
	// gg rounds towards 0 to a 64th of a pixel.
	p.corner = scene.Point{X: float64(tile.Min.X-guard) - 1.0/128, Y: float64(tile.Min.Y-guard) - 1.0/128}
}

func (p *pen) moveTo(to scene.Point) { p.gg.MoveTo(to.X-p.corner.X, to.Y-p.corner.Y) }
func (p *pen) lineTo(to scene.Point) { p.gg.LineTo(to.X-p.corner.X, to.Y-p.corner.Y) }

// lift moves what was drawn from the sheet to the mask, where that is more than it has.
func (p *pen) lift(drawn image.Rectangle) {
	origin := p.lifted.Rect.Min.Sub(image.Pt(guard, guard))
	area := p.lifted.Rect.Intersect(drawn)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := p.sheet.Pix[p.sheet.PixOffset(area.Min.X-origin.X, y-origin.Y):]
		to := p.lifted.Pix[p.lifted.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range to {
			to[x] = max(to[x], from[4*x+3])
		}
	}
	dirty := drawn.Sub(origin).Inset(-1).Intersect(p.sheet.Rect)
	for y := dirty.Min.Y; y < dirty.Max.Y; y++ {
		clear(p.sheet.Pix[p.sheet.PixOffset(dirty.Min.X, y):][:4*dirty.Dx()])
	}
}

// fill returns the mask of a shape within a tile.
func (p *pen) fill(s shape, tile image.Rectangle) *mask {
	p.begin(tile)
	for _, polygon := range s {
		p.moveTo(polygon[0])
		for _, to := range polygon[1:] {
			p.lineTo(to)
		}
	}
	p.gg.Fill()
	p.lift(s.bounds())
	return &p.lifted
}

// maskOf returns a small shape's mask, to keep.
func (p *pen) maskOf(s shape) *mask {
	m := *p.fill(s, s.bounds())
	m.Pix = slices.Clone(m.Pix)
	return &m
}

// stroke returns the mask of a stroke within a tile.
func (p *pen) stroke(s stroke, width float64, tile image.Rectangle) *mask {
	p.begin(tile)
	p.gg.SetLineWidth(width)
	view := windowOn(tile, width/2+1)
	for _, lines := range s {
		t := trail{pen: p, width: width}
		for _, whole := range lines {
			if l, shows := view.cutLine(whole); shows {
				t.add(l)
			}
		}
		t.flush()
		p.lift(t.drawn.pixels(width/2 + 1))
	}
	return &p.lifted
}

// A trail joins lines into pieces of a kind that gg strokes without a flaw.
type trail struct {
	*pen
	width   float64
	open    bool
	end     scene.Point // of the last line
	last    line        // the last step that gg has of the open piece; at first a point
	waiting float64     // the length that gg has yet to stroke
	drawn   extent
}

// shortestStep is in pixels. gg drops a step that is any shorter.
const shortestStep = 0.2

func (t *trail) add(l line) {
	if !t.open || l.from != t.end {
		t.start(l.from)
	}
	t.end = l.to
	step := line{t.last.to, l.to}
	length := step.length()
	if length < shortestStep {
		return
	}
	// gg's joins leave a hole inside a sharp turn between short steps. Caps do not.
	if before := t.last.length(); min(before, length) < t.width && t.last.along(step) < 0.9*before*length {
		t.start(step.from)
	}
	t.step(step.to)
	if t.waiting += length + 1; t.waiting > crowd {
		t.flush()
	}
}

func (t *trail) start(at scene.Point) {
	t.finish()
	t.moveTo(at)
	t.drawn.add(at)
	t.open, t.last = true, line{at, at}
}

func (t *trail) step(to scene.Point) {
	t.lineTo(to)
	t.drawn.add(to)
	t.last = line{t.last.to, to}
}

// finish makes a dot of a piece that went nowhere.
func (t *trail) finish() {
	if at := t.last.to; t.open && t.last.from == at {
		t.step(scene.Point{X: at.X + shortestStep, Y: at.Y})
	}
	t.open = false
}

func (t *trail) flush() {
	t.finish()
	t.gg.Stroke()
	t.waiting = 0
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
		if part := windowOn(tile, 1).cutShape(s); part != nil {
			p.stamp(p.pen.fill(part, tile.Intersect(part.bounds())), image.Point{}, p.brush(color))
		}
	})
}

// strokeShape makes one mask of all the lines, so that a translucent stroke is
// no darker where it crosses itself.
func (p *painter) strokeShape(s stroke, width float64, color scene.Color) {
	if width <= 0 || color.A == 0 {
		return
	}
	var reach extent
	view, near := windowOn(p.area, width/2+1), &p.pen.near
	for i, lines := range s {
		near[i] = near[i][:0]
		for _, whole := range lines {
			if l, shows := view.cutLine(whole); shows {
				near[i] = append(near[i], l)
				reach.add(l.from)
				reach.add(l.to)
			}
		}
	}
	p.eachTile(reach.pixels(width/2+1), func(tile image.Rectangle) {
		p.stamp(p.pen.stroke(*near, width, tile), image.Point{}, p.brush(color))
	})
}
