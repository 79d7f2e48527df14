package render

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/colornames"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/theme"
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
	// Indices numbers the rows and columns in the margin.
	Indices Indices

	Title, Caption string // in the title of an animation, %d is the number of the frame
	Language       words.Language
	Font           *fonts.Face // nil for the embedded faces
}

// A Theme is the colours of a figure. Light, Dark and Print share their geometry.
type Theme uint8

// The themes.
const (
	Light Theme = iota // dark numbers on white
	Dark               // light numbers on near black
	Print              // black and grey: nothing depends on colour
	Heat               // each cell coloured by its number, from purple to yellow
)

var themeNames = [...]string{Light: "light", Dark: "dark", Print: "print", Heat: "heat"}

// Themes lists the themes.
func Themes() []Theme { return []Theme{Light, Dark, Print, Heat} }

// String returns the theme's name on the command line.
func (t Theme) String() string { return enumName("Theme", t, themeNames[:]) }

// Indices say whether the rows and columns of a figure are numbered, and from what.
type Indices uint8

// The numberings.
const (
	NoIndices Indices = Indices(picture.NoIndices)
	FromZero  Indices = Indices(picture.FromZero)
	FromOne   Indices = Indices(picture.FromOne)
)

var indicesNames = [...]string{NoIndices: "none", FromZero: "0", FromOne: "1"}

// String returns the numbering's name on the command line.
func (in Indices) String() string { return enumName("Indices", in, indicesNames[:]) }

// ParseColor reads a CSS colour name such as "teal", or three or six
// hexadecimal digits as in "#c00" and "#1460b8". The # may be left out.
func ParseColor(text string) (color.NRGBA, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if c, ok := colornames.Map[name]; ok {
		return color.NRGBA(c), nil
	}
	digits := strings.TrimPrefix(name, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 6 {
		return color.NRGBA{}, message.New("draw.color", message.Quote(text))
	}
	return theme.Hex(uint32(rgb)), nil
}

func (l Look) colors() theme.Choice {
	return theme.Choice{
		Dark: l.Theme == Dark, Colourless: l.Theme == Print, Heat: l.Theme == Heat, Transparent: l.Transparent,
		Background: l.Background, Ink: l.Ink, Accent: l.Accent,
	}
}

// resolve checks the look, and works out its colours and fonts.
func (l Look) resolve() (picture.Look, error) {
	return picture.Look{
		Width: l.Size, Height: l.Height, Cell: l.Cell, Scale: cmp.Or(l.Scale, 1), Palette: l.colors().Palette(),
		Title: l.Title, Caption: l.Caption, Language: l.Language, Fonts: fonts.Set{Own: l.Font},
		Indices: picture.Indices(l.Indices),
	}, l.check()
}

func (l Look) check() error {
	const longestTitle, longestCaption = 200, 1000 // in characters
	switch {
	case int(l.Theme) >= len(themeNames):
		return fmt.Errorf("%v is not a theme", l.Theme)
	case int(l.Indices) >= len(indicesNames):
		return fmt.Errorf("%v is not a numbering", l.Indices)
	case min(l.Size, l.Height, l.Cell) < 0:
		return errors.New("a size in pixels cannot be negative")
	case l.Scale != 0 && !(l.Scale >= 0.1 && l.Scale <= 100):
		return fit.Refuse(fit.AboutSize, "draw.scale", message.Math(fmt.Sprint(l.Scale)))
	case utf8.RuneCountInString(l.Title) > longestTitle:
		return fit.Refuse(fit.AboutTitle, "draw.title", message.Int(longestTitle))
	case utf8.RuneCountInString(l.Caption) > longestCaption:
		return fit.Refuse(fit.AboutText, "draw.caption", message.Int(longestCaption))
	}
	return cmp.Or(checkLanguage(l.Language), typeset.Check(fonts.Set{Own: l.Font}, l.Title, l.Caption))
}

func checkLanguage(l words.Language) error {
	if l != "" && !slices.Contains(words.Languages(), l) {
		return fmt.Errorf("%.40q is not one of the languages", string(l))
	}
	return nil
}
