package request

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// This file reads the values that have a syntax of their own.

// cutTimes splits "4x4" or "1200×630".
func cutTimes(text string) (before, after string, found bool) {
	return strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(text), "x")
}

func setOrder(r *Request, text string) error {
	order, err := parseOrder(text)
	r.orders = append(r.orders, order)
	return err
}

// parseOrder leaves orders that have no square, such as 0 and 2, to be refused
// by whatever is asked to build one, which knows the reason.
func parseOrder(text string) (int, error) {
	side := text
	if rows, columns, ok := cutTimes(text); ok && rows == columns {
		side = rows
	}
	order, err := parseInteger(side, -square.MaxOrder, square.MaxOrder)
	if refusal := new(Error); errors.As(err, &refusal) {
		refusal.Cause, refusal.Try = "the order "+refusal.Cause, nil
		refusal.Advice = fmt.Sprintf("the order is the side of the square: 1, or 3 to %d", square.MaxOrder)
		if near, ok := nearest(text, append(namesOf(Commands)()[1:], "help", "completion")); ok {
			refusal.Advice = "did you mean `magicsquare " + near + "`?"
		}
	}
	return order, err
}

func setSeed(r *Request, text string) (err error) {
	if r.seed, err = strconv.ParseUint(strings.TrimSpace(text), 10, 64); err != nil {
		return &Error{Reason: Unreadable, Cause: quote(text) + " is not a seed", Advice: "give a whole number of up to 19 digits, such as 42"}
	}
	return nil
}

// MaxListed is the most numbers in --numbers: those of a square of order 1,001.
const MaxListed = 1001 * 1001

func setNumbers(r *Request, text string) error {
	list, notation, err := square.ParseList(text, MaxListed)
	r.numbers.List = list
	r.noteSpelling(notation, list...)
	return err
}

func setDate(r *Request, text string) error {
	day, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(strings.TrimSpace(text)))
	if err != nil {
		return &Error{Reason: Unreadable, Cause: quote(text) + " is not a date written year-month-day", Try: []Setting{{Value: "2012-03-14"}}}
	}
	r.numbers.Date = &puzzle.Date{Year: day.Year(), Month: int(day.Month()), Day: day.Day()}
	return nil
}

func setLevels(r *Request, text string) error {
	for name := range strings.SplitSeq(text, ",") {
		level, err := choose(puzzle.Levels, name)
		if err != nil {
			return err
		}
		r.levels = append(r.levels, level)
	}
	slices.Sort(r.levels)
	return nil
}

func addSection(r *Request, text string) error {
	fields := strings.Split(text, ":")
	if len(fields) == 2 { // only the task of filling in has levels
		fields = []string{fields[0], "", fields[1]}
	}
	if len(fields) != 3 {
		return &Error{Reason: Unreadable, Cause: quote(text) + " is not ORDER:LEVEL:COUNT", Try: []Setting{{Value: "4:hard:40"}}}
	}
	var part puzzle.Part
	var err error
	if part.Order, err = parseOrder(fields[0]); err != nil {
		return err
	}
	if fields[1] != "" {
		if part.Level, err = choose(puzzle.Levels, fields[1]); err != nil {
			return err
		}
	}
	part.Count, err = parseInteger(fields[2], 1, puzzle.MaxCount)
	r.sections = append(r.sections, part)
	return err
}

// LanguageOf finds the language for a tag such as zh-Hans, zh_TW or en-GB.
func LanguageOf(tag string) (words.Language, bool) {
	tag = strings.ToLower(strings.ReplaceAll(strings.TrimSpace(tag), "_", "-"))
	// People and browsers name Chinese by region, and the words go by script.
	switch base, region, _ := strings.Cut(tag, "-"); {
	case base != "zh" || strings.HasPrefix(region, "han"):
	case region == "tw" || region == "hk" || region == "mo":
		tag = "zh-hant"
	default:
		tag = "zh-hans"
	}
	for _, l := range words.Languages() {
		if strings.HasPrefix(tag+"-", strings.ToLower(l.String())+"-") {
			return l, true
		}
	}
	return "", false
}

func setLanguage(r *Request, text string) error {
	var ok bool
	if r.figure.Language, ok = LanguageOf(text); !ok {
		return notAChoice(text, namesOf(words.Languages)())
	}
	return nil
}

func setPaper(r *Request, text string) (err error) {
	if r.sheet.Paper, err = render.ParsePaper(text); err != nil {
		if near, ok := nearest(text, render.Papers()); ok && !strings.ContainsAny(text, "x×") {
			return &Error{Reason: Unreadable, Cause: err.Error(), Advice: "did you mean " + near + "?"}
		}
	}
	return err
}

func setSize(r *Request, text string) (err error) {
	width, height, canvas := cutTimes(strings.TrimSuffix(text, "px"))
	if r.figure.Size, err = parseInteger(width, 1, render.MaxPixels); err == nil && canvas {
		r.figure.Height, err = parseInteger(height, 1, render.MaxPixels)
	}
	return err
}

func setBackground(r *Request, text string) (err error) {
	if r.figure.Transparent = strings.EqualFold(text, "transparent") || strings.EqualFold(text, "none"); !r.figure.Transparent {
		r.figure.Background, err = render.ParseColor(text)
	}
	return err
}

func addHighlight(r *Request, text string) error {
	highlight, err := render.ParseHighlight(text)
	r.figure.Highlights = append(r.figure.Highlights, highlight)
	return err
}

func setPace(r *Request, text string) (err error) {
	if r.pace, err = time.ParseDuration(text); err != nil {
		r.pace, err = time.ParseDuration(text + "s")
	}
	if err != nil || r.pace < 20*time.Millisecond || r.pace > time.Minute {
		return &Error{Reason: Unreadable, Cause: quote(text) + " is not a time from 0.02s to 60s", Try: []Setting{{Value: "0.8s"}}}
	}
	return nil
}

// views are those that make one picture. The output's name chooses frames.
func views() []render.View { return []render.View{render.Diagram, render.Panels} }

// A stride is how much of a Siamese walk one step shows.
type stride uint8

const (
	byMove stride = iota
	byRun
)

func strides() []stride { return []stride{byMove, byRun} }

func (s stride) String() string { return [...]string{byMove: "move", byRun: "run"}[s] }
