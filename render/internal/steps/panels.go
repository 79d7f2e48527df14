package steps

import (
	"math"
	"slices"
	"strconv"

	"example.com/magicsquare.git/render/internal/picture"
)

// panel sets stage i over its heading and caption, which take the given width.
func (c *construction) panel(stages []stage, i int, pitch, width, size float64) picture.Drawing {
	s, style := stages[i], c.Prose(size)
	text := append(picture.SetClauses(style, s.caption, width), style.Balance(picture.TieNumbers(s.closing), width)...)
	if s.heading != "" {
		style.Color = c.Accent
		heading := s.heading
		if !c.walks { // whose numbers already tell the order
			heading = c.Say("steps.numbered", strconv.Itoa(i+1), heading)
		}
		text = append(style.Sized(size*1.1).Bold().Balance(heading, width), text...)
	}
	return picture.Stack(math.Round(size*0.55), c.drawBoard(s, pitch), picture.Centred(text, width))
}

// panelColumns keeps a picture narrow enough for a phone, unless it is to fill
// a wide canvas.
func (c *construction) panelColumns(count int) int {
	if c.Width > 0 && c.Height > 0 {
		const shape = 1.4 // of a panel with its words: height over width
		best, largest := 1, 0.0
		for columns := 1; columns <= count; columns++ {
			rows := (count + columns - 1) / columns
			width := min(float64(c.Width)/float64(columns), float64(c.Height)/float64(rows)/shape)
			if width > largest {
				best, largest = columns, width
			}
		}
		return best
	}
	switch {
	case count <= 6 || count <= 12 && c.board.side > 6 || c.board.side > 8:
		return min(count, 2)
	case count <= 27:
		return 3
	}
	return 4
}

// panelRows sets the stages in rows of panels. The captions have the given
// size, and the given width if that is more than a board's.
func (c *construction) panelRows(stages []stage, columns int, pitch, width, size float64) []picture.Drawing {
	width = max(width, c.drawBoard(stages[0], pitch).W)
	var panels, rows []picture.Drawing
	for i := range stages {
		panels = append(panels, c.panel(stages, i, pitch, width, size))
	}
	for row := range slices.Chunk(panels, columns) {
		rows = append(rows, picture.Row(math.Floor(width*panelGap), row...))
	}
	return rows
}

// panelGap is the space between two panels, as a share of their width.
const panelGap = 0.13

func (c *construction) panels(stages []stage, columns int, pitch float64) []picture.Drawing {
	width := float64(c.board.side) * pitch
	size := width / [...]float64{1: 14, 2: 18, 3: 13.5}[min(columns, 3)]
	return []picture.Drawing{picture.Stack(math.Round(size*1.5), c.panelRows(stages, columns, pitch, 0, size)...)}
}

// frames gives every stage the room of the tallest.
func (c *construction) frames(stages []stage, pitch float64) []picture.Drawing {
	width := max(c.drawBoard(stages[0], pitch).W, leastCaptionWidth(pitch))
	frames, tallest := make([]picture.Drawing, len(stages)), 0.0
	for i := range stages {
		frames[i] = c.panel(stages, i, pitch, math.Floor(width*0.94), width/22)
		tallest = max(tallest, frames[i].H)
	}
	for i := range frames {
		frames[i].H = tallest
	}
	return frames
}

func leastCaptionWidth(pitch float64) float64 { return max(3*pitch, 200) }
