package square

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"sync"

	"example.com/magicsquare.git/square/internal/typed"
)

// ErrListTooLong is wrapped by ParseList's error for more numbers than it may take.
var ErrListTooLong = errors.New("the list is too long")

// rangeMark matches what stands between the ends of a range, with any spaces.
var rangeMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s*(?:\.\.\.?|…+|~|\bto\b)\s*`) })

// ParseList reads numbers parted by spaces, commas or semicolons, in the order
// given. "1..16" stands for every number from 1 to 16 in steps of 1, up or
// down. Where spaces alone part the numbers, "1 1/2" is two of them. More than
// most numbers are refused before they are made.
func ParseList(text string, most int) ([]Number, Notation, error) {
	text = strings.Trim(typed.Plain(text), "[]{}() \t\n")
	if strings.Contains(text, "..") || strings.ContainsAny(text, "…~t") {
		text = rangeMark().ReplaceAllString(text, "..")
	}
	var list []Number
	var seen spellings
	for item := range listItems(text) {
		first, step, count, err := parseRange(item, &seen)
		if err != nil {
			return nil, Fractions, err
		}
		if count.Cmp(Int(int64(max(most, 0)-len(list)))) > 0 {
			return nil, Fractions, fmt.Errorf("%w: %s takes it past the limit of %d numbers", ErrListTooLong, excerpt(item), most)
		}
		for range count.num {
			list, first = append(list, first), first.Add(step)
		}
	}
	if len(list) == 0 {
		return nil, Fractions, errors.New("the list has no numbers")
	}
	return list, seen.notation(), nil
}

// listItems yields the numbers and ranges of a list. Commas part them, unless
// semicolons do, or spaces do and no item has two: then they mark decimals.
func listItems(text string) iter.Seq[string] {
	separators := ",;|\t\n"
	if hasDecimalCommas(text) {
		text = strings.ReplaceAll(text, ",", ".")
	}
	punctuated := strings.ContainsAny(text, separators)
	return func(yield func(string) bool) {
		for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
			if _, _, err := parseNumber(part); punctuated && err == nil {
				part = strings.TrimSpace(part)
				if !yield(part) {
					return
				}
				continue
			}
			for item := range strings.FieldsSeq(part) {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// hasDecimalCommas reports whether text is like "0,5 1 1,5" or "0,5; 1; 1,5":
// several items, none with more than one comma, and that between digits.
func hasDecimalCommas(text string) bool {
	items := 0
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ;|\t\n", r) }) {
		before, after, found := strings.Cut(item, ",")
		if items++; found && (!isDigits(strings.TrimLeft(before, "+-")) || !isDigits(after)) {
			return false
		}
	}
	return items > 1
}

// parseRange reads a range, or a number as a range of one.
func parseRange(item string, seen *spellings) (first, step, count Number, err error) {
	from, to, isRange := strings.Cut(item, "..")
	if !isRange {
		to = from
	} else if from == "" || to == "" {
		return first, step, count, fmt.Errorf("%s is not a range: it needs both ends, as in 1..16", excerpt(item))
	}
	var ends [2]Number
	for i, text := range []string{from, to} {
		var in Notation
		if ends[i], in, err = ParseNumber(text); err != nil {
			if a, b, dashed := strings.Cut(item, "-"); dashed && isDigits(a) && isDigits(b) {
				err = fmt.Errorf("%w: a range is written %s..%s", err, shortened(a), shortened(b))
			}
			return first, step, count, err
		}
		seen.add(ends[i], in)
	}
	span, step := ends[1].Sub(ends[0]), Int(1)
	if !span.IsInt() {
		return first, step, count, fmt.Errorf("the range %s does not reach its end in steps of 1", excerpt(item))
	}
	if span.Sign() < 0 {
		span, step = span.Neg(), Int(-1)
	}
	return ends[0], step, span.Add(Int(1)), nil
}
