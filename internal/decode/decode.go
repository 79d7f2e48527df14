// Package decode turns the bytes of any input into text.
//
// A byte-order mark decides the encoding, or else the label that the user gave,
// or else the text is UTF-8. What is none of these is left to guess.go.
package decode

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/magicsquare.git/internal/message"
)

// An Encoding is a WHATWG label, as Parse returns it. The zero value names none.
type Encoding string

// The encodings that need no label.
const (
	UTF8        Encoding = "utf-8"
	UTF16       Encoding = "utf-16" // of either byte order
	Windows1252 Encoding = "windows-1252"
	GBK         Encoding = "gbk"
	Big5        Encoding = "big5"
)

// Parse returns the encoding of a WHATWG label, such as "latin2" or "Shift_JIS".
func Parse(label string) (Encoding, error) {
	// The standard maps a few unsafe encodings to one that reads nothing.
	if codec, err := htmlindex.Get(label); err != nil || codec == encoding.Replacement {
		return "", message.New("decode.unknown", message.Quote(label))
	}
	return Encoding(strings.ToLower(strings.TrimSpace(label))), nil
}

func (e Encoding) String() string { return string(e) }

// decoder returns a decoder that a byte-order mark overrides.
func (e Encoding) decoder() transform.Transformer {
	codec, err := htmlindex.Get(string(e))
	if err != nil {
		codec = unicode.UTF8
	}
	// The standard decodes GBK as GB18030, which extends it. x/text does not.
	if name, _ := htmlindex.Name(codec); name == string(GBK) {
		codec, _ = htmlindex.Get("gb18030")
	}
	return unicode.BOMOverride(codec.NewDecoder())
}

// NewReader decodes a stream. It cannot look ahead, so it guesses nothing.
func NewReader(r io.Reader, e Encoding) io.Reader { return transform.NewReader(r, e.decoder()) }

// A Reading is the text that an input holds if it is in one encoding.
type Reading struct {
	Encoding Encoding
	Text     string
}

// Readings returns the texts that data may stand for. There is one, unless no
// encoding is named and data is not Unicode: then Windows-1252 comes first, and
// GBK and Big5 follow if data is valid in them.
//
// A file of another format gives a *FormatError. Bytes that are not in a named
// encoding are an error too; otherwise they become U+FFFD. Zero bytes and
// Ctrl-Z at the end are dropped, and line ends are left as they are.
func Readings(data []byte, named Encoding) ([]Reading, error) {
	if format := formatOf(data); format != "" {
		return nil, &FormatError{format}
	}
	if wide, ok := readWide(data, named); ok {
		return []Reading{wide}, nil
	}
	switch marked := bytes.HasPrefix(data, []byte("\ufeff")); {
	case marked, utf8.Valid(data) && (named == "" || named == UTF8):
		return []Reading{read(data, UTF8)}, nil
	case named == "":
		return legacyReadings(data), nil
	}
	r := read(data, named)
	if before, _, bad := strings.Cut(r.Text, string(utf8.RuneError)); bad {
		line := max(strings.Count(before, "\n"), strings.Count(before, "\r")) + 1
		return nil, message.New("decode.not-in", message.Int(line), message.Text(named))
	}
	return []Reading{r}, nil
}

// Unicode returns data as UTF-8, for formats that are in no other encoding than Unicode's.
// What is UTF-8 already is not copied.
func Unicode(data []byte) []byte {
	if wide, ok := readWide(data, ""); ok {
		return []byte(wide.Text)
	}
	return bytes.TrimPrefix(data, []byte("\ufeff"))
}

func read(data []byte, e Encoding) Reading {
	if e == UTF8 && utf8.Valid(data) { // saves a copy
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
	} else {
		data, _, _ = transform.Bytes(e.decoder(), data) // bad bytes become U+FFFD
	}
	return Reading{e, string(bytes.TrimRight(data, "\x00\x1a"))}
}

// A FormatError says that an input is a file of another format than plain text.
type FormatError struct{ Format string }

func (e *FormatError) Error() string { return e.In(message.English) }

// In words the error in a language.
func (e *FormatError) In(language string) string {
	return message.Say(language, "decode.not-text", e.Format)
}

// formatOf names the formats that people give in place of text.
func formatOf(data []byte) string {
	if len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP" { // RIFF alone may start a name
		return "WebP"
	}
	for _, format := range [...]struct{ start, name string }{
		{"PK\x03\x04", "xlsx, ods, docx"}, {"\xd0\xcf\x11\xe0", "xls, doc"}, {`{\rtf`, "RTF"}, {"%PDF-", "PDF"},
		{"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"\x1f\x8b", "gzip"},
	} {
		if bytes.HasPrefix(data, []byte(format.start)) {
			return format.name
		}
	}
	return ""
}
