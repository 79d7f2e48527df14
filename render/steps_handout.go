package render

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// The measures of a handout, in points.
const (
	handoutMargin    = 15 * paperMM
	handoutGap       = 16
	handoutTypeLeast = 6.0          // of a number
	handoutCellLeast = 12 * paperMM // to write in, where the page allows
	handoutCellMost  = 24 * paperMM
)

// Handout sets a construction on paper as a lesson: the steps with their
// captions, and then an empty grid to try with other numbers. As a picture it
// has the given resolution, or 150 DPI.
//
// A Siamese walk is shown whole and then by run; with Panels and without ByRun,
// by move. Of the Look, the sizes in pixels do not apply.
func Handout(order int, opts StepsOptions, paper Paper, dpi float64) (*Document, error) {
	paper = paper.orA4()
	if err := paper.check(); err != nil {
		return nil, err
	}
	if !(dpi >= 0 && dpi <= MaxPixels) {
		return nil, fmt.Errorf("a page cannot have %v dots to the inch", dpi)
	}
	if opts.View == Frames || opts.ByRun {
		opts.View = Panels
	}
	l, err := newLesson(order, opts)
	if err != nil {
		return nil, err
	}
	l.onPaper = true
	pages := l.handoutPages(paper)
	if pages == nil {
		return nil, l.refuseHandout(paper)
	}
	description := l.describe(l.stages())
	return &Document{scene.Document{
		Title: cmp.Or(l.Title, l.name()), Language: l.Language.String(), Scale: cmp.Or(dpi, 150) / 72, Paper: true, Pages: len(pages),
		Page: func(i int) scene.Page {
			page := scene.Page{Width: paper.Width, Height: paper.Height, Background: l.paper, Description: description}
			page.Add(pages[i].at(scene.Point{X: (paper.Width - pages[i].w) / 2, Y: handoutMargin})...)
			return page
		},
	}}, nil
}

func (l *lesson) refuseHandout(paper Paper) error {
	bare := *l
	bare.Title, bare.Caption = "", ""
	if bare.handoutPages(paper) != nil {
		return &FitError{About: AboutTitle, Cause: "the title and caption leave no room on the page for the lesson"}
	}
	err := l.refuse("on "+paper.String()+" paper", func(smaller *lesson) bool { return smaller.handoutPages(paper) != nil })
	for _, known := range paperNames {
		if err.Paper == "" && l.handoutPages(known.paper) != nil {
			err.Paper = known.name
		}
	}
	return err
}

// handoutPages returns the content of each page, or nil if it cannot be read.
// Of the ways to set the panels it takes the largest on the fewest pages.
func (l *lesson) handoutPages(paper Paper) []drawing {
	if !l.readable() {
		return nil
	}
	width, height := paper.Width-2*handoutMargin, paper.Height-2*handoutMargin
	opening, series := l.handoutOpening(width), l
	if l.isOneDiagram() {
		runs := *l
		runs.view, runs.byRun = Panels, true
		series = &runs
	}
	var stages []stage
	if series.readable() && (l.order > 1 || !l.walks) {
		if stages = series.stages(); l.walks && series.byRun {
			stages = stages[:len(stages)-1] // the whole walk has shown the result
		}
	}
	var best []drawing
	for _, columns := range []int{2, 3, 4, 1} {
		blocks, legible := series.handoutPanels(stages, columns, width)
		if !legible || best != nil && columns == 1 || columns == 3 && len(stages) == 4 {
			continue
		}
		if l.walks {
			walk, legible := l.handoutWalk(width, height-opening.h-handoutGap, columns)
			if !legible {
				continue
			}
			blocks = append([]drawing{walk}, blocks...)
		}
		if pages := l.paginate(append([]drawing{opening}, blocks...), width, height); pages != nil && (best == nil || len(pages) < len(best)) {
			best = pages
		}
	}
	return best
}

// handoutType is the size of the text in a column of the given width.
func handoutType(width float64) float64 { return min(max(width/44, 8), 16) }

func (l *lesson) handoutOpening(width float64) drawing {
	size := handoutType(width)
	text := figureHeading(l.style(size*1.75, l.ink).Bold(), cmp.Or(l.Title, l.methodName()), width)
	intro := setClauses(l.prose(size), l.Language.Say("steps.handout.intro", l.term(0), l.term(l.lastRank()), words.Number(l.numbers.Sum(l.order), l.notation)), width)
	intro = append(intro, l.style(size, l.muted).Balance(l.Caption, width)...)
	return stackDrawings(size/2, textDrawing(text, width, typeset.Centre), textDrawing(intro, width, typeset.Centre))
}

