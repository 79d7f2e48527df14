package web

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
)

// A call is one run of the command. Where the command would read a file, the
// setting's value is the text itself, so no call can reach the file system.
type call struct {
	command  request.Command
	settings []request.Setting
	keyAlone bool
}

// partField asks for one of a run's outputs. It is the only field that is no option.
const partField = "part"

// isPosted reports whether an option's file can be sent as text.
func isPosted(name request.Name) bool { return name == request.OptNames || name == request.OptGrid }

// callOf reads a call from fields that have the flags' names.
func callOf(command request.Command, in input) (call, error) {
	c := call{command: command}
	if err := c.addFields(in.query, false); err != nil {
		return c, err
	}
	return c, c.addFields(in.posted, true)
}

func (c *call) addFields(fields url.Values, posted bool) error {
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		name := request.Name(field)
		if option, _ := request.Lookup(name); option.IsFile() && (!posted || !isPosted(name)) {
			return &request.Error{Option: name, Reason: request.Inapplicable, Cause: field + " names a file, and no request can do that",
				Advice: "POST names and grid as text; ask for the key with part=key"}
		}
		for _, value := range fields[field] {
			switch {
			case field != partField:
				c.settings = append(c.settings, request.Setting{Name: name, Value: value})
			case value == "key":
				c.keyAlone = true
			default:
				return &request.Error{Reason: request.Unreadable, Cause: "there is no such part", Advice: "give part=key, or leave it out"}
			}
		}
	}
	return nil
}

// with returns the call with one more setting.
func (c call) with(name request.Name, value string) call {
	c.settings = append(slices.Clip(c.settings), request.Setting{Name: name, Value: value})
	return c
}

// value returns the first setting of an option, or "".
func (c call) value(name request.Name) string {
	if i := slices.IndexFunc(c.settings, func(s request.Setting) bool { return s.Name == name }); i >= 0 {
		return c.settings[i].Value
	}
	return ""
}

// An output is what a call wrote.
type output struct {
	request.Result
	file request.File
	data []byte
}

func (c call) run(ctx context.Context) (output, error) {
	r, err := request.Parse(c.command, c.flags())
	if err != nil {
		return output{}, err
	}
	read := func(option request.Name, _ string) ([]byte, error) { return []byte(c.value(option)), nil }
	result, err := r.Run(ctx, request.Env{Read: read, Limits: requestLimits()})
	if err != nil {
		return output{}, err
	}
	i := slices.IndexFunc(result.Files, func(f request.File) bool { return (f.Option == request.OptKeyOutput) == c.keyAlone })
	if i < 0 {
		return output{}, &request.Error{Reason: request.Inapplicable, Cause: "the request has no such part", Advice: "leave part out"}
	}
	var reply replyBuffer
	err = result.Files[i].Write(ctx, &reply)
	return output{result, result.Files[i], reply.data.Bytes()}, err
}

// flags returns the settings as the command takes them, with a name for each text.
func (c call) flags() []request.Setting {
	settings := slices.Clone(c.settings)
	for i, s := range settings {
		// A second, different text keeps its value, and is refused as given twice.
		if isPosted(s.Name) && s.Value == c.value(s.Name) {
			settings[i].Value = string(s.Name) + ".txt"
		}
	}
	if c.keyAlone {
		settings = append(settings, request.Setting{Name: request.OptKeyOutput, Value: "key"})
	}
	return settings
}

// url returns the address that runs the call, once its texts are posted there.
func (c call) url() string {
	fields := slices.DeleteFunc(slices.Clone(c.settings), func(s request.Setting) bool { return isPosted(s.Name) })
	if c.keyAlone {
		fields = append(fields, request.Setting{Name: partField, Value: "key"})
	}
	return route(c.command) + "?" + encodeFields(fields)
}

// encodeFields keeps the order of the fields, and leaves lists and sections readable.
func encodeFields(fields []request.Setting) string {
	pairs := make([]string, len(fields))
	for i, f := range fields {
		pairs[i] = string(f.Name) + "=" + url.QueryEscape(f.Value)
	}
	return strings.NewReplacer("%3A", ":", "%2C", ",").Replace(strings.Join(pairs, "&"))
}

// commandLine returns the call as a POSIX shell takes it. A grid is piped in;
// names are left to a file, so that they are not copied along by accident.
func (c call) commandLine() string {
	line := []string{c.command.Invocation()}
	for _, s := range c.flags() {
		switch {
		case s.Name == request.OptGrid && c.command == request.Make:
			line = append(line, request.Setting{Name: s.Name, Value: "-"}.String())
		case s.Name != request.OptGrid:
			line = append(line, s.String())
		}
	}
	if grid := c.value(request.OptGrid); grid != "" {
		line = slices.Insert(line, 0, `printf '%s\n'`, request.ShellWord(grid), "|")
	}
	return strings.Join(line, " ")
}
