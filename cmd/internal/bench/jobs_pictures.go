package main

import (
	"fmt"
	"io"
	"strconv"
	"time"
)

const cellPixels = 48

// numberSize is the size in pixels at which the product sets the numbers of an
// order. The check of its picture fails if that changes.
func numberSize(order, cell int) float64 {
	return float64(cell) * min(0.5, 0.78/digitFace().Width(strconv.Itoa(order*order)))
}

func cellRatio(from, to int) float64 { return float64(to*to) / float64(from*from) }

func (l *lab) picture(order int) contender {
	return l.product(words("%d --cell %d", order, cellPixels), "own.png", showsNumbers(order, cellPixels))
}

func (l *lab) ggPicture(order int) contender {
	line := words("./gg -order %d -cell %d -font %s -size %v -o gg.png", order, cellPixels, fontFile,
		numberSize(order, cellPixels))
	return l.program("plain gg", line, "gg.png", showsNumbers(order, cellPixels))
}

func (l *lab) pillowPicture(order int) contender {
	python := l.python("Pillow", "PIL")
	line := words("%s peers/pillow_square.py %d %d %s %v pillow.png", python, order, cellPixels, fontFile,
		numberSize(order, cellPixels))
	return l.program("Pillow", line, "pillow.png", showsNumbers(order, cellPixels)).onlyIf(python != "")
}

func numberPictures(l *lab) error {
	small, err := l.versus("PNG, order 101, 48 px cells", l.picture(101),
		l.ggPicture(101).against(fasterAndNoLarger(10)), l.pillowPicture(101).against(fasterAndNoLarger(30)))
	if err != nil {
		return err
	}
	const task = "PNG, order 301, 48 px cells"
	large, err := l.versus(task, l.picture(301), l.ggPicture(301).against(faster(20)))
	if err != nil {
		return err
	}
	l.judge(task, large, budget{memory: 40e6})
	if err := l.grown("PNG, order 101 → 319", small, cellRatio(101, 319), l.picture(319)); err != nil {
		return err
	}
	return l.grown("PNG, order 301 → 649, near the limit on pixels", large, cellRatio(301, 649), l.picture(649))
}

func (l *lab) heatMap(order int) contender {
	return l.product(words("%d --theme heat --cell 1", order), "own.png", showsHeat(order))
}

func heatMaps(l *lab) error {
	const task = "Heat map, order 10,001, a pixel a cell"
	gg := l.program("plain gg", words("./gg -order 10001 -o gg.png"), "gg.png", showsHeat(10001))
	r, err := l.versus(task, l.heatMap(10001), gg.against(faster(10)))
	if err != nil {
		return err
	}
	l.judge(task, r, budget{memory: 40e6})
	return l.grown("Heat map, order 10,001 → 29,999, the limit", r, cellRatio(10001, 29999), l.heatMap(29999))
}

func animation(l *lab) error {
	_, err := l.budgeted("GIF of the Siamese walk, order 5", l.product(words("steps 5"), "own.gif", isAnimation(25)),
		budget{output: 300e3})
	return err
}

// text times a program that prints a square, and checks so many of the rows on a run of their own.
func (l *lab) text(name, program string, order, rows int) contender {
	line := words("%s %d", program, order)
	return l.program(name, line, "", func(string) error { return l.printsSquare(line, order, rows) })
}

// terms times the printing of a square of any progression, and checks the first rows on a run of their own.
func (l *lab) terms(order int, start, step string) contender {
	line := words("./magicsquare %d --start %s --step %s", order, start, step)
	return l.program(product, line, "", func(string) error {
		return l.prints(line, func(text io.Reader) error { return areTerms(text, order, 20, start, step) })
	})
}

func largeText(l *lab) error {
	const task, order = "Text, order 10,001, to /dev/null", 10001
	compiler := l.installed("GCC", "gcc", "--version")
	if compiler {
		if _, err := l.output(words("gcc -O2 -o printf peers/printf.c")); err != nil {
			return err
		}
	}
	c := l.text("C `printf`, -O2", "./printf", order, 1000).onlyIf(compiler)
	r, err := l.versus(task, l.text(product, "./magicsquare", order, order), c.against(faster(10)))
	if err != nil {
		return err
	}
	l.judge(task, r, budget{memory: 20e6})
	for _, c := range []struct{ name, start, step string }{{"decimals", "0.5", "0.25"}, {"fractions", "1", "1/3"}} {
		own, err := measure(l.terms(order, c.start, c.step))
		if err != nil {
			return err
		}
		ratio := showRatio(float64(own.time) / float64(r.time))
		l.judge(fmt.Sprintf("The same in %s: %s the time, of 2× allowed", c.name, ratio), own, budget{time: 2 * r.time})
	}
	return l.grown("Text, order 10,001 → 29,999, the limit", r, cellRatio(order, 29999),
		l.text(product, "./magicsquare", 29999, 300))
}

func startUp(l *lab) error {
	empty := l.program("an empty Go program", words("./empty"), "", nil)
	empty.check = nil
	text := func(order int) contender { return l.text(product, "./magicsquare", order, order) }
	picture := func(order int) contender {
		return l.product(words("%d --cell 120", order), "own.png", showsNumbers(order, 120))
	}
	sheet := func(count int, layout ...string) contender {
		return l.sheets(words("4 --blanks 6 --count %d --seed 1", count), layout...)
	}
	for _, c := range []struct {
		task, growth string
		own, larger  contender
		work         float64
		slack        time.Duration
	}{
		{"`magicsquare 5`", "Text, order 5 → 17", text(5), text(17), cellRatio(5, 17), 8 * time.Millisecond},
		{"One PNG, order 5", "PNG, order 5 → 17", picture(5), picture(17), cellRatio(5, 17), 30 * time.Millisecond},
		{"One worksheet", "Worksheet, 1 → 10 puzzles", sheet(1), sheet(10), 10, 50 * time.Millisecond},
		{"One worksheet in Chinese", "The same in Chinese", sheet(1, "--lang=zh-Hans"), sheet(10, "--lang=zh-Hans"), 10,
			50 * time.Millisecond},
	} {
		r, err := l.versus(c.task, c.own, empty.against(within(c.slack)))
		if err == nil {
			err = l.grown(c.growth, r, c.work, c.larger)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", c.task, err)
		}
	}
	return nil
}
