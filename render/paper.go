package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/block"
)

// Lengths in points.
const (
	inch       = 72.0
	millimetre = block.MM

	shortestSide = 2 * inch
	longestSide  = 200 * inch // the most that PDF readers take
)

// A Paper is the size of a page, in points. The zero value is A4.
type Paper struct{ Width, Height float64 }

var paperNames = [...]struct {
	name  string
	paper Paper
}{
	{"a4", Paper{210 * millimetre, 297 * millimetre}},
	{"letter", Paper{8.5 * inch, 11 * inch}},
	{"a5", Paper{148 * millimetre, 210 * millimetre}},
	{"b5", Paper{176 * millimetre, 250 * millimetre}},
	{"a3", Paper{297 * millimetre, 420 * millimetre}},
	{"legal", Paper{8.5 * inch, 14 * inch}},
}

var paperUnits = [...]struct {
	name   string
	points float64
}{{"mm", millimetre}, {"in", inch}, {"cm", 10 * millimetre}, {"pt", 1}}

// Papers lists the names that ParsePaper knows, the default first.
func Papers() []string {
	var names []string
	for _, known := range paperNames {
		names = append(names, known.name)
	}
	return names
}

// ParsePaper reads a name from Papers, or a width and height in in, mm, cm or
// pt, as in "6x9in" and "148x210mm". Each side may be from 2 to 200 inches.
func ParsePaper(text string) (Paper, error) {
	plain := strings.NewReplacer(" ", "", "×", "x").Replace(strings.ToLower(text))
	for _, known := range paperNames {
		if plain == known.name {
			return known.paper, nil
		}
	}
	for _, unit := range paperUnits {
		sides, found := strings.CutSuffix(plain, unit.name)
		across, down, _ := strings.Cut(sides, "x")
		width, widthErr := strconv.ParseFloat(strings.TrimSuffix(across, unit.name), 64)
		height, heightErr := strconv.ParseFloat(down, 64)
		if found && widthErr == nil && heightErr == nil {
			paper := Paper{width * unit.points, height * unit.points}
			if err := paper.check(); err != nil {
				return Paper{}, err
			}
			return paper, nil
		}
	}
	return Paper{}, fmt.Errorf("%.40q is not a paper: use %s, or a size such as 6x9in or 148x210mm", text, strings.Join(Papers(), ", "))
}

// Landscape returns the paper with its long side across.
func (p Paper) Landscape() Paper {
	p = p.orA4()
	return Paper{max(p.Width, p.Height), min(p.Width, p.Height)}
}

// String returns the paper's name or size, as ParsePaper reads it.
func (p Paper) String() string {
	p = p.orA4()
	for _, known := range paperNames {
		if math.Abs(p.Width-known.paper.Width)+math.Abs(p.Height-known.paper.Height) < 1e-6 {
			return known.name
		}
	}
	whole := func(v float64) bool { return math.Abs(v-math.Round(v)) < 1e-6 }
	if !whole(p.Width/millimetre) || !whole(p.Height/millimetre) {
		if w, h := p.Width/inch, p.Height/inch; whole(w*1000) && whole(h*1000) {
			return fmt.Sprintf("%.6gx%.6gin", w, h)
		}
	}
	return fmt.Sprintf("%.6gx%.6gmm", p.Width/millimetre, p.Height/millimetre)
}

func (p Paper) orA4() Paper {
	if p == (Paper{}) {
		return paperNames[0].paper
	}
	return p
}

// check refuses a size that is no page.
func (p Paper) check() error {
	if min(p.Width, p.Height) >= shortestSide-1e-6 && max(p.Width, p.Height) <= longestSide+1e-6 {
		return nil
	}
	return &FitError{About: AboutPaper, Cause: "each side of a page must be from 2 to 200 inches (51 to 5,080 mm)"}
}
