package book

import (
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/internal/press"
	"example.com/magicsquare.git/render/internal/fit"
	"example.com/magicsquare.git/render/internal/paper"
)

// leastLine is the thinnest line that Amazon KDP prints. The type and the tints of every book keep to its rules.
const leastLine = 0.75

// MostFilling is how many pages may be added to reach the fewest. A buyer would take more for padding.
const MostFilling = 6

func checkTrim(size paper.Size) error {
	const slack = 0.005 // A4 is a little over 11.69 in
	within := func(points, least, most float64) bool {
		return points/paper.Inch > least-slack && points/paper.Inch < most+slack
	}
	if within(size.Width, 4, 8.5) && within(size.Height, 6, 11.69) {
		return nil
	}
	err := fit.Refuse(fit.AboutPaper, "book.press.trim", message.Text(size.String()))
	switch err.Paper = "6x9in"; {
	case size.Width > size.Height: // it may have been turned, as the next will be
		err.Paper = "8.25x6in"
	case size.Width > 8*paper.Inch:
		err.Paper = "letter"
	}
	return err
}

// fitToPress fills a book that is a little short, and refuses one that cannot be bound.
func (p *plan) fitToPress() error {
	switch pages, most := len(p.pages), press.MostPages(p.size.Width, p.Cream); {
	case pages > most:
		return fit.Refuse(fit.AboutCount, "book.press.long", message.Int(pages), message.Int(most))
	case pages < press.LeastPages-MostFilling:
		return fit.Refuse(fit.AboutCount, "book.press.short", message.Int(pages), message.Int(press.LeastPages))
	case pages >= press.LeastPages:
		return nil
	}
	if last := len(p.pages) - 1; p.pages[last].draw == nil {
		p.pages = p.pages[:last]
	}
	p.addRecord()
	p.addRecipe()
	for i := 0; len(p.pages) < press.LeastPages; i++ {
		p.addWorkingPage(p.sections[i%len(p.sections)].MostOrder(), p.Title)
	}
	return nil
}
