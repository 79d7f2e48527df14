package words

import (
	"strconv"
	"strings"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Step explains one deduction, in a sentence or a few. It is empty for a step
// that lacks what its technique calls for.
func (l Language) Step(s puzzle.Step, in square.Notation) string {
	t := teacher{l, in}
	for _, way := range []struct {
		technique           puzzle.Technique
		lines, fills, group int // the fewest that say needs
		say                 func(teacher, puzzle.Step) string
	}{
		{puzzle.LastGap, 1, 1, 0, teacher.lastGap},
		{puzzle.FullLine, 1, 0, 0, teacher.fullLine},
		{puzzle.AllNumbers, 0, 0, 0, teacher.allNumbers},
		{puzzle.OnePair, 1, 2, 0, teacher.onePair},
		{puzzle.Crossing, 2, 1, 0, teacher.crossing},
		{puzzle.SharedGap, 2, 1, 0, teacher.sharedGap},
		{puzzle.CentreFromTotal, 0, 1, 0, teacher.centerFromTotal},
		{puzzle.TotalFromCentre, 0, 0, 0, teacher.totalFromCentre},
		{puzzle.Halfway, 0, 1, 3, teacher.halfway},
		{puzzle.Quartet, 0, 1, 4, teacher.quartet},
		{puzzle.OnlyPlace, 0, 1, 0, teacher.onlyPlace},
		{puzzle.Strike, 1, 0, 0, teacher.strike},
		{puzzle.Suppose, 1, 0, 0, teacher.suppose},
	} {
		if way.technique == s.Technique && len(s.Lines) >= way.lines && len(s.Fills) >= way.fills && len(s.Group) >= way.group {
			return way.say(t, s)
		}
	}
	return ""
}

// A teacher words reasoning in one language and notation.
type teacher struct {
	Language
	in square.Notation
}

// mostTerms is the most numbers that a sum is written out with.
const mostTerms = 5

func (t teacher) sentence(key Key, values ...string) string { return capital(t.Say(key, values...)) }

func (t teacher) number(x square.Number) string { return Number(x, t.in) }

func (t teacher) numbers(xs []square.Number) []string {
	texts := make([]string, len(xs))
	for i, x := range xs {
		texts[i] = t.number(x)
	}
	return texts
}

// operand brackets a negative number, as after a sign.
func (t teacher) operand(x square.Number) string {
	if x.Sign() < 0 {
		return "(" + t.number(x) + ")"
	}
	return t.number(x)
}

// joined writes a sum or difference, such as "15 − 3 − (−7)".
func (t teacher) joined(sign string, xs ...square.Number) string {
	terms := t.numbers(xs)
	for i := 1; i < len(xs); i++ {
		terms[i] = t.operand(xs[i])
	}
	return strings.Join(terms, " "+sign+" ")
}

func (t teacher) equals(working string, x square.Number) string { return working + " = " + t.number(x) }

// briefly returns the numbers of a line, or just their sum if they are many.
func briefly(known []square.Number) []square.Number {
	if len(known) <= mostTerms {
		return known
	}
	var sum square.Number
	for _, x := range known {
		sum = sum.Add(x)
	}
	return []square.Number{sum}
}

func (t teacher) either(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return t.Say("step.or", strings.Join(items[:last], t.Say("list.comma")), items[last])
}

func (t teacher) lines(lines []square.Line) string {
	names := make([]string, len(lines))
	for i, line := range lines {
		names[i] = t.Line(line)
	}
	return t.List(names)
}

func (t teacher) lastGap(s puzzle.Step) string {
	line, known := s.Lines[0], briefly(s.Lines[0].Known)
	working := t.equals(t.joined("−", append([]square.Number{s.Total}, known...)...), s.Fills[0].Value)
	switch {
	case len(known) == 0:
		return t.sentence("step.gap.alone", t.number(s.Total))
	case len(known) < len(line.Known):
		return t.sentence("step.gap.long", t.Line(line.Line), t.number(known[0]), working)
	}
	return t.sentence("step.gap", t.Line(line.Line), t.List(t.numbers(known)), working)
}

func (t teacher) fullLine(s puzzle.Step) string {
	working := t.number(s.Total)
	if known := s.Lines[0].Known; len(known) <= mostTerms+1 {
		working = t.equals(t.joined("+", known...), s.Total)
	}
	return t.sentence("step.full", t.Line(s.Lines[0].Line), working)
}

func (t teacher) allNumbers(s puzzle.Step) string {
	rows := strconv.Itoa(s.Order)
	return t.sentence("step.all", t.number(s.Value), rows, t.equals(t.number(s.Value)+" ÷ "+rows, s.Total))
}

func (t teacher) pairs(line puzzle.LineState) string {
	sums := make([]string, len(line.Pairs))
	for i, pair := range line.Pairs {
		sums[i] = t.joined("+", pair[:]...)
	}
	return t.either(sums)
}

func (t teacher) onePair(s puzzle.Step) string {
	line := s.Lines[0]
	only := t.sentence("step.pair", t.Line(line.Line), t.number(line.Lack), t.pairs(line))
	if len(s.Lines) == 1 {
		return only
	}
	cross, key := s.Lines[1], Key("step.pair.one")
	if cross.Gaps > 2 {
		key = "step.pair.two"
	} else if cross.Lack == s.Value.Add(s.Value) {
		key = "step.pair.twice"
	}
	return t.Sentences(only,
		t.sentence(key, t.Line(cross.Line), t.number(s.Value), t.number(cross.Lack.Sub(s.Value))),
		t.sentence("step.pair.so", t.number(s.Fills[0].Value), t.number(s.Fills[1].Value)))
}

func (t teacher) crossing(s puzzle.Step) string {
	a, b := s.Lines[0], s.Lines[1]
	return t.Sentences(
		t.sentence("step.pairs.unused", t.Line(a.Line), t.number(a.Lack), t.pairs(a)),
		t.sentence("step.pairs", t.Line(b.Line), t.number(b.Lack), t.pairs(b)),
		t.sentence("step.crossing", t.number(s.Fills[0].Value)))
}

func (t teacher) sharedGap(s puzzle.Step) string {
	a, b, fill := s.Lines[0], s.Lines[1], s.Fills[0]
	working := t.joined("+", briefly(a.Known)...)
	for _, x := range briefly(b.Known) {
		working += " − " + t.operand(x)
	}
	return t.sentence("step.shared", t.Line(a.Line), t.Line(b.Line), t.Cell(fill.Cell), t.equals(working, fill.Value))
}

func (t teacher) centerFromTotal(s puzzle.Step) string {
	return t.sentence("step.center", t.equals(t.number(s.Total)+" ÷ 3", s.Fills[0].Value))
}

func (t teacher) totalFromCentre(s puzzle.Step) string {
	return t.sentence("step.center.total", t.equals("3 × "+t.operand(s.Value), s.Total))
}

func (t teacher) halfway(s puzzle.Step) string {
	middle, fill, other := s.Group[0], s.Fills[0], s.Group[1]
	if other.Cell == fill.Cell {
		other = s.Group[2]
	}
	working := "2 × " + t.operand(middle.Value) + " − " + t.operand(other.Value)
	if fill.Cell == middle.Cell {
		working = "(" + t.joined("+", other.Value, s.Group[2].Value) + ") ÷ 2"
	}
	key := Key("step.halfway.corner")
	if middle.Cell == (square.Cell{Row: 1, Col: 1}) {
		key = "step.halfway.center"
	}
	return t.sentence(key, t.Cell(fill.Cell), t.equals(working, fill.Value))
}

func (t teacher) quartet(s puzzle.Step) string {
	fill, terms := s.Fills[0], []square.Number{s.Total}
	for _, e := range s.Group {
		if e.Cell != fill.Cell {
			terms = append(terms, e.Value)
		}
	}
	// A group is known by its first cell.
	first := s.Group[0].Cell
	group := [2][2]Key{{"step.quartet.corners", "step.quartet.ends"}, {"step.quartet.sides", "step.quartet.center"}}[first.Row&1][first.Col&1]
	return t.sentence("step.quartet", t.Say(group), t.Cell(fill.Cell), t.equals(t.joined("−", terms...), fill.Value))
}

func (t teacher) onlyPlace(s puzzle.Step) string {
	names := make([]string, len(s.Lines))
	for i, line := range s.Lines {
		names[i] = t.Line(line.Line)
	}
	return t.sentence("step.place", t.number(s.Fills[0].Value), t.either(names), t.Cell(s.Fills[0].Cell))
}

func (t teacher) strike(s puzzle.Step) string {
	line, need := s.Lines[0], Key("step.need.two")
	if line.Gaps > 2 {
		need = "step.need.three"
	}
	premise := t.Say(need, t.Line(line.Line), t.number(line.Lack))
	switch left := t.either(t.numbers(s.Candidates)); {
	case len(s.Fills) > 0:
		return t.sentence("step.strike.fill", premise, t.Cell(s.Cell), left)
	case len(s.Candidates) > 3 && len(s.Struck) < len(s.Candidates):
		return t.sentence("step.strike.out", premise, t.Cell(s.Cell), t.either(t.numbers(s.Struck)))
	default:
		return t.sentence("step.strike.left", premise, t.Cell(s.Cell), left)
	}
}

func (t teacher) suppose(s puzzle.Step) string {
	line := s.Lines[0]
	failure := t.Say("step.fail.two", t.Line(line.Line), t.number(line.Lack))
	switch line.Gaps {
	case 0:
		failure = t.Say("step.fail.total", t.Line(line.Line), t.number(s.Total.Sub(line.Lack)), t.number(s.Total))
	case 1:
		failure = t.Say("step.fail.one", t.Line(line.Line), t.number(line.Lack))
	}
	consequence := t.sentence("step.suppose.then", failure)
	if len(s.Chain) > 0 {
		links := make([]string, len(s.Chain))
		for i, link := range s.Chain {
			links[i] = t.Say("step.suppose.link", t.Line(link.Line), t.number(link.Value))
		}
		consequence = t.sentence("step.suppose.chain", t.List(links), failure)
	}
	verdict := t.sentence("step.suppose.not", t.number(s.Value))
	if len(s.Fills) > 0 {
		verdict = t.sentence("step.suppose.fill", t.number(s.Fills[0].Value))
	}
	return t.Sentences(t.sentence("step.suppose", t.Cell(s.Cell), t.number(s.Value)), consequence, verdict)
}
