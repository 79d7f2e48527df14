package main

import (
	"fmt"
	"strings"
	"time"
)

// A goal compares the product's result with a peer's.
type goal struct {
	target  string
	compare func(own, peer result) (margin string, met bool)
}

func faster(times float64) goal {
	return goal{fmt.Sprintf("%v×", times), func(own, peer result) (string, bool) {
		ratio := float64(peer.time) / float64(own.time)
		return showRatio(ratio), ratio >= times
	}}
}

func fasterAndNoLarger(times float64) goal {
	speed := faster(times)
	return goal{speed.target + ", file no larger", func(own, peer result) (string, bool) {
		margin, met := speed.compare(own, peer)
		return margin, met && own.output <= peer.output
	}}
}

func within(slack time.Duration) goal {
	return goal{fmt.Sprintf("within %d ms", slack.Milliseconds()), func(own, peer result) (string, bool) {
		return showTime(own.time-peer.time) + " behind", own.time-peer.time <= slack
	}}
}

// A budget is what a job may take. A zero is no limit.
type budget sample

func (b budget) String() string {
	var limits []string
	if b.time > 0 {
		limits = append(limits, showTime(b.time))
	}
	if b.memory > 0 {
		limits = append(limits, showBytes(b.memory)+" of memory")
	}
	if b.output > 0 {
		limits = append(limits, "a file of "+showBytes(b.output))
	}
	return strings.Join(limits, ", ")
}

func (b budget) holds(r result) bool {
	under := func(got, limit int64) bool { return limit == 0 || got > 0 && got < limit }
	return under(int64(r.time), int64(b.time)) && under(r.memory, b.memory) && under(r.output, b.output)
}

// versus races the product against its peers, and reports on each.
func (l *lab) versus(task string, own contender, peers ...contender) (result, error) {
	results, err := race(append([]contender{own}, peers...)...)
	if err != nil {
		return result{}, err
	}
	l.report.peers.add(task, own.name, showResult(results[0]), "", "", "")
	for i, peer := range peers {
		if peer.once == nil {
			l.report.peers.add("", peer.name, "missing | | | ", "", peer.goal.target, "not measured")
			continue
		}
		margin, met := peer.goal.compare(results[0], results[1+i])
		l.report.peers.add("", peer.name, showResult(results[1+i]), margin, peer.goal.target, showVerdict(met))
	}
	return results[0], nil
}

// budgeted measures a job, and reports on its budget.
func (l *lab) budgeted(task string, c contender, b budget) (result, error) {
	r, err := measure(c)
	if err == nil {
		l.judge(task, r, b)
	}
	return r, err
}

func (l *lab) judge(task string, r result, b budget) {
	l.report.budgets.add(task, showResult(r), b.String(), showVerdict(b.holds(r)))
}

// grown measures a job again with so many times the work, and reports on the two.
func (l *lab) grown(task string, usual result, work float64, larger contender) error {
	r, err := measure(larger)
	if err == nil {
		l.showGrowth(task, usual, work, r)
	}
	return err
}

func (l *lab) showGrowth(task string, usual result, work float64, r result) {
	l.report.growth.add(task, showRatio(work), showRatio(float64(r.time)/float64(usual.time)),
		showTime(usual.time)+" → "+showTime(r.time), showChange(usual.memory, r.memory))
}
