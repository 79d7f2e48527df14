package square

import (
	"errors"
	"slices"

	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
)

// CheckOptions change the usual rule, which the zero value gives: every row,
// every column and both diagonals have one sum.
type CheckOptions struct {
	Sum      *Number  // the total that every line must have
	Numbers  []Number // the numbers to use, each as often as listed
	Distinct bool     // no number twice

	NoDiagonals bool // only rows and columns count
	Multiply    bool // a line's total, and so Sum, is the product of its cells
}

// A Report is what Check found.
type Report struct {
	Order    int
	Notation Notation // the grid's

	NoDiagonals bool // as in the options
	Multiply    bool // as in the options: Sum and all totals are products

	Magic  bool        // every line totals Sum, and no rule is broken
	Sum    Number      // the total asked for, or else the one that most lines have
	Totals []LineTotal // of every line that counts, in the order of Lines
	Wrong  []LineTotal // those that are not Sum

	// Suspects are the cells of the likeliest slip: changed together, they
	// mend every line. There are none if no small change does.
	Suspects   []Suspect
	Swapped    bool // the suspects are two cells that have changed places
	OtherSwaps int  // how many other exchanges would mend the lines too

	// Each list is in rising order.
	Repeated []Number // used more than once, and more often than the rules list them
	Missing  []Number // of the listed numbers; with no list, of 1..n² if the grid seems to aim at those
	Unlisted []Number // used, but not among the listed numbers

	WrongNumbers bool // the rule Numbers or Distinct is broken

	// Properties do not depend on the options, except that Multiply leaves only Multiplicative.
	Properties []Property
	Product    Number // of every line, if the grid is Multiplicative; else 0
}

// A LineTotal is a line and what its cells add up to, or multiply to.
type LineTotal struct {
	Line  Line
	Total Number
}

// A Suspect is a cell that is likely to be wrong, and its correction.
type Suspect struct {
	Cell       Cell
	Is, Should Number
}

// A BlankError says that a grid cannot be checked, since it is not full.
type BlankError struct {
	First  Cell
	Blanks int
}

func (e *BlankError) Error() string { return e.In(message.English) }

// In words the error in one of words.Languages, such as "fr". Any other tag gives English.
func (e *BlankError) In(language string) string {
	first := message.New("cell", message.Int(e.First.Row+1), message.Int(e.First.Col+1))
	if e.Blanks == 1 {
		return message.New("square.blank", first).In(language)
	}
	return message.New("square.blanks", first, message.Int(e.Blanks)).In(language)
}

const maxCheckOrder = 6000 // more than MaxInput can hold

// Check tells whether g is magic and, if not, where it is wrong. Repeated
// numbers alone do not spoil a square unless opts forbids them. A grid with
// blanks gives a *BlankError.
func Check(g *Grid, opts CheckOptions) (Report, error) {
	if err := checkable(g, opts); err != nil {
		return Report{}, err
	}
	if g.ranks != nil {
		g = &Grid{order: g.order, notation: g.notation, cells: storeOf(g.order*g.order, slices.Values(g.Cells()))}
	}
	c := checker{g: g, rule: lines.RuleOf(opts.Multiply, opts.NoDiagonals),
		Report: Report{Order: g.order, Notation: g.notation, NoDiagonals: opts.NoDiagonals, Multiply: opts.Multiply}}
	if err := c.totalLines(); err != nil {
		return Report{}, err
	}
	if opts.Sum != nil {
		c.measure(*opts.Sum)
	} else {
		c.measureByMajority()
	}
	used := tallyOf(g.cells)
	c.reviewNumbers(used, opts)
	c.Magic = len(c.Wrong) == 0 && !c.WrongNumbers
	c.findProperties(used)
	return c.Report, nil
}

