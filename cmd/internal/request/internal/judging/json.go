package judging

import (
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/letters"
	"example.com/magicsquare.git/internal/expr"
	"example.com/magicsquare.git/square"
)

func (v Verdict) writeJSON(w io.Writer) error {
	if v.json != nil {
		return json.NewEncoder(w).Encode(json.RawMessage(v.json))
	}
	if v.Marking == nil {
		return json.NewEncoder(w).Encode(v.Report)
	}
	// A full answer also has the fields of a plain check, which keep their order.
	var out struct {
		Magic      bool            `json:"magic"`
		Order      json.RawMessage `json:"order,omitempty"`
		Sum        json.RawMessage `json:"sum,omitempty"`
		Product    json.RawMessage `json:"product,omitempty"`
		Diagonals  json.RawMessage `json:"diagonals,omitempty"`
		Wrong      json.RawMessage `json:"wrong,omitempty"`
		Suspects   json.RawMessage `json:"suspects,omitempty"`
		Repeated   json.RawMessage `json:"repeated,omitempty"`
		Missing    json.RawMessage `json:"missing,omitempty"`
		Unlisted   json.RawMessage `json:"unlisted,omitempty"`
		Properties json.RawMessage `json:"properties,omitempty"`
		Right      bool            `json:"right"`
		Changed    []position      `json:"changed"`
		Incorrect  []position      `json:"incorrect"`
		Empty      []position      `json:"empty"`
	}
	plain, err := json.Marshal(v.Report)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(plain, &out); err != nil {
		return err
	}
	m := v.Marking
	out.Right = m.Right
	out.Changed, out.Incorrect, out.Empty = positions(m.Changed), positions(m.Wrong), positions(m.Empty)
	return json.NewEncoder(w).Encode(out)
}

// A position is a cell in JSON, counted from 1.
type position struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

func positionOf(c square.Cell) position { return position{c.Row + 1, c.Col + 1} }

func positions(cells []square.Cell) []position {
	all := []position{}
	for _, c := range cells {
		all = append(all, positionOf(c))
	}
	return all
}

type lineJSON struct {
	Line string          `json:"line"`
	Sum  json.RawMessage `json:"sum"`
}

type suspectJSON struct {
	position
	Is     json.RawMessage `json:"is"`
	Should json.RawMessage `json:"should"`
}

// A letteredJSON has the fields of a square.Report, and the values that alone make the grid magic.
type letteredJSON struct {
	Magic      bool                       `json:"magic"`
	Order      int                        `json:"order"`
	Sum        json.RawMessage            `json:"sum"`
	Diagonals  *bool                      `json:"diagonals,omitempty"`
	Wrong      []lineJSON                 `json:"wrong"`
	Suspects   []suspectJSON              `json:"suspects"`
	Repeated   [0]int                     `json:"repeated"`
	Missing    [0]int                     `json:"missing"`
	Unlisted   [0]int                     `json:"unlisted"`
	Properties [0]int                     `json:"properties"`
	Unknowns   map[string]json.RawMessage `json:"unknowns,omitempty"`
}

func (c checkCommand) reportJSON(r letters.Report, order int, in square.Notation) letteredJSON {
	out := letteredJSON{Magic: r.Wrong == nil, Order: order, Sum: expressionJSON(r.Total, in), Wrong: []lineJSON{},
		Suspects: []suspectJSON{}, Unknowns: valuesJSON(r.Only, in)}
	if c.Numbers.NoDiagonals {
		out.Diagonals = new(false)
	}
	for _, t := range r.Wrong {
		out.Wrong = append(out.Wrong, lineJSON{t.Line.String(), expressionJSON(t.Total, in)})
	}
	if s := r.Suspect; s != nil {
		out.Suspects = []suspectJSON{{positionOf(s.Cell), expressionJSON(s.Is, in), expressionJSON(s.Should, in)}}
	}
	return out
}

func (s Solution) writeJSON(w io.Writer) error {
	out := struct {
		Result   string            `json:"result"`
		Count    int               `json:"count"`
		Complete *bool             `json:"complete,omitempty"`
		Assumed  bool              `json:"assumed,omitempty"`
		Summary  []string          `json:"summary,omitempty"`
		Steps    []string          `json:"steps,omitempty"`
		Answers  []json.RawMessage `json:"answers"`

		Unknowns map[string]json.RawMessage `json:"unknowns,omitempty"`
		General  [][]json.RawMessage        `json:"general,omitempty"`
	}{Result: s.Result.String(), Count: len(s.Answers), Assumed: s.Assumed, Summary: s.Summary, Steps: s.Steps,
		Answers: []json.RawMessage{}, Unknowns: s.unknowns}
	if len(s.Answers) > 0 {
		in := s.Answers[0].Notation()
		for row := range slices.Chunk(s.general, s.Answers[0].Order()) {
			var cells []json.RawMessage
			for _, e := range row {
				cells = append(cells, expressionJSON(e, in))
			}
			out.General = append(out.General, cells)
		}
	}
	if s.cut {
		out.Complete = new(false)
	}
	for _, answer := range s.Answers {
		out.Answers = append(out.Answers, rowsJSON(answer))
	}
	return json.NewEncoder(w).Encode(out)
}

// rowsJSON writes a grid as an array of rows. Encoding many answers cell by cell takes longer than finding them.
func rowsJSON(g *square.Grid) json.RawMessage {
	n := g.Order()
	text := append(make([]byte, 0, 4*n*n), '[')
	for row := range n {
		text = append(text, '[')
		for col := range n {
			cell := square.Cell{Row: row, Col: col}
			text = append(g.At(cell).AppendJSON(text, g.NotationAt(cell)), ',')
		}
		text = append(text[:len(text)-1], "],"...)
	}
	return append(text[:len(text)-1], ']')
}

// expressionJSON writes a number as one, and else a string.
func expressionJSON(e expr.Expr, in square.Notation) json.RawMessage {
	if e.IsConstant() {
		return square.FromRat(e.Constant()).AppendJSON(nil, in)
	}
	return json.RawMessage(strconv.Quote(e.String()))
}

func valuesJSON(values letters.Values, in square.Notation) map[string]json.RawMessage {
	all := map[string]json.RawMessage{}
	for letter, e := range values {
		all[string(letter)] = expressionJSON(e, in)
	}
	return all
}
