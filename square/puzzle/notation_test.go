package puzzle_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func TestEveryNotationSurvivesSaving(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	notations := []square.Notation{square.Fractions, square.Decimals, square.Mixed, square.Places(2),
		square.Over(24), square.Mixed | square.Over(24)}
	for seed := range uint64(120) {
		scale := []int64{1, 2, 4, 6, 12}[rng.IntN(5)]
		start, step := square.Frac(rng.Int64N(20)-10, scale), square.Frac(1+rng.Int64N(3), scale)
		batch, err := puzzle.Generate(t.Context(), puzzle.Spec{Parts: []puzzle.Part{{Order: 3}}, Seed: seed,
			Task: puzzle.Tasks()[rng.IntN(3)], Numbers: puzzle.Numbers{Start: &start, Step: &step}})
		if err != nil {
			t.Fatal(err)
		}
		p, in := batch.Puzzles[0], notations[rng.IntN(len(notations))]
		if seed%2 == 0 { // each number in a manner of its own
			typed := make([]square.Notation, 9)
			for i, x := range p.Answer.Cells() {
				typed[i] = notations[rng.IntN(len(notations))]
				if x.IsInt() { // JSON has one spelling for it
					typed[i] = in
				}
			}
			in = spelling.Keep(in, p.Answer.Cells(), typed)
		}
		p.Clues, p.Answer = p.Clues.WithNotation(in), p.Answer.WithNotation(in)
		var saved, again bytes.Buffer
		if err := puzzle.Write(&saved, []puzzle.Puzzle{p}); err != nil {
			t.Fatal(err)
		}
		back, err := puzzle.Read(t.Context(), saved.Bytes())
		if err != nil {
			t.Fatal(&saved, err)
		}
		other := square.Frac(201, 2)
		if err := puzzle.Write(&again, back); err != nil || again.String() != saved.String() ||
			back[0].Answer.String() != p.Answer.String() || other.Text(back[0].Clues.Notation()) != other.Text(in) {
			t.Fatalf("%s came back as %s, %v", &saved, &again, err)
		}
	}
}
