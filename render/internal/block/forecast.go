package block

import (
	"context"
	"math"

	"example.com/magicsquare.git/square/puzzle"
)

// LeastWorkedPages returns a number of pages that the worked answers will take
// at least, without the work of explaining them all. A long set is judged by a
// sample, less a margin of several times its likely error.
func (s *Set) LeastWorkedPages(ctx context.Context, kit Kit, width, height float64) (int, error) {
	const (
		leastSolution = 70 // points: a caption and the smallest 3×3
		sampleSize    = 200
		margin        = 0.1
	)
	if len(s.Puzzles) < 10*sampleSize {
		return len(s.Puzzles) / int(height/leastSolution+1), nil
	}
	// Steps of the golden ratio fall in with no pattern of levels or copies.
	picked := make([]puzzle.Puzzle, sampleSize)
	for i := range picked {
		_, place := math.Modf(float64(i) * math.Phi)
		picked[i] = s.Puzzles[int(place*float64(len(s.Puzzles)))]
	}
	sample, err := Survey(ctx, s.Voice, picked, false)
	if err != nil {
		return 0, err
	}
	if err := sample.Explain(ctx); err != nil {
		return 0, err
	}
	all := Group{Range: Range{To: sampleSize, First: 1}}
	column, _ := sample.Worked(ctx, kit, KeyOptions{Width: width, Height: height, Groups: []Group{all}})
	return int((1 - margin) * column.Height() / height * float64(len(s.Puzzles)) / sampleSize), ctx.Err()
}
