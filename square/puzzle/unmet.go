package puzzle

import (
	"errors"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// A Subject is one input of a request.
type Subject uint8

// The inputs that can be at fault.
const (
	AboutOrder Subject = iota
	AboutLevel
	AboutBlanks
	AboutCount
	AboutSum
	AboutNumbers
	AboutKind
	AboutBounds
	AboutStep
	AboutDate
	AboutMethod
	AboutTask
	AboutGrid
	AboutMultiple
)

// An UnmetError says why a request cannot be met, and what would work.
//
// Each suggestion stands alone: the same request with that one change
// succeeds, whatever its seed. Levels, Blanks and Count apply to Spec.Parts[Part].
type UnmetError struct {
	About  Subject
	Proved bool // the request is impossible, not merely beyond the search
	Part   int
	Copy   int            // the first that could not be made, from 1; 0 if the fault lies in none
	Barred *square.Number // the least or greatest number of the square, if a bound rules that out

	Sums    []square.Number
	Kinds   []Kind
	Levels  []Level
	Blanks  []int
	Methods []square.Method
	Count   int            // 0 if none is known to work
	Max     *square.Number // for Numbers.Max; nil if none is known to work

	cause *message.Message
}

// Error gives the cause, without the suggestions.
func (e *UnmetError) Error() string { return e.In(message.English) }

// In words the cause in one of words.Languages, such as "fr". Any other tag gives English.
func (e *UnmetError) In(language string) string {
	if e.cause == nil {
		return ""
	}
	return e.cause.In(language)
}

// Unwrap returns the *square.OrderError behind an order or method at fault, if any.
func (e *UnmetError) Unwrap() error {
	if e.cause != nil {
		if order, ok := errors.AsType[*square.OrderError](e.cause); ok {
			return order
		}
	}
	return nil
}

// published turns an inner package's refusal into an *UnmetError, and leaves any other error as it is.
func published(err error) error {
	e, ok := errors.AsType[*unmet.Error](err)
	if !ok {
		return err
	}
	return &UnmetError{Subject(e.About), e.Proved, e.Part, e.Copy, e.Barred,
		e.Sums, valuesOf[Kind](e.Kinds), valuesOf[Level](e.Levels), e.Blanks, e.Methods, e.Count, e.Max, e.Message}
}

func valuesOf[E ~uint8](plain []uint8) (values []E) {
	for _, v := range plain {
		values = append(values, E(v))
	}
	return values
}
