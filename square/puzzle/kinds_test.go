package puzzle_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

var each = flag.Int("each", 12, "how many puzzles of each kind, order and level the plain checker proves")

func termsSpec(order, spare int) puzzle.Spec {
	s := puzzle.Spec{Task: puzzle.Questions}
	for i := range order*order + spare {
		s.Terms, s.Definitions = append(s.Terms, fmt.Sprint("term ", i)), append(s.Definitions, fmt.Sprint("meaning of term ", i))
	}
	s.Terms = s.Terms[:order*order]
	return s
}

// eachKind yields a class set of every kind of puzzle that JSON version 2 added, at every level that it has.
func eachKind(t *testing.T, test func(t *testing.T, s puzzle.Spec)) {
	type kind struct {
		spec    puzzle.Spec
		hardest [3]puzzle.Level // at orders 3, 4 and 5; past Expert if it has no puzzles there
	}
	const none, medium, hard, expert = puzzle.Expert + 1, puzzle.Medium, puzzle.Hard, puzzle.Expert
	times, rows := puzzle.Numbers{Multiply: true}, puzzle.Numbers{NoDiagonals: true}
	integers, allHard := puzzle.Numbers{Kind: puzzle.Integer}, [3]puzzle.Level{hard, hard, hard}
	kinds := map[string]kind{
		"judge":            {puzzle.Spec{Task: puzzle.Judge}, [3]puzzle.Level{expert, expert, expert}},
		"judge fractions":  {puzzle.Spec{Task: puzzle.Judge, Numbers: puzzle.Numbers{Kind: puzzle.Fraction}}, allHard},
		"judge products":   {puzzle.Spec{Task: puzzle.Judge, Numbers: times}, [3]puzzle.Level{expert, hard, none}},
		"judge rows":       {puzzle.Spec{Task: puzzle.Judge, Numbers: rows}, [3]puzzle.Level{medium, medium, medium}},
		"unknown":          {puzzle.Spec{Task: puzzle.Unknown}, allHard},
		"unknown integers": {puzzle.Spec{Task: puzzle.Unknown, Numbers: integers}, allHard},
		"unknown rows":     {puzzle.Spec{Task: puzzle.Unknown, Numbers: rows, HideTotal: true}, allHard},
		"algebra":          {puzzle.Spec{Numbers: puzzle.Numbers{Kind: puzzle.Algebra}}, allHard},
		"products":         {puzzle.Spec{Numbers: times}, [3]puzzle.Level{hard, medium, none}},
		"product mistake":  {puzzle.Spec{Task: puzzle.Mistake, Numbers: times}, [3]puzzle.Level{0, 0, none}},
		"product arrange":  {puzzle.Spec{Task: puzzle.Arrange, Numbers: times}, [3]puzzle.Level{0, 0, none}},
		"rows":             {puzzle.Spec{Numbers: rows}, [3]puzzle.Level{hard, expert, hard}},
		"rows total 40":    {puzzle.Spec{Numbers: puzzle.Numbers{NoDiagonals: true, Sum: num("40")}}, [3]puzzle.Level{medium, medium, none}},
		"rows mistake":     {puzzle.Spec{Task: puzzle.Mistake, Numbers: rows, HideTotal: true}, [3]puzzle.Level{}},
		"rows arrange":     {puzzle.Spec{Task: puzzle.Arrange, Numbers: rows}, [3]puzzle.Level{}},
		"hidden total":     {puzzle.Spec{HideTotal: true}, [3]puzzle.Level{hard, expert, medium}},
		"terms":            {termsSpec(3, 0), [3]puzzle.Level{0, none, none}},
		"spare terms":      {termsSpec(4, 3), [3]puzzle.Level{none, 0, none}},
		"signed sums":      {puzzle.Spec{Task: puzzle.Questions, Numbers: integers}, allHard},
		"signed products":  {puzzle.Spec{Task: puzzle.Questions, Topic: puzzle.Products, Numbers: integers}, allHard},
		"decimal differences": {puzzle.Spec{Task: puzzle.Questions, Topic: puzzle.Differences,
			Numbers: puzzle.Numbers{Kind: puzzle.Decimal}}, allHard},
		"fraction sums": {puzzle.Spec{Task: puzzle.Questions, Numbers: puzzle.Numbers{Kind: puzzle.Fraction}}, allHard},
	}
	for _, topic := range puzzle.Topics() {
		kinds[topic.String()] = kind{puzzle.Spec{Task: puzzle.Questions, Topic: topic}, allHard}
	}
	kinds["multiply"] = kind{kinds["multiply"].spec, [3]puzzle.Level{hard, hard, none}}
	for name, k := range kinds {
		for i, hardest := range k.hardest {
			for level := min(puzzle.Easy, hardest); level <= hardest && hardest != none; level++ {
				s := k.spec
				if s.HideTotal && s.Task == puzzle.Fill && level == puzzle.Easy {
					continue
				}
				s.Parts, s.Copies, s.Seed = []puzzle.Part{{Order: 3 + i, Level: level, Count: 6}}, *each/6, uint64(len(name))
				t.Run(fmt.Sprint(name, "/", 3+i, "/", level), func(t *testing.T) { test(t, s) })
			}
		}
	}
}

