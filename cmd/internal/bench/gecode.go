package main

import (
	"encoding/json"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

const gecodeName = "MiniZinc, Gecode's solve time"

func (l *lab) hasGecode() bool {
	solvers, err := l.output(words("minizinc --solvers"))
	return err == nil && strings.Contains(string(solvers), "Gecode") && l.installed("MiniZinc", "minizinc", "--version")
}

// A gecodeRun is what Gecode found, and the time that it says its search took.
// Starting MiniZinc and compiling the model are not in that.
type gecodeRun struct {
	answers  [][]int
	complete bool
	took     time.Duration
}

// gecode runs a model that prints each answer as a list on a line.
func (l *lab) gecode(arguments []string) (run gecodeRun, err error) {
	out, err := l.output(append(words("minizinc --solver gecode --statistics"), arguments...))
	if err != nil {
		return run, err
	}
	for line := range strings.Lines(string(out)) {
		if answer := []int(nil); json.Unmarshal([]byte(line), &answer) == nil {
			run.answers = append(run.answers, answer)
		}
		run.complete = run.complete || line == "==========\n" || line == "=====UNSATISFIABLE=====\n"
	}
	// There is no time if compiling the model shows that there is no answer, or if MiniZinc had to stop Gecode.
	if found := regexp.MustCompile(`solveTime=(\S+)`).FindSubmatch(out); found != nil {
		var seconds float64
		seconds, err = strconv.ParseFloat(string(found[1]), 64)
		run.took = time.Duration(seconds * float64(time.Second))
	}
	return run, err
}

// gecodeNormal returns every answer with the numbers 1..n². A clue of 0 is a gap.
func (l *lab) gecodeNormal(order int, clues []int) (gecodeRun, error) {
	list, _ := json.Marshal(clues) // integers always do
	return l.gecode(words("--all-solutions peers/magic.mzn -D n=%d;clues=%s", order, list))
}

// gecodeRequest looks for two answers. Its search is not complete unless the rules leave finitely many numbers.
func (l *lab) gecodeRequest(r request, limit time.Duration) (gecodeRun, error) {
	data, finite := modelOf(r)
	text, _ := json.Marshal(data) // integers always do
	if err := os.WriteFile(l.path("request.json"), text, 0o666); err != nil {
		return gecodeRun{}, err
	}
	run, err := l.gecode(words("--num-solutions 2 --random-seed 1 --solver-time-limit %d peers/request.mzn request.json",
		limit.Milliseconds()))
	if run.took == 0 && !run.complete && len(run.answers) < 2 {
		run.took = limit
	}
	run.complete = run.complete && finite
	return run, err
}

// A model is the data of peers/request.mzn, which describes it.
type model struct {
	N        int       `json:"n"`
	Lines    [][]int   `json:"lines"`
	Places   []int     `json:"places"`
	Clues    []int64   `json:"clues"`
	Values   []int64   `json:"values"`
	Counts   []int     `json:"counts"`
	Distinct bool      `json:"distinct"`
	Multiply bool      `json:"multiply"`
	Weights  [][]int64 `json:"weights"`
	Totals   []int64   `json:"totals"`
}

func modelOf(r request) (m model, finite bool) {
	m = model{N: r.clues.Order(), Lines: r.lines(), Distinct: r.rules.Distinct, Multiply: r.rules.Multiply,
		Places: []int{}, Clues: []int64{}, Counts: []int{}, Totals: []int64{}}
	for _, line := range m.Lines {
		for k := range line {
			line[k]++
		}
	}
	for cell, x := range r.clues.Cells() {
		if !x.IsBlank() {
			m.Places, m.Clues = append(m.Places, cell+1), append(m.Clues, integer(x))
		}
	}
	totals := r.totals(r.clues.Cells())
	for i, x := range r.rules.Numbers {
		if i == 0 || x != r.rules.Numbers[i-1] {
			m.Values, m.Counts = append(m.Values, integer(x)), append(m.Counts, 0)
		}
		m.Counts[len(m.Counts)-1]++
	}
	if finite = true; m.Values == nil {
		m.Values, finite = impliedValues(r, m.Clues, totals)
	}
	var primes []int64
	if m.Multiply {
		primes = primesOf(m.Values)
	} else if m.Weights = [][]int64{m.Values}; totals != nil {
		m.Totals = []int64{integer(totals[0])}
	}
	for _, prime := range primes {
		row := make([]int64, len(m.Values))
		for i, v := range m.Values {
			row[i] = exponent(big.NewInt(v), prime)
		}
		if m.Weights = append(m.Weights, row); totals != nil {
			m.Totals = append(m.Totals, exponent(totals[0].Rat().Num(), prime))
		}
	}
	if r.rules.Numbers != nil && totals == nil {
		for _, row := range m.Weights {
			var all int64
			for i, weight := range row {
				all += weight * int64(m.Counts[i])
			}
			m.Totals = append(m.Totals, all/int64(m.N))
		}
	}
	return m, finite
}

// impliedValues lists the integers that the bounds and the total leave. Where they leave no end, it sets one
// well clear of the clues.
func impliedValues(r request, clues []int64, totals []square.Number) (values []int64, finite bool) {
	n := int64(r.clues.Order())
	lo, hasLo := int64(0), r.rules.Kind == puzzle.Whole
	hi, hasHi := int64(0), r.rules.Max != nil
	if r.rules.Min != nil {
		lo, hasLo = integer(*r.rules.Min), true
	}
	if hasHi {
		hi = integer(*r.rules.Max)
	}
	if totals != nil && !r.rules.Multiply && hasLo != hasHi {
		if rest := integer(totals[0]) - (n-1)*(lo+hi); hasLo {
			hi = rest
		} else {
			lo = rest
		}
		hasLo, hasHi = true, true
	}
	near := append([]int64{lo, hi}, clues...)
	if totals != nil && !r.rules.Multiply {
		near = append(near, integer(totals[0])/n)
	}
	if !hasLo {
		lo = slices.Min(near) - 2*n*n
	}
	if !hasHi {
		hi = slices.Max(near) + 2*n*n
	}
	if r.rules.Multiply && totals != nil {
		const most = 5000
		if values = divisorsOf(totals[0].Rat().Num(), hi); !hasHi {
			values = divisorsOf(totals[0].Rat().Num(), 1<<31-2)
			hasHi = len(values) <= most && totals[0].Rat().Num().BitLen() < 31
		}
		return values[:min(len(values), most)], hasHi
	}
	for v := lo; v <= hi; v++ {
		values = append(values, v)
	}
	return values, hasLo && hasHi && r.rules.Kind != puzzle.AnyKind
}

func integer(x square.Number) int64 {
	v, _ := x.Int64()
	return v
}

// divisorsOf lists those of a product of numbers below 1,000, up to a limit.
func divisorsOf(product *big.Int, limit int64) []int64 {
	divisors := []int64{1}
	for _, prime := range primesTo(1000) {
		times := exponent(product, prime)
		for _, d := range divisors {
			for k := int64(0); k < times && d*prime <= limit; k++ {
				d *= prime
				divisors = append(divisors, d)
			}
		}
	}
	slices.Sort(divisors)
	return divisors
}

func primesTo(limit int64) (primes []int64) {
	for v := range limit + 1 {
		if big.NewInt(v).ProbablyPrime(0) {
			primes = append(primes, v)
		}
	}
	return primes
}

// primesOf lists the primes that divide some value.
func primesOf(values []int64) []int64 {
	return slices.DeleteFunc(primesTo(min(slices.Max(values), 2000)), func(prime int64) bool {
		return !slices.ContainsFunc(values, func(v int64) bool { return v%prime == 0 })
	})
}

func exponent(x *big.Int, prime int64) (times int64) {
	for left, rest := new(big.Int).Set(x), new(big.Int); ; times++ {
		if left.QuoRem(left, big.NewInt(prime), rest); rest.Sign() != 0 {
			return times
		}
	}
}
