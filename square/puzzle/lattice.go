package puzzle

import (
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
)

// A lattice is the multiples of one unit that a square may hold. Its origin is
// where friendly numbers lie: at the mean of a line, or else nearest to 0.
type lattice struct {
	scale
	n      int
	lo, hi int64
	sum    *int64
}

// kind returns the kind asked for, or else the plainest that holds the total and bounds.
func (nums Numbers) kind() Kind {
	if nums.Kind != AnyKind {
		return nums.Kind
	}
	kind := Whole
	for _, x := range []*square.Number{nums.Sum, nums.Min, nums.Max} {
		for x != nil && (!kind.has(*x) || kind == Decimal && nums.Notation != square.Decimals) {
			kind++
		}
	}
	return kind
}

// signed reports whether the request calls for negative numbers.
func (nums Numbers) signed() bool {
	below := func(x *square.Number) bool { return x != nil && x.Sign() <= 0 }
	kind := nums.kind()
	return kind == Integer || kind != Whole && (below(nums.Sum) || below(nums.Max) || nums.Min != nil && nums.Min.Sign() < 0)
}

func (nums Numbers) lattices(order int) ([][]lattice, error) {
	rules := nums.limits()
	rules.Kind = nums.kind()
	var found []lattice
	const enough = 8
	for _, zero := range []bool{false, true} {
		if len(found) > 0 && nums.Kind != Whole {
			break
		}
		for _, perUnit := range nums.denominators(order) {
			bounds := rules.bounds()
			if nums.Min == nil && !nums.signed() {
				if bounds.lo = one.Div(perUnit); zero {
					bounds.lo = square.Number{}
				}
			}
			if l, ok := newLattice(order, perUnit, bounds, nums.Sum); ok {
				if found = append(found, l); len(found) == enough {
					break
				}
			}
		}
	}
	if len(found) == 0 {
		return nil, nums.whyNoLattice(order, rules)
	}
	// A sheet of fractions mixes its friendly denominators.
	mixed := 1
	for rules.Kind == Fraction && mixed < min(len(found), 4) && found[mixed].unit.Cmp(square.Frac(1, 12)) >= 0 {
		mixed++
	}
	return append([][]lattice{found[:mixed]}, slices.Collect(slices.Chunk(found[mixed:], 1))...), nil
}

// denominators lists those to try, the friendliest first.
func (nums Numbers) denominators(order int) []square.Number {
	given, _ := commonDenominator([]square.Number{orBlank(nums.Sum), orBlank(nums.Min), orBlank(nums.Max)})
	var list []square.Number
	switch nums.kind() {
	case Decimal:
		list = append(list, whole(10))
		for perUnit := whole(100); len(list) < 2 || list[len(list)-1].Cmp(given) < 0; perUnit = perUnit.Mul(whole(10)) {
			list = append(list, perUnit)
		}
	case Fraction:
		for _, d := range []int{4, 6, 8, 12, 10, 3, 5, 2, 16, 18, 20, 24, 15, 30, 36, 40, 48, 60} {
			list = append(list, whole(d))
		}
		for size := 1; size <= 10*order*order*order; size *= 10 {
			for _, d := range []int{1, 2, 3, 4, 6, 9} {
				if perUnit := given.Mul(whole(d * size)); perUnit != one {
					list = append(list, perUnit)
				}
			}
		}
	default:
		list = append(list, one)
	}
	return list
}

// newLattice fails if the multiples of 1/perUnit plainly make no square.
func newLattice(n int, perUnit square.Number, bounds interval, sum *square.Number) (lattice, bool) {
	bounds = bounds.times(perUnit).integers()
	totals, total := totalsWithin(bounds, n), orBlank(sum).Mul(perUnit)
	origin := bounds.clamp(square.Number{})
	if sum != nil {
		origin = floor(total.Div(whole(n)))
		if !total.IsInt() || !totals.has(total) || n == 3 && origin.Mul(whole(3)) != total {
			return lattice{}, false
		}
	}
	if totals.empty() {
		return lattice{}, false
	}
	l := lattice{scale: scale{origin.Div(perUnit), one.Div(perUnit)}, n: n}
	near := bounds.plus(point(origin.Neg())).meet(interval{square.Int(-maxIndex), square.Int(maxIndex)})
	l.lo, _ = near.lo.Int64()
	l.hi, _ = near.hi.Int64()
	if sum != nil {
		rest, _ := total.Sub(origin.Mul(whole(n))).Int64()
		l.sum = &rest
	}
	return l, true
}

