package answers

import (
	"context"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// NewLesson returns a key that tells only the last of a puzzle's first steps.
func NewLesson(ctx context.Context, locale block.Locale, p puzzle.Puzzle, steps []puzzle.Step) (*Key, error) {
	set, err := card.Measure(ctx, locale, []puzzle.Puzzle{p}, card.Extras{})
	last := len(steps) - 1
	w := working{shaded: []int{last}, lesson: steps[last]}
	for _, step := range steps[:last] {
		w.add("", step)
	}
	text := locale.Step(w.lesson, p.Clues.Notation())
	if s := w.lesson; s.Technique == puzzle.Suppose { // in a whole key, the steps before it tell the choices
		var choices []message.Text
		for _, x := range exact.Sorted(append([]square.Number{s.Value}, s.Candidates...)) {
			choices = append(choices, message.Text(locale.Number(x, p.Clues.Notation())))
		}
		either := message.Either(choices...).In(locale.String())
		text = locale.Sentences(locale.Say("book.lesson.suppose.choices", locale.Cell(s.Cell), either), text)
	}
	w.add(block.LinePerSentence(text))
	return &Key{Set: set, kind: Worked, example: true, solved: true, workings: []working{w}}, err
}

// Lesson sets a key from NewLesson: the square as the step finds it, with the step's own entries
// standing out, and its words beside or below that. It returns nil if the page is too small.
func (k *Key) Lesson(styles block.Styles, width, height, zoom float64) block.Column {
	w, ok := k.newLayout(styles, Options{Width: width, Height: height}).newWorkedLayout(zoom)
	if !ok || w.gridX == 0 {
		return nil
	}
	work, style := k.workings[0], w.RulesText(min(0.92*zoom, 1))
	w.side = min(w.side, w.SideFor((1+zoom)*w.Em, w.number)) // it needs no room for marks
	left := w.gridX + w.side + 1.3*w.Em
	if width-left < 15*style.Size {
		left = 0
	}
	var text typeset.Paragraph
	if !work.lesson.Total.IsBlank() {
		text = typeset.Paragraph{w.totalLine(style, k.Puzzles[0])}
	}
	text = append(text, block.Prose(style, work.steps[len(work.steps)-1], width-left)...)
	figure := block.Strip{Space: 0.8 * w.Em, Height: w.gridY + w.side, Draw: func(page *scene.Page, x, y float64) {
		cells := w.entryGrid(x+w.gridX, y+w.gridY).Cells()
		page.Add(cells)
		w.drawLabels(page, cells)
		if left > 0 {
			page.Add(text.At(x+left, y+max(w.gridY+(w.side-text.Height())/2, 0), width-left, typeset.Left)...)
		}
	}}
	if left == 0 {
		return append(block.Column{figure}, block.Lines(text, width, 0.5*w.Em, typeset.Left)...)
	}
	if figure.Height = max(figure.Height, text.Height()); figure.Height > height {
		return nil
	}
	return block.Column{figure}
}

// entryGrid is lessonGrid with the numbers that the step writes in, white on dark.
func (w *workedLayout) entryGrid(x, y float64) typeset.Grid {
	grid := w.lessonGrid(x, y)
	choose, entered := grid.Choose, uint8(len(grid.Looks))
	grid.Looks = append(grid.Looks, typeset.Look{Fill: block.Soft, Ink: block.White, Weight: fonts.Bold})
	grid.Choose = func(r int, looks []uint8, scratch []int64) []int64 {
		scratch = choose(r, looks, scratch)
		for _, fill := range w.workings[0].lesson.Fills {
			if fill.Cell.Row == r {
				looks[fill.Cell.Col] = entered
			}
		}
		return scratch
	}
	return grid
}
