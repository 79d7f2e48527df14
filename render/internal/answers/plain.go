package answers

import (
	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/card"
	"example.com/magicsquare.git/render/internal/scene"
)

// runningRows sets the answers in rows, to run on from one set to the next. Like
// the other ways, it returns nil if they would not be legible.
func (l *layout) runningRows() block.Column {
	t := l.newTable(1.3*l.Em, 1.25*l.KeyNumber)
	if t.columns == 0 {
		return nil
	}
	t.side = max(t.side, min(t.fullSide(), 1.25*t.side, 0.8*l.Height))
	return t.column()
}

// compactRows sets them on the fewest pages, with the grids then as large as
// those pages allow.
func (l *layout) compactRows() block.Column {
	if column := l.rowsAsOnSheet(); column != nil {
		return column
	}
	least := l.newTable(0.6*l.Em, l.KeyNumber)
	if least.columns == 0 {
		return nil
	}
	least.compact = true
	largest := max(least.side, l.SideFor(1.3*l.RoomyCell, l.RoomyNumber))
	best, bestScore := least, 0.0
	tables, pages := least.shortest()
	for _, t := range tables {
		// Larger grids must be worth an unfinished row, or a further lane.
		vacancies := block.DivideUp(t.longestGroup, t.columns)*t.columns - t.longestGroup
		merit := 1 - 0.04*float64(vacancies+t.lanes-1)
		if min(largest, t.fullSide())*merit <= bestScore {
			continue
		}
		t.grow(largest, pages)
		if t.side*merit > bestScore {
			best, bestScore = t, t.side*merit
		}
	}
	return best.column()
}

// shortest returns the choices of lanes and columns that take the fewest pages.
func (t table) shortest() (tables []table, fewest int) {
	for t.lanes = 1; t.lanes <= len(t.Groups) && t.mostColumns() > 0; t.lanes++ {
		if t.lanes > 1 && t.laneWidth() < t.widestWord {
			break
		}
		for t.columns = min(t.mostColumns(), t.longestGroup); t.columns > 0; t.columns-- {
			pages := t.pages()
			if pages == 0 || fewest > 0 && pages > fewest {
				break
			}
			if pages != fewest {
				tables, fewest = nil, pages
			}
			tables = append(tables, t)
		}
	}
	return tables, fewest
}

// pages counts those that the answers take: 0 if no page holds a row.
func (t table) pages() int { return len(t.column().Break(t.Height)) }

// grow enlarges the grids, up to a side, as far as a number of pages allows.
func (t *table) grow(side float64, pages int) {
	for next, high := *t, min(side, t.fullSide()); high-t.side > 1; {
		next.side = (t.side + high) / 2
		if taken := next.pages(); taken > 0 && taken <= pages {
			t.side = next.side
		} else {
			high = next.side
		}
	}
}

// rowsAsOnSheet sets the answers of a lone sheet on one page, in the rows and
// columns that its puzzles have. It returns nil if those take several pages, or
// they would not be legible.
func (l *layout) rowsAsOnSheet() block.Column {
	all := l.Groups[0]
	if l.Sheet == nil || len(l.Groups) > 1 || all.Len() > l.Sheet.PerPage {
		return nil
	}
	t := l.newTable(2.2*l.Em, l.KeyNumber)
	if t.columns < l.Sheet.Columns {
		return nil
	}
	t.compact, t.columns = true, l.Sheet.Columns
	heading := t.open(0, 0)
	rows, gutter := block.DivideUp(all.Len(), t.columns), 1.3*l.Em
	room := l.Height - heading.Height() - gutter
	least := t.side
	t.side = max(least, min(l.Sheet.Side, t.fullSide()))
	for float64(rows)*(t.rowHeight()+gutter)-gutter > room {
		t.side *= 0.98
		if t.side < least {
			return nil
		}
	}
	left, stepX := card.Spread(l.Width, t.side, t.columns, t.gap, 0.5)
	top, stepY := card.Spread(room, t.rowHeight(), rows, gutter, 0.3)
	draw := func(page *scene.Page, x, y float64) {
		for r := range rows {
			row := all.Page(r, t.columns)
			indent := float64(t.columns-row.Len()) * stepX / 2
			t.drawRow(page, row, x+left+indent, stepX, y+gutter/2+top+float64(r)*stepY)
		}
	}
	return append(heading, block.Strip{Height: room + gutter/2, Targets: all.Len(), Draw: draw})
}
