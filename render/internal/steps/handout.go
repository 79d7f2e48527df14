package steps

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

// The measures of a handout, in points.
const (
	pageMargin       = 15 * paper.MM
	blockGap         = 16
	leastPrintedType = 6.0           // of a number
	leastWritingCell = 12 * paper.MM // to write in, where the page allows
	largestCell      = 24 * paper.MM
)

// Handout sets the steps on paper, and then an empty grid to try with other numbers.
func Handout(order int, opts Options, size paper.Size, dpi float64) (scene.Document, error) {
	if opts.View == Frames || opts.ByRun {
		opts.View = Panels
	}
	opts.OnPaper = true
	c, err := newConstruction(order, opts)
	if err != nil {
		return scene.Document{}, err
	}
	doc, err := paper.NewDocument(size, dpi, c.Language, c.Fonts, cmp.Or(c.Title, c.name()))
	if err != nil {
		return doc, err
	}
	pages := c.handoutPages(size)
	if pages == nil {
		return doc, c.refuseHandout(size)
	}
	description := c.describe(c.stages())
	doc.Pages, doc.Page = len(pages), func(i int) scene.Page {
		page := size.Page(description)
		page.Background = c.Background
		page.Add(pages[i].At(scene.Pt((size.Width-pages[i].W)/2, pageMargin))...)
		return page
	}
	return doc, nil
}

func (c *construction) refuseHandout(size paper.Size) error {
	bare := *c
	bare.Title, bare.Caption = "", ""
	if bare.handoutPages(size) != nil {
		return fit.Refuse(fit.AboutTitle, "draw.handout.title")
	}
	largest := c.largestOrder(func(smaller *construction) bool { return smaller.handoutPages(size) != nil })
	method, name := message.Text(c.Method.String()), message.Text(size.String())
	err := fit.RefuseOrder(largest, "draw.handout.order", method, message.Int(c.order), name)
	err.Paper = size.Larger(func(other paper.Size) bool { return c.handoutPages(other) != nil })
	return err
}

// A handout is a construction being set on pages with the given room inside their margins.
type handout struct {
	*construction
	width, height float64
	size          float64 // of the text
}

// handoutPages returns the content of each page, or nil if it cannot be read.
// It takes the fewest pages; then the way that splits the steps least; then
// the largest panels.
func (c *construction) handoutPages(size paper.Size) []picture.Drawing {
	if !c.readable() {
		return nil
	}
	h := handout{construction: c, width: size.Width - 2*pageMargin, height: size.Height - 2*pageMargin}
	h.size = min(max(min(h.width, h.height)/44, 8), 16)
	opening, exercise := h.opening(), h.exercise()
	walks := h.wholeWalks(h.height - opening.H - blockGap)
	var best []picture.Drawing
	bestSteps := 0
	for rows := range h.panelLayouts() {
		for _, walk := range walks {
			pages, room := h.flow(slices.Concat([]picture.Drawing{opening}, walk, rows))
			stepPages := len(pages)
			pages = h.addExercise(pages, room, exercise)
			if pages == nil {
				continue
			}
			if best == nil || cmp.Or(len(pages)-len(best), stepPages-bestSteps) < 0 {
				best, bestSteps = pages, stepPages
			}
		}
		if len(best) == 1 {
			break
		}
	}
	return best
}

func (h handout) opening() picture.Drawing {
	title := picture.SetTitle(h.Style(h.size*1.75, h.Ink).Bold(), cmp.Or(h.Title, h.methodName()), h.width)
	intro := h.Say("steps.handout.intro", h.term(0), h.term(h.lastRank()), h.spell(h.Numbers.Sum(h.order)))
	text := picture.SetClauses(h.Prose(h.size), intro, h.width)
	text = append(text, h.Style(h.size, h.Muted).Balance(h.Caption, h.width)...)
	return picture.Stack(h.size/2, picture.Centred(title, h.width), picture.Centred(text, h.width))
}

// panelLayouts yields the legible ways to set the steps as rows of panels, largest first.
func (h handout) panelLayouts() iter.Seq[[]picture.Drawing] {
	c := *h.construction
	if c.isOneDiagram() {
		c.View, c.ByRun = Panels, true
	}
	return func(yield func([]picture.Drawing) bool) {
		if c.walks && (c.order == 1 || !c.readable()) {
			yield(nil) // the whole walk must serve
			return
		}
		stages, side := c.stages(), c.across()
		if c.walks && c.ByRun {
			stages = stages[:len(stages)-1] // the whole walk has shown the result
		}
		widest := min(side*leastWritingCell*1.2, h.height*0.7)
		for _, way := range []struct {
			columns int
			share   float64
		}{{2, 1}, {2, 0.9}, {2, 0.8}, {2, 0.7}, {3, 1}, {3, 0.9}, {4, 1}, {5, 1}, {1, 1}} {
			column := min(h.width/(float64(way.columns)*(1+panelGap)-panelGap), max(1.3*widest, 16*h.size))
			pitch, size := (way.share*min(column, widest)-2)/side, min(h.size*0.92, max(column/13, 8))
			if pitch*c.smallestType() < leastPrintedType || column < 11*size || way.columns == 3 && len(stages) == 4 {
				continue
			}
			if !yield(c.panelRows(stages, way.columns, pitch, column, size)) {
				return
			}
		}
	}
}

