package card

import (
	"slices"
	"strconv"

	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

// The proportions of a card, in its own ems.
const (
	badgeHeight = 1.5
	totalSize   = 1.2
	totalBlank  = 2.8 // the line on which to write a total that is not given
	headGap     = 0.3 // between the head and the grid
	partGap     = 0.6 // between the grid, the bank and the note
	wordGap     = 0.45
)

// A fitter fits cards to a page. It holds the most room that their parts take, at size 1.
type fitter struct {
	*Set
	block.Styles
	Options
	roomySide      float64 // of a grid that leaves room to write
	head, bankItem typeset.Line
	reference      typeset.Line // of no width if cards have none
}

func (s *Set) newFitter(styles block.Styles, opts Options) *fitter {
	unit, head := s.At(1), s.totals.Line(s.At(totalSize).Bold())
	if s.HidesTotal {
		head.Width = max(head.Width, totalBlank)
	}
	badge := badgeWidth(s.NumberWidth(unit.Bold(), opts.LastNumber), 1)
	head.Width += badge + s.TotalWordWidth(unit) + 3*wordGap
	if s.mixedLevels {
		head.Width += LevelWidth(s.Language, unit) + wordGap
	}
	head.Descent = max(head.Descent, badgeHeight/2-unit.Axis())
	number := styles.RoomyNumber
	if slices.ContainsFunc(s.orders[:], func(o orderNeeds) bool { return o.wide || o.clueSize > 0 }) {
		number = max(0.8*number, styles.LeastNumber) // expressions are for older pupils, and take much room
	}
	roomy := max(s.SideForFractions(styles.RoomyCell, 1.12*styles.RoomyCell, number),
		s.sideForLabels(styles.RoomyCell, number))
	opts.TotalBoxes = opts.TotalBoxes || slices.ContainsFunc(s.Tasks, func(t *task.Task) bool { return t.TotalBoxes })
	if s.fieldCount > 0 {
		head.Width = max(head.Width, s.fieldsWidth())
	}
	return &fitter{s, styles, opts, roomy, head, s.bankNumbers.Line(unit), opts.References.Widest(unit)}
}

// LevelWidth returns that of the longest name of a level.
func LevelWidth(language words.Language, style typeset.Style) float64 {
	widest := 0.0
	for _, level := range puzzle.Levels() {
		widest = max(widest, style.Line(language.Level(level)).Width)
	}
	return widest
}

func badgeWidth(number, size float64) float64 { return max(badgeHeight*size, number+0.7*size) }

// A card is the layout of one puzzle: a head with its number and total, the
// grid, and below or beside that the bank and the puzzle's own rules.
type card struct {
	*fitter
	width, height        float64
	size                 float64 // of its type
	side, reach          float64 // of the grid, and of the totals boxes around it
	span                 float64 // of the head
	baseline, top        float64 // of the head, and of the grid
	extras               scene.Rect
	beside               bool
	bank                 bank
	noteStyle, listStyle typeset.Style
	listHeight           float64
	indent               float64 // of the head and the grid, over a list that is wider
	fieldsY              float64
	referenceY           float64
}

// fit returns the largest card for a slot, with a grid no smaller than least.
func (f *fitter) fit(width, height, least float64, beside bool) (card, bool) {
	side := max(min(width, height, block.Side(f.leastOrder, f.LargestCell)), f.SideFor(0, f.LeastNumber),
		f.sideForLabels(0, f.LeastNumber))
	for side >= least {
		c := f.layOut(side, width, beside)
		excess := max(c.width-width, c.height-height)
		if excess <= 1e-6 {
			return c, true
		}
		if side == least {
			break
		}
		side = max(side-min(max(excess/2, side/200), side/12), least)
	}
	return card{}, false
}

func (f *fitter) layOut(side, room float64, beside bool) card {
	c := card{fitter: f, side: side, beside: beside}
	c.size = min(max(side/15, 0.88*f.Em), 1.5*f.Em)
	c.size = max(min(c.size, side/f.head.Width), f.LeastNumber)
	c.span = max(side, f.head.Width*c.size)
	c.baseline = f.head.Ascent * c.size
	c.top = (f.head.Height() + headGap) * c.size
	if f.TotalBoxes {
		c.reach = side * min(0.28, 0.98/float64(f.mostOrder))
		if c.span > side+1e-6 {
			c.top += c.reach
		} else if lift := c.reach - c.top; lift > 0 {
			c.top, c.baseline = c.top+lift, c.baseline+lift
		}
	}
	c.width, c.height = max(c.span, side+c.reach), c.top+side+c.reach
	if f.fieldCount > 0 {
		c.height += fieldsHeight * c.size
		c.fieldsY = c.height - 0.3*c.size
	}
	c.listStyle = f.At(max(min(c.size, 1.1*f.Em), f.LeastNumber))
	c.noteStyle = f.At(max(0.88*c.size, f.LeastNumber))
	bankSize := min(c.size, 0.9*f.orders[f.mostOrder].size*block.Pitch(f.mostOrder, side))
	c.bank = newBank(f.At(max(bankSize, f.LeastNumber)), f.bankItem)
	if beside {
		c.placeBeside(room)
	} else if f.hasExtras() {
		c.placeBelow(room)
	}
	if f.reference.Width > 0 {
		size := c.referenceStyle().Size
		c.width = max(c.width, f.reference.Width*size)
		c.referenceY = c.height + (0.3+f.reference.Ascent)*size
		c.height = c.referenceY + f.reference.Descent*size
	}
	return c
}

func (c *card) referenceStyle() typeset.Style { return block.Quiet(c.Text(0.72)) }

// hasExtras reports whether some puzzle has a bank, a list or a note.
func (s *Set) hasExtras() bool { return s.bankCount > 0 || s.notes.Any() || s.hasLists() }

func (c *card) placeBelow(room float64) {
	gap := partGap * c.size
	if len(c.matchings) > 0 {
		c.indent, c.width = max(room-c.width, 0)/2, max(c.width, room)
	}
	if c.cards || len(c.matchings) > 0 {
		gap *= 2.5
	}
	c.width = max(c.width, min(room, 11*c.size))
	c.extras = scene.Rect{Y: c.height + gap, W: c.width, H: c.extrasHeight(c.width)}
	c.height = c.extras.Bottom()
}

func (c *card) placeBeside(room float64) {
	c.extras = scene.Rect{X: c.width + 1.5*partGap*c.size, Y: c.top, W: c.bank.width(c.bankCount, c.side)}
	if c.notes.Any() {
		c.extras.W = max(min(room-c.extras.X, 12*c.size), 7*c.size)
	}
	switch {
	case c.cards:
		c.extras.X, c.extras.W = c.extras.X+partGap*c.size, c.side
	case c.hasLists():
		c.extras.W = max(c.extras.W, c.listWidth(c.listStyle, c.side, room-c.extras.X))
	}
	c.extras.H = c.extrasHeight(c.extras.W)
	c.width, c.height = c.extras.Right(), max(c.height, c.extras.Bottom())
}

func (c *card) extrasHeight(width float64) float64 {
	height := c.notes.Height(c.noteStyle, width)
	if c.bankCount > 0 {
		height += c.bankHeight(c.bankCount, width) + min(height, partGap/2*c.size)
	}
	c.listHeight = c.lists.listHeight(c.listStyle, width)
	return height + c.listHeight
}

func (c *card) bankHeight(count int, width float64) float64 {
	if c.cards {
		return c.side
	}
	return c.bank.height(count, width)
}

// widthFor returns the width that the cards of one page take: without the room
// beside the grids, if none of them uses it.
func (c *card) widthFor(puzzles []puzzle.Puzzle) float64 {
	hasExtras := func(p puzzle.Puzzle) bool { return len(c.bankOf(p)) > 0 || c.note(p) != "" || p.Questions != nil }
	if !c.beside || slices.ContainsFunc(puzzles, hasExtras) {
		return c.width
	}
	return max(c.span, c.side+c.reach, c.reference.Width*c.referenceStyle().Size)
}

// draw sets a puzzle with the top left corner of its card at x, y.
func (c *card) draw(page *scene.Page, p puzzle.Puzzle, number int, x, y float64) {
	area := scene.Rect{X: x + c.extras.X, Y: y + c.extras.Y, W: c.extras.W}
	x += c.indent
	if number > 0 || c.mixedLevels {
		c.drawBadge(page, p, max(number, 1), x, y+c.baseline)
	}
	c.drawTotal(page, p, number == 0 && !c.mixedLevels, x, y+c.baseline)
	grid := c.drawGrid(page, p, x, y+c.top)
	if c.TotalBoxes {
		drawTotalBoxes(page, grid, c.reach, !p.Rules.NoDiagonals)
	}
	c.drawFields(page, p, x, y+c.fieldsY)
	if p.Questions != nil {
		c.drawList(page, c.listStyle, p, area)
		area.Y += c.listHeight
	}
	if numbers := c.bankOf(p); len(numbers) > 0 {
		area.H = c.bankHeight(len(numbers), area.W)
		if c.beside && !c.notes.Any() {
			area.H = max(area.H, c.side)
		}
		if c.cards {
			c.drawCutOuts(page, p, area.X, area.Y)
		} else {
			c.bank.draw(page, numbers, p.Clues.Notation(), c.String(), area)
		}
		area.Y += area.H + partGap/2*c.size
	}
	if c.notes.Any() {
		page.Add(block.Prose(c.noteStyle, c.note(p), area.W).At(area.X, area.Y, area.W, typeset.Left)...)
	}
}

func (c *card) drawBadge(page *scene.Page, p puzzle.Puzzle, number int, x, baseline float64) {
	style := c.At(c.size)
	white := style.Bold()
	white.Color = block.White
	label := white.Line(strconv.Itoa(number))
	height := badgeHeight * c.size
	area := scene.Rect{X: x, Y: baseline - style.Axis() - height/2, W: badgeWidth(label.Width, c.size), H: height}
	badge := scene.Path{Fill: block.Black, Segments: make([]scene.Segment, 0, 10)}
	badge.RoundedRect(area, area.H/2)
	page.Add(badge)
	page.Add(label.At(x+(area.W-label.Width)/2, baseline)...)
	if c.mixedLevels {
		page.Add(block.Quiet(style).Line(c.Level(p.Level)).At(area.Right()+wordGap*c.size, baseline)...)
	}
}

// ShowsTotal reports whether a puzzle's head has its total, or a blank for it.
func ShowsTotal(p puzzle.Puzzle) bool { return p.Rules.Sum != nil || task.Of(p.Task).Fields == nil }

// drawTotal ends the head with the total, or centres it in a head that has nothing else.
func (c *card) drawTotal(page *scene.Page, p puzzle.Puzzle, centred bool, x, baseline float64) {
	if !ShowsTotal(p) {
		return
	}
	word := c.At(c.size).Line(c.TotalWord(p))
	total := c.At(totalSize * c.size).Bold().Face(GivenTotal(p).Local(c.String()))
	if p.Rules.Sum == nil {
		total.Width = totalBlank * c.size
	}
	indent := word.Width + wordGap*c.size
	spare := c.span - indent - total.Width
	x += spare
	if centred {
		x -= spare / 2
	}
	page.Add(word.At(x, baseline)...)
	page.Add(total.At(x+indent, baseline)...)
	if p.Rules.Sum == nil {
		page.Add(block.Rule(x+indent, baseline+0.1*c.size, total.Width, block.Hairline, block.Black))
	}
}
