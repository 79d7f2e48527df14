package block

import (
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// KeyOptions say how answers are to be set.
type KeyOptions struct {
	Width, Height float64 // of a page's room
	Groups        []Group
	// Refer gives the way back to each puzzle, in a text no wider than
	// Reference. It may be nil, and is not called until a page is drawn.
	Refer     func(i int) Reference
	Reference string
}

// A shelf is the layout of answers in rows: each a caption, a grid and remarks.
type shelf struct {
	*Set
	*headings
	caption typeset.Line // the largest, at size 1
	gap     float64      // the least between grids
	columns int
	side    float64
	compact bool // and so a group stays on one page if it can
}

// Answers sets the answers in rows, to run on from one set to the next. It
// reports false if they would not be legible.
func (s *Set) Answers(kit Kit, opts KeyOptions) (Column, bool) {
	k, ok := s.shelf(kit, opts, 1.3*kit.Em, 1.25*kit.keyNumber)
	if !ok {
		return nil, false
	}
	k.side = max(k.side, min(k.fullSide(), 1.25*k.side, 0.8*opts.Height))
	return k.column(), true
}

// CompactAnswers is Answers on the fewest pages, with the grids then as large
// as those pages allow.
func (s *Set) CompactAnswers(kit Kit, opts KeyOptions) (Column, bool) {
	k, ok := s.shelf(kit, opts, 0.6*kit.Em, kit.keyNumber)
	if !ok {
		return nil, false
	}
	k.compact = true
	best := k.column()
	pages, _ := best.Break(k.Height)
	try := func(next shelf) bool {
		column := next.column()
		if after, ok := column.Break(k.Height); !ok || len(after) > len(pages) {
			return false
		}
		k, best = next, column
		return true
	}
	largest := max(k.side, k.sideFor(1.3*kit.roomyCell, kit.roomyNumber))
	if len(s.Puzzles) == 1 {
		largest *= 1.5
	}
	for next := k; next.columns > 1 && (next.fullSide() < 0.8*largest || len(s.Puzzles) == 1); {
		if next.columns--; !try(next) {
			break
		}
	}
	low, high := k.side, min(largest, k.fullSide())
	for next := k; high-low > 1; {
		if next.side = (low + high) / 2; try(next) {
			low = next.side
		} else {
			high = next.side
		}
	}
	return best, true
}

// shelf returns the layout with the most columns, and numbers of about the given
// size if the page allows.
func (s *Set) shelf(kit Kit, opts KeyOptions, gap, size float64) (shelf, bool) {
	k, unit := shelf{Set: s, headings: newHeadings(kit, opts), gap: gap}, s.at(1)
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
	k.columns = int((opts.Width + gap) / (k.side + gap))
	return k, k.columns > 0
}

// fullSide returns the side at which grids fill their columns, with air between.
func (k *shelf) fullSide() float64 {
	columns := float64(k.columns)
	return min((k.Width+k.gap)/columns-k.gap, k.Width/(columns+0.13*(columns-1)))
}

// left returns where a column starts. The outer two touch the margins.
func (k *shelf) left(column int) float64 {
	if k.columns == 1 {
		return (k.Width - k.side) / 2
	}
	return (k.Width - k.side) * float64(column) / float64(k.columns-1)
}

// small returns the style of captions and remarks, which in a compact key grows
// with the grids.
func (k *shelf) small() typeset.Style {
	size := 0.74 * k.kit.Em
	if k.compact {
		size = min(k.side/10, k.kit.Em)
	}
	return k.at(max(min(size, k.side/k.caption.Width), k.kit.Least))
}

// gridTop returns the room for a caption.
func (k *shelf) gridTop() float64 { return (k.caption.Height() + 0.1) * k.small().Size }

func (k shelf) column() Column {
	largest := 0
	for _, g := range k.Groups {
		largest = max(largest, g.To-g.From)
	}
	height, space := k.gridTop()+k.side+k.remarksHeight(), max(0.8*k.gap, min(k.side/9, 1.5*k.kit.Em))
	var column Column
	if abreast := k.columns / largest; abreast > 1 && len(k.Groups) > 1 {
		for i := 0; i < len(k.Groups); i += abreast {
			column = append(column, k.abreast(i, min(i+abreast, len(k.Groups)), largest, space, height))
		}
		return column
	}
	for i, g := range k.Groups {
		opening, resume := k.open(i, space)
		column = append(column, opening...)
		rows := Pages(g.To-g.From, k.columns)
		for r := range rows {
			row := g.Page(r, k.columns)
			strip := Strip{Space: space, Height: height, Keep: k.compact && r < rows-1, From: row.From, To: row.To, Resume: resume,
				Draw: func(page *scene.Page, x, y float64) { k.drawRow(page, row, 0, x, y) }}
			if r == 0 && opening != nil {
				strip.Space = space / 3
			}
			column = append(column, strip)
		}
	}
	return column
}

// abreast sets small groups side by side, each in as many columns as size.
func (k *shelf) abreast(from, to, size int, space, height float64) Strip {
	width, top := k.left(size-1)+k.side, 0.0
	headings := make(Column, to-from)
	for i := range headings {
		headings[i] = k.heading(from+i, width)
		top = max(top, headings[i].Height)
	}
	return Strip{Space: space, Height: top + space/3 + height, From: k.Groups[from].From, To: k.Groups[to-1].To,
		Draw: func(page *scene.Page, x, y float64) {
			for i, heading := range headings {
				heading.Draw(page, x+k.left(i*size), y+top-heading.Height)
				k.drawRow(page, k.Groups[from+i].Range, i*size, x, y+top+space/3)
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
func (k *shelf) drawRow(page *scene.Page, row Range, firstColumn int, left, y float64) {
	style := k.small()
	baseline, top := y+k.caption.Ascent*style.Size, y+k.gridTop()
	for i := row.From; i < row.To; i++ {
		p, x, below := k.Puzzles[i], left+k.left(firstColumn+i-row.From), top+k.side+remarkGap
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

func (v Voice) totalText(number string) string { return v.Say("sheet.total") + " " + number }

func answerTotal(p puzzle.Puzzle) string {
	if p.Answer == nil || p.Rules.Sum != nil {
		return givenTotal(p)
	}
	return words.Number(p.Answer.Total(square.Line{}), p.Clues.Notation())
}

// remark returns what an answer's grid does not show.
func (s *Set) remark(i int) string {
	p := s.Puzzles[i]
	switch {
	case p.Answer == nil:
		return s.Say("key.none")
	case s.rivalled[i]:
		return s.Say("key.several")
	}
	if cell, ok := wrongCell(p); ok {
		in := p.Clues.Notation()
		return s.Say("key.correction", words.Number(p.Clues.At(cell), in), words.Number(p.Answer.At(cell), in))
	}
	return ""
}

func wrongCell(p puzzle.Puzzle) (square.Cell, bool) {
	n := p.Clues.Order()
	for i := 0; p.Task == puzzle.Mistake && i < n*n; i++ {
		if cell := (square.Cell{Row: i / n, Col: i % n}); p.Clues.At(cell) != p.Answer.At(cell) {
			return cell, true
		}
	}
	return square.Cell{}, false
}
