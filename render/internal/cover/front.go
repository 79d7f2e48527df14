package cover

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

func (w *wrap) drawFront(s sample) error {
	area := w.front.Inset(w.margin)
	head := area
	head.H = w.plate.Y - 1.5*w.em - area.Y
	if err := cmp.Or(w.drawHeading(head), w.drawSample(s)); err != nil {
		return err
	}
	foot := w.front.Inset(safety + w.em/2).Below(w.plate.Bottom() + 2.2*w.em)
	author, ok := fitBox(w.verbatim(2.1, w.light).Bold(), w.Author, area.W, 0.8*foot.H)
	if !ok {
		return paper.Author.TooLong()
	}
	w.addBold(author.At(area.X, foot.Centre().Y-author.Height()/2, area.W, typeset.Centre))
	return nil
}

// pill sets a label about a point, no wider than the front's text, and returns the
// round-ended tile to put behind it. One too long to read is left out: the back says the same.
func (w *wrap) pill(style typeset.Style, label string, middle scene.Point) (scene.Rect, []scene.Item) {
	unit := style.Sized(1).Line(label)
	style.Size = min(style.Size, (w.front.W-2*w.margin)/(unit.Width+pillHeight))
	if style.Size < leastType {
		return scene.Rect{}, nil
	}
	height := max(pillHeight, unit.Height()) * style.Size // a fraction makes it taller
	return middle.Around((unit.Width+pillHeight)*style.Size, height), style.Centred(label, middle)
}

const pillHeight = 1.9 // in ems of its own label

// drawHeading fills an area with the title, as large as it can be, the subtitle, and what the book holds.
func (w *wrap) drawHeading(area scene.Rect) error {
	subtitle, ok := fitBox(w.verbatim(1.6, w.ink), w.Subtitle, area.W, 0.24*area.H)
	if !ok {
		return paper.Subtitle.TooLong()
	}
	facts := w.text(1.15, w.onAccent).Bold()
	pill, gap := pillHeight*facts.Size, 0.9*w.em
	rest := subtitle.Height() + gap + pill
	title, ok := fitBox(w.verbatim(7.5, w.ink).Bold(), w.Title, area.W, area.H-rest-gap/2)
	if !ok {
		return paper.Title.TooLong()
	}
	y := area.Y + 0.45*(area.H-rest-gap/2-title.Height())
	w.addBold(title.At(area.X, y, area.W, typeset.Centre))
	y += title.Height() + gap/2
	w.page.Add(subtitle.At(area.X, y, area.W, typeset.Centre)...)
	label := block.JoinLabels(w.count(), w.levels(), w.largePrint())
	tile, text := w.pill(facts, label, scene.Pt(area.Centre().X, y+rest-pill/2))
	w.drawTile(tile, tile.H/2, w.accent)
	w.page.Add(text...)
	return nil
}

func (w *wrap) count() string { return w.SayNumber("cover.count", len(w.Puzzles)) }

// levels names the book's level, or its easiest and hardest.
func (w *wrap) levels() string {
	levels := slices.DeleteFunc(puzzle.Levels(), func(level puzzle.Level) bool {
		return !slices.ContainsFunc(w.Puzzles, func(p puzzle.Puzzle) bool { return p.Level == level })
	})
	switch len(levels) {
	case 0:
		return ""
	case 1:
		return w.Level(levels[0])
	}
	return w.Say("cover.levels", w.Level(levels[0]), w.Level(levels[len(levels)-1]))
}

func (w *wrap) largePrint() string {
	if !w.LargePrint {
		return ""
	}
	return w.Say("cover.large-print")
}
