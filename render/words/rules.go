package words

import (
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Instruction states the task and all the rules of a puzzle that is shown alone. Any
// questions and definitions that it lists follow, a line each.
func (l Language) Instruction(p puzzle.Puzzle) string {
	in := square.Fractions
	if p.Clues != nil {
		in = p.Clues.Notation()
	}
	inner := asked.Of(p)
	var total message.Value = inner.Lines.Same()
	if p.Rules.Sum != nil {
		total = message.New("total.number", phrase.Number(*p.Rules.Sum, in))
	}
	ask := message.New(task.Of(p.Task).Asks(inner, false), inner.Lines.Goal(total)).In(string(l))
	text := []string{l.Sentences(append([]string{ask}, l.Rules(p.Rules, in, false)...)...)}
	for i := 0; p.Clues != nil && inner.Listed() && i < len(p.Questions); i++ {
		text = append(text, l.Say("text.step", task.Letter(i), inner.Question(i).In(string(l))))
	}
	for i, definition := range p.Definitions {
		text = append(text, l.Say("text.step", strconv.Itoa(i+1), face.Verbatim(definition)))
	}
	return strings.Join(text, "\n")
}

// Task tells the solver what to do. The phrase for the total ends the sentence.
func (l Language) Task(t puzzle.Task, total string) string {
	return message.New(task.Of(t).Ask, lines.Rule{}.Goal(message.Text(total))).In(string(l))
}

// Level names a level. Unrated has no name.
func (l Language) Level(level puzzle.Level) string {
	if level == puzzle.Unrated || level > puzzle.Expert {
		return ""
	}
	return l.Say([...]Key{"level.easy", "level.medium", "level.hard", "level.expert"}[level-puzzle.Easy])
}

// Rules states every rule but the total, a sentence each. With boxed, they do
// not give the numbers to use, but point to a box that holds them.
func (l Language) Rules(r puzzle.Rules, in square.Notation, boxed bool) []string {
	var sentences []string
	if len(r.Numbers) > 0 {
		sentences = append(sentences, l.numbersRule(exact.Sorted(r.Numbers), in, boxed))
	}
	if r.Kind != puzzle.AnyKind || r.Min != nil || r.Max != nil {
		sentences = append(sentences, l.kindRule(r, in))
	}
	if r.Distinct {
		sentences = append(sentences, l.Say("rule.distinct"))
	}
	return sentences
}

// NeedsBank reports whether Rules would list the numbers to use one by one, since
// they cannot be named by their ends.
func NeedsBank(r puzzle.Rules) bool {
	numbers := exact.Sorted(r.Numbers)
	return len(numbers) > 0 && !isRun(numbers) && !isLongSeries(numbers)
}

func (l Language) numbersRule(numbers []square.Number, in square.Notation, boxed bool) string {
	spell := func(i int) string { return l.Number(numbers[i], in) }
	last := len(numbers) - 1
	switch {
	case boxed && exact.HasRepeats(numbers):
		return l.Say("rule.box.repeats")
	case boxed:
		return l.Say("rule.box")
	case isRun(numbers):
		return l.Say("rule.run", spell(0), spell(last))
	case isLongSeries(numbers):
		return l.Say("rule.series", message.Join(string(l), "", []string{spell(0), spell(1), spell(2), "…", spell(last)}))
	}
	list := make([]string, len(numbers))
	for i := range list {
		list[i] = spell(i)
	}
	if exact.HasRepeats(numbers) {
		return l.Say("rule.list.repeats", l.List(list))
	}
	return l.Say("rule.list", l.List(list))
}

func (l Language) kindRule(r puzzle.Rules, in square.Notation) string {
	noun := l.Say("kind.any")
	switch r.Kind {
	case puzzle.Algebra:
		return l.Say("rule.algebra")
	case puzzle.Whole:
		if r.Multiply && r.Max == nil && exact.OrBlank(r.Min) == exact.One {
			return l.Say("rule.positive")
		}
		noun = l.Say("kind.whole.all")
		if r.Min != nil && r.Min.Sign() >= 0 {
			noun = l.Say("kind.whole")
		}
	case puzzle.Integer:
		noun = l.Say("kind.integer.all")
		if r.Min != nil {
			noun = l.Say("kind.integer")
		}
	case puzzle.Decimal:
		noun = l.Say("kind.decimal")
	case puzzle.Fraction:
		noun = l.Say("kind.fraction")
	}
	switch {
	case r.Min != nil && r.Max != nil:
		return l.Say("rule.between", noun, l.Number(*r.Min, in), l.Number(*r.Max, in))
	case r.Min != nil:
		return l.Say("rule.least", noun, l.Number(*r.Min, in))
	case r.Max != nil:
		return l.Say("rule.most", noun, l.Number(*r.Max, in))
	}
	return l.Say("rule.kind", noun)
}

// isRun reports whether sorted numbers are consecutive integers.
func isRun(numbers []square.Number) bool {
	p, even := exact.ProgressionOf(numbers)
	return even && len(numbers) > 1 && p.Start.IsInt() && p.Step == exact.One
}

// isLongSeries reports whether sorted numbers rise in equal steps, and are
// more than those of a 6×6 square.
func isLongSeries(numbers []square.Number) bool {
	_, even := exact.ProgressionOf(numbers)
	return even && len(numbers) > 36
}
