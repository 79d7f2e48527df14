package roster

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A credit is how much a reading looks like a list of names.
type credit uint8

const (
	odd      credit = iota // it has characters, or runs of them, that names do not
	possible               // Chinese characters, but any bytes may give those
	likely                 // and the one Chinese name starts with a surname
	convincing
)

// detect reads data in each encoding, and takes a reading only if it stands out.
func detect(data []byte) ([]string, error) {
	type rated struct {
		Reading
		credit credit
	}
	var all []rated
	failure := errors.New("the list of names is in none of UTF-8, UTF-16, Windows-1252, GBK and Big5: save it as CSV UTF-8")
	if utf8.Valid(data) {
		l, err := readAs(data, UTF8)
		if err != nil || !mayBeChance(data, l) {
			return l.names, err
		}
		all = append(all, rated{Reading{UTF8, l.names}, possible})
	}
	for _, e := range []Encoding{Windows1252, GBK, Big5} {
		l, err := readAs(data, e)
		var layout layoutError
		switch {
		case errors.As(err, &layout), errors.Is(err, errNotText):
			failure = err
		case err != nil:
		case e == Windows1252:
			all = append(all, rated{Reading{e, l.names}, westernCredit(l)})
		default:
			all = append(all, rated{Reading{e, l.names}, chineseCredit(l)})
		}
	}
	slices.SortStableFunc(all, func(a, b rated) int { return cmp.Compare(b.credit, a.credit) })
	if len(all) == 0 || all[0].credit == odd && errors.As(failure, new(layoutError)) {
		return nil, failure
	}
	best := all[0]
	rival := func(r rated) bool {
		return !slices.Equal(r.Names, best.Names) && (r.credit == convincing || r.Encoding == UTF8 || r.credit > odd && best.credit == likely)
	}
	if best.credit >= likely && !slices.ContainsFunc(all, rival) {
		return best.Names, nil
	}
	doubt := &DoubtError{}
	for _, r := range all {
		doubt.Readings = append(doubt.Readings, r.Reading)
	}
	return nil, doubt
}

// mayBeChance reports whether a list that is valid UTF-8 may be GBK all the
// same. Only one of a name or two can be.
func mayBeChance(data []byte, l list) bool {
	if len(data) > 64 || !slices.ContainsFunc(l.names, isTwoByte) {
		return false
	}
	gbk, err := readAs(data, GBK)
	return err == nil && chineseCredit(gbk) >= likely || slices.ContainsFunc(l.names, mixesScripts)
}

// isTwoByte reports whether each character of a name takes two bytes in UTF-8, as all do in GBK.
func isTwoByte(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return utf8.RuneLen(r) != 2 })
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// isChinese reports whether a name is all Chinese characters, or those and the dots between a name's parts.
func isChinese(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !isHan(r) && !strings.ContainsRune("·‧•・．", r) })
}

// mixesScripts reports whether a name has only two-byte characters, and they are not letters of one alphabet.
func mixesScripts(name string) bool {
	if !isTwoByte(name) {
		return false
	}
	for _, script := range []*unicode.RangeTable{unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Hebrew, unicode.Arabic} {
		if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.Is(script, r) }) {
			return false
		}
	}
	return true
}

// isDamaged reports whether a name was garbled before it was saved: its
// characters replaced by question marks, or its UTF-8 taken for Windows-1252.
func isDamaged(name string) bool {
	if strings.ContainsRune(name, utf8.RuneError) || strings.Contains(name, "??") {
		return true
	}
	runes := []rune(name)
	for i, r := range runes {
		if r == '?' && (i+1 < len(runes) && unicode.IsLetter(runes[i+1]) || i > 0 && isHan(runes[i-1])) {
			return true
		}
	}
	if isASCII(name) {
		return false
	}
	bytes, err := charmap.Windows1252.NewEncoder().String(name)
	return err == nil && utf8.ValidString(bytes)
}

func westernCredit(l list) credit {
	for _, name := range l.names {
		for word := range strings.FieldsSeq(name) {
			if !isASCII(word) && isOddWestern([]rune(word)) {
				return odd
			}
		}
	}
	return convincing
}

// isOddWestern reports whether a word looks like another encoding read as Windows-1252.
func isOddWestern(word []rune) bool {
	accented := 0 // in a row
	for i, r := range word {
		if r < utf8.RuneSelf {
			accented = 0
			continue
		}
		accented++
		afterSmall := i > 0 && unicode.IsLower(word[i-1])
		beforeSmall := i+1 < len(word) && unicode.IsLower(word[i+1])
		switch {
		case strings.ContainsRune("‘’“”–—´·", r):
			// Mac Roman has its accented letters here.
			if afterSmall && (beforeSmall && (i > 2 || r == '–') || !strings.ContainsRune("’”–", r)) {
				return true
			}
		case !unicode.Is(unicode.Latin, r) || strings.ContainsRune("ªºƒ", r), unicode.IsUpper(r) && afterSmall,
			accented > 2, accented == 2 && len(word) == 2:
			return true
		case strings.ContainsRune("ýþðÝÞÐ", r), r == 'ì' && beforeSmall, accented == 2 && word[i-1] == 'ø':
			return true // the code pages for Turkish and Czech have common letters here
		}
	}
	return false
}

func chineseCredit(l list) credit {
	names, surnamed := 0, 0
	for _, name := range l.names {
		if isASCII(name) {
			continue
		}
		if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf && !isHan(r) && !unicode.IsPunct(r) }) {
			return odd
		}
		names++
		// Accented Latin letters turn into single Chinese characters, so a name needs two.
		if run := longestHanRun(name); len(run) > 1 && strings.ContainsRune(surnames, run[0]) {
			surnamed++
		}
	}
	switch {
	case l.chineseHeader, names == 0, surnamed > 1 && 3*surnamed >= 2*names, surnamed > 4 && 2*surnamed >= names:
		return convincing
	case surnamed == 1 && names == 1:
		return likely
	}
	return possible
}

func longestHanRun(name string) []rune {
	longest := ""
	for run := range strings.FieldsFuncSeq(name, func(r rune) bool { return !isHan(r) }) {
		if len(run) > len(longest) {
			longest = run
		}
	}
	return []rune(longest)
}

// surnames holds the first characters of the commonest Chinese family names, in both scripts.
const surnames = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖萧蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈" +
	"姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾賈夏韦韋付傅方白邹鄒孟熊秦邱江尹薛闫阎閻段雷侯龙龍史陶黎贺賀顾顧毛郝龚龔邵万萬钱錢严嚴覃武戴莫孔向汤湯常温溫康施文牛樊" +
	"葛邢安齐齊易乔喬伍庞龐颜顏倪庄莊聂聶章鲁魯岳翟殷詹申耿关關兰蘭焦俞左柳甘祝包宁尚符舒阮柯纪紀梅童凌毕畢单季裴霍涂成苗谷盛曲翁冉骆駱蓝藍路游辛欧歐司诸諸" +
	"洪赖賴简簡连連卓古巫官"
