// Gg draws the Siamese square with gg, as its documentation suggests.
package main

import (
	"flag"
	"image/color"
	"log"
	"strconv"

	"github.com/fogleman/gg"
)

var (
	order  = flag.Int("order", 5, "side of the square; odd")
	cell   = flag.Float64("cell", 48, "side of a cell in pixels")
	font   = flag.String("font", "", "TrueType file; without one, a heat map with a pixel to a cell")
	size   = flag.Float64("size", 12, "of the numbers, in pixels")
	output = flag.String("o", "square.png", "file to write")
)

func main() {
	flag.Parse()
	draw := numbers
	if *font == "" {
		draw = heatMap
	}
	if err := draw(*order).SavePNG(*output); err != nil {
		log.Fatal(err)
	}
}

func siamese(n, row, col int) int { return n*((row+col+1+n/2)%n) + (row+2*col+1)%n + 1 }

func numbers(n int) *gg.Context {
	const margin = 12
	side := float64(n) * *cell
	dc := gg.NewContext(int(side)+2*margin, int(side)+2*margin)
	dc.SetRGB(1, 1, 1)
	dc.Clear()
	dc.SetRGB(0.6, 0.6, 0.6)
	for i := range n + 1 {
		at := margin + float64(i)**cell + 0.5
		dc.DrawLine(at, margin, at, margin+side)
		dc.DrawLine(margin, at, margin+side, at)
		dc.Stroke() // one stroke of all the lines takes gg far longer
	}
	if err := dc.LoadFontFace(*font, *size); err != nil {
		log.Fatal(err)
	}
	dc.SetRGB(0.1, 0.1, 0.1)
	for row := range n {
		for col := range n {
			x, y := margin+(float64(col)+0.5)**cell, margin+(float64(row)+0.5)**cell
			dc.DrawStringAnchored(strconv.Itoa(siamese(n, row, col)), x, y, 0.5, 0.5)
		}
	}
	return dc
}

func heatMap(n int) *gg.Context {
	var ramp [128]color.Color
	for i := range ramp {
		ramp[i] = color.RGBA{R: uint8(68 + 185*i/127), G: uint8(1 + 230*i/127), B: uint8(84 - 47*i/127), A: 255}
	}
	dc := gg.NewContext(n, n)
	for row := range n {
		for col := range n {
			dc.SetColor(ramp[(siamese(n, row, col)-1)*len(ramp)/(n*n)])
			dc.SetPixel(col, row)
		}
	}
	return dc
}
