package pdf

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/glyph"
	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

func write(t testing.TB, pages ...scene.Page) []byte {
	t.Helper()
	return rendertest.Paint(t, Write, rendertest.Document(1, pages...))
}

// operators returns the file with its streams inflated.
func operators(t *testing.T, file []byte) string {
	t.Helper()
	return string(rendertest.Run(t, file, "qpdf", "--qdf", "FILE", "-"))
}

// sixGrids returns a worksheet's page.
func sixGrids(t testing.TB, title string) scene.Page {
	page := rendertest.WhitePage(595.28, 841.89, rendertest.Line(title, 20, 50, 60)...)
	for i := range 6 {
		page.Add(rendertest.Grid(t, 4, scene.Pt(60+260*float64(i%2), 100+240*float64(i/2)), 50).Cells())
	}
	return page
}

func TestTheFileIsSoundAndNamesTheFontsItUses(t *testing.T) {
	for want, page := range map[string]scene.Page{
		"[Andika-Bold Andika-Regular NotoSans-Regular NotoSansSC-Regular]": rendertest.Sampler(t),
		"[Andika-Regular]": sixGrids(t, "Squares"),
		"[]":               rendertest.WhitePage(100, 100),
	} {
		file := write(t, page)
		if got := fmt.Sprint(rendertest.CheckPDF(t, file)); got != want {
			t.Errorf("fonts %s, want %s", got, want)
		}
		if len(file) > 30_000 {
			t.Errorf("%s: %d bytes, so the fonts are hardly subsets", want, len(file))
		}
	}
}

func TestNumbersReadBackInTheirCells(t *testing.T) {
	grid := rendertest.Grid(t, 12, scene.Pt(40, 70), 41.37)
	cells := grid.Cells()
	page := rendertest.ReadPDF(t, write(t, rendertest.WhitePage(600, 600, cells)))[0]
	for i := range 144 {
		at := square.Cell{Row: i / 12, Col: i % 12}
		middle := cells.Cell(at.Row, at.Col).Inset(18)
		if got, want := page.TextIn(middle), grid.Numbers.At(at).String(); got != want {
			t.Errorf("the middle of %v has %q, want %q", at, got, want)
		}
	}
}

