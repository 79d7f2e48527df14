package main

import (
	"fmt"
	"os"
	"slices"
	"time"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// gecodeLimit is how long Gecode may search for one request.
const gecodeLimit = 10 * time.Second

// A verdict is what one solver made of a request. Infinitely many answers count as several.
type verdict struct {
	result  puzzle.Result
	answers [][]square.Number
	took    time.Duration
}

func (v verdict) decided() bool { return v.result != puzzle.Undecided }

func (l *lab) ownVerdict(r request) (verdict, error) {
	start := time.Now()
	s, err := puzzle.Solve(l.ctx, r.clues, r.rules, puzzle.SolveOptions{})
	v := verdict{result: s.Result, took: time.Since(start)}
	if s.Result == puzzle.Infinite {
		v.result = puzzle.Several
	}
	for _, g := range s.Answers {
		v.answers = append(v.answers, g.Cells())
	}
	return v, err
}

func (l *lab) gecodeVerdict(r request) (verdict, error) {
	run, err := l.gecodeRequest(r, gecodeLimit)
	v := verdict{result: puzzle.Undecided, took: run.took}
	if count := len(run.answers); count > 1 || run.complete {
		v.result = []puzzle.Result{puzzle.None, puzzle.One, puzzle.Several}[min(count, 2)]
	}
	for _, answer := range run.answers {
		var cells []square.Number
		for _, x := range answer {
			cells = append(cells, square.Int(int64(x)))
		}
		v.answers = append(v.answers, cells)
	}
	return v, err
}

// agree fails if an answer is wrong, or if the answers that the solvers found between them belie a verdict.
func (r request) agree(verdicts ...verdict) error {
	var all [][]square.Number
	for _, v := range verdicts {
		for _, answer := range v.answers {
			if !r.accepts(answer) {
				return fmt.Errorf("%v is no answer to %v", answer, r)
			}
			if !slices.ContainsFunc(all, func(other []square.Number) bool { return slices.Equal(other, answer) }) {
				all = append(all, answer)
			}
		}
	}
	for _, v := range verdicts {
		if v.decided() && int(v.result) != min(len(all), 2) {
			return fmt.Errorf("the verdict is %v, but %d answers were found, to %v", v.result, len(all), r)
		}
	}
	return nil
}

// A record is how one solver did over the set.
type record struct {
	results     map[puzzle.Result]int
	alone       int           // requests that only it decided
	all, shared time.Duration // over every request, and over those that both decided
	slowest     time.Duration
}

func (t *record) add(v, other verdict) {
	t.results[v.result]++
	t.all, t.slowest = t.all+v.took, max(t.slowest, v.took)
	if v.decided() && other.decided() {
		t.shared += v.took
	} else if v.decided() {
		t.alone++
	}
}

func (t *record) showDecided() string {
	none, one, several := t.results[puzzle.None], t.results[puzzle.One], t.results[puzzle.Several]
	return fmt.Sprintf("%d: %d, %d, %d", none+one+several, none, one, several)
}

// decideRequests gives both solvers the same requests, and holds each to the other's answers.
func decideRequests(l *lab) error {
	const count, noticeable = 300, 10 * time.Millisecond
	if !l.hasGecode() {
		l.report.requests.add("Every one", "", "missing", "", "not measured")
		return nil
	}
	all, err := requests(l.ctx, count, 1)
	if err != nil {
		return err
	}
	own, peer := record{results: map[puzzle.Result]int{}}, record{results: map[puzzle.Result]int{}}
	worst := [2]time.Duration{0, 1}
	for _, r := range all {
		ours, err := l.ownVerdict(r)
		if err != nil {
			return err
		}
		theirs, err := l.gecodeVerdict(r)
		if err == nil {
			err = r.agree(ours, theirs)
		}
		if err != nil {
			return err
		}
		own.add(ours, theirs)
		peer.add(theirs, ours)
		if theirs.decided() && !ours.decided() {
			fmt.Fprintln(os.Stderr, "only Gecode decides", r)
		}
		if theirs.decided() && ours.took > noticeable &&
			ours.took.Seconds()*worst[1].Seconds() > worst[0].Seconds()*theirs.took.Seconds() {
			worst = [2]time.Duration{ours.took, max(theirs.took, time.Microsecond)}
		}
	}
	ratio := func(a, b time.Duration) string { return showRatio(a.Seconds() / b.Seconds()) }
	t := &l.report.requests
	t.add(fmt.Sprintf("Decided, of %d: with no answer, one, several", count), own.showDecided(), peer.showDecided(), "", "")
	t.add("Decided by it alone", showCount(own.alone), showCount(peer.alone), "none by Gecode", showVerdict(peer.alone == 0))
	t.add("Time over all", showTime(own.all), showTime(peer.all), "10× as fast",
		ratio(peer.all, own.all)+", "+showVerdict(peer.all >= 10*own.all))
	t.add("Time over those that both decide", showTime(own.shared), showTime(peer.shared), "", ratio(peer.shared, own.shared))
	t.add("Slowest request", showTime(own.slowest), showTime(peer.slowest), "", "")
	t.add("Worst ratio, where we take over "+showTime(noticeable), showTime(worst[0]), showTime(worst[1]), "",
		ratio(worst[0], worst[1])+" as slow")
	return nil
}
