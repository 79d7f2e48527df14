package scene

// A Verb says what a segment does.
type Verb uint8

// The verbs.
const (
	Move  Verb = iota // start a new piece at To
	Line              // straight to To
	Curve             // a cubic Bézier to To, by way of C1 and C2
	Close             // back to the start of the piece
)

// A Segment is one step along a path.
type Segment struct {
	Verb       Verb
	C1, C2, To Point
}

// A Stroke is a line's look. A width of 0 paints nothing.
type Stroke struct {
	Width float64
	Color Color
}

// A Path is filled by the non-zero rule, then stroked with round caps and joins.
type Path struct {
	Segments []Segment // the first is a Move
	Fill     Color
	Stroke   Stroke
	Dash     []float64 // lengths on and off, in turn; nil for a solid line
	// Turned, if not nil, is the text whose outlines these are, turned a quarter
	// clockwise about its start. A format that holds text writes that instead.
	Turned *Text
}

// MoveTo starts a new piece.
func (p *Path) MoveTo(to Point) { p.Segments = append(p.Segments, Segment{Verb: Move, To: to}) }

// LineTo adds a straight segment.
func (p *Path) LineTo(to Point) { p.Segments = append(p.Segments, Segment{Verb: Line, To: to}) }

// Polyline adds a piece of straight segments through the points.
func (p *Path) Polyline(first Point, rest ...Point) {
	p.MoveTo(first)
	for _, to := range rest {
		p.LineTo(to)
	}
}

// CurveTo adds a cubic Bézier segment.
func (p *Path) CurveTo(c1, c2, to Point) { p.Segments = append(p.Segments, Segment{Curve, c1, c2, to}) }

// Close ends the piece where it began.
func (p *Path) Close() { p.Segments = append(p.Segments, Segment{Verb: Close}) }

// RoundedRect adds a rectangle with round corners. With a radius of half its
// side, a square is a circle.
func (p *Path) RoundedRect(r Rect, radius float64) {
	const bulge = 0.5523 // of a Bézier that follows a quarter circle
	corners := [4]Point{{r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}, {r.X, r.Y}}
	headings := [5]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}}
	p.MoveTo(Point{r.X + radius, r.Y})
	for i, corner := range corners {
		along := func(heading Point, d float64) Point { return corner.Plus(heading.X*d, heading.Y*d) }
		in, out := headings[i], headings[i+1]
		p.LineTo(along(in, -radius))
		if radius > 0 {
			p.CurveTo(along(in, -radius*(1-bulge)), along(out, radius*(1-bulge)), along(out, radius))
		}
	}
	p.Close()
}

// Bounds implements Item.
func (p Path) Bounds() Rect {
	if len(p.Segments) == 0 {
		return Rect{}
	}
	dot := func(at Point) Rect { return Rect{X: at.X, Y: at.Y} }
	bounds := dot(p.Segments[0].To)
	for _, s := range p.Segments {
		if s.Verb == Curve {
			bounds = bounds.Union(dot(s.C1)).Union(dot(s.C2))
		}
		if s.Verb != Close {
			bounds = bounds.Union(dot(s.To))
		}
	}
	return bounds.Inset(-p.Stroke.Width / 2)
}
