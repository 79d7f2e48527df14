package batch

import (
	"context"
	"errors"
	"slices"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/dig"
	"example.com/magicsquare.git/square/puzzle/internal/numbers"
	"example.com/magicsquare.git/square/puzzle/internal/unmet"
)

// An adviser words a failure, and finds changes that work by trying them.
type adviser struct {
	ctx context.Context
	job Job
}

func (a adviser) advise(err error) error {
	if short, ok := errors.AsType[*shortfall](err); ok {
		e := a.explain(short)
		e.Part, e.Copy = short.part, short.sheet+1
		return e
	}
	a.job.Numbers.Suggest(err, a.job.Parts[0].Order, func(nums numbers.Request) bool {
		changed := a.job
		changed.Numbers = nums
		return a.works(changed)
	})
	return err
}

// works reports whether Make is known to succeed with a job, whatever its seed.
//
// A short run is made in full. A long one must manage with an eighth of the
// patience, which keeps it quick. If its answers and patterns are plentiful,
// a sample then stands for the whole: failing with full patience would take
// eight times the bad luck that the sample never met.
func (a adviser) works(job Job) bool {
	const short, sample, affordable = 8, 48, 5000
	job = job.asLastResort()
	job.Progress, job.Parts = nil, slices.Clone(job.Parts)
	patience := fullPatience
	switch scarce := job.scarce(); {
	case scarce && job.total()-job.Copies*perCopy(job.Parts, 3) > affordable:
		return false
	case !scarce && job.total() > short:
		patience /= 8
		if job.total() > sample {
			for i, part := range job.Parts {
				job.Parts[i].Count = min(part.Count*job.Copies, sample)
			}
			job.Levels = slices.Compact(slices.Sorted(slices.Values(job.Levels)))
			job.Copies = max(len(job.Levels), 1)
		}
	}
	_, err := newRun(a.ctx, job, patience).all()
	return err == nil
}

// scarce reports whether a long run might run out of answers or of patterns.
func (job Job) scarce() bool {
	nums := job.Numbers
	pinned, listed := nums.IsPinned(), len(nums.List) > 0
	bounded := nums.Lines.Multiplies() || job.Task.Wish != nil ||
		nums.Sum != nil || nums.Max != nil || nums.Start != nil || nums.Step != nil
	return slices.ContainsFunc(job.Parts, func(part Part) bool {
		if job.singleUse() {
			return nums.From != nil ||
				!nums.IsOpen() && (pinned || part.Order <= 4 || listed || job.Task.AnyArrangement)
		}
		return pinned && (part.Order <= 5 || !job.Task.Deduced) ||
			listed && part.Order <= 4 || bounded && part.Order == 3
	})
}

// tryPart reports whether the job works with one part changed.
func (a adviser) tryPart(index int, change func(*Part)) bool {
	job := a.job
	job.Parts = slices.Clone(job.Parts)
	change(&job.Parts[index])
	return a.works(job)
}

