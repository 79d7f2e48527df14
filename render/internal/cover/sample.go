package cover

import (
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A sample is the puzzle on the front.
type sample struct{ puzzle.Puzzle }

// chooseSample returns the puzzle that reads best from afar: large numbers,
// an order near 4, and about a third of its cells to fill. Of equals it takes the first.
func chooseSample(set fonts.Set, puzzles []puzzle.Puzzle) sample {
	var best puzzle.Puzzle
	var most float64
	for i, p := range puzzles {
		n := float64(p.Clues.Order())
		gaps := float64(p.Clues.Blanks()) / (n * n)
		merit := typeset.NumberSize(set, fonts.Bold, p.Clues)*min(n/4, 4/n) - max(gaps-0.35, 0.35-gaps)/4
		if task.Of(p.Task).Deduced {
			merit++
		}
		if i == 0 || merit > most {
			best, most = p, merit
		}
	}
	return sample{best}
}

// shown returns the clues or, if there are none, a start on the answer.
func (s sample) shown() *square.Grid {
	n := s.Clues.Order()
	if s.Answer == nil || s.Clues.Blanks() < n*n || s.Clues.Labels() != nil {
		return s.Clues
	}
	cells := s.Answer.Cells()
	for i := range cells {
		if (i/n+i%n)%2 == 1 {
			cells[i] = square.Blank()
		}
	}
	started, _ := square.FromCells(cells) // they are square
	return started.WithNotation(s.Clues.Notation())
}

// drawSample sets the puzzle as tiles on a square plate, with its total on a tab below.
func (w *wrap) drawSample(s sample) error {
	n, numbers := s.Clues.Order(), s.shown()
	rim := w.plate.W / 80
	area := w.plate.Inset(3 * rim)
	pitch := area.W / float64(n)
	size := typeset.NumberSize(w.Fonts, fonts.Bold, numbers) * pitch * 0.96
	if size < leastType {
		return paper.TooSmall("cover.small")
	}
	w.drawTile(w.plate, 4*rim, w.rim)
	if total := card.GivenTotal(s.Puzzle); total != nil {
		style := w.text(1.2, theme.LegibleOn(w.rim, w.deep)).Bold()
		label := asked.Rule(s.Puzzle).TotalWord().In(w.String()) + " " + total.In(w.String())
		drop := max(pillHeight*style.Size, style.Line(label).Height())/2 - rim
		tab, text := w.pill(style, label, scene.Pt(area.Centre().X, w.plate.Bottom()+drop))
		tab.Y, tab.H = tab.Y-4*rim, tab.H+4*rim // its top is hidden by the plate
		w.drawTile(tab, min(4*rim, tab.W/2), w.rim)
		w.page.Add(text...)
	}
	w.drawTile(w.plate.Inset(rim), 3*rim, w.deep)
	grid := typeset.Grid{
		Numbers: numbers, Origin: scene.Pt(area.X, area.Y), Pitch: pitch,
		Fonts: w.Fonts, Language: w.String(), Size: size,
		Looks: []typeset.Look{
			{Ink: theme.LegibleOn(block.White, w.deep), Weight: fonts.Bold}, {Ink: w.onAccent, Weight: fonts.Bold},
		},
		Choose: func(r int, looks []uint8, scratch []int64) []int64 {
			for c := range looks {
				if numbers.At(square.Cell{Row: r, Col: c}).IsBlank() {
					looks[c] = 1
				}
			}
			return scratch
		},
	}.Cells()
	for i := range n * n {
		at := square.Cell{Row: i / n, Col: i % n}
		cell, fill := grid.Cell(at.Row, at.Col).Inset(pitch/28), block.White
		if numbers.At(at).IsBlank() {
			fill = w.accent
		}
		w.drawTile(cell, pitch/12, fill)
		if numbers.At(at).IsBlank() && numbers.Label(at) == "" {
			w.page.Add(w.text(0, w.onAccent).Sized(pitch/2).Bold().Centred("?", cell.Centre())...)
		}
	}
	w.page.Add(grid)
	return nil
}
