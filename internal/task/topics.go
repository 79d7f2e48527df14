package task

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/square"
)

// A Topic is numbered and described as puzzle.Topic is.
type Topic uint8

// The topics.
const (
	Sums Topic = iota
	Differences
	Products
	Quotients
	Equations
)

var topics = [...]struct {
	wish func(r Request, level Level, order int) Wish
	ask  func(q questioner, answer square.Number) (question string, ok bool)
}{
	Sums:        {wishForSums, questioner.sum},
	Differences: {wishForDifferences, questioner.difference},
	Products:    {wishForTables, questioner.product},
	Quotients:   {wishForSmall, questioner.quotient},
	Equations:   {wishForSmall, questioner.equation},
}

// wishForSums keeps within 20, 100 or 1,000 by level, where there are no bounds.
func wishForSums(r Request, level Level, order int) Wish {
	if r.Min != nil || r.Max != nil {
		return Wish{}
	}
	least, most := [...]int{Easy: 2, Medium: 11, Hard: 101}[level], [...]int{Easy: 20, Medium: 100, Hard: 1000}[level]
	return Wish{Min: new(exact.Int(least)), Max: new(exact.Int(max(most, least+order*order+2)))}
}

// wishForDifferences leaves room above the answers, for the numbers that they are left of.
func wishForDifferences(r Request, level Level, order int) Wish {
	most := cmp.Or(wishForSums(r, level, order).Max, r.Max)
	if most == nil || most.Sign() < 0 || !most.IsInt() {
		return Wish{}
	}
	return Wish{Max: new(most.Sub(exact.Floor(most.Div(exact.Int(5)))))}
}

func wishForSmall(_ Request, level Level, order int) Wish {
	return Wish{Max: new(exact.Int(order*order + 3*int(level)))}
}

// timesTables are the least and the greatest of each of two factors, by level.
var timesTables = [...][2][2]int64{Easy: {{1, 5}, {1, 10}}, Medium: {{2, 10}, {2, 10}}, Hard: {{3, 12}, {3, 12}}}

// facts returns the pairs of factors in a level's tables, by their product.
func facts(level Level) map[int64][][2]int64 {
	all, table := map[int64][][2]int64{}, timesTables[level]
	for a := table[0][0]; a <= table[0][1]; a++ {
		for b := table[1][0]; b <= table[1][1]; b++ {
			all[a*b] = append(all[a*b], [2]int64{a, b})
		}
	}
	return all
}

func wishForTables(_ Request, level Level, _ int) Wish {
	return Wish{Among: slices.Sorted(maps.Keys(facts(level)))}
}

// A questioner writes the questions of one puzzle, whose numbers are all multiples of a unit.
type questioner struct {
	Puzzle
	Tools
	rng  *rand.Rand
	unit square.Number
}

func (q questioner) between(least, most int64) int64 { return least + q.rng.Int64N(most-least+1) }

func (q questioner) write(x square.Number, sign string, y square.Number) string {
	return calculation(x, sign, y, q.Answer.Notation())
}

// secondTerm returns what to add or take away, in units: up to 9 at Easy, two digits at Medium, and at
// Hard much of the room that there is. It returns 0 if there is none.
func (q questioner) secondTerm(room int64) int64 {
	room = max(room, 0)
	most := min([...]int64{Easy: 9, Medium: 99, Hard: room}[q.Level], room)
	least := [...]int64{Easy: 1, Medium: 10, Hard: room / 5}[q.Level]
	if least > most/2 {
		least = most / 3
	}
	return q.between(min(max(least, 1), most), most)
}

// units returns how many make x, and whether that is few enough to work with.
func (q questioner) units(x square.Number) (int64, bool) {
	const most = 1 << 40
	v, ok := x.Div(q.unit).Int64()
	return v, ok && v < most && v > -most
}

// split returns two parts of an answer. The first is the second added to it, or taken from it.
// Among negative numbers the second has either sign. At Hard it is one that needs a carry, if some does.
func (q questioner) split(x square.Number, sign int64) (first, second square.Number, ok bool) {
	const tries = 8
	sorted := exact.Sorted(q.Answer.Cells())
	v, fits := q.units(x)
	least, _ := q.units(sorted[0])
	most, ok := q.units(sorted[len(sorted)-1])
	room := v - 1
	if sign > 0 || least < 0 {
		room = max(most, -least)
	}
	top := cmp.Or(q.Max, wishForSums(q.Request, q.Level, q.Answer.Order()).Max)
	if sign > 0 && top != nil && (q.Max != nil || x.Cmp(*top) < 0) {
		room, _ = exact.Between(square.Number{}, square.Int(room)).Clamp(exact.Floor(top.Sub(x).Div(q.unit))).Int64()
	}
	var b int64
	for range tries {
		b = q.secondTerm(room)
		if least < 0 && q.rng.IntN(2) == 0 {
			b = -b
		}
		if carries := (v+min(sign, 0)*b)%10+b%10 >= 10; q.Level < Hard || carries {
			break
		}
	}
	second = q.unit.Mul(square.Int(b))
	return x.Add(second.Mul(square.Int(sign))), second, ok && fits
}

