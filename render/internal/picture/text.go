package picture

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// SetTitle sets a title on two lines at most if it can, and else small.
func SetTitle(style typeset.Style, title string, width float64) typeset.Paragraph {
	least := style.Size * 0.72
	if lines, ok := style.Fit(title, width, 2, least); ok {
		return lines
	}
	return style.Sized(least).Balance(title, width)
}

// SetClauses breaks a caption after its punctuation if that takes no more lines
// than breaking it anywhere, and leaves none of them very short.
func SetClauses(style typeset.Style, text string, width float64) typeset.Paragraph {
	if first, rest, found := strings.Cut(text, "\n"); found && first != "" {
		return append(SetClauses(style, first, width), SetClauses(style, rest, width)...)
	}
	balanced := style.Balance(TieNumbers(text), width)
	if strings.ContainsAny(text, "\n\r") {
		return balanced
	}
	var lines typeset.Paragraph
	for rest := text; rest != ""; {
		end := 0
		for i, r := range rest {
			after := i + utf8.RuneLen(r)
			pause := strings.ContainsRune("，；：。", r) ||
				strings.ContainsRune(",;:.?", r) && strings.HasPrefix(rest[after:], " ")
			if (pause || after == len(rest)) && style.Line(rest[:after]).Width <= width {
				end = after
			}
		}
		if end == 0 || len(lines) == len(balanced) {
			return balanced
		}
		lines, rest = append(lines, style.Line(rest[:end])), strings.TrimSpace(rest[end:])
	}
	if slices.ContainsFunc(lines, func(l typeset.Line) bool { return l.Width < lines.Width()/3 }) {
		return balanced
	}
	return lines
}

// SetInstruction centres its first line. A list after that stands flush left, in as many as three columns.
func SetInstruction(style typeset.Style, text string, width float64) Drawing {
	lines := strings.Split(text, "\n")
	if len(lines) < 3 {
		return Tight(SetClauses(style, text, width))
	}
	items, widest, gap := make([]typeset.Paragraph, len(lines)-1), 0.0, math.Ceil(1.5*style.Size)
	for i, line := range lines[1:] {
		items[i] = style.Wrap(line, width)
		widest = max(widest, items[i].Width())
	}
	count := min(max(int((width+gap)/(math.Ceil(widest)+gap)), 1), 3)
	var columns []Drawing
	for column := range slices.Chunk(items, (len(items)+count-1)/count) {
		p := slices.Concat(column...)
		d := Tight(p)
		d.At = func(at scene.Point) []scene.Item { return p.At(at.X, at.Y, 0, typeset.Left) }
		columns = append(columns, d)
	}
	return Stack(math.Round(style.Size/2), Tight(SetClauses(style, lines[0], width)), Row(gap, columns...))
}

var spaceAfterNumber = regexp.MustCompile(`(\d) `)

// TieNumbers keeps each number on one line with the word after it.
func TieNumbers(text string) string { return spaceAfterNumber.ReplaceAllString(text, "${1}\u00a0") }

// DescribeRows reads out a grid for its alt text. It says nothing of a large one.
func (l Look) DescribeRows(g *square.Grid) []string {
	return l.DescribeFaces(g.Order(), func(c square.Cell) face.Face { return face.At(g, c).Local(l.String()) })
}

// DescribeFaces is DescribeRows for whatever the cells show.
func (l Look) DescribeFaces(order int, at func(square.Cell) face.Face) []string {
	const mostRows = 10
	if order > mostRows {
		return nil
	}
	var rows []string
	for r := range order {
		var cells []string
		for c := range order {
			shown := face.Plain(at(square.Cell{Row: r, Col: c}).String())
			cells = append(cells, cmp.Or(shown, l.Say("figure.alt.blank")))
		}
		rows = append(rows, message.Join(l.String(), "", cells))
	}
	return []string{l.Say("figure.alt.rows", strings.Join(rows, l.Say("list.semicolon")))}
}
