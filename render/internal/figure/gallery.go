package figure

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
)

// A gallery is figures side by side, in rows.
type gallery struct {
	picture.Look
	figures  []*figure
	contents []picture.Content
	largest  int // order

	instruction string // of all its puzzles, if they agree
	sameSide    bool   // the squares share their side, not their cells
	pairs       bool   // each puzzle is followed by its answer
}

func newGallery(figures []*figure, look picture.Look) *gallery {
	const mostNumbered = 16 // past this order, a heat map is there for its pattern
	g := &gallery{Look: look, figures: figures, pairs: len(figures)%2 == 0}
	typeSize, totals, agree := 1.0, figures[0].margin, true
	for i, f := range figures {
		g.largest, typeSize = max(g.largest, f.grid.Order()), min(typeSize, f.typeSize)
		g.instruction = cmp.Or(g.instruction, f.instruction)
		totals = totals.union(f.margin)
		agree = agree && f.instruction == g.instruction
		g.pairs = g.pairs && (f.solved != nil) == (i%2 == 1)
	}
	if !agree {
		g.instruction = ""
	}
	g.sameSide = g.Cell == 0 && g.largest > mostNumbered &&
		!slices.ContainsFunc(figures, func(f *figure) bool { return !f.numbersMayDrop() })
	for _, f := range figures {
		f.typeSize, f.margin = typeSize, totals
		if g.sameSide {
			f.typeSize = 0
		}
		g.contents = append(g.contents, f.content())
	}
	return g
}

// document wraps the squares in the way that suits the canvas.
func (g *gallery) document() (scene.Document, error) {
	clearText := 14.0 // pixels to the em
	if g.figures[0].Path {
		clearText = 11 // the lines matter more than the numbers
	}
	choices := g.columnChoices()
	best, largest := g.content(choices[0]), 0.0
	for _, columns := range choices {
		content := g.content(columns)
		switch {
		case g.Height > 0 && g.Cell == 0: // the largest cells
			if pitch := g.Pitch(content); pitch > largest {
				best, largest = content, pitch
			}
		case columns > 4 && g.Width < 240*columns:
		case g.Width > 0: // the longest rows that are easy to read
			if g.Pitch(content) >= cmp.Or(float64(g.Cell), g.leastPitch(clearText, 128)) {
				best = content
			}
		case content.Draw(cmp.Or(float64(g.Cell), g.leastPitch(clearText, 128)))[0].W <= usualWidth:
			best = content
		}
	}
	return g.Document(best)
}

// usualWidth is that of a gallery whose size is not given.
const usualWidth = 1000

// columnChoices lists, from the fewest, the numbers of columns that fill the rows most evenly.
// A puzzle stays in one row with its answer, unless there is room for only one of them.
func (g *gallery) columnChoices() []int {
	count, unit := len(g.figures), 1
	if g.pairs {
		count, unit = count/2, 2
	}
	choices := []int{1}
	for rows := count; rows > 0; rows-- {
		// Eight go in twos or fours, and not in threes.
		if across := (count + rows - 1) / rows; count%across == 0 || across < 3 || count%(across-1) != 0 {
			choices = append(choices, unit*across)
		}
	}
	return slices.Compact(choices)
}

// leastPitch returns the side of a cell at which numbers have a size or, if there are none, squares have a side.
func (g *gallery) leastPitch(typeSize, side float64) float64 {
	if g.sameSide {
		return math.Ceil(side / float64(g.largest))
	}
	return math.Ceil(typeSize / g.figures[0].typeSize)
}

func (g *gallery) content(columns int) picture.Content {
	name := g.Say("figure.name.several", strconv.Itoa(len(g.figures)))
	if len(g.figures) == 1 {
		name = g.figures[0].name()
	}
	c := picture.Content{Name: name, Uneven: true, Usual: math.Inf(1)}
	if slices.ContainsFunc(g.figures, func(f *figure) bool { return f.solved == nil }) {
		c.Instruction = g.instruction
	}
	c.Draw = func(pitch float64) []picture.Drawing { return []picture.Drawing{g.draw(columns, pitch)} }
	c.Describe = func(int) (string, time.Duration) { return describe(g.Look, name, g.describe()), 0 }
	for _, own := range g.contents {
		c.Least, c.Usual = max(c.Least, own.Least), min(c.Usual, own.Usual)
	}
	const trial = 100
	filling := math.Floor(usualWidth * trial / g.draw(columns, trial).W)
	c.Usual = min(c.Usual, max(filling, g.leastPitch(usualType, 200)))
	return c
}

// draw centres each row, and stands its squares on one line so that their labels are level.
func (g *gallery) draw(columns int, pitch float64) picture.Drawing {
	squares := make([]picture.Drawing, len(g.figures))
	widest := 0.0
	for i, f := range g.figures {
		own := pitch
		if g.sameSide {
			own *= float64(g.largest) / float64(f.grid.Order())
		}
		squares[i] = g.contents[i].Draw(own)[0]
		widest = max(widest, squares[i].W)
	}
	size := max(11, min(widest/10, 10+widest*float64(columns)/64))
	gap := math.Ceil(max(size, min(widest/6, 2*size)))
	var rows []picture.Drawing
	for first := 0; first < len(squares); first += columns {
		row, tallest := squares[first:min(first+columns, len(squares))], 0.0
		for _, d := range row {
			tallest = max(tallest, d.H)
		}
		for i, d := range row {
			row[i] = g.labelled(g.figures[first+i], picture.Stack(0, picture.Space(0, tallest-d.H), d), size)
		}
		rows = append(rows, picture.Row(gap, row...))
	}
	return picture.Stack(gap, rows...)
}

// labelled sets a square over its label, and over what is said of it alone.
func (g *gallery) labelled(f *figure, square picture.Drawing, size float64) picture.Drawing {
	width := max(square.W, math.Ceil(6*size))
	said := ""
	if f.solved != nil {
		said = f.remark
	} else if g.instruction == "" {
		said = f.instruction
	}
	text := picture.Stack(0, picture.Tight(g.Style(size, g.Ink).Balance(f.label, width)),
		picture.SetInstruction(g.Prose(max(11, size*0.75)), said, width))
	if text.H == 0 {
		return square
	}
	return picture.Stack(math.Round(size*0.45), square, text)
}

func (g *gallery) describe() (sentences []string) {
	for i, f := range g.figures {
		sentences = append(sentences, g.Say("figure.alt.panel", cmp.Or(f.label, strconv.Itoa(i+1)), f.name()))
		sentences = append(sentences, f.describe()...)
	}
	return sentences
}
