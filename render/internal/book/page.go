package book

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// gutters is the inner margin, in inches, for books of up to so many pages.
// Each is a quarter of an inch more than print-on-demand services ask.
var gutters = [...]struct {
	pages  int
	inches float64
}{{150, 0.625}, {300, 0.75}, {500, 0.875}, {700, 1}, {fit.MaxPages, 1.125}}

// A plan is the content fitted to a trim size. Page i is printed as page i+1, so
// those of even index are on the right.
type plan struct {
	content // with its own copy of the sections
	block.Styles
	size  paper.Size
	outer float64    // the margin away from the binding
	body  scene.Rect // of a right-hand page, between its head and its number
	pages []pendingPage

	introductionPage, rulesPage, hintsPage, solutionsPage, authorPage int

	lessonPages map[lessonKey]int // where each is first taught
	hasRecipe   bool
}

// A pendingPage is a page that has yet to be drawn.
type pendingPage struct {
	about     string // describes it; none for a blank page
	head      string // the running head, if it has one
	numbered  bool
	bookmarks []scene.Bookmark
	draw      func(page *scene.Page, body scene.Rect)
}

// plan widens the inner margin until it suits the number of pages.
func (c *content) plan(ctx context.Context, size paper.Size, perPage int) (*plan, error) {
	pages := 0
	for _, gutter := range gutters {
		if pages > gutter.pages {
			continue
		}
		p := c.newPlan(size, gutter.inches*paper.Inch)
		if err := p.lay(ctx, perPage, gutter.pages); err != nil {
			return nil, err
		}
		pages = p.turnToRight() // the last leaf has two sides
		if pages <= gutter.pages {
			return p, nil
		}
	}
	return nil, paper.PastMaxPages()
}

func (c *content) newPlan(size paper.Size, gutter float64) *plan {
	const leastOuter = 0.5 * paper.Inch
	p := &plan{content: *c, Styles: c.Styles(size, c.LargePrint), size: size}
	p.sections, p.lessonPages = slices.Clone(c.sections), map[lessonKey]int{}
	p.outer = max(leastOuter, 0.08*min(size.Width, size.Height))
	if c.LargePrint { // a page of several puzzles with 18 pt numbers serves better than one of 56 pt
		p.outer, p.RoomyCell, p.RoomyNumber = leastOuter, 14*paper.MM, 18
	}
	inner, margin := gutter+p.outer-leastOuter, p.outer+p.marginStyle().Line("").Height()
	top, bottom := margin+1.2*p.Em, margin+0.8*p.Em
	p.body = scene.Rect{X: inner, Y: top, W: size.Width - inner - p.outer, H: size.Height - top - bottom}
	return p
}

// marginStyle is the style of running heads and page numbers.
func (p *plan) marginStyle() typeset.Style { return block.Quiet(p.Verbatim(0.8)) }

// headLine sets a running head, and reports whether a page is wide enough for it.
func (p *plan) headLine(text string) (line typeset.Line, fits bool) {
	line = p.marginStyle().Line(text)
	return line, line.Width <= p.body.W
}

// headNotes names each heading that is too wide to be a running head.
func (p *plan) headNotes() (notes []string) {
	var heads []string
	for _, page := range p.pages {
		if page.head != "" && !slices.Contains(heads, page.head) {
			heads = append(heads, page.head)
		}
	}
	if heads != nil && !slices.Contains(heads, p.Title) { // which heads the left-hand pages
		heads = slices.Insert(heads, 0, p.Title)
	}
	for _, head := range heads {
		if _, fits := p.headLine(head); !fits {
			notes = append(notes, p.Say("book.note.wide-head", head))
		}
	}
	return notes
}

// lay adds the pages. It stops after the puzzles if they are already more than its margins suit.
func (p *plan) lay(ctx context.Context, perPage, mostPages int) error {
	if min(p.body.W, p.body.H) < 12*p.Em {
		return paper.TooSmall("print.small.book")
	}
	introduce := func() error { return p.addEssay("book.introduction", p.Introduction, &p.introductionPage) }
	for _, add := range []func() error{p.addTitle, p.addCopyright, p.addContents, introduce, p.addRules} {
		if err := add(); err != nil {
			return err
		}
	}
	var keys []*answers.Key
	for i, section := range p.sections {
		keys = append(keys, section.Key)
		if err := cmp.Or(p.addSection(i, perPage), ctx.Err()); err != nil {
			return err
		}
	}
	p.fillLeaf(len(p.sections) - 1)
	err := answers.CheckLength(ctx, len(p.pages), p.Styles, p.body, keys...)
	if err != nil || len(p.pages) > mostPages {
		return err
	}
	if p.hasHints() {
		if err := p.addHints(); err != nil {
			return err
		}
	}
	if p.Key != answers.None {
		if err := p.addSolutions(ctx); err != nil {
			return err
		}
	}
	return p.addEssay("book.author", p.AboutAuthor, &p.authorPage)
}

