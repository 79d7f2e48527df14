package render

import (
	"context"
	"sort"
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A sheetPlan is a job fitted to a paper.
type sheetPlan struct {
	*sheetJob
	paper       Paper
	kit         block.Kit
	fields      sheetFields
	masthead    sheetMasthead
	instruction []scene.Item
	body        scene.Rect // below all those
	board       *block.Board

	// The example is either a panel above the first puzzles, or pages before them.
	panel        block.Column
	examplePages []block.Column

	starts []int // the first page of each sheet
	pages  int
	key    *sheetKey
}

func (job *sheetJob) plan(ctx context.Context, paper Paper, perPage int) (*sheetPlan, error) {
	plan := &sheetPlan{sheetJob: job, paper: paper, kit: job.set.Kit(paper.typeScale(), job.LargePrint)}
	// Room for a count of pages is left only if they turn out to need one.
	for _, pages := range []int{1, job.longest + 99} {
		if err := plan.layHead(pages); err != nil {
			return nil, err
		}
		if err := plan.layBody(min(perPage, job.longest)); err != nil {
			return nil, err
		}
		if len(plan.examplePages) == 0 && plan.board.PerPage >= job.longest {
			break
		}
	}
	for _, sheet := range job.sheets {
		plan.starts = append(plan.starts, plan.pages)
		if plan.pages += plan.length(sheet); job.Duplex {
			plan.pages += plan.pages % 2
		}
	}
	if err := checkLength(ctx, plan.pages, job.Key, plan.kit, paper.printable(), job.set); err != nil {
		return nil, err
	}
	if job.Key == NoKey {
		return plan, ctx.Err()
	}
	var err error
	if plan.key, err = plan.layKey(ctx); err == nil && plan.pages+len(plan.key.pages) > MaxPages {
		err = pastMaxPages()
	}
	return plan, err
}

// layHead sets what stands above the puzzles, on sheets of up to so many pages.
func (plan *sheetPlan) layHead(pages int) (err error) {
	area, kit := plan.paper.printable(), plan.kit
	if plan.fields, err = newSheetFields(kit, area, plan.Names); err != nil {
		return err
	}
	area = area.Below(plan.fields.bottom + 0.9*kit.Em)
	widest := plan.label(plan.sheets[len(plan.sheets)-1], pages-1, pages)
	if plan.masthead, err = newSheetMasthead(kit, area, plan.title, 1.9, widest); err != nil {
		return err
	}
	area = area.Below(plan.masthead.bottom + 0.55*kit.Em)
	var lines typeset.Paragraph
	if plan.Instruction != "" {
		if lines = kit.Verbatim(1).Wrap(plan.Instruction, area.W); lines.Height() > area.H/2 {
			return unfitText(AboutText, "the instruction")
		}
		lines = append(lines, block.Prose(kit.Text(1), plan.set.SharedRules(), area.W)...)
	} else {
		lines = plan.set.InstructionLines(kit.Text(1), area.W)
	}
	plan.instruction = lines.At(area.X, area.Y, area.W, typeset.Left)
	plan.body = area.Below(area.Y + lines.Height() + 1.1*kit.Em)
	return nil
}

// layBody fits the puzzles, and the example above them if it leaves them room.
func (plan *sheetPlan) layBody(perPage int) error {
	opts := block.BoardOptions{Width: plan.body.W, Height: plan.body.H, PerPage: perPage, Most: MaxPerPage,
		Count: plan.longest, Totals: plan.Totals, LastNumber: plan.longest}
	var ok bool
	if plan.board, ok = plan.set.Board(plan.kit, opts); !ok {
		return unfitPerPage(perPage)
	}
	plan.panel, plan.examplePages = nil, nil
	if plan.example == nil {
		return nil
	}
	if panel, ok := plan.example.Example(plan.kit, plan.body.W-2*plan.padding(), plan.body.H, 1.15); ok && panel.Height() < plan.body.H/2 {
		plan.panel = panel
		opts.Height = plan.firstBody().H
		if board, ok := plan.set.Board(plan.kit, opts); ok && (board.Roomy() || !plan.board.Roomy() || perPage > 0) {
			plan.board = board
			return nil
		}
		plan.panel = nil
	}
	column, ok := plan.example.Example(plan.kit, plan.body.W, plan.body.H, 1.5)
	if ok {
		plan.examplePages, ok = column.Break(plan.body.H)
	}
	if !ok {
		return unfitOnPaper("the example")
	}
	return nil
}

// padding is the space between the example and its frame.
func (plan *sheetPlan) padding() float64 { return 0.7 * plan.kit.Em }

// firstBody returns the room for puzzles below the example's panel.
func (plan *sheetPlan) firstBody() scene.Rect {
	return plan.body.Below(plan.body.Y + plan.panel.Height() + 2*plan.padding() + 1.1*plan.kit.Em)
}

// length counts a sheet's printed pages.
func (plan *sheetPlan) length(sheet pupilSheet) int {
	return len(plan.examplePages) + block.Pages(sheet.To-sheet.From, plan.board.PerPage)
}

func (job *sheetJob) sheetLabel(sheet pupilSheet) string {
	if sheet.number == 0 {
		return ""
	}
	return job.set.Say("sheet.label", strconv.Itoa(sheet.number))
}

func (plan *sheetPlan) label(sheet pupilSheet, page, pages int) string {
	return joinLabels(plan.set.SharedLevel(), plan.sheetLabel(sheet), pageLabel(plan.kit.Voice, page, pages))
}

func (plan *sheetPlan) page(i int) scene.Page {
	which := sort.SearchInts(plan.starts, i+1) - 1
	sheet := plan.sheets[which]
	i -= plan.starts[which]
	if i >= plan.length(sheet) {
		return plan.paper.page(plan.kit.Say("alt.page.blank"))
	}
	page := plan.paper.page(plan.kit.Say("alt.page.puzzles", joinLabels(plan.title, plan.sheetLabel(sheet)), plan.set.Instruction()))
	if title := joinLabels(plan.sheetLabel(sheet), sheet.name); i == 0 && title != "" {
		page.Bookmarks = []scene.Bookmark{{Title: title}}
	}
	plan.fields.draw(&page, sheet.name)
	plan.masthead.draw(&page, plan.label(sheet, i, plan.length(sheet)))
	if i < len(plan.examplePages) { // without the instruction, whose total and numbers are not the example's
		page.Description = plan.kit.Say("alt.page.part", plan.title, plan.kit.Say("sheet.example"))
		plan.examplePages[i].Draw(&page, plan.body.X, plan.masthead.bottom+plan.kit.Em)
		return page
	}
	page.Add(plan.instruction...)
	body := plan.body
	if i == 0 && plan.panel != nil {
		pad := plan.padding()
		page.Add(block.Outline(scene.Rect{X: body.X, Y: body.Y, W: body.W, H: plan.panel.Height() + 2*pad}, pad))
		plan.panel.Draw(&page, body.X+pad, body.Y+pad)
		body = plan.firstBody()
	}
	puzzles := sheet.Page(i-len(plan.examplePages), plan.board.PerPage)
	plan.board.Draw(&page, body, puzzles, nil)
	page.Description = plan.kit.Sentences(page.Description, plan.set.Describe(puzzles))
	return page
}
