// Package render draws magic squares and puzzles: as figures, as diagrams of
// their construction, as worksheets and as books.
//
// Start with [Figure] for a picture of a grid, [Worksheets] or [Book] for puzzles
// on paper, and [WriteGrid] for text. Each layout returns a [Document], and
// [Document.Write] writes that as PNG, SVG, PDF or GIF. The zero value of every
// option works, except that a [Cover] must be told its book's pages.
package render
