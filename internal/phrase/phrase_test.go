package phrase

import (
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

func TestAGridHasDecimalCommasOnlyIfTheyReadBack(t *testing.T) {
	for text, want := range map[string]string{
		"8 1\n3 5": "de", "0.5 1\n_ -2.25": "de", "1.125 0.125\n3 2.250": "de", "100.5 200.5\n300.5 400.5": "de",
		"1.125 2.250\n3 _": "en", "-1.125 2\n3 4": "en",
	} {
		typed, err := square.Read([]byte(text), square.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		language := GridLanguage(typed[0].Grid, "de")
		shown := message.Math(text).In(language)
		again, err := square.Read([]byte(shown), square.ReadOptions{})
		if language != want || want == "de" && strings.Contains(shown, ".") || err != nil ||
			!slices.Equal(again[0].Grid.Cells(), typed[0].Grid.Cells()) {
			t.Errorf("%q in %s: %v, %v", shown, language, again, err)
		}
	}
}
