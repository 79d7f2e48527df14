package option

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A need is something that must hold for an option to have any effect.
type need struct {
	cause  message.Key // its values are the option, then those below
	values []message.Value
	tip    message.Key
	met    func(*Situation) bool
}

func needs(cause, tip message.Key, met func(*Situation) bool) need { return need{cause, nil, tip, met} }

// or is the need, in the same words, with another way to meet it.
func (n need) or(met func(*Situation) bool) need {
	return need{n.cause, n.values, n.tip, func(s *Situation) bool { return n.met(s) || met(s) }}
}

// beside needs one of the other options to be given.
func beside(others ...Name) need {
	met := func(s *Situation) bool { return s.Has(others...) }
	return need{"need.beside", []message.Value{message.Either(others...)}, "fix.add-that", met}
}

// without needs all of the other options to be absent.
func without(others ...Name) need {
	met := func(s *Situation) bool { return !s.Has(others...) }
	return need{"need.without", []message.Value{message.Either(others...)}, "fix.only-one", met}
}

// forTask needs new puzzles to be of a task.
func forTask(t puzzle.Task) need {
	met := func(s *Situation) bool { return s.Task == t || s.Subject == KnownPuzzles }
	return need{"need.beside", []message.Value{Setting{Task, t.String()}}, "fix.leave-one-out", met}
}

// notOfKind needs --kind not to name a kind that is written in another way.
func notOfKind(kind puzzle.Kind) need {
	met := func(s *Situation) bool { return s.Numbers.Kind != kind }
	return need{"need.without", []message.Value{Setting{NumberKind, kind.String()}}, "fix.only-one", met}
}

// What options need of the subject.
var (
	built       = needs("need.built", "fix.leave-one-out", func(s *Situation) bool { return !s.Has(Grid, ID, Famous) })
	ownRules    = needs("need.own-rules", "fix.leave-out", func(s *Situation) bool { return s.Subject == OwnGrids })
	openNumbers = needs("need.open-numbers", "fix.leave-out", func(s *Situation) bool {
		return built.met(s) || ownRules.met(s)
	})
	openRule = needs(openNumbers.cause, openNumbers.tip, func(s *Situation) bool {
		return s.Subject != KnownPuzzles && (s.Subject != Squares || built.met(s) || asFigure.met(s))
	})
	gridsCombine = needs("need.one-grid", "fix.once", func(s *Situation) bool {
		return s.Command&puzzling != 0 || len(s.Texts(Grid)) == 1
	})
	byChance = needs("need.chance", "fix.chance", func(s *Situation) bool {
		searched := s.Numbers.Method == square.Random ||
			s.Has(Sum, Numbers, NumberKind, Min, Max, MultipleOf, Date, Product, Multiply, NoDiagonals)
		return s.Subject == NewPuzzles || built.met(s) && searched
	})

	readsText = needs("need.text", "fix.leave-out", func(s *Situation) bool {
		piped := s.Command == Check || s.Command == Solve && !s.Has(Order, ID) ||
			s.Command.Operand() == Order && !s.Has(Order, ID, Famous, Numbers, Date)
		return piped || s.Has(Names, Grid, Questions)
	})

	anyPuzzles = needs("need.puzzles", "fix.puzzles", func(s *Situation) bool { return s.Subject != Squares })
	newPuzzles = needs("need.new", "fix.new", func(s *Situation) bool { return s.Subject == NewPuzzles })
	graded     = needs("need.levels", "fix.leave-one-out", func(s *Situation) bool {
		return task.Of(s.Task).Graded && !s.Has(Questions)
	})
	givesTotal = needs("need.total", "fix.leave-out", func(s *Situation) bool {
		t := task.Of(s.Task)
		return t.Total == nil || t.Total(task.Easy)
	})
	hasGaps = needs("need.gaps", "fix.leave-out", func(s *Situation) bool {
		if s.Subject == Construction {
			return drawn.met(s)
		}
		return anyPuzzles.met(s) && task.Of(s.Task).Deduced
	})
)

// What options need of the outputs.
var (
	drawn = needs("need.drawn", "fix.drawn", func(s *Situation) bool { return s.Writes(output.Figure, output.Paper) })

	mainDrawn   = needs(drawn.cause, drawn.tip, func(s *Situation) bool { return s.Main().Medium != output.Text })
	placeForKey = needs("need.key-place", "fix.key-place", func(s *Situation) bool {
		follows := s.Main().Medium == output.Paper || s.Main().Format == render.Text
		return follows || s.Has(KeyOutput, SideBySide) || s.isBookAs(output.Figure) || s.Sheet.Key == render.NoKey
	})
	separableKey = needs("need.key-apart", "fix.leave-out", func(s *Situation) bool {
		return s.Sheet.Key != render.NoKey && !s.isBookAs(output.Paper)
	})
	showsCopies = needs("need.names", "fix.names", func(s *Situation) bool { return s.Main().Medium != output.Figure })
	showsIDs    = needs("need.ids", "fix.leave-out", func(s *Situation) bool {
		return s.Main().Medium != output.Figure && s.Main().Format != render.JSON
	})

	onPaper       = needs("need.paper", "fix.paper", func(s *Situation) bool { return s.Writes(output.Paper) })
	onSheets      = onPaper.or(func(s *Situation) bool { return s.Main().Format == render.Text })
	hasPaper      = onPaper.or(func(s *Situation) bool { return s.Has(Paper) })
	hasResolution = needs("need.dpi", "fix.dpi", func(s *Situation) bool {
		if strings.EqualFold(filepath.Ext(s.Text(Cover)), ".png") {
			return true
		}
		if s.isBookAs(output.Figure) {
			return !s.Has(Size, Cell, Scale)
		}
		return slices.ContainsFunc(s.Targets, func(t output.Target) bool {
			return (t.Medium == output.Paper || s.Has(Paper)) && (t.Format == render.PNG || t.Format == render.GIF)
		})
	})
)
