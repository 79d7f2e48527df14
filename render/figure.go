package render

import (
	"errors"
	"fmt"
	"math"
	"sort"
	"time"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// FigureOptions say how a figure looks and what is marked on it.
type FigureOptions struct {
	Look
	Highlights []Highlight
	// Sums puts each line's total in the margin, and marks those that are off.
	Sums bool
	// Path joins the numbers from the smallest to the largest.
	Path bool
}

// Figure draws one grid, magic or not, full or with blanks. A grid of any size
// is laid out at once: its rows are made as they are written.
//
// What could not be read, or is past a limit, gives a *FitError.
func Figure(g *square.Grid, opts FigureOptions) (*Document, error) {
	f, err := newFigure(g, opts)
	if err != nil {
		return nil, err
	}
	return f.document()
}

// Sizes of the numbers in a figure, in pixels to the em.
const (
	figureTypeUsual = 14 // unless a size is given
	figureTypeSmall = 10 // the same, in a figure wider than any screen
	figureTypeClear = 7  // below this a heat map leaves them out
	figureTypeLeast = 4
)

type figure struct {
	studio
	grid       *square.Grid
	highlights []Highlight
	sums, path bool

	// For a puzzle:
	instruction string
	sizedWith   []*square.Grid       // it and its answer, which share one size of type
	target      *square.Number       // the total that it states
	solved      map[square.Cell]bool // the cells that its answer fills or changes

	least, greatest square.Number // blank in an empty grid
	typeSize        float64       // of the numbers, in cells
	totals          figureTotals
}

func newFigure(g *square.Grid, opts FigureOptions) (*figure, error) {
	if g == nil || g.Order() == 0 {
		return nil, errors.New("there is no grid to draw")
	}
	s, err := newStudio(opts.Look)
	if err != nil {
		return nil, err
	}
	if err := checkHighlights(opts.Highlights, g.Order()); err != nil {
		return nil, err
	}
	switch n := g.Order(); {
	case opts.Path && n > figurePathOrders:
		return nil, &FitError{About: AboutOrder, Order: figurePathOrders, Cause: fmt.Sprintf("the path through a square of order %d is too dense to follow", n)}
	case opts.Sums && n > figureSumsOrders:
		return nil, &FitError{About: AboutOrder, Order: figureSumsOrders, Cause: fmt.Sprintf("a square of order %d has too many totals to read", n)}
	}
	f := &figure{studio: s, grid: g, sizedWith: []*square.Grid{g}, highlights: cloneHighlights(opts.Highlights), sums: opts.Sums, path: opts.Path}
	f.least, f.greatest = square.Blank(), square.Blank()
	for x := range g.Extremes() {
		if f.least.IsBlank() || x.Cmp(f.least) < 0 {
			f.least = x
		}
		if x.Cmp(f.greatest) > 0 {
			f.greatest = x
		}
	}
	return f, nil
}

func (f *figure) document() (*Document, error) {
	weight := fonts.Regular
	if len(f.highlights) > 0 || f.instruction != "" {
		weight = fonts.Bold
	}
	f.typeSize = typeset.NumberSize(f.fonts, weight, f.sizedWith...)
	if f.path {
		f.typeSize = min(f.typeSize*pathTypeShare, 2*pathTypeReach/math.Hypot(f.numberBox(f.grid)))
	}
	if f.grid.Order() <= figureSumsOrders {
		f.totals = addUpLines(f.grid, f.target)
	}
	if f.sums && f.totals.lines == nil {
		return nil, &FitError{About: AboutSize, Cause: "the totals of this grid have too many digits to show"}
	}
	if err := f.checkOrder(); err != nil {
		return nil, err
	}
	return f.picture(f.motif())
}

func (f *figure) motif() motif {
	n, smallest := float64(f.grid.Order()), f.typeSize
	if f.sums {
		smallest = min(smallest, f.totalsSize())
	}
	m := motif{name: f.name(), instruction: f.instruction, elastic: true, least: math.Ceil(figureTypeLeast / smallest)}
	m.usual = max(min(120, math.Floor(600/n)), math.Ceil(figureTypeUsual/smallest))
	if m.usual*n > 4000 {
		m.usual = max(math.Floor(4000/n), math.Ceil(figureTypeSmall/smallest))
	}
	if f.numbersMayDrop() {
		if m.least = 1; m.usual*n > 1200 {
			m.usual = max(1, math.Floor(1000/n))
		}
	}
	looks := f.looks()
	m.draw = func(pitch float64) []drawing { return []drawing{f.draw(pitch, looks)} }
	m.tell = func(int) (string, time.Duration) { return f.describe(), 0 }
	return m
}

// numbersMayDrop reports whether the figure still says something without its numbers.
func (f *figure) numbersMayDrop() bool {
	return f.Theme == Heat && !f.sums && !f.path && f.instruction == ""
}

// checkOrder refuses a square whose numbers no picture has the pixels for.
func (f *figure) checkOrder() error {
	if f.numbersMayDrop() {
		return nil
	}
	least := 6.0
	if f.Size > 0 || f.Height > 0 || f.Cell > 0 {
		least = figureTypeLeast
	}
	fits := func(n int, typeSize float64) bool {
		side := float64(n+16) * math.Ceil(least/typeSize) // with its padding
		return side*side <= MaxPixels
	}
	n := f.grid.Order()
	if fits(n, f.typeSize) {
		return nil
	}
	// A smaller square of 1..n² has shorter numbers. Others may not.
	normal := func(n int) float64 {
		g, _ := square.New(min(max(n, 3), square.MaxOrder), square.Options{}) // every such order has one
		return typeset.NumberSize(f.fonts, fonts.Regular, g)
	}
	typeSize := func(int) float64 { return f.typeSize }
	if normal(n) == f.typeSize {
		typeSize = normal
	}
	return &FitError{About: AboutOrder, Order: sort.Search(n, func(i int) bool { return !fits(i+1, typeSize(i+1)) }),
		Cause: fmt.Sprintf("no picture within the limit of %d pixels can show the numbers of order %d; a heat map can show its pattern", MaxPixels, n)}
}

// draw lays out the grid with all that is marked on it and beside it.
func (f *figure) draw(pitch float64, looks figureLooks) drawing {
	grid := typeset.Grid{Numbers: f.grid, Pitch: pitch, Fonts: f.fonts, Size: f.typeSize * pitch, Looks: looks.all, Choose: looks.choose}
	grid.Rule, grid.Frame = f.rules(pitch)
	if f.path && !f.colourless {
		grid.Rule.Color = blend(f.paper, f.rule, 0.5)
	}
	if f.Theme == Heat {
		grid.Rule.Color = f.paper
	}
	var legend drawing
	side := math.Ceil(float64(f.grid.Order()) * pitch)
	if f.numbersMayDrop() && grid.Size < figureTypeClear {
		grid.Size, grid.Rule, grid.Frame = 0, scene.Stroke{}, scene.Stroke{}
		legend = f.heatLegend(side, pitch)
	}
	side += grid.Frame.Width
	var beside, below float64
	if f.sums {
		beside, below = f.totalsMargins(pitch)
	}
	return drawing{side + 2*beside, side + below + legend.h, func(corner scene.Point) []scene.Item {
		grid := grid
		grid.Origin = scene.Point{X: corner.X + beside + grid.Frame.Width/2, Y: corner.Y + grid.Frame.Width/2}
		cells := grid.Cells()
		items := append([]scene.Item{cells}, f.outlines(cells)...)
		if f.path {
			items = append(items, f.drawPath(cells)...)
		}
		if f.sums {
			items = append(items, f.drawTotals(cells)...)
		}
		if legend.h > 0 {
			items = append(items, legend.at(scene.Point{X: corner.X, Y: corner.Y + side})...)
		}
		return items
	}}
}
