package web

import (
	"bytes"
	"cmp"
	"io"
	"mime"
	"mime/multipart"
	"net/url"
	"strings"

	"golang.org/x/text/language"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
)

// A submission is a request with its fields read.
type submission struct {
	Request
	query, posted url.Values
}

// read reads the query string and any form in the body, as far as they can be read.
// An uploaded file becomes a field like any other, and stays in memory.
func (r Request) read() (submission, error) {
	in := submission{Request: r}
	var inQuery, inBody error
	in.query, inQuery = parseFields(r.Query)
	kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case len(r.Body) > maxBody:
		return in, errLongBody
	case kind == "multipart/form-data" && r.Body != nil:
		in.posted, inBody = parseParts(multipart.NewReader(bytes.NewReader(r.Body), parameters["boundary"]))
	default:
		in.posted, inBody = parseFields(string(r.Body))
	}
	if err := cmp.Or(inQuery, inBody); err != nil {
		return in, unreadable(err)
	}
	return in, nil
}

func unreadable(err error) error {
	return &option.Refusal{Cause: message.New("server.unreadable", message.Of(err)), Tip: message.Key("fix.form")}
}

// parseFields takes a bare semicolon as text, since that is how a grid's rows end.
func parseFields(encoded string) (url.Values, error) {
	return url.ParseQuery(strings.ReplaceAll(encoded, ";", "%3B"))
}

func parseParts(parts *multipart.Reader) (url.Values, error) {
	fields := url.Values{}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF means a form that was cut short
			return fields, nil
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		fields.Add(part.FormName(), string(data))
	}
}

func (in submission) chosenLanguage() string {
	return cmp.Or(in.query.Get(string(option.Lang)), in.posted.Get(string(option.Lang)))
}

// language returns the language that was chosen or, failing that, the browser's.
func (in submission) language() words.Language {
	tags := []string{in.chosenLanguage()}
	accepted, _, _ := language.ParseAcceptLanguage(in.Header.Get("Accept-Language")) // a broken header has none
	for _, tag := range accepted {
		tags = append(tags, tag.String())
	}
	return FirstLanguage(tags)
}

// FirstLanguage returns the first of some languages that there are words for, or else English.
func FirstLanguage(tags []string) words.Language {
	for _, tag := range tags {
		if l, ok := option.LanguageOf(tag); ok {
			return l
		}
	}
	return words.English
}
