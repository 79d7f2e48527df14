// Package table writes a grid as text. Rows are formatted a batch at a time,
// so a square of any order streams in a few megabytes.
package table

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"

	"example.com/magicsquare.git/square"
)

// A Style is a text format.
type Style uint8

// The styles.
const (
	Aligned  Style = iota // columns of one width, parted by a space
	Plain                 // single spaces
	TSV                   // tabs
	CSV                   // commas
	JSON                  // an object of order, sum and cells
	Markdown              // a table under an empty header
	LaTeX                 // a tabular that needs no package
)

const (
	batchCells = 1 << 15 // a batch stays in a core's cache, yet makes a large write
	maxWorkers = 4       // more would only wait for the writer
)

// Write writes g to w, ending with a line break. It stops at the first error
// from w, or when ctx ends.
func Write(ctx context.Context, w io.Writer, g *square.Grid, s Style) error {
	if g == nil || g.Order() == 0 {
		return errors.New("there is no grid to write")
	}
	if int(s) >= len(styles) {
		return fmt.Errorf("%d is not a text style", s)
	}
	l, err := styles[s](ctx, g)
	if err != nil {
		return err
	}
	emit := func(text []byte) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		n, err := w.Write(text)
		if err == nil && n < len(text) {
			return io.ErrShortWrite
		}
		return err
	}
	if g.Order()*g.Order() <= batchCells {
		f := formatter{layout: l, grid: g}
		return emit(f.appendRows(nil, 0, g.Order()))
	}
	return stream(g, l, emit)
}

// stream deals batches of rows to workers in turn and emits them in order.
// Each worker has two buffers: one is filled while the other is written.
func stream(g *square.Grid, l layout, emit func([]byte) error) error {
	n := g.Order()
	rows := max(batchCells/n, 1)
	batches := make([]chan []byte, min(runtime.GOMAXPROCS(0), maxWorkers))
	stop := make(chan struct{})
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(stop)
	for i := range batches {
		batches[i] = make(chan []byte)
		workers.Go(func() {
			f := formatter{layout: l, grid: g}
			var filling, writing []byte
			for first := i * rows; first < n; first += len(batches) * rows {
				filling = f.appendRows(filling[:0], first, min(first+rows, n))
				select {
				case batches[i] <- filling:
					filling, writing = writing, filling
				case <-stop:
					return
				}
			}
		})
	}
	for batch := 0; batch*rows < n; batch++ {
		if err := emit(<-batches[batch%len(batches)]); err != nil {
			return err
		}
	}
	return nil
}
