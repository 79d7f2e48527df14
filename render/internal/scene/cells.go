package scene

import (
	"iter"
	"slices"
)

// Cells is a square block of equal cells whose rows are made on demand, so that
// a huge grid is never held whole. It paints fills, then rules, then the frame,
// then labels and bars. Each of those may be absent.
type Cells struct {
	Origin Point // the top left corner of the first cell
	Order  int
	Pitch  float64 // the side of a cell
	// Rule is centred on the edges between cells, and Frame on the outer edge,
	// with square corners. In a picture both snap as a Box does.
	Rule, Frame Stroke
	Fills       []Color // at most 256
	Inks        []Ink   // at most 256
	// Row fills in row r of the block, reusing the storage of an earlier row.
	// Several goroutines may call it, each with its own CellRow. It is not
	// called if there are neither fills nor inks.
	Row func(r int, row *CellRow)
}

// A CellRow is the content of one row. Nothing in it reaches outside its cell.
type CellRow struct {
	Fills  []uint8 // for each cell an index into Cells.Fills, if there are any
	Labels []Label
	Text   []byte // the labels' UTF-8, end to end
	Bars   []Box  // of stacked fractions, in the colours of the inks

	// Scratch is for the Row function's own use between calls.
	Scratch []int64
}

// A Run is the cells of a row from one column up to another, with one fill.
type Run struct {
	From, To int
	Fill     uint8
}

// Runs yields the fills of a row, with like neighbours joined.
func Runs(fills []uint8) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for from, to := 0, 0; from < len(fills); from = to {
			for to < len(fills) && fills[to] == fills[from] {
				to++
			}
			if !yield(Run{from, to, fills[from]}) {
				return
			}
		}
	}
}

// A Label is a Text in compact form.
type Label struct {
	At         Point
	Ink        uint8 // an index into Cells.Inks
	Start, End int32 // of its characters in CellRow.Text
}

// Cell returns the area of one cell.
func (c Cells) Cell(row, col int) Rect {
	return Rect{c.Origin.X + float64(col)*c.Pitch, c.Origin.Y + float64(row)*c.Pitch, c.Pitch, c.Pitch}
}

// Opaque reports whether every fill hides what is under it.
func (c Cells) Opaque() bool { return !slices.Contains(c.Fills, Color{}) }

// IsMosaic reports whether the fills are so many that a vector format does
// better to hold them as an image, with a pixel to a cell, than as shapes.
func (c Cells) IsMosaic() bool { return c.Order > 200 && len(c.Fills) > 0 && c.Opaque() }

// Bounds implements Item.
func (c Cells) Bounds() Rect {
	side := float64(c.Order) * c.Pitch
	return Rect{c.Origin.X, c.Origin.Y, side, side}.Inset(-c.Frame.Width / 2)
}
