package render

import (
	"slices"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func (plan *bookPlan) addRules() error {
	kit, width := plan.kit, plan.body.W
	paragraph := func(sentences ...string) block.Column {
		return block.Lines(block.Prose(kit.Text(1), kit.Sentences(sentences...), width), width, 0.6*kit.Em, typeset.Left)
	}
	example, ok := plan.example.Example(kit, width, plan.body.H, 1.5)
	if !ok {
		return unfitOnPaper("the example")
	}
	column := slices.Concat(paragraph(append([]string{kit.Say("book.rules.square")}, plan.taskRules()...)...),
		paragraph(kit.Say("book.rules.page")), example, plan.levelNotes())
	plan.rulesPage = plan.turnToRight()
	_, err := plan.addChapter(kit.Say("book.rules"), column)
	return err
}

// taskRules explains the tasks that the book sets.
func (plan *bookPlan) taskRules() []string {
	var sentences []string
	for task, key := range []words.Key{puzzle.Fill: "book.rules.fill", puzzle.Mistake: "book.rules.mistake", puzzle.Arrange: "book.rules.arrange"} {
		if slices.ContainsFunc(plan.sections, func(s bookSection) bool { return s.Puzzles[0].Task == puzzle.Task(task) }) {
			sentences = append(sentences, plan.kit.Say(key))
		}
	}
	if slices.Equal(sentences, []string{plan.kit.Say("book.rules.fill")}) {
		return []string{plan.kit.Say("book.rules.fill.only")}
	}
	return sentences
}

// levelNotes explains the levels up to the book's hardest, since each builds on
// those before it.
func (plan *bookPlan) levelNotes() block.Column {
	kit, width := plan.kit, plan.body.W
	notes := [...]words.Key{puzzle.Easy: "book.level.easy", puzzle.Medium: "book.level.medium", puzzle.Hard: "book.level.hard", puzzle.Expert: "book.level.expert"}
	hardest, indent := puzzle.Unrated, 0.0
	for _, section := range plan.sections {
		hardest = max(hardest, section.Puzzles[0].Level)
	}
	for _, level := range puzzle.Levels() {
		indent = max(indent, kit.Text(0.92).Bold().Line(kit.Level(level)).Width+kit.Em)
	}
	var column block.Column
	for _, level := range puzzle.Levels() {
		if level > hardest {
			break
		}
		name, text := kit.Text(0.92).Bold().Line(kit.Level(level)), block.Prose(kit.Text(0.92), kit.Say(notes[level]), width-indent)
		column = append(column, block.Strip{Space: 0.45 * kit.Em, Height: text.Height(), Draw: func(page *scene.Page, x, y float64) {
			page.Add(name.At(x, y+name.Ascent)...)
			page.Add(text.At(x+indent, y, width-indent, typeset.Left)...)
		}})
	}
	if column == nil {
		return nil
	}
	heading := block.Lines(kit.Text(1.15).Bold().Wrap(kit.Say("book.levels"), width), width, 1.4*kit.Em, typeset.Left)
	heading[len(heading)-1].Keep = true
	return append(heading, column...)
}

// bookExample returns an easy 3×3 puzzle that gives away none of the book's.
func bookExample(puzzles []puzzle.Puzzle) *puzzle.Puzzle {
	// A turn or a flip keeps the centre, and moves each corner to another.
	type likeness struct{ centre, corner, nextCorner square.Number }
	corners := [...]square.Cell{{}, {Col: 2}, {Row: 2, Col: 2}, {Row: 2}, {}}
	taken := map[likeness]bool{}
	for _, p := range puzzles {
		for i := 0; p.Answer != nil && p.Answer.Order() == 3 && i < 4; i++ {
			centre, a, b := p.Answer.At(square.Cell{Row: 1, Col: 1}), p.Answer.At(corners[i]), p.Answer.At(corners[i+1])
			taken[likeness{centre, a, b}], taken[likeness{centre, b, a}] = true, true
		}
	}
	for start := int64(1); ; start++ {
		for step := int64(1); step <= 3; step++ {
			numbers := square.Progression{Start: square.Int(start), Step: square.Int(step)}
			answer, _ := square.New(3, square.Options{Numbers: numbers}) // cannot fail
			cells := answer.Cells()
			if taken[likeness{cells[4], cells[0], cells[2]}] {
				continue
			}
			for _, blank := range []int{1, 3, 5, 7} {
				cells[blank] = square.Blank()
			}
			clues, _ := square.FromCells(cells)
			sum := numbers.Sum(3)
			return &puzzle.Puzzle{Level: puzzle.Easy, Rules: puzzle.Rules{Sum: &sum}, Clues: clues, Answer: answer}
		}
	}
}
