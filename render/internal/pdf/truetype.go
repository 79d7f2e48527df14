package pdf

import (
	"image"
	"math"
	"unicode/utf16"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/fontfile"
	"example.com/magicsquare.git/render/internal/glyph"
)

// trueType returns a small font file with the outlines of the given characters,
// which are in order.
//
// gofpdf never sees a face's own file: it would change the bytes, index every
// character of a Chinese font twice, and print or panic at an odd table.
// It takes its measurements from this one.
func trueType(face *fonts.Face, chars []rune) []byte {
	em := glyph.Em(face)
	glyphs := glyphTables{loca: long(nil, 0)}
	glyphs.add(nil, 0) // for a missing character
	for _, r := range chars {
		glyphs.add(contours(glyph.Outline(face, r)), int(math.Round(face.Glyph(r).Advance*em)))
	}
	if glyphs.glyf == nil { // only spaces, and gofpdf drops a table that is empty
		glyphs.glyf = []byte{0}
	}
	box, count := glyphs.bounds, len(chars)+1
	// Readers take the height of a selection from these.
	ascent, descent := int(0.9*em), int(-0.25*em)

	const version, magic, longOffsets = 0x00010000, 0x5F0F3CF5, 1
	const epoch = 0x7C25B080 // 1970, since the bytes must not depend on the day
	head := short(long(nil, version, version, 0, magic), 3, int(em))
	head = long(head, 0, epoch, 0, epoch)
	head = short(head, box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, 0, 8, 2, longOffsets, 0)
	hhea := short(long(nil, version), ascent, descent, 0, glyphs.widest, box.Min.X, 0, box.Max.X)
	maxp := short(long(nil, version), count, glyphs.mostPoints, glyphs.mostContours)
	return fontfile.Font{
		"cmap": characterMap(chars),
		"glyf": glyphs.glyf,
		"head": head,
		"hhea": short(hhea, 1, 0, 0, 0, 0, 0, 0, 0, count),
		"hmtx": glyphs.hmtx,
		"loca": glyphs.loca,
		"maxp": short(maxp, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		"name": names(face),
		"post": long(nil, 0x00030000, 0, 0, 0, 0, 0, 0, 0),
	}.File()
}

var short, long = fontfile.Short, fontfile.Long

// characterMap maps the characters to glyphs 1, 2, 3 and so on.
func characterMap(chars []rune) []byte {
	var starts, ends, deltas []int
	for i, r := range chars {
		if i > 0 && r == chars[i-1]+1 {
			ends[len(ends)-1]++
		} else {
			starts, ends, deltas = append(starts, int(r)), append(ends, int(r)), append(deltas, i+1-int(r))
		}
	}
	starts, ends, deltas = append(starts, 0xFFFF), append(ends, 0xFFFF), append(deltas, 1)
	n := len(starts)
	cmap := long(short(nil, 0, 1, 3, 1), 12) // one subtable, for Unicode on Windows
	cmap = fontfile.SearchHints(short(cmap, 4, 16+8*n, 0, 2*n), n, 2)
	cmap = short(short(short(short(cmap, ends...), 0), starts...), deltas...)
	return append(cmap, make([]byte, 2*n)...)
}

// names keeps the font's name, and the notices that its licence may ask for.
func names(face *fonts.Face) []byte {
	const windows, unicode, english, longest = 3, 1, 0x409, 1000
	ids := []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDFamily, sfnt.NameIDPostScript, sfnt.NameIDLicenseURL}
	records := short(nil, 0, len(ids), 6+12*len(ids))
	var texts []byte
	for _, id := range ids {
		text, _ := face.Font().Name(nil, id) // one that is missing stays empty
		units := utf16.Encode([]rune(text))
		units = units[:min(len(units), longest)]
		records = short(records, windows, unicode, english, int(id), 2*len(units), len(texts))
		for _, unit := range units {
			texts = short(texts, int(unit))
		}
	}
	return append(records, texts...)
}

// A node is a point of a contour, with y growing upwards.
type node struct {
	image.Point
	onCurve bool
}

func contours(outline sfnt.Segments) [][]node {
	const reach = 1<<14 - 1 // so that every step fits 16 bits
	at := func(p fixed.Point26_6, onCurve bool) node {
		return node{image.Pt(max(-reach, min(reach, int(p.X))), max(-reach, min(reach, int(-p.Y)))), onCurve}
	}
	var all [][]node
	for _, s := range outline[:min(len(outline), reach)] {
		if s.Op == sfnt.SegmentOpMoveTo {
			all = append(all, nil)
		}
		contour := &all[len(all)-1]
		if s.Op != sfnt.SegmentOpQuadTo {
			*contour = append(*contour, at(s.Args[0], true))
			continue
		}
		control := at(s.Args[0], false)
		// A point half way between two control points goes without saying.
		c, n := *contour, len(*contour)
		if n > 1 && !c[n-2].onCurve && c[n-2].Add(control.Point).Div(2) == c[n-1].Point {
			*contour = c[:n-1]
		}
		*contour = append(*contour, control, at(s.Args[1], true))
	}
	for i, c := range all {
		if len(c) > 1 && c[0] == c[len(c)-1] {
			all[i] = c[:len(c)-1]
		}
	}
	return all
}

type glyphTables struct {
	glyf, loca, hmtx                 []byte
	bounds                           image.Rectangle
	widest, mostPoints, mostContours int
}

func (t *glyphTables) add(contours [][]node, advance int) {
	var box image.Rectangle
	var ends []int
	var flags, xs, ys []byte
	var last image.Point
	for _, contour := range contours {
		for _, n := range contour {
			box = box.Union(image.Rectangle{n.Point, n.Add(image.Pt(1, 1))})
			var xFlag, yFlag byte
			xs, xFlag = appendStep(xs, n.X-last.X)
			ys, yFlag = appendStep(ys, n.Y-last.Y)
			flag := xFlag | yFlag<<1
			if n.onCurve {
				flag |= 1
			}
			flags, last = append(flags, flag), n.Point
		}
		ends = append(ends, len(flags)-1)
	}
	if len(contours) > 0 {
		t.glyf = short(t.glyf, len(contours), box.Min.X, box.Min.Y, box.Max.X-1, box.Max.Y-1)
		t.glyf = short(short(t.glyf, ends...), 0) // no instructions
		t.glyf = fontfile.Padded(append(append(append(t.glyf, flags...), xs...), ys...))
	}
	t.loca, t.hmtx = long(t.loca, len(t.glyf)), short(t.hmtx, advance, box.Min.X)
	t.bounds, t.widest = t.bounds.Union(box), max(t.widest, advance)
	t.mostPoints, t.mostContours = max(t.mostPoints, len(flags)), max(t.mostContours, len(contours))
}

// appendStep appends a change of x, and returns its flags. Those for y are one bit higher.
func appendStep(b []byte, step int) ([]byte, byte) {
	const oneByte, sameOrPositive = 0x02, 0x10
	switch {
	case step == 0:
		return b, sameOrPositive
	case step > 0 && step < 256:
		return append(b, byte(step)), oneByte | sameOrPositive
	case step < 0 && step > -256:
		return append(b, byte(-step)), oneByte
	}
	return short(b, step), 0
}
