package render

import (
	"errors"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/render/internal/fit"
)

// The limits of a document.
const (
	MaxPages     = fit.MaxPages     // 10,000
	MaxPixels    = fit.MaxPixels    // 2³⁰, of a picture
	MaxGIFPixels = fit.MaxGIFPixels // 2²⁷, over all frames
)

// A Subject is what an option of a layout governs.
type Subject uint8

// The subjects.
const (
	AboutOrder     Subject = Subject(fit.AboutOrder)
	AboutSize      Subject = Subject(fit.AboutSize) // of a picture or its cells
	AboutPaper     Subject = Subject(fit.AboutPaper)
	AboutPerPage   Subject = Subject(fit.AboutPerPage)
	AboutCount     Subject = Subject(fit.AboutCount)
	AboutTitle     Subject = Subject(fit.AboutTitle)
	AboutText      Subject = Subject(fit.AboutText) // any other text of the user's
	AboutNames     Subject = Subject(fit.AboutNames)
	AboutHighlight Subject = Subject(fit.AboutHighlight)
	AboutMethod    Subject = Subject(fit.AboutMethod)
	AboutNumerals  Subject = Subject(fit.AboutNumerals)
)

// A FitError says that a layout cannot be made legibly or within the limits.
// Each of its other fields that is not zero is a setting that would work.
type FitError struct {
	About Subject
	Cause string // in English

	Order   int // the largest
	Size    int // the nearest width in pixels
	Cell    int // the nearest side of a cell in pixels
	PerPage int // the most
	Paper   string

	message *message.Message
}

func (e *FitError) Error() string { return e.Cause }

// In words the cause in one of words.Languages, such as "fr". Any other tag gives English.
func (e *FitError) In(language string) string {
	if e.message == nil {
		return e.Cause
	}
	return e.message.In(language)
}

// publicError turns a *fit.Error into a *FitError, and leaves any other error,
// or nil, as it is. Every exported function returns its error through it.
func publicError(err error) error {
	e, ok := errors.AsType[*fit.Error](err)
	if !ok {
		return err
	}
	return &FitError{
		About: Subject(e.About), Cause: e.Error(), message: e.Message,
		Order: e.Order, Size: e.Size, Cell: e.Cell, PerPage: e.PerPage, Paper: e.Paper,
	}
}
