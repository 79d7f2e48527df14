package web

import (
	"strconv"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// pickedField holds the cells that were clicked in the preview, which share one colour.
const pickedField = "picked"

func figure() product {
	own := func(f form) bool { return f.has(option.Grid) }
	famous := func(f form) bool { return !own(f) && f.has(option.Famous) }
	built := func(f form) bool { return !own(f) && !famous(f) }
	undated := func(f form) bool { return built(f) && !f.has(option.Date) }
	isPuzzle := func(f form) bool { return undated(f) && f.has(option.Level) }
	isSquare := not(isPuzzle)
	alone := func(f form) bool { return isSquare(f) && !f.isOn(option.Symmetries) }
	byChance := func(f form) bool {
		return isPuzzle(f) || built(f) && (f.has(option.Date) || f.is(option.Method, "random"))
	}
	return product{command: option.Make, formats: asPicture, reroll: "web.new-square", rows: []row{
		{plain(option.Famous, "web.famous").orElse("web.famous.none").when(not(own)),
			plain(option.Famous, "web.beside").named("beside").orElse("web.beside.none").
				implying(option.SideBySide).when(both(famous, alone))},
		{orderControl(20).when(undated), plain(option.Method, "web.method").orElse("web.automatic").when(undated)},
		{plain(option.Theme, "web.theme"),
			plain(option.Highlight, "web.highlight").
				offering("diagonals", "r1", "c1", oneOfEach, "odd", "even", "ring1", "broken2").
				orElse("web.highlight.none")},
		{plain(option.Highlight, "web.picked").named(pickedField).orElse("web.picked.blank")},
		{plain("sums", "web.sums")},
		{plain("path", "web.path")},
		{titleControl()},
		{plain(option.Caption, "web.caption").orElse("web.optional")},
	}, folded: []group{
		{"web.group.numbers", []row{
			{plain(option.Grid, "web.grid").as(areaWidget).orElse("web.optional").hinted("web.grid.hint")},
			{plain(option.AsTyped, "web.as-typed").when(own)},
			{plain(option.Date, "web.date").orElse("web.optional").hinted("web.date.hint").when(built)},
			progressionRow(undated),
			notationRow(),
			{plain(option.Numerals, "web.numerals").except("arabic").orElse("web.numerals.usual"),
				plain(option.Transform, "web.transform").orElse("web.transform.none").when(isSquare)},
			{seedControl().when(byChance)},
		}},
		{"web.group.several", []row{
			{plain(option.Symmetries, "web.symmetries").implying(option.SideBySide).when(isSquare)},
			{plain(option.SideBySide, "web.side-by-side").when(both(own, alone))},
			{plain(option.Level, "web.as-puzzle").orElse("web.as-puzzle.none").
				implying(option.SideBySide).when(undated)},
			{plain(option.Label, "web.labels").as(areaWidget).orElse("web.labels.blank")},
		}},
		{"web.group.picture", []row{
			{widthControl(), backgroundControl()},
			{indicesControl(), languageControl()},
			{plain(option.Highlight, "web.cells").named("cells").orElse("web.optional").hinted("web.cells.hint")},
		}},
	}}
}

func construction() product {
	handout := func(f form) bool { return f.is(option.View, handoutView) }
	animated := func(f form) bool { return f.is(option.View, animationView) }
	picture := func(f form) bool { return !handout(f) }
	formats := func(f form) []render.Format {
		switch {
		case handout(f):
			return onPaper(f)
		case animated(f):
			return []render.Format{render.GIF}
		}
		return asPicture(f)
	}
	return product{command: option.Steps, formats: formats, rows: []row{
		{orderControl(11),
			plain(option.Method, "web.method").except("random", "pandiagonal", "most-perfect").orElse("web.automatic")},
		{plain(option.View, "web.view").offering(animationView, handoutView),
			plain(option.Theme, "web.theme").when(picture), plain(option.Paper, "web.paper").when(handout)},
		{plain("by", "web.by").when(walksInSteps),
			plain("pace", "web.pace").offering("1.5s", "0.3s").orElse("web.pace.usual").when(animated)},
		{titleControl(), languageControl()},
	}, folded: []group{
		{"web.group.numbers", []row{progressionRow(nil), notationRow()}},
		{"web.group.picture", []row{
			{widthControl().when(picture), backgroundControl().when(picture)},
			{indicesControl()},
			{plain(option.Caption, "web.caption").orElse("web.optional").when(picture)},
		}},
	}}
}

// walksInSteps reports whether the form shows a Siamese walk as a series of pictures.
func walksInSteps(f form) bool {
	order, _ := strconv.Atoi(f.text(option.Order))
	walks := f.is(option.Method, "", square.Siamese.String(), square.SiameseBottom.String())
	return walks && order%2 == 1 && f.is(option.View, "panels", animationView)
}
