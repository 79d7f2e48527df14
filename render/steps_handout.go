package render

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// The measures of a handout, in points.
const (
	handoutMargin    = 15 * millimetre
	handoutGap       = 16
	handoutTypeLeast = 6.0             // of a number
	handoutCellLeast = 12 * millimetre // to write in, where the page allows
	handoutCellMost  = 24 * millimetre
)

// Handout sets a construction on paper as a lesson: the steps with their
// captions, and then an empty grid to try with other numbers. As a picture it
// has the given resolution, or 150 DPI.
//
// A Siamese walk is shown whole and then by run; with Panels and without ByRun,
// by move. Of the Look, the sizes in pixels do not apply.
func Handout(order int, opts StepsOptions, paper Paper, dpi float64) (*Document, error) {
	paper = paper.orA4()
	if opts.View == Frames || opts.ByRun {
		opts.View = Panels
	}
	l, err := newLesson(order, opts)
	if err != nil {
		return nil, err
	}
	doc, err := newPrintedDocument(paper, dpi, newVoice(l.Language, l.Font), cmp.Or(l.Title, l.name()))
	if err != nil {
		return nil, err
	}
	l.onPaper = true
	pages := l.handoutPages(paper)
	if pages == nil {
		return nil, l.refuseHandout(paper)
	}
	description := l.describe(l.stages())
	doc.Pages, doc.Page = len(pages), func(i int) scene.Page {
		page := paper.page(description)
		page.Background = l.background()
		page.Add(pages[i].at(scene.Point{X: (paper.Width - pages[i].w) / 2, Y: handoutMargin})...)
		return page
	}
	return &Document{doc}, nil
}

func (l *lesson) refuseHandout(paper Paper) error {
	bare := *l
	bare.Title, bare.Caption = "", ""
	if bare.handoutPages(paper) != nil {
		return &FitError{About: AboutTitle, Cause: "the title and caption leave no room on the page for the lesson"}
	}
	err := l.refuse("on "+paper.String()+" paper", func(smaller *lesson) bool { return smaller.handoutPages(paper) != nil })
	err.Paper = paper.larger(func(other Paper) bool { return l.handoutPages(other) != nil })
	return err
}

// A handout is a lesson being set on pages with the given room inside their margins.
type handout struct {
	*lesson
	width, height float64
	size          float64 // of the text
}

// handoutPages returns the content of each page, or nil if it cannot be read.
// It takes the fewest pages; then the way that splits the steps least; then
// the largest panels.
func (l *lesson) handoutPages(paper Paper) []drawing {
	if !l.readable() {
		return nil
	}
	h := handout{lesson: l, width: paper.Width - 2*handoutMargin, height: paper.Height - 2*handoutMargin}
	h.size = min(max(min(h.width, h.height)/44, 8), 16)
	opening, exercise := h.opening(), h.exercise()
	walks := h.wholeWalks(h.height - opening.h - handoutGap)
	var best []drawing
	bestLesson := 0
	for rows := range h.series() {
		for _, walk := range walks {
			pages, room := h.flow(slices.Concat([]drawing{opening}, walk, rows))
			lessonPages := len(pages)
			if pages = h.finish(pages, room, exercise); pages == nil {
				continue
			}
			if best == nil || cmp.Or(len(pages)-len(best), lessonPages-bestLesson) < 0 {
				best, bestLesson = pages, lessonPages
			}
		}
		if len(best) == 1 {
			break
		}
	}
	return best
}

func (h handout) opening() drawing {
	title := setTitle(h.style(h.size*1.75, h.ink).Bold(), cmp.Or(h.Title, h.methodName()), h.width)
	intro := h.Language.Say("steps.handout.intro", h.term(0), h.term(h.lastRank()), words.Number(h.numbers.Sum(h.order), h.notation))
	text := append(setClauses(h.prose(h.size), intro, h.width), h.style(h.size, h.muted).Balance(h.Caption, h.width)...)
	return stackDrawings(h.size/2, centredText(title, h.width), centredText(text, h.width))
}

