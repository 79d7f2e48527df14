package typeset

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

func textOf(l Line) string {
	var b strings.Builder
	for _, t := range l.texts {
		b.WriteString(t.Text)
	}
	return b.String()
}

func TestWrapKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	style := Style{Size: 10}
	for _, text := range []string{
		"Every row, column and diagonal adds up to −15.\nUse each number once.",
		"在空格里填数，使每行、每列和两条对角线上的数相加都等于 15。",
		strings.Repeat("W", 60),
	} {
		for width := 45.0; width < 300; width += 7 {
			for _, p := range []Paragraph{style.Wrap(text, width), style.Balance(text, width)} {
				var all strings.Builder
				for _, l := range p {
					if strings.IndexAny(textOf(l), "，。、,.") == 0 || l.Width > width+1e-3 {
						t.Fatalf("at width %v: line %q is %v wide", width, textOf(l), l.Width)
					}
					all.WriteString(textOf(l))
				}
				if squeeze := strings.NewReplacer(" ", "", "\n",
					""); squeeze.Replace(all.String()) != squeeze.Replace(text) {
					t.Fatalf("at width %v: %q became %q", width, text, all.String())
				}
			}
		}
	}
}

func TestALineMayEndOnlyAfterAWord(t *testing.T) {
	for _, want := range []string{
		"Il |dit |« oui », |puis |« non ».", "Sie |sagt |»ja« |dazu.", "Ein |3×3-Quadrat, |33–36", "a\n|\n|» |b",
	} {
		if got := strings.Join(slices.Collect(wordsOf(strings.ReplaceAll(want, "|", ""))), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFitShrinksOrRefuses(t *testing.T) {
	style, title := Style{Size: 20}, "A title that is rather too long"
	if p, ok := style.Fit(title, 150, 1, 7); !ok || len(p) != 1 || p[0].texts[0].Size >= 20 {
		t.Errorf("not shrunk to one line: %v", p)
	}
	if _, ok := style.Fit(title, 50, 1, 7); ok {
		t.Error("fitted into 50 points")
	}
}

func TestOnlyStackingStylesStack(t *testing.T) {
	for stacked, want := range map[bool]int{true: 2, false: 0} {
		if l := (Style{Size: 10, Stack: stacked}).Line("a/b −3/8 + 11/24/"); len(l.bars) != want {
			t.Errorf("Stack %v: %d bars in %q", stacked, len(l.bars), textOf(l))
		}
	}
}

func TestNumbersAreCentredInsideTheirCells(t *testing.T) {
	g, err := square.FromCells([]square.Number{square.Int(8), square.Int(-1000), square.Frac(-11, 24),
		square.Frac(3, 8)})
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range []*square.Grid{g, g.WithNotation(square.Decimals)} {
		size := 40 * NumberSize(fonts.Set{}, fonts.Regular, g)
		cells := Grid{Numbers: g, Pitch: 40, Size: size, Looks: []Look{{Ink: scene.Grey(0)}}}.Cells()
		inked := map[square.Cell]scene.Rect{}
		var row scene.CellRow
		for r := range 2 {
			cells.Row(r, &row)
			for _, l := range row.Labels {
				box := scene.Text{At: l.At, Ink: cells.Inks[l.Ink], Text: string(row.Text[l.Start:l.End])}.Bounds()
				cell := square.Cell{Row: r, Col: int(l.At.X / 40)}
				if earlier, ok := inked[cell]; ok {
					box = box.Union(earlier)
				}
				inked[cell] = box
			}
		}
		for cell, box := range inked {
			got, want := box.Centre(), cells.Cell(cell.Row, cell.Col).Centre()
			if math.Hypot(got.X-want.X, got.Y-want.Y) > 1.5 || max(box.W, box.H) > 34 {
				t.Errorf("%v: ink at %v in the cell around %v", g.At(cell), box, want)
			}
		}
		if len(inked) != 4 {
			t.Errorf("%d cells have ink", len(inked))
		}
	}
}

func TestAFaceOfSeveralPartsIsSetInOrder(t *testing.T) {
	f := face.Face{
		{Text: "−1"}, {Kind: face.Fraction, Text: "1", Below: "2"},
		{Text: "×"}, {Kind: face.Fraction, Text: "8", Below: "12"},
	}
	centre, black := scene.Point{X: 100, Y: 50}, scene.Grey(0)
	p := (&gridSetter{Grid: Grid{Size: 10}}).penFor(Look{Ink: black})
	var row scene.CellRow
	p.face(&row, f, centre)
	var inCell []scene.Item
	for _, l := range row.Labels {
		inCell = append(inCell, scene.Text{At: l.At, Ink: p.Ink, Text: string(row.Text[l.Start:l.End])})
	}
	inCell = append(inCell, row.Bars[0], row.Bars[1])
	for _, items := range [][]scene.Item{inCell, Style{Size: 10, Color: black}.CentredFace(f, centre)} {
		whole, times, first, second := items[0].Bounds(), items[3].Bounds(), items[6].Bounds(), items[7].Bounds()
		if whole.Right() > first.X || first.Right() > times.X || times.Right() > second.X {
			t.Errorf("the parts overlap: %v, %v, %v, %v", whole, first, times, second)
		}
		if items[4].Bounds().Bottom() > second.Y || items[5].Bounds().Y < second.Bottom() {
			t.Errorf("8/12 is not stacked: %v", items[4:])
		}
		if got := whole.Union(second).Centre(); math.Hypot(got.X-centre.X, got.Y-centre.Y) > 1.5 {
			t.Errorf("its middle is at %v", got)
		}
	}
}

func TestARangeStaysOnOneLine(t *testing.T) {
	for width := 45.0; width < 120; width++ {
		for _, l := range (Style{Size: 10}).Wrap("Easy · Puzzles 133–136", width) {
			if strings.HasSuffix(textOf(l), "–") {
				t.Fatalf("at width %v, a line is %q", width, textOf(l))
			}
		}
	}
}