func plainly(t *testing.T, saved string) []plainPuzzle {
	var file struct{ Puzzles []plainPuzzle }
	if err := json.Unmarshal([]byte(saved), &file); err != nil {
		t.Fatal(err)
	}
	return file.Puzzles
}

func TestEveryKindHasOneAnswerUnderItsRules(t *testing.T) {
	t.Parallel()
	proved := 0
	eachKind(t, func(t *testing.T, s puzzle.Spec) {
		class := generate(t, s).Puzzles
		for i, p := range plainly(t, save(t, class...)) {
			if fault := p.fault(); fault != "" || class[i].Level != s.Parts[0].Level || s.HideTotal && p.Rules.Sum != "" {
				t.Fatalf("%s: %s", fault, save(t, class[i]))
			}
			if m, err := class[i].Mark(class[i].Answer); err != nil || m.Right != (p.Magic == nil || *p.Magic) {
				t.Fatalf("its answer is marked %+v (%v): %s", m, err, save(t, class[i]))
			}
			proved++
		}
		checkSaved(t, class)
		s.Copies = 1
		if fewer := generate(t, s).Puzzles; save(t, fewer...) != save(t, class[:len(fewer)]...) {
			t.Error("the first sheet changes when more follow")
		}
	})
	t.Log(proved, "puzzles")
}

func TestThePlainCheckerFindsFaults(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.json")
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range plainly(t, string(data)) {
		if fault := p.fault(); fault != "" {
			t.Errorf("frozen puzzle %d: %s", i+1, fault)
		}
		switch p.Task {
		case "judge":
			*p.Magic = !*p.Magic
		case "unknown":
			p.Unknowns["x"] += "1"
		case "questions":
			p.Questions[0].Text = p.Questions[1].Text
		case "fill":
			p.Cells, p.Rules.Numbers = [][]plainText{make([]plainText, p.Order*p.Order)}, nil
		default:
			p.Answer[0][0] += "1"
		}
		if p.fault() == "" {
			t.Errorf("frozen puzzle %d passes when it is spoiled", i+1)
		}
	}
}

func TestAboutHalfAreMagicInNoPattern(t *testing.T) {
	const count, copies = 6, 120
	s := puzzle.Spec{Task: puzzle.Judge, Parts: []puzzle.Part{{Order: 4, Count: count}}, Copies: copies}
	var byPlace [count]int
	patterns := map[string]bool{}
	for sheet := range slices.Chunk(plainly(t, save(t, generate(t, s).Puzzles...)), count) {
		pattern := ""
		for place, p := range sheet {
			pattern += strconv.FormatBool(*p.Magic)[:1]
			byPlace[place] += strings.Count(pattern[place:], "t")
		}
		if magic := strings.Count(pattern, "t"); magic < 2 || magic > 4 {
			t.Errorf("a sheet is %s", pattern)
		}
		patterns[pattern] = true
	}
	if slices.Min(byPlace[:]) < copies/3 || slices.Max(byPlace[:]) > 2*copies/3 || len(patterns) < 35 {
		t.Errorf("%d patterns; magic at each place: %v", len(patterns), byPlace)
	}
}

