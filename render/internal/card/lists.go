package card

import (
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// lists holds the most room that the questions listed with a puzzle take.
type lists struct {
	questions     block.Samples
	questionCount int
	matchings     []puzzle.Puzzle // one for each set of terms and definitions
}

func (l *lists) addLists(locale block.Locale, p puzzle.Puzzle) {
	sorted := func(p puzzle.Puzzle) []string {
		return slices.Sorted(slices.Values(slices.Concat(p.Questions, p.Definitions)))
	}
	switch inner := asked.Of(p); {
	case p.Definitions != nil:
		if len(l.matchings) == 0 || !slices.Equal(sorted(p), sorted(l.matchings[len(l.matchings)-1])) {
			l.matchings = append(l.matchings, p)
		}
	case inner.Listed():
		l.questionCount = max(l.questionCount, len(p.Questions))
		for i := range p.Questions {
			l.questions.Add(locale, inner.Question(i).In(locale.String()))
		}
	}
}

func (l *lists) hasLists() bool { return l.questionCount+len(l.matchings) > 0 }

// The proportions of a list, in ems.
const (
	listIndent = 1.8 // of a text from its letter or number
	listGap    = 1.4 // between columns
	itemGap    = 0.3
)

// questionSize returns the room for a question with its letter.
func (l *lists) questionSize(style typeset.Style) (width, height float64) {
	widest := l.questions.Line(style)
	return widest.Width + (listIndent+listGap)*style.Size, widest.Height() + itemGap*style.Size
}

// listWidth returns the least width at which the questions fit a height. Terms take all the room.
func (l *lists) listWidth(style typeset.Style, height, room float64) float64 {
	if len(l.matchings) > 0 {
		return room
	}
	across, down := l.questionSize(style)
	columns := block.DivideUp(l.questionCount, max(int(height/down+1), 1))
	return max(float64(columns)*across-listGap*style.Size, 0)
}

// questionRows returns how many rows hold count questions: 0 if none would.
func (l *lists) questionRows(style typeset.Style, count int, width float64) int {
	across, _ := l.questionSize(style)
	if columns := int((width+listGap*style.Size)/across + 1e-9); columns > 0 {
		return block.DivideUp(count, columns)
	}
	return 0
}

func (l *lists) listHeight(style typeset.Style, width float64) (height float64) {
	const narrowest = 22 // ems, for terms beside their definitions
	_, down := l.questionSize(style)
	height = float64(l.questionRows(style, l.questionCount, width)) * down
	if height == 0 && l.questionCount > 0 || len(l.matchings) > 0 && width < narrowest*style.Size {
		return math.Inf(1)
	}
	for _, p := range l.matchings {
		terms, definitions, _ := matching(style, p, width)
		height = max(height, terms.Height(), definitions.Height())
	}
	return height
}

// drawList sets a puzzle's questions down each column in turn, or its terms beside the definitions.
func (s *Set) drawList(page *scene.Page, style typeset.Style, p puzzle.Puzzle, area scene.Rect) {
	switch inner := asked.Of(p); {
	case p.Definitions != nil:
		terms, definitions, second := matching(style, p, area.W)
		terms.Draw(page, area.X, area.Y)
		definitions.Draw(page, area.X+second, area.Y)
	case inner.Listed():
		across, down := s.questionSize(style)
		rows := s.questionRows(style, len(p.Questions), area.W)
		for i := range p.Questions {
			line := style.Line(inner.Question(i).In(s.String()))
			line.Ascent = s.questions.Line(style).Ascent
			item(style, task.Letter(i), typeset.Paragraph{line}).Draw(page,
				area.X+float64(i/rows)*across, area.Y+float64(i%rows)*down)
		}
	}
}

// matching returns the lettered terms, the numbered definitions, and where those start.
func matching(style typeset.Style, p puzzle.Puzzle, width float64) (terms, definitions block.Column, second float64) {
	style.Stack = false // these are a user's texts
	indent, gap := listIndent*style.Size, listGap*style.Size
	widest := func(texts []string) (width float64) {
		for _, text := range texts {
			width = max(width, style.Line(text).Width+indent+gap)
		}
		return width
	}
	// Where both must wrap, they share the width by their lengths.
	a, b := widest(p.Questions), widest(p.Definitions)
	second = min(a, max(width*min(max(a/(a+b), 0.35), 0.6), width-b))
	for i, term := range p.Questions {
		terms = append(terms, item(style, task.Letter(i), style.Wrap(term, second-indent-gap)))
	}
	for i, definition := range p.Definitions {
		definitions = append(definitions, item(style, strconv.Itoa(i+1), style.Wrap(definition, width-second-indent)))
	}
	return terms, definitions, second
}

// item hangs a text from its letter or number.
func item(style typeset.Style, name string, text typeset.Paragraph) block.Strip {
	return block.Strip{Space: itemGap * style.Size, Height: text.Height(), Draw: func(page *scene.Page, x, y float64) {
		label := style.Bold().Line(name)
		page.Add(label.At(x+((listIndent-0.5)*style.Size-label.Width)/2, y+text[0].Ascent)...)
		page.Add(text.At(x+listIndent*style.Size, y, 0, typeset.Left)...)
	}}
}
