package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/figure"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// FigureOptions say how a figure looks and what is marked on it.
type FigureOptions struct {
	Look
	Highlights []Highlight
	// Sums puts each line's total in the margin, and marks those that are off.
	Sums bool
	// Path joins the numbers from the smallest to the largest.
	Path     bool
	Numerals Numerals
	// AsTyped draws the labels of cells as they are, and not as algebra.
	AsTyped bool
	// Multiply and NoDiagonals say which totals a grid has, as in square.CheckOptions. A puzzle has its own.
	Multiply, NoDiagonals bool
}

// Numerals are a way to write the numbers of a figure.
type Numerals uint8

// The numerals.
const (
	Arabic  Numerals = Numerals(figure.Arabic)
	Chinese Numerals = Numerals(figure.Chinese) // for whole numbers: 四, 二十五
	Dots    Numerals = Numerals(figure.Dots)    // the knots of the Lo Shu, for 1 to 10
)

var numeralsNames = [...]string{Arabic: "arabic", Chinese: "chinese", Dots: "dots"}

// String returns the name of the numerals on the command line.
func (n Numerals) String() string { return enumName("Numerals", n, numeralsNames[:]) }

// Figure draws one grid, magic or not, full or with blanks. A grid of any size
// is laid out at once: its rows are made as they are written.
//
// What could not be read, or is past a limit, gives a *FitError.
func Figure(g *square.Grid, opts FigureOptions) (*Document, error) {
	return SideBySide([]Panel{{Grid: g}}, opts)
}

// PuzzleFigure draws one puzzle with its rules under the grid. With answer it
// draws the finished square at the same size, and the cells that the solver
// fills or mends stand out.
func PuzzleFigure(p puzzle.Puzzle, answer bool, opts FigureOptions) (*Document, error) {
	return SideBySide([]Panel{{Puzzle: &p, Answer: answer}}, opts)
}

// A Panel is one square of a figure.
type Panel struct {
	Grid   *square.Grid
	Puzzle *puzzle.Puzzle // in place of Grid
	Answer bool           // the puzzle is shown finished
	Label  string         // under the square
}

// SideBySide draws from 1 to 64 squares in one figure, in rows that suit its size. They share a size of
// cell, but large heat maps a length of side. A highlight applies to each square that has its cells.
func SideBySide(panels []Panel, opts FigureOptions) (*Document, error) {
	const most = 64
	look, lookErr := opts.resolve()
	highlights, err := resolveHighlights(opts.Highlights)
	err = cmp.Or(lookErr, err)
	switch {
	case len(panels) == 0:
		return nil, errNoGrid
	case len(panels) > most:
		err = fit.Refuse(fit.AboutCount, "draw.panels", message.Int(len(panels)), message.Int(most))
	case int(opts.Numerals) >= len(numeralsNames):
		return nil, fmt.Errorf("%v are not numerals", opts.Numerals)
	}
	var resolved []figure.Panel
	for _, p := range panels {
		resolved, err = append(resolved, figure.Panel(p)), cmp.Or(err, p.check(look.Fonts))
	}
	if err != nil {
		return nil, publicError(err)
	}
	return newDocument(figure.Draw(resolved, figure.Options{
		Look: look, Highlights: highlights, Sums: opts.Sums, Path: opts.Path, Numerals: figure.Numerals(opts.Numerals),
		AsTyped: opts.AsTyped, Lines: lines.RuleOf(opts.Multiply, opts.NoDiagonals),
	}))
}

var errNoGrid = errors.New("there is no grid to draw")

func (p Panel) check(set fonts.Set) error {
	const longestLabel = 200 // in characters
	g, texts := p.Grid, []string{p.Label}
	switch z := p.Puzzle; {
	case z == nil && !p.Answer:
	case z == nil || z.Answer == nil && p.Answer && z.Clues != nil:
		return errors.New("the puzzle has no answer to draw")
	case z.Clues == nil:
		return errors.New("the puzzle has no grid")
	case z.Answer != nil && z.Answer.Order() != z.Clues.Order():
		return errors.New("the puzzle and its answer differ in order")
	case z.Clues.Order() > puzzle.MaxOrder:
		return fit.RefuseOrder(puzzle.MaxOrder, "draw.puzzle")
	default:
		g, texts = z.Clues, slices.Concat(texts, z.Questions, z.Definitions)
	}
	switch {
	case g == nil || g.Order() == 0:
		return errNoGrid
	case utf8.RuneCountInString(p.Label) > longestLabel:
		return fit.Refuse(fit.AboutText, "draw.label", message.Int(longestLabel))
	}
	return typeset.Check(set, texts...)
}
