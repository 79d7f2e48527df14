package render

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// sheetJoin sets labels in a row, leaving out empty ones.
func sheetJoin(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), "  ·  ")
}

// sheetPageLabel counts pages from 0, and says nothing of a page that is alone.
func sheetPageLabel(voice block.Voice, page, pages int) string {
	if pages == 1 {
		return ""
	}
	return voice.Say("sheet.page", strconv.Itoa(page+1), strconv.Itoa(pages))
}

func seedLabel(voice block.Voice, seed *uint64) string {
	if seed == nil {
		return ""
	}
	return voice.Say("key.seed", strconv.FormatUint(*seed, 10))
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

// A sheetFields is the lines for a pupil's name, class and date.
type sheetFields struct {
	items  []scene.Item
	kit    block.Kit
	name   scene.Rect // the room above its line
	bottom float64
}

// newSheetFields starts at the top of area. The name has a row to itself if the
// page is narrow or some name is long.
func newSheetFields(kit block.Kit, area scene.Rect, names []string) (sheetFields, error) {
	tries := []struct {
		rows, lines int
	}{{1, 1}, {2, 1}, {2, 2}, {2, 4}}
	if area.W < 30*kit.Em {
		tries = tries[1:]
	}
	for _, try := range tries {
		f := laySheetFields(kit, area, try.rows, try.lines)
		if !slices.ContainsFunc(names, func(name string) bool { _, ok := f.fit(name); return !ok }) {
			return f, nil
		}
	}
	return sheetFields{}, unfitText(AboutNames, "a name")
}

func laySheetFields(kit block.Kit, area scene.Rect, rows, nameLines int) sheetFields {
	f, style := sheetFields{kit: kit}, kit.Text(0.92)
	field := func(label string, from, to, y float64) scene.Rect {
		word := style.Line(label)
		left, right := area.X+from*area.W, area.X+to*area.W
		f.items = append(f.items, word.At(left, y-0.12*kit.Em)...)
		left += word.Width + 0.4*kit.Em
		f.items = append(f.items, block.Rule(left, y, max(right-left, 0), block.Hairline, block.Black))
		f.bottom = y + 0.3*kit.Em
		return scene.Rect{X: left + 0.3*kit.Em, Y: area.Y, W: right - left - 0.3*kit.Em, H: y - area.Y}
	}
	y := area.Y + (float64(nameLines)*1.2+0.3)*kit.Em
	if rows == 1 {
		f.name = field(kit.Say("sheet.name"), 0, 0.5, y)
		field(kit.Say("sheet.class"), 0.525, 0.73, y)
		field(kit.Say("sheet.date"), 0.755, 1, y)
		return f
	}
	f.name = field(kit.Say("sheet.name"), 0, 1, y)
	field(kit.Say("sheet.class"), 0, 0.46, y+2.1*kit.Em)
	field(kit.Say("sheet.date"), 0.5, 1, y+2.1*kit.Em)
	return f
}

// fit shrinks a name a little, and then wraps it, to stand on its line.
func (f *sheetFields) fit(name string) (typeset.Paragraph, bool) {
	style := f.kit.Verbatim(1.05).Bold()
	if line := style.Line(name); line.Width <= f.name.W {
		return typeset.Paragraph{line}, true
	}
	small := f.kit.Verbatim(0.85).Bold()
	if lines, ok := style.Fit(name, f.name.W, 1, small.Size); ok {
		return lines, true
	}
	return small.Fit(name, f.name.W, int(f.name.H/small.Line("").Height()), f.kit.Least)
}

func (f *sheetFields) draw(page *scene.Page, name string) {
	page.Add(f.items...)
	if name != "" {
		lines, _ := f.fit(name)
		page.Add(lines.At(f.name.X, f.name.Bottom()-lines.Height(), f.name.W, typeset.Left)...)
	}
}
