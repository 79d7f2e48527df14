package render

import (
	"cmp"
	"context"
	"strconv"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
)

// A Key is how much a worksheet or a book tells of the answers.
type Key uint8

// The keys.
const (
	Answers Key = iota // the finished squares
	Worked             // those, and the steps that lead to them
	NoKey
)

var keyNames = [...]string{Answers: "answers", Worked: "worked", NoKey: "none"}

// Keys lists the keys, the default first.
func Keys() []Key { return []Key{Answers, Worked, NoKey} }

// String returns "answers", "worked" or "none".
func (k Key) String() string { return enumName("Key", k, keyNames[:]) }

// keyColumn sets the answers of a set of puzzles, worked or plain.
func keyColumn(ctx context.Context, set *block.Set, kit block.Kit, key Key, opts block.KeyOptions) (block.Column, error) {
	if err := set.FindRivals(ctx); err != nil {
		return nil, err
	}
	var column block.Column
	var fits bool
	switch {
	case key == Worked:
		if err := set.Explain(ctx); err != nil {
			return nil, err
		}
		column, fits = set.Worked(ctx, kit, opts)
	case opts.Refer == nil:
		column, fits = set.CompactAnswers(kit, opts)
	default:
		column, fits = set.Answers(kit, opts)
	}
	if !fits {
		return nil, cmp.Or(ctx.Err(), unfitOnPaper("the answers"))
	}
	return column, ctx.Err()
}

// checkLength refuses a document that has so many pages before its key, if the
// key, on pages with the given room, is sure to take it past the limit.
func checkLength(ctx context.Context, pages int, key Key, kit block.Kit, room scene.Rect, sets ...*block.Set) error {
	for i := 0; key == Worked && i < len(sets) && pages <= MaxPages; i++ {
		least, err := sets[i].LeastWorkedPages(ctx, kit, room.W, room.H)
		if err != nil {
			return err
		}
		pages += least
	}
	if pages > MaxPages {
		return pastMaxPages()
	}
	return nil
}

func seedLabel(voice block.Voice, seed *uint64) string {
	if seed == nil {
		return ""
	}
	return voice.Say("key.seed", strconv.FormatUint(*seed, 10))
}
