package table

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/magicsquare.git/square"
)

// A layout is what a style puts around and between the cells of one grid.
type layout struct {
	head, tail       string
	rowStart, rowEnd string
	betweenRows      string
	betweenCells     string // at most eight bytes
	width            int    // cells are padded on the left to this
	blank            string
	// number appends a cell. It must write a natural number below
	// shortNumbers as its bare digits, since those do not pass through it.
	number func(x square.Number, dst []byte, in square.Notation) []byte
}

var styles = [...]func(context.Context, *square.Grid) (layout, error){
	Aligned:  aligned,
	Plain:    separated(" "),
	TSV:      separated("\t"),
	CSV:      separated(","),
	JSON:     jsonObject,
	Markdown: markdown,
	LaTeX:    latex,
}

func aligned(ctx context.Context, g *square.Grid) (layout, error) {
	width, err := widest(ctx, g)
	return layout{rowEnd: "\n", betweenCells: " ", width: width, blank: "_", number: square.Number.Append}, err
}

func separated(by string) func(context.Context, *square.Grid) (layout, error) {
	return func(_ context.Context, g *square.Grid) (layout, error) {
		l := layout{rowEnd: "\n", betweenCells: by, blank: "_", number: square.Number.Append}
		if by != " " {
			l.blank = boxedBlank(g)
		}
		return l, nil
	}
}

func jsonObject(_ context.Context, g *square.Grid) (layout, error) {
	return layout{
		head:     fmt.Sprintf(`{"order": %d, "sum": %s, "cells": [`+"\n", g.Order(), g.Sum().AppendJSON(nil, g.Notation())),
		rowStart: "  [", betweenCells: ",", rowEnd: "]", betweenRows: ",\n",
		tail:  "\n]}\n",
		blank: "null", number: square.Number.AppendJSON,
	}, nil
}

func markdown(ctx context.Context, g *square.Grid) (layout, error) {
	width, err := widest(ctx, g)
	across := func(cell string) string { return strings.Repeat("|"+cell, g.Order()) + "|\n" }
	return layout{
		head:     across(strings.Repeat(" ", width+2)) + across(strings.Repeat("-", width+1)+":"),
		rowStart: "| ", betweenCells: " | ", rowEnd: " |\n",
		width: width, blank: boxedBlank(g), number: square.Number.Append,
	}, err
}

func latex(ctx context.Context, g *square.Grid) (layout, error) {
	width, err := widest(ctx, g)
	return layout{
		// The stretch keeps fractions off the rules; the braces keep it to this table.
		head:         fmt.Sprintf("{\\renewcommand{\\arraystretch}{1.5}%%\n\\begin{tabular}{|*{%d}{c|}}\n\\hline\n", g.Order()),
		betweenCells: " & ", rowEnd: " \\\\ \\hline\n",
		tail:  "\\end{tabular}}\n",
		blank: `\phantom{` + strings.Repeat("0", width) + "}", number: appendMaths,
	}, err
}

func appendMaths(x square.Number, dst []byte, in square.Notation) []byte {
	size, negative := bytes.CutPrefix(x.Append(nil, in), []byte("-"))
	sign := ""
	if negative {
		sign = "-"
	}
	switch num, den, fraction := bytes.Cut(size, []byte("/")); {
	case fraction:
		return fmt.Appendf(dst, `$%s\frac{%s}{%s}$`, sign, num, den)
	case negative:
		return fmt.Appendf(dst, "$-%s$", size)
	}
	return append(dst, size...)
}

// widest returns the length of the longest cell.
func widest(ctx context.Context, g *square.Grid) (int, error) {
	width, seen := 1, 0
	var text []byte
	for x := range g.Extremes() {
		if seen++; seen%batchCells == 0 && ctx.Err() != nil {
			break
		}
		text = x.Append(text[:0], g.Notation())
		width = max(width, len(text))
	}
	return width, ctx.Err()
}

// boxedBlank returns the blank of a style whose separators show where the cells
// are. It is empty, unless a whole row and a whole column are: those would
// read back as a spreadsheet's margins around a smaller grid.
func boxedBlank(g *square.Grid) string {
	if g.Blanks() < 2*g.Order()-1 {
		return ""
	}
	var empty [square.AntiDiagonal + 1]bool
	for _, l := range square.Lines(g.Order()) {
		if !slices.ContainsFunc(l.Cells(g.Order()), func(c square.Cell) bool { return !g.At(c).IsBlank() }) {
			empty[l.Kind] = true
		}
	}
	if empty[square.Row] && empty[square.Column] {
		return "_"
	}
	return ""
}
