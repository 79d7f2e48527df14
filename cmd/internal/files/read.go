// Package files reads the command's inputs and writes its outputs, each whole
// or not at all, and never over an input.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
	"syscall"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// MaxInput is the most bytes in an input.
const MaxInput = square.MaxInput

// A Set is the files of one run.
type Set struct {
	Stdin, Stdout, Stderr *os.File

	inputs    []fs.FileInfo
	stdinUsed bool
	history   history

	mu     sync.Mutex // held while the staged files change
	staged []staged
}

// Read returns the content of a file, or of standard input if the name is "-".
func (s *Set) Read(name string) ([]byte, error) {
	f, shown := s.Stdin, option.Input(name)
	if name != "-" {
		open := func() (*os.File, error) { return os.Open(name) }
		if name == s.history.name {
			open = s.history.open
		}
		opened, err := open()
		if err != nil {
			return nil, refusal(message.New("input.unreadable", shown, cause(err)), "fix.check-name")
		}
		if opened == nil {
			return nil, nil
		}
		defer opened.Close()
		f = opened
	} else if err := s.ReserveStdin(); err != nil {
		return nil, err
	}

	tooLarge := refusal(message.New("input.large", shown, message.Int(MaxInput>>20)), "fix.smaller-file")
	var content bytes.Buffer
	switch info, err := f.Stat(); {
	case err != nil: // reading will tell
	case info.IsDir():
		return nil, refusal(message.New("input.unreadable", shown, message.Key("file.folder")), "fix.check-file")
	case info.Mode().IsRegular():
		if info.Size() > MaxInput {
			return nil, tooLarge
		}
		if !os.SameFile(info, s.history.read) {
			s.inputs = append(s.inputs, info)
		}
		content.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := content.ReadFrom(io.LimitReader(f, MaxInput+1)); err != nil {
		return nil, refusal(message.New("input.unreadable", shown, cause(err)), "fix.check-file")
	}
	if content.Len() > MaxInput {
		return nil, tooLarge
	}
	return content.Bytes(), nil
}

// ReserveStdin records that standard input is an input of the run.
func (s *Set) ReserveStdin() error {
	if s.stdinUsed {
		return refusal(message.Key("input.twice"), "fix.one-in-file")
	}
	s.stdinUsed = true
	if info, err := s.Stdin.Stat(); err == nil && info.Mode().IsRegular() {
		s.inputs = append(s.inputs, info)
	}
	return nil
}

func refusal(cause message.Value, tip message.Key) error {
	return &option.Refusal{Cause: cause, Tip: tip}
}

// cause words an error of the system without the operation and the path, which may be a temporary one.
func cause(err error) message.Value {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return message.Key("file.missing")
	case errors.Is(err, fs.ErrPermission):
		return message.Key("file.forbidden")
	case errors.Is(err, syscall.ENOSPC):
		return message.Key("file.full")
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	}
	return message.Of(err)
}
