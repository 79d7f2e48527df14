// Package web is the page, and the command's outputs by route.
//
// Answer is all that it does. Two transports lead there: HTTP, in server.go, and the
// worker of the single file, in cmd/internal/offline.
//
// The page keeps no logic of its own about squares. Its form is turned into a
// plan, which names addresses under /make, /steps and /book; those run the same
// request as the command line, for the preview and for the download alike.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"example.com/magicsquare.git/cmd/internal/option"
)

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templateFiles, "templates/*.html"))
})

// A Request is a route and a form.
type Request struct {
	Route  string
	Query  string      // encoded
	Header http.Header // Content-Type, Accept and Accept-Language count
	Body   []byte      // a posted form
	// Progress, if not nil, is told how many puzzles are made.
	Progress func(done, total int)
}

// A Reply is whole: a failure is never sent as half a file.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

// Answer does what a request asks. It reaches no file and no network.
func Answer(ctx context.Context, r Request) Reply {
	handle := workRoutes()[r.Route]
	switch {
	case r.Route == "/":
		handle = showPage
	case strings.HasPrefix(r.Route, staticRoute):
		handle = sendStatic
	case handle == nil:
		return notFound()
	}
	in, err := r.read()
	if err != nil && r.Route != "/" { // a damaged bookmark still opens the page
		return in.refuse(err)
	}
	reply, err := handle(ctx, in)
	switch {
	case err == nil:
		return reply
	case ctx.Err() != nil:
		return in.refuse(context.Cause(ctx))
	}
	return in.refuse(err)
}

func replyOf(mediaType string, body []byte) Reply {
	return Reply{http.StatusOK, http.Header{"Content-Type": {mediaType}}, body}
}

func textReply(status int, text string) Reply {
	reply := replyOf("text/plain; charset=utf-8", []byte(text+"\n"))
	reply.Status = status
	return reply
}

func jsonReply[T any](body T) (Reply, error) {
	data, err := json.Marshal(body)
	return replyOf("application/json", data), err
}

// asJSON makes a handler of a function with a typed result.
func asJSON[T any](answer func(context.Context, submission) (T, error)) handler {
	return func(ctx context.Context, in submission) (Reply, error) {
		body, err := answer(ctx, in)
		if err != nil {
			return Reply{}, err
		}
		return jsonReply(body)
	}
}

// refuse answers with the command's own message or, if JSON is asked for, a problem.
func (in submission) refuse(err error) Reply {
	// As with the command, only a language that is asked for changes the message.
	l, _ := option.LanguageOf(in.chosenLanguage())
	reply := textReply(http.StatusBadRequest, option.Complaint(err, l))
	if strings.HasPrefix(in.Header.Get("Accept"), "application/json") {
		reply, _ = jsonReply(problemOf(err, in.language())) // a problem is only texts and numbers
	}
	switch {
	case errors.Is(err, errBusy):
		reply.Status = http.StatusServiceUnavailable
		reply.Header.Set("Retry-After", "1")
	case errors.Is(err, errLongBody):
		reply.Status = http.StatusRequestEntityTooLarge
	default:
		reply.Status = http.StatusBadRequest
	}
	return reply
}
