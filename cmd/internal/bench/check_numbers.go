package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/square"
)

// siamese states the usual odd square afresh, so that the product is not its own judge.
func siamese(n, row, col int) int { return n*((row+col+1+n/2)%n) + (row+2*col+1)%n + 1 }

// printsSquare runs a command, and reads so many rows of what it prints.
func (l *lab) printsSquare(line []string, order, rows int) error {
	return l.prints(line, func(text io.Reader) error { return isSquare(text, order, rows) })
}

// prints checks as much as it needs of what a command prints.
func (l *lab) prints(line []string, check func(io.Reader) error) error {
	command := l.command(line)
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return err
	}
	err = check(out)
	out.Close()
	_ = command.Wait() // the closed pipe may have ended it
	return err
}

// isSquare checks the first rows of a square in aligned columns.
func isSquare(text io.Reader, order, rows int) error {
	width := len(strconv.Itoa(order*order)) + 1
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, 1<<20), order*width+1<<20)
	for row := range rows {
		if !lines.Scan() || len(lines.Bytes()) != order*width-1 {
			return fmt.Errorf("row %d is missing or of the wrong length", row+1)
		}
		for col := range order {
			got := 0
			for _, c := range lines.Bytes()[col*width:][:width-1] {
				got = 10*got + int(max(c, '0')-'0')
			}
			if want := siamese(order, row, col); got != want {
				return fmt.Errorf("row %d, column %d is %d, not %d", row+1, col+1, got, want)
			}
		}
	}
	if rows == order && lines.Scan() {
		return errors.New("there is more after the last row")
	}
	return nil
}

// areTerms checks the first rows of a square of a progression.
func areTerms(text io.Reader, order, rows int, start, step string) error {
	first, _ := new(big.Rat).SetString(start)
	apart, _ := new(big.Rat).SetString(step)
	cells := bufio.NewScanner(text)
	cells.Split(bufio.ScanWords)
	for i := range rows * order {
		want := big.NewRat(int64(siamese(order, i/order, i%order)-1), 1)
		want.Add(first, want.Mul(want, apart))
		cells.Scan() // which leaves no text if it fails
		if got, ok := new(big.Rat).SetString(cells.Text()); !ok || got.Cmp(want) != 0 {
			return fmt.Errorf("cell %d is %q, not %v", i+1, cells.Text(), want)
		}
	}
	return nil
}

func isMagic(cells []int, n int) bool {
	totals := make([]int, 2*n+2)
	for i, v := range cells {
		row, col := i/n, i%n
		totals[row] += v
		totals[n+col] += v
		if row == col {
			totals[2*n] += v
		}
		if row+col == n-1 {
			totals[2*n+1] += v
		}
	}
	return len(cells) == n*n && slices.Min(totals) == slices.Max(totals)
}

func areAllOfOrderFour(answers [][]int) error {
	different := map[[16]int]bool{}
	for _, cells := range answers {
		if !isMagic(cells, 4) ||
			fmt.Sprint(slices.Sorted(slices.Values(cells))) != "[1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16]" {
			return fmt.Errorf("%v is no magic square of 1..16", cells)
		}
		different[[16]int(cells)] = true
	}
	if len(answers) != 7040 || len(different) != 7040 {
		return fmt.Errorf("%d squares, of which %d differ", len(answers), len(different))
	}
	return nil
}

// A savedPuzzle is one of positive whole numbers. A gap is 0.
type savedPuzzle struct {
	Order         int
	Level         string
	Cells, Answer [][]int
}

// readPuzzles fails unless there are some, and each answer is magic and keeps its clues.
func readPuzzles(file string) ([]savedPuzzle, error) {
	var saved struct{ Puzzles []savedPuzzle }
	if err := readJSON(file, &saved); err != nil {
		return nil, err
	}
	if len(saved.Puzzles) == 0 {
		return nil, errors.New("there are no puzzles")
	}
	for _, p := range saved.Puzzles {
		answer := slices.Concat(p.Answer...)
		kept := slices.EqualFunc(slices.Concat(p.Cells...), answer,
			func(clue, v int) bool { return clue == 0 || clue == v })
		if !kept || !isMagic(answer, p.Order) {
			return nil, fmt.Errorf("%v is no answer to %v", p.Answer, p.Cells)
		}
	}
	return saved.Puzzles, nil
}

func gridOf(rows [][]int) *square.Grid {
	var cells []square.Number
	for _, v := range slices.Concat(rows...) {
		cells = append(cells, square.Int(int64(v)))
		if v == 0 {
			cells[len(cells)-1] = square.Blank()
		}
	}
	g, _ := square.FromCells(cells) // callers give a square number of them
	return g
}

// showsPuzzles checks that poppler reads each puzzle's clues, in order, in a PDF or some pages of it.
func (l *lab) showsPuzzles(file string, puzzles []savedPuzzle, pages ...string) error {
	out, err := l.output(slices.Concat(words("pdftotext -raw"), pages, []string{file, "-"}))
	if err != nil {
		return err
	}
	return hasClues(string(out), puzzles)
}

func hasClues(text string, puzzles []savedPuzzle) error {
	text = " " + strings.Join(strings.Fields(text), " ") + " "
	for i, p := range puzzles {
		clues := slices.DeleteFunc(slices.Concat(p.Cells...), func(v int) bool { return v == 0 })
		at := strings.Index(text, " "+strings.Trim(fmt.Sprint(clues), "[]")+" ")
		if at < 0 {
			return fmt.Errorf("puzzle %d, with the clues %v, is not in its place", i+1, clues)
		}
		text = text[at+1:]
	}
	return nil
}
