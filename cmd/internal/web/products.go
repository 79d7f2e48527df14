package web

import (
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
)

// A product is a kind of thing that the page makes, with the controls that it takes.
type product struct {
	command option.Command
	rows    []row
	folded  []group
	// formats lists what it can be downloaded as, the usual one first.
	formats func(form) []render.Format
	parts   []part    // that it can be had in, the usual one first
	reroll  words.Key // on the button that changes the seed
}

// A part is what of a product is shown, printed and downloaded.
type part string

const (
	bothPart     part = "both"
	sheetsPart   part = "sheets"
	keyPart      part = "key"
	interiorPart part = "interior"
	coverPart    part = "cover"
)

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
	return plain(option.Order, "web.order").offering(span(3, last)...)
}
func kindControl() control  { return plain(option.NumberKind, "web.kind").orElse("web.kind.usual") }
func titleControl() control { return plain(option.Title, "web.title").orElse("web.optional") }
func seedControl() control {
	return plain(option.Seed, "web.seed").as(lineWidget).hinted("web.seed.hint")
}
func perPageControl() control {
	return plain(option.PerPage, "web.per-page").offering(span(1, 12)...).orElse("web.automatic")
}
func languageControl() control {
	return plain(option.Lang, "web.sheet-lang").named("sheet-lang").orElse("web.sheet-lang.usual")
}
func indicesControl() control { return plain(option.Indices, "web.indices").orElse("web.indices.none") }
func widthControl() control   { return plain(option.Size, "web.size").orElse("web.automatic") }
func backgroundControl() control {
	return plain("background", "web.background").offering("transparent").orElse("web.background.solid")
}
func progressionRow(applies func(form) bool) row {
	return row{
		plain(option.Start, "web.start").orElse("web.automatic").when(applies),
		plain(option.Step, "web.step").orElse("web.automatic").when(applies),
	}
}

// notationRow offers the ways to write fractions only where the form asks for some.
func notationRow() row {
	decimals := func(f form) bool { return !f.is(option.NumberKind, "fraction", "algebra") }
	fractions := func(f form) bool {
		typed := slices.ContainsFunc([]option.Name{option.Start, option.Step, option.Sum, option.Min, option.Max,
			option.MultipleOf, option.Numbers, option.Grid}, func(name option.Name) bool {
			return strings.Contains(f.text(name), "/")
		})
		return f.is(option.NumberKind, "fraction") ||
			typed && !f.has(option.Places) && !f.is(option.NumberKind, "decimal", "algebra")
	}
	return row{
		plain(option.Fractions, "web.fractions").orElse("web.automatic").when(fractions),
		plain(option.Places, "web.places").orElse("web.automatic").when(decimals),
	}
}

// ruleRows are the rules that a grid can be checked or solved under. All but the first are folded away.
func ruleRows() []row {
	return []row{
		{plain(option.Sum, "web.sum").orElse("web.optional")},
		{plain(option.Numbers, "web.numbers").orElse("web.optional").hinted("web.numbers.hint")},
		{plain(option.Unknowns, "web.unknowns").orElse("web.optional").hinted("web.unknowns.hint")},
		{plain(option.Distinct, "web.distinct")},
		{plain(option.Multiply, "web.multiply")},
		{plain(option.NoDiagonals, "web.no-diagonals")},
	}
}
