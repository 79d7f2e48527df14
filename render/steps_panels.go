package render

import (
	"math"
	"slices"
	"strconv"
)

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
	width := max(l.drawBoard(stages[0], pitch).w, leastCaptionWidth(pitch))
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

// leastCaptionWidth is the least width of the words under a board.
func leastCaptionWidth(pitch float64) float64 { return max(3*pitch, 200) }
