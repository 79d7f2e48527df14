package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// eachConstruction runs a test on the least few orders of every method that has steps.
func eachConstruction(t *testing.T, orders int, test func(t *testing.T, n int, m square.Method)) {
	for _, m := range square.Methods() {
		for n, left := 1, orders; left > 0 && m != square.Random; n++ {
			if _, err := m.For(n); err == nil {
				t.Run(fmt.Sprint(m, n), func(t *testing.T) { test(t, n, m) })
				left -= min(n-1, 1) // order 1 is extra
			}
		}
	}
}

func TestStepsSamples(t *testing.T) {
	for name, c := range map[string]struct {
		n    int
		opts StepsOptions
	}{
		"siamese":    {5, StepsOptions{Look: Look{Size: 420}}},
		"moves":      {3, StepsOptions{Look: Look{Size: 600}, Method: square.SiameseBottom, View: Panels}},
		"yanghui":    {3, StepsOptions{Look: Look{Size: 520, Language: "zh-Hans"}, Method: square.YangHui}},
		"complement": {4, StepsOptions{Look: Look{Size: 480, Theme: Dark}}},
		"strachey":   {6, StepsOptions{Look: Look{Size: 520, Theme: Print, Language: "zh-Hant"}}},
		"lux":        {6, StepsOptions{Look: Look{Size: 560}, Method: square.LUX}},
	} {
		t.Run(name, func(t *testing.T) {
			d := laidOut(t)(Steps(c.n, c.opts))
			rendertest.Golden(t, "steps-"+name, written(t, d, PNG))
			if name == "moves" || name == "yanghui" { // between them, every kind of arrow and script
				checkPaintersAgree(t, d)
			}
		})
	}
}

func TestStepsAreLegibleInEveryViewThemeAndLanguage(t *testing.T) {
	turn := 0
	eachConstruction(t, 2, func(t *testing.T, n int, m square.Method) {
		for _, view := range []View{Diagram, Panels, Frames} {
			turn++
			look := Look{Theme: Theme(turn % 4), Language: words.Languages()[turn/4%len(words.Languages())]}
			opts := StepsOptions{Look: look, Method: m, View: view, ByRun: view == Panels && n > 4 && (m == square.Siamese || m == square.LUX)}
			if n > 1 {
				opts.Cell = 40
			}
			if turn%5 == 0 {
				opts.Numbers = square.Progression{Start: square.Frac(-3, 2), Step: square.Frac(1, 4)}
			}
			d := laidOut(t)(Steps(n, opts))
			checkLegible(t, d, d.Pages()/2)
			if said := figureWords(d.scene.Page(d.Pages()/2)) + d.Alt(); strings.Contains(said, "steps.") || strings.Contains(said, "{") {
				t.Errorf("%v: a sentence is unfinished: %s", view, said)
			}
			if look.Theme == Print && view == Diagram {
				checkGrey(t, figurePicture(t, d))
			}
		}
	})
}

// numbersOnBoard reads the square that a frame shows, with blanks where it has no number.
func numbersOnBoard(page scene.Page) string {
	var grid scene.Cells
	for _, item := range page.Items {
		if cells, ok := item.(scene.Cells); ok && cells.Frame.Width > 0 {
			grid = cells
		}
	}
	rows := make([][]string, grid.Order)
	for r := range rows {
		rows[r] = slices.Repeat([]string{"_"}, grid.Order)
	}
	texts, _ := figureTexts(page)
	for _, text := range texts {
		at := text.Bounds().Centre()
		if r, c := (at.Y-grid.Origin.Y)/grid.Pitch, (at.X-grid.Origin.X)/grid.Pitch; min(r, c) > 0 && max(r, c) < float64(grid.Order) {
			rows[int(r)][int(c)] = text.Text
		}
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row, " "))
	}
	return strings.Join(lines, "; ")
}

