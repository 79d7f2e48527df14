package main

import (
	"strings"
	"testing"
)

func TestAGridAmongTheArgumentsGetsACommandThatWorks(t *testing.T) {
	for args, want := range map[string]string{
		`--grid "8 1 6; 3 5 7; 4 9 2" -f csv`:       "8,1,6\n",
		`--grid=8,1,6,3,5,7,4,9,2 -f csv`:           "8,1,6\n",
		`--grid 8 1 6 3 5 7 4 9 2 -f csv`:           "8,1,6\n",
		`--grid "[[8,1,6],[3,5,7],[4,9,2]]" -f csv`: "8,1,6\n",
		"check '8 1 6\n3 5 7\n4 9 2'":               "Magic",
		`check --sum 0 "3 -4 1; -2 0 2; -1 4 -3"`:   "Magic",
		`solve "_ 1 6; 3 5 7; 4 9 _" --hint`:        "15 − ",
	} {
		_, command, found := strings.Cut(shell(t, t.TempDir(), "magicsquare "+args).stderr, "pipe it in: ")
		if !found || strings.Contains(command, "'") {
			t.Errorf("%s: the hint is %q", args, command)
		}
		wantAll(t, command, succeed(t, t.TempDir(), command), want)
	}
	succeed(t, t.TempDir(), `magicsquare 3 > "1 2 3 4"; magicsquare check "1 2 3 4"`)
}

func TestACalculationInPlaceOfARowIsNamed(t *testing.T) {
	for grid, want := range map[string]string{
		`8 + 1 + 6 = 15\n3 + 5 + 7 = 15\n4 + 9 + 2 = 15`: `line 1, "8 + 1 + 6 = 15", is a calculation`,
		`8+1+6=15\n3 5 7\n4 9 2`:                         `line 1, "8+1+6=15", is a calculation`,
		`8 1 6\n3 + 5 + 7 = 15\n4 9 2`:                   `line 2, "3 + 5 + 7 = 15", is a calculation`,
		`2 9 12\n36 6 1\n3 × 4 × 18 = 216`:               `line 3, "3 × 4 × 18 = 216", is a calculation`,
		`8 + 1 + 6 = 15\n8 1 6\n3 5 ?!\n4 9 2`:           `row 2, column 3`,
	} {
		wantAll(t, grid, shell(t, "", "printf '"+grid+"' | magicsquare check").stderr, want)
	}
}

func TestALanguageWithNothingToWordGetsANote(t *testing.T) {
	for args, idle := range map[string]bool{
		"3 --level easy --seed 1 -f json": true, "check -f json <<< 1": true,
		"3 --level easy -f json": false, "3 --level easy --seed 1": false, "3 -f svg": false, "steps 3 -f json": false,
	} {
		got := shell(t, t.TempDir(), "magicsquare --lang en "+args)
		if got.code != 0 || strings.Contains(got.stderr, "--lang had no effect") != idle {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestACountWithAPointGetsANote(t *testing.T) {
	got := shell(t, "", "magicsquare 3 --level easy --copies 1.000 --lang de")
	wantAll(t, "the note", got.stderr, "--copies 1.000", "1000")
}

func TestAdviceKeepsToTheTimesTables(t *testing.T) {
	for _, flag := range []string{"--max 20", "--min 50", "--sum 20"} {
		got := shell(t, t.TempDir(), "magicsquare 4 --topic multiply --seed 1 "+flag)
		if got.code != 2 || strings.Contains(got.stderr, "--kind") || !strings.Contains(got.stderr, flag[:5]) {
			t.Errorf("%s: exit %d, %q", flag, got.code, got.stderr)
		}
	}
	got := shell(t, t.TempDir(), "magicsquare 3 --topic multiply --kind whole --numbers -4..4")
	wantAll(t, "numbers of one's own", got.stderr, "try --kind integer")
}

func TestTheTimesTablesTakeNoFractions(t *testing.T) {
	for _, kind := range []string{"fraction", "decimal"} {
		got := shell(t, t.TempDir(), "magicsquare 3 --topic multiply --seed 1 --kind "+kind+" || echo exit $?")
		wantAll(t, kind, got.stderr+got.stdout, "need a square of integers", "try --kind whole", "exit 2")
	}
	succeed(t, t.TempDir(), "magicsquare 3 --topic multiply --seed 1 --max 50.5")
}
