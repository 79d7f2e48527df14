package main

import (
	"os"
	"strings"
	"testing"
)

// A run that fails leaves the file that was there, and nothing else.
func TestFailureHarmsNothing(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no /dev/full")
	}
	const midWrite = `magicsquare 30000 -o good.txt & until [ -s .magicsquare-* ]; do sleep 0.01; done; `
	for _, c := range []struct {
		name, script, says string
		code               int
	}{
		{"no room", `trap '' XFSZ; ulimit -f 8; magicsquare 300 -o good.txt`, "too large", 2},
		{"full disk for the key", `magicsquare 4 --blanks 5 -o good.txt --key-output /dev/full`,
			"none of the outputs was written", 2},
		{"full disk after a stream", `magicsquare 4 --blanks 5 --save good.txt --key-output /dev/full >/dev/null`,
			"only standard output was written", 2},
		{"missing folder", `magicsquare 4 --blanks 5 -o good.txt --key-output no/key.txt`, "folder", 2},
		{"unwritable folder", `magicsquare 4 --blanks 5 -o good.txt --key-output /sys/key.txt`, "/sys/key.txt", 2},
		{"bad layout", `magicsquare 500 -f pdf -o good.txt`, "under 4 pt", 2},
		{"own input", `magicsquare --grid good.txt -o ./good.txt`, "input of this run", 2},
		{"own standard input", `magicsquare check -o good.txt < good.txt`, "input of this run", 2},
		{"Ctrl-C", `set -m; ` + midWrite + `kill -INT $!; wait $!`, "interrupted", 130},
		{"terminated", midWrite + `kill $!; wait $!`, "interrupted", 130},
		{"killed", midWrite + `kill -KILL $!; wait $!; code=$?; rm .magicsquare-*; exit $code`, "", 137},
	} {
		folder := t.TempDir()
		got := shell(t, folder, "echo 7 > good.txt; "+c.script)
		if got.code != c.code || !strings.Contains(got.stderr, c.says) {
			t.Errorf("%s: %+v, want exit %d and %q", c.name, got, c.code, c.says)
		}
		if listing(t, folder) != "good.txt" || read(t, folder, "good.txt") != "7\n" {
			t.Errorf("%s left %s, or changed the file", c.name, listing(t, folder))
		}
	}
}

func TestLinksAndPipesAreWrittenThrough(t *testing.T) {
	for _, script := range []string{
		`mkfifo pipe; magicsquare 1 -o pipe & cat pipe; wait $!; test -p pipe`,
		`mkdir a; echo old > a/real; ln -s real a/link; magicsquare 1 -o a/link; test -L a/link; cat a/real`,
		`ln -s new link; magicsquare 1 -o link; test -L link; cat new`,
		`magicsquare 1 -o /dev/stdout > out; cat out`,
		`magicsquare 1 -o >(cat); wait $!`,
		`echo old > private; chmod 600 private; magicsquare 1 -o private
		ls -l private | grep -q '^-rw-------'; cat private`,
	} {
		if got := succeed(t, t.TempDir(), script); got != "1\n" {
			t.Errorf("%s: %q", script, got)
		}
	}
}

func TestClosedPipeIsQuietAndKeepsTheKey(t *testing.T) {
	folder := t.TempDir()
	got := shell(t, folder, `magicsquare 5 --blanks 4 --count 2000 --seed 1 --key-output key.txt | head -1`)
	if got != (outcome{stdout: "Puzzle 1\n"}) || !strings.Contains(read(t, folder, "key.txt"), "Answer 2000") {
		t.Errorf("%+v", got)
	}
}
