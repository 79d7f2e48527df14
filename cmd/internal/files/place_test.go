package files

import (
	"io"
	"os"
	"strings"
	"testing"
)

// The folder that cannot be listed matters only on Windows, and is tried by .ci/systems.
func TestNamesLeadWhereTheSystemSays(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("year/class", 0o777); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{"class": "year/class", "year/class/up": "../a", "lost": "none/a"} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ names, refusal string }{
		{"a year/a class/a", ""},
		{"a class/../a", ""},
		{"class/../class/b", ""},
		{"class/a year/class/a", "both"},
		{"year/a class/../a", "both"},
		{"year/a class/up", "both"},
		{"class/new ./year/class/new", "both"},
		{"none/../a", "its folder does not exist"},
		{"lost", "its folder does not exist"},
		{`none/\a`, `"none/\a"`},
	} {
		var outputs []Output
		for name := range strings.FieldsSeq(c.names) {
			outputs = append(outputs, Output{Name: name, Write: func(w io.Writer) error {
				_, err := io.WriteString(w, name)
				return err
			}})
		}
		err := (&Set{Stdout: os.Stdout}).Write(outputs)
		if c.refusal != "" {
			if err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%s: %v, want %s", c.names, err, c.refusal)
			}
			continue
		}
		for _, o := range outputs {
			if data, _ := os.ReadFile(o.Name); err != nil || string(data) != o.Name {
				t.Errorf("%s: %s holds %q, and the error is %v", c.names, o.Name, data, err)
			}
		}
	}
}
