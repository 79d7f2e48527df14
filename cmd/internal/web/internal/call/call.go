// Package call runs the command for the page, with texts in place of files, and spells a run as an address,
// a command line or the name of a download.
package call

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/option"
	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render"
)

// A Call is one run of the command. Where the command would read a file, the
// setting's value is the text itself, so no call can reach the file system.
type Call struct {
	Command  option.Command
	Settings []option.Setting
	Part     output.Role // the output that is wanted
	Progress func(done, total int)
}

// PartField asks for one of a run's outputs. It is the only field that is no option.
const PartField = "part"

// parts are the values of that field, each with the option that makes the command write it.
var parts = map[output.Role]struct {
	name   string
	option option.Name
}{
	output.Key:   {"key", option.KeyOutput},
	output.Saved: {"puzzles", option.Save},
	output.Cover: {"cover", option.Cover},
}

// IsPosted reports whether an option's file can be sent as text.
func IsPosted(name option.Name) bool {
	return slices.Contains([]option.Name{option.Names, option.Grid, option.Questions, option.Exclude}, name)
}

// Read reads a call from fields that have the flags' names.
func Read(command option.Command, query, posted url.Values) (Call, error) {
	c := Call{Command: command}
	if err := c.addFields(query, false); err != nil {
		return c, err
	}
	return c, c.addFields(posted, true)
}

func (c *Call) addFields(fields url.Values, posted bool) error {
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		name := option.Name(field)
		if o, _ := option.Lookup(name); o.Kind == option.File && (!posted || !IsPosted(name)) {
			return &option.Refusal{Option: name, Reason: option.Inapplicable,
				Cause: message.New("server.file", message.Text(field)), Tip: message.Key("fix.post")}
		}
		for _, value := range fields[field] {
			if field != PartField {
				c.Settings = append(c.Settings, option.Setting{Name: name, Value: value})
			} else if !c.choosePart(value) {
				return &option.Refusal{Cause: message.Key("server.unknown-part"), Tip: message.Key("fix.part")}
			}
		}
	}
	return nil
}

// choosePart reports false if there is no such part, or another is chosen.
func (c *Call) choosePart(name string) bool {
	for role, p := range parts {
		if p.name == name && (c.Part == output.Main || c.Part == role) {
			c.Part = role
			return true
		}
	}
	return false
}

// With returns the call with one more setting.
func (c Call) With(name option.Name, value string) Call {
	c.Settings = append(slices.Clip(c.Settings), option.Setting{Name: name, Value: value})
	return c
}

// Without returns the call with no setting of an option.
func (c Call) Without(name option.Name) Call {
	c.Settings = slices.DeleteFunc(slices.Clone(c.Settings), func(s option.Setting) bool { return s.Name == name })
	return c
}

// In returns the call for a format.
func (c Call) In(format render.Format) Call { return c.With(option.Format, format.String()) }

// IsOn reads a switch of the page's form, where an empty one is off.
func IsOn(value string) bool {
	return !slices.Contains([]string{"", "false", "off", "no", "0"}, strings.ToLower(value))
}

// Value returns the first setting of an option, or "".
func (c Call) Value(name option.Name) string {
	if i := slices.IndexFunc(c.Settings, func(s option.Setting) bool { return s.Name == name }); i >= 0 {
		return c.Settings[i].Value
	}
	return ""
}

// An Outcome is what a call wrote.
type Outcome struct {
	request.Result
	File output.File
	Data []byte
}

// Prepare returns what the request package takes to run the call.
func (c Call) Prepare() (*option.Values, request.Env, error) {
	flags := c.flags()
	values, err := option.Parse(c.Command, flags)
	read := func(from option.Name, name string) ([]byte, error) {
		if i := slices.Index(flags, option.Setting{Name: from, Value: name}); i >= 0 && IsPosted(from) {
			return []byte(c.Settings[i].Value), nil
		}
		return []byte(c.Value(from)), nil
	}
	return values, request.Env{Read: read, Progress: c.Progress, Limits: requestLimits()}, err
}

// run returns the files of one role, and any shortfall as the first note.
func (c Call) run(ctx context.Context, role output.Role) (request.Result, error) {
	values, env, err := c.Prepare()
	if err != nil {
		return request.Result{}, err
	}
	result, err := request.Run(ctx, values, env)
	if result.Shortfall != nil {
		result.Notes = slices.Insert(result.Notes, 0, result.Shortfall.In(values.Figure.Language.String()))
	}
	result.Files = slices.DeleteFunc(result.Files, func(f output.File) bool { return f.Role != role })
	return result, err
}

