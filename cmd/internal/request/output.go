package request

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render"
)

type writer = func(context.Context, io.Writer) error

// A series is an output as its pieces: pages, puzzles or steps.
type series struct {
	count int
	piece func(i int) (content, error)
	whole func() (content, error) // nil if one file cannot hold them all
}

// A content is what goes into one file.
type content struct {
	write writer
	doc   *render.Document // nil for text
}

// pagesOf is the series of a document's pages.
func pagesOf(doc *render.Document, t target) series {
	s := picturesOf(doc.Pages(), t, func(i int) (*render.Document, error) { return doc.Page(i), nil })
	if t.format == render.PDF || t.format == render.GIF && t.medium == figure {
		s.whole = func() (content, error) { return contentOf(doc, t), nil }
	}
	return s
}

// picturesOf is a series of documents of one page, laid out as they are needed.
func picturesOf(count int, t target, layout func(i int) (*render.Document, error)) series {
	return series{count: count, piece: func(i int) (content, error) {
		doc, err := layout(i)
		return contentOf(doc, t), err
	}}
}

func contentOf(doc *render.Document, t target) content {
	return content{func(ctx context.Context, w io.Writer) error { return doc.Write(ctx, w, t.format) }, doc}
}

// textsOf is a series of texts, which an empty line parts when they share a
// file. JSON values need none.
func (j *job) textsOf(count int, t target, write func(ctx context.Context, w io.Writer, i int) error) series {
	return series{
		count: count,
		piece: func(i int) (content, error) {
			return content{write: func(ctx context.Context, w io.Writer) error { return write(ctx, w, i) }}, nil
		},
		whole: func() (content, error) {
			return content{write: func(ctx context.Context, w io.Writer) error {
				for i := range count {
					if (i > 0 || j.follows) && t.format != render.JSON {
						if err := writeLines(w, ""); err != nil {
							return err
						}
					}
					if err := write(ctx, w, i); err != nil {
						return err
					}
				}
				return nil
			}}, nil
		},
	}
}

func writeLines(w io.Writer, lines ...string) error {
	if len(lines) == 0 {
		return nil
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

// deliver adds the files that a series makes: one, or one a piece if the name has %d.
func (j *job) deliver(t target, s series) error {
	if err := pastLimit(OptCount, "the number of pages", s.count, j.env.Limits.Pages); t.medium != plainText && err != nil {
		return err
	}
	first := max(j.book.FirstNumber, 1)
	if t.medium == paper {
		first = 1
	}
	add := func(path string, lay func() (content, error)) {
		j.result.Files = append(j.result.Files, File{t.option, path, t.format, s.count, func(ctx context.Context, w io.Writer) error {
			c, err := lay()
			if err == nil {
				err = j.checkPixels(c.doc, t)
			}
			if err == nil {
				err = c.write(ctx, w)
			}
			return j.explain(err)
		}})
	}
	addPiece := func(i int) {
		add(numbered(t.path, first+i), func() (content, error) { return s.piece(i) })
	}
	// A key that has a picture for each puzzle follows the choice of one.
	shown, chosen := 0, j.page > 0 && (t.option == OptOutput || t.medium == figure)
	switch {
	case chosen && j.page > s.count:
		return &Error{Option: OptPage, Reason: PastLimit, Cause: fmt.Sprintf("--page %d is past the last", j.page), Try: []Setting{{OptPage, strconv.Itoa(s.count)}}}
	case chosen:
		shown = j.page - 1
		addPiece(shown)
	case isNumbered(t.path) || s.count == 1 && s.whole == nil:
		for i := range s.count {
			addPiece(i)
		}
	case s.whole != nil:
		add(t.path, s.whole)
	default:
		return needsNumbering(t, s.count)
	}
	if j.alt && t.option == OptOutput {
		return j.deliverAlt(t, s, shown)
	}
	return nil
}

func needsNumbering(t target, count int) error {
	path := t.path
	if filepath.Ext(path) == "" {
		path = "picture" + t.format.Extensions()[0]
	}
	return &Error{Option: t.option, Reason: Conflict, Cause: fmt.Sprintf("there are %d pictures, and one %v file holds one", count, t.format),
		Try: []Setting{{t.option, suffixed(path, "-%d")}, {OptPage, "1"}}, Advice: "a PDF"}
}

func (j *job) checkPixels(doc *render.Document, t target) error {
	if doc == nil || j.env.Limits.Pixels == 0 || t.format == render.PDF {
		return nil
	}
	width, height := doc.Size()
	return pastLimit(OptSize, "the number of pixels", width*height*doc.Pages(), j.env.Limits.Pixels)
}

// deliverAlt prints the description of each picture that was delivered.
func (j *job) deliverAlt(t target, s series, first int) error {
	count := len(j.result.Files)
	if t.path == "" {
		if j.has(OptFormat, OptOutput) {
			return &Error{Option: OptAlt, Reason: Conflict, Cause: "--alt and the picture cannot both go to standard output", Advice: "add -o FILE for the picture"}
		}
		j.result.Files = nil
	}
	var lines []string
	for i := range count {
		c, err := s.piece(first + i)
		if err != nil {
			return err
		}
		lines = append(lines, c.doc.Alt())
	}
	j.result.Files = append(j.result.Files, File{OptAlt, "", render.Text, 1, func(_ context.Context, w io.Writer) error { return writeLines(w, lines...) }})
	return nil
}

// cutNumbering splits a path at its first %d, or %03d and the like. Any other % is just a character.
func cutNumbering(path string) (before string, width int, after string, found bool) {
	for i := range len(path) {
		switch rest := path[i:]; {
		case strings.HasPrefix(rest, "%d"):
			return path[:i], 0, rest[2:], true
		case len(rest) > 3 && rest[:2] == "%0" && rest[2] >= '1' && rest[2] <= '9' && rest[3] == 'd':
			return path[:i], int(rest[2] - '0'), rest[4:], true
		}
	}
	return path, 0, "", false
}

func isNumbered(path string) bool {
	_, _, _, found := cutNumbering(path)
	return found
}

func numbered(path string, n int) string {
	if before, width, after, found := cutNumbering(path); found {
		return fmt.Sprintf("%s%0*d%s", before, width, n, after)
	}
	return path
}

// suffixed puts a suffix before a path's extension.
func suffixed(path, suffix string) string {
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + suffix + extension
}
