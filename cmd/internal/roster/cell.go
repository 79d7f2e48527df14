package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// pattern compiles its alternatives when they are first needed.
func pattern(alternatives ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?i)" + strings.Join(alternatives, "|")) })
}

// start is pattern for the start of a text, which is far quicker than a ^ in each alternative.
func start(alternatives ...string) func() *regexp.Regexp {
	return pattern("^(" + strings.Join(alternatives, "|") + ")")
}

const (
	group = `class|group|clase|grupo|classe|groupe|klasse|gruppe`
	label = `(` + group + `|year|period|room|term|school|teacher|subject|course|total|exported|printed|` +
		`班级|班級|班主任|导师|導師|curso|colegio|tutora?|profesora?|fecha|école|année scolaire|enseignante?|professeure?|` +
		`effectif|schule|schuljahr|(klassen)?lehrer(in)?|klassenleitung|datum|stand)`
	pupils  = `students|pupils|alumn[oa]s|élèves|schüler(innen)?`
	numeral = `[\d０-９一二三四五六七八九十]+`
)

var (
	// A title is known by its whole form, never by a word that a name may hold.
	title = start(
		`(`+label+`|grade|date|((total|number of) )?(`+pupils+`)) *[:：]`, `#+ +\pL`,
		`((spring|summer|autumn|fall|winter|maths?) )?(`+label+`|grade|semester) #?[a-z]?\d`,
		`(`+group+`) [a-z]$`, `(total|boys|girls|niños|niñas|garçons|filles|jungen|mädchen)$`,
		`\d+(st|nd|rd|th)? (grade|period|`+pupils+`)$`, `page \d+ of \d+$`, `(exported|generated) (on|by) `,
		`list[ae] (des?|de la) (`+group+`|`+pupils+`)( |$)`, `(klassen|schüler|namens)liste( |$)`,
		`(classe (de )?)?(cp|c[em][12]|[3-6](e|ème))( [a-z\d])?$`, `\d\.?[º°]( de)?( primaria| eso)?( ?[a-z])?$`,
		`[高初国國小]?`+numeral+`年[级級]`, `[高初]?[（(]?`+numeral+`(`+numeral+`|[年甲乙丙丁忠孝仁愛（）() ])*班$`,
		`[\d-]{3,}[学學]年`, `共.*`+numeral+` *人$`, `第.+[组組]$`, `[合总總][计計]`)
	// These may start with anything, and so are slow to try.
	titleEnd = pattern(`^[^ ]+( [^ ]+)?[:：]$`, `['’]s? class( |$)`, `(^| )class (list|roster|register)( |$)`,
		`..名[单單册冊]$`)
	// Above a header, a word of school life or a year is enough; but not a word that is also a surname.
	preamble = pattern(`(^|[^\pL])(school|academy|college|primary|term|semester|roster|students|pupils|teacher|maths?|`+
		`generated|report|colegio|escuela|institut[oe]|ceip|ies|école|collège|lycée|\pL*schule|gymnasium)($|[^\pL])`,
		`\b`+label+` \d`, `^\d+[^\d.)、 ]`, `\d{4}`, `[:：]`, `.{4}班$`, `年[级級]`,
		`..([学學][校期]|[小中][学學]|[国國][小中]$)`)
	labelCell = start(label + `$`)
	// Gradebooks have such rows among their pupils.
	summary = start(`(total|date|points|points possible|max(imum)? points|out of|(class )?average)$`,
		`(nota media|promedio|moyenne( de (la )?classe)?|(klassen|noten)?durchschnitt)$`, `(平均分?|[满滿]分|[合总總][计計])$`)

	markupStart = start(`<(\?xml|html|!doctype)`)
	markupLine  = start(`"?sep=.{0,2}$`, "```", `[^\pL\pN?\x{FFFD}]*$`)
	nameLabels  = pattern(`^[-*•·–] +`, `^[(（#]?[\d０-９]+([.,)）、．:：] *| +-? *)`, `,? *[<(]?[^ ]+@[^ ]+$`)
	// What stands before a pupil's name, or between two on a line.
	groupLabel = start(`(table|group|team|row|grupo|groupe|gruppe) (\d+|[a-z]) ?: +`, `[a-z]\) +`)
	between    = pattern(`、`, ` \d+[.)] `, ` ?<[^ ]+@[^ ]+>[,;] `)
	bracketed  = pattern(`[(（][^)）]*[)）]`)
)

