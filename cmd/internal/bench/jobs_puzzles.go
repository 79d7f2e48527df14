package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// maker times the making of puzzles of 1..n², and checks that each is as asked and has one answer.
func (l *lab) maker(order int, level string, count int) contender {
	return l.product(words("%d --level %s --count %d --seed 1", order, level, count), "own.json",
		func(file string) error {
			puzzles, err := readPuzzles(file)
			if err != nil {
				return err
			}
			if len(puzzles) != count ||
				slices.ContainsFunc(puzzles, func(p savedPuzzle) bool { return p.Order != order || p.Level != level }) {
				return fmt.Errorf("not %d %s puzzles of order %d", count, level, order)
			}
			_, err = l.prover(puzzles).once()
			return err
		})
}

func makePuzzles(l *lab) error {
	for _, c := range []struct {
		order int
		level string
		count int
		limit time.Duration
	}{{4, "easy", 1000, 2 * time.Second}, {5, "expert", 100, 150 * time.Millisecond}} {
		r, err := measure(l.maker(c.order, c.level, c.count))
		if err != nil {
			return err
		}
		kind := fmt.Sprintf("%s %d×%[2]d", c.level, c.order)
		rate := showCount(int(float64(c.count) / r.time.Seconds()))
		l.judge(fmt.Sprintf("Make %s %s: %s a second", showCount(c.count), kind, rate), r,
			budget{time: c.limit})
		task := fmt.Sprintf("Make %s → %s %s", showCount(c.count), showCount(10*c.count), kind)
		if err := l.grown(task, r, 10, l.maker(c.order, c.level, 10*c.count).atMost(3)); err != nil {
			return err
		}
	}
	return cmp.Or(
		l.refusals("too many blanks", "only one answer", "4 --blanks 15", "5 --blanks 22", "6 --blanks 24",
			"6 --blanks 30 --no-diagonals", "6 --blanks 30 --kind fraction", "7 --blanks 40 --hide-total",
			"9 --blanks 60 --max 1000", "9 --blanks 60 --level expert --count 6", "20 --blanks 300"),
		l.refusals("too long a worked key", "past the limit", "4 --level hard --count 30000 --key worked",
			"5 --level expert --count 20000 --key worked", "6 --level expert --count 9000 --key worked",
			"20 --level medium --count 5000 --key worked"))
}

// refusals reports the slowest of some requests, which must all be refused with a phrase.
func (l *lab) refusals(what, phrase string, requests ...string) error {
	var slowest result
	var which string
	for _, request := range requests {
		r, err := measure(contender{name: product, runs: 3, once: func() (sample, error) {
			start := time.Now()
			said, err := l.command(words("./magicsquare %s --seed 1 -o own.pdf", request)).CombinedOutput()
			if err == nil || !strings.Contains(string(said), phrase) {
				return sample{}, fmt.Errorf("%s is not refused for %s: %s", request, what, said)
			}
			return sample{time: time.Since(start)}, nil
		}})
		if err != nil {
			return err
		}
		if r.time > slowest.time {
			slowest, which = r, request
		}
	}
	l.judge(fmt.Sprintf("Refuse %s, slowest of %d: `%s`", what, len(requests), which), slowest, budget{time: time.Second})
	return nil
}

// checker times check on a magic square that the product wrote.
func (l *lab) checker(order int) (contender, error) {
	_, err := l.output(words("./magicsquare %d -f plain -o grid.txt", order))
	return l.product(words("check grid.txt"), "own.json", func(file string) error {
		var verdict struct {
			Magic bool
			Sum   int
		}
		if err := readJSON(file, &verdict); err != nil {
			return err
		}
		if !verdict.Magic || verdict.Sum != order*(order*order+1)/2 {
			return fmt.Errorf("the verdict is %+v", verdict)
		}
		return nil
	}), err
}

func checkLargeGrid(l *lab) error {
	c, err := l.checker(1001)
	if err != nil {
		return err
	}
	r, err := l.budgeted("`check`, order 1,001", c, budget{time: time.Second})
	if err != nil {
		return err
	}
	if c, err = l.checker(2801); err != nil {
		return err
	}
	large, err := l.budgeted("`check`, order 2,801", c, budget{memory: 150e6})
	if err == nil {
		l.showGrowth("`check`, order 1,001 → 2,801, near the limit on input", r, cellRatio(1001, 2801), large)
	}
	return err
}

func readJSON[T any](file string, into *T) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}
