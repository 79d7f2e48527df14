package block

import (
	"strings"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A Group is answers under one heading. Any of its texts may be empty.
type Group struct {
	Range
	Heading string
	Name    string // of a pupil, beside the heading
	Legend  string // under the heading
}

// Headings are those of a key's groups, measured once.
type headings struct {
	KeyOptions
	kit        Kit
	style      typeset.Style
	lines      [][2]typeset.Line // each group's heading and name
	widestWord float64           // of any name, which a narrower lane would cut
}

func newHeadings(kit Kit, opts KeyOptions) *headings {
	h := &headings{KeyOptions: opts, kit: kit, style: kit.Verbatim(0.85)}
	if opts.Refer != nil {
		h.style = kit.Verbatim(1.1)
	}
	for _, g := range opts.Groups {
		h.lines = append(h.lines, [2]typeset.Line{h.style.Bold().Line(g.Heading), h.style.Line(g.Name)})
		for word := range strings.FieldsSeq(g.Name) {
			h.widestWord = max(h.widestWord, h.style.Line(word).Width)
		}
	}
	return h
}

// heading sets that of group i over a rule. A name that does not fit beside it
// goes below.
func (h *headings) heading(i int, width float64) Strip {
	label, name := h.lines[i][0], h.lines[i][1]
	indent := label.Width + min(label.Width, 0.8*h.style.Size)
	if indent+name.Width > width {
		return ruled(append(h.style.Bold().Wrap(h.Groups[i].Heading, width), h.style.Wrap(h.Groups[i].Name, width)...), width)
	}
	strip := ruled(typeset.Paragraph{label}, width)
	drawLabel := strip.Draw
	strip.Draw = func(page *scene.Page, x, y float64) {
		drawLabel(page, x, y)
		page.Add(name.At(x+indent, y+name.Ascent)...)
	}
	return strip
}

func ruled(lines typeset.Paragraph, width float64) Strip {
	return Strip{Height: lines.Height() + Hairline, Keep: true, Draw: func(page *scene.Page, x, y float64) {
		page.Add(lines.At(x, y, width, typeset.Left)...)
		page.Add(Rule(x, y+lines.Height(), width, Hairline, Faint))
	}}
}

// open returns what stands above group i, and what heads its later pages.
func (h *headings) open(i int, space float64) (Column, func() Strip) {
	g := h.Groups[i]
	if g.Heading == "" && g.Name == "" {
		return nil, nil
	}
	column := Column{h.heading(i, h.Width)}
	column[0].Space = space
	if g.Legend != "" {
		column = append(column, Lines(Prose(h.kit.Text(0.8), g.Legend, h.Width), h.Width, h.kit.Em/3, typeset.Left)...)
		column[len(column)-1].Keep = true
	}
	if g.Heading == "" {
		return column, nil
	}
	return column, h.resume(g.Heading)
}

// resume returns the heading for a page that carries on from the one before.
func (h *headings) resume(heading string) func() Strip {
	return func() Strip {
		strip := ruled(h.style.Bold().Wrap(h.kit.Say("sheet.continued", heading), h.Width), h.Width)
		strip.Height += h.kit.Em / 4
		return strip
	}
}
