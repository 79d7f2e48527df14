package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// sheets times a PDF of new puzzles. It must show those that the same request gives as JSON.
func (l *lab) sheets(request []string, layout ...string) contender {
	return l.product(slices.Concat(request, layout), "own.pdf", func(file string) error {
		puzzles, err := l.save(request, "expected.json")
		if err != nil {
			return err
		}
		return l.showsPuzzles(file, puzzles)
	})
}

// save has the product make puzzles, untimed.
func (l *lab) save(request []string, file string) ([]savedPuzzle, error) {
	if _, err := l.output(slices.Concat([]string{"./magicsquare"}, request, []string{"-o", file})); err != nil {
		return nil, err
	}
	return readPuzzles(l.path(file))
}

// sheetSetters saves puzzles for so many pages, and returns the product and its two peers, ready to set them.
func (l *lab) sheetSetters(pages int) (own, reportLab, gofpdf contender, err error) {
	puzzles, err := l.save(words("4 --level easy --count %d --seed 1", 6*pages), "saved.json")
	check := func(file string) error {
		if err := l.showsPuzzles(file, puzzles[:6], "-l", "1"); err != nil {
			return err
		}
		return l.showsPuzzles(file, puzzles[len(puzzles)-6:], "-f", strconv.Itoa(pages))
	}
	python := l.python("ReportLab", "reportlab")
	own = l.product(words("--grid saved.json --per-page 6 --key none"), "own.pdf", check)
	reportLab = l.program("ReportLab",
		words("%s peers/reportlab_sheets.py saved.json %s reportlab.pdf", python, fontFile), "reportlab.pdf", check)
	gofpdf = l.program("plain gofpdf", words("./gofpdf saved.json %s gofpdf.pdf", fontFile), "gofpdf.pdf", check)
	return own, reportLab.onlyIf(python != ""), gofpdf, err
}

func savedSheets(l *lab) error {
	own, reportLab, gofpdf, err := l.sheetSetters(1000)
	if err != nil {
		return err
	}
	r, err := l.versus("PDF, 1,000 pages of six saved 4×4 puzzles", own, reportLab.against(faster(4)),
		gofpdf.against(faster(1.5)))
	if err != nil {
		return err
	}
	if own, _, _, err = l.sheetSetters(10000); err != nil {
		return err
	}
	large, err := l.budgeted("PDF, 10,000 pages of six saved 4×4 puzzles", own, budget{memory: 150e6})
	if err == nil {
		l.showGrowth("PDF, 1,000 → 10,000 pages", r, 10, large)
	}
	return err
}

// pagesOfSix reports the slowest of three seeds, since the search depends on its luck.
func pagesOfSix(l *lab) error {
	for order := 3; order <= 6; order++ {
		cells, limits, met := []string{strconv.Itoa(order)}, "1 s", true
		for _, level := range []string{"easy", "medium", "hard", "expert"} {
			if order == 3 && level == "expert" {
				cells = append(cells, "no such level")
				continue
			}
			limit := time.Second
			if order == 6 && level == "expert" {
				limit, limits = 2*time.Second, "1 s; expert 2 s"
			}
			var slowest time.Duration
			for seed := 1; seed <= 3; seed++ {
				r, err := measure(l.sheets(words("%d --level %s --count 6 --seed %d", order, level, seed)).atMost(3))
				if err != nil {
					return err
				}
				slowest = max(slowest, r.time)
			}
			cells, met = append(cells, showTime(slowest)), met && slowest < limit
		}
		l.report.pages.add(append(cells, limits, showVerdict(met))...)
	}
	return nil
}

func classSet(l *lab) error {
	copies := func(n int) contender {
		return l.sheets(words("4 --level medium --count 6 --copies %d --seed 1", n), "--key-output", "key.pdf")
	}
	r, err := l.budgeted("Class set: 30 copies of six medium 4×4, and the key", copies(30),
		budget{time: time.Second / 5})
	if err != nil {
		return err
	}
	return l.grown("Class set, 30 → 300 copies", r, 10, copies(300))
}

func book(l *lab) error {
	// Each section has so many puzzles.
	sections := func(n int) contender {
		args := words("book --paper 6x9in --seed 1 --save book.json")
		for _, kind := range []string{"3:easy", "4:medium", "4:hard", "5:hard", "5:expert"} {
			args = append(args, "--section", fmt.Sprintf("%s:%d", kind, n))
		}
		return l.product(args, "own.pdf", func(file string) error {
			puzzles, err := readPuzzles(l.path("book.json"))
			if err != nil || len(puzzles) != 5*n {
				return fmt.Errorf("%d puzzles were saved (%w)", len(puzzles), err)
			}
			return l.showsPuzzles(file, puzzles)
		})
	}
	r, err := l.budgeted("Book: 500 puzzles, easy 3×3 to expert 5×5", sections(100), budget{time: time.Second})
	if err != nil {
		return err
	}
	return l.grown("Book, 500 → 5,000 puzzles", r, 10, sections(1000).atMost(1))
}

// pagesOfEachKind reports the slowest page among the kinds of puzzle, each at its hardest and with a worked key.
func pagesOfEachKind(l *lab) error {
	var slowest result
	var which string
	for _, kind := range []string{
		"--task judge --level expert", "--task unknown --level hard", "--kind algebra --level hard",
		"--multiply --level medium", "--no-diagonals --level hard", "--hide-total --level hard", "--cards",
		"--topic subtract --level hard", "--topic multiply --level hard", "--topic equations --level hard",
	} {
		request := words("4 %s --count 6 --seed 1 --key worked --save kind.json", kind)
		r, err := measure(l.product(request, "own.pdf", l.showsIDs).atMost(5))
		if err != nil {
			return err
		}
		if r.time > slowest.time {
			slowest, which = r, kind
		}
	}
	l.judge("Six 4×4 and their worked key, slowest of ten kinds: `"+which+"`", slowest, budget{time: time.Second / 5})
	return nil
}

// showsIDs fails unless a PDF has the ID of each of the six puzzles that were saved with it.
func (l *lab) showsIDs(file string) error {
	var saved struct{ Puzzles []struct{ ID string } }
	text, err := l.output([]string{"pdftotext", "-raw", file, "-"})
	if err := cmp.Or(err, readJSON(l.path("kind.json"), &saved)); err != nil || len(saved.Puzzles) != 6 {
		return fmt.Errorf("%d puzzles were saved (%w)", len(saved.Puzzles), err)
	}
	for i, p := range saved.Puzzles {
		if !strings.Contains(string(text), p.ID) {
			return fmt.Errorf("puzzle %d is not on the page", i+1)
		}
	}
	return nil
}
