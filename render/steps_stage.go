package render

import (
	"cmp"
	"slices"

	"example.com/magicsquare.git/square"
)

// A stage is one picture of a lesson: the board after some steps, with what
// they did picked out.
type stage struct {
	stepWords
	closing string // said under the caption, when the last step is also the result
	board   stepBoard
	tones   map[square.Cell]stepTone
	fresh   map[square.Cell]bool  // numbers just written or moved
	ghosts  map[square.Cell]int64 // faint numbers, where one passed or stood
	spare   []square.Cell         // outlined cells outside the square
	arrows  []stepArrow
	blocks  int // the side of the blocks that heavier lines part; 0 for none

	letters []string            // of the blocks that have no numbers yet
	visits  map[square.Cell]int // by block: when its turn comes
	key     []stage             // in place of the board: a block for each letter
}

// A stepTone is the tint of a cell.
type stepTone uint8

const (
	toneNone stepTone = iota
	toneFirst
	toneSecond
	toneThird
	toneGrey
)

type stepArrow struct {
	kind     stepArrowKind
	from, to square.Cell
	lane     float64 // for a long one: -1 or 1, the side of its line that it runs along
}

type stepArrowKind uint8

const (
	arrowMove    stepArrowKind = iota
	arrowDodge                 // the step taken when the way is blocked
	arrowRefused               // the move that is blocked
	arrowWrap                  // from outside the square to the opposite edge
	arrowCounter               // the other half of a swap
	arrowBoth                  // a swap, with a head at each end
	arrowRule                  // a line with no head
)

func newStage(board stepBoard) stage {
	return stage{board: board, tones: map[square.Cell]stepTone{}, fresh: map[square.Cell]bool{}, ghosts: map[square.Cell]int64{}}
}

// stages turns the steps into pictures, of which the last shows the result.
func (l *lesson) stages() []stage {
	var stages []stage
	before := newStage(l.board)
	groups := l.groups()
	for _, group := range groups {
		s := newStage(before.board.after(group...))
		s.stepWords, s.spare = l.explain(group), l.spare
		s.blocks, s.letters, s.visits = before.blocks, before.letters, before.visits
		l.illustrate(&s, before, group)
		stages = append(stages, s)
		if group[0].Action == square.SwapLetters {
			visits := l.blockVisits(s)
			stages, s.visits = append(stages, l.letterKey(s), visits), visits.visits
		}
		before = s
	}
	last := &stages[len(stages)-1]
	switch {
	case l.isOneDiagram():
	case l.walks && !l.byRun, groups[len(groups)-1][0].Action == square.CloseUp:
		last.closing = l.resultWords().caption
	default:
		result := newStage(before.board)
		result.stepWords = l.resultWords()
		stages = append(stages, result)
	}
	return stages
}

func (l *lesson) illustrate(s *stage, before stage, group []square.Step) {
	switch step := group[0]; step.Action {
	case square.WalkStart, square.WalkOn, square.WalkWrap, square.WalkBlocked:
		for _, step := range group {
			l.showMove(s, step, len(group) == 1)
		}
	case square.LayDiamond:
		for _, p := range step.Places {
			if int(p.Rank)%l.order > 0 {
				s.arrows = append(s.arrows, stepArrow{from: s.board.where[p.Rank-1], to: p.Cell})
			}
		}
	case square.FoldRows, square.FoldColumns, square.SwapHalves, square.SwapOpposites:
		l.showSwap(s, before.board, step)
	case square.CloseUp:
		for _, p := range step.Places {
			from := before.board.where[p.Rank]
			s.ghosts[from], s.arrows = p.Rank, append(s.arrows, stepArrow{from: from, to: p.Cell})
		}
		for _, c := range []square.Cell{{}, {Col: 2}, {Row: 2}, {Row: 2, Col: 2}} {
			s.tones[c], s.fresh[c] = toneFirst, true
		}
	case square.MarkDiagonals, square.MarkColumns:
		l.showMarks(s, step)
	case square.LayQuarter:
		s.blocks = l.order / 2
		for c, rank := range s.board.ranks {
			s.tones[c] = toneFirst + stepTone(int(rank)/(s.blocks*s.blocks))
		}
		for _, step := range group {
			s.fresh[step.Places[0].Cell] = true
		}
	case square.LayLetters, square.SwapLetters, square.LayBlock:
		l.showBlocks(s, group)
	}
}

// showMove adds one move of a walk. A move shown alone also tells why it went as it did.
func (l *lesson) showMove(s *stage, step square.Step, alone bool) {
	p := step.Places[0]
	from := s.board.where[p.Rank-1]
	if l.view != Diagram || step.Action == square.WalkStart {
		s.tones[p.Cell], s.fresh[p.Cell] = toneFirst, true
	}
	switch step.Action {
	case square.WalkOn:
		s.arrows = append(s.arrows, stepArrow{from: from, to: p.Cell})
	case square.WalkWrap:
		s.ghosts[step.Aim] = p.Rank
		s.arrows = append(s.arrows, stepArrow{from: from, to: step.Aim})
		if alone {
			lane := 1
			if step.Aim.Row == p.Cell.Row {
				lane = step.Aim.Row - from.Row
			}
			s.arrows = append(s.arrows, stepArrow{arrowWrap, step.Aim, p.Cell, float64(lane)})
		}
	case square.WalkBlocked:
		s.tones[p.Cell] = toneSecond
		s.arrows = append(s.arrows, stepArrow{kind: arrowDodge, from: from, to: p.Cell})
		if alone {
			taken := square.Cell{Row: (step.Aim.Row + l.order) % l.order, Col: step.Aim.Col % l.order}
			s.tones[taken] = toneGrey
			if taken != step.Aim {
				s.ghosts[step.Aim], s.tones[step.Aim] = s.board.ranks[taken], toneGrey
			}
			s.arrows = append(s.arrows, stepArrow{kind: arrowRefused, from: from, to: step.Aim})
		}
	}
}

