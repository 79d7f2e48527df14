package answers

import (
	"context"

	"example.com/magicsquare.git/internal/asked"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A working is how a puzzle is solved, in words.
type working struct {
	steps  []string
	marks  []mark
	shaded []int       // the steps, from 0, that an example is there to show
	lesson puzzle.Step // the first of those
}

// A mark says which step, counting from 1, fills a cell.
type mark struct {
	square.Cell
	step int
}

func (k *Key) work(ctx context.Context, p puzzle.Puzzle) (working, error) {
	var w working
	switch t := task.Of(p.Task); {
	case p.Answer == nil:
		return working{steps: []string{k.Say("key.none")}}, nil
	case !t.Deduced:
		for _, step := range t.Work(asked.Of(p)) {
			w.steps = append(w.steps, step.In(k.String()))
		}
		return w, nil
	}
	explanation, err := puzzle.Explain(ctx, p.Clues, p.Rules)
	if err != nil {
		return w, err
	}
	texts := k.Steps(explanation.Steps, p.Clues.Notation())
	for i, step := range explanation.Steps {
		if len(step.Unused) > 0 { // only these have several sentences
			texts[i] = block.LinePerSentence(texts[i])
		}
	}
	if k.example && explanation.Level != puzzle.Easy {
		w = k.abridge(explanation.Steps, texts, p.Clues.Notation())
	} else {
		for i, step := range explanation.Steps {
			w.add(texts[i], step)
		}
	}
	if !explanation.Finished {
		w.steps = append(w.steps, k.Say("key.unfinished"))
	}
	return w, nil
}

// add appends one numbered step, which may tell several deductions.
func (w *working) add(text string, steps ...puzzle.Step) {
	w.steps = append(w.steps, text)
	for _, step := range steps {
		for _, fill := range step.Fills {
			w.marks = append(w.marks, mark{fill.Cell, len(w.steps)})
		}
	}
}

// abridge makes the hardest steps of an example stand out. It shades them, and once
// a last gap has been shown, tells each run of those as one step.
func (k *Key) abridge(steps []puzzle.Step, texts []string, in square.Notation) (w working) {
	hardest, shown := puzzle.Easy, false
	for _, s := range steps {
		hardest = max(hardest, s.Technique.Level())
	}
	for i := 0; i < len(steps); {
		var entries []string
		for _, s := range steps[i:] {
			if !shown || s.Technique != puzzle.LastGap {
				break
			}
			entries = append(entries,
				k.Say("step.suppose.link", k.Line(s.Lines[0].Line), k.Number(s.Fills[0].Value, in)))
		}
		if len(entries) > 1 {
			w.add(k.Say("step.gaps", message.Join(k.String(), "", entries)), steps[i:i+len(entries)]...)
			i += len(entries)
			continue
		}
		if hardest > puzzle.Easy && steps[i].Technique.Level() == hardest {
			if w.shaded == nil {
				w.lesson = steps[i]
			}
			w.shaded = append(w.shaded, len(w.steps))
		}
		w.add(texts[i], steps[i])
		shown = shown || steps[i].Technique == puzzle.LastGap
		i++
	}
	return w
}
