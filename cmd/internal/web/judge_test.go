package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/cmd/internal/web/internal/board"
	"example.com/magicsquare.git/square/puzzle"
)

func judge(t *testing.T, fields string) board.Judgement {
	t.Helper()
	return ask[board.Judgement](t, "/page/judge", fields, http.StatusOK)
}

func cellFields(cells ...string) string { return url.Values{"cell": cells}.Encode() }

// totalsLine writes the totals with a sign after those that are right or wrong.
func totalsLine(j board.Judgement) string {
	var texts []string
	for _, total := range j.Totals {
		texts = append(texts, total.Text+map[board.Standing]string{board.Right: "=", board.Wrong: "!"}[total.Standing])
	}
	return strings.Join(texts, " ")
}

func TestTotalsAndTheLikelyWrongCell(t *testing.T) {
	for _, c := range []struct {
		fields, totals string
		standing       board.Standing
		marks          []board.Mark
	}{
		{"grid=4 3 8; 9 5 3; 2 7 6", "15= 17! 15= 15= 15= 17! 15= 15=", board.Wrong,
			[]board.Mark{{Row: 2, Column: 3, Should: "1"}}},
		{"grid=[[8,1,6],[3,5,7],[4,9,2]]", "15= 15= 15= 15= 15= 15= 15= 15=", board.Right, nil},
		{"sum=1&" + cellFields("3/8", "1/6", "11/24", "", "?", "¼", "", "", ""), "1= 1/4  3/8 1/6 17/24 3/8 11/24",
			board.Open, nil},
		{"sum=0&" + cellFields("0,5", "−1", "0.25", "", "", "", "", "", ""), "−0.25!   0.5 −1 0.25 0.5 0.25", board.Open,
			nil},
	} {
		if got := judge(t, c.fields); totalsLine(got) != c.totals || got.Standing != c.standing ||
			!slices.Equal(got.Marks, c.marks) {
			t.Errorf("%s: %s, %+v", c.fields, totalsLine(got), got)
		}
	}
}

func TestHintsAndAnswers(t *testing.T) {
	const grid = "grid=_ _ 1 _; _ 4 _ _; 2 _ _ _; _ _ _ 3"
	if got := judge(t, "ask=answer&numbers=1..16&"+grid); len(got.Answers) != 2 || got.Answers[0][2] != "1" {
		t.Errorf("%+v", got)
	}
	if got := judge(t, "ask=hint&sum=15&grid=_ 1 6; 3 5 7; 4 9 2"); len(got.Answers) != 0 ||
		!strings.Contains(got.Sentences[0], "= 8") {
		t.Errorf("%+v", got)
	}
	if got := judge(t, "ask=answer&sum=16&grid=_ 1 6; 3 5 7; 4 9 2"); len(got.Answers) != 0 ||
		got.Standing != board.Wrong {
		t.Errorf("%+v", got)
	}
}

