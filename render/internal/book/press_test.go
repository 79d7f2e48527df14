package book

import (
	"testing"

	"example.com/magicsquare.git/internal/press"
	"example.com/magicsquare.git/render/internal/paper"
)

func TestWhatThePressBinds(t *testing.T) {
	for name, want := range map[string][2]int{ // on white and on cream; none for a size that it does not take
		"4x6in": {828, 776}, "8x10in": {828, 776}, "8.25x6in": {800, 750}, "a4": {780, 730}, "letter": {590, 550},
		"3.9x6in": {}, "4x5.9in": {}, "legal": {}, "11x8.5in": {},
	} {
		size, err := paper.Parse(name)
		var got [2]int
		if checkTrim(size) == nil {
			got = [2]int{press.MostPages(size.Width, false), press.MostPages(size.Width, true)}
		}
		if err != nil || got != want {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, want)
		}
	}
}
