package render

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"unicode/utf8"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
)

// A Look is what all figures have in common: size, colours and words.
// The zero value is a light figure in English, at a size that suits it.
type Look struct {
	// Size is the exact width in pixels. With Height too, the figure is
	// centred on a canvas of that shape.
	Size, Height int
	// Cell is the exact side of a cell in pixels.
	Cell int
	// Scale, from 0.1 to 100, multiplies the pixels and keeps the geometry; 0 stands for 1.
	Scale float64

	Theme Theme
	// Background, Ink and Accent replace the theme's colours unless they are
	// zero. Text is darkened or lightened where its contrast would be under 4.5:1.
	Background, Ink, Accent color.NRGBA
	// Transparent leaves the background unpainted.
	Transparent bool

	Title, Caption string
	Language       words.Language
	Font           *fonts.Face // nil for the embedded faces
}

// The most characters in a figure's title and caption.
const (
	figureTitleLimit   = 200
	figureCaptionLimit = 1000
)

func (l Look) validate() error {
	switch {
	case int(l.Theme) >= len(themeNames):
		return fmt.Errorf("%v is not a theme", l.Theme)
	case min(l.Size, l.Height, l.Cell) < 0:
		return errors.New("a size in pixels cannot be negative")
	case l.Scale != 0 && !(l.Scale >= 0.1 && l.Scale <= 100):
		return &FitError{About: AboutSize, Cause: fmt.Sprintf("a scale of %v is not between 0.1 and 100", l.Scale)}
	case utf8.RuneCountInString(l.Title) > figureTitleLimit:
		return &FitError{About: AboutTitle, Cause: fmt.Sprintf("the title is past the limit of %d characters", figureTitleLimit)}
	case utf8.RuneCountInString(l.Caption) > figureCaptionLimit:
		return &FitError{About: AboutText, Cause: fmt.Sprintf("the caption is past the limit of %d characters", figureCaptionLimit)}
	}
	return cmp.Or(checkLanguage(l.Language), typeset.Check(fonts.Set{Own: l.Font}, l.Title, l.Caption))
}

func checkLanguage(l words.Language) error {
	if l != "" && !slices.Contains(words.Languages(), l) {
		return fmt.Errorf("%.40q is not one of the languages", string(l))
	}
	return nil
}