func checkable(g *Grid, opts CheckOptions) error {
	switch {
	case g == nil || g.order == 0:
		return errors.New("there is no grid to check")
	case g.order > maxCheckOrder:
		return message.New("square.large-check", message.Int(g.order), message.Int(maxCheckOrder))
	case opts.Sum != nil && opts.Sum.IsBlank(), slices.ContainsFunc(opts.Numbers, Number.IsBlank):
		return errors.New("a rule holds a blank in place of a number")
	case len(opts.Numbers) > 0 && int64(len(opts.Numbers)) != g.size():
		return message.New("square.list-length",
			message.Int(g.order), message.Int(g.order*g.order), message.Int(len(opts.Numbers)))
	}
	for i, x := range g.cells.all() {
		if x.IsBlank() {
			return &BlankError{First: Cell{i / g.order, i % g.order}, Blanks: g.Blanks()}
		}
	}
	return nil
}

// A checker fills in the report on a stored grid, under a rule on lines.
type checker struct {
	Report
	g    *Grid
	rule lines.Rule
	line []Number // behind cellsOf
}

// cellsOf returns the numbers of a line, which the next call overwrites.
func (c *checker) cellsOf(line lines.Line) []Number {
	c.line = c.line[:0]
	for k := range c.Order {
		row, col := line.Cell(c.Order, k)
		c.line = append(c.line, c.g.cells.at(row*c.Order+col))
	}
	return c.line
}

func (c *checker) totalLines() error {
	for _, line := range c.rule.Lines(c.Order) {
		total := totalOf(c.rule.Operation, c.cellsOf(line))
		switch {
		case total.IsBlank() && c.Multiply:
			return message.New("square.long-product", line, message.Int(maxTotalDigits))
		case total.IsBlank():
			return message.New("square.long-total", line, message.Int(maxTotalDigits))
		}
		c.Totals = append(c.Totals, LineTotal{lineOf(line), total})
	}
	return nil
}

// measure holds the lines against sum.
func (c *checker) measure(sum Number) {
	c.Sum, c.Wrong = sum, nil
	for _, t := range c.Totals {
		if t.Total != sum {
			c.Wrong = append(c.Wrong, t)
		}
	}
	c.findSuspects()
}

// measureByMajority holds the lines against the total that most have. In a
// small grid one slip can spoil half of them, so a tie goes to the total that
// a slip explains, then to that of 1..n², then to the first.
func (c *checker) measureByMajority() {
	counts, most := map[Number]int{}, 0
	for _, t := range c.Totals {
		counts[t.Total]++
		most = max(most, counts[t.Total])
	}
	var tied []Number
	for _, t := range c.Totals {
		if counts[t.Total] == most {
			tied = append(tied, t.Total)
			delete(counts, t.Total)
		}
	}
	if i := slices.Index(tied, Progression{}.Sum(c.Order)); i > 0 {
		tied[0], tied[i] = tied[i], tied[0]
	}
	if len(c.Totals)-most <= maxSpoiledLines {
		for _, sum := range tied {
			c.measure(sum)
			if len(c.Suspects) > 0 {
				return
			}
		}
	}
	c.measure(tied[0])
}

// reviewNumbers lists the repeated, missing and unlisted numbers.
func (r *Report) reviewNumbers(used tally, opts CheckOptions) {
	listed := tallyOf(store{numbers: opts.Numbers})
	for x, count := range used.all() {
		allowed := listed.count(x)
		if count > 1 && (opts.Distinct || count > allowed) {
			r.Repeated = append(r.Repeated, x)
		}
		if allowed == 0 && len(opts.Numbers) > 0 {
			r.Unlisted = append(r.Unlisted, x)
		}
	}
	for x, count := range listed.all() {
		if used.count(x) < count {
			r.Missing = append(r.Missing, x)
		}
	}
	r.WrongNumbers = len(r.Missing) > 0 || opts.Distinct && len(r.Repeated) > 0
	if len(opts.Numbers) == 0 && !opts.Multiply {
		// A grid aims at 1..n² if it has no other numbers, or if it has their
		// total and no other numbers but its suspects.
		if used.strays == 0 || used.strays <= len(r.Suspects) && r.Sum == (Progression{}).Sum(r.Order) {
			r.Missing = used.absent()
		}
	}
	for _, list := range [][]Number{r.Repeated, r.Missing, r.Unlisted} {
		slices.SortFunc(list, Number.Cmp)
	}
}
