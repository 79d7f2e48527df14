package words

import (
	"slices"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Instruction states the task and all the rules of a puzzle that is shown alone.
func (l Language) Instruction(p puzzle.Puzzle) string {
	in := square.Fractions
	if p.Clues != nil {
		in = p.Clues.Notation()
	}
	total := l.Say("total.same")
	if p.Rules.Sum != nil {
		total = l.Say("total.number", Number(*p.Rules.Sum, in))
	}
	return l.Sentences(append([]string{l.Task(p.Task, total)}, l.Rules(p.Rules, in, false)...)...)
}

// Task tells the solver what to do. The phrase for the total ends the sentence.
func (l Language) Task(t puzzle.Task, total string) string {
	switch t {
	case puzzle.Mistake:
		return l.Say("task.mistake", total)
	case puzzle.Arrange:
		return l.Say("task.arrange", total)
	}
	return l.Say("task.fill", total)
}

// Level names a level. Unrated has no name.
func (l Language) Level(level puzzle.Level) string {
	switch level {
	case puzzle.Easy:
		return l.Say("level.easy")
	case puzzle.Medium:
		return l.Say("level.medium")
	case puzzle.Hard:
		return l.Say("level.hard")
	case puzzle.Expert:
		return l.Say("level.expert")
	}
	return ""
}

// Rules states every rule but the total, a sentence each. With boxed, they do
// not give the numbers to use, but point to a box that holds them.
func (l Language) Rules(r puzzle.Rules, in square.Notation, boxed bool) []string {
	var sentences []string
	if len(r.Numbers) > 0 {
		sentences = append(sentences, l.numbersRule(sorted(r.Numbers), in, boxed))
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
	numbers := sorted(r.Numbers)
	return len(numbers) > 0 && !isRun(numbers) && !isLongSeries(numbers)
}

func (l Language) numbersRule(numbers []square.Number, in square.Notation, boxed bool) string {
	spell := func(i int) string { return Number(numbers[i], in) }
	last := len(numbers) - 1
	switch {
	case boxed && repeats(numbers):
		return l.Say("rule.box.repeats")
	case boxed:
		return l.Say("rule.box")
	case isRun(numbers):
		return l.Say("rule.run", spell(0), spell(last))
	case isLongSeries(numbers):
		return l.Say("rule.series", spell(0), spell(1), spell(2), spell(last))
	}
	list := make([]string, len(numbers))
	for i := range list {
		list[i] = spell(i)
	}
	if repeats(numbers) {
		return l.Say("rule.list.repeats", l.List(list))
	}
	return l.Say("rule.list", l.List(list))
}

func (l Language) kindRule(r puzzle.Rules, in square.Notation) string {
	noun := l.Say("kind.any")
	switch r.Kind {
	case puzzle.Whole:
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
		return l.Say("rule.between", noun, Number(*r.Min, in), Number(*r.Max, in))
	case r.Min != nil:
		return l.Say("rule.least", noun, Number(*r.Min, in))
	case r.Max != nil:
		return l.Say("rule.most", noun, Number(*r.Max, in))
	}
	return l.Say("rule.kind", noun)
}

func sorted(numbers []square.Number) []square.Number {
	if slices.IsSortedFunc(numbers, square.Number.Cmp) {
		return numbers
	}
	numbers = slices.Clone(numbers)
	slices.SortFunc(numbers, square.Number.Cmp)
	return numbers
}

// isRun reports whether sorted numbers are consecutive integers.
func isRun(numbers []square.Number) bool {
	return len(numbers) > 1 && numbers[0].IsInt() && risesBy(numbers, square.Int(1))
}

// isLongSeries reports whether sorted numbers rise in equal steps, and are
// more than those of a 6×6 square.
func isLongSeries(numbers []square.Number) bool {
	return len(numbers) > 36 && numbers[0] != numbers[1] && risesBy(numbers, numbers[1].Sub(numbers[0]))
}

func risesBy(numbers []square.Number, step square.Number) bool {
	for i := 1; i < len(numbers); i++ {
		if numbers[i] != numbers[i-1].Add(step) {
			return false
		}
	}
	return true
}

func repeats(numbers []square.Number) bool {
	for i := 1; i < len(numbers); i++ {
		if numbers[i] == numbers[i-1] {
			return true
		}
	}
	return false
}
