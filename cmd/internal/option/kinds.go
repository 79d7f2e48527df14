package option

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// A Kind is the sort of value that an option takes.
type Kind uint8

// The kinds.
const (
	Words   Kind = iota // any text, or one of the option's choices
	Switch              // none: it is on or off
	Integer             // a whole number from 1
	Prose               // the user's own text, to be printed
	File                // the name of a file, which no request from the page may give
)

// A value is how an option's text is read and stored.
type value struct {
	Kind    Kind
	Choices []string // the values that it takes or, if it takes others too, its named ones
	set     func(text string) error
}

func (v value) offering(choices []string) value {
	v.Choices = choices
	return v
}

func (v value) of(kind Kind) value {
	v.Kind = kind
	return v
}

// parsed stores what parse makes of the text.
func parsed[T any](field *T, parse func(string) (T, error)) value {
	return value{set: func(text string) (err error) {
		*field, err = parse(text)
		return err
	}}
}

// appended adds what parse makes of the text to a list.
func appended[T any](list *[]T, parse func(string) (T, error)) value {
	return value{set: func(text string) error {
		item, err := parse(text)
		*list = append(*list, item)
		return err
	}}
}

// asTyped is for a value that is used through Values.Text.
func asTyped() value {
	return value{set: func(text string) error {
		if text == "" {
			return message.New("value.empty")
		}
		return nil
	}}
}

func file() value { return asTyped().of(File) }

func text(field *string) value {
	return parsed(field, func(text string) (string, error) { return text, nil }).of(Prose)
}

func toggle(field *bool) value { return parsed(field, parseSwitch).of(Switch) }

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "", "true", "on", "yes", "1":
		return true, nil
	case "false", "off", "no", "0":
		return false, nil
	}
	return false, &Refusal{Cause: message.New("value.switch", message.Quote(text)), Tip: message.Key("fix.switch")}
}

// ParseSwitch reads the value of a switch that is no option, such as --help.
func ParseSwitch(name Name, text string) (bool, error) {
	on, err := parseSwitch(text)
	if err != nil {
		return false, Option{Name: name}.refuse(Make, err)
	}
	return on, nil
}

// count is a whole number from 1 up to a limit.
func count(field *int, most int) value {
	return parsed(field, func(text string) (int, error) { return parseInteger(text, 1, most) }).of(Integer)
}

func parseInteger(text string, least, most int) (int, error) {
	x, _, err := square.ParseNumber(text)
	if errors.Is(err, square.ErrNotNumber) || err == nil && !x.IsInt() {
		return 0, &Refusal{Cause: message.New("value.whole", message.Quote(text)),
			Advice: message.New("fix.whole", message.Int(least), message.Int(most))}
	}
	v, err := parseMeasure(text, float64(least), float64(most))
	return int(v), err
}

func measure(field *float64, least, most float64) value {
	return parsed(field, func(text string) (float64, error) { return parseMeasure(text, least, most) })
}

func parseMeasure(text string, least, most float64) (float64, error) {
	x, _, err := square.ParseNumber(text)
	v := x.Float64()
	switch {
	case errors.Is(err, square.ErrNotNumber):
		return 0, err
	case err != nil: // it has too many digits
		v = math.Inf(1)
	}
	spell := func(v float64) message.Text { return message.Text(strconv.FormatFloat(v, 'f', -1, 64)) }
	switch {
	case v < least:
		return 0, &Refusal{Reason: PastLimit, Cause: message.New("value.small", message.Quote(text), spell(least)),
			Try: []Setting{{Value: string(spell(least))}}}
	case v > most:
		return 0, &Refusal{Reason: PastLimit, Cause: message.New("value.large", message.Quote(text), spell(most)),
			Advice: message.New("fix.at-most", spell(most))}
	}
	return v, nil
}

func namesOf[T fmt.Stringer](all []T) []string {
	names := make([]string, len(all))
	for i, v := range all {
		names[i] = v.String()
	}
	return names
}

func choice[T fmt.Stringer](field *T, all []T) value {
	return parsed(field, func(text string) (T, error) { return choose(all, text) }).offering(namesOf(all))
}

// choose finds a choice by name, whatever its case, hyphens and spaces.
func choose[T fmt.Stringer](all []T, text string) (T, error) {
	bare := strings.NewReplacer("-", "", "_", "", " ", "")
	for _, v := range all {
		if strings.EqualFold(bare.Replace(v.String()), bare.Replace(text)) {
			return v, nil
		}
	}
	var none T
	return none, notAChoice(text, namesOf(all))
}

// notAChoice refuses a word that is none of the names, and suggests the nearest.
func notAChoice(text string, names []string) *Refusal {
	choices := message.Texts(names)
	r := &Refusal{Cause: message.New("value.choice", message.Quote(text)),
		Tip: message.New("fix.choose", message.Either(choices...))}
	if near, ok := nearest(text, names); ok {
		r.Tip = message.New("fix.meant-choice", message.Text(near), message.List(choices...))
	}
	return r
}
