package main

import (
	"fmt"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
)

const completionHelp = `To turn on completion, put one of these in your shell's start-up file:
  source <(magicsquare completion bash)
  source <(magicsquare completion zsh)
  magicsquare completion fish | source
`

func completionScript(args []string) (string, error) {
	switch strings.Join(args, " ") {
	case "bash":
		return bashCompletion(), nil
	case "zsh":
		return zshCompletion(), nil
	case "fish":
		return fishCompletion(), nil
	}
	return "", &option.Refusal{Cause: message.Key("flag.shell"), Tip: message.Key("fix.shell")}
}

// namedCommands are the words that can follow the program's name.
func namedCommands() []option.Command { return option.Commands()[1:] }

func commandNames() (names []string) {
	for _, c := range namedCommands() {
		names = append(names, c.String())
	}
	return names
}

func commandWords() string { return strings.Join(commandNames(), " ") + " help" }

// casePattern matches a command's word in a shell's case statement. The
// nameless command matches anything, so it must come last.
func casePattern(c option.Command) string {
	if c == option.Make {
		return "*"
	}
	return c.String()
}

func bashCompletion() string {
	var b strings.Builder
	b.WriteString("_magicsquare() {\n  local word=${COMP_WORDS[COMP_CWORD]} choices\n  COMPREPLY=()\n")
	b.WriteString("  case ${COMP_WORDS[COMP_CWORD-1]} in\n")
	for _, o := range option.All() {
		pattern := o.Name.Flag()
		if o.Short != "" {
			pattern += "|-" + o.Short
		}
		switch {
		case o.Choices != nil:
			fmt.Fprintf(&b, "    %s) choices='%s' ;;\n", pattern, strings.Join(o.Choices, " "))
		case o.Kind != option.Switch:
			fmt.Fprintf(&b, "    %s) return ;;\n", pattern)
		}
	}
	b.WriteString("  esac\n  if [[ -z $choices && $word == -* ]]; then\n    case ${COMP_WORDS[1]} in\n")
	for _, c := range append(namedCommands(), option.Make) {
		fmt.Fprintf(&b, "      %s) choices='--help", casePattern(c))
		for _, o := range c.Options() {
			b.WriteString(" " + o.Name.Flag())
		}
		b.WriteString("' ;;\n")
	}
	fmt.Fprintf(&b, "    esac\n  elif ((COMP_CWORD == 1)); then\n    choices='%s'\n  fi\n", commandWords())
	fmt.Fprintf(&b, "  if [[ ${COMP_WORDS[1]} == help ]] && ((COMP_CWORD > 1)); then choices='%s'; fi\n",
		strings.Join(helpWords(), " "))
	b.WriteString("  COMPREPLY=($(compgen -W \"$choices\" -- \"$word\"))\n}\n")
	b.WriteString("complete -o default -F _magicsquare magicsquare\n")
	return b.String()
}

func zshCompletion() string {
	escape := strings.NewReplacer("'", `'\''`, "[", `\[`, "]", `\]`, ":", `\:`)
	var b strings.Builder
	b.WriteString("#compdef magicsquare\n_magicsquare() {\n  case $words[2] in\n")
	fmt.Fprintf(&b, "    help) if ((CURRENT == 2)); then compadd help; else compadd %s; fi ;;\n",
		strings.Join(helpWords(), " "))
	for _, c := range append(namedCommands(), option.Make) {
		fmt.Fprintf(&b, "    %s) _arguments --help \\\n", casePattern(c))
		for _, o := range c.Options() {
			spec := "[" + escape.Replace(o.Help()) + "]"
			switch {
			case o.Choices != nil:
				spec += ":value:(" + strings.Join(o.Choices, " ") + ")"
			case o.Kind == option.File:
				spec += ":file:_files"
			case o.Kind != option.Switch:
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
		if c == option.Make {
			fmt.Fprintf(&b, "      '1:command:(%s)' ;;\n", commandWords())
		} else {
			b.WriteString("      '*:file:_files' ;;\n")
		}
	}
	b.WriteString("  esac\n}\n")
	// As a file on fpath the script is the function's body. Sourced, it may come before any compinit;
	// -i skips the folders that others can write to, rather than ask about them.
	b.WriteString(`if [[ $funcstack[1] == _magicsquare ]]; then
  _magicsquare "$@"
else
  (($+functions[compdef])) || { autoload -Uz compinit && compinit -i; }
  compdef _magicsquare magicsquare
fi
`)
	return b.String()
}

func fishCompletion() string {
	escape := strings.NewReplacer(`\`, `\\`, "'", `\'`)
	var b strings.Builder
	b.WriteString("complete -c magicsquare -f -n __fish_use_subcommand -a help -d 'one screen of help'\n")
	fmt.Fprintf(&b, "complete -c magicsquare -f -n '__fish_seen_subcommand_from help' -a '%s'\n",
		strings.Join(helpWords(), " "))
	for _, c := range option.Commands() {
		when := "not __fish_seen_subcommand_from " + commandWords()
		if c != option.Make {
			when = "__fish_seen_subcommand_from " + c.String()
			summary := escape.Replace(screenOf(c).summary)
			fmt.Fprintf(&b, "complete -c magicsquare -f -n __fish_use_subcommand -a %v -d '%s'\n", c, summary)
		}
		for _, o := range c.Options() {
			fmt.Fprintf(&b, "complete -c magicsquare -n '%s' -l %s -d '%s'", when, o.Name, escape.Replace(o.Help()))
			if o.Short != "" {
				b.WriteString(" -s " + o.Short)
			}
			switch {
			case o.Kind == option.File:
				b.WriteString(" -r -F")
			case o.Kind != option.Switch:
				fmt.Fprintf(&b, " -x -a '%s'", strings.Join(o.Choices, " "))
			}
			b.WriteString("\n")
		}
	}
	return b.String()
}
