package puzzle

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/magicsquare.git/square"
)

// fullPatience is how many answers in a row may fail to give a puzzle.
const fullPatience = 96

// A run is one try at a whole Spec, with one seed.
type run struct {
	ctx      context.Context
	spec     Spec
	patience int
	rng      *rand.Rand
	shelves  map[int]*shelf // by order
	made     map[digest]bool
	done     int
	reused   bool // the excluded answers were the only ones
}

// A shortfall is a part that a run could not make.
type shortfall struct {
	part    int
	made    int  // of its puzzles, over all copies
	blanks  int  // the most that were reached
	repeats bool // it ran out of different puzzles
	answers int  // if it ran out of answers, how many there were
	proved  bool // and that there are no more
	certain bool // no seed would do better
}

func (*shortfall) Error() string { return "the puzzles could not be made" }

func newRun(ctx context.Context, spec Spec, patience int) *run {
	r := &run{ctx: ctx, spec: spec, patience: patience, rng: rand.New(rand.NewPCG(spec.Seed, 0x70757a7a6c65)),
		shelves: map[int]*shelf{}, made: map[digest]bool{}}
	for _, p := range spec.Exclude {
		if p.Clues != nil && p.Clues.Order() <= MaxOrder {
			r.made[identity(p.Task, p.Clues.Cells(), p.Rules)] = true
		}
	}
	return r
}

func (r *run) all() (Batch, error) {
	defer func() {
		for _, sh := range r.shelves {
			sh.stop()
		}
	}()
	for i := range r.spec.Parts {
		if err := r.prepare(i); err != nil {
			return Batch{}, err
		}
	}
	perCopy := r.spec.total() / r.spec.Copies
	puzzles, answers, first := make([]Puzzle, r.spec.total()), map[digest]bool{}, 0
	for i, part := range r.spec.Parts {
		drafts, short := r.part(part)
		if short != nil {
			short.part = i
			return Batch{}, short
		}
		for k, d := range drafts {
			d.Copy = k/part.Count + 1
			puzzles[(d.Copy-1)*perCopy+first+k%part.Count], answers[d.answer] = d.Puzzle, true
		}
		first += part.Count
	}
	return Batch{puzzles, len(answers), r.reused}, nil
}

// prepare sets up a part's shelf, and finds what can be refused before any digging.
func (r *run) prepare(index int) error {
	part := r.spec.Parts[index]
	if r.shelves[part.Order] == nil {
		s, err := r.spec.Numbers.resolve(part.Order)
		if err != nil {
			return err
		}
		sh := r.newShelf(s, r.spec.Exclude)
		if !r.spec.Unlike && len(sh.stock.seen) > 0 && !sh.hold(1) {
			sh.stop()
			sh, r.reused = r.newShelf(s, nil), true
		}
		r.shelves[part.Order] = sh
	}
	if len(r.spec.goals(part)) == 0 {
		return &shortfall{part: index, certain: true}
	}
	sh, demand := r.shelves[part.Order], 1
	if !sh.laps && part.Order <= 4 {
		demand = Spec{Parts: r.spec.Parts[:index+1], Copies: r.spec.Copies}.demand(part.Order)
	}
	switch {
	case sh.hold(demand):
		return nil
	case len(sh.stock.seen) == 0 && r.spec.From == nil:
		return sh.stock.whyEmpty()
	}
	made := len(sh.squares) - (demand - part.Count*r.spec.Copies)
	return &shortfall{part: index, made: min(made, len(sh.squares)), repeats: true, answers: len(sh.squares), proved: sh.stock.proved, certain: sh.stock.proved}
}

func (r *run) newShelf(s supply, exclude []Puzzle) *shelf {
	st := &stock{supply: s, ctx: r.ctx, rng: jobRandom(r.rng.Uint64(), s.n), demand: r.spec.demand(s.n),
		vary: r.spec.singleUse(), byNumbers: r.spec.Task == Arrange, seen: map[digest]bool{}}
	for _, p := range exclude {
		if p.Answer != nil && p.Answer.Order() == s.n {
			st.seen[st.likeness(p.Answer.Cells())] = true
		}
	}
	squares := st.all
	if from := r.spec.From; from != nil {
		st.in, st.proved = from.Notation(), true
		squares = func(yield func([]square.Number) bool) {
			st.yield = yield
			st.offer(from.Cells())
		}
	}
	sh := &shelf{stock: st, laps: !r.spec.singleUse(), turns: r.spec.From == nil && s.date == nil && !s.constructed()}
	sh.next, sh.stop = iter.Pull(squares)
	return sh
}

// part makes all of a part's puzzles to the first goal that gives enough.
func (r *run) part(part Part) ([]draft, *shortfall) {
	sh, count, worst := r.shelves[part.Order], part.Count*r.spec.Copies, &shortfall{}
	for _, g := range r.spec.goals(part) {
		start := sh.save()
		drafts, short := r.pursue(sh, g, count)
		if short == nil {
			r.done += count
			return drafts, nil
		}
		sh.position = start
		for _, d := range drafts {
			delete(r.made, d.key)
		}
		if short.blanks = max(short.blanks, worst.blanks); short.made >= worst.made {
			worst = short
		}
		// Blanks alone promise the easiest level, so too few of that is no reason for a harder one.
		if worst.blanks = short.blanks; short.repeats && part.Level == Unrated {
			break
		}
	}
	return nil, worst
}

// pursue makes puzzles in rounds. What a round holds depends on the rounds before
// it and not on the cores that share it, and its results are taken in order.
func (r *run) pursue(sh *shelf, g goal, count int) ([]draft, *shortfall) {
	// A repeat is far cheaper than a failed dig, so more of them are borne.
	const repeatsPerFailure, largestRound = 4, 256
	var drafts []draft
	failures, repeats, blanks := 0, 0, 0
	failureCost := min(max(sh.stock.n-4, 1), 4) // a larger square takes longer to fail
	for len(drafts) < count {
		loans := sh.lend(min(max(count-len(drafts), min(failures+repeats+1, 4)), 4+2*len(drafts), largestRound))
		hopeless := failures >= fullPatience/6 && blanks < g.blanks.least-1
		if len(loans) == 0 || hopeless || failures+repeats/repeatsPerFailure >= r.patience || r.ctx.Err() != nil {
			short := &shortfall{made: len(drafts), blanks: blanks, repeats: repeats > failures || len(loans) == 0}
			if len(loans) == 0 {
				short.answers, short.proved = len(sh.squares), sh.stock.proved
			}
			return drafts, short
		}
		for i, d := range r.round(sh.stock.supply, g, loans) {
			switch blanks = max(blanks, d.blanks); {
			case d.Clues == nil:
				failures += failureCost
			case r.made[d.key]:
				repeats++
			case len(drafts) < count:
				drafts, r.made[d.key], failures, repeats = append(drafts, d), true, 0, 0
				continue
			}
			if r.spec.Task != Arrange {
				sh.takeBack(loans[i])
			}
		}
		r.report(len(drafts))
	}
	return slices.Clip(drafts), nil
}

func (r *run) round(s supply, g goal, loans []loan) []draft {
	drafts, seed := make([]draft, len(loans)), r.rng.Uint64()
	inParallel(len(loans), func() func(int) {
		setter := newSetter(r.ctx, r.spec, s, g)
		return func(job int) { drafts[job] = setter.set(jobRandom(seed, job), loans[job].cells) }
	})
	return drafts
}

func (r *run) report(made int) {
	if r.spec.Progress != nil {
		r.spec.Progress(r.done+made, r.spec.total())
	}
}
