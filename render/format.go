package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/magicsquare.git/render/internal/pdf"
	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/raster"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/svg"
	"example.com/magicsquare.git/render/internal/table"
	"example.com/magicsquare.git/square"
)

// A Format is a kind of file.
type Format uint8

// The formats.
const (
	Text  Format = iota // aligned columns
	Plain               // single spaces
	TSV
	CSV
	JSON
	Markdown
	LaTeX
	PNG
	SVG
	PDF
	GIF // an animation of the pages
)

// A formatSpec has either a style of text or a painter.
type formatSpec struct {
	name       string
	extensions []string
	mediaType  string
	style      table.Style
	paint      func(context.Context, io.Writer, scene.Document) error
	limits     []func(scene.Document, Format) error
}

func formatSpecs() []formatSpec {
	const utf8 = "; charset=utf-8"
	type names = []string
	type limits = []func(scene.Document, Format) error
	return []formatSpec{
		Text:     {name: "text", extensions: names{".txt"}, mediaType: "text/plain" + utf8, style: table.Aligned},
		Plain:    {name: "plain", extensions: names{".txt"}, mediaType: "text/plain" + utf8, style: table.Plain},
		TSV:      {name: "tsv", extensions: names{".tsv"}, mediaType: "text/tab-separated-values" + utf8, style: table.TSV},
		CSV:      {name: "csv", extensions: names{".csv"}, mediaType: "text/csv" + utf8, style: table.CSV},
		JSON:     {name: "json", extensions: names{".json"}, mediaType: "application/json", style: table.JSON},
		Markdown: {name: "markdown", extensions: names{".md", ".markdown"}, mediaType: "text/markdown" + utf8, style: table.Markdown},
		LaTeX:    {name: "latex", extensions: names{".tex"}, mediaType: "text/x-tex" + utf8, style: table.LaTeX},
		PNG:      {name: "png", extensions: names{".png"}, mediaType: "image/png", paint: raster.WritePNG, limits: limits{limitToOnePage, limitPixels}},
		SVG:      {name: "svg", extensions: names{".svg"}, mediaType: "image/svg+xml", paint: svg.Write, limits: limits{limitToOnePage}},
		PDF:      {name: "pdf", extensions: names{".pdf"}, mediaType: "application/pdf", paint: pdf.Write},
		GIF:      {name: "gif", extensions: names{".gif"}, mediaType: "image/gif", paint: raster.WriteGIF, limits: limits{limitFrames}},
	}
}

func (f Format) spec() formatSpec {
	if specs := formatSpecs(); int(f) < len(specs) {
		return specs[f]
	}
	return formatSpec{name: fmt.Sprintf("Format(%d)", f)}
}

// Formats lists the formats.
func Formats() []Format {
	all := make([]Format, len(formatSpecs()))
	for i := range all {
		all[i] = Format(i)
	}
	return all
}

// String returns the format's name on the command line.
func (f Format) String() string { return f.spec().name }

// Extensions returns the endings of the format's file names, with their dots,
// the usual one first. Where formats share one, it means the first in [Formats].
func (f Format) Extensions() []string { return f.spec().extensions }

// MediaType returns the format's Content-Type.
func (f Format) MediaType() string { return f.spec().mediaType }

// IsText reports whether the format is a table of numbers, not a drawing.
func (f Format) IsText() bool { return slices.Contains(Formats(), f) && f.spec().paint == nil }

// WriteGrid writes a grid as text, or as a plain [Figure].
func WriteGrid(ctx context.Context, w io.Writer, g *square.Grid, f Format) error {
	if g == nil || g.Order() == 0 {
		return errors.New("there is no grid to write")
	}
	if f.IsText() {
		return table.Write(ctx, w, g, f.spec().style)
	}
	figure, err := Figure(g, FigureOptions{})
	if err != nil {
		return err
	}
	return figure.Write(ctx, w, f)
}

// Write draws the document. PNG and SVG hold one page: see [Document.Page].
// Past a limit it returns a *FitError, and has written nothing.
func (d *Document) Write(ctx context.Context, w io.Writer, f Format) error {
	spec := f.spec()
	switch {
	case spec.paint == nil:
		return fmt.Errorf("a document cannot be written as %v", f)
	case d == nil || d.scene.Pages < 1:
		return errors.New("the document has no pages")
	case d.scene.Pages > MaxPages:
		return &FitError{About: AboutCount, Cause: fmt.Sprintf("%d pages are past the limit of %d", d.scene.Pages, MaxPages)}
	}
	for _, limit := range spec.limits {
		if err := limit(d.scene, f); err != nil {
			return err
		}
	}
	return spec.paint(ctx, w, d.scene)
}

func limitToOnePage(doc scene.Document, f Format) error {
	if doc.Pages > 1 {
		return &FitError{About: AboutCount, Cause: fmt.Sprintf("there are %d pages, and one %v file holds only one", doc.Pages, f)}
	}
	return nil
}

func limitPixels(doc scene.Document, _ Format) error {
	if size := pixel.ScaleOf(doc).Size(doc.Page(0)); size.X > MaxPixels/size.Y {
		return &FitError{About: AboutSize, Cause: fmt.Sprintf("a picture of %d×%d pixels is past the limit of %d pixels", size.X, size.Y, MaxPixels)}
	}
	return nil
}

func limitFrames(doc scene.Document, _ Format) error {
	page := doc.Page(0)
	size := pixel.ScaleOf(doc).Size(page)
	err := &FitError{About: AboutSize}
	switch {
	case max(size.X, size.Y) > raster.MaxGIFSide:
		err.Cause = fmt.Sprintf("a GIF of %d×%d pixels is past the format's limit of %d a side", size.X, size.Y, raster.MaxGIFSide)
	case size.X > MaxGIFPixels/doc.Pages/size.Y:
		err.Cause = fmt.Sprintf("a GIF of %d×%d pixels, times %d for its frames, is past the limit of %d pixels", size.X, size.Y, doc.Pages, MaxGIFPixels)
	default:
		return nil
	}
	return err
}