func (nums Numbers) whyNoLattice(n int, rules Rules) *UnmetError {
	in, kind, total := nums.notation(), rules.Kind, orBlank(nums.Sum)
	none := func(format string, args ...any) *UnmetError {
		return impossible(AboutSum, "no %d×%d square of %s totals %s: "+format, append([]any{n, n, kind.plural(), total.Text(in)}, args...)...)
	}
	bounds := rules.bounds()
	totals := bounds.times(whole(n))
	if kind.isDiscrete() {
		totals = totalsWithin(bounds, n)
	}
	switch {
	case totals.empty() || bounds.finite() && bounds.lo == bounds.hi && n > 1:
		return impossible(AboutBounds, "every %d×%d square takes %d different %s, and the bounds hold fewer", n, n, n*n, kind.plural())
	case total.IsBlank():
	case total.Cmp(totals.lo) < 0:
		return none("different ones total at least %s", totals.lo.Text(in))
	case !totals.has(total):
		return none("different ones within the bounds total at most %s", totals.hi.Text(in))
	case !kind.has(total):
		return none("they cannot add up to that")
	case n == 3 && !kind.has(total.Div(whole(3))):
		return none("its centre would be %s", total.Div(whole(3)).Text(in))
	}
	what := "different positive " + kind.plural()
	if nums.signed() || nums.Min != nil {
		what = "different " + kind.plural()
	}
	if kind == Decimal {
		what += " with so few places"
	}
	if total.IsBlank() {
		return unmet(AboutBounds, "no %d×%d square of %s fits the bounds", n, n, what)
	}
	return unmet(AboutSum, "no %d×%d square of %s totals %s", n, n, what, total.Text(in))
}

// shows reports whether a square has what the lattice's kind was asked for: a
// number that is not whole, or, where nothing holds them back, a negative.
func (l lattice) shows(cells []square.Number) bool {
	if l.unit != one {
		return slices.ContainsFunc(cells, func(x square.Number) bool { return !x.IsInt() })
	}
	return l.sum != nil || l.lo > -maxIndex || l.origin.Sign() != 0 || slices.MinFunc(cells, square.Number.Cmp).Sign() < 0
}

// window returns the given number of integers around the origin, or as many as fit.
func (l lattice) window(width int64) (first, last int64) {
	first = max(l.lo, min(-(width-1)/2, l.hi-width+1))
	return first, min(l.hi, first+width-1)
}

// progression returns one with the smallest step that has the lattice's total.
func (l lattice) progression() (square.Progression, bool) {
	n := int64(l.n)
	if l.sum == nil {
		first, _ := l.window(n * n)
		return square.Progression{Start: l.number(first), Step: l.unit}, true
	}
	for step := int64(1); step <= 2; step++ {
		twice := 2**l.sum - n*(n*n-1)*step
		if first := twice / (2 * n); twice%(2*n) == 0 && first >= l.lo && first+(n*n-1)*step <= l.hi {
			return square.Progression{Start: l.number(first), Step: l.unit.Mul(square.Int(step))}, true
		}
	}
	return square.Progression{}, false
}

// randomSet returns n² different integers from a window, in rising order, that
// n lines can share equally, with the lattice's total if it has one. The window
// must be at least two wider than n², unless the lattice itself is not.
func (l lattice) randomSet(rng *rand.Rand, width int64) []int64 {
	first, last := l.window(width)
	n, slots := int64(l.n), rng.Perm(int(last-first+1))
	set, taken := slots[:n*n], make([]bool, len(slots))
	total := first * n * n
	for _, k := range set {
		taken[k], total = true, total+int64(k)
	}
	excess := (total%n + n) % n
	if l.sum != nil {
		excess = total - n**l.sum
	}
	for excess != 0 {
		i, move := rng.IntN(len(set)), 1+rng.Int64N(min(max(excess, -excess), last-first))
		if excess > 0 {
			move = -move
		}
		if to := set[i] + int(move); to >= 0 && to < len(taken) && !taken[to] {
			taken[set[i]], taken[to], set[i] = false, true, to
			excess += move
		}
	}
	var values []int64
	for k, ok := range taken {
		if ok {
			values = append(values, first+int64(k))
		}
	}
	return values
}

// squaresOfThree returns the 3×3 squares, up to turns and flips, that fit a
// window of the given width and none narrower, and whether wider ones may exist.
// All are c plus 0, ±a, ±b, ±(a+b) and ±(b-a), for some 0 < a < b other than 2a.
func (l lattice) squaresOfThree(width int64) (squares [][]int64, more bool) {
	first, last := l.window(width)
	if last-first+1 < width || l.sum != nil && width > 2*min(-l.lo, l.hi)+1 {
		return nil, false
	}
	end, inward := last, int64(-1)
	if before, _ := l.window(width - 1); before != first {
		end, inward = first, 1
	}
	for reach := int64(4); 2*reach < width; reach++ {
		c := end + inward*reach
		for a := int64(1); 2*a < reach && (l.sum == nil || c == 0); a++ {
			if b := reach - a; b != 2*a {
				squares = append(squares, []int64{c + b, c - a - b, c + a, c + a - b, c, c + b - a, c - a, c + a + b, c - b})
			}
		}
	}
	return squares, true
}
