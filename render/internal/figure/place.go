package figure

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/phrase"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// A Place is cells that a highlight picks out: by where they are, or by what they hold.
type Place struct {
	Kind     placeKind
	Line     square.Line
	From, To square.Cell // a cell; or the top left and bottom right of a block
	Index    int         // of a ring from the outside, or the column where a broken diagonal starts; from 0
	Value    square.Number
	Notation square.Notation // of the value
}

// A placeKind says which fields of a Place count.
type placeKind uint8

// The kinds.
const (
	OnLine placeKind = iota
	Block
	ring
	broken     // down to the right, and round the edge
	antiBroken // down to the left
	equal
	odd
	even
)

// byNumber reports whether the place picks cells by what they hold.
func (p Place) byNumber() bool { return p.Kind >= equal }

var (
	namedPlaces = map[string][]Place{
		"odd": {{Kind: odd}}, "even": {{Kind: even}},
		"diagonal":     {{Line: square.Line{Kind: square.Diagonal}}},
		"antidiagonal": {{Line: square.Line{Kind: square.AntiDiagonal}}},
		"diagonals":    {{Line: square.Line{Kind: square.Diagonal}}, {Line: square.Line{Kind: square.AntiDiagonal}}},
	}
	placeNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })
)

// ParsePlaces reads what render.ParseHighlight takes before the colour.
func ParsePlaces(text string) (places []Place, err error) {
	for one := range strings.SplitSeq(text, ",") {
		name := strings.Replace(strings.ToLower(strings.TrimSpace(one)), "anti-", "anti", 1)
		if named, ok := namedPlaces[name]; ok {
			places = append(places, named...)
		} else if p, ok := parsePlace(name); ok {
			places = append(places, p)
		} else {
			return nil, message.New("draw.highlight.unknown", message.Quote(one))
		}
	}
	return places, nil
}

func parsePlace(text string) (p Place, ok bool) {
	if number, ok := strings.CutPrefix(text, "="); ok {
		x, in, err := square.ParseNumber(number)
		return Place{Kind: equal, Value: x, Notation: in}, err == nil && !x.IsBlank()
	}
	var at []int
	shape := placeNumber().ReplaceAllStringFunc(text, func(digits string) string {
		v, err := strconv.ParseUint(digits, 10, 30)
		if err != nil || v == 0 {
			return "?"
		}
		at = append(at, int(v)-1)
		return "1"
	})
	switch shape {
	case "r1":
		p.Line = square.Line{Kind: square.Row, Index: at[0]}
	case "c1":
		p.Line = square.Line{Kind: square.Column, Index: at[0]}
	case "r1c1", "r1c1-r1c1":
		far := at[len(at)-2:]
		p.Kind, p.From = Block, square.Cell{Row: min(at[0], far[0]), Col: min(at[1], far[1])}
		p.To = square.Cell{Row: max(at[0], far[0]), Col: max(at[1], far[1])}
	case "ring1":
		p.Kind, p.Index = ring, at[0]
	case "broken1":
		p.Kind, p.Index = broken, at[0]
	case "antibroken1":
		p.Kind, p.Index = antiBroken, at[0]
	default:
		return p, false
	}
	return p, true
}

// isIn reports whether a grid has the place.
func (p Place) isIn(g *square.Grid) bool {
	switch n := g.Order(); p.Kind {
	case OnLine:
		return p.Line.Kind <= square.AntiDiagonal && p.Line.Index >= 0 && p.Line.Index < n
	case Block:
		return min(p.From.Row, p.From.Col) >= 0 && max(p.To.Row, p.To.Col) < n
	case ring:
		return 2*p.Index < n
	case broken, antiBroken:
		return p.Index < n
	}
	for range p.cells(g) {
		return true
	}
	return false
}

// cells yields those of a place that the grid has.
func (p Place) cells(g *square.Grid) iter.Seq[square.Cell] {
	n := g.Order()
	return func(yield func(square.Cell) bool) {
		switch p.Kind {
		case OnLine:
			slices.Values(p.Line.Cells(n))(yield)
		case broken, antiBroken:
			step := 1
			if p.Kind == antiBroken {
				step = n - 1
			}
			for row := range n {
				if !yield(square.Cell{Row: row, Col: (p.Index + row*step) % n}) {
					return
				}
			}
		case Block, ring:
			from, to := p.corners(n)
			for c := from; c.Row <= to.Row; c.Row++ {
				step := 1
				if p.Kind == ring && c.Row > from.Row && c.Row < to.Row {
					step = to.Col - from.Col
				}
				for c.Col = from.Col; c.Col <= to.Col; c.Col += step {
					if !yield(c) {
						return
					}
				}
			}
		default:
			p.search(g, yield)
		}
	}
}

// search yields the cells whose numbers the place picks.
func (p Place) search(g *square.Grid, yield func(square.Cell) bool) {
	var ints []int64
	value, whole := p.Value.Int64()
	for row := range g.Order() {
		var quick bool
		ints, quick = g.AppendInts(ints[:0], row)
		if quick && p.Kind == equal && (!whole || !slices.Contains(ints, value)) { // as most rows of a huge square
			continue
		}
		for col, x := range g.AppendRow(nil, row) {
			if p.holds(x) && !yield(square.Cell{Row: row, Col: col}) {
				return
			}
		}
	}
}

// corners returns the top left and bottom right of a block or a ring.
func (p Place) corners(n int) (from, to square.Cell) {
	if p.Kind == ring {
		return square.Cell{Row: p.Index, Col: p.Index}, square.Cell{Row: n - 1 - p.Index, Col: n - 1 - p.Index}
	}
	return p.From, p.To
}

func (p Place) holds(x square.Number) bool {
	if p.Kind == equal {
		return x == p.Value
	}
	return !x.IsBlank() && x.IsInt() && x.Mul(square.Frac(1, 2)).IsInt() == (p.Kind == even)
}

// In names the place in a language.
func (p Place) In(language string) string {
	l, number := words.Language(language), strconv.Itoa(p.Index+1)
	switch p.Kind {
	case OnLine:
		return l.Line(p.Line)
	case Block:
		if p.From == p.To {
			return l.Cell(p.From)
		}
		return message.New("figure.place.block", phrase.Cell(p.From), phrase.Cell(p.To)).In(language)
	case ring:
		return l.Say("figure.place.ring", number)
	case broken:
		return l.Say("figure.place.broken", number)
	case antiBroken:
		return l.Say("figure.place.anti-broken", number)
	case equal:
		return l.Say("figure.place.equal", face.Of(p.Value, p.Notation).In(language))
	case odd:
		return l.Say("figure.place.odd")
	}
	return l.Say("figure.place.even")
}

// shifted returns the place with its rows and columns counted from another number.
func (p Place) shifted(by int) Place {
	p.Line.Index += by
	p.From = square.Cell{Row: p.From.Row + by, Col: p.From.Col + by}
	p.To = square.Cell{Row: p.To.Row + by, Col: p.To.Col + by}
	if p.Kind != ring {
		p.Index += by
	}
	return p
}

// missing is the refusal of a place that no square of a figure has, up to order n.
func (p Place) missing(n int) error {
	switch p.Kind {
	case OnLine:
		return fit.Refuse(fit.AboutHighlight, "draw.highlight.line", message.Int(n), p)
	case Block:
		row, column := message.Int(p.To.Row+1), message.Int(p.To.Col+1)
		return fit.Refuse(fit.AboutHighlight, "draw.highlight.cell", message.Int(n), row, column)
	}
	return fit.Refuse(fit.AboutHighlight, "draw.highlight.none", p)
}
