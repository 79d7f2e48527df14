package search

import (
	"context"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/place"
	"example.com/magicsquare.git/square/puzzle/internal/problem"
)

// A listSearch solves a problem whose numbers are listed, in machine integers.
type listSearch struct{ problem.Scaled }

func (s *listSearch) exhaust(ctx context.Context, nodes int, found func([]square.Number) bool) bool {
	answer := make([]square.Number, len(s.Cells))
	return s.Hopeless || place.Search(ctx, s.Scaled, nodes, func(cells []int64) bool {
		for i, v := range cells {
			answer[i] = s.Scale.Number(v)
		}
		return found(answer)
	})
}

// sample has nothing to add to a search of the offer.
func (*listSearch) sample(context.Context, int, func([]square.Number) bool) {}

func (*listSearch) endless(context.Context, []*square.Grid) bool { return false }
