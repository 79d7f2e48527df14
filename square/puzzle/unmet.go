package puzzle

import (
	"fmt"

	"example.com/magicsquare.git/square"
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
)

// An UnmetError says why a request cannot be met, and what would work.
//
// Each suggestion stands alone: the same request with that one change
// succeeds, whatever its seed. Levels, Blanks and Count apply to Spec.Parts[Part].
type UnmetError struct {
	About  Subject
	Proved bool // the request is impossible, not merely beyond the search
	Part   int

	Sums    []square.Number
	Kinds   []Kind
	Levels  []Level
	Blanks  []int
	Methods []square.Method
	Count   int // 0 if none is known to work

	cause   string
	wrapped error
}

// Error gives the cause, without the suggestions.
func (e *UnmetError) Error() string { return e.cause }

// Unwrap returns the *square.OrderError behind an order or method at fault, if any.
func (e *UnmetError) Unwrap() error { return e.wrapped }

func impossible(about Subject, format string, args ...any) *UnmetError {
	return &UnmetError{About: about, Proved: true, cause: fmt.Sprintf(format, args...)}
}

// unmet is for what was not found, or is not offered, but may exist.
func unmet(about Subject, format string, args ...any) *UnmetError {
	return &UnmetError{About: about, cause: fmt.Sprintf(format, args...)}
}
