package worksheets

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// noteBatch tells the seed, and what may surprise in a batch.
func (s *PuzzleSet) noteBatch(batch puzzle.Batch, spec puzzle.Spec) {
	s.ReportSeed()
	if batch.Reused {
		s.Note("note.answers-reused")
	}
	total := len(batch.Puzzles)
	if s.Sheet.PerPage > 1 && total == batch.Puzzles[total-1].Copy && !s.Has(option.Count, option.Section) {
		s.Note("note.one-puzzle", strconv.Itoa(s.Sheet.PerPage))
	}
	if batch.Answers < total && spec.From == nil {
		s.Note("note.answers-repeat", strconv.Itoa(total), strconv.Itoa(batch.Answers))
	}
	if batch.Alike && spec.From == nil {
		s.noteTurns(batch.Puzzles[0].Answer)
	}
	if sheet := unevenSheet(batch.Puzzles); sheet > 0 {
		s.Note("note.uneven", strconv.Itoa(sheet), s.either(s.narrowing()))
	}
	for _, flaw := range []struct {
		key message.Key
		has func(puzzle.Puzzle) bool
	}{
		{"note.few-negatives", s.lacksNegatives},
		{"note.fine-fractions", s.isTooFine},
		{"note.plain-mistake", showsMistake},
	} {
		count := 0
		for _, p := range batch.Puzzles {
			if flaw.has(p) {
				count++
			}
		}
		if count > 0 {
			s.Note(flaw.key, strconv.Itoa(count), strconv.Itoa(total), s.either(s.narrowing()))
		}
	}
}

// unevenSheet returns the first copy with a number over twice the size of any on the first sheet
// of its level, or 0. The puzzles are in order of copy.
func unevenSheet(puzzles []puzzle.Puzzle) int {
	firstCopy, largest := map[puzzle.Level]int{}, map[puzzle.Level]float64{}
	for _, p := range puzzles {
		firstCopy[p.Level] = cmp.Or(firstCopy[p.Level], p.Copy)
		for x := range p.Answer.Extremes() {
			size := math.Abs(x.Float64())
			if p.Copy == firstCopy[p.Level] {
				largest[p.Level] = max(largest[p.Level], size)
			} else if size > 2*largest[p.Level] {
				return p.Copy
			}
		}
	}
	return 0
}

// narrowing lists the options given that leave the numbers less choice.
func (s *PuzzleSet) narrowing() []option.Name {
	return slices.DeleteFunc([]option.Name{option.Grid, option.Famous, option.Method, option.Date, option.Numbers,
		option.Start, option.Step, option.Sum, option.Product, option.Min, option.Max},
		func(name option.Name) bool { return !s.Has(name) })
}

// either words a choice of options to change. With none given, the bounds are what would help.
func (s *PuzzleSet) either(names []option.Name) string {
	if len(names) == 0 {
		return option.Max.Flag()
	}
	return s.InWords(message.Either(names...))
}

// noteTurns says that a sheet holds a square twice, and how to vary them. For a 3×3 of fixed
// numbers, that is to ask for twenty of the same sort.
func (s *PuzzleSet) noteTurns(answer *square.Grid) {
	const choice = 20
	given, cells := s.narrowing(), exact.Sorted(answer.Cells())
	scale, _, onScale := exact.ScaleOf(exact.Sorted(append(answer.Cells(), square.Number{})))
	switch {
	case s.Has(option.Questions):
		s.Note("note.turns.terms")
	case len(given) == 0:
		s.Note("note.turns.add", option.Max.Flag())
	case len(s.Orders) > 1 || answer.Order() > 3 || !onScale || !s.Has(option.Numbers, option.Start, option.Step):
		s.Note("note.turns.change", s.either(given))
	default:
		var flags []string
		set := func(name option.Name, x square.Number) {
			flags = append(flags, option.Setting{Name: name, Value: x.Text(answer.Notation())}.String())
		}
		if scale.Unit != exact.One && !s.Has(option.MultipleOf) {
			set(option.MultipleOf, scale.Unit)
		}
		if cells[0] != scale.Unit {
			set(option.Min, cells[0])
		}
		most := cells[0].Add(scale.Unit.Mul(exact.Int(choice - 1)))
		set(option.Max, slices.MaxFunc(append(cells, most), square.Number.Cmp))
		s.Note("note.turns.replace", strings.Join(flags, " "), s.InWords(message.List(given...)))
	}
}

func (s *PuzzleSet) lacksNegatives(p puzzle.Puzzle) bool {
	if s.Numbers.Kind != puzzle.Integer {
		return false
	}
	negatives := func(g *square.Grid) int {
		return len(slices.DeleteFunc(g.Cells(), func(x square.Number) bool { return x.IsBlank() || x.Sign() >= 0 }))
	}
	return negatives(p.Answer) < 2 || p.Clues.Blanks() > 0 && negatives(p.Clues) == negatives(p.Answer)
}

// isTooFine reports whether fractions that were left to the level are finer than an easy one's.
func (s *PuzzleSet) isTooFine(p puzzle.Puzzle) bool {
	if p.Level != puzzle.Easy || s.Numbers.Kind != puzzle.Fraction ||
		s.Has(option.MultipleOf, option.Numbers, option.Start, option.Step) {
		return false
	}
	common, _ := exact.CommonDenominator(p.Answer.Cells())
	return common.Cmp(exact.Int(12)) > 0
}

func showsMistake(p puzzle.Puzzle) bool {
	if p.Clues.Blanks() > 0 {
		return false
	}
	clues, answer := p.Clues.Cells(), p.Answer.Cells()
	for i, x := range clues {
		if x != answer[i] {
			return !task.Blends(x, slices.Delete(clues, i, i+1))
		}
	}
	return false
}