// Run writes the part that is wanted.
func (c Call) Run(ctx context.Context) (Outcome, error) {
	result, err := c.run(ctx, c.Part)
	if err != nil {
		return Outcome{}, err
	}
	if len(result.Files) == 0 {
		return Outcome{}, &option.Refusal{Reason: option.Inapplicable, Cause: message.Key("server.absent-part"),
			Tip: message.Key("fix.no-part")}
	}
	var body replyBuffer
	err = result.Files[0].Write(ctx, &body)
	return Outcome{result, result.Files[0], body.data.Bytes()}, err
}

// Pages runs the call for a picture of each page that it would have in a format. None is drawn until it is written.
func (c Call) Pages(ctx context.Context, format render.Format) ([]output.File, []string, error) {
	name := map[render.Format]string{render.PDF: "%d.svg", render.GIF: "1.gif"}[format]
	if name == "" {
		name = "1.svg"
	}
	role := c.Part
	c.Part = output.Main
	if c = c.With(option.Output, name); role != output.Main {
		c = c.With(parts[role].option, parts[role].name+name)
	}
	result, err := c.run(ctx, role)
	if err != nil {
		return nil, nil, err
	}
	if list, err := c.Roster(); err == nil { // the page lists the names itself
		l, _ := option.LanguageOf(c.Value(option.Lang))
		report := list.Report(l.String())
		result.Notes = slices.DeleteFunc(result.Notes, func(note string) bool { return slices.Contains(report, note) })
	}
	return result.Files, result.Notes, nil
}

// Roster reads the call's list as the command will.
func (c Call) Roster() (*roster.List, error) {
	opts := roster.Options{LevelColumn: c.Value(option.LevelColumn)}
	if column := c.Value(option.NameColumn); column != "" {
		opts.NameColumns = []string{column}
	}
	return roster.Read([]byte(c.Value(option.Names)), opts)
}

// flags returns the settings as the command takes them, with a name for each text.
func (c Call) flags() []option.Setting {
	settings := slices.Clone(c.Settings)
	volumes := 0
	for i, s := range settings {
		switch {
		case s.Name == option.Exclude:
			volumes++
			settings[i].Value = "volume-" + strconv.Itoa(volumes) + ".json"
		// A second, different text keeps its value, and is refused as given twice.
		case IsPosted(s.Name) && s.Value == c.Value(s.Name):
			settings[i].Value = string(s.Name) + ".txt"
		}
	}
	if p, ok := parts[c.Part]; ok {
		settings = append(settings, option.Setting{Name: p.option, Value: p.name})
	}
	return settings
}

// Route returns the path that runs a command.
func Route(command option.Command) string {
	if command == option.Make {
		return "/make"
	}
	return "/" + command.String()
}

// URL returns the address that runs the call, once its texts are posted there.
func (c Call) URL() string {
	fields := slices.DeleteFunc(slices.Clone(c.Settings), func(s option.Setting) bool { return IsPosted(s.Name) })
	if p, ok := parts[c.Part]; ok {
		fields = append(fields, option.Setting{Name: PartField, Value: p.name})
	}
	return Route(c.Command) + "?" + EncodeFields(fields)
}

// EncodeFields keeps the order of the fields, and leaves lists and sections readable.
func EncodeFields(fields []option.Setting) string {
	pairs := make([]string, len(fields))
	for i, f := range fields {
		pairs[i] = string(f.Name) + "=" + url.QueryEscape(f.Value)
	}
	return strings.NewReplacer("%3A", ":", "%2C", ",").Replace(strings.Join(pairs, "&"))
}

// CommandLine returns the call as a POSIX shell takes it. A grid is piped in;
// names are left to a file, so that they are not copied along by accident.
func (c Call) CommandLine() string {
	line := []string{c.Command.Invocation()}
	for _, s := range c.flags() {
		switch {
		case s.Name == option.Grid && c.Command == option.Make:
			line = append(line, option.Setting{Name: s.Name, Value: "-"}.String())
		case s.Name != option.Grid:
			line = append(line, s.String())
		}
	}
	if grid := c.Value(option.Grid); grid != "" {
		line = slices.Insert(line, 0, `printf '%s\n'`, option.ShellWord(grid), "|")
	}
	return strings.Join(line, " ")
}
