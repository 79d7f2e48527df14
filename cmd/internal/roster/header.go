package roster

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A role is what a heading says that its column holds.
type role uint8

const (
	unknown role = iota
	other        // a number, a class, an address
	wholeName
	givenName
	familyName
	secondFamilyName
	nickname // serves only if there is no other name
)

// A heading's trust is how sure it is to be one.
type trust uint8

const (
	weak     trust = iota // a pupil may be called so
	probable              // a rare surname, or a cell in a column of roles
	certain
)

type heading struct {
	role  role
	trust trust
}

var headings = sync.OnceValue(func() map[string]heading {
	all := map[string]heading{}
	for h, list := range map[heading]string{
		{other, weak}: "no,nr,num,number,id,roll,roll no,seat,class,form,year,grade,group,section,room,homeroom," +
			"email,e mail,email address,gender,sex,age,dob,date of birth,birthday,phone,notes,note,score,mark,level," +
			"date,teacher,parent,middle,middle name,username,序号,序號,编号,編號,学号,學號,座号,座號,班级,班級,班别,班別," +
			"年级,年級,性别,性別,备注,備註,电话,電話,邮箱,信箱,成绩,成績," +
			"nº,curso,grupo,nivel,sexo,classe,groupe,niveau,sexe,klasse,gruppe,geschlecht",
		{wholeName, certain}: "name,names,full name,display name,name list,last first,last name first name," +
			"surname first name,surname forename,first and last name,first name last name,name of student," +
			"name of pupil,nom complet,nom prénom,nom et prénom,nom de l élève,nombre completo,nombre y apellidos," +
			"apellidos y nombre,nome completo,imię i nazwisko,họ và tên,họ tên,фио,姓名,名字,中文姓名,中文名,名单,名單," +
			"氏名,名前,이름,성명,nom prenom,prénom nom,prénom et nom,apellidos nombre,nombre del alumno,name vorname," +
			"nachname vorname,vorname name,vorname nachname,vor und nachname,schülername",
		{wholeName, probable}: "student,students,pupil,pupils,children,learner,learners,nom,élève,élèves,nombre," +
			"alumno,alumna,alumnos,estudiante,schüler,schülerin,nome,aluno,naam,leerling,学生,學生," +
			"noms,eleve,eleves,alumnas,alumnado,estudiantes,schülerinnen,namen",
		{wholeName, weak}: "child",
		{givenName, certain}: "first name,first names,fname,given name,given names,forename,forenames,christian name," +
			"prénom,prenom,vorname,nombres,voornaam,imię,имя,名," +
			"prénoms,prenoms,prénom 1,prénom usuel,vornamen,rufname",
		{givenName, weak}: "first,given",
		{familyName, certain}: "last name,lname,surname,family name,nom de famille,nachname,familienname,apellido," +
			"apellidos,primer apellido,apellido 1,apellido paterno,cognome,sobrenome,achternaam,nazwisko,фамилия,姓,姓氏," +
			"1er apellido,1º apellido,zuname",
		{familyName, weak}:          "last,family",
		{secondFamilyName, certain}: "segundo apellido,apellido 2,2º apellido,apellido materno",
		{nickname, certain}:         "preferred name,preferred first name,nickname,known as,english name,英文名,英文姓名",
	} {
		for words := range strings.SplitSeq(list, ",") {
			all[words], all[strings.ReplaceAll(words, " ", "")] = h, h
		}
	}
	return all
})

