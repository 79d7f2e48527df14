// Package roster reads a class list as teachers keep it: lines of text, CSV, or
// a workbook.
//
// Every line that has anything in it becomes a pupil or is reported as left
// out. An extra sheet is harmless and a missing pupil is not, so a doubtful
// line is kept, and a doubtful table is refused with the options that settle it.
package roster

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/workbook"
	"example.com/magicsquare.git/internal/decode"
	"example.com/magicsquare.git/internal/message"
)

// The limits of a list.
const (
	MaxNames = 100_000
	MaxBytes = 8 << 20
	maxRows  = MaxNames + 100 // with titles and headers
	maxLine  = 64 << 10
	maxCells = 2_000_000 // lines times columns
)

// EveryCell is the name column that makes every cell a name.
const EveryCell = "all"

// Options settle what a list leaves unclear. A column is given by its heading,
// or by its number from 1.
type Options struct {
	Encoding    decode.Encoding
	NameColumns []string // joined in this order
	LevelColumn string   // and after it any groups with their levels: "Set,Red=easy,Blue=hard"
}

// A Pupil is a name, with its line in the list and its cell in the level column,
// or the level that was given to that group.
type Pupil struct {
	Name  string
	Line  int
	Level string
}

// An UnclearError refuses a list that can be read in several ways.
type UnclearError struct {
	*message.Message
	Choices []Options // each settles it
}

// Read returns the pupils of a list, of whom there is at least one, in its order.
func Read(data []byte, opts Options) (*List, error) {
	column, levels, err := splitGroups(opts.LevelColumn)
	if err != nil {
		return nil, err
	}
	opts.LevelColumn = column
	list, err := read(data, opts)
	if err != nil {
		return nil, err
	}
	for i, p := range list.Pupils {
		list.Pupils[i].Level = cmp.Or(levels[strings.ToLower(p.Level)], p.Level)
	}
	return list, nil
}

func read(data []byte, opts Options) (*List, error) {
	if workbook.Is(data) {
		return readWorkbook(data, opts)
	}
	if len(data) > MaxBytes {
		return nil, message.New("roster.too-large", message.Int(MaxBytes>>20))
	}
	sample := func(text string) decode.Sample { return sampleOf(text, opts) }
	readings, sure, err := decode.Rank(data, opts.Encoding, sample)
	if err != nil {
		return nil, message.New("roster.save-again", message.Of(err))
	}
	list, err := readText(readings[0].Text, opts)
	switch {
	case !sure && !errors.Is(err, errTooMany):
		return nil, unclearEncoding(readings, opts)
	case err != nil:
		return nil, err
	}
	return list, list.checkNames()
}

func readText(text string, opts Options) (*List, error) {
	rows, err := rowsOf(text, opts)
	if err != nil {
		return nil, err
	}
	return readRows(rows, opts)
}

// sampleOf returns the names in a text, or failing that its first cells.
func sampleOf(text string, opts Options) (sample decode.Sample) {
	list, err := readText(text, opts)
	if err != nil {
		start := strings.ToValidUTF8(text[:min(len(text), maxLine)], "")
		sample.Names = strings.FieldsFunc(start, func(r rune) bool { return strings.ContainsRune("\r\n,;\t，", r) })
		return sample
	}
	for _, p := range list.Pupils {
		sample.Names = append(sample.Names, strings.TrimSpace(p.Name+" "+p.Level))
	}
	sample.ChineseHeader = list.chineseHeader
	return sample
}

// unclearEncoding shows each reading by its first names that are not plain ASCII.
func unclearEncoding(readings []decode.Reading, opts Options) error {
	doubt := &UnclearError{Message: message.New("roster.encoding")}
	for _, r := range readings {
		names := slices.DeleteFunc(sampleOf(r.Text, opts).Names, func(name string) bool {
			return utf8.RuneCountInString(name) == len(name)
		})
		shown := message.New("roster.encoding.as", message.Text(r.Encoding), quoteSome(names))
		doubt.Message = Below(doubt.Message, shown)
		doubt.Choices = append(doubt.Choices, Options{r.Encoding, opts.NameColumns, opts.LevelColumn})
	}
	return doubt
}

// Below puts a detail on a line of its own under a cause.
func Below(cause, detail message.Value) *message.Message {
	return message.New("roster.below", cause, message.Text("\n  "), detail)
}

func quoteSome(texts []string) message.Value {
	var quoted []message.Text
	for _, text := range texts[:min(len(texts), 3)] {
		quoted = append(quoted, message.Quote(text))
	}
	return message.List(quoted...)
}

// most reports whether more than half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }

func every[T any](items []T, test func(T) bool) bool { return count(items, test) == len(items) }

func without[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), test)
}

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
