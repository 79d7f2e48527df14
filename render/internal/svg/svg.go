// Package svg writes a scene as SVG.
//
// Glyphs are outlines, so the picture needs no fonts. It has no style sheet, and
// an id always stands for the same outline, so any number of pictures can be
// inlined in one HTML page.
package svg

import (
	"bufio"
	"cmp"
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// paperScale is the units to a point on paper: too fine for snapping to show.
const paperScale = 100

// A writer draws in the pixels that a PNG would have, and snaps as it would, so
// that rules are crisp at the picture's own size and soften evenly at any other.
type writer struct {
	*bufio.Writer // keeps its first error
	ctx           context.Context
	scale         pixel.Scale
	places        int // of decimals, in a position
	glyphs        map[glyphKey]outline
	defined       map[string]string // the outline of each id
	row           scene.CellRow
}

// Write writes the first page of a document.
func Write(ctx context.Context, out io.Writer, doc scene.Document) error {
	page := doc.Page(0)
	w := &writer{Writer: bufio.NewWriterSize(out, 32<<10), ctx: ctx, scale: pixel.Scale(doc.Scale), places: 2,
		glyphs: map[glyphKey]outline{}, defined: map[string]string{}}
	if doc.Paper {
		w.scale, w.places = paperScale, 0
	}
	w.begin(doc, page)
	for _, item := range page.Items {
		if !w.wanted() {
			break
		}
		switch item := item.(type) {
		case scene.Box:
			w.boxes(item.Fill, w.scale.Box(item.Rect, scene.Point{}))
		case scene.Path:
			w.path(item)
		case scene.Text:
			w.texts(item.Ink, []placed{{w.scale.Point(item.At), item.Text}})
		case scene.Cells:
			if err := w.cells(item); err != nil {
				return err
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	w.put("</svg>\n")
	return w.Flush()
}

// put leaves an error for Flush to report.
func (w *writer) put(text string) { _, _ = w.WriteString(text) }

// wanted reports false once a write has failed or the context has ended.
func (w *writer) wanted() bool {
	_, err := w.Write(nil)
	return err == nil && w.ctx.Err() == nil
}

func (w *writer) begin(doc scene.Document, page scene.Page) {
	size := w.scale.Size(page)
	width, height := strconv.Itoa(size.X), strconv.Itoa(size.Y)
	if doc.Paper {
		width, height = decimal(page.Width, 2)+"pt", decimal(page.Height, 2)+"pt"
	}
	w.put(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(w, ` width="%s" height="%s" viewBox="0 0 %d %d" role="img"`, width, height, size.X, size.Y)
	if doc.Language != "" {
		fmt.Fprintf(w, ` lang="%s" xml:lang="%[1]s"`, escape(doc.Language))
	}
	w.put(">\n")
	if title := cmp.Or(doc.Title, page.Description); title != "" {
		fmt.Fprintf(w, "<title>%s</title>\n", escape(title))
	}
	if page.Description != "" {
		fmt.Fprintf(w, "<desc>%s</desc>\n", escape(page.Description))
	}
	w.boxes(page.Background, image.Rectangle{Max: size})
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // writing to a buffer cannot fail
	return b.String()
}

func decimal(v float64, places int) string {
	unit := math.Pow10(places)
	return strconv.FormatFloat(math.Round(v*unit)/unit+0, 'f', -1, 64) // adding 0 turns -0 into 0
}

// paint returns the attribute that gives a fill or a stroke its colour.
func paint(what string, c scene.Color) string {
	if c.A == 0 {
		return fmt.Sprintf(` %s="none"`, what)
	}
	return fmt.Sprintf(` %s="#%02x%02x%02x"`, what, c.R, c.G, c.B)
}

// boxes draws rectangles as one shape.
func (w *writer) boxes(fill scene.Color, boxes ...image.Rectangle) {
	var data []byte
	for _, b := range boxes {
		if !b.Empty() {
			data = fmt.Appendf(data, "M%d %dh%dv%dh%dz", b.Min.X, b.Min.Y, b.Dx(), b.Dy(), -b.Dx())
		}
	}
	if fill.A > 0 && data != nil {
		fmt.Fprintf(w, "<path d=\"%s\"%s/>\n", data, paint("fill", fill))
	}
}

func (w *writer) path(p scene.Path) {
	if len(p.Segments) == 0 {
		return
	}
	w.put(`<path d="`)
	for _, s := range p.Segments {
		switch s.Verb {
		case scene.Move:
			w.step("M", s.To)
		case scene.Line:
			w.step("L", s.To)
		case scene.Curve:
			w.step("C", s.C1, s.C2, s.To)
		default:
			w.put("z")
		}
	}
	w.put(`"` + paint("fill", p.Fill))
	if p.Stroke.Width > 0 && p.Stroke.Color.A > 0 {
		w.put(paint("stroke", p.Stroke.Color))
		fmt.Fprintf(w, ` stroke-width="%s" stroke-linecap="round" stroke-linejoin="round"`, w.length(p.Stroke.Width))
		var dashes []string
		for _, length := range p.Dash {
			dashes = append(dashes, w.length(length))
		}
		if dashes != nil {
			fmt.Fprintf(w, ` stroke-dasharray="%s"`, strings.Join(dashes, " "))
		}
	}
	w.put("/>\n")
}

func (w *writer) step(verb string, points ...scene.Point) {
	for _, p := range points {
		w.put(verb + w.length(p.X) + " " + w.length(p.Y))
		verb = " "
	}
}

func (w *writer) length(points float64) string { return decimal(w.scale.Of(points), w.places) }