func TestTextReadsBackAsTyped(t *testing.T) {
	// The bytes of č, Ĩ, ĩ and Ŝ are a carriage return, brackets and a backslash.
	for _, text := range []string{
		`<b>&"{nb}\`, "(a)) ((b", "čĨĩŜ", "Nguyễn Магия Ωμέγα", "九子斜排，上下对易。喆珺瑄", "endstream%deflated",
	} {
		page := rendertest.WhitePage(400, 50, rendertest.Line(text, 14, 10, 30)...)
		if got := rendertest.ReadPDF(t, write(t, page))[0].Text(); got != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
}

func TestPageSizesAreExact(t *testing.T) {
	sizes := [][2]float64{{432, 648}, {498.9, 708.66}, {841.89, 595.28}, {432, 648}}
	var pages []scene.Page
	for _, size := range sizes {
		pages = append(pages, rendertest.WhitePage(size[0], size[1], rendertest.Line("x", 10, 20, 30)...))
	}
	for i, page := range rendertest.ReadPDF(t, write(t, pages...)) {
		if [2]float64{page.Width, page.Height} != sizes[i] ||
			page.TextIn(scene.Rect{X: 20, Y: 20, W: 10, H: 10}) != "x" {
			t.Errorf("page %d is %+v, want %v", i, page, sizes[i])
		}
	}
}

func TestAPagePastTheLimitOfReadersShrinks(t *testing.T) {
	wide := rendertest.WhitePage(2*longestSide, 2000, rendertest.Line("x", 100, 20000, 1000)...)
	page := rendertest.ReadPDF(t, write(t, wide))[0]
	if page.Width != longestSide || page.Height != 1000 || math.Abs(page.Words[0].X-10000) > 0.1 {
		t.Errorf("got %+v", page)
	}
}

func TestGreysUseBlackInkAlone(t *testing.T) {
	page := sixGrids(t, "Grey")
	mosaic := rendertest.Ramp(201, 2, scene.Point{}, 0.1)
	mosaic.Fills = []scene.Color{scene.Grey(9), scene.Grey(99)}
	page.Add(scene.Box{Rect: scene.Rect{W: 10, H: 10}, Fill: scene.Grey(230)}, mosaic)
	ops := operators(t, write(t, page))
	found := regexp.MustCompile(`(?m) (rg|RG|k|K|gs)$|RGB|Transparency|^1 g$`).FindString(ops)
	if found != "" || !strings.Contains(ops, "0.902 g") {
		t.Errorf("found %q, or no grey tint", found)
	}
}

func TestMetadata(t *testing.T) {
	doc := rendertest.Document(1, sixGrids(t, "x"))
	doc.Title, doc.Author, doc.Language = `<b>&"{nb}\ (幻方) 😀`, "Nguyễn /CreationDate", "zh-Hant"
	file := rendertest.Paint(t, Write, doc)
	info := strings.Join(strings.Fields(string(rendertest.Run(t, file, "pdfinfo", "-enc", "UTF-8", "FILE"))), " ")
	want := "Title: " + doc.Title + " Author: " + doc.Author + " Custom Metadata: no"
	if !strings.HasPrefix(info, want) {
		t.Errorf("got %s\nwant %s, and no date or producer", info, want)
	}
	if !strings.Contains(operators(t, file), "/Lang (zh-Hant)") {
		t.Error("the language is missing")
	}
}

func TestABareFileHasOnlyItsPages(t *testing.T) {
	page := sixGrids(t, "x")
	page.Bookmarks, page.Links = []scene.Bookmark{{Title: "x"}}, []scene.Link{{Area: scene.Rect{W: 9, H: 9}}}
	doc := rendertest.Document(1, page)
	doc.Title, doc.Author, doc.Language, doc.Bare = "A", "B", "en", true
	file := rendertest.Paint(t, Write, doc)
	rendertest.CheckPDF(t, file)
	extras := regexp.MustCompile(`/(Info|Title|Author|Lang|Annots|Outlines|PageMode)\b`)
	if found := extras.FindAll(file, -1); found != nil {
		t.Errorf("it has %s", found)
	}
}

func TestTurnedTextIsTextAndLooksLikeItsOutlines(t *testing.T) {
	turned := glyph.Turned(rendertest.Line("Spine", 40, 30, 20)[0].(scene.Text))
	outlines, after := turned, rendertest.Line("next", 40, 70, 60)[0]
	outlines.Turned = nil
	file := write(t, rendertest.WhitePage(200, 150, turned, after), rendertest.WhitePage(200, 150, outlines, after))
	if pages := rendertest.ReadPDF(t, file); !strings.Contains(pages[0].Text(), "Spine") || pages[1].Text() != "next" {
		t.Errorf("read %+v", pages)
	}
	got, want := rendertest.RasterisePDF(t, file, 0, 300), rendertest.RasterisePDF(t, file, 1, 300)
	if err := rendertest.Compare(got, want, rendertest.OtherPainter()); err != nil {
		t.Error(err)
	}
}

func TestTurnedTextInAnotherFaceCostsTheFirstNoGlyphs(t *testing.T) {
	spine := rendertest.Line("b", 40, 30, 20)[0].(scene.Text)
	spine.Face = fonts.Set{}.Digits(fonts.Bold)
	before, after := rendertest.Line("a", 40, 70, 50)[0], rendertest.Line("b", 40, 70, 100)[0]
	file := write(t, rendertest.WhitePage(150, 150, before, glyph.Turned(spine), after))
	want := write(t, rendertest.WhitePage(150, 150, glyph.Turned(spine), before, after))
	if !slices.EqualFunc(fontFiles(t, file), fontFiles(t, want), bytes.Equal) {
		t.Error("the embedded fonts depend on the order of the texts")
	}
}

type bookmark struct {
	Title string
	Page  int `json:"destpageposfrom1"`
	Kids  []bookmark
}

func TestBookmarksAndLinks(t *testing.T) {
	pages := slices.Repeat([]scene.Page{sixGrids(t, "x")}, 3)
	pages[0].Bookmarks = []scene.Bookmark{{Title: "Puzzles", Depth: 1}, {Title: "幻方 (3×3) 😀", Depth: 3}}
	pages[1].Bookmarks = []scene.Bookmark{{Title: "4×4", Depth: 1}}
	pages[2].Bookmarks = []scene.Bookmark{{Title: "Answers"}}
	pages[0].Links = []scene.Link{{Area: scene.Rect{X: 10, Y: 20, W: 30, H: 40}, Page: 2}, {Page: 3}}
	file := write(t, pages...)
	rendertest.CheckPDF(t, file)

	var found struct {
		Outlines []bookmark
		Pages    []struct{ Object string }
	}
	report := rendertest.Run(t, file, "qpdf", "--json", "--json-key=outlines", "--json-key=pages", "FILE")
	if err := json.Unmarshal(report, &found); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(found.Outlines); got != "[{Puzzles 1 [{幻方 (3×3) 😀 1 []} {4×4 2 []}]} {Answers 3 []}]" {
		t.Error(got)
	}
	link := "/Rect [10.00 821.89 40.00 781.89] /Border [0 0 0] /Dest [" + found.Pages[2].Object
	if !bytes.Contains(file, []byte(link)) || bytes.Count(file, []byte("/Subtype /Link")) != 1 {
		t.Errorf("want just one link, with %s", link)
	}
}

func TestBytesDoNotDependOnTheRunOrTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	sampler := rendertest.Sampler(t)
	pages := []scene.Page{sixGrids(t, "一"), sampler, sixGrids(t, "Ω"), sixGrids(t, "b"), sampler}
	first := write(t, pages...)
	for cores := 1; cores <= 4; cores++ {
		runtime.GOMAXPROCS(cores)
		if !bytes.Equal(first, write(t, pages...)) {
			t.Errorf("%d cores write other bytes", cores)
		}
	}
}

func TestFilledCellsShowNoSeams(t *testing.T) {
	cells := rendertest.Ramp(30, 30, scene.Pt(-0.3, -0.3), 3.43)
	picture := rendertest.RasterisePDF(t, write(t, rendertest.WhitePage(100, 100, cells)), 0, 72)
	for i := range 100 * 100 {
		if _, green, _, _ := picture.At(i%100, i/100).RGBA(); green>>8 > 62 { // 60 in every fill
			t.Fatalf("the paper shows at %d,%d", i%100, i/100)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, c := range []struct {
		title string
		pages int
	}{{"Squares", 1}, {"幻方练习", 1}, {"Squares", 1000}, {"Squares", 10000}} {
		b.Run(fmt.Sprint(c.title, " ", c.pages), func(b *testing.B) {
			pages := slices.Repeat([]scene.Page{sixGrids(b, c.title)}, c.pages)
			for b.Loop() {
				b.ReportMetric(float64(len(write(b, pages...))), "bytes")
			}
		})
	}
}
