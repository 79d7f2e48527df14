package render

import (
	"cmp"
	"fmt"
	"image/color"

	"example.com/magicsquare.git/internal/press"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/cover"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square/puzzle"
)

// A Stock is the paper that a book's pages are printed on.
type Stock uint8

// The stocks.
const (
	White Stock = iota
	Cream
)

// String returns "white" or "cream".
func (s Stock) String() string { return enumName("Stock", s, []string{"white", "cream"}) }

// CoverOptions say what a cover has that its book's options do not.
type CoverOptions struct {
	Pages int    // of the interior: Document.Pages of the Book
	Blurb string // the text on the back; line ends are kept. Without one it says what a magic square is.

	Theme Theme
	// Background, Ink and Accent replace the theme's colours unless they are zero.
	// Text is darkened or lightened where its contrast would be under 4.5:1.
	Background, Ink, Accent color.NRGBA
}

// Cover lays out the wrap of the book that [Book] makes of the same puzzles and
// options: back, spine and front on one page, with an eighth of an inch to trim off all round.
// The document's Notes say what a narrow spine had no room for. As a picture it has 300 DPI,
// unless the book has its own.
func Cover(puzzles []puzzle.Puzzle, book BookOptions, opts CoverOptions) (*Document, error) {
	locale := block.NewLocale(book.Language, book.Font)
	doc, err := newPrinted(book.Paper, cmp.Or(book.DPI, 300), locale, cmp.Or(book.Title, locale.Say("book.title")))
	err = cmp.Or(checkPuzzles(puzzles, nil, 0, book.Key), err, book.check(locale), opts.check(locale, book.Stock))
	if err != nil {
		return nil, publicError(err)
	}
	return newDocument(cover.Lay(doc, cover.Job{
		Locale: locale, Puzzles: puzzles,
		Trim: book.Paper.size(), Pages: opts.Pages, Spine: press.Spine(opts.Pages, book.Stock == Cream),
		Title: doc.Title, Subtitle: book.Subtitle, Author: book.Author, Blurb: opts.Blurb,
		LargePrint: book.LargePrint, Solutions: book.Key != NoKey,
		Colors: Look{Theme: opts.Theme, Background: opts.Background, Ink: opts.Ink, Accent: opts.Accent}.colors(),
	}))
}

func (o CoverOptions) check(locale block.Locale, stock Stock) error {
	const longestBlurb = 20000 // in bytes
	switch {
	case o.Pages < 1 || o.Pages > MaxPages:
		return fmt.Errorf("a cover is for 1 to %d pages, not %d", MaxPages, o.Pages)
	case stock > Cream:
		return fmt.Errorf("%v is not a stock", stock)
	case len(o.Blurb) > longestBlurb:
		return fit.Refuse(fit.AboutText, "cover.long-blurb")
	}
	return cmp.Or(typeset.Check(locale.Fonts, o.Blurb), Look{Theme: o.Theme}.check())
}
