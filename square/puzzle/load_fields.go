package puzzle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/magicsquare.git/square"
)

// A savedPuzzle keeps its numbers as raw text, which is many times quicker to
// read by hand than through encoding/json, and loses no digits.
type savedPuzzle struct {
	Order, Copy           int
	Task, Level, Notation string
	Cells, Answer         json.RawMessage
	Rules                 struct {
		Sum, Numbers, Min, Max json.RawMessage
		Kind                   string
		Distinct               bool
	}
}

func decodePuzzle(text []byte) (Puzzle, error) {
	var s savedPuzzle
	err := json.Unmarshal(text, &s)
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Puzzle{}, fmt.Errorf("%s cannot be a JSON %s", strings.ToLower(e.Field), e.Value)
	} else if err != nil {
		return Puzzle{}, err
	}
	var r fieldReader
	if s.Notation == "decimals" {
		r.in = square.Decimals
	}
	p := Puzzle{
		Task:  named(&r, "task", s.Task, Tasks()),
		Level: named(&r, "level", s.Level, Levels()),
		Copy:  max(s.Copy, 1),
		Rules: Rules{
			Sum: r.single("sum", s.Rules.Sum), Numbers: r.list("numbers", s.Rules.Numbers),
			Kind: named(&r, "kind", s.Rules.Kind, Kinds()), Distinct: s.Rules.Distinct,
			Min: r.single("min", s.Rules.Min), Max: r.single("max", s.Rules.Max),
		},
	}
	clues, answer := r.grid("cells", s.Cells), r.grid("answer", s.Answer)
	switch {
	case r.err != nil:
		return p, r.err
	case clues == nil:
		return p, errors.New("it has no cells")
	case s.Order != 0 && s.Order*s.Order != len(clues):
		return p, fmt.Errorf("its order is %d, but it has %d cells", s.Order, len(clues))
	case s.Copy < 0 || s.Copy > MaxCount:
		return p, fmt.Errorf("it cannot be in copy %d", s.Copy)
	}
	if p.Clues = gridOf(clues, r.in); answer != nil {
		p.Answer = gridOf(answer, r.in)
	}
	return p, nil
}

// A fieldReader reads the fields of one puzzle, and keeps the first error.
type fieldReader struct {
	in  square.Notation
	err error
}

func (r *fieldReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

// named returns the zero value for no name.
func named[E fmt.Stringer](r *fieldReader, field, name string, all []E) (value E) {
	if i := slices.IndexFunc(all, func(e E) bool { return e.String() == name }); i >= 0 {
		return all[i]
	}
	if name != "" {
		r.fail("%.24q is not a %s", name, field)
	}
	return value
}

func isAbsent(raw []byte) bool { return len(raw) == 0 || string(raw) == "null" }

func (r *fieldReader) single(field string, raw []byte) *square.Number {
	if isAbsent(raw) {
		return nil
	}
	return new(r.number(field, raw))
}

func (r *fieldReader) list(field string, raw []byte) []square.Number {
	if isAbsent(raw) {
		return nil
	}
	return r.appendList(make([]square.Number, 0, min(bytes.Count(raw, []byte(","))+1, MaxOrder*MaxOrder)), field, raw)
}

// appendList reads a flat array, which encoding/json has found to be well formed.
func (r *fieldReader) appendList(list []square.Number, field string, raw []byte) []square.Number {
	items, ok := bytes.CutPrefix(raw, []byte("["))
	if !ok {
		r.fail("%s is not laid out as a list", field)
	}
	for items = bytes.TrimSpace(bytes.TrimSuffix(items, []byte("]"))); len(items) > 0 && r.err == nil; {
		var item []byte
		item, items, _ = bytes.Cut(items, []byte(","))
		if list = append(list, r.number(field, bytes.TrimSpace(item))); len(list) > MaxOrder*MaxOrder {
			r.fail("%s is past the limit of order %d", field, MaxOrder)
		}
	}
	return list
}

func (r *fieldReader) grid(field string, raw []byte) []square.Number {
	if isAbsent(raw) {
		return nil
	}
	n := bytes.Count(raw, []byte("[")) - 1
	cells := make([]square.Number, 0, min(n*n, MaxOrder*MaxOrder))
	rows := raw[1:]
	for row := 1; row <= n && r.err == nil; row++ {
		var text []byte
		text, rows, _ = bytes.Cut(rows, []byte("]"))
		if cells = r.appendList(cells, field, bytes.TrimLeft(text, ", \t\r\n")); len(cells) != row*n {
			r.fail("row %d of %s does not have %d numbers", row, field, n)
		}
	}
	if n < 1 || string(bytes.TrimSpace(rows)) != "]" {
		r.fail("%s is not a list of rows", field)
	}
	return cells
}

// Totals and terms that come of the longest numbers that can be typed are longer
// still. They are taken up to this length, if they are spelt as Write spells them.
const longestSaved = 7 * square.MaxDigits

var asWritten = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+|/[1-9]\d*)?$`)
})

func (r *fieldReader) number(field string, raw []byte) square.Number {
	if string(raw) == "null" {
		return square.Blank()
	}
	if v, ok := smallNatural(raw); ok {
		return square.Int(v)
	}
	text := string(raw)
	if strings.HasPrefix(text, `"`) && json.Unmarshal(raw, &text) != nil {
		text = string(raw)
	}
	x, in, err := square.ParseNumber(text)
	if errors.Is(err, square.ErrTooManyDigits) && len(text) <= longestSaved && asWritten().MatchString(text) {
		long, _ := new(big.Rat).SetString(text)
		x, err = square.FromRat(long), nil
		if strings.Contains(text, ".") {
			in = square.Decimals
		}
	}
	if err != nil {
		r.fail("in %s, %w", field, err)
	}
	r.in = max(r.in, in)
	return x
}

func smallNatural(digits []byte) (v int64, ok bool) {
	for _, c := range digits {
		if c < '0' || c > '9' {
			return 0, false
		}
		v = v*10 + int64(c-'0')
	}
	return v, len(digits) > 0 && len(digits) < 18
}
