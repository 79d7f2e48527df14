package block

import (
	"context"
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A working is how a puzzle is solved, in words.
type working struct {
	steps []string
	marks []mark
}

// A mark says which step, counting from 1, fills a cell.
type mark struct {
	square.Cell
	step int
}

// FindRivals looks, once, for puzzles that have other answers than their own, so
// that the key can say so. Only those without a level can.
func (s *Set) FindRivals(ctx context.Context) error {
	if s.rivalled != nil {
		return nil
	}
	s.rivalled = map[int]bool{}
	for i, p := range s.Puzzles {
		if p.Task != puzzle.Fill || p.Level != puzzle.Unrated || p.Answer == nil {
			continue
		}
		solution, err := puzzle.Solve(ctx, p.Clues, p.Rules, puzzle.SolveOptions{})
		if err != nil {
			return err
		}
		s.rivalled[i] = solution.Result == puzzle.Several || solution.Result == puzzle.Infinite
		s.remarks.add(s.remark(i))
	}
	return nil
}

// Explain works out the steps of every puzzle, once, for Worked to set.
func (s *Set) Explain(ctx context.Context) error {
	if s.workings != nil {
		return nil
	}
	workings := make([]working, len(s.Puzzles))
	err := s.each(ctx, func(ctx context.Context, i int) (err error) {
		if workings[i], err = s.work(ctx, s.Puzzles[i]); s.rivalled[i] {
			workings[i].steps = append(workings[i].steps, s.remark(i))
		}
		return err
	})
	if err == nil {
		s.workings = workings
	}
	return err
}

func (v Voice) work(ctx context.Context, p puzzle.Puzzle) (working, error) {
	switch {
	case p.Answer == nil:
		return working{steps: []string{v.Say("key.none")}}, nil
	case p.Task == puzzle.Mistake:
		return v.workMistake(p), nil
	case p.Task == puzzle.Arrange:
		return v.workArrangement(p), nil
	}
	explanation, err := puzzle.Explain(ctx, p.Clues, p.Rules)
	if err != nil {
		return working{}, err
	}
	var w working
	for i, step := range explanation.Steps {
		w.steps = append(w.steps, v.Step(step, p.Clues.Notation()))
		for _, fill := range step.Fills {
			w.marks = append(w.marks, mark{fill.Cell, i + 1})
		}
	}
	if !explanation.Finished {
		w.steps = append(w.steps, v.Say("key.unfinished"))
	}
	return w, nil
}

func (v Voice) workMistake(p puzzle.Puzzle) working {
	cell, ok := wrongCell(p)
	if !ok {
		return working{}
	}
	n, in := p.Clues.Order(), p.Clues.Notation()
	var lines []string
	for _, line := range square.Lines(n) {
		if slices.Contains(line.Cells(n), cell) {
			lines = append(lines, v.Line(line))
		}
	}
	off := p.Clues.Total(square.Line{Index: cell.Row})
	return working{steps: []string{
		v.Say("key.mistake.lines", answerTotal(p), v.List(lines), words.Number(off, in)),
		v.Say("key.mistake.cell", v.Cell(cell), words.Number(p.Clues.At(cell), in), words.Number(p.Answer.At(cell), in)),
	}}
}

func (v Voice) workArrangement(p puzzle.Puzzle) working {
	n, in, total := p.Clues.Order(), p.Clues.Notation(), answerTotal(p)
	var steps []string
	if p.Rules.Sum == nil {
		all := p.Answer.Total(square.Line{}).Mul(square.Int(int64(n)))
		steps = append(steps, v.Say("key.arrange.total", words.Number(all, in), strconv.Itoa(n), total))
	}
	if n == 3 {
		steps = append(steps, v.Say("key.arrange.centre", total, words.Number(p.Answer.At(square.Cell{Row: 1, Col: 1}), in)))
	}
	return working{steps: append(steps, v.Say("key.arrange.rest", total))}
}
