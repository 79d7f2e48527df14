package cover

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

func generate(t *testing.T, spec puzzle.Spec, order int) []puzzle.Puzzle {
	t.Helper()
	spec.Parts = []puzzle.Part{{Order: order, Count: 2}}
	batch, err := puzzle.Generate(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return batch.Puzzles
}

func newJob(puzzles []puzzle.Puzzle, pages int) Job {
	return Job{
		Locale: block.NewLocale("", nil), Puzzles: puzzles, Title: "Magic Squares",
		Trim: paper.Size{Width: 432, Height: 648}, Pages: pages, Spine: float64(pages) * 0.002252 * 72,
	}
}

// textsOf returns what a page says, outside the puzzle.
func textsOf(page scene.Page) (texts []string, inks []scene.Rect) {
	for _, item := range page.Items {
		text, ok := item.(scene.Text)
		if path, isPath := item.(scene.Path); isPath && path.Turned != nil {
			text, ok = *path.Turned, true
		}
		if ok && strings.TrimSpace(text.Text) != "" {
			texts, inks = append(texts, text.Text), append(inks, item.Bounds())
		}
	}
	return texts, inks
}

func within(inner, outer scene.Rect) bool {
	all := outer.Union(inner)
	return all.W <= outer.W+1e-6 && all.H <= outer.H+1e-6
}

func overlap(a, b scene.Rect) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > 0.5 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 0.5
}

func TestAnyTextKeepsToItsPlaceOrIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	vocabulary := []string{"Magic", "of", "Jiggy", "Nguyễn", "3/4", "Квадрат", "趣味幻方", "Donaudampfschifffahrt", "\n"}
	phrase := func(most int) (text string) {
		for range random.IntN(most) * random.IntN(2) {
			text += vocabulary[random.IntN(len(vocabulary))] + " "
		}
		return text
	}
	books := [][]puzzle.Puzzle{
		generate(t, puzzle.Spec{}, 4), generate(t, puzzle.Spec{}, 8), generate(t, puzzle.Spec{Task: puzzle.Arrange}, 3),
		generate(t, puzzle.Spec{Numbers: puzzle.Numbers{Kind: puzzle.Fraction}}, 3),
	}
	laid := 0
	for trial := range 150 {
		job := newJob(books[trial%len(books)], 24+random.IntN(300))
		job.Locale = block.NewLocale(words.Languages()[random.IntN(len(words.Languages()))], nil)
		job.Trim = paper.Size{Width: 288 + 330*random.Float64(), Height: 288 + 560*random.Float64()}
		job.Title, job.Subtitle, job.Author, job.Blurb = "A "+phrase(20), phrase(15), phrase(8), phrase(150)
		job.LargePrint, job.Solutions = trial%3 == 0, true
		doc, err := Lay(scene.Document{}, job)
		if errors.As(err, new(*fit.Error)) {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		laid++
		w := newWrap(job)
		barcode := scene.Rect{X: w.back.Right() - 162, Y: w.back.Bottom() - 104.4, W: 144, H: 86.4}
		texts, inks := textsOf(doc.Page(0))
		for i, ink := range inks {
			safe := within(ink, w.back.Inset(18)) || within(ink, w.front.Inset(18)) || within(ink, w.spine.Inset(4.5))
			covered := texts[i] != "?" && (overlap(ink, w.ribbon) || overlap(ink, w.plate.Inset(4)))
			// Neighbours on a line may lean over each other a little.
			core := ink.Inset(ink.H / 8)
			hits := slices.ContainsFunc(inks[:i], func(other scene.Rect) bool { return overlap(core, other) })
			if !safe || covered || hits || overlap(ink, barcode) {
				t.Fatalf("trial %d, %v: %q at %v; safe %v, covered %v, hit %v",
					trial, job.Trim, texts[i], ink, safe, covered, hits)
			}
		}
	}
	if laid < 110 {
		t.Errorf("only %d of 150 covers were made", laid)
	}
}

func TestTextIsLegibleInAnyColours(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	color := func() scene.Color { return []scene.Color{{}, theme.Hex(random.Uint32())}[random.IntN(2)] }
	for trial := range 2000 {
		choice := theme.Choice{
			Dark: trial%4 == 1, Colourless: trial%4 == 2, Heat: trial%4 == 3,
			Background: color(), Ink: color(), Accent: color(),
		}
		p := newPalette(choice)
		for _, pair := range [][2]scene.Color{{p.field, p.ink}, {p.deep, p.light}, {p.accent, p.onAccent}} {
			if theme.Contrast(pair[0], pair[1]) < 4.5 {
				t.Fatalf("%+v: %v on %v", choice, pair[1], pair[0])
			}
		}
		if choice.Background.A > 0 && p.field != choice.Background || choice.Accent.A > 0 && p.accent != choice.Accent {
			t.Fatalf("%+v gives %+v", choice, p)
		}
	}
}

func TestTheSpineIsLetteredOrTheReasonIsGiven(t *testing.T) {
	puzzles := generate(t, puzzle.Spec{}, 4)
	for _, c := range []struct {
		pages         int
		title, author string
		spine, note   string
	}{
		{78, "SUMS", "", "", "under 80 pages"},
		{90, "SUMS", "", "SUMS", ""},
		{90, "Magic", "", "", "no room for the title"},
		{90, "SUMS", "Peggy", "SUMS", "no room for the author"},
		{200, "Magic\nSquares", "Peggy", "Magic Squares|Peggy", ""},
		{116, "Evening Squares: Volume Two", "", "Evening Squares · Volume Two", ""},
		{90, "SUMS: Jiggy", "", "SUMS", "no room for the subtitle"},
		{300, "Sums: Two hundred puzzles for a long winter evening", "", "Sums", "no room for the subtitle"},
		{200, "幻方100题", "", "幻|方|100|题", ""},
	} {
		job := newJob(puzzles, c.pages)
		job.Title, job.Subtitle, _ = strings.Cut(c.title, ": ")
		job.Author = c.author
		doc, err := Lay(scene.Document{}, job)
		if err != nil {
			t.Fatal(err)
		}
		var spine []string
		texts, inks := textsOf(doc.Page(0))
		for i, ink := range inks {
			if overlap(ink, newWrap(job).spine) {
				spine = append(spine, texts[i])
			}
		}
		note := strings.Join(doc.Notes, "")
		if strings.Join(spine, "|") != c.spine || !strings.Contains(note, c.note) || (note == "") != (c.note == "") {
			t.Errorf("%+v: the spine has %q, and the note is %q", c, spine, note)
		}
	}
}

func TestAChineseTitleBreaksBetweenItsPhrases(t *testing.T) {
	job := newJob(generate(t, puzzle.Spec{}, 4), 24)
	job.Title = "趣味幻方100题"
	doc, err := Lay(scene.Document{}, job)
	if texts, _ := textsOf(doc.Page(0)); err != nil || !slices.Equal(texts[:3], []string{"趣味幻方", "100", "题"}) {
		t.Errorf("%q, %v", texts, err)
	}
}

func TestTheFrontShowsThePuzzleThatReadsBest(t *testing.T) {
	four := generate(t, puzzle.Spec{}, 4)
	puzzles := slices.Concat(generate(t, puzzle.Spec{Task: puzzle.Mistake}, 4), generate(t, puzzle.Spec{}, 8), four[:1])
	if s := chooseSample(fonts.Set{}, puzzles); s.shown() != four[0].Clues {
		t.Error(s.shown())
	}
}
