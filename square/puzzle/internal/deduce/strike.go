package deduce

import (
	"math/bits"
	"slices"

	"example.com/magicsquare.git/square/puzzle/internal/linear"
)

// candidates are worked out afresh whenever the easier techniques are stuck, in
// two rounds and no more, so that every deduction has a short explanation.
type candidates struct {
	allowed [linear.MaxLines]set // the numbers in some completion of each line
	noted   []set                // first round: for each gap, what all its lines allow
	kept    []set                // second round: what completes them from the others' notes
	told    []set                // what the recorded strikes have left each gap, which later entries never undo
}

// strike fills a gap that has one candidate left, or the one gap that a number can take.
func (b *Board) strike() bool {
	b.takeNotes()
	var best []strikeOut
	for _, cell := range b.gaps {
		if !b.open[cell] {
			continue
		}
		b.kept[cell] = b.keeps(cell)
		if !b.single(b.kept[cell]) {
			continue
		}
		if b.Record == nil {
			b.fill(cell, b.least(b.kept[cell]))
			return true
		}
		if proof := b.proof(cell); best == nil || len(proof) < len(best) {
			best = proof
		}
	}
	if (best == nil || len(best) > 2) && b.onlyPlace() {
		return true
	}
	if best != nil {
		cell := best[len(best)-1].cell
		b.tellStrikes(best)
		b.fill(cell, b.least(b.kept[cell]))
	}
	return best != nil
}

func (b *Board) takeNotes() {
	if b.noted == nil {
		b.noted, b.kept = make([]set, len(b.cells)), make([]set, len(b.cells))
	}
	for i := range b.lines {
		b.allowed[i] = b.allows(&b.lines[i])
	}
	for _, cell := range b.gaps {
		b.noted[cell] = b.free
		for lines := b.through[cell]; lines != 0; lines &= lines - 1 {
			b.noted[cell] &= b.allowed[bits.TrailingZeros64(lines)]
		}
	}
}

func (b *Board) allows(l *line) (fit set) {
	if l.gaps == 2 {
		return b.paired(l.lack, b.free, b.free)
	} else if l.gaps != mostGaps {
		return b.free
	}
	for xs := b.free; xs != 0; xs &= (xs - 1) &^ fit {
		rest := b.free &^ lowest(xs)
		if pairs := b.somePairs(l.lack-b.least(xs), rest, rest); pairs != 0 {
			fit |= pairs | lowest(xs)
		}
	}
	return fit
}

// supported returns those of xs that complete a line from cell, when its other
// gaps keep to their notes.
func (b *Board) supported(l *line, cell int, xs set, notes []set) (fit set) {
	others := l.others(cell)
	if l.gaps == 2 {
		return b.paired(l.lack, xs, notes[others[0]])
	}
	for r := (rest{l.lack, notes[others[0]], notes[others[1]]}); xs != 0; xs &= xs - 1 {
		if b.admits(r, lowest(xs)) {
			fit |= lowest(xs)
		}
	}
	return fit
}

// A rest is a line with three gaps, as one of them sees it: what it lacks, and the notes of the other two.
type rest struct {
	lack   int64
	ys, zs set
}

func (b *Board) admits(r rest, x set) bool {
	return b.somePairs(r.lack-b.least(x), r.ys&^x, r.zs&^x) != 0
}

// keeps returns the numbers that every line of a gap supports. It stops once they are too many to suppose.
func (b *Board) keeps(cell int) (kept set) {
	xs, rests := b.noted[cell], make([]rest, 0, 4)
	for lines := b.through[cell]; lines != 0; lines &= lines - 1 {
		switch l := &b.lines[bits.TrailingZeros64(lines)]; l.gaps {
		case 2:
			xs = b.supported(l, cell, xs, b.noted)
		case mostGaps:
			others := l.others(cell)
			rests = append(rests, rest{l.lack, b.noted[others[0]], b.noted[others[1]]})
		}
	}
	for count := 0; xs != 0 && count <= mostCandidates; xs &= xs - 1 {
		x := lowest(xs)
		if slices.ContainsFunc(rests, func(r rest) bool { return !b.admits(r, x) }) {
			continue
		}
		if kept == 0 || b.greatest(kept) != b.least(x) {
			count++
		}
		kept |= x
	}
	return kept
}

