package books

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/press"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square/puzzle"
)

// deliverCover reports a book's pages and spine, and delivers its cover if one is asked for.
func (c bookCommand) deliverCover(interior *render.Document, puzzles []puzzle.Puzzle) error {
	book := c.bookOptions()
	inches := press.Spine(interior.Pages(), book.Stock == render.Cream) / 72
	stocks := [...]message.Key{render.White: "cover.white", render.Cream: "cover.cream"}
	decimal := func(x float64, places int) string { return c.InWords(message.Math(fmt.Sprintf("%.*f", places, x))) }
	c.Note("cover.spine", strconv.Itoa(interior.Pages()), decimal(inches, 3), decimal(inches*25.4, 1),
		c.Say(stocks[book.Stock]))
	if !c.Has(option.Cover) {
		return nil
	}
	target, err := c.coverTarget()
	if err != nil {
		return err
	}
	look := c.Figure
	cover, err := render.Cover(puzzles, book, render.CoverOptions{
		Pages: interior.Pages(), Blurb: c.Text(option.Blurb),
		Theme: look.Theme, Background: look.Background, Ink: look.Ink, Accent: look.Accent,
	})
	if err != nil {
		return err
	}
	c.Result.Notes = append(c.Result.Notes, cover.Notes()...)
	return c.Deliver(target.Pages(cover, c.CheckPixels))
}

func (c bookCommand) coverTarget() (output.Target, error) {
	extension := strings.ToLower(filepath.Ext(c.Text(option.Cover)))
	formats := map[string]render.Format{"": render.PDF, ".pdf": render.PDF, ".png": render.PNG, ".svg": render.SVG}
	format, known := formats[extension]
	target := c.Target(output.Cover, format, false)
	target.Medium = output.Paper
	switch {
	case !known:
		return target, &option.Refusal{Option: option.Cover,
			Cause: message.New("cover.format", message.Quote(extension)),
			Try:   []option.Setting{{Name: option.Cover, Value: "cover.pdf"}}}
	case c.Figure.Transparent:
		return target, &option.Refusal{Option: "background", Reason: option.Conflict,
			Cause: message.Key("cover.transparent"), Try: []option.Setting{{Name: "background", Value: "white"}}}
	}
	return target, nil
}
