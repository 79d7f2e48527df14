// Package seeded shares random work among the cores, with results that depend on the seed alone.
package seeded

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
)

// Fallback is the seed of a second try. Suggestions are tried with it, so they hold for every seed.
const Fallback = 0x6d61676963

// Random returns the random numbers of one job, in a round that drew the given seed.
func Random(seed uint64, job int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(job)*0x9e3779b97f4a7c15))
}

// Round does jobs 0 to count-1 on all cores. Once ctx ends, the results that are left stay zero.
func Round[T any](ctx context.Context, seed uint64, count int, do func(job int, rng *rand.Rand) T) []T {
	results := make([]T, count)
	var workers sync.WaitGroup
	var next atomic.Int64 // a goroutine for each job would spend a twentieth of the time growing stacks
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for job := int(next.Add(1)) - 1; job < count && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
				results[job] = do(job, Random(seed, job))
			}
		})
	}
	workers.Wait()
	return results
}
