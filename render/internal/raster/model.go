package raster

import (
	"image"
	"math"
	"slices"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// A model is how a pixel is stored.
type model struct {
	kind    kind
	palette []scene.Color // what each value of a one-byte pixel stands for
}

// A kind is one of PNG's colour types.
type kind uint8

const (
	grey    kind = 0
	rgb     kind = 2
	indexed kind = 3
	rgba    kind = 6
)

// depth returns the bytes to a pixel.
func (m model) depth() int {
	switch m.kind {
	case rgb:
		return 3
	case rgba:
		return 4
	}
	return 1
}

// nearest returns the one-byte pixel that is most like c.
func (m model) nearest(c scene.Color) uint8 {
	if m.kind == grey {
		return c.G
	}
	best, least := 0, math.MaxInt
	for i, entry := range m.palette {
		if d := distance(c, entry); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

func distance(a, b scene.Color) int {
	r, g, bl, alpha := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B), int(a.A)-int(b.A)
	return r*r + g*g + bl*bl + 3*alpha*alpha
}

// over returns the colour of a pixel after c is painted on it with a cover of 0 to 255.
func over(c scene.Color, cover uint8, under scene.Color) scene.Color {
	top := (uint32(c.A)*uint32(cover) + 127) / 255 * 255
	if top == 0 {
		return under
	}
	rest := uint32(under.A) * (255 - top/255)
	all := top + rest
	mix := func(a, b uint8) uint8 { return uint8((uint32(a)*top + uint32(b)*rest + all/2) / all) }
	return scene.Color{R: mix(c.R, under.R), G: mix(c.G, under.G), B: mix(c.B, under.B), A: uint8((all + 127) / 255)}
}

// The shades from a background to an ink that a palette gives to smooth text.
const (
	fewestShades = 16
	mostShades   = 32
)

// modelFor returns the smallest model that shows a page well.
func modelFor(page scene.Page, scale pixel.Scale) model {
	s := survey{allGrey: page.Background.A == 255 && scene.IsGrey(page.Background)}
	s.flats = []flatColor{{page.Background, image.Rectangle{Max: scale.Size(page)}}}
	for _, item := range page.Items {
		s.add(item, scale.Around(item.Bounds()))
	}
	if s.allGrey {
		greys := make([]scene.Color, 256)
		for i := range greys {
			greys[i] = scene.Grey(uint8(i))
		}
		return model{grey, greys}
	}
	if palette := s.palette(); palette != nil {
		return model{indexed, palette}
	}
	if page.Background.A == 255 {
		return model{kind: rgb}
	}
	return model{kind: rgba}
}

// A survey finds the colours that a page can show, without painting it.
type survey struct {
	allGrey bool
	tooMany bool
	flats   []flatColor // which text may lie on
	ramps   []ramp      // each ink on each flat colour that it may lie on
}

type flatColor struct {
	color  scene.Color
	within image.Rectangle
}

type ramp struct{ ink, under scene.Color }

func (s *survey) add(item scene.Item, within image.Rectangle) {
	switch item := item.(type) {
	case scene.Box:
		s.addFlat(within, item.Fill)
	case scene.Text:
		s.addInk(within, item.Color)
	case scene.Path: // its soft edges may cross anything
		s.allGrey = s.allGrey && scene.IsGrey(item.Fill) && scene.IsGrey(item.Stroke.Color)
		s.tooMany = true
	case scene.Cells:
		s.addFlat(within, item.Fills...)
		for _, ink := range item.Inks {
			s.addInk(within, ink.Color)
		}
		for _, line := range []scene.Stroke{item.Rule, item.Frame} { // after the labels, which keep clear of them
			if line.Width > 0 {
				s.addFlat(within, line.Color)
			}
		}
	}
}

func (s *survey) addFlat(within image.Rectangle, colors ...scene.Color) {
	for _, c := range colors {
		s.allGrey = s.allGrey && scene.IsGrey(c)
		s.tooMany = s.tooMany || len(s.flats) > 256
		if s.tooMany || c.A == 0 {
			continue
		}
		if i := slices.IndexFunc(s.flats, func(flat flatColor) bool { return flat.color == c }); i >= 0 {
			s.flats[i].within = s.flats[i].within.Union(within)
		} else {
			s.flats = append(s.flats, flatColor{c, within})
		}
	}
}

func (s *survey) addInk(within image.Rectangle, ink scene.Color) {
	s.allGrey = s.allGrey && scene.IsGrey(ink)
	for _, flat := range s.flats {
		if s.tooMany || !flat.within.Overlaps(within) {
			continue
		}
		s.tooMany = len(s.ramps) > 256/fewestShades
		if r := (ramp{ink, flat.color}); ink != flat.color && !slices.Contains(s.ramps, r) {
			s.ramps = append(s.ramps, r)
		}
	}
}

// palette returns nil if 256 colours are too few.
func (s *survey) palette() []scene.Color {
	spare := 256 - len(s.flats)
	if s.tooMany || spare < fewestShades*len(s.ramps) {
		return nil
	}
	var palette []scene.Color
	for _, flat := range s.flats {
		palette = append(palette, flat.color)
	}
	for _, r := range s.ramps {
		shades := min(mostShades, spare/len(s.ramps))
		for i := 1; i <= shades; i++ {
			palette = append(palette, over(r.ink, uint8(255*i/shades), r.under))
		}
	}
	return palette
}
