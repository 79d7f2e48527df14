package steps

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// A wording is what is said of a stage. A single move has no heading.
type wording struct{ heading, caption string }

func (c *construction) say(heading, caption words.Key, values ...string) wording {
	return wording{c.Say(heading, values...), c.Say(caption, values...)}
}

// spell returns the face of a number, as a sentence carries it.
func (c *construction) spell(x square.Number) string { return c.Number(x, c.Notation) }

func (c *construction) term(rank int64) string { return c.spell(c.Numbers.Term(rank)) }
func (c *construction) lastRank() int64        { return int64(c.order*c.order - 1) }
func (c *construction) half() string           { return strconv.Itoa(c.order / 2) }

func (c *construction) name() string {
	return c.Say("steps.name", strconv.Itoa(c.order), c.methodName())
}

var methodNames = map[square.Method]words.Key{
	square.Siamese:        "steps.name.siamese",
	square.SiameseBottom:  "steps.name.siamese-bottom",
	square.YangHui:        "steps.name.yanghui",
	square.Complement:     "steps.name.complement",
	square.Strachey:       "steps.name.strachey",
	square.LUX:            "steps.name.lux",
	square.BorderedMethod: "steps.name.bordered",
	square.Composite:      "steps.name.composite",
	square.Lozenge:        "steps.name.lozenge",
}

func (c *construction) methodName() string { return c.Say(methodNames[c.Method]) }

func (c *construction) resultWords() wording {
	return c.say("steps.result.heading", "steps.result", c.spell(c.Numbers.Sum(c.order)))
}

// explain words the steps that share a picture.
func (c *construction) explain(group ...square.Step) wording {
	step, first, last := group[0], "", ""
	if end := group[len(group)-1].Places; len(end) > 0 {
		first, last = c.term(step.Places[0].Rank), c.term(end[len(end)-1].Rank)
	}
	switch {
	case c.walks && len(group) == 1:
		return wording{caption: c.explainMove(step)}
	case c.walks:
		return c.explainRun(step, first, last)
	case c.Method == square.BorderedMethod:
		return c.explainBorder(step, first, last)
	case c.Method == square.Composite:
		return c.explainComposite(group, first, last)
	case c.Method == square.Lozenge:
		return c.explainLozenge(group, first, last)
	case step.Action == square.LayQuarter && len(group) > 1:
		return c.say("steps.quarters.heading", "steps.quarters", c.half())
	case step.Action == square.LayBlock && len(group) == c.order*c.order/4:
		return c.say("steps.blocks.heading", "steps.blocks")
	case step.Action == square.LayBlock && len(group) > 1:
		return c.say("steps.range", "steps.block-run", first, last, c.half())
	}
	return c.explainStep(step, first, last)
}

func (c *construction) explainStep(step square.Step, first, last string) wording {
	n, k := strconv.Itoa(c.order), c.order/4
	traditional := func(heading, caption words.Key) wording {
		corners := c.List([]string{c.term(1), c.term(3), c.term(5), c.term(7)})
		return c.say(heading, caption, c.term(0), c.term(8), c.term(6), c.term(2), corners)
	}
	switch action := step.Action; {
	case action == square.LayDiamond && c.order == 3:
		return traditional("steps.luoshu.diamond.heading", "steps.luoshu.diamond")
	case action == square.FoldRows && c.order == 3:
		return traditional("steps.luoshu.rows.heading", "steps.luoshu.rows")
	case action == square.FoldColumns && c.order == 3:
		return traditional("steps.luoshu.columns.heading", "steps.luoshu.columns")
	case action == square.CloseUp:
		return traditional("steps.luoshu.corners.heading", "steps.luoshu.corners")
	case action == square.LayDiamond:
		return c.say("steps.diamond.heading", "steps.diamond", first, last, n)
	case action == square.FoldRows:
		return c.say("steps.rows.heading", "steps.rows", n)
	case action == square.FoldColumns:
		return c.say("steps.columns.heading", "steps.columns", n)
	case action == square.LayInOrder:
		return c.say("steps.count.heading", "steps.count", first, last)
	case action == square.MarkDiagonals && c.order == 4:
		return c.say("steps.mark.heading", "steps.mark.diagonals")
	case action == square.MarkDiagonals:
		return c.say("steps.mark.heading", "steps.mark.blocks")
	case action == square.SwapOpposites:
		moved := func(i int) string { return c.term(step.Places[i].Rank) }
		return c.say("steps.swap.heading", "steps.swap.opposites", moved(0), moved(1), moved(2), moved(3))
	case action == square.LayQuarter:
		quarters := [...]words.Key{"steps.top-left", "steps.bottom-right", "steps.top-right", "steps.bottom-left"}
		quarter := quarters[4*step.Places[0].Rank/(c.lastRank()+1)]
		return c.say("steps.range", "steps.quarter", first, last, c.Say(quarter))
	case action == square.MarkColumns && k == 1:
		return c.say("steps.mark.heading", "steps.mark.column")
	case action == square.MarkColumns:
		return c.say("steps.mark.heading", "steps.mark.columns", strconv.Itoa(k), strconv.Itoa(k-1))
	case action == square.SwapHalves:
		return c.say("steps.swap.heading", "steps.swap.halves", c.half())
	case action == square.LayLetters && k == 1:
		return c.say("steps.letters.heading", "steps.letters.two")
	case action == square.LayLetters:
		return c.say("steps.letters.heading", "steps.letters", strconv.Itoa(k+1), strconv.Itoa(k-1))
	case action == square.SwapLetters:
		return c.say("steps.swap.heading", "steps.swap.letters")
	case action == square.LayBlock:
		return c.say("steps.range", "steps.block", first, last, strconv.Itoa(int(step.Places[0].Rank/4+1)))
	}
	return wording{heading: step.Action.String()}
}

// describe returns the alt text of a picture that shows all the stages.
func (c *construction) describe(stages []stage) string {
	sentences := []string{c.Say("figure.alt.name", c.name())}
	if c.walks {
		sentences = append(append(sentences, c.walkRules()...), c.resultWords().caption)
	} else {
		for _, s := range stages {
			sentences = append(sentences, c.captionOf(s))
		}
	}
	return c.Sentences(slices.Concat(sentences, c.DescribeRows(c.result), c.DescribeIndices())...)
}

// describeFrame returns the alt text of one frame.
func (c *construction) describeFrame(stages []stage, i int) string {
	opening := c.Say("steps.alt.frame", c.name(), strconv.Itoa(i+1), strconv.Itoa(len(stages)))
	return c.Sentences(opening, c.captionOf(stages[i]))
}

func (c *construction) captionOf(s stage) string {
	return strings.TrimSpace(c.Sentences(s.caption, s.closing))
}
