package typed

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decode returns the texts that data may stand for: one, unless it is in an
// old encoding that it does not name.
func decode(data []byte) ([]string, *Fault) {
	if kind := fileKind(data); kind != "" {
		return nil, &Fault{Reason: NotText, Text: kind}
	}
	if wide := wideEncoding(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data) // bad units become U+FFFD
	}
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte("\ufeff")), "\x00\x1a")
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, &Fault{Reason: NotText, Text: "binary"}
	}
	if utf8.Valid(data) {
		return []string{string(data)}, nil
	}
	var texts []string
	for _, old := range []encoding.Encoding{charmap.Windows1252, simplifiedchinese.GBK, traditionalchinese.Big5} {
		text, _ := old.NewDecoder().Bytes(data)
		if len(texts) == 0 || !bytes.ContainsRune(text, utf8.RuneError) {
			texts = append(texts, string(text))
		}
	}
	return texts, nil
}

// fileKind names the formats that people take for a grid, but that are no plain text.
func fileKind(data []byte) string {
	for _, format := range [...]struct{ start, name string }{
		{"PK\x03\x04", "xlsx, ods, docx"}, {"\xd0\xcf\x11\xe0", "xls, doc"}, {`{\rtf`, "RTF"}, {"%PDF-", "PDF"},
		{"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"RIFF", "WebP"}, {"\x1f\x8b", "gzip"},
		{"<svg", "SVG"}, {"<?xml", "SVG, XML"}, {"<!DOCTYPE", "HTML"}, {"<!doctype", "HTML"}, {"<html", "HTML"}, {"<table", "HTML"},
		{`{\renewcommand`, "LaTeX"}, {`\begin{`, "LaTeX"}, {`\documentclass`, "LaTeX"},
	} {
		if bytes.HasPrefix(data, []byte(format.start)) {
			return format.name
		}
	}
	return ""
}

// wideEncoding recognises UTF-16 and UTF-32 by their marks. Without a mark,
// UTF-16 shows in the zero byte that goes with each digit.
func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"):
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	}
	sample := data[:min(len(data), 1024)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[1] > len(sample)/8+4*zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case zeros[0] > len(sample)/8+4*zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	return nil
}

// Plain rewrites line ends, spaces, punctuation, box drawing and full-width
// characters in ASCII, and drops what is invisible.
func Plain(text string) string {
	for _, swap := range [...][2]string{
		{"\r\r\n", "\n"}, {"\r\n", "\n"},
		// The space keeps a Chinese comma from being taken for a decimal mark.
		{"、", ", "}, {"，", ", "}, {"､", ", "},
	} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return strings.Map(plainRune, text)
}

func plainRune(r rune) rune {
	switch {
	case r >= ' ' && r <= '~' || r == '\n' || r == '\t':
		return r
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case strings.ContainsRune("−–—‐‑‒―﹣", r):
		return '-'
	case strings.ContainsRune("│┃║┆┊¦", r):
		return '|'
	case r >= '─' && r <= '╿':
		return '='
	case r == '“' || r == '”' || r == '„':
		return '"'
	case r == '‘' || r == '’':
		return '\''
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}
