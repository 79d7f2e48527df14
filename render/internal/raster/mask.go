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
	// batchLength is the length of line, in pixels, that gg strokes at once.
	batchLength = 1024
	// border is the pixels round a tile, since gg goes wrong next to negative coordinates.
	border = 2
)

// A masker has gg draw shapes on a tile, and turns them into masks.
type masker struct {
	gg      *gg.Context
	scratch image.RGBA  // clear between shapes
	corner  scene.Point // of the scratch image, in the picture
	result  mask        // good until the next shape
	near    stroke      // the lines that reach the band
}

// begin readies the scratch image and an empty mask for the tile.
func (m *masker) begin(tile image.Rectangle) {
	need := image.Rectangle{Max: tile.Inset(-border).Size()}
	if !need.In(m.scratch.Rect) {
		need = need.Union(m.scratch.Rect)
		// gg splits curves more finely on an image of up to 120 pixels, and no
		// shape may depend on those that this painter drew before it.
		m.scratch = *image.NewRGBA(image.Rect(0, 0, max(128, (need.Dx()+31)&^31), (need.Dy()+31)&^31))
		m.gg = gg.NewContextForRGBA(&m.scratch)
		m.gg.SetRGB(1, 1, 1)
	}
	size := tile.Dx() * tile.Dy()
	m.result = mask{Pix: slices.Grow(m.result.Pix[:0], size)[:size], Stride: tile.Dx(), Rect: tile}
	clear(m.result.Pix)
	// gg rounds towards 0 to a 64th of a pixel.
	m.corner = scene.Pt(float64(tile.Min.X-border)-1.0/128, float64(tile.Min.Y-border)-1.0/128)
}

func (m *masker) moveTo(to scene.Point) { m.gg.MoveTo(to.X-m.corner.X, to.Y-m.corner.Y) }
func (m *masker) lineTo(to scene.Point) { m.gg.LineTo(to.X-m.corner.X, to.Y-m.corner.Y) }

// collect moves what was drawn from the scratch image to the mask, where that is more than it has.
func (m *masker) collect(drawn image.Rectangle) {
	origin := m.result.Rect.Min.Sub(image.Pt(border, border))
	area := m.result.Rect.Intersect(drawn)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := m.scratch.Pix[m.scratch.PixOffset(area.Min.X-origin.X, y-origin.Y):]
		to := m.result.Pix[m.result.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range to {
			to[x] = max(to[x], from[4*x+3])
		}
	}
	dirty := drawn.Sub(origin).Inset(-1).Intersect(m.scratch.Rect)
	for y := dirty.Min.Y; y < dirty.Max.Y; y++ {
		clear(m.scratch.Pix[m.scratch.PixOffset(dirty.Min.X, y):][:4*dirty.Dx()])
	}
}

// fill returns the mask of a shape within a tile.
func (m *masker) fill(s shape, tile image.Rectangle) *mask {
	m.begin(tile)
	for _, polygon := range s {
		m.moveTo(polygon[0])
		for _, to := range polygon[1:] {
			m.lineTo(to)
		}
	}
	m.gg.Fill()
	m.collect(s.bounds())
	return &m.result
}

// maskOf returns a small shape's mask, to keep.
func (m *masker) maskOf(s shape) *mask {
	kept := *m.fill(s, s.bounds())
	kept.Pix = slices.Clone(kept.Pix)
	return &kept
}

// stroke returns the mask of a stroke within a tile.
func (m *masker) stroke(s stroke, width float64, tile image.Rectangle) *mask {
	m.begin(tile)
	m.gg.SetLineWidth(width)
	view := windowOn(tile, width/2+1)
	for _, lines := range s {
		joined := stroker{masker: m, width: width}
		for _, whole := range lines {
			if l, shows := view.cutLine(whole); shows {
				joined.add(l)
			}
		}
		joined.flush()
		m.collect(joined.drawn.pixels(width/2 + 1))
	}
	return &m.result
}

// A stroker joins lines into pieces of a kind that gg strokes without a flaw.
type stroker struct {
	*masker
	width   float64
	open    bool
	end     scene.Point // of the last line
	last    line        // the last step that gg has of the open piece; at first a point
	waiting float64     // the length that gg has yet to stroke
	drawn   extent
}

// shortestStep is in pixels. gg drops a step that is any shorter.
const shortestStep = 0.2

func (s *stroker) add(l line) {
	if !s.open || l.from != s.end {
		s.start(l.from)
	}
	s.end = l.to
	step := line{s.last.to, l.to}
	length := step.length()
	if length < shortestStep {
		return
	}
	// gg's joins leave a hole inside a sharp turn between short steps. Caps do not.
	if before := s.last.length(); min(before, length) < s.width && s.last.along(step) < 0.9*before*length {
		s.start(step.from)
	}
	s.step(step.to)
	s.waiting += length + 1
	if s.waiting > batchLength {
		s.flush()
	}
}

func (s *stroker) start(at scene.Point) {
	s.finish()
	s.moveTo(at)
	s.drawn.add(at)
	s.open, s.last = true, line{at, at}
}

func (s *stroker) step(to scene.Point) {
	s.lineTo(to)
	s.drawn.add(to)
	s.last = line{s.last.to, to}
}

// finish makes a dot of a piece that went nowhere.
func (s *stroker) finish() {
	if at := s.last.to; s.open && s.last.from == at {
		s.step(at.Plus(shortestStep, 0))
	}
	s.open = false
}

func (s *stroker) flush() {
	s.finish()
	s.gg.Stroke()
	s.waiting = 0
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
			p.stamp(p.masker.fill(part, tile.Intersect(part.bounds())), image.Point{}, p.brush(color))
		}
	})
}

// strokeShape makes one mask of all the lines, so that soft edges are no darker
// where the stroke crosses itself.
func (p *painter) strokeShape(s stroke, width float64, color scene.Color) {
	if width <= 0 || color.A == 0 {
		return
	}
	var reach extent
	view, near := windowOn(p.area, width/2+1), &p.masker.near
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
		p.stamp(p.masker.stroke(*near, width, tile), image.Point{}, p.brush(color))
	})
}
