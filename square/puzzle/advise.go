package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/magicsquare.git/square"
)

// An adviser words a failure of Generate, and finds changes that work by trying them.
type adviser struct {
	ctx  context.Context
	spec Spec
}

func (a adviser) advise(err error) error {
	if short, ok := errors.AsType[*shortfall](err); ok {
		e := a.explain(short)
		e.Part = short.part
		return e
	}
	if e, ok := errors.AsType[*UnmetError](err); ok {
		a.spec.Numbers.suggest(e, a.spec.Parts[0].Order, func(nums Numbers) bool {
			changed := a.spec
			changed.Numbers = nums
			return a.works(changed)
		})
	}
	return err
}

// works reports whether Generate is known to succeed with a spec, whatever its seed.
//
// A short run is made in full. A long one must manage with an eighth of the
// patience, which keeps it quick. If its answers and patterns are plentiful,
// a sample then stands for the whole: failing with full patience would take
// eight times the bad luck that the sample never met.
func (a adviser) works(spec Spec) bool {
	const short, sample, affordable = 8, 48, 5000
	spec.Seed, spec.Progress, spec.Parts = fallbackSeed, nil, slices.Clone(spec.Parts)
	patience := fullPatience
	switch scarce := spec.scarce(); {
	case scarce && spec.total()-spec.demand(3) > affordable:
		return false
	case !scarce && spec.total() > short:
		patience /= 8
		if spec.total() > sample {
			for i, part := range spec.Parts {
				spec.Parts[i].Count = min(part.Count*spec.Copies, sample)
			}
			spec.Copies = 1
		}
	}
	_, err := newRun(a.ctx, spec, patience).all()
	return err == nil
}

// scarce reports whether a long run might run out of answers or of patterns.
func (spec Spec) scarce() bool {
	nums := spec.Numbers
	few := spec.From != nil || nums.Method != square.Auto && nums.Method != square.Random || nums.Date != nil
	return slices.ContainsFunc(spec.Parts, func(part Part) bool {
		if spec.singleUse() {
			return spec.From != nil || !nums.isOpen() && (few || part.Order <= 4 || len(nums.List) > 0 || spec.Task == Arrange)
		}
		bounded := nums.Sum != nil || nums.Max != nil || nums.Start != nil || nums.Step != nil
		return few && (part.Order <= 5 || spec.Task == Mistake) || len(nums.List) > 0 && part.Order <= 4 || bounded && part.Order == 3
	})
}

// tryPart reports whether the spec works with one part changed.
func (a adviser) tryPart(index int, change func(*Part)) bool {
	spec := a.spec
	spec.Parts = slices.Clone(spec.Parts)
	change(&spec.Parts[index])
	return a.works(spec)
}

func (a adviser) explain(short *shortfall) *UnmetError {
	part := a.spec.Parts[short.part]
	sort := fmt.Sprintf("%d×%[1]d", part.Order)
	if part.Level != Unrated {
		sort = part.Level.String() + " " + sort
	}
	if short.repeats {
		return a.explainCount(short, sort)
	}
	_, offered := usualBlanks(part.Order, max(part.Level, Easy))
	var e *UnmetError
	switch least := fewestBlanks(part.Order, max(part.Level, Easy)); {
	case !offered:
		e = unmet(AboutLevel, "there is no %v level at order %d", part.Level, part.Order)
	case part.Blanks == 0:
		e = unmet(AboutLevel, "no %s puzzle was found with these numbers", sort)
	case part.Blanks < least:
		e = unmet(AboutBlanks, "%v puzzles of order %d have at least %d blanks", part.Level, part.Order, least)
	case part.Blanks > part.Order*part.Order:
		e = impossible(AboutBlanks, "the %d×%[1]d square has only %d cells to leave blank", part.Order, part.Order*part.Order)
	case part.Level == Easy && part.Blanks > mostEasyBlanks(part.Order):
		e = impossible(AboutBlanks, "an %s puzzle has at most %d blanks", sort, mostEasyBlanks(part.Order))
	default:
		e = unmet(AboutBlanks, "no %s puzzle with %d blanks and only one answer was found", sort, part.Blanks)
	}
	if short.made > 0 {
		e.cause = fmt.Sprintf("too few %s puzzles like that were found: %d of %d", sort, short.made, part.Count*a.spec.Copies)
	}
	if offered && part.Blanks > 0 {
		e.Blanks = a.blanksThatWork(short)
	}
	for _, level := range Levels() {
		if part.Level != Unrated && level != part.Level && a.tryPart(short.part, func(p *Part) { p.Level = level }) {
			e.Levels = append(e.Levels, level)
		}
	}
	return e
}

