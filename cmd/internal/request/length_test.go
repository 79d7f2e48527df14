package request

import (
	"errors"
	"testing"

	"example.com/magicsquare.git/cmd/internal/option"
)

// There are fewer puzzles than the limit on pages, but each worked answer takes a page or more.
func TestALongWorkedKeyIsRefusedBeforeItsPuzzlesAreMade(t *testing.T) {
	settings := []option.Setting{{Name: option.Order, Value: "6"}, {Name: option.Level, Value: "expert"},
		{Name: option.Count, Value: "9900"}, {Name: option.Key, Value: "worked"}, {Name: option.Seed, Value: "1"},
		{Name: option.Output, Value: "sheets.pdf"}}
	for _, more := range [][]option.Setting{nil, {{Name: option.KeyOutput, Value: "key.pdf"}}} {
		values, err := option.Parse(option.Make, append(settings, more...))
		if err != nil {
			t.Fatal(err)
		}
		_, err = Run(t.Context(), values, Env{Progress: func(int, int) { t.Fatal("the puzzles are being made") }})
		if r, ok := errors.AsType[*option.Refusal](err); !ok || r.Reason != option.PastLimit {
			t.Errorf("with %v: %v", more, err)
		}
	}
}
