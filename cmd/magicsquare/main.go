// Magicsquare builds magic squares and puzzles, and draws them as text,
// pictures, worksheets and books. Run it with --help to see how.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"golang.org/x/term"

	"example.com/magicsquare.git/cmd/internal/files"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/render"
)

// The exit codes.
const (
	exitDone        = 0
	exitNo          = 1 // check or solve answers no
	exitFailed      = 2
	exitInterrupted = 130
)

// errNo is not a failure: the verdict has been written.
var errNo = errors.New("the answer is no")

func main() {
	// A closed pipe is then an error like any other, and staged files are seen to.
	signal.Ignore(syscall.SIGPIPE)
	switch err := run(os.Args[1:]); {
	case err == nil, errors.Is(err, files.ErrPipeClosed):
		os.Exit(exitDone)
	case errors.Is(err, errNo):
		os.Exit(exitNo)
	default:
		complain(err)
		os.Exit(exitFailed)
	}
}

// complain prints an error, and under it the fix if it has one.
func complain(err error) { fmt.Fprintln(os.Stderr, option.Complaint(err, languageIn(os.Args[1:]))) }

func run(args []string) error {
	if len(args) == 0 && wasDoubleClicked() {
		return serve("")
	}
	line, err := parseArguments(args)
	if line.answer == "" {
		err = cmp.Or(refuseTypedGrid(args, line), err)
	}
	if err != nil {
		return err
	}
	s := &session{line: line, inputs: map[string][]byte{},
		files: &files.Set{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}}
	if line.answer != "" {
		return s.files.Write([]files.Output{{Write: func(w io.Writer) error {
			_, err := io.WriteString(w, line.answer)
			return err
		}}})
	}
	r, err := option.Parse(line.command, line.settings)
	switch {
	case line.command == option.Web && err != nil:
		return err
	case line.command == option.Web:
		return serve(r.Text(option.Listen))
	case err != nil:
		return s.checkFixes(err, line.orders)
	}
	s.exitOnInterrupt()
	if line.orders != nil {
		return s.forOrders(r, false, line.orders...)
	}
	if r.NeedsOrder() {
		return s.readOrders(r)
	}
	return s.checkFixes(s.carryOut(r), nil)
}

// A session is the command's contact with files and the terminal.
type session struct {
	line     commandLine
	files    *files.Set
	inputs   map[string][]byte // those read so far
	progress progress
}

// exitOnInterrupt makes Ctrl-C end the program at once, whatever it is waiting
// for, and leave no unfinished file.
func (s *session) exitOnInterrupt() {
	interrupts := make(chan os.Signal, 1)
	for _, sig := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(interrupts, sig)
		}
	}
	go func() {
		<-interrupts
		s.files.Abandon()
		s.progress.stop()
		fmt.Fprintln(os.Stderr, "magicsquare: interrupted")
		os.Exit(exitInterrupted)
	}()
}

// carryOut runs a request and writes its outputs and notes.
func (s *session) carryOut(r *option.Values) error {
	for _, file := range []option.Name{option.Output, option.KeyOutput, option.Save, option.Cover} {
		if name := r.Text(file); !strings.Contains(name, "%") {
			if err := s.files.Check(name); err != nil {
				return err
			}
		}
	}
	if name := r.Text(option.Save); !(output.Target{Path: name}).IsNumbered() {
		r.History = s.files.History(name, r.Texts(option.Exclude))
	}
	defer s.progress.stop()
	ctx := context.Background()
	making := func(done, total int) { s.progress.show("Making puzzles", done, total) }
	env := request.Env{Read: s.read, Terminal: isTerminal(os.Stdin), Piped: isPiped(os.Stdin), Progress: making}
	result, err := request.Run(ctx, r, env)
	if err != nil {
		s.tell(result.Notes)
		return err
	}
	err = s.write(ctx, result.Files)
	s.progress.stop()
	if err != nil && !errors.Is(err, files.ErrPipeClosed) {
		return err
	}
	s.tell(result.Notes)
	switch {
	case result.Shortfall != nil:
		return result.Shortfall
	case result.No:
		return errNo
	}
	return err
}

func (s *session) tell(notes []string) {
	s.progress.stop()
	_ = output.WriteLines(os.Stderr, notes...) // there is nowhere to report a failure
}

func (s *session) read(from option.Name, name string) ([]byte, error) {
	if name == "-" && isTerminal(os.Stdin) {
		fmt.Fprintf(os.Stderr, "Type or paste the %s, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n", from)
	}
	data, err := s.files.Read(name)
	const large = 8 << 20
	if len(data) > large {
		debug.SetGCPercent(50) // what it holds lives to the end, and by default the heap grows to twice that
	}
	if err == nil && (len(data) <= large || name == "-") {
		s.inputs[name] = data
	}
	return data, err
}

func (s *session) write(ctx context.Context, results []output.File) error {
	outputs := make([]files.Output, len(results))
	for i, file := range results {
		binary := !file.Format.IsText() && file.Format != render.SVG
		outputs[i] = files.Output{Name: file.Path, Binary: binary, Write: func(w io.Writer) error {
			if file.Path == "" || strings.HasPrefix(file.Path, "/dev/") {
				s.progress.stop() // a stream may share the terminal
			} else {
				s.progress.show("Writing", i+1, len(results))
			}
			return file.Write(ctx, w)
		}}
	}
	return s.files.Write(outputs)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// isPiped reports whether f is no device, such as a terminal or /dev/null.
func isPiped(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
