package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A list is the names in a text.
type list struct {
	names         []string
	chineseHeader bool // which the wrong encoding would not give
}

func parse(text string) (list, error) {
	t, err := tableOf(text)
	if err != nil {
		return list{}, err
	}
	var l list
	var cells []string
	if h, body := t.findHeader(); h.known > 0 {
		cells = h.names(body)
		for col, r := range h.roles {
			l.chineseHeader = l.chineseHeader || r != unknown && len(longestHanRun(h.cells[col])) > 0
		}
	} else if len(t.rows) > 0 {
		if cells, err = t.unheadedNames(); err != nil {
			return list{}, err
		}
	}
	for _, cell := range cells {
		l.names = append(l.names, namesInCell(cell)...)
	}
	switch l.names = withoutRemarks(l.names); {
	case len(l.names) == 0:
		return list{}, layoutError("the list has no names")
	case len(l.names) > MaxNames:
		return list{}, errTooMany
	}
	return l, nil
}

// searchedBytes bounds the text that a pattern is tried on.
const searchedBytes = 200

var labels = sync.OnceValue(func() *regexp.Regexp {
	const (
		bullet = `^[-*•·–] +`
		number = `^[(（#]?[\d０-９]+(?:[.)）、．:：] *| +-? *)`
		email  = ` *[<(]?[^ ]+@[^ ]+$`
	)
	return regexp.MustCompile(bullet + "|" + number + "|" + email)
})

// withoutLabels removes a bullet or number before a name, and an e-mail address after it.
func withoutLabels(cell string) string {
	cell = strings.Trim(cell, ",; ")
	if first, _ := utf8.DecodeRuneInString(cell); unicode.IsLetter(first) && !strings.Contains(cell, "@") || len(cell) > searchedBytes {
		return cell
	}
	if bare := strings.TrimLeft(cell, "0123456789"); isChinese(bare) && isNameLike(bare) && !isTitle(bare) {
		return bare
	}
	if bare := labels().ReplaceAllString(cell, ""); strings.ContainsFunc(bare, unicode.IsLetter) {
		return bare
	}
	return cell
}

// namesInCell returns one name, or the several of a Chinese list typed along a line.
func namesInCell(cell string) []string {
	var names []string
	for part := range strings.SplitSeq(withoutLabels(cell), "、") {
		words := strings.Fields(part)
		joined := strings.Join(words, "")
		short := slices.ContainsFunc(words, func(word string) bool { return utf8.RuneCountInString(word) == 1 })
		switch {
		case joined == "":
		case isChinese(joined) && short && len(words) == 2:
			names = append(names, joined) // spaced out to line up with names of three characters
		case isChinese(joined) && !short && len(words) > 2:
			names = append(names, words...)
		default:
			names = append(names, strings.Join(words, " "))
		}
	}
	return names
}

var titleWords = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)[:：]|^#|\b(?:class|classes|year|grade|group|period|room|school|term|semester|roster|register|list|` +
		`students|pupils|maths?|total|exported|printed|generated|report|page)\b|..班$|年[级級]|名[单單册冊]|[学學][校期年]|..(?:[小中][学學]|[国國][小中])$|[合总總共][计計]|^共.*人|^第.+[组組]$`)
})

// isTitle reports whether text reads like a title, a heading or a footnote.
func isTitle(text string) bool {
	match := strings.ToLower(titleWords().FindString(text[:min(len(text), searchedBytes)]))
	// These two are also family names.
	return match != "" && (match != "page" && match != "list" || !isNameLike(text) || strings.Contains(strings.ToLower(text), "name"))
}

// withoutRemarks drops the headings and footnotes among names. If most look
// like those, as in a list of groups, they are the names.
func withoutRemarks(names []string) []string {
	kept := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return (!isNameLike(name) || !isASCII(name) || strings.ContainsAny(name, ":#") || strings.EqualFold(name, "total")) && isTitle(name)
	})
	if 2*len(kept) < len(names) {
		return names
	}
	return kept
}
