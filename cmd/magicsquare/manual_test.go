package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/magicsquare.git/cmd/internal/option"
)

const root = "../.."

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob(root + "/docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("no docs: ", err)
	}
	return append(pages, root+"/README.md", root+"/examples/README.md")
}

// blocks returns the language and content of each fenced block of a page.
func blocks(page string) [][]string {
	return regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(page, -1)
}

// samples are the files in examples that commands read.
var samples = []string{"class.csv", "terms.txt"}

// workFolder returns a new folder that has the samples where a clone has them.
func workFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	succeed(t, root+"/examples", fmt.Sprintf("mkdir %q/examples; cp %s %[1]q/examples", folder, strings.Join(samples, " ")))
	return folder
}

// The commands of a page run in order, in one folder. In an sh block each must
// succeed; in a console block each must print what follows it.
func TestEveryCommandOfTheManual(t *testing.T) {
	// Other tests, and CI, run what needs the checkout or does not end by itself.
	elsewhere := regexp.MustCompile(`(?m)^(go |magicsquare web).*$`)
	for _, page := range manualPages(t) {
		if slices.Contains(galleryPages, page) {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := workFolder(t)
			for _, block := range blocks(read(t, page)) {
				text := elsewhere.ReplaceAllString(block[2], "")
				switch block[1] {
				case "sh":
					succeed(t, folder, text)
				case "console":
					for _, exchange := range strings.Split("\n"+text, "\n$ ")[1:] {
						command, want, _ := strings.Cut(exchange, "\n")
						if got := shell(t, folder, "exec 2>&1; "+command).stdout; strings.TrimRight(got,
							"\n") != strings.TrimRight(want, "\n") {
							t.Errorf("%s\nprints:\n%s\nbut the page shows:\n%s", command, got, want)
						}
					}
				}
			}
		})
	}
}

func TestTheLibraryProgramOfTheManualRuns(t *testing.T) {
	folder := t.TempDir()
	for _, block := range blocks(read(t, root, "docs/library.md")) {
		if block[1] == "go" {
			write(t, []byte(block[2]), folder, "main.go")
		}
	}
	succeed(t, root, fmt.Sprintf("go build -o %q/program %[1]q/main.go; cd %[1]q; ./program", folder))
	if !strings.HasPrefix(read(t, folder, "five.png"), "\x89PNG") ||
		!strings.HasPrefix(read(t, folder, "sheet.pdf"), "%PDF") {
		t.Error("it did not write a PNG and a PDF")
	}
}

// portable matches a command that bash, PowerShell and cmd read alike: programs
// that all three have, joined by pipes, with plain words and double-quoted text.
// Inside the quotes, PowerShell takes curly ones for their end, and cmd expands %NAME%.
var portable = func() *regexp.Regexp {
	const word = `[\pL\d_./:=+-]+|"[^"$\x60\\!“”„%]+"`
	const program = `(magicsquare|go|echo)( +(` + word + `))*`
	return regexp.MustCompile(`^` + program + `( \| ` + program + `)*$`)
}()

func isPortable(command string) bool {
	return portable.MatchString(strings.ReplaceAll(command, "%d", "1"))
}

func TestCommandsOfTheManualSuitEveryShell(t *testing.T) {
	for _, command := range []string{`magicsquare 3 \`, `magicsquare --title 'A b'`, `magicsquare 3 # three`,
		`magicsquare --level easy,hard`, `magicsquare --title "$5"`, `magicsquare -o (a).png`, `magicsquare -o @a.png`,
		`magicsquare --caption ""`, `magicsquare 3 > a.txt`, `magicsquare 3 && go test`, `printf a | magicsquare`} {
		if isPortable(command) {
			t.Errorf("taken for portable: %s", command)
		}
	}
	for _, page := range manualPages(t) {
		for _, block := range blocks(read(t, page)) {
			for line := range strings.Lines(block[2]) {
				command, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
				if (block[1] == "sh" || prompted) && !isPortable(command) {
					t.Errorf("%s: bash, PowerShell and cmd may read this differently: %s", page, command)
				}
			}
		}
	}
}

func TestLinksOfTheManualLeadSomewhere(t *testing.T) {
	links := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([\w-]+))?[)"]`)
	for _, page := range manualPages(t) {
		for _, link := range links.FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			heading := regexp.MustCompile(`(?mi)^#+ ` + strings.ReplaceAll(link[2], "-", `\W+`) + `\W*$`)
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if link[2] != "" && !heading.MatchString(read(t, target)) {
				t.Errorf("%s: %s has no heading for #%s", page, target, link[2])
			}
		}
	}
}