// wholeWalks returns the legible ways to set a walk as one diagram, largest
// first: beside its rules if it is small, and else over them. For any other
// method the one way is to leave it out.
func (h handout) wholeWalks(height float64) [][]picture.Drawing {
	if !h.walks {
		return [][]picture.Drawing{nil}
	}
	c := *h.construction
	c.View, c.ByRun = Diagram, false
	var ways [][]picture.Drawing
	s, side := c.stages()[0], c.across()
	for _, share := range []float64{0.48, 0.42, 0.36} {
		pitch := min(min(h.width*share, height*0.6)/side, largestCell)
		if pitch*c.typeSize >= 8 && pitch*c.smallestType() >= leastPrintedType && h.width > 300 {
			board := c.drawBoard(s, pitch)
			legend := c.walkLegend(h.width-board.W-2*blockGap, h.size)
			ways = append(ways, []picture.Drawing{picture.Beside(2*blockGap, board, legend)})
		}
	}
	legend := c.walkLegend(h.width, h.size)
	pitch := min((min(h.width, height-legend.H-blockGap)-3)/side, leastWritingCell)
	if ways == nil && pitch*c.smallestType() >= leastPrintedType {
		ways = append(ways, []picture.Drawing{picture.Stack(blockGap, c.drawBoard(s, pitch), legend)})
	}
	return ways
}

// flow sets blocks down the pages, and tells the room left on the last. It
// returns nil if one does not fit a page, or the title would stand alone.
func (h handout) flow(blocks []picture.Drawing) (pages []picture.Drawing, room float64) {
	for i, block := range blocks {
		switch {
		case block.H > h.height || i == 1 && block.H > room:
			return nil, 0
		case block.H > room:
			pages = append(pages, block)
		default:
			pages[len(pages)-1] = picture.Stack(blockGap, pages[len(pages)-1], block)
		}
		room = h.height - pages[len(pages)-1].H - blockGap
	}
	return pages, room
}

// addExercise sets the task over the largest empty board that fits: on the last
// page if a child could write in its cells there, and else on a new one.
func (h handout) addExercise(pages []picture.Drawing, room float64, task picture.Drawing) []picture.Drawing {
	pitchIn := func(height float64) float64 {
		return math.Floor(min((min(h.width, height-task.H-h.size)-2)/h.across(), largestCell))
	}
	exercise := func(pitch float64) picture.Drawing {
		return picture.Stack(h.size, task, h.drawBoard(newStage(h.board), pitch))
	}
	alone, here := pitchIn(h.height), pitchIn(room-blockGap)
	switch {
	case pages == nil || alone*h.smallestType() < leastPrintedType:
		return nil
	case here < min(alone, leastWritingCell):
		return append(pages, exercise(alone))
	}
	rule := picture.Drawing{W: h.width, At: func(corner scene.Point) []scene.Item {
		line := scene.Rect{X: corner.X, Y: corner.Y, W: h.width, H: h.Hairline()}
		return []scene.Item{scene.Box{Rect: line, Fill: h.Rule}}
	}}
	pages[len(pages)-1] = picture.Stack(blockGap, pages[len(pages)-1], rule, exercise(here))
	return pages
}

// exercise asks for the same square from a later start, so that it cannot be copied.
func (h handout) exercise() picture.Drawing {
	const later = 10 // terms
	step := h.Numbers.Term(1).Sub(h.Numbers.Term(0))
	sum := square.Progression{Start: h.Numbers.Term(later), Step: step}.Sum(h.order)
	task := h.Say("steps.handout.task", strconv.Itoa(h.order), h.term(later), h.term(later+h.lastRank()), h.spell(sum))
	if step != square.Int(1) {
		task = h.Sentences(task, h.Say("steps.handout.step", h.spell(step)))
	}
	heading := h.Style(h.size*1.3, h.Ink).Bold().Balance(h.Say("steps.handout.heading"), h.width)
	return picture.Centred(append(heading, picture.SetClauses(h.Prose(h.size), task, h.width)...), h.width)
}
