package inorder

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestResultsComeInOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	for _, n := range []int{0, 1, 3, 1000} {
		next := 0
		err := Run(t.Context(), n, func() func(int) int { return func(i int) int { return i } }, func(i int) error {
			if i != next {
				t.Fatalf("got %d, want %d", i, next)
			}
			next++
			return nil
		})
		if err != nil || next != n {
			t.Errorf("%d results of %d, error %v", next, n, err)
		}
	}
}

func TestWorkStopsAtAnErrorOrWhenTheContextEnds(t *testing.T) {
	failure := errors.New("no")
	for _, want := range []error{failure, context.Canceled} {
		ctx, cancel := context.WithCancel(t.Context())
		var done atomic.Int64
		err := Run(ctx, 1e6, func() func(int) int64 { return func(int) int64 { return done.Add(1) } }, func(int64) error {
			if cancel(); errors.Is(want, failure) {
				return failure
			}
			return nil
		})
		if !errors.Is(err, want) || done.Load() > mostWorkers*(lead+2) {
			t.Errorf("%d tasks were done, error %v", done.Load(), err)
		}
		cancel()
	}
}
