package main

import (
	"encoding/json"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"
)

func TestExactOutput(t *testing.T) {
	const three = "8 1 6\n3 5 7\n4 9 2\n"
	for _, c := range [][2]string{
		{`echo 3 | magicsquare -f plain`, three},
		{`printf '\xef\xbb\xbf3\r\n1\r\nq\r\n5' | magicsquare`, three + "\n1\n"},
		{`echo 3 1 | magicsquare -o a.csv; cat a.csv`, "8,1,6\n3,5,7\n4,9,2\n\n1\n"},
		{`magicsquare -n3 --method Yang-Hui`, "4 9 2\n3 5 7\n8 1 6\n"},
		{`magicsquare 3x3 --start -4 -f tsv`, "3\t-4\t1\n-2\t0\t2\n-1\t4\t-3\n"},
		{`magicsquare 1 --start 010`, "10\n"},
		{`magicsquare 3 --start 0.5 --step 0.5 -f plain`, "4 0.5 3\n1.5 2.5 3.5\n2 4.5 1\n"},
		{`magicsquare 3 --start 1/2 --step 0.5 -f plain`, "4 1/2 3\n3/2 5/2 7/2\n2 9/2 1\n"},
		{`magicsquare 3 -f markdown | magicsquare --grid -`, three},
		{`magicsquare steps 3 --sum 21 --step -1 | tail -3`, " 4 11  6\n 9  7  5\n 8  3 10\n"},
		{`magicsquare 3 | magicsquare check --lang zh_TW | grep -c 對角線`, "1\n"},
		{`magicsquare book --section 4:3 --task mistake -f json | grep -c mistake`, "3\n"},
		{`magicsquare 3 --level easy --key none -f json | grep -c '"answer": *null'`, "1\n"},
		{`printf 'Ann\nBo\n' | magicsquare 3 --level easy --names - | grep Puzzle`,
			"Puzzle 1.1 (Ann)\nPuzzle 2.1 (Bo)\n"},
		{`(echo '// {mine}'; magicsquare 3 --level easy -f json; echo end) | magicsquare --grid - | grep -c ID:`,
			"1\n"},
		{`magicsquare 3 --level easy --strip -o a.pdf --save a.json; magicsquare --grid a.json | grep -c appear`,
			"1\n"},
		{`magicsquare 3 --task arrange | grep Tip`, "Tip: In a 3×3 square the total is three times the centre.\n"},
		{`magicsquare 4 --level hard --no-level --key answers | grep Hard`, "Answer 1: Hard\n"},
		{`magicsquare 3 -o /dev/stdout`, three},
		{`magicsquare 10001 -f plain | head -c 8`, "50015003"},
		{`echo '_ 1 6; 3 5 7; 4 9 _' | magicsquare solve -f plain`, three},
		{`magicsquare --date 2012-03-14 -f plain | head -1`, "14 3 20 12\n"},
	} {
		script, want := c[0], c[1]
		if got := succeed(t, t.TempDir(), script); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", script, got, want)
		}
	}
}

