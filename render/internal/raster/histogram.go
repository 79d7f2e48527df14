package raster

import (
	"math"

	"example.com/magicsquare.git/render/internal/scene"
)

// A histogram counts the colours of a frame, and picks a palette for them.
type histogram struct {
	counts  []*colorCount // in order of appearance
	byColor map[scene.Color]*colorCount
	last    *colorCount
}

type colorCount struct {
	color    scene.Color
	pixels   int
	entry    uint8 // the nearest in the palette
	distance int   // to that entry
}

func (h *histogram) find(c scene.Color) *colorCount {
	if h.last != nil && h.last.color == c {
		return h.last
	}
	h.last = h.byColor[c]
	if h.last == nil {
		h.last = &colorCount{color: c, distance: math.MaxInt32}
		h.byColor[c], h.counts = h.last, append(h.counts, h.last)
	}
	return h.last
}

// reduce returns a palette of at most the given size, and sets each colour's entry.
// It adds whichever colour is worst served, weighed by its pixels: so flat
// colours come out exact, and soft edges get shades until none is visibly off.
func (h *histogram) reduce(most int) []scene.Color {
	const (
		unseen = 3 * 4 * 4 // a distance that does not show on a soft edge
		flat   = 200       // pixels of one colour that make an area, not an edge
	)
	var palette []scene.Color
	for len(palette) < most {
		var worst *colorCount
		cost := 0.0
		for _, count := range h.counts {
			v := float64(count.distance) * math.Sqrt(float64(count.pixels))
			if v > cost && (count.distance > unseen || count.pixels >= flat) {
				worst, cost = count, v
			}
		}
		if worst == nil {
			break
		}
		for _, count := range h.counts {
			if d := distance(count.color, worst.color); d < count.distance {
				count.entry, count.distance = uint8(len(palette)), d
			}
		}
		palette = append(palette, worst.color)
	}
	return palette
}
