package letters

import (
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/square"
)

// A Report says whether a full grid is magic whatever its letters are.
type Report struct {
	Total   expr.Expr // that was stated, or else that most lines have
	Lines   int
	Wrong   []LineTotal
	Suspect *Suspect // the one cell that would mend them all, if there is one
	// Only holds the values for which a grid with wrong lines is magic, and is nil if there are none.
	Only      Values
	OnlyTotal expr.Expr
}

// A LineTotal is a line and what it adds up to.
type LineTotal struct {
	Line  square.Line
	Total expr.Expr
}

// A Suspect is a cell that is likely to be wrong, and its correction.
type Suspect struct {
	Cell       square.Cell
	Is, Should expr.Expr
}

// Check collects the terms of every line. A grid with blanks gives a *square.BlankError.
func (p *Problem) Check() (Report, error) {
	if first := slices.IndexFunc(p.cells, isOpen); first >= 0 {
		blanks := len(slices.DeleteFunc(slices.Clone(p.cells), func(e expr.Expr) bool { return !isOpen(e) }))
		return Report{}, &square.BlankError{First: exact.CellAt(p.order, first), Blanks: blanks}
	}
	r := Report{Total: p.total, Lines: len(p.lines)}
	totals, votes, most := []LineTotal{}, map[string]int{}, 0
	for _, line := range p.lines {
		total := p.sum(p.cells, line)
		totals = append(totals, LineTotal{line, total})
		if votes[total.String()]++; isOpen(p.total) && votes[total.String()] > most {
			r.Total, most = total, votes[total.String()]
		}
	}
	r.Wrong = slices.DeleteFunc(totals, func(t LineTotal) bool { return t.Total.Equal(r.Total) })
	if len(r.Wrong) == 0 {
		r.Wrong = nil
		return r, nil
	}
	if v := p.eliminate(p.lines); v != nil {
		r.Only, r.OnlyTotal = p.typed(v), v.In(p.total)
	}
	// A cell that only waits for the value of its letter is no slip.
	if s := p.suspect(r); s != nil && (r.Only == nil || hasLetter(s.Should)) {
		r.Suspect = s
	}
	return r, nil
}

func (p *Problem) suspect(r Report) *Suspect {
	for _, i := range p.indexes(r.Wrong[0].Line) {
		mended := slices.Clone(p.cells)
		mended[i] = mended[i].Add(r.Total).Sub(r.Wrong[0].Total)
		if !slices.ContainsFunc(p.lines, func(line square.Line) bool { return !p.sum(mended, line).Equal(r.Total) }) {
			return &Suspect{exact.CellAt(p.order, i), p.cells[i], mended[i]}
		}
	}
	return nil
}