func TestQuestionsKeepTheirLevelAndBounds(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	for _, c := range []struct {
		topic   puzzle.Topic
		level   puzzle.Level
		max     *square.Number
		largest int // of any number in a question
	}{
		{puzzle.Sums, puzzle.Easy, nil, 20}, {puzzle.Sums, puzzle.Medium, nil, 100}, {puzzle.Sums, puzzle.Hard, nil, 1000},
		{puzzle.Differences, puzzle.Easy, nil, 20}, {puzzle.Differences, puzzle.Hard, num("50"), 50},
		{puzzle.Products, puzzle.Easy, nil, 10}, {puzzle.Products, puzzle.Hard, nil, 12},
		{puzzle.Quotients, puzzle.Hard, num("60"), 60},
	} {
		s := with(spec(3, c.level, 0, 6), puzzle.Numbers{Max: c.max})
		s.Task, s.Topic, s.Copies = puzzle.Questions, c.topic, 10
		largest := 0
		for _, p := range generate(t, s).Puzzles {
			for _, text := range number.FindAllString(strings.Join(p.Questions, " "), -1) {
				v, _ := strconv.Atoi(text)
				largest = max(largest, v)
			}
		}
		if largest > c.largest || largest < c.largest*3/5 {
			t.Errorf("%v at %v reaches %d, not about %d", c.topic, c.level, largest, c.largest)
		}
	}
}

func TestTooFewTableAnswersAreBlamedOnWhatLimitsThem(t *testing.T) {
	for _, c := range []struct {
		order   int
		numbers puzzle.Numbers
		want    puzzle.Subject
	}{
		{3, puzzle.Numbers{Sum: num("300")}, puzzle.AboutSum},
		{4, puzzle.Numbers{Max: num("12")}, puzzle.AboutBounds},
		{3, puzzle.Numbers{MultipleOf: num("13")}, puzzle.AboutMultiple},
		{6, puzzle.Numbers{}, puzzle.AboutOrder},
	} {
		s := with(spec(c.order, puzzle.Unrated, 0, 1), c.numbers)
		s.Task, s.Topic = puzzle.Questions, puzzle.Products
		if _, err := puzzle.Generate(t.Context(), s); unmet(t, err).About != c.want {
			t.Errorf("order %d: %v is about %v, want %v", c.order, err, unmet(t, err).About, c.want)
		}
	}
}

func TestProductSquaresOfThreeAreAllFound(t *testing.T) {
	for product, squares := range map[string]int{"216": 1, "1000": 1, "1728": 4, "2744": 1, "4096": 1, "5832": 4, "8000": 4} {
		s := with(spec(3, puzzle.Easy, 0, 8), puzzle.Numbers{Multiply: true, Sum: num(product)})
		found := map[string]bool{}
		for _, p := range generate(t, s).Puzzles {
			found[canonical(p.Answer)] = true
		}
		if len(found) != squares {
			t.Errorf("%d squares have the product %s, want %d", len(found), product, squares)
		}
	}
	_, err := puzzle.Generate(t.Context(), with(spec(3, puzzle.Easy, 0, 1), puzzle.Numbers{Multiply: true, Sum: num("500")}))
	if e := unmet(t, err); !e.Proved || fmt.Sprint(e.Sums) != "[216 1000]" {
		t.Errorf("%v: proved %v, offering %v", e, e.Proved, e.Sums)
	}
}

func readOne(t *testing.T, fields string) (puzzle.Puzzle, error) {
	puzzles, err := puzzle.Read(t.Context(), []byte(`{"version": 2, "puzzles": [{`+fields+`}]}`))
	return append(puzzles, puzzle.Puzzle{})[0], err
}

