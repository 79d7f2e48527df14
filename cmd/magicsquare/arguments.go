package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"example.com/magicsquare.git/cmd/internal/request"
)

// A commandLine is the arguments, understood.
type commandLine struct {
	command  request.Command
	settings []request.Setting
	answer   string // the help, version or completion script, if that is all that is asked
}

func newFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("magicsquare", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Usage = func() {}
	flags.BoolP("help", "h", false, "")
	flags.Bool("version", false, "")
	// Values stay text: the request reads them, alike for flags and for the page.
	for _, o := range request.Options() {
		if o.IsSwitch() {
			flags.BoolP(string(o.Name), o.Short, false, o.Group)
		} else {
			flags.StringP(string(o.Name), o.Short, "", o.Group)
		}
	}
	return flags
}

func parseArguments(args []string) (commandLine, error) {
	flags := newFlagSet()
	args, words, err := separate(flags, args)
	if err != nil {
		return commandLine{}, err
	}
	var line commandLine
	var help, version bool
	if len(words) > 0 && words[0] == "help" {
		help, words = true, words[1:]
	}
	version = len(words) == 1 && words[0] == "version"
	line.command, words = cutCommand(words)
	err = flags.ParseAll(args, func(flag *pflag.Flag, value string) error {
		help, version = help || flag.Name == "help", version || flag.Name == "version"
		line.settings = append(line.settings, request.Setting{Name: request.Name(flag.Name), Value: value})
		return nil
	})
	switch {
	case err != nil:
		return line, reword(err, line.command)
	case help:
		line.answer = helpText(line.command)
	case version:
		line.answer = versionText()
	case line.command == request.Make && len(words) > 0 && words[0] == "completion":
		line.answer, err = completionScript(words[1:])
	default:
		err = line.addOperand(words)
	}
	return line, err
}

func cutCommand(words []string) (request.Command, []string) {
	for _, c := range request.Commands() {
		if len(words) > 0 && c != request.Make && words[0] == c.String() {
			return c, words[1:]
		}
	}
	return request.Make, words
}

// addOperand takes the one word that may follow a command: an order or a file.
func (line *commandLine) addOperand(words []string) error {
	name := map[request.Command]request.Name{
		request.Make: request.OptOrder, request.Steps: request.OptOrder, request.Check: request.OptGrid, request.Solve: request.OptGrid,
	}[line.command]
	if name != "" && len(words) > 0 {
		operand := request.Setting{Name: name, Value: words[0]}
		// A mistyped command is a likelier fault than the words after it.
		if _, err := request.Parse(line.command, []request.Setting{operand}); err != nil {
			return err
		}
		line.settings, words = append(line.settings, operand), words[1:]
	}
	if len(words) > 0 {
		return &request.Error{Cause: fmt.Sprintf("%q is one argument too many", words[0]), Advice: "put quotes round a value with spaces in it, and -o before a file to write"}
	}
	return nil
}

// separate parts the flags and their values from the other words, and refuses
// what pflag would misread: it takes -5 for a flag, -order for -o rder, and in
// "--title --key" the second flag for a title.
func separate(flags *pflag.FlagSet, args []string) (flagged, words []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-–—"), "=")
		var flag *pflag.Flag
		switch {
		case arg == "--":
			return flagged, append(words, args...), nil
		case len(name) > 1 && !strings.HasPrefix(arg, "--") && !strings.HasPrefix(arg, name) && flags.Lookup(name) != nil:
			return nil, nil, &request.Error{Cause: fmt.Sprintf("%q needs two hyphens", arg), Advice: "did you mean --" + name + "?"}
		case !request.LooksLikeFlag(arg):
			words = append(words, arg)
			continue
		case strings.HasPrefix(arg, "--"):
			flag = flags.Lookup(name)
		default:
			if flag = flags.ShorthandLookup(arg[1:2]); flag == nil {
				return nil, nil, request.Unknown(request.Make, arg)
			}
			hasValue = len(arg) > 2
		}
		flagged = append(flagged, arg)
		if flag == nil || flag.NoOptDefVal != "" || hasValue || len(args) == 0 {
			continue
		}
		if request.LooksLikeFlag(args[0]) {
			return nil, nil, &request.Error{Cause: fmt.Sprintf("%s needs a value, and %q looks like a flag", arg, args[0]),
				Advice: "if that is the value, write " + request.Setting{Name: request.Name(flag.Name), Value: args[0]}.String()}
		}
		flagged, args = append(flagged, args[0]), args[1:]
	}
	return flagged, words, nil
}

// reword gives an error of pflag's a cause and a fix.
func reword(err error, command request.Command) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return request.Unknown(command, "--"+e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		o, _ := request.Lookup(request.Name(e.GetFlag().Name))
		return &request.Error{Cause: o.Name.Flag() + " needs a value", Advice: o.Usage()}
	}
	return &request.Error{Cause: err.Error(), Advice: "see " + command.Invocation() + " --help"}
}
