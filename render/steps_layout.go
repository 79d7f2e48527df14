package render

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// stackDrawings sets drawings one under another, centred, with a gap between.
func stackDrawings(gap float64, parts ...drawing) drawing {
	var whole drawing
	for _, part := range parts {
		whole.w, whole.h = max(whole.w, part.w), whole.h+part.h+gap
	}
	whole.h -= gap
	whole.at = func(corner scene.Point) []scene.Item {
		var items []scene.Item
		for _, part := range parts {
			items = append(items, part.at(scene.Point{X: corner.X + math.Floor((whole.w-part.w)/2), Y: corner.Y})...)
			corner.Y += part.h + gap
		}
		return items
	}
	return whole
}

// rowOfDrawings sets drawings side by side, with their tops level.
func rowOfDrawings(gap float64, parts ...drawing) drawing {
	var whole drawing
	for _, part := range parts {
		whole.w, whole.h = whole.w+part.w+gap, max(whole.h, part.h)
	}
	whole.w -= gap
	whole.at = func(corner scene.Point) []scene.Item {
		var items []scene.Item
		for _, part := range parts {
			items = append(items, part.at(corner)...)
			corner.X += part.w + gap
		}
		return items
	}
	return whole
}

func centredText(text typeset.Paragraph, width float64) drawing {
	return drawing{width, math.Ceil(text.Height()), func(corner scene.Point) []scene.Item { return text.At(corner.X, corner.Y, width, typeset.Centre) }}
}

// panel sets stage i over its heading and caption, which take the given width.
func (l *lesson) panel(stages []stage, i int, pitch, width, size float64) drawing {
	s, style := stages[i], l.prose(size)
	text := append(setClauses(style, s.caption, width), style.Balance(tieNumbers(s.closing), width)...)
	if s.heading != "" {
		style.Color = l.accent
		heading := s.heading
		if !l.walks { // whose numbers already tell the order
			heading = l.Language.Say("steps.numbered", strconv.Itoa(i+1), heading)
		}
		text = append(style.Sized(size*1.1).Bold().Balance(heading, width), text...)
	}
	return stackDrawings(math.Round(size*0.55), l.drawBoard(s, pitch), centredText(text, width))
}

// setClauses breaks a caption after its punctuation if that takes no more lines
// than breaking it anywhere, and leaves none of them very short.
func setClauses(style typeset.Style, text string, width float64) typeset.Paragraph {
	balanced := style.Balance(tieNumbers(text), width)
	var lines typeset.Paragraph
	for rest := text; rest != ""; {
		end := 0
		for i, r := range rest {
			after := i + utf8.RuneLen(r)
			pause := strings.ContainsRune("，；：。", r) || strings.ContainsRune(",;:.?", r) && strings.HasPrefix(rest[after:], " ")
			if (pause || after == len(rest)) && style.Line(rest[:after]).Width <= width {
				end = after
			}
		}
		if end == 0 || len(lines) == len(balanced) {
			return balanced
		}
		lines, rest = append(lines, style.Line(rest[:end])), strings.TrimSpace(rest[end:])
	}
	if slices.ContainsFunc(lines, func(l typeset.Line) bool { return l.Width < lines.Width()/3 }) {
		return balanced
	}
	return lines
}

// tieNumbers keeps each number on one line with the word after it.
func tieNumbers(text string) string {
	var b strings.Builder
	previous := ' '
	for _, r := range text {
		if r == ' ' && unicode.IsDigit(previous) {
			r = '\u00a0'
		}
		b.WriteRune(r)
		previous = r
	}
	return b.String()
}

// panelColumns keeps a picture narrow enough for a phone, unless it is to fill
// a wide canvas.
func (l *lesson) panelColumns(count int) int {
	if l.Size > 0 && l.Height > 0 {
		const shape = 1.4 // of a panel with its words: height over width
		best, largest := 1, 0.0
		for columns := 1; columns <= count; columns++ {
			rows := (count + columns - 1) / columns
			if width := min(float64(l.Size)/float64(columns), float64(l.Height)/float64(rows)/shape); width > largest {
				best, largest = columns, width
			}
		}
		return best
	}
	switch {
	case count <= 6 || count <= 12 && l.board.side > 6 || l.board.side > 8:
		return min(count, 2)
	case count <= 27:
		return 3
	}
	return 4
}

// panelRows sets the stages in rows of panels. The captions have the given
// size, and the given width if that is more than a board's.
func (l *lesson) panelRows(stages []stage, columns int, pitch, width, size float64) []drawing {
	width = max(width, l.drawBoard(stages[0], pitch).w)
	var panels, rows []drawing
	for i := range stages {
		panels = append(panels, l.panel(stages, i, pitch, width, size))
	}
	for row := range slices.Chunk(panels, columns) {
		rows = append(rows, rowOfDrawings(math.Floor(width*panelGap), row...))
	}
	return rows
}

// panelGap is the space between two panels, as a share of their width.
const panelGap = 0.13

func (l *lesson) panels(stages []stage, columns int, pitch float64) drawing {
	width := float64(l.board.side) * pitch
	size := width / [...]float64{1: 14, 2: 18, 3: 13.5}[min(columns, 3)]
	return stackDrawings(math.Round(size*1.5), l.panelRows(stages, columns, pitch, 0, size)...)
}

// frames gives every stage the room of the tallest.
func (l *lesson) frames(stages []stage, pitch float64) []drawing {
	width := max(l.drawBoard(stages[0], pitch).w, stepNarrowest(pitch))
	frames, tallest := make([]drawing, len(stages)), 0.0
	for i := range stages {
		frames[i] = l.panel(stages, i, pitch, math.Floor(width*0.94), width/22)
		tallest = max(tallest, frames[i].h)
	}
	for i := range frames {
		frames[i].h = tallest
	}
	return frames
}

// stepNarrowest is the least width of the words under a board.
func stepNarrowest(pitch float64) float64 { return max(3*pitch, 200) }

// diagram sets a whole walk over the key to its signs, or beside it on a wide canvas.
func (l *lesson) diagram(s stage, pitch float64) drawing {
	board := l.drawBoard(s, pitch)
	width := max(board.w, stepNarrowest(pitch))
	if l.Height > 0 && 2*l.Size > 3*l.Height {
		return besideBoard(board, l.walkLegend(width*0.85, width/21), math.Round(width/12))
	}
	size := width / 27
	return stackDrawings(math.Round(size*1.1), board, l.walkLegend(width, size))
}

// besideBoard sets a legend to the right of a board, level with its middle.
func besideBoard(board, legend drawing, gap float64) drawing {
	space := drawing{0, math.Floor(max(0, board.h-legend.h) / 2), func(scene.Point) []scene.Item { return nil }}
	return rowOfDrawings(gap, board, stackDrawings(0, space, legend))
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
