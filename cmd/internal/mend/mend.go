// Package mend holds a refusal to its word. A check knows what would satisfy it, but not
// what the later checks will say, so each fix is tried on the whole request.
package mend

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request"
)

// A Request is one that was refused.
type Request struct {
	Command  option.Command
	Settings []option.Setting
	Orders   []string // if there are several
	// Read gives the inputs again. It must not wait for one.
	Read func(from option.Name, name string) ([]byte, error)
}

// mostTrials bounds the runs for one refusal.
const mostTrials = 200

// Check returns a refusal with only those of its fixes that work. If none does, it looks for one that
// changes more. A fix that is not disproved when the context ends stands. Any other error passes through.
func (q Request) Check(ctx context.Context, err error) error {
	r, ok := errors.AsType[*option.Refusal](err)
	if !ok {
		return err
	}
	offered := offers(r, q.Settings)
	s := search{q, ctx, map[string]bool{key(q.Settings): true}}
	found, setbacks := s.try(change{}, r, offered, len(offered))
	if len(found) == len(offered) {
		return err
	}
	if found == nil {
		if found = s.further(change{}, r, setbacks); found == nil {
			return err
		}
		found[0] = s.prune(found[0])
	}
	phrase := r.Or
	if meaning(r.Or, r.Option) != nil || r.SectionTry != nil { // it is among the changes
		phrase = nil
	}
	mended := *r
	mended.Also, mended.Try, mended.Or = found[0].otherCauses(r, q.Settings), nil, nil
	mended.Tip = word(found, q.Settings, phrase)
	return &mended
}

type search struct {
	Request
	ctx   context.Context
	tried map[string]bool
}

func key(settings []option.Setting) string {
	texts := make([]string, len(settings))
	for i, s := range settings {
		texts[i] = s.String()
	}
	slices.Sort(texts)
	return fmt.Sprint(texts)
}

// A setback is a change that met another refusal.
type setback struct {
	change
	refusal *option.Refusal
}

// try adds each candidate to the change that led to a refusal, until enough have worked.
func (s search) try(sofar change, r *option.Refusal, candidates []change, enough int) (found []change, _ []setback) {
	var setbacks []setback
	for _, candidate := range candidates {
		c := sofar.then(candidate)
		settings := c.apply(s.Settings)
		// Without its sections, a book is quite another.
		if len(found) == enough || s.tried[key(settings)] || len(s.tried) > mostTrials ||
			s.Command == option.Book && slices.Contains(c.drop, option.Section) {
			continue
		}
		s.tried[key(settings)] = true
		c.steps = append(slices.Clip(c.steps), step{candidate, r})
		switch next, refused := errors.AsType[*option.Refusal](s.run(c, settings)); {
		case !refused || s.ctx.Err() != nil:
			found = append(found, c)
		case slices.ContainsFunc(c.steps, func(met step) bool { // it goes round in a circle
			return met.refusal.Option == next.Option && met.refusal.Error() == next.Error()
		}):
		case isApart(next) && !c.touches(next.Option):
			found = append(found, c)
		default:
			setbacks = append(setbacks, setback{c, next})
		}
	}
	return found, setbacks
}

// isApart reports whether a refusal is of a text or an input, which only the user can mend.
func isApart(r *option.Refusal) bool {
	return r.Reason == option.Unprintable ||
		(r.Reason == option.Unreadable || r.Reason == option.Missing) && offers(r, nil) == nil
}

// further finds a change for a refusal whose own fixes fail: one of those and what it calls for in turn, or a guess.
func (s search) further(sofar change, r *option.Refusal, setbacks []setback) []change {
	if found := s.follow(setbacks); found != nil {
		return found
	}
	settings := sofar.apply(s.Settings)
	found, setbacks := s.try(sofar, r, omissions(r, settings), 1)
	if found == nil { // nothing is built on another order, as there is always one more
		found, _ = s.try(sofar, r, nextOrders(r, settings), 1)
	}
	switch {
	case s.ctx.Err() != nil: // a guess counts only if it was seen to work
		return nil
	case found != nil:
		return found
	}
	return s.follow(setbacks)
}

func (s search) follow(setbacks []setback) []change {
	for _, b := range setbacks {
		found, next := s.try(b.change, b.refusal, offers(b.refusal, b.apply(s.Settings)), 1)
		if found == nil {
			found = s.further(b.change, b.refusal, next)
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// prune takes from a change the steps that a later one has made needless.
func (s search) prune(c change) change {
	for i := len(c.steps) - 2; i >= 0; i-- {
		fewer := change{steps: slices.Delete(slices.Clone(c.steps), i, i+1)}
		for _, step := range fewer.steps {
			fewer = fewer.then(step.fix)
		}
		settings := fewer.apply(s.Settings)
		if key(settings) != key(s.Settings) && s.run(fewer, settings) == nil && s.ctx.Err() == nil {
			c = fewer
		}
	}
	return c
}

// run carries out a changed request as far as the first byte of each of its outputs.
func (s search) run(c change, settings []option.Setting) error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	v, err := option.Parse(s.Command, settings)
	if err == nil && s.Orders != nil && !c.touches(option.Order) {
		v, err = v.WithOrders(false, s.Orders...)
	}
	if err != nil {
		return err
	}
	result, err := request.Run(s.ctx, v, request.Env{Read: s.Read})
	sameRole := func(a, b output.File) bool { return a.Role == b.Role }
	for _, file := range slices.CompactFunc(result.Files, sameRole) {
		if err := file.Write(s.ctx, closed{}); errors.As(err, new(*option.Refusal)) {
			return err
		}
	}
	return err
}

// closed takes no output.
type closed struct{}

func (closed) Write([]byte) (int, error) { return 0, errors.ErrUnsupported }
