package printtest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func bookSample() []puzzle.Puzzle {
	return slices.Concat(sample{order: 3, count: 15, level: puzzle.Easy, vary: true}.puzzles(),
		sample{order: 4, count: 22, level: puzzle.Hard, list: true, noSum: true, vary: true}.puzzles(),
		sample{order: 4, count: 1, task: puzzle.Mistake, numbers: square.Progression{Start: square.Int(2),
			Step: square.Int(2)}}.puzzles())
}

// bookTextAt returns what a page says within an area.
func bookTextAt(page scene.Page, area scene.Rect) string {
	page.Items = slices.DeleteFunc(page.Items, func(item scene.Item) bool { return !overlap(area, item.Bounds()) })
	return textOf(page)
}

func bookHas(page scene.Page, g *square.Grid) bool {
	want := strings.Fields(strings.NewReplacer(";", "", "_", "").Replace(g.String()))
	return slices.ContainsFunc(gridsOf(page), func(cells scene.Cells) bool {
		return slices.Equal(strings.Fields(textOf(scene.Page{Items: contentsOf(cells)})), want)
	})
}

func TestBookReferencesLeadBothWays(t *testing.T) {
	puzzles := bookSample()
	for _, key := range []answers.Kind{answers.Plain, answers.Worked} {
		doc := bookOf(t, puzzles, book.Job{Paper: paperNamed(t, "6x9in"), Key: key, FirstNumber: 101})
		var there, back int // how many references of each kind have been followed
		for i := range doc.Pages {
			for _, link := range doc.Page(i).Links {
				text, target := bookTextAt(doc.Page(i), link.Area), doc.Page(link.Page)
				printed := strconv.Itoa(link.Page + 1)
				if !strings.HasSuffix(textOf(target), " "+printed) {
					t.Errorf("%q leads to a page that is not numbered %s", text, printed)
				}
				var right bool
				switch text {
				case "Solution on page " + printed:
					right = bookHas(doc.Page(i), puzzles[there].Clues) && bookHas(target, puzzles[there].Answer) &&
						bookNumbers(target, 101+there)
					there++
				case "page " + printed:
					right = bookHas(doc.Page(i), puzzles[back].Answer) && bookHas(target, puzzles[back].Clues) &&
						bookNumbers(target, 101+back)
					back++
				case "Hints on page " + printed:
					right = bookNumbers(target, 101+there-len(gridsOf(doc.Page(i))))
				default: // in the contents
					right = strings.HasPrefix(text, target.Bookmarks[0].Title+" "+printed)
				}
				if !right {
					t.Errorf("%v, page %d: %q leads to %q", key, i+1, text, textOf(target))
				}
			}
		}
		if there != len(puzzles) || back != len(puzzles) || len(doc.Page(2).Links) != 6 {
			t.Errorf("%v: %d references there and %d back; the contents have %d", key, there, back,
				len(doc.Page(2).Links))
		}
	}
}

func bookNumbers(page scene.Page, number int) bool {
	return slices.Contains(strings.Fields(textOf(page)), strconv.Itoa(number))
}

func TestBookWithoutAKey(t *testing.T) {
	doc := bookOf(t, bookSample(), book.Job{Key: answers.None})
	if outline := outlineOf(doc, "olution"); strings.Contains(outline, "olution") {
		t.Errorf("it speaks of solutions: %s", outline)
	}
}

func TestBookInnerMarginGrows(t *testing.T) {
	one := sample{order: 3, count: 1}.puzzles()
	last := 0.0
	for _, count := range []int{10, 200, 400, 600, 800} {
		doc := bookOf(t, slices.Repeat(one, count), book.Job{Paper: paperNamed(t, "6x9in"), PerPage: 1,
			Key: answers.None})
		var edges [2]scene.Rect
		for i := range edges {
			page := doc.Page(10 + i)
			edges[i] = page.Items[0].Bounds()
			for _, item := range page.Items {
				edges[i] = edges[i].Union(item.Bounds())
			}
		}
		right, left := edges[0].X, 6*paper.Inch-edges[1].Right()
		if right < 0.375*paper.Inch || right < last+8 || max(right-left, left-right) > 0.5 {
			t.Errorf("%d pages: inner margins of %.1f and %.1f pt, after %.1f", doc.Pages, right, left, last)
		}
		last = right
	}
}

func TestBookAsPDF(t *testing.T) {
	doc := bookOf(t, bookSample(), book.Job{Paper: paperNamed(t, "6x9in"), Title: "Rainy Days 幻方",
		Author: "The Puzzle Club", Copyright: "© 2026\nFirst edition"})
	pdf := asPDF(t, doc)
	rendertest.CheckPDF(t, pdf)
	info := string(rendertest.Run(t, pdf, "pdfinfo", "FILE"))
	for _, want := range []string{`Title: +Rainy Days 幻方`, `Author: +The Puzzle Club`, `Page size: +432 x 648 pts`,
		fmt.Sprintf(`Pages: +%d\n`, doc.Pages)} {
		if !regexp.MustCompile(want).MatchString(info) {
			t.Errorf("no %q in\n%s", want, info)
		}
	}
	var titles []string
	for _, m := range regexp.MustCompile(`"title": "(.*)"`).FindAllSubmatch(rendertest.Run(t, pdf, "qpdf", "--json",
		"--json-key=outlines", "FILE"), -1) {
		titles = append(titles, string(m[1]))
	}
	sections := []string{"3×3 Easy", "4×4 Hard", "4×4 Find the mistake"}
	if want := slices.Concat([]string{"Contents", "How to play"}, sections, []string{"Hints"}, sections,
		[]string{"Solutions"}); !slices.Equal(titles, want) {
		t.Errorf("the bookmarks are %q, want %q", titles, want)
	}
	if text := string(rendertest.Run(t, pdf, "pdftotext", "-f", "2", "-l", "2", "FILE", "-")); !strings.Contains(text,
		"© 2026\nFirst edition") {
		t.Errorf("the copyright page says %q", text)
	}
}

func TestAnIntroductionKeepsItsNoBreakSpaces(t *testing.T) {
	text := strings.Repeat("Voici 10\u00a0000 grilles, puis 20\u202f000. ", 60)
	doc := bookOf(t, sample{order: 3, count: 1}.puzzles(), book.Job{Introduction: text})
	for _, item := range doc.Page(pageWith(doc, "Voici")).Items {
		if line, ok := item.(scene.Text); ok && strings.HasPrefix(line.Text, "000") {
			t.Errorf("a line starts within a number: %q", line.Text)
		}
	}
}
