package option

import (
	"slices"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A FractionStyle is a value of --fractions.
type FractionStyle uint8

// The styles.
const (
	Reduced FractionStyle = iota
	Mixed
	Common // one denominator for each square or puzzle
)

func (f FractionStyle) String() string { return [...]string{"reduced", "mixed", "common"}[f] }

// The limits of the number options.
const (
	MaxListed = 1001 * 1001 // numbers in --numbers: those of a square of order 1,001
	MaxPlaces = 20
)

func (v *Values) parseNumber(text string) (*square.Number, error) {
	x, in, err := square.ReadNumber(text)
	if err != nil {
		return nil, &Refusal{Cause: message.Of(err), Advice: message.Key("fix.number")}
	}
	if !slices.Contains(v.Typed, x) {
		v.Typed, v.spellings = append(v.Typed, x), append(v.spellings, in)
	}
	return &x, nil
}

// parseBound is parseNumber for a limit on the numbers. --max 1 says nothing of how to write 1 beside 0.40.
func (v *Values) parseBound(text string) (*square.Number, error) {
	if x, in, err := square.ReadNumber(text); err == nil && x.IsInt() && in == square.Fractions {
		return &x, nil
	}
	return v.parseNumber(text)
}

func (v *Values) parseList(text string) ([]square.Number, error) {
	list, in, err := square.ReadList(text, MaxListed)
	if err != nil {
		return nil, &Refusal{Cause: message.Of(err), Advice: message.Key("fix.list")}
	}
	spelt := list[:min(len(list), puzzle.MaxOrder*puzzle.MaxOrder)]
	v.Typed = append(v.Typed, spelt...)
	v.spellings = append(v.spellings, slices.Repeat([]square.Notation{in}, len(spelt))...)
	return list, nil
}

// settleNotation lets the way that numbers were typed choose how they are written, unless the kind says otherwise.
func (v *Values) settleNotation() {
	n := &v.Numbers
	n.Notation = spelling.Of(v.Typed, v.spellings)
	switch decimal := exact.IsDecimal(n.Notation); {
	case n.Kind == puzzle.Decimal && !decimal:
		n.Notation = square.Decimals
	case n.Kind == puzzle.Fraction && decimal:
		n.Notation = square.Fractions
	case n.Kind != puzzle.Decimal && decimal && v.typedFraction(): // which allows any fraction
		n.Notation = spelling.Keep(square.Fractions, v.Typed, v.spellings)
	}
}

func (v *Values) typedFraction() bool {
	for i, x := range v.Typed {
		if !x.IsInt() && !exact.IsDecimal(v.spellings[i]) {
			return true
		}
	}
	return false
}
