package project

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../../.."
	module = "example.com/magicsquare.git/"
)

// imports maps each package of the module to what it imports, tests aside.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		all[strings.TrimPrefix(fields[0], module)] = fields[1:]
	}
	return all
}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

func TestImportsPointOneWay(t *testing.T) {
	layers := []string{"cmd", "render", "fonts", "square/puzzle", "square"}
	depth := func(path string) int {
		return slices.IndexFunc(layers, func(layer string) bool { return within(path, layer) })
	}
	for path, imported := range imports(t) {
		for _, other := range imported {
			if own, ok := strings.CutPrefix(other, module); ok && (depth(path) < 0 || depth(own) < depth(path)) {
				t.Errorf("%s imports %s, which is above it", path, own)
			}
		}
	}
}

func TestEachLibraryHasOneHome(t *testing.T) {
	all := imports(t)
	for library, home := range map[string]string{
		"github.com/fogleman/gg":      "render/internal/raster",
		"github.com/jung-kurt/gofpdf": "render/internal/pdf",
		"github.com/spf13/pflag":      "cmd",
	} {
		used := false
		for path, imported := range all {
			if slices.Contains(imported, library) && !within(path, "cmd/internal/bench") {
				if used = true; !within(path, home) {
					t.Errorf("%s imports %s, which belongs to %s", path, library, home)
				}
			}
		}
		if !used {
			t.Errorf("nothing imports %s", library)
		}
	}
}

func TestModuleCanBeInstalled(t *testing.T) {
	text, err := os.ReadFile(root + "/go.mod")
	if err != nil || strings.Contains(string(text), "replace") {
		t.Errorf("go.mod is unreadable or has a replace, which go install refuses: %v", err)
	}
}
