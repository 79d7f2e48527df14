package render

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/table"
	"example.com/magicsquare.git/square"
)

// WriteSteps lists the steps of a construction as Text or JSON, up to order
// square.MaxStepsOrder. Of the Look, only the Language and Title apply.
func WriteSteps(w io.Writer, order int, opts StepsOptions, f Format) error {
	if f != Text && f != JSON {
		return fmt.Errorf("steps are listed as text or JSON, not as %v", f)
	}
	title := opts.Title
	opts.Look = Look{Language: opts.Language}
	l, err := newLesson(order, opts)
	if err != nil {
		return err
	}
	if order > square.MaxStepsOrder {
		largest := nearestOrder(l.method, square.MaxStepsOrder, -1)
		return &FitError{About: AboutOrder, Order: largest, Cause: fmt.Sprintf("order %d is past the limit of %d for listing steps", order, square.MaxStepsOrder)}
	}
	l.Title = title
	out := bufio.NewWriter(w)
	if f == JSON {
		err = l.writeJSON(out)
	} else {
		err = l.writeText(out)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// writeText gives a walk a line for each move, and any other step its caption
// over the cells that it changes.
func (l *lesson) writeText(out *bufio.Writer) error {
	say := l.Language.Say
	if l.Title == "" {
		l.Title = l.name()
	}
	fmt.Fprintf(out, "%s\n\n", l.Title)
	count, width := 0, max(len([]rune(l.term(0))), len([]rune(l.term(l.lastRank()))))
	for step := range l.steps {
		var lines []string
		if !l.walks {
			count++
			lines = append(append(lines, say("steps.numbered", strconv.Itoa(count), l.explain([]square.Step{step}).caption)), l.details(step)...)
		} else {
			if l.byRun && (step.Action == square.WalkStart || step.Action == square.WalkBlocked) {
				count++
				lines = append(lines, say("steps.text.run", strconv.Itoa(count)))
			}
			p := step.Places[0]
			lines = append(lines, say("steps.text.move", fmt.Sprintf("%*s", width, l.term(p.Rank)), l.Language.Cell(p.Cell), l.moveTag(step)))
		}
		if _, err := out.WriteString(strings.Join(lines, "\n") + "\n"); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "\n%s\n", l.resultWords().caption)
	return table.Write(context.Background(), out, l.result, table.Aligned)
}

// moveTag names in brief the rule behind a move.
func (l *lesson) moveTag(step square.Step) string {
	switch way := l.walkWords(); step.Action {
	case square.WalkStart:
		return l.Language.Say("steps.text.start", way.edge)
	case square.WalkWrap:
		return l.Language.Say("steps.text.wrap", way.diagonal)
	case square.WalkBlocked:
		return l.Language.Say("steps.text.blocked", way.dodge, l.term(step.Places[0].Rank-1))
	default:
		return way.diagonal
	}
}

// details lists what a step writes, marks or moves, indented.
func (l *lesson) details(step square.Step) []string {
	const indent = "   "
	var lines []string
	for _, row := range step.Letters {
		lines = append(lines, indent+strings.Join(strings.Split(row, ""), " "))
	}
	for _, c := range step.Marked {
		lines = append(lines, indent+l.Language.Cell(c))
	}
	for _, p := range step.Places {
		lines = append(lines, indent+l.Language.Say("steps.text.place", l.term(p.Rank), l.whereIs(p.Cell)))
	}
	return lines
}

// whereIs names a cell, which may be outside the square.
func (l *lesson) whereIs(c square.Cell) string {
	say, itoa := l.Language.Say, strconv.Itoa
	switch {
	case c.Row < 0:
		return say("steps.text.above", itoa(-c.Row), itoa(c.Col+1))
	case c.Row >= l.order:
		return say("steps.text.below", itoa(c.Row-l.order+1), itoa(c.Col+1))
	case c.Col < 0:
		return say("steps.text.left", itoa(-c.Col), itoa(c.Row+1))
	case c.Col >= l.order:
		return say("steps.text.right", itoa(c.Col-l.order+1), itoa(c.Row+1))
	}
	return l.Language.Cell(c)
}

type stepCellJSON struct {
	Number json.RawMessage `json:"number,omitempty"`
	Row    int             `json:"row"`
	Column int             `json:"column"`
}

// A stepJSON has a move of a walk in line, and the moves of any other step as a list.
type stepJSON struct {
	*stepCellJSON
	Action  string         `json:"action"`
	Run     int64          `json:"run,omitempty"`
	Text    string         `json:"text"`
	Letters []string       `json:"letters,omitempty"`
	Marked  []stepCellJSON `json:"marked,omitempty"`
	Moves   []stepCellJSON `json:"moves,omitempty"`
}

func (l *lesson) writeJSON(out *bufio.Writer) error {
	fmt.Fprintf(out, `{"order":%d,"method":%q,"sum":%s,"steps":[`, l.order, l.method, l.numbers.Sum(l.order).AppendJSON(nil, l.notation))
	separator := "\n"
	for step := range l.steps {
		entry := stepJSON{Action: step.Action.String(), Text: l.explain([]square.Step{step}).caption, Letters: step.Letters}
		for _, c := range step.Marked {
			entry.Marked = append(entry.Marked, stepCellJSON{nil, c.Row + 1, c.Col + 1})
		}
		for _, p := range step.Places {
			entry.Moves = append(entry.Moves, stepCellJSON{l.numbers.Term(p.Rank).AppendJSON(nil, l.notation), p.Cell.Row + 1, p.Cell.Col + 1})
		}
		if l.walks {
			entry.stepCellJSON, entry.Moves, entry.Run = &entry.Moves[0], nil, step.Places[0].Rank/int64(l.order)+1
		}
		text, err := json.Marshal(entry)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%s%s", separator, text); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err := out.WriteString("\n]}\n")
	return err
}
