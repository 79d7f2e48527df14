// Package inorder spreads numbered tasks over the cores and hands their results
// on in order, so that an output does not depend on the number of cores.
package inorder

import (
	"context"
	"runtime"
	"sync"
)

const (
	mostWorkers = 6 // each has buffers of its own, so this bounds the memory
	lead        = 8 // results that a worker may have waiting
)

// Run does tasks 0 to n-1 and passes each result to use, on the calling
// goroutine. Each worker calls newWorker once, for a task function that may keep
// scratch space. Run stops at the first error or when ctx ends, and returns only
// once every worker has.
func Run[T any](ctx context.Context, n int, newWorker func() func(i int) T, use func(T) error) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	results := make([]chan T, max(0, min(n, runtime.GOMAXPROCS(0), mostWorkers)))
	for first := range results {
		results[first] = make(chan T, lead)
		workers.Go(func() {
			task := newWorker()
			for i := first; i < n && ctx.Err() == nil; i += len(results) {
				select {
				case results[first] <- task(i):
				case <-ctx.Done():
				}
			}
		})
	}
	for i := 0; i < n && ctx.Err() == nil; i++ {
		select {
		case result := <-results[i%len(results)]:
			if ctx.Err() != nil { // the task may have given up half way
				break
			}
			if err := use(result); err != nil {
				return err
			}
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
