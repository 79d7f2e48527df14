package card

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func sameRules(p, q puzzle.Puzzle) bool {
	a, b := p.Rules, q.Rules
	return p.Task == q.Task && p.Clues.Notation() == q.Clues.Notation() && a.Kind == b.Kind &&
		a.Distinct == b.Distinct && asked.Rule(p) == asked.Rule(q) && (p.Definitions == nil) == (q.Definitions == nil) &&
		slices.Equal(a.Numbers, b.Numbers) &&
		sameNumber(a.Sum, b.Sum) && sameNumber(a.Min, b.Min) && sameNumber(a.Max, b.Max)
}

func sameNumber(x, y *square.Number) bool { return x == y || x != nil && y != nil && *x == *y }

// wording is where a set's rules are printed, and the room that they take there.
type wording struct {
	strips   bool     // every list has a bank, to be crossed off
	cards    bool     // and that is a set of cards to cut out
	unlike   bool     // the puzzles differ so much that each must state its own task
	sameRun  bool     // all lists are one that a sentence can name by its ends
	ask      string   // the sentence that sets the task
	shared   []string // the rules of every puzzle, a sentence each
	numbered []string // the rules of some, after those puzzles' numbers
	stated   []string // the sentences of both, which no grid repeats

	totalWords, totals, notes, bankNumbers block.Samples
	bankCount                              int
}

// measureRules parts the rules that the top of a page states from those that must stand with their own grid.
func (s *Set) measureRules(strips, cards bool) {
	s.wording = wording{strips: strips, cards: cards, sameRun: !cards}
	first := s.ruled[0]
	var list []square.Number
	for _, p := range s.ruled {
		ownTask := p.Task != first.Task && (task.Of(p.Task).Prove != nil || task.Of(first.Task).Prove != nil)
		s.unlike = s.unlike || ownTask || asked.Rule(p) != asked.Rule(first) ||
			(p.Definitions == nil) != (first.Definitions == nil)
		if len(p.Rules.Numbers) == 0 {
			continue
		}
		o, needed := &s.orders[p.Clues.Order()], words.NeedsBank(p.Rules)
		o.banked = o.banked || strips || needed
		s.sameRun = s.sameRun && !needed && (list == nil || slices.Equal(list, p.Rules.Numbers))
		list = p.Rules.Numbers
	}
	s.shared = s.rules(first)
	rule := asked.Rule(first)
	var total message.Value = message.New("total.number", GivenTotal(first))
	varied := false
	for _, p := range s.ruled {
		own, before := s.rules(p), len(s.shared)
		s.shared = slices.DeleteFunc(s.shared, func(rule string) bool { return !slices.Contains(own, rule) })
		varied = varied || len(own) != len(s.shared) || before != len(s.shared)
		if !sameNumber(p.Rules.Sum, first.Rules.Sum) {
			total = rule.Shown()
		}
		s.HidesTotal = s.HidesTotal || p.Rules.Sum == nil
		s.totalWords.Add(s.Locale, s.TotalWord(p))
		s.totals.Add(s.Locale, GivenTotal(p).In(s.String()))
		s.bankCount = max(s.bankCount, len(s.bankOf(p)))
		for _, x := range s.bankOf(p) {
			s.bankNumbers.Add(s.Locale, s.Number(x, p.Clues.Notation()))
		}
	}
	s.stated = slices.Clone(s.shared)
	if varied {
		s.numberRules()
		for _, p := range s.ruled {
			s.notes.Add(s.Locale, s.note(p))
		}
	}
	if s.HidesTotal {
		total = rule.Same()
	}
	s.ask = message.New(s.askKey(), rule.Goal(total)).In(s.String())
	s.Instruction = s.Sentences(slices.Concat([]string{s.ask}, s.shared, s.numbered)...)
}

