package option

// A Name is an option's name, as a flag without its dashes or in a query string.
type Name string

// Flag returns the name as it is typed on the command line.
func (n Name) Flag() string { return "--" + string(n) }

// In returns the flag, so that a message can hold an option. The page puts a label in its place.
func (n Name) In(string) string { return n.Flag() }

// The names of the options that code refers to.
const (
	Order       Name = "order"
	Method      Name = "method"
	Grid        Name = "grid"
	Seed        Name = "seed"
	Start       Name = "start"
	Step        Name = "step"
	Sum         Name = "sum"
	Product     Name = "product"
	Multiply    Name = "multiply"
	NoDiagonals Name = "no-diagonals"
	Numbers     Name = "numbers"
	NumberKind  Name = "kind"
	Min         Name = "min"
	Max         Name = "max"
	MultipleOf  Name = "multiple-of"
	Fractions   Name = "fractions"
	Places      Name = "places"
	Date        Name = "date"
	Distinct    Name = "distinct"
	Blanks      Name = "blanks"
	Level       Name = "level"
	Task        Name = "task"
	Topic       Name = "topic"
	Questions   Name = "questions"
	HideTotal   Name = "hide-total"
	Letters     Name = "letters"
	Cards       Name = "cards"
	Count       Name = "count"
	Copies      Name = "copies"
	Same        Name = "same"
	Names       Name = "names"
	NameColumn  Name = "name-column"
	LevelColumn Name = "level-column"
	Encoding    Name = "encoding"
	ID          Name = "id"
	Key         Name = "key"
	KeyOutput   Name = "key-output"
	Save        Name = "save"
	Exclude     Name = "exclude"
	Format      Name = "format"
	Output      Name = "output"
	Page        Name = "page"
	Title       Name = "title"
	Lang        Name = "lang"
	Font        Name = "font"
	Paper       Name = "paper"
	PerPage     Name = "per-page"
	Strip       Name = "strip"
	Instruction Name = "instruction"
	Example     Name = "example"
	DPI         Name = "dpi"
	AllAnswers  Name = "all"
	Explain     Name = "explain"
	Hint        Name = "hint"
	Listen      Name = "listen"
)
