package puzzle

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/magicsquare.git/square"
)

// ErrNotSaved is Read's error for data that is not puzzle JSON at all.
var ErrNotSaved = errors.New("that is not a file of saved puzzles")

// Read brings back puzzles that Write saved, from UTF-8 or UTF-16.
//
// It trusts nothing. An answer that breaks its clues or rules is an error, as
// is a level on a puzzle without exactly one answer. Levels are worked out
// afresh, a missing answer is found, and IDs are ignored.
func Read(ctx context.Context, data []byte) ([]Puzzle, error) {
	saved, err := splitSaved(toUTF8(data))
	if err != nil {
		return nil, err
	}
	puzzles, errs := make([]Puzzle, len(saved)), make([]error, len(saved))
	var failed atomic.Int64 // one more than the index of some puzzle that failed
	inParallel(len(saved), func() func(int) {
		var r restorer
		return func(i int) {
			if at := failed.Load(); at > 0 && int64(i) >= at || ctx.Err() != nil {
				return
			}
			if puzzles[i], errs[i] = saved[i].puzzle(); errs[i] == nil {
				puzzles[i], errs[i] = r.restore(ctx, puzzles[i])
			}
			if errs[i] != nil {
				failed.Store(int64(i + 1))
			}
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for i, err := range errs {
		if err != nil {
			return nil, fmt.Errorf("saved puzzle %d: %w", i+1, err)
		}
	}
	return puzzles, nil
}

func toUTF8(data []byte) []byte {
	var decoder transform.Transformer
	switch {
	case len(data) < 2:
		return data
	case data[0] == 0 || data[0] == 0xfe:
		decoder = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	case data[1] == 0 || data[0] == 0xff:
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	default:
		return bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	text, _, _ := transform.Bytes(decoder, data) // what is not UTF-16 fails later, as JSON
	return text
}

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

func splitSaved(text []byte) ([]savedPuzzle, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) || !bytes.Contains(text, []byte(`"puzzles"`)) {
		return nil, ErrNotSaved
	}
	// Each puzzle is an object with at most one inside it. The slack is for fields of others' making.
	tooMany := fmt.Errorf("the file is past the limit of %d puzzles", MaxCount)
	if bytes.Count(text, []byte("{")) > 4*MaxCount {
		return nil, tooMany
	}
	var file struct {
		Version int
		Puzzles []savedPuzzle
	}
	err := json.Unmarshal(text, &file)
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("the saved puzzles are damaged at line %d: %w", 1+bytes.Count(text[:e.Offset], []byte("\n")), err)
	}
	if file.Version > jsonVersion {
		return nil, fmt.Errorf("the saved puzzles have version %d, and this program reads version %d", file.Version, jsonVersion)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("the saved puzzles are damaged: %s cannot be a JSON %s", strings.ToLower(e.Field), e.Value)
	}
	switch {
	case err != nil:
		return nil, err
	case file.Version < 1:
		return nil, errors.New("the saved puzzles have no version")
	case len(file.Puzzles) > MaxCount:
		return nil, tooMany
	}
	return file.Puzzles, nil
}

func (s *savedPuzzle) puzzle() (Puzzle, error) {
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
	// Totals and terms that come of the longest numbers that can be typed are longer still.
	if errors.Is(err, square.ErrTooManyDigits) && len(text) < 7*square.MaxDigits && strings.Trim(text, "-0123456789./") == "" && !strings.HasPrefix(strings.TrimPrefix(text, "-"), "00") {
		if long, ok := new(big.Rat).SetString(text); ok {
			return square.FromRat(long)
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
