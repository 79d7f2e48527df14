// Package place finds every way to put given integers into the gaps of a magic
// square. It eliminates first, so it tries numbers only in the few gaps that
// the lines leave free, and computes the others.
package place

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"example.com/magicsquare.git/square/puzzle/internal/linear"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// Search calls found with each answer, in a slice that it reuses. It reports
// whether it saw them all, which it does unless found returns false, ctx ends
// or it has made the given number of tries.
func Search(ctx context.Context, p problem.Scaled, tries int, found func(cells []int64) bool) bool {
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.ctx, s.cells, s.pool, s.tries, s.found = ctx, append(s.cells[:0], p.Cells...), pool{}, tries, found
	s.pool.fill(p.Unused)
	return !s.plan(p) || s.choose(0)
}

// searches keeps storage from one search for the next. Most are so short that
// allocating it would be a fifth of their time.
var searches = sync.Pool{New: func() any { return new(search) }}

type search struct {
	ctx     context.Context
	cells   []int64
	pool    pool
	choices []choice
	tries   int
	found   func([]int64) bool

	gaps   []int
	system linear.System
	terms  []term
}

// A choice is a free gap, and the gaps that are settled once it is filled.
type choice struct {
	cell    int
	start   int // the slot to try first. Were each choice to start low, the first lines would fall short for long.
	settled []dependent
}

// A dependent is a gap y with lead·y + slope·x + terms = constant, where x is
// its choice and the terms are in earlier choices.
type dependent struct {
	cell                  int
	lead, slope, constant int64
	terms                 []term

	rest int64 // constant less terms, on the current path
	slot int   // where the pool gave its number
}

type term struct {
	cell int
	coef int64
}

// plan sets out the choices, and fills the gaps that need none. It reports
// false if that already shows that there is no answer.
func (s *search) plan(p problem.Scaled) bool {
	gaps := s.gaps[:0]
	for cell, v := range p.Cells {
		if v == problem.Gap {
			gaps = append(gaps, cell)
		}
	}
	p.Plan(gaps)
	s.gaps = gaps
	s.system.Reset(p.Layout, gaps, 1)
	for line, row := range s.system.Rows {
		row[0] = p.Total
		for _, cell := range p.Lines[line].Cells {
			row[0] -= max(p.Cells[cell], 0)
		}
	}
	pivots, spare := s.system.Reduce()
	if slices.ContainsFunc(spare, func(row []int64) bool { return row[0] != 0 }) {
		return false
	}
	s.choices, s.terms = slices.Grow(s.choices[:0], len(gaps)), slices.Grow(s.terms[:0], 4*len(gaps))
	terms := s.terms
	for i, row := range pivots {
		if row == nil {
			s.choices = s.choices[:len(s.choices)+1]
			c := &s.choices[len(s.choices)-1]
			c.cell, c.settled = gaps[i], c.settled[:0]
			c.start = min(len(s.pool.values), 64) * (5 * len(s.choices) % 13) / 13
			continue
		}
		first := len(terms)
		for j, coef := range row[1 : 1+i] {
			if coef != 0 {
				terms = append(terms, term{gaps[j], coef})
			}
		}
		if !s.attach(dependent{cell: gaps[i], lead: row[1+i], constant: row[0], terms: terms[first:]}) {
			return false
		}
	}
	return true
}

// attach hands d to the last choice among its terms, or fills it if it has none.
func (s *search) attach(d dependent) bool {
	if len(d.terms) == 0 {
		d.rest = d.constant
		return s.settle(&d, 0)
	}
	last := d.terms[len(d.terms)-1]
	d.slope, d.terms = last.coef, d.terms[:len(d.terms)-1]
	c := &s.choices[slices.IndexFunc(s.choices, func(c choice) bool { return c.cell == last.cell })]
	c.settled = append(c.settled, d)
	return true
}

// choose tries each number at one choice, and reports whether to go on.
func (s *search) choose(depth int) bool {
	if depth == len(s.choices) {
		return s.found(s.cells)
	}
	c := &s.choices[depth]
	fits := ^uint64(0)
	for i := range c.settled {
		d := &c.settled[i]
		d.rest = d.constant
		for _, t := range d.terms {
			d.rest -= t.coef * s.cells[t.cell]
		}
		if s.pool.narrow && d.lead == 1 {
			fits &= s.pool.solving(d.slope, d.rest)
			if fits&s.pool.free[0] == 0 {
				return true
			}
		}
	}
	for word := range s.pool.free {
		for slots := bits.RotateLeft64(s.pool.free[word]&fits, -c.start); slots != 0; slots &= slots - 1 {
			s.tries--
			if s.tries < 0 || s.tries&0xffff == 0 && s.ctx.Err() != nil {
				return false
			}
			if !s.try(depth, word*64+(bits.TrailingZeros64(slots)+c.start)&63) {
				return false
			}
		}
	}
	return true
}

func (s *search) try(depth, slot int) bool {
	c, x := &s.choices[depth], s.pool.values[slot]
	s.cells[c.cell] = x
	s.pool.take(slot)
	placed := 0
	for placed < len(c.settled) && s.settle(&c.settled[placed], x) {
		placed++
	}
	more := placed < len(c.settled) || s.choose(depth+1)
	for i := range placed {
		s.pool.put(c.settled[i].slot)
	}
	s.pool.put(slot)
	return more
}

// settle fills d, given its choice x, if the pool has the number.
func (s *search) settle(d *dependent, x int64) bool {
	y := d.rest - d.slope*x
	if d.lead != 1 {
		if y%d.lead != 0 {
			return false
		}
		y /= d.lead
	}
	d.slot = s.pool.find(y)
	if d.slot < 0 {
		return false
	}
	s.pool.take(d.slot)
	s.cells[d.cell] = y
	return true
}
