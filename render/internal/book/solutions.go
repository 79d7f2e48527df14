package book

import (
	"context"
	"slices"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
)

// addSolutions adds the answers of all sections, and notes the page of each.
func (p *plan) addSolutions(ctx context.Context) error {
	var all block.Column
	for i := range p.sections {
		column, err := p.solutions(ctx, i)
		if err != nil {
			return err
		}
		all = append(all, column...)
	}
	p.solutionsPage = p.turnToRight()
	pages, err := p.addChapter(p.Say("book.solutions"), all)
	if err != nil {
		return err
	}
	pageOf := targetPages(p.solutionsPage, pages)
	for i, s := range p.sections {
		first := &p.pages[pageOf[0]]
		first.bookmarks = append(first.bookmarks, scene.Bookmark{Title: s.name, Depth: 1})
		p.sections[i].solutions, pageOf = pageOf[:s.all.Len()], pageOf[s.all.Len():]
	}
	return nil
}

// targetPages returns the page of each answer, hint or lesson, in a chapter that starts on a given one.
func targetPages(first int, pages []block.Column) (pageOf []int) {
	for k, column := range pages {
		for _, strip := range column {
			pageOf = append(pageOf, slices.Repeat([]int{first + k}, strip.Targets)...)
		}
	}
	return pageOf
}

// solutions sets the answers of section i under its name. The first of each task explains the marks of worked ones.
func (p *plan) solutions(ctx context.Context, i int) (block.Column, error) {
	s := p.sections[i]
	first := slices.IndexFunc(p.sections, func(other section) bool { return other.Tasks[0] == s.Tasks[0] }) == i
	column, err := s.Column(ctx, p.Styles, answers.Options{
		Width: p.body.W, Height: p.body.H,
		Groups: []answers.Group{{Range: s.all, Heading: s.name, Legend: s.Legend(p.Key == answers.Worked && first)}},
		References: &block.References{Locale: p.Locale, Sentence: "book.page", Highest: len(p.pages),
			Target: s.pageOf},
	})
	if err == nil && i > 0 {
		column[0].Space = 1.8 * p.Em
	}
	return column, err
}
