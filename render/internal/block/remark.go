package block

import (
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func (v Voice) totalText(number string) string { return v.Say("sheet.total") + " " + number }

func answerTotal(p puzzle.Puzzle) string {
	if p.Answer == nil || p.Rules.Sum != nil {
		return givenTotal(p)
	}
	return words.Number(p.Answer.Total(square.Line{}), p.Clues.Notation())
}

// remark returns what an answer's grid does not show.
func (s *Set) remark(i int) string {
	p := s.Puzzles[i]
	switch {
	case p.Answer == nil:
		return s.Say("key.none")
	case s.rivalled[i]:
		return s.Say("key.several")
	}
	if cell, ok := wrongCell(p); ok {
		in := p.Clues.Notation()
		return s.Say("key.correction", words.Number(p.Clues.At(cell), in), words.Number(p.Answer.At(cell), in))
	}
	return ""
}

func wrongCell(p puzzle.Puzzle) (square.Cell, bool) {
	n := p.Clues.Order()
	for i := 0; p.Task == puzzle.Mistake && i < n*n; i++ {
		if cell := (square.Cell{Row: i / n, Col: i % n}); p.Clues.At(cell) != p.Answer.At(cell) {
			return cell, true
		}
	}
	return square.Cell{}, false
}
