package render

import (
	"fmt"
	"iter"
	"slices"
	"time"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// A lesson is one construction at one order, and the way it is to be shown.
type lesson struct {
	studio
	method   square.Method
	numbers  square.Progression
	notation square.Notation
	view     View
	byRun    bool
	pace     time.Duration

	order    int
	steps    iter.Seq[square.Step]
	result   *square.Grid
	walks    bool          // it is a Siamese walk, up or down
	hasRuns  bool          // it walks, by cells or by blocks
	board    stepBoard     // empty
	spare    []square.Cell // its cells outside the square that the steps use
	typeSize float64       // of the numbers, in cells
	reach    scene.Point   // from the middle of a cell to where an arrow may start, in cells
}

// The numbers' share of their usual size: less where arrows join neighbours.
const (
	stepTypeShare      = 0.88
	stepTypeAmidArrows = 0.78
)

func newLesson(order int, opts StepsOptions) (*lesson, error) {
	s, err := newStudio(opts.Look)
	if err != nil {
		return nil, err
	}
	method, err := opts.Method.For(order)
	switch {
	case err != nil:
		return nil, err
	case int(opts.View) >= len(viewNames):
		return nil, fmt.Errorf("%v is not a view", opts.View)
	case opts.Pace != 0 && (opts.Pace < 20*time.Millisecond || opts.Pace > time.Minute):
		return nil, fmt.Errorf("a pace of %v is not between 20ms and a minute", opts.Pace)
	}
	l := &lesson{studio: s, method: method, numbers: opts.Numbers, notation: opts.Notation, view: opts.View, byRun: opts.ByRun, pace: opts.Pace}
	// The least square of a method tells what kind of steps it has.
	sample, err := square.Steps(nearestOrder(method, 1, 1), method)
	if err != nil {
		return nil, &FitError{About: AboutMethod, Cause: err.Error()}
	}
	for step := range sample {
		l.walks = l.walks || step.Action == square.WalkStart
		l.hasRuns = l.hasRuns || l.walks || step.Action == square.LayBlock
	}
	if l.byRun && !l.hasRuns {
		return nil, &FitError{About: AboutMethod, Cause: fmt.Sprintf("the %v method does not go by runs", method)}
	}
	return l.atOrder(order)
}

// nearestOrder returns the first order that a method takes, counting up or down from n.
func nearestOrder(method square.Method, n, by int) int {
	for _, err := method.For(n); err != nil; _, err = method.For(n) {
		n += by
	}
	return n
}

// atOrder returns the same lesson at an order. Its steps are left out where
// there are too many to list, and its board where it is too large to draw.
func (l *lesson) atOrder(n int) (*lesson, error) {
	result, err := square.New(n, square.Options{Method: l.method, Numbers: l.numbers})
	if err != nil {
		return nil, err
	}
	other := *l
	other.order, other.result, other.board = n, result.WithNotation(l.notation), stepBoard{}
	other.steps = func(yield func(square.Step) bool) {
		if steps, err := square.Steps(n, l.method); err == nil {
			steps(yield)
		}
	}
	if n <= stepCellsAcross {
		other.board = boardFor(n, other.steps)
		other.spare = other.outskirts()
		share := stepTypeShare
		if l.hasRuns {
			share = stepTypeAmidArrows
		}
		other.typeSize = typeset.NumberSize(l.fonts, fonts.Bold, other.result) * share
		other.reach = other.numberReach()
	}
	return &other, nil
}

// numberReach returns half the room that the largest number takes, with a little air.
func (l *lesson) numberReach() scene.Point {
	w, h := l.numberBox(l.result)
	return scene.Point{X: w*l.typeSize/2 + 0.06, Y: h*l.typeSize/2 + 0.09}
}

func (l *lesson) isOneDiagram() bool { return l.walks && l.view == Diagram }

// groups gathers the steps that share a picture.
func (l *lesson) groups() [][]square.Step {
	var groups [][]square.Step
	for step := range l.steps {
		if last := len(groups) - 1; last >= 0 && l.joins(groups[last], step) {
			groups[last] = append(groups[last], step)
		} else {
			groups = append(groups, []square.Step{step})
		}
	}
	return groups
}

func (l *lesson) joins(group []square.Step, step square.Step) bool {
	alike := step.Action == group[0].Action
	switch {
	case l.view == Diagram:
		return l.walks || alike
	case l.walks:
		return l.byRun && step.Action != square.WalkBlocked
	}
	return l.byRun && alike && len(group) < l.order/2
}

func (l *lesson) inside(c square.Cell) bool {
	return min(c.Row, c.Col) >= 0 && max(c.Row, c.Col) < l.order
}

// outskirts lists the cells outside the square that the steps use.
func (l *lesson) outskirts() []square.Cell {
	used := map[square.Cell]bool{}
	for step := range l.steps {
		used[step.Aim] = true
		for _, p := range step.Places {
			used[p.Cell] = true
		}
	}
	return slices.DeleteFunc(l.board.cells(), func(c square.Cell) bool { return !used[c] || l.inside(c) })
}
