package render

import (
	"context"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A sheetKey is the teacher's pages.
type sheetKey struct {
	plan     *sheetPlan
	title    string
	masthead sheetMasthead
	legend   []scene.Item
	body     scene.Rect
	pages    []block.Column
}

func (plan *sheetPlan) layKey(ctx context.Context) (*sheetKey, error) {
	kit := plan.kit
	key := &sheetKey{plan: plan, title: joinLabels(kit.Say("key.title"), plan.Title)}
	if plan.Key == Worked {
		key.title = joinLabels(kit.Say("key.worked"), plan.Title)
	}
	if err := key.layHead(); err != nil {
		return nil, err
	}
	column, err := keyColumn(ctx, plan.set, kit, plan.Key, block.KeyOptions{Width: key.body.W, Height: key.body.H, Groups: plan.keyGroups(), Board: plan.board})
	if err != nil {
		return nil, err
	}
	var ok bool
	if key.pages, ok = column.Break(key.body.H); !ok {
		return nil, unfitOnPaper("the answers")
	}
	return key, nil
}

func (job *sheetJob) keyGroups() []block.Group {
	if job.Same > 0 {
		return []block.Group{{Range: job.sheets[0].Range}}
	}
	groups := make([]block.Group, len(job.sheets))
	for i, sheet := range job.sheets {
		groups[i] = block.Group{Range: sheet.Range, Heading: job.sheetLabel(sheet), Name: sheet.name}
	}
	return groups
}

func (key *sheetKey) layHead() (err error) {
	area, kit, set := key.plan.paper.printable(), key.plan.kit, key.plan.set
	pages := min(10*len(set.Puzzles), MaxPages)
	if key.masthead, err = newSheetMasthead(kit, area, key.title, 1.35, key.label(pages-1, pages)); err != nil {
		return err
	}
	top := key.masthead.bottom + 0.7*kit.Em
	if legend := block.Prose(kit.Text(0.8), kit.Sentences(set.Legend(key.plan.Key == Worked)...), area.W); len(legend) > 0 {
		key.legend = legend.At(area.X, top, area.W, typeset.Left)
		top += legend.Height() + 0.7*kit.Em
	}
	key.body = area.Below(top)
	return nil
}

func (key *sheetKey) label(page, pages int) string {
	return joinLabels(seedLabel(key.plan.kit.Voice, key.plan.Seed), pageLabel(key.plan.kit.Voice, page, pages))
}

func (key *sheetKey) page(i int) scene.Page {
	label := pageLabel(key.plan.kit.Voice, i, len(key.pages))
	page := key.plan.paper.page(joinLabels(key.title, label))
	if i == 0 {
		page.Bookmarks = []scene.Bookmark{{Title: key.title}}
	}
	key.masthead.draw(&page, key.label(i, len(key.pages)))
	page.Add(key.legend...)
	key.pages[i].Draw(&page, key.body.X, key.body.Y)
	return page
}
