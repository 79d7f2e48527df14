package sheet

import (
	"cmp"
	"context"
	"slices"

	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/square/puzzle"
)

// A form is the sheets that have the same levels. They look alike, with one layout and the same rules
// and tips, and owe nothing to the sheets of other levels.
type form struct {
	set, withStrips *card.Set // the latter is nil if there is no choice about strips
	level           string    // its name, if there is just one
	tips            []string
	example         *answers.Key
	longest         int // the most puzzles on one sheet
}

// A levelSet has a bit for each level.
type levelSet uint64

func levelsOf(puzzles []puzzle.Puzzle) (levels levelSet) {
	for _, p := range puzzles {
		levels |= 1 << p.Level
	}
	return levels
}

func (c *content) sortIntoForms(ctx context.Context) error {
	var levels []levelSet // by form
	var puzzles [][]puzzle.Puzzle
	var shares [][]card.Range
	for i := range c.sheets {
		s := &c.sheets[i]
		if i > 0 && c.Same > 0 {
			s.inForm = s.Range
			continue
		}
		own := c.Puzzles[s.From:s.To]
		if !slices.Contains(levels, levelsOf(own)) {
			levels, puzzles, shares = append(levels, levelsOf(own)), append(puzzles, nil), append(shares, nil)
		}
		s.form = slices.Index(levels, levelsOf(own))
		from := len(puzzles[s.form])
		s.inForm = card.Range{From: from, To: from + s.Len(), First: s.First}
		shares[s.form] = append(shares[s.form], s.inForm)
		if from == 0 { // one long sheet needs no copy
			puzzles[s.form] = slices.Clip(own)
		} else {
			puzzles[s.form] = append(puzzles[s.form], own...)
		}
	}
	for i := range levels {
		f, err := c.newForm(ctx, puzzles[i], shares[i])
		if err != nil {
			return err
		}
		c.forms = append(c.forms, f)
	}
	return nil
}

func (c *content) newForm(ctx context.Context, puzzles []puzzle.Puzzle, sheets []card.Range) (*form, error) {
	set, err := card.Measure(ctx, c.Locale, puzzles, card.Extras{IDs: !c.NoIDs, Levels: !c.NoLevel, Sheets: sheets})
	if err != nil {
		return nil, err
	}
	f := &form{set: set, withStrips: set.WithStrips()}
	switch {
	case c.Cards:
		f.set, f.withStrips = set.WithCards(), nil
	case c.Strip && f.withStrips != nil:
		f.set, f.withStrips = f.withStrips, nil
	}
	if levelsOf(puzzles) == levelsOf(puzzles[:1]) {
		f.level = c.Level(puzzles[0].Level)
	}
	for _, s := range sheets {
		f.longest = max(f.longest, s.Len())
	}
	f.tips, err = c.Tips(ctx, puzzles...)
	if example := c.exampleFor(puzzles); err == nil && example != nil {
		f.example, err = answers.NewExample(ctx, c.Locale, *example)
	}
	return f, err
}

func (c *content) exampleFor(puzzles []puzzle.Puzzle) *puzzle.Puzzle {
	hardest := slices.MaxFunc(puzzles, func(p, q puzzle.Puzzle) int { return cmp.Compare(p.Level, q.Level) }).Level
	if i := slices.IndexFunc(c.Examples, func(p puzzle.Puzzle) bool { return p.Level == hardest }); i >= 0 {
		return &c.Examples[i]
	}
	return c.Example
}
