package render

import (
	"math"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

func cellCentre(grid scene.Cells, c square.Cell) scene.Point { return grid.Cell(c.Row, c.Col).Centre() }

func distanceBetween(a, b scene.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// towards returns the point at a distance from a, in the direction of b.
func towards(a, b scene.Point, distance float64) scene.Point {
	share := distance / distanceBetween(a, b)
	return scene.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

func rectAround(centre scene.Point, w, h float64) scene.Rect {
	return scene.Rect{X: centre.X - w/2, Y: centre.Y - h/2, W: w, H: h}
}

// An arrowPen draws arrows of one kind.
type arrowPen struct {
	scene.Stroke
	head   float64 // its length
	dotted bool
}

// arrow draws through the points, with round bends, to a head at the last.
func (p arrowPen) arrow(points ...scene.Point) []scene.Item {
	last := len(points) - 1
	tip, before := points[last], points[last-1]
	shaft := scene.Path{Stroke: p.Stroke}
	if p.dotted {
		shaft.Dash = []float64{p.Width / 100, p.Width * 2}
	}
	shaft.MoveTo(points[0])
	for i := 1; i < last; i++ {
		bend := points[i]
		radius := min(p.head*1.5, distanceBetween(bend, points[i-1])/2, distanceBetween(bend, points[i+1])/2)
		in, out := towards(bend, points[i-1], radius), towards(bend, points[i+1], radius)
		shaft.LineTo(in)
		shaft.CurveTo(towards(bend, in, radius/3), towards(bend, out, radius/3), out)
	}
	shaft.LineTo(towards(tip, before, p.head*0.7))
	return []scene.Item{shaft, p.arrowhead(before, tip)}
}

// arrowhead draws a head at tip, pointing away from tail.
func (p arrowPen) arrowhead(tail, tip scene.Point) scene.Path {
	base := towards(tip, tail, p.head)
	dx, dy := (tip.Y-base.Y)*0.42, (base.X-tip.X)*0.42
	head := scene.Path{Fill: p.Color}
	head.MoveTo(tip)
	head.LineTo(scene.Point{X: base.X + dx, Y: base.Y + dy})
	head.LineTo(towards(tip, tail, p.head*0.78))
	head.LineTo(scene.Point{X: base.X - dx, Y: base.Y - dy})
	head.Close()
	return head
}

// hollow draws a broad arrow in outline, which differs from the others without colour.
func (p arrowPen) hollow(tail, tip scene.Point, fill scene.Color) scene.Path {
	length := distanceBetween(tail, tip)
	neck := towards(tip, tail, min(p.head, length*0.55))
	dx, dy := (tip.Y-tail.Y)/length*p.head, (tail.X-tip.X)/length*p.head
	beside := func(at scene.Point, by float64) scene.Point { return scene.Point{X: at.X + dx*by, Y: at.Y + dy*by} }
	path := scene.Path{Fill: fill, Stroke: scene.Stroke{Width: p.Width * 0.75, Color: p.Color}}
	path.MoveTo(tip)
	for _, corner := range []scene.Point{beside(neck, 0.72), beside(neck, 0.28), beside(tail, 0.28), beside(tail, -0.28), beside(neck, -0.28), beside(neck, -0.72)} {
		path.LineTo(corner)
	}
	path.Close()
	return path
}

// barred draws a move that cannot be made: a line that ends at a bar.
func (p arrowPen) barred(tail, tip scene.Point) []scene.Item {
	end := towards(tip, tail, p.head/2)
	back := towards(end, tail, p.head*0.6)
	dx, dy := end.Y-back.Y, back.X-end.X
	path := scene.Path{Stroke: p.Stroke}
	path.MoveTo(tail)
	path.LineTo(end)
	path.MoveTo(scene.Point{X: end.X + dx, Y: end.Y + dy})
	path.LineTo(scene.Point{X: end.X - dx, Y: end.Y - dy})
	return []scene.Item{path}
}
