package render

// The limits of a document.
const (
	MaxPages     = 10000
	MaxPixels    = 1 << 30 // of a picture
	MaxGIFPixels = 1 << 27 // over all frames
)

// A Subject is what an option of a layout governs.
type Subject uint8

// The subjects.
const (
	AboutOrder Subject = iota
	AboutSize          // of a picture or its cells
	AboutPaper
	AboutPerPage
	AboutCount
	AboutTitle
	AboutText // any other text of the user's
	AboutNames
	AboutHighlight
	AboutMethod
)

// A FitError says that a layout cannot be made legibly or within the limits.
// Each of its other fields that is not zero is a setting that would work.
type FitError struct {
	About Subject
	Cause string

	Order   int // the largest
	Size    int // the nearest width in pixels
	Cell    int // the nearest side of a cell in pixels
	PerPage int // the most
	Paper   string
}

func (e *FitError) Error() string { return e.Cause }