func (b *Board) onlyPlace() bool {
	var once, twice set
	for _, cell := range b.gaps {
		if b.open[cell] {
			twice |= once & b.noted[cell]
			once |= b.noted[cell]
		}
	}
	x := lowest(once &^ twice)
	if x == 0 {
		return false
	}
	cell := b.gaps[slices.IndexFunc(b.gaps, func(cell int) bool { return b.open[cell] && b.noted[cell]&x != 0 })]
	b.tell(func() Move {
		return Move{Technique: OnlyPlace, Lines: b.linesBarring(x, cell), Fills: []Entry{{cell, b.least(x)}}}
	})
	b.fill(cell, b.least(x))
	return true
}

// linesBarring returns just enough lines to keep x out of every gap but one.
func (b *Board) linesBarring(x set, but int) []int {
	var barring uint64
	for i := range b.lines {
		if b.allowed[i]&x == 0 {
			barring |= 1 << i
		}
	}
	var needed []int
	for i := len(b.lines) - 1; i >= 0; i-- {
		uncovered := func(cell int) bool { return b.open[cell] && cell != but && b.through[cell]&barring&^(1<<i) == 0 }
		if slices.ContainsFunc(b.gaps, uncovered) {
			needed = slices.Insert(needed, 0, i)
		} else {
			barring &^= 1 << i
		}
	}
	return needed
}

// A strikeOut narrows a gap's candidates by one of its lines.
type strikeOut struct{ line, cell int }

// proof returns strikes that narrow a gap to what it keeps, none of them idle.
func (b *Board) proof(cell int) []strikeOut {
	var notes, own []strikeOut
	for _, i := range b.shortLines(cell) {
		own = append(own, strikeOut{i, cell})
		others := b.lines[i].others(cell)
		for _, other := range others[:b.lines[i].gaps-1] {
			for _, j := range b.shortLines(other) {
				if j != i {
					notes = append(notes, strikeOut{j, other})
				}
			}
		}
	}
	// Lines with three gaps are the harder to follow, so they are dropped first.
	slices.SortStableFunc(notes, func(x, y strikeOut) int { return b.lines[y.line].gaps - b.lines[x.line].gaps })
	slices.SortStableFunc(own, func(x, y strikeOut) int { return b.lines[x.line].gaps - b.lines[y.line].gaps })
	proof := slices.Concat(notes, own)
	for i := 0; i < len(proof); {
		if shorter := slices.Delete(slices.Clone(proof), i, i+1); b.replay(shorter, cell, nil) == b.kept[cell] {
			proof = shorter
		} else {
			i++
		}
	}
	return proof
}

func (b *Board) shortLines(cell int) (short []int) {
	for lines := b.through[cell]; lines != 0; lines &= lines - 1 {
		if i := bits.TrailingZeros64(lines); b.lines[i].gaps <= mostGaps {
			short = append(short, i)
		}
	}
	return short
}

// replay makes a proof's strikes from a clean slate, and returns what its gap is left with.
// Each is shown the notes as they stand before it.
func (b *Board) replay(proof []strikeOut, target int, each func(s strikeOut, notes []set, left set)) set {
	notes := make([]set, len(b.cells))
	for _, cell := range b.gaps {
		notes[cell] = b.free
	}
	for _, s := range proof {
		left := notes[s.cell] & b.allowed[s.line]
		if s.cell == target {
			left = b.supported(&b.lines[s.line], s.cell, left, notes)
		}
		if each != nil {
			each(s, notes, left)
		}
		notes[s.cell] = left
	}
	return notes[target]
}

// tellStrikes tells a proof, but for what an earlier one has shown.
func (b *Board) tellStrikes(proof []strikeOut) {
	if len(proof) == 0 {
		return
	}
	if b.told == nil {
		b.told = slices.Repeat([]set{b.free}, len(b.cells))
	}
	target := proof[len(proof)-1].cell
	b.replay(proof, target, func(s strikeOut, notes []set, left set) {
		m := Move{Technique: Strike, Lines: []int{s.line}, Cell: s.cell,
			Candidates: b.values(left), Struck: b.values(notes[s.cell] &^ left)}
		if s.cell == target && b.single(left) {
			m.Fills = []Entry{{target, b.least(left)}}
		} else if b.told[s.cell]&b.free&^left == 0 {
			return
		}
		b.told[s.cell] &= left
		for _, cell := range b.lines[s.line].cells {
			if b.open[cell] && notes[cell] != b.free && (cell == s.cell || s.cell == target) {
				m.Notes = append(m.Notes, Note{cell, b.values(notes[cell])})
			}
		}
		b.tell(func() Move { return m })
	})
}