func TestAnIDBringsUpItsKeyAndMarksAnAttempt(t *testing.T) {
	saved, err := puzzle.Read(t.Context(),
		send("/make?order=4&level=medium&kind=integer&seed=3&format=json", "").Body.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	id := "id=" + strings.ToLower(saved[0].ID()) + "&"
	clues, answer := board.CellTexts(saved[0].Clues, ""), board.CellTexts(saved[0].Answer, "")
	if got := judge(t, id+"ask=key"); !slices.Equal(got.Cells, clues) || !slices.Equal(got.Answers[0], answer) ||
		got.Rules == "" {
		t.Errorf("key: %+v", got)
	}
	if got := judge(t, id+cellFields(answer...)); got.Standing != board.Right {
		t.Errorf("the answer: %+v", got)
	}
	gap, attempt := slices.Index(clues, ""), slices.Clone(answer)
	attempt[gap] = ""
	if got := judge(t, id+"ask=hint&"+cellFields(attempt...)); !strings.Contains(got.Sentences[0], answer[gap]) {
		t.Errorf("a hint for %s: %+v", answer[gap], got)
	}
	attempt[gap] = "999"
	if got := judge(t, id+cellFields(attempt...)); got.Standing != board.Wrong ||
		!slices.Equal(got.Marks, []board.Mark{{Row: gap/4 + 1, Column: gap%4 + 1}}) {
		t.Errorf("a slip: %+v", got)
	}
	if got := judge(t, id+"grid=8 1 6; 3 5 7; 4 9 2"); got.ID != "" || got.Standing != board.Right {
		t.Errorf("another size: %+v", got)
	}
}

func TestWhatCannotBeJudgedNamesItsControl(t *testing.T) {
	for fields, want := range map[string]problem{
		cellFields("1", "2", "three", "4"):      {Field: "grid", Row: 2, Column: 1},
		cellFields("1", "2", "3"):               {Field: "grid"},
		"grid=" + strings.Repeat("1 ", 21*21):   {Field: "grid"},
		"ask=key&id=":                           {Field: "id"},
		"ask=key&id=NOT-AN-ID":                  {Field: "id"},
		"sum=many&cell=":                        {Field: "sum"},
		"numbers=1..4&grid=8 1 6; 3 5 7; 4 9 2": {Field: "numbers"},
	} {
		got := ask[problem](t, "/page/judge", fields, http.StatusBadRequest)
		if got.Field != want.Field || got.Row != want.Row || got.Column != want.Column ||
			strings.Contains(got.Message, "--") {
			t.Errorf("%.40s: %+v", fields, got)
		}
	}
}

func TestCellsAreReadAsInAFile(t *testing.T) {
	cells := strings.Fields("1,600 200 1,200 600 1,000 1,400 800 1,800 400")
	asked := ask[problem](t, "/page/judge", cellFields(cells...), http.StatusBadRequest)
	if !strings.Contains(asked.Message, "1.600 200 1.200") ||
		!strings.Contains(asked.Message, "1600 200 1200") {
		t.Errorf("%+v", asked)
	}
	cells[1] = "200.0"
	if got := judge(t, cellFields(cells...)); got.Standing != board.Right || got.Totals[0].Text != "3000" ||
		len(got.Notes) != 1 {
		t.Errorf("%+v", got)
	}
	// Cells are never margins.
	got := judge(t, cellFields(strings.Fields("8 3 4 15 1 5 9 15 6 7 2 15 15 15 15 15")...))
	if got.Standing != board.Wrong || len(got.Cells) != 16 || got.Notes != nil {
		t.Errorf("%+v", got)
	}
}

func TestThePageSaysHowItReadAPaste(t *testing.T) {
	got := judge(t, "ask=answer&"+url.Values{"grid": {"Q3\n8 _ _ = 18\n_ _ _ = 18\n_ 9 _ = 18"}}.Encode())
	if got.Sum != "18" || len(got.Notes) != 3 || !strings.Contains(got.Notes[0], `"Q3"`) || got.Answers[0][4] != "6" {
		t.Errorf("%+v", got)
	}
	got = judge(t, "ask=answer&grid=6 1 0; 7 0 3; 0 9 4")
	if len(got.Notes) != 1 || !strings.HasPrefix(got.Notes[0], "0 was taken") || got.Answers[0][2] != "8" {
		t.Errorf("%+v", got)
	}
	if got := judge(t, "grid=6 1 0; 7 0 3; 0 9 4"); got.Notes != nil || got.Standing != board.Wrong {
		t.Errorf("%+v", got)
	}
}

func TestCellsKeepWhatWasTyped(t *testing.T) {
	cells := []string{"0.80", "1/10", "6/10", "", "2/4", "", "0.4", "", ""}
	got := ask[board.Judgement](t, "/page/judge", cellFields(cells...)+"&ask=answer", http.StatusOK)
	if !slices.Equal(got.Cells, cells) || len(got.Answers) != 1 || !slices.Equal(got.Answers[0][:3], cells[:3]) {
		t.Errorf("%+v", got)
	}
}

func TestTheBoardReadsAndWritesADecimalComma(t *testing.T) {
	cells := []string{"8,125", "1,125", "6,125", "", "5,125", "", "4,125", "", ""}
	got := judge(t, cellFields(cells...)+"&ask=answer&lang=de")
	if !slices.Equal(got.Cells, cells) || len(got.Answers) != 1 || got.Answers[0][8] != "2,125" ||
		got.Totals[0].Text != "15,375" || !strings.Contains(got.Sentences[0], "15,375") {
		t.Errorf("%+v", got)
	}
}

func TestTheBoardTakesExpressions(t *testing.T) {
	everyM := cellFields("m + 3", "m − 4", "m+1", "m-2", "m", "m+2", "m-1", "m+4", "m-3")
	if got := judge(t, everyM); got.Standing != board.Right || strings.Count(totalsLine(got), "3m=") != 8 {
		t.Errorf("%+v", got)
	}
	if got := judge(t, "sum=15&"+everyM); got.Standing != board.Open || !strings.Contains(got.Sentences[0], "m = 5") {
		t.Errorf("%+v", got)
	}
	if got := judge(t, strings.Replace(everyM, "m-3", "m-2", 1)); got.Standing != board.Wrong ||
		!slices.Equal(got.Marks, []board.Mark{{Row: 3, Column: 3, Should: "m − 3"}}) {
		t.Errorf("%+v", got)
	}
	got := judge(t, "ask=answer&sum=3m&"+cellFields("m+3", "m-4", "", "", "", "", "", "", ""))
	if len(got.Answers) != 1 || got.Answers[0][8] != "m − 3" || len(got.Steps) == 0 {
		t.Errorf("%+v", got)
	}
	if got := judge(t, "ask=answer&grid=v 24 w; 18 x y; 25 z 21"); !strings.Contains(got.Sentences[1], "v = 23") {
		t.Errorf("%+v", got)
	}
}

func TestTheBoardMarksEveryKindOfPrintedPuzzle(t *testing.T) {
	for _, spec := range []puzzle.Spec{
		{Task: puzzle.Unknown}, {Task: puzzle.Questions}, {Numbers: puzzle.Numbers{Kind: puzzle.Algebra}},
		{Numbers: puzzle.Numbers{Multiply: true}}, {Numbers: puzzle.Numbers{NoDiagonals: true}},
	} {
		spec.Parts = []puzzle.Part{{Order: 3, Level: puzzle.Medium}}
		made, err := puzzle.Generate(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		id := "id=" + made.Puzzles[0].ID() + "&"
		key := judge(t, id+"ask=key")
		if got := judge(t, id+cellFields(key.Cells...)); got.Standing != board.Open {
			t.Errorf("the clues: %+v", got)
		}
		if got := judge(t, id+"ask=hint&"+cellFields(key.Cells...)); len(got.Sentences) == 0 {
			t.Errorf("a hint: %+v", got)
		}
		answer := key.Answers[0]
		if got := judge(t, id+cellFields(answer...)); got.Standing != board.Right ||
			strings.Count(totalsLine(got), "=") < 6 {
			t.Errorf("the answer: %+v", got)
		}
		if got := judge(t, id+cellFields(append(answer[:8:8], "199")...)); got.Standing != board.Wrong {
			t.Errorf("a slip: %+v", got)
		}
	}
}

func TestAnAttemptTypedBeforeItsIDIsKept(t *testing.T) {
	const opening = "id=A3RFF-HQKV4-WNQR-W059&opening=true&" // its clues are −11 −2 _; −16 _ −4; _ _ −9
	got := judge(t, opening+cellFields(strings.Fields("-11 -2 -17 -16 -10 -4 -3 -18 -9")...))
	if got.Standing != board.Right {
		t.Errorf("the answer: %+v", got)
	}
	if got := judge(t, opening+cellFields(strings.Fields("8 1 6 3 5 7 4 9 2")...)); !slices.Equal(got.Cells, got.Clues) {
		t.Errorf("another square: %+v", got)
	}
}

func TestTheCommandHasTheGridAsPeopleTypeIt(t *testing.T) {
	for cells, want := range map[string]string{
		"0.80 0.10 0.60 0.30 0.50 0.70 0.40 0.90 0.20": "0.80 0.10 0.60; 0.30 0.50 0.70; 0.40 0.90 0.20",
		"8 3 4 15 1 5 9 15 6 7 2 15 15 15 15 15":       `{"cells": [8,3,4,15,`, // which are not totals
	} {
		if got := judge(t, cellFields(strings.Fields(cells)...)).Command; !strings.Contains(got, want) {
			t.Error(got)
		}
	}
}

func TestTheBoardPassesOnTheCommandsNotes(t *testing.T) {
	twice := "ask=answer&" + cellFields("x", "1", "", "", "x", "7", "4", "", "")
	for fields, want := range map[string]string{
		"sum=15&" + twice:             "all one number, add “Unknowns: x”.",
		"grid=2 9 12; 36 6 1; 3 4 18": "add “Multiply the lines”.",
		"lang=de&sum=15.000&" + twice: "Für 15000",
	} {
		if got := strings.Join(judge(t, fields).Notes, " "); !strings.Contains(got, want) {
			t.Errorf("%s: %s", fields, got)
		}
	}
	if got := judge(t, "sum=15&unknowns=x&"+twice); got.Standing != board.Wrong || got.Notes != nil {
		t.Errorf("%+v", got)
	}
}
