package square

import (
	"strings"

	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square/internal/cell"
)

// plainFor returns Decimals if that gives the numbers back in the style that in writes them, and else Fractions.
func (in Notation) plainFor(numbers store) Notation {
	if in <= Decimals {
		return in
	}
	plain := Fractions
	for i, x := range numbers.all() {
		switch own := spelling.At(in, x, i) & Decimals; {
		case x.IsBlank():
		case own == Decimals:
			plain = Decimals
		case strings.Contains(x.Text(Decimals), "."):
			return Fractions
		}
	}
	return plain
}

// spellings records numbers as they are read. Past the first of them, it takes only those
// that are not typed as whole numbers, so that a long run of these hides no decimals.
type spellings struct {
	numbers []Number
	typed   []Notation
}

// add records a cell, and returns its number.
func (s *spellings) add(v cell.Value) Number {
	x := numberOf(v)
	if len(s.typed) < spelling.Most-1 || len(s.typed) < spelling.Most && !x.IsInt() {
		s.numbers, s.typed = append(s.numbers, x), append(s.typed, mannerOf(v, x))
	}
	return x
}

func (s spellings) notation() Notation { return spelling.Of(s.numbers, s.typed) }

// mannerOf returns the plainest manner that writes a cell's number, x, as it was typed.
func mannerOf(v cell.Value, x Number) Notation {
	plain, exact := Fractions, Over(int64(v.Size))
	switch {
	case v.Spelling&cell.Decimal != 0:
		plain, exact = Decimals, Places(int(v.Size))
	case v.Mixed:
		plain, exact = Mixed, Mixed|exact
	}
	var a, b [48]byte
	if plain == exact || string(x.Append(a[:0], plain)) == string(x.Append(b[:0], exact)) {
		return plain
	}
	return exact
}
