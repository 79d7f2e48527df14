package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the gallery and the reference again")

// bin is the folder of the program under test: the real one, built once.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "magicsquare"); err == nil {
		build := exec.Command("go", "build", "-o", bin, ".")
		build.Stderr = os.Stderr
		err = build.Run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	os.RemoveAll(bin)
	os.Exit(code)
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

type outcome struct {
	stdout, stderr string
	code           int
}

// shell runs a script in a folder, with magicsquare on the path.
func shell(t *testing.T, folder, script string) outcome {
	t.Helper()
	need(t, "bash")
	command := exec.Command("bash", "-o", "pipefail", "-c", script)
	var stdout, stderr strings.Builder
	command.Dir, command.Stdout, command.Stderr = folder, &stdout, &stderr
	command.Env = append(os.Environ(), "PATH="+bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	if err := command.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// succeed runs a script of which every command must succeed, and returns its output.
func succeed(t *testing.T, folder, script string) string {
	t.Helper()
	got := shell(t, folder, "set -e\n"+script)
	if got.code != 0 {
		t.Fatalf("%s\nexit %d\n%s%s", script, got.code, got.stdout, got.stderr)
	}
	return got.stdout
}

func wantAll(t *testing.T, what, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%s: no %q in:\n%s", what, want, got)
		}
	}
}

func listing(t *testing.T, folder string) string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
