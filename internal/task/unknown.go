package task

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// unknown puts expressions in some cells, as labels on blanks, and asks for the value of their letters.
var unknown = Task{
	Name:    "unknown",
	Graded:  true,
	Hardest: Hard,

	Ask:            "task.unknown",
	AskEach:        "task.unknown.several",
	Short:          "task.unknown.short",
	Section:        "book.unknown",
	BookRule:       "book.rules.unknown",
	BookRuleAlone:  "book.rules.unknown",
	Total:          func(level Level) bool { return level == Easy },
	Fields:         unknownFields,
	LabelsAreClues: true,

	Remark: unknownValues,
	Work:   workUnknowns,

	Integers: func(Request) bool { return true },
	Pose:     poseUnknowns,
	Gaps:     printedGaps,
	Prove:    proveUnknowns,
	Save:     saveUnknowns,
	Read:     readUnknowns,
}

// formsOf returns the clues as forms, if each is a number or an expression in the letters.
func formsOf(clues *square.Grid) (forms []form, ok bool) {
	for i, x := range clues.Cells() {
		f, ok := numberForm(x), !x.IsBlank()
		if label := clues.Label(exact.CellAt(clues.Order(), i)); label != "" {
			f, ok = parseForm(label)
		}
		if !ok {
			return nil, false
		}
		forms = append(forms, f)
	}
	return forms, true
}

// evaluate returns the grid with values for its letters, and a blank where one is unknown.
func evaluate(forms []form, known values, in square.Notation) *square.Grid {
	cells := make([]square.Number, len(forms))
	for i, f := range forms {
		f = f.with(known)
		cells[i] = f[constant]
		if f != numberForm(cells[i]) {
			cells[i] = square.Blank()
		}
	}
	return exact.Grid(cells, in)
}

func proveUnknowns(p *Puzzle) error {
	forms, ok := formsOf(p.Clues)
	if !ok {
		return message.New("restore.unknown.cells")
	}
	r := reason(*p, forms)
	answer := evaluate(forms, r.values, p.Clues.Notation())
	if r.level() == Unrated || answer.Blanks() > 0 {
		return message.New("restore.unknown.open")
	}
	if !p.accepts(answer) {
		return message.New("restore.not-unique")
	}
	p.Answer, p.Level = answer, r.level()
	return nil
}

func poseUnknowns(p *Puzzle, rng *rand.Rand, _ Tools) bool {
	const tries = 30
	for range tries {
		forms := disguise(p, rng)
		cells, labels := p.Answer.Cells(), make([]string, len(forms))
		p.Clues = p.Answer
		if r := reason(*p, forms); r.level() != p.Level {
			continue
		}
		for i, f := range forms {
			if f != numberForm(cells[i]) {
				cells[i], labels[i] = square.Blank(), f.String()
			}
		}
		p.setClues(cells)
		p.Clues = p.Clues.WithLabels(labels)
		_, readable := formsOf(p.Clues) // the key and the ID read the labels back
		return readable
	}
	return false
}

