package render

import (
	"errors"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// PuzzleFigure draws one puzzle with its rules under the grid. With answer it
// draws the finished square at the same size, and the cells that the solver
// fills or mends stand out.
func PuzzleFigure(p puzzle.Puzzle, answer bool, opts FigureOptions) (*Document, error) {
	switch {
	case p.Clues == nil:
		return nil, errors.New("the puzzle has no grid")
	case p.Answer == nil && answer:
		return nil, errors.New("the puzzle has no answer to draw")
	case p.Answer != nil && p.Answer.Order() != p.Clues.Order():
		return nil, errors.New("the puzzle and its answer differ in order")
	case p.Clues.Order() > puzzle.MaxOrder:
		return nil, &FitError{About: AboutOrder, Order: puzzle.MaxOrder, Cause: "the grid is too large for a puzzle"}
	}
	shown, grids := p.Clues, []*square.Grid{p.Clues}
	if p.Answer != nil {
		grids = append(grids, p.Answer.WithNotation(p.Clues.Notation()))
	}
	if answer {
		shown = grids[1]
	}
	f, err := newFigure(shown, opts)
	if err != nil {
		return nil, err
	}
	f.instruction, f.target, f.sizedWith = opts.Language.Instruction(p), p.Rules.Sum, grids
	if answer {
		f.solved = map[square.Cell]bool{}
		for i, clue := range p.Clues.Cells() {
			if c := (square.Cell{Row: i / shown.Order(), Col: i % shown.Order()}); clue != shown.At(c) {
				f.solved[c] = true
			}
		}
	}
	return f.document()
}
