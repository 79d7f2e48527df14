package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// steady is a contender whose runs take the given times, over and over.
func steady(name string, output int64, times ...time.Duration) contender {
	run := -1
	return contender{name: name, once: func() (sample, error) {
		run++
		return sample{times[run%len(times)], 5e6, output}, nil
	}}
}

func TestTheReportTellsMetMissedAndMissing(t *testing.T) {
	var l lab
	r, err := l.versus("Job", steady("own", 2000, 900*time.Millisecond, time.Second, 8*time.Second),
		steady("slow", 3000, 20*time.Second).against(fasterAndNoLarger(10)),
		steady("small", 1000, 20*time.Second).against(fasterAndNoLarger(10)),
		steady("quick", 0, 500*time.Millisecond).against(within(5*time.Millisecond)),
		steady("absent", 0, time.Second).onlyIf(false).against(faster(4)))
	if err != nil {
		t.Fatal(err)
	}
	l.judge("Job", r, budget{memory: 4e6})
	for _, want := range []string{
		"| Job | own | 1 s | 3 | 5 MB | 2 KB |",
		"| slow | 20 s | 1 | 5 MB | 3 KB | 20× | 10×, file no larger | met |",
		"| small | 20 s | 1 | 5 MB | 1 KB | 20× | 10×, file no larger | **missed** |",
		"| 500 ms behind | within 5 ms | **missed** |",
		"| absent | missing |",
		"| 4 MB of memory | **missed** |",
	} {
		if !strings.Contains(l.report.String(), want) {
			t.Errorf("no %q in\n%s", want, l.report)
		}
	}
}

func TestAWrongOutputGetsNoResult(t *testing.T) {
	wrong := steady("own", 0, time.Second)
	wrong.check = func() error { return os.ErrInvalid }
	if _, err := measure(wrong); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func built(t *testing.T, order int, method square.Method) *square.Grid {
	g, err := square.New(order, square.Options{Method: method})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheChecksTellTheRightSquareFromAnother(t *testing.T) {
	const order = 41
	right := built(t, order, square.Siamese)
	oneDigitOff := right.Cells()
	oneDigitOff[0] = oneDigitOff[0].Add(square.Int(1))
	near, _ := square.FromCells(oneDigitOff)
	drawn := func(g *square.Grid, look render.Look) string {
		var out bytes.Buffer
		figure, err := render.Figure(g, render.FigureOptions{Look: look})
		file := filepath.Join(t.TempDir(), "square.png")
		if err != nil || figure.Write(t.Context(), &out, render.PNG) != nil ||
			os.WriteFile(file, out.Bytes(), 0o600) != nil {
			t.Fatal("no picture", err)
		}
		return file
	}
	for _, g := range []*square.Grid{right, near, built(t, order, square.YangHui)} {
		var text bytes.Buffer
		if err := render.WriteGrid(t.Context(), &text, g, render.Text); err != nil {
			t.Fatal(err)
		}
		verdicts := map[string]error{
			"text":    isSquare(&text, order, order),
			"numbers": showsNumbers(order, 32)(drawn(g, render.Look{Cell: 32})),
		}
		if g != near {
			verdicts["heat"] = showsHeat(order)(drawn(g, render.Look{Cell: 1, Theme: render.Heat}))
		}
		for name, err := range verdicts {
			if (err == nil) != (g == right) {
				t.Errorf("%s of %.20s: %v", name, g, err)
			}
		}
	}
}

func TestCluesMustComeInOrder(t *testing.T) {
	puzzles := []savedPuzzle{{Cells: [][]int{{8, 0}, {0, 5}}}, {Cells: [][]int{{1, 2}, {0, 3}}}}
	for text, right := range map[string]bool{"Total\n8\n5 x 1 2\n3": true, "1 2 3 x 8 5": false, "18 5 1 2 3": false} {
		if err := hasClues(text, puzzles); (err == nil) != right {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestRefreshReplacesOnlyTheTables(t *testing.T) {
	page := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(page, []byte("a\n<!-- begin tables -->\nold\n<!-- end tables -->\nb\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := refresh(page, "new\n"); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(page); string(text) != "a\n<!-- begin tables -->\n\nnew\n\n<!-- end tables -->\nb\n" {
		t.Errorf("got %q", text)
	}
}

func TestTermsAreCheckedByTheirValues(t *testing.T) {
	const text = "2.25 0.5 1.75\n1 1.5 2\n1.25 2.5 0.75\n"
	if err := areTerms(strings.NewReader(text), 3, 3, "0.5", "1/4"); err != nil {
		t.Error(err)
	}
	for _, wrong := range []string{strings.Replace(text, "1.5", "1.6", 1), text[:20]} {
		if areTerms(strings.NewReader(wrong), 3, 3, "0.5", "1/4") == nil {
			t.Errorf("%q passes", wrong)
		}
	}
}
