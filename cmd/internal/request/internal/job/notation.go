package job

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/spelling"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// spelt returns a typed grid with the spellings of the number options too. Numbers
// that are worked out follow the grid or, if it has only whole numbers, the options.
func (j *Job) spelt(g *square.Grid) *square.Grid {
	in := g.Notation()
	if j.Numbers.Notation == square.Fractions && (in == square.Fractions || len(j.Typed) == 0) {
		return g
	}
	cells := g.Cells()
	typed := slices.Repeat([]square.Notation{in}, len(cells))
	if in == square.Fractions && !slices.ContainsFunc(cells, IsFraction) {
		in = j.Numbers.Notation
	}
	typed = append(typed, slices.Repeat([]square.Notation{j.Numbers.Notation}, len(j.Typed))...)
	return g.WithNotation(spelling.Keep(in, append(cells, j.Typed...), typed))
}

// IsFraction reports whether x is a number, but not a whole one.
func IsFraction(x square.Number) bool { return !x.IsBlank() && !x.IsInt() }

// Notate puts grids that belong together in the notation that --fractions or --places asks for,
// which must also suit the numbers of their rules. A grid may be nil.
func (j *Job) Notate(rules puzzle.Rules, grids ...*square.Grid) ([]*square.Grid, error) {
	if !j.Has(option.Fractions, option.Places) {
		return grids, nil
	}
	numbers := slices.Clone(rules.Numbers)
	if rules.Sum != nil {
		numbers = append(numbers, *rules.Sum)
	}
	for _, g := range grids {
		if g != nil {
			numbers = slices.AppendSeq(numbers, g.Extremes())
		}
	}
	in, err := j.NotationFor(numbers)
	grids = slices.Clone(grids)
	for i, g := range grids {
		if g != nil {
			grids[i] = g.WithNotation(in)
		}
	}
	return grids, err
}

// NotatePuzzle is Notate for a puzzle, which may be nil.
func (j *Job) NotatePuzzle(p *puzzle.Puzzle) error {
	if p == nil {
		return nil
	}
	grids, err := j.Notate(p.Rules, p.Clues, p.Answer)
	p.Clues, p.Answer = grids[0], grids[1]
	return err
}

// NotateExample is NotatePuzzle for a worked example, whose numbers are no cause for CheckNotation to refuse.
func (j *Job) NotateExample(p *puzzle.Puzzle) error {
	aside := *j
	return aside.NotatePuzzle(p)
}

// NotationFor returns the notation that --fractions or --places gives to some numbers.
func (j *Job) NotationFor(numbers []square.Number) (square.Notation, error) {
	j.MetFraction = j.MetFraction || slices.ContainsFunc(numbers, IsFraction)
	switch {
	case j.Has(option.Places):
		j.notePlaces(numbers)
		return square.Places(j.Places), nil
	case j.Fractions == option.Mixed:
		return square.Mixed, nil
	case j.Fractions == option.Reduced:
		return square.Fractions, nil
	}
	common := square.Int(1)
	for _, x := range numbers {
		common = common.Mul(x.Mul(common).Denominator())
		if common.Cmp(square.Int(math.MaxUint32)) > 0 {
			return square.Fractions, &option.Refusal{Option: option.Fractions, Reason: option.PastLimit,
				Cause: message.New("limit.denominator", message.Text(square.Int(math.MaxUint32).String())),
				Try:   []option.Setting{{Name: option.Fractions, Value: option.Reduced.String()}}}
		}
	}
	if d, _ := common.Int64(); d > 1 {
		return square.Over(d), nil
	}
	return square.Fractions, nil
}

// notePlaces keeps the number that needs the most decimal places.
func (j *Job) notePlaces(numbers []square.Number) {
	most := PlacesOf(j.longest)
	for _, x := range numbers {
		if places := PlacesOf(x); places > most {
			j.longest, most = x, places
		}
	}
}

// PlacesOf returns how many decimal places write x: math.MaxInt if they never end.
func PlacesOf(x square.Number) int {
	if places, exact := x.Rat().FloatPrec(); exact {
		return places
	}
	return math.MaxInt
}

var thousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-−]?[1-9]\d{0,2}\.\d{3}$`) })

// noteThousands says, once, how 1.000 was read: where the decimal mark is a comma, a point may part thousands.
func (j *Job) noteThousands() {
	if !message.HasDecimalComma(j.Figure.Language.String()) {
		return
	}
	for _, name := range []option.Name{option.Sum, option.Product, option.Min, option.Max, option.Start, option.Step,
		option.MultipleOf, option.Count, option.Copies} {
		text := strings.TrimSpace(j.Text(name))
		if !thousands().MatchString(text) {
			continue
		}
		note := j.Say("note.thousands", name.Flag()+" "+text, strings.Replace(text, ".", "", 1))
		if !slices.Contains(j.Result.Notes, note) {
			j.Result.Notes = append(j.Result.Notes, note)
		}
	}
}

// CheckNotation refuses --fractions or --places, once all the numbers are known, if it does not suit them.
func (j *Job) CheckNotation() error {
	j.noteThousands()
	needed, longest := PlacesOf(j.longest), message.Math(j.longest.Text(square.Decimals))
	switch {
	case j.Has(option.Fractions) && !j.MetFraction:
		r := option.LeaveOut(option.Fractions, message.New("need.fractions", option.Fractions))
		if j.Command&(option.Make|option.Book) != 0 && !j.Has(option.Grid, option.ID, option.Date) &&
			j.FirstRule() == "" && !j.Has(option.MultipleOf) {
			r.Tip, r.Try = nil, []option.Setting{{Name: option.NumberKind, Value: puzzle.Fraction.String()}}
		}
		return r
	case needed <= j.Places:
		return nil
	}
	r := &option.Refusal{Option: option.Places, Reason: option.Conflict,
		Cause: message.New("conflict.places", longest, option.Places, message.Int(j.Places))}
	if needed <= option.MaxPlaces {
		r.Try = []option.Setting{{Name: option.Places, Value: strconv.Itoa(needed)}}
	} else {
		r.Tip = message.New("fix.without", option.Places)
	}
	return r
}
