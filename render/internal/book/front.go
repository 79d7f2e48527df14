package book

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

func (p *plan) addTitle() error {
	width := p.body.W
	title, ok := p.Verbatim(3.3).Bold().Fit(p.Title, width, 2, 2.4*p.Em)
	if !ok {
		title, ok = p.Verbatim(2.4).Bold().Fit(p.Title, width, 7, 1.2*p.Em)
	}
	if !ok || title.Height() > 0.5*p.body.H {
		return paper.Title.TooLong()
	}
	subtitle, ok := block.Quiet(p.Verbatim(1.45)).Fit(p.Subtitle, width, 5, p.Em*0.9)
	if !ok || subtitle.Height() > 0.25*p.body.H {
		return paper.Subtitle.TooLong()
	}
	author, ok := p.Verbatim(1.35).Fit(p.Author, width, 5, p.Em*0.9)
	spare := p.body.H - title.Height() - subtitle.Height() - author.Height()
	if !ok || spare < 4*p.Em {
		return paper.Author.TooLong()
	}
	about := block.JoinLabels(p.Title, p.Subtitle, p.Author)
	p.add(pendingPage{about: about, draw: func(page *scene.Page, body scene.Rect) {
		y := body.Y + 0.16*spare
		page.Add(title.At(body.X, y, width, typeset.Centre)...)
		y += title.Height() + 0.02*spare
		page.Add(subtitle.At(body.X, y, width, typeset.Centre)...)
		y += subtitle.Height() + 0.13*spare
		side := min(0.36*spare, 0.5*width)
		drawEmblem(page, body.Centre().X-side/2, y, side)
		page.Add(author.At(body.X, y+side+0.15*spare, width, typeset.Centre)...)
	}})
	return nil
}

// drawEmblem draws the line through the numbers of the 3×3 square, in order.
func drawEmblem(page *scene.Page, x, y, side float64) {
	pitch := side / 3
	for i := range 9 {
		tile := scene.Path{Fill: block.Tint}
		cell := scene.Rect{X: x + float64(i%3)*pitch, Y: y + float64(i/3)*pitch, W: pitch, H: pitch}
		tile.RoundedRect(cell.Inset(pitch/30), pitch/12)
		page.Add(tile)
	}
	line := scene.Path{Stroke: scene.Stroke{Width: max(pitch/36, block.Hairline), Color: block.Black}}
	dots := scene.Path{Fill: block.Black}
	loShu, _ := square.New(3, square.Options{}) // cannot fail
	for number := range int64(9) {
		i := slices.Index(loShu.Cells(), square.Int(number+1))
		at := scene.Pt(x+(float64(i%3)+0.5)*pitch, y+(float64(i/3)+0.5)*pitch)
		if number == 0 {
			line.MoveTo(at)
		} else {
			line.LineTo(at)
		}
		dots.RoundedRect(scene.Rect{X: at.X, Y: at.Y}.Inset(-pitch/11), pitch/11)
	}
	page.Add(line, dots)
}

func (p *plan) addCopyright() error {
	text := strings.TrimSpace(p.Copyright)
	for _, ems := range []float64{0.85, 0.75, 0} {
		style, width := p.Verbatim(ems), p.body.W
		lines := style.Bold().Wrap(p.Title, width)
		lines = slices.Concat(lines, style.Wrap(p.Subtitle, width), style.Wrap(p.Author, width))
		if text != "" {
			lines = append(append(lines, style.Line("")), style.Wrap(text, width)...)
		}
		if p.Seed != nil {
			seed := block.Quiet(p.Text(0.62)).Wrap(p.SeedLabel(p.Seed), width)
			lines = append(append(lines, style.Line("")), seed...)
		}
		if lines.Height() <= p.body.H {
			p.add(pendingPage{about: block.JoinLabels(p.Title, text), draw: func(page *scene.Page, body scene.Rect) {
				page.Add(lines.At(body.X, body.Bottom()-lines.Height(), width, typeset.Left)...)
			}})
			return nil
		}
	}
	return paper.Copyright.TooLong()
}

func (p *plan) addContents() error {
	var column block.Column
	list := func(present bool, title words.Key, page *int) {
		if present {
			column = append(column, p.contentsEntry(p.Say(title), "", page))
		}
	}
	list(strings.TrimSpace(p.Introduction) != "", "book.introduction", &p.introductionPage)
	list(true, "book.rules", &p.rulesPage)
	for i, s := range p.sections {
		detail := s.span
		if s.given.Name != "" {
			detail = block.JoinLabels(s.detail, s.span)
		}
		column = append(column, p.contentsEntry(s.name, detail, &p.sections[i].opener))
	}
	list(p.hasHints(), "book.hints", &p.hintsPage)
	list(p.Key != answers.None, "book.solutions", &p.solutionsPage)
	list(strings.TrimSpace(p.AboutAuthor) != "", "book.author", &p.authorPage)
	// Closer spacing is better than a last entry or two overleaf.
	excess := column.Height() + p.chapterHeading(p.Say("book.contents")).Height + p.Em - p.body.H
	if closer := excess/float64(len(column)) + 0.01; excess > 0 && closer < 0.8*p.Em {
		for i := range column {
			column[i].Space -= closer
		}
	}
	_, err := p.addChapter(p.Say("book.contents"), column)
	return err
}

// contentsEntry leads to a page whose index is known by the time it is drawn.
func (p *plan) contentsEntry(name, detail string, target *int) block.Strip {
	width, style := p.body.W, p.Verbatim(1.1)
	room := width - p.NumberWidth(style, fit.MaxPages) - p.Em
	title, under := style.Bold().Wrap(name, room), block.Quiet(p.Text(0.87)).Wrap(detail, room)
	height := title.Height() + under.Height()
	return block.Strip{Space: p.Em, Height: height, Draw: func(page *scene.Page, x, y float64) {
		last, number := title[len(title)-1], style.Line(strconv.Itoa(*target+1))
		baseline := y + title.Height() - last.Descent
		page.Add(title.At(x, y, room, typeset.Left)...)
		page.Add(number.At(x+width-number.Width, baseline)...)
		page.Add(under.At(x, y+title.Height(), room, typeset.Left)...)
		// Counted from the margin, the dots of all entries line up.
		leader := scene.Path{Fill: block.Soft}
		for dot := width; dot > last.Width+p.Em/2; dot -= p.Em / 2 {
			if dot < width-number.Width-p.Em/2 {
				leader.RoundedRect(scene.Rect{X: x + dot - 1, Y: baseline - 1, W: 1, H: 1}, 0.5)
			}
		}
		if leader.Segments != nil {
			page.Add(leader)
		}
		page.Links = append(page.Links, scene.Link{Area: scene.Rect{X: x, Y: y, W: width, H: height}, Page: *target})
	}}
}
