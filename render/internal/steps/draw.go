package steps

import (
	"math"
	"slices"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// drawBoard lays out a stage without its words.
func (c *construction) drawBoard(s stage, pitch float64) picture.Drawing {
	rule, frame := c.Rules(pitch)
	if c.Colourless {
		rule.Color = c.Shade(0.5) // or the arrows would be lost among them
	}
	side := float64(c.board.side)*pitch + frame.Width
	left, top := c.IndexRoom(c.order, pitch, c.typeSize)
	return picture.Drawing{W: side + 2*left, H: side + top, At: func(corner scene.Point) []scene.Item {
		corner = corner.Plus(left, top)
		if s.key != nil {
			return c.drawKey(s.key, side, corner)
		}
		s := s
		if s.alone && c.Method == square.Lozenge { // whose board reaches far up and to the right
			beyond := float64(c.board.side-c.order) * pitch
			corner, s.board.corner, s.board.side = corner.Plus(math.Round(beyond/2), beyond), square.Cell{}, c.order
		}
		origin := corner.Plus(frame.Width/2, frame.Width/2)
		numbers := c.boardNumbers(s, origin, pitch)
		origin = origin.Plus(-float64(s.board.corner.Col)*pitch, -float64(s.board.corner.Row)*pitch)
		grid := scene.Cells{Origin: origin, Order: c.order, Pitch: pitch, Rule: rule, Frame: frame}
		items := append([]scene.Item{numbers}, c.drawOutside(s.board.outside, grid)...)
		items = append(append(items, grid), c.drawBlocks(s, grid)...)
		items = slices.Concat(items, c.drawFrames(s.frames, grid), c.drawPlaces(s, grid))
		if s.alone {
			corner = origin.Plus(-frame.Width/2, -frame.Width/2)
		}
		items = append(items, c.DrawIndices(grid, corner, c.typeSize)...)
		for _, a := range s.arrows {
			items = append(items, c.drawArrow(a, grid)...)
		}
		return items
	}}
}

func (c *construction) toneFill(t tone) scene.Color {
	switch {
	case t == toneNone:
		return scene.Color{}
	case c.Colourless:
		return c.Shade([...]float64{toneFirst: 0.13, toneSecond: 0.3, toneThird: 0, toneGrey: 0.06}[t])
	case t == toneGrey:
		return c.Shade(0.12)
	}
	return c.Tint([...]scene.Color{toneFirst: c.AccentHue, toneSecond: c.SecondHue, toneThird: theme.Hex(0x009e73)}[t])
}

// boardNumbers returns the tints and numbers of the whole board.
func (c *construction) boardNumbers(s stage, origin scene.Point, pitch float64) scene.Cells {
	cells := s.board.cells()
	numbers, chosen := make([]square.Number, len(cells)), make([]uint8, len(cells))
	var looks []typeset.Look
	known := map[typeset.Look]uint8{}
	for i, cell := range cells {
		look := typeset.Look{Fill: c.toneFill(s.tones[cell]), Ink: c.Ink}
		rank, stands := s.board.ranks[cell]
		numbers[i] = square.Blank()
		if faint, ok := s.faint[cell]; ok {
			rank, numbers[i], look.Ink = faint, c.Numbers.Term(faint), c.Muted
		} else if stands {
			numbers[i] = c.Numbers.Term(rank)
		}
		if c.Heat && stands && look.Fill.A == 0 && (c.walks || len(s.tones) == 0) {
			look.Fill = theme.Blend(c.Paper, theme.HeatColor(int(rank*(theme.HeatLevels-1)/max(c.lastRank(), 1))), 0.3)
		}
		if s.bold[cell] {
			look.Weight = fonts.Bold
		}
		if _, ok := known[look]; !ok {
			known[look], looks = uint8(len(looks)), append(looks, c.CellLook(look.Fill, look.Ink, look.Weight))
		}
		chosen[i] = known[look]
	}
	g, _ := square.FromCells(numbers) // a board is square
	return typeset.Grid{
		Numbers: g.WithNotation(c.Notation), Origin: origin, Pitch: pitch,
		Fonts: c.Fonts, Language: c.String(), Size: c.typeSize * pitch, Looks: looks, Choose: picture.Choose(chosen),
	}.Cells()
}

// drawOutside outlines cells outside the square with dashes, each edge once.
func (c *construction) drawOutside(outside []square.Cell, grid scene.Cells) []scene.Item {
	const dashes = 5 // to an edge
	var items []scene.Item
	drawn := map[scene.Rect]bool{}
	width, period := grid.Rule.Width, grid.Pitch/dashes
	for _, cell := range outside {
		for _, edge := range [4]struct{ row, col, down int }{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 1}} {
			start := grid.Cell(cell.Row+edge.row, cell.Col+edge.col)
			for i := range dashes + 1 {
				from, to := max(0, (float64(i)-0.28)*period), min(grid.Pitch, (float64(i)+0.28)*period)
				dash := scene.Rect{X: start.X + from, Y: start.Y - width/2, W: to - from, H: width}
				if edge.down == 1 {
					dash = scene.Rect{X: start.X - width/2, Y: start.Y + from, W: width, H: to - from}
				}
				if !drawn[dash] {
					items, drawn[dash] = append(items, scene.Box{Rect: dash, Fill: c.Shade(0.42)}), true
				}
			}
		}
	}
	return items
}

