package puzzle

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
)

// maxSavedSize bounds the text of one puzzle, in MB. That of the largest order and longest numbers is under 1.
const maxSavedSize = 2

func readPuzzle(ctx context.Context, text []byte) (Puzzle, error) {
	if len(text) > maxSavedSize<<20 {
		return Puzzle{}, message.New("saved.too-long", message.Int(maxSavedSize))
	}
	var s savedPuzzle
	if e, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(text, &s)); ok {
		key := map[string]message.Key{"cells": "saved.not-rows", "answer": "saved.not-rows"}[e.Field]
		return Puzzle{}, message.New(cmp.Or(key, "saved.type"), message.Text(e.Field), message.Text(e.Value))
	}
	room := min(2*len(s.Cells)*len(s.Cells)+len(s.Rules.Numbers)+1, 3*MaxOrder*MaxOrder)
	r := fieldReader{numbers: make([]square.Number, 0, room), typed: make([]square.Notation, 0, room),
		algebra: s.Rules.Kind == Algebra.String()}
	clues := r.grid("cells", s.Cells) // first, so that each spelling has its cell's index
	p := Puzzle{
		Task:  named(&r, "saved.task", s.Task, Tasks()),
		Level: named(&r, "saved.level", *cmp.Or(s.Level, new("")), Levels()),
		Copy:  max(s.Copy, 1),
		Name:  string(s.Name),
		Rules: Rules{
			Sum: r.single("sum", s.Rules.Sum), Numbers: r.list("numbers", s.Rules.Numbers),
			Kind: named(&r, "saved.kind", s.Rules.Kind, Kinds()), Distinct: s.Rules.Distinct,
			Min: r.single("min", s.Rules.Min), Max: r.single("max", s.Rules.Max),
			Multiply: s.Rules.Operation == multiply, NoDiagonals: !*cmp.Or(s.Rules.Diagonals, new(true)),
		},
	}
	product := r.single("product", s.Rules.Product)
	if p.Rules.Multiply && p.Rules.Sum == nil {
		p.Rules.Sum = product
	} else if product != nil || s.Rules.Operation != "" && s.Rules.Operation != "add" {
		r.fail("saved.operation")
	}
	labels := r.texts(s, &p)
	answer := r.grid("answer", s.Answer)
	switch {
	case r.err != nil:
		return p, r.err
	case clues == nil:
		return p, message.New("saved.no-cells")
	case s.Order != 0 && s.Order*s.Order != len(clues):
		return p, message.New("saved.order", message.Int(s.Order), message.Int(len(clues)))
	case s.Copy < 0 || s.Copy > MaxCount:
		return p, message.New("saved.copy", message.Int(s.Copy))
	}
	in := s.manner(r.typed)
	for i, x := range r.numbers {
		if x.IsInt() && r.typed[i] == square.Fractions { // JSON has one spelling for a whole number
			r.typed[i] = in
		}
	}
	in = spelling.Keep(in, r.numbers, r.typed)
	if r.algebra {
		in = square.Algebra
	}
	p.Clues = exact.Grid(clues, in).WithLabels(labels)
	if answer != nil {
		p.Answer = exact.Grid(answer, in)
	}
	return restore(ctx, p)
}

// manner returns the manner that a puzzle names. If it names none, one decimal makes it Decimals.
func (s savedPuzzle) manner(typed []square.Notation) square.Notation {
	switch {
	case s.Notation == "decimals":
		return square.Places(int(s.Places))
	case s.Notation == "mixed":
		return square.Mixed | square.Over(s.Denominator)
	case s.Notation == "" && slices.ContainsFunc(typed, exact.IsDecimal):
		return square.Decimals
	}
	return square.Over(s.Denominator)
}

// A fieldReader reads the fields of one puzzle, and keeps the first error.
type fieldReader struct {
	numbers []square.Number   // all that it has read
	typed   []square.Notation // and how each was written
	algebra bool
	err     error
}

func (r *fieldReader) fail(key message.Key, values ...message.Value) {
	if r.err == nil {
		r.err = message.New(key, values...)
	}
}

