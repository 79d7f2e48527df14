package project

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/cmd/internal/request"
)

var update = flag.Bool("update", false, "add new names to the listings; it never takes one out")

// keepPromises compares today's names with a listing of those promised.
func keepPromises(t *testing.T, listing string, today []string) {
	t.Helper()
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	for _, name := range promised {
		if !slices.Contains(today, name) {
			t.Errorf("promised, but gone or changed: %s", name)
		}
	}
	for _, name := range today {
		if !slices.Contains(promised, name) {
			if promised = append(promised, name); !*update {
				t.Errorf("new: %s\n\tif it is to be kept for good, run: go test ./cmd/internal/project -update", name)
			}
		}
	}
	if slices.Sort(promised); *update {
		if err := os.WriteFile(listing, []byte(strings.Join(promised, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFlagsKeepTheirPromises(t *testing.T) {
	var today []string
	for _, o := range request.Options() {
		for _, c := range request.Commands() {
			if o.Commands&c != 0 {
				today = append(today, strings.TrimSpace(fmt.Sprintf("%s %s %s", c.Invocation(), o.Name.Flag(), o.Placeholder)))
			}
		}
		if o.Short != "" {
			today = append(today, fmt.Sprintf("short -%s %s", o.Short, o.Name.Flag()))
		}
		for _, choice := range o.Choices() {
			today = append(today, fmt.Sprintf("value %s %s", o.Name.Flag(), choice))
		}
	}
	keepPromises(t, "testdata/flags.txt", today)
}

func TestGoNamesKeepTheirPromises(t *testing.T) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	var today []string
	for path := range imports(t) {
		if within(path, "cmd") || strings.Contains(path, "internal") {
			continue
		}
		pkg, err := compiled.Import(module + path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			for _, line := range describe(pkg.Scope().Lookup(name)) {
				today = append(today, path+": "+line)
			}
		}
	}
	keepPromises(t, "testdata/api.txt", today)
}

// describe lists what a program can rely on in a declaration, one fact a line.
func describe(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	spell := func(t types.Type) string {
		return types.TypeString(withoutNames(t), func(p *types.Package) string { return p.Name() })
	}
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(object.Type()), object.Val())}
	case *types.TypeName:
	default:
		return []string{name + " " + spell(object.Type())}
	}
	var lines []string
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		lines = append(lines, name+" type struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	} else {
		lines = append(lines, name+" type "+spell(object.Type().Underlying()))
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, fmt.Sprintf("%s.%s %s", name, method.Obj().Name(), spell(method.Type())))
		}
	}
	return lines
}

// withoutNames drops the names of a function's parameters, which are no promise.
func withoutNames(t types.Type) types.Type {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	bare := func(tuple *types.Tuple) *types.Tuple {
		var all []*types.Var
		for v := range tuple.Variables() {
			all = append(all, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(all...)
	}
	return types.NewSignatureType(nil, nil, nil, bare(signature.Params()), bare(signature.Results()), signature.Variadic())
}
