package raster

import (
	"image"
	"math"
	"sync"
	"unicode/utf8"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/glyph"
	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

const (
	// phases is the places within a pixel at which a glyph may start. Whole
	// pixels would space small digits unevenly. Baselines are on whole pixels.
	phases = 4
	// largestMask is the em, in pixels, past which a glyph is painted as a path.
	largestMask = 200
	// cacheBytes is the most that the masks of a picture may take.
	cacheBytes = 8 << 20
)

// A glyphCache holds masks, so that gg draws each once.
type glyphCache struct {
	mutex sync.Mutex
	masks map[glyphKey]*mask
	bytes int
}

type glyphKey struct {
	face  *fonts.Face
	size  float64
	char  rune
	phase int
}

func newGlyphCache() *glyphCache { return &glyphCache{masks: map[glyphKey]*mask{}} }

// mask returns a glyph's mask about its origin, and whether there is room to keep it.
func (c *glyphCache) mask(key glyphKey, masker *masker) (m *mask, kept bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if known := c.masks[key]; known != nil {
		return known, true
	}
	origin := scene.Point{X: float64(key.phase) / phases}
	m = masker.maskOf(glyphShape(key.face, key.char, key.size, origin))
	if c.bytes+len(m.Pix) > cacheBytes {
		return m, false
	}
	c.masks[key], c.bytes = m, c.bytes+len(m.Pix)
	return m, true
}

// A glyphSet is one painter's glyphs in one ink.
type glyphSet struct {
	face  *fonts.Face
	size  float64 // in pixels
	brush *brush
	ascii [utf8.RuneSelf]*sizedGlyph
	other map[rune]*sizedGlyph
}

type sizedGlyph struct {
	char    rune
	advance float64
	bounds  image.Rectangle // about the origin
	masks   [phases]*mask
}

func (p *painter) glyphsFor(ink scene.Ink) *glyphSet {
	set := p.glyphSets[ink]
	if set == nil {
		set = &glyphSet{face: ink.Face, size: p.pic.scale.Of(ink.Size), brush: p.brush(ink.Color)}
		set.other = map[rune]*sizedGlyph{}
		p.glyphSets[ink] = set
	}
	return set
}

func (set *glyphSet) glyph(r rune) *sizedGlyph {
	sized := set.other[r]
	if sized == nil {
		g := set.face.Glyph(r)
		box := scene.Rect{X: g.Left, Y: g.Top, W: g.Right - g.Left, H: g.Bottom - g.Top}
		sized = &sizedGlyph{char: r, advance: g.Advance * set.size, bounds: pixel.Scale(set.size).Around(box)}
		set.other[r] = sized
		if r < utf8.RuneSelf {
			set.ascii[r] = sized
		}
	}
	return sized
}

// write paints a text from a position in pixels.
func (p *painter) write(set *glyphSet, at scene.Point, text []byte) {
	baseline := pixel.Round(at.Y)
	for len(text) > 0 {
		var sized *sizedGlyph
		if text[0] < utf8.RuneSelf && set.ascii[text[0]] != nil {
			sized, text = set.ascii[text[0]], text[1:]
		} else {
			r, size := utf8.DecodeRune(text)
			sized, text = set.glyph(r), text[size:]
		}
		steps := int64(math.Floor(at.X*phases + 0.500001))
		phase := int(steps & (phases - 1))
		origin := image.Pt(int((steps-int64(phase))/phases), baseline)
		switch {
		case sized.masks[phase] != nil:
			p.stamp(sized.masks[phase], origin, set.brush)
		case !sized.bounds.Add(origin).Overlaps(p.area):
		case set.size > largestMask || max(sized.bounds.Dx(), sized.bounds.Dy()) > tileWidth:
			p.fillShape(glyphShape(set.face, sized.char, set.size, scene.Pt(at.X, float64(baseline))), set.brush.color)
		default:
			m, kept := p.pic.glyphs.mask(glyphKey{set.face, set.size, sized.char, phase}, &p.masker)
			p.stamp(m, origin, set.brush)
			if kept {
				sized.masks[phase] = m
			}
		}
		at.X += sized.advance
	}
}

// glyphShape returns a glyph's outline in pixels.
func glyphShape(face *fonts.Face, r rune, size float64, origin scene.Point) shape {
	text := scene.Text{At: origin, Ink: scene.Ink{Face: face, Size: size}, Text: string(r)}
	return flatten(glyph.Path(text).Segments, 1)
}
