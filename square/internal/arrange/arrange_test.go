package arrange

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func consecutive(n int) []int64 {
	cells := make([]int64, n*n)
	for i := range cells {
		cells[i] = int64(i)
	}
	return cells
}

func checkNormal(t *testing.T, cells []int64, n int) {
	t.Helper()
	totals := make([]int64, 2*n+2)
	for i, v := range cells {
		totals[i/n] += v
		totals[n+i%n] += v
	}
	for k := range n {
		totals[2*n] += cells[k*n+k]
		totals[2*n+1] += cells[k*n+n-1-k]
	}
	if slices.Min(totals) != slices.Max(totals) || !slices.Equal(slices.Sorted(slices.Values(cells)), consecutive(n)) {
		t.Fatalf("order %d: %v has totals %v", n, cells, totals)
	}
}

func TestMagic(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for n := 1; n <= 20; n++ {
		cells := consecutive(n)
		if found := Magic(cells, n, rng, 1_000_000); found != (n != 2) {
			t.Fatalf("order %d: found = %v", n, found)
		} else if found {
			checkNormal(t, cells, n)
		}
	}
}

func BenchmarkMagic(b *testing.B) {
	for _, n := range []int{3, 4, 5, 6, 8, 12, 20} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			rng, cells := rand.New(rand.NewPCG(1, 2)), consecutive(n)
			for b.Loop() {
				Magic(cells, n, rng, 1<<40)
			}
		})
	}
}
