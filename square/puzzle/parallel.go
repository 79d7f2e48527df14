package puzzle

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
)

// inParallel does jobs 0 to count-1 on all cores. Each core gets a function of
// its own from newWorker. A job's result must depend on its number alone.
func inParallel(count int, newWorker func() func(job int)) {
	var next atomic.Int64
	work := func() {
		do := newWorker()
		for job := int(next.Add(1)) - 1; job < count; job = int(next.Add(1)) - 1 {
			do(job)
		}
	}
	var others sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

// jobRandom returns the random numbers of one job, in a round that drew the given seed.
func jobRandom(seed uint64, job int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(job)*0x9e3779b97f4a7c15))
}
