package render

import (
	"math"
	"strconv"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/square"
)

// drawBoard lays out a stage without its words.
func (l *lesson) drawBoard(s stage, pitch float64) drawing {
	rule, frame := l.rules(pitch)
	if l.colourless {
		rule.Color = blend(l.paper, l.ink, 0.5) // or the arrows would be lost among them
	}
	side := float64(l.board.side)*pitch + frame.Width
	if s.key != nil {
		return l.drawKey(s.key, side)
	}
	return drawing{side, side, func(corner scene.Point) []scene.Item {
		origin := scene.Point{X: corner.X + frame.Width/2, Y: corner.Y + frame.Width/2}
		numbers := l.boardNumbers(s, origin, pitch)
		origin.X, origin.Y = origin.X-float64(l.board.corner.Col)*pitch, origin.Y-float64(l.board.corner.Row)*pitch
		grid := typeset.Grid{Numbers: l.result, Origin: origin, Pitch: pitch, Rule: rule, Frame: frame, Looks: []typeset.Look{{}}}.Cells()
		items := append([]scene.Item{numbers}, l.drawSpare(s.spare, grid)...)
		items = append(append(items, grid), l.drawBlocks(s, grid)...)
		for _, a := range s.arrows {
			items = append(items, l.drawArrow(a, grid)...)
		}
		return items
	}}
}

func (l *lesson) toneFill(tone stepTone) scene.Color {
	switch {
	case tone == toneNone:
		return scene.Color{}
	case l.colourless:
		return blend(l.paper, l.ink, [...]float64{toneFirst: 0.13, toneSecond: 0.3, toneThird: 0, toneGrey: 0.06}[tone])
	case tone == toneGrey:
		return blend(l.paper, l.ink, 0.12)
	}
	return l.tint([...]scene.Color{toneFirst: l.accentHue, toneSecond: l.secondHue, toneThird: hexColor(0x009e73)}[tone])
}

// boardNumbers returns the tints and numbers of the whole board, ghosts included.
func (l *lesson) boardNumbers(s stage, origin scene.Point, pitch float64) scene.Cells {
	cells := s.board.cells()
	numbers, chosen := make([]square.Number, len(cells)), make([]uint8, len(cells))
	var looks []typeset.Look
	known := map[typeset.Look]uint8{}
	for i, c := range cells {
		look := typeset.Look{Fill: l.toneFill(s.tones[c]), Ink: l.ink}
		rank, stands := s.board.ranks[c]
		if ghost, haunted := s.ghosts[c]; haunted {
			rank, look.Ink = ghost, l.muted
		} else if !stands {
			rank = -1
		}
		if l.Theme == Heat && stands && look.Fill.A == 0 && (l.walks || len(s.tones) == 0) {
			look.Fill = blend(l.paper, heatColor(int(rank*(heatLevels-1)/max(l.lastRank(), 1))), 0.3)
		}
		if s.fresh[c] {
			look.Weight = fonts.Bold
		}
		if numbers[i] = square.Blank(); rank >= 0 {
			numbers[i] = l.numbers.Term(rank)
		}
		if _, ok := known[look]; !ok {
			known[look], looks = uint8(len(looks)), append(looks, l.lookOn(look.Fill, look.Ink, look.Weight))
		}
		chosen[i] = known[look]
	}
	g, _ := square.FromCells(numbers) // a board is square
	return typeset.Grid{
		Numbers: g.WithNotation(l.notation), Origin: origin, Pitch: pitch, Fonts: l.fonts, Size: l.typeSize * pitch, Looks: looks,
		Choose: func(r int, row []uint8, scratch []int64) []int64 {
			copy(row, chosen[r*len(row):])
			return scratch
		},
	}.Cells()
}

// drawSpare outlines cells outside the square with dashes, each edge once.
func (l *lesson) drawSpare(spare []square.Cell, grid scene.Cells) []scene.Item {
	const dashes = 5 // to an edge
	var items []scene.Item
	drawn := map[scene.Rect]bool{}
	width, period := grid.Rule.Width, grid.Pitch/dashes
	for _, c := range spare {
		for _, edge := range [4]struct{ row, col, down int }{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 1}} {
			start := grid.Cell(c.Row+edge.row, c.Col+edge.col)
			for i := range dashes + 1 {
				from, to := max(0, (float64(i)-0.28)*period), min(grid.Pitch, (float64(i)+0.28)*period)
				dash := scene.Rect{X: start.X + from, Y: start.Y - width/2, W: to - from, H: width}
				if edge.down == 1 {
					dash = scene.Rect{X: start.X - width/2, Y: start.Y + from, W: width, H: to - from}
				}
				if !drawn[dash] {
					items, drawn[dash] = append(items, scene.Box{Rect: dash, Fill: blend(l.paper, l.ink, 0.42)}), true
				}
			}
		}
	}
	return items
}

// drawBlocks parts the blocks with heavier lines, and letters those that have no numbers yet.
func (l *lesson) drawBlocks(s stage, grid scene.Cells) []scene.Item {
	var items []scene.Item
	for row, letters := range s.letters {
		for col := range letters {
			first := square.Cell{Row: 2 * row, Col: 2 * col}
			if _, filled := s.board.ranks[first]; !filled {
				area := grid.Cell(first.Row, first.Col).Union(grid.Cell(first.Row+1, first.Col+1))
				items = append(items, l.drawLetter(s, first, area.Inset(grid.Frame.Width/2))...)
			}
		}
	}
	whole, width := grid.Bounds(), grid.Frame.Width
	for i := s.blocks; i > 0 && i < l.order; i += s.blocks {
		at := grid.Cell(i, i)
		items = append(items,
			scene.Box{Rect: scene.Rect{X: whole.X, Y: at.Y - width/2, W: whole.W, H: width}, Fill: l.ink},
			scene.Box{Rect: scene.Rect{X: at.X - width/2, Y: whole.Y, W: width, H: whole.H}, Fill: l.ink})
	}
	return items
}

