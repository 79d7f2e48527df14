package figure

import (
	"math"
	"slices"
	"sort"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// checkOrder refuses a square whose numbers no picture has the pixels for.
func (f *figure) checkOrder() error {
	least := 6.0
	if f.Width > 0 || f.Height > 0 || f.Cell > 0 {
		least = leastType
	}
	fits := func(n int, typeSize float64) bool {
		side := float64(n+16) * math.Ceil(least/typeSize) // with its padding
		return side*side <= fit.MaxPixels
	}
	n := f.grid.Order()
	if f.numbersMayDrop() || fits(n, f.typeSize) {
		return nil
	}
	// A smaller square of 1..n² has shorter numbers. Others may not.
	normal := func(n int) float64 {
		g, _ := square.New(min(max(n, 3), square.MaxOrder), square.Options{}) // every such order has one
		return typeset.NumberSize(f.Fonts, fonts.Regular, g)
	}
	typeSize := func(int) float64 { return f.typeSize }
	if normal(n) == f.typeSize {
		typeSize = normal
	}
	largest := sort.Search(n, func(i int) bool { return !fits(i+1, typeSize(i+1)) })
	return fit.RefuseOrder(largest, "draw.order", message.Int(fit.MaxPixels), message.Int(n))
}

// checkSearches refuses highlights that would take more than seconds to find and fill.
func (f *figure) checkSearches() error {
	const most, perFill = 1e9, 10 // cells looked at; filling one takes about as long as looking at ten
	n, work := float64(f.grid.Order()), 0.0
	for _, h := range f.Highlights {
		for _, p := range h.Places {
			switch {
			case p.byNumber():
				work += n * n
			case p.Kind == Block && !f.Heat:
				work += perFill * min(n, float64(p.To.Row-p.From.Row+1)) * min(n, float64(p.To.Col-p.From.Col+1))
			}
		}
	}
	if work > most {
		return fit.Refuse(fit.AboutHighlight, "draw.highlight.work", message.Int(f.grid.Order()))
	}
	return nil
}

// checkOutlines refuses more outlines of single cells than could be told apart.
func (f *figure) checkOutlines() error {
	const most = 10000
	count := 0
	for _, h := range f.Highlights {
		for _, p := range h.Places {
			if !p.byNumber() || !f.Colourless && !f.Heat {
				continue
			}
			for range p.cells(f.grid) {
				if count++; count > most {
					return fit.Refuse(fit.AboutHighlight, "draw.highlight.outlines", message.Int(most))
				}
			}
		}
	}
	return nil
}

// comparesNumbers reports whether the figure needs more of a cell than that it can be added.
func (f *figure) comparesNumbers() bool {
	return f.Heat || f.Path || f.Numerals != Arabic || slices.ContainsFunc(f.Highlights, func(h Highlight) bool {
		return slices.ContainsFunc(h.Places, Place.byNumber)
	})
}
