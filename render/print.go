package render

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/answers"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square/puzzle"
)

// MaxPerPage is the most puzzles on one page.
const MaxPerPage = paper.MaxPerPage // 12

// A Key is how much a worksheet or a book tells of the answers.
type Key uint8

// The keys.
const (
	Answers Key = Key(answers.Plain)  // the finished squares
	Worked  Key = Key(answers.Worked) // those, and the steps that lead to them
	NoKey   Key = Key(answers.None)
)

// Keys lists the keys, the default first.
func Keys() []Key { return []Key{Answers, Worked, NoKey} }

// String returns "answers", "worked" or "none".
func (k Key) String() string { return enumName("Key", k, []string{"answers", "worked", "none"}) }

// newPrinted checks the options that sheets, books and posters all have, and
// returns a document with no pages yet.
func newPrinted(p Paper, dpi float64, locale block.Locale, title string) (scene.Document, error) {
	doc, err := paper.NewDocument(p.size(), dpi, locale.Language, locale.Fonts, title)
	return doc, cmp.Or(checkLanguage(locale.Language), err)
}

// checkPuzzles refuses what neither a worksheet nor a book can be made of.
func checkPuzzles(puzzles []puzzle.Puzzle, example *puzzle.Puzzle, perPage int, key Key) error {
	switch {
	case len(puzzles) == 0:
		return message.New("print.no-puzzles")
	case len(puzzles) > puzzle.MaxCount:
		return fit.Refuse(fit.AboutCount, "print.count", message.Int(len(puzzles)), message.Int(puzzle.MaxCount))
	case perPage < 0 || perPage > MaxPerPage:
		return fit.Refuse(fit.AboutPerPage, "print.per-page", message.Int(MaxPerPage), message.Int(perPage))
	case key > NoKey:
		return fmt.Errorf("%v is not a kind of key", key)
	}
	for i, p := range puzzles {
		if err := checkPuzzle(p, message.New("print.which.puzzle", message.Int(i+1))); err != nil {
			return err
		}
	}
	if example != nil {
		return checkExamples(*example)
	}
	return nil
}

func checkExamples(examples ...puzzle.Puzzle) (err error) {
	for _, p := range examples {
		err = cmp.Or(err, checkPuzzle(p, message.New("print.which.example")))
	}
	return err
}

func checkPuzzle(p puzzle.Puzzle, which *message.Message) error {
	switch {
	case p.Clues == nil || p.Clues.Order() < 1:
		return errors.New(which.Error() + " has no grid")
	case p.Clues.Order() > puzzle.MaxOrder:
		return message.New("print.order", which, message.Int(p.Clues.Order()), message.Int(puzzle.MaxOrder))
	case p.Answer != nil && p.Answer.Order() != p.Clues.Order():
		return errors.New(which.Error() + " has an answer of another order")
	case int(p.Task) >= len(task.All):
		return errors.New(which.Error() + " has an unknown task")
	case task.Of(p.Task).Prove != nil: // its key is worked out from its parts, which must agree
		inner := asked.Of(p)
		if task.Of(p.Task).Prove(&inner) != nil || p.Task == puzzle.Questions && p.Questions == nil {
			return errors.New(which.Error() + " is not one of its task")
		}
	}
	return nil
}
