package main

import (
	"slices"
	"testing"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// The solver decides the requests of orders 4 to 7 among the first of the set, and a false verdict would be caught.
func TestSmallRequestsAreDecidedRightly(t *testing.T) {
	all, err := requests(t.Context(), 45, 1)
	if err != nil {
		t.Fatal(err)
	}
	l := lab{ctx: t.Context()}
	for _, r := range slices.DeleteFunc(all, func(r request) bool { return r.clues.Order() > 7 }) {
		v, err := l.ownVerdict(r)
		if err != nil || !v.decided() || r.agree(v) != nil {
			t.Fatalf("%v: %v, %v, %v", r, v.result, err, r.agree(v))
		}
		if len(v.answers) == 0 {
			continue
		}
		wrong := slices.Clone(v.answers[0])
		wrong[0] = wrong[0].Add(square.Int(1))
		if r.accepts(wrong) || r.agree(v, verdict{result: puzzle.None}) == nil {
			t.Errorf("%v: a wrong answer or verdict passes", r)
		}
	}
}
