package main

import (
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

func helpFor(t *testing.T, args string) string {
	t.Helper()
	line, err := parseArguments(strings.Fields(args))
	if err != nil || line.answer == "" {
		t.Fatalf("%s gives no help: %v", args, err)
	}
	return line.answer
}

// screensOf returns a command's help, and that of each topic which it names but the one that has everything.
func screensOf(t *testing.T, c option.Command) []string {
	t.Helper()
	screens := []string{helpFor(t, c.String()+" --help")}
	_, names, _ := strings.Cut(screens[0], "one of these:")
	for name := range strings.FieldsSeq(names) {
		if name != allTopic {
			screens = append(screens, helpFor(t, "help "+c.String()+" "+name))
		}
	}
	return screens
}

func TestEveryFlagIsOnSomeScreenOfHelp(t *testing.T) {
	for _, c := range option.Commands() {
		screens := screensOf(t, c)
		for _, screen := range screens {
			lines := strings.Split(strings.TrimSpace(screen), "\n")
			if len(lines) > 30 || slices.ContainsFunc(lines, func(line string) bool { return len([]rune(line)) > 80 }) {
				t.Errorf("more than 30 lines of 80 columns:\n%s", screen)
			}
		}
		for _, o := range c.Options() {
			term := regexp.MustCompile(`(?m)^  ` + regexp.QuoteMeta(flagSyntax(o)) + `\s`)
			if !slices.ContainsFunc(screens, term.MatchString) {
				t.Errorf("%s: no topic has %s", c.Invocation(), o.Name.Flag())
			}
			if !term.MatchString(helpFor(t, "help all")) || !term.MatchString(helpFor(t, "help "+c.String()+" all")) {
				t.Errorf("%s: the topic all lacks %s", c.Invocation(), o.Name.Flag())
			}
		}
	}
}

func TestExamplesOfTheHelpRunInAnyShell(t *testing.T) {
	// Nothing here means anything to bash, PowerShell or cmd. The last takes only a pair of % for a variable.
	plain := regexp.MustCompile(`^[-\w .:]*(%d)?[-\w .:]*$`)
	script := "magicsquare 4 -o square.csv; magicsquare 4 --blanks 6 -o puzzle.txt; echo Ann Lee > class.csv\n"
	for _, c := range option.Commands()[:5] {
		for i, screen := range screensOf(t, c) {
			_, examples, found := strings.Cut(screen, "Examples:\n")
			examples, _, _ = strings.Cut(examples, "\n\n")
			if i == 0 && !found {
				t.Errorf("no examples in:\n%s", screen)
			}
			if !plain.MatchString(strings.ReplaceAll(examples, "\n", " ")) {
				t.Errorf("not for every shell:\n%s", examples)
			}
			script += examples + "\n"
		}
	}
	succeed(t, t.TempDir(), script)
}

func TestAskingForHelp(t *testing.T) {
	for args, want := range map[string]string{
		"help": "--help", "-h": "--help", "5 --level easy --help": "--help", "--help=false --help": "--help",
		"--help figures": "help figures", "help Figures": "help figures", "solve a.txt -h": "help solve",
	} {
		if helpFor(t, args) != helpFor(t, want) {
			t.Errorf("%s differs from %s", args, want)
		}
	}
	for _, command := range []string{"help", "help solve"} {
		if got := helpFor(t, command+" foo"); got != "There is no help on \"foo\".\n\n"+helpFor(t, command) {
			t.Errorf("%s foo: %s", command, got)
		}
	}
	for _, flag := range []string{"--help=false", "--version=false", "-h=0", "--help --help=no"} {
		if got := succeed(t, "", "magicsquare 1 "+flag); got != "1\n" {
			t.Errorf("%s: %s", flag, got)
		}
	}
	wantAll(t, "version", succeed(t, "", "magicsquare --version"), "magicsquare ", runtime.GOOS)
}

func TestATextHasOneLimitWhereItStands(t *testing.T) {
	words := func(characters int) string { return strings.Repeat("é i ", characters)[:characters/4*5] }
	for args, most := range map[string]int{
		"3 -o a.svg --title":                          option.MaxFigureTitle,
		"3 -o a.svg --label":                          option.MaxFigureTitle,
		"steps 3 -o a.pdf --title":                    option.MaxFigureTitle,
		"3 -o a.svg --caption":                        option.MaxCaption,
		"3 -f html --title":                           option.MaxText,
		"book --section 3:easy:2 -o a --introduction": option.MaxText,
	} {
		succeed(t, t.TempDir(), "magicsquare "+args+" '"+words(most)+"'")
		for _, text := range []string{words(most) + "i", words(2 * option.MaxText)} {
			got := shell(t, t.TempDir(), "magicsquare "+args+" '"+text+"'")
			wantAll(t, args, got.stderr, "limit of "+strconv.Itoa(most)+" characters")
		}
	}
	g, _ := square.New(3, square.Options{})
	for _, look := range []render.Look{{Title: words(option.MaxFigureTitle) + "i"},
		{Caption: words(option.MaxCaption) + "i"}} {
		if _, err := render.Figure(g, render.FigureOptions{Look: look}); err == nil {
			t.Errorf("the library takes more than the command: %+v", look)
		}
	}
}