// longest is the most bytes of a title or a label that patterns are tried on.
const longest = 200

func isTitle(text string) bool {
	text = strings.ToLower(text[:min(len(text), longest)])
	if hasGroupLabel(text) {
		return false
	}
	return title().MatchString(text) ||
		(strings.ContainsAny(text, ":：名") || strings.Contains(text, "class")) && titleEnd().MatchString(text)
}

func hasGroupLabel(text string) bool {
	return strings.ContainsAny(text, ":)") && groupLabel().MatchString(text)
}

func isSummary(text string) bool { return len(text) < longest && summary().MatchString(text) }

// isPreamble reports whether a row reads like the title of a table, or like "Teacher, Ms Ray".
func isPreamble(r row) bool {
	first := r.filled[0][:min(len(r.filled[0]), longest)]
	if len(r.filled) == 1 && preamble().MatchString(first) || len(r.filled) > 1 && labelCell().MatchString(first) {
		return true
	}
	return isTitle(first) || !slices.ContainsFunc(r.filled, startsAsName)
}

// withoutLabels removes a bullet, number or group before a name, and an e-mail address after it.
func withoutLabels(cell string) string {
	if hasGroupLabel(cell) {
		cell = groupLabel().ReplaceAllString(cell, "")
	}
	first, _ := utf8.DecodeRuneInString(cell)
	if unicode.IsLetter(first) && !strings.Contains(cell, "@") || len(cell) > longest || isTitle(cell) {
		return cell
	}
	if bare := strings.TrimLeft(cell, "0123456789"); isChinese(bare) && utf8.RuneCountInString(bare) > 1 {
		return bare
	}
	if bare := nameLabels().ReplaceAllString(cell, ""); strings.ContainsFunc(bare, unicode.IsLetter) {
		return bare
	}
	return cell
}

// isWord reports whether a cell has letters, and outside brackets no digit or @.
func isWord(cell string) bool {
	cell = withoutLabels(cell)
	if strings.ContainsAny(cell, "(（") {
		cell = bracketed().ReplaceAllString(cell, "")
	}
	return strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsLetter(r) || r == '?' }) &&
		!strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsDigit(r) || r == '@' }) &&
		(!strings.HasSuffix(cell, "班") || !isTitle(cell))
}

func startsAsName(cell string) bool {
	first, _, _ := strings.Cut(withoutLabels(strings.TrimSpace(cell)), " ")
	return isWord(first)
}

func isHan(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }

// isChinese reports whether a text is all Chinese characters, and the dots between a name's parts.
func isChinese(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return !isHan(r) && !strings.ContainsRune("·‧•・．", r)
	})
}

// chineseNames returns the names of a line such as "张伟 王小明", or nil if it is not one.
func chineseNames(cell string) []string {
	words := strings.Fields(cell)
	if every(words, func(word string) bool { return isChinese(word) && utf8.RuneCountInString(word) > 1 }) {
		return words
	}
	return nil
}

// namesIn returns the name in a cell, or the several that "、", numbers or addresses part,
// or spaces if the list is spaced.
func namesIn(cell string, spaced bool) []string {
	var names []string
	for _, name := range between().Split(cell, -1) {
		name = strings.TrimSpace(name)
		before, after, _ := strings.Cut(name, " ")
		switch several := chineseNames(name); {
		case name == "":
		case several != nil && spaced:
			names = append(names, several...)
		case utf8.RuneCountInString(before) == 1 && isChinese(before+after): // spaced out to line up with longer names
			names = append(names, before+after)
		default:
			names = append(names, name)
		}
	}
	return names
}

var questionMarks = pattern(`\?[?\pL]`, `\p{Han}\?`)

// isGarbled reports whether a name was spoilt before it was saved: its letters
// replaced by question marks, or its UTF-8 taken for Windows-1252.
func isGarbled(name string) bool {
	if strings.ContainsRune(name, utf8.RuneError) || strings.ContainsFunc(name, unicode.IsControl) ||
		strings.Contains(name, "?") && questionMarks().MatchString(name) {
		return true
	}
	bytes, err := charmap.Windows1252.NewEncoder().String(name)
	return err == nil && bytes != name && utf8.ValidString(bytes)
}
