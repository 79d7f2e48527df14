package figure

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/numeral"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// Numerals are a way to write the numbers of a figure.
type Numerals uint8

// The numerals, which package render publishes.
const (
	Arabic Numerals = iota
	Chinese
	Dots
)

// faces returns what each cell of a grid shows, in reading order. It is nil if that is just its number.
func (f *figure) faces(g *square.Grid) ([]face.Face, error) {
	const longest = 24 // characters
	texts := g.Labels()
	if i := slices.IndexFunc(texts, func(t string) bool { return utf8.RuneCountInString(t) > longest }); i >= 0 {
		return nil, fit.Refuse(fit.AboutText, "draw.cell.long", message.Quote(texts[i]), message.Int(longest))
	}
	switch f.Numerals {
	case Chinese:
		var refusal *message.Message
		if texts, refusal = numeral.Labels(g, f.String()); refusal != nil {
			return nil, &fit.Error{About: fit.AboutNumerals, Message: refusal}
		}
	case Dots:
		if err := checkDots(g); err != nil {
			return nil, err
		}
	}
	// Andika's a is too like an α to stand beside one, and italics tell the alphabets apart.
	italic := f.Fonts.Own == nil && slices.ContainsFunc(texts, func(t string) bool { return strings.Contains(t, "α") })
	var faces []face.Face
	for i, text := range texts {
		c := exact.CellAt(g.Order(), i)
		switch {
		case text == "" && f.Numerals == Dots:
			faces = append(faces, nil)
		case text == "" || g.Label(c) != "" && !f.AsTyped:
			faces = append(faces, face.At(g, c).Local(f.String()))
		case italic:
			faces = append(faces, face.Face{{Text: strings.Map(italicised, text)}})
		default:
			faces = append(faces, face.Face{{Text: text}})
		}
	}
	return faces, typeset.Check(f.Fonts, texts...)
}

func italicised(r rune) rune {
	if r >= 'a' && r <= 'z' {
		r, _ = utf8.DecodeRuneInString(face.Math(string(r)).String())
	}
	return r
}

// chooseType finds what the cells show, and the size of type that suits them and any other grid's.
func (f *figure) chooseType() error {
	weight := fonts.Regular
	if len(f.Highlights) > 0 || f.instruction != "" {
		weight = fonts.Bold
	}
	f.typeSize = typeset.LargestNumber
	for _, g := range slices.Compact([]*square.Grid{cmp.Or(f.other, f.grid), f.grid}) { // its own faces last
		var err error
		switch f.shown, err = f.faces(g); {
		case err != nil:
			return err
		case f.shown != nil:
			f.typeSize = min(f.typeSize, typeset.FaceSize(f.Fonts, weight, slices.Values(f.shown)))
		default:
			f.typeSize = min(f.typeSize, typeset.NumberSize(f.Fonts, weight, g))
		}
	}
	if f.Numerals == Dots {
		f.typeSize = min(f.typeSize, dotType)
	}
	return nil
}

// faceAt returns what a cell shows.
func (f *figure) faceAt(c square.Cell) face.Face {
	if f.shown != nil {
		return f.shown[c.Row*f.grid.Order()+c.Col]
	}
	return face.At(f.grid, c).Local(f.String())
}
