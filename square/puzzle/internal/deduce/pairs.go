package deduce

import (
	"math/bits"

	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// mostGaps is the most gaps of a line whose completions a person would list.
const mostGaps = 3

// paired returns the numbers of xs that make sum with another copy from ys.
func (b *Board) paired(sum int64, xs, ys set) (fit set) {
	if b.byValue {
		return xs & partners(sum, bits.Reverse64(ys))
	}
	for ; xs != 0; xs &= xs - 1 {
		if b.copiesOf(sum-b.least(xs))&ys&^lowest(xs) != 0 {
			fit |= lowest(xs)
		}
	}
	return fit
}

// somePair returns a copy from xs and another from ys that make sum, or 0.
func (b *Board) somePair(sum int64, xs, ys set) set {
	if bits.OnesCount64(xs) > bits.OnesCount64(ys) {
		xs, ys = ys, xs
	}
	if xs == 0 {
		return 0
	}
	for low, high := b.least(ys), b.greatest(ys); xs != 0 && sum-b.least(xs) >= low; xs &= xs - 1 {
		y := sum - b.least(xs)
		if y > high {
			continue
		}
		if partner := b.copiesOf(y) & ys &^ lowest(xs); partner != 0 {
			return lowest(xs) | lowest(partner)
		}
	}
	return 0
}

// partners returns the numbers that make sum with a different one of a set, which is given reversed.
// It serves where each number is its own bit.
func partners(sum int64, reversed set) set {
	half := set(^sum&1) << uint64(sum>>1)
	return (reversed>>uint64(63-sum) | reversed<<uint64(sum-63)) &^ half // a negative shift leaves nothing
}

// somePairs is somePair, but gives all such numbers of xs where that is quicker.
func (b *Board) somePairs(sum int64, xs, ys set) set {
	if b.byValue {
		return xs & partners(sum, bits.Reverse64(ys))
	}
	return b.somePair(sum, xs, ys)
}

// completes reports whether one or two numbers from a set make sum.
func (b *Board) completes(sum int64, count int, from set) bool {
	if count == 1 {
		return b.copiesOf(sum)&from != 0
	}
	return b.somePairs(sum, from, from) != 0
}

// A pairing settles a line with two gaps: cell takes value.
type pairing struct {
	technique   Technique
	line, cross int // cross is -1 if none is needed
	cell        int
	value       int64
	length      int // how much there is to explain
}

// pairs settles a line with two gaps by the unused numbers and one crossing line.
func (b *Board) pairs() bool {
	var fits [linear.MaxLines]set
	for i := range b.lines {
		if l := &b.lines[i]; l.gaps == 2 {
			fits[i] = b.paired(l.lack, b.free, b.free)
		}
	}
	var best pairing
	for i := 0; i < len(b.lines) && (best.length == 0 || b.Record != nil); i++ {
		if fits[i] == 0 {
			continue
		}
		for _, cell := range b.lines[i].others(-1) {
			for lines := b.through[cell]; lines != 0; lines &= lines - 1 {
				p := b.pairing(i, bits.TrailingZeros64(lines), cell, &fits)
				if p.length > 0 && (best.length == 0 || p.length < best.length) {
					best = p
				}
			}
		}
	}
	if best.length > 0 {
		b.apply(best)
	}
	return best.length > 0
}

// pairing sets line i against line j, which passes through its gap at cell.
func (b *Board) pairing(i, j, cell int, fits *[linear.MaxLines]set) pairing {
	fit, cross := fits[i], &b.lines[j]
	if b.single(fit) {
		return pairing{OnePair, i, -1, cell, b.least(fit), 1}
	}
	if i == j || cross.gaps > mostGaps {
		return pairing{}
	}
	small := b.least(fit)
	large := b.lines[i].lack - small
	if fit&^b.copiesOf(small)&^b.copiesOf(large) == 0 {
		rest := b.free &^ b.somePair(small+large, fit, fit)
		for _, v := range [2]int64{small, large} {
			if !b.completes(cross.lack-v, cross.gaps-1, rest) {
				return pairing{OnePair, i, j, cell, small + large - v, cross.gaps}
			}
		}
	}
	if both := fit & fits[j]; b.single(both) {
		return pairing{Crossing, i, j, cell, b.least(both), (bits.OnesCount64(fit) + bits.OnesCount64(fits[j])) / 2}
	}
	return pairing{}
}

func (b *Board) apply(p pairing) {
	l := &b.lines[p.line]
	other := Entry{l.others(p.cell)[0], l.lack - p.value}
	b.tell(func() Move {
		m := Move{Technique: p.technique, Lines: []int{p.line}, Fills: []Entry{{p.cell, p.value}}, Cell: p.cell}
		if p.cross >= 0 {
			m.Lines = append(m.Lines, p.cross)
		}
		if p.technique == OnePair {
			m.Value, m.Fills = other.Value, append(m.Fills, other)
		}
		return m
	})
	b.fill(p.cell, p.value)
	if p.technique == OnePair {
		b.fill(other.Cell, other.Value)
	}
}
