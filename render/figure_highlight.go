package render

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/square"
)

// A Highlight picks out lines and cells in one colour.
type Highlight struct {
	Lines []square.Line
	Cells []square.Cell
	Color color.NRGBA // zero for the next of the theme's own
}

// ParseHighlight reads a row ("r2"), a column ("c3"), a cell ("r2c3"),
// "diagonal", "anti-diagonal" or "diagonals", or several with commas between.
// A colour may follow a colon, as in "r1,r3:gold".
func ParseHighlight(text string) (Highlight, error) {
	var h Highlight
	places, colour, coloured := strings.Cut(text, ":")
	for place := range strings.SplitSeq(places, ",") {
		if !h.add(strings.ToLower(strings.TrimSpace(place))) {
			return Highlight{}, fmt.Errorf("%.40q is not a row (r2), a column (c3), a cell (r2c3), diagonal, anti-diagonal or diagonals; rows and columns count from 1", place)
		}
	}
	if coloured {
		var err error
		if h.Color, err = ParseColor(colour); err != nil {
			return Highlight{}, err
		}
	}
	return h, nil
}

func (h *Highlight) add(place string) bool {
	index := func(digits string) (int, bool) {
		v, err := strconv.ParseUint(digits, 10, 31)
		return int(v) - 1, err == nil && v > 0
	}
	before, after, hasC := strings.Cut(place, "c")
	before, hasR := strings.CutPrefix(before, "r")
	row, isRow := index(before)
	col, isCol := index(after)
	switch {
	case place == "diagonals":
		h.Lines = append(h.Lines, square.Line{Kind: square.Diagonal}, square.Line{Kind: square.AntiDiagonal})
	case place == "diagonal":
		h.Lines = append(h.Lines, square.Line{Kind: square.Diagonal})
	case place == "anti-diagonal" || place == "antidiagonal":
		h.Lines = append(h.Lines, square.Line{Kind: square.AntiDiagonal})
	case hasR && isRow && isCol:
		h.Cells = append(h.Cells, square.Cell{Row: row, Col: col})
	case hasR && isRow && !hasC:
		h.Lines = append(h.Lines, square.Line{Kind: square.Row, Index: row})
	case !hasR && before == "" && isCol:
		h.Lines = append(h.Lines, square.Line{Kind: square.Column, Index: col})
	default:
		return false
	}
	return true
}

// The most highlights in a figure, and the most lines and cells in them all.
const (
	highlightLimit       = 100
	highlightPlacesLimit = 2000
)

func checkHighlights(highlights []Highlight, n int) error {
	refuse := func(format string, values ...any) error {
		return &FitError{About: AboutHighlight, Cause: fmt.Sprintf(format, values...)}
	}
	places := 0
	for _, h := range highlights {
		places += len(h.Lines) + len(h.Cells)
		for _, l := range h.Lines {
			if l.Kind > square.AntiDiagonal || l.Index < 0 || l.Index >= n {
				return refuse("a square of order %d has no %v to highlight", n, l)
			}
		}
		for _, c := range h.Cells {
			if min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= n {
				return refuse("a square of order %d has no cell in row %d, column %d to highlight", n, c.Row+1, c.Col+1)
			}
		}
	}
	if len(highlights) > highlightLimit || places > highlightPlacesLimit {
		return refuse("a figure takes at most %d highlights, with %d lines and cells in all", highlightLimit, highlightPlacesLimit)
	}
	return nil
}

func cloneHighlights(highlights []Highlight) []Highlight {
	var clones []Highlight
	for _, h := range highlights {
		if len(h.Lines)+len(h.Cells) > 0 {
			clones = append(clones, Highlight{slices.Clone(h.Lines), slices.Clone(h.Cells), h.Color})
		}
	}
	return clones
}
