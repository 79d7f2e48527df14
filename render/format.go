package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/pdf"
	"example.com/magicsquare.git/render/internal/picture"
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
	GIF  // an animation of the pages
	HTML // a table with a caption
)

// A formatSpec has either a style of text or a painter.
type formatSpec struct {
	name, extensions, mediaType string
	style                       table.Style
	paint                       func(context.Context, io.Writer, scene.Document) error
	onePage                     bool
}

var formats = [...]formatSpec{
	Text:     {name: "text", extensions: ".txt", mediaType: "text/plain", style: table.Aligned},
	Plain:    {name: "plain", extensions: ".txt", mediaType: "text/plain", style: table.Plain},
	TSV:      {name: "tsv", extensions: ".tsv", mediaType: "text/tab-separated-values", style: table.Separated("\t")},
	CSV:      {name: "csv", extensions: ".csv", mediaType: "text/csv", style: table.Separated(",")},
	JSON:     {name: "json", extensions: ".json", mediaType: "application/json", style: table.JSON},
	Markdown: {name: "markdown", extensions: ".md .markdown", mediaType: "text/markdown", style: table.Markdown},
	LaTeX:    {name: "latex", extensions: ".tex", mediaType: "text/x-tex", style: table.LaTeX},
	PNG:      {name: "png", extensions: ".png", mediaType: "image/png", paint: raster.WritePNG, onePage: true},
	SVG:      {name: "svg", extensions: ".svg", mediaType: "image/svg+xml", paint: svg.Write, onePage: true},
	PDF:      {name: "pdf", extensions: ".pdf", mediaType: "application/pdf", paint: pdf.Write},
	GIF:      {name: "gif", extensions: ".gif", mediaType: "image/gif", paint: raster.WriteGIF},
	HTML:     {name: "html", extensions: ".html .htm", mediaType: "text/html", style: htmlStyle(Look{})},
}

func (f Format) spec() formatSpec {
	if int(f) < len(formats) {
		return formats[f]
	}
	return formatSpec{name: fmt.Sprintf("Format(%d)", f)}
}

// Formats lists the formats.
func Formats() []Format {
	all := make([]Format, len(formats))
	for i := range all {
		all[i] = Format(i)
	}
	return all
}

// String returns the format's name on the command line.
func (f Format) String() string { return f.spec().name }

// Extensions returns the endings of the format's file names, with their dots,
// the usual one first. Where formats share one, it means the first in [Formats].
func (f Format) Extensions() []string { return strings.Fields(f.spec().extensions) }

// MediaType returns the format's Content-Type.
func (f Format) MediaType() string {
	mediaType := f.spec().mediaType
	if strings.HasPrefix(mediaType, "text/") {
		return mediaType + "; charset=utf-8"
	}
	return mediaType
}

// IsText reports whether the format is a table of numbers, not a drawing.
func (f Format) IsText() bool { return f.spec().style != nil }

// WriteGrid writes a grid as text, or as a plain [Figure].
func WriteGrid(ctx context.Context, w io.Writer, g *square.Grid, f Format) error {
	if g == nil || g.Order() == 0 {
		return errors.New("there is no grid to write")
	}
	if f.IsText() {
		return table.Write(ctx, w, g, f.spec().style)
	}
	doc, err := Figure(g, FigureOptions{})
	if err != nil {
		return err
	}
	return doc.Write(ctx, w, f)
}

// WriteHTML is [WriteGrid] in the format HTML, with a Look, of which only the words and the indices apply.
// The table's caption is the title, or else the name of the square, and then the look's caption.
func WriteHTML(ctx context.Context, w io.Writer, g *square.Grid, look Look) error {
	if g == nil || g.Order() == 0 {
		return errors.New("there is no grid to write")
	}
	if err := checkLanguage(look.Language); err != nil {
		return err
	}
	return table.Write(ctx, w, g, htmlStyle(look))
}

func htmlStyle(l Look) table.Style {
	return func(ctx context.Context, g *square.Grid) table.Layout {
		h := table.HTML{Language: l.Language.String(), Caption: []string{l.Title}}
		switch {
		case l.Title != "":
		case g.Sum().IsBlank():
			h.Caption[0] = l.Language.Say("figure.name.grid", strconv.Itoa(g.Order()))
		default:
			h.Caption[0] = l.Language.Say("figure.name.magic", strconv.Itoa(g.Order()))
		}
		if l.Caption != "" {
			h.Caption = append(h.Caption, l.Caption)
		}
		if l.Indices != NoIndices {
			h.Index = picture.Indices(l.Indices).Shown
		}
		return h.Style(ctx, g)
	}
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
	case d.Pages() > MaxPages:
		return publicError(fit.Refuse(fit.AboutCount, "draw.pages", message.Int(d.Pages()), message.Int(MaxPages)))
	case d.Pages() > 1 && spec.onePage:
		return publicError(fit.Refuse(fit.AboutCount, "draw.one-page", message.Int(d.Pages()), message.Text(spec.name)))
	}
	return publicError(spec.paint(ctx, w, d.scene))
}
