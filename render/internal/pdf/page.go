package pdf

import (
	"bytes"
	"context"
	"math"

	"github.com/klauspost/compress/zlib"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
)

const (
	// longestSide is the most, in points, that readers take. A larger page shrinks.
	longestSide  = 14400
	deflateLevel = 2
	pageBacklog  = 8 // the painted pages that a painter may have waiting
)

type paintedPage struct {
	width, height float64
	shrink        float64
	stream        string     // deflated
	chars         []usedChar // but for those of its painter's earlier pages
	links         []scene.Link
	bookmarks     []scene.Bookmark
}

// A painter turns pages into operators, on one goroutine.
type painter struct {
	content
	ctx      context.Context
	deflater *zlib.Writer
	deflated bytes.Buffer
	row      scene.CellRow
}

func newPainter(ctx context.Context) *painter {
	p := &painter{ctx: ctx, content: content{seen: map[*fonts.Face]*charSet{}}}
	p.deflater, _ = zlib.NewWriterLevel(&p.deflated, deflateLevel) // the level is valid
	return p
}

func (p *painter) paint(page scene.Page) paintedPage {
	p.deflated.Reset()
	p.deflater.Reset(&p.deflated)
	p.begin(page.Height)
	shrink := min(1, longestSide/max(page.Width, page.Height))
	if shrink < 1 {
		p.transform(shrink, shrink, 0, 0)
	}
	if page.Background != scene.Grey(255) {
		p.box(scene.Box{Rect: scene.Rect{W: page.Width, H: page.Height}, Fill: page.Background})
	}
	for _, item := range page.Items {
		switch item := item.(type) {
		case scene.Box:
			p.box(item)
		case scene.Path:
			p.path(item)
		case scene.Text:
			p.text(item.Ink, item.At, item.Text)
		case scene.Cells:
			p.cells(item)
		}
	}
	p.endText()
	p.deflate()
	p.deflater.Close() // writing to a buffer cannot fail
	side := func(points float64) float64 { return max(0.01, math.Round(points*shrink*100)/100) }
	return paintedPage{
		width: side(page.Width), height: side(page.Height), shrink: shrink,
		stream: p.deflated.String(), chars: p.fresh, links: page.Links, bookmarks: page.Bookmarks,
	}
}

func (p *painter) deflate() {
	_, _ = p.deflater.Write(p.ops) // to a buffer
	p.ops = p.ops[:0]
}

// more reports whether to go on with a long item, and keeps its operators from piling up.
func (p *painter) more() bool {
	if len(p.ops) < 64<<10 {
		return true
	}
	p.deflate()
	return p.ctx.Err() == nil
}

func (p *painter) box(b scene.Box) {
	if b.Fill.A == 0 || b.W <= 0 || b.H <= 0 {
		return
	}
	p.endText()
	p.setFill(b.Fill)
	p.rect(b.Rect)
	p.op("f")
}

func (p *painter) path(path scene.Path) {
	if len(path.Segments) == 0 {
		return
	}
	p.endText()
	if path.Turned != nil {
		p.turnedText(*path.Turned)
		return
	}
	if path.Fill.A > 0 {
		p.setFill(path.Fill)
		p.trace(path.Segments)
		p.op("f")
	}
	if p.setStroke(path.Stroke, round, path.Dash) {
		p.trace(path.Segments)
		p.op("S")
	}
}

// turnedText turns the page about the text's start, and sets the text at the new origin.
func (p *painter) turnedText(t scene.Text) {
	before := p.state
	p.op("q 0 -1 1 0")
	p.point(t.At)
	p.op("cm")
	p.text(t.Ink, scene.Pt(0, p.height), t.Text)
	p.endText()
	p.op("Q")
	p.state = before
}

func (p *painter) trace(segments []scene.Segment) {
	for _, s := range segments {
		switch s.Verb {
		case scene.Move:
			p.point(s.To)
			p.op("m")
		case scene.Line:
			p.point(s.To)
			p.op("l")
		case scene.Curve:
			p.point(s.C1)
			p.point(s.C2)
			p.point(s.To)
			p.op("c")
		default:
			p.op("h")
		}
	}
}
