package block

import (
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A shelf is the layout of answers in rows: each a caption, a grid and remarks.
type shelf struct {
	*Set
	*headings
	caption typeset.Line // the largest, at size 1
	gap     float64      // the least between grids
	lanes   int          // the groups that stand side by side
	columns int          // in a lane
	side    float64
	compact bool // and so a group stays on one page if it can
}

// shelf returns the layout with the most columns, and numbers of about the given
// size if the page allows.
func (s *Set) shelf(kit Kit, opts KeyOptions, gap, size float64) (shelf, bool) {
	k, unit := shelf{Set: s, headings: newHeadings(kit, opts), gap: gap, lanes: 1}, s.at(1)
	last := 0
	for _, g := range opts.Groups {
		last = max(last, g.number(g.To-1))
	}
	number := unit.Bold().Line(s.Widest(strconv.Itoa(last))).Width + 0.8
	k.caption = s.answerTotals.line(unit)
	k.caption.Width += unit.Line(s.totalText("")).Width
	if opts.Refer == nil {
		k.caption.Width += number
	} else {
		k.caption.Width = max(k.caption.Width, number+unit.Line(s.Widest(opts.Reference)).Width)
	}
	k.side = max(s.snugSide(kit.keyCell, size), k.caption.Width*kit.Least)
	if k.side > min(opts.Width, 0.8*opts.Height) {
		k.side = max(s.snugSide(0, kit.keyNumber), k.caption.Width*kit.Least)
	}
	k.columns = k.mostColumns()
	return k, k.columns > 0
}

// laneGap parts groups more than their grids are parted.
func (k *shelf) laneGap() float64 { return 2.2 * k.gap }

func (k *shelf) laneWidth() float64 { return (k.Width+k.laneGap())/float64(k.lanes) - k.laneGap() }

func (k *shelf) mostColumns() int { return int((k.laneWidth() + k.gap) / (k.side + k.gap)) }

func (k *shelf) longestGroup() int {
	longest := 0
	for _, g := range k.Groups {
		longest = max(longest, g.To-g.From)
	}
	return longest
}

// vacancies counts the empty places in the last row of the longest group.
func (k *shelf) vacancies() int {
	count := k.longestGroup()
	return Pages(count, k.columns)*k.columns - count
}

// fullSide returns the side at which grids fill their columns, with air between.
func (k *shelf) fullSide() float64 {
	width, columns := k.laneWidth(), float64(k.columns)
	return min((width+k.gap)/columns-k.gap, width/(columns+0.13*(columns-1)))
}

// places returns where a lane's first grid starts, and the step to the next.
// The outer two touch its edges, unless that would part them too far.
func (k *shelf) places() (left, step float64) {
	spare := k.laneWidth() - k.side
	switch {
	case k.columns > 1:
		return 0, min(spare/float64(k.columns-1), 1.5*k.side+k.gap)
	case k.lanes > 1:
		return 0, 0
	}
	return spare / 2, 0
}

// small returns the style of captions and remarks, which in a compact key grows
// with the grids.
func (k *shelf) small() typeset.Style {
	size := 0.74 * k.kit.Em
	if k.compact {
		size = max(min(k.side/10, k.kit.Em), min(k.side/18, 1.5*k.kit.Em))
	}
	return k.at(max(min(size, k.side/k.caption.Width), k.kit.Least))
}

// gridTop returns the room for a caption.
func (k *shelf) gridTop() float64 { return (k.caption.Height() + 0.1) * k.small().Size }

func (k *shelf) rowHeight() float64 { return k.gridTop() + k.side + k.remarksHeight() }

func (k shelf) column() Column {
	height, space := k.rowHeight(), max(0.8*k.gap, min(k.side/9, 1.5*k.kit.Em))
	var column Column
	if k.lanes > 1 {
		for i := 0; i < len(k.Groups); i += k.lanes {
			column = append(column, k.abreast(i, min(i+k.lanes, len(k.Groups)), space, height))
		}
		return column
	}
	left, step := k.places()
	for i, g := range k.Groups {
		opening, resume := k.open(i, space)
		column = append(column, opening...)
		rows := Pages(g.To-g.From, k.columns)
		for r := range rows {
			row := g.Page(r, k.columns)
			strip := Strip{Space: space, Height: height, Keep: k.compact && r < rows-1, From: row.From, To: row.To, Resume: resume,
				Draw: func(page *scene.Page, x, y float64) { k.drawRow(page, row, x+left, step, y) }}
			if r == 0 && opening != nil {
				strip.Space = space / 3
			}
			column = append(column, strip)
		}
	}
	return column
}

// abreast sets groups side by side, in rows of the given height and spacing.
func (k *shelf) abreast(from, to int, space, height float64) Strip {
	headings, top, rows := make(Column, to-from), 0.0, 0
	for i, g := range k.Groups[from:to] {
		headings[i] = k.heading(from+i, k.laneWidth())
		top, rows = max(top, headings[i].Height), max(rows, Pages(g.To-g.From, k.columns))
	}
	first := top + space/3
	return Strip{Space: space * min(float64(rows), 2), Height: first + float64(rows)*(height+space) - space, From: k.Groups[from].From, To: k.Groups[to-1].To,
		Draw: func(page *scene.Page, x, y float64) {
			_, step := k.places()
			for i, g := range k.Groups[from:to] {
				headings[i].Draw(page, x, y+top-headings[i].Height)
				for r := range Pages(g.To-g.From, k.columns) {
					k.drawRow(page, g.Page(r, k.columns), x, step, y+first+float64(r)*(height+space))
				}
				x += k.laneWidth() + k.laneGap()
			}
		}}
}

// remarkGap parts a grid from the remarks under it.
const remarkGap = 1.5

func (k *shelf) remarksHeight() float64 {
	height := k.remarks.height(k.small(), k.side)
	if k.Refer != nil && k.hidesTotal {
		height += k.caption.Height() * k.small().Size
	}
	if height > 0 {
		height += remarkGap
	}
	return height
}

// drawRow puts a total above its grid, unless a reference needs that place. It
// then goes below, if the puzzle did not give it.
func (k *shelf) drawRow(page *scene.Page, row Range, left, step, y float64) {
	style := k.small()
	baseline, top := y+k.caption.Ascent*style.Size, y+k.gridTop()
	for i := row.From; i < row.To; i++ {
		p, x, below := k.Puzzles[i], left+float64(i-row.From)*step, top+k.side+remarkGap
		indent := 0.0
		if row.First > 0 {
			number := style.Bold().Line(strconv.Itoa(row.number(i)))
			page.Add(number.At(x, baseline)...)
			indent = number.Width + 0.8*style.Size
		}
		var total typeset.Line
		if number := answerTotal(p); number != "" {
			total = Quiet(style).Line(k.totalText(number))
		}
		if row.First == 0 && len(k.Groups) == 1 {
			indent = (k.side - total.Width) / 2
		}
		if k.Refer == nil {
			page.Add(total.At(x+indent, baseline)...)
		} else {
			k.Refer(i).draw(page, Quiet(style), x+k.side, baseline)
		}
		grid := k.answerGrid(p, x, top, k.side)
		grid.Size = max(grid.Size, k.kit.keyNumber)
		page.Add(grid.Cells())
		if k.Refer != nil && p.Rules.Sum == nil {
			page.Add(total.At(x, below+k.caption.Ascent*style.Size)...)
			below += k.caption.Height() * style.Size
		}
		page.Add(Prose(style, k.remark(i), k.side).At(x, below, k.side, typeset.Left)...)
	}
}
