package block

import (
	"context"
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A foot is the IDs of a page's puzzles, each after its number, in small type.
type foot struct {
	*idList
	style   typeset.Style
	heading typeset.Line
	height  float64 // with the space above it

	indent, number, step float64 // the widths of the heading, a number and a column
	columns              int
	lines                int     // that one ID may take
	line                 float64 // the width of each, in ems
}

func (s *Set) foot(kit Kit, width float64, perPage, lastNumber int) (foot, bool) {
	if s.ids == nil {
		return foot{}, true
	}
	f := foot{idList: s.ids, style: Quiet(kit.Verbatim(0.62)), lines: 1, line: s.ids.widest}
	em := f.style.Size
	f.heading = f.style.Line(s.Say("sheet.ids"))
	if perPage == 1 {
		f.heading = f.style.Line(s.Say("sheet.id"))
	}
	f.indent = f.heading.Width + 1.2*em
	f.number = f.style.Bold().Line(s.Widest(strconv.Itoa(lastNumber))).Width + 0.6*em
	f.step = f.number + (f.widest+1.5)*em
	f.columns = int((width - f.indent + 1.5*em) / f.step)
	if f.columns < 1 {
		f.columns, f.line = 1, (width-f.indent-f.number)/em
		if f.line < 2*f.widestGroup {
			return foot{}, false
		}
		f.lines = int(f.widest/(f.line-f.widestGroup)) + 1
	}
	rows := Pages(perPage, f.columns)
	f.columns = Pages(perPage, rows)
	f.height = 1.4*kit.Em + float64(rows*f.lines)*f.heading.Height()
	return f, true
}

// draw sets the IDs at the bottom of an area.
func (f *foot) draw(page *scene.Page, area scene.Rect, puzzles Range) {
	if f.idList == nil {
		return
	}
	leading := f.heading.Height()
	first := area.Bottom() - float64(Pages(puzzles.To-puzzles.From, f.columns)*f.lines)*leading + f.heading.Ascent
	page.Add(f.heading.At(area.X, first)...)
	for k, id := range f.texts[puzzles.From:puzzles.To] {
		x, y := area.X+f.indent+float64(k%f.columns)*f.step, first+float64(k/f.columns*f.lines)*leading
		if puzzles.First == 0 {
			x -= f.number
		} else {
			number := f.style.Bold().Line(strconv.Itoa(puzzles.First + k))
			page.Add(number.At(x+f.number-0.6*f.style.Size-number.Width, y)...)
		}
		for ; id != ""; y += leading {
			cut := f.cut(id)
			page.Add(f.style.Line(id[:cut]).At(x+f.number, y)...)
			id = id[cut:]
		}
	}
}

// cut returns how much of an ID goes on a line: whole groups, each with its hyphen.
func (f *foot) cut(id string) int {
	end, width := 0, 0.0
	for i, letter := range []byte(id) {
		if width += f.widths[letter]; width > f.line+1e-9 {
			return end
		}
		if letter == '-' {
			end = i + 1
		}
	}
	return len(id)
}

// An idList is the IDs of a set, which are ASCII, measured at size 1.
type idList struct {
	texts               []string
	widths              [128]float64
	widest, widestGroup float64
}

func (s *Set) surveyIDs(ctx context.Context) error {
	ids := &idList{texts: make([]string, len(s.Puzzles))}
	err := s.each(ctx, func(_ context.Context, i int) error {
		ids.texts[i] = s.Puzzles[i].ID()
		return nil
	})
	for _, id := range ids.texts {
		var width, group float64
		for _, letter := range []byte(id) {
			if ids.widths[letter] == 0 {
				ids.widths[letter] = s.at(1).Line(string(rune(letter))).Width
			}
			width, group = width+ids.widths[letter], group+ids.widths[letter]
			if ids.widestGroup = max(ids.widestGroup, group); letter == '-' {
				group = 0
			}
		}
		ids.widest = max(ids.widest, width)
	}
	s.ids = ids
	return err
}
