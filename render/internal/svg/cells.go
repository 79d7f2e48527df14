package svg

import (
	"encoding/base64"
	"fmt"
	"image"

	"example.com/magicsquare.git/render/internal/pixel"
	"example.com/magicsquare.git/render/internal/raster"
	"example.com/magicsquare.git/render/internal/scene"
)

func (w *writer) cells(c scene.Cells) error {
	lattice := w.scale.Lattice(c)
	switch {
	case len(c.Fills) == 0:
	case c.IsMosaic():
		if err := w.mosaic(c, lattice.Area()); err != nil {
			return err
		}
	default:
		w.fills(c, lattice)
	}
	w.boxes(c.Rule.Color, lattice.Rules()...)
	w.boxes(c.Frame.Color, lattice.Frame()...)
	for r := 0; r < c.Order && len(c.Inks) > 0 && w.wanted(); r++ {
		w.labels(c, lattice, r)
	}
	return nil
}

// fills asks for hard edges, since soft ones show as seams in a resized picture.
func (w *writer) fills(c scene.Cells, lattice pixel.Lattice) {
	w.put("<g shape-rendering=\"crispEdges\">\n")
	byFill := make([][]image.Rectangle, len(c.Fills))
	for r := 0; r < c.Order && w.wanted(); r++ {
		c.Row(r, &w.row)
		for run := range scene.Runs(w.row.Fills) {
			area := image.Rect(lattice.X.Edge(run.From), lattice.Y.Edge(r), lattice.X.Edge(run.To), lattice.Y.Edge(r+1))
			byFill[run.Fill] = append(byFill[run.Fill], area)
		}
		for i, boxes := range byFill {
			w.boxes(c.Fills[i], boxes...)
			byFill[i] = boxes[:0]
		}
	}
	w.put("</g>\n")
}

// mosaic embeds the fills as a PNG with a pixel to a cell.
func (w *writer) mosaic(c scene.Cells, area image.Rectangle) error {
	side := float64(c.Order)
	page := scene.Page{Width: side, Height: side, Background: c.Fills[0]}
	page.Add(scene.Cells{Order: c.Order, Pitch: 1, Fills: c.Fills, Row: c.Row})
	fmt.Fprintf(w, `<image x="%d" y="%d" width="%d" height="%d" `, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	// Browsers heed only the style, and programs of SVG 1.1 only the attribute.
	w.put(`image-rendering="optimizeSpeed" style="image-rendering:pixelated" `)
	w.put(`preserveAspectRatio="none" xlink:href="data:image/png;base64,`)
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	doc := scene.Document{Scale: 1, Pages: 1, Page: func(int) scene.Page { return page }}
	if err := raster.WritePNG(w.ctx, encoder, doc); err != nil {
		return err
	}
	encoder.Close()
	w.put("\"/>\n")
	return nil
}

func (w *writer) labels(c scene.Cells, lattice pixel.Lattice, r int) {
	c.Row(r, &w.row)
	byInk, text := make([][]placed, len(c.Inks)), string(w.row.Text)
	for _, label := range w.row.Labels {
		byInk[label.Ink] = append(byInk[label.Ink], placed{lattice.Label(r, label.At), text[label.Start:label.End]})
	}
	for i, texts := range byInk {
		w.texts(c.Inks[i], texts)
	}
	for _, bar := range w.row.Bars {
		w.boxes(bar.Fill, lattice.Bar(r, bar.Rect))
	}
}
