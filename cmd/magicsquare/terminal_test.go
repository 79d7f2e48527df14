package main

import (
	"runtime"
	"strings"
	"testing"
)

// atTerminal runs a command with a terminal for all its streams, and types at it.
func atTerminal(t *testing.T, command, typed string) outcome {
	t.Helper()
	if need(t, "script"); runtime.GOOS != "linux" {
		t.Skip("script takes other flags here")
	}
	return shell(t, t.TempDir(), "printf '"+typed+"' | script -qec '"+command+"' /dev/null")
}

func TestPromptExplainsAndAsksAgain(t *testing.T) {
	got := atTerminal(t, "magicsquare", `2\nabc\n3\nq\n`)
	if got.code != 0 || strings.Count(got.stdout, "Order (") != 4 {
		t.Errorf("%+v", got)
	}
	wantAll(t, "prompt", got.stdout, "no 2×2 square", `"abc" is not a whole number`, "3 5 7")
}

func TestNoBinaryDataToATerminal(t *testing.T) {
	for _, args := range []string{"3 -f png", "3 -f pdf -o /dev/tty"} {
		if got := atTerminal(t, "magicsquare "+args, ""); got.code != 2 || !strings.Contains(got.stdout, "-o FILE") {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestCompletion(t *testing.T) {
	t.Run("bash", func(t *testing.T) {
		got := succeed(t, "", `source <(magicsquare completion bash)
			try() { COMP_WORDS=(magicsquare "$@"); COMP_CWORD=$#; _magicsquare; echo "${COMPREPLY[*]}"; }
			try --level e; try solve --ex; try 4 --ex; try bo; try help fi`)
		if want := "easy expert\n--explain\n--exclude --example\nbook\nfigures\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
	t.Run("fish", func(t *testing.T) {
		need(t, "fish")
		got := succeed(t, "", `fish --no-config -c 'magicsquare completion fish | source
		complete -C "magicsquare --level m"; complete -C "magicsquare solve --ex"
		complete -C "magicsquare help fi"' | cut -f1`)
		if want := "medium\n--explain\nfigures\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
	for name, setUp := range map[string]string{
		"zsh":                "source <(magicsquare completion zsh)",
		"zsh after compinit": "autoload -U compinit; compinit -u -D; source <(magicsquare completion zsh)",
		"zsh from fpath": "magicsquare completion zsh > _magicsquare; fpath+=($PWD); " +
			"autoload -U compinit; compinit -u -D",
	} {
		t.Run(name, func(t *testing.T) {
			need(t, "zsh")
			got := succeed(t, t.TempDir(), `cat > try.zsh <<'END'
				zmodload zsh/zpty
				zpty shell zsh -f
				zpty -w shell '`+setUp+`; magicsquare() { print -r "got<$*>" }'
				zpty -w shell $'magicsquare hel\tfi\t; magicsquare solve --expl\t--kind fr\t'
				zpty -r shell out '*got<solve*>*'
				print -r -- $out
END
				ZDOTDIR=$PWD timeout 60 zsh -f try.zsh`)
			wantAll(t, "zsh", got, "got<help figures>", "got<solve --explain --kind fraction>")
		})
	}
}
