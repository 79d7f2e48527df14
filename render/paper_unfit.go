package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

func unfitOnPaper(what string) error {
	return &FitError{About: AboutPaper, Cause: what + " would be too small to read on this paper"}
}

func unfitPerPage(perPage int) error {
	if perPage > 1 {
		return &FitError{About: AboutPerPage, Cause: fmt.Sprintf("%d puzzles to a page would be too small to read", perPage)}
	}
	return unfitOnPaper("a puzzle")
}

func unfitText(about Subject, what string) error {
	return &FitError{About: about, Cause: what + " is too long for this paper"}
}

func pastMaxPages() error {
	return &FitError{About: AboutCount, Cause: fmt.Sprintf("the document would be past the limit of %d pages", MaxPages)}
}

// offerSettings adds to a FitError the settings with which a layout works.
func offerSettings(err error, paper Paper, perPage int, key Key, lay func(paper Paper, perPage int) error) error {
	var unfit *FitError
	if !errors.As(err, &unfit) {
		return err
	}
	onThisPaper := func(perPage int) error { return lay(paper, perPage) }
	switch unfit.About {
	case AboutPerPage:
		if unfit.PerPage = mostPerPage(perPage-1, onThisPaper); unfit.PerPage == 0 {
			errors.As(onThisPaper(1), &unfit) // the cause lies deeper
		}
	case AboutCount:
		if key == Worked { // each trial would set thousands of pages of steps
			unfit.Cause = "with worked answers, " + unfit.Cause
			return unfit
		}
		unfit.PerPage = mostPerPage(MaxPerPage, onThisPaper)
	}
	unfit.Paper = paper.larger(func(other Paper) bool { return lay(other, perPage) == nil })
	return unfit
}

// mostPerPage returns the most puzzles to a page that work, or 0.
func mostPerPage(limit int, lay func(perPage int) error) int {
	for perPage := limit; perPage > 0; perPage-- {
		err := lay(perPage)
		if err == nil {
			return perPage
		}
		if unfit, ok := errors.AsType[*FitError](err); !ok || unfit.About != AboutPerPage {
			break // fewer would not help
		}
	}
	return 0
}

// larger names the least paper larger than p that works, if there is one. A
// name does not say which way up it is, so for a wide p both ways must work.
func (p Paper) larger(works func(Paper) bool) string {
	area := func(p Paper) float64 { return p.Width * p.Height }
	var papers []Paper
	for _, known := range paperNames {
		papers = append(papers, known.paper)
	}
	papers = append(papers, Paper{420 * millimetre, 594 * millimetre}, Paper{594 * millimetre, 841 * millimetre}, Paper{841 * millimetre, 1189 * millimetre})
	slices.SortFunc(papers, func(a, b Paper) int { return cmp.Compare(area(a), area(b)) })
	for _, other := range papers {
		if area(other) > area(p)+1 && works(other) && (p.Width <= p.Height || works(other.Landscape())) {
			return other.String()
		}
	}
	return ""
}
