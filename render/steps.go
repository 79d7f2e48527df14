package render

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"example.com/magicsquare.git/square"
)

// A View is a way to show the steps of a construction.
type View uint8

// The views.
const (
	// Diagram is one picture: a Siamese walk as one grid of arrows, and any
	// other method as its main stages.
	Diagram View = iota
	// Panels is one picture with a captioned panel for every step.
	Panels
	// Frames is a page for every step, all of one size, timed for animation.
	Frames
)

var viewNames = [...]string{Diagram: "diagram", Panels: "panels", Frames: "frames"}

// String returns the view's name on the command line.
func (v View) String() string { return enumName("View", v, viewNames[:]) }

// StepsOptions say which construction to show, and how.
type StepsOptions struct {
	Look
	Method   square.Method
	Numbers  square.Progression
	Notation square.Notation
	View     View
	// ByRun makes each step of a Siamese walk a whole diagonal run, not one
	// move, and so turns a Diagram into Panels. LUX walks its blocks likewise.
	ByRun bool
	// Pace is how long an animation shows a step, from 20 ms to a minute. The
	// result stays longer. Zero gives 0.8 s to a move and 2.5 s to a longer step.
	Pace time.Duration
}

// Steps draws how a method builds the square of an order, with captions.
//
// A picture too large to read gives a *FitError with the largest order that
// works, and a method that does not take the order a *square.OrderError.
func Steps(order int, opts StepsOptions) (*Document, error) {
	if opts.View == Diagram && opts.ByRun {
		opts.View = Panels
	}
	l, err := newLesson(order, opts)
	if err != nil {
		return nil, err
	}
	if !l.readable() {
		return nil, l.refuse("as "+[...]string{"a diagram", "panels", "frames"}[opts.View], (*lesson).readable)
	}
	stages := l.stages()
	m := motif{name: l.name(), least: math.Ceil(stepTypeLeast / l.typeSize)}
	m.tell = func(int) (string, time.Duration) { return l.describe(stages), 0 }
	across := float64(l.board.side)
	switch {
	case opts.View == Frames:
		m.summary = l.describe(stages)
		m.usual = math.Floor(min(520/across, 100))
		m.draw = func(pitch float64) []drawing { return l.frames(stages, pitch) }
		m.tell = func(i int) (string, time.Duration) {
			return l.describeFrame(stages, i), l.delay(i == len(stages)-1)
		}
	case l.isOneDiagram():
		m.usual = math.Floor(min(640/across, 120))
		m.draw = func(pitch float64) []drawing { return []drawing{l.diagram(stages[0], pitch)} }
	default:
		columns := l.panelColumns(len(stages))
		m.usual = math.Floor(min(920/across/float64(columns), 100))
		m.least = max(m.least, math.Ceil(300/across/float64(columns))) // for the captions
		m.draw = func(pitch float64) []drawing { return []drawing{l.panels(stages, columns, pitch)} }
	}
	m.usual = max(m.usual, math.Ceil(stepTypeUsual/l.typeSize))
	return l.picture(m)
}

// Sizes of the numbers in the steps, in pixels to the em.
const (
	stepTypeUsual = 11
	stepTypeLeast = 6
)

// What a reader can follow.
const (
	stepCellsAcross = 26   // one board, with what sticks out of the square
	stepPanelCells  = 5000 // all the panels of a picture
	stepFrames      = 230
)

func (l *lesson) readable() bool {
	if l.order > stepCellsAcross || l.board.side > stepCellsAcross {
		return false
	}
	count := len(l.groups())
	if l.view == Frames {
		return count <= stepFrames
	}
	return count*l.board.side*l.board.side <= stepPanelCells
}

// refuse names the largest order at which the lesson's method passes a test.
func (l *lesson) refuse(manner string, passes func(*lesson) bool) *FitError {
	err := &FitError{About: AboutOrder, Cause: fmt.Sprintf("the steps of the %v method at order %d are too much to read %s", l.method, l.order, manner)}
	for n := min(l.order-1, stepCellsAcross); n > 0 && err.Order == 0; n-- {
		if smaller, failure := l.atOrder(n); failure == nil && passes(smaller) {
			err.Order = n
		}
	}
	return err
}

func (l *lesson) delay(last bool) time.Duration {
	usual := 2500 * time.Millisecond
	if l.walks && !l.byRun {
		usual = 800 * time.Millisecond
	}
	pace := cmp.Or(l.pace, usual)
	if last {
		return max(2*pace, pace+2*time.Second)
	}
	return pace
}
