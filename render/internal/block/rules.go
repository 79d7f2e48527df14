package block

import (
	"slices"

	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func sameRules(p, q puzzle.Puzzle) bool {
	a, b := p.Rules, q.Rules
	return p.Task == q.Task && p.Clues.Notation() == q.Clues.Notation() && a.Kind == b.Kind && a.Distinct == b.Distinct &&
		sameNumber(a.Sum, b.Sum) && sameNumber(a.Min, b.Min) && sameNumber(a.Max, b.Max) && slices.Equal(a.Numbers, b.Numbers)
}

func sameNumber(x, y *square.Number) bool { return x == y || x != nil && y != nil && *x == *y }

// surveyRules parts the rules that all puzzles share from those that must stand
// with their own grid.
func (s *Set) surveyRules(puzzles []puzzle.Puzzle) {
	for _, p := range puzzles {
		o := &s.orders[p.Clues.Order()]
		o.banked = o.banked || words.NeedsBank(p.Rules)
	}
	first := puzzles[0]
	s.sharedRules = s.rules(first)
	oneTotal := true
	for _, p := range puzzles {
		rules := s.rules(p)
		s.sharedRules = slices.DeleteFunc(s.sharedRules, func(rule string) bool { return !slices.Contains(rules, rule) })
		oneTotal, s.hidesTotal = oneTotal && sameNumber(p.Rules.Sum, first.Rules.Sum), s.hidesTotal || p.Rules.Sum == nil
		s.totals.add(givenTotal(p))
		bank := s.bankOf(p)
		s.bankCount = max(s.bankCount, len(bank))
		for _, x := range bank {
			s.bankNumbers.add(words.Number(x, p.Clues.Notation()))
		}
	}
	for _, p := range puzzles {
		s.notes.add(s.note(p))
	}
	switch {
	case s.hidesTotal:
		s.totalPhrase = s.Say("total.same")
	case oneTotal:
		s.totalPhrase = s.Say("total.number", givenTotal(first))
	default:
		s.totalPhrase = s.Say("total.shown")
	}
}

// task returns the sentence that tells the solver what to do.
func (s *Set) task() string {
	switch first := s.Puzzles[0]; {
	case s.mixedTasks:
		return s.Say("task.mixed", s.totalPhrase)
	case first.Task == puzzle.Mistake && len(s.Puzzles) > 1 && s.Puzzles[1].Copy == first.Copy:
		return s.Say("task.mistake.each", s.totalPhrase)
	}
	return s.Task(s.Puzzles[0].Task, s.totalPhrase)
}

// SharedRules returns the rules, other than the total, that every puzzle has.
// They are not set with each puzzle, so the page must state them.
func (s *Set) SharedRules() string { return s.Sentences(s.sharedRules...) }

// Instruction returns the task and the shared rules.
func (s *Set) Instruction() string {
	return s.Sentences(append([]string{s.task()}, s.sharedRules...)...)
}

// InstructionLines sets the instruction, with the rules on a line of their own
// if that costs none.
func (s *Set) InstructionLines(style typeset.Style, width float64) typeset.Paragraph {
	apart := append(Prose(style, s.task(), width), Prose(style, s.SharedRules(), width)...)
	if together := Prose(style, s.Instruction(), width); len(together) < len(apart) {
		return together
	}
	return apart
}

// SharedLevel names the level of all the puzzles, if they have but one.
func (s *Set) SharedLevel() string {
	if s.mixedLevels {
		return ""
	}
	return s.Level(s.Puzzles[0].Level)
}

// bankOf returns the numbers for a puzzle's bank, if it has one.
func (s *Set) bankOf(p puzzle.Puzzle) []square.Number {
	if !s.orders[p.Clues.Order()].banked {
		return nil
	}
	return p.Rules.Numbers
}

func (s *Set) rules(p puzzle.Puzzle) []string {
	return s.Rules(p.Rules, p.Clues.Notation(), len(s.bankOf(p)) > 0)
}

// note returns what the instruction leaves unsaid about a puzzle.
func (s *Set) note(p puzzle.Puzzle) string {
	var sentences []string
	if s.mixedTasks {
		key := [...]words.Key{puzzle.Fill: "task.fill.short", puzzle.Mistake: "task.mistake.short", puzzle.Arrange: "task.arrange.short"}
		sentences = append(sentences, s.Say(key[p.Task]))
	}
	for _, rule := range s.rules(p) {
		if !slices.Contains(s.sharedRules, rule) {
			sentences = append(sentences, rule)
		}
	}
	return s.Sentences(sentences...)
}

func givenTotal(p puzzle.Puzzle) string {
	if p.Rules.Sum == nil {
		return ""
	}
	return words.Number(*p.Rules.Sum, p.Clues.Notation())
}
