package render

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

func (plan *bookPlan) addTitle() error {
	kit, width := plan.kit, plan.body.W
	title, ok := kit.Verbatim(3.3).Bold().Fit(plan.Title, width, 2, 2.4*kit.Em)
	if !ok {
		title, ok = kit.Verbatim(2.4).Bold().Fit(plan.Title, width, 7, 1.2*kit.Em)
	}
	if !ok || title.Height() > 0.5*plan.body.H {
		return unfitText(AboutTitle, "the title")
	}
	subtitle, ok := block.Quiet(kit.Verbatim(1.45)).Fit(plan.Subtitle, width, 5, kit.Em*0.9)
	if !ok || subtitle.Height() > 0.25*plan.body.H {
		return unfitText(AboutText, "the subtitle")
	}
	author, ok := kit.Verbatim(1.35).Fit(plan.Author, width, 5, kit.Em*0.9)
	spare := plan.body.H - title.Height() - subtitle.Height() - author.Height()
	if !ok || spare < 4*kit.Em {
		return unfitText(AboutText, "the author's name")
	}
	plan.pages = append(plan.pages, bookPage{about: joinLabels(plan.Title, plan.Subtitle, plan.Author), draw: func(page *scene.Page, body scene.Rect) {
		y := body.Y + 0.16*spare
		page.Add(title.At(body.X, y, width, typeset.Centre)...)
		y += title.Height() + 0.02*spare
		page.Add(subtitle.At(body.X, y, width, typeset.Centre)...)
		y += subtitle.Height() + 0.13*spare
		side := min(0.36*spare, 0.5*width)
		drawBookEmblem(page, body.Centre().X-side/2, y, side)
		page.Add(author.At(body.X, y+side+0.15*spare, width, typeset.Centre)...)
	}})
	return nil
}

// drawBookEmblem draws the line through the numbers of the 3×3 square, in order.
func drawBookEmblem(page *scene.Page, x, y, side float64) {
	pitch := side / 3
	for i := range 9 {
		tile := scene.Path{Fill: block.Tint}
		tile.RoundedRect(scene.Rect{X: x + float64(i%3)*pitch, Y: y + float64(i/3)*pitch, W: pitch, H: pitch}.Inset(pitch/30), pitch/12)
		page.Add(tile)
	}
	line, dots := scene.Path{Stroke: scene.Stroke{Width: max(pitch/36, block.Hairline), Color: block.Black}}, scene.Path{Fill: block.Black}
	loShu, _ := square.New(3, square.Options{}) // cannot fail
	for number := range int64(9) {
		i := slices.Index(loShu.Cells(), square.Int(number+1))
		at := scene.Point{X: x + (float64(i%3)+0.5)*pitch, Y: y + (float64(i/3)+0.5)*pitch}
		if number == 0 {
			line.MoveTo(at)
		} else {
			line.LineTo(at)
		}
		dots.RoundedRect(scene.Rect{X: at.X, Y: at.Y}.Inset(-pitch/11), pitch/11)
	}
	page.Add(line, dots)
}

func (plan *bookPlan) addCopyright() error {
	text := strings.TrimSpace(plan.Copyright)
	for _, ems := range []float64{0.85, 0.75, 0} {
		style, width := plan.kit.Verbatim(ems), plan.body.W
		lines := style.Bold().Wrap(plan.Title, width)
		lines = append(append(lines, style.Wrap(plan.Subtitle, width)...), style.Wrap(plan.Author, width)...)
		if text != "" {
			lines = append(append(lines, style.Line("")), style.Wrap(text, width)...)
		}
		if plan.Seed != nil {
			lines = append(append(lines, style.Line("")), block.Quiet(plan.kit.Text(0.62)).Wrap(seedLabel(plan.voice, plan.Seed), width)...)
		}
		if lines.Height() <= plan.body.H {
			plan.pages = append(plan.pages, bookPage{about: joinLabels(plan.Title, text), draw: func(page *scene.Page, body scene.Rect) {
				page.Add(lines.At(body.X, body.Bottom()-lines.Height(), width, typeset.Left)...)
			}})
			return nil
		}
	}
	return unfitText(AboutText, "the copyright text")
}

func (plan *bookPlan) addContents() error {
	kit := plan.kit
	column := block.Column{plan.contentsEntry(kit.Say("book.rules"), "", &plan.rulesPage)}
	for i, section := range plan.sections {
		column = append(column, plan.contentsEntry(section.name, section.numbers(), &plan.parts[i].opener))
	}
	if plan.Key != NoKey {
		column = append(column, plan.contentsEntry(kit.Say("book.solutions"), "", &plan.solutionsPage))
	}
	_, err := plan.addChapter(kit.Say("book.contents"), column)
	return err
}

// contentsEntry leads to a page whose index is known by the time it is drawn.
func (plan *bookPlan) contentsEntry(name, detail string, target *int) block.Strip {
	kit, width := plan.kit, plan.body.W
	style := kit.Text(1.1)
	room := width - style.Line(kit.Widest(strconv.Itoa(MaxPages))).Width - kit.Em
	title, under := style.Bold().Wrap(name, room), block.Quiet(kit.Text(0.87)).Wrap(detail, room)
	height := title.Height() + under.Height()
	return block.Strip{Space: kit.Em, Height: height, Draw: func(page *scene.Page, x, y float64) {
		last, number := title[len(title)-1], style.Line(strconv.Itoa(*target+1))
		baseline := y + title.Height() - last.Descent
		page.Add(title.At(x, y, room, typeset.Left)...)
		page.Add(number.At(x+width-number.Width, baseline)...)
		page.Add(under.At(x, y+title.Height(), room, typeset.Left)...)
		// Counted from the margin, the dots of all entries line up.
		leader := scene.Path{Fill: block.Soft}
		for dot := width; dot > last.Width+kit.Em/2; dot -= kit.Em / 2 {
			if dot < width-number.Width-kit.Em/2 {
				leader.RoundedRect(scene.Rect{X: x + dot - 1, Y: baseline - 1, W: 1, H: 1}, 0.5)
			}
		}
		if leader.Segments != nil {
			page.Add(leader)
		}
		page.Links = append(page.Links, scene.Link{Area: scene.Rect{X: x, Y: y, W: width, H: height}, Page: *target})
	}}
}
