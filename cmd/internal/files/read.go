// Package files reads the command's inputs and writes its outputs, each whole
// or not at all, and never over an input.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"example.com/magicsquare.git/square"
)

// MaxInput is the most bytes in an input.
const MaxInput = square.MaxInput

// An Error is a failure with a file, and what to do about it.
type Error struct{ Cause, Advice string }

func (e *Error) Error() string { return e.Cause }

// Hint returns the advice.
func (e *Error) Hint() string { return e.Advice }

// A Set is the files of one run.
type Set struct {
	Stdin, Stdout, Stderr *os.File

	inputs    []fs.FileInfo
	stdinUsed bool

	mu     sync.Mutex // held while the staged files change
	staged []staged
}

// Read returns the content of a file, or of standard input if the name is "-".
func (s *Set) Read(name string) ([]byte, error) {
	f, shown := s.Stdin, "standard input"
	if name != "-" {
		var err error
		if f, err = os.Open(name); err != nil {
			return nil, &Error{fmt.Sprintf("cannot read %q: %v", name, cause(err)), "check the name; a grid can also be piped in, as in: echo '8 1 6; 3 5 7; 4 9 2' | magicsquare check"}
		}
		defer f.Close()
		shown = fmt.Sprintf("%q", name)
	} else if err := s.ReserveStdin(); err != nil {
		return nil, err
	}

	tooLarge := &Error{fmt.Sprintf("%s is past the limit of %d MB for an input", shown, MaxInput>>20), "give a smaller file"}
	var content bytes.Buffer
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		if info.Size() > MaxInput {
			return nil, tooLarge
		}
		s.inputs = append(s.inputs, info)
		content.Grow(int(info.Size()) + bytes.MinRead)
		_, err = content.ReadFrom(io.LimitReader(f, MaxInput+1))
		return content.Bytes(), readError(shown, err)
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxInput+1))
	if len(data) > MaxInput {
		return nil, tooLarge
	}
	return data, readError(shown, err)
}

// ReserveStdin records that standard input is an input of the run.
func (s *Set) ReserveStdin() error {
	if s.stdinUsed {
		return &Error{"two inputs cannot both come from standard input", "put one in a file, or give the order as an argument"}
	}
	s.stdinUsed = true
	if info, err := s.Stdin.Stat(); err == nil && info.Mode().IsRegular() {
		s.inputs = append(s.inputs, info)
	}
	return nil
}

func readError(shown string, err error) error {
	if err == nil {
		return nil
	}
	return &Error{fmt.Sprintf("cannot read %s: %v", shown, cause(err)), "check that it is a file"}
}

// cause strips from an error the operation and the path, which may be a temporary one.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
