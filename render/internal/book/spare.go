package book

import (
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// The pages that fill spare leaves, for the reader to write on.

// fillLeaf puts a spare left-hand page to use, after section i or before the first, so that the next is on the right.
func (p *plan) fillLeaf(i int) {
	if i < 0 && len(p.pages)%2 == 1 {
		p.addRecipe()
	}
	if s := p.sections[max(i, 0)]; len(p.pages)%2 == 1 {
		p.addWorkingPage(s.MostOrder(), s.name)
	}
}

// addWorkingPage adds empty grids to try things out in.
func (p *plan) addWorkingPage(order int, head string) {
	title := p.Say("book.working")
	heading := p.subheading("book.working")
	p.add(pendingPage{about: title, head: head, numbered: true, draw: func(page *scene.Page, body scene.Rect) {
		heading.Draw(page, body.X, body.Y)
		p.drawEmptyGrids(page, body.Below(body.Y+heading.Height()+p.Em), order)
	}})
}

// drawEmptyGrids fills an area with as many as leave room to write.
func (p *plan) drawEmptyGrids(page *scene.Page, area scene.Rect, order int) {
	gap := 1.6 * p.Em
	least := min(block.Side(order, 0.85*p.RoomyCell), area.W, area.H)
	if least < 4*p.Em {
		return
	}
	columns, rows := max(int((area.W+gap)/(least+gap)), 1), max(int((area.H+gap)/(least+gap)), 1)
	side := min((area.W+gap)/float64(columns), (area.H+gap)/float64(rows)) - gap
	left, stepX := card.Spread(area.W, side, columns, gap, 0.5)
	_, stepY := card.Spread(area.H, side, rows, gap, 0)
	empty, _ := square.FromCells(slices.Repeat([]square.Number{square.Blank()}, order*order)) // cannot fail
	for i := range rows * columns {
		grid := p.Grid(empty, area.X+left+float64(i%columns)*stepX, area.Y+float64(i/columns)*stepY, side, 0)
		grid.Rule.Color, grid.Frame.Color = block.Faint, block.Soft
		page.Add(grid.Cells())
	}
}

// addRecord adds a page on which to tick off the puzzles and note their times, if one page holds them.
func (p *plan) addRecord() {
	heading, style := p.chapterHeading(p.Say("book.record")), p.RulesText(1)
	top := append(block.Column{heading}, block.ProseLines(style, p.Say("book.record.text"), p.body.W, 0)...)
	number := p.NumberWidth(style.Bold(), p.FirstNumber+len(p.puzzles)-1)
	height := p.body.H - top.Height() - p.Em
	columns := block.DivideUp(len(p.puzzles), max(int(height/(1.7*p.Em)), 1))
	if columns > int(p.body.W/(number+6*p.Em)) || height < 1.7*p.Em {
		return
	}
	columns = max(columns, min(int(p.body.W/(number+8*p.Em)), block.DivideUp(len(p.puzzles), 12)))
	rows := block.DivideUp(len(p.puzzles), columns)
	across, down := (p.body.W+1.2*p.Em)/float64(columns), min(height/float64(rows), 2.6*p.Em)
	p.add(pendingPage{about: p.Say("book.record"), numbered: true, draw: func(page *scene.Page, body scene.Rect) {
		top.Draw(page, body.X, body.Y)
		for i := range p.puzzles {
			x, y := body.X+float64(i/rows)*across, body.Y+top.Height()+0.5*p.Em+float64(i%rows+1)*down
			label := style.Bold().Line(strconv.Itoa(p.FirstNumber + i))
			box := scene.Rect{X: x + number + 0.5*p.Em, Y: y - 0.85*p.Em, W: p.Em, H: p.Em}
			page.Add(label.At(x+number-label.Width, y)...)
			page.Add(block.Outline(box, p.Em/6), block.Rule(box.Right()+0.5*p.Em, box.Bottom()-block.Hairline,
				across-number-3.2*p.Em, block.Hairline, block.Faint))
		}
	}})
}

// addRecipe adds a page on how to make a 3×3 square of one's own, if one page holds it and the book has none.
func (p *plan) addRecipe() {
	title := p.Say("book.recipe")
	column := append(block.Column{p.chapterHeading(title)},
		block.ProseLines(p.RulesText(1), p.Say("book.recipe.text"), p.body.W, 0)...)
	side := min(block.Side(3, p.RoomyCell), p.body.W)
	loShu, _ := square.New(3, square.Options{}) // cannot fail
	column = append(column, block.Strip{Space: p.Em, Height: side, Draw: func(page *scene.Page, x, y float64) {
		page.Add(p.Grid(loShu, x+(p.body.W-side)/2, y, side, typeset.LargestNumber*block.Pitch(3, side)).Cells())
	}})
	column = append(column, block.ProseLines(p.RulesText(1), p.Say("book.recipe.more"), p.body.W, p.Em)...)
	if column.Height() > p.body.H || p.hasRecipe {
		return
	}
	p.hasRecipe = true
	p.add(pendingPage{about: title, numbered: true, draw: func(page *scene.Page, body scene.Rect) {
		column.Draw(page, body.X, body.Y)
		p.drawEmptyGrids(page, body.Below(body.Y+column.Height()+1.4*p.Em), 3)
	}})
}
