package roster_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"example.com/magicsquare.git/cmd/internal/roster"
)

// lists maps names, parted by "/", to ways of keeping them.
var lists = map[string][]string{
	"Ann Lee/José Núñez/Tom Page": {
		"Ann Lee\nJosé Núñez\nTom Page", "\ufeff  Ann  Lee \r\n\r\nJose\u0301\u00a0Núñez\u200b\r\nTom Page\r\n", "Ann Lee\rJosé Núñez\rTom Page\r",
		"Name\nAnn Lee\nJosé Núñez\nTom Page", "Class 4B\n\nAnn Lee\nJosé Núñez\nTom Page\nTotal: 3", "Ms Ray's class\nAnn Lee\nJosé Núñez\nTom Page",
		"Group 1\nAnn Lee\nJosé Núñez\nGroup 2\nTom Page", "1. Ann Lee\n2) José Núñez\n03 Tom Page", "- Ann Lee\n• José Núñez\n* Tom Page",
		"Ann Lee, José Núñez, Tom Page", "Ann Lee;José Núñez;Tom Page",
		"Ann Lee <a@example.com>\nJosé Núñez <j@example.com>\nTom Page", "Ann Lee,\nJosé Núñez,\nTom Page",
		"Ann,Lee\nJosé,Núñez\nTom,Page", "1\tAnn\tLee\tF\t4B\n2\tJosé\tNúñez\tM\t4B\n3\tTom\tPage\tM\t4B",
		"S01,Ann Lee,a@example.com\nS02,José Núñez,j@example.com\nS03,Tom Page,t@example.com", "Spring term 2025,,\n,,\n1,Ann,Lee\n2,José,Núñez\n3,Tom,Page",
		"First Name,Last Name\nAnn,Lee\nJosé,Núñez\nTom,Page", "sep=;\nSurname;Forename;Class\nLee;Ann;4B\nNúñez;José;4B\nPage;Tom;4B",
		"Oak School,,\nTeacher,Ms Ray,\n,,\nID,Parent name,Student's name\n1,Sue Lee,Ann Lee\n2,Eva Núñez,José Núñez\n3,Jo Page,Tom Page\n,,\nTotal,3,",
		"Name,Surname\nAnn,Lee\nJosé,Núñez\nTom,Page", "Name;Vorname\nLee;Ann\nNúñez;José\nPage;Tom", "Student,first_name,last_name\n1,Ann,Lee\n2,José,Núñez\n3,Tom,Page",
		"Full name,First name\nAnn Lee,Ann\nJosé Núñez,José\nTom Page,Tom", "\"No.\",\"Name\",\"Notes\"\n\"1\",\"Ann Lee\",\"one,\ntwo\"\n2,José Núñez,\n3,Tom Page,",
		"| No | Name |\n|---|---|\n| 1 | Ann Lee |\n| 2 | José Núñez |\n| 3 | Tom Page |", "No  Name        Class\n1   Ann Lee     4B\n2   José Núñez  4B\n3   Tom Page    4B",
		"No,Kid,Age\n1,Ann Lee,9\n2,José Núñez,9\n3,Tom Page,9", "```csv\nAnn Lee\x00\nJosé Núñez\nTom Page\n```\n",
		"Name,Age\nAnn Lee,9\nJosé Núñez,9\nName,Age\nTom Page,9", "First name, Last name\nAnn, Lee\nJosé, Núñez\nTom, Page",
	},
	"Lee, Ann/de la Cruz, Ana María/Cher": {
		"Lee, Ann\nde la Cruz, Ana María\nCher", "Name\nLee, Ann\nde la Cruz, Ana María\nCher", "\"Lee, Ann\",4B\n\"de la Cruz, Ana María\",4B\nCher,4B",
		"1\tLee, Ann\n2\tde la Cruz, Ana María\n3\tCher", "\"Lee, Ann\"\n\"de la Cruz, Ana María\"\nCher",
	},
	"张伟/王小明/欧阳娜": {
		"张伟\n王小明\n欧阳娜", "三年级二班\n张　伟\n王小明\n欧阳娜\n共3人", "张伟、王小明、欧阳娜", "张伟，王小明，欧阳娜", "张伟 王小明 欧阳娜", "1、张伟\n2.王小明\n3欧阳娜",
		"三年级名单,,\n学号,姓 名,性别\n1,张伟,男\n2,王小明,男\n3,欧阳娜,女", "名,姓\n伟,张\n小明,王\n娜,欧阳", "First name,Last name\n伟,张\n小明,王\n娜,欧阳",
		"张,伟\n王,小明\n欧阳,娜", "1,张伟,男,二班\n2,王小明,男,二班\n3,欧阳娜,女,二班", "序号,姓名,序号,姓名\n1,张伟,3,欧阳娜\n2,王小明,,",
		"座號 姓名 性別\n1 张伟 男\n2 王小明 男\n3 欧阳娜 女", "家长姓名,学生姓名 Name\n张大,张伟\n王大,王小明\n欧阳大,欧阳娜",
	},
	"Ann/Bo/Ann":                   {"Ann\nBo\nAnn", "Ann,4B\nBo,4B\nAnn,4C"},
	"Ann Child/Tom Last":           {"Ann,Child\nTom,Last"},
	"Ann/Bo/Cy/Li, Jr.":            {"Ann\nBo\nCy\nLi, Jr."},
	"Ann Lee/Bo Wu/Cy Ng/Di Ho":    {"Ann Lee,Red\nBo Wu,Red\nCy Ng,Blue\nDi Ho,Blue"},
	`"Bobby" Ray/Ann <b>&{nb}\/Cy`: {`"Bobby" Ray` + "\n" + `Ann <b>&{nb}\` + "\nCy"},
	"Group 1/Group 2":              {"Group 1\nGroup 2"},
	"1/2/3":                        {"1\n2\n3"},
	"Иван/Ζωή/Nguyễn Thị Ánh":      {"Иван\nΖωή\nNguyễn Thị Ánh"},
}

func TestReadsListsAsTeachersKeepThem(t *testing.T) {
	for want, texts := range lists {
		for _, text := range texts {
			if names, err := roster.Read([]byte(text), roster.Detect); strings.Join(names, "/") != want {
				t.Errorf("%q\n got %q, %v", text, names, err)
			}
		}
	}
}

func saved(t *testing.T, as encoding.Encoding, names ...string) []byte {
	t.Helper()
	data, err := as.NewEncoder().Bytes([]byte(strings.Join(names, "\r\n") + "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDetectsEncodings(t *testing.T) {
	western := []string{"Zoë Müller", "Seán O’Brien", "François Gonçalves", "Søren Åberg", "João Conceição"}
	simplified, traditional := []string{"张伟", "王喆", "李娜", "Tom"}, []string{"陳怡君", "許功蓋", "林志豪"}
	for _, c := range []struct {
		as    encoding.Encoding
		named roster.Encoding
		names []string
	}{
		{unicode.UTF8BOM, roster.UTF8, simplified}, {charmap.Windows1252, roster.Windows1252, western}, {charmap.Windows1252, roster.Windows1252, []string{"Müller", "Günther"}},
		{simplifiedchinese.GBK, roster.GBK, simplified}, {simplifiedchinese.GBK, roster.GBK, traditional}, {traditionalchinese.Big5, roster.Big5, traditional},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), roster.UTF16, western}, {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), roster.UTF16, simplified},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), roster.UTF16, traditional}, {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), roster.UTF16, western},
	} {
		for _, e := range []roster.Encoding{roster.Detect, c.named} {
			if names, err := roster.Read(saved(t, c.as, c.names...), e); !slices.Equal(names, c.names) {
				t.Errorf("%v as %v: got %q, %v", c.as, e, names, err)
			}
		}
	}
}

func TestDoubtShowsTheReadings(t *testing.T) {
	for _, want := range [][]string{{"小明", "小红"}, {"钱伟"}, {"叶一"}} {
		_, err := roster.Read(saved(t, simplifiedchinese.GBK, want...), roster.Detect)
		var doubt *roster.DoubtError
		if !errors.As(err, &doubt) || len(doubt.Readings) < 2 || !strings.Contains(err.Error(), `as gbk: "`+want[0]) {
			t.Errorf("%q: got %v", want, err)
		}
	}
}

