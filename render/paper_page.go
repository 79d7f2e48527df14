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

// typeScale returns how much larger type is on this paper than on A4. It grows
// more slowly than the page, so a larger paper holds more.
func (p Paper) typeScale() float64 {
	a4 := Paper{}.orA4()
	return math.Sqrt(math.Sqrt(p.Width * p.Height / (a4.Width * a4.Height)))
}

// printable returns the page within the margins of a loose sheet.
func (p Paper) printable() scene.Rect {
	return scene.Rect{W: p.Width, H: p.Height}.Inset(max(14*p.typeScale(), 12.5) * millimetre)
}

func (p Paper) page(description string) scene.Page {
	return scene.Page{Width: p.Width, Height: p.Height, Background: block.White, Description: description, Items: make([]scene.Item, 0, 96)}
}

// mostTextBytes is the most bytes in any one text of the user's.
const mostTextBytes = 20000

// userText are a text of the user's, and what to call it in an error.
type userText struct {
	about      Subject
	what, text string
}

// newPrintedDocument checks the options that all printed matter has, and returns a
// document with no pages yet.
func newPrintedDocument(paper Paper, dpi float64, voice block.Voice, title string, texts ...userText) (scene.Document, error) {
	if err := paper.check(); err != nil {
		return scene.Document{}, err
	}
	if err := checkLanguage(voice.Language); err != nil {
		return scene.Document{}, err
	}
	if dpi = cmp.Or(dpi, 150); !(dpi >= 1 && dpi <= 10000) {
		return scene.Document{}, &FitError{About: AboutSize, Cause: fmt.Sprintf("a page as a picture takes from 1 to 10,000 dots to the inch, not %v", dpi)}
	}
	for _, text := range append([]userText{{AboutTitle, "the title", title}}, texts...) {
		if len(text.text) > mostTextBytes {
			return scene.Document{}, &FitError{About: text.about, Cause: fmt.Sprintf("%s is too long: the limit is %d bytes", text.what, mostTextBytes)}
		}
		if err := typeset.Check(voice.Fonts, text.text); err != nil {
			return scene.Document{}, err
		}
	}
	return scene.Document{Title: title, Language: voice.String(), Scale: dpi / inch, Paper: true}, nil
}

func newVoice(language words.Language, font *fonts.Face) block.Voice {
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
