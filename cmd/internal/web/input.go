package web

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/render/words"
)

// An input is an HTTP request with its fields read.
type input struct {
	*http.Request
	query, posted url.Values
}

// readInput reads the query string and any form in the body. An uploaded file
// becomes a field like any other, and stays in memory.
func readInput(w http.ResponseWriter, r *http.Request) (input, error) {
	in := input{Request: r}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, long := errors.AsType[*http.MaxBytesError](err); long {
		in.query = r.URL.Query()
		return in, errLongBody
	}
	if err == nil {
		in.query, err = parseFields(r.URL.RawQuery)
	}
	if err == nil && r.Method == http.MethodPost {
		if kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
			in.posted, err = parseParts(multipart.NewReader(bytes.NewReader(body), parameters["boundary"]))
		} else {
			in.posted, err = parseFields(string(body))
		}
	}
	if err != nil {
		return in, &request.Error{Reason: request.Unreadable, Cause: "the request cannot be read: " + err.Error(), Advice: "send an encoded form"}
	}
	return in, nil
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

func (in input) language() words.Language {
	return languageOf(in.Request, cmp.Or(in.query.Get(string(request.OptLang)), in.posted.Get(string(request.OptLang))))
}

// languageOf returns the language that was chosen or, failing that, the first
// of the browser's that there are words for.
func languageOf(r *http.Request, chosen string) words.Language {
	for wish := range strings.SplitSeq(chosen+","+r.Header.Get("Accept-Language"), ",") {
		tag, _, _ := strings.Cut(wish, ";")
		if l, ok := request.LanguageOf(tag); ok {
			return l
		}
	}
	return words.English
}
