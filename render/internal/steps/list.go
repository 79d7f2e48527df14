package steps

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/table"
	"example.com/magicsquare.git/square"
)

// List writes the steps as text or as JSON.
func List(w io.Writer, order int, opts Options, asJSON bool) error {
	c, err := newConstruction(order, opts)
	if err != nil {
		return err
	}
	if order > square.MaxStepsOrder {
		largest := nearestOrder(c.Method, square.MaxStepsOrder, -1)
		return fit.RefuseOrder(largest, "draw.steps.list", message.Int(order), message.Int(square.MaxStepsOrder))
	}
	out, write := bufio.NewWriter(w), c.writeText
	if asJSON {
		write = c.writeJSON
	}
	return cmp.Or(write(out), out.Flush())
}

// writeText gives a walk a line for each move, and any other step its caption
// over the cells that it changes.
func (c *construction) writeText(out *bufio.Writer) error {
	fmt.Fprintf(out, "%s\n\n", cmp.Or(c.Title, c.name()))
	count, width := 0, max(len([]rune(c.term(0))), len([]rune(c.term(c.lastRank()))))
	for step := range c.steps() {
		var lines []string
		if !c.walks {
			count++
			heading := c.Say("steps.numbered", strconv.Itoa(count), c.explain(step).caption)
			lines = append([]string{heading}, c.details(step)...)
		} else {
			if c.ByRun && (step.Action == square.WalkStart || step.Action == square.WalkBlocked) {
				count++
				lines = append(lines, c.Say("steps.text.run", strconv.Itoa(count)))
			}
			number, cell := fmt.Sprintf("%*s", width, c.term(step.Places[0].Rank)), step.Places[0].Cell
			lines = append(lines, c.Say("steps.text.move", number, c.whereIs(cell), c.moveTag(step)))
		}
		if _, err := out.WriteString(strings.Join(lines, "\n") + "\n"); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "\n%s\n", c.resultWords().caption)
	var result strings.Builder
	_ = table.Write(context.Background(), &result, c.result, table.Aligned) // a builder does not fail
	_, err := out.WriteString(message.Math(result.String()).In(phrase.GridLanguage(c.result, c.String())))
	return err
}

// moveTag names in brief the rule behind a move.
func (c *construction) moveTag(step square.Step) string {
	switch way := c.walkWords(); step.Action {
	case square.WalkStart:
		return c.Say("steps.text.start", way.edge)
	case square.WalkWrap:
		return c.Say("steps.text.wrap", way.diagonal)
	case square.WalkBlocked:
		return c.Say("steps.text.blocked", way.sidestep, c.term(step.Places[0].Rank-1))
	default:
		return way.diagonal
	}
}

// details lists what a step writes, marks or moves, indented.
func (c *construction) details(step square.Step) []string {
	const indent = "   "
	var lines []string
	for _, row := range step.Letters {
		lines = append(lines, indent+strings.Join(strings.Split(row, ""), " "))
	}
	for _, cell := range step.Marked {
		lines = append(lines, indent+c.Language.Cell(cell))
	}
	for _, p := range step.Places {
		lines = append(lines, indent+c.Say("steps.text.place", c.term(p.Rank), c.whereIs(p.Cell)))
	}
	return lines
}

// whereIs names a cell, which may be outside the square.
func (c *construction) whereIs(cell square.Cell) string {
	say, itoa := c.Say, strconv.Itoa
	switch {
	case cell.Row < 0 && cell.Col >= c.order:
		return say("steps.text.above-right", itoa(-cell.Row), itoa(cell.Col-c.order+1))
	case cell.Row < 0:
		return say("steps.text.above", itoa(-cell.Row), itoa(cell.Col+1))
	case cell.Row >= c.order:
		return say("steps.text.below", itoa(cell.Row-c.order+1), itoa(cell.Col+1))
	case cell.Col < 0:
		return say("steps.text.left", itoa(-cell.Col), itoa(cell.Row+1))
	case cell.Col >= c.order:
		return say("steps.text.right", itoa(cell.Col-c.order+1), itoa(cell.Row+1))
	}
	return c.Language.Cell(cell)
}

type cellJSON struct {
	Number json.RawMessage `json:"number,omitempty"`
	Row    int             `json:"row"`
	Column int             `json:"column"`
}

// A stepJSON has a move of a walk in line, and the moves of any other step as a list.
type stepJSON struct {
	*cellJSON
	Action  string     `json:"action"`
	Run     int64      `json:"run,omitempty"`
	Text    string     `json:"text"`
	Letters []string   `json:"letters,omitempty"`
	Marked  []cellJSON `json:"marked,omitempty"`
	Moves   []cellJSON `json:"moves,omitempty"`
}

func (c *construction) writeJSON(out *bufio.Writer) error {
	number := func(x square.Number) json.RawMessage { return x.AppendJSON(nil, c.Notation) }
	fmt.Fprintf(out, `{"order":%d,"method":%q,"sum":%s,"steps":[`, c.order, c.Method, number(c.Numbers.Sum(c.order)))
	separator := "\n"
	for step := range c.steps() {
		entry := stepJSON{Action: step.Action.String(), Text: c.explain(step).caption, Letters: step.Letters}
		for _, cell := range step.Marked {
			entry.Marked = append(entry.Marked, cellJSON{nil, cell.Row + 1, cell.Col + 1})
		}
		for _, p := range step.Places {
			entry.Moves = append(entry.Moves, cellJSON{number(c.Numbers.Term(p.Rank)), p.Cell.Row + 1, p.Cell.Col + 1})
		}
		if c.walks {
			entry.cellJSON, entry.Moves, entry.Run = &entry.Moves[0], nil, step.Places[0].Rank/int64(c.order)+1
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
