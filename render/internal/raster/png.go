package raster

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"

	"example.com/magicsquare.git/render/internal/inorder"
	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/scene"
)

// WritePNG writes the first page of a document.
func WritePNG(ctx context.Context, w io.Writer, doc scene.Document) error {
	page, scale := doc.Page(0), pixel.ScaleOf(doc)
	pic, err := newPicture(page, scale, modelFor(page, scale), newGlyphCache())
	if err != nil {
		return err
	}
	out := &pngWriter{w: bufio.NewWriterSize(w, 64<<10)}
	out.header(pic)
	out.text("Title", doc.Language, doc.Title)
	out.text("Author", doc.Language, doc.Author)
	out.text("Description", doc.Language, page.Description)

	sum, before := checksum{low: 1}, []byte(zlibHeader)
	err = inorder.Run(ctx, pic.bands(), func() func(int) packedBand {
		painter, packer := newPainter(ctx, pic), newPacker()
		return func(i int) packedBand {
			painter.paint(i)
			return packer.pack(&painter.canvas)
		}
	}, func(band packedBand) error {
		sum.extend(band.sum)
		out.chunk("IDAT", before, band.data)
		before = nil
		return out.err
	})
	if err != nil {
		return err
	}
	out.chunk("IDAT", binary.BigEndian.AppendUint32([]byte(lastBlock), sum.value()))
	out.chunk("IEND")
	return cmp.Or(out.err, out.w.Flush())
}

type pngWriter struct {
	w   *bufio.Writer
	err error // the first, since w repeats it
}

func (w *pngWriter) put(parts ...[]byte) {
	for _, part := range parts {
		_, w.err = w.w.Write(part)
	}
}

func (w *pngWriter) chunk(name string, parts ...[]byte) {
	length, crc := 0, crc32.ChecksumIEEE([]byte(name))
	for _, part := range parts {
		length, crc = length+len(part), crc32.Update(crc, crc32.IEEETable, part)
	}
	w.put(bigEndian(length), []byte(name))
	w.put(parts...)
	w.put(binary.BigEndian.AppendUint32(nil, crc))
}

func bigEndian(v int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(v)) }

func (w *pngWriter) header(pic *picture) {
	const bits, byMetre, metresToAPoint = 8, 1, 0.0254 / 72
	w.put([]byte("\x89PNG\r\n\x1a\n"))
	w.chunk("IHDR", bigEndian(pic.size.X), bigEndian(pic.size.Y), []byte{bits, byte(pic.model.kind), 0, 0, 0})
	if pic.model.kind == indexed {
		w.palette(pic.model.palette)
	}
	density := bigEndian(max(1, pixel.Round(pic.scale.Of(1/metresToAPoint))))
	w.chunk("pHYs", density, density, []byte{byMetre})
}

func (w *pngWriter) palette(palette []scene.Color) {
	var colors, alphas []byte
	translucent := 0
	for i, c := range palette {
		colors, alphas = append(colors, c.R, c.G, c.B), append(alphas, c.A)
		if c.A < 255 {
			translucent = i + 1
		}
	}
	w.chunk("PLTE", colors)
	if translucent > 0 {
		w.chunk("tRNS", alphas[:translucent])
	}
}

func (w *pngWriter) text(keyword, language, text string) {
	if text == "" {
		return
	}
	text = strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' {
			return ' '
		}
		return r
	}, text)
	w.chunk("iTXt", []byte(keyword+"\x00\x00\x00"+language+"\x00\x00"), []byte(text))
}