// blanksThatWork returns the number of blanks nearest to that asked for, if it finds one.
func (a adviser) blanksThatWork(short *shortfall) []int {
	part := a.spec.Parts[short.part]
	usual, _ := usualBlanks(part.Order, max(part.Level, Easy))
	blanks, step := max(part.Blanks+1, fewestBlanks(part.Order, max(part.Level, Easy))), 1
	if part.Blanks >= usual.least {
		blanks, step = min(part.Blanks-1, a.reach(short)), -1
	}
	for tries := 0; tries < 12 && blanks > 0; tries++ {
		if a.tryPart(short.part, func(p *Part) { p.Blanks = blanks }) {
			return []int{blanks}
		}
		blanks += step * (1 + tries/4)
	}
	return nil
}

// reach returns the most blanks that are worth trying for a part that asked too many.
func (a adviser) reach(short *shortfall) int {
	part := a.spec.Parts[short.part]
	switch {
	case part.Level == Easy:
		return mostEasyBlanks(part.Order)
	case short.blanks > 0:
		return short.blanks + 1
	}
	// It was refused without a search, so make one.
	spec := a.spec
	part.Blanks, part.Count = mostBlanks(part.Order, Expert, totalAndList), 1
	spec.Parts, spec.Copies, spec.Seed, spec.Progress = []Part{part}, 1, fallbackSeed, nil
	_, err := newRun(a.ctx, spec, fullPatience).all()
	if again, ok := errors.AsType[*shortfall](err); ok {
		return again.blanks + 1
	}
	return part.Blanks
}

func (a adviser) explainCount(short *shortfall, sort string) *UnmetError {
	part := a.spec.Parts[short.part]
	e := unmet(AboutCount, "only %d different %s puzzles were found with these numbers", short.made, sort)
	if a.spec.singleUse() && (short.answers > 0 || short.made <= 0) {
		what := "square, not counting turns and flips"
		switch {
		case a.spec.Task == Arrange && short.answers == 1:
			what = "puzzle to arrange"
		case a.spec.Task == Arrange:
			what = "puzzles to arrange"
		case short.answers != 1:
			what = "squares, not counting turns and flips"
		}
		if len(a.spec.Exclude) > 0 {
			what += ", besides those excluded"
		}
		e = unmet(AboutCount, "these numbers gave only %d %d×%[2]d %s", short.answers, part.Order, what)
		if short.proved {
			e = impossible(AboutCount, "these numbers make only %d %d×%[2]d %s", short.answers, part.Order, what)
		}
	}
	for count, tries := short.made/a.spec.Copies, 0; count > 0 && tries < 6; count, tries = count*(9-tries)/10, tries+1 {
		if a.tryPart(short.part, func(p *Part) { p.Count = count }) {
			e.Count = count
			break
		}
	}
	return e
}

// suggest gives e the nearest totals, the plainest kind and the methods that work.
func (nums Numbers) suggest(e *UnmetError, order int, works func(Numbers) bool) {
	with := func(change func(*Numbers)) bool {
		changed := nums
		change(&changed)
		return works(changed)
	}
	e.Methods = slices.DeleteFunc(slices.Clone(e.Methods), func(m square.Method) bool { return !with(func(n *Numbers) { n.Method = m }) })
	if e.About != AboutSum && e.About != AboutKind && e.About != AboutBounds {
		return
	}
	sumWorks := func(sum square.Number) bool { return with(func(n *Numbers) { n.Sum = &sum }) }
	if len(e.Sums) > 0 {
		e.Sums = slices.DeleteFunc(e.Sums, func(sum square.Number) bool { return !sumWorks(sum) })
	} else if nums.Sum != nil && !nums.Sum.IsBlank() {
		e.Sums = nums.nearestSums(order, sumWorks)
	}
	for _, kind := range Kinds() {
		if kind != nums.Kind && with(func(n *Numbers) { n.Kind = kind }) {
			e.Kinds = []Kind{kind}
			break
		}
	}
}

// nearestSums returns the nearest total below and above that works: in tenths
// for decimals, and otherwise whole.
func (nums Numbers) nearestSums(order int, works func(square.Number) bool) (sums []square.Number) {
	rules := nums.limits()
	rules.Kind = nums.kind()
	totals := totalsWithin(rules.bounds(), order)
	unit := one
	if rules.Kind == Decimal {
		unit = square.Frac(1, 10)
	}
	for _, step := range []square.Number{unit.Neg(), unit} {
		sum := floor(nums.Sum.Div(unit)).Mul(unit).Add(step)
		if step != unit {
			sum = ceil(nums.Sum.Div(unit)).Mul(unit).Add(step)
		}
		if rules.Kind.isDiscrete() {
			sum = totals.clamp(sum)
		}
		// Every nth total has a progression. Those that fail in between do so at once.
		for tries := 0; tries <= order && sum.Cmp(*nums.Sum) == step.Sign(); tries++ {
			changed := nums
			changed.Sum = &sum
			if _, err := changed.resolve(order); err == nil {
				if works(sum) {
					sums = append(sums, sum)
				}
				break
			}
			sum = sum.Add(step)
		}
	}
	return sums
}
