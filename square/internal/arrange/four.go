package arrange

import "math/rand/v2"

// A 4×4 square has so few arrangements that a local search seldom meets some of
// them. But seven cells settle the rest, so they can be drawn directly: five at
// random, and the last two by trying all.

// fourOrder lists the cells in the order in which they are filled.
var fourOrder = [16]int{0, 5, 10, 15, 3, 12, 6, 9, 1, 2, 13, 14, 4, 7, 8, 11}

// fourFollows gives, for a turn that is no choice, the three earlier turns that
// share the total with it: along a line, or as the four corners.
var fourFollows = [16]*[3]int{
	3: {0, 1, 2}, 5: {0, 3, 4}, 7: {4, 5, 6},
	9: {0, 4, 8}, 10: {1, 7, 8}, 11: {2, 6, 9},
	13: {1, 6, 12}, 14: {0, 5, 12}, 15: {2, 7, 14},
}

const fourRandomTurns = 8

func four(cells []int64, total int64, rng *rand.Rand, moves int) bool {
	turns := [16]int64(cells)
	for range moves {
		if fillFour(&turns, 0, total, rng) {
			for turn, cell := range fourOrder {
				cells[cell] = turns[turn]
			}
			return true
		}
	}
	return false
}

// fillFour brings a fit integer from turns[turn:] to the front, and goes on.
func fillFour(turns *[16]int64, turn int, total int64, rng *rand.Rand) bool {
	if turn == len(turns) {
		return true
	}
	take := func(i int) bool {
		turns[turn], turns[i] = turns[i], turns[turn]
		if fillFour(turns, turn+1, total, rng) {
			return true
		}
		turns[turn], turns[i] = turns[i], turns[turn]
		return false
	}
	if with := fourFollows[turn]; with != nil {
		for i, need := turn, total-turns[with[0]]-turns[with[1]]-turns[with[2]]; i < len(turns); i++ {
			if turns[i] == need {
				return take(i)
			}
		}
		return false
	}
	left := len(turns) - turn
	first := rng.IntN(left)
	for i := range left {
		if found := take(turn + (first+i)%left); found || turn < fourRandomTurns {
			return found
		}
	}
	return false
}
