package request

import (
	"cmp"
	"context"
	"io"
	"slices"

	"example.com/magicsquare.git/render"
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
	return j.deliverPuzzles(ctx)
}

func (j *job) deliverPuzzles(ctx context.Context) error {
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
		return j.puzzleJSON(t), nil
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

func (j *job) puzzleJSON(t target) series {
	puzzles := j.everyCopy()
	if t.option == OptOutput && j.sheet.Key == render.NoKey {
		puzzles = slices.Clone(puzzles)
		for i := range puzzles {
			puzzles[i].Answer = nil
		}
	}
	save := func(some []puzzle.Puzzle) (content, error) {
		return content{write: func(_ context.Context, w io.Writer) error { return puzzle.Write(w, some) }}, nil
	}
	return series{
		count: len(puzzles),
		piece: func(i int) (content, error) { return save(puzzles[i : i+1]) },
		whole: func() (content, error) { return save(puzzles) },
	}
}
