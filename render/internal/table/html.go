package table

import (
	"context"
	"fmt"
	"html"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/square"
)

// HTML is a table to paste into a page. It is ASCII, so it suits a page in any encoding.
type HTML struct {
	Language string
	Caption  []string // lines of text
	// Index, if not nil, gives the heading of a row or column that is counted from 0.
	Index func(int) int
}

// Style puts its rules on the rows and columns, so that the cells stay bare and easy to edit.
func (h HTML) Style(ctx context.Context, g *square.Grid) Layout {
	const rule = "border:1px solid"
	var head strings.Builder
	signs := phrase.GridLanguage(g, h.Language)
	cell := max(3, 1+float64(widest(ctx, g))/2) // in ems
	fmt.Fprintf(&head, `<table class="magic-square" lang="%s" style="%s">`+"\n", h.Language,
		"border-collapse:collapse;text-align:center;margin:1em 0")
	// The margin lets the caption of a small square be wider than it.
	fmt.Fprintf(&head, `<caption style="text-align:left;margin:0 %gem .4em 0">%s</caption>`+"\n<colgroup>",
		min(0, cell*float64(g.Order())-20), escapeLines(h.Caption))
	l := Layout{
		rowStart: `<tr style="height:3em;` + rule + `"><td>`, betweenCells: "</td><td>", rowEnd: "</td></tr>\n",
		tail: "</tbody>\n</table>\n", blank: boxedBlank(g), number: htmlNumbers(signs),
		label: func(text string) string { return escapeLines([]string{message.Math(oneLine(text)).In(signs)}) },
	}
	if h.Index != nil {
		head.WriteString(`<col style="width:2em">`)
	}
	fmt.Fprintf(&head, `<col span="%d" style="width:%gem;%s"></colgroup>`+"\n", g.Order(), cell, rule)
	if h.Index != nil {
		head.WriteString("<thead><tr><td></td>")
		for i := range g.Order() {
			fmt.Fprintf(&head, `<th scope="col">%d</th>`, h.Index(i))
		}
		head.WriteString("</tr></thead>\n")
		start := strings.TrimSuffix(l.rowStart, "<td>") + `<th scope="row">`
		l.rowStart, l.rowHead = "</th><td>", func(r int) string { return start + strconv.Itoa(h.Index(r)) }
	}
	l.head = head.String() + "<tbody>\n"
	return l
}

func htmlNumbers(language string) func(square.Number, []byte, square.Notation) []byte {
	return func(x square.Number, dst []byte, in square.Notation) []byte {
		if x.Sign() >= 0 && x.IsInt() && face.BareWholes(in) {
			return x.Append(dst, in)
		}
		return append(dst, strings.ReplaceAll(message.Math(x.Text(in)).In(language), "-", "&minus;")...)
	}
}

func escapeLines(lines []string) string {
	var out strings.Builder
	for _, r := range html.EscapeString(strings.Join(lines, "\n")) {
		switch {
		case r == '\n':
			out.WriteString("<br>")
		case r < ' ' || r >= 0x7f && r < 0xa0: // HTML has no way to write a control character
			out.WriteByte(' ')
		case r > '~':
			fmt.Fprintf(&out, "&#%d;", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
