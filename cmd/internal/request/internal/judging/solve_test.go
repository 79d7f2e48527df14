package judging

import (
	"testing"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func TestAnUndecidedSearchAdvisesNothingThatWasGiven(t *testing.T) {
	x := new(square.Int(9))
	for want, rules := range map[string]puzzle.Rules{
		"give more clues": {Numbers: []square.Number{*x}},
		"give more clues, or add --sum, --min, --max, or --numbers": {},
		"give more clues, or add --max or --numbers":                {Sum: x, Kind: puzzle.Whole},
		"give more clues, or add --product or --numbers":            {Multiply: true, Min: x, Max: x},
	} {
		if got := narrowing(rules, false).In(message.English); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
