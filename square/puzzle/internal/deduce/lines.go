package deduce

import "math/bits"

// lastGaps fills the gap of each line that has only one.
func (b *Board) lastGaps() (progress bool) {
	for i := 0; i < len(b.lines) && b.totalKnown; i++ {
		if l := &b.lines[i]; l.gaps == 1 {
			b.tell(func() Move { return Move{Technique: LastGap, Lines: []int{i}, Fills: []Entry{{Cell: l.gap()}}} })
			b.fill(l.gap(), l.lack)
			progress = true
		}
	}
	return progress
}

func (b *Board) findTotal() bool {
	if b.totalKnown {
		return false
	}
	for i := range b.lines {
		if b.lines[i].gaps == 0 {
			b.tell(func() Move { return Move{Technique: FullLine, Lines: []int{i}} })
			b.totalKnown = true
			return true
		}
	}
	if b.unused != nil {
		b.tell(func() Move { return Move{Technique: AllNumbers} })
		b.totalKnown = true
	}
	return b.totalKnown
}

// compare applies the techniques that come from setting lines against each other.
func (b *Board) compare() bool {
	return b.n == 3 && b.center() || b.sharedGap() || b.n == 3 && b.halfway() || b.n == 4 && b.quartet()
}

// sharedGap is of use only while the total is unknown, and so without a list.
func (b *Board) sharedGap() bool {
	for i := range b.lines {
		if b.lines[i].gaps != 1 {
			continue
		}
		shared := b.lines[i].gap()
		for lines := b.through[shared]; lines != 0; lines &= lines - 1 {
			if j := bits.TrailingZeros64(lines); b.lines[j].gaps == 2 {
				cell := b.lines[j].others(shared)[0]
				b.tell(func() Move {
					return Move{Technique: SharedGap, Lines: []int{i, j}, Cell: shared, Fills: []Entry{{Cell: cell}}}
				})
				b.fill(cell, b.lines[j].lack-b.lines[i].lack)
				return true
			}
		}
	}
	return false
}

func (b *Board) center() bool {
	const center = 4
	switch {
	case b.totalKnown && b.open[center]:
		b.tell(func() Move { return Move{Technique: CentreFromTotal, Fills: []Entry{{Cell: center}}} })
		b.fill(center, b.total/3)
	case !b.totalKnown && !b.open[center]:
		b.tell(func() Move { return Move{Technique: TotalFromCentre, Cell: center} })
		b.totalKnown = true
	default:
		return false
	}
	return true
}

// halfway uses that the centre of a 3×3 square is the mean of opposite cells,
// and a corner the mean of the two side cells that do not touch it.
func (b *Board) halfway() bool {
	for _, group := range [...][3]int{{4, 3, 5}, {4, 1, 7}, {4, 0, 8}, {4, 2, 6}, {0, 5, 7}, {2, 3, 7}, {6, 1, 5}, {8, 1, 3}} {
		cell, others, ok := b.onlyGap(group[:])
		if !ok {
			continue
		}
		b.tell(func() Move {
			return Move{Technique: Halfway, Group: []int{group[0], group[1], group[2]}, Fills: []Entry{{Cell: cell}}}
		})
		if cell == group[0] {
			b.fill(cell, others/2)
		} else {
			b.fill(cell, 3*b.cells[group[0]]-others)
		}
		return true
	}
	return false
}

// quartet uses the sets of four cells that have the total in every 4×4 square:
// the corners, the centre, and the middles of opposite sides.
func (b *Board) quartet() bool {
	for _, group := range [...][4]int{{0, 3, 12, 15}, {5, 6, 9, 10}, {1, 2, 13, 14}, {4, 7, 8, 11}} {
		if cell, others, ok := b.onlyGap(group[:]); ok && b.totalKnown {
			b.tell(func() Move {
				return Move{Technique: Quartet, Group: append([]int(nil), group[:]...), Fills: []Entry{{Cell: cell}}}
			})
			b.fill(cell, b.total-others)
			return true
		}
	}
	return false
}

// onlyGap returns a group's gap and the sum of its other cells, if it has just one.
func (b *Board) onlyGap(group []int) (gap int, others int64, ok bool) {
	gaps := 0
	for _, cell := range group {
		if b.open[cell] {
			gap = cell
			gaps++
		} else {
			others += b.cells[cell]
		}
	}
	return gap, others, gaps == 1
}
