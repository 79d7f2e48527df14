package main

import (
	"fmt"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
)

func completionScript(args []string) (string, error) {
	switch strings.Join(args, " ") {
	case "bash":
		return bashCompletion(), nil
	case "zsh":
		return zshCompletion(), nil
	case "fish":
		return fishCompletion(), nil
	}
	return "", &request.Error{Cause: "completion needs the name of a shell", Advice: "choose bash, zsh or fish, as in: source <(magicsquare completion bash)"}
}

// namedCommands are the words that can follow the program's name.
func namedCommands() []request.Command { return request.Commands()[1:] }

func commandWords() string {
	var names []string
	for _, c := range namedCommands() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}

func optionsOf(c request.Command) []request.Option {
	var options []request.Option
	for _, o := range request.Options() {
		if o.Commands&c != 0 {
			options = append(options, o)
		}
	}
	return options
}

// casePattern matches a command's word in a shell's case statement. The
// nameless command matches anything, so it must come last.
func casePattern(c request.Command) string {
	if c == request.Make {
		return "*"
	}
	return c.String()
}

func bashCompletion() string {
	var b strings.Builder
	b.WriteString("_magicsquare() {\n  local word=${COMP_WORDS[COMP_CWORD]} choices\n  COMPREPLY=()\n  case ${COMP_WORDS[COMP_CWORD-1]} in\n")
	for _, o := range request.Options() {
		pattern := o.Name.Flag()
		if o.Short != "" {
			pattern += "|-" + o.Short
		}
		switch {
		case o.Choices() != nil:
			fmt.Fprintf(&b, "    %s) choices='%s' ;;\n", pattern, strings.Join(o.Choices(), " "))
		case !o.IsSwitch():
			fmt.Fprintf(&b, "    %s) return ;;\n", pattern)
		}
	}
	b.WriteString("  esac\n  if [[ -z $choices && $word == -* ]]; then\n    case ${COMP_WORDS[1]} in\n")
	for _, c := range append(namedCommands(), request.Make) {
		fmt.Fprintf(&b, "      %s) choices='--help", casePattern(c))
		for _, o := range optionsOf(c) {
			b.WriteString(" " + o.Name.Flag())
		}
		b.WriteString("' ;;\n")
	}
	fmt.Fprintf(&b, "    esac\n  elif ((COMP_CWORD == 1)); then\n    choices='%s'\n  fi\n", commandWords())
	b.WriteString("  COMPREPLY=($(compgen -W \"$choices\" -- \"$word\"))\n}\ncomplete -o default -F _magicsquare magicsquare\n")
	return b.String()
}

func zshCompletion() string {
	escape := strings.NewReplacer("'", `'\''`, "[", `\[`, "]", `\]`, ":", `\:`)
	var b strings.Builder
	b.WriteString("#compdef magicsquare\n_magicsquare() {\n  case $words[2] in\n")
	for _, c := range append(namedCommands(), request.Make) {
		fmt.Fprintf(&b, "    %s) _arguments --help \\\n", casePattern(c))
		for _, o := range optionsOf(c) {
			spec := "[" + escape.Replace(o.Help()) + "]"
			switch {
			case o.Choices() != nil:
				spec += ":value:(" + strings.Join(o.Choices(), " ") + ")"
			case o.IsFile():
				spec += ":file:_files"
			case !o.IsSwitch():
				spec += ":value: "
			}
			if o.Short != "" {
				fmt.Fprintf(&b, "      '-%s%s' \\\n", o.Short, spec)
			}
			if o.Repeatable {
				fmt.Fprintf(&b, "      '*%s%s' \\\n", o.Name.Flag(), spec)
			} else {
				fmt.Fprintf(&b, "      '%s%s' \\\n", o.Name.Flag(), spec)
			}
		}
		if c == request.Make {
			fmt.Fprintf(&b, "      '1:command:(%s)' ;;\n", commandWords())
		} else {
			b.WriteString("      '*:file:_files' ;;\n")
		}
	}
	b.WriteString("  esac\n}\nif [[ $funcstack[1] == _magicsquare ]]; then _magicsquare \"$@\"; else compdef _magicsquare magicsquare; fi\n")
	return b.String()
}

func fishCompletion() string {
	escape := strings.NewReplacer(`\`, `\\`, "'", `\'`)
	var b strings.Builder
	for _, c := range request.Commands() {
		when := "not __fish_seen_subcommand_from " + commandWords()
		if c != request.Make {
			when = "__fish_seen_subcommand_from " + c.String()
			fmt.Fprintf(&b, "complete -c magicsquare -f -n __fish_use_subcommand -a %v -d '%s'\n", c, escape.Replace(topics()[c].summary))
		}
		for _, o := range optionsOf(c) {
			fmt.Fprintf(&b, "complete -c magicsquare -n '%s' -l %s -d '%s'", when, o.Name, escape.Replace(o.Help()))
			if o.Short != "" {
				b.WriteString(" -s " + o.Short)
			}
			switch {
			case o.IsFile():
				b.WriteString(" -r -F")
			case !o.IsSwitch():
				fmt.Fprintf(&b, " -x -a '%s'", strings.Join(o.Choices(), " "))
			}
			b.WriteString("\n")
		}
	}
	return b.String()
}
