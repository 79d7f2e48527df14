package web

import (
	"slices"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/task"
	"example.com/magicsquare.git/render"
)

// ownTerms is the topic that stands for the teacher's own terms and definitions.
const ownTerms = "own"

func asksOwnTerms(f form) bool { return f.is(option.Task, "questions") && f.is(option.Topic, ownTerms) }

// isGraded reports whether the form's puzzles have levels.
func isGraded(f form) bool {
	ungraded := func(t *task.Task) bool { return !t.Graded && f.is(option.Task, t.Name) }
	return !slices.ContainsFunc(task.All, ungraded) && !asksOwnTerms(f)
}

func worksheet() product {
	isTask := func(name string) func(form) bool { return func(f form) bool { return f.is(option.Task, name) } }
	fills := func(f form) bool { return f.is(option.Task, "", "fill") }
	hasTotal := func(f form) bool { return !f.is(option.Task, "judge", "questions") }
	numeric := func(f form) bool { return !asksOwnTerms(f) }
	adds := func(f form) bool { return !f.isOn(option.Multiply) }
	unnamed := func(f form) bool { return len(f.class) == 0 }
	several := func(f form) bool { return !unnamed(f) || !f.is(option.Copies, "", "1") }
	levelled := func(f form) bool { return isGraded(f) && (unnamed(f) || f.class.lacksLevel()) }
	keyed := func(f form) bool { return f.part() != sheetsPart }
	uncut := func(f form) bool { return !f.is(option.Task, "arrange") || !f.isOn(option.Cards) }
	return product{command: option.Make, formats: onPaper, reroll: "web.new-puzzles",
		parts: []part{bothPart, sheetsPart, keyPart}, rows: []row{
			{orderControl(10), kindControl().when(numeric)},
			{plain(option.Task, "web.task"),
				plain(option.Level, "web.level").offering("easy,medium", "easy,medium,hard").when(levelled)},
			{plain(option.Topic, "web.topic").offering(ownTerms).when(isTask("questions"))},
			{plain(option.Questions, "web.terms").as(areaWidget).hinted("web.terms.hint").when(asksOwnTerms)},
			{plain(option.Cards, "web.cards").when(isTask("arrange"))},
			{plain(option.Count, "web.count"), plain(option.Copies, "web.copies").when(unnamed)},
			{plain(option.Names, "web.names").as(namesWidget).orElse("web.names.blank").hinted("web.names.hint")},
			{plain("same", "web.same").when(several)},
			{titleControl(), plain(option.Paper, "web.paper")},
		}, folded: []group{
			{"web.group.numbers", []row{
				{plain(option.Sum, "web.sum").orElse("web.automatic").when(adds),
					plain(option.Product, "web.product").orElse("web.automatic").when(not(adds)),
					plain(option.Blanks, "web.blanks").orElse("web.automatic").when(fills)},
				{plain(option.Min, "web.min").orElse("web.automatic"),
					plain(option.Max, "web.max").orElse("web.automatic")},
				{plain(option.MultipleOf, "web.multiple-of").orElse("web.optional")},
				{plain(option.Multiply, "web.multiply")},
				{plain(option.NoDiagonals, "web.no-diagonals")},
				{plain(option.HideTotal, "web.hide-total").when(hasTotal)},
				notationRow(),
				progressionRow(nil),
				{plain(option.Numbers, "web.numbers").orElse("web.automatic").hinted("web.numbers.hint")},
			}},
			{"web.group.page", []row{
				{languageControl(), plain(option.Key, "web.key").except(render.NoKey.String()).when(keyed)},
				{plain(option.Instruction, "web.instruction").orElse("web.automatic")},
				{plain(option.Example, "web.example").when(numeric)},
				{plain(option.Strip, "web.strip").when(uncut)},
				{plain(option.Letters, "web.letters").when(fills)},
				{plain("totals", "web.totals")},
				{plain("large-print", "web.large-print")},
				{plain("landscape", "web.landscape")},
				{plain("duplex", "web.duplex")},
				{plain("no-level", "web.no-level")},
				{plain("no-ids", "web.no-ids")},
				{perPageControl()},
				{seedControl()},
			}},
		}}
}
