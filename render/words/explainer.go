package words

import (
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// An explainer words reasoning in one language and notation.
type explainer struct {
	Language
	in          square.Notation
	op          lines.Operation // of the lines; a technique that holds only for sums does not ask
	denominator square.Number   // over which it writes every number; 0 writes them as the grid does
}

// mostTerms is the most numbers that a sum is written out with.
const mostTerms = 5

func (t explainer) sentence(key Key, values ...string) string {
	return message.Capital(t.Say(key, values...))
}

// overDenominatorOf returns an explainer whose denominator serves these numbers too. It goes by how
// they are written, so twelfths that are not reduced stay twelfths, and decimals stay decimals.
func (t explainer) overDenominatorOf(xs ...square.Number) explainer {
	for _, x := range xs {
		if x.IsInt() {
			continue
		}
		for _, part := range face.Of(x, t.in) {
			if part.Kind != face.Fraction {
				continue
			}
			if t.denominator.Sign() == 0 {
				t.denominator = square.Int(1)
			}
			if below, _, err := square.ParseNumber(part.Below); err == nil {
				t.denominator = t.denominator.Mul(t.denominator.Div(below).Denominator())
			}
		}
	}
	return t
}

// asInGrid returns an explainer without a common denominator.
func (t explainer) asInGrid() explainer {
	t.denominator = square.Number{}
	return t
}

func (t explainer) number(x square.Number) string {
	if t.denominator.Sign() != 0 {
		if above := x.Mul(t.denominator); above.IsInt() && above.Sign() != 0 {
			return Number(above, square.Fractions) + "/" + t.denominator.String()
		}
	}
	if v, whole := x.Int64(); whole && v >= 0 && face.BareWholes(t.in) { // spares a long key a face for each
		return strconv.FormatInt(v, 10)
	}
	return t.Number(x, t.in)
}

func (t explainer) numbers(xs []square.Number) []string {
	texts := make([]string, len(xs))
	for i, x := range xs {
		texts[i] = t.number(x)
	}
	return texts
}

// operand brackets a negative number, as after a sign.
func (t explainer) operand(x square.Number) string {
	text := t.bracketed(x)
	if strings.HasPrefix(text, face.Minus) {
		return "(" + text + ")"
	}
	return text
}

// bracketed brackets an expression of several terms.
func (t explainer) bracketed(x square.Number) string {
	text := t.number(x)
	if t.in == square.Algebra && strings.ContainsAny(strings.TrimPrefix(text, face.Minus), "+"+face.Minus) {
		return "(" + text + ")"
	}
	return text
}

// joined writes a sum or difference, such as "15 − 3 − (−7)".
func (t explainer) joined(sign string, xs ...square.Number) string {
	terms := make([]string, len(xs))
	for i, x := range xs {
		if i == 0 {
			terms[i] = t.number(x)
		} else {
			terms[i] = t.operand(x)
		}
	}
	return strings.Join(terms, " "+sign+" ")
}

// equation joins the ways to write one value, leaving out any that changes nothing.
func equation(forms ...string) string { return strings.Join(slices.Compact(forms), " = ") }

// working leads from an expression in some terms to its result, by way of their
// common denominator: "1 − 1/3 − 1/6 = 6/6 − 2/6 − 1/6 = 3/6 = 1/2".
func (t explainer) working(expression func(explainer) string, result square.Number, terms ...square.Number) string {
	common := t.overDenominatorOf(terms...).overDenominatorOf(result)
	if common.denominator.Sign() == 0 || t.op != lines.Sum {
		return message.Math(equation(expression(t), t.number(result))).In(t.String())
	}
	forms := equation(expression(t.asInGrid()), expression(common), common.number(result), t.number(result))
	return message.Math(forms).In(t.String())
}

// calculation is the working of terms with one sign between them.
func (t explainer) calculation(sign string, terms []square.Number, result square.Number) string {
	return t.working(func(t explainer) string { return t.joined(sign, terms...) }, result, terms...)
}

// briefly returns the numbers of a line, or just what they make if they are many.
func (t explainer) briefly(known []square.Number) []square.Number {
	if len(known) <= mostTerms {
		return known
	}
	return []square.Number{lines.Total(t.op, known)}
}

func (t explainer) either(items []string) string { return message.Join(t.String(), "step.or", items) }