// disguise writes some numbers of an answer as expressions: a few at Easy, and above it some in every line.
func disguise(p *Puzzle, rng *rand.Rand) []form {
	const mostTimes = 5
	n, cells := p.Answer.Order(), p.Answer.Cells()
	sorted, forms := exact.Sorted(cells), make([]form, len(cells))
	third := exact.Floor(sorted[len(sorted)/2].Div(exact.Int(3)))
	largest, _ := exact.Between(exact.Int(9), exact.Int(1e9)).Clamp(third).Int64()
	x := 2 + rng.Int64N(largest-1)
	secret := values{square.Int(x), square.Int(2 + (x-1+rng.Int64N(largest-2))%(largest-1))}
	if sorted[0].Sign() < 0 && rng.IntN(2) == 0 {
		secret[0] = secret[0].Neg()
	}
	covered, count := map[lines.Line]bool{}, 0
	for _, cell := range rng.Perm(len(cells)) {
		forms[cell] = numberForm(cells[cell])
		through := p.Lines.Through(n, cell/n, cell%n)
		bare := slices.ContainsFunc(through, func(line lines.Line) bool { return !covered[line] })
		if p.Level == Easy && count >= n || !bare {
			continue
		}
		letter := 0
		if p.Level == Hard {
			letter = count % len(letters)
		}
		// A multiple near the number leaves a small constant.
		times := exact.Floor(cells[cell].Div(secret[letter])).Add(exact.Int(rng.IntN(3) - 1))
		times = exact.Between(exact.One, exact.Int(mostTimes)).Clamp(times)
		if p.Level > Easy && rng.IntN(6) == 0 {
			times = exact.One.Neg()
		}
		if times == exact.One && cells[cell] == secret[letter] { // a bare letter reads as a blank
			times = exact.Int(2)
		}
		forms[cell][letter], forms[cell][constant] = times, cells[cell].Sub(times.Mul(secret[letter]))
		for _, line := range through {
			covered[line] = true
		}
		count++
	}
	return forms
}

func reasonFrom(p Puzzle) reasoning {
	forms, ok := formsOf(p.Clues)
	if !ok {
		return reasoning{values: noValues()}
	}
	return reason(p, forms)
}

func saveUnknowns(p Puzzle, s *Saved) {
	s.Unknowns = map[string]json.RawMessage{}
	for i, x := range reasonFrom(p).values {
		if !x.IsBlank() {
			s.Unknowns[letters[i:i+1]] = x.AppendJSON(nil, square.Fractions)
		}
	}
}

func unknownFields(p Puzzle) (fields []Field) {
	for _, letter := range letters {
		if strings.ContainsRune(strings.Join(p.Clues.Labels(), ""), letter) {
			fields = append(fields, Field{Text: math(string(letter)) + " ="})
		}
	}
	return fields
}

func (v values) words() message.Value {
	var known []message.Math
	for i, x := range v {
		if !x.IsBlank() {
			known = append(known, math(letters[i:i+1]+"="+x.String()))
		}
	}
	return message.List(known...)
}

func unknownValues(p Puzzle) message.Value { return reasonFrom(p).values.words() }

func workUnknowns(p Puzzle) (steps []message.Value) {
	r := reasonFrom(p)
	for _, c := range r.comparisons {
		for _, line := range c.lines {
			var terms []string
			for k, f := range r.formsOn(line) {
				text := operand(f.String(), k > 0)
				if f[constant].Sign() != 0 && f != numberForm(f[constant]) {
					text = "(" + f.String() + ")"
				}
				terms = append(terms, text)
			}
			sum := r.sumOf(line)
			working := math(strings.Join(terms, "+")) + " = " + math(sum.String())
			step := message.New("key.unknown.line", line, working)
			if known := sum.with(c.known); known != sum {
				step = message.New("key.unknown.line.known", line, working, c.known.words(), math(known.String()))
			}
			steps = append(steps, step)
		}
		key := [...]message.Key{1: "key.unknown.total", 2: "key.unknown.equal"}[len(c.lines)]
		steps = append(append(steps, message.New(key, math(c.String()))), c.steps()...)
	}
	return append(steps, message.New("key.unknown.check", r.values.words(), p.total(), byLabel(p)))
}

// readUnknowns takes "x = 3, y = 5", or for one letter just its value.
func readUnknowns(p Puzzle, text string) (Reply, bool) {
	r, said := reasonFrom(p), noValues()
	given, ok := readAssignments(text)
	if !ok && len(r.comparisons) == 1 {
		given = map[string]string{"X": strings.TrimSpace(text)}
	}
	count := 0
	for i, letter := range strings.ToUpper(letters) {
		if x, _, err := square.ReadNumber(given[string(letter)]); err == nil && !r.values[i].IsBlank() {
			said[i] = x
			count++
		}
	}
	if count == 0 || count != len(given) {
		return Reply{}, false
	}
	return Reply{Grid: evaluate(r.forms, said, p.Clues.Notation())}, true
}
