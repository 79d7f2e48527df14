package answers

import (
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Group is answers under one heading. Any of its texts may be empty.
type Group struct {
	card.Range
	Heading string
	Name    string // of a pupil, beside the heading
	Legend  string // under the heading
}

// A layout is what plain and worked answers share: their grids, and the headings
// of their groups, which are measured once.
type layout struct {
	*Key
	block.Styles
	Options
	headingStyle typeset.Style
	headings     [][2]typeset.Line // each group's heading and name
	widestWord   float64           // of any name, which a narrower lane would cut

	longestGroup, lastNumber int
}

func (k *Key) newLayout(styles block.Styles, opts Options) *layout {
	style := styles.Verbatim(0.85)
	if opts.inBook() {
		style = styles.Verbatim(1.1)
	}
	l := &layout{Key: k, Styles: styles, Options: opts, headingStyle: style}
	for _, g := range opts.Groups {
		l.headings = append(l.headings, [2]typeset.Line{style.Bold().Line(g.Heading), style.Line(g.Name)})
		l.longestGroup, l.lastNumber = max(l.longestGroup, g.Len()), max(l.lastNumber, g.Number(g.To-1))
		for word := range strings.FieldsSeq(g.Name) {
			l.widestWord = max(l.widestWord, style.Line(word).Width)
		}
	}
	return l
}

// heading sets that of group i over a rule. A name that does not fit beside it
// goes below.
func (l *layout) heading(i int, width float64) block.Strip {
	g, style, label, name := l.Groups[i], l.headingStyle, l.headings[i][0], l.headings[i][1]
	indent := label.Width + min(label.Width, 0.8*style.Size)
	if indent+name.Width > width {
		return block.Heading(append(style.Bold().Wrap(g.Heading, width), style.Wrap(g.Name, width)...), width)
	}
	strip := block.Heading(typeset.Paragraph{label}, width)
	drawLabel := strip.Draw
	strip.Draw = func(page *scene.Page, x, y float64) {
		drawLabel(page, x, y)
		page.Add(name.At(x+indent, y+name.Ascent)...)
	}
	return strip
}

// open returns what stands above group i.
func (l *layout) open(i int, space float64) block.Column {
	g := l.Groups[i]
	if g.Heading == "" && g.Name == "" {
		return nil
	}
	column := append(block.Column{l.heading(i, l.Width)}, block.ProseLines(l.Text(0.8), g.Legend, l.Width, l.Em/3)...)
	column[0].Space, column[len(column)-1].Keep = space, true
	return column
}

// resume returns the heading, if any, for a page that carries on from the one before.
func (l *layout) resume(heading string) func() block.Strip {
	if heading == "" {
		return nil
	}
	return func() block.Strip {
		strip := block.Heading(l.headingStyle.Bold().Wrap(l.Say("sheet.continued", heading), l.Width), l.Width)
		strip.Height += l.Em / 4
		return strip
	}
}

// totalLine sets a total after its word. Without one it is empty.
func (l *layout) totalLine(style typeset.Style, p puzzle.Puzzle) typeset.Line {
	total := l.totalOf(p)
	if total == nil {
		return typeset.Line{}
	}
	return block.Quiet(style).Line(l.TotalWord(p) + " " + total.String())
}

// grid returns an answer, with what differs from the clues in bold on a tint.
func (l *layout) grid(p puzzle.Puzzle, x, y, side float64) typeset.Grid {
	grid := l.Clues(p, x, y, side)
	if p.Answer == nil {
		return grid
	}
	grid.Numbers = p.Answer.WithNotation(p.Clues.Notation())
	if n := p.Clues.Order(); p.Clues.Blanks() == n*n {
		return grid
	}
	grid.Looks = append(grid.Looks, typeset.Look{Fill: block.Tint, Ink: block.Black, Weight: fonts.Bold})
	grid.Choose = func(r int, looks []uint8, scratch []int64) []int64 {
		for c := range looks {
			if cell := (square.Cell{Row: r, Col: c}); p.Clues.At(cell) != p.Answer.At(cell) {
				looks[c] = 1
			}
		}
		return scratch
	}
	return grid
}
