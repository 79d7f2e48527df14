// Bench times magicsquare beside its peers and against its budgets, checks what
// each of them wrote, and prints the results as Markdown.
//
//	go run ./cmd/internal/bench                              every job
//	go run ./cmd/internal/bench -jobs png,heat               some of them
//	go run ./cmd/internal/bench -write docs/performance.md   refresh the tables of a page
//
// It exits 1 if a program fails or writes something wrong. A missed target or a
// missing peer is only reported.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"
)

// A job adds rows to the report.
type job struct {
	name string
	run  func(*lab) error
}

func allJobs() []job {
	return []job{
		{"png", numberPictures}, {"heat", heatMaps}, {"pdf", savedSheets}, {"text", largeText},
		{"count", countSquares}, {"prove", provePuzzles}, {"decide", decideRequests},
		{"start", startUp}, {"make", makePuzzles},
		{"pages", pagesOfSix}, {"check", checkLargeGrid}, {"class", classSet}, {"book", book},
		{"kinds", pagesOfEachKind}, {"gif", animation}, {"preview", preview}, {"load", load}, {"file", singleFile},
	}
}

func main() {
	var names []string
	for _, j := range allJobs() {
		names = append(names, j.name)
	}
	chosen := flag.String("jobs", strings.Join(names, ","), "the jobs to run, with commas")
	page := flag.String("write", "", "put the tables in this `file`, between its marks")
	keep := flag.String("keep", "", "work in this `folder`, and leave the outputs there")
	flag.Parse()
	if err := run(strings.Split(*chosen, ","), *page, *keep); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string, page, folder string) error {
	jobs, err := choose(names)
	if err != nil {
		return err
	}
	if page != "" && len(jobs) < len(allJobs()) {
		return errors.New("-write replaces all the tables, so it takes no -jobs")
	}
	if folder == "" {
		if folder, err = os.MkdirTemp("", "bench"); err != nil {
			return err
		}
		defer os.RemoveAll(folder)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	l, err := newLab(ctx, folder)
	if err != nil {
		return err
	}
	var failures []error
	for _, j := range jobs {
		start := time.Now()
		if err := j.run(l); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", j.name, err))
		}
		fmt.Fprintf(os.Stderr, "%-8s%s\n", j.name, showTime(time.Since(start)))
	}
	tables := l.machine() + "\n" + l.report.String()
	fmt.Print(tables)
	if page == "" || failures != nil {
		return errors.Join(failures...)
	}
	return refresh(page, tables)
}

func choose(names []string) ([]job, error) {
	all := allJobs()
	for _, name := range names {
		if !slices.ContainsFunc(all, func(j job) bool { return j.name == name }) {
			return nil, fmt.Errorf("there is no job %q: see -help", name)
		}
	}
	return slices.DeleteFunc(all, func(j job) bool { return !slices.Contains(names, j.name) }), nil
}

// refresh replaces what stands between a page's marks.
func refresh(page, tables string) error {
	const begin, end = "<!-- begin tables -->\n", "<!-- end tables -->\n"
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(text), begin)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s lacks the lines %q and %q", page, begin, end)
	}
	return os.WriteFile(page, []byte(before+begin+"\n"+tables+"\n"+end+after), 0o666)
}
