package roster

import (
	"slices"
	"strings"
	"unicode"
)

// A role is what a column's heading says that it holds.
type role uint8

const (
	unknown role = iota
	other        // a number, a class, an address, somebody else's name
	wholeName
	givenName
	familyName
	secondName // used only if there is no other: a nickname, or a name in English
)

// headings lists the headings of each role, in small letters with no spaces or punctuation.
var headings = [...]string{
	other: " no nr num number id roll rollno seat class form year grade group section room homeroom email mail emailaddress gender sex age dob " +
		"dateofbirth birthday phone notes note score mark level date teacher parent middle middlename username " +
		"序号 序號 编号 編號 学号 學號 座号 座號 班级 班級 班别 班別 年级 年級 性别 性別 备注 備註 电话 電話 邮箱 信箱 成绩 成績 ",
	wholeName: " name names fullname displayname student students pupil pupils child children learner learners namelist " +
		"lastfirst lastnamefirstname surnamefirstname surnameforename firstandlastname firstnamelastname nameofstudent nameofpupil nom nombre " +
		"姓名 名字 学生 學生 中文姓名 中文名 名单 名單 ",
	givenName:  " first firstname firstnames fname given givenname givennames forename forenames christianname prénom prenom vorname 名 ",
	familyName: " last lastname lname surname family familyname nachname apellido apellidos 姓 姓氏 ",
	secondName: " preferredname preferredfirstname nickname knownas englishname 英文名 英文姓名 ",
}

func roleOf(heading string) role {
	if len(heading) > 80 {
		return unknown
	}
	heading = strings.ToLower(strings.NewReplacer("(s)", "", "'s", "", "’s", "").Replace(heading))
	if at := strings.IndexAny(heading, "(（"); at > 0 {
		heading = heading[:at]
	}
	if strings.ContainsFunc(heading, unicode.IsDigit) {
		return unknown
	}
	word := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, heading)
	for _, prefix := range []string{"", "student", "pupil", "child", "learner", "legal", "studentlegal", "学生", "學生", "学员", "學員"} {
		rest, ok := strings.CutPrefix(word, prefix)
		for r, list := range headings {
			if ok && rest != "" && strings.Contains(list, " "+rest+" ") {
				return role(r)
			}
		}
	}
	// A heading in two languages, as in "姓名 Name".
	if chinese := strings.TrimFunc(word, func(r rune) bool { return !isHan(r) }); chinese != word && chinese != "" {
		return roleOf(chinese)
	}
	return unknown
}

// A header is a row of headings, of which at least one is for names.
type header struct {
	cells []string
	roles []role
	known int // how many have a role; 0 if the row is no header
}

func headerOf(row []string) header {
	const widest = 1000
	h := header{cells: row[:min(len(row), widest)]}
	filled, names, plain := 0, false, false
	for col := range h.cells {
		cell := cellAt(row, col)
		r := roleOf(cell)
		h.roles = append(h.roles, r)
		if cell != "" {
			filled++
		}
		if r != unknown {
			h.known++
		}
		if r > other {
			names = true
			plain = plain || strings.Contains(strings.ToLower(cell), "name") || strings.ContainsAny(cell, "姓学學")
		}
	}
	// A pupil may be called Child or Last, so such a word needs others beside it.
	if !names || !plain && h.known < 2 && filled > 1 && !strings.EqualFold(cellAt(row, slices.Index(h.roles, wholeName)), "student") {
		h.known = 0
	}
	return h
}

// findHeader returns the top row with most known headings, and the rows under it.
func (t table) findHeader() (best header, body [][]string) {
	body = t.rows
	for i, row := range t.rows[:min(len(t.rows), topRows)] {
		if h := headerOf(row); h.known > best.known {
			best, body = h, t.rows[i+1:]
		}
	}
	return best, body
}

// names reads the rows under a header.
func (h header) names(body [][]string) []string {
	body = slices.DeleteFunc(slices.Clone(body), func(row []string) bool { return slices.Equal(row, h.cells) })
	for i, row := range body {
		body[i] = h.mended(row)
	}
	columns := func(r role) []int {
		var cols []int
		for col, has := range h.roles {
			// "Student" may stand over numbers.
			if has == r && (h.known == 1 || profileOf(body, col).lettered > 0) {
				cols = append(cols, col)
			}
		}
		return append(cols, -1)
	}
	wholes, given, family := columns(wholeName), columns(givenName)[0], columns(familyName)[0]
	if wholes[0] < 0 && given < 0 {
		given = columns(secondName)[0]
	}
	var names []string
	for _, whole := range wholes {
		// A printed register may set one list in columns side by side.
		if whole != wholes[0] && (whole < 0 || cellAt(h.cells, whole) != cellAt(h.cells, wholes[0])) {
			continue
		}
		for _, row := range body {
			names = append(names, fullName(cellAt(row, whole), cellAt(row, given), cellAt(row, family)))
		}
	}
	return names
}

// mended undoes the split of a name such as "Lee, Ann" that had no quotes round it.
func (h header) mended(row []string) []string {
	col := slices.Index(h.roles, wholeName)
	if col < 0 || len(row) <= len(h.cells) || !strings.HasPrefix(row[col+1], " ") || !isNameLike(tidy(row[col+1])) {
		return row
	}
	return slices.Concat(row[:col], []string{row[col] + "," + row[col+1]}, row[col+2:])
}

// fullName makes one name of a row's columns. Beside only one of the other two,
// a column headed "Name" may hold the missing part.
func fullName(whole, given, family string) string {
	switch {
	case whole == "":
	case given != "" && family == "" && !holdsPart(whole, given):
		family = whole
	case family != "" && given == "" && !holdsPart(whole, family):
		given = whole
	default:
		return whole
	}
	if isChinese(given) && isChinese(family) {
		return family + given
	}
	return strings.TrimSpace(given + " " + family)
}

func holdsPart(whole, part string) bool {
	return strings.Contains(whole, part) && (isChinese(whole) || strings.ContainsAny(whole, " ,"))
}
