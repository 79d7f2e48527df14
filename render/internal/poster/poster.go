// Package poster sets one square on a page, as large as the page allows.
package poster

import (
	"cmp"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// leastType is the size of the smallest numbers, in points.
const leastType = 4

// Lay fills a document with a grid between its title and caption, if it has them.
func Lay(
	doc scene.Document, g *square.Grid, caption string, size paper.Size, locale block.Locale,
) (scene.Document, error) {
	items, err := paper.Try(size, 0, false,
		func(size paper.Size, _ int) ([]scene.Item, error) { return lay(g, doc.Title, caption, size, locale) })
	about := locale.SayNumber("alt.page.square", g.Order())
	if g.Order() <= 10 {
		about = locale.Sentences(about, locale.Say("alt.page.rows", message.Math(g.String()).In(locale.String())))
	}
	doc.Title = cmp.Or(doc.Title, locale.SayNumber("poster.title", g.Order()))
	doc.Pages, doc.Page = 1, func(int) scene.Page {
		page := size.Page(about)
		page.Add(items...)
		return page
	}
	return doc, err
}

func lay(g *square.Grid, title, caption string, size paper.Size, locale block.Locale) ([]scene.Item, error) {
	area, styles := size.Printable(), locale.Styles(size, false)
	heading, ok := styles.Verbatim(2.4).Bold().Fit(title, area.W, 3, styles.Em)
	above := heading.Height()
	if above > 0 {
		above += 1.5 * styles.Em
	}
	text, below := styles.Verbatim(1.3).Balance(caption, area.W), 0.0
	if len(text) > 0 {
		below = text.Height() + 1.5*styles.Em
	}
	switch crowded := above+below > area.H/2; {
	case !ok || crowded && above >= below:
		return nil, paper.Title.TooLong()
	case crowded:
		return nil, fit.Refuse(fit.AboutText, "print.long.caption")
	}
	side := min(area.W, area.H-above-below)
	numbers := block.Pitch(g.Order(), side)
	if numbers >= leastType { // a huge grid is not measured
		numbers *= typeset.NumberSize(locale.Fonts, fonts.Regular, g)
	}
	if numbers < leastType {
		unfit := fit.Refuse(fit.AboutOrder, "print.small.poster",
			message.Int(g.Order()), message.Int(leastType), message.Text(size.String()))
		unfit.Order = largestOrder(g, locale.Fonts, side)
		return nil, unfit
	}
	top := area.Y + 0.42*(area.H-above-side-below)
	grid := locale.Grid(g, area.X+(area.W-side)/2, top+above, side, numbers)
	items := append(heading.At(area.X, top, area.W, typeset.Centre), grid.Cells())
	return append(items, text.At(area.X, top+above+side+1.5*styles.Em, area.W, typeset.Centre)...), nil
}

// largestOrder returns the largest order that fits a side: for a square
// of 1..n², one of the same kind; for any other, one whose numbers are as long.
func largestOrder(g *square.Grid, set fonts.Set, side float64) int {
	const enough = 1000 // of a huge square's extremes, which come longest first
	n := int64(g.Order())
	last, seen := square.Int(n*n), map[square.Number]bool{}
	normal, size := true, 1.0
	for x := range g.Extremes() {
		if seen[x] {
			continue
		}
		normal = normal && x.IsInt() && x.Sign() > 0 && x.Cmp(last) <= 0
		one, _ := square.FromCells([]square.Number{x})
		size = min(size, typeset.NumberSize(set, fonts.Regular, one.WithNotation(g.Notation())))
		seen[x] = true
		if g.Order() > 2*enough && len(seen) > enough {
			break
		}
	}
	for order := min(g.Order()-1, int(side/leastType)); order > 2; order-- {
		if normal && seen[last] {
			one, _ := square.FromCells([]square.Number{square.Int(int64(order * order))})
			size = typeset.NumberSize(set, fonts.Regular, one)
		}
		if size*block.Pitch(order, side) >= leastType {
			return order
		}
	}
	return 0
}