// drawLetter covers the lines inside a block and writes its letter, and its turn if that is shown.
func (l *lesson) drawLetter(s stage, first square.Cell, area scene.Rect) []scene.Item {
	block, fill := square.Cell{Row: first.Row / 2, Col: first.Col / 2}, l.toneFill(s.tones[first])
	letter, style := s.letters[block.Row][block.Col:block.Col+1], l.style(area.W*0.45, legibleOn(fill, l.ink))
	items := []scene.Item{scene.Box{Rect: area, Fill: fill}}
	if turn := s.visits[block]; turn > 0 {
		// The turns lead until the filling begins, and then the letters.
		large, small := strconv.Itoa(turn), letter
		if len(s.board.ranks) > 0 {
			large, small = small, large
		}
		items = append(items, l.style(area.W*0.2, legibleOn(fill, l.muted)).Line(small).At(area.X+area.W*0.08, area.Y+area.H*0.23)...)
		return append(items, style.Sized(area.W*0.4).Centred(large, area.Centre())...)
	}
	if s.fresh[first] {
		ring := scene.Path{Stroke: scene.Stroke{Width: area.W / 36, Color: style.Color}}
		ring.RoundedRect(area.Inset(area.W*0.14), area.W*0.36)
		items, style = append(items, ring), style.Bold()
	}
	return append(items, style.Centred(letter, area.Centre())...)
}

// drawKey sets small blocks side by side, each under its letter, in the room of a board.
func (l *lesson) drawKey(blocks []stage, side float64) drawing {
	small := *l
	small.order, small.numbers, small.board, small.typeSize = 2, square.Progression{}, blocks[0].board, 0.5*stepTypeAmidArrows
	small.result, _ = square.FromCells(make([]square.Number, 4)) // four cells are a square
	small.reach = small.numberReach()
	count := float64(len(blocks))
	pitch := math.Floor(side / (2.5*count - 0.3))
	return drawing{side, side, func(corner scene.Point) []scene.Item {
		var items []scene.Item
		for i, block := range blocks {
			d := small.drawBoard(block, pitch)
			at := scene.Point{X: corner.X + math.Round((side-d.w)*float64(i)/(count-1)), Y: corner.Y + math.Round((side-d.h+pitch*0.8)/2)}
			items = append(items, d.at(at)...)
			items = append(items, l.style(pitch*0.6, l.ink).Centred(block.heading, scene.Point{X: at.X + d.w/2, Y: at.Y - pitch*0.5})...)
		}
		return items
	}}
}

// clearOf returns where a line from the middle of a cell towards a point comes
// clear of any number that the cell may hold.
func (l *lesson) clearOf(centre, aim scene.Point, pitch float64) scene.Point {
	length := distanceBetween(centre, aim)
	across, down := math.Abs(aim.X-centre.X)/length, math.Abs(aim.Y-centre.Y)/length
	return towards(centre, aim, pitch*min(l.reach.X/across, l.reach.Y/down))
}

func (l *lesson) arrowPen(pitch float64) arrowPen {
	return arrowPen{Stroke: scene.Stroke{Width: max(pitch/30, l.hairline()), Color: l.accent}, head: pitch * 0.2}
}

func (l *lesson) drawArrow(a stepArrow, grid scene.Cells) []scene.Item {
	pitch, pen := grid.Pitch, l.arrowPen(grid.Pitch)
	points := []scene.Point{cellCentre(grid, a.from), cellCentre(grid, a.to)}
	if a.lane != 0 {
		points, pen.Width = l.lanePoints(a, grid), pen.Width*1.4
	}
	last := len(points) - 1
	points[0], points[last] = l.clearOf(points[0], points[1], pitch), l.clearOf(points[last], points[last-1], pitch)
	pen.head = min(pen.head, distanceBetween(points[last-1], points[last])*0.62)
	switch a.kind {
	case arrowDodge:
		pen.Color = l.second
		return []scene.Item{pen.hollow(points[0], points[1], l.paper)}
	case arrowRefused:
		pen.Color = l.muted
		return pen.barred(points[0], points[1])
	case arrowRule:
		line := scene.Path{Stroke: scene.Stroke{Width: pen.Width, Color: l.muted}}
		line.MoveTo(points[0])
		line.LineTo(points[1])
		return []scene.Item{line}
	case arrowBoth:
		tail := pen.arrowhead(points[1], points[0])
		points[0] = towards(points[0], points[1], pen.head*0.7)
		return append(pen.arrow(points...), tail)
	case arrowWrap:
		pen.dotted = true
	case arrowCounter:
		pen.Color = l.second
	}
	return pen.arrow(points...)
}

// lanePoints returns the way of a long arrow. It keeps to a line of the grid,
// where no number is, or just inside the frame, on which it would be lost.
func (l *lesson) lanePoints(a stepArrow, grid scene.Cells) []scene.Point {
	from, to := cellCentre(grid, a.from), cellCentre(grid, a.to)
	index, aside := a.from.Col, scene.Point{X: a.lane * grid.Pitch}
	if a.from.Row == a.to.Row {
		index, aside = a.from.Row, scene.Point{Y: a.lane * grid.Pitch}
	}
	share := 0.5
	if beside := index + int(a.lane); beside < 0 || beside >= l.order {
		share = 0.4
	}
	bend := func(end, other scene.Point) scene.Point {
		along := towards(end, other, grid.Pitch*0.64)
		return scene.Point{X: along.X + aside.X*share, Y: along.Y + aside.Y*share}
	}
	return []scene.Point{from, bend(from, to), bend(to, from), to}
}
