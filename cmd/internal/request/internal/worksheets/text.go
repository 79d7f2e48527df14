package worksheets

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/input"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request/internal/squares"
	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func (s *PuzzleSet) texts(t output.Target, puzzles []puzzle.Puzzle) output.Series {
	labels := s.labels(puzzles)
	isKey := t.Role == output.Key
	if t.Format != render.Text {
		if !isKey {
			s.noteRules(puzzles, labels)
		}
		for i, p := range puzzles { // nor has a grid any place for a verdict
			if remark := s.remarkOf(p); isKey && remark != "" {
				s.Note("text.level", s.Say("text.answer", labels[i]), face.Plain(remark))
			}
		}
		return squares.PuzzleTables(s.Job, t, puzzles)
	}
	count := len(puzzles)
	if s.Has(option.Key, option.ID) && !s.Has(option.KeyOutput) && s.Sheet.Key != render.NoKey {
		count *= 2 // the key follows
	}
	return t.Texts(count, s.Follows, func(ctx context.Context, w io.Writer, i int) error {
		p, label := puzzles[i%len(puzzles)], labels[i%len(puzzles)]
		if isKey || i >= len(puzzles) {
			return s.writeKey(ctx, w, p, label)
		}
		var heading []string
		if count > 1 {
			heading = []string{s.Say("text.puzzle", label)}
		}
		tips, err := s.Figure.Language.Tips(ctx, p)
		if err != nil {
			return err
		}
		for i, tip := range tips {
			tips[i] = s.Say("text.tip", tip)
		}
		return s.writeBlock(ctx, w, heading, p.Clues, slices.Insert(s.ruleLines(p), 1, tips...))
	})
}

// labels numbers the puzzles: "3", or "2.3" for the third of the second copy,
// and the pupil's name if there is one.
func (s *PuzzleSet) labels(puzzles []puzzle.Puzzle) []string {
	labels := make([]string, len(puzzles))
	number := max(s.Book.FirstNumber, 1)
	for at, p := range puzzles {
		if s.inCopies && at > 0 && p.Copy != puzzles[at-1].Copy {
			number = 1
		}
		labels[at] = strconv.Itoa(number)
		if s.inCopies {
			labels[at] = strconv.Itoa(p.Copy) + "." + labels[at]
		}
		if i := max(p.Copy, 1) - 1; i < len(s.Sheet.Names) {
			labels[at] += " (" + s.Sheet.Names[i] + ")"
		}
		number++
	}
	return labels
}

func (s *PuzzleSet) ruleLines(p puzzle.Puzzle) []string {
	lines := strings.Split(face.Plain(s.Figure.Language.Instruction(p)), "\n")
	if !s.Sheet.NoIDs {
		lines = append(lines, input.IDLabel+p.ID())
	}
	return lines
}

// noteRules sends the rules to standard error, for formats that hold only grids.
func (s *PuzzleSet) noteRules(puzzles []puzzle.Puzzle, labels []string) {
	for i, p := range puzzles {
		if len(puzzles) > 1 {
			s.Note("text.puzzle", labels[i])
		}
		s.Result.Notes = append(s.Result.Notes, s.ruleLines(p)...)
	}
}

func (s *PuzzleSet) writeKey(ctx context.Context, w io.Writer, p puzzle.Puzzle, label string) error {
	var remarks []string
	t, worked := task.Of(p.Task), s.Sheet.Key == render.Worked
	switch {
	case p.Answer == nil:
		remarks = []string{s.Say("solve.none")}
	case worked && t.Deduced:
		explanation, err := puzzle.Explain(ctx, p.Clues, p.Rules)
		if err != nil {
			return err
		}
		remarks = s.Numbered(s.Figure.Language.Steps(explanation.Steps, p.Clues.Notation()))
	case worked:
		for _, step := range t.Work(asked.Of(p)) {
			remarks = append(remarks, s.InWords(step))
		}
		remarks = s.Numbered(remarks)
	}
	if remark := s.remarkOf(p); remark != "" && (t.Deduced || !worked) {
		remarks = append(remarks, remark)
	}
	if t.TextRemark != "" && p.Answer != nil {
		remarks = append(remarks, s.Say(t.TextRemark))
	}
	heading := s.Say("text.answer", label)
	if level := s.Figure.Language.Level(p.Level); level != "" && (s.Sheet.NoLevel || s.Has(option.LevelColumn)) {
		heading = s.Say("text.level", heading, level)
	}
	return s.writeBlock(ctx, w, []string{heading}, cmp.Or(p.Answer, p.Clues), remarks)
}

// remarkOf returns what the grid of an answer does not show. A mistake's correction shows there.
func (s *PuzzleSet) remarkOf(p puzzle.Puzzle) string {
	if t := task.Of(p.Task); p.Answer != nil && t.Graded {
		if remark := t.Remark(asked.Of(p)); remark != nil {
			return s.InWords(remark)
		}
	}
	return ""
}

// writeBlock writes an aligned grid between lines of prose.
func (s *PuzzleSet) writeBlock(ctx context.Context, w io.Writer, above []string, g *square.Grid, below []string) error {
	var block bytes.Buffer
	_ = output.WriteLines(&block, above...) // a buffer does not fail
	if err := s.WriteAligned(ctx, &block, g); err != nil {
		return err
	}
	for _, line := range below {
		_ = output.WriteLines(&block, face.Plain(line))
	}
	_, err := block.WriteTo(w)
	return err
}
