package option

import (
	"unicode/utf8"

	"example.com/magicsquare.git/cmd/internal/output"
	"example.com/magicsquare.git/internal/message"
)

// The most characters in a text of the user's. Those of a figure are the library's, and a test holds them to it.
const (
	MaxFigureTitle = 200 // or label
	MaxCaption     = 1000
	MaxText        = 4000 // any other
)

// CheckTexts refuses a text that is too long, with the one limit that holds where it is to stand.
func (s *Situation) CheckTexts() error {
	for _, o := range All() {
		if o.Kind != Prose {
			continue
		}
		most := s.longest(o.Name)
		for _, text := range s.Texts(o.Name) {
			if utf8.RuneCountInString(text) > most {
				return &Refusal{Option: o.Name, Reason: PastLimit, Advice: message.Key("fix.shorten"),
					Cause: o.Name.Blame(message.New("value.long-text", message.Int(most)))}
			}
		}
	}
	return nil
}

func (s *Situation) longest(name Name) int {
	switch {
	case name == Caption:
		return MaxCaption
	case name == Label, name == Title && (s.Writes(output.Figure) || s.Subject == Construction):
		return MaxFigureTitle
	}
	return MaxText
}
