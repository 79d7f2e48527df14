package printtest

import (
	"errors"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/poster"
	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

func TestPosterTakesOrdersUpToTheOneItOffers(t *testing.T) {
	poster := func(order int, numbers square.Progression, size paper.Size) (scene.Document, error) {
		g, err := square.New(order, square.Options{Numbers: numbers})
		if err != nil {
			t.Fatal(err)
		}
		return layPoster(g, size, "Large")
	}
	for _, numbers := range []square.Progression{{}, {Start: square.Frac(-7, 3), Step: square.Frac(1, 999999937)},
		{Start: square.Int(5), Step: square.Int(5)}} {
		for _, order := range []int{55, 101, square.MaxOrder} {
			_, err := poster(order, numbers, paper.A4)
			var unfit *fit.Error
			if !errors.As(err, &unfit) || unfit.About != fit.AboutOrder || unfit.Order == 0 {
				t.Fatalf("order %d of %v: %#v", order, numbers, err)
			}
			doc, err := poster(unfit.Order, numbers, paper.A4)
			if err != nil {
				t.Fatalf("order %d of %v, as offered: %v", unfit.Order, numbers, err)
			}
			page := doc.Page(0)
			if grid := gridsOf(page)[0]; grid.Inks[0].Size < 4 ||
				!holds(scene.Rect{W: page.Width, H: page.Height}.Inset(12*paper.MM), grid.Bounds()) {
				t.Errorf("order %d is %.1f pt in %.1f", unfit.Order, grid.Inks[0].Size, grid.Bounds())
			}
			if _, err := poster(unfit.Order+1, numbers, paper.A4); err == nil && numbers == (square.Progression{}) {
				t.Errorf("order %d fits too", unfit.Order+1)
			}
			if unfit.Paper != "" {
				if _, err := poster(order, numbers, paperNamed(t, unfit.Paper)); err != nil {
					t.Errorf("on %s, as offered: %v", unfit.Paper, err)
				}
			} else if order == 55 && numbers == (square.Progression{}) {
				t.Error("no paper is offered for order 55")
			}
		}
	}
}

func TestPosterReadsBack(t *testing.T) {
	g, _ := square.New(6, square.Options{Numbers: square.Progression{Start: square.Frac(-7, 4),
		Step: square.Frac(1, 4)}})
	poster, err := layPoster(g, paper.A4, "Quarters")
	if err != nil {
		t.Fatal(err)
	}
	rendertest.CheckPDF(t, asPDF(t, poster))
	page := readPages(t, poster)[0]
	if got := page.grid(gridsOf(page.drawn)[0]); got.String() != g.String() ||
		!strings.Contains(page.Text(), "Quarters") {
		t.Errorf("got %v in %q, want %v", got, page.Text(), g)
	}
}

func TestAPosterBlamesTheTextThatIsTooLong(t *testing.T) {
	g, _ := square.New(3, square.Options{})
	long := strings.Repeat("word ", 190)
	for blamed, texts := range map[string][2]string{"title": {long, "Short"}, "caption": {"Short", long}} {
		_, err := poster.Lay(emptyDocument(texts[0], english), g, texts[1], paperNamed(t, "4x4in"), english)
		if err == nil || !strings.Contains(err.Error(), blamed) {
			t.Errorf("a long %s gives %v", blamed, err)
		}
	}
}
