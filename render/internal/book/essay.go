package book

import (
	"regexp"
	"strings"
	"unicode"

	"example.com/magicsquare.git/render/internal/block"
	"example.com/magicsquare.git/render/internal/typeset"
	"example.com/magicsquare.git/render/words"
)

var (
	blankLine = regexp.MustCompile(`\n\s*\n`)
	// Chinese has no spaces for a line's end to stand for.
	hanLineEnd = regexp.MustCompile(`([\p{Han}，。、；：？！])[ \r]*\n *(\p{Han})`)
)

// addEssay adds a chapter of the publisher's text, if there is any. A blank line ends a paragraph.
func (p *plan) addEssay(title words.Key, text string, page *int) error {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	var column block.Column
	for _, paragraph := range blankLine.Split(text, -1) {
		paragraph = hanLineEnd.ReplaceAllString(paragraph, "$1$2")
		flowing := strings.Join(strings.FieldsFunc(paragraph, isBreakingSpace), " ")
		lines := block.Lines(p.Verbatim(1.05).Wrap(flowing, p.body.W), p.body.W, 0.7*p.Em, typeset.Left)
		for i := 1; i < len(lines)-2; i++ { // a page may end anywhere that leaves two lines on each
			lines[i].Keep = false
		}
		column = append(column, lines...)
	}
	*page = p.turnToRight()
	_, err := p.addChapter(p.Say(title), column)
	return err
}

func isBreakingSpace(r rune) bool {
	return unicode.IsSpace(r) && !strings.ContainsRune("\u00a0\u2007\u202f", r)
}
