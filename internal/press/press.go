// Package press holds Amazon KDP's figures for binding a paperback in black ink. Lengths are in points.
package press

const inch = 72

// LeastPages is how few pages can be bound.
const LeastPages = 24

// MostPages returns how many pages can be bound at a width, on white paper or on cream.
// A width of 0 is A4's, as in render.Paper.
func MostPages(width float64, cream bool) int {
	most := [2]int{828, 776}
	switch inches := width / inch; {
	case inches > 8.3:
		most = [2]int{590, 550}
	case inches > 8.26 || width == 0: // A4
		most = [2]int{780, 730}
	case inches > 8:
		most = [2]int{800, 750}
	}
	if cream {
		return most[1]
	}
	return most[0]
}

// Spine returns the thickness of a book. A leaf has two pages, so an odd number counts as the next even one.
func Spine(pages int, cream bool) float64 {
	inches := 0.002252
	if cream {
		inches = 0.0025
	}
	return float64(pages+pages%2) * inches * inch
}