// The commands of these pages make every file in examples but the samples. A
// picture named sheet-p2.png is page 2 of sheet.pdf.
var galleryPages = []string{root + "/examples/README.md", root + "/docs/teachers.md", root + "/docs/constructions.md"}

func TestGalleryIsFresh(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round coordinates differently")
	}
	gallery, fresh := root+"/examples", workFolder(t)
	var pages string
	for _, page := range galleryPages {
		pages += read(t, page)
	}
	for _, block := range blocks(pages) {
		succeed(t, fresh, block[2])
	}
	known := append([]string{"README.md"}, samples...)
	for name := range strings.FieldsSeq(succeed(t, fresh, "rm -r examples; ls")) {
		known = append(known, name)
		if *update {
			write(t, []byte(read(t, fresh, name)), gallery, name)
		} else if read(t, fresh, name) != read(t, gallery, name) {
			t.Errorf("examples/%s is stale: run go test ./cmd/magicsquare -run Fresh -update, and look at it", name)
		}
	}
	for _, p := range regexp.MustCompile(`([\w-]+)-p(\d+)\.png`).FindAllStringSubmatch(pages, -1) {
		known = append(known, p[0])
		if *update {
			write(t, preview(t, fresh, p[1], p[2]), gallery, p[0])
		}
	}
	size := 0
	for name := range strings.FieldsSeq(listing(t, gallery)) {
		size += len(read(t, gallery, name))
		if !slices.Contains(known, name) {
			t.Errorf("no command makes examples/%s: delete it", name)
		}
	}
	if size > 2_500_000 {
		t.Errorf("examples holds %d bytes, which every clone and archive carries: drop a picture", size)
	}
}

// preview draws a page of a PDF as a PNG. All but the cover take 16 greys, which halves their size.
func preview(t *testing.T, folder, name, page string) []byte {
	t.Helper()
	drawn := succeed(t, folder, fmt.Sprintf("pdftoppm -png -r 80 -singlefile -f %s %s.pdf", page, name))
	if name == "cover" {
		return []byte(drawn)
	}
	full, err := png.Decode(strings.NewReader(drawn))
	if err != nil {
		t.Fatal(err)
	}
	var greys color.Palette
	for i := range uint8(16) {
		greys = append(greys, color.Gray{Y: 17 * i})
	}
	small := image.NewPaletted(full.Bounds(), greys)
	draw.Draw(small, small.Rect, full, image.Point{}, draw.Src)
	var b bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&b, small); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func write(t *testing.T, data []byte, path ...string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(path...), data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestReferenceIsFresh(t *testing.T) {
	const start, end = "<!-- from the table of options -->\n", "<!-- end -->\n"
	var b strings.Builder
	b.WriteString(start + "## Flags\n")
	group := ""
	for _, o := range option.All() {
		if o.Group != group {
			group = o.Group
			fmt.Fprintf(&b, "\n### %s\n\n| Flag | Commands | Meaning |\n|---|---|---|\n", group)
		}
		var commands []string
		for _, c := range option.Commands() {
			if o.Commands&c != 0 {
				commands = append(commands,
					strings.TrimPrefix(strings.Replace(c.Invocation(), "magicsquare", "main", 1), "main "))
			}
		}
		help := regexp.MustCompile(`--[a-z-]+|%d`).ReplaceAllString(o.Help(), "`$0`")
		if o.Repeatable {
			help += " (repeatable)"
		}
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", flagSyntax(o), strings.Join(commands, ", "), help)
	}
	b.WriteString("\n## Limits\n\nPast these, a request is refused.\n\n| What | Limit |\n|---|---|\n")
	for _, limit := range limits() {
		fmt.Fprintf(&b, "| %s | %s |\n", limit[0], limit[1])
	}
	path := root + "/docs/reference.md"
	page := read(t, path)
	before, rest, _ := strings.Cut(page, start)
	_, after, _ := strings.Cut(rest, end)
	switch want := before + b.String() + end + after; {
	case *update:
		write(t, []byte(want), path)
	case page != want:
		t.Error("docs/reference.md is stale: run go test ./cmd/magicsquare -run Fresh -update")
	}
}
