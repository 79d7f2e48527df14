package request

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strconv"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// idLabel starts the line that holds a puzzle's ID, in every language.
const idLabel = "ID: "

func (j *job) puzzleTexts(t target) series {
	puzzles := j.everyCopy()
	labels := j.labels(puzzles)
	isKey := t.option == OptKeyOutput
	if t.format != render.Text {
		if !isKey {
			j.noteRules(puzzles, labels)
		}
		return j.textsOf(len(puzzles), t, func(ctx context.Context, w io.Writer, i int) error {
			if isKey {
				return render.WriteGrid(ctx, w, answerOrClues(puzzles[i]), t.format)
			}
			return render.WriteGrid(ctx, w, puzzles[i].Clues, t.format)
		})
	}
	count := len(puzzles)
	if keyFollows := j.has(OptKey, OptID) && !j.has(OptKeyOutput) && j.sheet.Key != render.NoKey; keyFollows {
		count *= 2
	}
	return j.textsOf(count, t, func(ctx context.Context, w io.Writer, i int) error {
		p, label := puzzles[i%len(puzzles)], labels[i%len(puzzles)]
		if isKey || i >= len(puzzles) {
			return j.writeKey(ctx, w, p, label)
		}
		var heading []string
		if count > 1 {
			heading = []string{j.say("text.puzzle", label)}
		}
		return writeBlock(ctx, w, heading, p.Clues, j.ruleLines(p))
	})
}

// labels numbers the puzzles: "3", or "2.3" for the third of the second copy,
// and the pupil's name if there is one.
func (j *job) labels(puzzles []puzzle.Puzzle) []string {
	labels := make([]string, len(puzzles))
	inCopies, number := j.command != Book && puzzles[len(puzzles)-1].Copy > 1, max(j.book.FirstNumber, 1)
	for at, p := range puzzles {
		if inCopies && at > 0 && p.Copy != puzzles[at-1].Copy {
			number = 1
		}
		if labels[at] = strconv.Itoa(number); inCopies {
			labels[at] = strconv.Itoa(p.Copy) + "." + labels[at]
		}
		if i := max(p.Copy, 1) - 1; i < len(j.sheet.Names) {
			labels[at] += " (" + j.sheet.Names[i] + ")"
		}
		number++
	}
	return labels
}

func (j *job) ruleLines(p puzzle.Puzzle) []string {
	lines := []string{j.figure.Language.Instruction(p)}
	if !j.sheet.NoIDs {
		lines = append(lines, idLabel+p.ID())
	}
	return lines
}

// noteRules sends the rules to standard error, for formats that hold only grids.
func (j *job) noteRules(puzzles []puzzle.Puzzle, labels []string) {
	for i, p := range puzzles {
		if len(puzzles) > 1 {
			j.note("text.puzzle", labels[i])
		}
		j.result.Notes = append(j.result.Notes, j.ruleLines(p)...)
	}
}

func (j *job) writeKey(ctx context.Context, w io.Writer, p puzzle.Puzzle, label string) error {
	var remarks []string
	switch {
	case p.Answer == nil:
		remarks = []string{j.say("solve.none")}
	case p.Task == puzzle.Arrange:
		remarks = []string{j.say("text.other-arrangements")}
	case j.sheet.Key == render.Worked:
		explanation, err := puzzle.Explain(ctx, gaps(p), p.Rules)
		if err != nil {
			return err
		}
		remarks = j.reasoning(explanation.Steps, p.Clues.Notation())
	}
	return writeBlock(ctx, w, []string{j.say("text.answer", label)}, answerOrClues(p), remarks)
}

func answerOrClues(p puzzle.Puzzle) *square.Grid { return cmp.Or(p.Answer, p.Clues) }

// gaps returns what there is to fill in: for a mistake, the one wrong cell.
func gaps(p puzzle.Puzzle) *square.Grid {
	if p.Task != puzzle.Mistake || p.Answer == nil {
		return p.Clues
	}
	cells := p.Clues.Cells()
	for i, right := range p.Answer.Cells() {
		if cells[i] != right {
			cells[i] = square.Blank()
		}
	}
	g, _ := square.FromCells(cells) // as many as the clues had
	return g.WithNotation(p.Clues.Notation())
}

// writeBlock writes an aligned grid between lines of prose.
func writeBlock(ctx context.Context, w io.Writer, above []string, g *square.Grid, below []string) error {
	var block bytes.Buffer
	_ = writeLines(&block, above...) // a buffer does not fail
	if err := render.WriteGrid(ctx, &block, g, render.Text); err != nil {
		return err
	}
	_ = writeLines(&block, below...)
	_, err := block.WriteTo(w)
	return err
}
