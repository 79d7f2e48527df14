package render

import (
	"strconv"

	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// stepWords are what is said of a stage. A single move has no heading.
type stepWords struct{ heading, caption string }

func (l *lesson) say(heading, caption words.Key, values ...string) stepWords {
	return stepWords{l.Language.Say(heading, values...), l.Language.Say(caption, values...)}
}

func (l *lesson) term(rank int64) string { return words.Number(l.numbers.Term(rank), l.notation) }
func (l *lesson) lastRank() int64        { return int64(l.order*l.order - 1) }
func (l *lesson) half() string           { return strconv.Itoa(l.order / 2) }

func (l *lesson) name() string {
	return l.Language.Say("steps.name", strconv.Itoa(l.order), l.methodName())
}

func (l *lesson) methodName() string {
	key, known := map[square.Method]words.Key{
		square.Siamese: "steps.name.siamese", square.SiameseBottom: "steps.name.siamese-bottom", square.YangHui: "steps.name.yanghui",
		square.Complement: "steps.name.complement", square.Strachey: "steps.name.strachey", square.LUX: "steps.name.lux",
	}[l.method]
	if !known {
		return l.method.String()
	}
	return l.Language.Say(key)
}

func (l *lesson) resultWords() stepWords {
	return l.say("steps.result.heading", "steps.result", words.Number(l.numbers.Sum(l.order), l.notation))
}

// walkWords are the directions of a Siamese walk.
type walkWords struct{ edge, opposite, diagonal, dodge string }

func (l *lesson) walkWords() walkWords {
	say := l.Language.Say
	if l.method == square.SiameseBottom {
		return walkWords{say("steps.bottom"), say("steps.top"), say("steps.down-right"), say("steps.above")}
	}
	return walkWords{say("steps.top"), say("steps.bottom"), say("steps.up-right"), say("steps.below")}
}

// explain words the steps that share a picture.
func (l *lesson) explain(group []square.Step) stepWords {
	step, first, last := group[0], "", ""
	if end := group[len(group)-1].Places; len(end) > 0 {
		first, last = l.term(step.Places[0].Rank), l.term(end[len(end)-1].Rank)
	}
	switch {
	case l.walks && len(group) == 1:
		return stepWords{caption: l.explainMove(step)}
	case step.Action == square.WalkStart:
		return l.say("steps.range", "steps.run.first", first, last, l.walkWords().edge, l.walkWords().diagonal)
	case l.walks:
		return l.say("steps.range", "steps.run", first, last, l.term(step.Places[0].Rank-1), l.walkWords().dodge, l.walkWords().diagonal)
	case step.Action == square.LayQuarter && len(group) > 1:
		return l.say("steps.quarters.heading", "steps.quarters", l.half())
	case step.Action == square.LayBlock && len(group) == l.order*l.order/4:
		return l.say("steps.blocks.heading", "steps.blocks")
	case step.Action == square.LayBlock && len(group) > 1:
		return l.say("steps.range", "steps.block-run", first, last, l.half())
	}
	return l.explainStep(step, first, last)
}

func (l *lesson) explainMove(step square.Step) string {
	say, way, p := l.Language.Say, l.walkWords(), step.Places[0]
	number, previous := l.term(p.Rank), l.term(p.Rank-1)
	switch {
	case step.Action == square.WalkStart:
		return say("steps.start", number, way.edge)
	case step.Action == square.WalkOn:
		return say("steps.move", number, way.diagonal)
	case step.Action == square.WalkWrap && step.Aim.Row != p.Cell.Row:
		return say("steps.wrap.row", number, way.edge, way.opposite)
	case step.Action == square.WalkWrap:
		return say("steps.wrap.column", number)
	case l.inside(step.Aim):
		return say("steps.blocked", number, way.dodge, previous)
	}
	return say("steps.corner", number, way.dodge, previous)
}

func (l *lesson) explainStep(step square.Step, first, last string) stepWords {
	n, k := strconv.Itoa(l.order), l.order/4
	traditional := func(heading, caption words.Key) stepWords {
		return l.say(heading, caption, l.term(0), l.term(8), l.term(6), l.term(2), l.Language.List([]string{l.term(1), l.term(3), l.term(5), l.term(7)}))
	}
	switch action := step.Action; {
	case action == square.LayDiamond && l.order == 3:
		return traditional("steps.luoshu.diamond.heading", "steps.luoshu.diamond")
	case action == square.FoldRows && l.order == 3:
		return traditional("steps.luoshu.rows.heading", "steps.luoshu.rows")
	case action == square.FoldColumns && l.order == 3:
		return traditional("steps.luoshu.columns.heading", "steps.luoshu.columns")
	case action == square.CloseUp:
		return traditional("steps.luoshu.corners.heading", "steps.luoshu.corners")
	case action == square.LayDiamond:
		return l.say("steps.diamond.heading", "steps.diamond", first, last, n)
	case action == square.FoldRows:
		return l.say("steps.rows.heading", "steps.rows", n)
	case action == square.FoldColumns:
		return l.say("steps.columns.heading", "steps.columns", n)
	case action == square.LayInOrder:
		return l.say("steps.count.heading", "steps.count", first, last)
	case action == square.MarkDiagonals && l.order == 4:
		return l.say("steps.mark.heading", "steps.mark.diagonals")
	case action == square.MarkDiagonals:
		return l.say("steps.mark.heading", "steps.mark.blocks")
	case action == square.SwapOpposites:
		return l.say("steps.swap.heading", "steps.swap.opposites", first, l.term(step.Places[1].Rank), l.term(step.Places[2].Rank), l.term(step.Places[3].Rank))
	case action == square.LayQuarter:
		quarter := [...]words.Key{"steps.top-left", "steps.bottom-right", "steps.top-right", "steps.bottom-left"}[4*step.Places[0].Rank/(l.lastRank()+1)]
		return l.say("steps.range", "steps.quarter", first, last, l.Language.Say(quarter))
	case action == square.MarkColumns && k == 1:
		return l.say("steps.mark.heading", "steps.mark.column")
	case action == square.MarkColumns:
		return l.say("steps.mark.heading", "steps.mark.columns", strconv.Itoa(k), strconv.Itoa(k-1))
	case action == square.SwapHalves:
		return l.say("steps.swap.heading", "steps.swap.halves", l.half())
	case action == square.LayLetters && k == 1:
		return l.say("steps.letters.heading", "steps.letters.two")
	case action == square.LayLetters:
		return l.say("steps.letters.heading", "steps.letters", strconv.Itoa(k+1), strconv.Itoa(k-1))
	case action == square.SwapLetters:
		return l.say("steps.swap.heading", "steps.swap.letters")
	case action == square.LayBlock:
		return l.say("steps.range", "steps.block", first, last, strconv.Itoa(int(step.Places[0].Rank/4+1)))
	}
	return stepWords{heading: step.Action.String()}
}

// walkRules are the rules of a Siamese walk, in the order of their actions.
func (l *lesson) walkRules() []string {
	say, way := l.Language.Say, l.walkWords()
	rules := []string{say("steps.start", l.term(0), way.edge), say("steps.rule.move", way.diagonal), say("steps.rule.wrap"), say("steps.rule.blocked", way.dodge)}
	return rules[:min(len(rules), l.order*l.order)]
}

// describe returns the alt text of a picture that shows all the stages.
func (l *lesson) describe(stages []stage) string {
	sentences := []string{l.Language.Say("figure.alt.name", l.name())}
	if l.walks {
		sentences = append(append(sentences, l.walkRules()...), l.resultWords().caption)
	} else {
		for _, s := range stages {
			sentences = append(sentences, s.sentences()...)
		}
	}
	if l.order <= altRows {
		sentences = append(sentences, describeRows(l.Language, l.result))
	}
	return l.Language.Sentences(sentences...)
}

// describeFrame returns the alt text of one frame.
func (l *lesson) describeFrame(stages []stage, i int) string {
	opening := l.Language.Say("steps.alt.frame", l.name(), strconv.Itoa(i+1), strconv.Itoa(len(stages)))
	return l.Language.Sentences(append([]string{opening}, stages[i].sentences()...)...)
}

func (s stage) sentences() []string {
	if s.closing == "" {
		return []string{s.caption}
	}
	return []string{s.caption, s.closing}
}
