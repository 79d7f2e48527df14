// Package fonts holds the embedded typefaces, measures them, and picks a face
// for each character of a text.
//
// Andika sets digits and Latin and Cyrillic text, Noto Sans sets Greek, Noto
// Sans SC sets Chinese, and Noto Serif sets the italic letters of algebra. All
// are under the SIL Open Font License, and none is parsed until it is used.
package fonts

import (
	_ "embed" // for the faces
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"example.com/magicsquare.git/internal/message"
)

var (
	//go:embed faces/Andika-Regular.ttf
	andikaRegular []byte
	//go:embed faces/Andika-Bold.ttf
	andikaBold []byte
	//go:embed faces/NotoSans-Regular.ttf
	greekRegular []byte
	//go:embed faces/NotoSans-Bold.ttf
	greekBold []byte
	//go:embed faces/NotoSerif-Italic.ttf
	italicRegular []byte
	//go:embed faces/NotoSerif-BoldItalic.ttf
	italicBold []byte
)

// A Weight is how heavy the strokes of a face are.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Bold
)

// A family is the embedded faces of one weight.
type family struct{ latin, greek, italic, chinese *Face }

var families = sync.OnceValue(func() [2]family {
	embedded := func(name string, data []byte) *Face { return shipped(name, func() []byte { return data }) }
	chinese := shipped("NotoSansSC-Regular", chineseRegular)
	return [2]family{
		Regular: {
			embedded("Andika-Regular", andikaRegular), embedded("NotoSans-Regular", greekRegular),
			embedded("NotoSerif-Italic", italicRegular), chinese,
		},
		Bold: {
			embedded("Andika-Bold", andikaBold), embedded("NotoSans-Bold", greekBold),
			embedded("NotoSerif-BoldItalic", italicBold), chinese,
		},
	}
})

func shipped(name string, data func() []byte) *Face {
	return newFace(name, data, func() *sfnt.Font {
		parsed, _ := sfnt.Parse(data()) // the tests parse every embedded face
		return parsed
	})
}

// A Set is the faces that a text is set in. The zero value is the embedded ones.
type Set struct {
	// Own, if not nil, sets every character that it has, at both weights.
	// Chain makes one face of several.
	Own *Face
}

// A Run is a stretch of text in one face.
type Run struct {
	Face *Face
	Text string
}

// Digits returns the face for numbers.
func (s Set) Digits(w Weight) *Face {
	for own := range s.Own.all {
		if !strings.ContainsFunc("0123456789.−", func(r rune) bool { return own.Glyph(r).Index == 0 }) {
			return own
		}
	}
	return families()[min(w, Bold)].latin
}

// Runs splits a text by face, after composing its accents, turning white space
// into spaces and dropping invisible characters. Chinese has no bold, so a
// text with any in it is all regular. Unicode's mathematical italic letters,
// such as 𝑥, become plain ones in an italic face, so that they copy as letters.
//
// A character that cannot be printed gives a *CharacterError, beside the runs
// of the rest.
func (s Set) Runs(text string, w Weight) ([]Run, error) {
	faces := families()[min(w, Bold)]
	var runs []Run
	var failure error
	var run strings.Builder
	for _, r := range norm.NFC.String(text) {
		if r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		if unicode.IsSpace(r) {
			r = ' '
		}
		face, err := faces.italic, error(nil)
		if letter, ok := italicLetter(r); ok {
			r = letter
		} else {
			face, err = s.faceFor(r, faces)
		}
		switch {
		case err != nil && failure == nil:
			failure = err
			continue
		case err != nil:
			continue
		case face == faces.chinese && w != Regular:
			return s.Runs(text, Regular)
		case len(runs) == 0 || runs[len(runs)-1].Face != face:
			runs = append(runs, Run{Face: face})
			run.Reset()
		}
		run.WriteRune(r)
		runs[len(runs)-1].Text = run.String()
	}
	return runs, failure
}

// italicLetter returns the plain letter that a mathematical italic one stands for.
func italicLetter(r rune) (rune, bool) {
	switch {
	case r >= '𝐴' && r <= '𝑍':
		return r - '𝐴' + 'A', true
	case r >= '𝑎' && r <= '𝑧':
		return r - '𝑎' + 'a', true
	}
	return 'h', r == 'ℎ' // Unicode had it already, as Planck's constant
}

func (s Set) faceFor(r rune, faces family) (*Face, error) {
	embedded := []*Face{faces.latin, faces.chinese}
	switch {
	case r < utf8.RuneSelf:
	case needsShaping(r):
		return nil, &CharacterError{Character: r, NeedsShaping: true}
	case r > 0xFFFF || r == utf8.RuneError: // a PDF cannot be given these
		return nil, &CharacterError{Character: r}
	case unicode.Is(unicode.Greek, r): // Andika has only part of the alphabet
		embedded = []*Face{faces.greek}
	}
	has := func(f *Face) bool { return f.Glyph(r).Index != 0 }
	for own := range s.Own.all {
		if has(own) {
			return own, nil
		}
	}
	if i := slices.IndexFunc(embedded, has); i >= 0 {
		return embedded[i], nil
	}
	return nil, &CharacterError{Character: r}
}

// needsShaping reports whether r is of a script that runs from right to left,
// or whose letters join, stack or change places.
func needsShaping(r rune) bool {
	return r >= 0x590 && r <= 0x109F || // Hebrew to Myanmar, the Indic scripts and Thai among them
		unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Khmer, unicode.Mongolian) ||
		unicode.In(r, unicode.Balinese, unicode.Javanese)
}

// A CharacterError names a character that cannot be printed.
type CharacterError struct {
	Character    rune
	NeedsShaping bool // no font would help: its script needs shaping
}

func (e *CharacterError) Error() string { return e.In(message.English) }

// In words the error in one of words.Languages, such as "fr". Any other tag gives English.
func (e *CharacterError) In(language string) string {
	character := fmt.Sprintf("%#U", e.Character)
	switch {
	case e.NeedsShaping:
		return message.Say(language, "fonts.needs-shaping", character)
	case e.Character == utf8.RuneError:
		return message.Say(language, "fonts.not-utf8")
	case e.Character > 0xFFFF:
		return message.Say(language, "fonts.past-ffff", character)
	}
	return message.Say(language, "fonts.no-character", character)
}
