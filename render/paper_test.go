package render

import (
	"errors"
	"math"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

func TestParsePaper(t *testing.T) {
	for text, want := range map[string]struct {
		name          string
		width, height float64
	}{
		"a4": {"a4", 595.28, 841.89}, "Letter": {"letter", 612, 792}, "a5": {"a5", 419.53, 595.28}, "b5": {"b5", 498.90, 708.66},
		"A3": {"a3", 841.89, 1190.55}, "legal": {"legal", 612, 1008}, "6x9in": {"6x9in", 432, 648}, "148x210mm": {"a5", 419.53, 595.28},
		"5.5 × 8.5 in": {"5.5x8.5in", 396, 612}, "10cmx15cm": {"100x150mm", 283.46, 425.20}, "360x576pt": {"5x8in", 360, 576},
	} {
		got, err := ParsePaper(text)
		if err != nil || got.String() != want.name || math.Hypot(got.Width-want.width, got.Height-want.height) > 0.01 {
			t.Errorf("%q gives %v (%.2f×%.2f), %v; want %v", text, got, got.Width, got.Height, err, want)
		}
	}
	for _, text := range []string{"", "a9", "6x9", "6in", "x9in", "0x0in", "-6x9in", "1x9in", "6x201in", "nanx9in", "infxinfmm", "6x9x3in"} {
		if paper, err := ParsePaper(text); err == nil {
			t.Errorf("%q gives %v", text, paper)
		}
	}
	if got := (Paper{}).Landscape().Landscape().String(); got != "297x210mm" {
		t.Errorf("A4 on its side is %s", got)
	}
}

func TestPosterTakesOrdersUpToTheOneItOffers(t *testing.T) {
	poster := func(order int, numbers square.Progression, paper Paper) (*Document, error) {
		g, err := square.New(order, square.Options{Numbers: numbers})
		if err != nil {
			t.Fatal(err)
		}
		return Poster(g, PosterOptions{Paper: paper, Title: "Large"})
	}
	for _, numbers := range []square.Progression{{}, {Start: square.Frac(-7, 3), Step: square.Frac(1, 999999937)}, {Start: square.Int(5), Step: square.Int(5)}} {
		for _, order := range []int{55, 101, square.MaxOrder} {
			_, err := poster(order, numbers, Paper{})
			var unfit *FitError
			if !errors.As(err, &unfit) || unfit.About != AboutOrder || unfit.Order == 0 {
				t.Fatalf("order %d of %v: %#v", order, numbers, err)
			}
			doc, err := poster(unfit.Order, numbers, Paper{})
			if err != nil {
				t.Fatalf("order %d of %v, as offered: %v", unfit.Order, numbers, err)
			}
			page := doc.scene.Page(0)
			if grid := paperGrids(page)[0]; grid.Inks[0].Size < 4 || !paperHolds(scene.Rect{W: page.Width, H: page.Height}.Inset(12*millimetre), grid.Bounds()) {
				t.Errorf("order %d is %.1f pt in %.1f", unfit.Order, grid.Inks[0].Size, grid.Bounds())
			}
			if _, err := poster(unfit.Order+1, numbers, Paper{}); err == nil && numbers == (square.Progression{}) {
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

func TestPosterRefusesBadInput(t *testing.T) {
	g, _ := square.New(3, square.Options{})
	for want, opts := range map[string]PosterOptions{
		"each side of a page": {Paper: Paper{math.NaN(), 500}},
		"dots to the inch":    {DPI: -1},
		"title is too long":   {Title: strings.Repeat("long ", 500)},
		"U+1F600":             {Title: "😀"},
	} {
		if _, err := Poster(g, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, empty := range []*square.Grid{nil, {}} {
		if _, err := Poster(empty, PosterOptions{}); err == nil {
			t.Error("no grid makes a poster")
		}
	}
}
