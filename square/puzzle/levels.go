package puzzle

import "example.com/magicsquare.git/square/puzzle/internal/deduce"

// A style is which rules a puzzle prints.
type style struct{ total, list bool }

var (
	noRules      = style{}
	totalOnly    = style{total: true}
	totalAndList = style{total: true, list: true}
)

// styles lists what a level's puzzles may print, the plainest that suits it
// first. All the puzzles of a part share one, and so share one instruction.
func styles(order int, level Level) []style {
	switch {
	case level == Easy:
		return []style{totalOnly}
	case order == 3 && level == Medium:
		return []style{noRules, totalAndList}
	case order == 3 && level == Hard:
		return []style{noRules, totalOnly, totalAndList}
	case level == Medium || level == Hard:
		return []style{totalAndList, noRules}
	}
	return []style{totalAndList}
}

// A span is the integers from least to most.
type span struct{ least, most int }

// usualBlanks returns the blanks that a level has when none are asked for, and
// whether the level is offered at that order.
func usualBlanks(order int, level Level) (span, bool) {
	small := [...][Expert + 1]span{
		3: {Easy: {3, 4}, Medium: {5, 5}, Hard: {6, 6}},
		4: {Easy: {6, 7}, Medium: {8, 9}, Hard: {10, 11}, Expert: {11, 12}},
		5: {Easy: {9, 11}, Medium: {12, 13}, Hard: {14, 15}, Expert: {16, 16}},
		6: {Easy: {12, 13}, Medium: {15, 17}, Hard: {18, 19}, Expert: {20, 20}},
	}
	if order < len(small) {
		return small[order][level], small[order][level] != span{}
	}
	switch level {
	case Easy:
		return span{2*order - 2, 2 * order}, true
	case Medium:
		return span{2*order + 3, 2*order + 5}, true
	case Hard:
		return span{3*order - 1, 3 * order}, order <= mostHardOrder
	}
	return span{3*order + 1, 3*order + 2}, order <= mostHardOrder
}

// fewestBlanks keeps a nearly full grid from passing for more than Easy.
func fewestBlanks(order int, level Level) int {
	if level == Easy {
		return 1
	}
	return min((order*order+2)/3, 2*order)
}

// mostEasyBlanks is exact. Each step uses up a line, and one line follows from
// the others; at orders 3 and 4, trying every pattern shows one fewer.
func mostEasyBlanks(order int) int {
	if order <= 4 {
		return 2 * order
	}
	return 2*order + 1
}

// The largest orders with Hard and Expert, and with blanks beyond every level.
const (
	mostHardOrder    = 9
	mostUnratedOrder = 6
)

// mostBlanks bounds what a level can have. Without the list, only the lines
// decide, and they settle no more gaps than there are independent ones.
func mostBlanks(order int, level Level, st style) int {
	switch {
	case level == Easy:
		return mostEasyBlanks(order)
	case st.list:
		return min(order*order-1, deduce.MaxListed)
	case st.total:
		return 2*order + 1
	}
	return 2 * order
}
