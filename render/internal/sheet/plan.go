package sheet

import (
	"context"
	"slices"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
)

// A plan is the content fitted to a paper.
type plan struct {
	*content
	block.Styles
	size   paper.Size
	fields fields
	plans  []formPlan // by form
	starts []int      // the first page of each sheet
	pages  int
	keyPlan
}

// A formPlan is the layout of one form's sheets.
type formPlan struct {
	set            *card.Set
	header         header
	instruction    block.Column
	instructionTop float64
	spoken         string     // the instruction, for those who cannot see it
	body           scene.Rect // below it
	layout         *card.Layout

	// The example is either a panel above the first puzzles, or pages before them. Advice may need those too.
	panel       block.Column
	leadPages   []block.Column
	advicePages int // among those
}

func (c *content) plan(ctx context.Context, size paper.Size, perPage int) (_ *plan, err error) {
	p := &plan{content: c, Styles: c.Styles(size, c.LargePrint), size: size}
	p.fields, err = p.newFields(size.Printable())
	if err != nil {
		return nil, err
	}
	for _, f := range c.forms {
		plain, err := p.layForm(f, f.set, perPage, false)
		if err != nil && (len(f.tips) > 0 || c.Totals) {
			plain, err = p.layForm(f, f.set, perPage, true)
		}
		if err != nil {
			return nil, err
		}
		if f.withStrips != nil {
			with, err := p.layForm(f, f.withStrips, perPage, false)
			if err == nil && with.layout.AsGoodAs(plain.layout) && len(with.leadPages) <= len(plain.leadPages) {
				plain = with
			}
		}
		p.plans = append(p.plans, plain)
	}
	for _, s := range c.sheets {
		p.starts = append(p.starts, p.pages)
		p.pages += p.length(s) * p.sides()
		if c.Duplex {
			p.pages += p.pages % 2
		}
	}
	if err := answers.CheckLength(ctx, p.pages, p.Styles, size.Printable(), c.key); err != nil {
		return nil, err
	}
	if c.Key == answers.None {
		return p, ctx.Err()
	}
	return p, p.layKey(ctx)
}

// layForm fits a form's sheets. Their advice stands under the instruction, or apart on a page before it.
func (p *plan) layForm(f *form, set *card.Set, perPage int, apart bool) (formPlan, error) {
	fp, advice := formPlan{set: set}, p.advice(f.tips)
	spoken := append([]string{p.Instruction, set.Instruction, p.boxesRule()}, f.tips...)
	fp.spoken = p.Sentences(slices.DeleteFunc(spoken, func(text string) bool { return text == "" })...)
	under := advice
	if apart {
		under = nil
	}
	// Room for a count of pages is left only if they turn out to need one.
	for _, pages := range []int{1, f.longest + 99} {
		if err := p.layHead(&fp, under, pages); err != nil {
			return fp, err
		}
		if err := p.layBody(&fp, f, min(perPage, f.longest)); err != nil {
			return fp, err
		}
		if !apart && len(fp.leadPages) == 0 && fp.layout.PerPage >= f.longest {
			break
		}
	}
	if apart {
		pages := advice.Break(fp.body.Bottom() - p.leadTop(&fp))
		if pages == nil {
			return fp, paper.TooSmall("print.small.puzzle")
		}
		fp.leadPages, fp.advicePages = append(pages, fp.leadPages...), len(pages)
	}
	return fp, nil
}

// layHead sets what stands above the puzzles, on sheets of up to so many pages.
func (p *plan) layHead(fp *formPlan, advice block.Column, pages int) (err error) {
	area := p.size.Printable().Below(p.fields.bottom + 0.9*p.Em)
	last := p.sheets[len(p.sheets)-1]
	fp.header, err = p.newHeader(area, p.title, 1.9, p.label(fp.set, last, pages-1, pages))
	if err != nil {
		return err
	}
	area = area.Below(fp.header.bottom + 0.55*p.Em)
	lines := p.Verbatim(1).Wrap(p.Instruction, area.W)
	if lines.Height() > area.H/2 {
		return paper.Instruction.TooLong()
	}
	lines = append(lines, fp.set.InstructionLines(p.Text(1), area.W)...)
	fp.instruction = append(block.Lines(lines, area.W, 0, typeset.Left), advice...)
	fp.body = area.Below(area.Y + fp.instruction.Height() + 1.1*p.Em)
	fp.instructionTop = area.Y
	return nil
}

// layBody fits the puzzles, and the example above them if it leaves them room.
func (p *plan) layBody(fp *formPlan, f *form, perPage int) (err error) {
	body := fp.body
	opts := card.Options{Width: body.W, Height: body.H, PerPage: perPage, Most: paper.MaxPerPage,
		Count: f.longest, TotalBoxes: p.Totals, LastNumber: f.longest}
	fp.layout, err = fp.set.Fit(p.Styles, opts)
	if err != nil || f.example == nil {
		return err
	}
	// A panel is made smaller if that keeps more puzzles on the page.
	var best *card.Layout
	for _, zoom := range []float64{1.15, 1} {
		panel, err := f.example.Example(p.Styles, body.W-2*p.padding(), body.H, zoom, false)
		if err != nil || panel.Height() >= 0.55*body.H {
			continue
		}
		opts.Height = p.below(body, panel).H
		layout, err := fp.set.Fit(p.Styles, opts)
		fits := err == nil && (layout.Roomy || !fp.layout.Roomy || perPage > 0)
		alone := err == nil && layout.PerPage == 1 && fp.layout.PerPage > 1 // every later page would be half empty
		if fits && !alone && (best == nil || layout.PerPage > best.PerPage) {
			best, fp.panel = layout, panel
		}
	}
	if best != nil && block.DivideUp(f.longest, best.PerPage) <= 1+block.DivideUp(f.longest, fp.layout.PerPage) {
		fp.layout, fp.leadPages = best, nil
		return nil
	}
	room := body.Bottom() - p.leadTop(fp)
	column, err := f.example.Example(p.Styles, body.W, room, 1.5, true)
	fp.panel, fp.leadPages = nil, column.Break(room)
	if err != nil || fp.leadPages == nil {
		return paper.TooSmall("print.small.example")
	}
	return nil
}

// leadTop is where an example starts on a page of its own. That has no instruction,
// whose total and numbers are not the example's.
func (p *plan) leadTop(fp *formPlan) float64 { return fp.header.bottom + p.Em }

// padding is the space between the example and its frame.
func (p *plan) padding() float64 { return 0.7 * p.Em }

// below returns the room for puzzles under the example's panel.
func (p *plan) below(body scene.Rect, panel block.Column) scene.Rect {
	return body.Below(body.Y + panel.Height() + 2*p.padding() + 1.1*p.Em)
}

// sides is how many pages each printed one takes. What is to be cut up has a leaf to itself.
func (p *plan) sides() int {
	if p.Cards && p.Duplex {
		return 2
	}
	return 1
}

// length counts a sheet's printed pages.
func (p *plan) length(s pupilSheet) int {
	fp := &p.plans[s.form]
	return len(fp.leadPages) + block.DivideUp(s.Len(), fp.layout.PerPage)
}
