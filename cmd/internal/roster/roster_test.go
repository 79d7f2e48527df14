package roster_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/internal/message"
)

// lists maps names, parted by "/", to ways of keeping them.
var lists = map[string][]string{
	"Ann Lee/José Núñez/Tom Page": {
		"Ann Lee\nJosé Núñez\nTom Page",
		"\ufeff  Ann  Lee \r\n\r\nJose\u0301\u00a0Núñez\u200b\r\nTom Page\r\n",
		"Ann Lee\rJosé Núñez\rTom Page\r", "Name\nAnn Lee\nJosé Núñez\nTom Page",
		"Class 4B\n\nAnn Lee\nJosé Núñez\nTom Page\nTotal: 3",
		"Ms Ray's class\nAnn Lee\nJosé Núñez\nTom Page",
		"Group 1\nAnn Lee\nJosé Núñez\nGroup 2\nTom Page", "1. Ann Lee\n2) José Núñez\n03 Tom Page",
		"- Ann Lee\n• José Núñez\n* Tom Page", "Ann Lee, José Núñez, Tom Page",
		"Ann Lee;José Núñez;Tom Page", "Ann Lee <a@example.com>\nJosé Núñez <j@example.com>\nTom Page",
		"Ann Lee,\nJosé Núñez,\nTom Page", "Ann,Lee\nJosé,Núñez\nTom,Page",
		"1\tAnn\tLee\tF\t4B\n2\tJosé\tNúñez\tM\t4B\n3\tTom\tPage\tM\t4B",
		"S01,Ann Lee,a@example.com\nS02,José Núñez,j@example.com\nS03,Tom Page,t@example.com",
		"Spring term 2025,,\n,,\n1,Ann,Lee\n2,José,Núñez\n3,Tom,Page",
		"First Name,Last Name\nAnn,Lee\nJosé,Núñez\nTom,Page",
		"sep=;\nSurname;Forename;Class\nLee;Ann;4B\nNúñez;José;4B\nPage;Tom;4B",
		"Oak School,,\nTeacher,Ms Ray,\n,,\nID,Parent name,Student's name\n1,Sue Lee,Ann Lee\n" +
			"2,Eva Núñez,José Núñez\n3,Jo Page,Tom Page\n,,\nTotal,3,",
		"Name,Surname\nAnn,Lee\nJosé,Núñez\nTom,Page", "Name;Vorname\nLee;Ann\nNúñez;José\nPage;Tom",
		"Student,first_name,last_name\n1,Ann,Lee\n2,José,Núñez\n3,Tom,Page",
		"Full name,First name\nAnn Lee,Ann\nJosé Núñez,José\nTom Page,Tom",
		"\"No.\",\"Name\",\"Notes\"\n\"1\",\"Ann Lee\",\"one,\ntwo\"\n2,José Núñez,\n3,Tom Page,",
		"| No | Name |\n|---|---|\n| 1 | Ann Lee |\n| 2 | José Núñez |\n| 3 | Tom Page |",
		"No  Name        Class\n1   Ann Lee     4B\n2   José Núñez  4B\n3   Tom Page    4B",
		"No,Kid,Age\n1,Ann Lee,9\n2,José Núñez,9\n3,Tom Page,9",
		"```csv\nAnn Lee\x00\nJosé Núñez\nTom Page\n```\n",
		"Name,Age\nAnn Lee,9\nJosé Núñez,9\nName,Age\nTom Page,9",
		"First name, Last name\nAnn, Lee\nJosé, Núñez\nTom, Page",
		"Ann Lee\nJosé Núñez\nName,Class\nTom Page,4B",
		"Ann Lee,4B\nName,Class\nJosé Núñez,4B\nTom Page,4B", "Ann Lee\nName\nJosé Núñez\nTom Page",
		"ID,Name\n1,Ann Lee\n2,José Núñez\nTom Page",
		"Name,Role\nAnn Lee,Student\nJosé Núñez,Student\nTom Page,Student",
		"Names,\nAnn,Lee\nJosé,Núñez\nTom,Page", "Ann Lee,5B\nJosé Núñez,\"\nTom Page,\"",
		"Ann Lee,alee\nJosé Núñez,jnunez\nTom Page,tpage",
		"1, Ann Lee, 4B\n2, José Núñez, 4B\n3, Tom Page, 4B",
		"Class 4B\nAnn Lee, José Núñez, Tom Page", "Student, Age\nAnn Lee, 9\nJosé Núñez, 9\nTom Page, 9",
		"No,Name,House\n1, Ann Lee, Red\n2,José Núñez, Red\n3,Tom Page,Red",
		"Nom;Prénom\nLee;Ann\nNúñez;José\nPage;Tom", "Nombre,Apellidos\nAnn,Lee\nJosé,Núñez\nTom,Page",
		"First,Last,First,Last\nAnn,Lee,Tom,Page\nJosé,Núñez,,",
		"Full name,First name,Last name\nAnn Lee,Annie,Lee\n,José,Núñez\nTom Page,,",
	},
	"Lee, Ann/de la Cruz, Ana María/Cher": {
		"Lee, Ann\nde la Cruz, Ana María\nCher", "Name\nLee, Ann\nde la Cruz, Ana María\nCher",
		"\"Lee, Ann\",4B\n\"de la Cruz, Ana María\",4B\nCher,4B",
		"1\tLee, Ann\n2\tde la Cruz, Ana María\n3\tCher",
		"\"Lee, Ann\"\n\"de la Cruz, Ana María\"\nCher",
	},
	"张伟/王小明/欧阳娜": {
		"张伟\n王小明\n欧阳娜", "三年级二班\n张　伟\n王小明\n欧阳娜\n共3人", "张伟、王小明、欧阳娜", "张伟，王小明，欧阳娜", "张伟 王小明 欧阳娜",
		"1、张伟\n2.王小明\n3欧阳娜", "三年级名单,,\n学号,姓 名,性别\n1,张伟,男\n2,王小明,男\n3,欧阳娜,女", "名,姓\n伟,张\n小明,王\n娜,欧阳",
		"First name,Last name\n伟,张\n小明,王\n娜,欧阳", "张,伟\n王,小明\n欧阳,娜",
		"1,张伟,男,二班\n2,王小明,男,二班\n3,欧阳娜,女,二班", "序号,姓名,序号,姓名\n1,张伟,3,欧阳娜\n2,王小明,,",
		"座號 姓名 性別\n1 张伟 男\n2 王小明 男\n3 欧阳娜 女", "座號 姓名 性別\n1 张 伟 男\n2 王小明 男\n3 欧阳娜 女", "伟,张\n小明,王\n娜,欧阳",
		"家长姓名,学生姓名 Name\n张大,张伟\n王大,王小明\n欧阳大,欧阳娜",
	},
	"Lee, Ann/Wu, Bo": {"Name,Class\nLee, Ann,5B\nWu, Bo,5B", "Lee, Ann,5B\nWu, Bo,5B"},
	"Ana García López/Luis Pérez": {
		"Nombre;Primer apellido;Segundo apellido\nAna;García;López\nLuis;Pérez;",
	},
	"Given Last/Mark Child/Nam No": {
		"Given,Last\nMark,Child\nNam,No", "Given,Family\nGiven,Last\nMark,Child\nNam,No",
	},
	"Mary Ann Smith/John Paul Jones/Tom Lee": {"Mary Ann,Smith\nJohn Paul,Jones\nTom,Lee"},
	`Jo "JJ" Lee/Bo`:                         {`"Jo ""JJ"" Lee"` + "\nBo", `Jo "JJ" Lee` + "\nBo"},
	"Ann/Bo/Ann":                             {"Ann\nBo\nAnn", "Ann,4B\nBo,4B\nAnn,4C"},
	"Ann Child/Tom Last":                     {"Ann,Child\nTom,Last"},
	"Ann/Bo/Cy/Li, Jr.":                      {"Ann\nBo\nCy\nLi, Jr."},
	"Ann Lee/Bo Wu/Cy Ng/Di Ho":              {"Ann Lee,Red\nBo Wu,Red\nCy Ng,Blue\nDi Ho,Blue"},
	`"Bobby" Ray/Ann <b>&{nb}\/Cy`:           {`"Bobby" Ray` + "\n" + `Ann <b>&{nb}\` + "\nCy"},
	"Group 1/Group 2":                        {"Group 1\nGroup 2"},
	"1/2/3":                                  {"1\n2\n3"},
	"Иван/Ζωή/Nguyễn Thị Ánh":                {"Иван\nΖωή\nNguyễn Thị Ánh"},
}

// read returns the names, parted by "/".
func read(data []byte, opts roster.Options) (string, error) {
	list, err := roster.Read(data, opts)
	if err != nil {
		return "", err
	}
	return strings.Join(list.Names(), "/"), nil
}

func columns(names ...string) roster.Options { return roster.Options{NameColumns: names} }

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func reportOf(t *testing.T, data []byte, opts roster.Options) string {
	t.Helper()
	list, err := roster.Read(data, opts)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(list.Report(message.English), "\n") + "\n"
}

func TestReadsListsAsTeachersKeepThem(t *testing.T) {
	for want, texts := range lists {
		for _, text := range texts {
			if got, err := read([]byte(text), roster.Options{}); got != want {
				t.Errorf("%q\n got %q, %v", text, got, err)
			}
		}
	}
}

func TestInAPlainListALineIsAName(t *testing.T) {
	for _, names := range []string{
		"Ana Silva/Mathéo Dubois/José Grade/Tom Lee", "王小明/张学年/李华", "Thabo/Lerato/Given/Sipho",
		"Ana Sofía García López/Brown, Emma/Dubois, François/王小明/" +
			"Müller, Jürgen/O'Brien, Siobhán/Smith, John/Zoë Martin",
		"Nguyễn, An/Nguyễn, Bình/Nguyễn, Hường/Nguyễn, Minh/Trần, Hoa/Trần, Linh/Trần, Nam/王小明",
		"García López, María José/Pérez Ruiz, Juan Carlos/Sánchez Díaz, Ana Sofía/Smith, John/王小明",
		"Ann Lee/King, Jr., Martin/Smith, John", "King, Jr., Martin", "García López, María José",
		"Given/First/Child/Grade/Grade O/Mark/No/Nam E./Nom/Date/Points/Maria Class/Autumn 2",
		"Lee, Ann (5B)/Wu, Bo 5C", "Alumno A/Alumno B", "Anna Schüler/Tim Lehrer/Lista de la Cruz/Media/Eva Klasse",
		"Ann Lee/Student, Test/Bo Wu/Emma 2/Tom Page 2/Jo (Group 2)/Smith,John", "鲁班/王小班/张伟(3班)/山田 太郎/李明2",
	} {
		list, err := roster.Read([]byte(strings.ReplaceAll(names, "/", "\n")), roster.Options{})
		if err != nil || strings.Join(list.Names(), "/") != names || len(list.Report(message.English)) > 1 {
			t.Errorf("%s\n got %+v, %v", names, list, err)
		}
	}
}

func TestTheReportAccountsForEveryLineAndColumn(t *testing.T) {
	for file, want := range map[string]string{
		"two-classes.csv": `Read 3 names: Ann Lee; Bob Marsh; Cara Diaz
Left out line 1, a header: "Name,Class"
Left out line 4, a header: "Name,Gender,Class,Email"
Left out of the names: column 2 ("Class"), column 2 ("Gender"), column 3 ("Class"), column 4 ("Email").
`,
		"gradebook.csv": `Read 3 names: Ann Lee; Bob Marsh; Cara Diaz
Left out line 1, a header: "Last Name,First Name,Email Address,Quiz 1"
Left out line 2, which is about the marks: "Date,,,1-Sep-2026"
Left out line 3, which is about the marks: "Points,,,100"
Left out of the names: column 3 ("Email Address"), column 4 ("Quiz 1").
`,
		"points-possible.csv": `Read 3 names: Lee, Ann; Marsh, Bob; Diaz, Cara
Left out line 1, a header: "Student,ID,Section,Quiz 1"
Left out line 2, which is about the marks: "Points Possible,,,10.00"
Left out of the names: column 2 ("ID"), column 3 ("Section"), column 4 ("Quiz 1").
`,
		"levels.xlsx": `Read 3 names: Ann Lee; Mathéo Dubois; Cara Diaz
Left out line 1, a title or remark: "Class 5B, autumn"
Left out line 3, a header: "No., First name, Last name, Level"
Left out of the names: column 1 ("No."), column 4 ("Level").
`,
	} {
		if got := reportOf(t, sample(t, file), roster.Options{}); got != want {
			t.Errorf("%s:\n%s", file, got)
		}
	}
	want := `Read 1 name: Ann
Left out line 2, which has no name: "----"
Left out the numbers, bullets or e-mail addresses beside names, as on line 4: "1. Ann"
`
	if got := reportOf(t, []byte("\n----\n\n1. Ann"), roster.Options{}); got != want {
		t.Error(got)
	}
}

func TestColumnsCanBeNamed(t *testing.T) {
	const table = "Class 5B\nKid,Kin,House\nAnn,Lee,Red\nBo,Wu,Blue"
	for _, c := range []struct {
		text string
		opts roster.Options
		want string
	}{
		{table, columns("kid"), "Ann/Bo"}, {table, columns("Kin", "1"), "Lee Ann/Wu Bo"},
		{"Name,Nickname\nAnn Lee,Annie", columns("2"), "Annie"}, {"Kid\nAnn\nBo", columns("Kid"), "Ann/Bo"},
		{"Lee, Ann\nWu, Bo", columns("2", "1"), "Ann Lee/Bo Wu"}, {"Name\nLee, Ann", columns("Name"), "Lee, Ann"},
		{"张,伟\n王,小明", columns("1", "2"), "张伟/王小明"}, {"Name\nTotal\nAnn, Bo", columns("all"), "Name/Total/Ann/Bo"},
		{string(sample(t, "seating.tsv")), columns("all"), "Ann/Bob/Cara/Dev/Eve/Finn/Gus/Hal/Ida/Jon/Kit/Leo"},
	} {
		if got, err := read([]byte(c.text), c.opts); got != c.want {
			t.Errorf("%q with %v: got %q, %v", c.text, c.opts, got, err)
		}
	}
}

func TestEachPupilHasALineAndALevel(t *testing.T) {
	want := []roster.Pupil{
		{Name: "Ann Lee", Line: 4, Level: "easy"},
		{Name: "Mathéo Dubois", Line: 5, Level: "Hard"},
		{Name: "Cara Diaz", Line: 6, Level: "medium"},
	}
	for column, data := range map[string][]byte{
		"Level": sample(t, "levels.xlsx"),
		"2":     []byte("\r\n\r\n\r\nAnn Lee, easy\r\nMathéo Dubois, Hard\r\nCara Diaz, medium"),
		"set":   []byte("Name,Set,\"Notes\n\n\"\nAnn Lee,easy\nMathéo Dubois,Hard\nCara Diaz,medium"),
	} {
		list, err := roster.Read(data, roster.Options{LevelColumn: column})
		if err != nil || !slices.Equal(list.Pupils, want) {
			t.Errorf("%s: got %+v, %v", column, list, err)
		}
	}
}

func TestWhatIsUnclearIsRefusedWithWhatSettlesIt(t *testing.T) {
	for _, text := range []string{
		string(sample(t, "seating.tsv")), "Ann Lee,Bo Wu\nCy Ng,Di Ho", "Ann, Bo, Cy\nDi, Ed, Flo", "张伟，王芳\n李娜，刘洋",
		"Mary,Ann,Smith\nTom,Lee\nBo,Wu\nCy,Ng", "Ann Lee,Bo Wu\nCy Ng,\nDi Ho,\nEd Li,",
		"Trần,Văn An\nTrần,Thị Hoa\nLê,Văn Nam\nLê,Thị Linh",
	} {
		_, err := roster.Read([]byte(text), roster.Options{})
		unclear, ok := errors.AsType[*roster.UnclearError](err)
		if !ok || !slices.Equal(unclear.Choices[0].NameColumns, []string{"all"}) {
			t.Fatalf("%q: %v", text, err)
		}
		for _, choice := range unclear.Choices {
			if _, err := roster.Read([]byte(text), choice); err != nil {
				t.Errorf("%q with %v: %v", text, choice, err)
			}
		}
	}
}

func TestNoSheetOrRowOfAWorkbookIsSkippedInSilence(t *testing.T) {
	file := excelize.NewFile()
	_, err := file.NewSheet("5B")
	err = errors.Join(err, file.SetCellStr("Sheet1", "A1", "Read me"),
		file.SetSheetCol("5B", "A1", &[]string{"Name", "Ann", "Bo"}), file.SetRowVisible("5B", 3, false))
	data, saveErr := file.WriteToBuffer()
	if err != nil || saveErr != nil {
		t.Fatal(err, saveErr)
	}
	want := `Read 2 names: Ann; Bo
Left out line 1, a header: "Name"
Left out the sheet "Sheet1": the names are from "5B". To read it, save it as a file of its own.
Hidden rows were read too: 3.
`
	if got := reportOf(t, data.Bytes(), roster.Options{}); got != want {
		t.Error(got)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text, want string
		opts       roster.Options
	}{
		{text: "", want: "no names"}, {text: "Name,Class\n,,\n", want: "no names"},
		{text: "PK\x03\x04", want: "save the list as"}, {text: "\x00\x00\x01\x00", want: "save the list as"},
		{text: "<html><td>Ann", want: "save the list as"}, {text: "学号,性别\n1,男", want: "no column of names"},
		{"Ann\nZo\xeb\n", "line 2", roster.Options{Encoding: "utf-8"}},
		{"Ann,4B\nBo,4B", "from 1 to 2", columns("3")}, {"Ann,4B\nBo,4B", "no header", columns("Kid")},
		{"Name,Class\nAnn,4B", `line 1, "Name,Class"`, columns("Kid")}, {"Ann", "every cell", columns("all", "1")},
		{"Name,Level,Name,Level\nAnn,easy,Bo,hard", "side by side", roster.Options{LevelColumn: "Level"}},
		{text: strings.Repeat("Ann\n", roster.MaxNames+1), want: "limit of 100000"},
		{text: strings.Repeat("Ann,", 20000), want: "limit of 64 KB"},
		{text: strings.Repeat("Ann"+strings.Repeat(",", 149)+"\n", 20000), want: "2000000 cells"},
		{text: strings.Repeat("a", 9<<20), want: "limit of 8 MB"},
	} {
		if got, err := read([]byte(c.text), c.opts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %.40q, %v", c.text, got, err)
		}
	}
}

// Whatever the input, each line with a letter in it is a pupil's or is reported.
func FuzzRead(f *testing.F) {
	for _, texts := range lists {
		for _, text := range texts {
			f.Add(text, "", "")
		}
	}
	f.Add("Class 5B\nKid,Set\nAnn,easy", "kid", "2")
	f.Add("Ann\tBo\nCy\tDi", "all", "")
	f.Fuzz(func(t *testing.T, text, nameColumn, levelColumn string) {
		opts := roster.Options{NameColumns: strings.Fields(nameColumn), LevelColumn: levelColumn}
		list, err := roster.Read([]byte(text), opts)
		if err != nil {
			return
		}
		told := map[int]bool{}
		for _, p := range list.Pupils {
			told[p.Line] = true
			if p.Name == "" || strings.ContainsAny(p.Name, "\n\t\ufffd") {
				t.Errorf("a pupil is called %q", p.Name)
			}
		}
		for _, line := range list.LeftOut {
			told[line.Number] = true
		}
		// Quotes join lines; the others part them, or make the text UTF-16.
		if strings.ContainsAny(text, "\"\r\v\f\u2028\u2029\x00") || text[0] >= 0xfe {
			return
		}
		for i, line := range strings.Split(text, "\n") {
			if strings.ContainsAny(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") && !told[i+1] {
				t.Errorf("line %d, %q, is lost: %+v", i+1, line, list)
			}
		}
	})
}

func TestNoPupilIsJoinedToAnotherOrLostBehindALabel(t *testing.T) {
	for text, want := range map[string]string{
		"Group 1: Ann Lee\nGroup 2: Bo Ray\nCy Dunn": "Ann Lee/Bo Ray/Cy Dunn",
		"Ann Lee <a@x.org>, Bo Ray <b@x.org>":        "Ann Lee/Bo Ray",
		"1. Ann Lee 2. Bo Ray 3. Cy Dunn":            "Ann Lee/Bo Ray/Cy Dunn",
		"Ann Lee,Red\nBo Ray,Blue":                   "Ann Lee/Bo Ray",
		"Ann,Easy\nBo,Hard":                          "Ann/Bo",
		"a) Ann\nb) Bo":                              "Ann/Bo",
	} {
		if got, err := read([]byte(text), roster.Options{}); got != want {
			t.Errorf("%q: %s, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"1\tAnn\t3\tBo\n2\tCy\t4\tDi", "Boys,Girls\nAnn,Bo\nCy,Di", "Group 1\tGroup 2\nAnn\tBo\nCy\tDi",
		"Table 1: Ann, Bo, Cy, Di",
	} {
		got, err := read([]byte(text), roster.Options{})
		if err != nil {
			got, err = read([]byte(text), columns(roster.EveryCell))
		}
		if got != "Ann/Bo/Cy/Di" {
			t.Errorf("%q: %s, %v", text, got, err)
		}
	}
}
