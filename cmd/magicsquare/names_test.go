package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"example.com/magicsquare.git/fonts"
)

// withLists returns a folder that holds the sample class lists.
func withLists(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../internal/roster/testdata")); err != nil {
		t.Fatal(err)
	}
	return folder
}

type namedPuzzle struct{ Name, Level, ID string }

func namedPuzzles(t *testing.T, folder, script string) []namedPuzzle {
	t.Helper()
	var saved struct{ Puzzles []namedPuzzle }
	out := shell(t, folder, script)
	if err := json.Unmarshal([]byte(out.stdout), &saved); err != nil {
		t.Fatalf("%s: %v: %+v", script, err, out)
	}
	return saved.Puzzles
}

func TestEachPupilGetsPuzzlesOfTheirOwnLevel(t *testing.T) {
	const list = `printf 'Name,Set\nAnn,Easy\nBo,困難\nCy,简单\nDi,hard\nEd,easy\n' | `
	const want = "Ann easy,Ann easy,Bo hard,Bo hard,Cy easy,Cy easy,Di hard,Di hard,Ed easy,Ed easy"
	for flags, different := range map[string]int{"": 10, "--same": 4} {
		var got []string
		ids := map[string]bool{}
		script := list + "magicsquare 3 --names - --level-column set --count 2 -f json " + flags
		for _, p := range namedPuzzles(t, t.TempDir(), script) {
			got, ids[p.ID] = append(got, p.Name+" "+p.Level), true
		}
		if strings.Join(got, ",") != want || len(ids) != different {
			t.Errorf("%q: %v, %d of them different", flags, got, len(ids))
		}
	}
}

func TestARefusalOfGroupsShowsHowToGiveThemLevels(t *testing.T) {
	const run = `printf 'Name,Set\nAnn,Red\nBo,Top table\nCy,red\n' | magicsquare 3 --names - -f json `
	const form = `--level-column "Set,Red=…,Top table=…"`
	if out := shell(t, t.TempDir(), run+"--level-column Set"); out.code != 2 || !strings.Contains(out.stderr, form) {
		t.Errorf("%+v", out)
	}
	got := namedPuzzles(t, t.TempDir(), run+strings.NewReplacer("d=…", "d=easy", "e=…", "e=hard").Replace(form))
	if len(got) != 3 || got[0].Level != "easy" || got[1].Level != "hard" || got[2].Level != "easy" {
		t.Errorf("%+v", got)
	}
}

func TestLevelsThatAreNotUsedArePointedOut(t *testing.T) {
	for flags, noted := range map[string]bool{"--level easy": true, "--level-column Level": false} {
		out := shell(t, withLists(t), "magicsquare 4 --names levels.xlsx "+flags)
		if out.code != 0 || strings.Contains(out.stderr, "To use them, give --level-column 4") != noted {
			t.Errorf("%s: %+v", flags, out)
		}
	}
}

func TestAClassSetFromAWorkbook(t *testing.T) {
	need(t, "pdftotext")
	out := shell(t, withLists(t), "magicsquare 4 --names levels.xlsx --level-column Level -f pdf | pdftotext - -")
	pages := strings.Split(out.stdout, "\f")
	for i, want := range [][2]string{{"Ann Lee", "Easy"}, {"Mathéo Dubois", "Hard"}, {"Cara Diaz", "Medium"}} {
		if len(pages) < 3 || !strings.Contains(pages[i], want[0]) || !strings.Contains(pages[i], want[1]) {
			t.Fatalf("page %d lacks %v: %+v", i+1, want, out)
		}
	}
	if !strings.Contains(out.stderr, "Read 3 names: Ann Lee; Mathéo Dubois; Cara Diaz\nLeft out line 1") {
		t.Error(out.stderr)
	}
}

func TestANameStaysTextInJSON(t *testing.T) {
	const name = `{"id": "x"} \ <b> 100%d`
	folder := t.TempDir()
	got := namedPuzzles(t, folder, `printf '%s\nBo\n' '`+name+`' |
		magicsquare 3 --level easy --same --names - -f json | tee saved.json`)
	if len(got) != 2 || got[0].Name != name || got[1].Name != "Bo" {
		t.Errorf("%+v", got)
	}
	succeed(t, folder, "magicsquare --grid saved.json -o again.pdf")
}

