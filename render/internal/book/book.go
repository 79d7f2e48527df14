// Package book lays out a puzzle book, for a screen or for print on demand.
package book

import (
	"context"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square/puzzle"
)

// A Job is what is to be printed. Its fields are those of render.BookOptions, checked.
type Job struct {
	block.Locale
	Sections []Section
	Example  *puzzle.Puzzle
	Key      answers.Kind
	Seed     *uint64

	Paper                              paper.Size
	PerPage, FirstNumber               int
	Title, Subtitle, Author, Copyright string
	Introduction, AboutAuthor          string
	NoIDs, LargePrint, Press, Cream    bool
}

// A Section is a render.BookSection.
type Section struct {
	Name     string
	Puzzles  []puzzle.Puzzle
	Examples []puzzle.Puzzle
	PerPage  int
	Strip    bool
}

// content is a job's puzzles, in sections and measured for any trim size.
type content struct {
	Job
	puzzles  []puzzle.Puzzle
	sections []section
	example  *answers.Key
}

// Lay fills a document with the book.
func Lay(ctx context.Context, doc scene.Document, job Job) (scene.Document, error) {
	if job.Press {
		job.NoIDs, job.Seed = true, nil
		if err := checkTrim(job.Paper); err != nil {
			return doc, err
		}
	}
	c, err := newContent(ctx, job)
	if err != nil {
		return doc, err
	}
	p, err := paper.Try(job.Paper, job.PerPage, job.Key == answers.Worked,
		func(size paper.Size, perPage int) (*plan, error) { return c.plan(ctx, size, perPage) })
	if err != nil {
		return doc, err
	}
	if job.Press {
		if err := p.fitToPress(); err != nil {
			return doc, err
		}
	}
	doc.Author, doc.Bare, doc.Pages, doc.Page = job.Author, job.Press, len(p.pages), p.page
	doc.Notes = p.headNotes()
	return doc, nil
}

func newContent(ctx context.Context, job Job) (*content, error) {
	c, parts := &content{Job: job}, divide(job.Sections)
	if 2*(len(parts)-1) > fit.MaxPages {
		return nil, paper.PastMaxPages()
	}
	taught := map[lessonKey]bool{}
	for _, part := range parts {
		s, err := c.newSection(ctx, part, taught)
		if err != nil {
			return nil, err
		}
		c.sections, c.puzzles = append(c.sections, s), append(c.puzzles, part.Puzzles...)
	}
	if c.Example == nil {
		c.Example = newExample(c.puzzles)
	}
	var err error
	c.example, err = answers.NewExample(ctx, job.Locale, *c.Example)
	return c, err
}
