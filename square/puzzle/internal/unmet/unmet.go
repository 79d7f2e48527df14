// Package unmet is how the inner packages refuse a request.
package unmet

import (
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// A Subject is one input of a request, numbered as puzzle.Subject is.
type Subject uint8

// The inputs that can be at fault.
const (
	Order Subject = iota
	Level
	Blanks
	Count
	Sum
	Numbers
	Kind
	Bounds
	Step
	Date
	Method
	Task
	Grid
	Multiple
)

// An Error becomes a puzzle.UnmetError, which describes its fields.
type Error struct {
	*message.Message
	About  Subject
	Proved bool
	Part   int
	Copy   int

	Sums          []square.Number
	Kinds, Levels []uint8 // the packages that declare these lie above this one
	Blanks        []int
	Methods       []square.Method
	Count         int
	Max, Barred   *square.Number
}

// Impossible refuses what is proved not to exist.
func Impossible(about Subject, key message.Key, values ...message.Value) *Error {
	return &Error{Message: message.New(key, values...), About: about, Proved: true}
}

// New refuses what was not found, or is not offered, but may exist.
func New(about Subject, key message.Key, values ...message.Value) *Error {
	return &Error{Message: message.New(key, values...), About: about}
}
