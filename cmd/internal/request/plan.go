package request

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
)

// A medium is the kind of layout that an output takes.
type medium uint8

const (
	plainText medium = iota
	figure           // a picture cut to the size of its content
	paper            // whole pages
)

// A target is where one output goes, and in what form.
type target struct {
	option Name
	path   string
	format render.Format
	medium medium
}

// plan decides what the request is about and what form each output takes.
func (j *job) plan() error {
	format, err := j.mainFormat()
	if err != nil {
		return err
	}
	j.subject = j.findSubject(format)
	j.targets = []target{j.target(OptOutput, format)}
	if j.has(OptKeyOutput) {
		if format, err = j.formatOf(OptKeyOutput, format); err != nil {
			return err
		}
		j.targets = append(j.targets, j.target(OptKeyOutput, format))
	}
	j.fitToPaper()
	return nil
}

// fitToPaper reconciles the paper with the options that give a size in pixels.
func (j *job) fitToPaper() {
	const usualDPI = 150
	if j.landscape {
		j.sheet.Paper = j.sheet.Paper.Landscape()
	}
	if !j.has(OptPaper) {
		return
	}
	width, height := j.sheet.Paper.Width, j.sheet.Paper.Height
	if j.targets[0].medium == figure {
		width, height = math.Round(width), math.Round(height)
	}
	if j.has(OptSize) {
		j.sheet.DPI = 72 * float64(j.figure.Size) / width
	}
	if t := j.targets[0]; t.medium == figure {
		j.figure.Size, j.figure.Height = int(width), int(height)
		if t.format != render.PDF {
			j.figure.Scale = cmp.Or(j.sheet.DPI, usualDPI) / 72
		}
	}
}

func (j *job) mainFormat() (render.Format, error) {
	format := j.format
	if !j.has(OptFormat) {
		switch {
		case j.command == Book:
			format = render.PDF
		case j.alt && !j.has(OptOutput): // the picture is only described
			format = render.PNG
		}
		var err error
		if format, err = j.formatOf(OptOutput, format); err != nil {
			return 0, err
		}
	}
	able := slices.DeleteFunc(render.Formats(), func(f render.Format) bool { return !j.command.writes(f) })
	if !slices.Contains(able, format) {
		return 0, &Error{Option: OptFormat, Reason: Inapplicable, Cause: fmt.Sprintf("`%s` does not write %v", j.command.Invocation(), format),
			Advice: "choose " + either(namesOf(func() []render.Format { return able })())}
	}
	return format, nil
}

// writes reports whether the command can write a format.
func (c Command) writes(f render.Format) bool {
	prose := f == render.Text || f == render.JSON
	switch c {
	case Steps:
		return prose || !f.IsText()
	case Check:
		return prose
	case Solve:
		return f.IsText()
	default:
		return true
	}
}

// formatOf returns the format that a file's extension names. The usual one
// stands if there is no extension or, for text, if it is just ".txt".
func (j *job) formatOf(option Name, usual render.Format) (render.Format, error) {
	extension := strings.ToLower(filepath.Ext(j.Text(option)))
	if extension == "" || extension == ".txt" && usual.IsText() && usual != render.JSON {
		return usual, nil
	}
	var known []string
	for _, f := range render.Formats() {
		if slices.Contains(f.Extensions(), extension) {
			return f, nil
		}
		known = append(known, f.Extensions()...)
	}
	if option == OptKeyOutput && j.has(OptFormat) {
		return usual, nil
	}
	return 0, &Error{Option: option, Reason: Unreadable, Cause: fmt.Sprintf("%s: no format goes by the extension %s", option.Flag(), quote(extension)),
		Advice: "end the name in " + either(slices.Compact(known)) + "; or give --format"}
}

func (j *job) findSubject(format render.Format) subject {
	gaps := slices.ContainsFunc(j.grids, func(g *square.Grid) bool { return g.Blanks() > 0 })
	switch {
	case len(j.puzzles) > 0:
		return knownPuzzles
	case j.command&puzzling == 0:
		return squares
	case gaps && (j.command == Book || j.onPaper(format, squares) || j.hasRules() || j.has(OptKey, OptKeyOutput, OptSave, OptCopies)):
		return ownPuzzles
	case !gaps && (j.asksForPuzzles() || j.command == Book):
		return freshPuzzles
	}
	return squares
}

func (j *job) target(option Name, format render.Format) target {
	t := target{option: option, path: j.Text(option), format: format, medium: figure}
	switch {
	case format.IsText():
		t.medium = plainText
	case j.onPaper(format, j.subject):
		t.medium = paper
	}
	if t.path == "-" {
		t.path = ""
	}
	return t
}

// onPaper reports whether an output is laid out as pages. A PDF is, and so is a
// picture with --paper, unless it shows a square and is styled as a figure; the
// paper is then the figure's canvas. Steps on paper are always a handout.
func (j *job) onPaper(format render.Format, about subject) bool {
	styled := slices.ContainsFunc(Options(), func(o Option) bool {
		shared := o.Name == OptAlt || o.Name == OptSize && j.has(OptPaper)
		return j.has(o.Name) && (o.Group == figureGroup && !shared || o.Name == OptView)
	})
	return (j.has(OptPaper) || format == render.PDF) && (about != squares || !styled || j.command == Steps && j.has(OptPaper))
}

// inFrames reports whether steps are shown one to a picture.
func (j *job) inFrames() bool {
	t := j.targets[0]
	return t.medium == figure && (t.format == render.GIF || isNumbered(t.path) || j.has(OptPage))
}

// exportsBook reports whether a book's puzzles go out as a picture each.
func (j *job) exportsBook() bool { return j.command == Book && j.targets[0].medium == figure }
