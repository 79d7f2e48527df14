// Package phrase makes numbers, cells and lists into values for the catalogue's sentences.
package phrase

import (
	"strings"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// Number spells the face of x.
func Number(x square.Number, in square.Notation) message.Math {
	return message.Math(face.Of(x, in).String())
}

// GridLanguage returns the language in which to write a grid as text, so that it can be read back.
// That is English if every number with a decimal comma could pass for thousands, as 1,125 can.
func GridLanguage(g *square.Grid, language string) string {
	chosen := language
	for x, in := range face.Extremes(g) {
		if text := x.Text(in); strings.Contains(text, ".") {
			if _, _, err := square.ReadNumber(message.Math(text).In(language)); err == nil {
				return language
			}
			chosen = message.English
		}
	}
	return chosen
}

// Cell names a cell, as in "row 2, column 3".
func Cell(c square.Cell) message.Value {
	return message.New("cell", message.Int(c.Row+1), message.Int(c.Col+1))
}

// And joins one or more values, as in "3, 5 and 7".
func And[V message.Value](values ...V) message.Value { return message.Joined("list.and", values...) }
