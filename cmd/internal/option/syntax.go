package option

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// This file reads the values that have a syntax of their own.

// notLike refuses a text for its syntax, and gives a sample of the right one.
func notLike(cause message.Key, text, sample string) *Refusal {
	return &Refusal{Cause: message.New(cause, message.Quote(text)), Try: []Setting{{Value: sample}}}
}

// cutTimes splits "4x4" or "1200×630".
func cutTimes(text string) (before, after string, found bool) {
	return strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(text), "x")
}

// parseOrder leaves orders that have no square, such as 0 and 2, to be refused
// by whatever is asked to build one, which knows the reason.
func parseOrder(text string) (int, error) {
	side := text
	if rows, columns, ok := cutTimes(text); ok && rows == columns && rows != "" {
		side = rows
	}
	order, err := parseInteger(side, -square.MaxOrder, square.MaxOrder)
	if r, ok := errors.AsType[*Refusal](err); ok {
		r.Cause, r.Try = message.New("value.order", r.Cause), nil
		r.Advice = message.New("fix.order", message.Int(square.MaxOrder))
		if near, ok := nearest(text, append(namesOf(Commands()[1:]), "help", "completion")); ok {
			r.Tip = message.New("fix.meant", message.Text("`magicsquare "+near+"`"))
		}
	}
	return order, err
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, &Refusal{Cause: message.New("value.seed", message.Quote(text)), Advice: message.Key("fix.seed")}
	}
	return seed, nil
}

func parseDate(text string) (*puzzle.Date, error) {
	day, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(strings.TrimSpace(text)))
	if err != nil {
		return nil, notLike("value.date", text, "2012-03-14")
	}
	return &puzzle.Date{Year: day.Year(), Month: int(day.Month()), Day: day.Day()}, nil
}

var commonEncodings = []decode.Encoding{decode.UTF8, decode.UTF16, decode.Windows1252, decode.GBK, decode.Big5}

// parseEncoding takes the common ones as loosely as any choice, and the rest by their labels.
func parseEncoding(text string) (decode.Encoding, error) {
	if e, err := choose(commonEncodings, text); err == nil {
		return e, nil
	}
	return decode.Parse(text)
}

func parseLevels(text string) ([]puzzle.Level, error) {
	var levels []puzzle.Level
	for name := range strings.SplitSeq(text, ",") {
		level, err := choose(puzzle.Levels(), name)
		if err != nil {
			return nil, err
		}
		levels = append(levels, level)
	}
	slices.Sort(levels)
	return levels, nil
}

func parsePaper(text string) (render.Paper, error) {
	paper, err := render.ParsePaper(text)
	if near, ok := nearest(text, render.Papers()); err != nil && ok && !strings.ContainsAny(text, "x×") {
		return paper, &Refusal{Cause: message.Of(err), Advice: message.New("fix.meant", message.Text(near))}
	}
	return paper, err
}

// LanguageOf finds the language for a tag such as zh-Hans, zh_TW, en-GB or en_US.UTF-8, or for
// its own name, such as Deutsch. If there is none, it returns English.
func LanguageOf(text string) (words.Language, bool) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), ".")
	wish, all := language.Make(text), words.Languages()
	tags := make([]language.Tag, len(all))
	for i, l := range all {
		if strings.EqualFold(text, l.Say("language")) {
			return l, true
		}
		tags[i] = language.Make(l.String())
	}
	_, i, _ := language.NewMatcher(tags).Match(wish)
	// The matcher also offers a language that speakers of another are likely to know.
	asked, _, _ := wish.Raw()
	found, _ := tags[i].Base()
	if asked != found {
		return words.English, false
	}
	return all[i], true
}

func parseLanguage(text string) (words.Language, error) {
	l, ok := LanguageOf(text)
	if !ok {
		return "", notAChoice(text, namesOf(words.Languages()))
	}
	return l, nil
}
