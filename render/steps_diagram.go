package render

import (
	"math"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// diagram sets a whole walk over the key to its signs, or beside it on a wide canvas.
func (l *lesson) diagram(s stage, pitch float64) drawing {
	board := l.drawBoard(s, pitch)
	width := max(board.w, leastCaptionWidth(pitch))
	if l.Height > 0 && 2*l.Size > 3*l.Height {
		return besideBoard(board, l.walkLegend(width*0.85, width/21), math.Round(width/12))
	}
	size := width / 27
	return stackDrawings(math.Round(size*1.1), board, l.walkLegend(width, size))
}

// walkLegend sets each rule of the walk beside its sign.
func (l *lesson) walkLegend(width, size float64) drawing {
	side := math.Round(size * 1.6)
	indent := side + math.Round(size*0.7)
	var texts []typeset.Paragraph
	longest := 0.0
	for _, rule := range l.walkRules() {
		texts = append(texts, setClauses(l.prose(size), rule, width-indent))
		longest = max(longest, math.Ceil(texts[len(texts)-1].Width()))
	}
	var rows []drawing
	for i, text := range texts {
		height := max(side, math.Ceil(text.Height()))
		rows = append(rows, drawing{indent + longest, height, func(corner scene.Point) []scene.Item {
			sign := l.walkSign(square.Action(i), scene.Rect{X: corner.X, Y: corner.Y + math.Floor((height-side)/2), W: side, H: side})
			return append(sign, text.At(corner.X+indent, corner.Y+(height-text.Height())/2, longest, typeset.Left)...)
		}})
	}
	return stackDrawings(math.Round(size*0.4), rows...)
}

// walkSign draws what stands for an action in the diagram.
func (l *lesson) walkSign(action square.Action, area scene.Rect) []scene.Item {
	pen, inner := l.arrowPen(area.W*1.6), area.Inset(area.W*0.16)
	from, to := inner.Bottom(), inner.Y
	if l.method == square.SiameseBottom {
		from, to = to, from
	}
	switch middle := area.Centre().X; action {
	case square.WalkStart:
		return []scene.Item{scene.Box{Rect: area, Fill: l.rule}, scene.Box{Rect: area.Inset(l.hairline()), Fill: l.toneFill(toneFirst)}}
	case square.WalkOn:
		return pen.arrow(scene.Point{X: inner.X, Y: from}, scene.Point{X: inner.Right(), Y: to})
	case square.WalkWrap:
		rule, _ := l.rules(area.W * 2)
		area = area.Inset(rule.Width / 2)
		return l.drawSpare([]square.Cell{{}}, scene.Cells{Origin: scene.Point{X: area.X, Y: area.Y}, Pitch: area.W, Rule: rule})
	default:
		pen.Color = l.second
		return []scene.Item{scene.Box{Rect: area, Fill: l.toneFill(toneSecond)}, pen.hollow(scene.Point{X: middle, Y: to}, scene.Point{X: middle, Y: from}, l.paper)}
	}
}
