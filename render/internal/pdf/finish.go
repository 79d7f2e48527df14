package pdf

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// gofpdf numbers the page tree 1 and the resources 2; then come each page and its stream.
const (
	resourcesObject = 2
	firstStream     = 4
)

var errUnknownLayout = errors.New("gofpdf wrote a file of an unknown layout")

// A finisher takes gofpdf's file, which comes in one Write, and passes it on with
// what gofpdf cannot say: the pages' deflated streams, the fonts' real names and
// streams, the resources under the names that the pages use, the language, and
// how many bookmarks lie under each.
type finisher struct {
	w        io.Writer
	streams  []string
	fonts    []font
	depths   []int // of the bookmarks
	language string
	bare     bool

	out       *bufio.Writer // keeps its first error for Flush
	written   int
	fontNames []byte         // entries of the resources, as the fonts go by
	swaps     map[int][]byte // the objects of those fonts that are replaced
}

type object struct {
	number, offset int
	body           []byte // from its "obj" line to its "endobj" line
}

func (f *finisher) Write(file []byte) (int, error) {
	objects, err := split(file)
	if err != nil {
		return 0, err
	}
	f.out, f.swaps = bufio.NewWriterSize(f.w, min(len(file), 64<<10)), map[int][]byte{}
	f.put([]byte("%PDF-1.4\n%\xE2\xE3\xCF\xD3\n"))
	offsets, last := make([]int, len(objects)), len(objects)
	for _, o := range objects {
		offsets[o.number-1] = f.written
		f.object(o, last)
	}
	fmt.Fprintf(f.out, "xref\n0 %d\n0000000000 65535 f \n", last+1)
	for _, offset := range offsets {
		fmt.Fprintf(f.out, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(f.out, "trailer\n<</Size %d /Root %d 0 R", last+1, last)
	if !f.bare {
		fmt.Fprintf(f.out, " /Info %d 0 R", last-1)
	}
	fmt.Fprintf(f.out, ">>\nstartxref\n%d\n%%%%EOF\n", f.written)
	return len(file), f.out.Flush()
}

// split returns the objects in the order of the file, going by its table of them.
func split(file []byte) ([]object, error) {
	const first, entry = "0000000000 65535 f \n", 20
	end := bytes.LastIndex(file, []byte("xref\n0 "))
	_, entries, found := bytes.Cut(file[max(0, end):], []byte(first))
	if end < 0 || !found {
		return nil, errUnknownLayout
	}
	var objects []object
	for ; len(entries) > entry && entries[0] != 't'; entries = entries[entry:] {
		offset, err := strconv.Atoi(string(entries[:10]))
		if err != nil || offset >= end {
			return nil, errUnknownLayout
		}
		objects = append(objects, object{number: len(objects) + 1, offset: offset})
	}
	slices.SortFunc(objects, func(a, b object) int { return cmp.Compare(a.offset, b.offset) })
	for i, o := range slices.Backward(objects) {
		objects[i].body, end = file[o.offset:end], o.offset
	}
	return objects, nil
}

func (f *finisher) put(parts ...[]byte) {
	for _, part := range parts {
		_, _ = f.out.Write(part)
		f.written += len(part)
	}
}

func (f *finisher) object(o object, last int) {
	opening, dictionary, _ := bytes.Cut(o.body, []byte("<<"))
	outline := last - 2 // its entries stand just before it
	switch page := (o.number - firstStream) / 2; {
	case o.number == resourcesObject:
		f.put(opening, fmt.Appendf(nil, "<</Font <<%s>>>>\nendobj\n", f.fontNames))
	case o.number >= firstStream && o.number%2 == 0 && page < len(f.streams):
		f.put(opening, streamObject("", []byte(f.streams[page])))
	case f.swaps[o.number] != nil:
		f.put(opening, f.swaps[o.number])
	case len(f.depths) > 0 && o.number == outline:
		f.put(before(o.body, ">>"), countEntry(len(f.depths)))
	case o.number >= outline-len(f.depths) && o.number < outline:
		f.put(before(o.body, "/Count"), countEntry(descendants(f.depths[o.number-outline+len(f.depths):])))
	case bytes.HasPrefix(dictionary, []byte("/Type /Font")):
		f.put(f.renamed(o))
	case o.number == last-1 && f.bare:
		f.put(opening, []byte("null\nendobj\n"))
	case o.number == last-1: // the metadata, with dates that mean nothing
		f.put(before(o.body, "/CreationDate"), []byte(">>\nendobj\n"))
	case o.number == last: // the catalog, with an empty list of attachments
		f.put(before(o.body, "/Names <<\n/EmbeddedFiles"), f.preferences(), []byte(">>\nendobj\n"))
	default:
		f.put(o.body)
	}
}

// streamObject returns what follows the "obj" line of a deflated stream.
func streamObject(entries string, deflated []byte) []byte {
	const layout = "<</Filter /FlateDecode /Length %d%s>>\nstream\n%s\nendstream\nendobj\n"
	return fmt.Appendf(nil, layout, len(deflated), entries, deflated)
}

// descendants counts those of the first bookmark, given its depth and those of all that follow.
func descendants(depths []int) int {
	n := 1
	for n < len(depths) && depths[n] > depths[0] {
		n++
	}
	return n - 1
}

// countEntry ends an open bookmark. One with nothing under it has no count.
func countEntry(descendants int) []byte {
	if descendants == 0 {
		return []byte(">>\nendobj\n")
	}
	return fmt.Appendf(nil, " /Count %d>>\nendobj\n", descendants)
}

// before returns what stands before the last of a key.
func before(body []byte, key string) []byte {
	return body[:max(0, bytes.LastIndex(body, []byte(key)))]
}

func (f *finisher) renamed(o object) []byte {
	for _, font := range f.fonts {
		head, tail, found := bytes.Cut(o.body, []byte(font.given))
		if !found {
			continue
		}
		if bytes.Contains(head, []byte("/Subtype /Type0")) {
			f.fontNames = fmt.Appendf(f.fontNames, "/%s %d 0 R ", font.name, o.number)
			for distance, stream := range font.streams {
				f.swaps[o.number+distance] = stream
			}
		}
		return slices.Concat(head, []byte(font.baseName), tail)
	}
	return o.body
}

func (f *finisher) preferences() []byte {
	if f.bare {
		return nil
	}
	b := []byte("/ViewerPreferences <</DisplayDocTitle true>>\n")
	if f.language == "" {
		return b
	}
	b = append(b, "/Lang ("...)
	for _, c := range []byte(f.language) {
		b = appendEscaped(b, c)
	}
	return append(b, ")\n"...)
}
