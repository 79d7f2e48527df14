package render

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func bookSample() []puzzle.Puzzle {
	return slices.Concat(paperSample{order: 3, count: 15, level: puzzle.Easy, vary: true}.puzzles(),
		paperSample{order: 4, count: 22, level: puzzle.Hard, list: true, noSum: true, vary: true}.puzzles(),
		paperSample{order: 4, count: 1, task: puzzle.Mistake, numbers: square.Progression{Start: square.Int(2), Step: square.Int(2)}}.puzzles())
}

// bookTextAt returns what a page says within an area.
func bookTextAt(page scene.Page, area scene.Rect) string {
	page.Items = slices.DeleteFunc(page.Items, func(item scene.Item) bool { return !paperOverlap(area, item.Bounds()) })
	return paperText(page)
}

func bookHas(page scene.Page, g *square.Grid) bool {
	want := strings.Fields(strings.NewReplacer(";", "", "_", "").Replace(g.String()))
	return slices.ContainsFunc(paperGrids(page), func(cells scene.Cells) bool {
		return slices.Equal(strings.Fields(paperText(scene.Page{Items: paperContents(cells)})), want)
	})
}

func TestBookReferencesLeadBothWays(t *testing.T) {
	puzzles := bookSample()
	for _, key := range []Key{Answers, Worked} {
		book := bookOf(t, puzzles, BookOptions{Paper: paperNamed(t, "6x9in"), Key: key, FirstNumber: 101})
		var there, back int // how many references of each kind have been followed
		for i := range book.Pages() {
			for _, link := range book.scene.Page(i).Links {
				text, target := bookTextAt(book.scene.Page(i), link.Area), book.scene.Page(link.Page)
				printed := strconv.Itoa(link.Page + 1)
				if !strings.HasSuffix(paperText(target), " "+printed) {
					t.Errorf("%q leads to a page that is not numbered %s", text, printed)
				}
				var right bool
				switch text {
				case "Solution on page " + printed:
					right = bookHas(book.scene.Page(i), puzzles[there].Clues) && bookHas(target, puzzles[there].Answer) && bookNumbers(target, 101+there)
					there++
				case "page " + printed:
					right = bookHas(book.scene.Page(i), puzzles[back].Answer) && bookHas(target, puzzles[back].Clues) && bookNumbers(target, 101+back)
					back++
				default: // in the contents
					right = link.Page%2 == 0 && strings.HasPrefix(text, target.Bookmarks[0].Title+" "+printed)
				}
				if !right {
					t.Errorf("%v, page %d: %q leads to %q", key, i+1, text, paperText(target))
				}
			}
		}
		if there != len(puzzles) || back != len(puzzles) || len(book.scene.Page(2).Links) != 5 {
			t.Errorf("%v: %d references there and %d back; the contents have %d", key, there, back, len(book.scene.Page(2).Links))
		}
	}
}

func bookNumbers(page scene.Page, number int) bool {
	return slices.Contains(strings.Fields(paperText(page)), strconv.Itoa(number))
}

func TestBookWithoutAKey(t *testing.T) {
	book := bookOf(t, bookSample(), BookOptions{Key: NoKey})
	if outline := sheetOutline(book, "olution"); strings.Contains(outline, "olution") {
		t.Errorf("it speaks of solutions: %s", outline)
	}
}

func TestBookInnerMarginGrows(t *testing.T) {
	one := paperSample{order: 3, count: 1}.puzzles()
	last := 0.0
	for _, count := range []int{10, 200, 400, 600, 800} {
		book := bookOf(t, slices.Repeat(one, count), BookOptions{Paper: paperNamed(t, "6x9in"), PerPage: 1, Key: NoKey})
		var edges [2]scene.Rect
		for i := range edges {
			page := book.scene.Page(8 + i)
			edges[i] = page.Items[0].Bounds()
			for _, item := range page.Items {
				edges[i] = edges[i].Union(item.Bounds())
			}
		}
		right, left := edges[0].X, 6*inch-edges[1].Right()
		if right < 0.375*inch || right < last+8 || max(right-left, left-right) > 0.5 {
			t.Errorf("%d pages: inner margins of %.1f and %.1f pt, after %.1f", book.Pages(), right, left, last)
		}
		last = right
	}
}

func TestBookExampleGivesNoAnswerAway(t *testing.T) {
	puzzles := paperSample{order: 3, count: 9, vary: true}.puzzles()
	for range 20 {
		example := bookExample(puzzles)
		for _, p := range puzzles {
			for turn, g := 0, p.Answer; turn < 8; turn, g = turn+1, paperFlip(g, turn%2 == 0) {
				if g.String() == example.Answer.String() {
					t.Fatalf("the example is a turn of %v", p.Answer)
				}
			}
		}
		example.Answer = paperFlip(example.Answer, false)
		puzzles = append(puzzles, *example)
	}
}

func TestBookAsPDF(t *testing.T) {
	book := bookOf(t, bookSample(), BookOptions{Paper: paperNamed(t, "6x9in"), Title: "Rainy Days 幻方", Author: "The Puzzle Club", Copyright: "© 2026\nFirst edition"})
	pdf := written(t, book, PDF)
	rendertest.CheckPDF(t, pdf)
	info := string(rendertest.Run(t, pdf, "pdfinfo", "FILE"))
	for _, want := range []string{`Title: +Rainy Days 幻方`, `Author: +The Puzzle Club`, `Page size: +432 x 648 pts`, fmt.Sprintf(`Pages: +%d\n`, book.Pages())} {
		if !regexp.MustCompile(want).MatchString(info) {
			t.Errorf("no %q in\n%s", want, info)
		}
	}
	var titles []string
	for _, m := range regexp.MustCompile(`"title": "(.*)"`).FindAllSubmatch(rendertest.Run(t, pdf, "qpdf", "--json", "--json-key=outlines", "FILE"), -1) {
		titles = append(titles, string(m[1]))
	}
	sections := []string{"3×3 Easy", "4×4 Hard", "4×4 Find the mistake"}
	if want := slices.Concat([]string{"Contents", "How to play"}, sections, sections, []string{"Solutions"}); !slices.Equal(titles, want) {
		t.Errorf("the bookmarks are %q, want %q", titles, want)
	}
	if text := string(rendertest.Run(t, pdf, "pdftotext", "-f", "2", "-l", "2", "FILE", "-")); !strings.Contains(text, "© 2026\nFirst edition") {
		t.Errorf("the copyright page says %q", text)
	}
}
