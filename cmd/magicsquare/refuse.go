package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/magicsquare.git/cmd/internal/files"
	"example.com/magicsquare.git/cmd/internal/mend"
	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square"
)

// mendTime is how long a refusal may wait for its fixes to be tried.
const mendTime = 500 * time.Millisecond

// checkFixes tries the fixes of a refusal. The orders are those that stand in for the command line's, if any.
func (s *session) checkFixes(err error, orders []string) error {
	q := mend.Request{Command: s.line.command, Settings: s.line.settings, Orders: orders, Read: s.readAgain}
	if len(orders) == 1 {
		q.Settings, q.Orders = append(slices.Clip(q.Settings), option.Setting{Name: option.Order, Value: orders[0]}), nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), mendTime)
	defer cancel()
	return q.Check(ctx, err)
}

// readAgain returns an input that was read before, or else a plain file: a pipe or a terminal might never end.
func (s *session) readAgain(_ option.Name, name string) ([]byte, error) {
	if data, ok := s.inputs[name]; ok {
		return data, nil
	}
	if info, err := os.Stat(name); name == "-" || err != nil || !info.Mode().IsRegular() {
		return nil, errors.ErrUnsupported
	}
	return new(files.Set).Read(name)
}

// refuseTypedGrid refuses a grid that stands among the arguments, in quotes or not, where its file's name belongs.
func refuseTypedGrid(args []string, line commandLine) error {
	for _, s := range line.settings {
		isValue := func(arg string) bool { return arg == s.Value || arg == s.Name.Flag()+"="+s.Value }
		at := slices.IndexFunc(args, isValue)
		if s.Name != option.Grid || at < 0 || s.Value == "-" || exists(s.Value) {
			continue
		}
		end := at + 1
		for end < len(args) && !option.LooksLikeFlag(args[end]) {
			end++
		}
		text := strings.Join(append([]string{s.Value}, args[at+1:end]...), " ")
		if readings, err := square.Read([]byte(text), square.ReadOptions{}); err != nil || readings[0].Grid.Order() < 2 {
			continue
		}
		command := []string{"echo", option.ShellWord(strings.ReplaceAll(strings.TrimSpace(text), "\n", "; ")), "|",
			"magicsquare"}
		for _, arg := range slices.Concat(args[:at], []string{strings.TrimSuffix(args[at], s.Value) + "-"}, args[end:]) {
			command = append(command, option.ShellWord(arg))
		}
		return &option.Refusal{Option: option.Grid, Cause: message.New("input.typed-grid", message.Quote(text)),
			Tip: message.New("fix.typed-grid", message.Text(strings.Join(command, " ")))}
	}
	return nil
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
