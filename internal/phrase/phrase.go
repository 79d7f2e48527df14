// Package phrase makes numbers, cells and lists into values for the catalogue's sentences.
package phrase

import (
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// Number spells the face of x.
func Number(x square.Number, in square.Notation) message.Math {
	return message.Math(face.Of(x, in).String())
}

// Cell names a cell, as in "row 2, column 3".
func Cell(c square.Cell) message.Value {
	return message.New("cell", message.Int(c.Row+1), message.Int(c.Col+1))
}

// And joins one or more values, as in "3, 5 and 7".
func And[V message.Value](values ...V) message.Value { return message.Joined("list.and", values...) }
