package raster

import (
	"image"
	"slices"

	"example.com/magicsquare.git/render/internal/scene"
)

// A canvas is the pixels of one band. A spare byte stands before each row, where
// PNG wants the row's filter.
type canvas struct {
	model         model
	area          image.Rectangle
	pix           []byte
	stride, depth int
	soft          []bool // for each row, whether a mask has touched it
	brushes       map[scene.Color]*brush
}

// A brush is a colour made ready for a canvas.
type brush struct {
	color scene.Color
	solid [4]byte // as a pixel
	// mixes remembers, for one-byte pixels, what each pixel becomes under each
	// cover, plus 256. It is 0 where that is not yet known.
	mixes *[256 * 256]uint16
}

// A mask is how much of each pixel a shape covers, from 0 to 255.
type mask = image.Alpha

func newCanvas(m model) canvas {
	return canvas{model: m, depth: m.depth(), brushes: map[scene.Color]*brush{}}
}

func (c *canvas) brush(color scene.Color) *brush {
	b := c.brushes[color]
	if b == nil {
		b = &brush{color: color, solid: [4]byte{color.R, color.G, color.B, color.A}}
		if c.depth == 1 {
			b.solid[0] = c.model.nearest(color)
		}
		c.brushes[color] = b
	}
	return b
}

// reset moves the canvas to an area, and clears it.
func (c *canvas) reset(area image.Rectangle, background scene.Color) {
	c.area, c.stride = area, 1+area.Dx()*c.depth
	c.pix = slices.Grow(c.pix[:0], c.stride*area.Dy())[:c.stride*area.Dy()]
	c.soft = append(c.soft[:0], make([]bool, area.Dy())...)
	c.set(area, c.brush(background))
}

func (c *canvas) offset(x, y int) int {
	return (y-c.area.Min.Y)*c.stride + 1 + (x-c.area.Min.X)*c.depth
}

// span returns the pixels of row y that lie in r.
func (c *canvas) span(r image.Rectangle, y int) []byte {
	return c.pix[c.offset(r.Min.X, y):][:r.Dx()*c.depth]
}

// set replaces the pixels of r, which is within the area and not empty.
func (c *canvas) set(r image.Rectangle, b *brush) {
	first := c.span(r, r.Min.Y)
	for done := copy(first, b.solid[:c.depth]); done < len(first); {
		done += copy(first[done:], first[:done])
	}
	c.repeatDown(r)
}

// repeatDown copies the first row of r to its other rows.
func (c *canvas) repeatDown(r image.Rectangle) {
	first, pix, stride := c.span(r, r.Min.Y), c.pix, c.stride
	at, end := c.offset(r.Min.X, r.Min.Y)+stride, c.offset(r.Min.X, r.Max.Y)
	if len(first) == 1 { // an upright rule, of which there are very many
		for v := first[0]; at < end; at += stride {
			pix[at] = v
		}
	}
	for ; at < end; at += stride {
		copy(pix[at:], first)
	}
}

func (c *canvas) fill(b *brush, boxes ...image.Rectangle) {
	for _, box := range boxes {
		if r := box.Intersect(c.area); !r.Empty() && b.color.A > 0 {
			c.set(r, b)
		}
	}
}

// stripes paints column i of r, which is within the area, with brushes[fills[i]].
func (c *canvas) stripes(r image.Rectangle, fills []uint8, brushes []*brush) {
	for run := range scene.Runs(fills) {
		c.fill(brushes[run.Fill], image.Rect(r.Min.X+run.From, r.Min.Y, r.Min.X+run.To, r.Max.Y))
	}
}

// solidStripes is stripes for opaque brushes, given as pixels.
func (c *canvas) solidStripes(r image.Rectangle, fills []uint8, solids *[256][4]byte) {
	first := c.span(r, r.Min.Y)
	if c.depth == 1 {
		first = first[:len(fills)]
		for i, fill := range fills {
			first[i] = solids[fill][0]
		}
	} else {
		last := len(fills) - 1
		for i, fill := range fills[:last] { // a byte too many is overwritten next
			*(*[4]byte)(first[i*c.depth:]) = solids[fill]
		}
		copy(first[last*c.depth:], solids[fills[last]][:])
	}
	c.repeatDown(r)
}

// stamp paints through a mask, moved by an offset.
func (c *canvas) stamp(m *mask, by image.Point, b *brush) {
	r := m.Rect.Add(by).Intersect(c.area)
	if r.Empty() {
		return
	}
	if c.depth == 1 && b.mixes == nil {
		b.mixes = new([256 * 256]uint16)
	}
	from, to, width := m.PixOffset(r.Min.X-by.X, r.Min.Y-by.Y), c.offset(r.Min.X, r.Min.Y), r.Dx()
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.soft[y-c.area.Min.Y] = true
		if covers := m.Pix[from : from+width]; c.depth == 1 {
			c.mixIndexed(c.pix[to:], covers, b)
		} else {
			c.mixDirect(c.pix[to:], covers, b)
		}
		from, to = from+m.Stride, to+c.stride
	}
}

func (c *canvas) mixIndexed(pix, covers []byte, b *brush) {
	pix, mixes := pix[:len(covers)], b.mixes
	for i, cover := range covers {
		mix := &mixes[uint16(pix[i])<<8|uint16(cover)]
		if *mix == 0 {
			*mix = 256 + uint16(c.model.nearest(over(b.color, cover, c.model.palette[pix[i]])))
		}
		pix[i] = uint8(*mix)
	}
}

func (c *canvas) mixDirect(pix, covers []byte, b *brush) {
	ink := b.color
	for i, cover := range covers {
		if cover == 0 {
			continue
		}
		p := pix[i*c.depth:][:c.depth]
		if len(p) == 4 && p[3] < 255 {
			mix := over(ink, cover, scene.Color{R: p[0], G: p[1], B: p[2], A: p[3]})
			p[0], p[1], p[2], p[3] = mix.R, mix.G, mix.B, mix.A
			continue
		}
		top := (uint32(ink.A)*uint32(cover) + 127) / 255
		mix := func(a, b uint8) uint8 { return uint8((uint32(a)*top + uint32(b)*(255-top) + 127) / 255) }
		p[0], p[1], p[2] = mix(ink.R, p[0]), mix(ink.G, p[1]), mix(ink.B, p[2])
	}
}
