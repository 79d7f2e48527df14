// Release builds the files of a release: an archive for each system and processor, with
// the manual and the third-party licences; magicsquare.html; and a list of their checksums.
//
//	go run ./cmd/internal/release [-o dist] [--version v1.0.0] [--page]
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const program = "./cmd/magicsquare"

func main() {
	out := pflag.StringP("output", "o", "dist", "the folder to write to")
	version := pflag.String("version", "", "the version (default: what git describes)")
	pageOnly := pflag.Bool("page", false, "build "+pageName+" alone")
	pflag.Parse()
	if pflag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "release: %q is no flag: see --help\n", pflag.Arg(0))
		os.Exit(2)
	}
	if err := release(*out, *version, *pageOnly); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// A platform is a system and a processor, as Go names them.
type platform struct{ os, arch string }

func (p platform) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + p.os, "GOARCH=" + p.arch}
}

func release(out, version string, pageOnly bool) error {
	if version == "" {
		described, err := output(nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil {
			return err
		}
		version = strings.TrimSpace(described)
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	write := func(name string, data []byte) error {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
		return os.WriteFile(filepath.Join(out, name), data, 0o666)
	}
	page, err := buildPage(version)
	if err == nil {
		err = write(pageName, page)
	}
	if err != nil || pageOnly {
		return err
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, data, err := build(platform{system, arch}, version)
			if err == nil {
				err = write(name, data)
			}
			if err != nil {
				return err
			}
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// build returns the name and content of one platform's archive.
func build(p platform, version string) (string, []byte, error) {
	binary, extension, packAll := "magicsquare", ".tar.gz", packTar
	if p.os == "windows" {
		binary, extension, packAll = "magicsquare.exe", ".zip", packZip
	}
	code, err := compile(p, "-ldflags=-s -w -X main.version="+version, program)
	if err != nil {
		return "", nil, err
	}
	licences, err := licencesOf(p, program)
	if err != nil {
		return "", nil, err
	}
	pages, err := manual()
	if err != nil {
		return "", nil, err
	}
	members := slices.Concat([]member{{binary, code, 0o755}}, licences, pages)
	folder := fmt.Sprintf("magicsquare-%s-%s-%s", version, p.os, p.arch)
	var archive bytes.Buffer
	err = packAll(&archive, folder, members)
	return folder + extension, archive.Bytes(), err
}

// manual returns the README and what it links to, without the hidden files that editors and file managers leave.
func manual() ([]member, error) {
	var members []member
	var r sourceReader
	for _, top := range []string{"README.md", "docs", "examples"} {
		err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				members = append(members, member{filepath.ToSlash(path), r.bytes(path), 0o644})
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return members, r.err
}

// compile returns what go build makes of its arguments.
func compile(p platform, args ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "program")
	if _, err := output(p.env(), "go", append([]string{"build", "-trimpath", "-o", path}, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func output(env []string, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, args[0], err)
	}
	return string(text), nil
}
