package square

import (
	"errors"
	"fmt"
	"slices"
)

// CheckOptions are rules beyond equal totals. The zero value has none.
type CheckOptions struct {
	Sum      *Number  // the total that every line must have
	Numbers  []Number // the numbers to use, each as often as listed
	Distinct bool     // no number twice
}

// A Report is what Check found.
type Report struct {
	Order    int
	Notation Notation // the grid's

	Magic  bool        // every line totals Sum, and no rule is broken
	Sum    Number      // the total asked for, or else the one that most lines have
	Totals []LineTotal // of every line, in the order of Lines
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
	Properties   []Property
}

// A LineTotal is a line and what its cells add up to.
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

func (e *BlankError) Error() string {
	where := fmt.Sprintf("row %d, column %d", e.First.Row+1, e.First.Col+1)
	if e.Blanks == 1 {
		return "the grid is not full: " + where + " is blank"
	}
	return fmt.Sprintf("the grid is not full: %d cells are blank, the first at %s", e.Blanks, where)
}

const (
	maxCheckOrder  = 6000           // more than MaxInput can hold
	maxTotalDigits = 50 * MaxDigits // unlike denominators multiply without end
)

// Check tells whether g is magic and, if not, where it is wrong. Repeated
// numbers alone do not spoil a square unless opts forbids them. A grid with
// blanks gives a *BlankError.
func Check(g *Grid, opts CheckOptions) (Report, error) {
	if err := checkable(g, opts); err != nil {
		return Report{}, err
	}
	if g.ranks != nil {
		g = &Grid{order: g.order, notation: g.notation, cells: g.Cells()}
	}
	totals, err := lineTotals(g)
	if err != nil {
		return Report{}, err
	}
	r := Report{Order: g.order, Notation: g.notation, Totals: totals}
	if opts.Sum != nil {
		r.measure(g, *opts.Sum)
	} else {
		r.measureByMajority(g)
	}
	used := tallyOf(g.cells)
	r.reviewNumbers(used, opts)
	r.Magic = len(r.Wrong) == 0 && !r.WrongNumbers
	r.Properties = propertiesOf(g, totals, used)
	return r, nil
}

func checkable(g *Grid, opts CheckOptions) error {
	switch {
	case g == nil || g.order == 0:
		return errors.New("there is no grid to check")
	case g.order > maxCheckOrder:
		return fmt.Errorf("order %d is past the limit of %d for a check", g.order, maxCheckOrder)
	case opts.Sum != nil && opts.Sum.IsBlank(), slices.ContainsFunc(opts.Numbers, Number.IsBlank):
		return errors.New("a rule holds a blank in place of a number")
	case len(opts.Numbers) > 0 && int64(len(opts.Numbers)) != g.size():
		return fmt.Errorf("the %d×%d grid takes %d numbers, but the list has %d", g.order, g.order, g.size(), len(opts.Numbers))
	}
	if i := slices.IndexFunc(g.cells, Number.IsBlank); i >= 0 {
		return &BlankError{First: Cell{i / g.order, i % g.order}, Blanks: g.Blanks()}
	}
	return nil
}

func lineTotals(g *Grid) ([]LineTotal, error) {
	var totals []LineTotal
	for _, l := range Lines(g.order) {
		var total Number
		for _, c := range l.Cells(g.order) {
			if total = total.Add(g.At(c)); total.isLarge() && len(total.large.Value()) > maxTotalDigits {
				return nil, fmt.Errorf("the total of %v is past the limit of %d digits", l, maxTotalDigits)
			}
		}
		totals = append(totals, LineTotal{l, total})
	}
	return totals, nil
}

// measure holds the lines against sum.
func (r *Report) measure(g *Grid, sum Number) {
	r.Sum, r.Wrong = sum, nil
	for _, t := range r.Totals {
		if t.Total != sum {
			r.Wrong = append(r.Wrong, t)
		}
	}
	r.findSuspects(g)
}

// measureByMajority holds the lines against the total that most have. In a
// small grid one slip can spoil half of them, so a tie goes to the total that
// a slip explains, then to that of 1..n², then to the first.
func (r *Report) measureByMajority(g *Grid) {
	lines, most := map[Number]int{}, 0
	for _, t := range r.Totals {
		lines[t.Total]++
		most = max(most, lines[t.Total])
	}
	var tied []Number
	for _, t := range r.Totals {
		if lines[t.Total] == most {
			tied = append(tied, t.Total)
			delete(lines, t.Total)
		}
	}
	if i := slices.Index(tied, Progression{}.Sum(g.order)); i > 0 {
		tied[0], tied[i] = tied[i], tied[0]
	}
	if len(r.Totals)-most <= maxSpoiledLines {
		for _, sum := range tied {
			if r.measure(g, sum); len(r.Suspects) > 0 {
				return
			}
		}
	}
	r.measure(g, tied[0])
}

// reviewNumbers lists the repeated, missing and unlisted numbers.
func (r *Report) reviewNumbers(used tally, opts CheckOptions) {
	listed := tallyOf(opts.Numbers)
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
	if len(opts.Numbers) == 0 {
		// A grid aims at 1..n² if it has no other numbers, or if it has their
		// total and no other numbers but its suspects.
		strays := used.strays()
		if strays == 0 || strays <= len(r.Suspects) && r.Sum == (Progression{}).Sum(r.Order) {
			r.Missing = used.absent()
		}
	}
	for _, list := range [][]Number{r.Repeated, r.Missing, r.Unlisted} {
		slices.SortFunc(list, Number.Cmp)
	}
}
