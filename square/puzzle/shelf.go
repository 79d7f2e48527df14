package puzzle

import (
	"slices"

	"example.com/magicsquare.git/square"
)

// A shelf deals out the answers of one order, evenly: none comes round again
// until each has had its chance. A later lap turns or flips them all, so the
// first eight laps still give different grids.
type shelf struct {
	stock *stock
	next  func() ([]square.Number, bool)
	stop  func()
	laps  bool // answers may come round again
	turns bool // and may be turned when they do

	squares [][]square.Number
	position
}

// A position is how far a shelf has got, which can be saved and restored.
type position struct {
	lap, dealt int
	returned   []loan
}

// A loan is an answer on trial.
type loan struct {
	cells []square.Number
	tries int
}

// hold tries to have so many squares in hand, and reports whether it does.
func (sh *shelf) hold(count int) bool {
	for len(sh.squares) < count {
		cells, ok := sh.next()
		if !ok {
			return false
		}
		sh.squares = append(sh.squares, cells)
	}
	return true
}

// lend returns at most count answers; none only if no more may be had.
func (sh *shelf) lend(count int) []loan {
	var loans []loan
	for len(loans) < count && sh.hold(sh.dealt+1) {
		cells := sh.squares[sh.dealt]
		if sh.turns && sh.lap%symmetries != 0 {
			cells = turned(cells, sh.stock.n, sh.lap%symmetries)
		}
		loans = append(loans, loan{cells: cells})
		sh.dealt++
	}
	again := min(count-len(loans), len(sh.returned))
	loans, sh.returned = append(loans, sh.returned[:again]...), sh.returned[again:]
	if len(loans) == 0 && sh.laps && sh.dealt > 0 {
		sh.lap, sh.dealt = sh.lap+1, 0
		return sh.lend(count)
	}
	return loans
}

// takeBack keeps an answer that gave no puzzle, for when the fresh ones are
// gone. A stubborn one must not hold up the next lap.
func (sh *shelf) takeBack(l loan) {
	const triesPerLap = 8
	if l.tries++; l.tries < triesPerLap || !sh.laps {
		sh.returned = append(sh.returned, l)
	}
}

func (sh *shelf) save() position {
	return position{sh.lap, sh.dealt, slices.Clone(sh.returned)}
}