func (l *lesson) handoutPanels(stages []stage, columns int, width float64) (rows []drawing, legible bool) {
	if len(stages) == 0 {
		return nil, true
	}
	panel := min(width/(float64(columns)*1.13-0.13), float64(l.board.side)*handoutCellLeast*1.2)
	pitch := (panel - 2) / float64(l.board.side)
	size := min(handoutType(width)*0.92, max(panel/13, 8))
	return l.panelRows(stages, columns, pitch, size), pitch*l.typeSize >= handoutTypeLeast && panel >= 11*size
}

// handoutWalk sets the whole walk beside its rules if it is small, and else over them.
func (l *lesson) handoutWalk(width, height float64, columns int) (d drawing, legible bool) {
	whole := *l
	whole.view, whole.byRun = Diagram, false
	s, size, side := whole.stages()[0], handoutType(width), float64(l.board.side)
	if pitch := min(width*[...]float64{1: 0.48, 0.48, 0.42, 0.34}[columns]/side, handoutCellMost); pitch*l.typeSize >= 9 && width > 300 {
		board := l.drawBoard(s, pitch)
		legend := l.walkLegend(width-board.w-2*handoutGap, size)
		space := drawing{0, max(0, board.h-legend.h) / 2, func(scene.Point) []scene.Item { return nil }}
		return rowOfDrawings(2*handoutGap, board, stackDrawings(0, space, legend)), true
	}
	legend := l.walkLegend(width, size)
	pitch := min((min(width, height-legend.h-handoutGap)-3)/side, handoutCellLeast)
	return stackDrawings(handoutGap, l.drawBoard(s, pitch), legend), pitch*l.typeSize >= handoutTypeLeast
}

// paginate flows the blocks down the pages and ends with the exercise. It
// returns nil if one does not fit a page.
func (l *lesson) paginate(blocks []drawing, width, height float64) []drawing {
	var pages, page []drawing
	room := height
	turn := func() { pages, page, room = append(pages, stackDrawings(handoutGap, page...)), nil, height }
	for i, block := range blocks {
		if block.h > height || i == 1 && block.h > room { // the title does not stand alone
			return nil
		}
		if block.h > room {
			turn()
		}
		page, room = append(page, block), room-block.h-handoutGap
	}
	rule := drawing{width, 0, func(corner scene.Point) []scene.Item {
		return []scene.Item{scene.Box{Rect: scene.Rect{X: corner.X, Y: corner.Y, W: width, H: l.hairline()}, Fill: l.rule}}
	}}
	exercise, pitch := l.exercise(width, height)
	if here, smaller := l.exercise(width, room-handoutGap); smaller >= min(pitch, handoutCellLeast) {
		page, exercise, pitch = append(page, rule), here, smaller
	} else {
		turn()
	}
	if pitch*l.typeSize < handoutTypeLeast {
		return nil
	}
	page = append(page, exercise)
	turn()
	return pages
}

// exercise asks for the same square from a later start, on the largest empty
// board that the room holds.
func (l *lesson) exercise(width, height float64) (d drawing, pitch float64) {
	const later = 10 // terms
	size := handoutType(width)
	sum := l.numbers.Term(later).Sub(l.numbers.Term(0)).Mul(square.Int(int64(l.order))).Add(l.numbers.Sum(l.order))
	task := l.Language.Say("steps.handout.task", strconv.Itoa(l.order), l.term(later), l.term(later+l.lastRank()), words.Number(sum, l.notation))
	if step := l.numbers.Term(1).Sub(l.numbers.Term(0)); step != square.Int(1) {
		task = l.Language.Sentences(task, l.Language.Say("steps.handout.step", words.Number(step, l.notation)))
	}
	text := append(l.style(size*1.3, l.ink).Bold().Balance(l.Language.Say("steps.handout.heading"), width), setClauses(l.prose(size), task, width)...)
	heading := textDrawing(text, width, typeset.Centre)
	pitch = math.Floor(min((min(width, height-heading.h-size)-4)/float64(l.board.side), handoutCellMost))
	empty := newStage(l.board)
	empty.spare = l.outskirts()
	return stackDrawings(size, heading, l.drawBoard(empty, pitch)), pitch
}
