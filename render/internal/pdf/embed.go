package pdf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"
	"github.com/klauspost/compress/zlib"

	"example.com/magicsquare.git/fonts"
	"example.com/magicsquare.git/internal/fontfile"
	"example.com/magicsquare.git/internal/message"
)

// A font is a face as the file has it.
type font struct {
	given    string // the name that gofpdf gives it
	name     string // among the resources
	baseName string // with a tag, if it is a subset
	// streams take the place of gofpdf's, by their distance from the font's first object.
	streams map[int][]byte
}

// The places of a font's streams. gofpdf's own file has a cmap of the wrong
// length, and its map to Unicode has a range that crosses its last byte.
const (
	unicodeMapAt = 2
	glyphMapAt   = 5
	fontFileAt   = 6
)

// fontName keeps well within the length that PDF allows a name.
func fontName(face *fonts.Face) string { return face.Name()[:min(len(face.Name()), 63)] }

// embed gives gofpdf the faces that the characters are of, and no others.
func embed(file *gofpdf.Fpdf, all []usedChar) ([]font, error) {
	faces, chars := map[string]*fonts.Face{}, map[string][]rune{}
	for _, c := range all {
		name := fontName(c.face)
		if other := faces[name]; other != nil && other != c.face {
			return nil, fmt.Errorf("two fonts are both named %s", name)
		}
		faces[name], chars[name] = c.face, append(chars[name], c.char)
	}
	var embedded []font
	packer, _ := zlib.NewWriterLevel(nil, deflateLevel) // the level is valid
	for i, name := range slices.Sorted(maps.Keys(faces)) {
		face, used := faces[name], slices.Compact(slices.Sorted(slices.Values(chars[name])))
		family, program := fmt.Sprintf("face%03d", i), trueType(face, used)
		file.AddUTF8FontFromBytes(family, "", slices.Clone(program)) // it writes on what it is given
		// gofpdf gives widths only to what passes through Text. This lands after the
		// last page's deflated stream, where the finisher drops it.
		file.SetFont(family, "", 1)
		file.Text(0, 0, string(used))

		f := font{given: "utf8" + family, name: name, baseName: subsetTag(name, used) + "+" + name}
		glyph := func(i int) uint16 { return uint16(i + 1) }
		switch fontfile.EmbeddingOf(face.Data()) {
		case fontfile.Forbidden:
			_, own, _ := strings.Cut(name, "Own-")
			return nil, &fontfile.LicenceError{Message: message.New("fonts.licence", message.Quote(own))}
		case fontfile.Whole:
			f.baseName, program = name, face.Data()
			glyph = func(i int) uint16 { return uint16(face.Glyph(used[i]).Index) }
		}
		f.streams = map[int][]byte{
			unicodeMapAt: deflated(packer, "", unicodeMap(used)),
			glyphMapAt:   deflated(packer, "", glyphMap(used, glyph)),
			fontFileAt:   deflated(packer, fmt.Sprintf(" /Length1 %d", len(program)), program),
		}
		embedded = append(embedded, f)
	}
	return embedded, file.Error()
}

// glyphMap gives the glyph of each code, up to that of the last character.
func glyphMap(chars []rune, glyph func(i int) uint16) []byte {
	table := make([]byte, 2*(chars[len(chars)-1]+1))
	for i, r := range chars {
		binary.BigEndian.PutUint16(table[2*r:], glyph(i))
	}
	return table
}

// unicodeMap says that each code is its own character. The ends of a range may
// differ only in their last byte, and a list may have 100 ranges.
func unicodeMap(chars []rune) []byte {
	b := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	firsts := slices.CompactFunc(slices.Clone(chars), func(a, b rune) bool { return a>>8 == b>>8 })
	for list := range slices.Chunk(firsts, 100) {
		b = fmt.Appendf(b, "%d beginbfrange\n", len(list))
		for _, r := range list {
			b = fmt.Appendf(b, "<%02X00> <%02[1]XFF> <%02[1]X00>\n", r>>8)
		}
		b = append(b, "endbfrange\n"...)
	}
	return append(b, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}

// deflated returns a stream of the data, with further entries in its dictionary.
func deflated(w *zlib.Writer, entries string, data []byte) []byte {
	var packed bytes.Buffer
	w.Reset(&packed)
	_, _ = w.Write(data) // to a buffer
	w.Close()
	return streamObject(entries, packed.Bytes())
}

// subsetTag returns six capitals that tell one subset of a font from another.
func subsetTag(name string, chars []rune) string {
	hash := fnv.New64a()
	hash.Write([]byte(name + string(chars)))
	tag := make([]byte, 6)
	for i, v := 0, hash.Sum64(); i < len(tag); i, v = i+1, v/26 {
		tag[i] = 'A' + byte(v%26)
	}
	return string(tag)
}