// drawBlocks parts the blocks with heavier lines, and labels those that have no numbers yet.
func (c *construction) drawBlocks(s stage, grid scene.Cells) []scene.Item {
	var items []scene.Item
	for row := 0; row < c.order && (s.letters != nil || s.visits != nil); row += s.blocks {
		for col := 0; col < c.order; col += s.blocks {
			first := square.Cell{Row: row, Col: col}
			if _, filled := s.board.ranks[first]; !filled {
				area := grid.Cell(row, col).Union(grid.Cell(row+s.blocks-1, col+s.blocks-1))
				items = append(items, c.drawLabel(s, first, area.Inset(grid.Frame.Width/2))...)
			}
		}
	}
	for i := s.blocks; i > 0 && i < c.order; i += s.blocks {
		items = append(items, c.heavyLines(grid, i, 0, c.order)...)
	}
	return items
}

// heavyLines draws over the top edge of one row and the left edge of the column of the same number, between two others.
func (c *construction) heavyLines(grid scene.Cells, index, from, to int) []scene.Item {
	width := grid.Frame.Width
	at, start := grid.Cell(index, index), grid.Cell(from, from)
	length := float64(to-from)*grid.Pitch + width
	return []scene.Item{
		scene.Box{Rect: scene.Rect{X: start.X - width/2, Y: at.Y - width/2, W: length, H: width}, Fill: c.Ink},
		scene.Box{Rect: scene.Rect{X: at.X - width/2, Y: start.Y - width/2, W: width, H: length}, Fill: c.Ink},
	}
}

// clearOf returns where a line from the middle of a cell towards a point comes
// clear of any number that the cell may hold.
func (c *construction) clearOf(centre, aim scene.Point, pitch float64) scene.Point {
	length := centre.Distance(aim)
	across, down := math.Abs(aim.X-centre.X)/length, math.Abs(aim.Y-centre.Y)/length
	return centre.Towards(aim, pitch*min(c.reach.X/across, c.reach.Y/down))
}

func (c *construction) arrowStyle(pitch float64) picture.ArrowStyle {
	stroke := scene.Stroke{Width: max(pitch/30, c.Hairline()), Color: c.Accent}
	return picture.ArrowStyle{Stroke: stroke, HeadLength: pitch * 0.2}
}

func (c *construction) drawArrow(a arrow, grid scene.Cells) []scene.Item {
	pitch, style := grid.Pitch, c.arrowStyle(grid.Pitch)
	points := []scene.Point{picture.Middle(grid, a.from), picture.Middle(grid, a.to)}
	if a.lane != 0 {
		points, style.Width = c.lanePoints(a, grid), style.Width*1.4
	}
	last := len(points) - 1
	points[0], points[last] = c.clearOf(points[0], points[1], pitch), c.clearOf(points[last], points[last-1], pitch)
	style.HeadLength = min(style.HeadLength, points[last-1].Distance(points[last])*0.62)
	switch a.kind {
	case arrowSidestep:
		style.Color = c.Second
		return []scene.Item{style.Hollow(points[0], points[1], c.Paper)}
	case arrowRefused:
		style.Color = c.Muted
		return []scene.Item{style.Barred(points[0], points[1])}
	case arrowRule:
		line := scene.Path{Stroke: scene.Stroke{Width: style.Width, Color: c.Muted}}
		line.Polyline(points[0], points[1])
		return []scene.Item{line}
	case arrowBoth:
		tail := style.Head(points[1], points[0])
		points[0] = points[0].Towards(points[1], style.HeadLength*0.7)
		return append(style.Arrow(points...), tail)
	case arrowWrap:
		style.Dotted = true
	case arrowCounter:
		style.Color = c.Second
	}
	return style.Arrow(points...)
}

// lanePoints returns the way of a long arrow. It keeps to a line of the grid,
// where no number is, or just inside the frame, on which it would be lost.
func (c *construction) lanePoints(a arrow, grid scene.Cells) []scene.Point {
	from, to := picture.Middle(grid, a.from), picture.Middle(grid, a.to)
	index, aside := a.from.Col, scene.Point{X: a.lane * grid.Pitch}
	if a.from.Row == a.to.Row {
		index, aside = a.from.Row, scene.Point{Y: a.lane * grid.Pitch}
	}
	share := 0.5
	if beside := index + int(a.lane); beside < 0 || beside >= c.order {
		share = 0.4
	}
	bend := func(end, other scene.Point) scene.Point {
		return end.Towards(other, grid.Pitch*0.64).Plus(aside.X*share, aside.Y*share)
	}
	return []scene.Point{from, bend(from, to), bend(to, from), to}
}
