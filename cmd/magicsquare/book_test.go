package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func savedPuzzles(t *testing.T, folder, name string) []puzzle.Puzzle {
	t.Helper()
	puzzles, err := puzzle.Read(t.Context(), []byte(read(t, folder, name)))
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

// pagesOfBook returns the words of each page of b.pdf.
func pagesOfBook(t *testing.T, folder string) (pages []string) {
	t.Helper()
	need(t, "pdftotext")
	text := succeed(t, folder, "pdftotext -raw b.pdf -")
	for page := range strings.SplitSeq(strings.TrimSuffix(text, "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(page), " "))
	}
	return pages
}

// wantUnlikeAnswers tells turns and flips by what they keep: which numbers are neighbours.
func wantUnlikeAnswers(t *testing.T, puzzles []puzzle.Puzzle) {
	t.Helper()
	first := map[string]int{}
	for i, p := range puzzles {
		var pairs []string
		n, cells := p.Answer.Order(), p.Answer.Cells()
		for k, x := range cells {
			for _, other := range []int{k - n, k + n, k - 1, k + 1} {
				if other >= 0 && other < n*n && (other/n == k/n || other%n == k%n) {
					pairs = append(pairs, fmt.Sprint(x, cells[other]))
				}
			}
		}
		slices.Sort(pairs)
		if before, seen := first[fmt.Sprint(pairs)]; seen {
			t.Errorf("puzzles %d and %d have one answer", before+1, i+1)
		}
		first[fmt.Sprint(pairs)] = i
	}
}

func TestEachSectionHasItsOwnFlags(t *testing.T) {
	folder := t.TempDir()
	succeed(t, folder, `magicsquare book --seed 3 --max 40 --save b.json -o b.pdf --paper 6x9in \
		--section 3:easy:30 --section "3:medium:1,numbers=1,2,3,4,5,6,7,8,9,name=Lo Shu, at last" \
		--section "3:easy:4,kind=fraction, max=3,per-page=2" --section 4:mistake:2 --section 3:unknown:2,level=medium \
		--section 4:easy:2,no-diagonals,strip,letters`)
	puzzles := savedPuzzles(t, folder, "b.json")
	wantUnlikeAnswers(t, puzzles)
	var got []string
	for _, p := range puzzles {
		largest := slices.MaxFunc(p.Answer.Cells(), square.Number.Cmp)
		if largest.Cmp(square.Int(40)) > 0 {
			t.Errorf("%v is past the book's --max", largest)
		}
		small := largest.Cmp(square.Int(3)) <= 0
		got = append(got, fmt.Sprint(p.Clues.Order(), p.Task, p.Level, small, p.Rules.NoDiagonals))
	}
	want := []string{"3 fill easy false false", "3 fill medium false false", "3 fill easy true false",
		"4 mistake unrated false false", "3 unknown medium false false", "4 fill easy false true"}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(puzzles[40].Rules.Numbers) != 16 || len(puzzles[0].Rules.Numbers) != 0 {
		t.Error("the strip is not on the last section alone")
	}
	pages := pagesOfBook(t, folder)
	wantAll(t, "the contents", pages[2], "Lo Shu, at last", "3×3 Easy · Fractions", "4×4 Find the mistake",
		"No diagonals")
	fractions := slices.IndexFunc(pages, func(page string) bool { return strings.HasPrefix(page, "Part 3") })
	if !strings.Contains(pages[fractions+2], "Solution on page") ||
		!strings.Contains(pages[fractions+3], "Room to try things out") {
		t.Errorf("four puzzles at two to a page end with %q", pages[fractions+3])
	}
}

func TestTheDefaultBook(t *testing.T) {
	for _, flags := range []string{"", "--paper 6x9in --press", "--paper letter --large-print"} {
		folder := t.TempDir()
		got := shell(t, folder, "magicsquare book --seed 5 --save b.json -o b.pdf "+flags)
		pages, puzzles := pagesOfBook(t, folder), savedPuzzles(t, folder, "b.json")
		if len(pages) < 100 || len(pages) > 130 || !strings.HasPrefix(got.stderr, strconv.Itoa(len(pages))+" pages") {
			t.Errorf("%q: %d pages, and it says %q", flags, len(pages), got.stderr)
		}
		wantUnlikeAnswers(t, puzzles)
		for i, page := range pages {
			if strings.HasPrefix(page, "Part ") && i%2 == 1 {
				t.Errorf("%q: a section opens on page %d, on the left", flags, i+1)
			}
		}
		text := strings.Join(pages, "\n")
		wantAll(t, "the lessons", text, "To take away a negative number", "After striking out")
		if printed := strings.Count(text, "Solution on page"); printed != len(puzzles) {
			t.Errorf("%q: %d puzzles are printed, and %d saved", flags, printed, len(puzzles))
		}
		if strings.Contains(text, "Puzzle ID") == strings.Contains(flags, "--press") {
			t.Errorf("%q: IDs belong in every book but the press's", flags)
		}
		mistakes := slices.DeleteFunc(slices.Clone(puzzles), func(p puzzle.Puzzle) bool {
			return p.Task != puzzle.Mistake
		})
		if !slices.IsSortedFunc(mistakes, func(p, q puzzle.Puzzle) int { return p.Rules.Sum.Cmp(*q.Rules.Sum) }) {
			t.Errorf("%q: the totals of the mistakes do not rise", flags)
		}
		var totals []string
		var efforts []int
		for _, p := range puzzles {
			if p.Clues.Order() == 4 && p.Level == puzzle.Hard {
				e, _ := puzzle.Explain(t.Context(), p.Clues, p.Rules)
				totals, efforts = append(totals, p.Rules.Sum.String()), append(efforts, len(e.Steps))
			}
		}
		if slices.Sort(totals); len(slices.Compact(totals)) < len(efforts)/3 {
			t.Errorf("%q: the hard 4×4s have few totals", flags)
		}
		if third := len(efforts) / 3; slices.Min(efforts[:third]) >= slices.Min(efforts[2*third:]) ||
			slices.Max(efforts[:third]) >= slices.Max(efforts[2*third:]) {
			t.Errorf("%q: their steps do not rise: %v", flags, efforts)
		}
	}
}

func TestThePressChangesNoPuzzleOfTheDefaultBook(t *testing.T) {
	folder := t.TempDir()
	succeed(t, folder, `magicsquare book --seed 5 --paper 6x9in --save proof.json -o proof.pdf &&
		magicsquare book --seed 5 --paper 6x9in --press --introduction Hello --save press.json -o press.pdf`)
	if read(t, folder, "proof.json") != read(t, folder, "press.json") {
		t.Error("the proof and the press's book have different puzzles")
	}
}

func TestTheDefaultBookNamesThePartsThatDoNotFit(t *testing.T) {
	folder := t.TempDir()
	got := shell(t, folder, "magicsquare book --seed 5 --paper 5x8in --large-print --press -o b.pdf")
	wantAll(t, "the note", got.stderr, "left out", "Five by five, The summit")
	if text := strings.Join(pagesOfBook(t, folder), "\n"); strings.Contains(text, "5×5") {
		t.Error("the book has 5×5 puzzles after all")
	}
}

func TestSavedBooksCombine(t *testing.T) {
	folder := t.TempDir()
	succeed(t, folder, `
		magicsquare book --section 3:easy:3 --section 4:hard:8 --seed 1 -o one.json
		magicsquare book --section 4:hard:8 --seed 2 --exclude one.json -o two.json
		cp one.json again.json`)
	ids := func(names ...string) (all []string) {
		for _, name := range names {
			for _, p := range savedPuzzles(t, folder, name) {
				all = append(all, p.ID())
			}
		}
		return all
	}
	got := shell(t, folder, "magicsquare book --grid one.json --grid two.json --grid again.json -o all.json")
	if wantAll(t, "a repeated file", got.stderr, `"again.json" left out`, ": 11."); !slices.Equal(ids("all.json"),
		ids("one.json", "two.json")) {
		t.Error("the files do not follow one another")
	}
	got = shell(t, folder, "magicsquare book --grid one.json --grid two.json --section 4:hard:16 -o hard.json")
	wantAll(t, "a choice", got.stderr, `"one.json" that no section took: 3.`)
	merged, apart := ids("hard.json"), ids("one.json", "two.json")[3:]
	if slices.Equal(merged, apart) ||
		!slices.Equal(slices.Sorted(slices.Values(merged)), slices.Sorted(slices.Values(apart))) {
		t.Errorf("got %q, want %q in order of effort", merged, apart)
	}
	succeed(t, folder, "magicsquare book --section 4:hard:8 --section 4:hard:8,grid=one.json --seed 1 -o mixed.json")
	wantUnlikeAnswers(t, savedPuzzles(t, folder, "mixed.json"))
}

func TestThePressIsOfferedCountsThatWork(t *testing.T) {
	for _, c := range []struct{ sections, flags, cause string }{
		{"--section 4:easy:2 --section 3:hard:1,per-page=4", "--paper 6x9in", "no fewer than 24"},
		{"--section 4:easy:600", "--paper letter --per-page 1 --stock cream", "no more than 550"},
		{"--section 4:easy:90000", "--paper 6x9in --per-page 1", "far more than the 828"},
	} {
		folder := t.TempDir()
		command := "magicsquare book --press -o b.pdf " + c.flags + " "
		got := shell(t, folder, command+c.sections)
		_, fix, _ := strings.Cut(got.stderr, "\n  try ")
		if wantAll(t, c.sections, got.stderr, c.cause); got.code != 2 || listing(t, folder) != "" || fix == "" {
			t.Fatalf("%s: got %+v", c.sections, got)
		}
		succeed(t, folder, command+fix)
	}
}

func TestRefusalsOfSections(t *testing.T) {
	for flags, wants := range map[string][]string{
		"--section 4:hrad:4":                             {"did you mean hard?"},
		"--section 4:hard:4,":                            {"ORDER:WHAT:COUNT"},
		"--section 4:hard:4,kynd=whole":                  {"4:hard:4,kynd=whole", "did you mean kind?"},
		"--section 4:hard:4,key=worked":                  {"--key outside the section"},
		"--section 4:hard:4,name=":                       {"one name"},
		"--section 4:hard:4,name=🎉":                      {"--section: U+1F389"},
		"--section '4:4,level=easy, hard'":               {"only one level"},
		"--section 4:mistake:4,level=hard":               {"a task with levels"},
		"--section 4:easy:4 --section 3:easy:4,sum=25":   {"3:easy:4,sum=25", "try sum=24, sum=27"},
		"--section 3:easy:4 --sum 25":                    {"try --sum 24"},
		"--section 3:easy:1 --section 3:hard:1 --sum 15": {"3:hard:1", "gave only 0"},
		"--section 4:easy:4,max=30 --max 40":             {"--max has no effect"},
		"--section 4:easy:4,vary,sum=50":                 {"--vary chooses"},
		"--section 4:mistake:4 --strip":                  {"give away"},
		"--section 4:easy:4 --fractions mixed":           {"all the numbers are whole"},
		"--section 9:easy:12,per-page=12 --paper 6x9in":  {"9:easy:12,per-page=12", "per-page=4 in that section"},
		"--introduction 🎉 --section 3:easy:1":            {"--introduction: U+1F389"},
		"--press --paper a3 --section 3:easy:150":        {"4 to 8.5 in", "try --paper letter"},
	} {
		folder := t.TempDir()
		got := shell(t, folder, "magicsquare book -o b.pdf "+flags)
		if wantAll(t, flags, got.stderr, wants...); got.code != 2 || listing(t, folder) != "" {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}

func TestAFlagPassesOverSectionsThatHaveNoUseForIt(t *testing.T) {
	got := shell(t, t.TempDir(), "magicsquare book --strip --section 4:easy:2 --section 4:mistake:2 -o b.pdf")
	wantAll(t, "--strip", got.stderr, "--strip does not apply to these parts of the book: 2.")
}

func TestOnePageOrPuzzleOfABook(t *testing.T) {
	for _, flags := range []string{"", "--paper 6x9in"} {
		command := "magicsquare book --section 3:easy:12 --section 4:medium:24 --format svg --page 2 " + flags
		wantAll(t, command, succeed(t, t.TempDir(), command), "<svg")
	}
}

func TestThePublishersTextRunsOn(t *testing.T) {
	folder := t.TempDir()
	text := strings.Repeat("Open on 3/4,\nin <b>all</b> weathers. ", 100) + "\n\nThe end."
	if err := os.WriteFile(filepath.Join(folder, "intro"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, folder, `magicsquare book --section 3:easy:2 --paper 5x8in --introduction "$(cat intro)" \
		--about-author "Ann lives by the sea." -o b.pdf`)
	pages := pagesOfBook(t, folder)
	entry := regexp.MustCompile(`About the author (\d+)`).FindStringSubmatch(pages[2])
	last, _ := strconv.Atoi(entry[1])
	wantAll(t, "the page about the author", pages[last-1], "About the author Ann lives by the sea.")
	if all := strings.Join(pages[4:7], " "); strings.Count(all, "3/4,") != 100 || !strings.Contains(all, "The end.") {
		t.Errorf("the introduction reads %q", all)
	}
}

func TestARunningHeadThatDoesNotFitIsReported(t *testing.T) {
	const note = "too wide to run at the head of the pages, and is left off there: "
	long := strings.Repeat("LONG WINTER EVENINGS ", 3) + "BY THE WARM FIRE"
	for flags, want := range map[string]int{
		"--section 3:easy:12":                        0,
		"--section 3:easy:12 --title '" + long + "'": 1,
		"--section '3:easy:12,name=" + long + "'":    1,
	} {
		notes := succeed(t, t.TempDir(), "magicsquare book --paper 5x8in -o b.pdf 2>&1 "+flags)
		if strings.Count(notes, note) != want || strings.Count(notes, note+long) != want {
			t.Errorf("%s says %q", flags, notes)
		}
	}
}
