package render

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// posterLeastType is the size of the smallest numbers on a poster, in points.
const posterLeastType = 4

// PosterOptions say how a square is put on paper.
type PosterOptions struct {
	Paper    Paper
	Title    string
	Language words.Language
	Font     *fonts.Face
	DPI      float64 // of the page as a picture; 0 is 150
}

// Poster sets one grid on a page, as large as the page allows. If its numbers
// would be under 4 pt, the error is a *FitError with the largest order that fits.
func Poster(g *square.Grid, opts PosterOptions) (*Document, error) {
	if g == nil || g.Order() < 1 {
		return nil, errors.New("there is no grid to print")
	}
	paper, voice := opts.Paper.orA4(), newVoice(opts.Language, opts.Font)
	doc, err := newPrintedDocument(paper, opts.DPI, voice, opts.Title)
	if err != nil {
		return nil, err
	}
	plan, err := planPoster(g, paper, voice, opts.Title)
	if err != nil {
		return nil, offerSettings(err, paper, 0, NoKey, func(other Paper, _ int) error {
			_, err := planPoster(g, other, voice, opts.Title)
			return err
		})
	}
	about := voice.Say("alt.page.square", strconv.Itoa(g.Order()))
	doc.Title = cmp.Or(doc.Title, voice.Say("poster.title", strconv.Itoa(g.Order())))
	if g.Order() <= 10 {
		about = voice.Sentences(about, voice.Say("alt.page.rows", g.String()))
	}
	doc.Pages, doc.Page = 1, func(int) scene.Page {
		page, area := paper.page(about), paper.printable()
		page.Add(plan.title.At(area.X, plan.top, area.W, typeset.Centre)...)
		page.Add(plan.grid.Cells())
		return page
	}
	return &Document{doc}, nil
}

type posterPlan struct {
	title typeset.Paragraph
	top   float64
	grid  typeset.Grid
}

func planPoster(g *square.Grid, paper Paper, voice block.Voice, title string) (posterPlan, error) {
	area, kit := paper.printable(), voice.Kit(paper.typeScale(), false)
	heading, ok := kit.Verbatim(2.4).Bold().Fit(title, area.W, 3, kit.Em)
	above := heading.Height()
	if above > 0 {
		above += 1.5 * kit.Em
	}
	if !ok || above > area.H/2 {
		return posterPlan{}, unfitText(AboutTitle, "the title")
	}
	side := min(area.W, area.H-above)
	size := posterType(g, voice, side)
	if size < posterLeastType {
		return posterPlan{}, &FitError{About: AboutOrder, Order: posterLargestOrder(g, voice, side),
			Cause: fmt.Sprintf("the numbers of this %d×%[1]d square would be under %d pt on %v paper", g.Order(), posterLeastType, paper)}
	}
	top := area.Y + 0.42*(area.H-above-side)
	return posterPlan{heading, top, voice.Grid(g, area.X+(area.W-side)/2, top+above, side, size)}, nil
}

// posterType returns the size of a grid's numbers, when it has the given side.
func posterType(g *square.Grid, voice block.Voice, side float64) float64 {
	pitch := block.Pitch(g.Order(), side)
	if pitch < posterLeastType {
		return 0 // and a huge grid is not measured
	}
	return pitch * typeset.NumberSize(voice.Fonts, fonts.Regular, g)
}

// posterLargestOrder returns the largest order that fits a side: for a square
// of 1..n², one of the same kind; for any other, one whose numbers are as long.
func posterLargestOrder(g *square.Grid, voice block.Voice, side float64) int {
	const enough = 1000 // of a huge square's extremes, which come longest first
	n := int64(g.Order())
	last, seen := square.Int(n*n), map[square.Number]bool{}
	normal, size := true, 1.0
	for x := range g.Extremes() {
		normal = normal && x.IsInt() && x.Sign() > 0 && x.Cmp(last) <= 0
		one, _ := square.FromCells([]square.Number{x})
		size = min(size, typeset.NumberSize(voice.Fonts, fonts.Regular, one.WithNotation(g.Notation())))
		if seen[x] = true; g.Order() > 2*enough && len(seen) > enough {
			break
		}
	}
	for order := min(g.Order()-1, int(side/posterLeastType)); order > 2; order-- {
		if normal && seen[last] {
			one, _ := square.FromCells([]square.Number{square.Int(int64(order * order))})
			size = typeset.NumberSize(voice.Fonts, fonts.Regular, one)
		}
		if size*block.Pitch(order, side) >= posterLeastType {
			return order
		}
	}
	return 0
}
