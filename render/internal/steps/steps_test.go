package steps

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/pdf"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/picturetest"
	"example.com/magicsquare.git/render/internal/raster"
	"example.com/magicsquare.git/render/internal/rendertest"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

type Look = picture.Look

func drawn(t testing.TB, order int, opts Options) scene.Document {
	t.Helper()
	d, err := Draw(order, complete(order, opts))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func handOut(t testing.TB, order int, opts Options, size paper.Size, dpi float64) scene.Document {
	t.Helper()
	d, err := Handout(order, complete(order, opts), size, dpi)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// complete fills in what package render would.
func complete(order int, opts Options) Options {
	picturetest.Complete(&opts.Look)
	opts.Method, _ = opts.Method.For(order)
	return opts
}

// eachConstruction runs a test on the least few orders of every method that has steps.
func eachConstruction(t *testing.T, orders int, test func(t *testing.T, n int, m square.Method)) {
	for _, m := range square.Methods() {
		for n, left := 1, orders; left > 0; n++ {
			if _, err := square.Steps(n, m); errors.Is(err, square.ErrNoSteps) {
				break
			}
			if _, err := m.For(n); err == nil {
				t.Run(fmt.Sprint(m, n), func(t *testing.T) { test(t, n, m) })
				left -= min(n-1, 1) // order 1 is extra
			}
		}
	}
}

func TestSamples(t *testing.T) {
	for name, c := range map[string]struct {
		n    int
		opts Options
	}{
		"siamese":    {5, Options{Look: Look{Width: 420}}},
		"moves":      {3, Options{Look: Look{Width: 600}, Method: square.SiameseBottom, View: Panels}},
		"yanghui":    {3, Options{Look: Look{Width: 520, Language: "zh-Hans"}, Method: square.YangHui}},
		"complement": {4, Options{Look: Look{Width: 480, Palette: picturetest.Dark}}},
		"strachey":   {6, Options{Look: Look{Width: 520, Palette: picturetest.Print, Language: "zh-Hant"}}},
		"bordered":   {6, Options{Look: Look{Width: 520}, Method: square.BorderedMethod}},
		"composite":  {9, Options{Look: Look{Width: 560}, Method: square.Composite}},
		"lozenge":    {5, Options{Look: Look{Width: 520, Indices: picture.FromZero}, Method: square.Lozenge}},
		"letters":    {3, Options{Look: Look{Width: 520}, Method: square.YangHui, Letters: true}},
		"lux":        {6, Options{Look: Look{Width: 560}, Method: square.LUX}},
	} {
		t.Run(name, func(t *testing.T) {
			d := drawn(t, c.n, c.opts)
			rendertest.Golden(t, name, rendertest.Paint(t, raster.WritePNG, d))
			if name == "moves" || name == "yanghui" { // between them, every kind of arrow and script
				picturetest.CheckPaintersAgree(t, d)
			}
		})
	}
}

func TestStepsAreLegibleInEveryViewThemeAndLanguage(t *testing.T) {
	turn := 0
	eachConstruction(t, 2, func(t *testing.T, n int, m square.Method) {
		for _, view := range []View{Diagram, Panels, Frames} {
			turn++
			language := words.Languages()[turn/4%len(words.Languages())]
			look := Look{Palette: picturetest.Palettes[turn%4], Language: language}
			opts := Options{Look: look, Method: m, View: view}
			opts.ByRun = view == Panels && n > 4 && (m == square.Siamese || m == square.LUX)
			if n > 1 {
				opts.Cell = max(40, 150/n)
			}
			opts.Indices, opts.Letters = picture.Indices(turn/2%3), m == square.YangHui && n > 1 && view != Panels
			if turn%5 == 0 {
				opts.Numbers = square.Progression{Start: square.Frac(-3, 2), Step: square.Frac(1, 4)}
			}
			d := drawn(t, n, opts)
			picturetest.CheckLegible(t, d, d.Pages/2)
			said := picturetest.Words(d.Page(d.Pages/2)) + d.Description + d.Page(0).Description
			if strings.Contains(said, "steps.") || strings.Contains(said, "{") {
				t.Errorf("%v: a sentence is unfinished: %s", view, said)
			}
			if look.Colourless && view == Diagram {
				picturetest.CheckGrey(t, picturetest.Paint(t, d))
			}
		}
	})
}

// gridOf returns the last square on a page.
func gridOf(page scene.Page) (grid scene.Cells) {
	for _, item := range page.Items {
		if cells, ok := item.(scene.Cells); ok && cells.Frame.Width > 0 {
			grid = cells
		}
	}
	return grid
}

// numbersOnBoard reads the square that a frame shows, with blanks where it has no number.
func numbersOnBoard(page scene.Page) string {
	grid := gridOf(page)
	rows := make([][]string, grid.Order)
	for r := range rows {
		rows[r] = slices.Repeat([]string{"_"}, grid.Order)
	}
	texts, _ := picturetest.Texts(page)
	for _, text := range texts {
		at := text.Bounds().Centre()
		r, c := (at.Y-grid.Origin.Y)/grid.Pitch, (at.X-grid.Origin.X)/grid.Pitch
		if min(r, c) > 0 && max(r, c) < float64(grid.Order) {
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
		d := drawn(t, n, Options{Method: m, View: Frames})
		first, last := d.Page(0), d.Page(d.Pages-1)
		for i := range d.Pages {
			page := d.Page(i)
			picturetest.CheckInside(t, page, 1)
			if page.Width != first.Width || page.Height != first.Height {
				t.Errorf("frame %d is %v×%v, and the first %v×%v",
					i, page.Width, page.Height, first.Width, first.Height)
			}
		}
		if want, _ := square.New(n, square.Options{Method: m}); numbersOnBoard(last) != want.String() {
			t.Errorf("the last frame shows %s, want %v", numbersOnBoard(last), want)
		}
	})
}

func TestFramesShowEachStep(t *testing.T) {
	for _, c := range []struct {
		opts Options
		want []string
	}{
		{Options{ByRun: true}, []string{
			"_ 1 _; 3 _ _; _ _ 2", "_ 1 6; 3 5 _; 4 _ 2", "8 1 6; 3 5 7; 4 9 2", "8 1 6; 3 5 7; 4 9 2",
		}},
		{Options{Method: square.YangHui}, []string{
			"4 _ 2; _ 5 _; 8 _ 6", "4 _ 2; _ 5 _; 8 _ 6", "4 _ 2; _ 5 _; 8 _ 6", "4 9 2; 3 5 7; 8 1 6",
		}},
	} {
		c.opts.View = Frames
		d := drawn(t, 3, c.opts)
		var got []string
		for i := range d.Pages {
			got = append(got, numbersOnBoard(d.Page(i)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v: the frames show %q", c.opts.Method, got)
		}
	}
}

func TestYangHuiHasHisCaptions(t *testing.T) {
	for language, captions := range map[words.Language]string{
		"en":      "九子斜排 上下对易 左右相更 四维挺出",
		"zh-Hans": "九子斜排 上下对易 左右相更 四维挺出",
		"zh-Hant": "九子斜排 上下對易 左右相更 四維挺出",
	} {
		d := drawn(t, 3, Options{Look: Look{Language: language}, Method: square.YangHui, View: Frames})
		for i, caption := range strings.Fields(captions) {
			if said := picturetest.Words(d.Page(i)); !strings.Contains(said, caption) {
				t.Errorf("%v: stage %d reads %s", language, i+1, said)
			}
		}
	}
}

func TestLettersMarkTheEmptyPlaces(t *testing.T) {
	for n, want := range map[int]string{
		3: "4 a 2; b 5 c; 8 d 6",
		5: "11 a 7 a 3; b 12 a 8 c; 17 b 13 c 9; b 18 d 14 c; 23 d 19 d 15",
	} {
		d := drawn(t, n, Options{Method: square.YangHui, View: Frames, Letters: true})
		if got := numbersOnBoard(d.Page(0)); got != want {
			t.Errorf("the diamond is %s, want %s", got, want)
		}
	}
	if _, err := Draw(3, complete(3, Options{Letters: true})); err == nil {
		t.Error("a Siamese walk took letters")
	}
}

func TestIndicesStandBesideTheirLines(t *testing.T) {
	eachConstruction(t, 1, func(t *testing.T, n int, m square.Method) {
		opts := Options{Method: m, View: Frames, Numbers: square.Progression{Start: square.Int(100), Step: square.Int(1)}}
		opts.Indices = picture.FromZero
		page := drawn(t, n, opts).Page(0)
		texts, _ := picturetest.Texts(page)
		grid, found := gridOf(page), 0
		for _, text := range texts {
			at := text.Bounds().Centre()
			row, col := (at.Y-grid.Origin.Y)/grid.Pitch, (at.X-grid.Origin.X)/grid.Pitch
			if min(row, col) < 0 && text.Text == fmt.Sprint(int(max(row, col))) {
				found++
			}
		}
		if found != 2*n {
			t.Errorf("%d of the %d indices are in place", found, 2*n)
		}
	})
}

func TestWalkDiagramHasAnArrowForEachMove(t *testing.T) {
	c, err := newConstruction(5, complete(5, Options{}))
	if err != nil {
		t.Fatal(err)
	}
	s, kinds := c.stages()[0], map[arrowKind]int{}
	for _, a := range s.arrows {
		kinds[a.kind]++
	}
	if len(kinds) != 2 || kinds[arrowMove] != 20 || kinds[arrowSidestep] != 4 || len(s.faint) != 8 {
		t.Errorf("the arrows are %v, and the faint numbers %v", kinds, s.faint)
	}
}

func TestAnimationDecodesToTheSteps(t *testing.T) {
	d := drawn(t, 5, Options{View: Frames, Pace: 500 * time.Millisecond})
	data := rendertest.Paint(t, raster.WriteGIF, d)
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	want := append(slices.Repeat([]int{50}, 24), 250)
	if len(data) > 300_000 || animation.LoopCount != 0 || !slices.Equal(animation.Delay, want) {
		t.Fatalf("%d bytes, loop count %d, delays %v", len(data), animation.LoopCount, animation.Delay)
	}
	if !strings.Contains(d.Description, "adds up to 65") || !strings.Contains(d.Page(0).Description, "Step 1 of 25") {
		t.Errorf("the whole is described as %q, and the first frame as %q", d.Description, d.Page(0).Description)
	}
	screen := image.NewNRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
	for i, frame := range animation.Image {
		draw.Draw(screen, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
		if blanks := strings.Count(numbersOnBoard(d.Page(i)), "_"); blanks != 24-i {
			t.Errorf("step %d leaves %d cells empty", i+1, blanks)
		}
		if i%12 > 0 {
			continue
		}
		want := picturetest.Paint(t, rendertest.Document(1, d.Page(i)))
		if err := rendertest.Compare(screen, want, rendertest.Tolerance{Square: 4, Level: 8}); err != nil {
			t.Errorf("frame %d: %v", i+1, err)
		}
	}
}

func TestRefusalsNameTheLargestOrder(t *testing.T) {
	onA4 := func(n int, opts Options) (scene.Document, error) { return Handout(n, opts, paper.A4, 0) }
	for name, c := range map[string]struct {
		view   View
		layout func(int, Options) (scene.Document, error)
	}{"diagram": {Diagram, Draw}, "panels": {Panels, Draw}, "frames": {Frames, Draw}, "handout": {Diagram, onA4}} {
		eachConstruction(t, 1, func(t *testing.T, least int, m square.Method) {
			opts := complete(least, Options{Method: m, View: c.view})
			_, err := c.layout(nearestOrder(m, least+29000, 1), opts)
			refusal, ok := errors.AsType[*fit.Error](err)
			if !ok || refusal.About != fit.AboutOrder {
				t.Fatalf("%s: %v", name, err)
			}
			d, err := c.layout(refusal.Order, opts)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			picturetest.CheckInside(t, d.Page(0), 1)
			if _, err := c.layout(nearestOrder(m, refusal.Order+1, 1), opts); err == nil {
				t.Errorf("%s: %d is not the largest order", name, refusal.Order)
			}
		})
	}
}

func TestHandoutKeepsItsMarginsAndEndsWithAnEmptyGrid(t *testing.T) {
	papers := []paper.Size{paper.A4, {Width: 612, Height: 792}, {Width: 420, Height: 595}, paper.A4.Landscape()}
	turn := 0
	eachConstruction(t, 3, func(t *testing.T, n int, m square.Method) {
		turn++
		opts := Options{Method: m, Look: Look{Language: words.Languages()[turn%len(words.Languages())]}}
		if n < 12 {
			opts.Indices = picture.Indices(turn / 2 % 3)
		}
		d := handOut(t, n, opts, papers[turn%len(papers)], 0)
		for i := range d.Pages {
			picturetest.CheckInside(t, d.Page(i), 12*paper.MM)
		}
		if last := numbersOnBoard(d.Page(d.Pages - 1)); strings.Count(last, "_") != n*n {
			t.Errorf("the last grid is %s", last)
		}
	})
}

func TestHandoutReadsBack(t *testing.T) {
	d := handOut(t, 3, Options{}, paper.A4, 100)
	picturetest.CheckLegible(t, d, 0)
	file := rendertest.Paint(t, pdf.Write, d)
	rendertest.CheckPDF(t, file)
	pages := rendertest.ReadPDF(t, file)
	for _, want := range []string{
		"The Siamese method", "Put 1 in the middle of the top row.", "from 11 to 19", "adds up to 45",
	} {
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
		if err := List(&b, n, Options{Method: m}, true); err != nil {
			t.Fatal(err)
		}
		err := json.Unmarshal(b.Bytes(), &listing)
		if err != nil || listing.Order != n || listing.Method != m.String() {
			t.Fatalf("%v: %s", err, &b)
		}
		where := map[int]square.Cell{}
		for i, step := range listing.Steps {
			if m == square.Siamese || m == square.SiameseBottom {
				step.Moves = []move{step.move}
				if step.Number != i+1 {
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
		opts Options
		want string
	}{
		{3, Options{ByRun: true}, "Run 2\n4 → row 3, column 1 (the next cell is taken, so below 3)\n"},
		{5, Options{Method: square.YangHui}, "   1 → column 3, 2 above the square\n"},
		{4, Options{}, "   1 → row 4, column 4\n   16 → row 1, column 1\n"},
		{6, Options{Method: square.LUX}, "2. Swap the middle L with the U below it.\n   L L L\n   L U L\n   U L U\n"},
		{6, Options{Method: square.BorderedMethod}, "top and bottom each total 12, and left and right 17.\n"},
		{9, Options{Method: square.Composite}, "4. Copy block 1 into block 3, adding 18 to every number.\n"},
		{3, Options{Method: square.Lozenge}, "   6 → 1 above the square and 1 right of it\n"},
		{3, Options{Look: Look{Language: "zh-Hant", Title: "洛書"}}, "洛書\n\n1 → 第 1 橫列第 2 直行"},
	} {
		var b strings.Builder
		if err := List(&b, c.n, complete(c.n, c.opts), false); err != nil || !strings.Contains(b.String(), c.want) {
			t.Errorf("%v; want %q in\n%s", err, c.want, &b)
		}
	}
}
