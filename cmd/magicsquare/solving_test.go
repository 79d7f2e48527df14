package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestHomework(t *testing.T) {
	const (
		find    = "2x 3 2; _ _ -3; 0 x _"
		anyX    = "x-2 _ 2x-4; x-3 _ _; 2-2x _ _"
		twice   = "x x 6; _ 5 _; _ _ _"
		named   = "v 24 w; 18 x y; 25 z 21"
		everyM  = "m+3 m-4 m+1; m-2 m m+2; m-1 m+4 m-3"
		slipped = "m+3 m-4 m+1; m-2 m m+3; m-1 m+4 m-3"
		product = "1 15 24 14; 12 28 3 5; 21 6 10 4; 20 2 7 18"
	)
	for _, c := range []struct {
		command, text string
		code          int
		want          []string // on either stream
	}{
		{"solve", find, 0, []string{"totals 3.", "x = −1.", "-2  3  2\n 5  1 -3\n 0 -1  4\n"}},
		{"solve -f json", find, 0, []string{`"result":"one"`, `"unknowns":{"x":-1}}`}},
		{"solve --explain", find, 0, []string{"x + 4 = 2x + 5, so x = −1.", "5. Column 2"}},
		{"solve --kind whole", find, 1, []string{"The lines need x = −1.", "−2, which is not a whole number"}},
		{"solve", anyX, 0, []string{"For any x", "totals −3.", " x-2 3-3x 2x-4\n x-3   -1  1-x\n2-2x 3x-5   -x\n"}},
		{"solve -f json", anyX, 0,
			[]string{`"general":[["x-2","-3x+3","2x-4"],["x-3",-1,"-x+1"],["-2x+2","3x-5","-x"]]`}},
		{"solve --hint", anyX, 0, []string{"= 3 − 3x.\n"}},
		{"solve --hint -f json", find, 0, []string{`"answers":[]}`}},
		{"solve", "0.5x 1 _; _ 2.5 _; _ _ _", 0, []string{"5-0.5x"}},
		{"solve --sum 15 --unknowns x", twice, 0, []string{"one answer", "x = 9/2."}},
		{"solve --sum 15", twice, 0, []string{"infinitely many", "add --unknowns x."}},
		{"solve --unknowns y", twice, 2, []string{"y, which is not in the grid"}},
		{"solve --unknowns 3", twice, 2, []string{"not a list of letters"}},
		{"solve", named, 0, []string{"v = 23, w = 19, x = 22, y = 26 and z = 20."}},
		{"solve -f json", named, 0, []string{`"unknowns":{"v":23,"w":19,"x":22,"y":26,"z":20}`}},
		{"solve --sum 3m", "m+3 m-4 _; _ _ _; _ _ _", 0, []string{"For any m", "m-1 m+4 m-3\n"}},
		{"solve --sum 3m^2", find, 2, []string{`"3m^2" is not linear`}},
		{"solve --sum fifteen", find, 2, []string{`"fifteen" is not a number`}},
		{"solve --kind algebra", "a _ b; _ c _; _ _ _", 0, []string{"For any a, b and c", "totals 3c."}},
		{"solve --kind algebra", "8 _ 6; _ 5 _; _ _ _", 2, []string{"needs a grid or a total with letters"}},
		{"solve --numbers 1..9", everyM, 0, []string{"one answer", "m = 5."}},
		{"solve --kind whole", everyM, 0, []string{"infinitely many", "In the first, m = 5."}},
		{"solve --kind whole --max 10 --all", everyM, 0, []string{"There are 3 answers."}},
		{"solve", "a+b 1 6; _ 5 _; _ _ _", 0, []string{"one answer", "b = 8 − a."}},
		{"solve", slipped, 1, []string{"row 1 and row 2 cannot all have the total"}},
		{"solve", "xy 1 6; _ 5 _; _ _ _", 2, []string{`row 1, column 1: "xy" is not linear`}},
		{"solve --multiply", find, 2, []string{"cannot be multiplied"}},

		{"check", everyM, 0, []string{"Magic for every m", "totals 3m."}},
		{"check -f json", everyM, 0, []string{`{"magic":true,"order":3,"sum":"3m","wrong":[]`}},
		{"check --sum 15", everyM, 1, []string{"Magic only when m = 5", "totals 3m, not 15."}},
		{"check --sum 15 -f json", everyM, 1, []string{`"magic":false`, `"unknowns":{"m":5}`}},
		{"check", slipped, 1, []string{"whatever the letters", "row 2, column 3 is m + 3 and should be m + 2."}},
		{"check --distinct", everyM, 2, []string{"--distinct cannot be checked"}},
		{"check", find, 2, []string{"3 cells are blank"}},
		{"--grid - --save -", find, 2, []string{`holds an expression, such as "2x"`}},
		{"book --grid - -o book.pdf", find, 2, []string{`holds an expression, such as "2x"`}},
		{"--grid -", named, 0, []string{" _ 24  _\n"}},

		{"check", product, 1, []string{"Not magic by adding", "5040", "add --multiply."}},
		{"check --multiply", product, 0, []string{"multiplies to 5040."}},
		{"check --no-diagonals", "9 1 5; 3 7 6; 4 7 4", 1, []string{"row 2, column 1 is 3 and should be 2."}},
		{"solve --no-diagonals", "9 1 5; _ 7 _; 4 _ _", 0, []string{"Every row and column totals 15.", "2 7 6\n"}},
		{"solve --multiply", "_ 9 _; 36 _ 1; _ _ _", 0,
			[]string{"only positive whole numbers", "to 216.", " 2  9 12\n"}},
		{"solve --multiply --kind integer", "_ 9 _; 36 _ 1; _ _ _", 0, []string{"infinitely many"}}, // of product 0
		{"solve --multiply --kind integer --distinct --all", "_ 9 _; 36 _ 1; _ _ _", 0,
			[]string{"There are 4 answers."}},
		{"solve --multiply", "_ 9/2 _; 18 _ 1/2; _ _ _", 0, []string{"only positive numbers", "multiplies to 27."}},
		{"solve --order 3 --product 200", "", 1, []string{"200 is the cube of no integer or fraction"}},
		{"solve --product 216", "0 _ _; _ _ _; _ _ _", 1, []string{"Row 1 multiplies to 0, not 216."}},
		{"solve --product 216 --kind whole", "5 _ _; _ _ _; _ _ _", 1, []string{"is not a whole number"}},
		{"solve --order 3 --multiply --numbers 1..9", "", 1, []string{"cannot be shared out"}},
	} {
		got := given(t, c.text, c.command)
		if got.code != c.code {
			t.Errorf("%s on %s: exit %d\n%s%s", c.command, c.text, got.code, got.stdout, got.stderr)
		}
		wantAll(t, c.command+" on "+c.text, got.stdout+got.stderr, c.want...)
	}
}

