package block

import (
	"slices"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A Strip is a band across a page, which is never cut in two.
type Strip struct {
	Space   float64 // above it, except at the top of a page
	Height  float64
	Keep    bool // on the same page as the next, if one page can hold them
	Targets int  // how many answers, hints or lessons start in it, for references to find
	// Resume, if not nil, gives a heading to put above it at the top of a page.
	Resume func() Strip
	Draw   func(page *scene.Page, x, y float64)
}

// A Column is strips, one below another.
type Column []Strip

// Height returns the room that the column takes.
func (c Column) Height() float64 {
	if len(c) == 0 {
		return 0
	}
	height := -c[0].Space
	for _, s := range c {
		height += s.Space + s.Height
	}
	return height
}

// Draw sets the column with its top left corner at x, y.
func (c Column) Draw(page *scene.Page, x, y float64) {
	for i, s := range c {
		if i > 0 {
			y += s.Space
		}
		s.Draw(page, x, y)
		y += s.Height
	}
}

// Break cuts the column into pages of a height. It returns nil if some strip
// is taller than that.
func (c Column) Break(height float64) []Column {
	var pages []Column
	left := 0.0
	for i, s := range c {
		need := s.Height
		if i == 0 || !c[i-1].Keep {
			if kept := c[i:].kept().Height(); kept <= height {
				need = kept
			}
		}
		if i > 0 && s.Space+need <= left {
			pages[len(pages)-1] = append(pages[len(pages)-1], s)
			left -= s.Space + s.Height
			continue
		}
		page := Column{s}
		if s.Resume != nil {
			if headed := (Column{s.Resume(), s}); headed.Height() <= height {
				page = headed
			}
		}
		left = height - page.Height()
		if left < 0 {
			return nil
		}
		pages = append(pages, page)
	}
	return pages
}

// kept returns the strips at the top that belong together.
func (c Column) kept() Column {
	if last := slices.IndexFunc(c, func(s Strip) bool { return !s.Keep }); last >= 0 {
		return c[:last+1]
	}
	return c
}

// Lines returns a paragraph as strips, which part only if no page holds it whole.
func Lines(text typeset.Paragraph, width, space float64, align typeset.Align) Column {
	column := make(Column, len(text))
	for i, line := range text {
		draw := func(page *scene.Page, x, y float64) { page.Add(text[i:i+1].At(x, y, width, align)...) }
		column[i] = Strip{Height: line.Height(), Keep: i < len(text)-1, Draw: draw}
	}
	if len(column) > 0 {
		column[0].Space = space
	}
	return column
}

// ProseLines returns the product's own sentences as strips.
func ProseLines(style typeset.Style, text string, width, space float64) Column {
	return Lines(Prose(style, text, width), width, space, typeset.Left)
}

// Heading returns lines over a faint rule, which stay with what follows.
func Heading(lines typeset.Paragraph, width float64) Strip {
	return Strip{Height: lines.Height() + Hairline, Keep: true, Draw: func(page *scene.Page, x, y float64) {
		page.Add(lines.At(x, y, width, typeset.Left)...)
		page.Add(Rule(x, y+lines.Height(), width, Hairline, Faint))
	}}
}

// DivideUp returns how many pages, rows or columns hold count things.
func DivideUp(count, each int) int { return (count + each - 1) / each }
