// Package numeral writes whole numbers in Chinese.
package numeral

import (
	"strings"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// maxOrder is that of the largest square whose numbers are all spelt out.
const maxOrder = 100

// Labels returns the Chinese numeral of each cell in reading order, or its label if it has one.
func Labels(g *square.Grid, language string) ([]string, *message.Message) {
	const limit = 1e12
	if g.Order() > maxOrder {
		return nil, message.New("draw.numerals.order", message.Int(maxOrder))
	}
	labels := g.Labels()
	if labels == nil {
		labels = make([]string, g.Order()*g.Order())
	}
	for i, x := range g.Cells() {
		switch v, whole := x.Int64(); {
		case x.IsBlank() || labels[i] != "":
		case !whole || g.Notation() == square.Algebra || v <= -limit || v >= limit:
			return nil, message.New("draw.numerals.chinese", message.Math(x.Text(g.Notation())))
		default:
			labels[i] = Chinese(v, language)
		}
	}
	return labels, nil
}

var traditional = strings.NewReplacer("负", "負", "万", "萬", "亿", "億")

// Chinese returns a number as it is read: 十五, 一百零八, 负三. It is in simplified characters, but for zh-Hant.
func Chinese(v int64, language string) string {
	text := natural(uint64(max(v, -v)))
	if strings.HasPrefix(text, "一十") { // only at the start is the one left unsaid
		text = strings.TrimPrefix(text, "一")
	}
	if v < 0 {
		text = "负" + text
	}
	if language == "zh-Hant" {
		return traditional.Replace(text)
	}
	return text
}

var units = [...]struct {
	value uint64
	name  string
}{{1e8, "亿"}, {1e4, "万"}, {1000, "千"}, {100, "百"}, {10, "十"}}

func natural(v uint64) string {
	for _, unit := range units {
		switch rest := v % unit.value; {
		case v < unit.value:
		case rest == 0:
			return natural(v/unit.value) + unit.name
		case rest < unit.value/10: // one zero stands for all the places that are skipped
			return natural(v/unit.value) + unit.name + "零" + natural(rest)
		default:
			return natural(v/unit.value) + unit.name + natural(rest)
		}
	}
	return string([]rune("零一二三四五六七八九")[v])
}
