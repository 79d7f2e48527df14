package puzzle

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/internal/exact"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle/internal/deduce"
	"example.com/magicsquare.git/square/puzzle/internal/search"
)

// restore makes a puzzle from an ID or a file fit to be trusted: it checks the
// answer or finds it, and works out the level.
func restore(ctx context.Context, p Puzzle) (Puzzle, error) {
	set, err := newProblem(p.Clues, p.Rules)
	if err != nil {
		return Puzzle{}, err
	}
	t := task.Of(p.Task)
	if err := p.checkParts(); err != nil {
		return Puzzle{}, err
	}
	if t.Prove != nil {
		return proved(p)
	}
	gaps, err := t.FindGaps(p.inner())
	if err != nil {
		return Puzzle{}, err
	}
	set.Cells = gaps.Cells()
	if p.Answer != nil && !set.Accepts(p.Answer.Cells()) {
		return Puzzle{}, message.New("restore.wrong-answer")
	}
	claimed, level := p.Level, Level(deduce.Rate(set))
	// With an answer in hand, a level is proof that there is no other.
	if p.Answer == nil || level == Unrated && claimed != Unrated {
		s := solve(ctx, set, SolveOptions{Nodes: search.DefaultNodes})
		switch mayHaveSeveral := claimed == Unrated && (t.Deduced && p.Rules.Kind != Algebra || t.AnyArrangement); {
		case ctx.Err() != nil:
			return Puzzle{}, ctx.Err()
		case s.Result != One && !mayHaveSeveral:
			return Puzzle{}, message.New("restore.not-unique")
		case s.Result != One:
			level = Unrated
		}
		if p.Answer == nil && len(s.Answers) > 0 {
			p.Answer = s.Answers[0]
		}
	}
	p.Level = Unrated
	if t.Deduced {
		p.Level = level
	}
	return p, nil
}

// checkParts refuses a puzzle with something in it that its task does not take.
func (p Puzzle) checkParts() error {
	t := task.Of(p.Task)
	ownRules := len(p.Rules.Numbers) > 0 || p.Rules.inner().LimitsCells()
	switch {
	case p.Rules.Multiply && (!t.Products || p.Rules.Kind == Algebra), p.Rules.Kind == Algebra && !t.Expressions,
		t.Prove != nil && ownRules, p.Task != Questions && len(p.Questions)+len(p.Definitions) > 0,
		t.Prove == nil && !onlyLettersGaps(p.Clues):
		return message.New("restore.parts", message.Text(t.Name))
	case t.AnyArrangement && len(p.Rules.Numbers) == 0:
		n := p.Clues.Order()
		return message.New("unmet.list-length", message.Int(n), message.Int(n*n), message.Int(0))
	}
	return nil
}

// onlyLettersGaps reports whether each label of a grid is a short name for a blank.
func onlyLettersGaps(g *square.Grid) bool {
	const longest = 2
	for i, label := range g.Labels() {
		named := utf8.RuneCountInString(label) <= longest && strings.TrimFunc(label, unicode.IsLetter) == ""
		if label != "" && (!named || !g.At(exact.CellAt(g.Order(), i)).IsBlank()) {
			return false
		}
	}
	return true
}

// proved is restore for a task that has its own reasoning.
func proved(p Puzzle) (Puzzle, error) {
	inner := p.inner()
	if err := task.Of(p.Task).Prove(&inner); err != nil {
		return Puzzle{}, err
	}
	if p.Answer != nil && !slices.Equal(p.Answer.Cells(), inner.Answer.Cells()) {
		return Puzzle{}, message.New("restore.wrong-answer")
	}
	p.Clues, p.Answer, p.Level = inner.Clues, inner.Answer, Level(inner.Level)
	return p, nil
}