func TestEncodingNamesAnyStandardLabel(t *testing.T) {
	const puzzles = " --level easy -o a.txt 2>&1"
	for script, want := range map[string]string{
		"magicsquare 3 --names windows-1250.txt --encoding cp1250" + puzzles:                     "Łucja Zielińska",
		`printf 'B\0o\0' > b.txt; echo 3 | magicsquare --names b.txt --encoding UTF16` + puzzles: "1 name: Bo",
		`printf '\x82\x52' | magicsquare --encoding shift_jis`:                                   "8 1 6",
	} {
		if out := shell(t, withLists(t), script); out.code != 0 || !strings.Contains(out.stdout, want) {
			t.Errorf("%s: %+v", script, out)
		}
	}
}

func TestARefusalOfAListSaysWhatSettlesIt(t *testing.T) {
	folder := withLists(t)
	succeed(t, folder, `printf 'Name,Level\nAnn,top\nBo,\nCy,easy\n' > bad.csv; printf 'Ann,easy\nBo,expert' > hard.csv
		printf 'Ann\n김민준\nשרה\n' > scripts.txt`)
	for flags, wants := range map[string][]string{
		"seating.tsv --level easy":      {"--name-column all"},
		"windows-1250.txt --level easy": {"in doubt", "--encoding windows-1250"},
		"scripts.txt --level easy":      {`line 2, "김민준"`, `line 3, "שרה"`, "--font"},
		"bad.csv --level-column Level":  {`line 2, "Ann": "top"`, `line 3, "Bo": the level is empty`, "Easy, Medium"},
		"hard.csv --level-column 2":     {`line 2, "Bo": there is no expert level`, "try another level"},

		"bad.csv --level-column 2 --lang zh-Hant": {`第 3 行，"Bo"：難度是空的`},
	} {
		out := shell(t, folder, "magicsquare 3 -o a.pdf --names "+flags)
		for _, want := range wants {
			if out.code != 2 || !strings.Contains(out.stderr, want) {
				t.Errorf("%s: no %q in %+v", flags, want, out)
			}
		}
	}
}

func TestFontsAreTriedInOrder(t *testing.T) {
	need(t, "pdffonts")
	folder := t.TempDir()
	greek, _ := fonts.Set{}.Runs("β", fonts.Regular) // a face with no Cyrillic
	for name, data := range map[string][]byte{"greek.ttf": greek[0].Face.Data(), "mono.ttf": gomono.TTF} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	draw := func(format, order string) string {
		return shell(t, folder, "magicsquare 3 --title βж -f "+format+" "+order).stdout
	}
	const both = "--font greek.ttf --font mono.ttf"
	for _, format := range []string{"pdf", "png", "svg"} {
		mono, chained := draw(format, "--font mono.ttf"), draw(format, both)
		if mono == "" || chained == "" || chained == mono || chained == draw(format, "--font greek.ttf") {
			t.Errorf("%s: two fonts are not both used", format)
		}
		if mono != draw(format, "--font mono.ttf --font mono.ttf --font greek.ttf") {
			t.Errorf("%s: a later font is used before the first", format)
		}
	}
	if listed := draw("pdf", both+" | pdffonts -"); strings.Count(listed, "Own-") != 2 {
		t.Error(listed)
	}
}

func TestAGridWithGapsIsAPuzzleForAClass(t *testing.T) {
	const own = `echo Bo > names; echo "_ 1 6; 3 5 7; 4 9 _" | magicsquare --grid - `
	for flags, want := range map[string]string{"--names names --key answers": "(Bo)", "--names names": "ID: ",
		"--letters": "A 1 6"} {
		wantAll(t, flags, succeed(t, t.TempDir(), own+flags), want)
	}
}

func TestTheEncodingOfOneListDoesNotGarbleTheOther(t *testing.T) {
	for _, lists := range []string{`name='Zo\xeb' term=café`, `name=Zoë term='caf\xe9'`} {
		wantAll(t, lists, succeed(t, t.TempDir(), lists+`; printf "$name\nBo\n" > names
			for i in {1..9}; do printf "$term$i,word $i\n"; done > terms
			magicsquare --names names --questions terms --encoding windows-1252`), "(Zoë)", "café1")
	}
}
