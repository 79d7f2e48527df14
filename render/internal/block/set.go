package block

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A Set is puzzles that are set alike, under one instruction.
type Set struct {
	Voice
	Puzzles []puzzle.Puzzle

	mixedTasks, mixedLevels bool
	hidesTotal              bool     // some puzzle does not give its total
	totalPhrase             string   // ends the instruction
	sharedRules             []string // stated once, in the instruction
	orders                  [puzzle.MaxOrder + 1]orderGauge
	leastOrder, mostOrder   int

	// Stand-ins for every text that is set with a puzzle or with an answer.
	totals, notes, bankNumbers, answerTotals, remarks specimens
	bankCount                                         int

	ids                    []string
	longestID              int
	widestID, widestLetter float64 // at size 1

	rivalled map[int]bool // the puzzles that have more answers than the one given
	workings []working
}

// An orderGauge is how large the numbers of one order may be set.
type orderGauge struct {
	size      float64 // as a share of the cell; 0 if no puzzle has this order
	stacked   bool    // some are fractions
	low, high int64   // integers between these have been allowed for
}

// largestNumber is the size of a digit or two, as a share of the cell.
const largestNumber = 0.5

// Check returns an error for a puzzle that cannot be drawn.
func Check(p puzzle.Puzzle) error {
	switch {
	case p.Clues == nil || p.Clues.Order() < 1:
		return errors.New("has no grid")
	case p.Clues.Order() > puzzle.MaxOrder:
		return fmt.Errorf("has order %d, past the limit of %d for a puzzle", p.Clues.Order(), puzzle.MaxOrder)
	case p.Answer != nil && p.Answer.Order() != p.Clues.Order():
		return errors.New("has an answer of another order")
	case !slices.Contains(puzzle.Tasks(), p.Task):
		return errors.New("has an unknown task")
	}
	return nil
}

// Survey measures puzzles: at least one, and all passed by Check.
func Survey(ctx context.Context, voice Voice, puzzles []puzzle.Puzzle, ids bool) (*Set, error) {
	s := &Set{Voice: voice, Puzzles: puzzles, leastOrder: puzzle.MaxOrder}
	digit := voice.widestDigit()
	for _, kind := range []*specimens{&s.totals, &s.notes, &s.bankNumbers, &s.answerTotals, &s.remarks} {
		*kind = specimens{digit: digit, seen: map[string]bool{}}
	}
	var ruled []puzzle.Puzzle // those whose rules differ from the one before, with their numbers sorted
	var numbers []square.Number
	for i, p := range puzzles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.mixedTasks = s.mixedTasks || p.Task != puzzles[0].Task
		s.mixedLevels = s.mixedLevels || p.Level != puzzles[0].Level
		s.gauge(p.Clues, p.Clues.Notation())
		if p.Answer != nil {
			s.gauge(p.Answer, p.Clues.Notation())
		}
		s.answerTotals.add(answerTotal(p))
		s.remarks.add(s.remark(i))
		numbers = append(numbers[:0], p.Rules.Numbers...)
		slices.SortFunc(numbers, square.Number.Cmp)
		if p.Rules.Numbers = numbers; i == 0 || !sameRules(p, ruled[len(ruled)-1]) {
			ruled, numbers = append(ruled, p), nil
		}
	}
	if ids {
		s.surveyIDs()
	}
	s.surveyRules(ruled)
	return s, nil
}

// gauge allows for the numbers of one more grid.
func (s *Set) gauge(g *square.Grid, in square.Notation) {
	n := g.Order()
	o := &s.orders[n]
	if o.size == 0 {
		*o = orderGauge{size: math.Inf(1), low: 1}
		s.leastOrder, s.mostOrder = min(s.leastOrder, n), max(s.mostOrder, n)
	}
	known := !math.IsInf(o.size, 1)
	for x := range g.Extremes() {
		if v, whole := x.Int64(); !whole {
			known = false
			o.stacked = o.stacked || strings.Contains(x.Text(in), "/")
		} else if v < o.low || v > o.high {
			known = false
			o.low, o.high = min(o.low, v), max(o.high, v)
		}
	}
	if !known {
		o.size = min(o.size, typeset.NumberSize(s.Fonts, fonts.Bold, g.WithNotation(in)))
	}
}

func sameRules(p, q puzzle.Puzzle) bool {
	a, b := p.Rules, q.Rules
	return p.Task == q.Task && p.Clues.Notation() == q.Clues.Notation() && a.Kind == b.Kind && a.Distinct == b.Distinct &&
		sameNumber(a.Sum, b.Sum) && sameNumber(a.Min, b.Min) && sameNumber(a.Max, b.Max) && slices.Equal(a.Numbers, b.Numbers)
}

