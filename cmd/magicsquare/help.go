package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/option"
)

// helpText returns a command's screen or, if a topic is named, what the command has under that.
func helpText(c option.Command, name string) string {
	var b strings.Builder
	topics := flagTopics()
	switch i := slices.IndexFunc(topics, func(t topic) bool { return t.name() == name }); {
	case name == "":
		writeScreen(&b, c)
	case !slices.Contains(topicNames(c), name):
		fmt.Fprintf(&b, "There is no help on %q.\n\n", name) // asking for help never fails
		writeScreen(&b, c)
	case name == limitsTopic:
		writeLimits(&b)
	case name == completionTopic:
		b.WriteString(completionHelp)
	case name == allTopic:
		writeAll(&b, c)
	default:
		if c == option.Make {
			writeExamples(&b, c, topics[i].examples)
		}
		writeFlags(&b, topics[i].group, inGroup(c, topics[i].group))
	}
	return strings.TrimPrefix(b.String(), "\n")
}

func writeScreen(b *strings.Builder, c option.Command) {
	s := screenOf(c)
	writeUsage(b, c)
	writeExamples(b, c, s.examples)
	var flags []option.Option
	for _, name := range s.flags {
		o, _ := option.Lookup(name)
		flags = append(flags, o)
	}
	writeFlags(b, "Flags", append(flags, inGroup(c, s.group)...))
	switch names := strings.Join(topicNames(c), " "); c {
	case option.Web:
	case option.Make:
		fmt.Fprintf(b, "\nMore: magicsquare help TOPIC, where TOPIC is a command or one of these:\n  %s\n", names)
	default:
		fmt.Fprintf(b, "\nMore: magicsquare help %v TOPIC, where TOPIC is one of these:\n  %s\n", c, names)
	}
}

// writeUsage says what a command is for. The main one lists the others too.
func writeUsage(b *strings.Builder, command option.Command) {
	b.WriteString("Usage:\n")
	for _, c := range option.Commands() {
		if command == option.Make || c == command {
			entry(b, c.Invocation()+" "+screenOf(c).operand, screenOf(c).summary, 27)
		}
	}
}

func writeExamples(b *strings.Builder, c option.Command, examples []string) {
	b.WriteString("\nExamples:\n")
	for _, example := range examples {
		fmt.Fprintln(b, strings.TrimRight("  "+c.Invocation()+" "+example, " "))
	}
}

func writeFlags(b *strings.Builder, heading string, flags []option.Option) {
	b.WriteString("\n" + heading + ":\n")
	for _, o := range flags {
		entry(b, flagSyntax(o), o.Help(), 21)
	}
}

func writeLimits(b *strings.Builder) {
	b.WriteString("\nLimits:\n")
	for _, limit := range limits() {
		entry(b, limit[0], limit[1], 21)
	}
	b.WriteString("\nExit code: 0 done; 1 check or solve answers no; 2 wrong, unmet or failed.\n")
}

// writeAll lists every flag of a command or, for the main one, of them all.
func writeAll(b *strings.Builder, c option.Command) {
	writeUsage(b, c)
	flags := c.Options()
	if c == option.Make {
		entry(b, "magicsquare help [TOPIC]", "one screen of help", 27)
		entry(b, "magicsquare completion SH", "completion for bash, zsh or fish", 27)
		entry(b, "magicsquare --version", "the version and build", 27)
		flags = option.All()
	}
	for i, o := range flags {
		if i == 0 || o.Group != flags[i-1].Group {
			b.WriteString("\n" + o.Group + ":\n")
		}
		entry(b, flagSyntax(o), o.Help(), 21)
	}
	writeLimits(b)
}

func flagSyntax(o option.Option) string {
	syntax := strings.TrimSpace(o.Name.Flag() + " " + o.Placeholder)
	if o.Short != "" {
		syntax = "-" + o.Short + ", " + syntax
	}
	return syntax
}

// entry writes a term, and its meaning wrapped from the given column.
func entry(b *strings.Builder, term, meaning string, column int) {
	const width = 80
	line := "  " + term
	for word := range strings.FieldsSeq(meaning) {
		used := utf8.RuneCountInString(line)
		if used+1+utf8.RuneCountInString(word) > width || line == "  "+term && used > column {
			b.WriteString(line + "\n")
			line = ""
		}
		line = fmt.Sprintf("%-*s %s", column, line, word)
	}
	b.WriteString(line + "\n")
}

// version is set when a release is built.
var version string

func versionText() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("magicsquare %s, built with %s for %s/%s\n", name, runtime.Version(), runtime.GOOS,
		runtime.GOARCH)
}
