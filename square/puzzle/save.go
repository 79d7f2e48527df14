package puzzle

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/magicsquare.git/square"
)

// jsonVersion changes only if older programs would misread a file.
const jsonVersion = 1

// Write saves puzzles as JSON, one to a line, for Read to bring back.
func Write(w io.Writer, puzzles []Puzzle) error {
	for i, p := range puzzles {
		if _, err := newProblem(p.Clues, p.Rules); err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		if p.Task > Arrange || p.Level > Expert || p.Answer != nil && p.Answer.Order() != p.Clues.Order() {
			return fmt.Errorf("puzzle %d: its task, level or answer is not one that a puzzle can have", i+1)
		}
	}
	out := fmt.Appendf(nil, `{"version": %d, "puzzles": [`, jsonVersion)
	for i, p := range puzzles {
		if i > 0 {
			out = append(out, ',')
		}
		if out = p.appendJSON(append(out, "\n  "...)); len(out) < 1<<16 {
			continue
		}
		if _, err := w.Write(out); err != nil {
			return err
		}
		out = out[:0]
	}
	_, err := w.Write(append(out, "\n]}\n"...))
	return err
}

func (p Puzzle) appendJSON(out []byte) []byte {
	in, level := p.Clues.Notation(), "null"
	if p.Level != Unrated {
		level = strconv.Quote(p.Level.String())
	}
	out = fmt.Appendf(out, `{"id": %q, "order": %d, "task": %q, "level": %s, "copy": %d, `, p.ID(), p.Clues.Order(), p.Task, level, max(p.Copy, 1))
	if in == square.Decimals {
		out = append(out, `"notation": "decimals", `...)
	}
	out = p.Rules.appendJSON(append(out, `"rules": `...), in)
	out = appendGrid(append(out, `, "cells": `...), p.Clues, in)
	out = appendGrid(append(out, `, "answer": `...), p.Answer, in)
	return append(out, '}')
}

func (r Rules) appendJSON(out []byte, in square.Notation) []byte {
	out = orBlank(r.Sum).AppendJSON(append(out, `{"sum": `...), in)
	out = appendList(append(out, `, "numbers": `...), r.Numbers, in)
	if r.Kind != AnyKind {
		out = fmt.Appendf(out, `, "kind": %q`, r.Kind)
	}
	if r.Min != nil {
		out = r.Min.AppendJSON(append(out, `, "min": `...), in)
	}
	if r.Max != nil {
		out = r.Max.AppendJSON(append(out, `, "max": `...), in)
	}
	if r.Distinct {
		out = append(out, `, "distinct": true`...)
	}
	return append(out, '}')
}

func appendGrid(out []byte, g *square.Grid, in square.Notation) []byte {
	if g == nil {
		return append(out, "null"...)
	}
	separator := byte('[')
	for row := range slices.Chunk(g.Cells(), g.Order()) {
		out, separator = appendList(append(out, separator), row, in), ','
	}
	return append(out, ']')
}

func appendList(out []byte, numbers []square.Number, in square.Notation) []byte {
	if len(numbers) == 0 {
		return append(out, "null"...)
	}
	separator := byte('[')
	for _, x := range numbers {
		out, separator = x.AppendJSON(append(out, separator), in), ','
	}
	return append(out, ']')
}
