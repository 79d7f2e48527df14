package raster

import (
	"math"

	"example.com/magicsquare.git/render/internal/scene"
)

// A histogram counts the colours of a frame, and picks a palette for them.
type histogram struct {
	tones  []*tone // in order of appearance
	byName map[scene.Color]*tone
	last   *tone
}

type tone struct {
	color  scene.Color
	pixels int
	entry  uint8 // the nearest in the palette
	miss   int   // and the distance to it
}

func (h *histogram) find(c scene.Color) *tone {
	if h.last != nil && h.last.color == c {
		return h.last
	}
	if h.byName == nil {
		h.byName = map[scene.Color]*tone{}
	}
	if h.last = h.byName[c]; h.last == nil {
		h.last = &tone{color: c, miss: math.MaxInt32}
		h.byName[c], h.tones = h.last, append(h.tones, h.last)
	}
	return h.last
}

func (h *histogram) count(c scene.Color) { h.find(c).pixels++ }

// reduce returns a palette of at most the given size, and sets each tone's entry.
// It adds whichever colour is worst served, weighed by its pixels: so flat
// colours come out exact, and soft edges get shades until none is visibly off.
func (h *histogram) reduce(most int) []scene.Color {
	const (
		unseen = 3 * 4 * 4 // a distance that does not show on a soft edge
		flat   = 200       // pixels of one colour that make an area, not an edge
	)
	var palette []scene.Color
	for len(palette) < most {
		var worst *tone
		harm := 0.0
		for _, t := range h.tones {
			if v := float64(t.miss) * math.Sqrt(float64(t.pixels)); v > harm && (t.miss > unseen || t.pixels >= flat) {
				worst, harm = t, v
			}
		}
		if worst == nil {
			break
		}
		for _, t := range h.tones {
			if d := distance(t.color, worst.color); d < t.miss {
				t.entry, t.miss = uint8(len(palette)), d
			}
		}
		palette = append(palette, worst.color)
	}
	return palette
}
