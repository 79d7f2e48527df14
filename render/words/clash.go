package words

import (
	"strconv"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Clash says in a sentence why a grid has no answer. It is empty for nil.
func (l Language) Clash(c *puzzle.Clash, in square.Notation) string {
	if c == nil {
		return ""
	}
	t := teacher{l, in}
	value, want, fault := t.number(c.Value), t.number(c.Want), t.fault(c)
	lines := t.lines(c.Lines)
	if len(c.Lines) > mostTerms {
		lines = l.Say("clash.many-lines", strconv.Itoa(len(c.Lines)))
	}
	var cells [2]string
	for i, cell := range c.Cells[:min(len(c.Cells), len(cells))] {
		cells[i] = l.Cell(cell)
	}
	switch c.Reason {
	case puzzle.ClashClue:
		return t.sentence("clash.clue", cells[0], value, fault)
	case puzzle.ClashListed:
		return t.sentence("clash.listed", value, fault)
	case puzzle.ClashNumbers:
		return t.sentence("clash.numbers", value, want)
	case puzzle.ClashTotal:
		if len(c.Lines) > 1 {
			return t.sentence("clash.totals", l.Line(c.Lines[0]), value, l.Line(c.Lines[1]), want)
		}
		return t.sentence("clash.total", lines, value, want)
	case puzzle.ClashCentre:
		if c.Rule == 0 {
			return t.sentence("clash.center.clue", want, value)
		}
		return t.sentence("clash.center", want, value, fault)
	case puzzle.ClashLine:
		return t.sentence("clash.line", lines, value)
	case puzzle.ClashForced:
		return t.sentence("clash.forced", lines, cells[0], value, fault)
	case puzzle.ClashTwins:
		return t.sentence("clash.twins", lines, cells[0], cells[1])
	}
	return t.sentence("clash.lines", lines)
}

// fault says what is wrong with a clash's number, as in "is not an integer".
func (t teacher) fault(c *puzzle.Clash) string {
	switch rules := c.Rules; {
	case c.Rule == puzzle.RuleMin && rules.Min != nil:
		return t.Say("clash.below", t.number(*rules.Min))
	case c.Rule == puzzle.RuleMax && rules.Max != nil:
		return t.Say("clash.above", t.number(*rules.Max))
	case c.Rule == puzzle.RuleKind && rules.Kind == puzzle.Whole:
		return t.Say("clash.not-whole")
	case c.Rule == puzzle.RuleKind && rules.Kind == puzzle.Integer:
		return t.Say("clash.not-integer")
	case c.Rule == puzzle.RuleKind:
		return t.Say("clash.not-decimal")
	case c.Rule == puzzle.RuleDistinct:
		return t.Say("clash.repeat")
	}
	return t.Say("clash.unavailable")
}

// Marking gives the verdict on a pupil's grid, then a line for each sort of fault.
func (l Language) Marking(m puzzle.Marking) []string {
	if m.Right {
		return []string{l.Say("mark.right")}
	}
	report := []string{l.Say("mark.wrong")}
	if len(m.Changed)+len(m.Wrong)+len(m.Lines) == 0 && len(m.Empty) > 0 {
		report[0] = l.Say("mark.unfinished")
	}
	for _, fault := range []struct {
		key   Key
		cells []square.Cell
	}{{"mark.changed", m.Changed}, {"mark.cells", m.Wrong}, {"mark.empty", m.Empty}} {
		if len(fault.cells) > 0 {
			report = append(report, l.Say(fault.key, l.cellList(fault.cells)))
		}
	}
	if len(m.Lines) > 0 {
		report = append(report, l.Say("mark.lines", teacher{Language: l}.lines(m.Lines)))
	}
	return report
}

// cellList parts cells by semicolons, since a cell's name may have a comma.
func (l Language) cellList(cells []square.Cell) string {
	const most = 12
	list := l.Cell(cells[0])
	for _, cell := range cells[1:min(len(cells), most)] {
		list = l.Say("mark.next", list, l.Cell(cell))
	}
	if len(cells) > most {
		list = l.Say("mark.more", list, strconv.Itoa(len(cells)-most))
	}
	return list
}
