package web

import (
	"context"
	"net/url"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/web/internal/call"
	"example.com/magicsquare.git/render"
)

// maxNotes bounds the bytes of notes in a reply's headers, which clients limit.
const maxNotes = 6000

// outputOf answers with the bytes that a command would write. What the
// command tells in other ways goes in headers.
func outputOf(command option.Command) handler {
	return func(ctx context.Context, in submission) (Reply, error) {
		c, err := call.Read(command, in.query, in.posted)
		if err != nil {
			return Reply{}, err
		}
		c.Progress = in.Progress
		out, err := c.Run(ctx)
		if err != nil {
			return Reply{}, err
		}
		return replyWith(c, out), nil
	}
}

func replyWith(c call.Call, out call.Outcome) Reply {
	format, disposition := out.File.Format, "inline"
	if format == render.PDF {
		disposition = "attachment"
	}
	reply := replyOf(format.MediaType(), out.Data)
	h := reply.Header
	h.Set("Content-Disposition", disposition+c.NameParameters(format))
	h.Set("X-Pages", strconv.Itoa(out.File.Pages))
	h.Set("X-Exit-Code", exitCode(out))
	space := maxNotes
	for _, note := range out.Notes {
		note = url.PathEscape(note)
		space -= len("X-Note: \r\n") + len(note)
		if space >= 0 {
			h.Add("X-Note", note)
		}
	}
	return reply
}

func exitCode(out call.Outcome) string {
	switch {
	case out.Shortfall != nil:
		return "2"
	case out.No:
		return "1"
	}
	return "0"
}
