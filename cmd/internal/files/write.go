package files

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/term"

	"example.com/magicsquare.git/internal/message"
)

// An Output is one thing to write.
type Output struct {
	Name   string // empty for standard output
	Binary bool
	Write  func(io.Writer) error
}

// In names the output in a message.
func (o Output) In(language string) string {
	if o.Name == "" || o.Name == "-" {
		return message.Say(language, "output.standard")
	}
	return strings.ReplaceAll(strconv.Quote(o.Name), `\\`, `\`) // as it was typed on Windows
}

// A staged file is written in full beside its place, and waits to be renamed.
type staged struct {
	output          Output
	temporary, path string
}

// ErrPipeClosed says that the reader of a stream has all that it wants.
// The other outputs were written.
var ErrPipeClosed = errors.New("the pipe was closed")

// Write writes the outputs. No file takes its name until all are complete, so
// a failure leaves those that were there as they were.
func (s *Set) Write(outputs []Output) error {
	places, err := s.locateAll(outputs)
	if err != nil {
		return err
	}
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.discard()
	}()
	var written []Output
	var closed error
	// Files first: what has gone down a stream cannot be taken back.
	for _, direct := range []bool{false, true} {
		for i, o := range outputs {
			if places[i].direct != direct {
				continue
			}
			switch err := s.writeOne(o, places[i]); {
			case isClosedPipe(err):
				closed = ErrPipeClosed
			case err != nil:
				return failure(o, err, written, len(outputs))
			case direct:
				written = append(written, o)
			}
		}
	}
	if err := s.history.checkUnchanged(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for ; len(s.staged) > 0; s.staged = s.staged[1:] {
		file := s.staged[0]
		if err := os.Rename(file.temporary, file.path); err != nil {
			return failure(file.output, err, written, len(outputs))
		}
		written = append(written, file.output)
	}
	return closed
}

func (s *Set) locateAll(outputs []Output) ([]place, error) {
	places := make([]place, len(outputs))
	taken := map[string][]place{}
	for i, o := range outputs {
		p, err := s.locate(o.Name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(taken[p.base()], p.is) && !strings.EqualFold(p.path, os.DevNull) {
			return nil, refusal(message.New("output.same", o), "fix.own-file")
		}
		if p.stream != nil && o.Binary && term.IsTerminal(int(p.stream.Fd())) {
			return nil, errBinaryToTerminal
		}
		places[i], taken[p.base()] = p, append(taken[p.base()], p)
	}
	return places, nil
}

var errBinaryToTerminal = refusal(message.Key("output.binary"), "fix.binary")

func (s *Set) writeOne(o Output, p place) error {
	if p.stream != nil {
		return fill(p.stream, o)
	}
	var f *os.File
	var err error
	if p.direct {
		f, err = os.OpenFile(p.path, os.O_WRONLY|os.O_APPEND, 0)
	} else {
		f, err = s.stage(o, p)
	}
	if err != nil {
		return err
	}
	if p.direct && o.Binary && term.IsTerminal(int(f.Fd())) {
		err = errBinaryToTerminal
	} else {
		err = fill(f, o)
	}
	if err == nil && p.path == s.history.path {
		err = f.Sync() // no run could make it again
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	return err
}

func (s *Set) stage(o Output, p place) (*os.File, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	temporary := beside(p.path, fmt.Sprintf(".magicsquare-%016x.tmp", rand.Uint64()))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	s.staged = append(s.staged, staged{o, temporary, p.path})
	if p.info != nil {
		_ = f.Chmod(p.info.Mode().Perm()) // some file systems have no modes
	}
	return f, nil
}

func fill(f *os.File, o Output) error {
	w := bufio.NewWriterSize(f, 64<<10)
	if err := o.Write(w); err != nil {
		return err
	}
	return w.Flush()
}

// Abandon removes the unfinished files and stops Write for good, for a program
// that is about to exit. Any goroutine may call it.
func (s *Set) Abandon() {
	s.mu.Lock()
	s.discard()
}

func (s *Set) discard() {
	for _, file := range s.staged {
		_ = os.Remove(file.temporary) // nothing more can be done
	}
	s.staged = nil
}

func isClosedPipe(err error) bool {
	errno, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		const brokenPipe, noData, pipeNotConnected = 109, 232, 233
		return errno == brokenPipe || errno == noData || errno == pipeNotConnected
	}
	return errno == syscall.EPIPE
}

// failure words an error of the system, and says which outputs were written.
// Any other error is the output's own, and passes through.
func failure(o Output, err error, written []Output, outputs int) error {
	errno, ok := errors.AsType[syscall.Errno](err)
	if !ok {
		return err
	}
	const listed = 5
	what := message.New("output.unwritable", o, cause(errno))
	switch {
	case len(written) > listed:
		what = message.New("output.first-written", what, message.Int(len(written)))
	case len(written) > 0:
		what = message.New("output.some-written", what, message.List(written...))
	case outputs > 1:
		what = message.New("output.none-written", what)
	}
	if errno == syscall.ENOSPC {
		return refusal(what, "fix.space")
	}
	return refusal(what, "fix.other-place")
}
