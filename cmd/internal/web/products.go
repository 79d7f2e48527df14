package web

import (
	"slices"
	"strconv"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
)

// A product is a kind of thing that the page makes, with the controls that it takes.
type product struct {
	command request.Command
	rows    []row
	folded  []group
	// formats lists what it can be downloaded as, the usual one first.
	formats func(form) []render.Format
	reroll  words.Key // on the button that changes the seed
}

// A row is controls side by side.
type row []control

type group struct {
	heading words.Key
	rows    []row
}

func (p product) controls() []control {
	all := slices.Concat(p.rows...)
	for _, g := range p.folded {
		all = append(all, slices.Concat(g.rows...)...)
	}
	return all
}

// Choices of the page's own, which stand for more than one value of an option.
const (
	oneOfEach     = "r1 c1 anti-diagonal"
	animationView = "animation"
	handoutView   = "handout"
)

func onPaper(form) []render.Format { return []render.Format{render.PDF} }

func asPicture(form) []render.Format { return []render.Format{render.PNG, render.SVG, render.PDF} }

func orderControl(last int) control {
	return plain(request.OptOrder, "web.order").offering(span(3, last)...)
}
func kindControl() control  { return plain(request.OptKind, "web.kind").orElse("web.kind.usual") }
func titleControl() control { return plain(request.OptTitle, "web.title").orElse("web.optional") }
func seedControl() control {
	return plain(request.OptSeed, "web.seed").as(lineWidget).hinted("web.seed.hint")
}
func perPageControl() control {
	return plain(request.OptPerPage, "web.per-page").offering(span(1, 12)...).orElse("web.automatic")
}
func widthControl() control { return plain(request.OptSize, "web.size").orElse("web.automatic") }
func backgroundControl() control {
	return plain("background", "web.background").offering("transparent").orElse("web.background.solid")
}
func progressionRow(applies func(form) bool) row {
	return row{
		plain(request.OptStart, "web.start").orElse("web.automatic").when(applies),
		plain(request.OptStep, "web.step").orElse("web.automatic").when(applies),
	}
}

// worksheet keeps the controls for a whole class folded away, unless it is for one.
func worksheet(forClass bool) product {
	fills := func(f form) bool { return !f.is(request.OptTask, "mistake", "arrange") }
	unnamed := func(f form) bool { return !f.has(request.OptNames) }
	several := func(f form) bool { return !unnamed(f) || !f.is(request.OptCopies, "", "1") }
	class := []row{
		{plain(request.OptNames, "web.names").as(namesWidget).orElse("web.names.blank").hinted("web.names.hint")},
		{plain("same", "web.same").when(several)},
	}
	p := product{command: request.Make, formats: onPaper, reroll: "web.new-puzzles", rows: []row{
		{orderControl(10), kindControl()},
		{plain(request.OptTask, "web.task"), plain(request.OptLevel, "web.level").offering("easy,medium", "easy,medium,hard").when(fills)},
		{plain(request.OptCount, "web.count"), plain(request.OptCopies, "web.copies").when(unnamed)},
		{plain(request.OptPaper, "web.paper"), plain(request.OptKey, "web.key")},
		{titleControl()},
	}, folded: []group{
		{"web.group.numbers", []row{
			{plain(request.OptSum, "web.sum").orElse("web.automatic"), plain(request.OptBlanks, "web.blanks").orElse("web.automatic").when(fills)},
			{plain(request.OptMin, "web.min").orElse("web.automatic"), plain(request.OptMax, "web.max").orElse("web.automatic")},
			progressionRow(nil),
			{plain(request.OptNumbers, "web.numbers").orElse("web.automatic").hinted("web.numbers.hint")},
		}},
		{"web.group.page", []row{
			{plain(request.OptInstruction, "web.instruction").orElse("web.automatic")},
			{plain(request.OptExample, "web.example")},
			{plain("totals", "web.totals")},
			{plain("large-print", "web.large-print")},
			{plain("landscape", "web.landscape")},
			{plain("duplex", "web.duplex")},
			{plain("no-ids", "web.no-ids")},
			{perPageControl()},
			{seedControl()},
		}},
	}}
	if forClass {
		p.rows = slices.Insert(p.rows, 3, class...)
	} else {
		p.folded = append(p.folded, group{"web.group.class", class})
	}
	return p
}

