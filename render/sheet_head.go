package render

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// joinLabels sets labels in a row, leaving out empty ones.
func joinLabels(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), "  ·  ")
}

// pageLabel counts pages from 0, and says nothing of a page that is alone.
func pageLabel(voice block.Voice, page, pages int) string {
	if pages == 1 {
		return ""
	}
	return voice.Say("sheet.page", strconv.Itoa(page+1), strconv.Itoa(pages))
}

// A sheetMasthead is a title over a rule, with a label at its right.
type sheetMasthead struct {
	title    []scene.Item
	style    typeset.Style // of the label
	area     scene.Rect
	labelTop float64
	bottom   float64
}

// newSheetMasthead starts at the top of area, with room for the widest label.
func newSheetMasthead(kit block.Kit, area scene.Rect, title string, ems float64, widest string) (sheetMasthead, error) {
	m := sheetMasthead{style: block.Quiet(kit.Verbatim(0.85)), area: area}
	label := m.style.Wrap(kit.Widest(widest), area.W)
	below := label.Width() > 0.45*area.W
	width := area.W
	if !below && len(label) > 0 {
		width -= label.Width() + 1.5*kit.Em
	}
	lines, ok := sheetTitleLines(kit, title, ems, width)
	if !ok {
		return m, unfitText(AboutTitle, "the title")
	}
	m.title = lines.At(area.X, area.Y, width, typeset.Left)
	m.labelTop = area.Y + lines.Height()
	m.bottom = m.labelTop + label.Height()
	if !below && len(lines) > 0 {
		m.bottom = m.labelTop
		m.labelTop -= lines[len(lines)-1].Descent + m.style.Line("").Ascent
	}
	m.bottom += 0.1 * kit.Em
	m.title = append(m.title, block.Rule(area.X, m.bottom, area.W, 1, block.Black))
	m.bottom++
	return m, nil
}

// sheetTitleLines shrinks a title a little before it gives it each further line.
func sheetTitleLines(kit block.Kit, title string, ems, width float64) (typeset.Paragraph, bool) {
	style := kit.Verbatim(ems).Bold()
	for lines := 1; lines <= 5; lines++ {
		least := max(0.78*style.Size, 0.75*kit.Em, kit.Least)
		if set, ok := style.Fit(title, width, lines, least); ok {
			return set, true
		}
		style.Size = least
	}
	return nil, false
}

func (m *sheetMasthead) draw(page *scene.Page, label string) {
	page.Add(m.title...)
	lines := typeset.Paragraph{m.style.Line(label)}
	if lines.Width() > m.area.W {
		lines = m.style.Wrap(label, m.area.W)
	}
	page.Add(lines.At(m.area.X, m.labelTop, m.area.W, typeset.Right)...)
}
