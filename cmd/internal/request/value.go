package request

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/square"
)

// A value is how an option's text gets into a Request.
type value struct {
	set     func(r *Request, text string) error
	choices func() []string
}

// parsed stores what parse makes of the text.
func parsed[T any](parse func(string) (T, error), field func(*Request) *T) value {
	return value{set: func(r *Request, text string) (err error) {
		*field(r), err = parse(text)
		return err
	}}
}

// asTyped is for a value that is used through Request.Text.
func asTyped() value {
	return value{set: func(_ *Request, text string) error {
		if text == "" {
			return errors.New("the value is empty")
		}
		return nil
	}}
}

// MaxText is the most characters in a title or any other text of the user's.
const MaxText = 4000

func text(field func(*Request) *string) value {
	return parsed(func(text string) (string, error) {
		if utf8.RuneCountInString(text) > MaxText {
			return "", &Error{Reason: PastLimit, Cause: fmt.Sprintf("the text is past the limit of %d characters", MaxText), Advice: "shorten it"}
		}
		return text, nil
	}, field)
}

// toggle is a switch. With no field, it is used through Request.has.
func toggle(field func(*Request) *bool) value {
	if field == nil {
		field = func(*Request) *bool { return new(bool) }
	}
	return parsed(parseSwitch, field)
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "", "true", "on", "yes", "1":
		return true, nil
	case "false", "off", "no", "0":
		return false, nil
	}
	return false, &Error{Reason: Unreadable, Cause: quote(text) + " is neither true nor false", Advice: "give the flag alone, or leave it out"}
}

func number(field func(*Request) **square.Number) value {
	return value{set: func(r *Request, text string) error {
		x, notation, err := square.ParseNumber(text)
		if err != nil {
			return &Error{Reason: Unreadable, Cause: err.Error(), Err: err, Advice: "write a number such as 12, -3, 0.5 or 3/8"}
		}
		*field(r) = &x
		r.noteSpelling(notation, x)
		return nil
	}}
}

// noteSpelling lets the way that numbers were typed choose how they are shown.
func (r *Request) noteSpelling(notation square.Notation, numbers ...square.Number) {
	if notation == square.Decimals {
		r.numbers.Notation = notation
		return
	}
	for _, x := range numbers {
		r.fractions = r.fractions || !x.IsInt()
	}
}

// positive is a whole number from 1 up to a limit.
func positive(most int, field func(*Request) *int) value {
	return parsed(func(text string) (int, error) { return parseInteger(text, 1, most) }, field)
}

func parseInteger(text string, least, most int) (int, error) {
	x, _, err := square.ParseNumber(text)
	if errors.Is(err, square.ErrNotNumber) || err == nil && !x.IsInt() {
		return 0, &Error{Reason: Unreadable, Cause: quote(text) + " is not a whole number"}
	}
	v, err := within(text, x, err, float64(least), float64(most))
	return int(v), err
}

func measure(least, most float64, field func(*Request) *float64) value {
	return parsed(func(text string) (float64, error) {
		x, _, err := square.ParseNumber(text)
		if errors.Is(err, square.ErrNotNumber) {
			return 0, err
		}
		return within(text, x, err, least, most)
	}, field)
}

// within returns a parsed number if it is in range. One that failed to parse
// for its length is out of range.
func within(text string, x square.Number, tooLong error, least, most float64) (float64, error) {
	v := x.Float64()
	if tooLong != nil {
		v = math.Inf(1)
	}
	spell := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	switch {
	case v < least:
		return 0, &Error{Reason: PastLimit, Cause: fmt.Sprintf("%s is less than %s", quote(text), spell(least)), Try: []Setting{{Value: spell(least)}}}
	case v > most:
		return 0, &Error{Reason: PastLimit, Cause: fmt.Sprintf("%s is past the limit of %s", quote(text), spell(most)), Advice: "give at most " + spell(most)}
	}
	return v, nil
}

func namesOf[T fmt.Stringer](all func() []T) func() []string {
	return func() []string {
		var names []string
		for _, v := range all() {
			names = append(names, v.String())
		}
		return names
	}
}

func choice[T fmt.Stringer](all func() []T, field func(*Request) *T) value {
	v := parsed(func(text string) (T, error) { return choose(all, text) }, field)
	v.choices = namesOf(all)
	return v
}

// choose finds a choice by name, whatever its case, hyphens and spaces.
func choose[T fmt.Stringer](all func() []T, text string) (T, error) {
	bare := strings.NewReplacer("-", "", "_", "", " ", "")
	for _, v := range all() {
		if strings.EqualFold(bare.Replace(v.String()), bare.Replace(text)) {
			return v, nil
		}
	}
	var none T
	return none, notAChoice(text, namesOf(all)())
}

func notAChoice(text string, names []string) *Error {
	refusal := &Error{Reason: Unreadable, Cause: quote(text) + " is not one of the choices", Advice: "choose " + either(names)}
	if near, ok := nearest(text, names); ok {
		refusal.Advice = "did you mean " + near + "? The choices are " + strings.Join(names, ", ")
	}
	return refusal
}
