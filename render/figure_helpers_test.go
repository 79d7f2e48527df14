package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

func figureGrid(t testing.TB, order int) *square.Grid {
	t.Helper()
	g, err := square.New(order, square.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func figureTyped(t testing.TB, text string) *square.Grid {
	t.Helper()
	g, err := square.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func figureHighlights(t testing.TB, texts ...string) []Highlight {
	t.Helper()
	var all []Highlight
	for _, text := range texts {
		h, err := ParseHighlight(text)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, h)
	}
	return all
}

// laidOut returns a function that takes a layout's results, and fails the test on an error.
func laidOut(t testing.TB) func(*Document, error) *Document {
	return func(d *Document, err error) *Document {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
}

func figureRefusal(t testing.TB, err error, about Subject) FitError {
	t.Helper()
	var fit *FitError
	if !errors.As(err, &fit) || fit.About != about {
		t.Fatalf("got %#v, want a FitError about subject %d", err, about)
	}
	return *fit
}

func written(t testing.TB, d *Document, f Format) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := d.Write(t.Context(), &b, f); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func figurePicture(t testing.TB, d *Document) image.Image {
	t.Helper()
	return rendertest.DecodePNG(t, written(t, d, PNG))
}

func figurePixel(picture image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
}

// figureTexts splits a page into the texts that show, a grid's numbers among
// them, and all the rest.
func figureTexts(page scene.Page) (texts []scene.Text, rest scene.Page) {
	rest, rest.Items = page, nil
	for _, item := range page.Items {
		switch item := item.(type) {
		case scene.Text:
			texts = append(texts, item)
		case scene.Cells:
			for r := range item.Order {
				var row scene.CellRow
				item.Row(r, &row)
				for _, l := range row.Labels {
					texts = append(texts, scene.Text{At: l.At, Ink: item.Inks[l.Ink], Text: string(row.Text[l.Start:l.End])})
				}
			}
			bare := item
			bare.Row = func(r int, row *scene.CellRow) {
				item.Row(r, row)
				row.Labels, row.Bars = nil, nil
			}
			rest.Add(bare)
		default:
			rest.Add(item)
		}
	}
	return texts, rest
}

func figureWords(page scene.Page) string {
	texts, _ := figureTexts(page)
	var words []string
	for _, text := range texts {
		words = append(words, text.Text)
	}
	return strings.Join(words, " ")
}

// checkLegible paints a page without its text, and requires that what lies
// under each text is one colour that contrasts with it: so no arrow, rule or
// outline touches a digit. It also keeps everything on the page.
func checkLegible(t *testing.T, d *Document, i int) {
	t.Helper()
	page := d.scene.Page(i)
	texts, rest := figureTexts(page)
	under := figurePicture(t, &Document{rendertest.Document(d.scene.Scale, rest)})
	for _, text := range texts {
		box, scale := text.Bounds(), d.scene.Scale
		fill := figurePixel(under, int(box.Centre().X*scale), int(box.Centre().Y*scale))
		if ratio := contrastRatio(fill, text.Color); ratio < 4.5 {
			t.Fatalf("%q is %v on %v: a contrast of %.2f", text.Text, text.Color, fill, ratio)
		}
		for y := int(math.Ceil(box.Y * scale)); y < int(box.Bottom()*scale); y++ {
			for x := int(math.Ceil(box.X*scale)) + 1; x < int(box.Right()*scale); x++ {
				if figurePixel(under, x, y) != fill {
					t.Fatalf("something crosses %q at %d, %d", text.Text, x, y)
				}
			}
		}
	}
	checkInside(t, page, 0)
}

func checkInside(t *testing.T, page scene.Page, margin float64) {
	t.Helper()
	for _, item := range page.Items {
		if b := item.Bounds(); !(min(b.X, b.Y, page.Width-b.Right(), page.Height-b.Bottom()) >= margin-0.01) {
			t.Fatalf("a %T at %+v leaves the page of %v×%v", item, b, page.Width, page.Height)
		}
	}
}

func checkGrey(t *testing.T, picture image.Image) {
	t.Helper()
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if c := figurePixel(picture, x, y); c.R != c.G || c.G != c.B {
				t.Fatalf("the pixel at %d, %d is %v", x, y, c)
			}
		}
	}
}

func checkPaintersAgree(t *testing.T, d *Document) {
	t.Helper()
	want := figurePicture(t, d)
	if err := rendertest.Compare(rendertest.RasteriseSVG(t, written(t, d, SVG), 72), want, rendertest.OtherPainter()); err != nil {
		t.Errorf("SVG: %v", err)
	}
	if err := rendertest.Compare(rendertest.RasterisePDF(t, written(t, d, PDF), 0, 72), want, rendertest.OtherPainter()); err != nil {
		t.Errorf("PDF: %v", err)
	}
}
