package puzzle

import "example.com/magicsquare.git/square"

// Numbers say what fills a square. The zero value is 1..n². A nil field is not set;
// set one as in Sum: new(square.Int(30)).
//
// List gives exactly those numbers. Start, Step, or one of them with Sum give
// a progression. Whatever else is set must agree with these. Sum, Kind, Min, Max
// and MultipleOf on their own give different numbers that fit: whole and positive,
// unless they ask for others. Generate spreads them over the range, and Build
// keeps them as small as can be.
type Numbers struct {
	Start, Step, Sum, Min, Max *square.Number
	// Every number is a multiple of MultipleOf, which is above 0. It also stands for a missing Start or Step.
	MultipleOf *square.Number

	List     []square.Number
	Kind     Kind
	Notation square.Notation // how the numbers above were written
	Date     *Date           // the top row of a 4×4 birthday square
	// Method takes progressions only, Random aside. Auto is Random for
	// Generate, and for Build the default construction wherever that serves.
	Method square.Method

	// Multiply and NoDiagonals are as in Rules. A product square is of positive whole numbers, at
	// order 3 or 4, and takes no other field but Sum, Min, Max and List.
	Multiply, NoDiagonals bool
}

// A Date gives the top row of a birthday square: day, month, century, year.
type Date struct{ Year, Month, Day int }

// A Part is a run of like puzzles.
type Part struct {
	Order int // cells along a side, from 3 to MaxOrder
	// With Level alone, the number of blanks is from that level's usual range.
	// With Blanks alone, the level is the easiest that has so many. With
	// neither, it is Easy. Blanks is for the task Fill only, and Mistake and Arrange have no Level.
	Level  Level
	Blanks int
	Count  int // in each copy; 0 means 1
}

// A Spec asks for puzzles.
type Spec struct {
	Parts []Part // at least one
	// Copies asks for a class set: each copy has puzzles of its own, as hard as the first's,
	// and is the same however many follow. 0 is a lone sheet, whose numbers may be smaller.
	Copies int
	// Levels, if set, stands for Copies. It gives each copy a level, in place of those in Parts.
	Levels  []Level
	Task    Task
	Numbers Numbers
	From    *square.Grid // a full magic square to be every puzzle's answer
	Seed    uint64       // 0 is a seed like any other: vary it for new puzzles

	// HideTotal gives no puzzle its total. Finding that is Medium, which a Part of Fill then is by default.
	HideTotal bool
	// The task Questions writes questions of a Topic. Or it matches Terms, one for each cell, with the
	// Definitions at the same places; further Definitions belong to none. Those take no Numbers and no Level.
	Topic              Topic
	Terms, Definitions []string

	// Unlike is a book's rule: no answer is a turn or flip of another, nor of
	// one in Exclude. Where 1..n² has too few and Numbers is zero, they vary.
	Unlike bool
	// Exclude is puzzles never to make again. Their answers, turned or not, come
	// back only if there are no others and Unlike is not set.
	Exclude []Puzzle

	// Progress, if set, is called now and then from Generate's own goroutine.
	Progress func(done, total int)
}

// A Topic is what the task Questions asks about.
type Topic uint8

// The topics.
const (
	Sums        Topic = iota // 38 + 7
	Differences              // 52 − 7
	Products                 // 7 × 8
	Quotients                // 56 ÷ 8
	Equations                // 3x+2 = 26
)

// Topics lists the topics.
func Topics() []Topic { return []Topic{Sums, Differences, Products, Quotients, Equations} }

// String returns the topic's name on the command line.
func (t Topic) String() string {
	return name("Topic", t, "add", "subtract", "multiply", "divide", "equations")
}

// A Batch is the puzzles of a Spec. No two have the same clues and numbers.
type Batch struct {
	Puzzles []Puzzle // by copy, then by part, then by rising effort
	Answers int      // how many different ones; fewer than the puzzles if they had to repeat
	Reused  bool     // the answers of Spec.Exclude had to serve again, with other clues
	Alike   bool     // some copy holds a square twice, if only turned or flipped
}
