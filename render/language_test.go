package render

import (
	"regexp"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

// shownText returns a page's description and every text on it, a line each.
func shownText(page scene.Page) string {
	texts := []string{page.Description}
	for _, item := range page.Items {
		switch item := item.(type) {
		case scene.Text:
			texts = append(texts, item.Text)
		case scene.Cells:
			var row scene.CellRow
			for r := 0; r < item.Order && item.Row != nil; r++ {
				item.Row(r, &row)
				texts = append(texts, string(row.Text))
			}
		}
	}
	return strings.Join(texts, "\n")
}

func TestPicturesAndTablesHaveTheLanguagesDecimalComma(t *testing.T) {
	halves := square.Progression{Start: square.Frac(1, 2), Step: square.Int(1)}
	g, _ := square.New(3, square.Options{Numbers: halves})
	g, look := g.WithNotation(square.Decimals), Look{Language: "de"}
	shown := func(doc *Document, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return shownText(doc.scene.Page(0))
	}
	var table strings.Builder
	if err := WriteHTML(t.Context(), &table, g, look); err != nil {
		t.Fatal(err)
	}
	_, cells, _ := strings.Cut(table.String(), "<tbody>")
	for _, text := range []string{
		shown(Figure(g, FigureOptions{Look: look, Sums: true, Path: true})),
		shown(Figure(g, FigureOptions{Look: Look{Language: "es", Theme: Heat}})),
		shown(Poster(g, PosterOptions{Language: "fr"})),
		shown(Steps(3, StepsOptions{Look: look, Numbers: halves, Notation: square.Decimals})),
		cells,
	} {
		if !strings.Contains(text, "8,5") || regexp.MustCompile(`\d\.\d`).MatchString(text) {
			t.Error(text)
		}
	}
}
