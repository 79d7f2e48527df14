package task

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/internal/face"
	"example.com/magicsquare.git/internal/lines"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

func grid(t *testing.T, text string) *square.Grid {
	t.Helper()
	g, err := square.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryTaskIsComplete(t *testing.T) {
	for _, task := range All {
		needed := []message.Key{
			task.Ask, task.AskEach, task.Short, message.Key("web.task." + task.Name), task.BookRule, task.BookRuleAlone,
		}
		if slices.Contains(needed, "") {
			t.Errorf("%s lacks a sentence", task.Name)
		}
		if task.Pose == nil || task.Gaps == nil || (task.FindGaps == nil) == (task.Prove == nil) || task.Remark == nil {
			t.Errorf("%s lacks a function", task.Name)
		}
		if task.Deduced != (task.Work == nil) {
			t.Errorf("%s must be worked either by the techniques or by Work", task.Name)
		}
	}
}

func TestAMistakeIsFoundUnderAnyRuleOnLines(t *testing.T) {
	for _, c := range []struct {
		rule                 lines.Rule
		clues, answer, wrong string
	}{
		{lines.Rule{}, "9 1 6; 3 5 7; 4 9 2", "8 1 6; 3 5 7; 4 9 2", "row 1, column 1 and the diagonal ↘ make 16."},
		{lines.Rule{NoDiagonals: true}, "2 5 9; 6 7 2; 8 3 4", "1 5 9; 6 7 2; 8 3 4", "row 1 and column 1 make 16."},
		{lines.Rule{Operation: lines.Product}, "3 9 12; 36 6 1; 3 4 18", "2 9 12; 36 6 1; 3 4 18", "↘ make 324."},
	} {
		p := Puzzle{Clues: grid(t, c.clues), Answer: grid(t, c.answer), Lines: c.rule}
		found, err := mistake.FindGaps(p)
		if want := "_" + c.clues[1:]; err != nil || found.String() != want || mistake.Gaps(p).String() != want {
			t.Errorf("%s: found %v (%v), and the answer shows %v", c.clues, found, err, mistake.Gaps(p))
		}
		if said := mistake.Work(p)[0].In(message.English); !strings.HasSuffix(said, c.wrong) {
			t.Errorf("%s: %s", c.clues, said)
		}
	}
}

func TestASumOfZeroHasNoNegativePart(t *testing.T) {
	for seed := range uint64(20) {
		p := Puzzle{Answer: grid(t, "7 0 5; 2 4 6; 3 8 1"), Level: Hard}
		if !questions.Pose(&p, rand.New(rand.NewPCG(seed, 0)), Tools{}) || p.Questions[1] != "0 + 0" {
			t.Fatalf("seed %d asks %q", seed, p.Questions)
		}
	}
}

// sums returns a puzzle whose questions stand in its cells.
func sums(t *testing.T) Puzzle {
	t.Helper()
	p := Puzzle{Answer: grid(t, "8 1 6; 3 5 7; 4 9 2"), Level: Easy}
	if !questions.Pose(&p, rand.New(rand.NewPCG(1, 1)), Tools{}) || p.Listed() {
		t.Fatalf("posed %v", p.Clues)
	}
	return p
}

func TestQuestionsMustMakeTheTotalGiven(t *testing.T) {
	for sum, fits := range map[int64]bool{15: true, 99: false} {
		p := sums(t)
		p.Sum = new(square.Int(sum))
		if err := questions.Prove(&p); (err == nil) != fits {
			t.Errorf("total %d: %v", sum, err)
		}
	}
}

func TestOneLetteredQuestionListsThemAll(t *testing.T) {
	p := sums(t)
	labels := p.Clues.Labels()
	labels[1] = "B"
	p.Clues = p.Clues.WithLabels(labels)
	if err := questions.Prove(&p); err != nil || !p.Listed() {
		t.Errorf("%v: %v", p.Clues, err)
	}
}

func TestNoUnknownIsPosedThatCannotBeReadBack(t *testing.T) {
	start, _, _ := square.ParseNumber("1e99")
	answer, _ := square.New(3, square.Options{Numbers: square.Progression{Start: start, Step: square.Int(1)}})
	p := Puzzle{Answer: answer, Sum: new(answer.Sum()), Level: Easy}
	if unknown.Pose(&p, rand.New(rand.NewPCG(1, 1)), Tools{}) {
		t.Errorf("posed %v", p.Clues)
	}
}

func TestRepliesAreListsAsPeopleWriteThem(t *testing.T) {
	for _, reply := range []string{
		"x = 5, y = 6.", "x=5 and y=6", "x = 5, and y = 6", "x = 5 y y = 6", "x=5、y=6", "x=5，y=6。", "x = 5 和 y = 6",
		"x=5 | y=6",
	} {
		if values, ok := readAssignments(reply); !ok || values["X"] != "5" || values["Y"] != "6" {
			t.Errorf("%q gives %q, %v", reply, values, ok)
		}
	}
}

func TestListedQuestionsFollowTheNotation(t *testing.T) {
	for _, c := range []struct {
		in             square.Notation
		question, want string
	}{
		{square.Mixed, "21/8 + 3/4", "2 5/8 + 3/4"},
		{square.Mixed, "−3/2 − (−9/4)", "−1 1/2 − (−2 1/4)"},
		{square.Over(8), "3/8 + 1/2", "3/8 + 4/8"},
		{square.Places(2), "112.5 + 31.25", "112.50 + 31.25"},
		{square.Places(2), "12 × 3", "12 × 3"},
		{square.Fractions, "0.5 + 1/4", "0.5 + 1/4"},
	} {
		p := Puzzle{Clues: Lettered(grid(t, "_")).WithNotation(c.in), Questions: []string{c.question}}
		if got := face.Plain(p.Question(0).In(message.English)); got != c.want {
			t.Errorf("%s is asked as %s, want %s", c.question, got, c.want)
		}
	}
}
