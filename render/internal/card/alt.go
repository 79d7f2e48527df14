package card

import (
	"strconv"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// Describe writes out puzzles, for those who cannot see them.
func (s *Set) Describe(puzzles Range) string {
	sentences := make([]string, 0, puzzles.Len())
	rows := make([]byte, 0, 256) // Grid.String would make a page a tenth slower
	for i := puzzles.From; i < puzzles.To; i++ {
		clues := s.Puzzles[i].Clues
		rows = rows[:0]
		for k, n := 0, clues.Order(); k < n*n; k++ {
			if k > 0 && k%n == 0 {
				rows = append(rows, ';')
			}
			rows = clues.At(exact.CellAt(n, k)).Append(append(rows, ' '), clues.Notation())
		}
		if clues.Notation() > square.Decimals || clues.Labels() != nil { // spaces alone would not part mixed numbers
			rows = append(rows[:1], clues.String()...)
		}
		number := strconv.Itoa(max(puzzles.Number(i), 1))
		sentences = append(sentences, s.Say("alt.page.puzzle", number, message.Math(rows[1:]).In(s.String())))
	}
	return s.Sentences(sentences...)
}
