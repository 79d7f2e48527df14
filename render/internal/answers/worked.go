package answers

import (
	"context"
	"math"
	"slices"
	"sort"
	"strconv"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A workedLayout is the layout of worked solutions: each a caption, the answer with
// the order of filling marked in it, and the steps beside or below that.
type workedLayout struct {
	*layout
	side                float64
	gridX, gridY        float64 // the room for the names of its rows and columns; 0 if the page has none
	text, mark, caption typeset.Style
	number              float64 // the size of those in the grid
	stepsX              float64 // 0 if the steps are below the grid
	indent              float64 // of a step's text from its number
}

// worked sets the answers with their steps. It returns nil if they would not be
// legible, or the context ends.
func (l *layout) worked(ctx context.Context) (best block.Column) {
	// A short key takes the fewest pages, and on those is as large as it can be.
	zooms := []float64{1.8, 1.4, 1, 0.9, 0.8}
	switch {
	case l.inBook() || len(l.Puzzles) > paper.MaxPerPage:
		return l.workedAt(ctx, 1)
	case len(l.Puzzles) > 4:
		zooms = zooms[2:]
	}
	fewest := math.MaxInt
	for _, zoom := range zooms {
		column := l.workedAt(ctx, zoom)
		if pages := len(column.Break(l.Height)); pages > 0 && pages < fewest && (zoom <= 1 || pages == 1) {
			best, fewest = column, pages
		}
	}
	return best
}

func (l *layout) workedAt(ctx context.Context, zoom float64) block.Column {
	w, ok := l.newWorkedLayout(zoom)
	if !ok {
		return nil
	}
	solutions := make([]block.Column, len(l.Puzzles))
	err := l.Each(ctx, func(k int) error {
		g := l.Groups[sort.Search(len(l.Groups), func(i int) bool { return l.Groups[i].To > k })]
		title := block.JoinLabels(l.SayNumber("sheet.puzzle", max(g.Number(k), 1)), l.levelName(k))
		solutions[k] = w.solution(k, title, "")
		solutions[k][0].Resume = l.resume(g.Heading)
		return nil
	})
	if err != nil {
		return nil
	}
	var column block.Column
	for i, g := range l.Groups {
		opening := l.open(i, 1.6*l.Em)
		if opening != nil {
			solutions[g.From][0].Space = l.Em / 2
		}
		column = append(append(column, opening...), slices.Concat(solutions[g.From:g.To]...)...)
	}
	return column
}

func (l *layout) newWorkedLayout(zoom float64) (*workedLayout, bool) {
	w := &workedLayout{layout: l, mark: block.Quiet(l.At(l.Least))}
	textZoom := max(zoom, 0.9) // below this, only the grid shrinks
	w.text, w.caption = l.Text(min(0.83*textZoom, 0.92)), l.Text(min(0.87*textZoom, 1.1))
	most := 0
	for _, working := range l.workings {
		most = max(most, len(working.steps))
	}
	w.indent = l.NumberWidth(w.text.Bold(), most) + 0.7*w.text.Size
	lastRow := l.Widest(l.SayNumber("key.row", l.MostOrder()))
	w.gridX = max(w.mark.Line(l.Say("key.column")).Width, w.mark.Line(lastRow).Width)
	w.gridX, w.gridY = w.gridX+labelGap*w.mark.Size, 1.1*w.mark.Size
	for _, share := range []float64{1.6 * zoom, 1.6, 1.3, 1} {
		w.number = share * l.KeyNumber
		w.side = max(w.sideForMarks(), w.SideForClues(max(0.8*w.number, l.KeyNumber)))
		if w.side <= min(0.42*l.Width, 0.6*l.Height) {
			break
		}
	}
	if w.gridX+w.side > l.Width || w.gridY+w.side+3*l.Em > l.Height {
		w.gridX, w.gridY = 0, 0
	}
	if x := w.gridX + w.side + 1.3*l.Em; l.Width-x >= 15*w.text.Size {
		w.stepsX = x
	}
	caption := l.totals.Line(w.caption).Width + l.TotalWordWidth(w.caption) + w.caption.Size/2 + 9*w.caption.Size
	if l.NamesLevels {
		caption += card.LevelWidth(l.Language, w.caption.Bold()) + w.caption.Size
	}
	return w, max(w.gridX+w.side, caption+l.References.Widest(w.smallStyle()).Width) <= l.Width
}

func (w *workedLayout) smallStyle() typeset.Style { return block.Quiet(w.Text(0.72)) }

// sideForMarks returns the side of a grid in which a step's number, in the top
// of a cell, clears the number in its middle.
func (w *workedLayout) sideForMarks() float64 {
	if !slices.ContainsFunc(w.Tasks, func(t *task.Task) bool { return t.Deduced }) {
		return w.SideFor(0, w.number)
	}
	margins := 2.5 * w.mark.Size
	if w.number > w.KeyNumber {
		margins = 2.85 * w.mark.Size
	}
	// A mark may come down beside a numerator's top.
	return w.SideForFractions(margins+0.75*w.number, margins+1.6*w.number, w.number)
}

// solution sets puzzle i. Its first strip has the grid and the steps beside it. A footnote goes
// there too if it fits.
func (w *workedLayout) solution(i int, title, footnote string) block.Column {
	texts := w.workings[i].steps
	left := w.stepsX
	if w.Width-left < 30*w.text.Size {
		left = 0 // a narrow column widens below the grid
	}
	var beside block.Column
	spare := func() float64 { return w.gridY + w.side - beside.Height() }
	for w.stepsX > 0 && len(beside) < len(texts) {
		step := w.step(i, len(beside), w.stepsX)
		// A tall step goes below if that leaves less of a hole.
		below := spare() <= 0 || left == 0 && len(beside) > 0 && step.Height > 2*spare()+w.Em
		// An example's last step or two stay with the others.
		stays := w.example && len(texts)-len(beside) <= 2 && beside.Height()+step.Height < 0.7*w.Height
		if below && !stays {
			break
		}
		beside = append(beside, step)
	}
	if footnote != "" && len(beside) == len(texts) && w.stepsX > 0 {
		if strip := w.footnote(footnote, w.stepsX); strip.Space+strip.Height <= spare() {
			beside, footnote = append(beside, strip), ""
		}
	}
	column := block.Column{w.opening(i, title, beside)}
	for k := len(beside); k < len(texts); k++ {
		step := w.step(i, k, left)
		step.Resume = w.resume(title)
		if k == len(beside) && left == 0 {
			step.Space = w.Em / 2
		}
		// A book's solutions run on, but leave no last step alone on a page.
		column[len(column)-1].Keep = !w.inBook() || k == len(texts)-1
		column = append(column, step)
	}
	if footnote != "" {
		column[len(column)-1].Keep = true
		column = append(column, block.ProseLines(w.smallStyle(), footnote, w.Width, w.Em/2)...)
	}
	return column
}

// footnote sets one from a left edge.
func (w *workedLayout) footnote(text string, left float64) block.Strip {
	lines := block.Prose(w.smallStyle(), text, w.Width-left)
	return block.Strip{Space: w.Em / 2, Height: lines.Height(), Draw: func(page *scene.Page, x, y float64) {
		page.Add(lines.At(x+left, y, w.Width-left, typeset.Left)...)
	}}
}

func (w *workedLayout) opening(i int, title string, beside block.Column) block.Strip {
	room := w.caption.Face(w.totalOf(w.Puzzles[i]))
	top := room.Height() + 0.1*w.Em
	draw := func(page *scene.Page, x, y float64) {
		name, baseline := w.caption.Bold().Line(title), y+room.Ascent
		page.Add(name.At(x, baseline)...)
		total, left := w.totalLine(w.caption, w.Puzzles[i]), max(w.stepsX, name.Width+w.caption.Size)
		page.Add(total.At(x+left, baseline)...)
		// Whoever marks finds the unknowns here, with no need to read to the last step.
		if task.Of(w.Puzzles[i].Task).LabelsAreClues && !w.example && !w.inBook() {
			left += total.Width + 1.5*w.caption.Size
			if values := w.caption.Bold().Line(w.caveat(i)); left+values.Width <= w.Width {
				page.Add(values.At(x+left, baseline)...)
			}
		}
		w.References.Draw(page, i, w.smallStyle(), x+w.Width, baseline)
		w.drawMarked(page, i, x+w.gridX, y+top+w.gridY)
		beside.Draw(page, x, y+top)
	}
	return block.Strip{Space: 0.9 * w.Em, Height: top + max(w.gridY+w.side, beside.Height()), Targets: 1, Draw: draw}
}

// step sets step k of puzzle i from a left edge. Only its height is kept until it is drawn.
func (w *workedLayout) step(i, k int, left float64) block.Strip {
	texts, shaded := w.workings[i].steps, slices.Contains(w.workings[i].shaded, k)
	width, pad := w.Width-left-w.indent, 0.0
	if len(w.workings[i].shaded) > 0 {
		width, left = width-0.8*w.text.Size, left+0.4*w.text.Size
	}
	if shaded {
		pad = 0.15 * w.text.Size
	}
	height := block.Prose(w.text, texts[k], width).Height() + 2*pad
	return block.Strip{Space: 0.25 * w.text.Size, Height: height, Draw: func(page *scene.Page, x, y float64) {
		if shaded {
			band, edge := scene.Path{Fill: block.Tint}, left-0.4*w.text.Size
			band.RoundedRect(scene.Rect{X: x + edge, Y: y, W: w.Width - edge, H: height}, 0.3*w.text.Size)
			page.Add(band)
			y += pad
		}
		lines := block.Prose(w.text, texts[k], width)
		number := w.text.Bold().Line(strconv.Itoa(k + 1))
		x += left + w.indent
		page.Add(number.At(x-0.7*w.text.Size-number.Width, y+lines[0].Ascent)...)
		page.Add(lines.At(x, y, width, typeset.Left)...)
	}}
}

func (w *workedLayout) drawMarked(page *scene.Page, i int, x, y float64) {
	grid := w.grid(w.Puzzles[i], x, y, w.side)
	grid.Size = min(grid.Size, w.number)
	if w.ShowClues(w.Puzzles[i], &grid) { // of which the steps speak
		grid.Looks[len(grid.Looks)-1].Weight = fonts.Regular
	}
	cells := grid.Cells()
	page.Add(cells)
	w.drawLabels(page, cells)
	for _, m := range w.workings[i].marks {
		cell := cells.Cell(m.Row, m.Col)
		page.Add(w.mark.Line(strconv.Itoa(m.step)).At(cell.X+0.25*w.mark.Size, cell.Y+1.02*w.mark.Size)...)
	}
}

// labelGap parts a row's name from the grid, in ems.
const labelGap = 0.45

// drawLabels names the rows and columns as the steps do.
func (w *workedLayout) drawLabels(page *scene.Page, cells scene.Cells) {
	if w.gridX == 0 {
		return
	}
	frame := cells.Bounds()
	right, above := frame.X-labelGap*w.mark.Size, frame.Y-0.3*w.mark.Size
	word := w.mark.Line(w.Say("key.column"))
	page.Add(word.At(right-word.Width, above)...)
	for k := range cells.Order {
		middle := cells.Cell(k, k).Centre()
		row, column := w.mark.Line(w.SayNumber("key.row", k+1)), w.mark.Line(strconv.Itoa(k+1))
		page.Add(row.At(right-row.Width, middle.Y+w.mark.Axis())...)
		page.Add(column.At(middle.X-column.Width/2, above)...)
	}
}
