package printtest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/book"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square/puzzle"
)

// sectionOf makes a section of so many puzzles, and as many examples.
func sectionOf(t *testing.T, spec puzzle.Spec, order int, level puzzle.Level, count int) book.Section {
	t.Helper()
	spec.Unlike, spec.Parts = true, slices.Repeat([]puzzle.Part{{Order: order, Level: level, Count: count}}, 2)
	batch, err := puzzle.Generate(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return book.Section{Puzzles: batch.Puzzles[:count], Examples: batch.Puzzles[count:]}
}

func plainSection(t *testing.T, order int, level puzzle.Level, count int) book.Section {
	return sectionOf(t, puzzle.Spec{}, order, level, count)
}

func pageWith(d scene.Document, text string) int {
	for i := range d.Pages {
		if strings.Contains(textOf(d.Page(i)), text) {
			return i
		}
	}
	return -1
}

func TestASectionTeachesWhatItBringsIn(t *testing.T) {
	sections := []book.Section{plainSection(t, 4, puzzle.Easy, 4), plainSection(t, 3, puzzle.Hard, 12),
		plainSection(t, 4, puzzle.Expert, 4), plainSection(t, 5, puzzle.Easy, 4)}
	doc := bookOf(t, nil, book.Job{Sections: sections, Key: answers.None})
	parts := strings.Split(textOfAll(doc), "Part ")
	for i, want := range []map[string]int{
		{"The last gap": 1, "Supposing": 0},
		{"The last gap": 0, "In every 3×3 magic square": 1, "Supposing": 0},
		{"The last gap": 0, "In every 3×3 magic square": 0, "Supposing": 1},
		{"The last gap": 1}, // which brings in nothing
	} {
		wantCounts(t, parts[i+1], want)
	}
	// The figure of a lesson shows part of an example's answer, and of no puzzle's.
	figure := gridsOf(doc.Page(pageWith(doc, "The last gap")))[0]
	shown := strings.Fields(textOf(scene.Page{Items: contentsOf(figure)}))
	shows := func(p puzzle.Puzzle) bool {
		rest := shown
		for _, x := range p.Answer.Cells() {
			if len(rest) > 0 && rest[0] == x.String() {
				rest = rest[1:]
			}
		}
		return len(rest) == 0 && len(shown) == 16-p.Clues.Blanks()+1
	}
	if !slices.ContainsFunc(sections[0].Examples, shows) || slices.ContainsFunc(sections[0].Puzzles, shows) {
		t.Errorf("the figure shows %v", shown)
	}
}

func TestEachHardPuzzleHasItsFirstStepAsAHint(t *testing.T) {
	medium, hard := plainSection(t, 4, puzzle.Medium, 3), plainSection(t, 4, puzzle.Hard, 9)
	doc := bookOf(t, nil, book.Job{Sections: []book.Section{medium, hard}})
	at := pageWith(doc, "Here is the first step")
	hints := textOf(doc.Page(at))
	for i, p := range hard.Puzzles {
		e, _ := puzzle.Explain(t.Context(), p.Clues, p.Rules)
		e.Steps[0].Unused = nil
		want := strings.Fields(fmt.Sprint(4+i, " ", face.Plain(english.Step(e.Steps[0], p.Clues.Notation()))))
		if !strings.Contains(strings.ReplaceAll(hints, " ", ""), strings.Join(want, "")) {
			t.Errorf("no %q in %q", want, hints)
		}
	}
	if strings.Contains(hints, "Medium") || !strings.HasPrefix(textOf(doc.Page(at+2)), "Solutions") {
		t.Errorf("the hints are %q, and after them comes %q", hints, textOf(doc.Page(at+2)))
	}
}

func TestLargePrintFillsItsPages(t *testing.T) {
	for _, size := range []string{"letter", "a4"} {
		sections := []book.Section{plainSection(t, 4, puzzle.Easy, 8), plainSection(t, 4, puzzle.Expert, 4)}
		doc := bookOf(t, nil, book.Job{Sections: sections, Paper: paperNamed(t, size), LargePrint: true})
		grids := gridsOf(doc.Page(pageWith(doc, "Solution on page")))
		if number := grids[0].Inks[0].Size; len(grids) < 4 || number < 18 {
			t.Errorf("%s: %d puzzles to a page, at %.0f pt", size, len(grids), number)
		}
		if levels := textOf(doc.Page(pageWith(doc, "The levels"))); !strings.Contains(levels, "Expert") {
			t.Errorf("%s: the levels are cut short: %q", size, levels)
		}
	}
}

func TestAShortBookIsFilledForThePress(t *testing.T) {
	one, filled := sample{order: 3, count: 1}.puzzles(), 0
	for count := 6; count < 20; count++ {
		job := book.Job{Paper: paperNamed(t, "6x9in"), PerPage: 1, NoIDs: true}
		plain := bookOf(t, slices.Repeat(one, count), job).Pages
		job.Press = true
		switch doc, err := layBook(t, slices.Repeat(one, count), job); {
		case (err != nil) != (plain < 18) || err == nil && doc.Pages != max(plain, 24):
			t.Errorf("%d pages became %d: %v", plain, doc.Pages, err)
		case err == nil && plain < 24:
			filled++
			wantCounts(t, textOfAll(doc), map[string]int{"My record": 1, "Make your own": 1})
		}
	}
	if filled == 0 {
		t.Error("none was filled")
	}
}

// pressFault returns the first item with a line under 0.75 pt.
func pressFault(page scene.Page) error {
	for _, item := range itemsOf(page) {
		thinnest := 1.0
		switch item := item.(type) {
		case scene.Box:
			thinnest = min(item.W, item.H)
		case scene.Path:
			thinnest = cmp.Or(item.Stroke.Width, thinnest)
		case scene.Cells:
			thinnest = item.Rule.Width
		}
		if thinnest < 0.75 {
			return fmt.Errorf("%s has a line of %.2f pt", nameOf(item), thinnest)
		}
	}
	return nil
}

func TestSectionsOfEverySortAreFitToPrint(t *testing.T) {
	t.Parallel()
	var sorts []book.Section
	for _, task := range puzzle.Tasks() {
		sorts = append(sorts, sectionOf(t, puzzle.Spec{Task: task}, 3, puzzle.Unrated, 3))
	}
	for _, numbers := range []puzzle.Numbers{{Kind: puzzle.Fraction}, {Kind: puzzle.Algebra}, {Multiply: true}} {
		sorts = append(sorts, sectionOf(t, puzzle.Spec{Numbers: numbers}, 3, puzzle.Medium, 3))
	}
	sorts = append(sorts, plainSection(t, 3, puzzle.Hard, 5), plainSection(t, 4, puzzle.Hard, 7),
		plainSection(t, 5, puzzle.Expert, 2))
	laid := 0
	for seed := range uint64(*rounds / 5) {
		c := chance{rand.New(rand.NewPCG(seed, 3))}
		job := book.Job{Locale: block.NewLocale(c.language(), c.font()), LargePrint: c.oneIn(3), Press: c.oneIn(2),
			Paper:        paperNamed(t, pick(c, "a4", "letter", "6x9in", "5x8in", "8.25x6in")),
			Introduction: strings.Repeat(c.text()+"\n", c.IntN(60)), AboutAuthor: c.text()}
		for range 3 + c.IntN(3) {
			s := pick(c, sorts...)
			s.Name, s.Strip = c.text(), c.oneIn(3)
			job.Sections = append(job.Sections, s)
		}
		doc, err := layBook(t, nil, job)
		if err != nil {
			t.Logf("seed %d: %v", seed, err)
			continue
		}
		laid++
		for i := 1; i < doc.Pages; i++ { // the title's emblem crosses itself
			page := doc.Page(i)
			err := pageFault(page, bookMargins(page, i, 0.6*paper.Inch))
			if err == nil && job.Press {
				err = pressFault(page)
			}
			if err != nil {
				t.Errorf("seed %d, page %d on %v: %v", seed, i+1, job.Paper, err)
				break
			}
		}
	}
	if laid < *rounds/10 {
		t.Errorf("only %d were laid out", laid)
	}
}

func TestTheRulesPointToTotalsOnlyIfThereAreSome(t *testing.T) {
	for task, want := range map[puzzle.Task]int{puzzle.Mistake: 1, puzzle.Judge: 0} {
		sections := []book.Section{sectionOf(t, puzzle.Spec{Task: task}, 3, puzzle.Unrated, 2)}
		text := textOfAll(bookOf(t, nil, book.Job{Sections: sections}))
		wantCounts(t, text, map[string]int{"The total stands above": want})
	}
}
