package book

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// addOpener adds the heading of section i, and under it what the section teaches.
func (p *plan) addOpener(i int) error {
	s, width := &p.sections[i], p.body.W
	centred := func(style typeset.Style, text string, space float64) block.Column {
		return block.Lines(style.Balance(text, width), width, space*p.Em, typeset.Centre)
	}
	heading := slices.Concat(centred(block.Quiet(p.Text(1.1)), p.SayNumber("book.part", i+1), 0),
		centred(p.Verbatim(2.4).Bold(), s.title, 0),
		centred(p.Text(1.1), block.JoinLabels(s.detail, s.span), 0.2))
	heading = append(heading, levelRule(s.level, width, p.Em))

	column := p.largest(func(zoom float64) block.Column {
		column := slices.Concat(heading, p.taskLesson(s, zoom))
		for _, l := range s.lessons {
			column = append(column, p.techniqueLesson(l, zoom)...)
		}
		if slices.IndexFunc(p.sections, section.hasFigures) == i {
			column[len(column)-1].Keep = true
			legend := block.ProseLines(block.Quiet(p.Text(0.72)), p.Say("book.rules.figures"), width, p.Em/2)
			column = append(column, legend...)
		}
		return column
	})
	if s.example != nil && s.Tasks[0].Deduced { // a whole puzzle follows, if the last page has room
		whole := slices.Concat(column, p.workedExample(s, 1.4))
		if len(whole.Break(p.body.H)) == len(column.Break(p.body.H)) {
			column = whole
		}
	}
	// A page with room to spare starts lower, as a chapter does.
	sink := min(max(p.body.H-column.Height(), 0)/3, p.body.H/8)
	column = slices.Insert(column, 0, block.Strip{Height: sink, Keep: true, Draw: drawNothing})
	pages, err := p.addPages(s.name, column)
	if err != nil {
		return err
	}
	for k, page := range targetPages(s.opener, pages)[:len(s.lessons)] {
		if _, taught := p.lessonPages[s.lessons[k].lessonKey]; !taught {
			p.lessonPages[s.lessons[k].lessonKey] = page
		}
	}
	return nil
}

func drawNothing(*scene.Page, float64, float64) {}

// levelRule is a rule that shows a level, if there is one, as so many black dots among white ones.
func levelRule(level puzzle.Level, width, em float64) block.Strip {
	return block.Strip{Space: 0.9 * em, Height: 0.8 * em, Draw: func(page *scene.Page, x, y float64) {
		const thickness = 1
		middle := y + 0.4*em - thickness/2.0
		if level == puzzle.Unrated {
			page.Add(block.Rule(x, middle, width, thickness, block.Black))
			return
		}
		left := (width - (1.3*float64(len(puzzle.Levels()))-0.5)*em) / 2
		page.Add(block.Rule(x, middle, left-em, thickness, block.Black),
			block.Rule(x+width-left+em, middle, left-em, thickness, block.Black))
		for i, step := range puzzle.Levels() {
			area := scene.Rect{X: x + left + 1.3*em*float64(i), Y: y, W: 0.8 * em, H: 0.8 * em}
			dot := block.Outline(area, 0.4*em-0.3)
			if step <= level {
				dot.Fill, dot.Stroke.Color = block.Black, block.Black
			}
			page.Add(dot)
		}
	}}
}

// techniqueLesson sets a technique's name, how it goes, and a step that uses it. A figure
// that the page is too small for is left out.
func (p *plan) techniqueLesson(l lesson, zoom float64) block.Column {
	column := append(p.subheading(l.name), block.ProseLines(p.RulesText(1), p.Say(l.text), p.body.W, 0.2*p.Em)...)
	if l.figure != nil {
		column = append(column, l.figure.Lesson(p.Styles, p.body.W, p.body.H, zoom)...)
	}
	column[0].Targets = 1
	return keepTogether(column)
}

// taskLesson sets what a task without techniques asks, and an example of it, as posed and as solved.
func (p *plan) taskLesson(s *section, zoom float64) (column block.Column) {
	for _, t := range s.Tasks {
		if !t.Deduced {
			column = append(column, block.ProseLines(p.RulesText(1), t.BookRule.In(p.String()), p.body.W, 1.2*p.Em)...)
		}
	}
	if s.example == nil || s.Tasks[0].Deduced {
		return column
	}
	set := cmp.Or(s.example.WithStrips(), s.example.Set)
	for height := min(0.4*p.body.H, (6+6*zoom)*p.Em); height < 0.9*p.body.H; height += p.Em {
		posed, err := set.Fit(p.Styles, card.Options{Width: p.body.W, Height: height, PerPage: 1, Count: 1})
		if err != nil {
			continue
		}
		draw := func(page *scene.Page, x, y float64) {
			posed.Draw(page, scene.Rect{X: x, Y: y, W: p.body.W, H: height}, card.Range{To: 1})
		}
		column = append(column, block.Strip{Space: 1.2 * p.Em, Height: height, Draw: draw})
		return append(column, p.workedExample(s, zoom)...)
	}
	return column
}

// workedExample sets a section's example as solved. It is nil on too small a page.
func (p *plan) workedExample(s *section, zoom float64) block.Column {
	column, err := s.example.Example(p.Styles, p.body.W, p.body.H, zoom, false)
	if err == nil {
		column[0].Space = 1.6 * p.Em
	}
	return column
}