const (
	unknownByHand = `"task": "unknown", "rules": {"sum": 15}, "cells": [[4,3,8],[9,null,1],[null,7,6]],
		"labels": [[null,null,null],[null,"2x-1",null],["x-1",null,null]]`
	algebraByHand = `"level": "easy", "rules": {"sum": "3a", "kind": "algebra"},
		"cells": [["a+3","a-4",null],["a-2",null,"a+2"],["a-1","a+4","a-3"]]`
	judgeByHand = `"task": "judge", "cells": [[1,5,9],[6,7,2],[8,3,4]]`
)

func TestRepliesAreMarked(t *testing.T) {
	for _, c := range []struct{ puzzle, right, wrong, unread string }{
		{unknownByHand, "x = 3|X=3\n|3|x: 6/2|ｘ＝３", "x = 4|-3", "y = 3|x = three|x = 3, x = 3|4 3 8; 9 5 1; 2 7 6|"},
		{algebraByHand, "A = a + 1, B = a|B=2a-a; A=1+a", "A = a+1|A = 10001, B = 10000|A = m+1, B = m", "C = a|a"},
		{judgeByHand, "no|Not magic.\r\n|不是", "yes|MAGIC|是幻方", "maybe|1 5 9"},
	} {
		p, err := readOne(t, c.puzzle)
		if err != nil {
			t.Fatal(err)
		}
		for i, replies := range []string{c.right, c.wrong, c.unread} {
			for reply := range strings.SplitSeq(replies, "|") {
				if m, ok := p.MarkReply(reply); m.Right != (i == 0) || ok != (i < 2) {
					t.Errorf("%q to %v: %+v, %v", reply, p.Clues, m, ok)
				}
			}
		}
	}
}

func TestAnotherMagicSquareAnswersNoQuestions(t *testing.T) {
	s := termsSpec(3, 0)
	s.Parts = []puzzle.Part{{Order: 3}}
	p := generate(t, s).Puzzles[0]
	turned := p.Answer.Cells()
	slices.Reverse(turned)
	if m, err := p.Mark(gridOf(turned)); err != nil || m.Right || len(m.Wrong) != 8 {
		t.Errorf("%+v (%v)", m, err)
	}
}

func TestReadRefusesUnsoundKinds(t *testing.T) {
	const sums = `"task": "questions", "cells": [[null]], "labels": [["A"]],
		"questions": [{"letter": "A", "text": "2 + 3", "row": 1, "column": 1}], "answer": [[5]]`
	for _, c := range []struct{ fields, old, changed, want string }{
		{unknownByHand, "2x-1", "2x+1", "just one answer"},
		{unknownByHand, "2x-1", "x^2", "linear in x and y"},
		{unknownByHand, `"sum": 15`, `"sum": 15, "distinct": true`, "does not take"},
		{unknownByHand, `"labels"`, `"answer": [[8,1,6],[3,5,7],[4,9,2]], "labels"`, "does not fit"},
		{algebraByHand, "a-4", "m-4", "no expression in a and b"},
		{algebraByHand, "a-4", "a-5", "just one answer"},
		{algebraByHand, `"cells"`, `"labels": [["a+1",null,null],[null,null,null],[null,null,null]], "cells"`, "does not take"},
		{judgeByHand, "[8,3,4]", "[8,3,null]", "is full"},
		{judgeByHand, `"cells"`, `"rules": {"operation": "divide"}, "cells"`, "operation"},
		{`"task": "arrange", "rules": {"numbers": [7]}, "cells": [[null]]`, `"numbers": [7]`, `"sum": 7`, "not 0"},
		{sums, "2 + 3", "2 + 4", "does not fit"},
		{sums, "2 + 3", "2 ÷ 0", "cannot be worked out"},
		{sums, `"row": 1`, `"row": 2`, "in order"},
		{sums, `"answer"`, `"definitions": [{"number": 1, "text": "five"}], "answer"`, "does not fit"},
		{`"level": "easy", "rules": {"operation": "multiply", "product": 0}, "cells": [[0,null],[0,0]]`, "", "", "just one answer"},
	} {
		if _, err := readOne(t, c.fields); err != nil && c.old != "" {
			t.Fatal(err)
		}
		if _, err := readOne(t, strings.Replace(c.fields, c.old, c.changed, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: %v, want %s", c.changed, err, c.want)
		}
	}
}
