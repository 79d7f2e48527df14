// Package answers sets the key to a set of puzzles: rows of finished squares, or
// worked solutions.
package answers

import (
	"cmp"
	"context"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/square/puzzle"
)

// A Kind is how much a key tells.
type Kind uint8

// The kinds, which package render publishes and explains.
const (
	Plain Kind = iota
	Worked
	None
)

// A Key is the answers to a set. It works them out when it is first set, and
// keeps them for any other paper.
type Key struct {
	*card.Set
	NamesLevels bool // under each answer; set it before the first Column

	kind            Kind
	example, solved bool
	totals, remarks block.Samples
	several         []bool // by puzzle: it has more answers than the one given
	workings        []working
}

// New returns a key of a kind.
func New(set *card.Set, kind Kind) *Key { return &Key{Set: set, kind: kind} }

// explain returns a worked key to puzzles whose other answers are of no concern.
func explain(ctx context.Context, locale block.Locale, example bool, puzzles ...puzzle.Puzzle) (*Key, error) {
	set, err := card.Measure(ctx, locale, puzzles, card.Extras{})
	if err != nil {
		return nil, err
	}
	k := &Key{Set: set, kind: Worked, example: example}
	return k, k.solve(ctx, false)
}

// Options say how answers are to be set.
type Options struct {
	Width, Height float64 // of a page's room
	Groups        []Group
	// References lead back to the puzzles. Answers that have them are a book's,
	// and run on from one set to the next; those without take the fewest pages.
	References *block.References
	Sheet      *card.Layout // of the puzzles, which the answers of a lone sheet follow; it may be nil
}

func (o Options) inBook() bool { return o.References != nil }

// Column sets the answers, or refuses if they would not be legible.
func (k *Key) Column(ctx context.Context, styles block.Styles, opts Options) (block.Column, error) {
	if !k.solved {
		if err := k.solve(ctx, true); err != nil {
			return nil, err
		}
	}
	var column block.Column
	switch l := k.newLayout(styles, opts); {
	case k.kind == Worked:
		column = l.worked(ctx)
	case opts.inBook():
		column = l.runningRows()
	default:
		column = l.compactRows()
	}
	if column == nil {
		return nil, cmp.Or(ctx.Err(), paper.TooSmall("print.small.answers"))
	}
	return column, ctx.Err()
}

// Legend returns what a reader of plain or worked answers must know, which may be nothing.
func (k *Key) Legend(worked bool) string {
	var ofSteps, ofAnswers []string
	for _, t := range k.Tasks {
		if worked && t.WorkedLegend != "" {
			ofSteps = append(ofSteps, t.WorkedLegend.In(k.String()))
		}
		if t.Legend != "" {
			ofAnswers = append(ofAnswers, t.Legend.In(k.String()))
		}
	}
	return k.Sentences(append(ofSteps, ofAnswers...)...)
}

// solve works out what the key says. It can look for other answers than a
// puzzle's own, which only one without a level may have.
func (k *Key) solve(ctx context.Context, findOthers bool) error {
	k.several, k.workings = make([]bool, len(k.Puzzles)), make([]working, len(k.Puzzles))
	err := k.Each(ctx, func(i int) (err error) {
		p := k.Puzzles[i]
		if findOthers && task.Of(p.Task).Deduced && p.Level == puzzle.Unrated && p.Answer != nil {
			solution, err := puzzle.Solve(ctx, p.Clues, p.Rules, puzzle.SolveOptions{})
			if err != nil {
				return err
			}
			k.several[i] = solution.Result == puzzle.Several || solution.Result == puzzle.Infinite
		}
		if k.kind == Worked {
			k.workings[i], err = k.work(ctx, p)
		}
		if k.several[i] {
			k.workings[i].steps = append(k.workings[i].steps, k.Say("key.several"))
		}
		return err
	})
	for i, p := range k.Puzzles {
		k.totals.Add(k.Locale, k.totalOf(p).String())
		k.remarks.Add(k.Locale, k.remark(i))
	}
	k.solved = err == nil
	return err
}

// levelName returns that of puzzle i, if the key is to name it.
func (k *Key) levelName(i int) string {
	if !k.NamesLevels {
		return ""
	}
	return k.Level(k.Puzzles[i].Level)
}

// remark returns what the grid of answer i does not show.
func (k *Key) remark(i int) string { return block.JoinLabels(k.levelName(i), k.caveat(i)) }

func (k *Key) caveat(i int) string {
	p := k.Puzzles[i]
	switch {
	case p.Answer == nil:
		return k.Say("key.none")
	case k.several[i]:
		return k.Say("key.several")
	}
	if remark := task.Of(p.Task).Remark(asked.Of(p)); remark != nil {
		return remark.In(k.String())
	}
	return ""
}

// totalOf returns the face of a puzzle's total, if that is known.
func (k *Key) totalOf(p puzzle.Puzzle) face.Face {
	if total := asked.Total(p); !total.IsBlank() {
		return face.Of(total, p.Clues.Notation()).Local(k.String())
	}
	return nil
}
