package option

import (
	"strings"
	"unicode"

	"example.com/magicsquare.git/internal/message"
)

// A Setting is an option with its value, as typed. A switch is "true" or "false".
type Setting struct {
	Name  Name
	Value string
}

// String returns the setting as a POSIX shell takes it.
func (s Setting) String() string {
	if o, _ := Lookup(s.Name); o.Kind == Switch && s.Value == "true" {
		return s.Name.Flag()
	}
	if s.Value == "" || LooksLikeFlag(s.Value) {
		return s.Name.Flag() + "=" + ShellWord(s.Value)
	}
	return s.Name.Flag() + " " + ShellWord(s.Value)
}

// In is String, so that a message can hold a setting.
func (s Setting) In(string) string { return s.String() }

// LooksLikeFlag reports whether an argument is dashes and then a letter, as a
// flag is and a negative number is not.
func LooksLikeFlag(arg string) bool {
	name := strings.TrimLeft(arg, "-")
	return name != arg && strings.IndexFunc(name, unicode.IsLetter) == 0
}

// ShellWord quotes a text for a POSIX shell, if it needs that: where it can, as PowerShell and cmd also take it.
func ShellWord(text string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,:/+%=", r)
	}
	switch {
	case text != "" && text[0] != '=' && !strings.ContainsFunc(text, special): // zsh expands =word
		return text
	case !strings.ContainsAny(text, "\"$`\\!\n“”„"):
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// An Input is the name of a file to read, or "-" for standard input.
type Input string

// In names the input in a message.
func (in Input) In(language string) string {
	if in == "-" {
		return message.Say(language, "input.standard")
	}
	// Unlike other texts, a path matters most at its end.
	const most = 56
	if letters := []rune(in); len(letters) > most {
		in = "…" + Input(letters[len(letters)-most:])
	}
	return strings.ReplaceAll(message.Quote(string(in)).In(language), `\\`, `\`) // as it was typed on Windows
}
