package render

import (
	"context"
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// bookGutters is the inner margin, in inches, for books of up to so many pages.
// Each is a quarter of an inch more than print-on-demand services ask.
var bookGutters = [...]struct {
	pages  int
	inches float64
}{{150, 0.625}, {300, 0.75}, {500, 0.875}, {700, 1}, {MaxPages, 1.125}}

// A bookPlan is a job fitted to a trim size. Page i is printed as page i+1, so
// those of even index are on the right.
type bookPlan struct {
	*bookJob
	paper        Paper
	kit          block.Kit
	inner, outer float64    // the margins
	body         scene.Rect // of a right-hand page, between its head and its number
	pages        []bookPage

	rulesPage, solutionsPage int
	parts                    []bookPart // by section
}

// A bookPart is where a section's pages are.
type bookPart struct {
	opener, perPage int
	solutions       []int32 // the page of each puzzle's
}

// A bookPage is a page that has yet to be drawn.
type bookPage struct {
	about     string // describes it; none for a blank page
	head      string // the running head, if it has one
	numbered  bool
	bookmarks []scene.Bookmark
	draw      func(page *scene.Page, body scene.Rect)
}

// plan widens the inner margin until it suits the number of pages.
func (job *bookJob) plan(ctx context.Context, paper Paper, perPage int) (*bookPlan, error) {
	pages := 0
	for _, gutter := range bookGutters {
		if pages > gutter.pages {
			continue
		}
		plan := job.frame(paper, gutter.inches*inch)
		if err := plan.lay(ctx, perPage); err != nil {
			return nil, err
		}
		if pages = len(plan.pages); pages <= gutter.pages {
			return plan, nil
		}
	}
	return nil, pastMaxPages()
}

func (job *bookJob) frame(paper Paper, gutter float64) *bookPlan {
	plan := &bookPlan{bookJob: job, paper: paper, kit: job.voice.Kit(paper.typeScale(), job.LargePrint)}
	const leastOuter = 0.5 * inch
	plan.outer = max(leastOuter, 0.08*min(paper.Width, paper.Height))
	plan.inner = gutter + plan.outer - leastOuter
	margin := plan.outer + plan.marginStyle().Line("").Height()
	top, bottom := margin+1.2*plan.kit.Em, margin+0.8*plan.kit.Em
	plan.body = scene.Rect{X: plan.inner, Y: top, W: paper.Width - plan.inner - plan.outer, H: paper.Height - top - bottom}
	return plan
}

// marginStyle is the style of running heads and page numbers.
func (plan *bookPlan) marginStyle() typeset.Style { return block.Quiet(plan.kit.Verbatim(0.8)) }

func (plan *bookPlan) lay(ctx context.Context, perPage int) error {
	if min(plan.body.W, plan.body.H) < 12*plan.kit.Em {
		return unfitOnPaper("a book")
	}
	plan.parts = make([]bookPart, len(plan.sections))
	for _, add := range []func() error{plan.addTitle, plan.addCopyright, plan.addContents, plan.addRules} {
		if err := add(); err != nil {
			return err
		}
	}
	var sets []*block.Set
	for i, section := range plan.sections {
		sets = append(sets, section.Set)
		if err := plan.addSection(i, perPage); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if err := checkLength(ctx, len(plan.pages), plan.Key, plan.kit, plan.body, sets...); err != nil {
		return err
	}
	if plan.Key != NoKey {
		if err := plan.addSolutions(ctx); err != nil {
			return err
		}
	}
	plan.turnToRight()
	return nil
}

// turnToRight adds a blank page if the next would be on the left, and returns
// the index of the next.
func (plan *bookPlan) turnToRight() int {
	if len(plan.pages)%2 == 1 {
		plan.pages = append(plan.pages, bookPage{})
	}
	return len(plan.pages)
}

// addChapter starts a titled column on a right-hand page, and returns its pages.
func (plan *bookPlan) addChapter(title string, column block.Column) ([]block.Column, error) {
	plan.turnToRight()
	heading := plan.kit.Text(2).Bold().Balance(title, plan.body.W)
	top := block.Strip{Height: heading.Height() + 0.8*plan.kit.Em, Draw: func(page *scene.Page, x, y float64) {
		page.Add(heading.At(x, y, plan.body.W, typeset.Left)...)
		page.Add(block.Rule(x, y+heading.Height()+0.2*plan.kit.Em, plan.body.W, 1, block.Black))
	}}
	pages, ok := append(block.Column{top}, column...).Break(plan.body.H)
	if !ok {
		return nil, unfitOnPaper("a book")
	}
	for i, column := range pages {
		page := bookPage{about: title, head: title, numbered: true, draw: func(page *scene.Page, body scene.Rect) { column.Draw(page, body.X, body.Y) }}
		if i == 0 {
			page.head, page.bookmarks = "", []scene.Bookmark{{Title: title}}
		}
		plan.pages = append(plan.pages, page)
	}
	return pages, nil
}

func (plan *bookPlan) page(i int) scene.Page {
	content, kit := plan.pages[i], plan.kit
	if content.draw == nil {
		return plan.paper.page(kit.Say("alt.page.blank"))
	}
	page := plan.paper.page(kit.Say("alt.page.part", kit.Say("book.page", strconv.Itoa(i+1)), content.about))
	page.Bookmarks = content.bookmarks
	body, outside, heads := plan.body, typeset.Right, []string{content.head}
	if i%2 == 1 {
		body.X, outside, heads = plan.outer, typeset.Left, []string{plan.Title, content.head}
	}
	for _, head := range heads {
		if line := plan.marginStyle().Line(head); content.head != "" && line.Width <= body.W {
			page.Add(typeset.Paragraph{line}.At(body.X, plan.outer, body.W, outside)...)
			page.Add(block.Rule(body.X, plan.outer+line.Height(), body.W, block.Hairline, block.Faint))
			break
		}
	}
	content.draw(&page, body)
	if content.numbered {
		style := plan.marginStyle()
		style.Color = block.Black
		number := typeset.Paragraph{style.Line(strconv.Itoa(i + 1))}
		page.Add(number.At(body.X, plan.paper.Height-plan.outer-number.Height(), body.W, outside)...)
	}
	return page
}
