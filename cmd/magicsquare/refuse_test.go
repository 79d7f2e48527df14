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