// named returns the zero value for no name.
func named[E fmt.Stringer](r *fieldReader, refusal message.Key, name string, all []E) (value E) {
	if i := slices.IndexFunc(all, func(e E) bool { return e.String() == name }); i >= 0 {
		return all[i]
	}
	if name != "" {
		r.fail(refusal, message.Quote(name))
	}
	return value
}

func (r *fieldReader) single(field message.Text, raw json.RawMessage) *square.Number {
	if raw == nil || string(raw) == "null" {
		return nil
	}
	return new(r.number(field, raw))
}

func (r *fieldReader) list(field message.Text, raw []json.RawMessage) []square.Number {
	if len(raw) > MaxOrder*MaxOrder {
		r.fail("saved.large-order", field, message.Int(MaxOrder))
	}
	if raw == nil || r.err != nil {
		return nil
	}
	numbers := make([]square.Number, len(raw))
	for i, item := range raw {
		numbers[i] = r.number(field, item)
	}
	return numbers
}

func (r *fieldReader) grid(field message.Text, rows [][]json.RawMessage) []square.Number {
	if rows != nil && len(rows) == 0 {
		r.fail("saved.not-rows", field)
	}
	for i, row := range rows {
		if len(row) != len(rows) {
			r.fail("saved.row", message.Int(i+1), field, message.Int(len(rows)))
		}
	}
	return r.list(field, slices.Concat(rows...))
}

// Totals and terms that come of the longest numbers that can be typed are longer
// still. They are taken up to this length, if they are spelt as Write spells them.
const longestSaved = 7 * square.MaxDigits

var asWritten = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+|/[1-9]\d*)?$`)
})

func (r *fieldReader) number(field message.Text, raw []byte) square.Number {
	if string(raw) == "null" {
		return r.keep(square.Blank(), square.Fractions)
	}
	text := string(raw)
	if raw[0] == '"' {
		var quoted string
		_ = json.Unmarshal(raw, &quoted) // it was found well formed
		text = quoted
	}
	if r.algebra {
		return r.expression(field, text)
	}
	x, in, err := square.ReadNumber(text)
	if errors.Is(err, square.ErrTooManyDigits) && len(text) <= longestSaved && asWritten().MatchString(text) {
		long, _ := new(big.Rat).SetString(text)
		x, err = square.FromRat(long), nil
		if strings.Contains(text, ".") {
			in = square.Decimals
		}
	}
	if err != nil {
		r.fail("saved.number", field, message.Of(err))
	}
	if raw[0] != '"' && x.IsInt() { // JSON's 7.0 is 7
		in = square.Fractions
	}
	return r.keep(x, in)
}

func (r *fieldReader) expression(field message.Text, text string) square.Number {
	e, err := expr.Parse(text)
	packed, ok := expr.Pack(e)
	if err != nil || !ok {
		r.fail("saved.expression", field, message.Quote(text))
		return square.Blank()
	}
	return square.FromRat(packed)
}

// texts gives a puzzle its questions and definitions, which must be in order, and returns its labels.
func (r *fieldReader) texts(s savedPuzzle, p *Puzzle) (labels []string) {
	n := len(s.Cells)
	for i, row := range s.Labels {
		if len(row) != n || len(s.Labels) != n {
			r.fail("saved.row", message.Int(i+1), message.Text("labels"), message.Int(n))
		}
		for _, label := range row {
			labels = append(labels, string(*cmp.Or(label, new(savedText))))
		}
	}
	for i, q := range s.Questions {
		if q.Letter != task.Letter(i) || q.Text == "" || (q.Row-1)*n+q.Column-1 != i {
			r.fail("saved.in-order", message.Text("questions"))
		}
		p.Questions = append(p.Questions, string(q.Text))
	}
	for i, d := range s.Definitions {
		if d.Number != i+1 || d.Text == "" {
			r.fail("saved.in-order", message.Text("definitions"))
		}
		p.Definitions = append(p.Definitions, string(d.Text))
	}
	return labels
}

func (r *fieldReader) keep(x square.Number, in square.Notation) square.Number {
	r.numbers, r.typed = append(r.numbers, x), append(r.typed, in)
	return x
}
