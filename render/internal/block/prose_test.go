package block

import (
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/scene"
)

func TestProseBreaksWhereAReaderWould(t *testing.T) {
	style := Locale{}.At(10)
	for _, c := range []struct {
		text, fits string // the width is just that of fits
		want       []string
	}{
		{"Row 2 has 3 and 7, so the gap is 15 − 3 − 7 = 5.", "Row 2 has 3 and 7, so the gap is 15 − 3",
			[]string{"Row 2 has 3 and 7, so the gap is", "15 − 3 − 7 = 5."}},
		{"Add up the row, which gives 2𝑥 + 4 + 𝑥 = 19.", "Add up the row, which gives 2𝑥 + 4",
			[]string{"Add up the row, which gives", "2x + 4 + x = 19."}},
		{"Il manque deux nombres\u00a0: 16 + 22 ou autre chose.", "Il manque deux nombres : 16 +",
			[]string{"Il manque deux nombres :", "16 + 22 ou autre chose."}},
		{"The second row would need −11, which is too low.", "The second row would need −",
			[]string{"The second row would", "need −11, which is too low."}},
		{"Si alguna línea falla, ese número queda descartado.", "Si alguna línea falla, ese número queda des",
			[]string{"Si alguna línea falla, ese número", "queda descartado."}},
		{"Then look at row 12 of the square.", "Then look at row 1",
			[]string{"Then look at", "row 12 of the", "square."}},
		{"A line of words that leaves only a short word to end on it.",
			"A line of words that leaves only a short word to end on",
			[]string{"A line of words that leaves only a short", "word to end on it."}},
	} {
		var got []string
		for _, line := range Prose(style, c.text, style.Line(c.fits).Width) {
			var text strings.Builder
			for _, item := range line.At(0, 0) {
				text.WriteString(item.(scene.Text).Text)
			}
			got = append(got, text.String())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
