package words

import (
	"slices"
	"strconv"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// reportItems is the most lines or numbers that a report lists in one place.
const reportItems = 20

// Report returns the verdict on a grid, and then each finding, a line each.
func (l Language) Report(r square.Report) []string {
	number := func(x square.Number) string { return l.Number(x, r.Notation) }
	lines := []string{l.verdict(r)}
	if !sameWrongTotal(r) {
		lines = append(lines, l.wrongLines(r)...)
	}
	lines = append(lines, l.suspects(r)...)
	for _, list := range []struct {
		key     Key
		numbers []square.Number
	}{{"check.repeated", r.Repeated}, {"check.missing", r.Missing}, {"check.unlisted", r.Unlisted}} {
		var items []string
		for _, x := range list.numbers[:min(len(list.numbers), reportItems)] {
			items = append(items, number(x))
		}
		if more := len(list.numbers) - reportItems; more > 0 {
			items = append(items, l.Say("check.more-numbers", strconv.Itoa(more)))
		}
		if len(items) > 0 {
			lines = append(lines, l.Say(list.key, l.List(items)))
		}
	}
	properties := map[square.Property]Key{
		square.Normal: "check.normal", square.SemiMagic: "check.semi-magic", square.Associative: "check.associative",
		square.Pandiagonal: "check.pandiagonal", square.MostPerfect: "check.most-perfect",
		square.Bordered: "check.bordered", square.Bimagic: "check.bimagic", square.Franklin: "check.franklin",
	}
	for _, p := range r.Properties {
		switch {
		case p != square.Multiplicative:
			lines = append(lines, l.Say(properties[p], strconv.Itoa(r.Order*r.Order), strconv.Itoa(r.Order/2)))
		case !r.Multiply && !onlyMultiplies(r): // else the verdict has said so
			lines = append(lines, l.Say("check.multiplicative", number(r.Product)))
		}
	}
	return lines
}

func (l Language) wrongLines(r square.Report) []string {
	var lines []string
	for _, t := range r.Wrong[:min(len(r.Wrong), reportItems)] {
		key, by := Key("check.over"), t.Total.Sub(r.Sum)
		switch {
		case r.Multiply:
			key = "check.product.line"
		case by.Sign() < 0:
			key, by = "check.under", by.Neg()
		}
		line := l.Say(key, l.Line(t.Line), l.Number(t.Total, r.Notation), l.Number(by, r.Notation))
		lines = append(lines, message.Capital(line))
	}
	if more := len(r.Wrong) - reportItems; more > 0 {
		lines = append(lines, l.Say(verdictsOf(r).moreLines, strconv.Itoa(more)))
	}
	return lines
}

// onlyMultiplies reports whether a product square was added up.
func onlyMultiplies(r square.Report) bool {
	return !r.Multiply && len(r.Wrong) > 0 && !sameWrongTotal(r) && slices.Contains(r.Properties, square.Multiplicative)
}

// verdicts are the sentences that name the operation.
type verdicts struct{ magic, noDiagonals, wrongNumbers, otherTotal, wrongLines, moreLines Key }

func verdictsOf(r square.Report) verdicts {
	if r.Multiply {
		return verdicts{"check.product.magic", "check.product.no-diagonals", "check.product.wrong-numbers",
			"check.product.other-total", "check.product.wrong-lines",
			"check.product.more-lines"}
	}
	return verdicts{"check.magic", "check.no-diagonals", "check.wrong-numbers",
		"check.other-total", "check.wrong-lines", "check.more-lines"}
}

// sameWrongTotal reports whether the lines agree, but not with the total asked for.
func sameWrongTotal(r square.Report) bool {
	return len(r.Wrong) > 0 && len(r.Wrong) == len(r.Totals) &&
		!slices.ContainsFunc(r.Wrong, func(t square.LineTotal) bool { return t.Total != r.Wrong[0].Total })
}

func (l Language) verdict(r square.Report) string {
	say, sum := verdictsOf(r), l.Number(r.Sum, r.Notation)
	switch {
	case r.Magic && r.NoDiagonals:
		return l.Say(say.noDiagonals, sum)
	case r.Magic:
		return l.Say(say.magic, sum)
	case len(r.Wrong) == 0:
		return l.Say(say.wrongNumbers, sum)
	case sameWrongTotal(r):
		return l.Say(say.otherTotal, l.Number(r.Wrong[0].Total, r.Notation), sum)
	case onlyMultiplies(r):
		return l.Say("check.only-multiplies", l.Number(r.Product, r.Notation))
	}
	return l.Say(say.wrongLines, strconv.Itoa(len(r.Wrong)), strconv.Itoa(len(r.Totals)), sum)
}

func (l Language) suspects(r square.Report) []string {
	number := func(x square.Number) string { return l.Number(x, r.Notation) }
	var lines []string
	if r.Swapped && len(r.Suspects) == 2 {
		a, b := r.Suspects[0], r.Suspects[1]
		lines = append(lines, l.Say("check.swap", number(a.Is), l.Cell(a.Cell), number(b.Is), l.Cell(b.Cell)))
		if r.OtherSwaps > 0 {
			lines = append(lines, l.Say("check.other-swaps", strconv.Itoa(r.OtherSwaps)))
		}
		return lines
	}
	for _, s := range r.Suspects {
		lines = append(lines, l.Say("check.suspect", l.Cell(s.Cell), number(s.Is), number(s.Should)))
	}
	return lines
}

// ReadError says why a grid could not be read. In English it equals e.Error().
func (l Language) ReadError(e *square.ReadError) string {
	if e == nil {
		return ""
	}
	return e.In(l.String())
}
