package block

import (
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A foot is the IDs of a page's puzzles, each after its number, in small type.
type foot struct {
	ids     []string // of the whole set; none if they are left off
	style   typeset.Style
	heading typeset.Line
	height  float64 // with the space above it

	indent, number, step float64 // the widths of the heading, a number and a column
	columns              int
	lines, perLine       int // of one ID, and its characters on each
}

func (s *Set) foot(kit Kit, width float64, perPage, lastNumber int) (foot, bool) {
	if len(s.ids) == 0 {
		return foot{}, true
	}
	f := foot{ids: s.ids, style: Quiet(kit.Verbatim(0.62)), lines: 1, perLine: s.longestID}
	em := f.style.Size
	f.heading = f.style.Line(s.Say("sheet.ids"))
	if perPage == 1 {
		f.heading = f.style.Line(s.Say("sheet.id"))
	}
	f.indent = f.heading.Width + 1.2*em
	f.number = f.style.Bold().Line(s.Widest(strconv.Itoa(lastNumber))).Width + 0.6*em
	f.step = f.number + (s.widestID+1.5)*em
	f.columns = int((width - f.indent + 1.5*em) / f.step)
	if f.columns < 1 {
		f.columns, f.perLine = 1, int((width-f.indent-f.number)/(s.widestLetter*em))
		if f.perLine < 1 {
			return foot{}, false
		}
		f.lines = Pages(s.longestID, f.perLine)
	}
	rows := Pages(perPage, f.columns)
	f.columns = Pages(perPage, rows)
	f.height = 1.4*kit.Em + float64(rows*f.lines)*f.heading.Height()
	return f, true
}

// draw sets the IDs at the bottom of an area.
func (f *foot) draw(page *scene.Page, area scene.Rect, puzzles Range) {
	if len(f.ids) == 0 {
		return
	}
	leading := f.heading.Height()
	first := area.Bottom() - float64(Pages(puzzles.To-puzzles.From, f.columns)*f.lines)*leading + f.heading.Ascent
	page.Add(f.heading.At(area.X, first)...)
	for k, id := range f.ids[puzzles.From:puzzles.To] {
		x, y := area.X+f.indent+float64(k%f.columns)*f.step, first+float64(k/f.columns*f.lines)*leading
		if puzzles.First == 0 {
			x -= f.number
		} else {
			number := f.style.Bold().Line(strconv.Itoa(puzzles.First + k))
			page.Add(number.At(x+f.number-0.6*f.style.Size-number.Width, y)...)
		}
		for ; id != ""; y += leading {
			cut := min(len(id), f.perLine)
			page.Add(f.style.Line(id[:cut]).At(x+f.number, y)...)
			id = id[cut:]
		}
	}
}

// surveyIDs spells out and measures the IDs, which are ASCII.
func (s *Set) surveyIDs() {
	var widths [128]float64
	s.ids = make([]string, len(s.Puzzles))
	for i, p := range s.Puzzles {
		s.ids[i] = p.ID()
		width := 0.0
		for _, letter := range []byte(s.ids[i]) {
			if widths[letter] == 0 {
				widths[letter] = s.at(1).Line(string(rune(letter))).Width
				s.widestLetter = max(s.widestLetter, widths[letter])
			}
			width += widths[letter]
		}
		s.widestID, s.longestID = max(s.widestID, width), max(s.longestID, len(s.ids[i]))
	}
}