// headingOf looks up a whole cell. Case, punctuation, a remark in brackets, a second gender as in
// "Alumno/a", and an owner such as "Student's" or "de l'élève" make no difference.
func headingOf(cell string) heading {
	if len(cell) > 80 {
		return heading{}
	}
	cell = strings.ToLower(cell)
	if at := strings.IndexAny(cell, "(（"); at > 0 {
		cell = cell[:at]
	}
	if at := strings.LastIndexAny(cell, "/*:"); at > 0 && slices.Contains(genderEndings, cell[at+1:]) {
		cell = cell[:at]
	}
	words := strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return word == "s" && len(words) > 2 })
	key := strings.Join(words, " ")
	if strings.ContainsFunc(key, isHan) { // spaced out, as in "姓 名", or in two languages, as in "姓名 Name"
		latin := strings.TrimFunc(key, func(r rune) bool { return isHan(r) || r == ' ' })
		if latin != "" && (strings.ContainsFunc(latin, isHan) || !isHeading(latin)) {
			return heading{}
		}
		key = strings.ReplaceAll(strings.Replace(key, latin, "", 1), " ", "")
	}
	for _, owner := range ownersBefore {
		rest, owned := strings.CutPrefix(key, owner)
		if h, ok := headings()[strings.TrimPrefix(strings.TrimSpace(rest), "legal ")]; owned && ok {
			return h
		}
	}
	for _, owner := range ownersAfter {
		if rest, owned := strings.CutSuffix(key, owner); owned {
			return headings()[rest]
		}
	}
	return heading{}
}

var (
	genderEndings = []string{"a", "as", "in", "-in", "innen", "-innen"}
	ownersBefore  = []string{"", "student", "pupil", "child", "learner", "legal", "学生", "學生", "学员", "學員"}
	ownersAfter   = []string{" de l élève", " de l eleve", " de l enfant", " élève", " eleve", " del alumno", " alumno",
		" del estudiante", " des schülers", " des kindes"}
)

func roleOf(cell string) role    { return headingOf(cell).role }
func isHeading(cell string) bool { return roleOf(cell) != unknown }
func isCertain(cell string) bool { return headingOf(cell).trust == certain }

// headersOf returns the places of the headers among the rows.
func headersOf(rows []row, opts Options) []int {
	var headers []int
	atTop := true
	for i, r := range rows {
		var next row
		if i+1 < len(rows) {
			next = rows[i+1]
		}
		repeats := len(headers) > 0 && slices.Equal(r.filled, rows[headers[len(headers)-1]].filled)
		switch {
		case len(r.filled) == 0:
		case repeats || opts.namedIn(r) || isHeader(r, next, atTop):
			headers, atTop = append(headers, i), atTop && len(r.filled) == 1
		case atTop:
			atTop = isPreamble(r)
		}
	}
	return headers
}

// isHeader reports whether a row has a heading that nobody is called, or "First"
// and "Last". Less will do at the top: a word such as "Student" that the next row
// does not repeat, or two headings, one of them over a number.
func isHeader(r, next row, atTop bool) bool {
	known, overNumber, student := map[string]bool{}, false, false
	for column, cell := range r.cells {
		h, below := headingOf(cell), next.cell(column)
		if h.role != unknown {
			known[strings.ToLower(cell)] = true
			overNumber = overNumber || strings.ContainsFunc(below, unicode.IsDigit) && !startsAsName(below)
			student = student || h.trust == probable && below != cell
		}
	}
	overNumber = overNumber && len(known) > 1 && len(next.filled) > 1 && !isTitle(next.filled[0])
	return slices.ContainsFunc(r.filled, isCertain) || known["first"] && known["last"] ||
		known["given"] && known["family"] || atTop && (student || overNumber) || student && overNumber
}

func (o Options) columns() []string {
	return without(append([]string{o.LevelColumn}, o.NameColumns...), func(column string) bool { return column == "" })
}

// isPosition reports whether a column is given otherwise than by its heading.
func isPosition(column string) bool {
	_, err := strconv.Atoi(column)
	return err == nil || column == EveryCell
}

// namedIn reports whether a row has the headings that the options name, if they name any.
func (o Options) namedIn(r row) bool {
	named := without(o.columns(), isPosition)
	return len(named) > 0 && every(named, func(heading string) bool { return r.columnOf(heading) >= 0 })
}

func (r row) columnOf(heading string) int {
	heading = tidy(heading)
	return slices.IndexFunc(r.cells, func(cell string) bool { return strings.EqualFold(cell, heading) })
}
