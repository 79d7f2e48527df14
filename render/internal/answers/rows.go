package answers

import (
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A table is the layout of answers in rows: each a caption, a grid and remarks.
type table struct {
	*layout
	caption typeset.Line // the largest, at size 1
	gap     float64      // the least between grids
	lanes   int          // the groups that stand side by side
	columns int          // in a lane; 0 if the page holds none
	side    float64
	compact bool // and so a group stays on one page if it can
}

// newTable returns the one with the most columns, and numbers of about the given
// size if the page allows.
func (l *layout) newTable(gap, size float64) table {
	unit := l.At(1)
	number := l.NumberWidth(unit.Bold(), l.lastNumber) + 0.8
	t := table{layout: l, caption: l.totals.Line(unit), gap: gap, lanes: 1}
	t.caption.Width += l.TotalWordWidth(unit) + unit.Line(" ").Width
	if l.inBook() {
		t.caption.Width = max(t.caption.Width, number+l.References.Widest(unit).Width)
	} else {
		t.caption.Width += number
	}
	sideFor := func(cell, size float64) float64 {
		const closer = 1.15 // a number may come this much closer to the edges of an answer's cell
		return max(l.SideFor(max(cell, size/typeset.LargestNumber), size/closer), t.caption.Width*l.Least)
	}
	t.side = sideFor(l.KeyCell, size)
	if t.side > min(l.Width, 0.8*l.Height) {
		t.side = sideFor(0, l.KeyNumber)
	}
	t.columns = t.mostColumns()
	return t
}

// laneGap parts groups more than their grids are parted.
func (t *table) laneGap() float64 { return 2.2 * t.gap }

func (t *table) laneWidth() float64 { return (t.Width+t.laneGap())/float64(t.lanes) - t.laneGap() }

func (t *table) mostColumns() int { return int((t.laneWidth() + t.gap) / (t.side + t.gap)) }

// fullSide returns the side at which grids fill their columns, with air between.
func (t *table) fullSide() float64 {
	width, columns := t.laneWidth(), float64(t.columns)
	return min((width+t.gap)/columns-t.gap, width/(columns+0.13*(columns-1)))
}

// places returns where a lane's first grid starts, and the step to the next.
// The outer two touch its edges, unless that would part them too far.
func (t *table) places() (left, step float64) {
	spare := t.laneWidth() - t.side
	if t.columns == 1 {
		return spare / 2, 0
	}
	return 0, min(spare/float64(t.columns-1), 1.5*t.side+t.gap)
}

// small returns the style of captions and remarks, which in a compact key grows
// with the grids.
func (t *table) small() typeset.Style {
	size := 0.74 * t.Em
	if t.compact {
		size = max(min(t.side/10, t.Em), min(t.side/18, 1.5*t.Em))
	}
	return t.At(max(min(size, t.side/t.caption.Width), t.Least))
}

// gridTop returns the room for a caption.
func (t *table) gridTop() float64 { return (t.caption.Height() + 0.1) * t.small().Size }

func (t *table) rowHeight() float64 { return t.gridTop() + t.side + t.remarksHeight() }

func (t table) column() block.Column {
	height, space := t.rowHeight(), max(0.8*t.gap, min(t.side/9, 1.5*t.Em))
	var column block.Column
	if t.lanes > 1 {
		for i := 0; i < len(t.Groups); i += t.lanes {
			column = append(column, t.abreast(i, min(i+t.lanes, len(t.Groups)), space, height))
		}
		return column
	}
	left, step := t.places()
	for i, g := range t.Groups {
		opening, resume := t.open(i, space), t.resume(g.Heading)
		column = append(column, opening...)
		rows := block.DivideUp(g.Len(), t.columns)
		for r := range rows {
			row := g.Page(r, t.columns)
			strip := block.Strip{Space: space, Height: height, Keep: t.compact && r < rows-1, Targets: row.Len(),
				Resume: resume, Draw: func(page *scene.Page, x, y float64) { t.drawRow(page, row, x+left, step, y) }}
			if r == 0 && opening != nil {
				strip.Space = space / 3
			}
			column = append(column, strip)
		}
	}
	return column
}

// abreast sets groups side by side, in rows of the given height and spacing.
func (t *table) abreast(from, to int, space, height float64) block.Strip {
	headings, top, rows := make(block.Column, to-from), 0.0, 0
	for i, g := range t.Groups[from:to] {
		headings[i] = t.heading(from+i, t.laneWidth())
		top, rows = max(top, headings[i].Height), max(rows, block.DivideUp(g.Len(), t.columns))
	}
	first := top + space/3
	return block.Strip{Space: space * min(float64(rows), 2), Height: first + float64(rows)*(height+space) - space,
		Targets: t.Groups[to-1].To - t.Groups[from].From, Draw: func(page *scene.Page, x, y float64) {
			_, step := t.places()
			for i, g := range t.Groups[from:to] {
				headings[i].Draw(page, x, y+top-headings[i].Height)
				for r := range block.DivideUp(g.Len(), t.columns) {
					t.drawRow(page, g.Page(r, t.columns), x, step, y+first+float64(r)*(height+space))
				}
				x += t.laneWidth() + t.laneGap()
			}
		}}
}

// remarkGap parts a grid from the remarks under it.
const remarkGap = 1.5

func (t *table) remarksHeight() float64 {
	height := t.remarks.Height(t.small(), t.side)
	if t.inBook() && t.HidesTotal {
		height += t.caption.Height() * t.small().Size
	}
	if height > 0 {
		height += remarkGap
	}
	return height
}

// drawRow puts a total above its grid, unless a reference needs that place. It
// then goes below, if the puzzle did not give it.
func (t *table) drawRow(page *scene.Page, row card.Range, left, step, y float64) {
	style := t.small()
	baseline, top := y+t.caption.Ascent*style.Size, y+t.gridTop()
	for i := row.From; i < row.To; i++ {
		p, x, below := t.Puzzles[i], left+float64(i-row.From)*step, top+t.side+remarkGap
		indent := 0.0
		if row.First > 0 {
			number := style.Bold().Line(strconv.Itoa(row.Number(i)))
			page.Add(number.At(x, baseline)...)
			indent = number.Width + 0.8*style.Size
		}
		total := t.totalLine(style, p)
		if row.First == 0 && len(t.Groups) == 1 {
			indent = (t.side - total.Width) / 2
		}
		if !t.inBook() {
			page.Add(total.At(x+indent, baseline)...)
		}
		t.References.Draw(page, i, block.Quiet(style), x+t.side, baseline)
		grid := t.grid(p, x, top, t.side)
		grid.Size = max(grid.Size, t.KeyNumber)
		page.Add(grid.Cells())
		if t.inBook() && p.Rules.Sum == nil {
			page.Add(total.At(x, below+t.caption.Ascent*style.Size)...)
			below += t.caption.Height() * style.Size
		}
		page.Add(block.Prose(style, t.remark(i), t.side).At(x, below, t.side, typeset.Left)...)
	}
}
