package render

import (
	"context"
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square/puzzle"
)

// addSolutions adds the answers of all sections, and notes the page of each.
func (plan *bookPlan) addSolutions(ctx context.Context) error {
	var all block.Column
	for i := range plan.sections {
		column, err := plan.solutions(ctx, i)
		if err != nil {
			return err
		}
		all = append(all, column...)
	}
	plan.solutionsPage = plan.turnToRight()
	pages, err := plan.addChapter(plan.kit.Say("book.solutions"), all)
	section := -1
	for k, column := range pages {
		at := plan.solutionsPage + k
		for _, strip := range column {
			if strip.From == 0 && strip.To > 0 {
				section++
				plan.pages[at].bookmarks = append(plan.pages[at].bookmarks, scene.Bookmark{Title: plan.sections[section].name, Depth: 1})
			}
			for range strip.To - strip.From {
				plan.parts[section].solutions = append(plan.parts[section].solutions, int32(at))
			}
		}
	}
	return err
}

// solutions sets the answers of section i under its name.
func (plan *bookPlan) solutions(ctx context.Context, i int) (block.Column, error) {
	kit, section, part := plan.kit, plan.sections[i], plan.parts[i]
	group := block.Group{Range: section.all, Heading: section.name}
	if plan.Key != Worked || i == 0 || section.Has(puzzle.Arrange) {
		group.Legend = kit.Sentences(section.Legend(plan.Key == Worked)...)
	}
	column, err := keyColumn(ctx, section.Set, kit, plan.Key, block.KeyOptions{Width: plan.body.W, Height: plan.body.H, Groups: []block.Group{group},
		Reference: kit.Say("book.page", strconv.Itoa(len(plan.pages))),
		Refer: func(k int) block.Reference {
			target := part.opener + 1 + k/part.perPage
			return block.Reference{Text: kit.Say("book.page", strconv.Itoa(target+1)), Page: target}
		}})
	if err == nil && i > 0 {
		column[0].Space = 1.8 * kit.Em
	}
	return column, err
}