func TestJSONFieldsAndExitCodes(t *testing.T) {
	for _, c := range []struct {
		script, want string
		code         int
	}{
		{`magicsquare 3`, `{"order":3,"sum":15,"cells":[[8,1,6],[3,5,7],[4,9,2]]}`, 0},
		{`magicsquare steps 1`, `{"order":1,"method":"siamese"}`, 0},
		{`echo '4 3 8; 9 5 3; 2 7 6' | magicsquare check`, `{"magic":false,"sum":15,"repeated":[3],"missing":[1],
			"properties":[],"suspects":[{"row":2,"column":3,"is":3,"should":1}]}`, 1},
		{`echo '1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15' | magicsquare check`,
			`{"magic":true,"sum":33,"repeated":[10,14]}`, 0},
		{`echo '1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15' | magicsquare check --distinct`, `{"magic":false}`, 1},
		{`echo '-4 -7 _; _ -5 _; -6 _ -6' | magicsquare solve`,
			`{"result":"one","count":1,"answers":[[[-4,-7,-4],[-5,-5,-5],[-6,-3,-6]]]}`, 0},
		{`echo '3/8 _ _; _ _ 1/4; _ _ _' | magicsquare solve --sum 1`,
			`{"answers":[[["3/8","1/6","11/24"],["5/12","1/3","1/4"],["5/24","1/2","7/24"]]]}`, 0},
		{`echo '_ _ 1 _; _ 4 _ _; 2 _ _ _; _ _ _ 3' | magicsquare solve --all`,
			`{"result":"several","count":2,"assumed":true}`, 0},
		{`magicsquare solve --order 4 --numbers 1..16 --all`, `{"count":7040}`, 0},
		{`magicsquare solve --numbers '5/36 7/36 1/18 5/18 1/12 1/9 2/9 1/6 1/4' --all`, `{"count":8}`, 0},
		{`magicsquare solve --order 3 --sum 25 --kind whole`, `{"result":"none","count":0,"answers":[]}`, 1},
		{`magicsquare solve --order 3 --kind fraction`, `{"result":"infinite"}`, 0},
		{`magicsquare solve --order 4 --kind whole --max 30 --all`, `{"count":100000,"complete":false}`, 2},
	} {
		out := shell(t, t.TempDir(), c.script+" -f json")
		var got, want map[string]json.RawMessage
		if err := json.Unmarshal([]byte(out.stdout), &got); err != nil || out.code != c.code {
			t.Errorf("%s: exit %d, want %d; %v\n%s", c.script, out.code, c.code, err, out.stderr)
			continue
		}
		if err := json.Unmarshal([]byte(c.want), &want); err != nil {
			t.Fatal(err)
		}
		for field, value := range want {
			if compact, _ := json.Marshal(got[field]); string(compact) != string(value) {
				t.Errorf("%s: %s is %s, want %s", c.script, field, compact, value)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for args, wants := range map[string][]string{
		``:     {"no order", "magicsquare 5"},
		`2`:    {"2×2", "--order 3"},
		`0`:    {"order 0", "--order 3"},
		`-5`:   {"order -5", "--order 3"},
		`five`: {`"five" is not a whole number`},
		`x`:    {`"x" is not a whole number`},
		`check a/long/way/down/through/the/folders/of/a/school/year/to/week-3.csv`: {`/week-3.csv"`},
		`slove x`:                         {"did you mean `magicsquare solve`?"},
		`4 --method siamese`:              {"odd order", "--method complement"},
		`4 --method luks`:                 {"did you mean lux?"},
		`4 --blnaks 6`:                    {"did you mean --blanks?"},
		`3 --help=maybe`:                  {"--help", "neither true nor false"},
		`-order 5`:                        {"did you mean --order?"},
		`3 —title x`:                      {"did you mean --title?"},
		`3 --title --key -o a.pdf`:        {"--title needs a value", "--title=--key"},
		`3 --title`:                       {"--title needs a value"},
		`3 --title My square -o a.pdf`:    {`"square" is one argument too many`},
		`3 --order 5`:                     {"given twice"},
		`3 --start NaN`:                   {"--start", "not a number"},
		`3 -o a.jpg`:                      {`".jpg"`, ".png"},
		`3 --seed 1`:                      {"--seed has no effect", "--method random"},
		`3 --per-page 2 -o a.pdf`:         {"--per-page applies only to puzzles"},
		`3 --theme dark`:                  {"--theme applies only to a figure"},
		`3 --explain`:                     {"magicsquare solve"},
		`3 --blanks 3 --same -o a.pdf`:    {"--copies or --names"},
		`3 --blanks 3 --count 2 -o a.png`: {"a-%d.png"},
		`3 --level hard --strip -o a.pdf`: {"easier than its level", "leave out --strip"},
		`3 --sum 25`:                      {"25/3", "--sum 24", "--sum 27"},
		`3 --sum 1 --kind decimal`:        {"--sum 0.9", "--sum 1.2"},
		`book --section 4:easy:4 --task mistake -o a.pdf`: {"4:40"},
		`6 --level expert --count 5000 -o a.png`:          {"%d"},
		`3 --level expert`:                                {"--level hard"},
		`3 --title 한 -o a.pdf`:                            {"--title", "U+D55C", "--font"},
		`3 --font /dev/null -o a.pdf`:                     {"not a TrueType font"},
		`3 --blanks 3 --id ABCD`:                          {"--id"},
		`3 -o no/such/a.png`:                              {"folder does not exist"},
		`3 --blanks 3 -o a.pdf --key-output ./a.pdf`:      {"two outputs"},
		`--date 2003-02-01`:                               {"2003"},
		`check missing.csv`:                               {"missing.csv"},
		`check -f png <<< '1'`:                            {"does not write png"},
		`steps 5 --method random`:                         {"random"},
		`steps 101 -o a.png`:                              {"--order"},
		`book --max 30 -o a.pdf`:                          {"--section"},
		`3 4 --famous luoshu --side-by-side -o a.png`:     {"several orders\n  leave out --famous"},
		`3 --size 8cm -o a.png`:                           {"number of pixels", "283 to 10 cm"},
		`3 --cell 40px --highlight =1,5 -o a.png`:         {`try --highlight "=1,=5"`},
		`--famous durer --multiply`:                       {"--multiply cannot change"},
		// The limits.
		`30001`:                                    {"limit of 30000"},
		`1e999999999`:                              {"limit"},
		`3 --start 1e999999999`:                    {"100 digits"},
		`--numbers 1..99999999999`:                 {"limit"},
		`21 --blanks 3`:                            {"20"},
		`solve --order 21`:                         {"limit of 20"},
		`5 --size 40000 -o a.png`:                  {"pixels"},
		`101 -o a.pdf`:                             {"PNG"},
		`4 --blanks 3 --count 1000 --copies 101`:   {"limit of 100000"},
		`4 --blanks 3 --copies 10001 -o a.pdf`:     {"limit of 10000"},
		`4 --level expert --count 100000 -o a.pdf`: {"10000"},
		`30000 --step 1/1000000007 -o a.png`:       {"pixels"},
		`check /dev/zero`:                          {"64 MB"},
	} {
		folder := t.TempDir()
		got := shell(t, folder, "magicsquare "+args)
		if got.code != 2 || got.stdout != "" || listing(t, folder) != "" ||
			!regexp.MustCompile(`^magicsquare: .+\n(  .+\n)+$`).MatchString(got.stderr) {
			t.Errorf("%s: want exit 2 with just a cause and a fix, got %+v and files %q", args, got, listing(t, folder))
		}
		wantAll(t, args, got.stderr, wants...)
	}
}

func TestRefusalsInChinese(t *testing.T) {
	for args, want := range map[string]string{
		`3 --sum 25 --lang zh-Hans`:                "25/3",
		`--blnaks 6 --lang=zh_TW`:                  "沒有 \"--blnaks\" 這個選項\n  是不是想寫 --blanks？",
		`3 --count many --lang zh-Hans`:            "--count：\"many\" 不是整数",
		`check missing.csv --lang zh-Hans`:         "没有这个文件",
		`3 --level expert --lang zh-Hant`:          "沒有專家級\n  請嘗試 --level easy",
		`3 --lang zh-Hans`:                         "--lang 不起作用",
		`3 --sums=maybe -o a.png --lang zh-Hans`:   "既不是 true",
		`book --section 3:expert:2 --lang zh-Hans`: "难度 hard",
		`101 -o a.pdf --lang zh-Hans`:              "101×101",
	} {
		got := shell(t, t.TempDir(), "magicsquare "+args)
		cause, _, _ := strings.Cut(got.stderr, "\n")
		if got.code != 2 || !strings.Contains(got.stderr, want) ||
			regexp.MustCompile(`[a-z] [a-z]`).MatchString(cause) {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestTheMostBlanksNamedCanBeHad(t *testing.T) {
	for _, order := range []string{"3", "4"} {
		refusal := shell(t, "", "magicsquare "+order+" --seed 1 --blanks $(("+order+"**2-1))")
		offer := regexp.MustCompile(`try --blanks (\d+)`).FindStringSubmatch(refusal.stderr)
		if offer == nil {
			t.Fatalf("order %s: %+v", order, refusal)
		}
		if got := succeed(t, "",
			"magicsquare "+order+" --blanks "+offer[1]+" | tr -cd _ | wc -c"); strings.TrimSpace(got) != offer[1] {
			t.Errorf("order %s: %s blanks, want %s", order, got, offer[1])
		}
	}
}

func TestTheSeedShownRepeatsTheRun(t *testing.T) {
	folder := t.TempDir()
	const sheet = "magicsquare 4 --level medium --count 6 --copies 3 --title 幻方 "
	first := shell(t, folder, sheet+"-o a.pdf")
	seed := regexp.MustCompile(`--seed \d+`).FindString(first.stderr)
	succeed(t, folder, "GOMAXPROCS=1 "+sheet+seed+" -o b.pdf; "+sheet+"-o c.pdf")
	if a := read(t, folder, "a.pdf"); a != read(t, folder, "b.pdf") || a == read(t, folder, "c.pdf") {
		t.Errorf("%q does not repeat the run, or a fresh seed does", seed)
	}
}

func TestAPuzzleComesBackEveryWay(t *testing.T) {
	folder := t.TempDir()
	succeed(t, folder, `
		magicsquare 4 --level hard --kind decimal --seed 3 -o p.txt --key-output key.csv --save p.json
		id=$(sed -n 's/^ID: //p' p.txt | tr A-Z a-z)
		magicsquare solve p.txt -f csv | cmp - key.csv
		magicsquare solve p.json -f csv | cmp - key.csv
		magicsquare solve --id $id -f csv | cmp - key.csv
		magicsquare --id $id -f json | cmp - p.json
		magicsquare --grid p.json | cmp - p.txt
		magicsquare check key.csv --id $id`)
	wrong := shell(t, folder, `magicsquare 4 | magicsquare check --id $(sed -n 's/^ID: //p' p.txt) -f json`)
	if wrong.code != 1 {
		t.Errorf("another square was marked right: %+v", wrong)
	}
	wantAll(t, "marking", wrong.stdout, `"right":false`, `"changed":[{"row":`)
}

func TestHintKeepsTheAnswerBack(t *testing.T) {
	const solve = `echo '_ 1 6; 3 5 7; 4 9 _' | magicsquare solve --sum 15 `
	if hint := succeed(t, "", solve+"--hint"); strings.Count(hint, "\n") != 1 || !strings.Contains(hint, "15 − ") {
		t.Errorf("hint: %s", hint)
	}
	wantAll(t, "explanation", succeed(t, "", solve+"--explain"), "15 − 1 − 6 = 8", "2. ", "8 1 6\n3 5 7\n4 9 2\n")
}

func TestClassSetReadsBack(t *testing.T) {
	need(t, "pdftotext", "qpdf")
	folder := t.TempDir()
	succeed(t, folder, `
		printf 'First name;Last name\r\nZo\xeb;M\xfcller\r\nJos\xe9;Pe\xf1a\r\n' > names.csv
		magicsquare 4 --level easy,hard --count 4 --names names.csv -o class.pdf --key-output key.pdf
		qpdf --check class.pdf; qpdf --check key.pdf`)
	pages := strings.Split(succeed(t, folder, "pdftotext class.pdf -"), "\f")
	if len(pages) != 3 {
		t.Fatalf("%d pages, want 2", len(pages)-1)
	}
	wantAll(t, "page 1", pages[0], "Zoë Müller")
	wantAll(t, "page 2", pages[1], "José Peña")
	wantAll(t, "key", succeed(t, folder, "pdftotext key.pdf -"), "Zoë Müller", "José Peña")
}

func TestVolumeTwoSharesNoAnswer(t *testing.T) {
	folder := t.TempDir()
	succeed(t, folder, `
		magicsquare book --section 4:easy:40 --seed 1 -o one.pdf --save one.json
		magicsquare book --section 4:easy:40 --seed 1 --exclude one.json -o two.json`)
	seen := map[string]bool{}
	for _, name := range []string{"one.json", "two.json"} {
		var saved struct {
			Puzzles []struct{ Answer json.RawMessage }
		}
		if err := json.Unmarshal([]byte(read(t, folder, name)), &saved); err != nil {
			t.Fatal(err)
		}
		for _, p := range saved.Puzzles {
			seen[string(p.Answer)] = true
		}
	}
	if len(seen) != 80 {
		t.Errorf("%d different answers, want 80", len(seen))
	}
}

func TestNumberedFiles(t *testing.T) {
	for args, want := range map[string]string{
		`3 --blanks 3 --count 2 -o '5%s-%02d.svg' --key-output 'k%d.png'`: "5%s-01.svg 5%s-02.svg k1.png k2.png",
		`book --section 3:easy:2 --first-number 9 -o 'p%d.png'`:           "p10-answer.png p10.png p9-answer.png p9.png",
		`3 --blanks 3 --paper a5 --key answers --dpi 30 -o 'page%d.png'`:  "page1.png page2.png",
	} {
		folder := t.TempDir()
		if succeed(t, folder, "magicsquare "+args); listing(t, folder) != want {
			t.Errorf("%s wrote %s, want %s", args, listing(t, folder), want)
		}
	}
}

func TestSizesOfPictures(t *testing.T) {
	for args, want := range map[string]image.Point{
		`3 --size 300x200 --scale 2`:                   {600, 400},
		`3 --level easy --paper letter --size 850`:     {850, 1100},
		`3 --sums --paper letter --landscape --dpi 50`: {550, 425},
	} {
		picture, err := png.DecodeConfig(strings.NewReader(succeed(t, "", "magicsquare -f png "+args)))
		if got := image.Pt(picture.Width, picture.Height); err != nil || got != want {
			t.Errorf("%s: %v, want %v: %v", args, got, want, err)
		}
	}
}

func TestFaultyOwnPuzzlesGetAWarning(t *testing.T) {
	got := shell(t, t.TempDir(), `printf '8 1 6; 3 _ 7; 4 9 2\n\n8 1 6; 3 _ 9; 4 9 2\n\n_ _ _; _ 5 _; _ _ _\n' |
		magicsquare --grid - -o own.pdf`)
	if got.code != 0 || strings.Contains(got.stderr, "puzzle 1") {
		t.Errorf("%+v", got)
	}
	wantAll(t, "warnings", got.stderr, "puzzle 2 has no answer", "puzzle 3 has more than one answer")
}
