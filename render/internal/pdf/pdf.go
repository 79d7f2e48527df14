// Package pdf writes a scene as a PDF.
//
// gofpdf builds the document: pages, links, bookmarks, metadata and embedded
// fonts. Its drawing calls and its compression are slow and keep to one core, so
// it is given empty pages, and a last pass over its output puts in their deflated
// operators and says what it has no way to.
package pdf

import (
	"context"
	"io"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"example.com/magicsquare.git/render/internal/inorder"
	"example.com/magicsquare.git/render/internal/scene"
)

// Write writes every page of a document. Nothing is written until all are painted.
func Write(ctx context.Context, w io.Writer, doc scene.Document) error {
	b := builder{doc: doc}
	err := inorder.Run(ctx, doc.Pages, pageBacklog, func() func(int) paintedPage {
		painter := newPainter(ctx)
		return func(i int) paintedPage { return painter.paint(doc.Page(i)) }
	}, b.add)
	if err != nil {
		return err
	}
	fonts, err := embed(b.file, b.chars)
	if err != nil {
		return err
	}
	return b.file.Output(&finisher{
		w: w, streams: b.streams, fonts: fonts, depths: b.depths, language: doc.Language, bare: doc.Bare,
	})
}

// A builder hands pages to gofpdf, in order.
type builder struct {
	doc     scene.Document
	file    *gofpdf.Fpdf
	streams []string   // of each page, deflated
	chars   []usedChar // perhaps with repeats
	depths  []int      // of the bookmarks
}

func (b *builder) add(page paintedPage) error {
	size := gofpdf.SizeType{Wd: page.width, Ht: page.height}
	if b.file == nil {
		b.begin(size)
	}
	b.file.AddPageFormat("P", size)
	b.streams = append(b.streams, page.stream)
	b.chars = append(b.chars, page.chars...)
	if b.doc.Bare {
		return b.file.Error()
	}
	for _, link := range page.links {
		if link.Page >= 0 && link.Page < b.doc.Pages {
			target := b.file.AddLink()
			b.file.SetLink(target, 0, link.Page+1)
			area, by := link.Area, page.shrink
			b.file.Link(area.X*by, area.Y*by, area.W*by, area.H*by, target)
		}
	}
	for _, mark := range page.bookmarks {
		depth := 0
		if n := len(b.depths); n > 0 {
			depth = max(0, min(mark.Depth, b.depths[n-1]+1)) // gofpdf loses one that skips a level
		}
		b.depths = append(b.depths, depth)
		b.file.Bookmark(textString(mark.Title), depth, 0)
	}
	return b.file.Error()
}

func (b *builder) begin(size gofpdf.SizeType) {
	b.file = gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: size})
	b.file.SetCompression(false)
	b.file.SetCatalogSort(true)
	b.file.SetCreationDate(time.Unix(0, 0).UTC())
	b.file.SetModificationDate(time.Unix(0, 0).UTC())
	b.file.SetProducer("", false)
	b.file.SetTitle(textString(b.doc.Title), false)
	b.file.SetAuthor(textString(b.doc.Author), false)
}

// textString returns UTF-16, since gofpdf's own garbles characters past U+FFFF.
func textString(text string) string {
	if text == "" {
		return ""
	}
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		b.WriteByte(byte(unit >> 8))
		b.WriteByte(byte(unit))
	}
	return b.String()
}
