// Package render draws magic squares and puzzles: as figures, as diagrams of
// their construction, as worksheets and as books.
//
// Each layout returns a [Document], which writes itself as PNG, SVG, PDF or
// GIF. The zero value of every option works.
package render
