package files

import (
	"errors"
	"io/fs"
	"os"

	"example.com/magicsquare.git/internal/message"
)

// A history is the one file that a run may read and then replace.
type history struct {
	name, path string
	read       fs.FileInfo // nil if there was no such file
	lock       *os.File    // held until the program ends
}

// History returns the first of the inputs that is the same file as the output, or "".
// That file need not exist yet, and the output may replace it.
func (s *Set) History(output string, inputs []string) string {
	to, err := s.locate(output)
	for _, name := range inputs {
		from, fromErr := s.locate(name)
		if err == nil && fromErr == nil && !to.direct && from.is(to) {
			s.history = history{name: name, path: to.path}
			return name
		}
	}
	return ""
}

// open waits for any other run that is adding to a history in the same folder. It returns no file for a new history.
func (h *history) open() (*os.File, error) {
	if h.lock == nil {
		h.lock = lockFolder(folderOf(h.path))
	}
	f, err := os.Open(h.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		h.read, err = f.Stat()
	}
	return f, err
}

// checkUnchanged keeps what was written meanwhile by a program that took no lock.
func (h *history) checkUnchanged() error {
	now, _ := os.Stat(h.path) // nil if there is nothing to lose
	if now == nil || os.SameFile(now, h.read) && now.Size() == h.read.Size() && now.ModTime().Equal(h.read.ModTime()) {
		return nil
	}
	return refusal(message.New("history.changed", Output{Name: h.name}), "fix.again")
}
