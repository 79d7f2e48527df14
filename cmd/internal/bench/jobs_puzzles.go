package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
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
	}{{4, "easy", 1000}, {5, "expert", 100}} {
		r, err := measure(l.maker(c.order, c.level, c.count))
		if err != nil {
			return err
		}
		kind := fmt.Sprintf("%s %d×%[2]d", c.level, c.order)
		rate := showCount(int(float64(c.count) / r.time.Seconds()))
		l.judge(fmt.Sprintf("Make %s %s: %s a second", showCount(c.count), kind, rate), r,
			budget{time: 2 * time.Second})
		task := fmt.Sprintf("Make %s → %s %s", showCount(c.count), showCount(10*c.count), kind)
		if err := l.grown(task, r, 10, l.maker(c.order, c.level, 10*c.count).atMost(3)); err != nil {
			return err
		}
	}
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
	return l.grown("`check`, order 1,001 → 2,801, near the limit on input", r, cellRatio(1001, 2801), c)
}

func readJSON[T any](file string, into *T) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}
