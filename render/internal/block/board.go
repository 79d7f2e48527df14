package block

import (
	"strconv"

	"example.com/magicsquare.git/render/internal/scene"
	"example.com/magicsquare.git/square"
)

// MaxPerPage is the most puzzles on a page.
const MaxPerPage = 12

// BoardOptions say what a page of puzzles must hold.
type BoardOptions struct {
	Width, Height float64
	PerPage       int  // 0 takes the fewest pages that leave room to write
	Most          int  // the limit of that choice
	Full          bool // and that choice leaves no page half empty
	Count         int  // of the puzzles that share out the pages
	Totals        bool // boxes at the ends of the lines
	LastNumber    int  // the highest that a puzzle is given
	Reference     string
}

// A Board is the layout of a page's puzzles, with their IDs at the foot.
type Board struct {
	PerPage       int
	columns, rows int
	card          card
	foot          foot
}

// Board fits puzzles to a page. It reports false if they would not be legible.
func (s *Set) Board(kit Kit, opts BoardOptions) (*Board, bool) {
	gauge := s.cardGauge(kit, opts)
	legible := s.sideFor(2*kit.leastNumber, kit.leastNumber)
	roomy := s.roomySide(kit)
	if opts.PerPage > 0 {
		if board, ok := gauge.arrange(opts, opts.PerPage, roomy); ok {
			return board, true
		}
		return gauge.arrange(opts, opts.PerPage, legible)
	}
	counts := []int{12, 9, 8, 6, 4, 2, 1} // those that fill their rows
	for i, perPage := range counts {
		// A lower count that takes no more pages has larger cells.
		if perPage > opts.Most || perPage > 1 && Pages(opts.Count, counts[i+1]) == Pages(opts.Count, perPage) {
			continue
		}
		if board, ok := gauge.arrange(opts, min(perPage, opts.Count), roomy); ok && (!opts.Full || board.isFull(opts.Height)) {
			return board, true
		}
	}
	return gauge.arrange(opts, 1, legible)
}

func (b *Board) isFull(height float64) bool {
	return b.PerPage == 1 || b.filled(height) > 0.6
}

// filled returns the share of a height that the cards and the foot take.
func (b *Board) filled(height float64) float64 {
	return (float64(b.rows)*b.card.height + b.foot.height) / height
}

// roomySide returns the side of a grid that leaves room to write.
func (s *Set) roomySide(kit Kit) float64 {
	side := s.sideFor(kit.roomyCell, kit.roomyNumber)
	for n, o := range s.orders {
		if o.stacked {
			side = max(side, sideOf(n, 1.12*kit.roomyCell))
		}
	}
	return side
}

// Roomy reports whether the cells leave room to write.
func (b *Board) Roomy() bool {
	return b.card.side >= b.card.roomySide(b.card.kit)
}

// arrange finds the rows and columns that give the largest grids.
func (g *cardGauge) arrange(opts BoardOptions, perPage int, least float64) (*Board, bool) {
	foot, ok := g.foot(g.kit, opts.Width, perPage, opts.LastNumber)
	if !ok {
		return nil, false
	}
	var best *Board
	var bestScore float64
	for columns := 1; columns <= perPage; columns++ {
		rows := Pages(perPage, columns)
		if Pages(perPage, rows) < columns {
			continue
		}
		across, down := g.gutters()
		width := (opts.Width+across)/float64(columns) - across
		height := (opts.Height-foot.height+down)/float64(rows) - down
		for _, beside := range []bool{false, true} {
			// Larger grids must be worth an unfinished row, a bank out of its
			// usual place, or a page that they leave part empty.
			merit := 1 - 0.03*float64(columns*rows-perPage)
			if beside {
				merit -= 0.06
			}
			if beside && g.bankCount == 0 && !g.notes.any() {
				continue
			}
			c, ok := g.fit(width, height, max(least, bestScore/merit+0.01), beside)
			if !ok {
				continue
			}
			board := &Board{perPage, columns, rows, c, foot}
			merit -= 0.5 * max(0.85-board.filled(opts.Height), 0)
			if best == nil || c.side*merit > bestScore {
				best, bestScore = board, c.side*merit
			}
		}
	}
	return best, best != nil
}

// gutters returns the least space between cards.
func (g *cardGauge) gutters() (across, down float64) {
	if g.totals {
		return 2.4 * g.kit.Em, 1.9 * g.kit.Em
	}
	return 2.2 * g.kit.Em, 1.3 * g.kit.Em
}

// A Range is the puzzles of a set from one index up to another.
type Range struct {
	From, To int
	First    int // the number printed with the first; 0 for a lone puzzle, which needs none
}

func (r Range) number(i int) int { return r.First + i - r.From }

// Page returns the part of the range that falls on its page i.
func (r Range) Page(i, perPage int) Range {
	from := r.From + i*perPage
	return Range{from, min(from+perPage, r.To), r.number(from)}
}

// Draw sets up to PerPage puzzles in an area at least as large as the board's.
// Refer gives each one's reference, and may be nil.
func (b *Board) Draw(page *scene.Page, area scene.Rect, puzzles Range, refer func(i int) Reference) {
	c := &b.card
	across, down := c.gutters()
	width := c.widthFor(c.Puzzles[puzzles.From:puzzles.To])
	left, stepX := spread(area.W, width, b.columns, across, 0.5)
	top, stepY := spread(area.H-b.foot.height, c.height, b.rows, down, 0.3)
	for i := puzzles.From; i < puzzles.To; i++ {
		row, column := (i-puzzles.From)/b.columns, (i-puzzles.From)%b.columns
		x, y := area.X+left+float64(column)*stepX, area.Y+top+float64(row)*stepY
		if short := (row+1)*b.columns - b.PerPage; short > 0 {
			x += float64(short) * stepX / 2
		}
		c.draw(page, c.Puzzles[i], puzzles.number(i), x, y)
		if refer != nil {
			refer(i).draw(page, c.referenceStyle(), x+width, y+c.referenceY)
		}
	}
	b.foot.draw(page, area, puzzles)
}

// spread shares out the spare room among count things of one size. They reach
// both ends unless that would part them too far; lead is the share of what is
// then left that goes before the first.
func spread(room, size float64, count int, gutter, lead float64) (start, step float64) {
	spare := room - size*float64(count)
	gap := 0.0
	if count > 1 {
		gap = spare / float64(count-1)
		if gap > max(gutter, size/4) {
			gap = max(gutter, spare/(float64(count)+0.3))
		}
	}
	return (spare - gap*float64(count-1)) * lead, size + gap
}

// Describe writes out puzzles, for those who cannot see them.
func (s *Set) Describe(puzzles Range) string {
	sentences := make([]string, 0, puzzles.To-puzzles.From)
	rows := make([]byte, 0, 256)
	for i := puzzles.From; i < puzzles.To; i++ {
		clues := s.Puzzles[i].Clues
		rows = rows[:0]
		for k, n := 0, clues.Order(); k < n*n; k++ {
			if k > 0 && k%n == 0 {
				rows = append(rows, ';')
			}
			rows = clues.At(square.Cell{Row: k / n, Col: k % n}).Append(append(rows, ' '), clues.Notation())
		}
		sentences = append(sentences, s.Say("alt.page.puzzle", strconv.Itoa(max(puzzles.number(i), 1)), string(rows[1:])))
	}
	return s.Sentences(sentences...)
}
