package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square/puzzle"
)

// MaxPerPage is the most puzzles on one page.
const MaxPerPage = block.MaxPerPage

// A Key is how much a worksheet or a book tells of the answers.
type Key uint8

// The keys.
const (
	Answers Key = iota // the finished squares
	Worked             // those, and the steps that lead to them
	NoKey
)

// Keys lists the keys, the default first.
func Keys() []Key { return []Key{Answers, Worked, NoKey} }

// String returns "answers", "worked" or "none".
func (k Key) String() string {
	if k > NoKey {
		return fmt.Sprintf("Key(%d)", uint8(k))
	}
	return [...]string{"answers", "worked", "none"}[k]
}

// typeScale returns how much larger type is on this paper than on A4. It grows
// more slowly than the page, so a larger paper holds more.
func (p Paper) typeScale() float64 {
	a4 := Paper{}.orA4()
	return math.Sqrt(math.Sqrt(p.Width * p.Height / (a4.Width * a4.Height)))
}

// printable returns the page within the margins of a loose sheet.
func (p Paper) printable() scene.Rect {
	return scene.Rect{W: p.Width, H: p.Height}.Inset(max(14*p.typeScale(), 12.5) * paperMM)
}

func (p Paper) page(description string) scene.Page {
	return scene.Page{Width: p.Width, Height: p.Height, Background: block.White, Description: description, Items: make([]scene.Item, 0, 96)}
}

// paperMostText is the most bytes in any one text of the user's.
const paperMostText = 20000

// paperWords are a text of the user's, and what to call it in an error.
type paperWords struct {
	about      Subject
	what, text string
}

// paperDocument checks the options that all printed matter has, and returns a
// document with no pages yet.
func paperDocument(paper Paper, dpi float64, voice block.Voice, title string, texts ...paperWords) (scene.Document, error) {
	if err := paper.check(); err != nil {
		return scene.Document{}, err
	}
	if dpi = cmp.Or(dpi, 150); !(dpi >= 1 && dpi <= 10000) {
		return scene.Document{}, &FitError{About: AboutSize, Cause: fmt.Sprintf("a page as a picture takes from 1 to 10,000 dots to the inch, not %v", dpi)}
	}
	for _, text := range append([]paperWords{{AboutTitle, "the title", title}}, texts...) {
		if len(text.text) > paperMostText {
			return scene.Document{}, &FitError{About: text.about, Cause: fmt.Sprintf("%s is too long: the limit is %d bytes", text.what, paperMostText)}
		}
		if err := typeset.Check(voice.Fonts, text.text); err != nil {
			return scene.Document{}, err
		}
	}
	return scene.Document{Title: title, Language: voice.String(), Scale: dpi / paperInch, Paper: true}, nil
}

func paperVoice(language words.Language, font *fonts.Face) block.Voice {
	return block.Voice{Language: language, Fonts: fonts.Set{Own: font}}
}

// checkPrintable refuses what neither a worksheet nor a book can be made of.
func checkPrintable(puzzles []puzzle.Puzzle, example *puzzle.Puzzle, perPage int, key Key) error {
	switch {
	case len(puzzles) == 0:
		return errors.New("there are no puzzles to print")
	case len(puzzles) > puzzle.MaxCount:
		return &FitError{About: AboutCount, Cause: fmt.Sprintf("%d puzzles are past the limit of %d for one document", len(puzzles), puzzle.MaxCount)}
	case perPage < 0 || perPage > MaxPerPage:
		return &FitError{About: AboutPerPage, Cause: fmt.Sprintf("a page holds from 1 to %d puzzles, not %d", MaxPerPage, perPage)}
	case key > NoKey:
		return fmt.Errorf("%v is not a kind of key", key)
	}
	for i, p := range puzzles {
		if err := block.Check(p); err != nil {
			return fmt.Errorf("puzzle %d %w", i+1, err)
		}
	}
	if example != nil {
		if err := block.Check(*example); err != nil {
			return fmt.Errorf("the example %w", err)
		}
	}
	return nil
}

// surveyExample readies a puzzle for setting as a worked example.
func surveyExample(ctx context.Context, voice block.Voice, example puzzle.Puzzle) (*block.Set, error) {
	set, err := block.Survey(ctx, voice, []puzzle.Puzzle{example}, false)
	if err != nil {
		return nil, err
	}
	return set, set.Explain(ctx)
}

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
