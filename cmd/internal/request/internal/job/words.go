package job

import (
	"context"
	"io"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// Say words a sentence in the request's language.
func (j *Job) Say(key message.Key, values ...string) string {
	return message.Say(j.Figure.Language.String(), key, values...)
}

// SayOf is Say for values that have a language.
func (j *Job) SayOf(key message.Key, values ...message.Value) string {
	return j.InWords(message.New(key, values...))
}

// InWords words a value in the request's language.
func (j *Job) InWords(v message.Value) string { return v.In(j.Figure.Language.String()) }

// Note adds a sentence to the notes.
func (j *Job) Note(key message.Key, values ...string) {
	j.Result.Notes = append(j.Result.Notes, j.Say(key, values...))
}

// WriteAligned writes a grid that stands among sentences, with their decimal mark and signs.
func (j *Job) WriteAligned(ctx context.Context, w io.Writer, g *square.Grid) error {
	var text strings.Builder
	if err := render.WriteGrid(ctx, &text, g, render.Text); err != nil {
		return err
	}
	_, err := io.WriteString(w, message.Math(text.String()).In(phrase.GridLanguage(g, j.Figure.Language.String())))
	return err
}

// Numbered makes a list of steps.
func (j *Job) Numbered(steps []string) []string {
	var list []string
	for i, step := range steps {
		list = append(list, j.Say("text.step", strconv.Itoa(i+1), step))
	}
	return list
}
