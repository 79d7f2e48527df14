package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/magicsquare.git/internal/message"
)

// A place is where an output's name really leads.
type place struct {
	stream *os.File    // standard output or error
	path   string      // otherwise; unless it is direct, not itself a link
	info   fs.FileInfo // of the file to replace, if any
	folder fs.FileInfo // unless it is direct
	direct bool        // it cannot be replaced, only written to: a stream, pipe or device
}

// Check returns the error that writing to the name is bound to meet, so that
// no long work is done in vain.
func (s *Set) Check(name string) error {
	_, err := s.locate(name)
	return err
}

func (s *Set) locate(name string) (place, error) {
	switch name {
	case "", "-", "/dev/stdout":
		return place{stream: s.Stdout, direct: true}, nil
	case "/dev/stderr":
		return place{stream: s.Stderr, direct: true}, nil
	}
	refuse := func(why message.Value, tip message.Key) (place, error) {
		return place{}, refusal(message.New("output.unwritable", Output{Name: name}, why), tip)
	}
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return refuse(cause(err), "fix.other-name")
	case info.IsDir():
		return refuse(message.Key("file.folder"), "fix.file-name")
	case slices.ContainsFunc(s.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, info) }):
		return refuse(message.Key("file.input"), "fix.other-name")
	case info.Mode()&fs.ModeCharDevice == 0 && isOpenAs(s.Stdout, info):
		return place{stream: s.Stdout, direct: true}, nil
	case !info.Mode().IsRegular() || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/"):
		return place{path: name, direct: true}, nil
	default:
		// Renaming would get round the file's own permissions.
		f, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return refuse(cause(err), "fix.writable")
		}
		f.Close()
	}
	path := follow(name)
	folder, err := os.Stat(folderOf(path))
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && !folder.IsDir():
		return refuse(message.Key("file.no-folder"), "fix.make-folder")
	case err != nil:
		return refuse(cause(err), "fix.other-place")
	}
	return place{path: path, info: info, folder: folder}, nil
}

func isOpenAs(f *os.File, info fs.FileInfo) bool {
	open, err := f.Stat()
	return err == nil && os.SameFile(open, info)
}

// follow returns the name that a link leads to, even if no file has it yet. The folders on the way
// are left to the system: resolving them on Windows means listing each, which a share may forbid.
func follow(name string) string {
	for {
		target, err := os.Readlink(name)
		if err != nil {
			return name
		}
		if !filepath.IsAbs(target) {
			target = beside(name, target)
		}
		name = target
	}
}

// beside names a file in the folder of another. It cleans nothing, since link/.. need not be where link is.
func beside(name, base string) string {
	folder, _ := filepath.Split(name)
	return folder + base
}

func folderOf(name string) string { return cmp.Or(beside(name, ""), ".") }

// base is the same for all names of one place.
func (p place) base() string {
	base := filepath.Base(p.path)
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(base)
	}
	return base
}

func (p place) is(q place) bool {
	if p.direct || q.direct {
		return p.stream == q.stream && p.path == q.path
	}
	return p.base() == q.base() && os.SameFile(p.folder, q.folder)
}
