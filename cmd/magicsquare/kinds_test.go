package main

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const animals = `printf '%s\n' chat,cat chien,dog cheval,horse vache,cow oiseau,bird poisson,fish lapin,rabbit \
	'demi,1/2 of <b>{1}</b>' canard,duck ,sheep > animals.csv; `

// The page must show what the saved puzzles hold, which the library's tests prove.
func TestEveryKindIsPrintedAsItIsSaved(t *testing.T) {
	need(t, "pdftotext")
	squeeze := strings.NewReplacer(" ", "", "\n", "", "\u00a0", "", "−", "-").Replace
	for _, flags := range []string{
		"3 --task unknown --level easy,medium,hard", "4 --kind algebra --level hard", "4 --task judge --count 3",
		"4 --topic subtract --count 2", "3 --topic equations --level hard --count 2", "--questions animals.csv",
		"3 --multiply --level medium --letters --count 2", "3 --no-diagonals --sum 20 --level easy --lang zh-Hant",
	} {
		folder := t.TempDir()
		page := squeeze(succeed(t, folder, animals+"magicsquare "+flags+
			" --seed 1 --save a.json -o a.pdf --key worked --key-output key.pdf; pdftotext -raw a.pdf -"))
		var saved struct {
			Puzzles []struct {
				Cells, Labels          [][]json.RawMessage
				Questions, Definitions []struct{ Letter, Text string }
			}
		}
		if err := json.Unmarshal([]byte(read(t, folder, "a.json")), &saved); err != nil {
			t.Fatal(err)
		}
		for _, p := range saved.Puzzles {
			cells, labels := slices.Concat(p.Cells...), slices.Concat(p.Labels...)
			var clues, above string
			for i, cell := range cells {
				if labels != nil && strings.Contains(flags, "unknown") {
					cell = append(cell, labels[i]...)
				} else if labels != nil {
					above += string(labels[i])
				}
				clues += string(cell)
			}
			wants := []string{clues, above}
			for _, q := range p.Questions {
				if strings.Contains(above, q.Letter) {
					wants = append(wants, q.Letter+q.Text)
				}
			}
			for i, d := range p.Definitions {
				wants = append(wants, strconv.Itoa(i+1)+d.Text)
			}
			for _, want := range wants {
				wantAll(t, flags, page, squeeze(strings.NewReplacer("null", "", `"`, "").Replace(want)))
			}
		}
		if again := succeed(t, folder, "magicsquare --grid a.json -f json"); again != read(t, folder, "a.json") {
			t.Errorf("%s came back as %s", flags, again)
		}
	}
}

func TestEveryKindIsMarkedByItsID(t *testing.T) {
	for _, flags := range []string{
		"--task unknown --level hard", "--kind algebra --level hard", "--topic divide", "--questions animals.csv",
		"--multiply --level easy", "--multiply --task mistake", "--no-diagonals --task arrange", "--hide-total --letters",
	} {
		folder := t.TempDir()
		succeed(t, folder, animals+"magicsquare 3 "+flags+` --seed 2 -o a.txt --key-output key.csv
			sed -n 's/^ID: //p' a.txt > id`)
		wantAll(t, flags, succeed(t, folder, `magicsquare check --id $(cat id) < key.csv`), "Right")
		if got := shell(t, folder, `sed 1s/,/1,/ key.csv | magicsquare check --id $(cat id)`); got.code == 0 {
			t.Errorf("%s: a wrong answer is marked %+v", flags, got)
		}
	}
}

func TestNewKindsAreRefusedWithTheirCause(t *testing.T) {
	for flags, want := range map[string]string{
		"4 --questions animals.csv":           "takes 16 terms, and there are 9\n  try --order 3",
		"--questions animals.csv --max 20":    "change --max",
		"3 --product 500 --level easy":        "cube of the centre\n  try --product 216 or --product 1000",
		"5 --multiply":                        "try --order 4",
		"4 --hide-total --level easy":         "try --level medium",
		"3 --task unknown --kind fraction":    "try --kind whole",
		"3 --task unknown --multiply":         "takes no product squares",
		"3 --task judge --letters":            "only to puzzles with gaps",
		"3 --task fill --cards -o a.pdf":      "--cards needs --task arrange",
		"4 --kind algebra --blanks 11":        "try --blanks",
		"--id CEC6J-JPKW4-5GCN-VE27 -o a.pdf": "but not the questions",
	} {
		got := shell(t, t.TempDir(), animals+"magicsquare "+flags)
		if got.code != 2 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v, want %q", flags, got, want)
		}
	}
}

func TestTypedLettersAreNeverMisread(t *testing.T) {
	need(t, "pdftotext")
	for script, want := range map[string]string{
		`echo "x 1 6; 3 x 7; A 9 x" | magicsquare --grid - --sum 15 -o a.pdf; pdftotext a.pdf - | tr -d " " | grep =`: "A=4\n",
		`echo "a b; c d" | magicsquare --grid - -f markdown | grep -c "c.*d"`:                                         "1\n",
		`echo "x 1 6; 3 x 7; 4 9 2" | magicsquare --grid - -f html | grep -c ">x<" || true`:                           "0\n",
		`echo "2e-2 1 6; 3 e 7; 4 9 2" | magicsquare solve --unknowns e 2>&1 | grep -c "power of ten" || true`:        "1\n",
		`echo "2X 3 2; _ _ -3; 0 x _" | magicsquare solve 2>&1 | grep -c "two different letters"`:                     "1\n",
		`echo "a 1 6; 3 5 7; 4 9 2" | magicsquare --grid - --kind algebra 2>&1 | grep -c "your own" || true`:          "1\n",
		`magicsquare 3 --symmetries --size 600 -o a.pdf; pdftotext a.pdf - | tr -cd "\f" | wc -c`:                     "1\n",
	} {
		if got := succeed(t, t.TempDir(), script); got != want {
			t.Errorf("%s\ngot %q, want %q", script, got, want)
		}
	}
}

func TestAWorkedKeyGivesTheUnknownBesideTheTotal(t *testing.T) {
	need(t, "pdftotext")
	key := shell(t, t.TempDir(), `magicsquare 3 --task unknown --count 2 --key worked --seed 1 -f pdf |
		pdftotext -layout -f 2 - - | tr -d ' '`).stdout
	heads := regexp.MustCompile(`Total\d+(x=\d+)\n`).FindAllStringSubmatch(key, -1)
	if len(heads) != 2 {
		t.Fatal(key)
	}
	for i, working := range strings.Split(key, "Total")[1:] {
		if !strings.Contains(working, "So"+heads[i][1]+".") {
			t.Errorf("the steps do not end in %s:\n%s", heads[i][1], working)
		}
	}
}
