package terms

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	out, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func asWorkbook(t *testing.T, rows ...[]string) string {
	file := excelize.NewFile()
	for i, row := range rows {
		if err := file.SetSheetRow("Sheet1", fmt.Sprint("B", i+3), &row); err != nil {
			t.Fatal(err)
		}
	}
	data, err := file.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func numbered(separator, text string) (all string) {
	for i, line := range slices.Collect(strings.Lines(text)) {
		all += fmt.Sprint(i+1, separator, line)
	}
	return all
}

func TestALineWithTwoSeparatorsPartsAfterItsTerm(t *testing.T) {
	for text, want := range map[string]Pair{
		"Vacuole: a sac, full of sap\nWall: stiff, and thick":   {"Vacuole", "a sac, full of sap"},
		"Vacuole - a sac; full of sap\nWall - stiff; and thick": {"Vacuole", "a sac; full of sap"},
		"Vacuole,a sac: full of sap\nWall,stiff: and thick":     {"Vacuole", "a sac: full of sap"},
		"7 - 3,four\n9 - 4,five":                                {"7 - 3", "four"},
		"7 - 3 = 4\n9 - 4 = 5":                                  {"7 - 3", "4"},
		"12 : 4 = 3\n8 : 2 = 4":                                 {"12 : 4", "3"},
		"y = 2x,a line\ny = x²,a curve":                         {"y = 2x", "a line"},
	} {
		if l, err := Read([]byte(text), ""); err != nil || l.Pairs[0] != want {
			t.Errorf("%q: %+v (%v)", text, l, err)
		}
	}
}

func TestAListReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := []Pair{{"Café", "A place for tea, or coffee"}, {"Ratio", `As in "3:4"`}, {"Co", "Cobalt"}, {"CO", "A gas"}}
	const plain = "Café,\"A place for tea, or coffee\"\nRatio,\"As in \"\"3:4\"\"\"\nCo,Cobalt\nCO,A gas\n"
	typed := func(separator string) (text string) {
		for _, p := range want {
			text += p.Term + separator + p.Definition + "\n"
		}
		return text
	}
	rows := [][]string{{"Words", "Meanings"}}
	for _, p := range want {
		rows = append(rows, []string{p.Term, p.Definition})
	}
	for name, c := range map[string]struct {
		data  string
		notes int // besides the count
	}{
		"csv":            {plain, 0},
		"windows":        {"\ufeff" + strings.ReplaceAll(plain, "\n", ",,\r\n") + ",,,\r\n", 0},
		"old mac":        {strings.ReplaceAll(plain, "\n", "\r"), 0},
		"header":         {"Term,Definition\n" + plain, 1},
		"title":          {"Week 3\n\nKey words, Meaning\n" + plain, 2},
		"windows-1252":   {encoded(t, charmap.Windows1252, plain), 1},
		"utf-16":         {encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), typed("\t")), 1},
		"combining":      {strings.Replace(typed(";"), "é", "e\u0301", 1), 0},
		"bars":           {typed(" | "), 0},
		"colons":         {typed(": "), 0},
		"dashes":         {typed(" – "), 0},
		"spaces":         {typed("    "), 0},
		"two tabs":       {typed("\t\t"), 0},
		"loose dashes":   {typed("- "), 0},
		"markdown":       {"| A | B |\n|---|:--|\n| " + strings.TrimSuffix(strings.ReplaceAll(typed(" | "), "\n", " |\n| "), "| "), 2},
		"languages":      {"French,English\n" + plain, 1},
		"unit":           {"Unit 3: Cells\n" + typed(": "), 1},
		"own header":     {"# Mot;Sens\n" + typed(";"), 1},
		"numbered":       {numbered(". ", typed(": ")), 1},
		"number column":  {"No\tTerm\tWhat it means\n" + numbered("\t", typed("\t")), 2},
		"workbook at B3": {asWorkbook(t, rows...), 1},
	} {
		l, err := Read([]byte(c.data), "")
		if err != nil || !slices.Equal(l.Pairs, want) || len(l.Notes) != 1+c.notes {
			t.Errorf("%s: %+v (%v)", name, l, err)
		}
	}
}

func TestADefinitionWithNoTermIsSpare(t *testing.T) {
	l, err := Read([]byte("Answer,A reply\n,\"Two\nlines\"\nTerm,A word\n"), "")
	if err != nil || len(l.Pairs) != 2 || !slices.Equal(l.Spare, []string{"Two lines"}) {
		t.Errorf("%+v (%v)", l, err)
	}
}

func TestAnUnclearListIsRefused(t *testing.T) {
	chinese := encoded(t, simplifiedchinese.GBK, "细胞核,控制细胞的活动\n细胞壁,支持和保护\n")
	for data, want := range map[string]string{
		"":                              "no term",
		"a,one\nb,two\na,three":         `the term "a" is given twice, on lines 1 and 3`,
		"a,one\nb,one":                  `the definition "one" is given twice`,
		"a,one\nb\nc,three":             `line 2, "b", has no definition`,
		"a,one\nb,two, or so\nc,three":  "line 2 has 3 cells",
		"a,b,x: one\nc,d,y: two":        "line 1 has 3 cells",
		"a,\"one\nb,two\nc,three":       "line 2",
		"a," + strings.Repeat("x", 401): "more than 400",
		strings.Repeat("a,b\n", 100):    "more than 99",
		strings.Repeat("a", maxBytes+1): "limit of 1 MB",
		chinese:                         "--encoding",
	} {
		if l, err := Read([]byte(data), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %+v (%v), want %s", data, l, err, want)
		}
	}
	if l, err := Read([]byte(chinese), "gbk"); err != nil || l.Pairs[0].Term != "细胞核" {
		t.Errorf("%+v (%v)", l, err)
	}
}
