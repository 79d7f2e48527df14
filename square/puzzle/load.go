package puzzle

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotSaved is Read's error for data that is not puzzle JSON at all.
var ErrNotSaved = errors.New("that is not a file of saved puzzles")

// Read brings back puzzles that Write saved, from UTF-8 or UTF-16.
//
// It trusts nothing. An answer that breaks its clues or rules is an error, as
// is a level on a puzzle without exactly one answer. Levels are worked out
// afresh, a missing answer is found, and IDs are ignored.
func Read(ctx context.Context, data []byte) ([]Puzzle, error) {
	text := withoutWrapping(toUTF8(data))
	saved, err := splitSaved(text)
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
			if puzzles[i], errs[i] = decodePuzzle(saved[i]); errs[i] == nil {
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
		if _, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, damaged(text)
		} else if err != nil {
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

// withoutWrapping drops the lines before and after the JSON, such as a comment
// or the fence of a pasted block. Read as typed grids, it would show the answers.
func withoutWrapping(text []byte) []byte {
	key := bytes.Index(text, []byte(`"puzzles"`))
	if key < 0 || bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) && bytes.HasSuffix(bytes.TrimSpace(text), []byte("}")) {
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
func splitSaved(text []byte) ([][]byte, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) || !bytes.Contains(text, []byte(`"puzzles"`)) {
		return nil, ErrNotSaved
	}
	outline, objects := liftObjects(text)
	if len(objects) > MaxCount {
		return nil, fmt.Errorf("the file is past the limit of %d puzzles", MaxCount)
	}
	var file struct {
		Version int
		Puzzles []int
	}
	err := json.Unmarshal(outline, &file)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, damaged(text)
	}
	var saved [][]byte
	for _, at := range file.Puzzles {
		if at -= firstObject; at >= 0 && at < len(objects) {
			saved = append(saved, objects[at])
		}
	}
	switch {
	case file.Version > jsonVersion:
		return nil, fmt.Errorf("the saved puzzles have version %d, and this program reads version %d", file.Version, jsonVersion)
	case file.Version < 1:
		return nil, errors.New("the saved puzzles have no version")
	case err != nil || len(saved) != len(file.Puzzles) || len(saved) > len(objects):
		return nil, errors.New(`the saved puzzles are damaged: "puzzles" is not a list of objects`)
	}
	return saved, nil
}

// firstObject keeps a stray small number in a list from passing for an object.
const firstObject = 1 << 30

// liftObjects puts a number, from firstObject up, in place of each object two
// levels down. All cores can then decode them, where encoding/json would use one.
func liftObjects(text []byte) (outline []byte, objects [][]byte) {
	depth, copied, start := 0, 0, -1
	for i := 0; i < len(text) && len(objects) <= MaxCount; i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			if depth++; depth == 3 && text[i] == '{' {
				start = i
			}
		case '}', ']':
			if depth--; depth == 2 && start >= copied {
				outline = fmt.Appendf(append(outline, text[copied:start]...), " %d ", firstObject+len(objects))
				objects, copied = append(objects, text[start:i+1]), i+1
			}
		}
	}
	return append(outline, text[copied:]...), objects
}

// damaged says where text stops being JSON.
func damaged(text []byte) error {
	err, line := json.Unmarshal(text, new(json.RawMessage)), 1
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		line += bytes.Count(text[:e.Offset], []byte("\n"))
	}
	return fmt.Errorf("the saved puzzles are damaged at line %d: %w", line, err)
}
