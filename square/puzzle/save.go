package puzzle

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/idcode"
)

// jsonVersion changes only if older programs would misread a file. One that version 1 holds is written as that.
const jsonVersion = 2

// A savedPuzzle is a puzzle in JSON. Its numbers are raw, since their spelling depends on its notation.
type savedPuzzle struct {
	Order       int       `json:"order"`
	Task        string    `json:"task"`
	Level       *string   `json:"level"`
	Copy        int       `json:"copy"`
	Name        savedText `json:"name,omitempty"`
	Notation    string    `json:"notation,omitempty"`
	Places      int64     `json:"places,omitempty"`
	Denominator int64     `json:"denominator,omitempty"`
	Rules       struct {
		Sum       json.RawMessage   `json:"sum"`
		Product   json.RawMessage   `json:"product,omitempty"`
		Operation string            `json:"operation,omitempty"`
		Diagonals *bool             `json:"diagonals,omitempty"`
		Numbers   []json.RawMessage `json:"numbers"`
		Kind      string            `json:"kind,omitempty"`
		Min       json.RawMessage   `json:"min,omitempty"`
		Max       json.RawMessage   `json:"max,omitempty"`
		Distinct  bool              `json:"distinct,omitempty"`
	} `json:"rules"`
	Cells  [][]json.RawMessage `json:"cells"`
	Answer [][]json.RawMessage `json:"answer"`

	Labels      [][]*savedText    `json:"labels,omitempty"`
	Questions   []savedQuestion   `json:"questions,omitempty"`
	Definitions []savedDefinition `json:"definitions,omitempty"`
}

type savedQuestion struct {
	Letter string    `json:"letter"`
	Text   savedText `json:"text"`
	Row    int       `json:"row"`
	Column int       `json:"column"`
}

type savedDefinition struct {
	Number int       `json:"number"`
	Text   savedText `json:"text"`
}

const multiply = "multiply" // the operation that is not the usual one

// A savedText is a user's text. Its colons are escaped, so that aroundKeys takes none for a key's.
type savedText string

func (t savedText) MarshalJSON() ([]byte, error) {
	quoted, err := json.Marshal(string(t))
	return bytes.ReplaceAll(quoted, []byte(":"), []byte(`\u003a`)), err
}

// Write saves puzzles as JSON, one to a line, for Read to bring back.
func Write(w io.Writer, puzzles []Puzzle) error {
	version := 1
	for i, p := range puzzles {
		if _, err := newProblem(p.Clues, p.Rules); err != nil {
			return message.New("saved.unfit", message.Int(i+1), message.Of(err))
		}
		if !p.Task.exists() || p.Level > Expert || p.Answer != nil && p.Answer.Order() != p.Clues.Order() {
			return fmt.Errorf("puzzle %d: its task, level or answer is not one that a puzzle can have", i+1)
		}
		if !idcode.IsFirstVersion(uint8(p.Task), p.Rules.inner()) || p.Clues.Labels() != nil {
			version = jsonVersion
		}
	}
	out := bufio.NewWriterSize(w, 1<<16) // which keeps its first error for Flush
	fmt.Fprintf(out, `{"version": %d, "puzzles": [`, version)
	separator := "\n  "
	for _, p := range puzzles {
		var derived task.Saved
		if save := task.Of(p.Task).Save; save != nil && p.Answer != nil {
			save(p.inner(), &derived)
		}
		line, err := json.Marshal(struct {
			ID string `json:"id"`
			savedPuzzle
			task.Saved
		}{p.ID(), p.saved(), derived})
		if err != nil {
			return err
		}
		fmt.Fprint(out, separator, aroundKeys().Replace(string(line)))
		separator = ",\n  "
	}
	fmt.Fprint(out, "\n]}\n")
	return out.Flush()
}

// aroundKeys spaces out the fields of compact JSON, but not its lists of numbers.
var aroundKeys = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{`":`, `": `}
	for letter := 'a'; letter <= 'z'; letter++ {
		pairs = append(pairs, `,"`+string(letter), `, "`+string(letter))
	}
	return strings.NewReplacer(pairs...)
})

func (p Puzzle) saved() savedPuzzle {
	in := p.Clues.Notation()
	single := func(x *square.Number) json.RawMessage {
		if x == nil {
			return nil
		}
		return x.AppendJSON(nil, in)
	}
	list := func(numbers []square.Number, notationAt func(i int) square.Notation) (raw []json.RawMessage) {
		raw, text := slices.Grow(raw, len(numbers)), make([]byte, 0, 4*len(numbers))
		for i, x := range numbers {
			text = x.AppendJSON(text[len(text):], notationAt(i)) // one allocation serves them all
			raw = append(raw, text)
		}
		return raw
	}
	rows := func(g *square.Grid) [][]json.RawMessage {
		g = g.WithNotation(in)
		cells := list(g.Cells(), func(i int) square.Notation { return g.NotationAt(exact.CellAt(g.Order(), i)) })
		return slices.Collect(slices.Chunk(cells, g.Order()))
	}
	s := savedPuzzle{Order: p.Clues.Order(), Task: p.Task.String(), Copy: max(p.Copy, 1), Cells: rows(p.Clues)}
	s.Rules.Sum, s.Rules.Min, s.Rules.Max = single(p.Rules.Sum), single(p.Rules.Min), single(p.Rules.Max)
	s.Rules.Numbers, s.Rules.Distinct = list(p.Rules.Numbers, func(int) square.Notation { return in }), p.Rules.Distinct
	s.Name = savedText(p.Name)
	if p.Rules.Kind != AnyKind {
		s.Rules.Kind = p.Rules.Kind.String()
	}
	if p.Level != Unrated {
		s.Level = new(p.Level.String())
	}
	if p.Rules.Multiply {
		s.Rules.Operation, s.Rules.Product, s.Rules.Sum = multiply, s.Rules.Sum, nil
	}
	if p.Rules.NoDiagonals {
		s.Rules.Diagonals = new(false)
	}
	s.addTexts(p)
	switch plain, size := spelling.Manner(in); plain {
	case square.Algebra: // which the kind says
	case square.Decimals:
		s.Notation, s.Places = "decimals", size
	case square.Mixed:
		s.Notation, s.Denominator = "mixed", size
	default:
		s.Denominator = size
		if !face.BareWholes(in) { // some number may be a decimal all the same
			s.Notation = "fractions"
		}
	}
	if p.Answer != nil {
		s.Answer = rows(p.Answer)
	}
	return s
}

func (s *savedPuzzle) addTexts(p Puzzle) {
	var labels []*savedText
	for _, label := range p.Clues.Labels() {
		labels = append(labels, nil)
		if label != "" {
			labels[len(labels)-1] = new(savedText(label))
		}
	}
	s.Labels = slices.Collect(slices.Chunk(labels, s.Order))
	for i, text := range p.Questions {
		s.Questions = append(s.Questions, savedQuestion{task.Letter(i), savedText(text), i/s.Order + 1, i%s.Order + 1})
	}
	for i, text := range p.Definitions {
		s.Definitions = append(s.Definitions, savedDefinition{i + 1, savedText(text)})
	}
}