func figure() product {
	built := func(f form) bool { return !f.has(request.OptGrid) }
	undated := func(f form) bool { return built(f) && !f.has(request.OptDate) }
	byChance := func(f form) bool { return built(f) && (f.has(request.OptDate) || f.is(request.OptMethod, "random")) }
	return product{command: request.Make, formats: asPicture, reroll: "web.new-square", rows: []row{
		{orderControl(20).when(undated), plain(request.OptMethod, "web.method").orElse("web.automatic").when(undated)},
		{plain(request.OptTheme, "web.theme"),
			plain(request.OptHighlight, "web.highlight").offering("diagonals", "r1", "c1", oneOfEach).orElse("web.highlight.none")},
		{plain("sums", "web.sums")},
		{plain("path", "web.path")},
		{titleControl()},
		{plain(request.OptCaption, "web.caption").orElse("web.optional")},
	}, folded: []group{
		{"web.group.numbers", []row{
			{plain(request.OptGrid, "web.grid").as(areaWidget).orElse("web.optional").hinted("web.grid.hint")},
			{plain(request.OptDate, "web.date").orElse("web.optional").hinted("web.date.hint").when(built)},
			progressionRow(undated),
			{seedControl().when(byChance)},
		}},
		{"web.group.picture", []row{
			{widthControl(), backgroundControl()},
			{plain(request.OptHighlight, "web.cells").named("cells").orElse("web.optional").hinted("web.cells.hint")},
		}},
	}}
}

func lesson() product {
	handout := func(f form) bool { return f.is(request.OptView, handoutView) }
	animated := func(f form) bool { return f.is(request.OptView, animationView) }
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
	return product{command: request.Steps, formats: formats, rows: []row{
		{orderControl(11), plain(request.OptMethod, "web.method").except("random").orElse("web.automatic")},
		{plain(request.OptView, "web.view").offering(animationView, handoutView),
			plain(request.OptTheme, "web.theme").when(picture), plain(request.OptPaper, "web.paper").when(handout)},
		{plain("by", "web.by").when(walksInSteps), plain("pace", "web.pace").offering("1.5s", "0.3s").orElse("web.pace.usual").when(animated)},
		{titleControl()},
	}, folded: []group{
		{"web.group.numbers", []row{progressionRow(nil)}},
		{"web.group.picture", []row{
			{widthControl().when(picture), backgroundControl().when(picture)},
			{plain(request.OptCaption, "web.caption").orElse("web.optional").when(picture)},
		}},
	}}
}

// walksInSteps reports whether the form shows a Siamese walk as a series of pictures.
func walksInSteps(f form) bool {
	order, _ := strconv.Atoi(f.text(request.OptOrder))
	walks := f.is(request.OptMethod, "", square.Siamese.String(), square.SiameseBottom.String())
	return walks && order%2 == 1 && f.is(request.OptView, "panels", animationView)
}

func book() product {
	return product{command: request.Book, formats: onPaper, reroll: "web.new-puzzles", rows: []row{
		{plain(request.OptSection, "web.sections").as(sectionsWidget)},
		{titleControl()},
		{plain(request.OptAuthor, "web.author").orElse("web.optional")},
		{plain(request.OptPaper, "web.paper").offering("6x9in", "8x10in"), plain(request.OptKey, "web.key")},
	}, folded: []group{
		{"web.group.front", []row{
			{plain(request.OptSubtitle, "web.subtitle").orElse("web.optional")},
			{plain(request.OptCopyright, "web.copyright").as(areaWidget).orElse("web.optional")},
		}},
		{"web.group.puzzles", []row{
			{kindControl(), perPageControl()},
			{plain("first-number", "web.first-number").orElse("web.automatic")},
			{plain("large-print", "web.large-print")},
			{plain("no-ids", "web.no-ids")},
			{seedControl()},
		}},
	}}
}

// ruleRows are the rules that a grid can be checked or solved under. All but the first are folded away.
func ruleRows() []row {
	return []row{
		{plain(request.OptSum, "web.sum").orElse("web.optional")},
		{plain(request.OptNumbers, "web.numbers").orElse("web.optional").hinted("web.numbers.hint")},
		{plain(request.OptDistinct, "web.distinct")},
	}
}

// A preset is a product with settings to start from.
type preset struct {
	name     string
	label    words.Key
	product  product
	settings string // as a query string
}

// presets lists the presets. The page opens on the first.
func presets() []preset {
	const sheet = "task=fill&paper=a4&key=answers&"
	single := worksheet(false)
	return []preset{
		{"first", "web.preset.first", single, sheet + "order=3&level=easy&count=6&copies=1"},
		{"negative", "web.preset.negative", single, sheet + "order=3&level=medium&count=6&copies=1&kind=integer"},
		{"fractions", "web.preset.fractions", single, sheet + "order=3&level=easy&count=4&copies=1&kind=fraction"},
		{"class", "web.preset.class", worksheet(true), sheet + "order=4&level=medium&count=6&copies=30"},
		{"figure", "web.preset.figure", figure(), "order=4&theme=light&highlight=diagonals&sums=true&size=1200"},
		{"steps", "web.preset.steps", lesson(), "order=5&view=diagram&by=move&theme=light&paper=a4"},
		{"book", "web.preset.book", book(), "section=3:easy:12&section=4:medium:24&section=5:hard:12&paper=6x9in&key=answers"},
	}
}
