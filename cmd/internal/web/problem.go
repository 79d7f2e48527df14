package web

import (
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"example.com/magicsquare.git/cmd/internal/request"
	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/render"
	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

// A problem is an error as the page shows it: in its language, with no flags.
type problem struct {
	Option  request.Name `json:"option,omitempty"` // at fault
	Message string       `json:"message"`
	Fixes   []fix        `json:"fixes,omitempty"`
	Row     int          `json:"row,omitempty"` // of the cell at fault, from 1
	Column  int          `json:"column,omitempty"`
}

// A fix is a setting that would work.
type fix struct {
	Option  request.Name `json:"option"`
	Value   string       `json:"value"`
	Section int          `json:"section,omitempty"` // of a book, from 1, if it applies to just one
}

// sendError answers with the command's own message or, if JSON is asked for, a problem.
func sendError(w http.ResponseWriter, in input, err error) {
	status := http.StatusBadRequest
	switch {
	case errors.Is(err, errBusy):
		status = http.StatusServiceUnavailable
		w.Header().Set("Retry-After", "1")
	case errors.Is(err, errLongBody):
		status = http.StatusRequestEntityTooLarge
	}
	if strings.HasPrefix(in.Header.Get("Accept"), "application/json") {
		sendJSON(w, status, problemOf(err, in.language()))
		return
	}
	message := "magicsquare: " + err.Error()
	if refusal, ok := errors.AsType[*request.Error](err); ok && refusal.Hint() != "" {
		message += "\n  " + refusal.Hint()
	}
	http.Error(w, message, status)
}

func problemOf(err error, l words.Language) problem {
	refusal, ok := errors.AsType[*request.Error](err)
	switch {
	case errors.Is(err, errBusy):
		return problem{Message: l.Say("web.error.busy")}
	case errors.Is(err, errLongBody):
		return problem{Message: l.Say("web.error.long-body", strconv.Itoa(maxBody>>20))}
	case errors.Is(err, errLongWork), errors.Is(err, errLongReply):
		return problem{Message: l.Say("web.error.too-much")}
	case !ok:
		return problem{Message: l.Say("web.error.other")}
	}
	p := problem{Option: refusal.Option, Message: wordRefusal(refusal, l), Fixes: fixesOf(refusal)}
	if e, ok := errors.AsType[*square.ReadError](err); ok {
		p.Row, p.Column = e.Row, e.Col
	}
	return p
}

func fixesOf(refusal *request.Error) []fix {
	var fixes []fix
	// The other settings offered for an unreadable value only show its syntax.
	if refusal.Reason != request.Unreadable {
		for _, s := range refusal.Try {
			fixes = append(fixes, fix{Option: s.Name, Value: s.Value})
		}
	}
	if e, ok := errors.AsType[*puzzle.UnmetError](refusal); ok && refusal.Option == request.OptSection {
		for _, level := range e.Levels {
			fixes = append(fixes, fix{request.OptLevel, level.String(), e.Part + 1})
		}
		if e.Count > 0 {
			fixes = append(fixes, fix{request.OptCount, strconv.Itoa(e.Count), e.Part + 1})
		}
	}
	// The library may know no width that works, or only one past this server's limit.
	if e, ok := errors.AsType[*render.FitError](refusal); ok && refusal.Option == request.OptSize && (e.Size == 0 || e.Size*e.Size > maxPixels) {
		return []fix{{Option: request.OptSize}}
	}
	return fixes
}

func wordRefusal(refusal *request.Error, l words.Language) string {
	if e, ok := errors.AsType[*square.ReadError](refusal); ok {
		return l.Say("web.error.grid", l.ReadError(e))
	}
	if e, ok := errors.AsType[*fonts.CharacterError](refusal); ok {
		return l.Say("web.error.character", strings.Trim(strconv.QuoteRuneToGraphic(e.Character), "'"))
	}
	if e, ok := errors.AsType[*square.OrderError](refusal); ok {
		if len(e.Others) == 0 {
			return l.Say("web.error.order", strconv.Itoa(e.Order))
		}
		return l.Say("web.error.method", strconv.Itoa(e.Order))
	}
	if e, ok := errors.AsType[*puzzle.UnmetError](refusal); ok {
		message := wordUnmet(e, l)
		if refusal.Option == request.OptSection {
			message = l.Say("web.error.in-section", strconv.Itoa(e.Part+1), message)
		}
		return message
	}
	if e, ok := errors.AsType[*render.FitError](refusal); ok {
		return l.Say(misfitWords(e))
	}
	switch {
	case refusal.Reason == request.Unreadable:
		return l.Say(syntaxWords(refusal.Option))
	case refusal.Reason == request.PastLimit:
		return wordLimit(refusal, l)
	case refusal.Reason == request.Conflict && refusal.Option == request.OptNumbers:
		return l.Say("web.error.numbers-count")
	case refusal.Reason == request.Conflict && refusal.Option == request.OptCount:
		return l.Say("web.error.few-for-levels")
	case refusal.Reason == request.Missing:
		return l.Say("web.error.missing")
	}
	return l.Say("web.error.conflict")
}

// syntaxWords says what an option takes.
func syntaxWords(option request.Name) words.Key {
	switch o, _ := request.Lookup(option); {
	case o.Placeholder == "X":
		return "web.error.number"
	case o.Placeholder == "N", o.Placeholder == "PX", option == request.OptSection:
		return "web.error.whole"
	case option == request.OptNumbers:
		return "web.error.list"
	case option == request.OptDate:
		return "web.error.date"
	case option == request.OptID:
		return "web.error.id"
	case option == request.OptNames:
		return "web.error.names"
	case option == request.OptHighlight:
		return "web.error.highlight"
	}
	return "web.error.unreadable"
}

func wordLimit(refusal *request.Error, l words.Language) string {
	switch o, _ := request.Lookup(refusal.Option); {
	case len(refusal.Try) > 0 && o.Name != request.OptPage: // only the least value is ever offered
		return l.Say("web.error.too-small")
	case o.Placeholder == "TEXT":
		return l.Say("web.error.long-text")
	case o.Name == request.OptCount, o.Name == request.OptCopies, o.Name == request.OptNames, o.Name == request.OptSection:
		return l.Say("web.error.too-many", strconv.Itoa(maxPuzzles), strconv.Itoa(maxPages))
	case o.Name == request.OptGrid:
		return l.Say("web.error.large-grid", strconv.Itoa(puzzle.MaxOrder))
	case o.Name == request.OptSize:
		return l.Say("web.error.large-picture")
	}
	return l.Say("web.error.too-large")
}

// wordUnmet lets the library give its reason why numbers fail, such as "its
// centre would be 25/3", in the one language that it speaks.
func wordUnmet(e *puzzle.UnmetError, l words.Language) string {
	ofNumbers := []puzzle.Subject{puzzle.AboutSum, puzzle.AboutNumbers, puzzle.AboutKind, puzzle.AboutBounds, puzzle.AboutStep}
	if cause := e.Error(); l == words.English && slices.Contains(ofNumbers, e.About) {
		return strings.ToUpper(cause[:1]) + cause[1:] + "."
	}
	return l.Say(unmetWords(e))
}

// unmetWords says "there is none" only of what is proved.
func unmetWords(e *puzzle.UnmetError) words.Key {
	switch {
	case e.About == puzzle.AboutLevel:
		return "web.error.level"
	case e.About == puzzle.AboutBlanks:
		return "web.error.blanks"
	case e.About == puzzle.AboutCount:
		return "web.error.count"
	case !e.Proved:
		return "web.error.not-found"
	case e.About == puzzle.AboutSum:
		return "web.error.sum"
	case e.About == puzzle.AboutNumbers:
		return "web.error.numbers"
	case e.About == puzzle.AboutBounds:
		return "web.error.bounds"
	case e.About == puzzle.AboutStep:
		return "web.error.step"
	case e.About == puzzle.AboutDate:
		return "web.error.birthday"
	}
	return "web.error.conflict"
}

func misfitWords(e *render.FitError) words.Key {
	switch e.About {
	case render.AboutOrder, render.AboutPaper, render.AboutPerPage:
		return "web.error.illegible"
	case render.AboutSize:
		return "web.error.width"
	case render.AboutTitle, render.AboutText:
		return "web.error.long-text"
	case render.AboutNames:
		return "web.error.long-name"
	case render.AboutHighlight:
		return "web.error.outside"
	case render.AboutCount:
		return "web.error.too-much"
	default:
		return "web.error.conflict"
	}
}
