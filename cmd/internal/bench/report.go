package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A report is the tables that the jobs fill.
type report struct{ peers, requests, budgets, pages, load, growth table }

type table []string

func (t *table) add(cells ...string) { *t = append(*t, "| "+strings.Join(cells, " | ")+" |\n") }

func (r report) String() string {
	const measured = "Median | Runs | Peak memory | Output"
	var b strings.Builder
	for _, t := range []struct {
		title, header string
		rows          table
	}{
		{"Beside the peers", "Job | Program | " + measured + " | magicsquare is | Target | Result", r.peers},
		{"Requests to solve", "Measure | magicsquare | Gecode | Target | Result", r.requests},
		{"Budgets", "Job | " + measured + " | Under | Result", r.budgets},
		{"A page of six puzzles and its key", "Order | easy | medium | hard | expert | Under | Result", r.pages},
		{"The web page under load",
			"Load | Right replies | 503s | Wrong or failed | Median | Slowest | " +
				"Memory, first third → last | Result", r.load},
		{"Growth", "Job | Work | Time | Medians | Peak memory", r.growth},
	} {
		if t.rows != nil {
			fmt.Fprintf(&b, "\n### %s\n\n| %s |\n|%s\n%s", t.title, t.header,
				strings.Repeat("---|", 1+strings.Count(t.header, "|")), strings.Join(t.rows, ""))
		}
	}
	return b.String()
}

// showResult fills four columns.
func showResult(r result) string {
	return fmt.Sprintf("%s | %d | %s | %s", showTime(r.time), r.runs, showBytes(r.memory), showBytes(r.output))
}

// rounded keeps two figures, or all before the point.
func rounded(v float64) string {
	text := strconv.FormatFloat(v, 'f', 0, 64)
	if v < 10 {
		text = strings.TrimSuffix(strconv.FormatFloat(v, 'f', 1, 64), ".0")
	}
	return text
}

func showTime(d time.Duration) string {
	if d >= time.Second {
		return rounded(d.Seconds()) + " s"
	}
	return rounded(1000*d.Seconds()) + " ms"
}

func showBytes(n int64) string {
	switch {
	case n == 0:
		return ""
	case n < 1e6:
		return rounded(float64(n)/1e3) + " KB"
	}
	return rounded(float64(n)/1e6) + " MB"
}

func showChange(from, to int64) string {
	if from == 0 {
		return ""
	}
	return showBytes(from) + " → " + showBytes(to)
}

func showRatio(r float64) string { return rounded(r) + "×" }

func showCount(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", showCount(n/1000), n%1000)
}

func showVerdict(met bool) string {
	if met {
		return "met"
	}
	return "**missed**"
}