func (a adviser) explain(short *shortfall) *unmet.Error {
	part := a.job.part(short.sheet, short.part)
	order := message.Int(part.Order)
	sort := message.New("unmet.sort", order)
	if part.Level != deduce.Unrated {
		sort = message.New("unmet.sort.level", order, levelName(part.Level))
	}
	if short.repeats {
		return a.explainCount(short, sort)
	}
	usual, offered := dig.UsualBlanks(part.Order, max(part.Level, deduce.Easy))
	least := dig.FewestBlanks(part.Order, max(part.Level, deduce.Easy))
	var e *unmet.Error
	switch t := a.job.Task; {
	case part.Level > t.Hardest:
		e = unmet.New(unmet.Level, "unmet.task.level", message.Text(t.Name), levelName(part.Level))
	case !t.Deduced && a.job.Numbers.Lines.NoDiagonals && part.Level > deduce.Medium:
		e = unmet.New(unmet.Level, "unmet.level.diagonals", levelName(part.Level))
	case !t.Deduced:
		e = unmet.New(unmet.Level, "unmet.none-of-level", sort)
	case a.job.HideTotal && part.Level == deduce.Easy:
		e = unmet.Impossible(unmet.Level, "unmet.easy-total")
	case !offered:
		e = unmet.New(unmet.Level, "unmet.no-level", levelName(part.Level), order)
	case part.Blanks == 0:
		e = unmet.New(unmet.Level, "unmet.none-of-level", sort)
	case part.Blanks < least:
		e = unmet.New(unmet.Blanks, "unmet.few-blanks", levelName(part.Level), order, message.Int(least))
	case part.Blanks > part.Order*part.Order:
		e = unmet.Impossible(unmet.Blanks, "unmet.few-cells", order, message.Int(part.Order*part.Order))
	case part.Level == deduce.Easy && part.Blanks > dig.MostEasyBlanks(part.Order):
		e = unmet.Impossible(unmet.Blanks, "unmet.easy-blanks", order, message.Int(dig.MostEasyBlanks(part.Order)))
	default:
		e = unmet.New(unmet.Blanks, "unmet.many-blanks", sort, message.Int(part.Blanks))
	}
	if short.made > 0 {
		e.Message = message.New("unmet.too-few", sort, message.Int(short.made), message.Int(part.Count*a.job.Copies))
	}
	switch {
	case !offered || part.Blanks == 0:
	case part.Blanks < usual.Least:
		e.Blanks = a.blanksThatWork(short.part, max(part.Blanks+1, least), 1)
	default:
		e.Blanks = a.blanksThatWork(short.part, min(part.Blanks-1, a.reach(part, short.blanks)), -1)
	}
	for level := deduce.Easy; level <= deduce.Expert && part.Level != deduce.Unrated && a.job.Levels == nil; level++ {
		if level != part.Level && a.tryPart(short.part, func(p *Part) { p.Level = level }) {
			e.Levels = append(e.Levels, uint8(level))
		}
	}
	return e
}

// blanksThatWork looks for a number of blanks that a part can have, from a given one in steps up or down.
func (a adviser) blanksThatWork(index, blanks, step int) []int {
	for tries := 0; tries < 12 && blanks > 0; tries++ {
		if a.tryPart(index, func(p *Part) { p.Blanks = blanks }) {
			return []int{blanks}
		}
		blanks += step * (1 + tries/4)
	}
	return nil
}

// reach returns the most blanks that are worth trying for a part that asked too many.
func (a adviser) reach(part Part, reached int) int {
	switch {
	case part.Level == deduce.Easy:
		return dig.MostEasyBlanks(part.Order)
	case reached > 0:
		return reached + 1
	}
	if terms := a.job.terms(); terms.NoList {
		return terms.MostBlanks(part.Order)
	}
	// It was refused without a search, so make one.
	job := a.job.asLastResort()
	part.Blanks, part.Count = job.terms().MostBlanks(part.Order), 1
	job.Parts, job.Copies, job.Levels, job.Progress = []Part{part}, 1, nil, nil
	_, err := newRun(a.ctx, job, fullPatience).all()
	if again, ok := errors.AsType[*shortfall](err); ok {
		return again.blanks + 1
	}
	return part.Blanks
}

func (a adviser) explainCount(short *shortfall, sort message.Value) *unmet.Error {
	e := unmet.New(unmet.Count, "unmet.few-different", message.Int(short.made), sort)
	if a.job.singleUse() && (short.answers > 0 || short.made <= 0) {
		e = a.tooFewAnswers(short)
	}
	count := short.made / a.job.Copies
	for tries := 0; tries < 6 && count > 0; tries++ {
		if a.tryPart(short.part, func(p *Part) { p.Count = count }) {
			e.Count = count
			break
		}
		count = count * (9 - tries) / 10
	}
	return e
}

func (a adviser) tooFewAnswers(short *shortfall) *unmet.Error {
	one, many := message.Key("unmet.answers.square"), message.Key("unmet.answers.squares")
	if a.job.Task.AnyArrangement {
		one, many = "unmet.answers.list", "unmet.answers.lists"
	}
	answers := message.New(many, message.Int(short.answers), message.Int(a.job.Parts[short.part].Order))
	if short.answers == 1 {
		answers.Key = one
	}
	if len(a.job.Exclude) > 0 {
		answers = message.New("unmet.answers.besides", answers)
	}
	if short.proved {
		return unmet.Impossible(unmet.Count, "unmet.answers.exist", answers)
	}
	return unmet.New(unmet.Count, "unmet.answers.found", answers)
}

func levelName(level deduce.Level) message.Key {
	return [...]message.Key{
		"unmet.level.none", "unmet.level.easy", "unmet.level.medium", "unmet.level.hard", "unmet.level.expert",
	}[level]
}
