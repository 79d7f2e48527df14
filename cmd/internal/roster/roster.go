// Package roster reads pupils' names from a list as teachers keep it: lines of
// text, or a spreadsheet saved as CSV.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/files"
)

// The limits of a list.
const (
	MaxNames = 100000
	maxBytes = files.MaxInput
	maxLine  = 64 << 10
	maxLines = 10 * MaxNames // empty ones too
)

// A Reading is what a list says if it is in one encoding.
type Reading struct {
	Encoding Encoding
	Names    []string
}

// A DoubtError says that a list's encoding cannot be told with confidence.
type DoubtError struct {
	Readings []Reading // the likeliest first
}

// Error shows each reading on a line, by the first names that are not plain ASCII.
func (e *DoubtError) Error() string {
	const shown = 3
	var b strings.Builder
	b.WriteString("the encoding of the list of names is in doubt")
	for _, r := range e.Readings {
		telling := slices.DeleteFunc(slices.Clone(r.Names), isASCII)
		if len(telling) == 0 {
			telling = r.Names
		}
		fmt.Fprintf(&b, "\n  as %v:", r.Encoding)
		for _, name := range telling[:min(len(telling), shown)] {
			b.WriteString(" " + quote(name))
		}
	}
	return b.String()
}

// Read returns the names in a list, in its order. With Detect it gives a
// *DoubtError rather than guess at an encoding.
func Read(data []byte, encoding Encoding) (names []string, err error) {
	if int(encoding) >= len(encodings) {
		return nil, fmt.Errorf("%v is not an encoding", encoding)
	}
	if len(data) > maxBytes {
		return nil, errors.New("the list of names is past the limit of 64 MB")
	}
	if bytes.Count(data, []byte("\n")) > maxLines {
		return nil, fmt.Errorf("the list has far too many lines for the limit of %d names", MaxNames)
	}
	for _, start := range []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", `{\rtf`, "\x89PNG", "\xff\xd8\xff", "<?xml", "<html", "<!DOCTYPE"} {
		if bytes.HasPrefix(data, []byte(start)) {
			return nil, errNotText
		}
	}
	switch declared := declaredEncoding(data); {
	case declared == Detect && encoding == Detect:
		return detect(data)
	case declared != Detect && encoding != Detect && declared != encoding:
		return nil, fmt.Errorf("the list of names is in %v, not %v", declared, encoding)
	case declared != Detect:
		encoding = declared
	}
	l, err := readAs(data, encoding)
	return l.names, err
}

var errNotText = errors.New("the list of names is not plain text: save it as CSV UTF-8")

func readAs(data []byte, encoding Encoding) (list, error) {
	text, err := decode(data, encoding)
	if err != nil {
		return list{}, err
	}
	l, err := parse(text)
	if err != nil {
		return list{}, err
	}
	for _, name := range l.names {
		if isDamaged(name) {
			return list{}, fmt.Errorf("the name %s is garbled in the file itself: save the list again from its source, as CSV UTF-8", quote(name))
		}
	}
	return l, nil
}

// quote shows the start of a name in a message.
func quote(name string) string { return fmt.Sprintf("%.40q", name) }
