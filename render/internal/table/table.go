// Package table writes a grid as text. Rows are formatted a batch at a time,
// so a square of any order streams in a few megabytes.
package table

import (
	"context"
	"io"

	"example.com/magicsquare.git/render/internal/inorder"
	"example.com/magicsquare.git/square"
)

const batchCells = 1 << 15 // a batch stays in a core's cache, yet makes a large write

// Write writes g to w, ending with a line break. It stops at the first error
// from w, or when ctx ends.
func Write(ctx context.Context, w io.Writer, g *square.Grid, style Style) error {
	layout := style(ctx, g)
	if err := ctx.Err(); err != nil {
		return err
	}
	write := func(text []byte) error {
		_, err := w.Write(text)
		return err
	}
	n, rows := g.Order(), max(batchCells/g.Order(), 1)
	terms := termsOf(g, layout)
	newWorker := func() func(int) []byte {
		f := formatter{Layout: layout, grid: g, terms: terms}
		var filling, writing []byte // with no backlog, two buffers are enough
		return func(batch int) []byte {
			filling, writing = writing, f.appendRows(filling[:0], batch*rows, min((batch+1)*rows, n))
			return writing
		}
	}
	if rows >= n {
		return write(newWorker()(0))
	}
	return inorder.Run(ctx, (n+rows-1)/rows, 0, newWorker, write)
}
