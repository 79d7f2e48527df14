package square

import (
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/internal/cell"
)

// ErrListTooLong is wrapped by ParseList's error for more numbers than it may take.
var ErrListTooLong = errors.New("the list is too long")

var (
	// rangeMark matches what stands between the ends of a range, with any spaces.
	rangeMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s*(?:\.\.\.?|…+|~|\bto\b)\s*`) })
	// zeroGroup matches three digits that only make sense as part of a longer number.
	zeroGroup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d[ ,]0\d\d\b`) })
)

// ParseList reads numbers parted by spaces, commas or semicolons, in the order
// given. "1..16" stands for every number from 1 to 16 in steps of 1, up or
// down. Where spaces alone part the numbers, "1 1/2" is two of them. More than
// most numbers are refused before they are made. The notation is Fractions or Decimals.
func ParseList(text string, most int) ([]Number, Notation, error) {
	list, in, err := ReadList(text, most)
	return list, in.plainFor(store{numbers: list}), err
}

// ReadList is ParseList, but returns a notation that writes the numbers as they were typed.
func ReadList(text string, most int) ([]Number, Notation, error) {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	text = strings.TrimSpace(strings.Join(mapped(lines, cell.Plain), "\t"))
	if inner := strings.Trim(text, "[]{}() \t"); !strings.ContainsAny(inner, "[]{}()") {
		text = inner
	}
	if strings.Contains(text, "..") || strings.ContainsAny(text, "…~t") {
		text = rangeMark().ReplaceAllString(text, "..")
	}
	items := listItems(text)
	var spelling cell.Spelling
	for item := range items {
		spelling |= cell.Read(item, cell.Point).Spelling
	}
	var list []Number
	var seen spellings
	for item := range items {
		first, step, count, err := parseRange(item, spelling, &seen)
		if err != nil {
			return nil, Fractions, err
		}
		if count.Cmp(Int(int64(max(most, 0)-len(list)))) > 0 {
			tooLong := message.New("read.long-list", excerpt(item), message.Int(most), message.Of(ErrListTooLong))
			return nil, Fractions, tooLong
		}
		for range count.num {
			list, first = append(list, first), first.Add(step)
		}
	}
	if len(list) == 0 {
		return nil, Fractions, message.New("read.empty-list")
	}
	return list, seen.notation(), nil
}

// listItems yields the numbers and ranges of a list. Digits in threes are
// numbers of their own, unless some three, such as 000, cannot be.
func listItems(text string) iter.Seq[string] {
	grouped := (strings.Contains(text, " 0") || strings.Contains(text, ",0")) && zeroGroup().MatchString(text)
	if grouped {
		text = strings.ReplaceAll(text, ", ", "; ")
	}
	marks := ",;|\t"
	if hasCommasInside(text, grouped) {
		marks = marks[1:]
	}
	punctuated := strings.ContainsAny(text, marks)
	return func(yield func(string) bool) {
		for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(marks, r) }) {
			items := strings.FieldsSeq(part)
			v := cell.Read(part, cell.Point)
			if punctuated && v.Kind == cell.Number && (grouped || v.Spelling&cell.Grouped == 0) {
				items = slices.Values([]string{strings.TrimSpace(part)})
			}
			for item := range items {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// hasCommasInside reports whether text is like "0,5 1 1,5" or "0,5; 1; 1,5":
// several items, of which each with a comma is a number.
func hasCommasInside(text string, grouped bool) bool {
	items := 0
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ;|\t", r) }) {
		commas := strings.Count(item, ",")
		if commas > 1 && !grouped || commas > 0 && cell.Read(item, cell.Point).Kind != cell.Number {
			return false
		}
		items++
	}
	return items > 1
}

// parseRange reads a range, or a number as a range of one. spelling is that of the whole list.
func parseRange(item string, spelling cell.Spelling, seen *spellings) (first, step, count Number, err error) {
	from, to, isRange := strings.Cut(item, "..")
	if !isRange {
		to = from
	} else if from == "" || to == "" {
		return first, step, count, message.New("read.open-range", excerpt(item))
	}
	mark, sure := spelling.Mark()
	var ends [2]Number
	for i, text := range []string{from, to} {
		v := cell.Read(text, mark)
		if err := numberError(text, v, sure); err != nil {
			if a, b, dashed := strings.Cut(item, "-"); dashed && cell.IsDigits(a) && cell.IsDigits(b) {
				err = message.New("read.dashed-range", message.Of(err), message.Text(shortened(a)+".."+shortened(b)))
			}
			return first, step, count, err
		}
		ends[i] = ends[0]
		if i == 0 || isRange {
			ends[i] = seen.add(v)
		}
	}
	span, step := ends[1].Sub(ends[0]), Int(1)
	if !span.IsInt() {
		return first, step, count, message.New("read.uneven-range", excerpt(item))
	}
	if span.Sign() < 0 {
		span, step = span.Neg(), Int(-1)
	}
	return ends[0], step, span.Add(Int(1)), nil
}
