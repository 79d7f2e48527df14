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

// showPuzzles delivers puzzles, their key, and their saved form.
func (j *job) showPuzzles(ctx context.Context) error {
	if err := j.gatherPuzzles(ctx); err != nil {
		return err
	}
	if j.anyTarget(func(t target) bool { return t.medium == paper }) && (j.command == Book || j.has(OptExample)) {
		var err error
		if j.sheet.Example, err = j.example(ctx); err != nil {
			return err
		}
	}
	targets := j.targets
	if j.exportsBook() && len(targets) == 1 && j.sheet.Key != render.NoKey {
		answers := targets[0]
		answers.option, answers.path = OptKeyOutput, suffixed(answers.path, "-answer")
		targets = append(targets, answers)
	}
	if j.has(OptSave) {
		targets = append(targets, j.target(OptSave, render.JSON))
	}
	for _, t := range targets {
		s, err := j.puzzleSeries(ctx, t)
		if err == nil {
			err = j.deliver(t, s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (j *job) puzzleSeries(ctx context.Context, t target) (series, error) {
	isKey := t.option == OptKeyOutput
	if isKey && j.sheet.Key == render.Worked && t.medium != paper && t.format != render.Text {
		return series{}, &Error{Option: OptKey, Reason: Inapplicable, Cause: "a worked key needs text or whole pages", Advice: "end the key's name in .pdf or .txt"}
	}
	switch {
	case t.medium == paper:
		doc, err := j.puzzlePages(ctx, t)
		if err != nil {
			return series{}, err
		}
		return pagesOf(doc, t), nil
	case t.medium == figure:
		return j.puzzleFigures(t), nil
	case t.format == render.JSON:
		return j.puzzleJSON(), nil
	}
	return j.puzzleTexts(t), nil
}

func (j *job) puzzlePages(ctx context.Context, t target) (*render.Document, error) {
	sheet, look := j.sheet, j.figure.Look
	sheet.Title, sheet.Language, sheet.Font = look.Title, look.Language, look.Font
	if j.command == Book {
		book := j.book
		book.Title, book.Language, book.Font = look.Title, look.Language, look.Font
		book.Paper, book.PerPage, book.DPI, book.LargePrint = sheet.Paper, sheet.PerPage, sheet.DPI, sheet.LargePrint
		book.Key, book.NoIDs, book.Example, book.Seed = sheet.Key, sheet.NoIDs, sheet.Example, sheet.Seed
		return render.Book(ctx, j.puzzles, book)
	}
	// A page as a picture comes with its key only on request.
	if t.format != render.PDF && !j.has(OptKey, OptKeyOutput) {
		sheet.Key = render.NoKey
	}
	pages, err := render.Worksheets(ctx, j.puzzles, sheet)
	switch {
	case t.option == OptKeyOutput:
		return pages.Key, err
	case j.has(OptKeyOutput):
		return pages.Sheets, err
	}
	return pages.All, err
}

func (j *job) puzzleFigures(t target) series {
	opts := j.figure
	if j.exportsBook() {
		const printDPI = 300
		if !j.has(OptTheme) {
			opts.Theme = render.Print
		}
		if !j.has(OptSize, OptCell, OptScale) {
			opts.Scale = cmp.Or(j.sheet.DPI, printDPI) / 72
		}
	}
	puzzles := j.everyCopy()
	return picturesOf(len(puzzles), t, func(i int) (*render.Document, error) {
		return render.PuzzleFigure(puzzles[i], t.option == OptKeyOutput && puzzles[i].Answer != nil, opts)
	})
}

// everyCopy returns the puzzles, written out again for each copy that repeats them.
func (j *job) everyCopy() []puzzle.Puzzle {
	if j.sheet.Same == 0 {
		return j.puzzles
	}
	var all []puzzle.Puzzle
	for number := range j.sheet.Same {
		for _, p := range j.puzzles {
			p.Copy = number + 1
			all = append(all, p)
		}
	}
	return all
}

func (j *job) puzzleJSON() series {
	puzzles := j.everyCopy()
	save := func(some []puzzle.Puzzle) (content, error) {
		return content{write: func(_ context.Context, w io.Writer) error { return puzzle.Write(w, some) }}, nil
	}
	return series{
		count: len(puzzles),
		piece: func(i int) (content, error) { return save(puzzles[i : i+1]) },
		whole: func() (content, error) { return save(puzzles) },
	}
}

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

// labels numbers the puzzles: "3", or "2.3" for the third of the second copy.
func (j *job) labels(puzzles []puzzle.Puzzle) []string {
	labels := make([]string, len(puzzles))
	inCopies, number := j.command != Book && puzzles[len(puzzles)-1].Copy > 1, max(j.book.FirstNumber, 1)
	for i, p := range puzzles {
		if inCopies && i > 0 && p.Copy != puzzles[i-1].Copy {
			number = 1
		}
		if labels[i] = strconv.Itoa(number); inCopies {
			labels[i] = strconv.Itoa(p.Copy) + "." + labels[i]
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
