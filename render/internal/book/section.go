package book

import (
	"cmp"
	"context"
	"strconv"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

// mostPerPage keeps a page from looking crowded, unless more are asked for.
const mostPerPage = 6

// A section is the puzzles of one part of the book, with what it teaches and tells of them.
type section struct {
	*answers.Key
	given      Section
	withStrips *card.Set // the same with strips, or nil
	all        card.Range
	level      puzzle.Level // Unrated unless all share one
	numberKind words.Key    // if all share one that is not the usual

	title  string // on its opening page
	name   string // everywhere else
	detail string // what the title leaves unsaid, as in "4×4 Hard"
	span   string // as in "Puzzles 21–60"

	lessons []lesson
	example *answers.Key // a whole puzzle, worked out; it may be nil
	hints   []hint       // by puzzle; nil if none has one

	opener, start, perPage int   // where a plan has put its opening page and its puzzles
	solutions, hintPages   []int // the page of each puzzle's
}

// newSection measures the section that follows those of c.
func (c *content) newSection(ctx context.Context, part Section, taught map[lessonKey]bool) (section, error) {
	set, err := card.Measure(ctx, c.Locale, part.Puzzles, card.Extras{IDs: !c.NoIDs, Levels: true})
	if err != nil {
		return section{}, err
	}
	first, count := c.FirstNumber+len(c.puzzles), len(part.Puzzles)
	s := section{Key: answers.New(set, c.Key), given: part, withStrips: set.WithStrips(),
		all: card.Range{To: count, First: first}, numberKind: sharedNumbers(part.Puzzles)}
	if set.SharedLevel != "" {
		s.level = part.Puzzles[0].Level
	}
	s.title, s.detail = describe(c.Locale, part.Puzzles)
	s.name = block.JoinLabels(s.title, s.detail)
	if part.Name != "" {
		s.title, s.name, s.detail = part.Name, part.Name, s.name
	}
	s.span = set.Say("book.puzzles", strconv.Itoa(first), strconv.Itoa(first+count-1))
	if count == 1 {
		s.span = set.SayNumber("sheet.puzzle", first)
	}
	return s, s.study(ctx, c.Key != answers.None, taught)
}

// A puzzlePage is the layout of a section's pages.
type puzzlePage struct {
	*card.Layout
	set         *card.Set
	instruction typeset.Paragraph
}

func (p *plan) layPuzzles(s *section, set *card.Set, perPage int) (puzzlePage, error) {
	instruction := set.InstructionLines(p.RulesText(0.9), p.body.W)
	above := instruction.Height() + p.Em
	opts := card.Options{Width: p.body.W, Height: p.body.H - above, PerPage: perPage, Most: mostPerPage, Full: true,
		Count: s.all.Len(), LastNumber: s.all.Number(s.all.To - 1)}
	if p.Key != answers.None {
		opts.References = &block.References{Locale: p.Locale, Sentence: "book.solution.on", Highest: fit.MaxPages - 1,
			Target: func(k int) int { return s.solutions[k] }}
	}
	layout, err := set.Fit(p.Styles, opts)
	if err == nil && layout.Columns == 2 && layout.PerPage == 2 && p.body.H > p.body.W {
		opts.PerPage, opts.Width = 2, 0.72*p.body.W // too narrow for two abreast, which leave a tall page half empty
		if stacked, err := set.Fit(p.Styles, opts); err == nil && stacked.Columns == 1 && stacked.Roomy {
			layout = stacked
		}
	}
	return puzzlePage{layout, set, instruction}, err
}

// choosePuzzlePage gives the puzzles their strips if those are asked for, or cost little room.
func (p *plan) choosePuzzlePage(s *section, perPage int) (puzzlePage, error) {
	if s.withStrips == nil {
		return p.layPuzzles(s, s.Set, perPage)
	}
	with, withErr := p.layPuzzles(s, s.withStrips, perPage)
	if s.given.Strip {
		return with, withErr
	}
	without, err := p.layPuzzles(s, s.Set, perPage)
	if err == nil && withErr == nil && with.Roomy && 3*with.PerPage >= 2*without.PerPage {
		return with, nil
	}
	return without, err
}

// addSection adds the pages that open section i, and its puzzles.
func (p *plan) addSection(i, perPage int) error {
	s := &p.sections[i]
	layout, err := p.choosePuzzlePage(s, cmp.Or(s.given.PerPage, perPage))
	if err != nil {
		return err
	}
	p.fillLeaf(i - 1)
	s.opener = len(p.pages)
	if err := p.addOpener(i); err != nil {
		return err
	}
	s.start, s.perPage = len(p.pages), layout.PerPage
	for k := range block.DivideUp(s.all.Len(), layout.PerPage) {
		p.add(pendingPage{about: s.name, head: s.name, numbered: true, draw: func(page *scene.Page, body scene.Rect) {
			puzzles := s.all.Page(k, layout.PerPage)
			page.Add(layout.instruction.At(body.X, body.Y, body.W, typeset.Left)...)
			layout.Draw(page, body.Below(body.Y+layout.instruction.Height()+p.Em), puzzles)
			p.referToHints(page, body, s, puzzles)
			page.Description = p.Sentences(page.Description, layout.set.Instruction, s.Describe(puzzles))
		}})
	}
	if len(p.pages) > fit.MaxPages {
		return paper.PastMaxPages()
	}
	return nil
}

// pageOf returns the page of a section's puzzle k.
func (s *section) pageOf(k int) int { return s.start + k/s.perPage }