// series yields the legible ways to set the steps as rows of panels, largest first.
func (h handout) series() iter.Seq[[]drawing] {
	l := *h.lesson
	if l.isOneDiagram() {
		l.view, l.byRun = Panels, true
	}
	return func(yield func([]drawing) bool) {
		if l.walks && (l.order == 1 || !l.readable()) {
			yield(nil) // the whole walk must serve
			return
		}
		stages, side := l.stages(), float64(l.board.side)
		if l.walks && l.byRun {
			stages = stages[:len(stages)-1] // the whole walk has shown the result
		}
		widest := min(side*handoutCellLeast*1.2, h.height*0.7)
		for _, way := range []struct {
			columns int
			share   float64
		}{{2, 1}, {2, 0.9}, {2, 0.8}, {2, 0.7}, {3, 1}, {3, 0.9}, {4, 1}, {5, 1}, {1, 1}} {
			column := min(h.width/(float64(way.columns)*(1+panelGap)-panelGap), max(1.3*widest, 16*h.size))
			pitch, size := (way.share*min(column, widest)-2)/side, min(h.size*0.92, max(column/13, 8))
			if pitch*l.typeSize < handoutTypeLeast || column < 11*size || way.columns == 3 && len(stages) == 4 {
				continue
			}
			if !yield(l.panelRows(stages, way.columns, pitch, column, size)) {
				return
			}
		}
	}
}

// wholeWalks returns the legible ways to set a walk as one diagram, largest
// first: beside its rules if it is small, and else over them. For any other
// method the one way is to leave it out.
func (h handout) wholeWalks(height float64) [][]drawing {
	if !h.walks {
		return [][]drawing{nil}
	}
	l := *h.lesson
	l.view, l.byRun = Diagram, false
	var ways [][]drawing
	s, side := l.stages()[0], float64(l.board.side)
	for _, share := range []float64{0.48, 0.42, 0.36} {
		if pitch := min(min(h.width*share, height*0.6)/side, handoutCellMost); pitch*l.typeSize >= 8 && h.width > 300 {
			board := l.drawBoard(s, pitch)
			legend := l.walkLegend(h.width-board.w-2*handoutGap, h.size)
			ways = append(ways, []drawing{besideBoard(board, legend, 2*handoutGap)})
		}
	}
	legend := l.walkLegend(h.width, h.size)
	if pitch := min((min(h.width, height-legend.h-handoutGap)-3)/side, handoutCellLeast); ways == nil && pitch*l.typeSize >= handoutTypeLeast {
		ways = append(ways, []drawing{stackDrawings(handoutGap, l.drawBoard(s, pitch), legend)})
	}
	return ways
}

// flow sets blocks down the pages, and tells the room left on the last. It
// returns nil if one does not fit a page, or the title would stand alone.
func (h handout) flow(blocks []drawing) (pages []drawing, room float64) {
	for i, block := range blocks {
		switch {
		case block.h > h.height || i == 1 && block.h > room:
			return nil, 0
		case block.h > room:
			pages = append(pages, block)
		default:
			pages[len(pages)-1] = stackDrawings(handoutGap, pages[len(pages)-1], block)
		}
		room = h.height - pages[len(pages)-1].h - handoutGap
	}
	return pages, room
}

// finish adds the task over the largest empty board that fits: on the last
// page if a child could write in its cells there, and else on a new one.
func (h handout) finish(pages []drawing, room float64, task drawing) []drawing {
	pitchIn := func(height float64) float64 {
		return math.Floor(min((min(h.width, height-task.h-h.size)-2)/float64(h.board.side), handoutCellMost))
	}
	exercise := func(pitch float64) drawing {
		empty := newStage(h.board)
		empty.spare = h.spare
		return stackDrawings(h.size, task, h.drawBoard(empty, pitch))
	}
	alone, here := pitchIn(h.height), pitchIn(room-handoutGap)
	switch {
	case pages == nil || alone*h.typeSize < handoutTypeLeast:
		return nil
	case here < min(alone, handoutCellLeast):
		return append(pages, exercise(alone))
	}
	rule := drawing{h.width, 0, func(corner scene.Point) []scene.Item {
		return []scene.Item{scene.Box{Rect: scene.Rect{X: corner.X, Y: corner.Y, W: h.width, H: h.hairline()}, Fill: h.rule}}
	}}
	pages[len(pages)-1] = stackDrawings(handoutGap, pages[len(pages)-1], rule, exercise(here))
	return pages
}

// exercise asks for the same square from a later start, so that it cannot be copied.
func (h handout) exercise() drawing {
	const later = 10 // terms
	step := h.numbers.Term(1).Sub(h.numbers.Term(0))
	sum := square.Progression{Start: h.numbers.Term(later), Step: step}.Sum(h.order)
	task := h.Language.Say("steps.handout.task", strconv.Itoa(h.order), h.term(later), h.term(later+h.lastRank()), words.Number(sum, h.notation))
	if step != square.Int(1) {
		task = h.Language.Sentences(task, h.Language.Say("steps.handout.step", words.Number(step, h.notation)))
	}
	heading := h.style(h.size*1.3, h.ink).Bold().Balance(h.Language.Say("steps.handout.heading"), h.width)
	return centredText(append(heading, setClauses(h.prose(h.size), task, h.width)...), h.width)
}
