package request

import (
	"slices"
	"strings"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A condition is something that must hold for an option to have any effect.
// An option without effect is refused, never ignored.
type condition struct {
	holds  func(*job) bool
	cause  string // follows the flag's name
	advice string
}

// checkOptions refuses the first option that cannot apply to the job.
func (j *job) checkOptions() error {
	for _, o := range Options() {
		for _, c := range o.needs {
			if j.has(o.Name) && !c.holds(j) {
				return &Error{Option: o.Name, Reason: Inapplicable, Cause: o.Name.Flag() + " " + c.cause, Advice: c.advice}
			}
		}
	}
	return nil
}

// anyTarget reports whether the main output or the key passes a test.
func (j *job) anyTarget(test func(target) bool) bool { return slices.ContainsFunc(j.targets, test) }

func inMedium(media ...medium) func(*job) bool {
	return func(j *job) bool {
		return j.anyTarget(func(t target) bool { return slices.Contains(media, t.medium) })
	}
}

// The conditions on what the request is about.
var (
	built = condition{func(j *job) bool { return !j.has(OptGrid, OptID) },
		"cannot change a square that is given by --grid or --id", "leave one of them out"}
	openNumbers = condition{func(j *job) bool { return built.holds(j) || ownRules.holds(j) },
		"cannot change the numbers of a full grid or of a saved puzzle", "leave it out"}
	ownRules = condition{func(j *job) bool {
		return j.subject == ownPuzzles || j.command&judging != 0 && !j.has(OptID)
	}, "is a rule for a grid of your own, to check, solve or print as a puzzle", "leave it out"}
	byChance = condition{func(j *job) bool {
		return j.subject == freshPuzzles ||
			built.holds(j) && (j.numbers.Method == square.Random || j.has(OptSum, OptNumbers, OptKind, OptMin, OptMax, OptDate))
	}, "has no effect: nothing here is left to chance", "leave it out, or add --method random"}

	newPuzzles = condition{func(j *job) bool { return j.subject == freshPuzzles },
		"applies only when new puzzles are made", "leave it out if --grid or --id gives puzzles already; otherwise add --level or --blanks"}
	filling = condition{func(j *job) bool { return j.task == puzzle.Fill },
		"applies only to --task fill", "leave one of them out"}
	levelsFitTask = condition{func(j *job) bool {
		return !slices.ContainsFunc(j.sections, func(p puzzle.Part) bool { return (p.Level != puzzle.Unrated) != filling.holds(j) })
	}, "needs a level for --task fill, and takes none for another task", "write 4:hard:40 for puzzles to fill in, and 4:40 for the others"}
	anyPuzzles = condition{func(j *job) bool { return j.subject != squares },
		"applies only to puzzles", "add --level easy or --blanks 6"}
	roomForKey = condition{func(j *job) bool {
		main := j.targets[0]
		return j.has(OptKeyOutput) || main.medium == paper || main.format == render.Text || j.exportsBook() || j.sheet.Key == render.NoKey
	}, "needs a place for the key, and this format has none", "add --key-output FILE"}
	separableKey = condition{func(j *job) bool {
		return j.sheet.Key != render.NoKey && (j.command != Book || j.targets[0].medium != paper)
	}, "has nothing to hold: there is no key, or it is bound into the book", "leave it out"}
	showsCopies = condition{func(j *job) bool { return j.targets[0].medium != figure },
		"needs a page to print a name on", "write a PDF, or add --paper a4"}
	showsIDs = condition{func(j *job) bool { return j.targets[0].medium != figure && j.targets[0].format != render.JSON },
		"applies only to pages and text: JSON always has IDs, and a figure never", "leave it out"}
)

// The conditions on the form of the outputs.
var (
	drawn     = condition{inMedium(figure, paper), "applies only to pictures and PDFs", "add -o square.png or -o square.pdf"}
	mainDrawn = condition{func(j *job) bool { return j.targets[0].medium != plainText }, drawn.cause, drawn.advice}
	worded    = condition{func(j *job) bool { return j.command != Make || j.subject != squares || drawn.holds(j) },
		"has no effect: a square as text has no words", "leave it out"}
	numbersPuzzles = condition{(*job).showsNumbering, "has no effect: saved puzzles have no numbers", "give it when the book is printed"}

	onPaper       = condition{inMedium(paper), "applies only to whole pages", "write a PDF with no figure options, or add --paper a4 to a picture"}
	hasPaper      = condition{func(j *job) bool { return onPaper.holds(j) || j.has(OptPaper) }, onPaper.cause, onPaper.advice}
	hasResolution = condition{(*job).takesDPI, "applies only to a page, or a book's puzzles, as PNG", "for a figure, use --scale"}

	asFigure    = condition{inMedium(figure), "applies only to a figure, not to text or a worksheet", "write a PNG or SVG, as with -o figure.png, and give no --paper"}
	marksTotals = condition{asFigure.holds, asFigure.cause, asFigure.advice + "; on a worksheet, --totals gives boxes to write them in"}
	themed      = condition{(*job).takesTheme, "applies only to a figure: worksheets and books are black and grey", asFigure.advice}
	sized       = condition{(*job).takesSize, "applies to a figure or, as a width alone, to a page as PNG", "write a PNG, and leave out --dpi; --paper gives the size of a page"}
	accented    = condition{(*job).usesAccent, "has nothing to colour", "add --path, --sums or --highlight"}

	animated = condition{func(j *job) bool { return j.targets[0].format == render.GIF && j.inFrames() },
		"applies only to an animation", "add -o how.gif"}
	still = condition{func(j *job) bool { return !j.inFrames() },
		"applies only to one still picture", "leave it out, or write to a name such as how.png"}
	inSeries = condition{func(j *job) bool {
		method, err := j.numbers.Method.For(j.orders[0])
		walks := err != nil || method == square.Siamese || method == square.SiameseBottom
		return walks && (j.inFrames() || j.view == render.Panels)
	}, "applies only to a series of pictures of a Siamese walk", "give an odd order, and --view panels or -o how.gif"}
)

func (j *job) showsNumbering() bool {
	return j.anyTarget(func(t target) bool { return t.format != render.JSON || isNumbered(t.path) })
}

func (j *job) takesDPI() bool {
	if j.exportsBook() {
		return !j.has(OptSize, OptCell, OptScale)
	}
	return j.anyTarget(func(t target) bool {
		return (t.medium == paper || j.has(OptPaper)) && (t.format == render.PNG || t.format == render.GIF)
	})
}

// takesTheme lets pages have the theme that they have anyway, and a handout any.
func (j *job) takesTheme() bool {
	return asFigure.holds(j) || onPaper.holds(j) && (j.figure.Theme == render.Print || j.command == Steps)
}

func (j *job) takesSize() bool {
	if !j.has(OptPaper) {
		return asFigure.holds(j)
	}
	_, _, canvas := cutTimes(strings.TrimSuffix(j.Text(OptSize), "px"))
	return j.targets[0].format == render.PNG && !canvas && !j.has(OptDPI)
}

func (j *job) usesAccent() bool {
	return j.command != Make || j.figure.Path || j.figure.Sums || j.has(OptHighlight, OptKeyOutput)
}

// beside needs one of the other options to be given.
func beside(others ...Name) condition {
	return condition{func(j *job) bool { return j.has(others...) }, "needs " + either(flags(others)), "add that, or leave it out"}
}

// without needs all of the other options to be absent.
func without(others ...Name) condition {
	return condition{func(j *job) bool { return !j.has(others...) }, "cannot go with " + either(flags(others)), "give only one of them"}
}

func flags(names []Name) []string {
	var all []string
	for _, n := range names {
		all = append(all, n.Flag())
	}
	return all
}
