package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/internal/arrange"
)

// A stock finds the squares of a supply, no two of them alike.
type stock struct {
	supply
	ctx    context.Context
	rng    *rand.Rand
	demand int  // how many will probably be taken
	vary   bool // go on to other numbers when 1..n² has no more
	// byNumbers makes squares alike when they hold the same numbers. Otherwise
	// they are alike when one is a turn or flip of the other.
	byNumbers bool
	seen      map[digest]bool

	yield   func([]square.Number) bool
	stopped bool
	proved  bool // if it ran out, there are no more
}

// stockPatience is how many squares in a row may be alike before a source counts as dry.
const stockPatience = 24

func (s *stock) likeness(cells []square.Number) digest {
	if s.byNumbers {
		return contents(cells, s.n)
	}
	return essence(cells, s.n)
}

// offer passes a square on if it is new, and reports whether it was.
func (s *stock) offer(cells []square.Number) bool {
	key := s.likeness(cells)
	if s.seen[key] {
		return false
	}
	s.seen[key] = true
	s.stopped = s.stopped || !s.yield(cells)
	return true
}

func (s *stock) running() bool { return !s.stopped && s.ctx.Err() == nil }

func (s *stock) all(yield func([]square.Number) bool) {
	s.yield = yield
	switch {
	case s.date != nil:
		s.fromDate()
	case s.lattices != nil:
		s.fromLattices(s.lattices, max(s.demand, 24))
	case s.list != nil:
		s.fromList(s.list)
	case s.constructed() || s.byNumbers && s.n > 3:
		s.fromProgressions()
	case s.open && s.n == 3:
		s.fromLattices(plainLattices(s.n), s.demand)
	default:
		s.fromList(sorted(terms(*s.progression, s.n*s.n)))
		if s.vary && s.open {
			s.fromLattices(plainLattices(s.n), s.demand)
		}
	}
}

func plainLattices(n int) [][]lattice {
	return [][]lattice{{{scale: scale{one, one}, n: n, hi: maxIndex}}}
}

// fromProgressions gives one square of each progression: the supply's, then,
// if it may vary, those that start later.
func (s *stock) fromProgressions() {
	opts := square.Options{Method: s.method, Numbers: *s.progression}
	if !s.constructed() {
		opts.Method = square.Random
	}
	for s.proved = true; s.running(); opts.Numbers.Start = opts.Numbers.Start.Add(one) {
		opts.Seed = s.rng.Uint64()
		if g, err := square.New(s.n, opts); err == nil {
			s.offer(g.Cells())
		}
		if !s.vary || !s.open {
			return
		}
	}
}

// sample offers what draw finds until it runs dry, or fails so many times with
// nothing new between. draw returns nil for a failure.
func (s *stock) sample(mostFailures int, draw func(rng *rand.Rand) []square.Number) {
	for failures, misses, drawn := 0, 0, 0; failures < mostFailures && misses < stockPatience && s.running(); {
		// A small first round shows whether the search gets anywhere.
		round, seed := make([][]square.Number, min(max(s.demand-drawn, 2), s.demand, 2+4*drawn, 64)), s.rng.Uint64()
		inParallel(len(round), func() func(int) {
			return func(job int) {
				if s.ctx.Err() == nil {
					round[job] = draw(jobRandom(seed, job))
				}
			}
		})
		for _, cells := range round {
			switch {
			case cells == nil:
				failures++
			case s.offer(cells):
				failures, misses = 0, 0
				drawn++
			default:
				misses++
			}
		}
	}
}

// arranged returns a square of the given integers, or nil.
func arranged(rng *rand.Rand, n int, sc scale, values []int64, effort int) []square.Number {
	cells := slices.Clone(values)
	if !arrange.Magic(cells, n, rng, effort*(1000+20*n*n)) {
		return nil
	}
	return sc.numbers(cells)
}

func (s *stock) fromList(list []square.Number) {
	// The least number and the greatest must each stand in some line.
	p, others := emptyProblem(s.n, list), s.n-1
	totals := interval{list[len(list)-1].Add(sumOf(list[:others])), list[0].Add(sumOf(list[len(list)-others:]))}
	if s.proved = !totals.has(p.statedTotal()); s.proved {
		return
	}
	const worthListing = 300 // listing all 4×4 squares costs as much as finding this many
	if search, ok := newListSearch(p); ok && !search.hopeless && (s.n > 4 || s.n == 4 && s.demand < worthListing) {
		s.sample(2, func(rng *rand.Rand) []square.Number {
			return arranged(rng, s.n, search.scale, search.Unused, 20)
		})
	}
	s.proved = s.enumerate(p)
}

