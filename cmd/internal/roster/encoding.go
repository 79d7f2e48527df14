package roster

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding is how a file's bytes stand for characters.
type Encoding uint8

// The encodings.
const (
	Detect Encoding = iota
	UTF8
	UTF16
	Windows1252
	GBK
	Big5
)

var encodings = [...]struct {
	name  string
	codec func(data []byte) encoding.Encoding
}{
	Detect:      {"auto", nil},
	UTF8:        {"utf-8", func([]byte) encoding.Encoding { return unicode.UTF8BOM }},
	UTF16:       {"utf-16", utf16Codec},
	Windows1252: {"windows-1252", func([]byte) encoding.Encoding { return charmap.Windows1252 }},
	GBK:         {"gbk", func([]byte) encoding.Encoding { return simplifiedchinese.GB18030 }}, // which extends GBK
	Big5:        {"big5", func([]byte) encoding.Encoding { return traditionalchinese.Big5 }},
}

// Encodings lists the encodings, Detect aside.
func Encodings() []Encoding { return []Encoding{UTF8, UTF16, Windows1252, GBK, Big5} }

// String returns the encoding's name on the command line.
func (e Encoding) String() string {
	if int(e) >= len(encodings) {
		return fmt.Sprintf("Encoding(%d)", e)
	}
	return encodings[e].name
}

// declaredEncoding returns the encoding that a byte-order mark names, or that
// zero bytes betray, and else Detect.
func declaredEncoding(data []byte) Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return UTF8
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")), hasWideASCII(data):
		return UTF16
	}
	return Detect
}

// hasWideASCII tells the zero bytes of UTF-16, which go with every line end,
// from those that an export has left as padding.
func hasWideASCII(data []byte) bool {
	ends := bytes.Count(data, []byte("\n"))
	if ends == 0 {
		return len(data)%2 == 0 && bytes.IndexByte(bytes.TrimRight(data, "\x00"), 0) >= 0
	}
	wide := max(bytes.Count(data, []byte("\n\x00")), bytes.Count(data, []byte("\x00\n")))
	return len(data)%2 == 0 && 2*wide >= ends && !bytes.Contains(data, []byte("\x00\x00\x00"))
}

// utf16Codec takes the byte order from the mark, or else from the line ends and other ASCII.
func utf16Codec(data []byte) encoding.Encoding {
	littleVotes := 0
	for i := 0; i+1 < len(data); i += 2 {
		switch low, high := data[i], data[i+1]; {
		case high == 0 && low < utf8.RuneSelf:
			littleVotes++
		case low == 0 && high < utf8.RuneSelf:
			littleVotes--
		}
	}
	if littleVotes < 0 {
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
}

// decode returns data as text with "\n" for its line ends.
func decode(data []byte, e Encoding) (string, error) {
	decoded, err := encodings[e].codec(data).NewDecoder().Bytes(data)
	if err != nil {
		return "", fmt.Errorf("the list of names is not in %v: %w", e, err)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\v", "\n", "\f", "\n", "\x1a", "", "\x00", "").Replace(string(decoded))
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }) {
		return "", errNotText
	}
	// In valid UTF-8 the replacement character was in the file before.
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 && (e != UTF8 || !utf8.Valid(data)) {
		return "", fmt.Errorf("line %d of the list of names is not in %v", strings.Count(text[:at], "\n")+1, e)
	}
	return text, nil
}
