package face

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

func TestFacesOfNumbers(t *testing.T) {
	huge := square.Int(1 << 62).Mul(square.Int(-4))
	for _, c := range []struct {
		x    square.Number
		in   square.Notation
		want Face
	}{
		{square.Int(15), square.Fractions, Face{{Text: "15"}}},
		{square.Int(-7), square.Decimals, Face{{Text: "−7"}}},
		{square.Frac(3, 8), square.Fractions, Face{{Fraction, "3", "8"}}},
		{square.Frac(-3, 8), square.Decimals, Face{{Text: "−0.375"}}},
		{square.Frac(-1, 3), square.Decimals, Face{{Text: "−"}, {Fraction, "1", "3"}}},
		{square.Frac(-7, 4), square.Mixed, Face{{Text: "−1"}, {Fraction, "3", "4"}}},
		{square.Int(1), square.Over(12), Face{{Fraction, "12", "12"}}},
		{huge.Div(square.Int(3)), square.Fractions, Face{{Text: "−"}, {Fraction, "18446744073709551616", "3"}}},
	} {
		if got := Of(c.x, c.in); !slices.Equal(got, c.want) {
			t.Errorf("%v is %#v, want %#v", c.x, got, c.want)
		}
	}
}

func TestASpellingReadsBackAsItsFace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		x := square.Frac(random.Int64N(2000)-1000, 1+random.Int64N(20))
		f := Of(x, square.Notation(random.IntN(3)))
		if got := Read(f.String()); !slices.Equal(got, f) || AllText(f.String()) == f.Stacked() {
			t.Fatalf("%#v reads back as %#v", f, got)
		}
		if v, whole := x.Int64(); whole && string(AppendWhole(nil, v)) != f.String() {
			t.Fatalf("%v is appended as %s", f, AppendWhole(nil, v))
		}
	}
}

func TestASentenceCarriesItsFaces(t *testing.T) {
	wrong, right := Of(square.Frac(-3, 8), square.Fractions), Of(square.Frac(11, 24), square.Fractions)
	for sentence, want := range map[string]Face{
		message.Say("en", "key.correction", wrong.String(), right.String()): {
			{Text: "−"}, wrong[1], {Text: " should be "}, right[0], {Text: "."},
		},
		"1 3/4, 2 and 3/4": {{Text: "1"}, {Fraction, "3", "4"}, {Text: ", 2 and "}, {Fraction, "3", "4"}},
		"and/or 1/ /2":     {{Text: "and/or 1/ /2"}},
		"x+1.5/3, 3/1,5x":  {{Text: "x+1.5/3, 3/1,5x"}},
		"1/2/3":            {{Fraction, "1", "2"}, {Text: "/3"}},
		"":                 nil,
	} {
		if got := Read(sentence); !slices.Equal(got, want) || got.String() != sentence {
			t.Errorf("%q is read as %#v", sentence, got)
		}
	}
}

func TestNoSentenceOnAPageSpellsAFaceByChance(t *testing.T) {
	files, _ := filepath.Glob("../message/lang/*/*.txt")
	files = slices.DeleteFunc(files, func(file string) bool { return filepath.Base(file) == "web.txt" })
	if len(files) == 0 {
		t.Fatal("no catalogue found")
	}
	asNumbers := strings.NewReplacer("{", "", "}", "")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if len(Read(asNumbers.Replace(line))) > 1 {
				t.Errorf("%s: %s", file, line)
			}
		}
	}
}

func TestTieJoinsOnlyMixedNumbers(t *testing.T) {
	got := Tie("row 2 has −1 3/4, 2 and 3/4")
	if got != "row 2 has −1\u00a03/4, 2 and 3/4" || !slices.Equal(Read(got), Read("row 2 has −1 3/4, 2 and 3/4")) {
		t.Errorf("got %q", got)
	}
}

// A value one space after another, or after a digit, could pass for the fraction of a mixed number.
func TestNoSentenceSetsTwoNumbersSideBySide(t *testing.T) {
	// In these, one of each two values is words.
	worded := []string{"clash.forced", "book.section", "steps.blocked", "steps.corner", "steps.run",
		"steps.text.blocked"}
	sideBySide := regexp.MustCompile(`(\d|\{\d\}) \{\d\}`)
	files, _ := filepath.Glob("../message/lang/*/[fp]*.txt")
	if len(files) == 0 {
		t.Fatal("no catalogue found")
	}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			if key, _, _ := strings.Cut(line, " = "); sideBySide.MatchString(line) && !slices.Contains(worded, key) {
				t.Errorf("%s: %s", file, line)
			}
		}
	}
}
