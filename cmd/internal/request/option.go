package request

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Name is an option's name, as a flag without its dashes or in a query string.
type Name string

// Flag returns the name as it is typed on the command line.
func (n Name) Flag() string { return "--" + string(n) }

// A Setting is an option with its value, as typed. A switch is "true" or "false".
type Setting struct {
	Name  Name
	Value string
}

// String returns the setting as a POSIX shell takes it.
func (s Setting) String() string {
	if option, _ := Lookup(s.Name); option.IsSwitch() && s.Value == "true" {
		return s.Name.Flag()
	}
	if s.Value == "" || strings.HasPrefix(s.Value, "-") && LooksLikeFlag(s.Value) {
		return s.Name.Flag() + "=" + ShellWord(s.Value)
	}
	return s.Name.Flag() + " " + ShellWord(s.Value)
}

// LooksLikeFlag reports whether an argument is dashes and then a letter, as a
// flag is and a negative number is not.
func LooksLikeFlag(arg string) bool {
	name := strings.TrimLeft(arg, "-")
	return name != arg && strings.IndexFunc(name, unicode.IsLetter) == 0
}

// ShellWord quotes a text for a POSIX shell, if it needs that.
func ShellWord(text string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,:/+", r)
	}
	if text != "" && !strings.ContainsFunc(text, special) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// An Option is one row of the table behind the flags, the help, completion,
// the reference, and the page's form and query string.
type Option struct {
	Name        Name
	Short       string // a one-letter flag, if it has one
	Placeholder string // stands for the value in help; a switch has none
	Group       string
	Commands    Command // the set that takes it
	Repeatable  bool

	help  string
	value value
	needs []condition
}

// Lookup finds an option by name.
func Lookup(name Name) (Option, bool) {
	options := Options()
	if i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name }); i >= 0 {
		return options[i], true
	}
	return Option{}, false
}

// IsSwitch reports whether the option is just on or off.
func (o Option) IsSwitch() bool { return o.Placeholder == "" }

// IsFile reports whether the option's value names a file.
func (o Option) IsFile() bool { return o.Placeholder == "FILE" }

// Choices lists the values that the option takes or, if it takes others too, its named ones.
func (o Option) Choices() []string {
	if o.value.choices == nil {
		return nil
	}
	return o.value.choices()
}

// Help says in one sentence what the option does.
func (o Option) Help() string {
	return strings.Replace(o.help, "{choices}", strings.Join(o.Choices(), ", "), 1)
}

// Usage is the option's syntax and its help, as a hint.
func (o Option) Usage() string {
	return fmt.Sprintf("%s %s: %s", o.Name.Flag(), o.Placeholder, o.Help())
}

// refuse blames the option for a value that it could not take.
func (o Option) refuse(err error) *Error {
	refusal := &Error{Reason: Unreadable, Cause: err.Error(), Err: err}
	errors.As(err, &refusal)
	refusal.Option = o.Name
	for i := range refusal.Try {
		refusal.Try[i].Name = o.Name
	}
	if o.Name != OptOrder {
		refusal.Cause = o.Name.Flag() + ": " + refusal.Cause
	}
	if refusal.Hint() == "" {
		refusal.Advice = o.Usage()
	}
	return refusal
}

// misplaced refuses the option in a command that does not take it.
func (o Option) misplaced(in Command) *Error {
	var homes []string
	for _, c := range Commands() {
		if o.Commands&c != 0 {
			homes = append(homes, "`"+c.Invocation()+"`")
		}
	}
	return &Error{Option: o.Name, Reason: Inapplicable,
		Cause:  fmt.Sprintf("%s does not apply to `%s`", o.Name.Flag(), in.Invocation()),
		Advice: "leave it out: it is for " + either(homes)}
}

// Unknown refuses a flag that is no option's, and suggests the nearest.
func Unknown(in Command, flag string) *Error {
	names := []string{"help", "version"}
	for _, o := range Options() {
		if o.Commands&in != 0 {
			names = append(names, string(o.Name))
		}
	}
	refusal := &Error{Reason: Unreadable, Cause: "there is no flag " + quote(flag), Advice: "see " + in.Invocation() + " --help"}
	if near, ok := nearest(strings.TrimLeft(flag, "-"), names); ok {
		refusal.Advice = "did you mean --" + near + "?"
	}
	return refusal
}
