package puzzle

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
)

// ErrNotSaved is Read's error for data that is not puzzle JSON at all.
var ErrNotSaved error = message.New("saved.not-puzzles")

// Read brings back puzzles that Write saved, from UTF-8 or UTF-16.
//
// It trusts nothing. An answer that breaks its clues or rules is an error, as
// is a level on a puzzle without exactly one answer. Levels are worked out
// afresh, a missing answer is found, and IDs are ignored. One puzzle may take up 2 MB.
func Read(ctx context.Context, data []byte) ([]Puzzle, error) {
	saved, err := splitSaved(withoutWrapping(decode.Unicode(data)))
	if err != nil {
		return nil, err
	}
	// Puzzles start in order and each runs to its end, so the first that is damaged is always met.
	puzzles, errs := make([]Puzzle, len(saved)), make([]error, len(saved))
	g, untilFailure := errgroup.WithContext(ctx)
	g.SetLimit(runtime.GOMAXPROCS(0))
	const share = 32 // puzzles to a goroutine
	for first := 0; first < len(saved) && untilFailure.Err() == nil; first += share {
		g.Go(func() error {
			for i := first; i < min(first+share, len(saved)); i++ {
				puzzles[i], errs[i] = readPuzzle(ctx, saved[i])
				saved[i] = nil // so the texts go as the puzzles come
				if errs[i] != nil {
					errs[i] = message.New("saved.puzzle", message.Int(i+1), message.Of(errs[i]))
					return errs[i]
				}
			}
			return nil
		})
	}
	_ = g.Wait() // its error is the first in time, which differs from run to run
	if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
		return nil, err
	}
	return puzzles, nil
}

// withoutWrapping drops the lines before and after the JSON, such as a comment
// or the fence of a pasted block. Read as typed grids, it would show the answers.
func withoutWrapping(text []byte) []byte {
	key, trimmed := bytes.Index(text, []byte(`"puzzles"`)), bytes.TrimSpace(text)
	if key < 0 || bytes.HasPrefix(trimmed, []byte("{")) && bytes.HasSuffix(trimmed, []byte("}")) {
		return text
	}
	start := 0
	for line := range bytes.Lines(text[:key]) {
		if bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
			break
		}
		start += len(line)
	}
	if start == key { // no line starts it, so it is in the middle of one
		start = max(bytes.LastIndexByte(text[:key], '{'), 0)
	}
	if end := bytes.LastIndexByte(text, '}'); end > key && !bytes.ContainsAny(text[end:], `",`) {
		return text[start : end+1]
	}
	return text[start:]
}

// splitSaved checks the outside of a file, and returns the text of each puzzle.
func splitSaved(text []byte) ([]json.RawMessage, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) || !bytes.Contains(text, []byte(`"puzzles"`)) {
		return nil, ErrNotSaved
	}
	var file struct {
		Version int
		Puzzles [MaxCount + 1]json.RawMessage // an array, so that no more are kept
	}
	err := json.Unmarshal(text, &file)
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, damaged(text, e)
	}
	count := slices.IndexFunc(file.Puzzles[:], func(p json.RawMessage) bool { return p == nil })
	switch {
	case count < 0:
		return nil, message.New("saved.too-many", message.Int(MaxCount))
	case file.Version > jsonVersion:
		return nil, message.New("saved.later-version", message.Int(file.Version), message.Int(jsonVersion))
	case file.Version < 1:
		return nil, message.New("saved.no-version")
	case err != nil || slices.ContainsFunc(file.Puzzles[:count], func(p json.RawMessage) bool { return p[0] != '{' }):
		return nil, message.New("saved.not-objects")
	}
	return file.Puzzles[:count], nil
}

// damaged says where text stops being JSON.
func damaged(text []byte, e *json.SyntaxError) error {
	line := message.Int(1 + bytes.Count(text[:e.Offset], []byte("\n")))
	if strings.HasPrefix(e.Error(), "unexpected end") {
		return message.New("saved.cut-short", line, message.Of(e))
	}
	c, _ := utf8.DecodeRune(text[e.Offset-1:])
	return message.New("saved.damaged", line, message.Text(strconv.QuoteRune(c)), message.Of(e))
}
