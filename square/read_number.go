package square

import (
	"errors"
	"fmt"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/internal/cell"
)

// MaxDigits is the most digits that ParseNumber takes.
const MaxDigits = cell.MaxDigits

// The errors that ParseNumber wraps.
var (
	ErrNotNumber     = errors.New("is not a number")
	ErrTooManyDigits = fmt.Errorf("is past the limit of %d digits for a number", MaxDigits)
)

// ParseNumber reads a number as people type it: 12, -5, −5, 0.25, 0,25, 1e3, 3/8,
// 1 1/2, 1½, 29², 29^2, 1 000 or (-5), also in full-width digits. Leading zeros
// mean nothing. It refuses 1,600, which may be 1600 or 1.6.
// It also returns Decimals if the number was written as one, and else Fractions.
func ParseNumber(text string) (Number, Notation, error) {
	x, in, err := ReadNumber(text)
	return x, in & Decimals, err
}

// ReadNumber is ParseNumber, but returns the plainest notation that writes the number as it was typed.
func ReadNumber(text string) (Number, Notation, error) {
	v := cell.Read(text, cell.Point)
	_, sure := v.Spelling.Mark()
	if err := numberError(text, v, sure); err != nil {
		return Blank(), Fractions, err
	}
	x := numberOf(v)
	return x, mannerOf(v, x), nil
}

// numberError says why a text is no number, if it is not. sure is whether the decimal mark is known.
func numberError(text string, v cell.Value, sure bool) error {
	switch {
	case v.Kind == cell.TooLong:
		return message.New("read.many-digits", excerpt(text), message.Int(MaxDigits), message.Of(ErrTooManyDigits))
	case v.Kind != cell.Number:
		return message.New("read.not-number", excerpt(text), message.Of(ErrNotNumber))
	case !sure && v.Spelling&(cell.DoubtfulPoint|cell.DoubtfulComma) != 0:
		with := func(mark cell.Mark) message.Text {
			return message.Text(numberOf(cell.Read(text, mark)).Text(Decimals))
		}
		return message.New("read.doubtful", excerpt(text), with(cell.Point), with(cell.Comma), message.Of(ErrNotNumber))
	}
	return nil
}

// numberOf returns the number in a cell, and a blank if there is none.
func numberOf(v cell.Value) Number {
	switch {
	case v.Kind != cell.Number:
		return Blank()
	case v.Big != nil:
		return FromRat(v.Big)
	case v.Den == 1:
		return Number{num: v.Num}
	}
	return reduced(v.Num, v.Den)
}

// excerpt quotes the start of a user's text for a message.
func excerpt(text string) message.Text { return message.Quote(shortened(text)) }

func shortened(text string) string {
	const most = 24
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
