package typed

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
)

func startsWithObject(text string) bool {
	const space = " \t\r\n"
	rest, ok := strings.CutPrefix(strings.TrimLeft(text, "["+space), "{")
	return ok && strings.HasPrefix(strings.TrimLeft(rest, space), `"`)
}

// readJSON reads the "cells" of objects that follow each other or stand in a list.
func readJSON(text string, numbers Numbers) ([]Table, *Fault) {
	var all []Table
	decoder := json.NewDecoder(strings.NewReader(text))
	broken := func() *Fault {
		at := int(decoder.InputOffset())
		var syntax *json.SyntaxError
		if errors.As(json.Unmarshal([]byte(text[at:]), &struct{}{}), &syntax) && !strings.Contains(syntax.Error(), "top-level") {
			at += max(int(syntax.Offset)-12, 0)
		}
		return &Fault{Reason: BadJSON, Before: len(all), Text: strings.ToValidUTF8(strings.TrimSpace(text[at:]), "")}
	}
	inList := strings.HasPrefix(strings.TrimSpace(text), "[")
	if inList {
		_, _ = decoder.Token() // the opening bracket
	}
	for decoder.More() {
		var object struct{ Cells json.RawMessage }
		start := decoder.InputOffset()
		if decoder.Decode(&object) != nil {
			return nil, broken()
		}
		if len(object.Cells) == 0 || object.Cells[0] != '[' {
			return nil, &Fault{Reason: BadJSON, Before: len(all), Text: strings.TrimSpace(text[start:])}
		}
		tables, fault := readText(strings.ReplaceAll(string(object.Cells), `\/`, "/"), numbers)
		if fault != nil {
			fault.Before += len(all)
			return nil, fault
		}
		if all = append(all, tables...); len(all) > maxTables {
			return nil, &Fault{Reason: TooLarge}
		}
	}
	if inList {
		if _, err := decoder.Token(); err != nil {
			return nil, broken()
		}
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) || len(all) == 0 {
		return nil, broken()
	}
	return all, nil
}

// unbracket rewrites lists as programs write them, nested or not, with a row
// to a line. Brackets in a sentence stay as they are.
func unbracket(text string) string {
	if !strings.ContainsAny(text, "[{(") {
		return text
	}
	// Empty brackets are a blank.
	for _, pair := range []string{"()", "( )", "(  )", "[]", "[ ]", "[  ]"} {
		text = strings.ReplaceAll(text, pair, "_")
	}
	out := make([]byte, 0, len(text))
	for text != "" {
		line, _, _ := strings.Cut(text, "\n")
		used, mark := len(line), len(out)
		var isList bool
		if start := listStart(line); start >= 0 {
			out, used, isList = appendList(out, text[start:])
			used += start
		}
		if !isList {
			out = append(out[:mark], text[:used]...)
			line, _, _ = strings.Cut(text[used:], "\n")
			out = append(append(out, line...), '\n')
			used += len(line)
		}
		text = strings.TrimPrefix(text[used:], "\n")
	}
	return string(out)
}

// listStart returns where a list opens: at the start of the line, or after
// "A =" or "array(". It is -1 if none does.
func listStart(line string) int {
	body := strings.TrimLeft(line, " \t")
	if strings.HasPrefix(body, "(") && (body == "(" || strings.ContainsAny(body, ",;")) {
		return len(line) - len(body)
	}
	at := strings.IndexAny(line, "[{")
	if at < 0 {
		return -1
	}
	if before := strings.TrimSpace(line[:at]); before == "" || strings.HasSuffix(before, "=") || strings.HasSuffix(before, "(") {
		return at
	}
	return -1
}

// appendList appends the rows of the lists that text starts with, up to the
// end of the line on which they close. A list of lists ends with an empty
// line. It reports how much text it looked at, and whether that was all lists.
func appendList(out []byte, text string) (_ []byte, used int, isList bool) {
	depth, inRow, innermost := 0, false, false
	endRow := func() {
		if inRow {
			out, inRow = append(out, '\n'), false
		}
	}
	for i := range len(text) {
		switch c := text[i]; {
		case c == '[' || c == '{' || c == '(':
			endRow()
			depth, innermost = depth+1, true
		case (c == ']' || c == '}' || c == ')') && depth > 0:
			endRow()
			if !innermost {
				out = append(out, '\n')
			}
			depth, innermost = depth-1, false
		case depth == 0 && c == '\n':
			return out, i, true
		case depth == 0 && strings.HasPrefix(text[i:], "dtype="):
			rest, _, _ := strings.Cut(text[i:], "\n")
			return out, i + len(rest), true
		case !innermost && strings.IndexByte(",;) \t\r\n", c) >= 0 && !inRow:
		case depth == 0:
			return out, i, false
		case c == '\n' && depth == 1:
			endRow()
		case c == '\n' || c == '\t':
			if inRow {
				out = append(out, ' ')
			}
		case c != ' ' || inRow:
			out, inRow = append(out, c), true
		}
	}
	return out, len(text), depth == 0
}
