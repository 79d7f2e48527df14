package pdf

import (
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
)

// A content is the operators of a page. It writes only the changes of state.
// Lengths are whole hundredths of a point, so that relative moves never drift.
type content struct {
	ops    []byte
	height float64
	state
	seen  map[*fonts.Face]*charSet // on any page so far
	fresh []usedChar               // those that this page is the first to use
}

type state struct {
	fill, stroke scene.Color
	width        float64
	corners      corners
	dash         []float64
	face         *fonts.Face
	faceSeen     *charSet // seen[face]
	size         float64
	inText       bool
	lineX, lineY int64 // where the last text started
}

// corners is the caps and joins of a line, as PDF numbers both.
type corners int64

const (
	sharp corners = iota
	round
)

func (c *content) begin(height float64) {
	c.height, c.fresh = height, nil
	c.state = state{fill: scene.Grey(0), stroke: scene.Grey(0), width: 1}
}

func (c *content) op(name string) { c.ops = append(append(c.ops, name...), '\n') }

func hundredths(points float64) int64 {
	const far = 1e11 // a number past this, or none at all, would spoil the file
	if v := points * 100; v > -far && v < far {
		return int64(math.Floor(v + 0.5))
	}
	return 0
}

// numbers writes operands that are given in hundredths.
func (c *content) numbers(values ...int64) {
	ops := c.ops
	for _, v := range values {
		if v < 0 {
			ops, v = append(ops, '-'), -v
		}
		ops = strconv.AppendInt(ops, v/100, 10)
		if v%100 != 0 {
			ops = append(ops, '.', '0'+byte(v/10%10), '0'+byte(v%10))
		}
		ops = append(ops, ' ')
	}
	c.ops = ops
}

// precise writes an operand for which hundredths are too coarse.
func (c *content) precise(v float64, places int) {
	unit := math.Pow10(places)
	c.ops = append(strconv.AppendFloat(c.ops, math.Round(v*unit)/unit, 'f', -1, 64), ' ')
}

func (c *content) point(p scene.Point) { c.numbers(hundredths(p.X), hundredths(c.height-p.Y)) }

func (c *content) rect(r scene.Rect) {
	left, bottom := hundredths(r.X), hundredths(c.height-r.Bottom())
	c.numbers(left, bottom, hundredths(r.W), hundredths(r.H))
	c.op("re")
}

func (c *content) transform(xScale, yScale, x, y float64) {
	for _, v := range []float64{xScale, 0, 0, yScale, x, y} {
		c.precise(v, 8)
	}
	c.op("cm")
}

// color sets a grey as a grey, so that a press prints it in black ink alone.
func (c *content) color(current *scene.Color, to scene.Color, greyOp, rgbOp string) {
	if to == *current {
		return
	}
	*current = to
	c.precise(float64(to.R)/255, 4)
	if scene.IsGrey(to) {
		c.op(greyOp)
		return
	}
	c.precise(float64(to.G)/255, 4)
	c.precise(float64(to.B)/255, 4)
	c.op(rgbOp)
}

func (c *content) setFill(to scene.Color) { c.color(&c.fill, to, "g", "rg") }

// setStroke reports false if the stroke paints nothing.
func (c *content) setStroke(to scene.Stroke, ends corners, dash []float64) bool {
	if to.Width <= 0 || to.Color.A == 0 {
		return false
	}
	c.color(&c.stroke, to.Color, "G", "RG")
	if to.Width != c.width {
		c.width = to.Width
		c.numbers(max(1, hundredths(to.Width)))
		c.op("w")
	}
	if ends != c.corners {
		c.corners = ends
		c.op([]string{sharp: "0 J 0 j", round: "1 J 1 j"}[ends])
	}
	if !slices.Equal(dash, c.dash) {
		c.dash, c.ops = dash, append(c.ops, '[')
		for _, length := range dash {
			c.numbers(hundredths(length))
		}
		c.op("] 0 d")
	}
	return true
}

// text writes each character as its own code, which is how gofpdf maps its fonts.
func (c *content) text(ink scene.Ink, at scene.Point, text string) {
	if text == "" || ink.Color.A == 0 || hundredths(ink.Size) <= 0 {
		return
	}
	if !c.inText {
		c.inText, c.lineX, c.lineY = true, 0, 0
		c.op("BT")
	}
	c.setFill(ink.Color)
	c.setFont(ink.Face, ink.Size)
	x, y := hundredths(at.X), hundredths(c.height-at.Y)
	c.numbers(x-c.lineX, y-c.lineY)
	c.lineX, c.lineY = x, y
	c.ops = append(c.ops, "Td("...)
	for _, r := range text {
		if c.faceSeen.add(r) {
			c.fresh = append(c.fresh, usedChar{ink.Face, r})
		}
		c.ops = appendEscaped(appendEscaped(c.ops, byte(r>>8)), byte(r))
	}
	c.ops = append(c.ops, ")Tj\n"...)
}

func appendEscaped(ops []byte, b byte) []byte {
	switch b {
	case '(', ')', '\\':
		return append(ops, '\\', b)
	case '\r':
		return append(ops, '\\', 'r')
	}
	return append(ops, b)
}

func (c *content) setFont(face *fonts.Face, size float64) {
	if face == c.face && size == c.size {
		return
	}
	if c.seen[face] == nil {
		c.seen[face] = new(charSet)
	}
	c.face, c.size, c.faceSeen = face, size, c.seen[face]
	c.ops = append(append(append(c.ops, '/'), fontName(face)...), ' ')
	c.numbers(hundredths(size))
	c.op("Tf")
}

func (c *content) endText() {
	if c.inText {
		c.inText = false
		c.op("ET")
	}
}

// A charSet holds characters up to U+FFFF.
type charSet [1 << 16 / 64]uint64

// add reports whether r is new.
func (s *charSet) add(r rune) bool {
	word, bit := &s[uint16(r)/64], uint64(1)<<(uint16(r)%64)
	fresh := *word&bit == 0
	*word |= bit
	return fresh
}

type usedChar struct {
	face *fonts.Face
	char rune
}
