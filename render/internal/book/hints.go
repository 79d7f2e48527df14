package book

import (
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

func (c *content) hasHints() bool {
	return slices.ContainsFunc(c.sections, func(s section) bool { return s.hints != nil })
}

// addHints adds the start of each hard puzzle, and notes the page of each.
func (p *plan) addHints() error {
	column := block.ProseLines(p.RulesText(0.92), p.Say("book.hints.text"), p.body.W, 0)
	for i := range p.sections {
		s := &p.sections[i]
		if s.hints == nil {
			continue
		}
		column = append(column, p.hintHeading(s.name, 1.4*p.Em))
		resume := func() block.Strip { return p.hintHeading(p.Say("sheet.continued", s.name), 0) }
		for k := range s.hints {
			strip := p.hint(s, k)
			strip.Resume = resume
			column = append(column, strip)
		}
	}
	p.hintsPage = p.turnToRight()
	pages, err := p.addChapter(p.Say("book.hints"), column)
	if err != nil {
		return err
	}
	pageOf := targetPages(p.hintsPage, pages)
	for i, s := range p.sections {
		p.sections[i].hintPages, pageOf = pageOf[:len(s.hints)], pageOf[len(s.hints):]
	}
	return nil
}

func (p *plan) hintHeading(name string, space float64) block.Strip {
	heading := block.Heading(p.Verbatim(1.1).Bold().Wrap(name, p.body.W), p.body.W)
	heading.Space = space
	return heading
}

// hint sets that of a section's puzzle k, after its number.
func (p *plan) hint(s *section, k int) block.Strip {
	h, style := s.hints[k], p.Text(0.87)
	if p.LargePrint {
		style = p.RulesText(0.87)
	}
	if h.start == "" { // in a section of several levels
		return block.Strip{Targets: 1, Draw: drawNothing}
	}
	text := h.start
	if h.later != (lessonKey{}) {
		text = p.Sentences(text, p.Say("book.hints.later", p.Say(h.later.name), strconv.Itoa(p.lessonPages[h.later]+1)))
	}
	indent := p.NumberWidth(style.Bold(), p.FirstNumber+len(p.puzzles)-1) + 0.8*style.Size
	width := p.body.W - indent
	lines := block.Prose(style, text, width)
	return block.Strip{Space: p.Em / 2, Height: lines.Height(), Targets: 1, Draw: func(page *scene.Page, x, y float64) {
		number := style.Bold().Line(strconv.Itoa(s.all.Number(k)))
		page.Add(number.At(x+indent-0.8*style.Size-number.Width, y+lines[0].Ascent)...)
		page.Add(lines.At(x+indent, y, width, typeset.Left)...)
	}}
}

// referToHints tells, at the foot of a page of puzzles, where their hints start.
func (p *plan) referToHints(page *scene.Page, body scene.Rect, s *section, puzzles card.Range) {
	if s.hints == nil {
		return
	}
	refs := block.References{Locale: p.Locale, Sentence: "book.hints.on", Highest: s.hintPages[puzzles.From] + 1,
		Target: func(k int) int { return s.hintPages[k] }}
	style := p.marginStyle()
	line := refs.Widest(style)
	if line.Width+2*(p.NumberWidth(style, len(p.pages))+p.Em) <= body.W { // it clears the page's number
		refs.Draw(page, puzzles.From, style, body.Centre().X+line.Width/2, p.size.Height-p.outer-line.Descent)
	}
}