// showSwap tints the numbers by the side that they came from, and draws the
// way of the first on each side, if it is along a row or column.
func (l *lesson) showSwap(s *stage, before stepBoard, step square.Step) {
	drawn := map[stepTone]bool{}
	places, folds := step.Places, step.Action == square.FoldRows || step.Action == square.FoldColumns
	if folds {
		// The arrows are to start from the diamond's tips.
		places = slices.Clone(places)
		offCentre := func(p square.Place) int {
			from := before.where[p.Rank]
			row, col := 2*from.Row-l.order+1, 2*from.Col-l.order+1
			return -max(row, -row, col, -col)
		}
		slices.SortStableFunc(places, func(a, b square.Place) int { return cmp.Compare(offCentre(a), offCentre(b)) })
	}
	for _, p := range places {
		from := before.where[p.Rank]
		tone, arrow := toneFirst, stepArrow{arrowMove, from, p.Cell, -1}
		if from.Row > p.Cell.Row || from.Row == p.Cell.Row && from.Col > p.Cell.Col {
			tone, arrow.kind, arrow.lane = toneSecond, arrowCounter, 1
		}
		s.tones[p.Cell], s.fresh[p.Cell] = tone, true
		if _, refilled := s.board.ranks[from]; !refilled {
			s.ghosts[from] = p.Rank
		}
		if folds && !drawn[tone] {
			s.arrows, drawn[tone] = append(s.arrows, arrow), true
		}
	}
	if step.Action == square.SwapHalves {
		s.arrows = append(s.arrows, stepArrow{arrowBoth, places[0].Cell, places[1].Cell, 1})
	}
}

func (l *lesson) showMarks(s *stage, step square.Step) {
	for _, c := range step.Marked {
		s.tones[c] = toneFirst
		if c.Row >= l.order/2 {
			s.tones[c] = toneSecond
		}
		if step.Action != square.MarkDiagonals {
			continue
		}
		s.blocks = 4
		if below := (square.Cell{Row: c.Row + 1, Col: c.Col - 1}); c.Row%4 < 3 {
			if c.Row%4 == c.Col%4 {
				below.Col = c.Col + 1
			}
			s.arrows = append(s.arrows, stepArrow{kind: arrowRule, from: c, to: below})
		}
	}
}

func (l *lesson) showBlocks(s *stage, group []square.Step) {
	s.blocks = 2
	if group[0].Letters != nil {
		s.letters = group[0].Letters
	}
	for _, c := range s.board.cells() {
		s.tones[c] = letterTone(s.letters[c.Row/2][c.Col/2])
	}
	if middle := l.order / 4 * 2; group[0].Action == square.SwapLetters {
		s.fresh[square.Cell{Row: middle, Col: middle}], s.fresh[square.Cell{Row: middle + 2, Col: middle}] = true, true
	}
	for _, step := range group {
		s.strokeBlock(step.Places, l.view != Diagram)
	}
}

func letterTone(letter byte) stepTone {
	return map[byte]stepTone{'L': toneFirst, 'U': toneSecond, 'X': toneThird}[letter]
}

// strokeBlock joins the numbers of a block in order, which draws its letter.
func (s *stage) strokeBlock(places []square.Place, fresh bool) {
	for i, p := range places {
		s.fresh[p.Cell] = fresh
		if i > 0 {
			s.arrows = append(s.arrows, stepArrow{from: places[i-1].Cell, to: p.Cell})
		}
	}
}

// letterKey shows the pattern of each letter in the table.
func (l *lesson) letterKey(table stage) stage {
	blocks := map[byte]stage{}
	for step := range l.steps {
		if step.Action != square.LayBlock {
			continue
		}
		var pattern square.Step
		for i, p := range step.Places {
			pattern.Places = append(pattern.Places, square.Place{Rank: int64(i), Cell: square.Cell{Row: p.Cell.Row % 2, Col: p.Cell.Col % 2}})
		}
		letter := table.letters[step.Places[0].Cell.Row/2][step.Places[0].Cell.Col/2]
		block := newStage(stepBoard{side: 2}.after(pattern))
		block.heading = string(letter)
		block.strokeBlock(pattern.Places, false)
		for _, p := range pattern.Places {
			block.tones[p.Cell] = letterTone(letter)
		}
		blocks[letter] = block
	}
	key := stage{stepWords: l.say("steps.patterns.heading", "steps.patterns")}
	for _, letter := range []byte("LUX") {
		if block, used := blocks[letter]; used {
			key.key = append(key.key, block)
		}
	}
	return key
}

// blockVisits numbers the blocks of a table in the order that they are filled.
func (l *lesson) blockVisits(table stage) stage {
	table.stepWords, table.fresh, table.visits = l.say("steps.visits.heading", "steps.visits", l.half()), nil, map[square.Cell]int{}
	for step := range l.steps {
		if step.Action == square.LayBlock {
			c := step.Places[0].Cell
			table.visits[square.Cell{Row: c.Row / 2, Col: c.Col / 2}] = int(step.Places[0].Rank/4) + 1
		}
	}
	return table
}
