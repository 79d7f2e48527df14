package block

import (
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// A Reference leads the reader to another page.
type Reference struct {
	Text string
	Page int // from 0
}

// draw sets the reference with its right end at x, and makes it a link.
func (r Reference) draw(page *scene.Page, style typeset.Style, right, baseline float64) {
	line := style.Line(r.Text)
	page.Add(line.At(right-line.Width, baseline)...)
	area := scene.Rect{X: right - line.Width, Y: baseline - line.Ascent, W: line.Width, H: line.Height()}
	page.Links = append(page.Links, scene.Link{Area: area, Page: r.Page})
}

// The proportions of a card, in its own ems.
const (
	badgeHeight = 1.5
	totalSize   = 1.2
	totalBlank  = 2.8 // the line on which to write a total that is not given
	headGap     = 0.3 // between the head and the grid
	partGap     = 0.6 // between the grid, the bank and the note
	wordGap     = 0.45
)

// A cardGauge is the most room that the parts of any card take, at size 1.
type cardGauge struct {
	*Set
	kit       Kit
	totals    bool
	head      typeset.Line
	bankItem  typeset.Line
	reference typeset.Line // of no width if cards have none
}

func (s *Set) cardGauge(kit Kit, opts BoardOptions) *cardGauge {
	unit := s.at(1)
	g := &cardGauge{Set: s, kit: kit, totals: opts.Totals, bankItem: s.bankNumbers.line(unit), reference: unit.Line(s.Widest(opts.Reference))}
	g.head = s.totals.line(s.at(totalSize).Bold())
	if s.hidesTotal {
		g.head.Width = max(g.head.Width, totalBlank)
	}
	g.head.Width += badgeWidth(unit.Bold().Line(s.Widest(strconv.Itoa(opts.LastNumber))), 1) + unit.Line(s.Say("sheet.total")).Width + 3*wordGap
	if s.mixedLevels {
		widest := 0.0
		for _, level := range puzzle.Levels() {
			widest = max(widest, unit.Line(s.Level(level)).Width)
		}
		g.head.Width += widest + wordGap
	}
	g.head.Descent = max(g.head.Descent, badgeHeight/2-unit.Axis())
	return g
}

func badgeWidth(number typeset.Line, em float64) float64 {
	return max(badgeHeight*em, number.Width+0.7*em)
}

// A card is the layout of one puzzle: a head with its number and total, the
// grid, and below or beside that the bank and the puzzle's own rules.
type card struct {
	*cardGauge
	width, height float64
	em            float64
	side, reach   float64 // of the grid, and of the totals boxes around it
	span          float64 // of the head
	baseline, top float64 // of the head, and of the grid
	extras        scene.Rect
	beside        bool
	bank          bank
	noteStyle     typeset.Style
	totalWord     typeset.Line
	referenceY    float64
}

// fit returns the largest card for a slot, with a grid no smaller than least.
func (g *cardGauge) fit(width, height, least float64, beside bool) (card, bool) {
	side := max(min(width, height, sideOf(g.leastOrder, g.kit.largestCell)), g.sideFor(0, g.kit.leastNumber))
	for side >= least {
		c := g.layOut(side, width, beside)
		excess := max(c.width-width, c.height-height)
		if excess <= 1e-6 {
			c.totalWord = c.at(c.em).Line(c.Say("sheet.total"))
			return c, true
		}
		if side == least {
			break
		}
		side = max(side-min(max(excess/2, side/200), side/12), least)
	}
	return card{}, false
}

func (g *cardGauge) layOut(side, room float64, beside bool) card {
	c := card{cardGauge: g, side: side, beside: beside}
	c.em = min(max(side/15, 0.88*g.kit.Em), 1.5*g.kit.Em)
	c.em = max(min(c.em, side/g.head.Width), g.kit.leastNumber)
	c.span = max(side, g.head.Width*c.em)
	c.baseline = g.head.Ascent * c.em
	c.top = (g.head.Height() + headGap) * c.em
	if g.totals {
		c.reach = side * min(0.28, 0.98/float64(g.mostOrder))
		if c.span > side {
			c.top += c.reach
		} else if lift := c.reach - c.top; lift > 0 {
			c.top, c.baseline = c.top+lift, c.baseline+lift
		}
	}
	c.width, c.height = max(c.span, side+c.reach), c.top+side+c.reach
	c.noteStyle = g.at(max(0.88*c.em, g.kit.leastNumber))
	c.bank = newBank(g.at(max(min(c.em, 0.9*g.orders[g.mostOrder].size*Pitch(g.mostOrder, side)), g.kit.leastNumber)), g.bankItem)
	if beside {
		c.placeBeside(room)
	} else {
		c.placeBelow(room)
	}
	if g.reference.Width > 0 {
		size := c.referenceStyle().Size
		c.width = max(c.width, g.reference.Width*size)
		c.referenceY = c.height + (0.3+g.reference.Ascent)*size
		c.height = c.referenceY + g.reference.Descent*size
	}
	return c
}

func (c *card) referenceStyle() typeset.Style { return Quiet(c.kit.Text(0.72)) }

func (c *card) placeBelow(room float64) {
	if c.bankCount == 0 && !c.notes.any() {
		return
	}
	c.width = max(c.width, min(room, 11*c.em))
	c.extras = scene.Rect{Y: c.height + partGap*c.em, W: c.width, H: c.extrasHeight(c.width)}
	c.height = c.extras.Bottom()
}

func (c *card) placeBeside(room float64) {
	c.extras = scene.Rect{X: c.width + 1.5*partGap*c.em, Y: c.top, W: c.bank.width(c.bankCount, c.side)}
	if c.notes.any() {
		c.extras.W = max(min(room-c.extras.X, 12*c.em), 7*c.em)
	}
	c.extras.H = c.extrasHeight(c.extras.W)
	c.width, c.height = c.extras.Right(), max(c.height, c.extras.Bottom())
}

func (c *card) extrasHeight(width float64) float64 {
	height := c.notes.height(c.noteStyle, width)
	if c.bankCount > 0 {
		height += c.bank.height(c.bankCount, width) + min(height, partGap/2*c.em)
	}
	return height
}

// widthFor returns the width that the cards of one page take: without the room
// beside the grids, if none of them uses it.
func (c *card) widthFor(puzzles []puzzle.Puzzle) float64 {
	hasExtras := func(p puzzle.Puzzle) bool { return len(c.bankOf(p)) > 0 || c.note(p) != "" }
	if !c.beside || slices.ContainsFunc(puzzles, hasExtras) {
		return c.width
	}
	return max(c.span, c.side+c.reach, c.reference.Width*c.referenceStyle().Size)
}

// draw sets a puzzle with the top left corner of its card at x, y.
func (c *card) draw(page *scene.Page, p puzzle.Puzzle, number int, x, y float64) {
	if number > 0 || c.mixedLevels {
		c.drawBadge(page, p, max(number, 1), x, y+c.baseline)
	}
	c.drawTotal(page, p, number == 0 && !c.mixedLevels, x, y+c.baseline)
	grid := c.clueGrid(p, x, y+c.top, c.side).Cells()
	page.Add(grid)
	if c.totals {
		drawTotalBoxes(page, grid, c.reach)
	}
	area := scene.Rect{X: x + c.extras.X, Y: y + c.extras.Y, W: c.extras.W}
	if numbers := c.bankOf(p); len(numbers) > 0 {
		area.H = c.bank.height(len(numbers), area.W)
		if c.beside && !c.notes.any() {
			area.H = max(area.H, c.side)
		}
		c.bank.draw(page, numbers, p.Clues.Notation(), area)
		area.Y += area.H + partGap/2*c.em
	}
	if c.notes.any() {
		page.Add(Prose(c.noteStyle, c.note(p), area.W).At(area.X, area.Y, area.W, typeset.Left)...)
	}
}

func (c *card) drawBadge(page *scene.Page, p puzzle.Puzzle, number int, x, baseline float64) {
	style := c.at(c.em)
	white := style.Bold()
	white.Color = White
	label := white.Line(strconv.Itoa(number))
	area := scene.Rect{X: x, Y: baseline - style.Axis() - badgeHeight*c.em/2, W: badgeWidth(label, c.em), H: badgeHeight * c.em}
	badge := scene.Path{Fill: Black, Segments: make([]scene.Segment, 0, 10)}
	badge.RoundedRect(area, area.H/2)
	page.Add(badge)
	page.Add(label.At(x+(area.W-label.Width)/2, baseline)...)
	if c.mixedLevels {
		page.Add(Quiet(style).Line(c.Level(p.Level)).At(area.Right()+wordGap*c.em, baseline)...)
	}
}

// drawTotal ends the head with the total, or centres it in a head that has nothing else.
func (c *card) drawTotal(page *scene.Page, p puzzle.Puzzle, centred bool, x, baseline float64) {
	total := c.at(totalSize * c.em).Bold().Line(givenTotal(p))
	if p.Rules.Sum == nil {
		total.Width = totalBlank * c.em
	}
	word := c.totalWord
	indent := word.Width + wordGap*c.em
	spare := c.span - indent - total.Width
	if x += spare; centred {
		x -= spare / 2
	}
	page.Add(word.At(x, baseline)...)
	page.Add(total.At(x+indent, baseline)...)
	if p.Rules.Sum == nil {
		page.Add(Rule(x+indent, baseline+0.1*c.em, total.Width, Hairline, Black))
	}
}