func (q questioner) sum(x square.Number) (string, bool) {
	first, second, ok := q.split(x, -1)
	return q.write(first, "+", second), ok
}

func (q questioner) difference(x square.Number) (string, bool) {
	first, second, ok := q.split(x, 1)
	return q.write(first, face.Minus, second), ok
}

// product writes a fact of the level's tables, with no 1 if it can. Other numbers take their largest factor up to 12.
func (q questioner) product(x square.Number) (string, bool) {
	v, ok := x.Int64()
	pairs := facts(q.Level)[v]
	proper := slices.DeleteFunc(slices.Clone(pairs), func(p [2]int64) bool { return min(p[0], p[1]) == 1 })
	if len(proper) > 0 {
		pairs = proper
	}
	for factor := int64(12); pairs == nil; factor-- {
		if v%factor == 0 && (factor == 1 || max(v, -v) != factor) {
			pairs = [][2]int64{{factor, v / factor}}
		}
	}
	pair, turn := pairs[q.rng.IntN(len(pairs))], q.rng.IntN(2)
	return q.write(square.Int(pair[turn]), "×", square.Int(pair[1-turn])), ok
}

// quotient divides by 2, 5 or 10 at Easy, by 2 to 9 at Medium and by 6 to 12 at Hard; by less to keep within a bound.
func (q questioner) quotient(x square.Number) (string, bool) {
	easy := []int64{2, 5, 10}[q.rng.IntN(3)]
	divisor := [...]int64{Easy: easy, Medium: q.between(2, 9), Hard: q.between(6, 12)}[q.Level]
	for divisor > 1 && q.Max != nil && x.Mul(square.Int(divisor)).Cmp(*q.Max) > 0 {
		divisor--
	}
	return q.write(x.Mul(square.Int(divisor)), "÷", square.Int(divisor)), true
}

// equation writes one that takes one step at Easy and two at Medium, and has x on both sides at Hard.
func (q questioner) equation(x square.Number) (string, bool) {
	times, more := square.Int(q.between(2, 3+2*int64(q.Level))), square.Int(q.between(1, 6*int64(q.Level)+3))
	e := equation{left: form{times, constant: more}}
	switch {
	case q.Level == Easy && q.rng.IntN(3) == 0:
		e.left[constant] = square.Number{}
	case q.Level == Easy:
		e.left[0] = exact.One
	case q.Level == Hard:
		e.right[0] = square.Int(q.between(1, 4))
		e.left[0] = e.right[0].Add(square.Int(q.between(2, 5)))
	}
	makes := e.left[0].Sub(e.right[0]).Mul(x)
	if q.rng.IntN(2) == 0 && makes.Cmp(more) > 0 {
		e.left[constant] = e.left[constant].Neg()
	}
	e.right[constant] = makes.Add(e.left[constant])
	return e.String(), true
}

func parseEquation(text string) (e equation, ok bool) {
	left, right, found := strings.Cut(text, "=")
	if !found {
		return e, false
	}
	e.left, found = parseForm(left)
	e.right, ok = parseForm(right)
	_, _, solved := e.solution()
	return e, found && ok && solved
}

// answerTo works out a question of any topic. It returns a blank for any other text.
func answerTo(question string) square.Number {
	if e, ok := parseEquation(question); ok {
		_, x, _ := e.solution()
		return x
	}
	if x, sign, y, ok := parseCalculation(question); ok {
		return operations[sign](x, y)
	}
	return square.Blank()
}

var operations = map[string]func(x, y square.Number) square.Number{
	"+": square.Number.Add, face.Minus: square.Number.Sub, "×": square.Number.Mul, "÷": square.Number.Div,
}

// calculation writes two numbers with one of the operations between them.
func calculation(x square.Number, sign string, y square.Number, in square.Notation) string {
	return strings.ReplaceAll(x.Text(in)+" "+sign+" "+operand(y.Text(in), true), "-", face.Minus)
}

func parseCalculation(text string) (x square.Number, sign string, y square.Number, ok bool) {
	for sign := range operations {
		left, right, _ := strings.Cut(text, " "+sign+" ")
		x, _, errLeft := square.ReadNumber(left)
		y, _, errRight := square.ReadNumber(strings.Trim(right, "()"))
		if errLeft == nil && errRight == nil {
			return x, sign, y, true
		}
	}
	return x, "", y, false
}