func (p *plan) add(page pendingPage) { p.pages = append(p.pages, page) }

// turnToRight adds a blank page if the next would be on the left, and returns
// the index of the next.
func (p *plan) turnToRight() int {
	if len(p.pages)%2 == 1 {
		p.add(pendingPage{})
	}
	return len(p.pages)
}

// addChapter starts a titled column on a right-hand page, and returns its pages.
func (p *plan) addChapter(title string, column block.Column) ([]block.Column, error) {
	p.turnToRight()
	return p.addPages(title, append(block.Column{p.chapterHeading(title)}, column...))
}

func (p *plan) chapterHeading(title string) block.Strip {
	heading := p.Text(2).Bold().Balance(title, p.body.W)
	return block.Strip{Height: heading.Height() + 0.8*p.Em, Draw: func(page *scene.Page, x, y float64) {
		page.Add(heading.At(x, y, p.body.W, typeset.Left)...)
		page.Add(block.Rule(x, y+heading.Height()+0.2*p.Em, p.body.W, 1, block.Black))
	}}
}

// addPages runs a column over as many pages as it takes. The first has a bookmark, and the others a running head.
func (p *plan) addPages(title string, column block.Column) ([]block.Column, error) {
	pages := column.Break(p.body.H)
	if pages == nil {
		return nil, paper.TooSmall("print.small.book")
	}
	for i, column := range pages {
		page := pendingPage{about: title, head: title, numbered: true}
		page.draw = func(page *scene.Page, body scene.Rect) { column.Draw(page, body.X, body.Y) }
		if i == 0 {
			page.head, page.bookmarks = "", []scene.Bookmark{{Title: title}}
		}
		p.add(page)
	}
	return pages, nil
}

func (p *plan) page(i int) scene.Page {
	pending := p.pages[i]
	if pending.draw == nil {
		return p.size.Page(p.Say("alt.page.blank"))
	}
	page := p.size.Page(p.Say("alt.page.part", p.SayNumber("book.page", i+1), pending.about))
	page.Bookmarks = pending.bookmarks
	body, outside, heads := p.body, typeset.Right, []string{pending.head}
	if i%2 == 1 {
		body.X, outside, heads = p.outer, typeset.Left, []string{p.Title, pending.head}
	}
	for _, head := range heads {
		if line, fits := p.headLine(head); pending.head != "" && fits {
			page.Add(typeset.Paragraph{line}.At(body.X, p.outer, body.W, outside)...)
			page.Add(block.Rule(body.X, p.outer+line.Height(), body.W, block.Hairline, block.Faint))
			break
		}
	}
	pending.draw(&page, body)
	if pending.numbered {
		style := p.marginStyle()
		style.Color = block.Black
		number := typeset.Paragraph{style.Line(strconv.Itoa(i + 1))}
		page.Add(number.At(body.X, p.size.Height-p.outer-number.Height(), body.W, outside)...)
	}
	if p.Press {
		page.Thicken(leastLine)
	}
	return page
}

// largest returns a column at the largest zoom that costs no further page.
func (p *plan) largest(set func(zoom float64) block.Column) block.Column {
	zooms := []float64{1, 1.25, 1.5, 2}
	if p.LargePrint {
		zooms[0] = 1.12 // at which an example's words are as large as they get
	}
	best := set(zooms[0])
	for _, zoom := range zooms[1:] {
		column := set(zoom)
		if pages := len(column.Break(p.body.H)); pages == 0 || pages > len(best.Break(p.body.H)) {
			break
		}
		best = column
	}
	return best
}

// keepTogether has a column stay on one page, if one can hold it.
func keepTogether(column block.Column) block.Column {
	for i := range len(column) - 1 {
		column[i].Keep = true
	}
	return column
}
