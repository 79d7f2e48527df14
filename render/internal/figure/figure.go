// Package figure lays out grids as a picture, with what is marked on them:
// highlights, totals, a path or heat.
package figure

import (
	"cmp"
	"math"
	"strings"
	"time"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Options are valid render.FigureOptions.
type Options struct {
	picture.Look
	Highlights []Highlight
	Sums, Path bool
	Numerals   Numerals
	AsTyped    bool
	Lines      lines.Rule
}

// A Panel is a valid render.Panel.
type Panel struct {
	Grid   *square.Grid
	Puzzle *puzzle.Puzzle
	Answer bool
	Label  string
}

// Draw lays out one square, or several side by side.
func Draw(panels []Panel, opts Options) (scene.Document, error) {
	var figures []*figure
	for _, p := range panels {
		f := newFigure(p, opts)
		if err := f.prepare(); err != nil {
			return scene.Document{}, err
		}
		figures = append(figures, f)
	}
	if err := shareHighlights(figures, opts.Highlights); err != nil {
		return scene.Document{}, err
	}
	for _, f := range figures {
		if err := f.checkOutlines(); err != nil {
			return scene.Document{}, err
		}
	}
	if len(figures) == 1 && panels[0].Label == "" {
		return opts.Document(figures[0].content())
	}
	return newGallery(figures, opts.Look).document()
}

func newFigure(panel Panel, opts Options) *figure {
	f := &figure{Options: opts, grid: panel.Grid, label: panel.Label}
	p := panel.Puzzle
	if p == nil {
		return f
	}
	f.grid, f.instruction, f.target = p.Clues, opts.Instruction(*p), p.Rules.Sum
	f.Lines = asked.Rule(*p)
	if p.Answer != nil {
		f.other = p.Answer.WithNotation(p.Clues.Notation())
		if remark := task.Of(p.Task).Remark(asked.Of(*p)); remark != nil {
			f.remark = remark.In(f.String())
		}
	}
	if panel.Answer {
		f.grid, f.other, f.solved = f.other, f.grid, map[square.Cell]bool{}
		for i, clue := range p.Clues.Cells() {
			if c := exact.CellAt(f.grid.Order(), i); clue != f.grid.At(c) || p.Clues.Label(c) != "" {
				f.solved[c] = true
			}
		}
	}
	return f
}

// Sizes of the numbers, in pixels to the em.
const (
	usualType = 14 // unless a size is given
	smallType = 10 // the same, in a figure wider than any screen
	clearType = 7  // below this a heat map leaves them out
	leastType = 4
)

type figure struct {
	Options
	grid  *square.Grid
	label string

	// For a puzzle:
	instruction string
	remark      string               // what the grid of its answer does not show
	other       *square.Grid         // its answer or, if that is the grid, its clues: both take one size
	target      *square.Number       // the total that it states
	solved      map[square.Cell]bool // the cells that its answer fills or changes

	least, greatest square.Number // blank in an empty grid
	typeSize        float64       // of the numbers, in cells; 0 in a heat map that is to have none
	shown           []face.Face   // by cell; nil if all are plain numbers
	totals          totals
	margin          margin
}

// prepare adds up and measures the grid, and refuses what cannot be drawn.
func (f *figure) prepare() error {
	switch n := f.grid.Order(); {
	case f.grid.Notation() == square.Algebra && f.comparesNumbers():
		return fit.Refuse(fit.AboutNumerals, "draw.algebra")
	case f.Path && f.Numerals == Dots:
		return fit.Refuse(fit.AboutNumerals, "draw.numerals.path")
	case f.Path && n > largestPath:
		return fit.RefuseOrder(largestPath, "draw.path", message.Int(n))
	case f.Sums && n > largestSums:
		return fit.RefuseOrder(largestSums, "draw.sums", message.Int(n))
	case n <= largestSums:
		f.totals = addUp(f.grid, f.target, f.Lines)
	}
	if f.Sums && f.totals.lines == nil {
		return fit.Refuse(fit.AboutSize, "draw.sums.digits")
	}
	if err := f.chooseType(); err != nil {
		return err
	}
	f.measure()
	if f.Sums {
		f.margin = f.measureTotals()
	}
	return cmp.Or(f.checkOrder(), f.checkSearches())
}

// measure finds the range of the numbers, and shrinks their type to fit the rings of a path.
func (f *figure) measure() {
	f.least, f.greatest = square.Blank(), square.Blank()
	for x := range f.grid.Extremes() {
		if f.least.IsBlank() || x.Cmp(f.least) < 0 {
			f.least = x
		}
		if x.Cmp(f.greatest) > 0 {
			f.greatest = x
		}
	}
	if f.Path {
		w, h := f.NumberBox(f.grid)
		for _, shown := range f.shown {
			w, h = max(w, f.Prose(1).Bold().Face(shown).Width), max(h, 1)
		}
		f.typeSize = min(f.typeSize*pathTypeShare, 2*pathTypeReach/math.Hypot(w, h))
	}
}

func (f *figure) face(x square.Number) face.Face {
	return face.Of(x, f.grid.Notation()).Local(f.String())
}

func (f *figure) content() picture.Content {
	n, smallest := float64(f.grid.Order()), cmp.Or(f.typeSize, typeset.LargestNumber)
	if f.Sums {
		smallest = min(smallest, f.margin.size)
	}
	if f.Indices != picture.NoIndices {
		smallest = min(smallest, picture.IndexSize(f.typeSize))
	}
	least, usual := math.Ceil(leastType/smallest), max(min(120, math.Floor(600/n)), math.Ceil(usualType/smallest))
	if f.Numerals == Dots {
		usual = max(usual, math.Floor(480/n))
	}
	if usual*n > 4000 {
		usual = max(math.Floor(4000/n), math.Ceil(smallType/smallest))
	}
	if f.numbersMayDrop() {
		least = 1
		if usual*n > 1200 {
			usual = max(1, math.Floor(1000/n))
		}
	}
	grid := typeset.Grid{Numbers: f.grid, Fonts: f.Fonts, Language: f.String()}
	if f.shown != nil {
		grid.Face = f.faceAt
	}
	if f.Heat {
		f.fillByHeat(&grid)
	} else {
		f.fillByHighlights(&grid)
	}
	said, other := f.instruction, ""
	if f.other != nil {
		other = strings.TrimSpace(f.Say("figure.solution") + "\n" + f.remark)
	}
	if f.solved != nil {
		said, other = other, said
	}
	return picture.Content{
		Name: f.name(), Instruction: said, Counterpart: other, Usual: usual, Least: least, Uneven: true,
		Draw:     func(pitch float64) []picture.Drawing { return []picture.Drawing{f.draw(grid, pitch)} },
		Describe: func(int) (string, time.Duration) { return describe(f.Look, f.name(), f.describe()), 0 },
	}
}

// numbersMayDrop reports whether the figure still says something without its numbers.
func (f *figure) numbersMayDrop() bool {
	return f.Heat && !f.Sums && !f.Path && f.instruction == "" && f.Indices == picture.NoIndices &&
		f.Numerals == Arabic && f.shown == nil
}

// draw lays out the grid with all that is marked on it and beside it.
func (f *figure) draw(grid typeset.Grid, pitch float64) picture.Drawing {
	grid.Pitch, grid.Size = pitch, f.typeSize*pitch
	grid.Rule, grid.Frame = f.Rules(pitch)
	switch {
	case f.Heat:
		grid.Rule.Color = f.Paper
	case f.Path && !f.Colourless:
		grid.Rule.Color = theme.Blend(f.Paper, f.Rule, 0.5)
	}
	if f.Numerals == Dots {
		if f.shown == nil {
			grid.Size = 0
		}
		if f.grid.Blanks() == 0 && f.instruction == "" && !f.Sums && f.Indices == picture.NoIndices {
			grid.Rule, grid.Frame = scene.Stroke{}, scene.Stroke{} // the Lo Shu has no lines
		}
	}
	var legend picture.Drawing
	side := math.Ceil(float64(f.grid.Order()) * pitch)
	if f.numbersMayDrop() && grid.Size < clearType {
		grid.Size, grid.Rule, grid.Frame = 0, scene.Stroke{}, scene.Stroke{}
		legend = f.heatLegend(side, pitch)
	}
	side += grid.Frame.Width
	var beside, below float64
	if f.Sums {
		beside, below = f.totalsMargins(pitch)
	}
	left, above := f.IndexRoom(f.grid.Order(), pitch, f.typeSize)
	beside = max(beside, left) // on both sides, so that the grid stays under the middle of its title
	height := above + side + below + legend.H
	return picture.Drawing{W: side + 2*beside, H: height, At: func(corner scene.Point) []scene.Item {
		grid := grid
		corner = corner.Plus(beside, above)
		grid.Origin = corner.Plus(grid.Frame.Width/2, grid.Frame.Width/2)
		cells := grid.Cells()
		items := append([]scene.Item{cells}, f.outlines(cells)...)
		items = append(items, f.DrawIndices(cells, corner, f.typeSize)...)
		if f.Numerals == Dots {
			items = append(items, f.drawDots(grid, cells)...)
		}
		if f.Path {
			items = append(items, f.drawPath(cells)...)
		}
		if f.Sums {
			items = append(items, f.drawTotals(cells)...)
		}
		if legend.H > 0 {
			items = append(items, legend.At(corner.Plus(0, side))...)
		}
		return items
	}}
}
