package render

import (
	"image/color"

	"example.com/magicsquare.git/render/internal/scene"
)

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

// A palette is a theme with the user's own colours worked in. All are opaque,
// and all but rule are fit for text on paper.
type palette struct {
	paper                scene.Color // the background, or what a transparent figure expects to lie on
	ink, muted           scene.Color
	rule                 scene.Color
	accent               scene.Color // arrows, paths and what is new
	second               scene.Color // what must differ from the accent
	wrong                scene.Color
	colourless           bool
	accentHue, secondHue scene.Color // the hues for tints, not made fit for text
}

func (l Look) palette() palette {
	p := palette{paper: l.paperColor(), colourless: l.Theme == Print}
	p.ink, p.accent, p.second, p.wrong = scene.Grey(0x1a), hexColor(0x1460b8), hexColor(0xb8480a), hexColor(0xc01c28)
	ruleShare, mutedShare := 0.42, 0.68
	switch {
	case p.colourless:
		p.ink = strongestOn(p.paper)
		p.accent, p.second, p.wrong = p.ink, p.ink, p.ink
		ruleShare, mutedShare = 1, 0.75
	case isDark(p.paper):
		p.ink, p.accent, p.second, p.wrong = scene.Grey(0xee), hexColor(0x74b4ff), hexColor(0xffa657), hexColor(0xff8a80)
	}
	p.ink = legibleOn(p.paper, paintOver(p.paper, l.Ink, p.ink))
	p.accentHue = paintOver(p.paper, l.Accent, p.accent)
	p.secondHue = blend(p.second, hexColor(0xff9d00), 0.7)
	if a := p.accentHue; a.R > a.B && a.G >= a.B && !p.colourless { // a warm accent takes a cool partner
		p.second, p.secondHue = hexColor(0x2a7de1), hexColor(0x2a7de1)
	}
	p.accent, p.second, p.wrong = legibleOn(p.paper, p.accentHue), legibleOn(p.paper, p.second), legibleOn(p.paper, p.wrong)
	p.rule = blend(p.paper, p.ink, ruleShare)
	p.muted = legibleOn(p.paper, blend(p.paper, p.ink, mutedShare))
	return p
}

// paperColor is the chosen background, or else the theme's, unless the chosen
// ink would be lost on that.
func (l Look) paperColor() scene.Color {
	paper, other := scene.Grey(0xff), scene.Grey(0x18)
	if l.Theme == Dark {
		paper, other = other, paper
	}
	if l.Ink.A > 0 && contrastRatio(l.Ink, paper) < 2 {
		paper = other
	}
	return paintOver(paper, l.Background, paper)
}

// tint returns a cell's fill in the hue of c, quiet enough for the ink.
func (p palette) tint(c scene.Color) scene.Color {
	switch {
	case p.colourless:
		return blend(p.paper, c, 0.13)
	case isDark(p.paper):
		return blend(p.paper, c, 0.26)
	}
	return blend(p.paper, c, 0.17)
}

// marker returns the fill of highlight i. The hues are Okabe and Ito's, which
// colour-blind readers tell apart; each further round of them is stronger.
func (p palette) marker(i int) scene.Color {
	if p.colourless {
		return blend(p.paper, p.ink, [...]float64{0.1, 0.2}[i%2])
	}
	hues := [...]uint32{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00, 0x0072b2}
	return blend(p.paper, hexColor(hues[i%len(hues)]), [...]float64{0.42, 0.7, 0.22}[i/len(hues)%3])
}

// heatLevels is the number of colours in a heat map.
const heatLevels = 128

// heatColor returns a colour of the viridis ramp, whose lightness rises evenly,
// so that it reads in grey and to colour-blind eyes.
func heatColor(level int) color.NRGBA {
	stops := [...]uint32{0x440154, 0x482878, 0x3e4989, 0x31688e, 0x26828e, 0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725}
	at := float64(level*(len(stops)-1)) / (heatLevels - 1)
	i := min(int(at), len(stops)-2)
	return blend(hexColor(stops[i]), hexColor(stops[i+1]), at-float64(i))
}