func TestTheFriendliestAnswerComesFirst(t *testing.T) {
	for request, rule := range map[string]string{
		"--order 3 --sum 15": "--numbers 1..9", "--order 5 --sum 65": "--numbers 1..25",
		"--order 4 --sum 50":   "--distinct",
		"--order 12 --sum 901": "--distinct", "--order 3 --sum 15 --kind whole --all": "--numbers 1..9",
	} {
		got := succeed(t, t.TempDir(), "magicsquare solve -f plain "+request+" > all 2> /dev/null\n"+
			"sed '/^$/,$d' all | tee first | magicsquare check "+rule+" > /dev/null\ncat first")
		if strings.Contains(got, "-") {
			t.Errorf("%s: %s", request, got)
		}
	}
}

func TestEveryKindOfPuzzleIsSolvedAndMarked(t *testing.T) {
	for _, kind := range []string{
		"--task unknown --level hard", "--task questions --topic add", "--task questions --topic equations",
		"--kind algebra --level easy", "--kind algebra --level hard", "--multiply --level medium",
		"--no-diagonals --level medium", "--letters --level easy",
	} {
		got := succeed(t, t.TempDir(), "magicsquare 3 --seed 1 --save saved.json "+kind+` > puzzle
id=$(sed -n 's/^ID: //p' puzzle)
magicsquare solve < puzzle | magicsquare check --id $id
magicsquare solve --id $id | magicsquare check --id $id
magicsquare solve --grid saved.json --explain | magicsquare check --id $id`)
		if strings.Count(got, "Right") != 3 {
			t.Errorf("%s: %s", kind, got)
		}
	}
}

func TestRepliesThatAreNoGridAreMarked(t *testing.T) {
	for _, c := range []struct{ kind, right, wrong string }{
		{"--task unknown", `$(magicsquare solve --id $id | sed -n 's/^Here //p')`, "x = 1000"},
		{"--level easy --letters", `$(magicsquare solve --grid saved.json | sed -n 's/^Here //p')`, "A = 1000"},
		{"--task judge", `$(magicsquare check --grid saved.json > /dev/null && echo yes || echo no)`,
			`$(magicsquare check --grid saved.json > /dev/null && echo no || echo yes)`},
	} {
		got := succeed(t, t.TempDir(), "magicsquare 3 --seed 1 --save saved.json "+c.kind+` > puzzle
id=$(sed -n 's/^ID: //p' puzzle)
echo "`+c.right+`" | magicsquare check --id $id
echo "`+c.wrong+`" | magicsquare check --id $id || echo exit $?`)
		wantAll(t, c.kind, got, "Right: this solves the puzzle.\nNot right.", "exit 1")
	}
}

func TestExpressionsInAWorkbook(t *testing.T) {
	book, folder := excelize.NewFile(), t.TempDir()
	for cell, text := range map[string]string{
		"A1": "Homework", "B3": "2 x", "C3": "3", "D3": "2", "D4": "-3", "B5": "0", "C5": "(2x + 2) / 2 - 1",
	} {
		if err := book.SetCellStr("Sheet1", cell, text); err != nil {
			t.Fatal(err)
		}
	}
	if err := book.SaveAs(filepath.Join(folder, "in.xlsx")); err != nil {
		t.Fatal(err)
	}
	wantAll(t, "solve", succeed(t, folder, "magicsquare solve --grid in.xlsx"), "x = −1.", "-2  3  2\n")
}

func TestQuestionsAreSolvedFromAFileAsFromAPipe(t *testing.T) {
	succeed(t, t.TempDir(), `magicsquare 3 --topic add --seed 1 > q; magicsquare solve < q > piped
		magicsquare solve q | cmp - piped`)
}

func TestSolveSaysThatAnOrderLeavesAPipeUnread(t *testing.T) {
	for script, want := range map[string]bool{
		`magicsquare solve -n 3 < <(echo "_ 1 6; 3 5 7; 4 9 _")`: true,
		`magicsquare solve < <(echo "_ 1 6; 3 5 7; 4 9 _")`:      false,
		`magicsquare solve -n 3 < /dev/null`:                     false,
	} {
		got := shell(t, t.TempDir(), script)
		if got.code != 0 || strings.Contains(got.stderr, "standard input was not read") != want {
			t.Errorf("%s: exit %d, %q", script, got.code, got.stderr)
		}
	}
}