// numberRules states once each rule that several puzzles have, at the same places on every sheet.
// Many such rules, or many places, are easier to read beside the grids.
func (s *Set) numberRules() {
	const mostLines, mostSpans = 4, 4
	var rules []string
	places := map[string][]int{}
	for _, sheet := range s.sheets {
		for i := sheet.From; i < sheet.To; i++ {
			for _, rule := range s.unstated(s.Puzzles[i]) {
				if places[rule] == nil {
					rules = append(rules, rule)
				}
				places[rule] = append(places[rule], sheet.Number(i))
			}
		}
	}
	var scopes []string
	rulesOf := map[string][]string{}
	for _, rule := range rules {
		numbers := slices.Compact(slices.Sorted(slices.Values(places[rule])))
		spans := spansOf(numbers)
		if len(numbers) < 2 || len(numbers)*len(s.sheets) != len(places[rule]) || len(spans) > mostSpans {
			continue
		}
		scope := strings.Join(spans, s.Say("list.comma"))
		if rulesOf[scope] == nil {
			scopes = append(scopes, scope)
		}
		rulesOf[scope] = append(rulesOf[scope], rule)
	}
	for _, scope := range scopes[:min(len(scopes), mostLines)] {
		s.numbered = append(s.numbered, s.Say("sheet.rule.for", scope, s.Sentences(rulesOf[scope]...)))
		s.stated = append(s.stated, rulesOf[scope]...)
	}
}

// spansOf writes rising numbers as "1" and "3–6".
func spansOf(numbers []int) (spans []string) {
	start := 0
	for i, n := range numbers {
		if i+1 < len(numbers) && numbers[i+1] == n+1 {
			continue
		}
		span := strconv.Itoa(numbers[start])
		if i > start {
			span += "–" + strconv.Itoa(n)
		}
		spans, start = append(spans, span), i+1
	}
	return spans
}

// askKey names the sentence that tells the solver what to do.
func (s *Set) askKey() message.Key {
	switch {
	case s.unlike:
		return "task.own"
	case len(s.Tasks) > 1:
		return task.Mixed
	}
	return s.Tasks[0].Asks(asked.Of(s.Puzzles[0]), len(s.Puzzles) > 1 && s.Puzzles[1].Copy == s.Puzzles[0].Copy)
}

// InstructionLines sets the instruction, with the shared rules on a line of their own if that costs none.
func (s *Set) InstructionLines(style typeset.Style, width float64) typeset.Paragraph {
	lines := append(block.Prose(style, s.ask, width), block.Prose(style, s.Sentences(s.shared...), width)...)
	together := block.Prose(style, s.Sentences(append([]string{s.ask}, s.shared...)...), width)
	if len(together) < len(lines) {
		lines = together
	}
	for _, rules := range s.numbered {
		lines = append(lines, block.Prose(style, rules, width)...)
	}
	return lines
}

// bankOf returns the numbers for a puzzle's bank, if it has one.
func (s *Set) bankOf(p puzzle.Puzzle) []square.Number {
	if !s.orders[p.Clues.Order()].banked {
		return nil
	}
	return p.Rules.Numbers
}

// rules returns all that a puzzle's solver must be told besides the set's task, a sentence each.
func (s *Set) rules(p puzzle.Puzzle) []string {
	banked := len(s.bankOf(p)) > 0
	rules := s.Rules(p.Rules, p.Clues.Notation(), banked && !s.sameRun)
	switch { // the rule on the numbers to use is the first
	case banked && s.cards:
		rules[0] = s.Say("sheet.cards")
	case banked && s.sameRun:
		rules = slices.Insert(rules, 1, s.Say("sheet.strip"))
	case banked && s.strips:
		rules = slices.Insert(rules, 1, s.Say("sheet.strip.boxed"))
	}
	switch t, rule := task.Of(p.Task), asked.Rule(p); {
	case s.unlike:
		rules = slices.Insert(rules, 0, message.New(t.Asks(asked.Of(p), false), rule.Goal(rule.Same())).In(s.String()))
	case len(s.Tasks) > 1:
		rules = slices.Insert(rules, 0, t.Short.In(s.String()))
	}
	return rules
}

func (s *Set) unstated(p puzzle.Puzzle) []string {
	return slices.DeleteFunc(s.rules(p), func(rule string) bool { return slices.Contains(s.stated, rule) })
}

// note returns what the instruction leaves unsaid about a puzzle.
func (s *Set) note(p puzzle.Puzzle) string { return s.Sentences(s.unstated(p)...) }

// TotalWord names what a puzzle's lines make.
func (s *Set) TotalWord(p puzzle.Puzzle) string { return asked.Rule(p).TotalWord().In(s.String()) }

// TotalWordWidth returns that of the widest.
func (s *Set) TotalWordWidth(style typeset.Style) float64 { return s.totalWords.Line(style).Width }

// GivenTotal returns the face of the total that a puzzle gives, if it gives one.
func GivenTotal(p puzzle.Puzzle) face.Face {
	if p.Rules.Sum == nil {
		return nil
	}
	return face.Of(*p.Rules.Sum, p.Clues.Notation())
}
