package task

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square"
)

// questions gives every cell a question, whose answer is its number: one of a Topic, or
// a term to match with one of the numbered Definitions. A cell's label is its letter, or a short question.
var questions = Task{
	Name:          "questions",
	Graded:        true,
	Hardest:       Hard,
	IDHoldsAnswer: true, // the questions would make it too long to type

	Ask:           "task.questions",
	AskEach:       "task.questions",
	Short:         "task.questions.short",
	Section:       "book.questions",
	BookRule:      "book.rules.questions",
	BookRuleAlone: "book.rules.questions",
	Total:         never,

	Remark: noRemark,
	Work:   workQuestions,

	Wish:     wishForQuestions,
	Integers: func(r Request) bool { return r.Topic > Differences },
	Pose:     poseQuestions,
	Gaps:     printedGaps,
	Prove:    proveQuestions,
}

func wishForQuestions(r Request, level Level, order int) Wish {
	if r.Terms != nil {
		return Wish{}
	}
	return topics[r.Topic].wish(r, level, order)
}

func poseQuestions(p *Puzzle, rng *rand.Rand, with Tools) bool {
	blankAll(p, rng, with)
	p.Clues = Lettered(p.Clues)
	if with.Terms != nil {
		return dealTerms(p, rng, with.Request)
	}
	const longest = 9 // as in 0.25+12.5
	unit, short := exact.CommonDenominator(p.Answer.Cells())
	var labels []string
	for _, x := range p.Answer.Cells() {
		question, ok := topics[with.Topic].ask(questioner{*p, with, rng, exact.One.Div(unit)}, x)
		if !ok {
			return false
		}
		label := strings.ReplaceAll(question, " ", "")
		p.Questions, labels = append(p.Questions, question), append(labels, label)
		length := utf8.RuneCountInString(strings.ReplaceAll(label, "(−", "")) // brackets are narrow
		short = short && !strings.ContainsAny(label, "=/") && length <= longest
	}
	if short {
		p.Clues = p.Clues.WithLabels(labels)
	}
	return true
}

// dealTerms puts a term in each cell, and numbers its definition as the cell. The spare ones take the other numbers.
func dealTerms(p *Puzzle, rng *rand.Rand, r Request) bool {
	cells := p.Answer.Cells()
	p.Level, p.Definitions = Unrated, make([]string, len(r.Definitions))
	for cell, term := range rng.Perm(len(cells)) {
		number, _ := cells[cell].Int64()
		p.Questions, p.Definitions[number-1] = append(p.Questions, r.Terms[term]), r.Definitions[term]
	}
	for _, spare := range rng.Perm(len(r.Definitions) - len(cells)) {
		p.Definitions[slices.Index(p.Definitions, "")] = r.Definitions[len(cells)+spare]
	}
	return true
}

// proveQuestions works out each question of a topic. Terms, and an ID, bring their own answer.
func proveQuestions(p *Puzzle) error {
	n, answer, inCells := p.Clues.Order(), p.Answer, p.Questions != nil && p.Definitions == nil
	if p.Questions != nil && len(p.Questions) != n*n || p.Clues.Blanks() != n*n {
		return message.New("restore.questions.count", message.Int(n*n))
	}
	if inCells {
		cells := make([]square.Number, n*n)
		for i, question := range p.Questions {
			cells[i] = answerTo(question)
			label := p.Clues.Label(exact.CellAt(n, i))
			if cells[i].IsBlank() || label != Letter(i) && label != strings.ReplaceAll(question, " ", "") {
				return message.New("restore.questions.unread", message.Text(Letter(i)), message.Quote(question))
			}
			inCells = inCells && label != Letter(i)
		}
		answer = exact.Grid(cells, p.Clues.Notation())
	}
	if !inCells { // they are listed, all or none
		p.Clues = Lettered(p.Clues)
	}
	if answer == nil || answer.Blanks() > 0 {
		return message.New("restore.questions.no-answer")
	}
	if !p.accepts(answer) || p.Definitions != nil && !numbersDefinitions(answer, len(p.Definitions)) {
		return message.New("restore.wrong-answer")
	}
	p.Answer, p.Level = answer, min(p.Level, Hard)
	return nil
}

// numbersDefinitions reports whether each cell holds the number of a different one, of so many.
func numbersDefinitions(answer *square.Grid, count int) bool {
	numbers, all := exact.Sorted(answer.Cells()), exact.Between(exact.One, exact.Int(count))
	isOther := func(x square.Number) bool { return !x.IsInt() || !all.Has(x) }
	return !exact.HasRepeats(numbers) && !slices.ContainsFunc(numbers, isOther)
}

// Listed reports whether a puzzle's questions stand in a list, and not in their cells.
func (p Puzzle) Listed() bool { return p.Questions != nil && p.Clues.Label(square.Cell{}) == Letter(0) }

// Question returns one as a sentence carries it. A listed sum or difference follows a notation that the
// clues were given after it was written, such as mixed numbers.
func (p Puzzle) Question(i int) message.Value {
	if p.Definitions != nil {
		return message.Text(face.Verbatim(p.Questions[i]))
	}
	if in := p.Clues.Notation(); p.Listed() && spelling.Plain(in) > square.Decimals {
		if x, sign, y, _ := parseCalculation(p.Questions[i]); sign == "+" || sign == face.Minus {
			return math(calculation(x, sign, y, in))
		}
	}
	return math(p.Questions[i])
}

func workQuestions(p Puzzle) (steps []message.Value) {
	for i, question := range p.Questions {
		cell := exact.CellAt(p.Answer.Order(), i)
		letter, x := message.Text(Letter(i)), p.Answer.At(cell)
		e, isEquation := parseEquation(question)
		switch number, _ := x.Int64(); {
		case p.Definitions != nil:
			term, definition := p.Question(i), message.Text(face.Verbatim(p.Definitions[number-1]))
			steps = append(steps, message.New("key.questions.term", letter, term, p.number(x), definition))
		case isEquation:
			var step message.Value = message.New("key.questions.sum", letter, math(question))
			for _, next := range e.steps() {
				step = message.New("key.questions.next", step, next)
			}
			steps = append(steps, step)
		case p.Listed():
			steps = append(steps, message.New("key.questions.sum", letter, equals(p.Question(i), p.number(x))))
		case cell.Col == 0:
			var row []message.Value
			for k, x := range p.Answer.AppendRow(nil, cell.Row) {
				row = append(row, equals(math(p.Questions[i+k]), p.number(x)))
			}
			steps = append(steps, message.New("key.line", lines.Line{Index: cell.Row}, message.List(row...)))
		}
	}
	return append(steps, message.New("key.questions.check", p.total()))
}
