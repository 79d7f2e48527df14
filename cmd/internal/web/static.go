package web

import (
	"context"
	"embed"
	"net/http"
	"path"
	"strings"

	"example.com/magicsquare.git/fonts"
)

//go:embed static
var staticFiles embed.FS

const staticRoute = "/static/"

// sendStatic answers with one of the page's files, or with the typeface of the sheets.
func sendStatic(_ context.Context, in submission) (Reply, error) {
	name := strings.TrimPrefix(in.Route, staticRoute)
	if weight, ok := map[string]fonts.Weight{"regular.ttf": fonts.Regular, "bold.ttf": fonts.Bold}[name]; ok {
		reply := replyOf("font/ttf", fonts.Set{}.Digits(weight).Data())
		reply.Header.Set("Cache-Control", "max-age=86400")
		return reply, nil
	}
	// The machine's own table of types may be wrong, and browsers are told not to guess.
	types := map[string]string{".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	if data, err := staticFiles.ReadFile("static/" + name); err == nil {
		return replyOf(types[path.Ext(name)]+"; charset=utf-8", data), nil
	}
	return notFound(), nil
}

func notFound() Reply { return textReply(http.StatusNotFound, "404 page not found") }
