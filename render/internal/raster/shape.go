package raster

import (
	"image"
	"math"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// A shape is a path in pixels, as pieces of straight lines. Unlike gg's own
// paths it can be cut to a band, so that gg's work is only what shows there.
type shape [][]scene.Point

// A line is one straight stretch of a stroke.
type line struct{ from, to scene.Point }

func (l line) length() float64 { return l.from.Distance(l.to) }

// along returns the dot product of two lines.
func (l line) along(o line) float64 {
	return (l.to.X-l.from.X)*(o.to.X-o.from.X) + (l.to.Y-l.from.Y)*(o.to.Y-o.from.Y)
}

func flatten(segments []scene.Segment, scale pixel.Scale) shape {
	var s shape
	for _, segment := range segments {
		to := scale.Point(segment.To)
		if segment.Verb == scene.Move {
			s = append(s, []scene.Point{to})
			continue
		}
		switch piece := &s[len(s)-1]; segment.Verb {
		case scene.Curve:
			*piece = appendCurve(*piece, scale.Point(segment.C1), scale.Point(segment.C2), to)
		case scene.Close:
			*piece = append(*piece, (*piece)[0])
			s = append(s, []scene.Point{(*piece)[0]})
		default:
			*piece = append(*piece, to)
		}
	}
	return s
}

// appendCurve takes as many steps as Wang's bound asks for.
func appendCurve(piece []scene.Point, b, c, d scene.Point) []scene.Point {
	const stray = 0.02 // the most, in pixels
	a := piece[len(piece)-1]
	bend := 2 * max(b.Distance(a.Between(c, 0.5)), c.Distance(b.Between(d, 0.5)))
	steps := min(pixel.Round(math.Sqrt(0.75*bend/stray))+1, 4096)
	for i := 1; i < steps; i++ {
		t := float64(i) / float64(steps)
		middle := b.Between(c, t)
		piece = append(piece, a.Between(b, t).Between(middle, t).Between(middle.Between(c.Between(d, t), t), t))
	}
	return append(piece, d)
}

// A stroke is lines in two sets, to be drawn apart. The second is the tail of
// each closed piece: gg would add its soft edge to the head's, and leave a bump.
type stroke [2][]line

func strokeOf(s shape, path scene.Path, scale pixel.Scale) stroke {
	if path.Stroke.Width <= 0 {
		return stroke{}
	}
	var bodies, tails shape
	for _, piece := range s {
		cut := len(piece) - 1
		closed := len(path.Dash) == 0 && piece[0].Distance(piece[cut]) < shortestStep
		for left := scale.Of(path.Stroke.Width) + 1; closed && cut > 0 && left > 0; cut-- {
			left -= piece[cut-1].Distance(piece[cut])
		}
		bodies, tails = append(bodies, piece[:cut+1]), append(tails, piece[cut:])
	}
	return stroke{strokeLines(bodies, path.Dash, scale), strokeLines(tails, nil, scale)}
}

// strokeLines returns the lines that a stroke paints. A line of no length is a dot.
func strokeLines(s shape, dash []float64, scale pixel.Scale) []line {
	const shortestPeriod = 0.5 // in pixels; finer dashes run together
	period := 0.0
	for _, length := range dash {
		period += scale.Of(length)
	}
	var lines []line
	for _, piece := range s {
		turn, used := 0, 0.0 // the dash or gap in hand, and how much of it is behind
		for i := 1; i < len(piece); i++ {
			rest := line{piece[i-1], piece[i]}
			for period >= shortestPeriod {
				left, length := scale.Of(dash[turn%len(dash)])-used, rest.length()
				if !(left < length) {
					used += length
					break
				}
				end := rest.from.Between(rest.to, left/length)
				if turn%2 == 0 {
					lines = append(lines, line{rest.from, end})
				}
				rest.from, turn, used = end, turn+1, 0
			}
			if turn%2 == 0 {
				lines = append(lines, rest)
			}
		}
	}
	return lines
}

// An extent grows to hold points.
type extent struct {
	low, high scene.Point
	started   bool
}

func (e *extent) add(p scene.Point) {
	if !e.started {
		*e = extent{p, p, true}
	}
	e.low = scene.Pt(min(e.low.X, p.X), min(e.low.Y, p.Y))
	e.high = scene.Pt(max(e.high.X, p.X), max(e.high.Y, p.Y))
}

// pixels returns those within reach of the points.
func (e *extent) pixels(reach float64) image.Rectangle {
	if !e.started {
		return image.Rectangle{}
	}
	left, top := pixel.Round(e.low.X-reach-0.51), pixel.Round(e.low.Y-reach-0.51)
	return image.Rect(left, top, pixel.Round(e.high.X+reach+0.5), pixel.Round(e.high.Y+reach+0.5))
}

func (s shape) bounds() image.Rectangle {
	var e extent
	for _, piece := range s {
		for _, p := range piece {
			e.add(p)
		}
	}
	return e.pixels(0)
}

// A window is a rectangle to cut shapes to.
type window struct{ left, top, right, bottom float64 }

func windowOn(r image.Rectangle, margin float64) window {
	left, top := float64(r.Min.X)-margin, float64(r.Min.Y)-margin
	return window{left, top, float64(r.Max.X) + margin, float64(r.Max.Y) + margin}
}

// depths returns how far p is inside each side.
func (w window) depths(p scene.Point) [4]float64 {
	return [4]float64{p.Y - w.top, w.bottom - p.Y, p.X - w.left, w.right - p.X}
}

// cutLine returns the part of a line in the window, if any.
func (w window) cutLine(l line) (line, bool) {
	enter, leave := 0.0, 1.0
	from, to := w.depths(l.from), w.depths(l.to)
	for side := range from {
		switch a, b := from[side], to[side]; {
		case a >= 0 && b >= 0:
		case a >= 0:
			leave = min(leave, a/(a-b))
		case b >= 0:
			enter = max(enter, a/(a-b))
		default:
			return l, false
		}
	}
	part := l
	if enter > 0 {
		part.from = l.from.Between(l.to, enter)
	}
	if leave < 1 {
		part.to = l.from.Between(l.to, leave)
	}
	return part, enter <= leave
}

// cutShape returns polygons that wind about each point of the window as s does,
// by the method of Sutherland and Hodgman.
func (w window) cutShape(s shape) shape {
	var parts shape
	for _, polygon := range s {
		for side := 0; side < 4 && len(polygon) > 2; side++ {
			polygon = w.cutSide(polygon, side)
		}
		if len(polygon) > 2 {
			parts = append(parts, polygon)
		}
	}
	return parts
}

func (w window) cutSide(polygon []scene.Point, side int) []scene.Point {
	var kept []scene.Point
	from := polygon[len(polygon)-1]
	for _, to := range polygon {
		a, b := w.depths(from)[side], w.depths(to)[side]
		if (a >= 0) != (b >= 0) {
			kept = append(kept, from.Between(to, a/(a-b)))
		}
		if b >= 0 {
			kept = append(kept, to)
		}
		from = to
	}
	return kept
}
