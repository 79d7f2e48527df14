package render

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"example.com/magicsquare.git/render/internal/scene"
)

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
		return color.NRGBA{}, fmt.Errorf("%.40q is not a colour: give a name such as teal, or digits such as #c00 or #1460b8", text)
	}
	return hexColor(uint32(rgb)), nil
}

func hexColor(rgb uint32) scene.Color {
	return scene.Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// blend returns the opaque colour that lies the given share of the way from a to b.
func blend(a, b scene.Color, share float64) scene.Color {
	between := func(x, y uint8) uint8 { return uint8(math.Round(float64(x) + (float64(y)-float64(x))*share)) }
	return scene.Color{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}

// paintOver returns a chosen colour as it looks on paper, or usual if none was chosen.
func paintOver(paper, chosen, usual scene.Color) scene.Color {
	if chosen.A == 0 {
		return usual
	}
	return blend(paper, chosen, float64(chosen.A)/0xff)
}

// leastContrast is what WCAG 2 asks of text.
const leastContrast = 4.5

// contrastRatio is WCAG 2's, from 1 to 21.
func contrastRatio(a, b scene.Color) float64 {
	x, y := luminanceOf(a)+0.05, luminanceOf(b)+0.05
	return max(x/y, y/x)
}

func luminanceOf(c scene.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 0xff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func isDark(c scene.Color) bool {
	return contrastRatio(c, scene.Grey(0xff)) > contrastRatio(c, scene.Grey(0))
}

// strongestOn returns black or white: on any fill, one of them reaches 4.58:1.
func strongestOn(fill scene.Color) scene.Color {
	if isDark(fill) {
		return scene.Grey(0xff)
	}
	return scene.Grey(0)
}

// legibleOn returns ink, darkened or lightened just enough to be read on fill.
func legibleOn(fill, ink scene.Color) scene.Color {
	const steps = 32
	strongest := strongestOn(fill)
	if isDark(fill) == isDark(ink) && contrastRatio(fill, ink) < 2 {
		return strongest // too near the fill for its hue to be worth keeping
	}
	for step := range steps {
		if c := blend(ink, strongest, float64(step)/steps); contrastRatio(fill, c) >= leastContrast {
			return c
		}
	}
	return strongest
}
