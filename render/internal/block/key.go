package block

import "example.com/magicsquare.git/render/internal/scene"

// KeyOptions say how answers are to be set.
type KeyOptions struct {
	Width, Height float64 // of a page's room
	Groups        []Group
	// Refer gives the way back to each puzzle, in a text no wider than
	// Reference. It may be nil, and is not called until a page is drawn.
	Refer     func(i int) Reference
	Reference string
	// Board is the layout of the puzzles, which the answers of a lone sheet
	// follow. It may be nil.
	Board *Board
}

// Answers sets the answers in rows, to run on from one set to the next. It
// reports false if they would not be legible.
func (s *Set) Answers(kit Kit, opts KeyOptions) (Column, bool) {
	k, ok := s.shelf(kit, opts, 1.3*kit.Em, 1.25*kit.keyNumber)
	if !ok {
		return nil, false
	}
	k.side = max(k.side, min(k.fullSide(), 1.25*k.side, 0.8*opts.Height))
	return k.column(), true
}

// CompactAnswers is Answers on the fewest pages, with the grids then as large
// as those pages allow.
func (s *Set) CompactAnswers(kit Kit, opts KeyOptions) (Column, bool) {
	if column, ok := s.mirroredAnswers(kit, opts); ok {
		return column, true
	}
	least, ok := s.shelf(kit, opts, 0.6*kit.Em, kit.keyNumber)
	if !ok {
		return nil, false
	}
	least.compact = true
	largest := max(least.side, s.sideFor(1.3*kit.roomyCell, kit.roomyNumber))
	best, bestScore := least, 0.0
	shelves, pages := least.shortest()
	for _, k := range shelves {
		// Larger grids must be worth an unfinished row, or a further lane.
		merit := 1 - 0.04*float64(k.vacancies()+k.lanes-1)
		if min(largest, k.fullSide())*merit <= bestScore {
			continue
		}
		if k.grow(largest, pages); k.side*merit > bestScore {
			best, bestScore = k, k.side*merit
		}
	}
	return best.column(), true
}

// shortest returns the choices of lanes and columns that take the fewest pages.
func (k shelf) shortest() (shelves []shelf, fewest int) {
	for k.lanes = 1; k.lanes <= len(k.Groups) && k.mostColumns() > 0; k.lanes++ {
		if k.lanes > 1 && k.laneWidth() < k.widestWord {
			break
		}
		for k.columns = min(k.mostColumns(), k.longestGroup()); k.columns > 0; k.columns-- {
			pages := k.pages()
			if pages == 0 || fewest > 0 && pages > fewest {
				break
			}
			if pages != fewest {
				shelves, fewest = nil, pages
			}
			shelves = append(shelves, k)
		}
	}
	return shelves, fewest
}

// pages counts those that the answers take: 0 if no page holds a row.
func (k shelf) pages() int {
	pages, _ := k.column().Break(k.Height)
	return len(pages)
}

// grow enlarges the grids, up to a side, as far as a number of pages allows.
func (k *shelf) grow(side float64, pages int) {
	for next, high := *k, min(side, k.fullSide()); high-k.side > 1; {
		next.side = (k.side + high) / 2
		if taken := next.pages(); taken > 0 && taken <= pages {
			k.side = next.side
		} else {
			high = next.side
		}
	}
}

// mirroredAnswers sets the answers of a lone sheet on one page, in the rows and
// columns that its puzzles have on a board. It reports false if there are more
// than the board holds, or they would not be legible.
func (s *Set) mirroredAnswers(kit Kit, opts KeyOptions) (Column, bool) {
	all, board := opts.Groups[0], opts.Board
	count := all.To - all.From
	if board == nil || len(opts.Groups) > 1 || count > board.PerPage {
		return nil, false
	}
	k, ok := s.shelf(kit, opts, 2.2*kit.Em, kit.keyNumber)
	if !ok || k.columns < board.columns {
		return nil, false
	}
	k.compact, k.columns = true, board.columns
	heading, _ := k.open(0, 0)
	rows, gutter := Pages(count, k.columns), 1.3*kit.Em
	room := opts.Height - heading.Height() - gutter
	least := k.side
	k.side = max(least, min(board.card.side, k.fullSide()))
	for float64(rows)*(k.rowHeight()+gutter)-gutter > room {
		if k.side *= 0.98; k.side < least {
			return nil, false
		}
	}
	left, stepX := spread(opts.Width, k.side, k.columns, k.gap, 0.5)
	top, stepY := spread(room, k.rowHeight(), rows, gutter, 0.3)
	return append(heading, Strip{Height: room + gutter/2, From: all.From, To: all.To, Draw: func(page *scene.Page, x, y float64) {
		for r := range rows {
			row := all.Page(r, k.columns)
			indent := float64(k.columns-(row.To-row.From)) * stepX / 2
			k.drawRow(page, row, x+left+indent, stepX, y+gutter/2+top+float64(r)*stepY)
		}
	}}), true
}