func TestOtherEncodingsAreNotGarbledInSilence(t *testing.T) {
	for _, data := range [][]byte{
		saved(t, charmap.Windows1251, "Иван", "Анна"), saved(t, charmap.Windows1250, "Łukasz", "Ola"), saved(t, charmap.Windows1250, "Jan Dvořák"),
		saved(t, charmap.Windows1254, "Ali Yılmaz"), saved(t, charmap.Macintosh, "José", "Ann"), saved(t, charmap.Macintosh, "Eva Muñoz"),
		saved(t, charmap.Macintosh, "Eva García"), saved(t, japanese.ShiftJIS, "山田太郎", "佐藤花子"), saved(t, korean.EUCKR, "김민준", "이서연"),
		[]byte("José\nZo\xeb\n"), []byte("JosÃ©\nAnn\n"), []byte("Ann\n???\n"), []byte("Nguy?n\nAnn"), []byte("Jos\ufffd\nAnn"),
	} {
		if names, err := roster.Read(data, roster.Detect); err == nil {
			t.Errorf("%q read as %q", data, names)
		}
	}
}

// Short lists give detection the least to go on. It may doubt them, but not misread them.
func TestRandomChineseListsAreNeverMisread(t *testing.T) {
	for as, letters := range map[encoding.Encoding][2][]rune{
		simplifiedchinese.GBK:   {[]rune("王李张刘陈杨黄赵吴周徐孙马朱胡郭何谢钱陆卢叶冼邝"), []rune("伟芳娜敏静丽强磊军洋勇艳杰涛明超秀霞平刚梓涵轩浩宇欣怡诗一喆珺")},
		traditionalchinese.Big5: {[]rune("陳林黃張李王吳劉蔡楊許鄭謝洪郭邱曾廖賴徐粘塗"), []rune("家豪志明俊傑建宏淑芬美玲雅婷怡君宗翰冠宇承恩詠晴子品妍宥瑄")},
	} {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 1000 {
			want := make([]string, []int{1, 2, 3, 25}[rng.IntN(4)])
			for i := range want {
				want[i] = string(letters[0][rng.IntN(len(letters[0]))])
				for range 1 + rng.IntN(2) {
					want[i] += string(letters[1][rng.IntN(len(letters[1]))])
				}
			}
			names, err := roster.Read(saved(t, as, want...), roster.Detect)
			if !slices.Equal(names, want) && (len(want) > 3 || !errors.As(err, new(*roster.DoubtError))) {
				t.Errorf("%v %q: got %q, %v", as, want, names, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		data string
		as   roster.Encoding
		want string
	}{
		{"", roster.Detect, "no names"}, {"Name,Class\n,,\n", roster.Detect, "no names"}, {"PK\x03\x04", roster.Detect, "save it as CSV"},
		{"\x00\x00\x01\x00", roster.Detect, "save it as CSV"}, {"Ann\nZo\xeb\n", roster.UTF8, "line 2"}, {"\ufeffAnn", roster.GBK, "in utf-8, not gbk"},
		{"Ann Lee,Bo Wu\nCy Ng,Di Ho", roster.Detect, "columns 1"}, {"学号,性别\n1,男", roster.Detect, "no column of names"}, {"Ann", 99, "not an encoding"},
		{strings.Repeat("Ann\n", 2*roster.MaxNames), roster.Detect, "limit of 100000"}, {strings.Repeat("Ann,", 20000), roster.Detect, "limit of 64 KB"},
	} {
		if names, err := roster.Read([]byte(c.data), c.as); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %q, %v", c.data, names, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, texts := range lists {
		for _, text := range texts {
			f.Add([]byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		names, err := roster.Read(data, roster.Detect)
		if (err == nil) == (len(names) == 0) || slices.ContainsFunc(names, func(name string) bool { return name == "" || strings.ContainsAny(name, "\n\t\ufffd") }) {
			t.Errorf("got %q, %v", names, err)
		}
	})
}
