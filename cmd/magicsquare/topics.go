package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/files"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// Examples must work as typed in bash, PowerShell and cmd, so none has quotes.

// A screen is the help of one command.
type screen struct {
	operand, summary string
	examples         []string
	flags            []option.Name // those that most people need
	group            string        // of the flags that are the command's own; they follow those
}

func screenOf(c option.Command) screen {
	return map[option.Command]screen{
		option.Make: {"[ORDER]", "a magic square; with --blanks or --level, puzzles", []string{
			"5",
			"5 --sums --highlight diagonals -o five.png",
			"3 --level easy --count 6 -o sheet.pdf",
			"4 --level hard --copies 30 -o class.pdf --key-output key.pdf",
		}, []option.Name{option.Output, option.Level, option.Blanks, option.Count, option.Copies, option.NumberKind,
			option.Max, option.Title, option.Lang}, ""},
		option.Steps: {"ORDER", "how a method builds a square", []string{
			"5 -o walk.png",
			"5 -o walk.gif",
			"3 --method yanghui --lang zh-Hans -o luoshu.png",
			"6 --method lux -o handout.pdf",
		}, []option.Name{option.Output, option.Method, option.Theme, option.Title, option.Lang}, "Steps"},
		option.Check: {"[FILE]", "is this grid magic, and if not, where is it wrong?", []string{
			"square.csv",
			"square.csv --numbers 1..16 -f json",
		}, []option.Name{option.Sum, option.Numbers, option.Distinct, option.Multiply, option.NoDiagonals, option.ID,
			option.Lang}, "Solving"},
		option.Solve: {"[FILE]", "complete a grid, or arrange --numbers", []string{
			"puzzle.txt --explain",
			"puzzle.txt --sum 34 --hint",
			"--order 3 --numbers 1..9 --all",
		}, []option.Name{option.Sum, option.Numbers, option.Distinct, option.Multiply, option.ID, option.Lang}, "Solving"},
		option.Book: {"", "a puzzle book, ready for print on demand", []string{
			"-o book.pdf",
			"--paper 6x9in --press -o book.pdf --cover cover.pdf",
			"--section 3:easy:20 --section 4:hard:40 -o book.pdf",
			"--section 4:medium:12 -o puzzle-%d.png",
		}, []option.Name{option.Title, option.Key}, "Books"},
		option.Web: {"", "the same, in a browser", []string{""}, nil, "Web"},
	}[c]
}

// A topic is a group of the table of options, with examples for the main command.
type topic struct {
	group    string
	examples []string
}

func (t topic) name() string { return strings.ToLower(t.group) }

func flagTopics() []topic {
	return []topic{
		{"Square", []string{"8 --method most-perfect", "5 --method random --seed 7"}},
		{"Numbers", []string{"4 --sum 100", "3 --level easy --kind fraction --count 4 -o fractions.pdf",
			"3 --level easy --min -10 --max 10 --count 4 -o negatives.pdf"}},
		{"Puzzles", []string{"4 --blanks 6 -o sheet.pdf", "4 --task mistake --count 4 -o mistakes.pdf",
			"4 --topic multiply --count 4 -o tables.pdf"}},
		{"Class", []string{"4 --level medium --copies 30 -o class.pdf",
			"3 --level easy --names class.csv -o class.pdf --key-output key.pdf"}},
		{"Output", []string{"4 -f latex", "4 --level easy --count 3 -o puzzle-%d.png"}},
		{"Pages", []string{"3 --level easy --count 4 --example --paper letter -o sheet.pdf"}},
		{"Figures", []string{"--famous durer --sums -o durer.png", "7 --path --theme dark --size 800 -o path.png"}},
	}
}

// The topics that are no group of flags.
const (
	limitsTopic     = "limits"
	completionTopic = "completion"
	allTopic        = "all"
)

// topicNames lists the topics that a command has something under.
func topicNames(c option.Command) (names []string) {
	for _, t := range flagTopics() {
		if len(inGroup(c, t.group)) > 0 {
			names = append(names, t.name())
		}
	}
	if c == option.Make {
		return append(names, limitsTopic, completionTopic, allTopic)
	}
	return append(names, limitsTopic, allTopic)
}

// helpWords are all that can follow `help`.
func helpWords() []string { return append(commandNames(), topicNames(option.Make)...) }

func inGroup(c option.Command, group string) []option.Option {
	return slices.DeleteFunc(c.Options(), func(o option.Option) bool { return o.Group != group })
}

// limits lists what is refused for its size.
func limits() [][2]string {
	return [][2]string{
		{"Order, as text", fmt.Sprint(square.MaxOrder)},
		{"Order, on paper", "what fits the page at 4 pt"},
		{"Order of a puzzle", fmt.Sprintf("%d, also for solve", puzzle.MaxOrder)},
		{"A picture", fmt.Sprintf("%d pixels; a GIF, %d over all frames", render.MaxPixels, render.MaxGIFPixels)},
		{"One document", fmt.Sprintf("%d pages, %d puzzles", render.MaxPages, puzzle.MaxCount)},
		{"Answers with --all", fmt.Sprint(request.MaxAnswers)},
		{"An input file", fmt.Sprintf("%d MB", files.MaxInput>>20)},
		{"A list of names", fmt.Sprintf("%d names, %d MB", roster.MaxNames, roster.MaxBytes>>20)},
		{"A number", fmt.Sprintf("%d digits", square.MaxDigits)},
		{"--numbers", fmt.Sprintf("%d numbers", option.MaxListed)},
		{"Text of a figure", fmt.Sprintf("%d characters in a title or a label, and %d in a caption; also for steps",
			option.MaxFigureTitle, option.MaxCaption)},
		{"Any other text", fmt.Sprintf("%d characters, if they fit the page", option.MaxText)},
	}
}
