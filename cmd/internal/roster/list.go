package roster

import (
	"strings"

	"example.com/magicsquare.git/internal/message"
)

// A List is what was read, and what was not.
type List struct {
	Pupils  []Pupil
	LeftOut []Line   // in their order
	Columns []Column // those left out

	notes         []message.Value // on whatever else was skipped, or taken for something else
	chineseHeader bool
}

// A Line is one that gave no pupil. In a workbook it is a row.
type Line struct {
	Number int
	Text   string
	Reason message.Key
}

// A Column is one that has something in it and is no part of the names.
type Column struct {
	Number int    // from 1
	Text   string // its heading, or else its first cell
	Levels bool   // most of its cells are levels
}

func (l *List) leave(r row, reason message.Key) {
	l.LeftOut = append(l.LeftOut, Line{r.line, r.text, reason})
}

// Names returns the pupils' names.
func (l *List) Names() []string {
	names := make([]string, len(l.Pupils))
	for i, p := range l.Pupils {
		names[i] = p.Name
	}
	return names
}

// Report says in a language which names were read, and then all that was left out.
func (l *List) Report(language string) []string {
	names := message.Text(strings.Join(l.Names(), "; ")) // names hold commas
	notes := []message.Value{message.New("roster.read", message.Int(len(l.Pupils)), names)}
	for _, line := range l.LeftOut {
		notes = append(notes, message.New(line.Reason, message.Int(line.Number), message.Quote(line.Text)))
	}
	var columns []message.Value
	for _, c := range l.Columns {
		columns = append(columns, message.New("roster.column", message.Int(c.Number), message.Quote(c.Text)))
	}
	if len(columns) > 0 {
		notes = append(notes, message.New("roster.left.columns", message.List(columns...)))
	}
	var report []string
	for _, note := range append(notes, l.notes...) {
		report = append(report, note.In(language))
	}
	return report
}

func (l *List) note(key message.Key, values ...message.Value) {
	l.notes = append(l.notes, message.New(key, values...))
}
