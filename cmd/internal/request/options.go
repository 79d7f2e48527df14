package request

import (
	"image/color"
	"sync"

	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// The names of the options that code refers to.
const (
	OptOrder       Name = "order"
	OptMethod      Name = "method"
	OptGrid        Name = "grid"
	OptSeed        Name = "seed"
	OptStart       Name = "start"
	OptStep        Name = "step"
	OptSum         Name = "sum"
	OptNumbers     Name = "numbers"
	OptKind        Name = "kind"
	OptMin         Name = "min"
	OptMax         Name = "max"
	OptDate        Name = "date"
	OptDistinct    Name = "distinct"
	OptBlanks      Name = "blanks"
	OptLevel       Name = "level"
	OptTask        Name = "task"
	OptCount       Name = "count"
	OptCopies      Name = "copies"
	OptNames       Name = "names"
	OptEncoding    Name = "encoding"
	OptID          Name = "id"
	OptKey         Name = "key"
	OptKeyOutput   Name = "key-output"
	OptSave        Name = "save"
	OptExclude     Name = "exclude"
	OptFormat      Name = "format"
	OptOutput      Name = "output"
	OptPage        Name = "page"
	OptTitle       Name = "title"
	OptLang        Name = "lang"
	OptFont        Name = "font"
	OptPaper       Name = "paper"
	OptPerPage     Name = "per-page"
	OptInstruction Name = "instruction"
	OptExample     Name = "example"
	OptDPI         Name = "dpi"
	OptSize        Name = "size"
	OptCell        Name = "cell"
	OptScale       Name = "scale"
	OptTheme       Name = "theme"
	OptCaption     Name = "caption"
	OptHighlight   Name = "highlight"
	OptAlt         Name = "alt"
	OptView        Name = "view"
	OptAll         Name = "all"
	OptExplain     Name = "explain"
	OptHint        Name = "hint"
	OptSection     Name = "section"
	OptSubtitle    Name = "subtitle"
	OptAuthor      Name = "author"
	OptCopyright   Name = "copyright"
	OptListen      Name = "listen"
)

// Options returns the table of options, in the order of the help. The caller must not change it.
func Options() []Option { return table() }

var table = sync.OnceValue(func() []Option {
	var all []Option
	for _, group := range []struct {
		name    string
		options []Option
	}{
		{"Square", squareOptions()}, {"Numbers", numberOptions()}, {"Puzzles", puzzleOptions()},
		{"Output", outputOptions()}, {"Pages", pageOptions()}, {figureGroup, figureOptions()},
		{"Steps", stepOptions()}, {"Solving", solveOptions()}, {"Books", bookOptions()}, {"Web", webOptions()},
	} {
		for _, o := range group.options {
			o.Group = group.name
			all = append(all, o)
		}
	}
	return all
})

func option(name Name, placeholder string, commands Command, help string, v value, needs ...condition) Option {
	return Option{Name: name, Placeholder: placeholder, Commands: commands, help: help, value: v, needs: needs}
}

func (o Option) short(letter string) Option {
	o.Short = letter
	return o
}

func (o Option) repeatable() Option {
	o.Repeatable = true
	return o
}

const (
	drawing  = Make | Steps | Book
	puzzling = Make | Book
	judging  = Check | Solve
)

func squareOptions() []Option {
	return []Option{
		option(OptOrder, "N", Make|Steps|Solve, "the side of the square; without it, orders are read from standard input",
			value{set: setOrder}).short("n"),
		option(OptMethod, "M", drawing, "how it is built: {choices}",
			choice(square.Methods, func(r *Request) *square.Method { return &r.numbers.Method }), built),
		option(OptGrid, "FILE", puzzling|judging, "your own grid, magic or not, blanks allowed; or saved puzzles", asTyped()),
		option(OptSeed, "N", puzzling, "repeat a run that used chance", value{set: setSeed}, byChance),
	}
}

func numberOptions() []Option {
	return []Option{
		option(OptStart, "X", drawing|judging, "the first number of a progression: 5, -3, 0.5 or 1/4",
			number(func(r *Request) **square.Number { return &r.numbers.Start }), openNumbers),
		option(OptStep, "X", drawing|judging, "the step of a progression",
			number(func(r *Request) **square.Number { return &r.numbers.Step }), openNumbers),
		option(OptSum, "X", drawing|judging, "the total of every line",
			number(func(r *Request) **square.Number { return &r.numbers.Sum }), openNumbers),
		option(OptNumbers, "LIST", drawing|judging, `use exactly these: 1..16, -12..12 or "4 6 8 -5 …"`, value{set: setNumbers}, openNumbers),
		option(OptKind, "K", puzzling|Solve, "the kind of number: {choices}",
			choice(puzzle.Kinds, func(r *Request) *puzzle.Kind { return &r.numbers.Kind }), openNumbers),
		option(OptMin, "X", puzzling|Solve, "no number below this",
			number(func(r *Request) **square.Number { return &r.numbers.Min }), openNumbers),
		option(OptMax, "X", puzzling|Solve, "no number above this",
			number(func(r *Request) **square.Number { return &r.numbers.Max }), openNumbers),
		option(OptDate, "DATE", Make, "the 4×4 birthday square of a date, such as 2012-03-14", value{set: setDate}, built),
		option(OptDistinct, "", Make|judging, "a rule for your own grid: no number twice",
			toggle(func(r *Request) *bool { return &r.distinct }), ownRules),
	}
}

func puzzleOptions() []Option {
	return []Option{
		option(OptBlanks, "N", Make, "make puzzles with exactly N blanks",
			positive(puzzle.MaxOrder*puzzle.MaxOrder, func(r *Request) *int { return &r.blanks }), newPuzzles),
		option(OptLevel, "L", Make, "make puzzles of a level: {choices}; several, with commas, rise down the page",
			value{set: setLevels, choices: namesOf(puzzle.Levels)}, newPuzzles, filling),
		option(OptTask, "T", puzzling, "what the solver is asked to do: {choices}",
			choice(puzzle.Tasks, func(r *Request) *puzzle.Task { return &r.task }), newPuzzles),
		option(OptCount, "N", Make, "puzzles in each copy (default 1)",
			positive(puzzle.MaxCount, func(r *Request) *int { return &r.count }), newPuzzles),
		option(OptCopies, "N", Make, "copies, each with different puzzles",
			positive(puzzle.MaxCount, func(r *Request) *int { return &r.copies }), anyPuzzles),
		option("same", "", Make, "give every copy the same puzzles",
			toggle(func(r *Request) *bool { return &r.same }), beside(OptCopies, OptNames)),
		option(OptNames, "FILE", Make, "one copy for each name in a list or CSV", asTyped(), anyPuzzles, showsCopies),
		option(OptEncoding, "E", Make, "the encoding of the names: {choices}",
			choice(roster.Encodings, func(r *Request) *roster.Encoding { return &r.encoding }), beside(OptNames)),
		option(OptID, "ID", Make|judging, "bring back a printed puzzle; check marks an answer against it", asTyped()).repeatable(),
		option(OptKey, "K", puzzling, "the key: {choices}",
			choice(render.Keys, func(r *Request) *render.Key { return &r.sheet.Key }), anyPuzzles, roomForKey),
		option(OptKeyOutput, "FILE", puzzling, "put the key in its own file", asTyped(), anyPuzzles, separableKey),
		option(OptSave, "FILE", puzzling, "also write the puzzles as JSON", asTyped(), anyPuzzles),
		option(OptExclude, "FILE", puzzling, "leave out the puzzles of a saved file", asTyped(), newPuzzles).repeatable(),
		option("no-ids", "", puzzling, "leave the puzzles' IDs off",
			toggle(func(r *Request) *bool { return &r.sheet.NoIDs }), anyPuzzles, showsIDs),
	}
}

func outputOptions() []Option {
	return []Option{
		option(OptFormat, "F", drawing|judging, "{choices}; by default, as the output's extension says",
			choice(render.Formats, func(r *Request) *render.Format { return &r.format })).short("f"),
		option(OptOutput, "FILE", drawing|judging, "write to a file; %d in its name numbers one file for each puzzle, page or step", asTyped()).short("o"),
		option(OptPage, "N", drawing, "write only the Nth page, puzzle or step",
			positive(puzzle.MaxCount, func(r *Request) *int { return &r.page }), mainDrawn),
		option(OptTitle, "TEXT", drawing, "the title", text(func(r *Request) *string { return &r.figure.Title }), drawn),
		option(OptLang, "L", drawing|judging, "the language: {choices}",
			value{set: setLanguage, choices: namesOf(words.Languages)}, worded),
		option(OptFont, "FILE", drawing, "a TrueType font to use before the embedded ones", asTyped(), drawn),
	}
}

func pageOptions() []Option {
	return []Option{
		option(OptPaper, "P", drawing, "{choices}, or a size such as 6x9in or 148x210mm; makes a picture a whole page",
			value{set: setPaper, choices: render.Papers}, drawn),
		option("landscape", "", drawing, "turn the paper on its side", toggle(func(r *Request) *bool { return &r.landscape }), hasPaper),
		option(OptPerPage, "N", puzzling, "puzzles on a page, 1 to 12 (default: what fits well)",
			positive(render.MaxPerPage, func(r *Request) *int { return &r.sheet.PerPage }), anyPuzzles, onPaper),
		option(OptInstruction, "TEXT", Make, "your own instruction",
			text(func(r *Request) *string { return &r.sheet.Instruction }), anyPuzzles, onPaper),
		option(OptExample, "", Make, "start with a worked example", toggle(nil), anyPuzzles, onPaper),
		option("totals", "", Make, "put a box for the total at the end of each line",
			toggle(func(r *Request) *bool { return &r.sheet.Totals }), anyPuzzles, onPaper),
		option("duplex", "", Make, "add blank pages, so that no copy backs on to another or on to the key",
			toggle(func(r *Request) *bool { return &r.sheet.Duplex }), anyPuzzles, onPaper),
		option("large-print", "", puzzling, "larger type and cells",
			toggle(func(r *Request) *bool { return &r.sheet.LargePrint }), anyPuzzles, onPaper),
		option(OptDPI, "N", drawing, "the resolution of a page as a picture (default 150), or of a book's puzzles (300)",
			measure(18, 2400, func(r *Request) *float64 { return &r.sheet.DPI }), hasResolution),
	}
}

const figureGroup = "Figures"

func figureOptions() []Option {
	return []Option{
		option(OptSize, "PX", drawing, "the exact width; or a canvas, such as 1200x630", value{set: setSize}, sized),
		option(OptCell, "PX", drawing, "the side of a cell",
			positive(render.MaxPixels, func(r *Request) *int { return &r.figure.Cell }), asFigure, without(OptSize, OptPaper)),
		option(OptScale, "X", drawing, "multiply the pixels, keeping the geometry",
			measure(0.1, 32, func(r *Request) *float64 { return &r.figure.Scale }), asFigure, without(OptPaper)),
		option(OptTheme, "T", drawing, "{choices}",
			choice(render.Themes, func(r *Request) *render.Theme { return &r.figure.Theme }), themed),
		option("background", "COLOUR", drawing, "a colour, such as ivory or #fff8e7, or transparent", value{set: setBackground}, asFigure),
		option("ink", "COLOUR", drawing, "the colour of numbers and lines",
			parsed(render.ParseColor, func(r *Request) *color.NRGBA { return &r.figure.Ink }), asFigure),
		option("accent", "COLOUR", drawing, "the colour of paths, arrows and totals",
			parsed(render.ParseColor, func(r *Request) *color.NRGBA { return &r.figure.Accent }), asFigure, accented),
		option(OptCaption, "TEXT", drawing, "a caption under the figure", text(func(r *Request) *string { return &r.figure.Caption }), asFigure),
		option(OptHighlight, "WHAT", Make, "tint r2, c3, r2c3 or diagonals; r2:gold chooses the colour", value{set: addHighlight}, asFigure).repeatable(),
		option("sums", "", Make, "put each line's total in the margin", toggle(func(r *Request) *bool { return &r.figure.Sums }), marksTotals),
		option("path", "", Make, "draw the line from the smallest number to the largest", toggle(func(r *Request) *bool { return &r.figure.Path }), asFigure),
		option(OptAlt, "", Make|Steps, "print alt text for the picture", toggle(func(r *Request) *bool { return &r.alt }), mainDrawn),
	}
}

func stepOptions() []Option {
	return []Option{
		option(OptView, "V", Steps, "one picture, as a single diagram or as a series: {choices}",
			choice(views, func(r *Request) *render.View { return &r.view }), asFigure, still),
		option("by", "UNIT", Steps, "what one step of a Siamese walk shows: {choices}",
			choice(strides, func(r *Request) *stride { return &r.stride }), inSeries),
		option("pace", "TIME", Steps, "how long a GIF shows each step, such as 0.8s", value{set: setPace}, animated),
	}
}

func solveOptions() []Option {
	return []Option{
		option(OptAll, "", Solve, "give every answer", toggle(func(r *Request) *bool { return &r.all })),
		option(OptExplain, "", Solve, "give the reasoning, step by step", toggle(func(r *Request) *bool { return &r.explains })),
		option(OptHint, "", Solve, "give the next step only",
			toggle(func(r *Request) *bool { return &r.hint }), without(OptAll, OptExplain)),
	}
}

func bookOptions() []Option {
	return []Option{
		option(OptSection, "ORDER:LEVEL:COUNT", Book, "a part of the book, such as 4:hard:40; with a task that has no levels, 4:40", value{set: addSection}, newPuzzles, levelsFitTask).repeatable(),
		option(OptSubtitle, "TEXT", Book, "the line under the title", text(func(r *Request) *string { return &r.book.Subtitle }), onPaper),
		option(OptAuthor, "TEXT", Book, "the author", text(func(r *Request) *string { return &r.book.Author }), onPaper),
		option(OptCopyright, "TEXT", Book, "the text of the copyright page", text(func(r *Request) *string { return &r.book.Copyright }), onPaper),
		option("first-number", "N", Book, "the number of the first puzzle (default 1)",
			positive(999999, func(r *Request) *int { return &r.book.FirstNumber }), numbersPuzzles),
	}
}

func webOptions() []Option {
	return []Option{
		option(OptListen, "ADDR", Web, "the address to serve on (default: a port on loopback)", asTyped()),
	}
}
