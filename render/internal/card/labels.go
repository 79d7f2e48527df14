package card

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// topShare is the size of a label above what is written in its cell, as a share of the least for a number.
const topShare = 0.8

// allowForTexts makes room for a puzzle's labels, fields and lists.
func (s *Set) allowForTexts(p puzzle.Puzzle) error {
	o, t := &s.orders[p.Clues.Order()], task.Of(p.Task)
	o.wide = o.wide || p.Rules.Kind == puzzle.Algebra
	labels := p.Clues.Labels()
	if err := typeset.Check(s.Fonts, slices.Concat(labels, p.Questions, p.Definitions)...); err != nil {
		return err
	}
	switch {
	case labels == nil:
	case t.LabelsAreClues:
		o.clueSize = min(cmp.Or(o.clueSize, 1), typeset.NumberSize(s.Fonts, fonts.Regular, p.Clues))
	default:
		const largest, across = 0.26, 0.9
		o.topSize = cmp.Or(o.topSize, largest)
		for _, label := range labels {
			o.topSize = min(o.topSize, across/s.At(1).Tight(face.Math(label).Local(s.String())).Width)
		}
	}
	var fields []string
	for _, f := range asked.Fields(p) {
		fields = append(fields, f.Text.In(s.String()))
	}
	s.fieldCount = max(s.fieldCount, len(fields))
	s.fields.Add(s.Locale, strings.Join(fields, ""))
	s.addLists(s.Locale, p)
	return nil
}

// SideForClues returns the side of a grid in which labels that are clues have a size.
func (s *Set) SideForClues(number float64) (side float64) {
	for n, o := range s.orders {
		if o.clueSize > 0 {
			side = max(side, block.Side(n, number/o.clueSize))
		}
	}
	return side
}

// sideForLabels returns the side of a grid in which all labels are as legible as numbers of a size, and in
// which cells that must be wide are half as large again as given.
func (s *Set) sideForLabels(cell, number float64) float64 {
	side := s.SideForClues(number)
	for n, o := range s.orders {
		if o.topSize > 0 {
			side = max(side, block.Side(n, max(topShare*number, 7)/o.topSize))
		}
		if o.wide || o.size > 0 && s.cards {
			side = max(side, block.Side(n, 1.5*cell))
		}
	}
	return side
}

// ShowClues puts into a puzzle's grid the labels that are clues, and reports whether its task has such.
func (s *Set) ShowClues(p puzzle.Puzzle, grid *typeset.Grid) bool {
	size := s.orders[p.Clues.Order()].clueSize * grid.Pitch
	if !task.Of(p.Task).LabelsAreClues || size == 0 {
		return false
	}
	grid.Numbers, grid.Size = p.Clues, min(grid.Size, size)
	return true
}

// drawGrid sets a puzzle's clues and labels. A letter stands in the corner of its cell, and a question at the top.
func (c *card) drawGrid(page *scene.Page, p puzzle.Puzzle, x, y float64) scene.Cells {
	grid, labels := c.Clues(p, x, y, c.side), p.Clues.Labels()
	if c.ShowClues(p, &grid) {
		labels = nil
	}
	cells := grid.Cells()
	page.Add(cells)
	style := c.At(min(c.orders[cells.Order].topSize*grid.Pitch, 1.3*c.Em))
	for i, label := range labels {
		cell, line := cells.Cell(i/cells.Order, i%cells.Order), style.Tight(face.Math(label).Local(c.String()))
		indent := (cell.W - line.Width) / 2
		if strings.TrimFunc(label, unicode.IsLetter) == "" {
			indent = 0.3 * style.Size
		}
		page.Add(line.At(cell.X+indent, cell.Y+1.08*style.Size)...)
	}
	return cells
}

// The proportions of a field, in ems.
const (
	tickSide, fieldBlank = 0.95, 3.0
	fieldGap             = 1.2
	fieldsHeight         = 1.9
)

// fieldsWidth returns the most that a puzzle's fields take, at size 1.
func (s *Set) fieldsWidth() float64 {
	room := fieldBlank
	if slices.ContainsFunc(s.Tasks, func(t *task.Task) bool { return t.TotalBoxes }) && len(s.Tasks) == 1 {
		room = tickSide
	}
	return s.fields.Line(s.At(1)).Width + float64(s.fieldCount)*(room+wordGap+fieldGap) - fieldGap
}

// drawFields sets in a row the lines to write on and the boxes to tick.
func (c *card) drawFields(page *scene.Page, p puzzle.Puzzle, x, baseline float64) {
	style := c.At(c.size)
	for _, f := range asked.Fields(p) {
		text := style.Line(f.Text.In(c.String()))
		if f.Tick {
			box := scene.Pt(x+tickSide*c.size/2, baseline-style.Axis()).Around(tickSide*c.size, tickSide*c.size)
			page.Add(block.Outline(box, c.size/8))
			x += (tickSide + wordGap) * c.size
		}
		page.Add(text.At(x, baseline)...)
		x += text.Width
		if !f.Tick {
			page.Add(block.Rule(x+wordGap*c.size, baseline+0.1*c.size, fieldBlank*c.size, block.Hairline, block.Black))
			x += (wordGap + fieldBlank) * c.size
		}
		x += fieldGap * c.size
	}
}
