package request

import (
	"strconv"
	"strings"
)

// A Reason is the kind of thing that is wrong with a request.
type Reason uint8

// The reasons.
const (
	Unreadable   Reason = iota // a value or an input cannot be understood
	Missing                    // something needed was not given
	Inapplicable               // the option can have no effect here
	Conflict                   // it disagrees with another
	PastLimit                  // it is too large or too small
	Unmet                      // no such square or puzzle exists, or none was found
	NoFit                      // it cannot be laid out legibly
	Unprintable                // a character cannot be drawn
)

// An Error says what is wrong with a request, and what would work.
type Error struct {
	Option Name // at fault, if one is
	Reason Reason
	Cause  string    // in English
	Try    []Setting // each of which would work
	Advice string    // in English, where no setting says it
	Err    error     // the library's own error, if it came from there
}

func (e *Error) Error() string { return e.Cause }

func (e *Error) Unwrap() error { return e.Err }

// Hint says how to mend the request, on the command line.
func (e *Error) Hint() string {
	if len(e.Try) == 0 {
		return e.Advice
	}
	var fixes []string
	for _, s := range e.Try {
		fixes = append(fixes, s.String())
	}
	if e.Advice != "" {
		fixes = append(fixes, e.Advice)
	}
	return "try " + either(fixes)
}

// either joins alternatives as in "a, b, or c".
func either(items []string) string {
	last := len(items) - 1
	if last < 2 {
		return strings.Join(items, " or ")
	}
	return strings.Join(items[:last], ", ") + ", or " + items[last]
}

// quote shows a user's text in a message: cut short, and with no control characters.
func quote(text string) string {
	const most = 60
	if letters := []rune(text[:min(len(text), 4*most+4)]); len(letters) > most {
		text = string(letters[:most]) + "…"
	}
	return strconv.Quote(text)
}
