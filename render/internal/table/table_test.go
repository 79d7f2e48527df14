package table_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/render/internal/table"
	"example.com/magicsquare.git/square"
)

var styles = map[string]table.Style{
	"aligned": table.Aligned, "plain": table.Plain, "tsv": table.Separated("\t"), "csv": table.Separated(","),
	"json": table.JSON, "markdown": table.Markdown, "latex": table.LaTeX,
}

var stylesThatReadBack = []string{"aligned", "plain", "tsv", "csv", "json", "markdown"}

func written(t testing.TB, g *square.Grid, style string) string {
	t.Helper()
	var b strings.Builder
	if err := table.Write(t.Context(), &b, g, styles[style]); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func built(t testing.TB, order int, numbers square.Progression) *square.Grid {
	t.Helper()
	g, err := square.New(order, square.Options{Numbers: numbers})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestStyles(t *testing.T) {
	g, err := square.ParseGrid("8 _ -6; 3 -1/2 7; 4 10 2")
	if err != nil {
		t.Fatal(err)
	}
	for style, want := range map[string]string{
		"aligned": "   8    _   -6\n   3 -1/2    7\n   4   10    2\n",
		"plain":   "8 _ -6\n3 -1/2 7\n4 10 2\n",
		"tsv":     "8\t\t-6\n3\t-1/2\t7\n4\t10\t2\n",
		"csv":     "8,,-6\n3,-1/2,7\n4,10,2\n",
		"json":    `{"order": 3, "sum": null, "cells": [` + "\n  [8,null,-6],\n  [3,\"-1/2\",7],\n  [4,10,2]\n]}\n",
		"markdown": `|      |      |      |
|-----:|-----:|-----:|
|    8 |      |   -6 |
|    3 | -1/2 |    7 |
|    4 |   10 |    2 |
`,
		"latex": `{\renewcommand{\arraystretch}{1.5}%
\begin{tabular}{|*{3}{c|}}
\hline
8 & \phantom{0000} & $-6$ \\ \hline
3 & $-\frac{1}{2}$ & 7 \\ \hline
4 & 10 & 2 \\ \hline
\end{tabular}}
`,
	} {
		if got := written(t, g, style); got != want {
			t.Errorf("%s:\n%s\nwant\n%s", style, got, want)
		}
	}
}

func TestJSONHasTheCommonTotal(t *testing.T) {
	for text, want := range map[string]string{
		"8 1 6; 3 5 7; 4 9 2": "15", "0.8 0.1 0.6; 0.3 0.5 0.7; 0.4 0.9 0.2": `"1.5"`,
		"1 2 3; 2 3 1; 3 1 2": "null", "8 1 6; 3 5 7; 4 _ 2": "null",
	} {
		g, err := square.ParseGrid(text)
		if err != nil {
			t.Fatal(err)
		}
		var got struct{ Sum json.RawMessage }
		if err := json.Unmarshal([]byte(written(t, g, "json")), &got); err != nil || string(got.Sum) != want {
			t.Errorf("%s: got %s, %v", text, got.Sum, err)
		}
	}
}

// Each grid crosses a power of ten, where the number of digits and the path through the code change.
func TestDigitsEqualFmt(t *testing.T) {
	for power := int64(1); power <= 1e18 && power > 0; power *= 10 {
		for _, numbers := range []square.Progression{
			{Start: square.Int(power - 12), Step: square.Int(1)},
			{Start: square.Int(-1), Step: square.Int(power/7 + 1)},
		} {
			g := built(t, 5, numbers)
			cells := strings.Fields(strings.ReplaceAll(g.String(), ";", ""))
			width := len(slices.MaxFunc(cells, func(a, b string) int { return len(a) - len(b) }))
			for style, width := range map[string]int{"aligned": width, "plain": 0} {
				var want strings.Builder
				for i, x := range g.Cells() {
					v, _ := x.Int64()
					fmt.Fprintf(&want, "%*d%c", width, v, "    \n"[i%5])
				}
				if got := written(t, g, style); got != want.String() {
					t.Errorf("got\n%swant\n%s", got, &want)
				}
			}
		}
	}
}

// A stored grid is written a number at a time, and a large built one by patterns.
func TestABuiltSquareIsWrittenAsItsCellsAre(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	notations := []square.Notation{square.Fractions, square.Decimals, square.Mixed, square.Places(2), square.Places(30),
		square.Over(24), square.Over(1e9), square.Mixed | square.Over(24)}
	number := func() square.Number {
		size := int64(1) << rng.IntN(50)
		return square.Frac((1+rng.Int64N(size))*int64(1-2*rng.IntN(2)), []int64{1, 2, 3, 4, 8, 12}[rng.IntN(6)])
	}
	for range 100 {
		numbers, in := square.Progression{Start: number(), Step: number()}, notations[rng.IntN(len(notations))]
		if rng.IntN(2) == 0 { // so that it passes through 0
			numbers.Step = square.Frac(1, 1+rng.Int64N(8))
			numbers.Start = numbers.Step.Mul(square.Int(-rng.Int64N(196)))
		}
		if rng.IntN(3) == 0 {
			in = spelling.Keep(in, []square.Number{numbers.Term(rng.Int64N(196))}, []square.Notation{square.Places(4)})
		}
		g := built(t, 14, numbers).WithNotation(in)
		stored, err := square.FromCells(g.Cells())
		if err != nil {
			t.Fatal(err)
		}
		for style := range styles {
			if got, want := written(t, g, style), written(t, stored.WithNotation(in), style); got != want {
				t.Fatalf("%s of %v:\n%.300s\nwant\n%.300s", style, numbers, got, want)
			}
		}
	}
}

func TestEveryNotationReadsBackFromEveryStyle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	notations := []square.Notation{square.Fractions, square.Decimals, square.Mixed, square.Places(2), square.Places(3),
		square.Over(24), square.Over(1000), square.Mixed | square.Over(24)}
	for range 400 {
		var grids []*square.Grid
		for range 1 + rng.IntN(3) {
			scale := []int64{1, 1, 4, 8, 1000, 6}[rng.IntN(6)]
			start := square.Frac([]int64{1, -7, 101, 1001}[rng.IntN(4)], scale)
			numbers := square.Progression{Start: start, Step: square.Frac(1+rng.Int64N(3), scale)}
			cells := built(t, []int{1, 3, 3, 4, 4, 5, 9}[rng.IntN(7)], numbers).Cells()
			for _, i := range rng.Perm(len(cells))[:rng.IntN(len(cells)+1)] {
				cells[i] = square.Blank()
			}
			g, _ := square.FromCells(cells)
			in := notations[rng.IntN(len(notations))]
			if rng.IntN(4) == 0 { // each cell in a manner of its own
				typed := make([]square.Notation, len(cells))
				for i := range typed {
					typed[i] = notations[rng.IntN(len(notations))]
				}
				in = spelling.Of(cells, typed)
			}
			grids = append(grids, g.WithNotation(in))
		}
		for _, style := range append([]string{"latex"}, stylesThatReadBack...) {
			var texts []string
			for _, g := range grids {
				texts = append(texts, written(t, g, style))
			}
			text := strings.Join(texts, "\n")
			back, err := square.Read([]byte(text), square.ReadOptions{})
			same := func(a square.Reading, b *square.Grid) bool {
				if style == "json" { // which has one spelling for a whole number
					_, cells, _ := strings.Cut(written(t, b, style), "cells")
					return strings.HasSuffix(written(t, a.Grid, style), cells)
				}
				return a.Grid.String() == b.String()
			}
			if !slices.EqualFunc(back, grids, same) {
				t.Fatalf("%q read back as %v, %v", text, back, err)
			}
		}
	}
}

func TestLargeSquaresDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	g := built(t, 403, square.Progression{})
	for _, style := range stylesThatReadBack {
		runtime.GOMAXPROCS(1)
		text := written(t, g, style)
		runtime.GOMAXPROCS(3)
		back, err := square.ParseGrid(text)
		if err != nil || !slices.Equal(back.Cells(), g.Cells()) || written(t, g, style) != text {
			t.Errorf("%s: differs, or %v", style, err)
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestStopsAtOnce(t *testing.T) {
	g := built(t, square.MaxOrder, square.Progression{})
	for _, want := range []error{io.ErrClosedPipe, context.Canceled} {
		ctx, cancel := context.WithCancel(t.Context())
		writes := 0
		err := table.Write(ctx, writerFunc(func(p []byte) (int, error) {
			writes++
			if errors.Is(want, context.Canceled) {
				cancel()
				return len(p), nil
			}
			return 0, want
		}), g, table.JSON)
		cancel()
		if !errors.Is(err, want) || writes != 1 {
			t.Errorf("got %v after %d writes, want %v", err, writes, want)
		}
	}
}

func BenchmarkOrder10001(b *testing.B) {
	g := built(b, 10001, square.Progression{})
	for name, style := range map[string]table.Style{"aligned": table.Aligned, "plain": table.Plain} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := table.Write(b.Context(), io.Discard, g, style); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
