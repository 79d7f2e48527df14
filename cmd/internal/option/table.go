package option

import (
	"slices"

	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

const (
	drawing  = Make | Steps | Book
	puzzling = Make | Book
	judging  = Check | Solve
)

// table returns the options, each of which stores its value in v.
func table(v *Values) []Option {
	return slices.Concat(squareOptions(v), numberOptions(v), puzzleOptions(v), classOptions(v), outputOptions(v),
		pageOptions(v), figureOptions(v), stepOptions(v), solvingOptions(&v.solveValues), bookOptions(v), webOptions())
}

func squareOptions(v *Values) []Option {
	return group("Square",
		row(Order, "N", Make|Steps|Solve, "the side of the square; for solve, of an empty grid",
			appended(&v.Orders, parseOrder)).short("n"),
		row(Method, "M", drawing, "how it is built: {choices}", choice(&v.Numbers.Method, square.Methods()), built),
		row(Grid, "FILE", puzzling|judging, "your own grid, magic or not, blanks allowed; or saved puzzles", file(),
			gridsCombine).repeatable(),
		row(Encoding, "E", drawing|judging, "the encoding of text input: {choices}, or any other standard label",
			parsed(&v.Encoding, parseEncoding).offering(namesOf(commonEncodings)), readsText),
		row(Seed, "N", puzzling, "repeat a run that used chance", parsed(&v.Seed, parseSeed), byChance),
	)
}

func numberOptions(v *Values) []Option {
	n := &v.Numbers
	return group("Numbers",
		row(Start, "X", drawing|judging, "the first number of a progression: 5, -3, 0.5 or 1/4",
			parsed(&n.Start, v.parseNumber), openNumbers),
		row(Step, "X", drawing|judging, "the step of a progression", parsed(&n.Step, v.parseNumber), openNumbers),
		row(Sum, "X", drawing|judging, "the total of every line; for check and solve, also an expression such as 3m",
			parsed(&n.Sum, v.parseSum), openNumbers),
		row(Product, "X", puzzling|judging, "the product of every line, which are then multiplied",
			parsed(&n.Sum, v.parseNumber), openNumbers, without(Sum)),
		row(Multiply, "", puzzling|judging, "multiply the lines instead of adding them",
			toggle(&n.Multiply), openRule, without(Sum)),
		row(NoDiagonals, "", puzzling|judging, "only rows and columns count", toggle(&n.NoDiagonals), openRule),
		row(Numbers, "LIST", drawing|judging, `use exactly these: 1..16, -12..12 or "4 6 8 -5 …"`,
			parsed(&n.List, v.parseList), openNumbers),
		row(NumberKind, "K", puzzling|Solve, "numbers: {choices}",
			choice(&n.Kind, puzzle.Kinds()), openNumbers),
		row(Min, "X", puzzling|Solve, "no number below this", parsed(&n.Min, v.parseBound), openNumbers),
		row(Max, "X", puzzling|Solve, "no number above this", parsed(&n.Max, v.parseBound), openNumbers),
		row(MultipleOf, "X", puzzling, "every number is a multiple of this: 5, 0.05 or 1/8",
			parsed(&n.MultipleOf, v.parseBound), built),
		row(Fractions, "F", drawing|judging, "how fractions are written: {choices}",
			choice(&v.Fractions, []FractionStyle{Reduced, Mixed, Common}), without(Places), notOfKind(puzzle.Decimal),
			notOfKind(puzzle.Algebra)),
		row(Places, "N", drawing|judging, "write every number with exactly N decimal places; none is rounded",
			count(&v.Places, MaxPlaces), notOfKind(puzzle.Fraction), notOfKind(puzzle.Algebra)),
		row(Date, "DATE", Make, "the 4×4 birthday square of a date, such as 2012-03-14",
			parsed(&n.Date, parseDate), built),
		row(Distinct, "", Make|judging, "a rule for your own grid: no number twice", toggle(&v.Distinct), ownRules),
	)
}

func puzzleOptions(v *Values) []Option {
	return group("Puzzles",
		row(Blanks, "N", Make, "make puzzles with exactly N blanks",
			count(&v.Blanks, puzzle.MaxOrder*puzzle.MaxOrder), newPuzzles),
		row(Level, "L", Make, "make puzzles: {choices}; several, with commas, rise down the page",
			parsed(&v.Levels, parseLevels).offering(namesOf(puzzle.Levels())), newPuzzles, graded),
		row(Task, "T", puzzling, "what the solver is asked to do: {choices}",
			choice(&v.Task, puzzle.Tasks()), newPuzzles),
		row(Topic, "T", puzzling, "what the task questions asks: {choices}",
			choice(&v.Topic, puzzle.Topics()), newPuzzles, forTask(puzzle.Questions), without(Questions)),
		row(Questions, "FILE", puzzling, "your own terms and their definitions: two columns of text, CSV or .xlsx",
			file(), newPuzzles, forTask(puzzle.Questions), without(Example)),
		row(HideTotal, "", puzzling, "never print the total; the solver finds it",
			toggle(&v.HideTotal), newPuzzles, givesTotal),
		row(Letters, "", drawing, "letter the gaps, and answer by letter; in steps, Yang Hui's empty places",
			toggle(&v.Letters), hasGaps),
		row(Count, "N", Make, "puzzles in each copy (default 1)", count(&v.Count, puzzle.MaxCount), newPuzzles),
		row(ID, "ID", Make|judging, "bring back a printed puzzle; check marks an answer against it",
			asTyped()).repeatable(),
		row(Key, "K", puzzling, "the key: {choices}", choice(&v.Sheet.Key, render.Keys()), anyPuzzles, placeForKey),
		row(KeyOutput, "FILE", puzzling, "put the key in its own file", file(), anyPuzzles, separableKey),
		row(Save, "FILE", puzzling, "also write the puzzles as JSON", file(), anyPuzzles),
		row(Exclude, "FILE", puzzling, "leave out the puzzles of a saved file", file(), newPuzzles).repeatable(),
		row("no-ids", "", puzzling, "leave the puzzles' IDs off", toggle(&v.Sheet.NoIDs), anyPuzzles, showsIDs),
	)
}

func classOptions(v *Values) []Option {
	return group("Class",
		row(Copies, "N", Make, "copies, each with different puzzles", count(&v.Copies, puzzle.MaxCount), anyPuzzles),
		row(Same, "", Make, "give every copy the same puzzles", toggle(&v.Same), beside(Copies, Names)),
		row(Names, "FILE", Make, "one copy for each name in a list, CSV or .xlsx", file(), anyPuzzles, showsCopies),
		row(NameColumn, "COL", Make, "the column of names, by heading or number; repeat it to join several; or all",
			asTyped(), beside(Names)).repeatable(),
		row(LevelColumn, "COL", Make, "the column of levels; or of groups, as Set,Red=easy,Blue=hard",
			asTyped(), beside(Names), without(Level), newPuzzles, graded),
		row("no-level", "", Make, "leave the level off the pupils' sheets; the key keeps it",
			toggle(&v.Sheet.NoLevel), anyPuzzles, onSheets),
	)
}

func outputOptions(v *Values) []Option {
	return group("Output",
		row(Format, "F", drawing|judging, "{choices}; by default, as the output's extension says",
			choice(&v.Format, render.Formats())).short("f"),
		row(Output, "FILE", drawing|judging,
			"write a .pdf, .png, .svg, .csv or other file; %d in its name numbers one for each puzzle, page or step",
			file()).short("o"),
		row(Page, "N", drawing, "write only the Nth page, puzzle or step", count(&v.Page, puzzle.MaxCount), mainDrawn),
		row("first-number", "N", Book|Make, "the number of the first puzzle (default 1)",
			count(&v.Book.FirstNumber, 999999), showsNumbering, numbersPictures),
		row(Title, "TEXT", drawing, "the title; %d in it is the number of the picture", text(&v.Figure.Title), titled),
		row(Lang, "L", drawing|judging, "the language: {choices}",
			parsed(&v.Figure.Language, parseLanguage).offering(namesOf(words.Languages()))),
		row(Font, "FILE", drawing, "a TrueType font to use before the embedded ones; several are tried in order",
			file(), drawn).repeatable(),
	)
}

func pageOptions(v *Values) []Option {
	s := &v.Sheet
	return group("Pages",
		row(Paper, "P", drawing, "{choices}, or a size such as 6x9in or 148x210mm; makes a picture a whole page",
			parsed(&s.Paper, parsePaper).offering(render.Papers()), drawn),
		row("landscape", "", drawing, "turn the paper on its side", toggle(&v.landscape), hasPaper),
		row(PerPage, "N", puzzling, "puzzles on a page, 1 to 12 (default: what fits well)",
			count(&s.PerPage, render.MaxPerPage), anyPuzzles, onPaper),
		row(Instruction, "TEXT", Make, "your own instruction", text(&s.Instruction), anyPuzzles, onPaper),
		row(Example, "", Make, "start with a worked example", toggle(&v.Example), anyPuzzles, onPaper),
		row(Strip, "", puzzling, "print the numbers to use as a strip to cross off",
			toggle(&s.Strip), anyPuzzles, onPaper),
		row(Cards, "", Make, "print the numbers to arrange as cards to cut out",
			toggle(&s.Cards), anyPuzzles, onPaper, forTask(puzzle.Arrange), without(Strip)),
		row("totals", "", Make, "put a box for the total at the end of each line",
			toggle(&s.Totals), anyPuzzles, onPaper),
		row("duplex", "", Make, "add blank pages, so that no copy backs on to another or on to the key",
			toggle(&s.Duplex), anyPuzzles, onPaper),
		row("large-print", "", puzzling, "larger type and cells", toggle(&s.LargePrint), anyPuzzles, onPaper),
		row(DPI, "N", drawing, "the resolution of a page as a picture (default 150), or of a book's puzzles (300)",
			measure(&s.DPI, 18, 2400), hasResolution),
	)
}

func webOptions() []Option {
	return group("Web", row(Listen, "ADDR", Web, "the address to serve on (default: a port on loopback)", asTyped()))
}