func emptyProblem(n int, list []square.Number) problem {
	return problem{n: n, cells: slices.Repeat([]square.Number{square.Blank()}, n*n), rules: Rules{Numbers: list}}
}

// enumerate offers a problem's answers in a random order, and reports whether it saw all.
func (s *stock) enumerate(p problem) bool {
	if !s.running() {
		return false
	}
	limit := symmetries * (s.demand + len(s.seen))
	if s.n <= 4 {
		limit += 10000
	}
	var answers [][]square.Number
	complete := p.searcher().exhaust(s.ctx, defaultNodes/2, func(cells []square.Number) bool {
		answers = append(answers, slices.Clone(cells))
		return len(answers) <= limit
	})
	s.offerShuffled(answers)
	return complete
}

func (s *stock) offerShuffled(squares [][]square.Number) {
	for _, i := range s.rng.Perm(len(squares)) {
		if s.stopped {
			return
		}
		s.offer(squares[i])
	}
}

func (s *stock) fromLattices(groups [][]lattice, mix int) {
	for _, group := range groups {
		if s.n == 3 {
			s.fromSmallest(group, mix)
		} else {
			s.fromRandomSets(group)
		}
	}
}

// fromSmallest gives 3×3 squares from the narrowest up, mixing so many at a time.
func (s *stock) fromSmallest(group []lattice, mix int) {
	var squares [][]square.Number
	for width, more := int64(9), true; more && s.running(); width++ {
		more = false
		for _, l := range group {
			found, wider := l.squaresOfThree(width)
			more = more || wider
			for _, values := range found {
				cells := l.numbers(turned(values, 3, s.rng.IntN(symmetries)))
				if s.seen[s.likeness(cells)] || !l.shows(cells) {
					continue
				}
				if squares = append(squares, cells); len(squares) == mix {
					s.offerShuffled(squares)
					squares = nil
				}
			}
		}
	}
	s.offerShuffled(squares)
}

// fromRandomSets arranges numbers from windows that widen as they run dry. Tight
// bounds leave few sets, whose last 4×4 squares only the solver would find.
func (s *stock) fromRandomSets(group []lattice) {
	s.proved = false
	size := int64(s.n * s.n)
	width := size + max(size/2, 2)
	for before := -1; len(s.seen) > before && s.running(); width += size / 2 {
		before = len(s.seen)
		// Many sets have no square, so once one has been seen, a long streak of
		// failures is no sign that there are no more.
		patience := stockPatience
		if before > 0 {
			patience *= 16
		}
		s.sample(patience, func(rng *rand.Rand) []square.Number {
			l := group[rng.IntN(len(group))]
			return arranged(rng, s.n, l.scale, l.randomSet(rng, width), 2)
		})
	}
	listed := map[digest]bool{}
	for misses := 0; s.n == 4 && misses < 4*stockPatience && s.running(); misses++ {
		l := group[s.rng.IntN(len(group))]
		if list := l.numbers(l.randomSet(s.rng, width)); !listed[digestOf(list)] {
			before := len(s.seen)
			listed[digestOf(list)] = true
			if s.enumerate(emptyProblem(s.n, list)); len(s.seen) > before {
				misses = 0
			}
		}
	}
}

// fromDate starts afresh for each square, since neighbours in one search differ little.
func (s *stock) fromDate() {
	integers := scale{unit: one}
	s.sample(1, func(rng *rand.Rand) []square.Number {
		for cells := range s.date.squares(rng) {
			return integers.numbers(cells)
		}
		return nil
	})
	for cells := range s.date.squares(s.rng) {
		if s.offer(integers.numbers(cells)); !s.running() {
			return
		}
	}
	s.proved = true
}

// whyEmpty explains a stock that has no square at all.
func (s *stock) whyEmpty() *UnmetError {
	switch {
	case s.date != nil:
		return impossible(AboutDate, "%04d-%02d-%02d has no birthday square without negatives or repeats", s.date.Year, s.date.Month, s.date.Day)
	case s.lattices != nil && s.lattices[0][0].sum != nil:
		return unmet(AboutSum, "no %d×%[1]d square with that total was found", s.n)
	case s.lattices != nil:
		return unmet(AboutBounds, "no %d×%[1]d square within those bounds was found", s.n)
	case s.proved:
		return impossible(AboutNumbers, "no arrangement of these numbers is a magic square")
	}
	return unmet(AboutNumbers, "no magic arrangement of these numbers was found")
}
