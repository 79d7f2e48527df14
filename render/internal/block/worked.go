package block

import (
	"context"
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// A workedLayout is the layout of worked solutions: each a caption, the answer with
// the order of filling marked in it, and the steps beside or below that.
type workedLayout struct {
	*Set
	*headings
	side         float64
	text, mark   typeset.Style
	number       float64 // the size of those in the grid
	stepsX       float64 // 0 if the steps are below the grid
	indent       float64 // of a step's text from its number
	captionStyle typeset.Style
}

// Worked sets the answers with their steps, after Explain. It reports false if
// they would not be legible, or the context ends.
func (s *Set) Worked(ctx context.Context, kit Kit, opts KeyOptions) (Column, bool) {
	if len(s.Puzzles) <= 4 && opts.Refer == nil { // so few may leave room to spare
		for _, zoom := range []float64{1.8, 1.4} {
			if column, ok := s.worked(ctx, kit, opts, zoom); ok && column.Height() <= opts.Height {
				return column, true
			}
		}
	}
	return s.worked(ctx, kit, opts, 1)
}

func (s *Set) worked(ctx context.Context, kit Kit, opts KeyOptions, zoom float64) (Column, bool) {
	l, ok := s.workedLayout(kit, opts, zoom)
	if !ok {
		return nil, false
	}
	numbers, solutions := make([]int, len(s.Puzzles)), make([]Column, len(s.Puzzles))
	for _, g := range opts.Groups {
		for k := g.From; k < g.To; k++ {
			numbers[k] = g.number(k)
		}
	}
	err := s.each(ctx, func(_ context.Context, k int) error {
		solutions[k] = l.solution(k, s.Say("sheet.puzzle", strconv.Itoa(max(numbers[k], 1))))
		return nil
	})
	if err != nil {
		return nil, false
	}
	var column Column
	for i, g := range opts.Groups {
		opening, resume := l.open(i, 1.6*kit.Em)
		column = append(column, opening...)
		for k := g.From; k < g.To; k++ {
			solution := solutions[k]
			solution[0].Resume = resume
			if k == g.From && opening != nil {
				solution[0].Space = kit.Em / 2
			}
			column = append(column, solution...)
		}
	}
	return column, true
}

// Example sets the first puzzle as a worked example, after Explain. It is zoom
// times as large as a key would have it.
func (s *Set) Example(kit Kit, width, height, zoom float64) (Column, bool) {
	l, ok := s.workedLayout(kit, KeyOptions{Width: width, Height: height}, zoom)
	if !ok {
		return nil, false
	}
	p := s.Puzzles[0]
	column := l.solution(0, s.Say("sheet.example"))
	column[len(column)-1].Keep = true
	notes := s.Rules(p.Rules, p.Clues.Notation(), false)
	if len(s.workings[0].marks) > 0 {
		notes = append(notes, s.Say("key.marks"))
	}
	column = append(column, Lines(Prose(Quiet(kit.Text(0.72)), s.Sentences(notes...), width), width, kit.Em/2, typeset.Left)...)
	column[len(column)-1].Keep = false
	return column, true
}

// Legend returns what a reader of the key must know, which may be nothing.
func (s *Set) Legend(worked bool) []string {
	var sentences []string
	if worked && s.Has(puzzle.Fill) {
		sentences = append(sentences, s.Say("key.marks"))
	}
	if s.Has(puzzle.Arrange) {
		sentences = append(sentences, s.Say("key.arrange"))
	}
	return sentences
}

// Has reports whether some puzzle sets a task.
func (s *Set) Has(task puzzle.Task) bool {
	for _, p := range s.Puzzles {
		if p.Task == task {
			return true
		}
	}
	return false
}

func (s *Set) workedLayout(kit Kit, opts KeyOptions, zoom float64) (workedLayout, bool) {
	l := workedLayout{Set: s, headings: newHeadings(kit, opts), text: kit.Text(min(0.83*zoom, 0.92)), captionStyle: kit.Text(min(0.87*zoom, 1.1)), mark: Quiet(s.at(kit.Least))}
	most := 0
	for _, w := range s.workings {
		most = max(most, len(w.steps))
	}
	l.indent = l.text.Bold().Line(s.Widest(strconv.Itoa(most))).Width + 0.7*l.text.Size
	for _, l.number = range []float64{1.6 * zoom * kit.keyNumber, 1.6 * kit.keyNumber, 1.3 * kit.keyNumber, kit.keyNumber} {
		if l.side = l.sideForMarks(); l.side <= min(0.42*opts.Width, 0.6*opts.Height) {
			break
		}
	}
	if x := l.side + 1.3*kit.Em; opts.Width-x >= 15*l.text.Size {
		l.stepsX = x
	}
	caption := s.answerTotals.line(l.captionStyle).Width + l.captionStyle.Line(l.totalText("")).Width + 9*l.captionStyle.Size
	if opts.Refer != nil {
		caption += l.referenceStyle().Line(s.Widest(opts.Reference)).Width
	}
	return l, max(l.side, caption) <= opts.Width
}

func (l *workedLayout) referenceStyle() typeset.Style { return Quiet(l.kit.Text(0.72)) }

// sideForMarks returns the side of a grid in which a step's number, in the top
// of a cell, clears the number in its middle.
func (l *workedLayout) sideForMarks() float64 {
	side := l.sideFor(0, l.number)
	if !l.Has(puzzle.Fill) {
		return side
	}
	margins := 2.5 * l.mark.Size
	if l.number > l.kit.keyNumber {
		margins = 2.85 * l.mark.Size
	}
	for n, o := range l.orders {
		height := 0.75
		if o.stacked {
			height = 1.6 // a mark may come down beside a numerator's top
		}
		if o.size > 0 {
			side = max(side, sideOf(n, margins+height*l.number))
		}
	}
	return side
}

// solution sets puzzle i. Its first strip has the grid and the steps beside it.
func (l *workedLayout) solution(i int, title string) Column {
	texts := l.workings[i].steps
	var beside Column
	for l.stepsX > 0 && len(beside) < len(texts) && beside.Height() < l.side {
		beside = append(beside, l.step(texts, len(beside), l.stepsX))
	}
	column := Column{l.opening(i, title, beside)}
	left := l.stepsX
	if l.Width-left < 30*l.text.Size {
		left = 0 // a narrow column widens below the grid
	}
	for k := len(beside); k < len(texts); k++ {
		step := l.step(texts, k, left)
		step.Resume = l.resume(title)
		if k == len(beside) && left == 0 {
			step.Space = l.kit.Em / 2
		}
		// A book's solutions run on, but leave no last step alone on a page.
		column[len(column)-1].Keep = l.Refer == nil || k == len(texts)-1
		column = append(column, step)
	}
	return column
}

func (l *workedLayout) opening(i int, title string, beside Column) Strip {
	total := answerTotal(l.Puzzles[i])
	caption := l.captionStyle.Line(total)
	top := caption.Height() + 0.25*l.kit.Em
	return Strip{Space: 1.2 * l.kit.Em, Height: top + max(l.side, beside.Height()), From: i, To: i + 1,
		Draw: func(page *scene.Page, x, y float64) {
			name := l.captionStyle.Bold().Line(title)
			page.Add(name.At(x, y+caption.Ascent)...)
			if total != "" {
				page.Add(Quiet(l.captionStyle).Line(l.totalText(total)).At(x+max(l.stepsX, name.Width+l.captionStyle.Size), y+caption.Ascent)...)
			}
			if l.Refer != nil {
				l.Refer(i).draw(page, l.referenceStyle(), x+l.Width, y+caption.Ascent)
			}
			l.drawMarked(page, i, x, y+top)
			beside.Draw(page, x, y+top)
		}}
}

// step sets step k from a left edge. Only its height is kept until it is drawn.
func (l *workedLayout) step(texts []string, k int, left float64) Strip {
	width := l.Width - left - l.indent
	return Strip{Space: 0.25 * l.text.Size, Height: Prose(l.text, texts[k], width).Height(), Draw: func(page *scene.Page, x, y float64) {
		lines := Prose(l.text, texts[k], width)
		number := l.text.Bold().Line(strconv.Itoa(k + 1))
		x += left + l.indent
		page.Add(number.At(x-0.7*l.text.Size-number.Width, y+lines[0].Ascent)...)
		page.Add(lines.At(x, y, width, typeset.Left)...)
	}}
}

func (l *workedLayout) drawMarked(page *scene.Page, i int, x, y float64) {
	p := l.Puzzles[i]
	grid := l.answerGrid(p, x, y, l.side)
	grid.Size = min(grid.Size, l.number)
	cells := grid.Cells()
	page.Add(cells)
	for _, m := range l.workings[i].marks {
		cell := cells.Cell(m.Row, m.Col)
		page.Add(l.mark.Line(strconv.Itoa(m.step)).At(cell.X+0.25*l.mark.Size, cell.Y+1.02*l.mark.Size)...)
	}
}