func TestFramesAreOneSizeAndEndOnTheSquare(t *testing.T) {
	eachConstruction(t, 3, func(t *testing.T, n int, m square.Method) {
		d := laidOut(t)(Steps(n, StepsOptions{Method: m, View: Frames}))
		first, last := d.scene.Page(0), d.scene.Page(d.Pages()-1)
		for i := range d.Pages() {
			page := d.scene.Page(i)
			if checkInside(t, page, 1); page.Width != first.Width || page.Height != first.Height {
				t.Errorf("frame %d is %v×%v, and the first %v×%v", i, page.Width, page.Height, first.Width, first.Height)
			}
		}
		if want, _ := square.New(n, square.Options{Method: m}); numbersOnBoard(last) != want.String() {
			t.Errorf("the last frame shows %s, want %v", numbersOnBoard(last), want)
		}
	})
}

func TestFramesShowEachStep(t *testing.T) {
	for _, c := range []struct {
		opts StepsOptions
		want []string
	}{
		{StepsOptions{ByRun: true}, []string{"_ 1 _; 3 _ _; _ _ 2", "_ 1 6; 3 5 _; 4 _ 2", "8 1 6; 3 5 7; 4 9 2", "8 1 6; 3 5 7; 4 9 2"}},
		{StepsOptions{Method: square.YangHui}, []string{"4 _ 2; _ 5 _; 8 _ 6", "4 _ 2; _ 5 _; 8 _ 6", "4 _ 2; _ 5 _; 8 _ 6", "4 9 2; 3 5 7; 8 1 6"}},
	} {
		c.opts.View = Frames
		d := laidOut(t)(Steps(3, c.opts))
		var got []string
		for i := range d.Pages() {
			got = append(got, numbersOnBoard(d.scene.Page(i)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v: the frames show %q", c.opts.Method, got)
		}
	}
}

func TestYangHuiHasHisCaptions(t *testing.T) {
	for language, captions := range map[words.Language]string{"en": "九子斜排 上下对易 左右相更 四维挺出", "zh-Hans": "九子斜排 上下对易 左右相更 四维挺出", "zh-Hant": "九子斜排 上下對易 左右相更 四維挺出"} {
		d := laidOut(t)(Steps(3, StepsOptions{Look: Look{Language: language}, Method: square.YangHui, View: Frames}))
		for i, caption := range strings.Fields(captions) {
			if said := figureWords(d.scene.Page(i)); !strings.Contains(said, caption) {
				t.Errorf("%v: stage %d reads %s", language, i+1, said)
			}
		}
	}
}

func TestWalkDiagramHasAnArrowForEachMove(t *testing.T) {
	l, err := newLesson(5, StepsOptions{})
	if err != nil {
		t.Fatal(err)
	}
	s, kinds := l.stages()[0], map[stepArrowKind]int{}
	for _, a := range s.arrows {
		kinds[a.kind]++
	}
	if len(kinds) != 2 || kinds[arrowMove] != 20 || kinds[arrowDodge] != 4 || len(s.ghosts) != 8 {
		t.Errorf("the arrows are %v, and the ghosts %v", kinds, s.ghosts)
	}
}

func TestAnimationDecodesToTheSteps(t *testing.T) {
	d := laidOut(t)(Steps(5, StepsOptions{View: Frames, Pace: 500 * time.Millisecond}))
	data := written(t, d, GIF)
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if want := append(slices.Repeat([]int{50}, 24), 250); len(data) > 300_000 || film.LoopCount != 0 || !slices.Equal(film.Delay, want) {
		t.Fatalf("%d bytes, loop count %d, delays %v", len(data), film.LoopCount, film.Delay)
	}
	if !strings.Contains(d.Alt(), "adds up to 65") || !strings.Contains(d.Page(0).Alt(), "Step 1 of 25") {
		t.Errorf("the whole is described as %q, and the first frame as %q", d.Alt(), d.Page(0).Alt())
	}
	screen := image.NewNRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
		if blanks := strings.Count(numbersOnBoard(d.scene.Page(i)), "_"); blanks != 24-i {
			t.Errorf("step %d leaves %d cells empty", i+1, blanks)
		}
		if i%12 > 0 {
			continue
		}
		if err := rendertest.Compare(screen, figurePicture(t, d.Page(i)), rendertest.Tolerance{Square: 4, Level: 8}); err != nil {
			t.Errorf("frame %d: %v", i+1, err)
		}
	}
}

func TestStepsRefusalsNameTheLargestOrder(t *testing.T) {
	for name, layout := range map[string]func(int, square.Method) (*Document, error){
		"diagram": func(n int, m square.Method) (*Document, error) { return Steps(n, StepsOptions{Method: m}) },
		"panels": func(n int, m square.Method) (*Document, error) {
			return Steps(n, StepsOptions{Method: m, View: Panels})
		},
		"frames": func(n int, m square.Method) (*Document, error) {
			return Steps(n, StepsOptions{Method: m, View: Frames})
		},
		"handout": func(n int, m square.Method) (*Document, error) {
			return Handout(n, StepsOptions{Method: m}, Paper{}, 0)
		},
	} {
		eachConstruction(t, 1, func(t *testing.T, least int, m square.Method) {
			_, err := layout(least+29000, m)
			largest := figureRefusal(t, err, AboutOrder).Order
			checkInside(t, laidOut(t)(layout(largest, m)).scene.Page(0), 1)
			if _, err := layout(nearestOrder(m, largest+1, 1), m); err == nil {
				t.Errorf("%s: %d is not the largest order", name, largest)
			}
		})
	}
}

func TestStepsMisuseIsAnError(t *testing.T) {
	_, err := Steps(5, StepsOptions{Method: square.Random})
	figureRefusal(t, err, AboutMethod)
	_, err = Steps(4, StepsOptions{ByRun: true})
	figureRefusal(t, err, AboutMethod)
	if fit := figureRefusal(t, WriteSteps(io.Discard, 2000, StepsOptions{}, Text), AboutOrder); fit.Order != 1000 {
		t.Errorf("order %d is offered", fit.Order)
	}
	for _, opts := range []StepsOptions{{View: 7}, {Method: 99}, {Method: square.LUX}, {Pace: -1}, {Numbers: square.Progression{Start: square.Int(1)}}} {
		_, drawn := Steps(3, opts)
		_, printed := Handout(3, opts, Paper{}, 0)
		if listed := WriteSteps(io.Discard, 3, opts, JSON); drawn == nil || printed == nil || listed == nil {
			t.Errorf("%+v gives %v, %v and %v", opts, drawn, printed, listed)
		}
	}
	if WriteSteps(io.Discard, 3, StepsOptions{}, CSV) == nil {
		t.Error("steps are listed as CSV")
	}
}

func TestHandoutKeepsItsMarginsAndEndsWithAnEmptyGrid(t *testing.T) {
	papers := []Paper{{}, {612, 792}, {420, 595}, Paper{}.Landscape()}
	turn := 0
	eachConstruction(t, 3, func(t *testing.T, n int, m square.Method) {
		turn++
		opts := StepsOptions{Method: m, Look: Look{Language: words.Languages()[turn%len(words.Languages())]}}
		d := laidOut(t)(Handout(n, opts, papers[turn%len(papers)], 0))
		for i := range d.Pages() {
			checkInside(t, d.scene.Page(i), 12*millimetre)
		}
		if last := numbersOnBoard(d.scene.Page(d.Pages() - 1)); strings.Count(last, "_") != n*n {
			t.Errorf("the last grid is %s", last)
		}
	})
}

func TestHandoutReadsBack(t *testing.T) {
	d := laidOut(t)(Handout(3, StepsOptions{}, Paper{}, 100))
	checkLegible(t, d, 0)
	pdf := written(t, d, PDF)
	rendertest.CheckPDF(t, pdf)
	pages := rendertest.ReadPDF(t, pdf)
	for _, want := range []string{"The Siamese method", "Put 1 in the middle of the top row.", "from 11 to 19", "adds up to 45"} {
		if len(pages) != 1 || !strings.Contains(pages[0].Text(), want) {
			t.Errorf("%d pages, of which the first lacks %q: %s", len(pages), want, pages[0].Text())
		}
	}
}

func TestStepsAsJSONReplayToTheSquare(t *testing.T) {
	type move struct{ Number, Row, Column int }
	eachConstruction(t, 3, func(t *testing.T, n int, m square.Method) {
		var b bytes.Buffer
		var listing struct {
			Order  int
			Method string
			Steps  []struct {
				move
				Text  string
				Moves []move
			}
		}
		if err := WriteSteps(&b, n, StepsOptions{Method: m}, JSON); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(b.Bytes(), &listing); err != nil || listing.Order != n || listing.Method != m.String() {
			t.Fatalf("%v: %s", err, &b)
		}
		where := map[int]square.Cell{}
		for i, step := range listing.Steps {
			if m == square.Siamese || m == square.SiameseBottom {
				if step.Moves = []move{step.move}; step.Number != i+1 {
					t.Errorf("step %d writes %d", i+1, step.Number)
				}
			}
			for _, move := range step.Moves {
				where[move.Number] = square.Cell{Row: move.Row - 1, Col: move.Column - 1}
			}
			if step.Text == "" {
				t.Errorf("step %d has no words", i+1)
			}
		}
		g, _ := square.New(n, square.Options{Method: m})
		for number := 1; number <= n*n; number++ {
			if g.At(where[number]) != square.Int(int64(number)) {
				t.Fatalf("%d ends at %v", number, where[number])
			}
		}
	})
}

func TestStepsAsTextListWhatMoves(t *testing.T) {
	for _, c := range []struct {
		n    int
		opts StepsOptions
		want string
	}{
		{3, StepsOptions{ByRun: true}, "Run 2\n4 → row 3, column 1 (the next cell is taken, so below 3)\n"},
		{5, StepsOptions{Method: square.YangHui}, "   1 → column 3, 2 above the square\n"},
		{4, StepsOptions{}, "   1 → row 4, column 4\n   16 → row 1, column 1\n"},
		{6, StepsOptions{Method: square.LUX}, "2. Swap the middle L with the U below it.\n   L L L\n   L U L\n   U L U\n"},
		{3, StepsOptions{Look: Look{Language: "zh-Hant", Title: "洛書"}}, "洛書\n\n1 → 第 1 橫列第 2 直行"},
	} {
		var b strings.Builder
		if err := WriteSteps(&b, c.n, c.opts, Text); err != nil || !strings.Contains(b.String(), c.want) {
			t.Errorf("%v; want %q in\n%s", err, c.want, &b)
		}
	}
}

// Any mix of options gives a picture of the size asked for with all on it, or a
// refusal whose size, if it names one, works.
func TestAnyOptionsGiveAPictureOrAHintThatWorks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	maybe := func(most int) int { return rng.IntN(2) * rng.IntN(most) }
	for i := range 120 {
		look := Look{Theme: Theme(rng.IntN(4)), Title: strings.Repeat("Magic 幻方 ", maybe(8)), Caption: strings.Repeat("A caption. ", maybe(20))}
		if look.Size = maybe(1500); look.Size == 0 {
			look.Cell = maybe(100)
		}
		numbers := square.Progression{Start: square.Int(int64(1 - maybe(2000))), Step: square.Frac(1, int64(1+maybe(12)))}
		n, view, annotated := 3+rng.IntN(8), View(rng.IntN(6)), FigureOptions{Sums: rng.IntN(3) == 0, Path: rng.IntN(3) == 0, Highlights: figureHighlights(t, "r1,diagonal")[:rng.IntN(2)]}
		layout := func() (*Document, error) {
			if view <= Frames {
				return Steps(min(n, 6), StepsOptions{Look: look, Numbers: numbers, View: view})
			}
			g, _ := square.New(n, square.Options{Numbers: numbers})
			annotated.Look = look
			return Figure(g, annotated)
		}
		d, err := layout()
		if err != nil {
			fit := figureRefusal(t, err, AboutSize)
			look.Size, look.Cell = fit.Size, fit.Cell
			d = laidOut(t)(layout())
		}
		if width, _ := d.Size(); look.Size > 0 && width != look.Size {
			t.Fatalf("%+v is %d wide", look, width)
		}
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			if checkInside(t, d.scene.Page(0), 0); i%10 == 0 {
				checkLegible(t, d, d.Pages()/2)
			}
		})
	}
}
