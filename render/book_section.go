package render

import (
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// bookMostPerPage keeps a page from looking crowded, unless more are asked for.
const bookMostPerPage = 6

// addSection adds a right-hand page that opens section i, and its puzzles.
func (plan *bookPlan) addSection(i, perPage int) error {
	kit, section, part := plan.kit, plan.sections[i], &plan.parts[i]
	instruction := section.InstructionLines(kit.RulesText(0.9), plan.body.W)
	above := instruction.Height() + kit.Em
	opts := block.BoardOptions{Width: plan.body.W, Height: plan.body.H - above, PerPage: perPage, Most: bookMostPerPage, Full: true,
		Count: section.all.To, LastNumber: section.all.First + section.all.To - 1}
	var refer func(k int) block.Reference
	if plan.Key != NoKey {
		opts.Reference = kit.Say("book.solution.on", strconv.Itoa(MaxPages-1))
		refer = func(k int) block.Reference {
			target := int(part.solutions[k])
			return block.Reference{Text: kit.Say("book.solution.on", strconv.Itoa(target+1)), Page: target}
		}
	}
	board, ok := section.Board(kit, opts)
	if !ok {
		return unfitPerPage(perPage)
	}
	part.opener, part.perPage = plan.turnToRight(), board.PerPage
	if err := plan.addOpener(i); err != nil {
		return err
	}
	for k := range block.Pages(section.all.To, board.PerPage) {
		plan.pages = append(plan.pages, bookPage{about: section.name, head: section.name, numbered: true, draw: func(page *scene.Page, body scene.Rect) {
			puzzles := section.all.Page(k, board.PerPage)
			page.Add(instruction.At(body.X, body.Y, body.W, typeset.Left)...)
			board.Draw(page, body.Below(body.Y+above), puzzles, refer)
			page.Description = kit.Sentences(page.Description, section.Instruction(), section.Describe(puzzles))
		}})
	}
	if len(plan.pages) > MaxPages {
		return pastMaxPages()
	}
	return nil
}

func (plan *bookPlan) addOpener(i int) error {
	kit, section, width := plan.kit, plan.sections[i], plan.body.W
	centred := func(style typeset.Style, text string, space float64) block.Column {
		return block.Lines(style.Balance(text, width), width, space*kit.Em, typeset.Centre)
	}
	column := centred(block.Quiet(kit.Text(1.2)), kit.Say("book.part", strconv.Itoa(i+1)), 0)
	column = append(column, centred(kit.Text(2.7).Bold(), section.name, 0.3)...)
	if level := section.Puzzles[0].Level; level != puzzle.Unrated {
		column = append(column, bookLevelDots(level, width, kit.Em))
	}
	column = append(column, centred(kit.Text(1.2), section.numbers(), 1.4)...)
	if column.Height() > plan.body.H {
		return unfitOnPaper("a book")
	}
	plan.pages = append(plan.pages, bookPage{about: joinLabels(section.name, section.numbers()), numbered: true, bookmarks: []scene.Bookmark{{Title: section.name}},
		draw: func(page *scene.Page, body scene.Rect) {
			column.Draw(page, body.X, body.Y+0.36*(body.H-column.Height()))
		}})
	return nil
}

// bookLevelDots shows a level as so many black dots among grey ones.
func bookLevelDots(level puzzle.Level, width, em float64) block.Strip {
	return block.Strip{Space: em, Height: 0.8 * em, Draw: func(page *scene.Page, x, y float64) {
		x += (width - (1.3*float64(len(puzzle.Levels()))-0.5)*em) / 2
		for i, step := range puzzle.Levels() {
			dot := block.Outline(scene.Rect{X: x + 1.3*em*float64(i), Y: y, W: 0.8 * em, H: 0.8 * em}, 0.4*em-0.3)
			if step <= level {
				dot.Fill, dot.Stroke.Color = block.Black, block.Black
			}
			page.Add(dot)
		}
	}}
}