func sameNumber(x, y *square.Number) bool { return x == y || x != nil && y != nil && *x == *y }

// surveyRules parts the rules that all puzzles share from those that must stand
// with their own grid.
func (s *Set) surveyRules(puzzles []puzzle.Puzzle) {
	first := puzzles[0]
	s.sharedRules = s.Rules(first.Rules, first.Clues.Notation(), true)
	oneTotal := true
	for _, p := range puzzles {
		rules := s.Rules(p.Rules, p.Clues.Notation(), true)
		s.sharedRules = slices.DeleteFunc(s.sharedRules, func(rule string) bool { return !slices.Contains(rules, rule) })
		oneTotal, s.hidesTotal = oneTotal && sameNumber(p.Rules.Sum, first.Rules.Sum), s.hidesTotal || p.Rules.Sum == nil
		s.totals.add(givenTotal(p))
		bank := words.Bank(p.Rules)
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

// Task returns the sentence that tells the solver what to do.
func (s *Set) Task() string {
	if s.mixedTasks {
		return s.Say("task.mixed", s.totalPhrase)
	}
	return s.Language.Task(s.Puzzles[0].Task, s.totalPhrase)
}

// SharedRules returns the rules, other than the total, that every puzzle has.
// They are not set with each puzzle, so the page must state them.
func (s *Set) SharedRules() string { return s.Sentences(s.sharedRules...) }

// Instruction returns the task and the shared rules.
func (s *Set) Instruction() string {
	return s.Sentences(append([]string{s.Task()}, s.sharedRules...)...)
}

// SharedLevel names the level of all the puzzles, if they have but one.
func (s *Set) SharedLevel() string {
	if s.mixedLevels {
		return ""
	}
	return s.Level(s.Puzzles[0].Level)
}

// note returns what the instruction leaves unsaid about a puzzle.
func (s *Set) note(p puzzle.Puzzle) string {
	var sentences []string
	if s.mixedTasks {
		key := [...]words.Key{puzzle.Fill: "task.fill.short", puzzle.Mistake: "task.mistake.short", puzzle.Arrange: "task.arrange.short"}
		sentences = append(sentences, s.Say(key[p.Task]))
	}
	for _, rule := range s.Rules(p.Rules, p.Clues.Notation(), true) {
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

// sideFor returns the side of a grid in which, at every order, the cells and
// their numbers are at least as large as given.
func (s *Set) sideFor(cell, number float64) float64 {
	side := 0.0
	for n, o := range s.orders {
		if o.size > 0 {
			side = max(side, sideOf(n, max(cell, number/o.size)))
		}
	}
	return side
}

// snug is how much larger a number may be in an answer's cell than in a puzzle's.
const snug = 1.15

// snugSide is sideFor, for answers.
func (s *Set) snugSide(cell, number float64) float64 {
	return s.sideFor(max(cell, number/largestNumber), number/snug)
}

// Specimens are texts with all their digits made the widest one. Few differ,
// and whatever holds each of them holds the texts that they stand for.
type specimens struct {
	digit rune
	seen  map[string]bool
	last  string
}

func (s *specimens) add(text string) {
	if text != "" && text != s.last {
		s.seen[widen(text, s.digit)], s.last = true, text
	}
}

func (s *specimens) any() bool { return len(s.seen) > 0 }

// line returns an empty line as wide, as high and as deep as any specimen.
func (s *specimens) line(style typeset.Style) typeset.Line {
	most := style.Line("")
	for text := range s.seen {
		line := style.Line(text)
		most.Width, most.Ascent, most.Descent = max(most.Width, line.Width), max(most.Ascent, line.Ascent), max(most.Descent, line.Descent)
	}
	return most
}

// height returns the most room that a specimen takes when it is wrapped.
func (s *specimens) height(style typeset.Style, width float64) float64 {
	most := 0.0
	for text := range s.seen {
		most = max(most, style.Wrap(text, width).Height())
	}
	return most
}

// Widest returns a text with each digit replaced by the widest one.
func (v Voice) Widest(text string) string { return widen(text, v.widestDigit()) }

func widen(text string, digit rune) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return digit
		}
		return r
	}, text)
}

func (v Voice) widestDigit() rune {
	widest, most := '0', 0.0
	for _, digit := range "0123456789" {
		if width := v.at(1).Line(string(digit)).Width; width > most {
			widest, most = digit, width
		}
	}
	return widest
}
