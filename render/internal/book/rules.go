package book

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func (p *plan) addRules() error {
	// With several tasks, each is told where its section opens.
	rules := []string{p.Say("book.rules.square"), p.Say("book.rules.varied")}
	if tasks := card.TasksOf(p.puzzles); len(tasks) == 1 {
		rules[1] = tasks[0].BookRuleAlone.In(p.String())
	}
	rules = append(rules, p.otherLines(p.puzzles)...)
	paragraph := func(text string) block.Column { return block.ProseLines(p.Text(1), text, p.body.W, 0.6*p.Em) }
	text := paragraph(p.Sentences(rules...))
	if slices.ContainsFunc(p.puzzles, card.ShowsTotal) {
		text = append(text, paragraph(p.Say("book.rules.page"))...)
	}
	var err error
	column := p.largest(func(zoom float64) block.Column {
		example, unfit := p.example.Example(p.Styles, p.body.W, p.body.H, zoom, true)
		err = cmp.Or(err, unfit)
		return slices.Concat(block.Column{p.chapterHeading(p.Say("book.rules"))}, text, example, p.levelNotes())
	})
	if err != nil {
		return err
	}
	if len(column.Break(p.body.H))%2 == 0 { // they end on the left, to face the first section
		p.turnToRight()
	}
	p.rulesPage = len(p.pages)
	_, err = p.addPages(p.Say("book.rules"), column)
	return err
}

// otherLines tells how the lines of some puzzles differ from the usual ones.
func (p *plan) otherLines(puzzles []puzzle.Puzzle) (sentences []string) {
	if slices.ContainsFunc(puzzles, func(q puzzle.Puzzle) bool { return q.Rules.Multiply }) {
		sentences = append(sentences, p.Say("book.rules.product"))
	}
	if slices.ContainsFunc(puzzles, func(q puzzle.Puzzle) bool { return q.Rules.NoDiagonals }) {
		sentences = append(sentences, p.Say("book.rules.semi"))
	}
	return sentences
}

func (s section) hasFigures() bool {
	return slices.ContainsFunc(s.lessons, func(l lesson) bool { return l.figure != nil })
}

// levelNotes explains the levels up to the book's hardest, since each builds on
// those before it.
func (p *plan) levelNotes() block.Column {
	hardest := puzzle.Unrated
	for _, q := range p.puzzles {
		if task.Of(q.Task).Deduced {
			hardest = max(hardest, q.Level)
		}
	}
	if hardest == puzzle.Unrated {
		return nil
	}
	notes := [...]words.Key{puzzle.Easy: "book.level.easy", puzzle.Medium: "book.level.medium",
		puzzle.Hard: "book.level.hard", puzzle.Expert: "book.level.expert"}
	if !slices.ContainsFunc(p.puzzles, func(q puzzle.Puzzle) bool { return !q.Rules.Multiply }) {
		notes[puzzle.Easy] = "book.level.easy.product"
	}
	width, style := p.body.W, p.RulesText(0.92)
	indent := card.LevelWidth(p.Language, style.Bold()) + p.Em
	column := p.subheading("book.levels")
	for level := puzzle.Easy; level <= min(hardest, puzzle.Expert); level++ {
		name, text := style.Bold().Line(p.Level(level)), block.Prose(style, p.Say(notes[level]), width-indent)
		draw := func(page *scene.Page, x, y float64) {
			page.Add(name.At(x, y+name.Ascent)...)
			page.Add(text.At(x+indent, y, width-indent, typeset.Left)...)
		}
		column = append(column, block.Strip{Space: 0.45 * p.Em, Height: text.Height(), Draw: draw})
	}
	return keepTogether(column)
}

func (p *plan) subheading(key words.Key) block.Column {
	column := block.Lines(p.Text(1.15).Bold().Wrap(p.Say(key), p.body.W), p.body.W, 1.4*p.Em, typeset.Left)
	column[len(column)-1].Keep = true
	return column
}

// newExample returns an easy 3×3 puzzle that gives away none of the book's.
func newExample(puzzles []puzzle.Puzzle) *puzzle.Puzzle {
	// The numbers of a 3×3 magic square settle it, but for turns and flips.
	numbersOf := func(g *square.Grid) [9]square.Number { return [9]square.Number(exact.Sorted(g.Cells())) }
	taken := map[[9]square.Number]bool{}
	for _, p := range puzzles {
		if p.Answer != nil && p.Answer.Order() == 3 {
			taken[numbersOf(p.Answer)] = true
		}
	}
	for start := int64(1); ; start++ {
		for step := int64(1); step <= 3; step++ {
			numbers := square.Progression{Start: square.Int(start), Step: square.Int(step)}
			answer, _ := square.New(3, square.Options{Numbers: numbers}) // cannot fail
			if taken[numbersOf(answer)] {
				continue
			}
			cells := answer.Cells()
			for _, blank := range []int{1, 3, 5, 7} {
				cells[blank] = square.Blank()
			}
			clues, _ := square.FromCells(cells)
			sum := numbers.Sum(3)
			return &puzzle.Puzzle{Level: puzzle.Easy, Rules: puzzle.Rules{Sum: &sum}, Clues: clues, Answer: answer}
		}
	}
}
