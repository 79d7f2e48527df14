package steps

import (
	"math"
	"strconv"
	"strings"

	"example.com/magicsquare.git/render/internal/picture"
	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/render/internal/theme"
	"example.com/magicsquare.git/square"
)

func (c *construction) showBlocks(s *stage, group []square.Step) {
	s.blocks = 2
	if group[0].Letters != nil {
		s.letters = group[0].Letters
	}
	for _, cell := range s.board.cells() {
		s.tones[cell] = letterTone(s.letters[cell.Row/2][cell.Col/2])
	}
	if middle := c.order / 4 * 2; group[0].Action == square.SwapLetters {
		s.bold[square.Cell{Row: middle, Col: middle}], s.bold[square.Cell{Row: middle + 2, Col: middle}] = true, true
	}
	for _, step := range group {
		s.strokeBlock(step.Places, c.View != Diagram)
	}
}

func letterTone(letter byte) tone { return toneFirst + tone(strings.IndexByte("LUX", letter)) }

// strokeBlock joins the numbers of a block in order, which draws its letter.
func (s *stage) strokeBlock(places []square.Place, bold bool) {
	for i, p := range places {
		s.bold[p.Cell] = bold
		if i > 0 {
			s.arrows = append(s.arrows, arrow{from: places[i-1].Cell, to: p.Cell})
		}
	}
}

// letterKey shows the pattern of each letter in the table.
func (c *construction) letterKey(table stage) stage {
	blocks := map[byte]stage{}
	for step := range c.steps() {
		if step.Action != square.LayBlock {
			continue
		}
		var pattern square.Step
		for i, p := range step.Places {
			within := square.Cell{Row: p.Cell.Row % 2, Col: p.Cell.Col % 2}
			pattern.Places = append(pattern.Places, square.Place{Rank: int64(i), Cell: within})
		}
		letter := table.letters[step.Places[0].Cell.Row/2][step.Places[0].Cell.Col/2]
		block := newStage(board{side: 2}.after(pattern))
		block.heading = string(letter)
		block.strokeBlock(pattern.Places, false)
		for _, p := range pattern.Places {
			block.tones[p.Cell] = letterTone(letter)
		}
		blocks[letter] = block
	}
	key := stage{wording: c.say("steps.patterns.heading", "steps.patterns")}
	for _, letter := range []byte("LUX") {
		if block, used := blocks[letter]; used {
			key.key = append(key.key, block)
		}
	}
	return key
}

// blockVisits numbers the blocks of a table in the order that they are filled.
func (c *construction) blockVisits(table stage) stage {
	table.wording = c.say("steps.visits.heading", "steps.visits", c.half())
	table.bold, table.visits = nil, map[square.Cell]int{}
	for step := range c.steps() {
		if step.Action == square.LayBlock {
			cell := step.Places[0].Cell
			table.visits[square.Cell{Row: cell.Row / 2, Col: cell.Col / 2}] = int(step.Places[0].Rank/4) + 1
		}
	}
	return table
}

// drawLabel covers the lines inside a block and writes its letter, its turn, or both.
func (c *construction) drawLabel(s stage, first square.Cell, area scene.Rect) []scene.Item {
	block, fill := square.Cell{Row: first.Row / s.blocks, Col: first.Col / s.blocks}, c.toneFill(s.tones[first])
	style := c.Style(area.W*0.45, theme.LegibleOn(fill, c.Ink))
	items := []scene.Item{scene.Box{Rect: area, Fill: fill}}
	if s.letters == nil {
		return append(items, style.Sized(area.W*0.4).Centred(strconv.Itoa(s.visits[block]), area.Centre())...)
	}
	letter := s.letters[block.Row][block.Col : block.Col+1]
	if turn := s.visits[block]; turn > 0 {
		// The turns lead until the filling begins, and then the letters.
		large, small := strconv.Itoa(turn), letter
		if len(s.board.ranks) > 0 {
			large, small = small, large
		}
		note := c.Style(area.W*0.2, theme.LegibleOn(fill, c.Muted)).Line(small)
		items = append(items, note.At(area.X+area.W*0.08, area.Y+area.H*0.23)...)
		return append(items, style.Sized(area.W*0.4).Centred(large, area.Centre())...)
	}
	if s.bold[first] {
		ring := scene.Path{Stroke: scene.Stroke{Width: area.W / 36, Color: style.Color}}
		ring.RoundedRect(area.Inset(area.W*0.14), area.W*0.36)
		items, style = append(items, ring), style.Bold()
	}
	return append(items, style.Centred(letter, area.Centre())...)
}

// drawKey sets small blocks side by side, each under its letter, in the room of a board.
func (c *construction) drawKey(blocks []stage, side float64, corner scene.Point) []scene.Item {
	small := *c
	small.order, small.board, small.Indices = 2, blocks[0].board, picture.NoIndices
	small.Numbers, small.typeSize = square.Progression{}, 0.5*typeShareAmidArrows
	small.Notation = square.Fractions                            // its numbers only count the cells
	small.result, _ = square.FromCells(make([]square.Number, 4)) // four cells are a square
	small.reach = small.numberReach()
	count := float64(len(blocks))
	pitch := math.Floor(side / (2.5*count - 0.3))
	var items []scene.Item
	for i, block := range blocks {
		d := small.drawBoard(block, pitch)
		at := corner.Plus(math.Round((side-d.W)*float64(i)/(count-1)), math.Round((side-d.H+pitch*0.8)/2))
		items = append(items, d.At(at)...)
		items = append(items, c.Style(pitch*0.6, c.Ink).Centred(block.heading, at.Plus(d.W/2, -pitch*0.5))...)
	}
	return items
}
