package main

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/words"
)

// A commandLine is the arguments, understood.
type commandLine struct {
	command  option.Command
	settings []option.Setting
	orders   []string // if there are several
	answer   string   // the help, version or completion script, if that is all that is asked
}

func newFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("magicsquare", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Usage = func() {}
	flags.BoolP("help", "h", false, "")
	flags.Bool("version", false, "")
	// Values stay text: the table of options reads them, alike for flags and for the page.
	for _, o := range option.All() {
		if o.Kind == option.Switch {
			flags.BoolP(string(o.Name), o.Short, false, "")
		} else {
			flags.StringP(string(o.Name), o.Short, "", "")
		}
	}
	return flags
}

func parseArguments(args []string) (commandLine, error) {
	flags := newFlagSet()
	args, operands, err := separate(flags, args)
	if err != nil {
		return commandLine{}, err
	}
	var line commandLine
	byWord := len(operands) > 0 && operands[0] == "help"
	if byWord {
		operands = operands[1:]
	}
	line.command, operands = cutCommand(operands)
	var help, version bool
	err = flags.ParseAll(args, func(flag *pflag.Flag, value string) (err error) {
		switch flag.Name {
		case "help":
			help, err = option.ParseSwitch("help", value)
		case "version":
			version, err = option.ParseSwitch("version", value)
		default:
			line.settings = append(line.settings, option.Setting{Name: option.Name(flag.Name), Value: value})
		}
		return err
	})
	first := strings.ToLower(strings.Join(operands[:min(len(operands), 1)], ""))
	switch {
	case err != nil:
		return line, reword(err, line.command)
	case byWord, help && slices.Contains(topicNames(line.command), first):
		line.answer = helpText(line.command, first)
	case help: // which may follow any request
		line.answer = helpText(line.command, "")
	case version, line.command == option.Make && slices.Equal(operands, []string{"version"}):
		line.answer = versionText()
	case line.command == option.Make && first == "completion":
		line.answer, err = completionScript(operands[1:])
	default:
		err = line.addOperand(operands)
	}
	return line, err
}

func cutCommand(operands []string) (option.Command, []string) {
	for _, c := range option.Commands() {
		if len(operands) > 0 && c != option.Make && operands[0] == c.String() {
			return c, operands[1:]
		}
	}
	return option.Make, operands
}

// addOperand takes the one word that may follow a command: an order or a file.
// Squares side by side may have several orders.
func (line *commandLine) addOperand(operands []string) error {
	name := line.command.Operand()
	// Without that flag, a second number is more likely part of a value that lacks its quotes.
	if slices.ContainsFunc(line.settings, func(s option.Setting) bool { return s.Name == option.SideBySide }) &&
		name == option.Order && len(operands) > 1 {
		line.orders, operands = operands, operands[:1]
	}
	if name != "" && len(operands) > 0 {
		operand := option.Setting{Name: name, Value: operands[0]}
		// A mistyped command is a likelier fault than the operands after it.
		if _, err := option.Parse(line.command, []option.Setting{operand}); err != nil {
			return err
		}
		line.settings, operands = append(line.settings, operand), operands[1:]
	}
	if len(operands) > 0 {
		return &option.Refusal{Cause: message.New("flag.extra", message.Quote(operands[0])),
			Tip: message.Key("fix.quotes")}
	}
	return nil
}

// separate parts the flags and their values from the operands, and refuses
// what pflag would misread: it takes -5 for a flag, -order for -o rder, and in
// "--title --key" the second flag for a title.
func separate(flags *pflag.FlagSet, args []string) (flagged, operands []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		name, _, hasValue := strings.Cut(strings.TrimLeft(arg, "-–—"), "=")
		misdashed := len(name) > 1 && !strings.HasPrefix(arg, "--") && !strings.HasPrefix(arg, name)
		var flag *pflag.Flag
		switch {
		case arg == "--":
			return flagged, append(operands, args...), nil
		case misdashed && flags.Lookup(name) != nil:
			return nil, nil, &option.Refusal{Cause: message.New("flag.hyphens", message.Quote(arg)),
				Tip: message.New("fix.meant", option.Name(name))}
		case !option.LooksLikeFlag(arg):
			operands = append(operands, arg)
			continue
		case strings.HasPrefix(arg, "--"):
			flag = flags.Lookup(name)
		default:
			flag = flags.ShorthandLookup(arg[1:2])
			if flag == nil {
				return nil, nil, option.Unknown(option.Make, arg)
			}
			hasValue = len(arg) > 2
		}
		flagged = append(flagged, arg)
		if flag == nil || flag.NoOptDefVal != "" || hasValue || len(args) == 0 {
			continue
		}
		if option.LooksLikeFlag(args[0]) {
			return nil, nil, &option.Refusal{
				Cause: message.New("flag.as-value", message.Text(arg), message.Quote(args[0])),
				Tip:   message.New("fix.as-value", option.Setting{Name: option.Name(flag.Name), Value: args[0]}),
			}
		}
		flagged, args = append(flagged, args[0]), args[1:]
	}
	return flagged, operands, nil
}

// reword gives an error of pflag's a cause and a fix.
func reword(err error, command option.Command) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return option.Unknown(command, "--"+e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		o, _ := option.Lookup(option.Name(e.GetFlag().Name))
		return &option.Refusal{Cause: message.New("flag.no-value", o.Name),
			Tip: message.New("fix.write", message.Text(o.Name.Flag()+" "+o.Placeholder))}
	}
	if r, ok := errors.AsType[*option.Refusal](err); ok {
		return r
	}
	return &option.Refusal{Cause: message.Of(err), Tip: command.SeeHelp()}
}

// languageIn finds the language to refuse in. It looks at nothing else, since the other arguments may be at fault.
func languageIn(args []string) words.Language {
	for i, arg := range args {
		name, tag, joined := strings.Cut(arg, "=")
		if !joined && i+1 < len(args) {
			tag = args[i+1]
		}
		if name != option.Lang.Flag() {
			continue
		}
		if l, ok := option.LanguageOf(tag); ok {
			return l
		}
	}
	return words.English
}
