package option

import (
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/render"
)

// The names of the options of books.
const (
	Section      Name = "section"
	Vary         Name = "vary"
	Subtitle     Name = "subtitle"
	Author       Name = "author"
	Copyright    Name = "copyright"
	Introduction Name = "introduction"
	AboutAuthor  Name = "about-author"
	Press        Name = "press"
	Cover        Name = "cover"
	Stock        Name = "stock"
	Blurb        Name = "blurb"
)

// bookValues are the values of those options.
type bookValues struct {
	Book     render.BookOptions
	Sections []BookSection
}

func bookOptions(v *Values) []Option {
	b := &v.Book
	return group("Books",
		row(Section, "ORDER:WHAT:COUNT", Book,
			"a part of the book, by level or task, and its own flags: 4:hard:40, or 4:mistake:8,name=Oops,per-page=4",
			appended(&v.Sections, ParseSection)).repeatable(),
		row(Vary, "", Book, "give each puzzle other numbers, and so another total",
			toggle(new(bool)), newPuzzles, numbersLeftOpen),
		row(Subtitle, "TEXT", Book, "the line under the title", text(&b.Subtitle), onPaper),
		row(Author, "TEXT", Book, "the author", text(&b.Author), onPaper),
		row(Copyright, "TEXT", Book, "the text of the copyright page", text(&b.Copyright), onPaper),
		row(Introduction, "TEXT", Book, "an introduction; a blank line ends a paragraph",
			text(&b.Introduction), onPaper),
		row(AboutAuthor, "TEXT", Book, "a last page, about the author", text(&b.AboutAuthor), onPaper),
		row(Press, "", Book, "make the interior as a print-on-demand service wants it", toggle(&b.Press), onPaper),
		row(Cover, "FILE", Book, "also write the cover: back, spine and front; it takes --theme and the colours",
			file(), bound),
		row(Stock, "S", Book, "the paper inside, which sets the spine: {choices}",
			choice(&b.Stock, []render.Stock{render.White, render.Cream}), bound),
		row(Blurb, "TEXT", Book, "the text on the back of the cover", text(new(string)), beside(Cover)),
	)
}

// What the options of books need.
var (
	numbersLeftOpen = needs("book.need.open", "fix.leave-one-out", func(s *Situation) bool {
		rule := s.FirstRule()
		return (rule == "" || rule == NoDiagonals) && !s.Has(MultipleOf, Method, Grid, Date)
	})
	bound          = needs(onPaper.cause, onPaper.tip, func(s *Situation) bool { return s.isBookAs(output.Paper) })
	showsNumbering = needs("need.numbering", "fix.numbering", func(s *Situation) bool {
		numbers := func(t output.Target) bool { return t.Format != render.JSON || t.IsNumbered() }
		return s.Command == Make || slices.ContainsFunc(s.Targets, numbers)
	})
	numbersPictures = needs("need.numbered", "fix.numbered", func(s *Situation) bool {
		return s.Command == Book ||
			s.Writes(output.Figure) && (s.Main().IsNumbered() || strings.Contains(s.Figure.Title, "%d"))
	})
)
